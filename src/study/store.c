#include "study/store.h"

#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    FORMAT_VERSION = 1,
    APPLICATION_ID = 0x53574A50, /* "SWJP" */
    BUSY_MILLISECONDS = 20000,
    /* A larger file would be slow to check at every start; its damage shows when it is read. */
    LARGEST_CHECKED = 1 << 20,
    /* Our own result code, beside SQLite's. */
    STORE_NEWER = -1,
};

/* `answers` and `records` are the truth. The other tables save replaying the answers up to
 * `snapshot.stamp`, and are void once an answer is merged in before that. */
static const char SCHEMA[] =
    "CREATE TABLE answers(stamp INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,"
    " at INTEGER NOT NULL, day INTEGER NOT NULL, activity TEXT NOT NULL, item TEXT NOT NULL,"
    " key INTEGER NOT NULL, correct INTEGER NOT NULL, hinted INTEGER NOT NULL,"
    " given TEXT NOT NULL, diagnosis TEXT, question TEXT);"
    "CREATE TABLE records(name TEXT PRIMARY KEY, value TEXT, stamp INTEGER NOT NULL);"
    "CREATE TABLE snapshot(stamp INTEGER NOT NULL);"
    "CREATE TABLE standings(item TEXT PRIMARY KEY, key, stability, difficulty, first_day,"
    " last_day, answers, streak, shown, known, urgent) WITHOUT ROWID;"
    "CREATE TABLE days(day INTEGER PRIMARY KEY, answers, correct, studied);"
    "CREATE TRIGGER merged_in AFTER INSERT ON answers"
    " WHEN new.stamp <= (SELECT stamp FROM snapshot) BEGIN DELETE FROM snapshot; END;";

int store_finish(sqlite3_stmt *statement, int stepped)
{
    int finalized = sqlite3_finalize(statement);
    return stepped == SQLITE_DONE || stepped == SQLITE_ROW || stepped == SQLITE_OK ? finalized
                                                                                   : stepped;
}

const char *store_text(Arena *arena, sqlite3_stmt *statement, int column)
{
    return arena_strdup(arena, (const char *)sqlite3_column_text(statement, column));
}

static int run_sql(sqlite3 *db, const char *sql)
{
    return sqlite3_exec(db, sql, NULL, NULL, NULL);
}

static int query_number(sqlite3 *db, const char *sql, int *number)
{
    sqlite3_stmt *query = NULL;
    int result = sqlite3_prepare_v2(db, sql, -1, &query, NULL);
    if (result == SQLITE_OK && (result = sqlite3_step(query)) == SQLITE_ROW)
        *number = sqlite3_column_int(query, 0);
    return store_finish(query, result);
}

/* -1 if there is no such file. */
static off_t size_of(const char *path)
{
    struct stat status;
    return path && stat(path, &status) == 0 ? status.st_size : -1;
}

/* Our statements are fixed, so a plain SQL error means that a table has gone. */
static bool is_damage(int result)
{
    return result == SQLITE_CORRUPT || result == SQLITE_NOTADB || result == SQLITE_ERROR;
}

static int open_file(const char *path, int flags, sqlite3 **db)
{
    int result = sqlite3_open_v2(path, db, flags, NULL);
    return result == SQLITE_OK ? sqlite3_busy_timeout(*db, BUSY_MILLISECONDS) : result;
}

/* `blank` is set for a file that has no tables yet. */
static int check_format(sqlite3 *db, bool *blank)
{
    int version = 0;
    int application = 0;
    int tables = 0;
    int result = query_number(db, "PRAGMA user_version", &version);
    if (result == SQLITE_OK)
        result = query_number(db, "PRAGMA application_id", &application);
    if (result != SQLITE_OK)
        return result;
    if (application == APPLICATION_ID && version >= FORMAT_VERSION)
        return version == FORMAT_VERSION ? SQLITE_OK : STORE_NEWER;
    result = query_number(db, "SELECT count(*) FROM sqlite_master", &tables);
    *blank = tables == 0;
    return result == SQLITE_OK && tables ? SQLITE_NOTADB : result;
}

static int create_tables(sqlite3 *db)
{
    char *sql = sqlite3_mprintf("%s PRAGMA application_id = %d; PRAGMA user_version = %d", SCHEMA,
                                APPLICATION_ID, FORMAT_VERSION);
    int result = sql ? run_sql(db, sql) : SQLITE_NOMEM;
    sqlite3_free(sql);
    return result;
}

static int check_pages(sqlite3 *db, const char *path)
{
    int sound = 1;
    int result =
        size_of(path) > LARGEST_CHECKED
            ? SQLITE_OK
            : query_number(db, "SELECT quick_check = 'ok' FROM pragma_quick_check(1)", &sound);
    return result == SQLITE_OK && !sound ? SQLITE_CORRUPT : result;
}

static int transact(const Store *store, const char *path, StoreAccess access, StoreWork work,
                    void *context)
{
    bool writing = access == STORE_WRITE;
    bool in_memory = !writing && size_of(path) < 0;
    sqlite3 *db = NULL;
    bool blank = false;
    /* Even a reader asks to write, so that it can roll back what a killed writer left. */
    int result = open_file(in_memory ? ":memory:" : path,
                           SQLITE_OPEN_READWRITE | (writing ? SQLITE_OPEN_CREATE : 0), &db);
    if (result == SQLITE_OK)
        result = run_sql(db, writing ? "BEGIN IMMEDIATE" : "BEGIN");
    if (result == SQLITE_OK)
        result = check_format(db, &blank);
    if (result == SQLITE_OK && blank) {
        if (path && size_of(store->backup) > 0) {
            result = SQLITE_CORRUPT; /* it was emptied or removed */
        } else if (writing || in_memory) {
            result = create_tables(db);
        } else {
            sqlite3_close(db);
            return transact(store, NULL, access, work, context);
        }
    }
    if (result == SQLITE_OK)
        result = work(db, context);
    if (result == SQLITE_OK)
        result = run_sql(db, "COMMIT");
    sqlite3_close(db);
    return result;
}

static int copy_rows(sqlite3 *db)
{
    int lacking = 0;
    int result = run_sql(db, "INSERT OR REPLACE INTO records SELECT * FROM source.records AS theirs"
                             " WHERE stamp > coalesce("
                             "  (SELECT stamp FROM main.records WHERE name = theirs.name), -1);"
                             "INSERT OR IGNORE INTO answers SELECT * FROM source.answers"
                             " WHERE stamp > (SELECT coalesce(max(stamp), -1) FROM main.answers)");
    if (result == SQLITE_OK)
        result = query_number(db,
                              "SELECT (SELECT count(*) FROM source.answers) >"
                              " (SELECT count(*) FROM main.answers)",
                              &lacking);
    if (result == SQLITE_OK && lacking)
        result = run_sql(db, "INSERT OR IGNORE INTO answers SELECT * FROM source.answers");
    return result;
}

/* Gives the file at `target`, which is made if need be, what it lacks of the one at `source`. */
static int copy_file(const char *target, const char *source)
{
    sqlite3 *db = NULL;
    bool blank = false;
    int result = open_file(target, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, &db);
    char *attach = sqlite3_mprintf("ATTACH %Q AS source; BEGIN IMMEDIATE", source);
    if (result == SQLITE_OK)
        result = attach ? run_sql(db, attach) : SQLITE_NOMEM;
    sqlite3_free(attach);
    if (result == SQLITE_OK)
        result = check_format(db, &blank);
    if (result == SQLITE_OK)
        result = blank ? create_tables(db) : check_pages(db, target);
    if (result == SQLITE_OK)
        result = copy_rows(db);
    if (result == SQLITE_OK)
        result = run_sql(db, "COMMIT");
    sqlite3_close(db);
    return result;
}

/* One repair or backup at a time, among all running copies. Closing the result unlocks. */
static int lock_folder(const Store *store)
{
    int folder = open(store->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0)
        (void)flock(folder, LOCK_EX);
    return folder;
}

static const char *fresh_draft(Arena *arena, const char *path)
{
    const char *draft = arena_printf(arena, "%s.new", path);
    unlink(draft);
    unlink(arena_printf(arena, "%s-journal", draft));
    return draft;
}

/* Returns the file's new name, or NULL if it could not be moved. */
static const char *keep_aside(Arena *arena, const char *path)
{
    const char *aside = NULL;
    for (int n = 1; !aside || size_of(aside) >= 0; n++)
        aside = arena_printf(arena, "%s.damaged-%d", path, n);
    if (rename(path, aside) != 0)
        return NULL;
    (void)rename(arena_printf(arena, "%s-journal", path), arena_printf(arena, "%s-journal", aside));
    return aside;
}

static int replace_file(const Store *store, Arena *arena)
{
    const char *draft = fresh_draft(arena, store->path);
    bool present = size_of(store->path) >= 0;
    int restored = size_of(store->backup) > 0 ? copy_file(draft, store->backup) : SQLITE_NOTADB;
    if (restored != SQLITE_OK && !is_damage(restored))
        return restored;
    if (restored != SQLITE_OK && size_of(store->backup) > 0)
        keep_aside(arena, store->backup);
    /* The answers since the last backup may lie in a sound part of the damaged file. */
    bool salvaged = present && copy_file(draft, store->path) == SQLITE_OK;

    const char *aside = present ? keep_aside(arena, store->path) : NULL;
    if ((present && !aside) || (size_of(draft) >= 0 && rename(draft, store->path) != 0))
        return SQLITE_CANTOPEN;
    const char *found =
        present ? arena_printf(arena, "was damaged, and is kept as %s", aside) : "was missing";
    const char *done = restored == SQLITE_OK ? "It has been restored from the automatic backup."
                       : salvaged            ? "Its answers have been copied to a new one."
                                             : "There is no sound backup, so a new one begins.";
    if (store->notify)
        store->notify(store->context,
                      arena_printf(arena, "Your progress file %s. %s", found, done));
    return SQLITE_OK;
}

static ino_t identity_of(const char *path)
{
    struct stat status;
    return path && stat(path, &status) == 0 ? status.st_ino : 0;
}

static int run_repairing(const Store *store, StoreAccess access, StoreWork work, void *context)
{
    ino_t identity = identity_of(store->path);
    int result = transact(store, store->path, access, work, context);
    if (!store->path || !is_damage(result))
        return result;

    Arena arena = {0};
    int lock = lock_folder(store);
    /* If it is another file by now, another copy has repaired it. */
    result = identity_of(store->path) == identity ? replace_file(store, &arena) : SQLITE_OK;
    if (lock >= 0)
        close(lock);
    arena_free(&arena);
    return result == SQLITE_OK ? transact(store, store->path, access, work, context)
                               : SQLITE_CORRUPT;
}

static bool report(const Store *store, int result, Error *error)
{
    if (result == STORE_NEWER)
        return FAIL(error, NULL, 0,
                    "%s was written by a newer version of swjudge, and is left untouched",
                    store->path);
    return result == SQLITE_OK ||
           FAIL(error, NULL, 0, "%s: %s", store->path, sqlite3_errstr(result));
}

static int inspect(sqlite3 *db, void *context)
{
    (void)context;
    return check_pages(db, sqlite3_db_filename(db, "main"));
}

bool store_check(const Store *store, Error *error)
{
    if (size_of(store->path) < 0 && size_of(store->backup) < 0)
        return true;
    int result = run_repairing(store, STORE_READ, inspect, NULL);
    return result != STORE_NEWER || report(store, result, error);
}

bool store_is_writable(const Store *store, Error *error)
{
    if (!store->folder)
        return FAIL(error, NULL, 0, "there is no home directory; set HOME or SWJUDGE_HOME");
    if (!make_directories(store->folder, error))
        return false;
    if (access(store->folder, W_OK) != 0)
        return FAIL(error, NULL, 0, "%s: %s", store->folder, strerror(errno));
    if (access(store->path, W_OK) != 0 && errno != ENOENT)
        return FAIL(error, NULL, 0, "%s: %s", store->path, strerror(errno));
    return true;
}

bool store_run(const Store *store, StoreAccess access, StoreWork work, void *context, Error *error)
{
    if (access == STORE_WRITE && !store_is_writable(store, error))
        return false;
    return report(store, run_repairing(store, access, work, context), error);
}

bool store_back_up(const Store *store)
{
    int lock = lock_folder(store);
    int result = size_of(store->backup) > 0 ? copy_file(store->backup, store->path) : SQLITE_NOTADB;
    if (is_damage(result)) {
        /* Either file may be at fault: the backup gives way only to a whole copy. */
        Arena arena = {0};
        const char *draft = fresh_draft(&arena, store->backup);
        result = copy_file(draft, store->path);
        if (result == SQLITE_OK && rename(draft, store->backup) != 0)
            result = SQLITE_CANTOPEN;
        unlink(draft);
        arena_free(&arena);
    }
    if (lock >= 0)
        close(lock);
    return result == SQLITE_OK;
}
