#include "base/encoding.h"

#include "base/text.h"

#include <iconv.h>
#include <string.h>

/* Adds what it can convert, and returns how many bytes that took. */
static size_t convert(const char *encoding, const char *bytes, size_t length, Text *out)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return 0;
    char *in = (char *)bytes;
    size_t left = length;
    for (size_t before = 0; left > 0 && left != before;) {
        char chunk[16 * 1024];
        char *end = chunk;
        size_t room = sizeof chunk;
        before = left;
        (void)iconv(converter, &in, &left, &end, &room);
        text_add_bytes(out, chunk, (size_t)(end - chunk));
    }
    iconv_close(converter);
    return length - left;
}

/* UTF-16 without a mark shows in the zero bytes of its first Latin letters. */
static const char *wide_encoding(const unsigned char *bytes, size_t length)
{
    if (length >= 2 && bytes[0] + bytes[1] == 0xff + 0xfe)
        return bytes[0] == 0xff ? "UTF-16LE" : "UTF-16BE";
    if (length < 4 || (!bytes[0] != !bytes[2]) || (!bytes[1] != !bytes[3]) ||
        !bytes[0] == !bytes[1])
        return NULL;
    return bytes[0] ? "UTF-16LE" : "UTF-16BE";
}

/* Line by line, since a file that has been through two programs may have lines of each. */
static bool add_narrow(const char *bytes, size_t length, Text *out)
{
    for (const char *end = bytes + length; bytes < end;) {
        const char *feed = memchr(bytes, '\n', (size_t)(end - bytes));
        size_t size = (size_t)((feed ? feed + 1 : end) - bytes);
        if (utf8_valid(bytes, size))
            text_add_bytes(out, bytes, size);
        else if (convert("WINDOWS-1252", bytes, size, out) != size)
            return false;
        bytes += size;
    }
    return true;
}

static void make_plain(char *text)
{
    static const struct {
        const char *from;
        char to;
    } changes[] = {{"\r\r\n", '\n'},      {"\r\n", '\n'},        {"\r", '\n'},
                   {"\xc2\xa0", ' '},     {"\xe2\x80\xaf", ' '}, {"\xef\xbb\xbf", '\0'},
                   {"\xe2\x80\x8b", '\0'}};
    char *to = text;
    while (*text) {
        size_t i = *text == '\r' || (unsigned char)*text >= 0xc2 ? 0 : COUNT_OF(changes);
        while (i < COUNT_OF(changes) && !starts_with(text, changes[i].from))
            i++;
        if (i == COUNT_OF(changes)) {
            *to++ = *text++;
            continue;
        }
        text += strlen(changes[i].from);
        if (changes[i].to)
            *to++ = changes[i].to;
    }
    *to = '\0';
}

char *decode_text(Arena *arena, const char *bytes, size_t length)
{
    const char *wide = wide_encoding((const unsigned char *)bytes, length);
    /* Old programs end a file with Ctrl-Z, and some pad it. */
    while (!wide && length > 0 && (bytes[length - 1] == '\x1a' || !bytes[length - 1]))
        length--;
    Text text = {0};
    bool decoded =
        wide ? convert(wide, bytes, length, &text) == length : add_narrow(bytes, length, &text);
    if (!decoded || strlen(text_get(&text)) != text.length) {
        text_free(&text);
        return NULL;
    }
    char *plain = text_finish(&text, arena);
    make_plain(plain);
    return plain;
}
