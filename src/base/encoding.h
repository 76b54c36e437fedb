/* Text files as Windows, spreadsheets and word processors save them. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/memory.h"

/* The text of a file in UTF-8, UTF-16 or Windows-1252, as UTF-8 with line feeds. Byte-order marks
 * and zero-width spaces are gone, and no-break spaces are plain ones. NULL if it is not text. */
char *decode_text(Arena *arena, const char *bytes, size_t length);

#endif
