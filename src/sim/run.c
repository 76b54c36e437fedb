/* One try at a step: its trace and its ways out. Choices are in choice.c. */
#include "base/hash.h"
#include "base/limits.h"
#include "sim/runner.h"

#include <stdlib.h>
#include <string.h>

enum { STEP_EFFORT = 20, BRANCH_EFFORT = 200 };

void *run_library(const Run *run)
{
    return run->core->library;
}

Arena *run_arena(Run *run)
{
    return &run->arena;
}

void *run_memo(Run *run, size_t size)
{
    if (!run->memo)
        run->memo = xcalloc(1, size);
    return run->memo;
}

int run_era(const Run *run)
{
    return run->era;
}

bool mistaken(const Run *run, int misconception)
{
    return run->misconception &&
           run->misconception == &run->core->game->misconceptions[misconception];
}

bool run_narrating(const Run *run)
{
    return run->narrating;
}

void run_trace(Run *run, const char *cite, const char *format, ...)
{
    if (!run->narrating)
        return;
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vprintf(&run->arena, format, arguments);
    va_end(arguments);
    /* A sentence may start with a name such as "the Shield token"; an id keeps its case. */
    if (starts_with(text, "the ") || starts_with(text, "an "))
        *text -= 'a' - 'A';
    TraceLine line = {cite, text, run->depth};
    *ARENA_PUSH(&run->arena, run->trace.lines, run->trace.count) = line;
}

void run_remark(Run *run, const char *cite, const char *format, ...)
{
    if (!run->narrating)
        return;
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(&run->arena, format, arguments);
    va_end(arguments);
    for (size_t i = 0; i < run->trace.count; i++)
        if (text_equal_nocase(run->trace.lines[i].text, text))
            return;
    run_trace(run, cite, "%s", text);
    run->trace.lines[run->trace.count - 1].remark = true;
}

void run_nest(Run *run, int change)
{
    run->depth = run->depth + change < 0 ? 0 : run->depth + change;
}

_Noreturn static void leave(Run *run, Verdict verdict, const char *cite, const char *message)
{
    run->verdict = verdict;
    run->refusal = (Refusal){cite, message, run->file, run->step ? run->step->line : 0};
    longjmp(run->escape, 1);
}

void run_tick(Run *run, const char *cite)
{
    if (++run->events > LIMIT_EVENTS)
        leave(run, VERDICT_ENDLESS, cite,
              arena_printf(&run->arena,
                           "This looks like an endless loop: the step had not finished after the "
                           "limit of %d events.",
                           LIMIT_EVENTS));
}

void run_endless(Run *run, const char *cite)
{
    leave(run, VERDICT_ENDLESS, cite,
          "This looks like an endless loop: abilities keep setting each other off.");
}

void run_illegal(Run *run, const char *cite, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(&run->arena, format, arguments);
    va_end(arguments);
    leave(run, VERDICT_ILLEGAL, cite, message);
}

void run_invalid(Run *run, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(&run->arena, format, arguments);
    va_end(arguments);
    leave(run, VERDICT_INVALID, NULL, message);
}

void run_fail(Run *run, const Error *error)
{
    run->verdict = VERDICT_INVALID;
    run->refusal = (Refusal){NULL, arena_strdup(&run->arena, error->message),
                             arena_strdup(&run->arena, error->file), error->line};
    longjmp(run->escape, 1);
}

void run_unsupported(Run *run, const char *card)
{
    leave(run, VERDICT_UNSUPPORTED, NULL, arena_strdup(&run->arena, card));
}

void run_stop(Run *run, Verdict verdict, const char *message)
{
    leave(run, verdict, NULL, message);
}

size_t run_card(Run *run, const Step *step, const char *arg)
{
    const Shelf *shelf = run->core->shelf;
    const char *name = step_text(step, arg);
    const ArgSpec *spec = verb_arg(step->spec, arg);
    if (!name || !spec)
        run_invalid(run, "%s needs its %s", step->spec->name, arg);
    long found = shelf_find(shelf, name, spec->words);
    if (found >= 0)
        return (size_t)found;
    if (found == SHELF_AMBIGUOUS) {
        Strings names = shelf_suggest(shelf, name, spec->words, &run->arena);
        Text list = {0};
        for (size_t i = 0; i < names.count; i++)
            text_addf(&list, "%s\"%s\"", i ? ", " : "", names.items[i]);
        run_invalid(run, "\"%s\" could be any of %s", name, text_finish(&list, &run->arena));
    }
    if (shelf_find(shelf, name, NULL) != SHELF_MISSING)
        run_invalid(run, "\"%s\" is not a type of card that %s takes", name, step->spec->name);
    run_unsupported(run, name);
}

bool run_may_reach_milestone(const Run *run)
{
    /* Within the path it is retracing its own steps. */
    return run->explored && run->forks_passed == run->path->count;
}

bool run_may_converge(const Run *run)
{
    return run_may_reach_milestone(run) && run->path->count;
}

bool run_is_sealed(const Run *run)
{
    return run->sealed;
}

bool run_is_exhaustive(const Run *run)
{
    return run->explored && !run->random &&
           (!run->answers || run->answers_used == run->answers->count);
}

static void arrive(Run *run, size_t origin, uint64_t digest)
{
    const uint64_t parts[] = {digest, run->action, origin};
    size_t known = run->explored->count;
    uint64_t hash = hash_bytes(run->answers_used, parts, sizeof parts);
    size_t place = hash_set_place(run->explored, hash);
    if (place == known)
        *ARENA_PUSH(&run->arena, run->landmarks, run->landmark_count) = run->forks_passed;
    /* Meeting a digest of this same try again is a loop, which run_tick is there to report. */
    if (place < run->explored_before) {
        run->converged_on = place;
        run->converged = true;
        leave(run, VERDICT_CANCELLED, NULL, "");
    }
}

void run_converge(Run *run, uint64_t digest)
{
    if (run_may_converge(run))
        arrive(run, run->origin, digest);
}

void run_reach_milestone(Run *run, uint64_t digest)
{
    if (run_may_reach_milestone(run))
        arrive(run, 0, digest);
}

Verdict run_try(Run *run, void (*work)(Run *run, void *context), void *context)
{
    arena_free(&run->arena);
    run->verdict = VERDICT_RAN;
    run->converged = run->unanswered = false;
    run->refusal = (Refusal){0};
    run->trace = (Trace){0};
    run->decisions = NULL;
    run->landmarks = NULL;
    run->landmark_count = 0;
    run->step = NULL;
    run->passed_over = run->passed_over_cite = NULL;
    run->decision_count = run->answers_used = run->forks_passed = 0;
    run->explored_before = run->explored ? run->explored->count : 0;
    run->depth = run->events = 0;
    if (setjmp(run->escape) == 0)
        work(run, context);
    return run->verdict;
}

static void start(Run *run, void *state)
{
    const Game *game = run->core->game;
    memset(state, 0, game->state_size);
    if (game->start)
        game->start(run, state);
}

Verdict run_start(Run *run, void *state)
{
    return run_try(run, start, state);
}

typedef struct Application {
    void *state;
    const Step *step;
} Application;

static void apply(Run *run, void *context)
{
    const Application *application = context;
    run->step = application->step;
    run->core->game->apply(run, application->state, application->step);
    if (!run->answers || run->answers_used == run->answers->count)
        return;
    run->unanswered = true;
    const char *answer = run->answers->items[run->answers_used];
    if (run->passed_over)
        run_illegal(run, run->passed_over_cite, "\"%s\" is not one of the options here: %s.",
                    answer, run->passed_over);
    if (run->passed_over_cite)
        run_illegal(run, run->passed_over_cite,
                    "\"%s\" is not an option: nothing was left that could be chosen.", answer);
    run_illegal(run, NULL, "No choice is left for \"%s\" to answer.", answer);
}

Verdict run_step(Run *run, void *state, const Step *step)
{
    run->effort += STEP_EFFORT;
    return run_try(run, apply, &(Application){state, step});
}

typedef struct Description {
    const void *state;
    Facts *facts;
} Description;

static void describe(Run *run, void *context)
{
    const Description *description = context;
    run->core->game->facts(run, description->state, description->facts);
    run->effort += description->facts->count;
}

Verdict run_facts(Run *run, const void *state, Facts *facts)
{
    return run_try(run, describe, &(Description){state, facts});
}

size_t run_branches_spent(const Run *run, size_t branches)
{
    return run->effort / BRANCH_EFFORT > branches ? run->effort / BRANCH_EFFORT : branches;
}

void run_free(Run *run)
{
    free(run->memo);
    run->memo = NULL;
    arena_free(&run->arena);
}

Refusal refusal_copy(const Refusal *refusal, Arena *arena)
{
    return (Refusal){arena_strdup(arena, refusal->cite), arena_strdup(arena, refusal->message),
                     arena_strdup(arena, refusal->file), refusal->line};
}
