/* Looking something up without leaving a lesson, a quiz or the sandbox. */
#ifndef CLI_ASIDE_H
#define CLI_ASIDE_H

#include "cli/app.h"

#define ASIDE_COMMANDS "show lookup"

/* Carries out a line that is one of those commands, a rule number, or the number of a result just
 * listed. False for any other line. */
bool aside_run(App *app, const char *line);

#endif
