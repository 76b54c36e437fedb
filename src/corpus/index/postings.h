/* Where a word occurs, read from the full-text table in one piece. */
#ifndef CORPUS_POSTINGS_H
#define CORPUS_POSTINGS_H

#include "corpus/index/passage.h"

#include <sqlite3.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t row;
    uint32_t text_places; /* a bit for each place in the text, modulo 32; stop words take none */
    uint8_t counts[FIELD_COUNT];
} Posting;

typedef struct {
    const Posting *items;
    size_t count;
} Postings;

/* Every connection to an index needs this once, before it is searched. */
bool postings_register(sqlite3 *db);

#endif
