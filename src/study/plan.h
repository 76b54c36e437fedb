/* The day's work: what is due, then new questions in syllabus order. */
#ifndef STUDY_PLAN_H
#define STUDY_PLAN_H

#include "study/selection.h"

enum { FORECAST_DAYS = 7 };

typedef struct Plan {
    Picks due;        /* everything due today, the least well remembered first */
    Picks unseen;     /* everything new that the user is working towards */
    const char *game; /* whose syllabus orders those */
    Portion portion;  /* how many of each are left to ask today */
    int studied;      /* asked in today's sessions so far */
    /* Items that fall due on each day, today first. Their reviews will bring on more. */
    int forecast[FORECAST_DAYS];
    Day next_due; /* the first day after today with anything due, or 0 */
} Plan;

/* `scope` narrows it, and its `count` and `seed` are not used. Unless it says otherwise, reviews
 * come from every game, and new questions from the game and levels of the user's blueprint. A
 * misconception is reviewed like a question; only a `generated` scope starts on new ones. */
bool plan_make(const Study *study, const Selection *scope, Plan *plan, Error *error);

/* Today's portion, in the order to ask it. */
Picks plan_picks(const Study *study, const Plan *plan);

#endif
