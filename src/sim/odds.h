/* Probabilities as exact fractions, for as long as they fit. */
#ifndef SIM_ODDS_H
#define SIM_ODDS_H

#include <stdint.h>

typedef struct Odds {
    uint64_t numerator;
    uint64_t denominator; /* in lowest terms; 0 once the fraction no longer fits */
    double value;         /* always set */
} Odds;

Odds odds_of(uint64_t numerator, uint64_t denominator);
Odds odds_add(Odds a, Odds b);
Odds odds_multiply(Odds a, Odds b);

#endif
