/* Help, drawn from the commands' own descriptions. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

void help_on_command(App *app, const Command *command);
/* Says that there is no such command, and which was perhaps meant. */
Status help_unknown_command(App *app, const char *typed);

#endif
