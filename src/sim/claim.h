/* Claims about facts, such as "b1.zone=discard bb.damage>=2", and a situation's expectations. */
#ifndef SIM_CLAIM_H
#define SIM_CLAIM_H

#include "sim/outcomes.h"

typedef enum Reach { REACH_NONE, REACH_SOME, REACH_ALL } Reach;

/* In how many of the outcomes all of a claim's tests hold. `legal=no` holds when the last action
 * was refused, and then no other test does. Fails on a malformed claim, a subject or property that
 * the situation does not have, and outcomes that prove nothing. */
bool claim_reach(const Situation *situation, const Outcomes *outcomes, const char *claim,
                 Reach *reach, Error *error);

typedef struct Support {
    Reach reach;
    Odds odds;              /* the sum over the outcomes in which it holds */
    const Outcome *against; /* the first in which it does not, or NULL */
} Support;

/* The same with more to say; and for one fact whose value may have spaces in it. */
bool claim_support(const Situation *situation, const Outcomes *outcomes, const char *text,
                   Support *support, Error *error);
bool fact_support(const Situation *situation, const Outcomes *outcomes, const char *fact,
                  const char *value, Support *support, Error *error);
/* What the facts that a claim names really are, written as a claim. */
const char *claim_values(const char *claim, const Facts *facts, Arena *arena);

/* Checks each `expect` step where it stands, adds a problem for each that fails, and returns how
 * many checks were made. With no era in `rules`, each is checked in every era that it names. A
 * situation that does not run to its end, unless it expects so, is a problem too. */
size_t expectations_check(const Core *core, const Situation *situation, const Ruleset *rules,
                          Problems *problems);

#endif
