/* What the log of answers adds up to: where each item stands, and what was done each day. */
#ifndef STUDY_HISTORY_H
#define STUDY_HISTORY_H

#include "study/progress.h"
#include "study/schedule.h"

/* The activity whose answers count towards the daily limit. */
#define ACTIVITY_STUDY "study"

typedef struct Tracked {
    const char *item;
    uint32_t key; /* when it was last answered */
    Standing standing;
} Tracked;

typedef struct DayTotal {
    Day day;
    long answers, correct;
    long studied; /* answers in `study` */
} DayTotal;

typedef struct History {
    Tracked *slots; /* a hash table; a slot with no item is free */
    size_t slot_count, item_count;
    DayTotal *days; /* in order of date */
    size_t day_count;
} History;

/* Replays the log. The result is saved beside it from time to time, so that only the newest answers
 * are replayed however long the log grows. */
bool history_load(Progress *progress, Arena *arena, History *history, Error *error);

/* NULL if the item has never been answered. */
const Tracked *history_find(const History *history, const char *item);
/* The sums over the days `first` to `last`. */
DayTotal history_total(const History *history, Day first, Day last);

#endif
