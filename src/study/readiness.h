/* What a user would score on an exam, estimated from their answers, with its uncertainty. */
#ifndef STUDY_READINESS_H
#define STUDY_READINESS_H

#include <stdbool.h>
#include <stddef.h>

/* No estimate rests on fewer different questions than this. */
enum { READINESS_LEAST_TRIED = 20 };

/* One part of an exam, and the user's record on the questions it draws from. */
typedef struct {
    int asked; /* how many of the exam's questions come from this part */
    int tried; /* different questions that the user has answered */
    int known; /* those they got right, unaided, the last time they met them afresh */
} PartRecord;

typedef struct {
    int tried;
    /* False with too few answers, or when untried parts make up over a quarter of the exam. The
     * figures below are then 0. */
    bool estimated;
    double score;       /* expected share of right answers */
    double low, high;   /* a 90% interval for it */
    double pass_chance; /* allows for the luck of the draw too */
} Readiness;

/* `pass_count` is the number of right answers that passes. */
Readiness readiness_estimate(const PartRecord *parts, size_t count, int pass_count);

#endif
