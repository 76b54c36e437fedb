/* Keeping a game's associations, and working out the gist of each of its entries. */
#include "corpus/index/card.h"
#include "corpus/index/gist.h"
#include "corpus/index/indexer.h"
#include "games/games.h"

#include <string.h>

void index_associations(Indexer *indexer, const XmlNode *root)
{
    Text lines = {0};
    text_add(&lines, root->raw + strspn(root->raw, " \n"));
    if (!indexer_insert(indexer, "INSERT OR IGNORE INTO association VALUES(?, ?, ?, NULL)", "itb",
                        (int)game_place(indexer->game->id), indexer->game->id, &lines))
        indexer_warn(indexer, root, "this game has its associations already");
    text_free(&lines);
}

static const char *text_at(sqlite3_stmt *statement, int column)
{
    const char *text = (const char *)sqlite3_column_text(statement, column);
    return text ? text : "";
}

static void index_gists_of(Indexer *indexer, const char *game)
{
    const char *lines = indexer_ask(indexer, "SELECT lines FROM association WHERE game = ?", game);
    if (!lines)
        return;
    Associations associations = {lines, strlen(lines)};
    sqlite3_stmt *entries = NULL;
    sqlite3_prepare_v2(indexer->db,
                       "SELECT row, id, passage.title, asks, shown, leads FROM passage"
                       " JOIN item USING (row) WHERE game = ? AND kind != ?",
                       -1, &entries, NULL);
    sqlite3_bind_text(entries, 1, game, -1, SQLITE_STATIC);
    sqlite3_bind_int(entries, 2, KIND_CARD);
    Text gists = {0};
    while (sqlite3_step(entries) == SQLITE_ROW) {
        Arena arena = {0};
        EntryWords words = {text_at(entries, 1), text_at(entries, 2), text_at(entries, 3),
                            text_at(entries, 4), text_at(entries, 5)};
        Cues cues = cues_of_entry(&words, &indexer->lexicon, &arena);
        Gist gist = gist_of(&associations, &cues);
        PackedGist packed = gist_pack(&gist, (uint32_t)sqlite3_column_int(entries, 0));
        text_add_bytes(&gists, (const char *)&packed, sizeof packed);
        arena_free(&arena);
    }
    indexer->failed |= !entries || sqlite3_finalize(entries) != SQLITE_OK;
    indexer_insert(indexer, "UPDATE association SET gists = ? WHERE game = ?", "bt", &gists, game);
    text_free(&gists);
}

void index_gists(Indexer *indexer)
{
    for (size_t place = 0; game_at(place); place++)
        index_gists_of(indexer, game_at(place)->id);
}
