#include "base/hash_set.h"

#include "base/memory.h"

#include <stdlib.h>

struct HashSlot {
    uint64_t hash;
    size_t number; /* its place plus one; 0 when free */
};

static struct HashSlot *slot_for(const HashSet *set, uint64_t hash)
{
    size_t mask = set->capacity - 1;
    size_t at = (size_t)((hash * 0x9e3779b97f4a7c15U) >> 32) & mask;
    while (set->slots[at].number && set->slots[at].hash != hash)
        at = (at + 1) & mask;
    return &set->slots[at];
}

static void grow(HashSet *set)
{
    HashSet old = *set;
    set->capacity = old.capacity ? old.capacity * 2 : 32;
    set->slots = xcalloc(set->capacity, sizeof *set->slots);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].number)
            *slot_for(set, old.slots[i].hash) = old.slots[i];
    }
    free(old.slots);
}

size_t hash_set_place(HashSet *set, uint64_t hash)
{
    if (set->count * 2 >= set->capacity)
        grow(set);
    struct HashSlot *slot = slot_for(set, hash);
    if (!slot->number)
        *slot = (struct HashSlot){hash, ++set->count};
    return slot->number - 1;
}

void hash_set_free(HashSet *set)
{
    free(set->slots);
    *set = (HashSet){0};
}
