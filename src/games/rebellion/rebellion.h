/* Star Wars: Rebellion, the two-player base game. docs/rebellion.md lists its steps and facts. */
#ifndef REBELLION_REBELLION_H
#define REBELLION_REBELLION_H

#include "sim/game.h"

extern const Game REBELLION_GAME;

#endif
