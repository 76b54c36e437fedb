/* The main prompt. */
#ifndef CLI_PROMPT_H
#define CLI_PROMPT_H

#include "cli/app.h"

/* Takes commands until the user leaves. */
Status prompt_run(App *app);

#endif
