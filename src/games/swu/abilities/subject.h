/* A card as a test sees it: as it is, as it last was (8.11), or as it was in an event. */
#ifndef GAMES_SWU_SUBJECT_H
#define GAMES_SWU_SUBJECT_H

#include "games/swu/rules/referee.h"

/* The card in question. One that has just left play is seen as it last was, unless `now`. */
typedef struct Subject {
    Ref card;
    Ref outer;
    bool now;
    const Event *event; /* it is seen as it was in this event */
} Subject;

/* Whether it is seen by its last known information. */
static inline bool swu_remembered(const Referee *r, Subject subject)
{
    const Piece *piece = PIECE(r, subject.card);
    return piece->departed && !subject.now && subject.card != r->playing &&
           (piece->recent || subject.event);
}

/* swu_standing, for a subject that has an event. */
Standing swu_standing_in_event(const Referee *r, Subject subject);

static inline Standing swu_standing(const Referee *r, Subject subject)
{
    if (subject.event)
        return swu_standing_in_event(r, subject);
    const Piece *piece = PIECE(r, subject.card);
    return *(swu_remembered(r, subject) ? &piece->last : &piece->now);
}

/* NULL if the subject is seen as it is now. */
const Likeness *swu_former_likeness(const Referee *r, Subject subject);
/* 8.5.4: it has entered play again since the event, so it is not the card that took part. */
bool swu_is_earlier_copy(const Referee *r, Subject subject);
/* Its printed attributes, which are another card's while it is a copy of that card. */
const SwuCard *swu_seen_card(const Referee *r, Subject subject);
Traits swu_seen_traits(Referee *r, Subject subject);
Keywords swu_seen_keywords(Referee *r, Subject subject);
/* A resource that has just been defeated is still its controller's. */
Player swu_seen_controller(const Referee *r, Subject subject);
/* An upgrade is in its unit's arena, and a unit out of play counts by its printed one. */
Zone swu_seen_arena(const Referee *r, Subject subject);
/* One bit for each aspect that the card has. */
unsigned swu_aspects_of(const Referee *r, Ref card);
/* Whether the card has this one of the aspects, traits, keywords or arenas. */
bool swu_shows(Referee *r, Word attribute, int which, Subject subject);
/* Whether two cards have a name, a trait or some other attribute in common. */
bool swu_share(Referee *r, Word attribute, Subject one, Subject other);

#endif
