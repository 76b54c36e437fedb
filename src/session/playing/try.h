/* What the files of `try` share, and what look-up needs of it. */
#ifndef SESSION_TRY_H
#define SESSION_TRY_H

#include "corpus/content/item.h"
#include "session/request.h"
#include "sim/meeting.h"

/* The cards that each name of "X on Y with Z" may mean, the likeliest first. */
typedef struct NamedCards {
    const char *typed[MOST_ENCOUNTERED];
    Items candidates[MOST_ENCOUNTERED];
    size_t count;
} NamedCards;

/* Splits a text at the "on" and "with" that give the surest names, as a card's name may hold those
 * words too. False, after saying why, if it does not name two cards. */
bool try_read_names(Session *session, const Request *request, const Game *game, NamedCards *named);

/* What `try` found. */
typedef struct Trial {
    NamedCards named;
    const Item *cards[MOST_ENCOUNTERED]; /* the one taken for each name */
    Meetings meetings;
    Items rulings;         /* those on more of the cards come first */
    size_t shared_rulings; /* how many are on both of the first two */
} Trial;

/* The rulings that are about the first two cards together. */
Items try_shared_rulings(Corpus *corpus, Arena *arena, const Item *const *cards);
/* Fills in the rulings of a trial that has its meetings. */
void try_gather_rulings(Corpus *corpus, Arena *arena, Trial *trial);

/* Unless `all` are wanted, the later boards give way so that the answer fits a screen. */
void try_show(Session *session, const Trial *trial, bool all, Arena *arena);
json_t *try_json(const Trial *trial, Arena *arena);

#endif
