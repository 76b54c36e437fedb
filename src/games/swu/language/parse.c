/* The grammar of abilities, by recursive descent: values, tests, events, modifiers and effects. A
 * word's own arguments are read in parse_words.c. */
#include "games/swu/language/former.h"
#include "games/swu/language/parser.h"

#include <string.h>

enum { LONGEST = 2000 };

static Rule test, tests;
static Phrase *chain(Parser *p, bool takes_else);
static Ability *ability(Parser *p);

static Phrase *bracketed(Parser *p, Rule *rule)
{
    swu_scan_expect(&p->in, "(");
    Phrase *made = nested(p, rule);
    swu_scan_expect(&p->in, ")");
    return made;
}

static bool at_end_of_row(const Parser *p)
{
    return !p->in.length || strchr("),:;}=", *p->in.token) || swu_scan_sees(&p->in, "else");
}

/* factor := NUMBER | call | '(' value ')' */
static Phrase *factor(Parser *p)
{
    if (swu_scan_sees_number(&p->in))
        return literal(p, V_NUMBER, swu_scan_number(&p->in), NULL);
    if (swu_scan_sees(&p->in, "("))
        return bracketed(p, swu_read_value);
    if (swu_scan_takes(&p->in, "-"))
        return pair(p, V_SUBTRACT, phrase(p, V_NUMBER), nested(p, factor));
    swu_modernise(&p->in, CLASS_VALUE, CLASS_VALUE, p->arena);
    Word word = swu_scan_word(&p->in, CLASS_VALUE, CLASS_VALUE);
    if (word == WORD_COUNT)
        return mistake(p, "a value");
    bool knew_opponent = p->knows_opponent;
    p->counting++;
    Phrase *made = swu_read_call(p, word);
    if (word == V_IF)
        p->knows_opponent = knew_opponent;
    p->counting--;
    return made;
}

/* product := factor { ('*' | '/') factor } */
static Phrase *product(Parser *p)
{
    Phrase *made = factor(p);
    for (bool times; (times = swu_scan_takes(&p->in, "*")) || swu_scan_takes(&p->in, "/");)
        made = pair(p, times ? V_MULTIPLY : V_DIVIDE, made, factor(p));
    return made;
}

/* value := product { ('+' | '-') product } */
Phrase *swu_read_value(Parser *p)
{
    Phrase *made = product(p);
    for (bool plus; (plus = swu_scan_takes(&p->in, "+")) || swu_scan_takes(&p->in, "-");)
        made = pair(p, plus ? V_ADD : V_SUBTRACT, made, product(p));
    return made;
}

/* comparison := value COMPARISON value */
static Phrase *comparison(Parser *p)
{
    p->comparing++;
    Phrase *left = swu_read_value(p);
    p->comparing--;
    Word word = swu_scan_word(&p->in, CLASS_COMPARISON, CLASS_COMPARISON);
    if (word == WORD_COUNT)
        return mistake(p, "eq, ne, lt, le, gt or ge");
    swu_scan_next(&p->in);
    p->comparing++;
    Phrase *right = swu_read_value(p);
    p->comparing--;
    return pair(p, word, left, right);
}

bool swu_sees_comparison(const Parser *p)
{
    if (!swu_scan_sees(&p->in, "("))
        return swu_scan_sees_number(&p->in) ||
               swu_scan_word(&p->in, CLASS_VALUE, CLASS_VALUE) != WORD_COUNT;
    Scanner after = swu_scan_past_group(p->in);
    return (after.length == 1 && strchr("+-*/", *after.token)) ||
           swu_scan_word(&after, CLASS_COMPARISON, CLASS_COMPARISON) != WORD_COUNT;
}

static void quantifiers(Parser *p)
{
    for (;;) {
        Word word = swu_scan_word(&p->in, CLASS_QUANTIFIER, CLASS_QUANTIFIER);
        if (word != WORD_COUNT)
            p->selector->arg[word == Q_WITHIN ? ALL_BUDGET : ALL_QUANTIFIER] =
                swu_read_call(p, word);
        else if (swu_scan_takes(&p->in, "@x"))
            p->selector->number = R_X;
        else if (swu_scan_takes(&p->in, "@y"))
            p->selector->number = R_Y;
        else if (swu_scan_takes(&p->in, "@z"))
            p->selector->number = R_Z;
        else
            return;
    }
}

static Opponent which_opponent(Parser *p)
{
    const Phrase *quantifier = p->selector->arg[ALL_QUANTIFIER];
    if (quantifier && quantifier->word == Q_EACH) {
        p->selector->arg[ALL_QUANTIFIER] = NULL;
        return EACH_OPPONENT;
    }
    if (p->knows_opponent)
        return THAT_OPPONENT;
    p->knows_opponent = true;
    bool unchosen = p->ability->kind == ABILITY_CONSTANT && p->counting && !p->comparing;
    return unchosen ? OPPONENT_WITH_MOST : AN_OPPONENT;
}

/* test := 'not' test | comparison | '(' tests ')' | NAME | call */
static Phrase *test(Parser *p)
{
    quantifiers(p);
    swu_modernise(&p->in, CLASS_PREDICATE, CLASS_VALUE, p->arena);
    if (swu_scan_takes(&p->in, "not"))
        return pair(p, T_NOT, nested(p, test), NULL);
    if (swu_sees_comparison(p))
        return comparison(p);
    if (swu_scan_sees(&p->in, "("))
        return bracketed(p, tests);
    if (*p->in.token == '"')
        return swu_read_card_name(p, T_TITLE, NULL);
    int aspect = swu_scan_name(&p->in, swu_aspects, ASPECT_COUNT);
    if (aspect >= 0) {
        swu_scan_next(&p->in);
        return literal(p, T_ASPECT, aspect, swu_aspects[aspect]);
    }
    Word word = swu_scan_word(&p->in, CLASS_REFERENCE, CLASS_CONDITION);
    Phrase *made =
        word == WORD_COUNT ? swu_read_quality(p, T_KEYWORD, T_TRAIT) : swu_read_call(p, word);
    if (!made)
        return mistake(p, "a test");
    if (made->word == R_OPPONENT)
        made->number = which_opponent(p);
    made->refers = swu_words[made->word].class == CLASS_REFERENCE;
    made->zoned = swu_words[made->word].class == CLASS_ZONE;
    return made;
}

static Phrase *group(Phrase *whole, const Phrase *parts)
{
    whole->arg[ALL_TESTS] = parts;
    for (const Phrase *part = parts; part; part = part->next) {
        whole->refers |= part->refers;
        whole->zoned |= part->zoned;
    }
    return whole;
}

/* alternatives := test { 'or' test } */
static Phrase *alternatives(Parser *p)
{
    Phrase *first = list(p, test, "or");
    quantifiers(p);
    return first->next ? group(phrase(p, T_EITHER), first) : first;
}

static Phrase *row(Parser *p, Rule *rule)
{
    Phrase *first = nested(p, rule);
    for (Phrase *last = first; !at_end_of_row(p);) {
        Phrase *item = nested(p, rule);
        last->next = item;
        last = item;
    }
    return first;
}

/* tests := alternatives { alternatives } */
static Phrase *tests(Parser *p)
{
    return group(phrase(p, T_ALL), row(p, alternatives));
}

Phrase *swu_read_selector(Parser *p)
{
    Phrase *outer = p->selector;
    Phrase *made = p->selector = phrase(p, T_ALL);
    group(made, row(p, alternatives));
    p->selector = outer;
    return made;
}

/* event := call { ['not'] QUALIFIER | 'ge' NUMBER } */
Phrase *swu_read_event(Parser *p)
{
    Word word = swu_scan_word(&p->in, CLASS_EVENT, CLASS_EVENT);
    if (word == WORD_COUNT)
        return mistake(p, "an event");
    Phrase *made = swu_read_call(p, word);
    while (!at_end_of_row(p)) {
        if (swu_scan_takes(&p->in, "ge")) {
            made->number = swu_scan_number(&p->in);
            continue;
        }
        uint32_t *flags = swu_scan_takes(&p->in, "not") ? &made->forbidden : &made->required;
        Word qualifier = swu_scan_word(&p->in, CLASS_QUALIFIER, CLASS_QUALIFIER);
        if (qualifier == WORD_COUNT)
            return mistake(p, "a qualifier, or the event's end");
        *flags |= FLAG(qualifier);
        swu_scan_next(&p->in);
    }
    return made;
}

static Phrase *granted(Parser *p)
{
    const Ability *gained = ability(p);
    swu_scan_expect(&p->in, "}");
    Phrase *made = phrase(p, gained->kind == ABILITY_CONSTANT ? M_CONSTANT : M_ABILITY);
    made->ability = gained;
    p->repertoire->granted_kinds |= gained->kinds;
    return made;
}

static Kinds kinds_of(const Phrase *row_of_modifiers)
{
    Kinds kinds = 0;
    for (const Phrase *each = row_of_modifiers; each; each = each->next)
        kinds |= each->kinds;
    return kinds;
}

static bool may_be_negative(const Phrase *value)
{
    if (value->word == V_ADD || value->word == V_MULTIPLY)
        return may_be_negative(value->arg[0]) || may_be_negative(value->arg[1]);
    return value->word == V_NUMBER ? value->number < 0 : value->word != V_COUNT;
}

/* modifier := ('while' | 'if') '(' selector ')' modifier... | NUMBER '/' NUMBER | '{' ability '}'
 *           | KEYWORD [factor] | TRAIT | ['may'] call */
static Phrase *modifier(Parser *p)
{
    Phrase *made;
    if (swu_scan_takes(&p->in, "may")) {
        made = nested(p, modifier);
        made->optional = true;
        return made->word == M_FREE || made->word == M_SPILLS ? made : mistake(p, "free or spills");
    }
    swu_modernise(&p->in, CLASS_MODIFIER, CLASS_MODIFIER, p->arena);
    Word word = swu_scan_word(&p->in, CLASS_MODIFIER, CLASS_MODIFIER);
    if (word != WORD_COUNT) {
        made = swu_read_call(p, word);
    } else if (swu_scan_sees(&p->in, "while") || swu_scan_sees(&p->in, "if")) {
        bool once = swu_scan_sees(&p->in, "if");
        swu_scan_next(&p->in);
        Phrase *condition = bracketed(p, swu_read_selector);
        made = pair(p, M_WHILE, condition, row(p, modifier));
        made->number = once ? TESTED_ONCE : TESTED_ALWAYS;
        made->kinds = kinds_of(made->arg[1]);
        return made;
    } else if (swu_scan_sees_number(&p->in)) {
        Phrase *power = factor(p);
        swu_scan_expect(&p->in, "/");
        made = pair(p, M_STATS, power, factor(p));
    } else if (swu_scan_takes(&p->in, "{")) {
        made = granted(p);
    } else if (!(made = swu_read_quality(p, M_KEYWORD, M_TRAIT))) {
        return mistake(p, "a modifier");
    }
    if (made->word == M_KEYWORD && swu_keyword_has_number(made->number))
        made->arg[0] = factor(p);
    made->kinds = made->word == M_KEYWORD ? KEYWORD_KIND(made->number) : KIND(made->word);
    if (made->word == M_STATS && !p->in.failed && may_be_negative(made->arg[1]))
        made->kinds |= WEAKENING;
    p->repertoire->kinds |= made->kinds;
    return made;
}

/* modifiers := modifier { [';'] modifier } */
Phrase *swu_read_modifiers(Parser *p)
{
    Phrase *first = nested(p, modifier);
    for (Phrase *last = first; swu_scan_takes(&p->in, ";") || !at_end_of_row(p);) {
        Phrase *item = nested(p, modifier);
        last->next = item;
        last = item;
    }
    return first;
}

static Phrase *together(Parser *p);

/* effect := 'may' together | 'if' '(' selector ')' chain ['else' chain] | '(' sequence ')' | call
 */
static Phrase *effect(Parser *p)
{
    if (swu_scan_takes(&p->in, "may"))
        return pair(p, E_MAY, together(p), NULL);
    bool knew_opponent = p->knows_opponent;
    if (swu_scan_takes(&p->in, "if")) {
        Phrase *condition = bracketed(p, swu_read_selector);
        Phrase *made = pair(p, E_IF, condition, chain(p, false));
        if (swu_scan_takes(&p->in, "else"))
            made->arg[2] = chain(p, true);
        p->knows_opponent = knew_opponent;
        return made;
    }
    if (swu_scan_sees(&p->in, "("))
        return bracketed(p, swu_read_sequence);
    swu_modernise(&p->in, CLASS_EFFECT, CLASS_EFFECT, p->arena);
    Word word = swu_scan_word(&p->in, CLASS_EFFECT, CLASS_EFFECT);
    if (word == WORD_COUNT)
        return mistake(p, "an effect");

    p->ability->deploys |= word == E_DEPLOY;
    Phrase *made = swu_read_call(p, word);
    if ((word == E_LATER || word == E_INSTEAD) && !p->in.failed)
        *(word == E_INSTEAD ? &p->repertoire->replacements : &p->repertoire->triggers) |=
            EVENT_BIT(swu_recorded_event(made->arg[0]->word));
    return made;
}

/* together := effect { effect } */
static Phrase *together(Parser *p)
{
    Phrase *first = row(p, effect);
    return first->next ? pair(p, E_TOGETHER, first, NULL) : first;
}

/* chain := together ['=>' chain] ['else' chain]. A lone 'else' may belong further out. */
static Phrase *chain(Parser *p, bool takes_else)
{
    Phrase *first = together(p);
    Phrase *then = swu_scan_takes(&p->in, "=>") ? chain(p, false) : NULL;
    Phrase *otherwise =
        (then || takes_else) && swu_scan_takes(&p->in, "else") ? chain(p, true) : NULL;
    if (!then && !otherwise)
        return first;
    Phrase *made = pair(p, E_IF_DONE, first, then);
    made->arg[2] = otherwise;
    return made;
}

static Phrase *sentence(Parser *p)
{
    return chain(p, true);
}

/* sequence := chain { ';' chain } */
Phrase *swu_read_sequence(Parser *p)
{
    Phrase *first = list(p, sentence, ";");
    return first->next ? pair(p, E_SEQUENCE, first, NULL) : first;
}

/* once := 'once' [ '(' 'phase' | 'option' ')' ] */
static unsigned kind_of_once(Parser *p)
{
    if (!starts_with(p->in.token, "(phase)") && !starts_with(p->in.token, "(option)"))
        return PREFIX_ONCE;
    unsigned prefix = p->in.token[1] == 'p' ? PREFIX_ONCE_A_PHASE : PREFIX_ONCE_AN_OPTION;
    p->in = swu_scan_past_group(p->in);
    return prefix;
}

static unsigned prefixes(Parser *p)
{
    static const char *const names[] = {"once",    "thrice",       "coordinate",
                                        "anybody", "from-discard", "from-hand"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (swu_scan_takes(&p->in, names[i])) {
            unsigned prefix = i == 0 ? kind_of_once(p) : 1U << i;
            return prefix | prefixes(p);
        }
    return 0;
}

static AbilityKind ability_kind(Parser *p)
{
    static const char *const names[] = {
        [ABILITY_TRIGGERED] = "when", [ABILITY_ACTION] = "action",     [ABILITY_EPIC] = "epic",
        [ABILITY_BOUNTY] = "bounty",  [ABILITY_REPLACEMENT] = "would", [ABILITY_ATTACH] = "attach"};
    if (!swu_scan_has_colon(p->in))
        return ABILITY_EVENT;
    for (AbilityKind kind = 0; kind < COUNT_OF(names); kind++)
        if (names[kind] && swu_scan_takes(&p->in, names[kind]))
            return kind;
    return ABILITY_CONSTANT;
}

/* ability := PREFIX... [ [KIND] head ':' ] body */
static Ability *ability(Parser *p)
{
    Ability *outer = p->ability;
    Ability *made = p->ability = arena_alloc(p->arena, sizeof *made);
    made->prefixes = prefixes(p);
    AbilityKind kind = made->kind = ability_kind(p);
    if (kind == ABILITY_TRIGGERED || kind == ABILITY_REPLACEMENT) {
        made->head = list(p, swu_read_event, ",");
        for (const Phrase *each = made->head; each && !p->in.failed; each = each->next)
            made->events |= EVENT_BIT(swu_recorded_event(each->word));
    } else if (kind == ABILITY_CONSTANT) {
        made->head = swu_read_selector(p);
    } else if ((kind == ABILITY_ACTION || kind == ABILITY_EPIC) && !at_end_of_row(p)) {
        made->head = together(p);
    } else if (kind == ABILITY_BOUNTY) {
        made->events = EVENT_BIT(ON_DEFEATED) | EVENT_BIT(ON_CAPTURED);
    }
    if (kind != ABILITY_EVENT)
        swu_scan_expect(&p->in, ":");
    made->body = nested(p, kind == ABILITY_CONSTANT ? swu_read_modifiers
                           : kind == ABILITY_ATTACH ? swu_read_selector
                                                    : swu_read_sequence);
    if (kind == ABILITY_CONSTANT)
        made->kinds = kinds_of(made->body);
    *(kind == ABILITY_REPLACEMENT ? &p->repertoire->replacements : &p->repertoire->triggers) |=
        made->events;
    p->ability = outer;
    return made;
}

Ability *swu_parse_ability(const XmlNode *node, const Shelf *shelf, Arena *arena,
                           Repertoire *repertoire, Error *error)
{
    Parser p = {
        .in = swu_scan(node, error), .shelf = shelf, .arena = arena, .repertoire = repertoire};
    if (strlen(node->text) > LONGEST)
        swu_scan_complain(&p.in, "an ability of at most 2,000 characters");
    Ability *made = ability(&p);
    if (p.in.length)
        swu_scan_complain(&p.in, "the ability's end");
    made->dated = p.in.rewritten;
    return p.in.failed ? NULL : made;
}
