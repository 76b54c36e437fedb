/* Building the index. To index a new kind of file, add a row to `readers` in indexer.c. */
#ifndef CORPUS_INDEXER_H
#define CORPUS_INDEXER_H

#include "corpus/passage.h"
#include "corpus/survey.h"
#include "corpus/words.h"

/* The newest `version` of a content file that this release reads. */
enum { CONTENT_FORMAT = 1 };

/* Differs between any two programs that would index the same files differently. */
int64_t index_format(void);

/* A database in memory. A broken file is left out, with a row in `warning`. */
sqlite3 *index_build(const Survey *survey, const char *root, int64_t seal, Error *error);

/* The game that a content file's root names. NULL if there is none or the file is too new. */
const Game *content_game(const XmlNode *root, Error *error);
/* The path of the schema for a content file. NULL if it is no kind of content. */
const char *content_schema(Arena *arena, const char *content_root, const XmlNode *root,
                           Error *error);

/* The rest is for the readers of each kind of file. */

typedef struct {
    const XmlNode *node;
    const char *key;
    const char *id;
    size_t file;
} IndexedCard;

typedef struct {
    IndexedCard *cards; /* in the shelf's order once it is made */
    size_t count;
    Shelf shelf;
} IndexedShelf;

typedef struct PreparedInsert PreparedInsert;

typedef struct {
    sqlite3 *db;
    bool failed;
    Arena arena;
    PreparedInsert *inserts;
    size_t insert_count;
    const Survey *survey;
    Lexicon lexicon;
    Text profiles;
    IndexedShelf *shelves; /* one for each game */
    /* The file being read. */
    size_t file;
    const Game *game;
    Arena scratch;
} Indexer;

/* Runs a statement, which must be a string literal, with parameters as sql_bind takes them.
 * Returns whether it changed a row. */
bool indexer_insert(Indexer *indexer, const char *sql, const char *types, ...);
/* Records that something at `node` was left out. */
void indexer_warn(Indexer *indexer, const XmlNode *node, const char *format, ...) PRINTF_LIKE(3, 4);
/* Adds an item that `node` defines, and returns its row; 0, with a warning, if the id is taken. */
int indexer_add_item(Indexer *indexer, const Item *item, const XmlNode *node);
void indexer_link(Indexer *indexer, int row, const char *target);

/* An item's words, a field each, as written. A line feed separates asks, and cards. */
typedef struct {
    Text fields[FIELD_COUNT];
    size_t subrules;
} Passage;

void passage_add(Passage *passage, Field field, const char *text);
/* Makes the item searchable, and frees the passage. */
void indexer_add_passage(Indexer *indexer, int row, const Item *item, Passage *passage);
/* Writes what the passages have in common. */
void indexer_finish_search(Indexer *indexer);
void index_vocabulary(Indexer *indexer, const XmlNode *root);

/* Cards are gathered from every file, and indexed before anything that may name one. */
void gather_cards(Indexer *indexer, const XmlNode *root);
void index_gathered_cards(Indexer *indexer);
/* Adds the ids of the cards that `node` names, in <card> elements or in a situation. */
void indexer_named_cards(Indexer *indexer, const XmlNode *node, Strings *ids);

void index_entries(Indexer *indexer, const XmlNode *root);
void index_questions(Indexer *indexer, const XmlNode *root);
void index_situations(Indexer *indexer, const XmlNode *root);

#endif
