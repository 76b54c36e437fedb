/* Star Wars: Unlimited, for two players, by its Comprehensive Rules. */
#ifndef GAMES_SWU_SWU_H
#define GAMES_SWU_SWU_H

#include "sim/game.h"

extern const Game SWU_GAME;

#endif
