/* Keeping a state's Whereabouts true. */
#ifndef GAMES_SWU_WHEREABOUTS_H
#define GAMES_SWU_WHEREABOUTS_H

#include "games/swu/rules/state.h"

/* The only way to change a piece's zone. It is also due after a change of its printed card. */
void swu_put_in(SwuState *state, Ref card, Zone zone);
/* Due after a lasting effect starts or ends. */
void swu_recount_lasting(SwuState *state);

#endif
