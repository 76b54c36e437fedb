/* Typing `swjudge campaign ...` lines in a test, with campaign.xml in the scratch directory. */
#ifndef TESTS_CAMPAIGN_ORGANISER_H
#define TESTS_CAMPAIGN_ORGANISER_H

#include "support/program.h"

/* The words of a line are separated by spaces. */
Launch organiser_launch(Scratch *scratch, const char *line);
/* Runs a line that must succeed, and returns what it printed. */
const char *organise(Scratch *scratch, const char *format, ...) PRINTF_LIKE(2, 3);
/* The line must fail, give the reason and leave the file as it was. */
void assert_refused(Scratch *scratch, const char *line, const char *reason);

#endif
