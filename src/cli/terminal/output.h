/* All printing. Text is made safe for the terminal, wrapped to its width, paged if the command
 * asks, and coloured only on a terminal without NO_COLOR. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "session/screen.h"

typedef struct Output Output;

Output *output_open(void);
void output_close(Output *out);

/* A wrapped paragraph. A line feed in the text starts a new line. */
void out_text(Output *out, Style style, int indent, const char *format, ...) PRINTF_LIKE(4, 5);
/* A paragraph in several styles: out_begin, any spans, out_end. Its later lines are indented by
 * `hang` more; NO_WRAP keeps it on one line, for tables and pictures. */

void out_begin(Output *out, int indent, int hang);
void out_span(Output *out, Style style, const char *format, ...) PRINTF_LIKE(3, 4);
void out_end(Output *out);
/* An empty line, unless the last line was one. */
void out_blank(Output *out);
/* One line of JSON. */
void out_json(Output *out, const json_t *value);
/* A file's bytes, as they are, except that a terminal gets them made safe. */
void out_bytes(Output *out, const char *bytes, size_t length);

/* Messages, on standard error. */
void say(Output *out, const char *format, ...) PRINTF_LIKE(2, 3);
/* A line that the next one overwrites, shown only on a terminal; "" clears it. */
void say_progress(Output *out, const char *format, ...) PRINTF_LIKE(2, 3);

/* Columns to fill: the terminal's or $COLUMNS, at most 100; 80 in a pipe. */
int out_width(const Output *out);
/* Whether the locale lets us draw with more than ASCII. */
bool out_unicode(const Output *out);
/* Whether nobody is reading any more (a closed pipe, a full disk, or q at the pager). */
bool out_closed(const Output *out);
/* How many lines can be read without paging; very many if nobody is there to page. */
int out_rows(const Output *out);
/* A trial of what is drawn between these two: nothing is printed, and the second counts its lines.
 */
void out_rehearse(Output *out);
int out_rehearsed(Output *out);
/* Starts or stops pausing after each screenful. */
void out_paging(Output *out, bool paging);
/* Notes that the user has been asked for a line, and so has read what came before. */
void out_prompted(Output *out);
/* The letter or digit that the pager read when the user went on to type a line, once; or 0. */
char out_take_typed_ahead(Output *out);

/* Flushes; false if results were lost for any reason but the reader having left. */
bool out_flush(Output *out);

#endif
