/* The CCG's shipped entries, read straight from their files. */
#ifndef TESTS_CCG_ENTRIES_H
#define TESTS_CCG_ENTRIES_H

#include "games/swccg/swccg.h"
#include "support/support.h"

typedef struct ShippedSituation {
    const char *entry; /* the id of the entry that it is under */
    Situation situation;
} ShippedSituation;

typedef struct CcgEntries {
    Strings ids;
    ShippedSituation *situations;
    size_t situation_count;
} CcgEntries;

CcgEntries ccg_entries(Arena *arena);

#endif
