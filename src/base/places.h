/* Where the shipped content and the user's files are. */
#ifndef BASE_PLACES_H
#define BASE_PLACES_H

#include "base/memory.h"

/* The two user directories need not exist yet, and are NULL when the user has no home. */
typedef struct Places {
    const char *content; /* holds rulings/, questions/, cards/ and schema/; NULL if not found */
    const char *index;   /* an index that came with the content; may be NULL or not exist */
    const char *data;    /* progress, imports, history: never to be lost */
    const char *cache;   /* what can be rebuilt */
} Places;

/* Content is $SWJUDGE_CONTENT, or is found from the program's own path. The user's files are under
 * $SWJUDGE_HOME, or else the XDG directories. */
Places places_find(Arena *arena);

#endif
