/* Indexing imported card lists. A printed card gives its text to the card that we ship, or else
 * joins the shelf if the core can take it, or else can only be looked up. */
#include "corpus/card.h"
#include "corpus/indexer.h"
#include "games/games.h"

#include <ctype.h>
#include <string.h>

/* Card lists have slips and gaps in names, which the collector number gives away. */
enum { MOST_SLIPS = 3, SAME_OPENING = 5 };

struct PrintedList {
    const XmlNode *root;
    size_t file;
};

void gather_printed(Indexer *indexer, const XmlNode *root)
{
    *ARENA_PUSH(&indexer->arena, indexer->lists, indexer->list_count) =
        (PrintedList){root, indexer->file};
}

static bool agree_on(const XmlNode *a, const XmlNode *b, const char *attribute)
{
    return !xml_get(a, attribute) || !xml_get(b, attribute) ||
           same_nocase(xml_get(a, attribute), xml_get(b, attribute));
}

static bool shares_printing(Arena *arena, const XmlNode *card, const XmlNode *facts)
{
    const char *ours = xml_get_or(card, "printings", "");
    Strings theirs = split(arena, xml_get_or(facts, "printings", ""), ",");
    for (size_t i = 0; i < theirs.count; i++)
        if (strstr(arena_printf(arena, ", %s,", ours),
                   arena_printf(arena, ", %s,", theirs.items[i])))
            return true;
    return false;
}

/* Cards with facts are the same if their name and type are. Of others that share a name, the list's
 * first is the one that we ship. */
static IndexedCard *gathered_as(Indexer *indexer, IndexedShelf *shelf, const XmlNode *printed)
{
    const XmlNode *facts = xml_child(printed, "card");
    const char *name = xml_get_or(printed, "name", "");
    /* "R2-X2 (Artoo-Extoo)" only spells the name out, where "(V)" makes another card. */
    const char *aside = strrchr(name, '(');
    bool spelt = aside && aside[1] && islower((unsigned char)aside[2]) &&
                 isdigit((unsigned char)name[strcspn(name, "0123456789(")]);
    const char *key =
        fold_key(&indexer->scratch,
                 spelt ? arena_strndup(&indexer->scratch, name, (size_t)(aside - name)) : name);
    for (size_t i = 0; i < shelf->count; i++) {
        IndexedCard *card = &shelf->cards[i];
        if (*card->key == *key && same(card->key, key) &&
            (facts ? agree_on(card->node, facts, "type")
                   : !card->printed && (agree_on(card->node, printed, "side") ||
                                        same(xml_get(card->node, "side"), "both"))))
            return card;
    }
    for (size_t i = 0; facts && i < shelf->count; i++) {
        IndexedCard *card = &shelf->cards[i];
        if ((strncmp(card->key, key, SAME_OPENING) == 0 ||
             edit_distance(card->key, key, MOST_SLIPS) <= MOST_SLIPS) &&
            shares_printing(&indexer->scratch, card->node, facts))
            return card;
    }
    return NULL;
}

void shelve_printed(Indexer *indexer)
{
    for (size_t i = 0; i < indexer->list_count; i++) {
        const PrintedList *list = &indexer->lists[i];
        IndexedShelf *shelf = &indexer->shelves[game_place(content_game(list->root, NULL)->id)];
        for (const XmlNode *node = xml_child(list->root, "printed"); node;
             node = xml_next_alike(node)) {
            IndexedCard *card = gathered_as(indexer, shelf, node);
            const XmlNode *facts = xml_child(node, "card");
            if (!card && facts)
                card = gather_card(indexer, shelf, facts, list->file);
            if (!card)
                *ARENA_PUSH(&indexer->arena, indexer->unshelved, indexer->unshelved_count) =
                    (IndexedCard){.node = node, .printed = node, .file = list->file};
            else if (!card->printed)
                card->printed = node;
            arena_free(&indexer->scratch);
        }
    }
}

static Official official_of(const XmlNode *printed, const char *id, const char *text)
{
    const char *title = xml_get_or(printed->parent, "title", "");
    return (Official){.label = title, .edition = title, .id = id, .text = text};
}

static const char *printed_text(const XmlNode *printed)
{
    const XmlNode *text = xml_child(printed, "text");
    return text ? text->raw : "";
}

void index_printed(Indexer *indexer, const XmlNode *printed, const Item *card)
{
    Official official = official_of(printed, card->id, printed_text(printed));
    if (*official.text)
        indexer_add_official(indexer, card->id, &official);
}

void index_printed_rulings(Indexer *indexer, const XmlNode *printed, const Item *card)
{
    for (const XmlNode *node = xml_child(printed, "ruling"); node; node = xml_next_alike(node)) {
        Item item = {.id = xml_get_or(node, "id", ""), .title = card->title, .kind = KIND_RULING};
        Official official = official_of(printed, item.id, node->text);
        int row = indexer_add_verbatim(indexer, &item, node, &official);
        if (!row)
            continue;
        indexer_link(indexer, row, card->id);
        Passage passage = {0};
        passage_add(&passage, FIELD_CARDS, card->title);
        indexer_add_passage(indexer, row, &item, &passage);
    }
}

void index_unshelved(Indexer *indexer)
{
    for (size_t i = 0; i < indexer->unshelved_count; i++) {
        const XmlNode *printed = indexer->unshelved[i].printed;
        indexer->file = indexer->unshelved[i].file;
        indexer->game = content_game(printed->parent, NULL);
        Item item = {.id = xml_get_or(printed, "id", ""),
                     .title = xml_get_or(printed, "name", ""),
                     .kind = KIND_CARD};
        Official official = official_of(printed, item.id, printed_text(printed));
        int row = indexer_add_verbatim(indexer, &item, printed, &official);
        if (!row)
            continue;
        indexer_insert(indexer, "INSERT INTO card VALUES(?, ?, ?, ?, '', 0)", "tttt",
                       indexer->game->id, fold_key(&indexer->scratch, item.title), item.id,
                       item.title);
        Passage passage = {0};
        passage_add(&passage, FIELD_TITLE, item.title);
        for (const XmlNode *field = xml_child(printed, "field"); field;
             field = xml_next_alike(field))
            passage_add(&passage, FIELD_ASIDES, field->text);
        indexer_add_passage(indexer, row, &item, &passage);
        index_printed_rulings(indexer, printed, &item);
        arena_free(&indexer->scratch);
    }
}
