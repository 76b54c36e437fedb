/* What Tab offers. The arguments are those of a Completer. */
#ifndef CLI_COMPLETION_H
#define CLI_COMPLETION_H

#include "cli/command.h"

/* For a command line; `context` is the App. */
void complete_command(void *context, const char *before, const char *word, Strings *candidates,
                      Arena *arena);
/* Carries on a name of several words, the first of which may be at the end of `before`. False if
 * no name fits. */
bool complete_name(const Strings *names, const char *before, const char *word, Strings *candidates,
                   Arena *arena);
void complete_file(const char *word, Strings *candidates, Arena *arena);

#endif
