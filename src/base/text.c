#include "base/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char SPACES[] = " \t\r\n\f\v";

static void reserve(Text *text, size_t more)
{
    if (text->data && more < text->capacity - text->length)
        return;
    size_t needed = text->length + more + 1;
    size_t doubled = text->capacity ? text->capacity * 2 : 128;
    text->capacity = doubled > needed ? doubled : needed;
    text->data = xrealloc(text->data, text->capacity);
}

void text_add_bytes(Text *text, const char *bytes, size_t length)
{
    reserve(text, length);
    if (length)
        memcpy(text->data + text->length, bytes, length);
    text->length += length;
    text->data[text->length] = '\0';
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_add_char(Text *text, char byte)
{
    reserve(text, 1);
    text->data[text->length++] = byte;
    text->data[text->length] = '\0';
}

void text_vaddf(Text *text, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    reserve(text, 64);
    size_t room = text->capacity - text->length;
    int length = vsnprintf(text->data + text->length, room, format, arguments);
    if (length >= 0 && (size_t)length >= room) {
        reserve(text, (size_t)length);
        vsnprintf(text->data + text->length, (size_t)length + 1, format, again);
    }
    text->length += length > 0 ? (size_t)length : 0;
    text->data[text->length] = '\0';
    va_end(again);
}

void text_addf(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(text, format, arguments);
    va_end(arguments);
}

void text_add_listed(Text *text, const char *item, size_t index, size_t count, const char *last)
{
    if (index > 0 && index + 1 == count)
        text_addf(text, " %s ", last);
    else if (index > 0)
        text_add(text, ", ");
    text_add(text, item);
}

const char *text_get(const Text *text)
{
    return text->data ? text->data : "";
}

void text_truncate(Text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->data[length] = '\0';
    }
}

void text_free(Text *text)
{
    free(text->data);
    *text = (Text){0};
}

char *text_finish(Text *text, Arena *arena)
{
    char *string = arena_strndup(arena, text_get(text), text->length);
    text_free(text);
    return string;
}

bool same(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static int lower(char byte)
{
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

bool same_nocase(const char *a, const char *b)
{
    if (!a || !b)
        return a == b;
    while (*a && lower(*a) == lower(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

bool starts_with(const char *string, const char *prefix)
{
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

bool ends_with(const char *string, const char *suffix)
{
    size_t length = strlen(string);
    size_t tail = strlen(suffix);
    return tail <= length && strcmp(string + length - tail, suffix) == 0;
}

int word_index(const char *words, const char *word)
{
    size_t wanted = strlen(word);
    for (int index = 0; words && *(words += strspn(words, " ")); index++) {
        size_t length = strcspn(words, " ");
        if (length == wanted && memcmp(words, word, length) == 0)
            return index;
        words += length;
    }
    return -1;
}

Strings split(Arena *arena, const char *string, const char *separators)
{
    Strings pieces = {0};
    while (string && *string) {
        const char *end = string + strcspn(string, separators);
        const char *next = *end ? end + 1 : end;
        while (string < end && strchr(SPACES, *string))
            string++;
        while (end > string && strchr(SPACES, end[-1]))
            end--;
        if (end > string) {
            const char *piece = arena_strndup(arena, string, (size_t)(end - string));
            *ARENA_PUSH(arena, pieces.items, pieces.count) = piece;
        }
        string = next;
    }
    return pieces;
}

char *squeeze(Arena *arena, const char *string)
{
    char *copy = arena_strdup(arena, string + strspn(string, SPACES));
    char *to = copy;
    bool gap = false;
    for (const char *from = copy; *from; from++) {
        if (*from == ' ' || (*from >= '\t' && *from <= '\r')) {
            gap = true;
            continue;
        }
        if (gap)
            *to++ = ' ';
        gap = false;
        *to++ = *from;
    }
    *to = '\0';
    return copy;
}

const char *plural(long count)
{
    return count == 1 ? "" : "s";
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

int edit_distance(const char *a, const char *b, int most)
{
    enum { LONGEST = 127 };
    size_t rows = strlen(a);
    size_t columns = strlen(b);
    size_t gap = rows > columns ? rows - columns : columns - rows;
    if (gap > (size_t)most || columns > LONGEST)
        return same(a, b) ? 0 : most + 1;
    int table[3][LONGEST + 1];
    for (size_t j = 0; j <= columns; j++)
        table[0][j] = (int)j;
    for (size_t i = 1; i <= rows; i++) {
        int *row = table[i % 3];
        const int *above = table[(i - 1) % 3];
        int best = row[0] = (int)i;
        for (size_t j = 1; j <= columns; j++) {
            row[j] = least(least(above[j], row[j - 1]) + 1, above[j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = least(row[j], table[(i - 2) % 3][j - 2] + 1);
            best = least(best, row[j]);
        }
        if (best > most)
            return most + 1;
    }
    return least(table[rows % 3][columns], most + 1);
}

const char *closest_word(const char *word, const Strings *candidates)
{
    size_t length = strlen(word);
    int most = length < 3 ? 0 : length < 7 ? 1 : 2;
    const char *closest = NULL;
    for (size_t i = 0; i < candidates->count && most >= 0; i++) {
        if (same_nocase(word, candidates->items[i]))
            return candidates->items[i];
        int distance = edit_distance(word, candidates->items[i], most);
        if (distance <= most) {
            closest = candidates->items[i];
            most = distance - 1;
        }
    }
    return closest;
}

bool parse_long(const char *string, long *number)
{
    const char *digits = string + (*string == '-' || *string == '+');
    if (!*digits || digits[strspn(digits, "0123456789")])
        return false;
    errno = 0;
    long value = strtol(string, NULL, 10);
    if (errno)
        return false;
    *number = value;
    return true;
}

static uint64_t stir(uint64_t hash)
{
    hash *= 0x9fb21c651e98df25U;
    return hash ^ (hash >> 29);
}

uint64_t hash_bytes(uint64_t seed, const void *bytes, size_t length)
{
    const unsigned char *at = bytes;
    uint64_t hash = stir(seed + 0x9e3779b97f4a7c15U) ^ length;
    for (; length >= 8; at += 8, length -= 8) {
        uint64_t word;
        memcpy(&word, at, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
        word = __builtin_bswap64(word);
#endif
        hash = stir(stir(hash) ^ word);
    }
    uint64_t tail = 0;
    for (size_t i = 0; i < length; i++)
        tail |= (uint64_t)at[i] << (8 * i);
    return stir(stir(stir(hash) ^ tail));
}

uint64_t hash_string(uint64_t seed, const char *string)
{
    return hash_bytes(seed, string, strlen(string));
}
