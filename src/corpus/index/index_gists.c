/* Keeping a game's associations, and working out the gist of each of its entries. */
#include "corpus/index/card.h"
#include "corpus/index/gist.h"
#include "corpus/index/indexer.h"
#include "games/games.h"

void index_associations(Indexer *indexer, const XmlNode *root)
{
    size_t place = game_place(indexer->game->id);
    Strings words = text_split(&indexer->scratch, root->text, " ");
    if (words.count % 3 != 0) {
        indexer_warn(indexer, root, "each line must have a cue, a weight and signs");
        return;
    }
    for (size_t i = 0; i < words.count; i += 3)
        indexer_insert(
            indexer, "INSERT OR IGNORE INTO association VALUES(?, ?)", "tt",
            association_key(&indexer->scratch, place, words.items[i]),
            arena_printf(&indexer->scratch, "%s %s", words.items[i + 1], words.items[i + 2]));
    indexer_insert(indexer, "INSERT OR IGNORE INTO gists VALUES(?, NULL)", "i", (int)place);
}

static const char *find_association(void *source, const char *cue)
{
    Indexer *indexer = source;
    return indexer_ask(indexer, "SELECT line FROM association WHERE cue = ?",
                       association_key(&indexer->scratch, game_place(indexer->game->id), cue));
}

static const char *text_at(sqlite3_stmt *statement, int column)
{
    const char *text = (const char *)sqlite3_column_text(statement, column);
    return text ? text : "";
}

/* A game that has associations has an empty row in `gists` by now. */
static void index_gists_of(Indexer *indexer, size_t place)
{
    if (!indexer_insert(indexer, "DELETE FROM gists WHERE place = ?", "i", (int)place))
        return;
    indexer->game = game_at(place);
    Associations associations = {find_association, indexer};
    sqlite3_stmt *entries = NULL;
    sqlite3_prepare_v2(indexer->db,
                       "SELECT row, id, passage.title, asks, shown, leads FROM passage"
                       " JOIN item USING (row) WHERE game = ? AND kind != ?",
                       -1, &entries, NULL);
    sqlite3_bind_text(entries, 1, indexer->game->id, -1, SQLITE_STATIC);
    sqlite3_bind_int(entries, 2, KIND_CARD);
    Text gists = {0};
    while (sqlite3_step(entries) == SQLITE_ROW) {
        EntryWords words = {text_at(entries, 1), text_at(entries, 2), text_at(entries, 3),
                            text_at(entries, 4), text_at(entries, 5)};
        Cues cues = cues_of_entry(&words, &indexer->lexicon, &indexer->scratch);
        Gist gist = gist_of(&associations, &cues);
        PackedGist packed = gist_pack(&gist, (uint32_t)sqlite3_column_int(entries, 0));
        text_add_bytes(&gists, (const char *)&packed, sizeof packed);
        arena_free(&indexer->scratch);
    }
    indexer->failed |= !entries || sqlite3_finalize(entries) != SQLITE_OK;
    indexer_insert(indexer, "INSERT INTO gists VALUES(?, ?)", "ib", (int)place, &gists);
    text_free(&gists);
}

void index_gists(Indexer *indexer)
{
    for (size_t place = 0; game_at(place); place++)
        index_gists_of(indexer, place);
}
