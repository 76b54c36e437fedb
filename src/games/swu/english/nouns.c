/* Selectors as noun phrases. The tests are sorted into the slots of "another damaged friendly Rebel
 * unit that costs 3 or less from your hand", unless the whole has a shorter name, as "the rest" and
 * "your base" have. */
#include "games/swu/english/english.h"

#include <string.h>

typedef struct NounPhrase {
    const char *states; /* "damaged" goes before "friendly", and "Rebel" after it */
    const char *adjectives;
    const char *noun;
    const char *places;
    const char *features; /* "with ...", "on ...", "named ..." */
    const char *clauses;  /* "that ..." */
    Strings excepted;
    int others; /* how many of those are just the cards picked before */
    const Phrase *reference;
    const Phrase *zone;
    const Phrase *alternatives;
    const Phrase *side;   /* friendly or enemy */
    const Phrase *holder; /* the players who control it */
    bool other;
    bool plural;
} NounPhrase;

static void add_noun(Voice *v, const Phrase *test, NounPhrase *np)
{
    /* In "leader unit", only the last word is the noun. */
    bool last = true;
    for (const Phrase *later = test->next; later; later = later->next)
        last &= swu_slot_of(later) != SLOT_NOUN;
    np->noun = swu_say_also(v, np->noun, " ", swu_say_part(v, test, np->plural && last));
}

static void add_clause(Voice *v, const Phrase *test, NounPhrase *np)
{
    bool from = v->from;
    v->from = false;
    const char *clause = swu_say_clause(v, test, np->plural);
    v->from = from;
    /* Only last known information puts a discarded card on a unit. */
    if (test->word == T_ON && np->zone && np->zone->word == Z_DISCARD)
        clause = SAY(v, "that was %s", clause);
    if (starts_with(clause, "that "))
        np->clauses = *np->clauses ? SAY(v, "%s and%s", np->clauses, clause + 4) : clause;
    else if (starts_with(clause, "with ") && starts_with(np->features, "with "))
        np->features = SAY(v, "%s and%s", np->features, clause + 4);
    else
        np->features = swu_say_also(v, np->features, " ", clause);
}

static void add_exception(Voice *v, const Phrase *reference, NounPhrase *np)
{
    bool picked = reference->word <= R_Z || reference->word == R_THAT;
    np->others += picked && !v->mentions[swu_mention_of(v, reference)].name;
    strings_add(&np->excepted, v->arena, swu_say_reference(v, reference));
}

static void sort_parts(Voice *v, const Phrase *tests, NounPhrase *np)
{
    for (const Phrase *test = tests; test; test = test->next) {
        Slot slot = swu_slot_of(test);
        Word word = test->word == T_NOT ? test->arg[0]->word : test->word;
        if (test->word == T_ALL) {
            sort_parts(v, test->arg[ALL_TESTS], np);
        } else if (test->word == T_OTHER) {
            np->other = true;
        } else if (test->word == T_FRIENDLY || test->word == T_ENEMY) {
            np->side = test;
        } else if (test->word == T_OF) {
            np->holder = test->arg[0];
        } else if (word >= T_UNIQUE && word <= T_DEFENDING) {
            np->states = swu_say_also(v, np->states, " ", swu_say_part(v, test, false));
        } else if (slot == SLOT_ADJECTIVE) {
            bool listed = test->word == T_NOT && strstr(np->adjectives, "non-");
            np->adjectives =
                swu_say_also(v, np->adjectives, listed ? ", " : " ", swu_say_part(v, test, false));
        } else if (slot == SLOT_NOUN) {
            add_noun(v, test, np);
        } else if (test->word == T_NOT && swu_words[word].class == CLASS_REFERENCE) {
            add_exception(v, test->arg[0], np);
        } else if (slot == SLOT_ZONE) {
            np->zone = test;
            np->places = swu_say_also(v, np->places, " and ", swu_say_part(v, test, false));
        } else if (slot == SLOT_REFERENCE && !np->reference) {
            np->reference = test;
        } else if (slot == SLOT_ALTERNATIVES && !np->alternatives) {
            np->alternatives = test;
        } else if (test->word != T_DEFEATED || !np->reference) {
            add_clause(v, test, np);
        }
    }
}

const char *swu_say_each(Voice *v, const Phrase *selector)
{
    bool several = swu_is_several(v, selector);
    const Phrase *quantifier = selector->arg[ALL_QUANTIFIER];
    if (quantifier && quantifier->arg[0] && swu_counts_one(v, quantifier->arg[0], COUNTING_BY_RATE))
        several = false;
    const char *cards = swu_say_cards(v, selector, ARTICLE_EACH);
    several &= !starts_with(cards, "each") && !text_equal(cards, "the other");
    return several ? SAY(v, "each of %s", cards) : cards;
}

/* Some or all of cards that are already definite. */
static const char *say_share(Voice *v, const Phrase *quantifier, const char *cards)
{
    if (!quantifier || quantifier->word == Q_EACH)
        return cards;
    if (text_equal(cards, "it"))
        cards = "them";
    switch (quantifier->word) {
    case Q_ONE:
        return SAY(v, "1 of %s", cards);
    case Q_RANDOM:
        return SAY(v, "a random one of %s", cards);
    case Q_SOME:
        return SAY(v, "any number of %s", cards);
    default:
        return SAY(v, "%s of %s", swu_say_word(v, quantifier, 0), cards);
    }
}

static const char *say_alternatives(Voice *v, const Phrase *either, Article article,
                                    const char *joint)
{
    Strings parts = {0};
    for (const Phrase *part = either->arg[ALL_TESTS]; part; part = part->next) {
        Phrase alone = *part;
        alone.next = NULL;
        Phrase selector = {T_ALL, .arg = {&alone}, .refers = part->refers};
        strings_add(&parts, v->arena, swu_say_cards(v, &selector, article));
    }
    return swu_say_list(v, parts, joint);
}

static bool are_all(const Phrase *either, Word first, Word last)
{
    for (const Phrase *part = either->arg[ALL_TESTS]; part; part = part->next)
        if (part->word < first || part->word > last)
            return false;
    return true;
}

const char *swu_say_players(Voice *v, const Phrase *selector, Article article)
{
    const char *who = swu_say_cards(v, selector, article);
    if (text_equal(who, "it") || text_equal(who, "that base") || text_equal(who, "that card"))
        return "that player";
    return swu_say_replacing(v, who, "chosen base", "chosen player");
}

static const char *say_controlled(Voice *v, const char *who)
{
    return strstr(who, "'s ") || strstr(who, " with ") ? SAY(v, "controlled by %s", who)
                                                       : swu_say_agreeing(v, who, "controls");
}

/* A resource needs no other noun, and belongs to somebody rather than lying somewhere. */
static void name_resources(Voice *v, NounPhrase *np)
{
    const char *who = swu_say_players(v, np->zone->arg[0], ARTICLE_A);
    np->noun = np->plural ? "resources" : "resource";
    np->places = "";
    if (text_equal(who, "each opponent"))
        np->adjectives = swu_say_also(v, "enemy", " ", np->adjectives);
    else if (!text_equal(who, "each player"))
        np->places = say_controlled(v, who);
}

/* The cards are some of those that were mentioned before. */
static const char *say_origin(Voice *v, const Phrase *selector, NounPhrase *np)
{
    const Mention *among = &v->mentions[swu_mention_of(v, np->reference)];
    const char *participle = swu_test_in(selector, T_DEFEATED) ? "defeated" : among->participle;
    if (!*np->noun && among->noun)
        np->noun = SAY(v, "%s%s", among->noun, np->plural ? "s" : "");
    if (participle && !among->name)
        return SAY(v, "%s this way", participle);
    return SAY(v, "among %s", swu_say_reference(v, np->reference));
}

/* "Another" needs no more said, unless it could be taken for "other than this unit". */
static const char *say_otherness(Voice *v, NounPhrase *np, bool one)
{
    static const char *const ordinals[] = {"different", "third", "fourth"};
    bool all_picked = np->others && np->others == (int)np->excepted.count;
    if (all_picked && one && !np->other && np->others <= (int)COUNT_OF(ordinals)) {
        np->excepted.count = 0;
        return ordinals[np->others - 1];
    }
    if (all_picked && text_equal(v->self, "this event")) {
        np->excepted.count = 0;
        return "other";
    }
    return np->other ? "other" : "";
}

static const char *say_description(Voice *v, const Phrase *selector, NounPhrase *np, bool one)
{
    const char *side = np->side ? swu_say_word(v, np->side, 0) : "";
    const char *held = "";
    if (np->side && v->doer.third) {
        held = np->side->word == T_FRIENDLY ? "they control" : "an opponent of theirs controls";
        side = "";
    }
    if (*side && text_equal(np->noun, "player") && np->side->word == T_ENEMY) {
        np->noun = "opponent";
        side = "";
    }
    if (np->holder)
        held = say_controlled(v, swu_say_players(v, np->holder, ARTICLE_A));
    if (!*np->noun && np->zone && np->zone->word == Z_RESOURCE && !v->playing)
        name_resources(v, np);
    if (np->zone && np->zone->word == Z_CAPTIVE) {
        np->adjectives = swu_say_also(v, "captured", " ", np->adjectives);
        np->places = swu_say_replacing(v, np->places, "captured", "");
        np->places += *np->places == ' ';
    }
    const char *origin = np->reference ? say_origin(v, selector, np) : "";
    if (*origin && *held && !starts_with(held, "controlled by"))
        held = SAY(v, "%s %s", starts_with(held, "that ") ? "which" : "that", held);
    if (np->alternatives)
        np->clauses = swu_say_also(v,
                                   SAY(v, np->plural ? "that are each %s" : "that is %s",
                                       say_alternatives(v, np->alternatives, ARTICLE_A, " or ")),
                                   " and ", np->clauses);
    if (!*np->noun)
        np->noun = np->plural ? "cards" : "card";
    const char *text = say_otherness(v, np, one);
    const char *excepted =
        np->excepted.count ? SAY(v, "other than %s", swu_say_list(v, np->excepted, " or ")) : "";
    /* A place at the end of a clause about another card would seem to be that card's. */
    bool place_last = v->from && !strstr(np->features, "than") && !strstr(np->clauses, "than") &&
                      !strstr(np->clauses, " with ");
    const char *const parts[] = {np->states,
                                 side,
                                 np->adjectives,
                                 np->noun,
                                 origin,
                                 held,
                                 place_last ? "" : np->places,
                                 excepted,
                                 np->features,
                                 np->clauses,
                                 place_last ? np->places : ""};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        text = swu_say_also(v, text, " ", parts[i]);
    return text;
}

/* One card that the ability already knows, so long as it passes the other tests. */
static const char *say_qualified(Voice *v, const Phrase *selector, const Phrase *reference)
{
    const char *cards = swu_say_reference(v, reference);
    const char *conditions = "";
    const char *manner = "";
    for (const Phrase *test = selector->arg[ALL_TESTS]; test; test = test->next) {
        if ((test->word == T_UNIT || test->word == T_UPGRADE) && v->playing) {
            manner = test->word == T_UNIT ? " as a unit" : " as an upgrade";
        } else if (swu_words[test->word].class == CLASS_ZONE && v->from) {
            cards = SAY(v, "%s %s", cards, swu_say_part(v, test, false));
        } else if (test != reference) {
            Voice plain = *v;
            plain.from = false;
            plain.kind = swu_noun_of(v, selector);
            conditions =
                swu_say_also(v, conditions, " and ", swu_say_statement(&plain, test, "it", false));
        }
    }
    if (*conditions)
        v->owed = SAY(v, "%s, if %s", v->owed, conditions);
    return SAY(v, "%s%s", cards, manner);
}

const char *swu_say_side(Voice *v, const Phrase *selector, Phrase *rest)
{
    static const Phrase card = {T_CARD};
    const Phrase *side = NULL;
    *rest = *selector;
    const Phrase **link = &rest->arg[ALL_TESTS];
    for (const Phrase *test = selector->arg[ALL_TESTS]; test; test = test->next) {
        if (test->word == T_FRIENDLY || test->word == T_ENEMY || test->word == T_OF) {
            side = test;
        } else {
            Phrase *copy = arena_copy(v->arena, test, sizeof *test);
            *link = copy;
            link = &copy->next;
        }
    }
    *link = link == &rest->arg[ALL_TESTS] ? &card : NULL;
    if (!side || selector->refers || selector->zoned)
        return NULL;
    if (side->word == T_OF)
        return swu_say_players(v, side->arg[0], ARTICLE_A);
    return swu_say_word(v, &(Phrase){side->word == T_FRIENDLY ? R_YOU : R_OPPONENT}, 0);
}

const char *swu_say_played(Voice *v, const Phrase *selector, const char *which, const char *when)
{
    static const char *const openings[] = {" on ", " that ", " with ", " named "};
    Phrase rest;
    const char *who = swu_say_side(v, selector, &rest);
    const char *cards = swu_say_cards(v, who ? &rest : selector, ARTICLE_NONE);
    if (!who)
        who = starts_with(which, "next") ? swu_say_word(v, &(Phrase){R_YOU}, 0) : "any player";
    const char *clause = cards + strlen(cards);
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        const char *at = strstr(cards, openings[i]);
        clause = at && at < clause ? at : clause;
    }
    return SAY(v, "the %s %.*s %s%s", which, (int)(clause - cards), cards,
               swu_say_also(v, swu_say_agreeing(v, who, "plays"), " ", when),
               swu_say_replacing(v, clause, " that is played ", " "));
}

const char *swu_say_first(Voice *v, const Phrase *first)
{
    static const char *const ordinals[] = {"first", "second", "third", "fourth", "fifth"};
    size_t place = (size_t)first->arg[2]->number - 1;
    const char *which = place < COUNT_OF(ordinals)
                            ? ordinals[place]
                            : SAY(v, "%sth", swu_say_value(v, first->arg[2]));
    return swu_say_played(v, first->arg[0], which, swu_say_word(v, first, 0));
}

static const char *say_top(Voice *v, const Phrase *top)
{
    const Phrase *depth = top->arg[0];
    /* One more than have been seen so far. */
    if (depth->word == V_ADD && depth->arg[0]->word == V_COUNT && depth->arg[0]->arg[0]->refers &&
        swu_is_number(depth->arg[1], 1))
        return swu_say_word(v, top, 2);
    Voice trial = *v;
    return swu_say_word(v, top, !*swu_say_count(&trial, depth, COUNTING_THINGS));
}

/* A selector of one test that has a name of its own, or NULL. */
static const char *say_lone_test(Voice *v, const Phrase *selector, Article article)
{
    const Phrase *quantifier = selector->arg[ALL_QUANTIFIER];
    const Phrase *only = selector->arg[ALL_TESTS];
    bool one = quantifier ? quantifier->word == Q_ONE : article == ARTICLE_A;
    if (only->word == T_FIRST)
        return swu_say_first(v, only);
    if (only->word == Z_TOP)
        return say_share(v, quantifier, say_top(v, only));
    if (swu_words[only->word].class == CLASS_REFERENCE)
        return say_share(v, quantifier, swu_say_reference(v, only));
    if (only->word != T_EITHER)
        return NULL;
    if (are_all(only, R_X, R_Z) && !v->mentions[swu_mention_of(v, only->arg[0])].name) {
        const char *noun = swu_noun_of(v, selector);
        bool alike = text_equal(noun, v->mentions[swu_mention_of(v, only->arg[0]->next)].noun);
        v->latest = 0;
        return say_share(v, quantifier, SAY(v, "those %ss", alike ? noun : "card"));
    }
    if (are_all(only, R_YOU, R_OWNER) || are_all(only, Z_TOP, Z_TOP) ||
        are_all(only, R_IT, R_OUTER)) {
        const char *all = say_alternatives(v, only, article, one ? " or " : " and ");
        return one ? all : say_share(v, quantifier, all);
    }
    if (swu_slot_of(only) != SLOT_ALTERNATIVES || (quantifier && quantifier->word > Q_ONE))
        return NULL;
    return say_alternatives(v, only, one ? ARTICLE_A : article, one ? " or " : " and ");
}

/* Cards that were mentioned before, less some, or on a condition; NULL if it is neither. */
static const char *say_narrowed(Voice *v, const Phrase *selector, Article article)
{
    const Phrase *reference = NULL;
    bool only_exceptions = true;
    for (const Phrase *test = selector->arg[ALL_TESTS]; test; test = test->next)
        if (!reference && swu_words[test->word].class == CLASS_REFERENCE)
            reference = test;
        else
            only_exceptions &= test->word == T_NOT && test->arg[0]->refers;
    const Phrase *first = selector->arg[ALL_TESTS];
    if (first->word == T_EITHER && are_all(first, R_X, R_Y) && first->next->word == T_NOT)
        return "the other";
    if (!reference)
        return NULL;
    if (!v->mentions[swu_mention_of(v, reference)].several)
        return article >= ARTICLE_PLURAL ? NULL : say_qualified(v, selector, reference);
    return only_exceptions ? say_share(v, selector->arg[ALL_QUANTIFIER], "the rest") : NULL;
}

static const char *say_base(Voice *v, const Phrase *selector)
{
    const Phrase *first = selector->arg[ALL_TESTS];
    const Phrase *holder = swu_test_in(selector, T_OF);
    if (!swu_test_in(selector, T_BASE) || !first->next || first->next->next)
        return NULL;
    if (swu_test_in(selector, T_FRIENDLY))
        return v->doer.third ? "their base" : "your base";
    return holder ? SAY(v, "%s base",
                        swu_say_possessive(v, swu_say_players(v, holder->arg[0], ARTICLE_A)))
                  : NULL;
}

static const char *say_host(Voice *v, const Phrase *selector)
{
    v->describing++;
    const char *upgrade = swu_say_cards(v, swu_test_in(selector, T_WITH)->arg[0], ARTICLE_A);
    v->describing--;
    return SAY(v, "the unit %s is on", upgrade);
}

/* `exactly(count(hand) - 2) hand` is all but 2 of them. */
static const Phrase *number_spared(const Phrase *selector)
{
    const Phrase *quantifier = selector->arg[ALL_QUANTIFIER];
    const Phrase *count = quantifier && quantifier->word == Q_EXACTLY ? quantifier->arg[0] : NULL;
    if (!count || count->word != V_SUBTRACT || count->arg[0]->word != V_COUNT)
        return NULL;
    const Phrase *counted = count->arg[0]->arg[0]->arg[ALL_TESTS];
    const Phrase *picked = selector->arg[ALL_TESTS];
    bool same =
        counted->word == Z_HAND && picked->word == Z_HAND && !counted->next && !picked->next;
    return same ? count->arg[1] : NULL;
}

static const char *say_described(Voice *v, const Phrase *selector, Article article)
{
    const Phrase *quantifier = selector->arg[ALL_QUANTIFIER];
    bool one = quantifier ? quantifier->word == Q_ONE : article == ARTICLE_A;
    NounPhrase np = {"", "", "", "", "", ""};
    np.plural = article == ARTICLE_PLURAL;
    if (quantifier)
        np.plural =
            quantifier->word == Q_SOME ||
            (quantifier->arg[0] && !swu_counts_one(v, quantifier->arg[0], COUNTING_BY_RATE));
    const char *how_many = article == ARTICLE_EACH ? "each" : "";
    if (number_spared(selector)) {
        how_many = SAY(v, "all but %s", swu_say_value(v, number_spared(selector)));
        np.plural = true;
    } else if (quantifier) {
        how_many = swu_say_word(v, quantifier, 0);
        /* "1 unit for each..." might be the same unit every time. */
        bool by_rate = quantifier->word == Q_EXACTLY && quantifier->arg[0] &&
                       quantifier->arg[0]->word != V_NUMBER;
        if (by_rate && text_equal(how_many, "1") && swu_test_in(selector, T_UNIT))
            how_many = "a different";
    }
    const char *kind = v->kind;
    const char *its = v->its;
    v->kind = swu_noun_of(v, selector);
    v->its = "its ";
    v->describing++;
    sort_parts(v, selector->arg[ALL_TESTS], &np);
    const char *text = say_description(v, selector, &np, one);
    v->describing--;
    v->kind = kind;
    v->its = its;
    return one ? swu_say_article(v, text) : swu_say_also(v, how_many, " ", text);
}

const char *swu_say_cards(Voice *v, const Phrase *selector, Article article)
{
    const char *text = selector->arg[ALL_TESTS]->next ? say_narrowed(v, selector, article)
                                                      : say_lone_test(v, selector, article);
    if (!text) {
        text = swu_is_host_of_one(selector) ? say_host(v, selector) : say_base(v, selector);
        text = text ? text : say_described(v, selector, article);
        v->latest = 0;
    }
    if (selector->arg[ALL_BUDGET])
        text = SAY(v, "%s %s", text,
                   swu_say_word(v, selector->arg[ALL_BUDGET],
                                selector->arg[ALL_BUDGET]->arg[0]->word != V_NUMBER));
    return text;
}
