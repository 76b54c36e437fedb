/* A star map for a new territory campaign: read from a spreadsheet, or generated. */
#ifndef GAMES_CAMPAIGN_MAP_H
#define GAMES_CAMPAIGN_MAP_H

#include "base/error.h"
#include "base/limits.h"
#include "base/random.h"
#include "sim/situation.h"

typedef struct MapSystem {
    const char *name;
    const char *home;  /* a player's name, or NULL */
    const char *money; /* a number; NULL leaves it to the rules */
    const char *ore;
    bool links[LIMIT_CAMPAIGN_SYSTEMS];
    int line;
} MapSystem;

typedef struct StarMap {
    MapSystem systems[LIMIT_CAMPAIGN_SYSTEMS];
    size_t count;
    Strings ignored; /* the titles of columns that mean nothing to us */
} StarMap;

/* Both take a zeroed map. docs/campaigns.md describes the file. */
bool star_map_read(StarMap *map, Arena *arena, const char *path, Error *error);
/* A ring of `count` systems, which must be within the limit and at least one for each player. The
 * homes are evenly spaced, and each has the same short cuts near it. */
void star_map_generate(StarMap *map, size_t count, const Strings *players, Random *random);
/* Gives each player who has no home the free system that is furthest from the other homes. */
bool star_map_place_homes(StarMap *map, Arena *arena, const Strings *players, Error *error);
/* Appends the map as `system` and `link` steps, which keep the lines of its file. */
bool star_map_steps(const StarMap *map, Arena *arena, Situation *situation, Error *error);

#endif
