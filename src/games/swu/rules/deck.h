/* Decks. A shuffle only makes the order unknown: chance settles each card when it is needed. */
#ifndef GAMES_SWU_DECK_H
#define GAMES_SWU_DECK_H

#include "games/swu/rules/moves.h"

/* The top `count` cards, or as many as there are. */
CardSet swu_top_cards(Referee *r, Player player, int count);
/* Gives cards that are in a deck their place: together at the top or the bottom. */
void swu_stack(Referee *r, CardSet cards, bool on_top);
void swu_shuffle(Referee *r, Player player, const char *cite);
/* Draws those cards, all at once (1.13.2). */
void swu_draw_cards(Referee *r, Player player, CardSet cards, const char *cite);
/* Returns the cards drawn. Each that the deck lacks is 3 damage instead (8.6.1). */
CardSet swu_draw(Referee *r, Player player, int count, const char *cite);

#endif
