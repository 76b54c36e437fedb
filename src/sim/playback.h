/* A whole situation told step by step, along one of its outcomes. */
#ifndef SIM_PLAYBACK_H
#define SIM_PLAYBACK_H

#include "sim/outcomes.h"
#include "sim/sandbox.h"

typedef struct Playback {
    StepReport *steps; /* one for each step of the game, set-up included, up to any that ends it */
    size_t count;
    size_t opening;   /* how many of them are the opening set-up */
    Facts start;      /* after that set-up */
    Facts facts;      /* at the end */
    Situation played; /* the steps that ran, with every choice pinned */
    CardField *names; /* what the facts' subjects are called */
    size_t name_count;
} Playback;

/* Plays the situation to `outcome`; with NULL, open choices fall as sandbox_step says. Everything
 * lives in the arena. False only when no sandbox opens: a refused step is the last report. */
bool playback_run(const Core *core, const Situation *situation, const Ruleset *rules,
                  const Outcome *outcome, Arena *arena, Playback *playback, Error *error);
/* The board after the opening set-up, as far as that runs. False only when no sandbox opens. */
bool playback_opening(const Core *core, const Situation *situation, const Ruleset *rules,
                      Arena *arena, Board *board);
/* The situation; or, if the first options of its open choices make a later step illegal while
 * others do not, a copy with those others pinned. */
Situation playback_script(const Core *core, const Situation *situation, const Ruleset *rules,
                          Arena *arena);
/* The rules that its trace lines and refusals cite, each once, in order. */
Strings playback_cites(const Playback *playback, Arena *arena);
/* What people call a fact's subject, or NULL. */
const char *playback_name_of(const Playback *playback, const char *subject);

#endif
