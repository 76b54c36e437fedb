/* The players of a new campaign, from the organiser's spreadsheet. */
#ifndef GAMES_CAMPAIGN_SIGN_UP_H
#define GAMES_CAMPAIGN_SIGN_UP_H

#include "base/error.h"

typedef struct Entrant {
    const char *name;
    const char *points; /* brought from earlier play, or NULL */
    int line;
} Entrant;

typedef struct SignUp {
    Entrant *entrants;
    size_t count;
    Strings ignored; /* the titles of columns that mean nothing to us */
} SignUp;

/* Takes a zeroed sign-up. docs/campaigns.md describes the file. */
bool sign_up_read(SignUp *sign_up, Arena *arena, const char *path, Error *error);

#endif
