/* A depth-first search over the situation's actions. Each action that forks keeps the state from
 * before it and is replayed along every path. Actions that do not fork cost no memory.
 *
 * A branch is dropped when it comes to a state that another has been in: between actions, and
 * within one wherever the core calls run_converge or run_reach_milestone. */
#include "sim/outcomes.h"

#include "base/hash.h"
#include "base/limits.h"
#include "sim/fork_tree.h"

#include <stdlib.h>
#include <string.h>

/* These bound the memory: forking actions on one branch, and facts and answers in all outcomes. */
enum { DEEPEST_SEARCH = 400, HEAVIEST_RESULT = 3000000 };

/* Digests of states, with the twig at which each was first met. */
typedef struct Landmarks {
    HashSet digests;
    Twig **twigs;
    size_t count;
} Landmarks;

/* An action that has forked and still has branches to try. */
typedef struct Level {
    size_t action;
    void *before;
    Path path;
    size_t origin; /* its number among all the levels that there have been */
    Checkpoints checkpoints;
    size_t answer_count; /* on the branch before this action */
    Twig *trunk;         /* the last fork before this action */
    Twig *tip;           /* the last fork of the previous try, to share the tree with */
} Level;

typedef struct Search {
    const Situation *situation;
    Outcomes *outcomes;
    Run run;
    Arena arena;
    Strings *scripts; /* the answers of each action */
    void *state;
    Level *levels;
    size_t level_count;
    size_t levels_begun;
    /* The branch being followed. */
    Answer *answers;
    size_t answer_count;
    size_t answer_capacity;
    Twig *twig;

    HashSet keys; /* so that each key is stored once */
    Strings key_strings;
    Landmarks reached;  /* states between actions */
    Landmarks explored; /* and within them */
    HashSet ends;       /* by their facts; a place here is an index in the outcomes */
    Twig **leaves;      /* of each outcome, the last that was found */
    size_t leaf_count;
    size_t last_action;
    size_t last_opening; /* the last step that could bring in a new card or text */
    size_t branches;
    size_t unreported; /* branches since the watcher was last told */
    size_t weight;
    bool one_deal;
    bool refused;
    bool weak_refusal; /* the one kept is only an answer that fitted no choice */
    bool stopped;
} Search;

static size_t state_size(const Search *search)
{
    return search->situation->game->state_size;
}

static size_t next_played(const Search *search, size_t from)
{
    const Situation *situation = search->situation;
    size_t action = situation_next_action(situation, from);
    while (action < situation->step_count && situation_skips(situation, action, search->run.era))
        action = situation_next_action(situation, action + 1);
    return action;
}

static void note_refusal(Search *search, size_t action)
{
    const Run *run = &search->run;
    Outcomes *outcomes = search->outcomes;
    bool fatal = run->verdict == VERDICT_UNSUPPORTED || run->verdict == VERDICT_INVALID;
    bool endless = run->verdict == VERDICT_ENDLESS;
    bool better = !search->refused || action > outcomes->refused_step ||
                  (action == outcomes->refused_step && search->weak_refusal && !run->unanswered);
    if (fatal || (endless && !outcomes->endless) || (better && !outcomes->endless)) {
        outcomes->verdict = run->verdict;
        outcomes->refusal = refusal_copy(&run->refusal, &outcomes->arena);
        outcomes->refused_step = action;
        search->refused = true;
        search->weak_refusal = run->unanswered;
    }
    outcomes->endless |= endless;
    search->stopped |= fatal;
    /* Each such branch is slow, and a loop with a choice in it has no end of them. */
    search->branches += endless ? LIMIT_BRANCHES / 20 : 0;
}

static void note_decisions(Search *search, size_t action)
{
    for (size_t i = 0; i < search->run.decision_count; i++) {
        const Decision *decision = &search->run.decisions[i];
        size_t place = hash_set_place(&search->keys, hash_string(0, decision->key));
        if (place == search->key_strings.count)
            strings_add(&search->key_strings, &search->outcomes->arena, decision->key);
        if (search->answer_count == search->answer_capacity) {
            search->answer_capacity = search->answer_capacity * 2 + 16;
            search->answers =
                xrealloc(search->answers, search->answer_capacity * sizeof *search->answers);
        }
        search->answers[search->answer_count++] =
            (Answer){action, search->key_strings.items[place], decision->open, decision->decider};
    }
}

/* Adds the last try's forks to the tree, with the states that it was the first to meet. */
static void note_forks(Search *search, Level *level)
{
    const Run *run = &search->run;
    Landmarks *explored = &search->explored;
    search->twig = level->tip = twig_grow(&search->arena, level->trunk, level->tip, &level->path);
    for (size_t i = 0; i < run->landmark_count; i++)
        *ARENA_PUSH(&search->arena, explored->twigs, explored->count) =
            twig_ancestor(level->tip, level->trunk->depth + run->landmarks[i]);
    if (run->converged)
        twig_join(level->tip, explored->twigs[run->converged_on]);
    for (size_t at = 0; (run->converged || run->verdict == VERDICT_RAN) && at < level->path.count;
         at++) {
        search->outcomes->chance |= level->path.forks[at].chance;
        search->outcomes->choices |= !level->path.forks[at].chance;
    }
}

static bool is_new_state(Search *search, size_t action)
{
    const Game *game = search->situation->game;
    Landmarks *reached = &search->reached;
    if (!search->twig->parent || search->run.core->plain)
        return true;
    uint64_t digest = game->digest ? game->digest(&search->run, search->state)
                                   : hash_bytes(0, search->state, game->state_size);
    size_t place = hash_set_place(&reached->digests, hash_bytes(action, &digest, sizeof digest));
    if (place < reached->count) {
        twig_join(search->twig, reached->twigs[place]);
        return false;
    }
    *ARENA_PUSH(&search->arena, reached->twigs, reached->count) = search->twig;
    return true;
}

/* Tries the level's action along its path, from the state before it. True if the branch goes on. */
static bool try_level(Search *search, Level *level)
{
    Run *run = &search->run;
    run->path = &level->path;
    run->answers = &search->scripts[level->action];
    run->explored = run->core->plain ? NULL : &search->explored.digests;
    run->action = level->action;
    run->origin = level->origin;
    run->checkpoints = &level->checkpoints;
    run->sealed = level->action >= search->last_opening;
    search->answer_count = level->answer_count;
    Verdict verdict = run_step(run, search->state, &search->situation->steps[level->action]);
    note_forks(search, level);
    if (verdict != VERDICT_RAN && !run->converged)
        note_refusal(search, level->action);
    if (verdict != VERDICT_RAN || !is_new_state(search, level->action))
        return false;
    note_decisions(search, level->action);
    return true;
}

static void note_end(Search *search)
{
    Outcomes *outcomes = search->outcomes;
    Arena scratch = {0};
    FactPool *pool = &outcomes->facts;
    Facts facts = fact_pool_begin(pool, &scratch);
    search->run.explored = NULL;
    if (run_facts(&search->run, search->state, &facts) != VERDICT_RAN) {
        note_refusal(search, search->situation->step_count);
        arena_free(&scratch);
        return;
    }
    size_t place = hash_set_place(&search->ends, pool->row_hash);
    if (place == outcomes->count) {
        Outcome *outcome = ARENA_PUSH(&outcomes->arena, outcomes->items, outcomes->count);
        for (size_t i = 0; i < search->answer_count; i++)
            if (search->answers[i].step == search->last_action)
                fact_decider(&facts, &search->answers[i].decider);
        outcome->facts = (FactRow){
            arena_copy(&outcomes->arena, pool->row.places, facts.count * sizeof(FactPlace)),
            facts.count};
        outcome->answers = arena_copy(&outcomes->arena, search->answers,
                                      search->answer_count * sizeof *search->answers);
        outcome->answer_count = search->answer_count;
        *ARENA_PUSH(&search->arena, search->leaves, search->leaf_count) = NULL;
        search->weight += facts.count + search->answer_count;
    }
    search->twig->next = search->leaves[place];
    search->leaves[place] = search->twig;
    arena_free(&scratch);
}

static void drop_level(Search *search)
{
    Level *level = &search->levels[--search->level_count];
    free(level->path.forks);
}

/* Plays on from an action, taking first options, until the branch ends or is refused. */
static void descend(Search *search, size_t from)
{
    for (size_t action = next_played(search, from); action < search->situation->step_count;
         action = next_played(search, action + 1)) {
        if (search->level_count == DEEPEST_SEARCH) {
            search->outcomes->incomplete = true;
            return;
        }
        Level *level = &search->levels[search->level_count++];
        *level = (Level){.action = action,
                         .path = {.one_deal = search->one_deal},
                         .origin = ++search->levels_begun,
                         .before = level->before ? level->before : xcalloc(1, state_size(search)),
                         .checkpoints = {level->checkpoints.items, .made = level->checkpoints.made},
                         .answer_count = search->answer_count,
                         .trunk = search->twig,
                         .tip = search->twig};
        game_copy(search->situation->game, level->before, search->state);
        bool goes_on = try_level(search, level);
        if (!level->path.count)
            drop_level(search);
        if (!goes_on)
            return;
    }
    note_end(search);
}

static bool is_cancelled(Search *search)
{
    enum { BRANCHES_BETWEEN_REPORTS = 256 };
    const Watcher *watcher = &search->run.core->watcher;
    if (watcher->goes_on && ++search->unreported == BRANCHES_BETWEEN_REPORTS) {
        search->unreported = 0;
        search->outcomes->cancelled = !watcher->goes_on(watcher->context, search->outcomes->count);
    }
    return search->outcomes->cancelled;
}

static void explore(Search *search)
{
    descend(search, 0);
    while (search->level_count && !search->stopped) {
        Level *level = &search->levels[search->level_count - 1];
        if (!path_advance(&level->path)) {
            drop_level(search);
            continue;
        }
        if (run_branches_spent(&search->run, ++search->branches) >= LIMIT_BRANCHES ||
            search->outcomes->count >= LIMIT_OUTCOMES || search->weight > HEAVIEST_RESULT ||
            is_cancelled(search)) {
            search->outcomes->incomplete = true;
            break;
        }
        game_copy(search->situation->game, search->state, level->before);
        if (try_level(search, level))
            descend(search, level->action + 1);
    }
    while (search->level_count)
        drop_level(search);
}

static void weigh_outcomes(Search *search)
{
    Outcomes *outcomes = search->outcomes;
    for (size_t i = 0; i < outcomes->count; i++)
        outcomes->items[i].odds = outcomes->chance ? twig_odds(search->leaves[i]) : odds_of(1, 1);
}

/* The search stopped at the first unknown card. This names the others too. */
static void list_unsupported(Search *search)
{
    const Situation *situation = search->situation;
    Outcomes *outcomes = search->outcomes;
    Run *run = &search->run;
    strings_add(&outcomes->unsupported, &outcomes->arena, outcomes->refusal.message);
    Path path = {0};
    void *trial = xmalloc(state_size(search));
    *run = (Run){
        .core = run->core, .era = run->era, .path = &path, .arena = run->arena, .memo = run->memo};
    bool started = run_start(run, search->state) == VERDICT_RAN;
    for (size_t i = 0; started && i < situation->step_count; i++) {
        if (!situation->steps[i].spec->setup)
            continue;
        path.count = 0;
        memcpy(trial, search->state, state_size(search));
        Verdict verdict = run_step(run, trial, &situation->steps[i]);
        if (verdict == VERDICT_RAN)
            memcpy(search->state, trial, state_size(search));
        else if (verdict == VERDICT_UNSUPPORTED)
            strings_add_once(&outcomes->unsupported, &outcomes->arena, run->refusal.message);
    }
    run->path = NULL;
    free(trial);
    free(path.forks);
}

static void conclude(Search *search)
{
    const Situation *situation = search->situation;
    Outcomes *outcomes = search->outcomes;
    if (search->stopped) {
        outcomes->count = 0;
        if (outcomes->verdict == VERDICT_UNSUPPORTED)
            list_unsupported(search);
    } else if (outcomes->count || (outcomes->incomplete && !outcomes->endless)) {
        outcomes->verdict = VERDICT_RAN;
        weigh_outcomes(search);
    }
    outcomes->refused_last =
        outcomes->verdict == VERDICT_ILLEGAL &&
        situation_next_action(situation, outcomes->refused_step + 1) >= situation->step_count;
    outcomes->unanswered = outcomes->verdict == VERDICT_ILLEGAL && search->weak_refusal;
}

static bool may_bring_text(const Step *step)
{
    for (size_t i = 0; step->verb >= 0 && i < step->arg_count; i++) {
        ArgType type = verb_arg(step->spec, step->args[i].name)->type;
        if (type == ARG_TEXT || type == ARG_CARD)
            return true;
    }
    return step->spec->setup;
}

static Verdict find(const Core *core, const Situation *situation, const Ruleset *rules,
                    bool one_deal, Outcomes *outcomes)
{
    *outcomes = (Outcomes){0};
    int era = ruleset_era(rules, situation);
    if (era < 0) {
        outcomes->refusal = (Refusal){NULL, "this game has no such era"};
        return outcomes->verdict = VERDICT_INVALID;
    }
    Twig root = {0};
    Path no_forks = {0};
    Search search = {
        .situation = situation, .outcomes = outcomes, .twig = &root, .one_deal = one_deal};
    search.run = (Run){.core = core,
                       .era = era,
                       .misconception = rules ? rules->misconception : NULL,
                       .path = &no_forks,
                       .file = situation->file};
    size_t deepest =
        situation->step_count < DEEPEST_SEARCH ? situation->step_count : DEEPEST_SEARCH;
    search.levels = arena_alloc(&search.arena, deepest * sizeof *search.levels);
    search.state = xmalloc(state_size(&search));
    search.scripts = arena_alloc(&search.arena, situation->step_count * sizeof *search.scripts);
    for (size_t i = 0; i < situation->step_count; i++) {
        if (situation->steps[i].verb >= 0)
            search.scripts[i] = situation_answers(situation, i, &search.arena);
        if (situation->steps[i].verb >= 0 && !situation_skips(situation, i, era))
            search.last_action = i;
        if (may_bring_text(&situation->steps[i]))
            search.last_opening = i;
    }

    if (run_start(&search.run, search.state) == VERDICT_RAN)
        explore(&search);
    else
        note_refusal(&search, 0);
    outcomes->branches = run_branches_spent(&search.run, search.branches);
    conclude(&search);

    for (size_t i = 0; i < deepest; i++) {
        free(search.levels[i].before);
        checkpoints_free(&search.levels[i].checkpoints);
    }
    free(no_forks.forks);
    free(search.state);
    free(search.answers);
    hash_set_free(&search.keys);
    hash_set_free(&search.reached.digests);
    hash_set_free(&search.explored.digests);
    hash_set_free(&search.ends);
    run_free(&search.run);
    arena_free(&search.arena);
    return outcomes->verdict;
}

Verdict outcomes_find(const Core *core, const Situation *situation, const Ruleset *rules,
                      Outcomes *outcomes)
{
    return find(core, situation, rules, false, outcomes);
}

bool outcomes_find_for_one_deal(const Core *core, const Situation *situation, const Ruleset *rules,
                                Outcomes *outcomes)
{
    if (find(core, situation, rules, true, outcomes) != VERDICT_RAN || outcomes->incomplete) {
        outcomes_free(outcomes);
        return false;
    }
    return outcomes->incomplete = true;
}

void outcomes_free(Outcomes *outcomes)
{
    arena_free(&outcomes->arena);
    fact_pool_free(&outcomes->facts);
    *outcomes = (Outcomes){0};
}

Facts outcome_facts(const Outcomes *outcomes, const Outcome *outcome, Arena *arena)
{
    return fact_pool_expand(&outcomes->facts, outcome->facts, arena);
}

Situation outcome_pinned(const Situation *situation, const Outcome *outcome, Arena *arena)
{
    Situation pinned = situation_heading(situation, arena);
    size_t answer = 0;
    bool replaced = false;
    for (size_t i = 0; i < situation->step_count; i++) {
        const Step *step = &situation->steps[i];
        if (step->verb == STEP_CHOOSE && replaced)
            continue;
        *ARENA_PUSH(arena, pinned.steps, pinned.step_count) = step_copy(step, arena);
        replaced = answer < outcome->answer_count && outcome->answers[answer].step == i;
        for (; answer < outcome->answer_count && outcome->answers[answer].step == i; answer++)
            *ARENA_PUSH(arena, pinned.steps, pinned.step_count) =
                step_choosing(outcome->answers[answer].key, arena);
    }
    return pinned;
}

void outcomes_explain(const Outcomes *outcomes, const Situation *situation, Error *error)
{
    const Refusal *refusal = &outcomes->refusal;
    const char *file = refusal->file ? refusal->file : situation->file;
    int line = refusal->line ? refusal->line : situation->line;
    if (outcomes->verdict == VERDICT_UNSUPPORTED) {
        Text names = {0};
        for (size_t i = 0; i < outcomes->unsupported.count; i++)
            text_addf(&names, "%s\"%s\"", i ? ", " : "", outcomes->unsupported.items[i]);
        error_set(error, file, line, "the rules core does not fully know %s", text_get(&names));
        text_free(&names);
    } else if (outcomes->verdict == VERDICT_ILLEGAL) {
        error_set(error, file, line, "the step is illegal (%s): %s",
                  refusal->cite ? refusal->cite : "no such choice", refusal->message);
    } else if (outcomes->verdict != VERDICT_RAN || outcomes->endless) {
        error_set(error, file, line, "%s", refusal->message);
    } else {
        error_set(error, situation->file, situation->line,
                  "the search stopped at its limit of %d branches or %d outcomes; pin some choices "
                  "with choose",
                  LIMIT_BRANCHES, LIMIT_OUTCOMES);
    }
}
