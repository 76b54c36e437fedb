/* A table as spreadsheets save it and people type it: separated by commas, semicolons or tabs, in
 * UTF-8, UTF-16 or Windows-1252, perhaps with a title above its header. */
#ifndef BASE_SPREADSHEET_H
#define BASE_SPREADSHEET_H

#include "base/error.h"

typedef struct SpreadsheetRow {
    Strings cells; /* UTF-8, trimmed; empty cells at the end of the row are left off */
    int line;
} SpreadsheetRow;

typedef struct Spreadsheet {
    SpreadsheetRow header;
    SpreadsheetRow *rows; /* those below the header that are not empty */
    size_t row_count;
} Spreadsheet;

/* The header is the first row of several cells that has one of the `titles`. Titles are fold_key
 * forms, separated by spaces; the first is the one that an error names. */
bool spreadsheet_read(Arena *arena, const char *path, const char *titles, Spreadsheet *sheet,
                      Error *error);
/* The first column from `first` on that has one of the titles, or -1. */
long spreadsheet_column(Arena *arena, const SpreadsheetRow *header, const char *titles,
                        size_t first);
/* "" if the row has no such cell. */
const char *spreadsheet_cell(const SpreadsheetRow *row, long column);

#endif
