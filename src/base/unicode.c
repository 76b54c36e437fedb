/* The part of text.h that needs Unicode's tables. */
#include "base/text.h"

#include <string.h>
#include <utf8proc.h>

/* The next code point, or -1 for a byte that starts none. Always moves on. */
static int32_t next_point(const char **at, const char *end)
{
    if ((unsigned char)**at < 0x80)
        return *(*at)++;
    int32_t point;
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)*at, end - *at, &point);
    *at += length > 0 ? length : 1;
    return length > 0 ? point : -1;
}

static void add_point(Text *text, int32_t point)
{
    uint8_t bytes[4];
    text_add_bytes(text, (const char *)bytes, (size_t)utf8proc_encode_char(point, bytes));
}

static bool is_unprintable(int32_t point)
{
    return point < 0x20 || (point >= 0x7f && point < 0xa0) ||
           (point >= 0x2028 && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
}

void text_add_printable(Text *text, const char *string)
{
    const char *end = string + strlen(string);
    while (string < end) {
        const char *start = string;
        while (string < end && *string >= ' ' && *string < 0x7f)
            string++;
        text_add_bytes(text, start, (size_t)(string - start));
        if (string == end)
            break;
        int32_t point = next_point(&string, end);
        if (point == '\t')
            text_add_char(text, ' ');
        else if (point == '\n' || !is_unprintable(point))
            add_point(text, point);
        else if (point >= 0 && point < 0x20)
            text_addf(text, "^%c", point + '@');
        else
            text_add_char(text, '?');
    }
}

static bool is_apostrophe(int32_t point)
{
    return point == '\'' || point == '`' || point == 0xb4 || point == 0x2018 || point == 0x2019 ||
           point == 0x2bc;
}

static int32_t plain_point(int32_t point)
{
    int32_t parts[32] = {point};
    if (point < 0x80)
        return point;
    if (is_apostrophe(point))
        return '\'';
    if (point == 0x201c || point == 0x201d)
        return '"';
    if (point == 0x2212 || utf8proc_category(point) == UTF8PROC_CATEGORY_PD)
        return '-';
    utf8proc_decompose_char(point, parts, COUNT_OF(parts), UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT,
                            NULL);
    return parts[0];
}

void text_add_ascii(Text *text, const char *string)
{
    for (const char *end = string + strlen(string); string < end;) {
        int32_t point = plain_point(next_point(&string, end));
        text_add_char(text, (char)(point > 0 && point < 0x80 ? point : '?'));
    }
}

static void add_folded(Text *text, int32_t point, char joiner, bool *gap)
{
    utf8proc_category_t category = utf8proc_category(point);
    bool letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
    if (!letter && category != UTF8PROC_CATEGORY_ND) {
        *gap = true;
        return;
    }
    if (*gap && joiner && text->length)
        text_add_char(text, joiner);
    *gap = false;
    if (point < 0x80)
        text_add_char(text, (char)(point >= 'A' && point <= 'Z' ? point - 'A' + 'a' : point));
    else
        add_point(text, point);
}

static bool is_ascii(const char *string, size_t length)
{
    unsigned char bits = 0;
    for (size_t i = 0; i < length; i++)
        bits |= (unsigned char)string[i];
    return bits < 0x80;
}

/* Nearly every text is ASCII, which needs no table and never grows. */
static char *fold_ascii(Arena *arena, const char *string, size_t length, char joiner)
{
    char *folded = arena_strndup(arena, string, length);
    char *to = folded;
    bool gap = false;
    for (; *string; string++) {
        char byte = (char)(*string >= 'A' && *string <= 'Z' ? *string - 'A' + 'a' : *string);
        if ((byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9')) {
            if (gap && joiner && to > folded)
                *to++ = joiner;
            *to++ = byte;
            gap = false;
        } else if (!is_apostrophe(byte)) {
            gap = true;
        }
    }
    *to = '\0';
    return folded;
}

static char *fold_joined(Arena *arena, const char *string, char joiner)
{
    size_t length = strlen(string);
    if (is_ascii(string, length))
        return fold_ascii(arena, string, length, joiner);
    const utf8proc_option_t options = UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                      UTF8PROC_STRIPMARK | UTF8PROC_IGNORE;
    Text text = {0};
    bool gap = false;
    for (const char *end = string + length; string < end;) {
        int32_t parts[32] = {next_point(&string, end)};
        if (is_apostrophe(parts[0]))
            continue;
        utf8proc_ssize_t count = 1;
        if (parts[0] < 0)
            parts[0] = ' ';
        else if (parts[0] >= 0x80)
            count = utf8proc_decompose_char(parts[0], parts, COUNT_OF(parts), options, NULL);
        for (utf8proc_ssize_t i = 0; i < count && i < (utf8proc_ssize_t)COUNT_OF(parts); i++)
            add_folded(&text, parts[i], joiner, &gap);
    }
    return text_finish(&text, arena);
}

char *fold_words(Arena *arena, const char *string)
{
    return fold_joined(arena, string, ' ');
}

char *fold_key(Arena *arena, const char *string)
{
    return fold_joined(arena, string, '\0');
}

char *fold_slug(Arena *arena, const char *string)
{
    return fold_joined(arena, string, '-');
}

bool utf8_valid(const char *bytes, size_t length)
{
    for (const char *end = bytes + length; bytes < end;) {
        if (next_point(&bytes, end) < 0)
            return false;
    }
    return true;
}

size_t utf8_length(const char *string)
{
    const char *at = string;
    return *string && next_point(&at, string + strnlen(string, 4)) >= 0 ? (size_t)(at - string) : 0;
}

size_t display_width(const char *bytes, size_t length)
{
    size_t width = 0;
    for (const char *end = bytes + length; bytes < end;) {
        int32_t point = next_point(&bytes, end);
        width += point < 0x80 ? 1 : (size_t)utf8proc_charwidth(point);
    }
    return width;
}
