#include "sim/fact_pool.h"

#include "base/hash.h"

#include <stdlib.h>

typedef struct Pooled {
    Fact fact;
    uint64_t hash;
    FactPlace follower; /* what came next the last time, and so probably does again */
} Pooled;

Facts fact_pool_begin(FactPool *pool, Arena *scratch)
{
    pool->row.count = 0;
    pool->row_hash = 0;
    return (Facts){.arena = scratch, .pool = pool};
}

/* What follows `start` in the text, or NULL. The words are too short for strcmp to pay. */
static inline const char *after(const char *text, const char *start)
{
    for (; *start; start++, text++)
        if (*text != *start)
            return NULL;
    return text;
}

static inline bool is_same(const char *text, const char *other)
{
    const char *rest = after(text, other);
    return rest && !*rest;
}

static bool is_fact(const Fact *fact, const char *subject, const char *property, const Fact *value)
{
    if (fact->type != value->type || fact->number != value->number)
        return false;
    const char *rest = after(fact->name, subject);
    return rest && *rest == '.' && is_same(rest + 1, property) &&
           (fact->type != FACT_TEXT || is_same(fact->text, value->text));
}

static FactPlace look_up(FactPool *pool, const char *subject, const char *property, Fact value)
{
    uint64_t hash = value.text ? hash_string(0, value.text) : (uint64_t)value.number;
    hash = hash_string(hash_string(hash, subject) + value.type, property);
    size_t place = hash_set_place(&pool->hashes, hash);
    if (place == pool->count) {
        value.name = fact_name(subject, property, &pool->arena);
        value.text = arena_strdup(&pool->arena, value.text);
        *ARENA_PUSH(&pool->arena, pool->items, pool->count) = (Pooled){value, hash};
    }
    return (FactPlace)place;
}

void fact_pool_add(FactPool *pool, const char *subject, const char *property, Fact value)
{
    FactRow *row = &pool->row;
    FactPlace place = row->count ? pool->items[row->places[row->count - 1]].follower : 0;
    if (!pool->count || !is_fact(&pool->items[place].fact, subject, property, &value)) {
        place = look_up(pool, subject, property, value);
        if (row->count)
            pool->items[row->places[row->count - 1]].follower = place;
    }
    if (row->count == pool->room) {
        pool->room = 2 * pool->room + 256;
        row->places = xrealloc(row->places, pool->room * sizeof *row->places);
    }
    row->places[row->count++] = place;
    pool->row_hash += pool->items[place].hash;
}

const Fact *fact_pool_at(const FactPool *pool, FactPlace place)
{
    return &pool->items[place].fact;
}

Facts fact_pool_expand(const FactPool *pool, FactRow row, Arena *arena)
{
    Facts facts = {.items = arena_alloc(arena, row.count * sizeof(Fact)), .count = row.count};
    for (size_t i = 0; i < row.count; i++)
        facts.items[i] = pool->items[row.places[i]].fact;
    return facts;
}

void fact_pool_free(FactPool *pool)
{
    arena_free(&pool->arena);
    hash_set_free(&pool->hashes);
    free(pool->row.places);
    *pool = (FactPool){0};
}
