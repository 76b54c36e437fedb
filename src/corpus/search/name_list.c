#include "corpus/search/name_list.h"

#include "corpus/index/index.h"

#define SELECT_NAMES "SELECT key, name, type, id, shelved FROM card"

struct KeptNames {
    const char *game;
    NameList names;
    KeptNames *next;
};

Letters letters_of(const char *text, size_t length)
{
    Letters letters = 0;
    for (size_t i = 0; i < length; i++)
        letters |= 1U << ((unsigned char)text[i] % 32);
    return letters;
}

static NameList read_names(Rows rows, Arena *arena)
{
    NameList names = {arena_alloc(arena, rows.count * sizeof *names.items), rows.count};
    for (size_t i = 0; i < rows.count; i++) {
        const Cell *row = rows.items[i];
        names.items[i] = (CardName){.key = row[0].text,
                                    .name = row[1].text,
                                    .type = row[2].text,
                                    .id = row[3].text,
                                    .playable = row[4].number != 0,
                                    .letters = letters_of(row[0].text, row[0].size)};
    }
    return names;
}

NameList names_in_game(Corpus *corpus, const char *game)
{
    for (const KeptNames *kept = corpus->names; kept; kept = kept->next)
        if (text_equal(kept->game, game))
            return kept->names;
    Arena *arena = &corpus->arena;
    Rows rows = game ? index_query(corpus, arena, SELECT_NAMES " WHERE game = ?", "t", game)
                     : index_query(corpus, arena, SELECT_NAMES, "");
    KeptNames kept = {arena_strdup(arena, game), read_names(rows, arena), corpus->names};
    corpus->names = arena_copy(arena, &kept, sizeof kept);
    return kept.names;
}

NameList names_with_key(Corpus *corpus, Arena *arena, const char *game, const char *key)
{
    return read_names(
        index_query(corpus, arena, SELECT_NAMES " WHERE game = ? AND key = ?", "tt", game, key),
        arena);
}

const Strings *name_words(Corpus *corpus, CardName *card)
{
    if (!card->words.count)
        card->words = text_split(&corpus->arena, fold_words(&corpus->arena, card->name), " ");
    return &card->words;
}
