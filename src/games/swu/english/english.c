/* Filling in the English of word_list.h. */
#include "games/swu/english/english.h"

#include <string.h>

const char *swu_say_also(Voice *v, const char *list, const char *joint, const char *item)
{
    return *list && *item ? SAY(v, "%s%s%s", list, joint, item) : *list ? list : item;
}

const char *swu_say_possessive(Voice *v, const char *noun)
{
    static const char *const forms[][2] = {
        {"you", "your"}, {"it", "its"}, {"they", "their"}, {"them", "their"}};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (same(noun, forms[i][0]))
            return forms[i][1];
    return SAY(v, ends_with(noun, "units") || ends_with(noun, "cards") ? "%s'" : "%s's", noun);
}

const char *swu_say_plural_verb(Voice *v, const char *verb_phrase)
{
    static const char *const forms[][2] = {
        {"is", "are"},        {"was", "were"},        {"has", "have"},
        {"does", "do"},       {"carries", "carry"},   {"searches", "search"},
        {"readies", "ready"}, {"attaches", "attach"}, {"detaches", "detach"}};
    int length = (int)strcspn(verb_phrase, " ");
    const char *verb = SAY(v, "%.*s", length, verb_phrase);
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (same(verb, forms[i][0]))
            return SAY(v, "%s%s", forms[i][1], verb_phrase + length);
    return SAY(v, "%.*s%s", length - ends_with(verb, "s"), verb, verb_phrase + length);
}

const char *swu_say_icons(Arena *arena, Icons icons)
{
    Text text = {0};
    for (int aspect = 0; aspect < ASPECT_COUNT; aspect++)
        for (int i = 0; i < ICONS_OF(icons, aspect); i++)
            text_addf(&text, "%s%s", text.length ? ", " : "", swu_aspects[aspect]);
    return text_finish(&text, arena);
}

static bool is_arithmetic(const Phrase *value)
{
    return value->word >= V_ADD && value->word <= V_DIVIDE;
}

const char *swu_say_value(Voice *v, const Phrase *value)
{
    return value->word == V_NUMBER ? SAY(v, "%d", value->number) : swu_say_word(v, value, 0);
}

const char *swu_say_count(Voice *v, const Phrase *value, bool of_damage)
{
    if (value->word == V_NUMBER)
        return swu_say_value(v, value);
    if (value->word == V_AMOUNT && v->letters >= 0)
        return of_damage ? "that much" : "that many";
    const char *meaning = swu_say_value(v, value);
    const char *known = strstr(v->where, SAY(v, " is %s", meaning));
    if (known && !known[4 + strlen(meaning)])
        return SAY(v, "%c", known[-1]);
    int used = v->letters < 0 ? 0 : v->letters++;
    const char *letter = SAY(v, "%c", "NMKJ"[(used + (v->letters < 0 && *v->where)) % 4]);
    v->where = swu_say_also(v, v->where, " and ", SAY(v, "%s is %s", letter, meaning));
    return letter;
}

const char *swu_say_where(Voice *v, const char *text)
{
    const char *where = v->where;
    v->where = "";
    return *where ? SAY(v, "%s (where %s)", text, where) : text;
}

const char *swu_say_event(Voice *v, const Phrase *event, Tense tense, bool with_subject)
{
    if (!event->arg[0])
        return swu_say_word(v, event, tense == TENSE_PAST);
    const char *ability = "an ability";
    bool implied = !with_subject && event->arg[0]->omitted;
    const char *subject = implied ? "" : swu_say_cards(v, event->arg[0], ARTICLE_A);
    subject = same(subject, "each player") ? "a player" : subject;
    const char *text = swu_say_word(v, event, (int)tense);
    for (Word word = F_COMBAT; word < L_ASPECTS; word++)
        if ((event->required | event->forbidden) & FLAG(word)) {
            const char *qualifier =
                swu_say_word(v, &(Phrase){word}, !(event->required & FLAG(word)));
            if (word >= F_ON_PLAYED)
                ability = qualifier;
            else
                text = swu_say_also(v, text, " ", qualifier);
        }
    if (event->word == ON_RESOLVED)
        subject = SAY(v, "%s of %s", ability, subject);
    if (!with_subject)
        return implied || same(subject, "a card") || same(subject, v->self)
                   ? text
                   : SAY(v, "%s as %s", text, subject);
    if (tense == TENSE_INFINITIVE)
        return SAY(v, "%s would %s", subject, text);
    return SAY(v, "%s %s", subject,
               same(subject, "you") || same(subject, "they") ? swu_say_plural_verb(v, text) : text);
}

static const char *say_denial(Voice *v, const Phrase *event)
{
    const char *infinitive = swu_say_event(v, event, TENSE_INFINITIVE, false);
    return starts_with(infinitive, "be ") ? SAY(v, "was not %s", infinitive + 3)
                                          : SAY(v, "did not %s", infinitive);
}

static const char *say_events(Voice *v, const Phrase *events, char style)
{
    Tense tense = style == 'i' || style == 'w'   ? TENSE_INFINITIVE
                  : style == 'd' || style == 'r' ? TENSE_PAST
                                                 : TENSE_PRESENT;
    const char *text = "";
    for (const Phrase *event = events; event; event = event->next)
        text = swu_say_also(v, text, " or ",
                            style == 'n' ? say_denial(v, event)
                                         : swu_say_event(v, event, tense, strchr("dw}", style)));
    return text;
}

static const char *say_options(Voice *v, const Phrase *options)
{
    const char *text = "";
    int number = 0;
    for (const Phrase *option = options; option; option = option->next)
        text = swu_say_also(v, text, "; ", SAY(v, "(%d) %s", ++number, swu_say_effect(v, option)));
    return text;
}

/* Whether the word uses its value as a number of things, and not as a noun. */
static bool counts_with(const Phrase *phrase)
{
    WordClass class = swu_words[phrase->word].class;
    return class != CLASS_VALUE && class != CLASS_PREDICATE && phrase->word != Q_WITHIN &&
           phrase->word != E_LET && phrase->word != E_NUMBER && phrase->word != M_HITS_WITH &&
           phrase->word != M_PRINTED_POWER && phrase->word != M_PRINTED_HP;
}

static const char *say_operand(Voice *v, const Phrase *phrase, const Phrase *value,
                               const char *rest)
{
    if (counts_with(phrase))
        return swu_say_count(v, value,
                             strstr(rest, "damage") || phrase->word == E_INCREASE ||
                                 starts_with(rest, " of ]"));
    Voice inner = *v;
    if (phrase->word == T_MOST || phrase->word == T_LEAST ||
        (phrase->word == Q_WITHIN && value == phrase->arg[1]))
        inner.its = "";
    const char *text = swu_say_value(&inner, value);
    v->where = inner.where;
    bool loose = value->word == V_IF || (is_arithmetic(value) && phrase->word != V_ADD);
    return loose && swu_words[phrase->word].class == CLASS_VALUE ? SAY(v, "(%s)", text) : text;
}

static const char *say_doings(Voice *v, const Phrase *phrase, char style)
{
    const Voice outer = *v;
    v->third |= style == 'o';
    v->for_phase = style == 'g';
    const char *text = swu_words[phrase->word].class == CLASS_EFFECT ? swu_say_effect(v, phrase)
                                                                     : swu_say_modifiers(v, phrase);
    v->third = outer.third;
    v->for_phase = outer.for_phase;
    return text;
}

static const char *say_selector(Voice *v, const Phrase *phrase, const Phrase *selector, char style)
{
    if (style == 'm' && swu_is_several(v, selector))
        return SAY(v, "%s combined",
                   swu_say_possessive(v, selector->refers
                                             ? say_selector(v, phrase, selector, 'a')
                                             : swu_say_cards(v, selector, ARTICLE_PLURAL)));
    bool from = v->from;
    v->from = style == 'f';
    const char *cards =
        style == 'e' ? swu_say_each(v, selector)
                     : swu_say_cards(v, selector,
                                     style == 'p'                                   ? ARTICLE_PLURAL
                                     : style == 'a' || style == 's' || style == 'm' ? ARTICLE_A
                                                                                    : ARTICLE_EACH);
    v->from = from;
    if (swu_words[phrase->word].class != CLASS_EFFECT && swu_is_bare_reference(selector) &&
        selector->arg[ALL_TESTS]->word == R_IT)
        cards = swu_say_it(v);
    if (swu_words[phrase->word].class == CLASS_ZONE && phrase->word != Z_TOP &&
        same(cards, "each player"))
        cards = "either player";
    return style == 's' || style == 'm' ? swu_say_possessive(v, cards) : cards;
}

/* `rest` is the English after the placeholder. */
static const char *say_argument(Voice *v, const Phrase *phrase, int place, char style,
                                const char *rest)
{
    const Phrase *argument = phrase->arg[place];
    const char *letters = swu_words[phrase->word].arguments;
    if ((size_t)place < strlen(letters) && letters[place] == 'l')
        return say_options(v, argument);
    switch (swu_words[argument->word].class) {
    case CLASS_VALUE:
        return say_operand(v, phrase, argument, rest);
    case CLASS_EFFECT:
    case CLASS_MODIFIER:
        return say_doings(v, argument, style);
    case CLASS_DURATION:
        return swu_words[argument->word].english + (style == 'b' ? strlen("for ") : 0);
    case CLASS_EVENT:
        return say_events(v, argument, style);
    default:
        break;
    }
    if (argument->word == L_ASPECTS)
        return swu_say_icons(v->arena, (Icons)argument->number);
    if (style == 'x')
        return "";
    if (style == 'q')
        return argument->word == T_TRAIT ? SAY(v, "the %s trait", argument->name) : argument->name;
    if (argument->word == L_NAME)
        return argument->name;
    if (style == 't')
        return swu_say_test(v, argument, "it");
    return say_selector(v, phrase, argument, style);
}

/* "Each unit" is several cards, but singular. */
static bool is_plural(const Voice *v, const Phrase *selector)
{
    const Phrase *quantifier = selector->arg[ALL_QUANTIFIER];
    return swu_is_several(v, selector) &&
           (quantifier ? quantifier->word != Q_EACH
                       : !selector->arg[ALL_TESTS]->next && selector->refers);
}

static const char *say_placeholder(Voice *v, const Phrase *phrase, const char *at)
{
    if (starts_with(at, "{you}"))
        return v->third ? "they" : "you";
    if (starts_with(at, "{whom}"))
        return v->third ? "them" : "you";
    if (starts_with(at, "{your}"))
        return v->third ? "their" : "your";
    if (starts_with(at, "{in}"))
        return v->from ? "from" : "in";
    if (starts_with(at, "{owners}"))
        return is_plural(v, phrase->arg[0]) ? "their owner's" : "its owner's";
    if (starts_with(at, "{order}"))
        return swu_is_several(v, phrase->arg[0]) ? " in a random order" : "";
    if (starts_with(at, "{its}"))
        return v->its;
    if (starts_with(at, "{name}"))
        return phrase->name;
    if (at[1] == '#') {
        const Phrase *count = phrase->arg[at[2] == '1'];
        return count->word == V_NUMBER ? plural(count->number) : "s";
    }
    return say_argument(v, phrase, at[1] - '0', at[2], strchr(at, '}') + 1);
}

static bool has_its_arguments(const Phrase *phrase, const char *group)
{
    for (; *group != ']' && *group != '~'; group++) {
        bool names_one = group[0] == '{' && group[1] >= '0' && group[1] <= '9';
        const Phrase *argument = names_one ? phrase->arg[group[1] - '0'] : NULL;
        bool just_one = argument && phrase->word == Z_TOP && argument->word == V_NUMBER &&
                        argument->number == 1;
        if (names_one && (!argument || argument->omitted || just_one))
            return false;
    }
    return true;
}

const char *swu_say_word(Voice *v, const Phrase *phrase, int form)
{
    const char *at = swu_words[phrase->word].english;
    for (; form > 0 && strchr(at, '|'); form--)
        at = strchr(at, '|') + 1;
    Text text = {0};
    for (; *at && *at != '|'; at++) {
        if (*at == '{') {
            text_add(&text, say_placeholder(v, phrase, at));
            at = strchr(at, '}');
        } else if (*at == '[' && !has_its_arguments(phrase, at)) {
            at += strcspn(at, "~]");
        } else if (*at == '~') {
            at = strchr(at, ']');
        } else if (*at != '[' && *at != ']') {
            text_add_char(&text, *at);
        }
    }
    return text_finish(&text, v->arena);
}
