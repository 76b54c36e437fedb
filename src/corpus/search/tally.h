/* The first pass of the ranking: how much of a query each row has, from the postings alone. */
#ifndef CORPUS_TALLY_H
#define CORPUS_TALLY_H

#include "corpus/search/candidate.h"
#include "corpus/search/query.h"

typedef struct Tally Tally;

/* Only the rows that match have a tally, side by side: each fresh page of memory costs a look-up
 * more than the sums in it do. */
typedef struct {
    uint32_t *places; /* for each row, 1 + its place in `items`, or 0 */
    Tally *items;
    uint32_t count;
} Tallies;

/* Free them with tallies_free. */
Tallies tally_matches(const Query *query);
void tallies_free(Tallies *tallies);
/* What is known so far of a row, which need not match. */
Candidate tallied_candidate(const Tallies *tallies, size_t row);

#endif
