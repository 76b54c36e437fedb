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

/* Reads a typed step, asking which card a partial name means. False after saying why not. */
bool workbench_read_step(Workbench *bench, const char *line, Step *step);
/* Plays it, asking the user at each choice. False if it did not run. */
bool workbench_play(Workbench *bench, const Step *step);
/* Lists the outcomes of a step from here; with NULL, those of the last action. */
void workbench_outcomes(Workbench *bench, const Step *step);

/* A Completer's function; `context` is the Workbench. */
void workbench_complete(void *context, const char *before, const char *word, Strings *candidates,
                        Arena *arena);

#endif
