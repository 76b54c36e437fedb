#include "cli/terminal/output.h"

#include "base/text.h"
#include "cli/terminal/terminal.h"
#include "cli/terminal/wrap.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { WIDEST = 100, NARROWEST = 20, CTRL_C = 3, CTRL_D = 4 };

struct Output {
    bool terminal;
    bool colour;
    bool unicode;
    TerminalSize size;
    int failure; /* errno of the first write that failed */
    bool after_blank;
    bool progress_shown;

    bool wants_paging;
    bool paging;      /* and the terminal allows it */
    bool skipping;    /* the user has left the pager */
    char typed_ahead; /* the key that they left it with, if that starts their next line */
    int rows_used;
    bool rehearsing;
    bool blank_before_rehearsal;
    int rows_rehearsed;

    Text paragraph;
    Text styles; /* a Style for each byte of the paragraph */
    int indent;
    int hang;
};

static const char *const ESCAPES[] = {
    [STYLE_PLAIN] = "\033[0m",      [STYLE_HEADING] = "\033[0;1m",  [STYLE_ID] = "\033[0;36m",
    [STYLE_DIM] = "\033[0;2m",      [STYLE_GOOD] = "\033[0;32m",    [STYLE_BAD] = "\033[0;31m",
    [STYLE_WARNING] = "\033[0;33m", [STYLE_MATCH] = "\033[0;1;33m",
};

Output *output_open(void)
{
    Output *out = xcalloc(1, sizeof *out);
    const char *no_colour = getenv("NO_COLOR");
    out->terminal = isatty(STDOUT_FILENO);
    out->colour = terminal_is_capable(STDOUT_FILENO) && !(no_colour && *no_colour);
    out->unicode = locale_is_utf8();
    out->size = terminal_size(STDOUT_FILENO);
    out->after_blank = true;
    return out;
}

void output_close(Output *out)
{
    text_free(&out->paragraph);
    text_free(&out->styles);
    free(out);
}

int out_width(const Output *out)
{
    int columns = out->size.columns;
    return columns > WIDEST ? WIDEST : columns < NARROWEST ? NARROWEST : columns;
}

bool out_unicode(const Output *out)
{
    return out->unicode;
}

bool out_closed(const Output *out)
{
    return out->failure || out->skipping;
}

static void put(Output *out, const char *bytes, size_t length)
{
    if (!out_closed(out) && !out->rehearsing && length &&
        fwrite(bytes, 1, length, stdout) != length)
        out->failure = errno ? errno : EIO;
}

static void put_string(Output *out, const char *string)
{
    put(out, string, strlen(string));
}

bool out_flush(Output *out)
{
    if (fflush(stdout) != 0 && !out->failure)
        out->failure = errno ? errno : EIO;
    return !out->failure || out->failure == EPIPE;
}

static void clear_progress(Output *out)
{
    if (out->progress_shown)
        fputs("\r\033[K", stderr);
    out->progress_shown = false;
}

static bool can_page(void)
{
    return terminal_is_capable(STDOUT_FILENO) && isatty(STDIN_FILENO);
}

int out_rows(const Output *out)
{
    return can_page() ? out->size.rows - 1 : INT32_MAX;
}

void out_rehearse(Output *out)
{
    out->rehearsing = true;
    out->blank_before_rehearsal = out->after_blank;
    out->rows_rehearsed = 0;
}

int out_rehearsed(Output *out)
{
    out->rehearsing = false;
    out->after_blank = out->blank_before_rehearsal;
    return out->rows_rehearsed;
}

void out_paging(Output *out, bool paging)
{
    if (paging == out->wants_paging)
        return;
    out->wants_paging = paging;
    out->paging = paging && can_page();
    out->skipping = false;
    out->rows_used = 0;
}

void out_prompted(Output *out)
{
    clear_progress(out);
    out->skipping = false;
    out->rows_used = 0;
    out->after_blank = false;
    if (out->terminal)
        out->size = terminal_size(STDOUT_FILENO);
}

char out_take_typed_ahead(Output *out)
{
    char key = out->typed_ahead;
    out->typed_ahead = 0;
    return key;
}

/* Before each line: waits for a key if the screen is full. */
static void start_line(Output *out)
{
    clear_progress(out);
    out->after_blank = false;
    out->rows_rehearsed++;
    if (!out->paging || out->rehearsing || out_closed(out) || ++out->rows_used < out->size.rows)
        return;
    put_string(out, "-- more: Space, Enter or q --");
    out_flush(out);
    int key = terminal_key();
    put_string(out, "\r\033[K");
    out->skipping = key == EOF || key == 'q' || key == 'Q' || key == CTRL_C || key == CTRL_D;
    if (!out->skipping && key <= 'z' && isalnum(key)) {
        out->skipping = true;
        out->typed_ahead = (char)key;
    }
    if (key == ' ')
        out->rows_used = 1;
}

/* A terminal outside a UTF-8 locale may not draw anything but ASCII. */
static void add_safe(const Output *out, bool terminal, Text *text, const char *string)
{
    if (out->unicode || !terminal) {
        text_add_printable(text, string);
        return;
    }
    Text ascii = {0};
    text_add_ascii(&ascii, string);
    text_add_printable(text, text_get(&ascii));
    text_free(&ascii);
}

void out_begin(Output *out, int indent, int hang)
{
    text_truncate(&out->paragraph, 0);
    text_truncate(&out->styles, 0);
    out->indent = indent;
    out->hang = hang;
}

PRINTF_LIKE(3, 0)
static void add_span(Output *out, Style style, const char *format, va_list arguments)
{
    Text text = {0};
    text_vaddf(&text, format, arguments);
    add_safe(out, out->terminal, &out->paragraph, text_get(&text));
    text_free(&text);
    while (out->styles.length < out->paragraph.length)
        text_add_char(&out->styles, (char)style);
}

void out_span(Output *out, Style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_span(out, style, format, arguments);
    va_end(arguments);
}

static void put_line(Output *out, int indent, size_t from, size_t length)
{
    const char *text = text_get(&out->paragraph);
    const char *styles = text_get(&out->styles);
    start_line(out);
    for (int i = 0; length && i < indent; i++)
        put_string(out, " ");
    Style current = STYLE_PLAIN;
    for (size_t end = from + length; from < end;) {
        size_t run = out->colour ? 1 : length;
        while (from + run < end && styles[from + run] == styles[from])
            run++;
        if (out->colour && (Style)styles[from] != current) {
            current = (Style)styles[from];
            put_string(out, ESCAPES[current]);
        }
        put(out, text + from, run);
        from += run;
    }
    put_string(out, current == STYLE_PLAIN ? "\n" : "\033[0m\n");
    out->after_blank = !length;
}

void out_end(Output *out)
{
    const char *text = text_get(&out->paragraph);
    bool wraps = out->hang != NO_WRAP;
    int width = out_width(out);
    int indent = out->indent;
    size_t at = 0;
    do {
        if (wraps && indent > width / 2)
            indent = width / 4;
        size_t whole = wraps ? 0 : strcspn(text + at, "\n");
        WrappedLine line = wraps ? wrap_line(text + at, width - indent)
                                 : (WrappedLine){whole, whole + (text[at + whole] != '\0')};
        put_line(out, indent, at, line.length);
        at += line.taken;
        indent = out->indent + (wraps ? out->hang : 0);
    } while (text[at] && !out_closed(out));
}

void out_text(Output *out, Style style, int indent, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    out_begin(out, indent, 0);
    add_span(out, style, format, arguments);
    out_end(out);
    va_end(arguments);
}

void out_blank(Output *out)
{
    if (!out->after_blank)
        put_line(out, 0, 0, 0);
}

void out_bytes(Output *out, const char *bytes, size_t length)
{
    clear_progress(out);
    out->after_blank = false;
    if (!out->terminal) {
        put(out, bytes, length);
        return;
    }
    Text raw = {0};
    Text safe = {0};
    text_add_bytes(&raw, bytes, length);
    text_add_printable(&safe, text_get(&raw));
    put(out, text_get(&safe), safe.length);
    text_free(&raw);
    text_free(&safe);
}

void out_json(Output *out, const json_t *value)
{
    char *line = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15) |
                                       (out->terminal ? JSON_ENSURE_ASCII : 0));

    clear_progress(out);
    put_string(out, line ? line : "null");
    put_string(out, "\n");
    free(line);
}

PRINTF_LIKE(2, 0) static Text message_of(Output *out, const char *format, va_list arguments)
{
    Text raw = {0};
    Text safe = {0};
    text_vaddf(&raw, format, arguments);
    add_safe(out, isatty(STDERR_FILENO), &safe, text_get(&raw));
    text_free(&raw);
    out_flush(out);
    clear_progress(out);
    return safe;
}

void say(Output *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Text message = message_of(out, format, arguments);
    va_end(arguments);
    int width = isatty(STDERR_FILENO) ? out_width(out) : INT32_MAX;
    for (const char *at = text_get(&message); *at; out->rows_rehearsed++) {
        WrappedLine line = wrap_line(at, width);
        if (!out->rehearsing)
            fprintf(stderr, "%.*s\n", (int)line.length, at);
        out->rows_used += !out->rehearsing;
        at += line.taken;
    }
    text_free(&message);
}

void say_progress(Output *out, const char *format, ...)
{
    if (!terminal_is_capable(STDERR_FILENO))
        return;
    va_list arguments;
    va_start(arguments, format);
    Text message = message_of(out, format, arguments);
    va_end(arguments);
    const char *text = text_get(&message);
    fprintf(stderr, "%.*s", (int)wrap_line(text, out_width(out) - 1).length, text);
    out->progress_shown = *text;
    text_free(&message);
}
