#include "study/day.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { ROLLOVER_HOUR = 4, SECONDS_A_DAY = 24 * 60 * 60, FIRST_WEEKDAY = 3 /* a Thursday */ };

static Day day_from_date(int year, int month, int day_of_month)
{
    struct tm date = {.tm_year = year - 1900, .tm_mon = month - 1, .tm_mday = day_of_month};
    return (Day)(timegm(&date) / SECONDS_A_DAY);
}

Day day_of(int64_t moment)
{
    time_t seconds = (time_t)moment;
    struct tm local;
    tzset(); /* the zone may have changed since the prompt was opened */
    if (!localtime_r(&seconds, &local))
        return 0;
    Day date = day_from_date(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
    return local.tm_hour < ROLLOVER_HOUR ? date - 1 : date;
}

static int number_at(const char *digits)
{
    return (int)strtol(digits, NULL, 10);
}

bool day_parse(const char *text, Day *day)
{
    static const char shape[] = "0000-00-00";
    if (strlen(text) != strlen(shape))
        return false;
    for (size_t i = 0; shape[i]; i++)
        if (shape[i] == '-' ? text[i] != '-' : !isdigit((unsigned char)text[i]))
            return false;
    Day read = day_from_date(number_at(text), number_at(text + 5), number_at(text + 8));
    /* The library turns 30 February into a day in March; writing the date back shows that. */
    if (read < 0 || strcmp(day_text(read).text, text) != 0)
        return false;
    *day = read;
    return true;
}

DayText day_text(Day day)
{
    DayText written = {""};
    time_t seconds = (time_t)day * SECONDS_A_DAY;
    struct tm date;
    if (!gmtime_r(&seconds, &date) ||
        !strftime(written.text, sizeof written.text, "%Y-%m-%d", &date))
        return (DayText){"?"};
    return written;
}

int day_weekday(Day day)
{
    return (day % 7 + 7 + FIRST_WEEKDAY) % 7;
}

const char *day_weekday_name(Day day)
{
    static const char *const names[] = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
    return names[day_weekday(day)];
}
