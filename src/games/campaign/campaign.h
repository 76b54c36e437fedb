/* Ben Cheung's three campaigns for the Star Wars CCG, with our house rules for their gaps. */
#ifndef GAMES_CAMPAIGN_CAMPAIGN_H
#define GAMES_CAMPAIGN_CAMPAIGN_H

#include "sim/game.h"

extern const Game CAMPAIGN_GAME;

#endif
