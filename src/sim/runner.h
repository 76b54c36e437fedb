/* The inside of a Run, for the two things that drive one: the outcome search and the sandbox. */
#ifndef SIM_RUNNER_H
#define SIM_RUNNER_H

#include "base/hash_set.h"
#include "sim/game.h"
#include "sim/odds.h"
#include "sim/trace.h"

#include <setjmp.h>

/* A point where a step had several options and no answer. */
typedef struct Fork {
    size_t taken;
    size_t count;
    bool chance;
    Odds odds; /* of the option taken */
} Fork;

typedef struct Decision {
    const char *key;
    bool open;   /* it was a fork */
    bool forced; /* it had one option */
    ChosenBy decider;
} Decision;

/* The forks of one step, in order. A try follows those that are there and takes the first option
 * at any further one, so counting them up like an odometer visits every branch. */
typedef struct Path {
    Fork *forks; /* on the heap */
    size_t count;
    size_t capacity;
    bool one_deal; /* chance always takes its first option */
} Path;

typedef struct Checkpoint Checkpoint;
typedef struct Checkpoints {
    Checkpoint *items;
    size_t count;
    size_t made;
} Checkpoints;

struct Run {
    /* Set by the driver. */
    const Core *core;
    int era;
    const Misconception *misconception;
    bool narrating;
    const Strings *answers; /* may be NULL */
    const Chooser *chooser; /* may be NULL */
    Random *random;         /* decides open chance; if NULL, chance forks */
    Path *path;
    HashSet *explored;        /* for run_converge; may be NULL */
    size_t action;            /* keeps apart the digests of different steps in `explored` */
    size_t origin;            /* and those of one step, begun in different states; not 0 */
    Checkpoints *checkpoints; /* of this step and path; may be NULL */
    bool sealed;              /* see run_is_sealed */
    const char *file;

    /* Of all tries so far: one for each option offered or fact described, more for a label or a
     * step. */
    size_t effort;

    /* Results of the last try, valid until the next. */
    Verdict verdict;
    bool converged;  /* it was dropped as already explored; the verdict is VERDICT_CANCELLED */
    bool unanswered; /* it is illegal only because an answer fitted no choice */
    Refusal refusal;
    Trace trace;
    Decision *decisions;
    size_t decision_count;
    size_t converged_on; /* the place in `explored` */
    size_t *landmarks;   /* for each digest that it added to `explored`, the forks passed by then */
    size_t landmark_count;

    Arena arena;
    void *memo;
    jmp_buf escape;
    const Step *step;
    Choice choice;
    const char *passed_over; /* the options of the first choice that the next answer did not fit */
    const char *passed_over_cite; /* its rule, or that of a choice that had no options */
    bool passed_over_forced;      /* each of those choices had one option */
    size_t explored_before;
    size_t answers_used;
    size_t forks_passed;
    bool narrowed; /* see choice_is_narrowed */
    int depth;
    int events;
};

/* Calls `work` as one try, catching its refusals. */
Verdict run_try(Run *run, void (*work)(Run *run, void *context), void *context);
Verdict run_start(Run *run, void *state);
Verdict run_step(Run *run, void *state, const Step *step);
Verdict run_facts(Run *run, const void *state, Facts *facts);
void run_free(Run *run);
/* Ends the try with that verdict. */
_Noreturn void run_stop(Run *run, Verdict verdict, const char *message);

/* What a search has spent of LIMIT_BRANCHES. A long or crowded branch counts as several, so that
 * the limit bounds the time too. */
size_t run_branches_spent(const Run *run, size_t branches);
/* Moves to the next branch; false when there is none. */
bool path_advance(Path *path);
void checkpoints_free(Checkpoints *stack);
Refusal refusal_copy(const Refusal *refusal, Arena *arena);

#endif
