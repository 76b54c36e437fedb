/* Checks a situation's `expect` steps against the outcomes of the steps before them. */
#include "base/limits.h"
#include "sim/claim.h"

#include <inttypes.h>

typedef struct Checker {
    const Core *core;
    const Situation *situation;
    Ruleset rules;
    int era;
    Problems *problems;
    Arena arena;
    size_t branches; /* of all its searches */
} Checker;

PRINTF_LIKE(3, 4) static void report(Checker *checker, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(&checker->arena, format, arguments);
    va_end(arguments);
    const Game *game = checker->core->game;
    if (game->era_count)
        message =
            arena_printf(&checker->arena, "%s (era %s)", message, game->eras[checker->era].id);
    problem_add(checker->problems, checker->situation->file, line, "%s", message);
}

static void check_refusal(Checker *checker, const Step *expect, const Situation *so_far,
                          const Outcomes *outcomes)
{
    const char *rule = step_text(expect, "rule");
    bool endless = step_flag(expect, "endless");
    Error error;
    if (endless ? outcomes->endless : outcomes->refused_last) {
        if (rule && !text_equal(rule, outcomes->refusal.cite))
            report(checker, expect->line, "expected a refusal under %s, but it cites %s: %s", rule,
                   outcomes->refusal.cite ? outcomes->refusal.cite : "nothing",
                   outcomes->refusal.message);
    } else if (outcomes->verdict == VERDICT_RAN && outcomes->count) {
        report(checker, expect->line, "expected the step to be %s, but it runs",
               endless ? "endless" : "illegal");
    } else {
        outcomes_explain(outcomes, so_far, &error);
        problem_add_error(checker->problems, &error);
    }
}

static void check_odds(Checker *checker, const Step *expect, const Outcomes *outcomes, Odds odds)
{
    Strings parts = text_split(&checker->arena, step_text(expect, "odds"), "/");
    int64_t top;
    int64_t bottom = 1;
    if (parts.count < 1 || parts.count > 2 || !parse_int64(parts.items[0], &top) || top < 0 ||
        (parts.count == 2 && (!parse_int64(parts.items[1], &bottom) || bottom < 1))) {
        report(checker, expect->line, "odds are written as a fraction, such as 1/6");
        return;
    }
    Odds wanted = odds_of((uint64_t)top, (uint64_t)bottom);
    if (outcomes->choices)
        report(checker, expect->line, "odds need every player's choice pinned with choose");
    else if (wanted.numerator != odds.numerator || wanted.denominator != odds.denominator)
        report(checker, expect->line, "expected odds of %s, but they are %" PRIu64 "/%" PRIu64,
               step_text(expect, "odds"), odds.numerator, odds.denominator);
}

static void check_claim(Checker *checker, const Step *expect, const Situation *so_far,
                        const Outcomes *outcomes)
{
    const char *fact = step_text(expect, "fact");
    const char *is = step_text(expect, "is");
    const char *claim = fact ? fact : step_text(expect, "claim");
    Support support;
    Error error;
    if (!(fact ? fact_support(so_far, outcomes, fact, is, &support, &error)
               : claim_support(so_far, outcomes, claim, &support, &error))) {
        report(checker, expect->line, "%s", error.message);
    } else if (step_text(expect, "odds")) {
        check_odds(checker, expect, outcomes, support.odds);
    } else if (support.reach < (step_flag(expect, "some") ? REACH_SOME : REACH_ALL)) {
        Facts found = support.against ? outcome_facts(outcomes, support.against, &checker->arena)
                                      : (Facts){0};
        report(checker, expect->line, "expected %s%s%s, but %s %s", claim, fact ? "=" : "",
               fact ? is : "", outcomes->count > 1 ? "an outcome has" : "found",
               support.against ? claim_values(claim, &found, &checker->arena)
                               : outcomes->refusal.message);
    }
}

/* False if the situation cannot be followed any further. */
static bool check_one(Checker *checker, const Step *expect, const Situation *so_far,
                      const Outcomes *outcomes)
{
    bool about_fact = step_text(expect, "fact") || step_text(expect, "is");
    bool about_facts = about_fact || step_text(expect, "claim");
    int count = step_number(expect, "outcomes", -1);
    if (step_flag(expect, "illegal") || step_flag(expect, "endless")) {
        if (about_facts || count >= 0)
            report(checker, expect->line, "a refused step has no facts to expect");
        check_refusal(checker, expect, so_far, outcomes);
        return true;
    }
    if (outcomes->verdict != VERDICT_RAN || outcomes->incomplete || outcomes->endless) {
        Error error;
        outcomes_explain(outcomes, so_far, &error);
        problem_add_error(checker->problems, &error);
        return false;
    }
    if (count >= 0 && (size_t)count != outcomes->count)
        report(checker, expect->line, "expected %d outcome%s, but found %zu", count, plural(count),
               outcomes->count);
    if (about_fact &&
        (!step_text(expect, "fact") || !step_text(expect, "is") || step_text(expect, "claim")))
        report(checker, expect->line, "give fact and is together, or a claim");
    else if (about_facts)
        check_claim(checker, expect, so_far, outcomes);
    else if (count < 0 && !step_text(expect, "illegal"))
        report(checker, expect->line, "this expects nothing");
    return true;
}

/* The outcomes that an `expect` at `end` is about. After an action that is expected to be refused,
 * expectations of facts are about the state without it. */
static void find_up_to(Checker *checker, size_t end, Situation *so_far, Outcomes *outcomes)
{
    outcomes_free(outcomes);
    *so_far = *checker->situation;
    so_far->step_count = end;
    outcomes_find(checker->core, so_far, &checker->rules, outcomes);
    checker->branches += outcomes->branches;
}

static size_t check_era(Checker *checker, bool required)
{
    const Situation *situation = checker->situation;
    Outcomes outcomes = {0};
    Situation so_far = {0};
    size_t checks = 0;
    size_t action = 0;    /* the last, or the first of a run of refused ones */
    bool fresh = false;   /* `outcomes` is that of the steps so far */
    bool refused = false; /* the last action was expected to be refused */
    bool going = true;
    for (size_t i = 0; going && i < situation->step_count; i++) {
        const Step *step = &situation->steps[i];
        if (step->verb != STEP_EXPECT) {
            action = step->verb >= 0 && !refused ? i : action;
            fresh = refused = false;
        } else if (expectation_applies(situation, step, checker->era)) {
            if (checker->branches > (size_t)LIMIT_SEARCHES * LIMIT_BRANCHES) {
                report(checker, step->line,
                       "checking stopped here, at the limit of %d branches for all the "
                       "expectations of a situation; split it up",
                       LIMIT_SEARCHES * LIMIT_BRANCHES);
                going = false;
                break;
            }
            bool refusal = step_flag(step, "illegal") || step_flag(step, "endless");
            if (refused && !refusal && so_far.step_count != action)
                find_up_to(checker, action, &so_far, &outcomes);
            else if (!fresh)
                find_up_to(checker, i, &so_far, &outcomes);
            fresh = true;
            refused |= refusal;
            going = check_one(checker, step, &so_far, &outcomes);
            checks++;
        }
    }
    if (going && !fresh && (required || checks)) {
        find_up_to(checker, situation->step_count, &so_far, &outcomes);
        if (outcomes.verdict != VERDICT_RAN) {
            Error error;
            outcomes_explain(&outcomes, situation, &error);
            problem_add_error(checker->problems, &error);
        }
    }
    outcomes_free(&outcomes);
    return checks;
}

static void check_era_names(Checker *checker)
{
    const Situation *situation = checker->situation;
    for (size_t i = 0; i < situation->step_count; i++) {
        const Step *step = &situation->steps[i];
        Strings eras = text_split(&checker->arena,
                                  step->verb == STEP_EXPECT ? step_text(step, "era") : "", " ");
        for (size_t e = 0; e < eras.count; e++) {
            if (game_era(situation->game, eras.items[e]) < 0)
                problem_add(checker->problems, situation->file, step->line, "%s has no era \"%s\"",
                            situation->game->name, eras.items[e]);
        }
    }
}

size_t expectations_check(const Core *core, const Situation *situation, const Ruleset *rules,
                          Problems *problems)
{
    const Game *game = core->game;
    Checker checker = {core, situation, rules ? *rules : (Ruleset){0}, .problems = problems};
    check_era_names(&checker);
    int asked = ruleset_era(rules, situation);
    bool every_era = !checker.rules.era;
    size_t checks = 0;
    for (int era = 0; era == 0 || era < (int)game->era_count; era++) {
        if (era != asked && !every_era)
            continue;
        checker.era = era;
        checker.rules.era = game->era_count ? game->eras[era].id : NULL;
        checks += check_era(&checker, era == game_era(game, situation->era));
    }
    arena_free(&checker.arena);
    return checks;
}
