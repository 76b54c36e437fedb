#include "base/memory.h"

#include <stdalign.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#if defined(__has_feature) && !defined(__SANITIZE_ADDRESS__)
#if __has_feature(address_sanitizer)
#define ARENA_GUARDED
#endif
#elif defined(__SANITIZE_ADDRESS__)
#define ARENA_GUARDED
#endif

/* AddressSanitizer sees only whole blocks, unless it is told which parts are handed out. */
#ifdef ARENA_GUARDED
#include <sanitizer/asan_interface.h>
enum { GUARD_BYTES = 16 };
#else
#define ASAN_POISON_MEMORY_REGION(address, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(address, size) ((void)0)
enum { GUARD_BYTES = 0 };
#endif

enum { FIRST_BLOCK = 4096 - 64, LARGEST_BLOCK = 128 * 1024 };

struct ArenaBlock {
    struct ArenaBlock *older;
    size_t size;
    size_t used;
    alignas(max_align_t) unsigned char bytes[];
};

static void *must(void *memory)
{
    static const char MESSAGE[] = "swjudge: out of memory\n";
    if (!memory) {
        (void)!write(STDERR_FILENO, MESSAGE, sizeof MESSAGE - 1);
        _exit(1);
    }
    return memory;
}

void *xmalloc(size_t size)
{
    return must(malloc(size ? size : 1));
}

void *xcalloc(size_t count, size_t size)
{
    return must(calloc(count ? count : 1, size ? size : 1));
}

void *xrealloc(void *memory, size_t size)
{
    return must(realloc(memory, size ? size : 1));
}

char *xstrdup(const char *string)
{
    return must(strdup(string));
}

static struct ArenaBlock *add_block(Arena *arena, size_t needed)
{
    struct ArenaBlock *newest = arena->newest;
    size_t size = newest ? newest->size * 2 : FIRST_BLOCK;
    size = size > LARGEST_BLOCK ? LARGEST_BLOCK : size;
    bool alone = needed > size / 4;
    size = alone ? needed : size;
    struct ArenaBlock *block = xmalloc(sizeof *block + size);
    *block = (struct ArenaBlock){.size = size, .older = newest};
    ASAN_POISON_MEMORY_REGION(block->bytes, size);
    /* A large request gets a block to itself, behind the one that still has room. */
    if (alone && newest) {
        block->older = newest->older;
        newest->older = block;
    } else {
        arena->newest = block;
    }
    return block;
}

static void *take(Arena *arena, size_t size, size_t alignment)
{
    struct ArenaBlock *block = arena->newest;
    size_t start = block ? (block->used + GUARD_BYTES + alignment - 1) & ~(alignment - 1) : 0;
    if (!block || start > block->size || size > block->size - start) {
        block = add_block(arena, size);
        start = 0;
    }
    block->used = start + size;
    ASAN_UNPOISON_MEMORY_REGION(block->bytes + start, size);
    return block->bytes + start;
}

void *arena_alloc(Arena *arena, size_t size)
{
    return memset(take(arena, size, alignof(max_align_t)), 0, size);
}

void *arena_copy(Arena *arena, const void *bytes, size_t size)
{
    void *copy = take(arena, size, alignof(max_align_t));
    return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_strdup(Arena *arena, const char *string)
{
    return string ? arena_strndup(arena, string, strlen(string)) : NULL;
}

char *arena_strndup(Arena *arena, const char *string, size_t length)
{
    char *copy = take(arena, length + 1, 1);
    if (length)
        memcpy(copy, string, length);
    copy[length] = '\0';
    return copy;
}

char *arena_vprintf(Arena *arena, const char *format, va_list arguments)
{
    char small[256];
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(small, sizeof small, format, arguments);
    size_t size = length < 0 ? 0 : (size_t)length;
    char *string;
    if (size < sizeof small) {
        string = arena_strndup(arena, small, size);
    } else {
        string = take(arena, size + 1, 1);
        vsnprintf(string, size + 1, format, again);
    }
    va_end(again);
    return string;
}

char *arena_printf(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *string = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return string;
}

void arena_free(Arena *arena)
{
    while (arena->newest) {
        struct ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}

/* The capacity is implied: the smallest power of two, from 4 up, that holds the count. */
void *arena_grow(Arena *arena, void *array, size_t count, size_t size)
{
    if (!array || count == 0 || (count >= 4 && (count & (count - 1)) == 0)) {
        void *larger = take(arena, (count < 4 ? 4 : count * 2) * size, alignof(max_align_t));
        array = array ? memcpy(larger, array, count * size) : larger;
    }
    memset((char *)array + count * size, 0, size);
    return array;
}

void strings_add(Strings *list, Arena *arena, const char *string)
{
    *ARENA_PUSH(arena, list->items, list->count) = arena_strdup(arena, string);
}

void strings_addf(Strings *list, Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *string = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    *ARENA_PUSH(arena, list->items, list->count) = string;
}

void strings_add_once(Strings *list, Arena *arena, const char *string)
{
    if (strings_find(list, string) < 0)
        strings_add(list, arena, string);
}

long strings_find(const Strings *list, const char *string)
{
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(list->items[i], string) == 0)
            return (long)i;
    }
    return -1;
}

static int compare_strings(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void strings_sort(Strings *list)
{
    if (list->count > 1)
        qsort((void *)list->items, list->count, sizeof *list->items, compare_strings);
}
