/* A map from 64-bit hashes to indexes. Zeroed, it is empty. */
#ifndef BASE_HASH_SET_H
#define BASE_HASH_SET_H

#include <stddef.h>
#include <stdint.h>

typedef struct HashSet {
    struct HashSlot *slots;
    size_t capacity;
    size_t count;
} HashSet;

/* How many hashes were added before this one. A new hash is added, so it gives the old count. */
size_t hash_set_place(HashSet *set, uint64_t hash);
void hash_set_free(HashSet *set);

#endif
