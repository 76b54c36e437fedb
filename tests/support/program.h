/* Running the real program, through pipes or a pseudo-terminal. */
#ifndef TESTS_PROGRAM_H
#define TESTS_PROGRAM_H

#include "support/support.h"

#include <sys/types.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* It runs in the scratch directory, with SWJUDGE_HOME at "home" inside it, a UTF-8 locale, TZ=UTC
 * and NO_COLOR. Unless the content is overridden, the shipped index is already built. */
typedef struct Launch {
    const char *const *args; /* WORDS(...), or NULL */
    const char *const *env;  /* WORDS("NAME=value" to set, "NAME" to unset), or NULL */
    const char *input;       /* for pipes: all of standard input */
    int columns;             /* for a terminal; 80 if 0 */
    int rows;                /* for a terminal; if 0, so many that nothing pages */
    long file_limit;         /* if not 0, no file can grow past this many bytes: a full disk */
    bool unprivileged;  /* if the tests run as root, file permissions apply to it all the same */
    bool closed_output; /* for pipes: nobody reads standard output */
} Launch;

typedef struct Finished {
    int status; /* 128 + the signal, if one ended it */
    const char *out;
    const char *err;
} Finished;

Finished program_run(Scratch *scratch, Launch launch);
/* The common case: RUN(scratch, "lookup", "grit"). */
#define RUN(scratch, ...) program_run((scratch), (Launch){.args = WORDS(__VA_ARGS__)})

/* A run that goes on while the test does something else, such as kill it. */
typedef struct Started {
    pid_t pid;
    pid_t relay;
    const char *out_path;
    const char *err_path;
} Started;

Started program_start(Scratch *scratch, Launch launch);
Finished program_wait(Scratch *scratch, Started started);

typedef struct Terminal {
    Scratch *scratch;
    pid_t pid;
    int fd;
    Text raw;    /* every byte received */
    size_t seen; /* how much of the cleaned text has been awaited */
} Terminal;

Terminal terminal_start(Scratch *scratch, Launch launch);
/* Types the keys: "\n" is Enter, "\t" Tab, "\003" Ctrl-C, "\004" Ctrl-D. */
void terminal_type(Terminal *terminal, const char *keys);
/* Waits for the text, or fails the test. Returns what appeared since the last wait, up to and
 * including it, without carriage returns and escape sequences. */
const char *terminal_await(Terminal *terminal, const char *text);
/* Waits for the program to end; `out` is the whole cleaned transcript, `err` the raw bytes. */
Finished terminal_finish(Terminal *terminal);

#endif
