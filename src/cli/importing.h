/* What `import`, `diff` and `check --edition` share. */
#ifndef CLI_IMPORTING_H
#define CLI_IMPORTING_H

#include "cli/command.h"
#include "exchange/recognise.h"

/* Says what a reading skipped and noted, and its faults. */
void say_reading(App *app, const Reading *reading);

/* The edition that a user means by a file or by an import's name, in the arena of a zeroed reading.
 * False after saying why not. */
bool edition_from_word(App *app, Reading *reading, const char *typed, Edition *edition);

/* import_list.c */
Status import_list(App *app, const Args *args);
Status import_remove(App *app, const Args *args, const char *typed);

/* check_edition.c */
Status check_edition(App *app, const Args *args);

#endif
