/* Copying states, and telling when two are the same game, so that a search need go on from one. */
#ifndef GAMES_SWU_DIGEST_H
#define GAMES_SWU_DIGEST_H

#include "games/swu/rules/referee.h"

void swu_copy_state(void *to, const void *from);
/* Of a state between steps. */
uint64_t swu_digest(Run *run, const void *state);

/* A point in a step, such as the start of a loop, that branches part from and may meet after. */
typedef struct Junction {
    uint64_t path;
    size_t mark; /* the triggers before this one stay as they are */
    unsigned changes;
    Ref card_count;
} Junction;

Junction swu_junction(Referee *r, size_t mark);
/* Drops this branch of a search if another from the same junction has been here. `place` must
 * cover the caller's own variables that have changed since. */
void swu_converge(Referee *r, const Junction *junction, uint64_t place);

/* The same for a point after the turn's action, where the state and `place` alone say what follows,
 * whatever state the step began in. */
void swu_reach_milestone(Referee *r, uint64_t place);

/* How far the resolving of some waiting triggers has got. */
typedef struct Window {
    Junction junction;
    int level;
    Player player;    /* who is resolving theirs, or NOBODY */
    bool closes_turn; /* only the end of the turn follows, so a search can resume in it */
    bool passes;      /* and that turn was a pass */
} Window;

Window swu_open_window(Referee *r, size_t mark);

/* How far the resourcing of a regroup phase has got. */
typedef struct Resourcing {
    int phases_left; /* how many more regroup phases follow, or -1 in the first */
    int done;        /* by how many players */
} Resourcing;

/* A point from which the rest of a step is swu_go_on_from's work. */
typedef struct Bookmark {
    bool regrouping; /* else it is in a window that closes the turn */
    Window window;
    Resourcing resourcing;
} Bookmark;

/* Lets a search go on from this point. */
void swu_checkpoint(Referee *r, const Bookmark *bookmark);
/* At the start of a step: true if the referee and the state are now at such a point. */
bool swu_restore(Referee *r, Bookmark *bookmark);

#endif
