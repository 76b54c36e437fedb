#include "sim/odds.h"

#include <stdbool.h>

static uint64_t common_factor(uint64_t a, uint64_t b)
{
    while (b) {
        uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a ? a : 1;
}

Odds odds_of(uint64_t numerator, uint64_t denominator)
{
    uint64_t factor = common_factor(numerator, denominator);
    return (Odds){numerator / factor, denominator / factor,
                  denominator ? (double)numerator / (double)denominator : 0};
}

Odds odds_add(Odds a, Odds b)
{
    uint64_t factor = common_factor(a.denominator, b.denominator);
    uint64_t left;
    uint64_t right;
    uint64_t sum;
    uint64_t whole;
    bool fits = a.denominator && b.denominator &&
                !__builtin_mul_overflow(a.numerator, b.denominator / factor, &left) &&
                !__builtin_mul_overflow(b.numerator, a.denominator / factor, &right) &&
                !__builtin_add_overflow(left, right, &sum) &&
                !__builtin_mul_overflow(a.denominator, b.denominator / factor, &whole);
    return fits ? odds_of(sum, whole) : (Odds){.value = a.value + b.value};
}

Odds odds_multiply(Odds a, Odds b)
{
    uint64_t one = common_factor(a.numerator, b.denominator);
    uint64_t other = common_factor(b.numerator, a.denominator);
    uint64_t top;
    uint64_t bottom;
    bool fits = a.denominator && b.denominator &&
                !__builtin_mul_overflow(a.numerator / one, b.numerator / other, &top) &&
                !__builtin_mul_overflow(a.denominator / other, b.denominator / one, &bottom);
    return fits ? odds_of(top, bottom) : (Odds){.value = a.value * b.value};
}
