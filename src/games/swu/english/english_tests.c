/* Tests as English: as a noun phrase for a selector, and as a clause for a condition. */
#include "games/swu/english/english.h"

#include <string.h>

/* Where a test goes in a noun phrase. */
typedef enum Slot {
    SLOT_ADJECTIVE,
    SLOT_NOUN,
    SLOT_ZONE,
    SLOT_REFERENCE,
    SLOT_CLAUSE,
    SLOT_ALTERNATIVES
} Slot;

typedef struct NounPhrase {
    const char *states; /* "damaged" goes before "friendly", and "Rebel" after it */
    const char *adjectives;
    const char *noun;
    const char *places;
    const char *clauses;
    const Phrase *reference;
    const Phrase *zone;
    const Phrase *alternatives;
    const Phrase *side; /* friendly or enemy */
    bool other;
    bool plural;
    int parts;
} NounPhrase;

static const char *statement(Voice *v, const Phrase *test, const char *subject, bool negated);

static Slot slot_of(const Phrase *test)
{
    if (test->word == T_NOT) {
        Slot inner = slot_of(test->arg[0]);
        bool simple = swu_words[test->arg[0]->word].class != CLASS_SYNTAX;
        return !simple                   ? SLOT_CLAUSE
               : inner == SLOT_NOUN      ? SLOT_ADJECTIVE
               : inner == SLOT_REFERENCE ? SLOT_ZONE
                                         : inner;
    }
    if (test->word == T_EITHER) {
        Slot first = slot_of(test->arg[ALL_TESTS]);
        bool nominal = false;
        bool alike = true;
        for (const Phrase *part = test->arg[ALL_TESTS]; part; part = part->next) {
            alike &= slot_of(part) == first;
            nominal |= slot_of(part) == SLOT_NOUN || slot_of(part) == SLOT_REFERENCE ||
                       slot_of(part) == SLOT_ALTERNATIVES;
        }
        return alike && first != SLOT_REFERENCE ? first : nominal ? SLOT_ALTERNATIVES : SLOT_CLAUSE;
    }
    if (test->word == T_ALL) {
        for (const Phrase *part = test->arg[ALL_TESTS]; part; part = part->next)
            if (slot_of(part) == SLOT_NOUN || slot_of(part) == SLOT_REFERENCE)
                return SLOT_ALTERNATIVES;
        return SLOT_CLAUSE;
    }
    if (test->word == T_TITLE && test->token)
        return SLOT_NOUN;
    switch (swu_words[test->word].class) {
    case CLASS_ADJECTIVE:
        return SLOT_ADJECTIVE;
    case CLASS_NOUN:
        return SLOT_NOUN;
    case CLASS_ZONE:
        return SLOT_ZONE;
    case CLASS_REFERENCE:
        return SLOT_REFERENCE;
    default:
        return SLOT_CLAUSE;
    }
}

static const char *say_reference(Voice *v, const Phrase *reference)
{
    if (reference->word <= R_Z && v->known[reference->word - R_IT])
        return v->known[reference->word - R_IT];
    switch (reference->word) {
    case R_SELF:
        return v->self;
    case R_THAT:
        return v->that;
    case R_CAUSE:
        return v->cause;
    case R_IT:
        return v->many[0] ? "them" : "it";
    default:
        return swu_say_word(v, reference, 0);
    }
}

const char *swu_say_it(Voice *v)
{
    if (v->known[0])
        return v->known[0];
    const char *text = SAY(v, v->many[0] ? "those %ss" : "that %s", v->it);
    return same(text, v->that) && !same(v->it, "card") ? SAY(v, "the chosen %s", v->it) : text;
}

static const char *say_noun(Voice *v, const Phrase *noun, bool plural)
{
    if (noun->word == T_TITLE)
        return SAY(v, "%s token%s", noun->name + (starts_with(noun->name, "The ") ? 4 : 0),
                   plural ? "s" : "");
    return noun->word == T_BERTH || !plural ? swu_say_word(v, noun, plural)
                                            : SAY(v, "%ss", swu_say_word(v, noun, 0));
}

/* An adjective, noun or place, or alternatives of one of those kinds. */
static const char *say_part(Voice *v, const Phrase *test, bool plural)
{
    if (test->word == T_EITHER) {
        const char *text = "";
        for (const Phrase *part = test->arg[ALL_TESTS]; part; part = part->next)
            text = swu_say_also(v, text, " or ", say_part(v, part, plural));
        return text;
    }
    bool negated = test->word == T_NOT;
    test = negated ? test->arg[0] : test;
    if (test->word == T_TRAIT || test->word == T_ASPECT)
        return negated ? SAY(v, "non-%s", test->name) : test->name;
    if (slot_of(test) == SLOT_NOUN)
        return negated ? SAY(v, "non-%s", say_noun(v, test, false)) : say_noun(v, test, plural);
    if (slot_of(test) == SLOT_REFERENCE)
        return SAY(v, "other than %s", test->word == R_IT ? swu_say_it(v) : say_reference(v, test));
    if (slot_of(test) == SLOT_ZONE)
        return SAY(v, "%s%s%s", negated ? "not " : "", test->word == Z_TOP ? "among " : "",
                   swu_say_word(v, test, 0));
    return swu_say_word(v, test, negated);
}

static bool is_bare_measure(const Phrase *value)
{
    return value->word >= V_POWER && value->word <= V_COST && !value->arg[0];
}

static const char *say_bound(Voice *v, const Phrase *comparison, bool negated)
{
    const Phrase *right = comparison->arg[1];
    bool inclusive = comparison->word == T_LE || comparison->word == T_GE;
    if (right->word == V_NUMBER && inclusive && !negated)
        return SAY(v, "%d or %s", right->number,
                   comparison->word == T_GE              ? "more"
                   : comparison->arg[0]->word == V_COUNT ? "fewer"
                                                         : "less");
    const char *relation = swu_say_word(v, comparison, negated);
    return swu_say_also(v, relation, " ", swu_say_value(v, right));
}

static const char *say_clause(Voice *v, const Phrase *test, bool plural)
{
    bool negated = test->word == T_NOT;
    const Phrase *inner = negated ? test->arg[0] : test;
    WordClass class = swu_words[inner->word].class;
    if (inner->word == T_EITHER && !negated) {
        const char *text = "";
        for (const Phrase *part = inner->arg[ALL_TESTS]; part; part = part->next)
            text = swu_say_also(v, text, " or ", say_clause(v, part, plural));
        return text;
    }
    if (inner->word == T_TITLE && !negated)
        return SAY(v, "named %s", inner->name);
    if (class == CLASS_COMPARISON && is_bare_measure(inner->arg[0])) {
        Voice whose = *v;
        whose.its = "whose ";
        const char *left = swu_say_value(&whose, inner->arg[0]);
        return SAY(v, "%s is %s", left, say_bound(v, inner, negated));
    }
    const char *text = statement(v, inner, "it", negated);
    if (!starts_with(text, "it ") || class == CLASS_CONDITION || (class == CLASS_SYNTAX && plural))
        return SAY(v, "such that %s", text);
    for (const char *joint; class == CLASS_SYNTAX && (joint = strstr(text, " and it "));)
        text = SAY(v, "%.*s and %s", (int)(joint - text), text, joint + strlen(" and it "));
    return SAY(v, "that %s", plural ? swu_say_plural_verb(v, text + 3) : text + 3);
}

static void sort_parts(Voice *v, const Phrase *tests, NounPhrase *np)
{
    for (const Phrase *test = tests; test; test = test->next) {
        Slot slot = slot_of(test);
        Word word = test->word == T_NOT ? test->arg[0]->word : test->word;
        np->parts++;
        if (test->word == T_ALL) {
            np->parts--;
            sort_parts(v, test->arg[ALL_TESTS], np);
        } else if (test->word == T_OTHER) {
            np->other = true;
        } else if (test->word == T_FRIENDLY || test->word == T_ENEMY) {
            np->side = test;
        } else if (word >= T_UNIQUE && word <= T_DEFENDING) {
            np->states = swu_say_also(v, np->states, " ", say_part(v, test, false));
        } else if (slot == SLOT_ADJECTIVE) {
            np->adjectives = swu_say_also(v, np->adjectives, " ", say_part(v, test, false));
        } else if (slot == SLOT_NOUN) {
            /* In "leader unit", only the last word is the noun. */
            bool last = true;
            for (const Phrase *later = test->next; later; later = later->next)
                last &= slot_of(later) != SLOT_NOUN;
            np->noun = swu_say_also(v, np->noun, " ", say_part(v, test, np->plural && last));
        } else if (slot == SLOT_ZONE) {
            np->zone = test;
            np->places = swu_say_also(v, np->places, " and ", say_part(v, test, false));
        } else if (slot == SLOT_REFERENCE && !np->reference) {
            np->reference = test;
        } else if (slot == SLOT_ALTERNATIVES && !np->alternatives) {
            np->alternatives = test;
        } else {
            np->clauses = swu_say_also(v, np->clauses, " and ", say_clause(v, test, np->plural));
        }
    }
}

static bool counts_one(const Phrase *count)
{
    return count->word == V_NUMBER && count->number == 1;
}

bool swu_is_several(const Voice *v, const Phrase *selector)
{
    const Phrase *quantifier = selector->arg[ALL_QUANTIFIER];
    const Phrase *first = selector->arg[ALL_TESTS];
    if (swu_takes_all(selector)) {
        bool one_base = first->next && first->next->word == T_BASE && !first->next->next;
        for (const Phrase *test = first; test; test = test->next)
            if (swu_words[test->word].class == CLASS_REFERENCE)
                return test->word <= R_Z && v->many[test->word - R_IT];
        return first->word == Z_TOP ? !counts_one(first->arg[0]) : !one_base;
    }
    return quantifier->word == Q_SOME || (quantifier->arg[0] && !counts_one(quantifier->arg[0]));
}

const char *swu_noun_of(const Phrase *selector)
{
    const char *noun = "card";
    for (const Phrase *test = selector->arg[ALL_TESTS]; test; test = test->next)
        if (swu_words[test->word].class == CLASS_NOUN)
            noun = test->word == T_BERTH ? "unit" : swu_words[test->word].english;
    return noun;
}

const char *swu_say_each(Voice *v, const Phrase *selector)
{
    const char *cards = swu_say_cards(v, selector, ARTICLE_EACH);
    bool several = !starts_with(cards, "each") && swu_is_several(v, selector);
    return several ? SAY(v, "each of %s", cards) : cards;
}

static const char *with_article(Voice *v, const char *noun)
{
    bool vowel =
        (strchr("aeiouAEIOU", *noun) && !starts_with(noun, "uni")) || starts_with(noun, "X-");
    return starts_with(noun, "other ") ? SAY(v, "an%s", noun)
                                       : SAY(v, "%s %s", vowel ? "an" : "a", noun);
}

/* A test that starts from a reference, or from the top of a deck, and adds nothing. */
static const char *say_definite(Voice *v, const Phrase *quantifier, const char *cards)
{
    if (!quantifier)
        return cards;
    return SAY(v, "%s of %s",
               quantifier->word == Q_ONE      ? "one"
               : quantifier->word == Q_RANDOM ? "a random one"
               : quantifier->word == Q_SOME   ? "any number"
                                              : swu_say_word(v, quantifier, 0),
               same(cards, "it") ? "them" : cards);
}

static const char *say_alternatives(Voice *v, const Phrase *either, Article article)
{
    const char *text = "";
    for (const Phrase *part = either->arg[ALL_TESTS]; part; part = part->next) {
        Phrase alone = *part;
        alone.next = NULL;
        text = swu_say_also(
            v, text, article == ARTICLE_A ? " or " : " and ",
            swu_say_cards(v, &(Phrase){T_ALL, .arg = {&alone}, .refers = part->refers}, article));
    }
    return text;
}

static const char *say_description(Voice *v, NounPhrase *np)
{
    const char *side = np->side ? swu_say_word(v, np->side, 0) : "";
    if (np->side && v->third) {
        np->places = swu_say_also(
            v, np->side->word == T_FRIENDLY ? "that they control" : "that their opponent controls",
            " ", np->places);
        side = "";
    }
    if (!*np->noun && np->zone && np->zone->word == Z_RESOURCE &&
        starts_with(np->places, "among")) {
        const char *player = swu_say_cards(v, np->zone->arg[0], ARTICLE_A);
        player = same(player, "each player") ? "either player" : player;
        np->noun = np->plural ? "resources" : "resource";
        np->places = SAY(v, "that %s control%s", player,
                         same(player, "you") || same(player, "they") ? "" : "s");
    }
    if (np->reference)
        np->places = swu_say_also(
            v,
            SAY(v, "among %s",
                np->reference->word == R_IT ? swu_say_it(v) : say_reference(v, np->reference)),
            " ", np->places);
    if (np->alternatives)
        np->clauses =
            swu_say_also(v, SAY(v, "that is %s", say_alternatives(v, np->alternatives, ARTICLE_A)),
                         " and ", np->clauses);
    const char *const parts[] = {
        np->states,     side,
        np->adjectives, *np->noun ? np->noun : np->plural ? "cards" : "card",
        np->places,     np->clauses};
    const char *text = np->other ? "other" : "";
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        text = swu_say_also(v, text, " ", parts[i]);
    return text;
}

static const char *say_qualified(Voice *v, const Phrase *selector, const Phrase *reference)
{
    const char *conditions = "";
    v->from = false;
    for (const Phrase *test = selector->arg[ALL_TESTS]; test; test = test->next)
        if (test != reference)
            conditions = swu_say_also(v, conditions, " and ", statement(v, test, "it", false));
    return SAY(v, "%s (if %s)", say_reference(v, reference), conditions);
}

static const char *say_first(Voice *v, const Phrase *first)
{
    const char *cards = swu_say_cards(v, first->arg[0], ARTICLE_EACH);
    return SAY(v, "the first %s played %s",
               cards + (starts_with(cards, "each ") ? strlen("each ") : 0),
               swu_say_word(v, first, 0));
}

static const char *say_selection(Voice *v, const Phrase *selector, Article article)
{
    const Phrase *quantifier = selector->arg[ALL_QUANTIFIER];
    NounPhrase np = {"", "", "", "", ""};
    np.plural = quantifier ? quantifier->word != Q_EACH && swu_is_several(v, selector)
                           : article == ARTICLE_PLURAL;
    sort_parts(v, selector->arg[ALL_TESTS], &np);
    if (np.parts == 1 && np.alternatives && (!quantifier || quantifier->word == Q_ONE))
        return say_alternatives(v, np.alternatives, quantifier ? ARTICLE_A : article);
    if (np.parts == 1 && selector->arg[ALL_TESTS]->word == T_FIRST)
        return say_first(v, selector->arg[ALL_TESTS]);
    if (np.parts == 1 && np.reference)
        return say_definite(v, quantifier, say_reference(v, np.reference));
    if (np.parts == 1 && np.zone && np.zone->word == Z_TOP)
        return say_definite(v, quantifier, swu_say_word(v, np.zone, 0));
    if (np.reference && (np.reference->word > R_Z || !v->many[np.reference->word - R_IT]) &&
        article != ARTICLE_PLURAL)
        return say_qualified(v, selector, np.reference);
    if (np.parts == 2 && np.side && starts_with(np.noun, "base") && !strchr(np.noun, ' '))
        return SAY(v, "%s %sbase", v->third ? "their" : "your",
                   np.side->word == T_ENEMY ? "opponent's " : "");
    const char *text = say_description(v, &np);
    if (quantifier ? quantifier->word == Q_ONE : article == ARTICLE_A)
        return with_article(v, text);
    return quantifier                ? SAY(v, "%s %s", swu_say_word(v, quantifier, 0), text)
           : article == ARTICLE_EACH ? SAY(v, "each %s", text)
                                     : text;
}

const char *swu_say_cards(Voice *v, const Phrase *selector, Article article)
{
    const char *text = say_selection(v, selector, article);
    if (selector->arg[ALL_BUDGET])
        text = SAY(v, "%s %s", text, swu_say_word(v, selector->arg[ALL_BUDGET], 0));
    if (!selector->number)
        return text;
    bool several = v->many[selector->number - R_IT] = swu_is_several(v, selector);
    v->known[selector->number - R_IT] = NULL;
    return SAY(v, "%s (call %s %s)", text, several ? "them" : "it",
               swu_words[selector->number].english);
}

static const char *say_comparison(Voice *v, const Phrase *test, const char *subject, bool negated)
{
    const Phrase *left = test->arg[0];
    Voice inner = *v;
    inner.its = SAY(v, "%s ", swu_say_possessive(v, subject));
    const char *bound = say_bound(&inner, test, negated);
    if (left->word != V_COUNT || test->arg[1]->word != V_NUMBER)
        return SAY(v, "%s is %s", swu_say_value(&inner, left), bound);
    const char *cards = swu_say_cards(v, left->arg[0], ARTICLE_PLURAL);
    if (same(cards, "resources that you control"))
        return SAY(v, "you control %s resources", bound);
    if (swu_is_bare_reference(left->arg[0]))
        return SAY(v, "the number of %s is %s", same(cards, "it") ? "them" : cards, bound);
    if (test->word == T_EQ && !negated && counts_one(test->arg[1]))
        return SAY(v, "there is just %s", swu_say_cards(v, left->arg[0], ARTICLE_A));
    return SAY(v, "there are %s %s", bound, cards);
}

static const char *say_compound(Voice *v, const Phrase *test, const char *subject, bool negated)
{
    const Phrase *first = test->arg[ALL_TESTS];
    if (!first->next)
        return statement(v, first, subject, negated);
    bool nominal = slot_of(test) != SLOT_CLAUSE;
    for (const Phrase *part = first; part; part = part->next)
        nominal &= swu_words[part->word].class != CLASS_CONDITION;
    if (nominal) {
        Phrase alone = *test;
        alone.next = NULL;
        return SAY(v, "%s is %s%s", subject, negated ? "not " : "",
                   swu_say_cards(v, &(Phrase){T_ALL, .arg = {&alone}}, ARTICLE_A));
    }
    const char *text = "";
    for (const Phrase *part = first; part; part = part->next) {
        const char *clause = statement(v, part, subject, negated);
        bool brackets =
            (part->word == T_ALL || part->word == T_EITHER) && slot_of(part) == SLOT_CLAUSE;
        text = swu_say_also(v, text, (test->word == T_ALL) != negated ? " and " : " or ",
                            brackets ? SAY(v, "(%s)", clause) : clause);
        subject = starts_with(clause, subject) ? "it" : subject;
    }
    return text;
}

static const char *statement(Voice *v, const Phrase *test, const char *subject, bool negated)
{
    WordClass class = swu_words[test->word].class;
    const char *is = negated ? "is not" : "is";
    if (test->word == T_NOT)
        return statement(v, test->arg[0], subject, !negated);
    if (class == CLASS_SYNTAX)
        return say_compound(v, test, subject, negated);
    if (test->word == C_IS) {
        const char *cards = swu_say_cards(v, test->arg[0], ARTICLE_A);
        const char *text = statement(v, test->arg[1], same(cards, "them") ? "one of them" : cards,
                                     negated && test->arg[0]->refers);
        return negated && !test->arg[0]->refers ? SAY(v, "it is not true that %s", text) : text;
    }
    if ((test->word == C_ANY || test->word == C_NO) && swu_is_bare_reference(test->arg[0]))
        return SAY(v, "%s %s", swu_say_cards(v, test->arg[0], ARTICLE_A),
                   (test->word == C_NO) == negated ? "exists" : "does not exist");
    if (class == CLASS_CONDITION)
        return swu_say_word(v, test, negated);
    if (class == CLASS_COMPARISON)
        return say_comparison(v, test, subject, negated);
    if (test->word == T_TRAIT || test->word == T_ASPECT)
        return SAY(v, "%s %s the %s %s", subject, negated ? "lacks" : "has", test->name,
                   test->word == T_TRAIT ? "trait" : "aspect");
    if (test->word == T_FIRST)
        return SAY(v, "%s %s %s", subject, is, say_first(v, test));
    if (test->word == T_GROUND || test->word == T_SPACE)
        return SAY(v, "%s %s a %s unit", subject, is, swu_say_word(v, test, 0));
    if (test->word == T_OTHER)
        return SAY(v, "%s %s %s", subject, negated ? "is" : "is not", v->self);
    switch (slot_of(test)) {
    case SLOT_NOUN:
        return SAY(v, "%s %s %s", subject, is, with_article(v, say_noun(v, test, false)));
    case SLOT_REFERENCE:
        return SAY(v, "%s %s %s", subject, is, say_reference(v, test));
    case SLOT_CLAUSE:
        return SAY(v, "%s %s", subject, swu_say_word(v, test, negated));
    default:
        return SAY(v, "%s %s %s", subject, is, say_part(v, test, false));
    }
}

const char *swu_say_test(Voice *v, const Phrase *test, const char *subject)
{
    return statement(v, test, subject, false);
}
