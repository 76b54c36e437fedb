/* What went wrong, and where. A fallible function returns false or NULL and fills an Error. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/memory.h"

#include <stdbool.h>

typedef struct Error {
    char file[512]; /* empty when no file is to blame */
    int line;       /* 0 when no line is */
    char message[768];
} Error;

/* Fills `error`, unless it is NULL. `file` may be NULL. */
void error_set(Error *error, const char *file, int line, const char *format, ...) PRINTF_LIKE(4, 5);
void error_vset(Error *error, const char *file, int line, const char *format, va_list arguments)
    PRINTF_LIKE(4, 0);
/* The same as an expression that is false, for `return FAIL(error, file, line, ...)`. */
#define FAIL(...) (error_set(__VA_ARGS__), false)

typedef struct Problem {
    const char *file; /* never NULL */
    int line;
    const char *message;
} Problem;

/* Every problem that a check finds. Zeroed, it is empty. */
typedef struct Problems {
    Arena arena;
    Problem *items;
    size_t count;
} Problems;

void problem_add(Problems *problems, const char *file, int line, const char *format, ...)
    PRINTF_LIKE(4, 5);
void problem_add_error(Problems *problems, const Error *error);
void problems_free(Problems *problems);

#endif
