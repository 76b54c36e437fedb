#include "sim/claim.h"

#include <string.h>

typedef enum Relation { UNEQUAL, AT_LEAST, AT_MOST, EQUAL, ABOVE, BELOW } Relation;

/* In the order of Relation, longer signs first. */
static const char *const SIGNS[] = {"!=", ">=", "<=", "=", ">", "<"};

typedef struct Test {
    const char *name;
    Relation relation;
    const char *value;
} Test;

typedef struct Claim {
    Test *tests;
    size_t count;
} Claim;

static bool parse_test(Arena *arena, const char *word, Test *test)
{
    size_t length = strcspn(word, "!=<>");
    for (size_t i = 0; length && i < COUNT_OF(SIGNS); i++) {
        if (starts_with(word + length, SIGNS[i])) {
            *test = (Test){arena_strndup(arena, word, length), (Relation)i,
                           word + length + strlen(SIGNS[i])};
            return *test->value != '\0';
        }
    }
    return false;
}

static bool parse_claim(Arena *arena, const char *text, Claim *claim, Error *error)
{
    Strings words = text_split(arena, text, " \t\n");
    for (size_t i = 0; i < words.count; i++) {
        if (!parse_test(arena, words.items[i], ARENA_PUSH(arena, claim->tests, claim->count)))
            return FAIL(error, NULL, 0, "\"%s\" is not a test such as b1.damage=3", words.items[i]);
    }
    return claim->count || FAIL(error, NULL, 0, "the claim is empty");
}

/* A test whose name or value is misspelt would quietly never hold, or always. */
static bool check_test(const Game *game, const Outcomes *outcomes, const Test *test, Arena *arena,
                       Error *error)
{
    long number;
    bool numeric = parse_long(test->value, &number);
    bool flag = word_index("yes no", test->value) >= 0;
    if (test->relation != EQUAL && test->relation != UNEQUAL && !numeric)
        return FAIL(error, NULL, 0, "%s is compared with \"%s\", which is no number", test->name,
                    test->value);
    if (text_equal(test->name, "legal"))
        return flag || FAIL(error, NULL, 0, "legal is yes or no");
    if (game->properties && word_index(game->properties, fact_property(test->name)) < 0)
        return FAIL(error, NULL, 0, "\"%s\" is not a property that facts have", test->name);
    const char *prefix = arena_printf(arena, "%s.", fact_subject(test->name, arena));
    bool subject_known = outcomes->count == 0;
    for (FactPlace place = 0; place < outcomes->facts.count; place++) {
        const Fact *fact = fact_pool_at(&outcomes->facts, place);
        if (text_equal(fact->name, test->name) && !text_equal(test->value, "absent") &&
            ((fact->type == FACT_NUMBER && !numeric) || (fact->type == FACT_FLAG && !flag)))
            return FAIL(error, NULL, 0, "%s is %s, so it cannot be \"%s\"", test->name,
                        fact->type == FACT_FLAG ? "yes or no" : "a number", test->value);
        subject_known |= starts_with(fact->name, prefix);
    }
    return subject_known || FAIL(error, NULL, 0, "the situation has no facts about \"%s\"",
                                 fact_subject(test->name, arena));
}

/* Spaces separate a claim's tests, so a comma stands for one in a value: game.winner=A,C. */
static bool spells(const char *written, const char *value)
{
    for (; *written && (*written == *value || (*written == ',' && *value == ' ')); written++)
        value++;
    return !*written && !*value;
}

/* `facts` is NULL when the last action was refused. */
static bool test_holds(const Test *test, const Facts *facts, Arena *arena)
{
    if (text_equal(test->name, "legal"))
        return (text_equal(test->value, "yes") == (facts != NULL)) == (test->relation == EQUAL);
    if (!facts)
        return false;
    const Fact *fact = facts_find(facts, test->name);
    long wanted = 0;
    bool numbers = fact && fact->type == FACT_NUMBER && parse_long(test->value, &wanted);
    bool equal = numbers ? fact->number == wanted : spells(test->value, fact_value(fact, arena));
    if (test->relation == EQUAL || test->relation == UNEQUAL)
        return equal == (test->relation == EQUAL);
    if (!numbers || equal)
        return numbers && (test->relation == AT_LEAST || test->relation == AT_MOST);
    return (fact->number > wanted) == (test->relation == AT_LEAST || test->relation == ABOVE);
}

static bool claim_holds(const Claim *claim, const Facts *facts, Arena *arena)
{
    for (size_t i = 0; i < claim->count; i++) {
        if (!test_holds(&claim->tests[i], facts, arena))
            return false;
    }
    return true;
}

static bool weigh_claim(const Situation *situation, const Outcomes *outcomes, const Claim *claim,
                        Arena *arena, Support *support, Error *error)
{
    if (!outcomes->refused_last &&
        (outcomes->verdict != VERDICT_RAN || outcomes->incomplete || outcomes->endless)) {
        outcomes_explain(outcomes, situation, error);
        return false;
    }
    Error fault;
    for (size_t i = 0; i < claim->count; i++) {
        if (!check_test(situation->game, outcomes, &claim->tests[i], arena, &fault))
            return FAIL(error, situation->file, situation->line, "%s", fault.message);
    }
    *support = (Support){.odds = odds_of(0, 1)};
    size_t failed = 0;
    size_t held = outcomes->refused_last && claim_holds(claim, NULL, arena);
    for (size_t i = 0; i < outcomes->count; i++) {
        const Outcome *outcome = &outcomes->items[i];
        Arena scratch = {0};
        Facts facts = outcome_facts(outcomes, outcome, &scratch);
        if (claim_holds(claim, &facts, &scratch)) {
            held++;
            support->odds = odds_add(support->odds, outcome->odds);
        } else if (failed++ == 0) {
            support->against = outcome;
        }
        arena_free(&scratch);
    }
    support->reach = !held ? REACH_NONE : failed ? REACH_SOME : REACH_ALL;
    return true;
}

bool claim_support(const Situation *situation, const Outcomes *outcomes, const char *text,
                   Support *support, Error *error)
{
    Arena arena = {0};
    Claim claim = {0};
    Error fault;
    bool done = parse_claim(&arena, text, &claim, &fault)
                    ? weigh_claim(situation, outcomes, &claim, &arena, support, error)
                    : FAIL(error, situation->file, situation->line, "%s", fault.message);
    arena_free(&arena);
    return done;
}

bool fact_support(const Situation *situation, const Outcomes *outcomes, const char *fact,
                  const char *value, Support *support, Error *error)
{
    Arena arena = {0};
    Claim claim = {&(Test){fact, EQUAL, value}, 1};
    bool done = weigh_claim(situation, outcomes, &claim, &arena, support, error);
    arena_free(&arena);
    return done;
}

bool claim_reach(const Situation *situation, const Outcomes *outcomes, const char *claim,
                 Reach *reach, Error *error)
{
    Support support;
    if (!claim_support(situation, outcomes, claim, &support, error))
        return false;
    *reach = support.reach;
    return true;
}

const char *claim_values(const char *claim, const Facts *facts, Arena *arena)
{
    Strings words = text_split(arena, claim, " \t\n");
    Text values = {0};
    for (size_t i = 0; i < words.count; i++) {
        const char *name = arena_strndup(arena, words.items[i], strcspn(words.items[i], "!=<>"));
        text_addf(&values, "%s%s=%s", i ? " " : "", name,
                  text_equal(name, "legal") ? "yes" : fact_value(facts_find(facts, name), arena));
    }
    return text_finish(&values, arena);
}
