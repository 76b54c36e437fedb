/* The corpus: every entry, question, situation and card, shipped or the user's own.
 *
 * The XML files are the truth. They are read through an index, which is rebuilt when they change
 * or it is damaged, so no query here can fail: what is not there comes back NULL or empty. Results
 * live in the arena passed in. Where a function takes a game's id, NULL means every game. */
#ifndef CORPUS_CORPUS_H
#define CORPUS_CORPUS_H

#include "corpus/content/item.h"
#include "sim/game.h"

typedef struct Corpus Corpus;

/* The folders of the user's data directory whose XML files join the corpus. */
#define CORPUS_BANK_FOLDER "bank"
#define CORPUS_IMPORTS_FOLDER "imports"

typedef struct {
    const char *root;          /* holds rulings/, questions/, cards/ and schema/ */
    const char *shipped_index; /* from corpus_write_index; NULL means ROOT/index.db */
    const char *user_dir;      /* holds the two folders above; NULL for none */
    const char *cache_dir; /* keeps the index; if NULL or not writable, the index is in memory */
    Strings extra_files;   /* more content, for this opening only */
    bool lasting;          /* it will be asked at every keypress, so memory is spent on speed */
    /* Told of slow work, and of each file that is left out because it is broken. May be NULL. */
    void (*notify)(void *context, const char *message);
    void *context;
} CorpusOptions;

Corpus *corpus_open(const CorpusOptions *options, Error *error);
void corpus_close(Corpus *corpus);

/* Indexes the content under `root` into a file. As ROOT/index.db, it spares users the work. */
bool corpus_write_index(const char *root, const char *path, Error *error);

/* A game whose cards are read from the corpus as they are needed. It lasts as long as the corpus.
 */
const Core *corpus_core(Corpus *corpus, const Game *game, Error *error);

const Item *corpus_item(Corpus *corpus, Arena *arena, const char *id);

/* Everything of one kind, in reading order: by game, by file, and as each file has them. */
Items corpus_list(Corpus *corpus, Arena *arena, const char *game, Kind kind);

/* The items of one kind whose parent is `id`: sub-rules, or situations. */
Items corpus_children(Corpus *corpus, Arena *arena, const char *id, Kind kind);

/* The items of one kind that cite `id`, point to it with `see`, or name it as a card. */
Items corpus_referring(Corpus *corpus, Arena *arena, const char *id, Kind kind);

/* The element that defines an item, without the entries and situations that have ids inside an
 * entry. */
const XmlNode *corpus_node(Corpus *corpus, Arena *arena, const char *id);

/* Reads a situation into the arena. False, with the reason, if there is none or it is faulty. */
bool corpus_situation(Corpus *corpus, Arena *arena, const char *id, Situation *situation,
                      Error *error);

/* Describes a card into a view whose arena is set. */
bool corpus_describe_card(Corpus *corpus, const char *id, CardView *view, Error *error);

/* The root elements of the files that hold no items, by name: "syllabus", "blueprints". */
typedef struct {
    const XmlNode **items;
    size_t count;
} Documents;
Documents corpus_documents(Corpus *corpus, Arena *arena, const char *game, const char *root_name);

/* The item that a user means by an id or a rule number in any usual spelling ("CR 1.16.5.A",
 * "policy 3.2", "faq/d11"), or NULL. */
const Item *corpus_resolve(Corpus *corpus, Arena *arena, const char *game, const char *typed);

/* The ids of a rule and all below it ("1.9"), or of a run of them ("1.9-1.18"), in reading order.
 * Empty if an end of the range is not a rule. */
Strings corpus_rule_range(Corpus *corpus, Arena *arena, const char *game, const char *typed);

typedef enum { COMPLETE_IDS, COMPLETE_TOPICS, COMPLETE_CARDS } Completing;

/* The ids, topics or card names that start with `prefix`, sorted. */
Strings corpus_complete(Corpus *corpus, Arena *arena, const char *game, Completing what,
                        const char *prefix);

#endif
