#include "corpus/index/postings.h"

#include "base/text.h"
#include "corpus/index/sql.h"

#include <stdlib.h>

static int add_posting(const Fts5ExtensionApi *api, Fts5Context *match, void *bytes)
{
    Posting posting = {.row = (uint32_t)api->xRowid(match)};
    Fts5PhraseIter iterator;
    int column = -1;
    int offset = 0;
    int result = api->xPhraseFirst(match, 0, &iterator, &column, &offset);
    for (; result == SQLITE_OK && column >= 0;
         api->xPhraseNext(match, &iterator, &column, &offset)) {
        if (column < FIELD_COUNT && posting.counts[column] < UINT8_MAX)
            posting.counts[column]++;
        if (column == FIELD_TEXT)
            posting.text_places |= (uint32_t)1 << (offset & 31);
    }
    text_add_bytes(bytes, (const char *)&posting, sizeof posting);
    return result;
}

/* postings(search) in SQL: for any one matching row, the postings of them all. */
static void all_postings(const Fts5ExtensionApi *api, Fts5Context *match, sqlite3_context *out,
                         int count, sqlite3_value **values)
{
    (void)count, (void)values;
    Text bytes = {0};
    int result = api->xQueryPhrase(match, 0, &bytes, add_posting);
    if (result == SQLITE_OK) {
        sqlite3_result_blob64(out, bytes.data, bytes.length, free);
    } else {
        sqlite3_result_error_code(out, result);
        text_free(&bytes);
    }
}

bool postings_register(sqlite3 *db)
{
    fts5_api *api = sql_fts5(db);
    return api && api->xCreateFunction(api, "postings", NULL, all_postings, NULL) == SQLITE_OK;
}
