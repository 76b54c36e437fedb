#include "study/schedule.h"

enum {
    /* Last reviews fall in this many days before an exam. */
    FINAL_DAYS = 7,
    /* An answer dated further ahead than this was given under a wrong clock. */
    CREDIBLE_DAYS_AHEAD = 30,
    RIGHT_ANSWERS_TO_CLEAR = 2,
};

static int least(int a, int b)
{
    return a < b ? a : b;
}

static int most(int a, int b)
{
    return a > b ? a : b;
}

static bool is_misdated(const Standing *standing, Day today)
{
    return standing->last_day > today + CREDIBLE_DAYS_AHEAD;
}

void standing_review(Standing *standing, Day day, Rating rating, bool studying)
{
    bool first = standing->answers == 0;
    /* A clock set back, or a flight west, makes this one more review on the last one's day. */
    bool new_day = first || day > standing->last_day || is_misdated(standing, day);
    standing->memory = first ? fsrs_first(rating)
                             : fsrs_review(standing->memory, day - standing->last_day, rating);
    if (first)
        standing->first_day = day;
    if (new_day) {
        standing->last_day = day;
        standing->known = rating >= RATING_GOOD;
    }
    standing->answers++;
    standing->streak = rating == RATING_AGAIN ? 0 : standing->streak + 1;
    standing->urgent = rating == RATING_AGAIN && !studying;
}

double standing_mastery(const Standing *standing, Day today)
{
    return standing->streak ? fsrs_recall(standing->memory, today - standing->last_day) : 0;
}

bool standing_is_held(const Standing *standing)
{
    return standing->shown > 0 && standing->streak < RIGHT_ANSWERS_TO_CLEAR;
}

Day schedule_due(const Standing *standing, Day today, Day exam, unsigned spread)
{
    if (standing->urgent || is_misdated(standing, today))
        return today;
    Day due = standing->last_day + fsrs_interval(standing->memory);
    bool had_last_review =
        standing->last_day >= exam - FINAL_DAYS && standing->last_day != standing->first_day;
    Day earliest = most(standing->last_day + 1, exam - FINAL_DAYS);
    if (exam > today && due >= exam && !had_last_review && earliest < exam)
        due = earliest + (int)(spread % (unsigned)(exam - earliest));
    return most(due, today);
}

/* New items to ask today so that the last of them leaves days over for review. */
static int fresh_needed(Workload load)
{
    int days_left = load.exam - load.today;
    int days = most(days_left - least(most(days_left / 4, 1), FINAL_DAYS), 1);
    return (load.unseen + load.started + days - 1) / days - load.started;
}

Portion schedule_portion(Workload load)
{
    int room = most(load.limit - load.studied, 0);
    Portion portion = {.due = least(load.due, room)};
    portion.fresh = least(load.unseen, room - portion.due);
    if (load.exam > load.today) {
        portion.due = load.due;
        portion.fresh = most(portion.fresh, fresh_needed(load));
    }
    return portion;
}
