/* Study days. One runs from 04:00 to 04:00 on the local clock, so a late night counts as the
 * evening before, and a day on which the clocks change is still one day. */
#ifndef STUDY_DAY_H
#define STUDY_DAY_H

#include <stdbool.h>
#include <stdint.h>

/* A calendar date, as days since 1970-01-01. */
typedef int Day;

typedef struct {
    char text[32];
} DayText;

/* The study day that holds a moment (seconds since 1970), in the current time zone. */
Day day_of(int64_t moment);

/* Reads a real date written YYYY-MM-DD, from 1970 on. */
bool day_parse(const char *text, Day *day);

/* The date as YYYY-MM-DD. */
DayText day_text(Day day);

/* 0 for Monday to 6 for Sunday. */
int day_weekday(Day day);

/* "Mon" to "Sun". */
const char *day_weekday_name(Day day);

#endif
