/* Giving cards their ids, and indexing what each game says about them. */
#include "corpus/content/elements.h"
#include "corpus/index/card.h"
#include "corpus/index/indexer.h"
#include "games/games.h"

#include <stdlib.h>
#include <string.h>

static const char *card_type(const XmlNode *node)
{
    const char *type = xml_get(node, "type");
    return type ? type : "";
}

IndexedCard *gather_card(Indexer *indexer, IndexedShelf *shelf, const XmlNode *node, size_t file)
{
    IndexedCard *card = ARENA_PUSH(&indexer->arena, shelf->cards, shelf->count);
    *card = (IndexedCard){
        .node = node, .key = fold_key(&indexer->arena, xml_get(node, "name")), .file = file};
    return card;
}

void gather_cards(Indexer *indexer, const XmlNode *root)
{
    IndexedShelf *shelf = &indexer->shelves[game_place(indexer->game->id)];
    for (const XmlNode *node = xml_child(root, "card"); node; node = xml_next_alike(node))
        if (xml_get(node, "name"))
            gather_card(indexer, shelf, node, indexer->file);
    /* The id is the one that a card list gives it, so that an import takes its place. */
    for (const XmlNode *node = xml_child(root, "named"); node; node = xml_next_alike(node)) {
        const char *id = arena_printf(&indexer->arena, "%s:card/%s-%s", indexer->game->id,
                                      fold_slug(&indexer->arena, xml_get_or(node, "name", "")),
                                      xml_get_or(node, "side", ""));
        *ARENA_PUSH(&indexer->arena, indexer->named, indexer->named_count) =
            (IndexedCard){.node = node, .id = id, .file = indexer->file};
    }
}

static int compare_cards(const void *left, const void *right)
{
    const IndexedCard *a = left;
    const IndexedCard *b = right;
    int order = strcmp(a->key, b->key);
    if (order == 0)
        order = strcmp(card_type(a->node), card_type(b->node));
    if (order == 0 && a->file != b->file)
        order = a->file < b->file ? -1 : 1;
    return order != 0 ? order : a->node->line - b->node->line;
}

/* Of cards with one name and type the first file's stays, so a shipped one beats an import. */
static void drop_repeats(IndexedShelf *shelf)
{
    size_t kept = 0;
    for (size_t i = 0; i < shelf->count; i++) {
        const IndexedCard *card = &shelf->cards[i];
        const IndexedCard *last = kept > 0 ? &shelf->cards[kept - 1] : NULL;
        if (!last || !text_equal(last->key, card->key) ||
            !text_equal(card_type(last->node), card_type(card->node)))
            shelf->cards[kept++] = *card;
    }
    shelf->count = kept;
}

/* Cards that share a name add their type to their ids; an import never renames a shipped card. */
static bool has_namesake(const Indexer *indexer, const IndexedShelf *shelf, size_t index)
{
    const ContentFile *files = indexer->survey->files;
    const IndexedCard *card = &shelf->cards[index];
    size_t first = index;
    while (first > 0 && text_equal(shelf->cards[first - 1].key, card->key))
        first--;
    for (size_t i = first; i < shelf->count && text_equal(shelf->cards[i].key, card->key); i++)
        if (i != index && files[shelf->cards[i].file].origin <= files[card->file].origin)
            return true;
    return false;
}

static const XmlNode *fetch_gathered(void *source, size_t index, Error *error)
{
    (void)error;
    return ((const IndexedShelf *)source)->cards[index].node;
}

static void make_shelf(Indexer *indexer, IndexedShelf *shelf)
{
    Arena *arena = &indexer->arena;
    if (shelf->count > 0)
        qsort(shelf->cards, shelf->count, sizeof *shelf->cards, compare_cards);
    drop_repeats(shelf);
    ShelfCard *cards = arena_alloc(arena, (shelf->count + 1) * sizeof *cards);
    for (size_t i = 0; i < shelf->count; i++) {
        IndexedCard *card = &shelf->cards[i];
        cards[i] = (ShelfCard){.name = xml_get(card->node, "name"),
                               .key = card->key,
                               .type = card_type(card->node),
                               .former_name = xml_get(card->node, "formerly")};
        const char *first_name = xml_get_or(card->node, "formerly", cards[i].name);
        const char *label = has_namesake(indexer, shelf, i)
                                ? arena_printf(arena, "%s %s", first_name, cards[i].type)
                                : first_name;
        card->id = arena_printf(arena, "%s:card/%s", indexer->game->id, fold_slug(arena, label));
    }
    shelf->shelf =
        (Shelf){.cards = cards, .count = shelf->count, .fetch = fetch_gathered, .source = shelf};
}

static void index_card(Indexer *indexer, const Core *core, const IndexedShelf *shelf, size_t index)
{
    const IndexedCard *card = &shelf->cards[index];
    const ShelfCard *named = &shelf->shelf.cards[index];
    indexer->file = card->file;
    Item item = {.id = card->id, .title = named->name, .kind = KIND_CARD};
    int row = indexer_add_item(indexer, &item, card->node);
    if (!row)
        return;
    indexer_insert(indexer, "INSERT INTO card VALUES(?, ?, ?, ?, ?, 1, ?)", "tttttt",
                   indexer->game->id, named->key, card->id, named->name, named->type,
                   named->former_name);

    if (card->printed)
        index_printed(indexer, card->printed, &item);
    Passage passage = {0};
    passage_add(&passage, FIELD_TITLE, named->name);
    Arena arena = {0};
    CardView view = {.arena = &arena};
    Error ignored; /* `check` reports faulty data; the card can still be found by name */
    if (core->library && indexer->game->describe_card(core->library, index, &view, &ignored)) {
        for (size_t i = 0; i < view.abilities.count; i++)
            passage_add(&passage, FIELD_TEXT, view.abilities.items[i]);
        for (size_t i = 0; i < view.field_count; i++)
            passage_add(&passage, FIELD_ASIDES, view.fields[i].value);
        passage.see = join_words(&arena, &view.rules);
    }
    indexer_add_passage(indexer, row, &item, &passage);
    if (card->printed)
        index_printed_rulings(indexer, card->printed, &item);
    arena_free(&arena);
}

void index_gathered_cards(Indexer *indexer)
{
    for (size_t place = 0; game_at(place); place++) {
        IndexedShelf *shelf = &indexer->shelves[place];
        indexer->game = game_at(place);
        make_shelf(indexer, shelf);
        Core core = {0};
        Error ignored;
        if (!core_open(&core, indexer->game, &shelf->shelf, &ignored))
            core = (Core){0};
        for (size_t i = 0; i < shelf->count; i++)
            index_card(indexer, &core, shelf, i);
        core_close(&core);
    }
}

static void add_step_cards(Indexer *indexer, const IndexedShelf *shelf, const XmlNode *step,
                           Strings *ids)
{
    const Verb *verb = verb_find(indexer->game, step->name);
    for (size_t i = 0; verb && i < step->attribute_count; i++) {
        const ArgSpec *arg = verb_arg(verb, step->attributes[i].name);
        if (!arg || arg->type != ARG_CARD)
            continue;
        long found = shelf_find(&shelf->shelf, step->attributes[i].value, arg->words);
        if (found >= 0)
            strings_add_once(ids, &indexer->scratch, shelf->cards[found].id);
    }
}

static bool is_of_side(const IndexedCard *card, const XmlNode *link)
{
    const char *wanted = xml_get(link, "side");
    const char *side = xml_get_or(card->node, "side", "both");
    return !wanted || text_equal(side, "both") || text_equal_nocase(side, wanted);
}

static void add_linked_cards(Indexer *indexer, const IndexedShelf *shelf, const XmlNode *link,
                             Strings *ids)
{
    ShelfSpan span = linked_cards(&shelf->shelf, link);
    for (size_t i = span.first; i < span.first + span.count; i++)
        if (is_of_side(&shelf->cards[i], link))
            strings_add_once(ids, &indexer->scratch, shelf->cards[i].id);
    const char *key = fold_key(&indexer->scratch, link->text);
    for (size_t i = 0; !xml_get(link, "type") && i < indexer->unshelved_count; i++) {
        const IndexedCard *card = &indexer->unshelved[i];
        bool named = text_equal(card->key, key) ||
                     is_front_title(link->text, xml_get_or(card->node, "name", ""));
        if (named && is_of_side(card, link) &&
            content_game(card->node->parent, NULL) == indexer->game)
            strings_add_once(ids, &indexer->scratch, card->id);
    }
}

void indexer_named_cards(Indexer *indexer, const XmlNode *node, Strings *ids)
{
    const IndexedShelf *shelf = &indexer->shelves[game_place(indexer->game->id)];
    for (const XmlNode *child = node->children; child; child = child->next) {
        if (text_equal(node->name, "situation")) {
            add_step_cards(indexer, shelf, child, ids);
        } else if (text_equal(child->name, "card")) {
            add_linked_cards(indexer, shelf, child, ids);
        }
    }
}
