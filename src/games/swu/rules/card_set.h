/* References to the cards of one game, and sets of them. */
#ifndef GAMES_SWU_CARD_SET_H
#define GAMES_SWU_CARD_SET_H

#include "base/limits.h"

#include <stdbool.h>
#include <stdint.h>

/* A card's place in the state. A player, in the ability language, is their base. */
typedef uint16_t Ref;
enum { NO_CARD };

typedef struct CardSet {
    uint64_t bits[(LIMIT_SWU_CARDS + 64) / 64];
} CardSet;
enum { SET_WORDS = sizeof(CardSet) / sizeof(uint64_t) };

static inline bool set_has(CardSet set, Ref card)
{
    return set.bits[card / 64] >> (card % 64) & 1;
}

/* Adding NO_CARD does nothing. */
static inline void set_add(CardSet *set, Ref card)
{
    set->bits[card / 64] |= (uint64_t)(card != NO_CARD) << (card % 64);
}

static inline void set_remove(CardSet *set, Ref card)
{
    set->bits[card / 64] &= ~((uint64_t)1 << (card % 64));
}

static inline CardSet set_of(Ref card)
{
    CardSet set = {0};
    set_add(&set, card);
    return set;
}

/* The first member after `card`, or NO_CARD. */
static inline Ref swu_set_next(const CardSet *set, Ref card)
{
    unsigned word = card / 64U;
    uint64_t rest = set->bits[word] & ~(uint64_t)1 << (card % 64);
    /* Most games fit in the first two words, and one look at the others then ends the search. */
    if (!rest && word == 0)
        rest = set->bits[++word];
    if (!rest) {
        uint64_t others = 0;
        for (unsigned i = 2; i < SET_WORDS; i++)
            others |= set->bits[i];
        while (others && !rest && ++word < SET_WORDS)
            rest = set->bits[word];
    }
    return rest ? (Ref)(word * 64 + (unsigned)__builtin_ctzll(rest)) : NO_CARD;
}

static inline bool set_is_empty(const CardSet *set)
{
    uint64_t any = 0;
    for (int i = 0; i < SET_WORDS; i++)
        any |= set->bits[i];
    return !any;
}

static inline Ref swu_set_first(CardSet set)
{
    return swu_set_next(&set, NO_CARD);
}

static inline int swu_set_count(CardSet set)
{
    int count = 0;
    for (int i = 0; i < SET_WORDS; i++)
        for (uint64_t rest = set.bits[i]; rest; rest &= rest - 1)
            count++;
    return count;
}

static inline CardSet swu_set_union(CardSet a, CardSet b)
{
    for (int i = 0; i < SET_WORDS; i++)
        a.bits[i] |= b.bits[i];
    return a;
}

static inline CardSet swu_set_minus(CardSet a, CardSet b)
{
    for (int i = 0; i < SET_WORDS; i++)
        a.bits[i] &= ~b.bits[i];
    return a;
}

static inline CardSet swu_set_common(CardSet a, CardSet b)
{
    for (int i = 0; i < SET_WORDS; i++)
        a.bits[i] &= b.bits[i];
    return a;
}

#define FOR_SET(card, set) \
    for (Ref card = swu_set_next(&(set), NO_CARD); card; (card) = swu_set_next(&(set), card))

#endif
