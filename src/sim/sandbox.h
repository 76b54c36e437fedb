/* One line of play, a step at a time, with a trace and undo. */
#ifndef SIM_SANDBOX_H
#define SIM_SANDBOX_H

#include "sim/game.h"
#include "sim/trace.h"

typedef struct Sandbox Sandbox;

/* What one step did. It lives in the arena that the caller passed. */
typedef struct StepReport {
    Step step;
    Verdict verdict;
    Refusal refusal;
    Trace trace;
    Changes changes; /* none for a set-up step */
    bool assumed;    /* an open choice fell to its first option */
    bool passed_by;  /* it was refused as its situation expects, and play goes on without it */
} StepReport;

/* An empty board. NULL, with the error, for an unknown era or faulty game data. */
Sandbox *sandbox_open(const Core *core, const Ruleset *rules, uint64_t seed, Error *error);
void sandbox_close(Sandbox *sandbox);

/* Applies a step of the game, and keeps it, with a `choose` step for each decision, only if it ran.
 * `answers` (may be NULL) are used first. Open chance then comes from the seed, and open choices
 * from `chooser`; with no chooser the first options that make the step legal are taken. */
Verdict sandbox_step(Sandbox *sandbox, const Step *step, const Strings *answers,
                     const Chooser *chooser, Arena *arena, StepReport *report);
/* The same for the first step of the game at or after `*next`, with the `choose` steps after it,
 * and moves `*next` past them. False when no step is left. */
bool sandbox_advance(Sandbox *sandbox, const Situation *situation, size_t *next,
                     const Chooser *chooser, Arena *arena, StepReport *report);
/* Takes back the last step. False if there is none. */
bool sandbox_undo(Sandbox *sandbox);

/* The steps so far, with every choice pinned. Valid until the sandbox next changes. */
const Situation *sandbox_situation(const Sandbox *sandbox);
const Core *sandbox_core(const Sandbox *sandbox);
/* The game's own state, for its own commands and tests. */
const void *sandbox_state(const Sandbox *sandbox);
Facts sandbox_facts(Sandbox *sandbox, Arena *arena);
/* `viewer` is one of the game's players, or NULL for a judge. */
Board sandbox_board(Sandbox *sandbox, const char *viewer, Arena *arena);
/* What people call a fact's subject, or NULL. */
const char *sandbox_name_of(Sandbox *sandbox, const char *subject, Arena *arena);
/* Prompt lines for the steps that are legal now. */
Strings sandbox_actions(Sandbox *sandbox, Arena *arena);
/* The game's next move of shorthand for a typed step. False, with the refusal in the report, if the
 * step makes no sense. */
bool sandbox_shorthand(Sandbox *sandbox, const Step *step, Shorthand *shorthand,
                       StepReport *report);
/* Takes back the assumed steps that are last, whose action was undone or never played. */
void sandbox_drop_assumed(Sandbox *sandbox);
/* The game's `why` and `secrecy`, as a report's trace or refusal. `property` may be NULL. */
Verdict sandbox_why(Sandbox *sandbox, const char *subject, const char *property, Arena *arena,
                    StepReport *report);
Verdict sandbox_secrecy(Sandbox *sandbox, const char *subject, const char *property, Arena *arena,
                        StepReport *report);

#endif
