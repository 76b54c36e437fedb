/* The facts of many states, each stored once. A state is then a row of small numbers, which is
 * quick to make, compare and print: the outcomes of one search have nearly all their facts in
 * common. */
#ifndef SIM_FACT_POOL_H
#define SIM_FACT_POOL_H

#include "base/hash_set.h"
#include "sim/facts.h"

/* A fact's place in its pool. They count up from 0 in the order first met. */
typedef uint32_t FactPlace;

typedef struct FactRow {
    FactPlace *places;
    size_t count;
} FactRow;

/* A zeroed one is empty. */
struct FactPool {
    Arena arena;
    struct Pooled *items;
    size_t count;
    HashSet hashes;
    FactRow row; /* being filled */
    size_t room;
    uint64_t row_hash; /* the same whatever order its facts were added in */
};

/* Empties the pool's row, and returns facts that add to it. Their `items` stay NULL. */
Facts fact_pool_begin(FactPool *pool, Arena *scratch);
/* What adding to such facts does. `value` needs no name. */
void fact_pool_add(FactPool *pool, const char *subject, const char *property, Fact value);
const Fact *fact_pool_at(const FactPool *pool, FactPlace place);
/* A list that is not to be added to. Its strings are the pool's. */
Facts fact_pool_expand(const FactPool *pool, FactRow row, Arena *arena);
void fact_pool_free(FactPool *pool);

#endif
