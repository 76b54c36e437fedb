/* The index as the rest of this folder reads it. indexer.c has its tables and fills them. */
#ifndef CORPUS_INDEX_H
#define CORPUS_INDEX_H

#include "corpus/index/postings.h"
#include "corpus/index/survey.h"

#include <sqlite3.h>

typedef struct OpenGame OpenGame;
typedef struct KeptPostings KeptPostings;
typedef struct KeptQuery KeptQuery;
typedef struct KeptNames KeptNames;

/* One value of a result. SQL's NULL reads as "" and 0. */
typedef struct {
    const char *text;
    size_t size;
    int64_t number;
} Cell;

typedef struct {
    const Cell **items; /* each is a row of cells */
    size_t count;
} Rows;

typedef struct KeptDocuments {
    const char *game;
    const char *root_name;
    Documents documents;
} KeptDocuments;

struct Corpus {
    Arena arena;
    CorpusOptions options;
    Survey survey;
    sqlite3 *db;
    KeptQuery *queries; /* each is prepared once */
    size_t query_count;
    bool built;      /* by this process, so building it again would not help */
    OpenGame *games; /* see card.c */
    KeptDocuments *kept;
    size_t kept_count;
    KeptPostings **postings; /* see kept_postings.c */
    KeptNames *names;        /* see name_list.c */
};

/* corpus_documents, read once: for those that every search result needs. They end with the corpus.
 */
Documents index_kept_documents(Corpus *corpus, const char *game, const char *root_name);

/* Runs a query. `types` has a letter for each parameter: t for a string (or NULL), i for an int.
 * If the index turns out to be damaged, it is rebuilt and asked again. The statement stays
 * prepared, so values go in parameters and never in `sql`. */
Rows index_query(Corpus *corpus, Arena *arena, const char *sql, const char *types, ...);
/* The rows of a query with no parameters, read once. They end with the corpus. */
Rows index_kept_rows(Corpus *corpus, const char *sql);
/* The first cell of each row. */
Strings rows_strings(Rows rows, Arena *arena);
/* The text, or NULL if it is empty. */
const char *cell_optional(const Cell *cell);

/* A query for index_items starts with this. */
#define SELECT_ITEMS "SELECT item.id, item.game, title, parent, kind, status, origin FROM item "
Items index_items(Rows rows, Arena *arena);

/* In the order of their rows. They end with the corpus. */
Postings postings_of(Corpus *corpus, const char *stem);

/* The file that defines an item, and the line. NULL if there is no such item. */
const char *index_place(Corpus *corpus, Arena *arena, const char *id, int *line);
/* The path of a file as the index names it. */
const char *index_path(const Corpus *corpus, Arena *arena, int64_t file);

void close_games(Corpus *corpus);

#endif
