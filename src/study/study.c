#include "study/study.h"

bool study_load(Study *study, Error *error)
{
    return history_load(study->progress, study->arena, &study->history, error) &&
           progress_records(study->progress, study->arena, &study->records, error);
}

int study_daily_limit(const Study *study)
{
    const char *value = record_value(&study->records, RECORD_LIMIT, "");
    long limit = 0;
    return value && parse_long(value, &limit) && limit > 0 && limit <= MOST_DAILY_LIMIT
               ? (int)limit
               : DEFAULT_DAILY_LIMIT;
}

Day study_exam_date(const Study *study)
{
    const char *value = record_value(&study->records, RECORD_EXAM_DATE, "");
    Day day = NO_EXAM_DATE;
    return value && day_parse(value, &day) ? day : NO_EXAM_DATE;
}

const Standing *study_standing(const Study *study, const char *item)
{
    const Tracked *tracked = history_find(&study->history, item);
    return tracked ? &tracked->standing : NULL;
}

bool study_clock_is_behind(const Study *study)
{
    const History *history = &study->history;
    return history->day_count && history->days[history->day_count - 1].day > study->today + 1;
}
