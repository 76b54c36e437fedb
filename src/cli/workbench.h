/* The sandbox's session, shared by its prompt, its steps and its completion. */
#ifndef CLI_WORKBENCH_H
#define CLI_WORKBENCH_H

#include "cli/app.h"
#include "sim/sandbox.h"

typedef struct Workbench {
    App *app;
    const Core *core;
    Ruleset rules;
    Sandbox *sandbox;
    Sandbox *previous; /* the board that `new`, `load` or `era` replaced, for `undo` */
    Ruleset previous_rules;
    Arena arena; /* emptied after each line */
} Workbench;

/* One of the sandbox's own commands, as against the game's steps. */
typedef struct WorkbenchCommand {
    const char *name;
    const char *usage;
    const char *help;
    void (*run)(Workbench *bench, const Strings *words, const char *rest);
} WorkbenchCommand;

/* The commands, then NULL. */
const WorkbenchCommand *workbench_command_at(size_t index);
/* Replaces the board with a situation played as far as it runs. */
bool workbench_load(Workbench *bench, const Situation *situation, Ruleset rules);
void workbench_draw(Workbench *bench, const char *viewer);
/* Shows how the step is typed. */
void workbench_usage(Workbench *bench, const Verb *verb);

/* Plays a typed step, asking the user at each choice. False, after saying why, if it did not run.
 */
bool workbench_play(Workbench *bench, const char *line);
/* Lists the outcomes of a typed step from here; for an empty line, those of the last action. */
void workbench_outcomes(Workbench *bench, const char *line);

/* A Completer's function; `context` is the Workbench. */
void workbench_complete(void *context, const char *before, const char *word, Strings *candidates,
                        Arena *arena);

#endif
