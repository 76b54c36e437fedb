/* Listing a situation's outcomes. */
#ifndef CLI_OUTCOMES_VIEW_H
#define CLI_OUTCOMES_VIEW_H

#include "cli/app.h"
#include "sim/outcomes.h"

/* Each outcome with the choices that lead to it, from the action at `first_step` on, and the facts
 * that set it apart; or why there is none. */
void view_outcomes(App *app, const Core *core, const Situation *situation, const Ruleset *rules,
                   const Outcomes *outcomes, size_t first_step);

#endif
