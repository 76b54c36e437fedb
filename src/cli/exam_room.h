/* Sitting a mock exam, and its report. */
#ifndef CLI_EXAM_ROOM_H
#define CLI_EXAM_ROOM_H

#include "cli/desk.h"
#include "study/exam.h"

/* Takes the user's answers, saving after each line. True when the exam is over, because they
 * finished it or time ran out; false if they put it aside. The clock runs only in here. */
bool exam_sit(Desk *desk, Exam *exam);

/* Each miss with its rules and situation, the score by topic, and what to study next. */
void exam_report(Desk *desk, const Exam *exam);

#endif
