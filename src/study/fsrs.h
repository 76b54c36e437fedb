/* FSRS-6, the Free Spaced Repetition Scheduler of the open-spaced-repetition project, with its
 * default weights: how well something is remembered, and when to ask about it again. */
#ifndef STUDY_FSRS_H
#define STUDY_FSRS_H

typedef enum { RATING_AGAIN = 1, RATING_HARD, RATING_GOOD, RATING_EASY } Rating;

typedef struct {
    double stability;  /* days until the chance of recall falls to 90% */
    double difficulty; /* 1 to 10 */
} Memory;

/* The memory that a first review leaves. */
Memory fsrs_first(Rating rating);

/* The memory after a review `elapsed` study days after the last one: 0 on the same day. */
Memory fsrs_review(Memory before, int elapsed, Rating rating);

/* The chance of recall `elapsed` study days after the last review. */
double fsrs_recall(Memory memory, int elapsed);

/* Days from the last review until the chance of recall is 90%; at least 1. */
int fsrs_interval(Memory memory);

#endif
