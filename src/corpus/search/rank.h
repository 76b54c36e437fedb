/* Ordering the items that match a query. */
#ifndef CORPUS_RANK_H
#define CORPUS_RANK_H

#include "corpus/search/candidate.h"
#include "corpus/search/query.h"

/* The best matches, best first: at least `limit`, if there are so many. */
Candidates rank_matches(Query *query, size_t limit);

/* Whether the best match is likely to be about what was asked at all. */
bool rank_covers(const Query *query, const Candidate *best);

/* Their rows as a JSON array, so that one statement can read them all. */
const char *candidate_rows(const Candidates *list, Arena *arena);

#endif
