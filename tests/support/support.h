/* What every test includes: cmocka, the tree's paths, scratch directories and a ready core. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "sim/game.h"

/* The project's root, and the program built beside the tests. */
const char *source_directory(void);
const char *program_path(void);

/* A temporary directory, and an arena for the test. */
typedef struct Scratch {
    Arena arena;
    const char *directory;
} Scratch;

/* For cmocka_unit_test_setup_teardown: `*state` is a Scratch. */
int scratch_setup(void **state);
int scratch_teardown(void **state);
#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_setup, scratch_teardown)
const char *scratch_path(Scratch *scratch, const char *name);
/* Writes a file, making its directories, and returns its path. */
const char *scratch_write(Scratch *scratch, const char *name, const char *contents);
/* A file's contents; a relative path is in the scratch directory. */
const char *scratch_read(Scratch *scratch, const char *path);

/* A game with its shipped cards, in the arena. Close it with core_close. */
Core shipped_core(const Game *game, Arena *arena);
/* A situation from prompt lines separated by semicolons. */
Situation situation_of(const Game *game, Arena *arena, const char *lines);

/* Fails, showing the whole text, unless it has (or lacks) the part. Runs of white space count as
 * one space, so wrapping does not matter. */
#define assert_has(text, part) check_has((text), (part), true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_has((text), (part), false, __FILE__, __LINE__)
void check_has(const char *text, const char *part, bool wanted, const char *file, int line);

#endif
