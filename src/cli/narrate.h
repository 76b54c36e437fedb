/* Showing boards, traces and what a step changed. */
#ifndef CLI_NARRATE_H
#define CLI_NARRATE_H

#include "cli/app.h"
#include "sim/sandbox.h"

/* Warns that an earlier era's rules are history; says nothing for today's. */
void narrate_era(App *app, const Game *game, int era);
void narrate_board(App *app, const Board *board);
/* The trace from line `first` on, each line with its rule. */
void narrate_trace(App *app, const Trace *trace, size_t first);
/* Why a step did not run, with the rule that forbids it. */
void narrate_refusal(App *app, Verdict verdict, const Refusal *refusal);
/* A step as it is typed. */
const char *step_label(const Step *step, Arena *arena);
/* What people call a fact's subject, with its id: "Wampa (a1)". `name` may be NULL. */
const char *subject_label(const char *subject, const char *name, Arena *arena);
/* The step's trace from line `first` on, then its refusal or what it changed. */
void narrate_result(App *app, Sandbox *sandbox, const StepReport *report, size_t first);
/* A citation as people say it: without its game. */
const char *cite_label(const char *cite);

/* Draws the board, then shows each step with its rules and what changed. At a terminal it waits
 * between steps, and the user can carry on from there in the sandbox. `rules` may be NULL. */
Status narrate_situation(App *app, const Situation *situation, const Ruleset *rules);

#endif
