/* Every change to where a card is or how it stands, and state maintenance (1.16.5). */
#ifndef GAMES_SWU_MOVES_H
#define GAMES_SWU_MOVES_H

#include "games/swu/choices.h"
#include "games/swu/events.h"

/* Changes a card's zone and nothing else that the rules could see: no event, no trace. */
void swu_relocate(Referee *r, Ref card, Zone zone);
/* Puts a card into play: on `host` as an upgrade, or with NO_CARD as a unit or other token. */
void swu_enter_play(Referee *r, Ref card, Player controller, Ref host, Cause cause);
/* Flips a leader into play, as a unit or on `host` (3.4.4). */
void swu_deploy_leader(Referee *r, Ref leader, Ref host, Cause cause);
/* Creates `count` tokens, on `host` if they are upgrades, and returns them. */
CardSet swu_create(Referee *r, const SwuCard *token, int count, Ref host, Cause cause);

/* An ability's creating tokens, which replacement effects may change (7.7.5g). */
CardSet swu_make_tokens(Referee *r, const SwuCard *token, int count, Cause cause);
/* The same for token upgrades, so many on each unit. Returns the units that got some. */
CardSet swu_hand_out(Referee *r, const SwuCard *token, CardSet units, const Shares *counts,
                     Cause cause);

/* These act on all of the cards at once, and return those that it was done to, counting any for
 * which a replacement effect did something else (8.9.2). */
CardSet swu_defeat(Referee *r, CardSet cards, Cause cause);
/* To its owner's hand, discard pile or deck (where it is left at the bottom), or to the resources
 * of the player who does it. */
CardSet swu_send(Referee *r, CardSet cards, Zone zone, Cause cause);
CardSet swu_capture(Referee *r, Ref guard, CardSet cards, Cause cause);
CardSet swu_rescue(Referee *r, CardSet cards, Cause cause);
CardSet swu_turn(Referee *r, CardSet cards, bool exhausted, Cause cause);
CardSet swu_take_control(Referee *r, CardSet cards, Cause cause);
CardSet swu_move_to_arena(Referee *r, CardSet cards, Zone arena);
/* Moves an upgrade, or makes another card one, whose restriction is then `restriction`. */
void swu_attach(Referee *r, Ref card, Ref host, const Phrase *restriction, Cause cause);

/* Exhausts, or with a negative count readies, as many resources as it can, and says how many. */
int swu_spend(Referee *r, Player player, int count);
/* Ready resources, and whatever else can be used to pay. */
int swu_means(Referee *r, Player player);
/* Pays an amount that is within the player's means. Returns the resources exhausted for it. */
int swu_pay(Referee *r, Player player, int amount, const char *cite);

/* The last damage dealt to the card since the state was last maintained, or NULL. */
const Event *swu_fresh_blow(const Referee *r, Ref card);
/* Applies 1.16.5 until nothing is left to do, and returns the cards that it defeated. */
CardSet swu_maintain(Referee *r);
/* Freezes the game, with a player or DRAWN_GAME as its winner, and ends the step. */
_Noreturn void swu_end_game(Referee *r, Player winner);

#endif
