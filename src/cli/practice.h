/* Asking questions with feedback after each: the loop behind `quiz`, `study` and `learn`. */
#ifndef CLI_PRACTICE_H
#define CLI_PRACTICE_H

#include "cli/desk.h"
#include "study/selection.h"

typedef struct Practice {
    int asked, answered, right;
    bool left; /* before the last question was dealt with */
} Practice;

/* Asks each pick in turn and ends with the score. Each answer is logged under `activity` before
 * its feedback is shown. */
Practice practice_run(Desk *desk, Picks picks, uint64_t seed, const char *activity);

/* Flags an item, with a note that may be empty. False after saying why not. */
bool practice_flag(Desk *desk, const char *item, const char *note);

#endif
