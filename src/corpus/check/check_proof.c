/* Running situations, and holding each option's claim to what the core computes. */
#include "corpus/check/check.h"
#include "corpus/check/checker.h"
#include "sim/claim.h"
#include "sim/playback.h"

#include <string.h>

/* Outcomes whose traces are searched for dangling citations; the rest add little but time. */
enum { TRACED_OUTCOMES = 12 };

/* The rules that the way to an outcome cites. With NULL, the way to the refusal. */
/* The file's game's core, or its annex's. read_situation has made sure that it opens. */
static const Core *core_for(Checker *checker, const Situation *situation)
{
    return corpus_core(checker->corpus, situation->game, NULL);
}

static Strings traced_rules(Checker *checker, const Situation *situation, const Outcome *outcome,
                            Arena *arena)
{
    Playback playback;
    Error error;
    if (playback_run(core_for(checker, situation), situation, NULL, outcome, arena, &playback,
                     &error))
        return playback_cites(&playback, arena);
    checker_flag_error(checker, situation->line, &error);
    return (Strings){0};
}

static void check_traces(Checker *checker, const Situation *situation, const Outcomes *outcomes)
{
    for (size_t i = 0; i == 0 || (i < outcomes->count && i < TRACED_OUTCOMES); i++) {
        Arena arena = {0};
        const Outcome *outcome = i < outcomes->count ? &outcomes->items[i] : NULL;
        Strings cites = traced_rules(checker, situation, outcome, &arena);
        for (size_t j = 0; j < cites.count; j++) {
            if (strings_find(&checker->traced, cites.items[j]) >= 0)
                continue;
            strings_add(&checker->traced, &checker->scratch, cites.items[j]);
            checker_follow(checker, situation->line, "its trace cites", cites.items[j]);
        }
        arena_free(&arena);
    }
}

static bool read_situation(Checker *checker, const XmlNode *node, Situation *situation)
{
    Error error;
    checker->tally->situations++;
    if (situation_from_xml(checker->core->game, &checker->scratch, node, situation, &error) &&
        corpus_core(checker->corpus, situation->game, &error))
        return true;
    checker_flag_error(checker, node->line, &error);
    return false;
}

static size_t check_expectations(Checker *checker, const Situation *situation)
{
    size_t made =
        expectations_check(core_for(checker, situation), situation, NULL, checker->problems);
    checker->tally->expectations += made;
    return made;
}

size_t check_situation(Checker *checker, const XmlNode *node)
{
    Situation situation;
    if (!read_situation(checker, node, &situation))
        return 0;
    size_t made = check_expectations(checker, &situation);
    const Game *game = situation.game;
    size_t eras = situation.era || game->era_count == 0 ? 1 : game->era_count;
    for (size_t i = 0; i < eras; i++) {
        if (i > 0)
            situation.era = game->eras[i].id;
        Outcomes outcomes;
        outcomes_find(core_for(checker, &situation), &situation, NULL, &outcomes);
        check_traces(checker, &situation, &outcomes);
        outcomes_free(&outcomes);
    }
    return made;
}

/* What the core found for the facts that a claim tests, to help its author. */
static const char *describe_found(Arena *arena, const Outcomes *outcomes, const char *claim)
{
    if (outcomes->verdict != VERDICT_RAN)
        return arena_printf(arena, "the last step is refused: %s", outcomes->refusal.message);
    Text text = {0};
    Strings tests = text_split(arena, claim, " ");
    for (size_t i = 0; i < tests.count; i++) {
        const char *name = arena_strndup(arena, tests.items[i], strcspn(tests.items[i], "=!<>"));
        Strings values = {0};
        for (size_t j = 0; j < outcomes->count; j++) {
            Arena scratch = {0};
            Facts facts = outcome_facts(outcomes, &outcomes->items[j], &scratch);
            strings_add_once(
                &values, arena,
                text_equal(name, "legal") ? "yes" : fact_value(facts_find(&facts, name), &scratch));
            arena_free(&scratch);
        }
        text_addf(&text, "%s%s is ", i > 0 ? "; " : "", name);
        for (size_t j = 0; j < values.count; j++)
            text_add_listed(&text, values.items[j], j, values.count, "or");
    }
    return text_finish(&text, arena);
}

static bool reach_agrees(const QuestionOption *option, Reach reach)
{
    if (option->correct)
        return option->proof == PROOF_CAN ? reach != REACH_NONE : reach == REACH_ALL;
    return option->proof == PROOF_MUST ? reach != REACH_ALL : reach == REACH_NONE;
}

static void test_claim(Checker *checker, const Situation *situation, const Outcomes *outcomes,
                       const QuestionOption *option)
{
    static const char *const reaches[] = {[REACH_NONE] = "no outcome",
                                          [REACH_SOME] = "only some outcomes",
                                          [REACH_ALL] = "every outcome"};
    Reach reach = REACH_NONE;
    Error error;
    if (!claim_reach(situation, outcomes, option->claim, &reach, &error))
        checker_flag(checker, option->line, "%s", error.message);
    else if (!reach_agrees(option, reach))
        checker_flag(checker, option->line,
                     "the core disagrees: this option is %s, but \"%s\" holds in %s (%s)",
                     option->correct ? "right" : "wrong", option->claim, reaches[reach],
                     describe_found(&checker->scratch, outcomes, option->claim));
}

static void test_option(Checker *checker, const Situation *situation, const Outcomes *outcomes,
                        const QuestionOption *option)
{
    if (!option->then) {
        test_claim(checker, situation, outcomes, option);
        return;
    }
    Error error;
    Situation longer = situation_copy(situation, &checker->scratch);
    if (!situation_add_lines(&longer, &checker->scratch, option->then, &error)) {
        checker_flag(checker, option->line, "%s", error.message);
        return;
    }
    Outcomes own;
    outcomes_find(core_for(checker, &longer), &longer, NULL, &own);
    test_claim(checker, &longer, &own, option);
    check_traces(checker, &longer, &own);
    outcomes_free(&own);
}

/* False, after flagging it, if the way to this outcome does not cite the items' rules in order. */
static bool test_order(Checker *checker, const Question *question, const Situation *situation,
                       const Outcome *outcome)
{
    Arena arena = {0};
    Strings cites = traced_rules(checker, situation, outcome, &arena);
    long last = -1;
    bool ordered = true;
    for (size_t i = 0; ordered && i < question->option_count; i++) {
        const QuestionOption *item = &question->options[i];
        if (item->proof != PROOF_TRACED)
            continue;
        long at = strings_find(&cites, item->claim);
        ordered = at > last;
        if (!ordered)
            checker_flag(checker, item->line, "the core disagrees: the trace %s %s%s",
                         at < 0 ? "never cites" : "first cites", item->claim,
                         at < 0 ? "" : " no later than the item before this one");
        last = at;
    }
    arena_free(&arena);
    return ordered;
}

static void test_options(Checker *checker, const Question *question, const Situation *situation,
                         const Outcomes *outcomes)
{
    if (question->info.type == QUESTION_ORDER) {
        for (size_t i = 0; i < outcomes->count; i++)
            if (!test_order(checker, question, situation, &outcomes->items[i]))
                break;
        return;
    }
    for (size_t i = 0; i < question->option_count; i++)
        if (question->options[i].claim)
            test_option(checker, situation, outcomes, &question->options[i]);
}

void check_key(Checker *checker, const Question *question, int line)
{
    bool claims = false;
    for (size_t i = 0; i < question->option_count; i++) {
        const QuestionOption *option = &question->options[i];
        claims |= option->claim != NULL;
        if (option->then && !option->claim)
            checker_flag(checker, option->line, "this option has `then` steps but claims nothing");
    }
    if (claims && !question->situation)
        checker_flag(checker, line, "its options make claims, but it has no situation");
    Situation situation;
    if (!question->situation || !read_situation(checker, question->situation, &situation))
        return;
    if (!situation.era)
        situation.era = question->info.era;
    if (xml_child(question->situation, "expect"))
        check_expectations(checker, &situation);

    Outcomes outcomes;
    Verdict verdict = outcomes_find(core_for(checker, &situation), &situation, NULL, &outcomes);
    /* A question may ask whether its last step is legal. */
    bool answers = verdict == VERDICT_RAN
                       ? !outcomes.incomplete
                       : outcomes.refused_last && claims && question->info.type != QUESTION_ORDER;
    if (answers) {
        test_options(checker, question, &situation, &outcomes);
        check_traces(checker, &situation, &outcomes);
    } else if (claims || !xml_child(question->situation, "expect")) {
        Error error;
        outcomes_explain(&outcomes, &situation, &error);
        checker_flag_error(checker, situation.line, &error);
    }
    outcomes_free(&outcomes);
}
