/* "This card on that card": what a game is asked, and the boards that it answers with. */
#ifndef SIM_MEETING_H
#define SIM_MEETING_H

#include "sim/game.h"
#include "sim/situation.h"
#include "sim/trace.h"

enum { MOST_ENCOUNTERED = 6 };

struct Encounter {
    /* Shelf indexes: the card that acts, the one that it acts on, and any others. */
    size_t cards[MOST_ENCOUNTERED];
    size_t count;
    Strings stand_ins; /* the names of plain cards to fill a board with */
    bool quick;        /* only the interest of the most telling board is wanted */
};

typedef struct Meeting {
    const char *title;
    /* What sets it apart from the first board, if it is a variation on that; otherwise NULL. */
    const char *variation;
    Situation situation;  /* with every choice pinned */
    const char *summary;  /* what happens, in a sentence or a few */
    Trace reasons;        /* the few lines of the trace that tell why */
    const char *decisive; /* the rule that decides it; may be NULL */
    bool needs_reason;    /* the summary alone would puzzle, as when nothing happens */
    Strings rules;        /* all that the run used, but for the routine of any action */
    bool heard[2];        /* whether the text of each of the first two cards is at work */
    Strings assumed;
    int interest; /* higher where more than the ordinary happens */
} Meeting;

struct Meetings {
    Meeting *items; /* the most telling first */
    size_t count;
    bool met;           /* if not, the one board shows the cards passing each other by */
    const char *caveat; /* why they may still meet in a real game, if they did not; may be NULL */
    const char *unsupported; /* a card that the core does not fully know; may be NULL */
};

#endif
