/* Play a Card (6.2). */
#ifndef GAMES_SWU_PLAY_H
#define GAMES_SWU_PLAY_H

#include "games/swu/rules/referee.h"

/* Who plays, and what an ability that has them play adds to the action (7.1.6b). */
typedef struct Terms {
    Player player;
    const Scope *scope; /* NULL for the plain action */
    const Phrase *test; /* that the card must pass as what it is declared to be; may be NULL */
    const Phrase *modifiers;
    bool plot;
    bool pricing; /* only its cost is asked for, and not whether the resources are there */
} Terms;

bool swu_can_play(Referee *r, Ref card, const Terms *terms);
/* Plays the card in a way of the player's choice; illegal if there is none. State maintenance and
 * what has triggered are left to the caller. */
void swu_play(Referee *r, Ref card, const Terms *terms);
/* Traces what stands in the way, of each way of playing it that is closed. */
void swu_why_unplayable(Referee *r, Ref card, const Terms *terms);
/* What it would cost to play with Plot, however few resources its holder has; or -1. */
int swu_plot_cost(Referee *r, Ref card);
/* Traces what each way of playing it would cost its holder now. */
void swu_explain_cost(Referee *r, Ref card);
/* The least that it would cost its holder to play, however few resources they have; or -1. */
int swu_lowest_cost(Referee *r, Ref card);
/* The same for its dearest way. */
int swu_highest_cost(Referee *r, Ref card);

#endif
