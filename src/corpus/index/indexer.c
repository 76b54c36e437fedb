#include "corpus/index/indexer.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/schema.h"
#include "corpus/index/postings.h"
#include "corpus/index/sql.h"
#include "games/games.h"

/* Raise this with any change to the tables or to what goes into them. */
enum { INDEX_VERSION = 8 };

/* A `file` is a place in the survey. `row` orders items as they are read. */
static const char tables[] =
    "PRAGMA page_size = 8192; PRAGMA journal_mode = OFF; BEGIN;"
    "CREATE TABLE meta(format, stamp, coarse_stamp, seal);"
    "CREATE TABLE warning(message);"
    "CREATE TABLE item(row INTEGER PRIMARY KEY, id UNIQUE, game, title, parent, kind, status, "
    "origin);"
    "CREATE TABLE element(row INTEGER PRIMARY KEY, file, line, xml);"
    "CREATE TABLE link(target, row INTEGER, PRIMARY KEY(target, row)) WITHOUT ROWID;"
    "CREATE INDEX link_row ON link(row);"
    "CREATE TABLE entry(row INTEGER PRIMARY KEY, source);"
    "CREATE TABLE question(row INTEGER PRIMARY KEY, era, type, level, difficulty, topics, cites,"
    " cards, has_situation, proven, key);"
    "CREATE TABLE card(game, key, id, name, type, shelved, former_name,"
    " PRIMARY KEY(game, key, id)) WITHOUT ROWID;"
    "CREATE TABLE official(id, label, edition, cite, text, heading, differs, only);"
    "CREATE INDEX wordings ON official(id);"
    "CREATE TABLE addition(below, rule);"
    "CREATE TABLE amendment(target, row INTEGER, PRIMARY KEY(target, row)) WITHOUT ROWID;"
    "CREATE TABLE report(id PRIMARY KEY, cite) WITHOUT ROWID;"
    "CREATE TABLE fate(id, rule, label, change, PRIMARY KEY(id, rule)) WITHOUT ROWID;"
    "CREATE TABLE overtaken(id, rule, label, change, PRIMARY KEY(id, rule)) WITHOUT ROWID;"
    "CREATE TABLE document(game, root, file, line, xml);"
    "CREATE TABLE citation(game, say, prefix);"
    "CREATE TABLE slang(first, say, game, means, PRIMARY KEY(first, say, game, means)) WITHOUT "
    "ROWID;"
    "CREATE TABLE spelling(length INTEGER PRIMARY KEY, words);"
    "CREATE TABLE dictionary(start PRIMARY KEY, words) WITHOUT ROWID;"
    "CREATE TABLE association(cue PRIMARY KEY, line) WITHOUT ROWID;"
    "CREATE TABLE gists(place INTEGER PRIMARY KEY, bytes);"
    "CREATE TABLE profile(bytes);"
    "CREATE TABLE passage(row INTEGER PRIMARY KEY, title, asks, cards, name, leads, shown);"
    "CREATE VIRTUAL TABLE search USING fts5(title, asks, text, context, cards, asides,"
    " content='', columnsize=0, tokenize='ascii');"
    "INSERT INTO search(search, rank) VALUES('hashsize', 16777216);";

static const char finish[] = "CREATE INDEX children ON item(parent) WHERE parent IS NOT NULL;"
                             "COMMIT;";

struct PreparedInsert {
    const char *sql;
    sqlite3_stmt *statement;
};

int64_t index_format(void)
{
    uint64_t hash = hash_string(hash_string(INDEX_VERSION, SWJUDGE_VERSION), tables);
    for (size_t i = 0; game_at(i); i++)
        hash = hash_string(hash, game_at(i)->id);
    return (int64_t)hash;
}

static sqlite3_stmt *prepared(Indexer *indexer, const char *sql)
{
    for (size_t i = 0; i < indexer->insert_count; i++)
        if (indexer->inserts[i].sql == sql)
            return indexer->inserts[i].statement;
    PreparedInsert *insert = ARENA_PUSH(&indexer->arena, indexer->inserts, indexer->insert_count);
    insert->sql = sql;
    sqlite3_prepare_v2(indexer->db, sql, -1, &insert->statement, NULL);
    return insert->statement;
}

bool indexer_insert(Indexer *indexer, const char *sql, const char *types, ...)
{
    if (indexer->failed)
        return false;
    sqlite3_stmt *statement = prepared(indexer, sql);
    if (statement) {
        va_list arguments;
        va_start(arguments, types);
        sql_bind(statement, types, arguments);
        va_end(arguments);
        sqlite3_step(statement);
    }
    indexer->failed = !statement || sqlite3_reset(statement) != SQLITE_OK;
    return !indexer->failed && sqlite3_changes(indexer->db) > 0;
}

const char *indexer_ask(Indexer *indexer, const char *sql, const char *parameter)
{
    sqlite3_stmt *statement = prepared(indexer, sql);
    const char *found = NULL;
    if (statement && sqlite3_bind_text(statement, 1, parameter, -1, SQLITE_STATIC) == SQLITE_OK &&
        sqlite3_step(statement) == SQLITE_ROW)
        found = arena_strdup(&indexer->scratch, (const char *)sqlite3_column_text(statement, 0));
    sqlite3_reset(statement);
    return found;
}

static void add_warning(Indexer *indexer, int line, const char *message, const char *loss)
{
    enum { MOST_FOR_A_FILE = 10 };
    const char *name = indexer->survey->files[indexer->file].name;
    size_t earlier = indexer->warnings[indexer->file]++;
    if (earlier > MOST_FOR_A_FILE)
        return;
    if (earlier == MOST_FOR_A_FILE) {
        message = "the file has further faults, which \"swjudge check\" lists";
        loss = "those parts are";
    }
    const char *place = line > 0 ? arena_printf(&indexer->scratch, "%s:%d", name, line) : name;
    indexer_insert(indexer, "INSERT INTO warning VALUES(?)", "t",
                   arena_printf(&indexer->scratch, "%s: %s (%s left out)", place, message, loss));
}

void indexer_warn(Indexer *indexer, const XmlNode *node, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(&indexer->scratch, format, arguments);
    va_end(arguments);
    add_warning(indexer, node->line, message,
                arena_printf(&indexer->scratch, "this %s is", node->name));
}

int indexer_add_item(Indexer *indexer, const Item *item, const XmlNode *node)
{
    if (!indexer_insert(indexer, "INSERT OR IGNORE INTO item VALUES(NULL, ?, ?, ?, ?, ?, ?, ?)",
                        "ttttiii", item->id, indexer->game->id, item->title, item->parent,
                        (int)item->kind, (int)item->status,
                        (int)indexer->survey->files[indexer->file].origin)) {
        indexer_warn(indexer, node, "the id %s is already in use", item->id);
        return 0;
    }
    int row = (int)sqlite3_last_insert_rowid(indexer->db);
    Text xml = {0};
    xml_write(&xml, node);
    indexer_insert(indexer, "INSERT INTO element VALUES(?, ?, ?, ?)", "iiib", row,
                   (int)indexer->file, node->line, &xml);
    text_free(&xml);
    return row;
}

void indexer_link(Indexer *indexer, int row, const char *target)
{
    indexer_insert(indexer, "INSERT OR IGNORE INTO link VALUES(?, ?)", "ti", target, row);
}

static void index_document(Indexer *indexer, const XmlNode *root)
{
    Text xml = {0};
    xml_write(&xml, root);
    indexer_insert(indexer, "INSERT INTO document VALUES(?, ?, ?, ?, ?)", "ttiib",
                   indexer->game->id, root->name, (int)indexer->file, root->line, &xml);
    text_free(&xml);
}

/* A file with any other root is kept whole, for corpus_documents. */
static const struct {
    const char *root;
    void (*read)(Indexer *indexer, const XmlNode *root); /* NULL if the index has no use for it */
    bool early;                                          /* before the files that may refer to it */
} readers[] = {
    {"cards", gather_cards, true},
    {"printings", gather_printed, true},
    {"edition", gather_edition, true},
    {"entries", index_entries},
    {"questions", index_questions},
    {"bank", index_bank},
    {"situations", index_situations},
    {"vocabulary", index_vocabulary},
    {"dictionary", index_dictionary},
    {"associations", index_associations},
    {"fingerprints", NULL},
};

/* What we ship has been checked; what a user edits has not. */
static bool valid_user_file(Arena *arena, const char *content_root, const XmlNode *root,
                            Error *error)
{
    const char *path = content_schema(arena, content_root, root, error);
    Schema *schema = path ? schema_open(path, error) : NULL;
    if (!schema)
        return false;
    Problems problems = {0};
    bool valid = schema_validate(schema, root->file, &problems);
    if (problems.count > 0)
        error_set(error, root->file, problems.items[0].line, "%s", problems.items[0].message);
    problems_free(&problems);
    schema_close(schema);
    return valid;
}

/* NULL, with a warning, if the file is broken. */
static const XmlNode *load_file(Indexer *indexer, Arena *arena, const char *content_root,
                                bool validated)
{
    const ContentFile *file = &indexer->survey->files[indexer->file];
    Error error = {0};
    const XmlNode *root = xml_read_file(arena, file->path, &error);
    bool trusted = validated || file->origin == ORIGIN_SHIPPED || file->extra;
    if (root && content_game(root, &error) &&
        (trusted || valid_user_file(arena, content_root, root, &error)))
        return root;
    add_warning(indexer, error.line, error.message, "this file is");
    return NULL;
}

/* Returns whether this was the time to read it. */
static bool read_root(Indexer *indexer, const XmlNode *root, bool early)
{
    indexer->game = content_game(root, NULL);
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        if (!text_equal(root->name, readers[i].root))
            continue;
        if (readers[i].read && readers[i].early == early)
            readers[i].read(indexer, root);
        return readers[i].early == early;
    }
    if (!early)
        index_document(indexer, root);
    return !early;
}

/* Shipped cards are known by their folder. Any other file may hold cards, and must be opened. */
static bool may_hold_cards(const ContentFile *file)
{
    return file->origin != ORIGIN_SHIPPED || starts_with(file->name, "cards/");
}

typedef struct Loaded {
    Arena tree; /* kept only for a file that is read early */
    bool validated;
    bool waiting; /* for the second pass */
} Loaded;

/* Only one file of questions is in memory at a time, however large the user's bank is. */
static void read_files(Indexer *indexer, const char *content_root)
{
    const Survey *survey = indexer->survey;
    Loaded *files = arena_alloc(&indexer->arena, survey->count * sizeof *files);
    for (size_t i = 0; i < survey->count; i++) {
        indexer->file = i;
        files[i].waiting = true;
        if (!may_hold_cards(&survey->files[i]))
            continue;
        const XmlNode *root = load_file(indexer, &files[i].tree, content_root, false);
        files[i].validated = root != NULL;
        files[i].waiting = root && !read_root(indexer, root, true);
        if (!root || files[i].waiting)
            arena_free(&files[i].tree);
    }
    pair_editions(indexer, content_root);
    shelve_printed(indexer);
    keep_named_cards(indexer);
    index_gathered_cards(indexer);
    for (size_t i = 0; i < survey->count; i++) {
        indexer->file = i;
        const XmlNode *root = files[i].waiting ? load_file(indexer, &indexer->scratch, content_root,
                                                           files[i].validated)
                                               : NULL;
        if (root)
            read_root(indexer, root, false);
        arena_free(&indexer->scratch);
    }
    index_unshelved(indexer);
    index_editions(indexer);
    for (size_t i = 0; i < survey->count; i++)
        arena_free(&files[i].tree);
}

/* In one piece of memory, so that it can be saved without a copy. */
static bool open_in_memory(sqlite3 **db)
{
    return sqlite3_open_v2(":memory:", db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL) ==
               SQLITE_OK &&
           sqlite3_deserialize(*db, "main", NULL, 0, 0,
                               SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE) ==
               SQLITE_OK;
}

sqlite3 *index_build(const Survey *survey, const char *root, int64_t seal, Error *error)
{
    Indexer indexer = {.survey = survey};
    indexer.warnings = arena_alloc(&indexer.arena, survey->count * sizeof *indexer.warnings);
    indexer.shelves = arena_alloc(&indexer.arena, (game_count() + 1) * sizeof *indexer.shelves);
    bool built = open_in_memory(&indexer.db) &&
                 sqlite3_exec(indexer.db, tables, NULL, NULL, NULL) == SQLITE_OK &&
                 lexicon_open(&indexer.lexicon, indexer.db) && postings_register(indexer.db);
    if (built) {
        read_files(&indexer, root);
        indexer_finish_search(&indexer);
        index_gists(&indexer);
        indexer_insert(&indexer, "INSERT INTO meta VALUES(?, ?, ?, ?)", "llll", index_format(),
                       (int64_t)survey->stamp, (int64_t)survey->coarse_stamp, seal);
        built = !indexer.failed && sqlite3_exec(indexer.db, finish, NULL, NULL, NULL) == SQLITE_OK;
    }
    if (!built)
        error_set(error, NULL, 0, "cannot build the index: %s", sqlite3_errmsg(indexer.db));
    for (size_t i = 0; i < indexer.insert_count; i++)
        sqlite3_finalize(indexer.inserts[i].statement);
    lexicon_close(&indexer.lexicon);
    text_free(&indexer.profiles);
    arena_free(&indexer.scratch);
    arena_free(&indexer.arena);
    if (built)
        return indexer.db;
    sqlite3_close(indexer.db);
    return NULL;
}
