/* The sandbox's own prompt. */
#ifndef CLI_SANDBOX_PROMPT_H
#define CLI_SANDBOX_PROMPT_H

#include "cli/app.h"

/* Plays the situation, which may have no steps, and then takes the user's lines until they leave.
 */
Status sandbox_prompt(App *app, const Situation *situation, const Ruleset *rules);

#endif
