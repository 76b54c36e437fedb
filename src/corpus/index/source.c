#include "corpus/index/source.h"

#include "corpus/index/index.h"

static Source read_source(Arena *arena, const XmlNode *node)
{
    return (Source){.id = arena_strdup(arena, xml_get_or(node, "id", "")),
                    .title = arena_strdup(arena, xml_get_or(node, "title", "")),
                    .by = arena_strdup(arena, xml_get_or(node, "by", "")),
                    .basis = arena_strdup(arena, xml_get_or(node, "basis", "")),
                    .edition = arena_strdup(arena, xml_get(node, "edition")),
                    .date = arena_strdup(arena, xml_get(node, "date")),
                    .caution = *node->text ? arena_strdup(arena, node->text) : NULL};
}

Sources corpus_sources(Corpus *corpus, Arena *arena, const char *game)
{
    Sources sources = {0};
    Documents documents = index_kept_documents(corpus, game, "game");
    for (size_t i = 0; i < documents.count; i++)
        for (const XmlNode *node = xml_child(documents.items[i], "source"); node;
             node = xml_next_alike(node))
            *ARENA_PUSH(arena, sources.items, sources.count) = read_source(arena, node);
    return sources;
}

Source entry_source(Corpus *corpus, Arena *arena, const Item *item)
{
    Rows rows =
        index_query(corpus, arena, "SELECT source FROM item JOIN entry USING (row) WHERE id = ?",
                    "t", item->id);
    const char *id = rows.count > 0 ? rows.items[0][0].text : "";
    Documents documents = index_kept_documents(corpus, item->game, "game");
    for (size_t i = 0; i < documents.count; i++)
        for (const XmlNode *node = xml_child(documents.items[i], "source"); node;
             node = xml_next_alike(node))
            if (text_equal(xml_get_or(node, "id", ""), id))
                return read_source(arena, node);
    return (Source){.id = id, .title = id, .by = "", .basis = ""};
}
