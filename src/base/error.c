#include "base/error.h"

#include <stdio.h>
#include <string.h>

void error_vset(Error *error, const char *file, int line, const char *format, va_list arguments)
{
    if (!error)
        return;
    /* Built aside, since an argument may be the old message. */
    Error fresh = {.line = line};
    snprintf(fresh.file, sizeof fresh.file, "%s", file ? file : "");
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    *error = fresh;
}

void error_set(Error *error, const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_vset(error, file, line, format, arguments);
    va_end(arguments);
}

void problem_add(Problems *problems, const char *file, int line, const char *format, ...)
{
    Arena *arena = &problems->arena;
    va_list arguments;
    va_start(arguments, format);
    Problem problem = {arena_strdup(arena, file ? file : ""), line,
                       arena_vprintf(arena, format, arguments)};
    va_end(arguments);
    *ARENA_PUSH(arena, problems->items, problems->count) = problem;
}

void problem_add_error(Problems *problems, const Error *error)
{
    problem_add(problems, error->file, error->line, "%s", error->message);
}

void problems_free(Problems *problems)
{
    arena_free(&problems->arena);
    *problems = (Problems){0};
}
