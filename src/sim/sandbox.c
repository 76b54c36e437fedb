#include "sim/sandbox.h"

#include "base/hash.h"
#include "base/limits.h"
#include "sim/runner.h"

#include <stdlib.h>
#include <string.h>

struct Sandbox {
    Arena arena; /* the steps, including those taken back: a state may point at their strings */
    const Core *core;
    const Misconception *misconception;
    int era;
    Situation situation;
    const char *file; /* where the step being applied was written */
    void *state;
    void *trial;
    Path path;
    Run run;
    ChosenBy *deciders; /* of the last step */
    size_t decider_count;
};

static size_t state_size(const Sandbox *sandbox)
{
    return sandbox->core->game->state_size;
}

/* The run, set to answer no choice by itself. */
static Run *plain_run(Sandbox *sandbox, bool narrating)
{
    sandbox->path.count = 0;
    sandbox->run = (Run){.core = sandbox->core,
                         .era = sandbox->era,
                         .misconception = sandbox->misconception,
                         .narrating = narrating,
                         .path = &sandbox->path,
                         .file = sandbox->file,
                         .arena = sandbox->run.arena,
                         .memo = sandbox->run.memo};
    return &sandbox->run;
}

Sandbox *sandbox_open(const Core *core, const Ruleset *rules, uint64_t seed, Error *error)
{
    int era = game_era(core->game, rules ? rules->era : NULL);
    if (era < 0) {
        error_set(error, NULL, 0, "%s has no era \"%s\"", core->game->name,
                  rules ? rules->era : "");
        return NULL;
    }
    Sandbox *sandbox = xcalloc(1, sizeof *sandbox);
    sandbox->core = core;
    sandbox->misconception = rules ? rules->misconception : NULL;
    sandbox->era = era;
    sandbox->situation = (Situation){
        .game = core->game, .era = era ? core->game->eras[era].id : NULL, .seed = seed & INT64_MAX};
    sandbox->state = xmalloc(state_size(sandbox));
    sandbox->trial = xcalloc(1, state_size(sandbox));
    Run *run = plain_run(sandbox, false);
    if (run_start(run, sandbox->state) == VERDICT_RAN)
        return sandbox;
    error_set(error, run->refusal.file, run->refusal.line, "%s", run->refusal.message);
    sandbox_close(sandbox);
    return NULL;
}

void sandbox_close(Sandbox *sandbox)
{
    if (!sandbox)
        return;
    run_free(&sandbox->run);
    arena_free(&sandbox->arena);
    free(sandbox->path.forks);
    free(sandbox->state);
    free(sandbox->trial);
    free(sandbox->deciders);
    free(sandbox);
}

static void report_run(const Run *run, Arena *arena, StepReport *report)
{
    report->verdict = run->verdict;
    report->refusal = refusal_copy(&run->refusal, arena);
    report->trace = (Trace){0};
    for (size_t i = 0; i < run->trace.count; i++) {
        TraceLine line = run->trace.lines[i];
        line.cite = arena_strdup(arena, line.cite);
        line.text = arena_strdup(arena, line.text);
        *ARENA_PUSH(arena, report->trace.lines, report->trace.count) = line;
    }
}

/* Tries the step on the trial state until some branch of it runs. If `report` is given, it gets
 * that branch, or else the most telling refusal. */
static Verdict attempt(Sandbox *sandbox, const Step *step, Arena *arena, StepReport *report)
{
    Run *run = &sandbox->run;
    /* Chance depends on the seed and the step's place, so undoing a roll does not reroll it. */
    size_t actions = 0;
    for (size_t i = 0; i < sandbox->situation.step_count; i++)
        actions += sandbox->situation.steps[i].verb >= 0;
    uint64_t seed = hash_string(hash_string(sandbox->situation.seed, "chance") + actions, "step");
    HashSet explored = {0};
    run->explored = &explored;
    bool telling = false;
    bool more = false;
    size_t tries = 0;
    do {
        Random random = random_seeded(seed);
        run->random = &random;
        game_copy(sandbox->core->game, sandbox->trial, sandbox->state);
        run_step(run, sandbox->trial, step);
        bool refused = run->verdict == VERDICT_ILLEGAL;
        if (report && !run->converged && !(refused && tries && (telling || run->unanswered)))
            report_run(run, arena, report);
        telling |= refused && !run->unanswered;
        more = (refused || run->converged) && path_advance(&sandbox->path);
    } while (more && run_branches_spent(run, ++tries) < LIMIT_BRANCHES);
    run->random = NULL;
    run->explored = NULL;
    hash_set_free(&explored);
    if (!more)
        return run->converged ? VERDICT_ILLEGAL : run->verdict;
    /* A branch that was not tried may be legal, so this is no ruling. */
    if (report) {
        report->verdict = VERDICT_INVALID;
        report->refusal.cite = NULL;
        report->refusal.message =
            arena_printf(arena,
                         "the search for a legal way to take this step stopped at its limit of %d "
                         "branches. One that it tried was refused: %s",
                         LIMIT_BRANCHES, report->refusal.message);
    }
    return VERDICT_INVALID;
}

static void keep_deciders(Sandbox *sandbox)
{
    const Run *run = &sandbox->run;
    sandbox->decider_count = run->decision_count;
    sandbox->deciders = xrealloc(sandbox->deciders, (run->decision_count + 1) * sizeof(ChosenBy));
    for (size_t i = 0; i < run->decision_count; i++)
        sandbox->deciders[i] = run->decisions[i].decider;
}

/* Keeps the step and its answers. A forced one is kept only if a real one follows, which it might
 * otherwise take for its own. */
static void keep(Sandbox *sandbox, const Step *step)
{
    const Run *run = &sandbox->run;
    Situation *situation = &sandbox->situation;
    *ARENA_PUSH(&sandbox->arena, situation->steps, situation->step_count) = *step;
    size_t count = run->decision_count;
    while (count && run->decisions[count - 1].forced)
        count--;
    for (size_t i = 0; i < count; i++) {
        Step answer = step_choosing(run->decisions[i].key, &sandbox->arena);
        *ARENA_PUSH(&sandbox->arena, situation->steps, situation->step_count) = answer;
    }
    game_copy(sandbox->core->game, sandbox->state, sandbox->trial);
    keep_deciders(sandbox);
}

Verdict sandbox_step(Sandbox *sandbox, const Step *step, const Strings *answers,
                     const Chooser *chooser, Arena *arena, StepReport *report)
{
    *report = (StepReport){.step = step_copy(step, arena)};
    const char *fault = NULL;
    if (step->verb < 0)
        fault = arena_printf(arena, "%s must follow a step of the game", step->spec->name);
    else if (sandbox->situation.step_count + LIMIT_CHOICES >= LIMIT_STEPS)
        fault = arena_printf(arena, "the situation is near the limit of %d steps", LIMIT_STEPS);
    if (fault) {
        report->refusal = (Refusal){NULL, fault, arena_strdup(arena, sandbox->file), step->line};
        return report->verdict = VERDICT_INVALID;
    }
    Arena scratch = {0};
    Facts before = step->spec->setup ? (Facts){0} : sandbox_facts(sandbox, &scratch);
    Step own = step_copy(step, &sandbox->arena);
    Run *run = plain_run(sandbox, true);
    run->answers = answers;
    run->chooser = chooser;
    if (attempt(sandbox, &own, arena, report) == VERDICT_RAN) {
        report->assumed = sandbox->path.count > 0;
        keep(sandbox, &own);
        Facts after = step->spec->setup ? (Facts){0} : sandbox_facts(sandbox, &scratch);
        Changes changes = facts_changes(&before, &after, &scratch);
        report->changes = changes_copy(&changes, arena);
    }
    arena_free(&scratch);
    return report->verdict;
}

bool sandbox_advance(Sandbox *sandbox, const Situation *situation, size_t *next,
                     const Chooser *chooser, Arena *arena, StepReport *report)
{
    size_t action = situation_next_action(situation, *next);
    if (action >= situation->step_count)
        return false;
    Strings answers = situation_answers(situation, action, arena);
    sandbox->file = situation->file;
    sandbox_step(sandbox, &situation->steps[action], &answers, chooser, arena, report);
    sandbox->file = NULL;
    report->passed_by =
        report->verdict == VERDICT_ILLEGAL && situation_skips(situation, action, sandbox->era);
    *next = situation_next_action(situation, action + 1);
    return true;
}

/* Every choice is pinned, so playing the rest again gives the same state and keeps no copies. */
bool sandbox_undo(Sandbox *sandbox)
{
    Situation *situation = &sandbox->situation;
    if (!situation->step_count)
        return false;
    while (situation->steps[--situation->step_count].verb < 0)
        continue;
    run_start(plain_run(sandbox, false), sandbox->state);
    for (size_t i = 0; i < situation->step_count; i = situation_next_action(situation, i + 1)) {
        Arena scratch = {0};
        Strings answers = situation_answers(situation, i, &scratch);
        Run *run = plain_run(sandbox, false);
        run->answers = &answers;
        run_step(run, sandbox->state, &situation->steps[i]);
        run->answers = NULL;
        arena_free(&scratch);
    }
    keep_deciders(sandbox);
    return true;
}

void sandbox_drop_assumed(Sandbox *sandbox)
{
    const Situation *situation = &sandbox->situation;
    while (situation->step_count && situation->steps[situation->step_count - 1].assumed)
        sandbox_undo(sandbox);
}

const Situation *sandbox_situation(const Sandbox *sandbox)
{
    return &sandbox->situation;
}

const Core *sandbox_core(const Sandbox *sandbox)
{
    return sandbox->core;
}

const void *sandbox_state(const Sandbox *sandbox)
{
    return sandbox->state;
}

Facts sandbox_facts(Sandbox *sandbox, Arena *arena)
{
    Facts facts = {.arena = arena};
    run_facts(plain_run(sandbox, false), sandbox->state, &facts);
    for (size_t i = 0; i < sandbox->decider_count; i++)
        fact_decider(&facts, &sandbox->deciders[i]);
    return facts;
}

/* A question about the state, put to the game inside a try in case it refuses. */
typedef struct Query {
    const Sandbox *sandbox;
    const char *subject;
    const char *property;
    Arena *arena;
    void *result;
    const Step *step;
} Query;

static void ask_board(Run *run, void *context)
{
    const Query *query = context;
    run->core->game->board(run, query->sandbox->state, query->subject, query->result);
}

Board sandbox_board(Sandbox *sandbox, const char *viewer, Arena *arena)
{
    Board board = {.arena = arena};
    run_try(plain_run(sandbox, false), ask_board, &(Query){sandbox, viewer, .result = &board});
    return board;
}

static void ask_name(Run *run, void *context)
{
    const Query *query = context;
    const char *name = run->core->game->name_of(run, query->sandbox->state, query->subject);
    *(const char **)query->result = arena_strdup(query->arena, name);
}

const char *sandbox_name_of(Sandbox *sandbox, const char *subject, Arena *arena)
{
    const char *name = NULL;
    if (sandbox->core->game->name_of)
        run_try(plain_run(sandbox, true), ask_name,
                &(Query){sandbox, subject, .arena = arena, .result = (void *)&name});
    return name;
}

static void ask_actions(Run *run, void *context)
{
    const Query *query = context;
    run->core->game->actions(run, query->sandbox->state, query->result, query->arena);
}

Strings sandbox_actions(Sandbox *sandbox, Arena *arena)
{
    const Game *game = sandbox->core->game;
    Strings candidates = {0};
    Strings legal = {0};
    if (game->actions)
        run_try(plain_run(sandbox, false), ask_actions,
                &(Query){sandbox, .arena = arena, .result = &candidates});
    for (size_t i = 0; i < candidates.count; i++) {
        Step step;
        if (!step_from_line(game, arena, candidates.items[i], &step, NULL) || step.verb < 0)
            continue;
        plain_run(sandbox, false);
        Verdict verdict = attempt(sandbox, &step, arena, NULL);
        if (verdict != VERDICT_ILLEGAL && verdict != VERDICT_INVALID)
            strings_add(&legal, arena, candidates.items[i]);
    }
    return legal;
}

static void ask_why(Run *run, void *context)
{
    const Query *query = context;
    if (!run->core->game->why)
        run_invalid(run, "%s has no sums to explain", run->core->game->name);
    run->core->game->why(run, query->sandbox->state, query->subject, query->property);
}

static void ask_secrecy(Run *run, void *context)
{
    const Query *query = context;
    if (!run->core->game->secrecy)
        run_invalid(run, "use view to see what each player sees in %s", run->core->game->name);
    run->core->game->secrecy(run, query->sandbox->state, query->subject, query->property);
}

static Verdict explain(Sandbox *sandbox, void (*ask)(Run *, void *), Query query,
                       StepReport *report)
{
    *report = (StepReport){0};
    run_try(plain_run(sandbox, true), ask, &query);
    report_run(&sandbox->run, query.arena, report);
    return report->verdict;
}

Verdict sandbox_why(Sandbox *sandbox, const char *subject, const char *property, Arena *arena,
                    StepReport *report)
{
    return explain(sandbox, ask_why, (Query){sandbox, subject, property, arena}, report);
}

Verdict sandbox_secrecy(Sandbox *sandbox, const char *subject, const char *property, Arena *arena,
                        StepReport *report)
{
    return explain(sandbox, ask_secrecy, (Query){sandbox, subject, property, arena}, report);
}

static void ask_shorthand(Run *run, void *context)
{
    const Query *query = context;
    const Sandbox *sandbox = query->sandbox;
    if (run->core->game->shorthand)
        run->core->game->shorthand(run, sandbox->state, &sandbox->situation, query->step,
                                   query->result);
}

bool sandbox_shorthand(Sandbox *sandbox, const Step *step, Shorthand *shorthand, StepReport *report)
{
    Query query = {sandbox, .arena = shorthand->arena, .result = shorthand, .step = step};
    return explain(sandbox, ask_shorthand, query, report) == VERDICT_RAN;
}
