/* One situation under two eras' rules, side by side. */
#ifndef CLI_ERAS_VIEW_H
#define CLI_ERAS_VIEW_H

#include "cli/app.h"

/* Compares today's rules with the game's other era, and says at which step they part. */
Status view_eras(App *app, const Core *core, const Situation *situation, bool json);

#endif
