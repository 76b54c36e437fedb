/* What Tab offers. The arguments are those of session_complete. */
#ifndef SESSION_COMPLETION_H
#define SESSION_COMPLETION_H

#include "session/request.h"

/* For a command line; `context` is the Session. */
void complete_command(void *context, const char *before, const char *word, Strings *candidates,
                      Arena *arena);
/* Carries on a name of several words, the first of which may be at the end of `before`. False if
 * no name fits. */
bool complete_name(const Strings *names, const char *before, const char *word, Strings *candidates,
                   Arena *arena);
void complete_eras(const Game *game, Strings *candidates, Arena *arena);
void complete_file(const char *word, Strings *candidates, Arena *arena);

#endif
