/* Reading a line: with readline on a terminal, plainly from a pipe. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "cli/app.h"

/* What leaves any prompt, for word_index. */
#define LEAVING_WORDS "quit exit q"

typedef enum InputResult {
    INPUT_LINE,
    INPUT_ABANDONED, /* Ctrl-C, or a line over the limit (which has been said): ask again */
    INPUT_END,       /* Ctrl-D, or the end of the input */
} InputResult;

/* What Tab offers. `before` is the line up to the word being typed; add whole candidates for that
 * word, and those that do not start with it are dropped. */
typedef struct Completer {
    void (*complete)(void *context, const char *before, const char *word, Strings *candidates,
                     Arena *arena);
    void *context;
} Completer;

typedef struct Prompt {
    const char *text;
    const char *words;   /* fixed candidates for Tab, separated by spaces; may be NULL */
    Completer completer; /* may be zeroed */
    bool remember;       /* the line goes into the saved history */
} Prompt;

/* Puts the next line, trimmed, in `line` in place of what was there. From a pipe, the prompt and
 * the line are echoed, so that the output reads as a transcript. */
InputResult input_line(App *app, const Prompt *prompt, Text *line);
/* Counts a try at one question. False, after saying so, once a pipe has had too many: it may be
 * feeding the same wrong thing for ever. */
bool input_may_retry(App *app, int *tries);
/* Releases readline's history. */
void input_close(void);

#endif
