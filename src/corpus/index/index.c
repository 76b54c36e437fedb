/* Finding an index that matches the files, or having one built, and querying it. */
#include "corpus/index/index.h"

#include "base/file.h"
#include "corpus/index/indexer.h"
#include "corpus/index/postings.h"
#include "corpus/index/sql.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#define INDEX_FILE "index.db"

/* Past this much XML, building takes long enough that the user should hear why they wait. */
enum { SLOW_BYTES = 8 * 1024 * 1024 };

struct KeptQuery {
    const char *sql;
    size_t length;
    sqlite3_stmt *statement;
    Rows rows; /* see index_kept_rows */
    bool read;
};

static void notify(const Corpus *corpus, const char *message)
{
    if (corpus->options.notify)
        corpus->options.notify(corpus->options.context, message);
}

static Cell read_cell(sqlite3_stmt *statement, int column, Arena *arena)
{
    if (sqlite3_column_type(statement, column) == SQLITE_INTEGER)
        return (Cell){.text = "", .number = sqlite3_column_int64(statement, column)};
    const char *bytes = sqlite3_column_blob(statement, column);
    size_t size = (size_t)sqlite3_column_bytes(statement, column);
    char *copy = arena_alloc(arena, size + 1);
    if (size > 0)
        memcpy(copy, bytes, size);
    return (Cell){.text = copy, .size = size};
}

static KeptQuery *kept_query(Corpus *corpus, const char *sql)
{
    size_t length = strlen(sql);
    for (size_t i = 0; i < corpus->query_count; i++)
        if (corpus->queries[i].length == length && memcmp(corpus->queries[i].sql, sql, length) == 0)
            return &corpus->queries[i];
    KeptQuery *query = ARENA_PUSH(&corpus->arena, corpus->queries, corpus->query_count);
    *query = (KeptQuery){arena_strdup(&corpus->arena, sql), length};
    return query;
}

static sqlite3_stmt *statement_for(Corpus *corpus, const char *sql)
{
    KeptQuery *query = kept_query(corpus, sql);
    if (!query->statement)
        sqlite3_prepare_v2(corpus->db, sql, -1, &query->statement, NULL);
    return query->statement;
}

static void close_index(Corpus *corpus)
{
    for (size_t i = 0; i < corpus->query_count; i++)
        sqlite3_finalize(corpus->queries[i].statement);
    corpus->query_count = 0;
    corpus->postings = NULL;
    sqlite3_close(corpus->db);
}

static bool try_query(Corpus *corpus, Arena *arena, Rows *rows, const char *sql, const char *types,
                      va_list arguments)
{
    *rows = (Rows){0};
    sqlite3_stmt *statement = statement_for(corpus, sql);
    if (!statement)
        return false;
    sql_bind(statement, types, arguments);
    int columns = sqlite3_column_count(statement);
    while (sqlite3_step(statement) == SQLITE_ROW) {
        Cell *row = arena_alloc(arena, (size_t)columns * sizeof *row);
        for (int i = 0; i < columns; i++)
            row[i] = read_cell(statement, i, arena);
        *ARENA_PUSH(arena, rows->items, rows->count) = row;
    }
    bool answered = sqlite3_reset(statement) == SQLITE_OK;
    sqlite3_clear_bindings(statement);
    return answered;
}

/* An index file's time is set to the "seal" that it records, so any later write to it shows. */
static bool save_index(sqlite3 *db, int64_t seal, const char *path, Error *error)
{
    sqlite3_int64 size = 0;
    const unsigned char *bytes = sqlite3_serialize(db, "main", &size, SQLITE_SERIALIZE_NOCOPY);
    if (!bytes)
        return FAIL(error, path, 0, "cannot write the index");
    if (!file_write_atomic(path, (const char *)bytes, (size_t)size, error))
        return false;
    struct timespec times[] = {{.tv_sec = seal}, {.tv_sec = seal}};
    return utimensat(AT_FDCWD, path, times, 0) == 0 ||
           FAIL(error, path, 0, "cannot set the index's time");
}

/* In the past, and even, since some file systems keep times to two seconds. */
static int64_t new_seal(void)
{
    return (time(NULL) / 2 - 2) * 2;
}

static sqlite3 *open_if_current(const Corpus *corpus, const char *path, const char *stamp_column,
                                uint64_t stamp)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return NULL;
    sqlite3 *db = NULL;
    sqlite3_stmt *statement = NULL;
    char sql[96];
    sqlite3_snprintf(sizeof sql, sql, "SELECT format, %s, seal FROM meta", stamp_column);
    /* The transaction stays open, which spares each query the locking. A small cache is quicker
     * than a large one that is filled only once. */
    const char *opening = corpus->options.lasting ? "PRAGMA cache_size = 512; BEGIN"
                                                  : "PRAGMA cache_size = 48; BEGIN";
    bool current =
        sqlite3_open_v2(path, &db, SQLITE_OPEN_READONLY | SQLITE_OPEN_NOMUTEX, NULL) == SQLITE_OK &&
        postings_register(db) && sqlite3_exec(db, opening, NULL, NULL, NULL) == SQLITE_OK &&
        sqlite3_prepare_v2(db, sql, -1, &statement, NULL) == SQLITE_OK &&
        sqlite3_step(statement) == SQLITE_ROW &&
        sqlite3_column_int64(statement, 0) == index_format() &&
        sqlite3_column_int64(statement, 1) == (int64_t)stamp &&
        sqlite3_column_int64(statement, 2) == status.st_mtim.tv_sec;
    sqlite3_finalize(statement);
    if (current)
        return db;
    sqlite3_close(db);
    return NULL;
}

static bool has_extra_files(const Survey *survey)
{
    for (size_t i = 0; i < survey->count; i++)
        if (survey->files[i].extra)
            return true;
    return false;
}

static const char *index_in(Corpus *corpus, const char *directory)
{
    return arena_printf(&corpus->arena, "%s/" INDEX_FILE, directory);
}

static bool rebuild(Corpus *corpus, Error *error)
{
    if (corpus->survey.bytes > SLOW_BYTES)
        notify(corpus,
               "Indexing the rules, questions and cards; this happens only when they change.");
    close_index(corpus);
    int64_t seal = new_seal();
    corpus->built = true;
    corpus->db = index_build(&corpus->survey, corpus->options.root, seal, error);
    const char *cache = corpus->options.cache_dir;
    /* An index that cannot be saved still serves this run. */
    if (corpus->db && cache && !has_extra_files(&corpus->survey) && make_directories(cache, NULL))
        save_index(corpus->db, seal, index_in(corpus, cache), NULL);
    return corpus->db != NULL;
}

Corpus *corpus_open(const CorpusOptions *options, Error *error)
{
    if (!options->root || !is_directory(options->root)) {
        error_set(error, options->root, 0, "cannot find the rules, questions and cards");
        return NULL;
    }
    Corpus *corpus = xcalloc(1, sizeof *corpus);
    Arena *arena = &corpus->arena;
    corpus->options = (CorpusOptions){.root = arena_strdup(arena, options->root),
                                      .cache_dir = arena_strdup(arena, options->cache_dir),
                                      .lasting = options->lasting,
                                      .notify = options->notify,
                                      .context = options->context};
    corpus->survey = survey_content(arena, options);
    if (options->cache_dir)
        corpus->db = open_if_current(corpus, index_in(corpus, options->cache_dir), "stamp",
                                     corpus->survey.stamp);
    if (!corpus->db)
        corpus->db = open_if_current(corpus,
                                     options->shipped_index ? options->shipped_index
                                                            : index_in(corpus, options->root),
                                     "coarse_stamp", corpus->survey.coarse_stamp);
    if (!corpus->db && !rebuild(corpus, error)) {
        corpus_close(corpus);
        return NULL;
    }
    Rows warnings = index_query(corpus, arena, "SELECT message FROM warning", "");
    for (size_t i = 0; i < warnings.count; i++)
        notify(corpus, warnings.items[i][0].text);
    return corpus;
}

void corpus_close(Corpus *corpus)
{
    if (!corpus)
        return;
    close_games(corpus);
    close_index(corpus);
    arena_free(&corpus->arena);
    free(corpus);
}

bool corpus_write_index(const char *root, const char *path, Error *error)
{
    Arena arena = {0};
    Survey survey = survey_content(&arena, &(CorpusOptions){.root = root});
    int64_t seal = new_seal();
    sqlite3 *db = index_build(&survey, root, seal, error);
    bool written = db && save_index(db, seal, path, error);
    sqlite3_close(db);
    arena_free(&arena);
    return written;
}

Rows index_query(Corpus *corpus, Arena *arena, const char *sql, const char *types, ...)
{
    for (;;) {
        Rows rows = {0};
        va_list arguments;
        va_start(arguments, types);
        bool answered = corpus->db && try_query(corpus, arena, &rows, sql, types, arguments);
        va_end(arguments);
        if (answered)
            return rows;
        if (corpus->built || !rebuild(corpus, NULL))
            return (Rows){0};
    }
}

Rows index_kept_rows(Corpus *corpus, const char *sql)
{
    KeptQuery *query = kept_query(corpus, sql);
    if (query->read)
        return query->rows;
    Rows rows = index_query(corpus, &corpus->arena, sql, "");
    query = kept_query(corpus, sql); /* a rebuild forgets every query */
    query->rows = rows;
    query->read = true;
    return rows;
}

Strings rows_strings(Rows rows, Arena *arena)
{
    Strings strings = {0};
    for (size_t i = 0; i < rows.count; i++)
        *ARENA_PUSH(arena, strings.items, strings.count) = rows.items[i][0].text;
    return strings;
}

const char *cell_optional(const Cell *cell)
{
    return cell->size > 0 ? cell->text : NULL;
}

Items index_items(Rows rows, Arena *arena)
{
    Items items = {0};
    for (size_t i = 0; i < rows.count; i++) {
        const Cell *row = rows.items[i];
        *ARENA_PUSH(arena, items.items, items.count) =
            (Item){.id = row[0].text,
                   .game = row[1].text,
                   .title = row[2].text,
                   .parent = cell_optional(&row[3]),
                   .kind = (Kind)((uint64_t)row[4].number % KIND_COUNT),
                   .status = (EntryStatus)((uint64_t)row[5].number % (ENTRY_UNSETTLED + 1)),
                   .origin = row[6].number ? ORIGIN_USER : ORIGIN_SHIPPED};
    }
    return items;
}

const char *index_path(const Corpus *corpus, Arena *arena, int64_t file)
{
    bool known = file >= 0 && (size_t)file < corpus->survey.count;
    return arena_strdup(arena, known ? corpus->survey.files[file].path : "");
}

const char *index_place(Corpus *corpus, Arena *arena, const char *id, int *line)
{
    Rows rows =
        index_query(corpus, arena,
                    "SELECT file, line FROM item JOIN element USING (row) WHERE id = ?", "t", id);
    if (rows.count == 0)
        return NULL;
    *line = (int)rows.items[0][1].number;
    return index_path(corpus, arena, rows.items[0][0].number);
}
