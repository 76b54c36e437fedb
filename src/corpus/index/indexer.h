/* Building the index. To index a new kind of file, add a row to `readers` in indexer.c. */
#ifndef CORPUS_INDEXER_H
#define CORPUS_INDEXER_H

#include "corpus/content/edition.h"
#include "corpus/content/format.h"
#include "corpus/index/passage.h"
#include "corpus/index/survey.h"
#include "corpus/index/words.h"

/* Differs between any two programs that would index the same files differently. */
int64_t index_format(void);

/* A database in memory. A broken file is left out, with a row in `warning`. */
sqlite3 *index_build(const Survey *survey, const char *root, int64_t seal, Error *error);

/* The rest is for the readers of each kind of file. */

typedef struct {
    const XmlNode *node;
    const char *key;
    const char *id;
    size_t file;
    const XmlNode *printed; /* what an imported list says of it; may be NULL */
} IndexedCard;

typedef struct {
    IndexedCard *cards; /* in the shelf's order once it is made */
    size_t count;
    Shelf shelf;
} IndexedShelf;

typedef struct PreparedInsert PreparedInsert;
typedef struct IndexedEdition IndexedEdition;
typedef struct PrintedList PrintedList;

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
    /* The user's imports. */
    IndexedEdition *editions;
    size_t edition_count;
    PrintedList *lists;
    size_t list_count;
    IndexedCard *unshelved; /* cards that no core has */
    size_t unshelved_count;
    IndexedCard *named; /* those of them that our own files name, whether imported or not */
    size_t named_count;
    bool has_official;
    /* The file being read. */
    size_t file;
    size_t *warnings; /* how many each file has had */
    const Game *game;
    Arena scratch;
} Indexer;

/* Runs a statement, which must be a string literal, with parameters as sql_bind takes them.
 * Returns whether it changed a row. */
bool indexer_insert(Indexer *indexer, const char *sql, const char *types, ...);
/* The first value that such a statement finds for its one parameter, or NULL. */
const char *indexer_ask(Indexer *indexer, const char *sql, const char *parameter);
/* Records that something at `node` was left out. */
void indexer_warn(Indexer *indexer, const XmlNode *node, const char *format, ...) PRINTF_LIKE(3, 4);
/* Adds an item that `node` defines, and returns its row; 0, with a warning, if the id is taken. */
int indexer_add_item(Indexer *indexer, const Item *item, const XmlNode *node);
void indexer_link(Indexer *indexer, int row, const char *target);

/* An item's words, a field each, as written. A line feed separates asks, and cards. */
typedef struct {
    Text fields[FIELD_COUNT];
    size_t subrules;
    const char
        *see; /* the ids that it refers to or brings into play, with spaces between; may be NULL */
} Passage;

void passage_add(Passage *passage, Field field, const char *text);
/* Makes the item searchable, and frees the passage. */
void indexer_add_passage(Indexer *indexer, int row, const Item *item, Passage *passage);
/* Writes what the passages have in common. */
void indexer_finish_search(Indexer *indexer);
void index_vocabulary(Indexer *indexer, const XmlNode *root);
void index_dictionary(Indexer *indexer, const XmlNode *root);
void index_associations(Indexer *indexer, const XmlNode *root);
/* Gives each entry its gist, once all of them and the associations are in. */
void index_gists(Indexer *indexer);

/* Cards are gathered from every file, and indexed before anything that may name one. */
void gather_cards(Indexer *indexer, const XmlNode *root);
IndexedCard *gather_card(Indexer *indexer, IndexedShelf *shelf, const XmlNode *node, size_t file);
void index_gathered_cards(Indexer *indexer);
/* Adds the ids of the cards that `node` names, in <card> elements or in a situation. */
void indexer_named_cards(Indexer *indexer, const XmlNode *node, Strings *ids);

void index_entries(Indexer *indexer, const XmlNode *root);
void index_questions(Indexer *indexer, const XmlNode *root);
void index_situations(Indexer *indexer, const XmlNode *root);
void index_bank(Indexer *indexer, const XmlNode *root);

/* Official wording must be added before the item that it is for, to be searched with it. */
void indexer_add_official(Indexer *indexer, const char *id, const Official *official);
/* Adds an item that is nothing but official wording, and returns its row; 0 if the id is taken. */
int indexer_add_verbatim(Indexer *indexer, const Item *item, const XmlNode *node,
                         const Official *official);
/* What a search should find the item by, or NULL. */
const char *indexer_official_text(Indexer *indexer, const char *id);

/* Editions are gathered, paired before our entries are read, and indexed after them. */
void gather_edition(Indexer *indexer, const XmlNode *root);
void pair_editions(Indexer *indexer, const char *content_root);
void index_editions(Indexer *indexer);

/* Card lists are gathered, shelved before our cards are indexed, and the rest indexed last. */
void gather_printed(Indexer *indexer, const XmlNode *root);
void shelve_printed(Indexer *indexer);
void index_printed(Indexer *indexer, const XmlNode *printed, const Item *card);
void index_printed_rulings(Indexer *indexer, const XmlNode *printed, const Item *card);
/* Gives each card that we only name a page of its own, unless a list has given it one. */
void keep_named_cards(Indexer *indexer);
void index_unshelved(Indexer *indexer);

#endif
