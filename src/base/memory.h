/* Allocation. Exhausted memory is fatal, so no function here returns NULL. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stdarg.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

void *xmalloc(size_t size);
void *xcalloc(size_t count, size_t size);
void *xrealloc(void *memory, size_t size);
char *xstrdup(const char *string);

/* Many allocations that are freed together. A zeroed Arena is empty, and may be moved. */
typedef struct Arena {
    struct ArenaBlock *newest;
} Arena;

/* Zeroed memory, aligned for any type. */
void *arena_alloc(Arena *arena, size_t size);
void *arena_copy(Arena *arena, const void *bytes, size_t size);
/* NULL for NULL. */
char *arena_strdup(Arena *arena, const char *string);
char *arena_strndup(Arena *arena, const char *string, size_t length);
char *arena_printf(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vprintf(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
/* Frees everything and leaves the arena empty. */
void arena_free(Arena *arena);

/* Appends a zeroed element to an array and yields its address. The array must have started as
 * NULL with a count of 0 and have grown only this way; earlier elements may move. */
#define ARENA_PUSH(arena, array, count)                                                     \
    ((array) = arena_grow((arena), (void *)(array), (count), sizeof(__typeof__(*(array)))), \
     &(array)[(count)++])
void *arena_grow(Arena *arena, void *array, size_t count, size_t size);

/* A list of strings in an arena. Zeroed, it is empty. */
typedef struct Strings {
    const char **items;
    size_t count;
} Strings;

/* Appends a copy. */
void strings_add(Strings *list, Arena *arena, const char *string);
void strings_addf(Strings *list, Arena *arena, const char *format, ...) PRINTF_LIKE(3, 4);
/* Appends a copy unless the list has it. */
void strings_add_once(Strings *list, Arena *arena, const char *string);
/* The index of the string, or -1. */
long strings_find(const Strings *list, const char *string);
void strings_sort(Strings *list);

#endif
