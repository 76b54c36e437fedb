/* The tests of a selector, one at a time: what part of speech each is, and its words. */
#include "games/swu/english/english.h"

static Slot slot_of_negation(const Phrase *test)
{
    Slot inner = swu_slot_of(test);
    /* "A non-Shield token upgrade" would seem to be a token. */
    if (swu_words[test->word].class == CLASS_SYNTAX || test->word == T_TITLE)
        return SLOT_CLAUSE;
    if (inner == SLOT_NOUN)
        return SLOT_ADJECTIVE;
    return inner == SLOT_REFERENCE ? SLOT_ZONE : inner;
}

static Slot slot_of_alternatives(const Phrase *either)
{
    Slot first = swu_slot_of(either->arg[ALL_TESTS]);
    bool nominal = false;
    bool alike = true;
    for (const Phrase *part = either->arg[ALL_TESTS]; part; part = part->next) {
        Slot slot = swu_slot_of(part);
        alike &= slot == first;
        nominal |= slot == SLOT_NOUN || slot == SLOT_REFERENCE || slot == SLOT_ALTERNATIVES;
    }
    if (alike && first != SLOT_REFERENCE)
        return first;
    return nominal ? SLOT_ALTERNATIVES : SLOT_CLAUSE;
}

Slot swu_slot_of(const Phrase *test)
{
    if (test->word == T_NOT)
        return slot_of_negation(test->arg[0]);
    if (test->word == T_EITHER)
        return slot_of_alternatives(test);
    if (test->word == T_ALL) {
        for (const Phrase *part = test->arg[ALL_TESTS]; part; part = part->next)
            if (swu_slot_of(part) == SLOT_NOUN || swu_slot_of(part) == SLOT_REFERENCE)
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

static const char *say_noun(Voice *v, const Phrase *noun, bool plural)
{
    if (noun->word == T_TITLE)
        return SAY(v, "%s token%s", noun->name + (starts_with(noun->name, "The ") ? 4 : 0),
                   plural ? "s" : "");
    return SAY(v, "%s%s", swu_words[noun->word].english, plural ? "s" : "");
}

static const char *say_place(Voice *v, const Phrase *zone, bool negated)
{
    const char *place = swu_say_word(v, zone, 0);
    if (zone->word == Z_RESOURCE && v->from && !negated)
        return swu_say_replacing(v, place, "among", "from");
    return SAY(v, "%s%s%s", negated ? "not " : "", zone->word == Z_TOP ? "among " : "", place);
}

const char *swu_say_part(Voice *v, const Phrase *test, bool plural)
{
    if (test->word == T_EITHER) {
        Strings parts = {0};
        for (const Phrase *part = test->arg[ALL_TESTS]; part; part = part->next)
            strings_add(&parts, v->arena, swu_say_part(v, part, plural));
        return swu_say_list(v, parts, " or ");
    }
    bool negated = test->word == T_NOT;
    test = negated ? test->arg[0] : test;
    if (test->word == T_TRAIT || test->word == T_ASPECT)
        return negated ? SAY(v, "non-%s", test->name) : test->name;
    switch (swu_slot_of(test)) {
    case SLOT_NOUN:
        return negated ? SAY(v, "non-%s", say_noun(v, test, false)) : say_noun(v, test, plural);
    case SLOT_REFERENCE:
        return swu_say_reference(v, test);
    case SLOT_ZONE:
        return say_place(v, test, negated);
    default:
        return swu_say_word(v, test, negated);
    }
}

const Phrase *swu_test_in(const Phrase *selector, Word word)
{
    const Phrase *test = selector->arg[ALL_TESTS];
    while (test && test->word != word)
        test = test->next;
    return test;
}

bool swu_is_host_of_one(const Phrase *selector)
{
    const Phrase *first = selector->arg[ALL_TESTS];
    return !selector->arg[ALL_QUANTIFIER] && first->word == T_UNIT && first->next &&
           first->next->word == T_WITH && !first->next->next &&
           swu_is_bare_reference(first->next->arg[0]);
}

bool swu_is_several(const Voice *v, const Phrase *selector)
{
    if (swu_is_host_of_one(selector))
        return false;
    const Phrase *quantifier = selector->arg[ALL_QUANTIFIER];
    const Phrase *first = selector->arg[ALL_TESTS];
    if (!swu_takes_all(selector))
        return quantifier->word == Q_SOME ||
               (quantifier->arg[0] && !swu_is_number(quantifier->arg[0], 1));
    for (const Phrase *test = first; test; test = test->next)
        if (swu_words[test->word].class == CLASS_REFERENCE)
            return v->mentions[swu_mention_of(v, test)].several;
    if (!first)
        return true;
    bool one_base = first->next && !first->next->next &&
                    ((first->word == T_FRIENDLY && first->next->word == T_BASE) ||
                     (first->word == T_BASE && first->next->word == T_OF));
    return first->word == Z_TOP ? !swu_is_number(first->arg[0], 1) : !one_base;
}

/* NULL if the test says nothing of what kind of thing the card is. */
static const char *noun_in(const Voice *v, const Phrase *test)
{
    if (swu_words[test->word].class == CLASS_NOUN)
        return swu_words[test->word].english;
    if (swu_mention_of(v, test))
        return v->mentions[swu_mention_of(v, test)].noun;
    if (test->word == T_EITHER && test->refers)
        return noun_in(v, test->arg[ALL_TESTS]);
    if (test->word == R_SELF && starts_with(v->self, "this "))
        return v->self + sizeof "this";
    if (test->word == R_HOST || test->word == R_ATTACKER || test->word == R_DEFENDER)
        return "unit";
    if (test->word >= R_YOU && test->word <= R_OWNER)
        return "player";
    return test->token ? "token" : NULL;
}

const char *swu_noun_of(const Voice *v, const Phrase *selector)
{
    const char *noun = swu_test_in(selector, Z_RESOURCE) ? "resource" : "card";
    bool named = false;
    for (const Phrase *test = selector->arg[ALL_TESTS]; test; test = test->next) {
        bool names = swu_words[test->word].class == CLASS_NOUN;
        if (noun_in(v, test) && (names || !named))
            noun = noun_in(v, test);
        named |= names;
    }
    return noun;
}
