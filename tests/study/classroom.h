/* A small bank whose answers the tests know, and ways to run the program on it. */
#ifndef TESTS_CLASSROOM_H
#define TESTS_CLASSROOM_H

#include "support/program.h"

#include <jansson.h>

enum { CLASSROOM_QUESTIONS = 24, DAY_SECONDS = 86400, NOON = 1800014400 /* 2027-01-15, UTC */ };

/* A cmocka set-up. The bank's questions swu:q/n0, n1... all have the answer 7. The even ones are on
 * 1.9.11 and of level one; the odd ones on 1.10 and of level two. The blueprint "short" has 4
 * questions, and the syllabus two lessons. */
int classroom_setup(void **state);
#define classroom_test(test) \
    cmocka_unit_test_setup_teardown(test, classroom_setup, scratch_teardown)
/* Writes the bank again, with another lead-in for each question and another answer to n0. */
void classroom_rewrite(Scratch *scratch, const char *lead, int first_answer);

/* The launch, on that bank and at noon so many days after NOON. */
Launch classroom_launch(Scratch *scratch, int day, Launch launch);
#define SIT(scratch, day, typed, ...)              \
    program_run((scratch),                         \
                classroom_launch((scratch), (day), \
                                 (Launch){.args = WORDS(__VA_ARGS__), .input = (typed)}))
/* A number that `stats --json` gives on that day. */
long classroom_stat(Scratch *scratch, int day, const char *member);
/* The line, so many times. */
const char *repeated(Scratch *scratch, const char *line, int times);

#endif
