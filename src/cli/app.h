/* What every command is handed. */
#ifndef CLI_APP_H
#define CLI_APP_H

#include "base/places.h"
#include "cli/output.h"
#include "sim/game.h"

typedef struct Corpus Corpus;

typedef enum Status {
    STATUS_DONE = 0,
    STATUS_FAILED = 1, /* nothing found, or a check or an import failed */
    STATUS_USAGE = 2,
} Status;

typedef struct App {
    Arena arena; /* lasts as long as the program */
    Places places;
    Output *out;
    bool interactive; /* a person is typing at a terminal and reading one */
    bool at_prompt;   /* so a hint says "quiz", not "swjudge quiz" */
    Corpus *corpus;   /* see app_corpus */
    Strings picklist; /* see picklist.h */
    Arena picklist_arena;
} App;

void app_open(App *app);
void app_close(App *app);
/* The corpus, opened on first use. NULL after saying why. */
Corpus *app_corpus(App *app);
/* Closes the corpus, so that its next use sees changed files. */
void app_forget_corpus(App *app);
/* A game with its cards. NULL after saying why. */
const Core *app_core(App *app, const Game *game);
/* "swjudge " outside the prompt, else "": what goes before a command in a hint. */
const char *app_prefix(const App *app);
/* Seconds since 1970; $SWJUDGE_NOW overrides the clock. */
int64_t app_now(const App *app);

#endif
