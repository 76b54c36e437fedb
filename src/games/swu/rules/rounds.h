/* Whose turn it is (5.4, 11.2), and the regroup phase (5.5). */
#ifndef GAMES_SWU_ROUNDS_H
#define GAMES_SWU_ROUNDS_H

#include "games/swu/rules/digest.h"

/* Maintains the state, and resolves everything that is waiting. */
void swu_settle(Referee *r);
/* Raises a moment of the round, such as its start, and settles. */
void swu_announce(Referee *r, Word moment);
/* Illegal, naming the rule, unless it is that player's turn. */
void swu_require_turn(Referee *r, Player player);
/* Settles the action, and moves on to the next player who can act, through any regroup phase. */
void swu_end_turn(Referee *r, bool passes);
/* The rest of that, from some point in it. An action does nothing after either. */
void swu_go_on_from(Referee *r, Bookmark *bookmark);
/* After a step that is no action: moves on if it has eliminated the active player. */
void swu_resume(Referee *r);

#endif
