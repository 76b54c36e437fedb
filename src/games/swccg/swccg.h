/* The Star Wars Customizable Card Game, under today's rules or those of the 1996 FAQ. */
#ifndef GAMES_SWCCG_H
#define GAMES_SWCCG_H

#include "sim/game.h"

extern const Game SWCCG_GAME;

#endif
