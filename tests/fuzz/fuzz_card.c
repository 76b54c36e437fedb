/* A card's data, in each game's language of abilities: <cards game="..."><card .../></cards>. */
#include "fuzz/fuzz.h"
#include "games/games.h"

typedef struct Swap {
    const Shelf *shipped;
    const XmlNode *card;
} Swap;

/* The input stands in for the last card on the shelf. */
static const XmlNode *fetch(void *source, size_t index, Error *error)
{
    const Swap *swap = source;
    return index + 1 == swap->shipped->count
               ? swap->card
               : swap->shipped->fetch(swap->shipped->source, index, error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    const XmlNode *root = xml_parse(&arena, (const char *)data, size, "input", 1, NULL);
    const XmlNode *card = xml_child(root, "card");
    const Game *game = card && xml_get(root, "game") ? game_find(xml_get(root, "game")) : NULL;
    const Shelf *shipped = game ? corpus_core(fuzz_corpus(), game, NULL)->shelf : NULL;
    if (shipped && shipped->count && xml_get(card, "name")) {
        Shelf shelf = {shipped->cards, shipped->count, fetch, &(Swap){shipped, card}};
        Core core = {0};
        Error error;
        if (core_open(&core, game, &shelf, &error))
            game->describe_card(core.library, shelf.count - 1, &(CardView){.arena = &arena},
                                &error);
        core_close(&core);
    }
    arena_free(&arena);
    return 0;
}
