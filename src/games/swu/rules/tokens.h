/* Creating tokens (3.7). */
#ifndef GAMES_SWU_TOKENS_H
#define GAMES_SWU_TOKENS_H

#include "games/swu/rules/choices.h"
#include "games/swu/rules/events.h"

/* Creates `count` tokens, on `host` if they are upgrades, and returns them. */
CardSet swu_create(Referee *r, const SwuCard *token, int count, Ref host, Cause cause);

/* An ability's creating tokens, which replacement effects may change (7.7.5g). */
CardSet swu_make_tokens(Referee *r, const SwuCard *token, int count, Cause cause);
/* The same for token upgrades, so many on each unit. Returns the units that got some. */
CardSet swu_hand_out(Referee *r, const SwuCard *token, CardSet units, const Shares *counts,
                     Cause cause);

#endif
