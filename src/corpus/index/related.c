#include "corpus/index/related.h"

#include "corpus/index/amendment.h"
#include "corpus/index/index.h"

/* The id in ?1, and every entry below it. */
#define WITH_FAMILY                                                                      \
    "WITH RECURSIVE family(id) AS (SELECT ?1 UNION SELECT item.id FROM item JOIN family" \
    " ON parent = family.id WHERE kind <= ?3) "

Items corpus_subentries(Corpus *corpus, Arena *arena, const char *id)
{
    const char *sql = SELECT_ITEMS "WHERE parent = ? AND kind <= ? ORDER BY row";
    return index_items(index_query(corpus, arena, sql, "ti", id, (int)KIND_TERM), arena);
}

/* What is about a great many things comes last. The + keeps SQLite to the index of link.row. */
static Items referring_to_family(Corpus *corpus, Arena *arena, const char *id, Kind kind)
{
    const char *sql = WITH_FAMILY SELECT_ITEMS
        "WHERE kind = ?2 AND row IN (SELECT row FROM link WHERE target IN family)"
        " AND id NOT IN family ORDER BY (SELECT count(*) > 12 FROM link WHERE link.row = "
        "+item.row), row";
    return index_items(index_query(corpus, arena, sql, "tii", id, (int)kind, (int)KIND_TERM),
                       arena);
}

static void append(Items *items, Arena *arena, Items more)
{
    for (size_t i = 0; i < more.count; i++)
        *ARENA_PUSH(arena, items->items, items->count) = more.items[i];
}

static void add_situations_of(Corpus *corpus, Arena *arena, const Items *owners, Items *situations)
{
    for (size_t i = 0; i < owners->count; i++)
        append(situations, arena,
               corpus_children(corpus, arena, owners->items[i].id, KIND_SITUATION));
}

static void add_targets(Corpus *corpus, Arena *arena, const char *id, Related *related)
{
    const char *sql =
        SELECT_ITEMS "WHERE id IN (SELECT target FROM link"
                     " WHERE row = (SELECT +row FROM item WHERE id = ?)) ORDER BY row";
    Items targets = index_items(index_query(corpus, arena, sql, "t", id), arena);
    for (size_t i = 0; i < targets.count; i++)
        append(targets.items[i].kind == KIND_CARD ? &related->cards : &related->see, arena,
               (Items){&targets.items[i], 1});
}

Items corpus_cards_of(Corpus *corpus, Arena *arena, const char *id)
{
    Related related = {0};
    add_targets(corpus, arena, id, &related);
    return related.cards;
}

Related corpus_related(Corpus *corpus, Arena *arena, const Item *item)
{
    Related related = {
        .above = index_items(
            index_query(corpus, arena, SELECT_ITEMS "WHERE id = ?", "t", item->parent), arena),
        .subrules = corpus_subentries(corpus, arena, item->id),
        .rulings = referring_to_family(corpus, arena, item->id, KIND_RULING),
        .questions = referring_to_family(corpus, arena, item->id, KIND_QUESTION),
    };
    if (item->kind == KIND_CARD) {
        related.see = referring_to_family(corpus, arena, item->id, KIND_RULE);
    } else {
        related.see = corpus_amendments(corpus, arena, item->id);
        add_targets(corpus, arena, item->id, &related);
    }

    const char *sql = WITH_FAMILY SELECT_ITEMS "WHERE kind = ?2 AND parent IN family ORDER BY row";
    related.situations = index_items(
        index_query(corpus, arena, sql, "tii", item->id, (int)KIND_SITUATION, (int)KIND_TERM),
        arena);
    /* Another ruling's situation shows that ruling, not this one. */
    if (item->kind != KIND_RULING)
        add_situations_of(corpus, arena, &related.rulings, &related.situations);
    add_situations_of(corpus, arena, &related.questions, &related.situations);
    return related;
}

const char *situation_text(Corpus *corpus, Arena *arena, const char *id, Error *error)
{
    Situation situation;
    if (!corpus_situation(corpus, arena, id, &situation, error))
        return NULL;
    Text text = {0};
    for (size_t i = 0; i < situation.step_count; i++) {
        if (i > 0)
            text_add_char(&text, '\n');
        step_write_line(&situation.steps[i], &text);
    }
    return text_finish(&text, arena);
}
