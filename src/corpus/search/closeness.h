/* The second pass of the ranking: how closely the lines of a few candidates follow the query. */
#ifndef CORPUS_CLOSENESS_H
#define CORPUS_CLOSENESS_H

#include "corpus/search/candidate.h"
#include "corpus/search/query.h"

/* An entry's id, and those that it leads to: its parent, and the rules that it refers to. */
typedef struct {
    const char *id;
    const char *leads; /* with spaces between */
} Leads;

/* Fills each candidate's fits and phrases, and may find that it is named. Returns the leads of
 * each, in the query's arena. */
Leads *measure_closeness(const Query *query, Candidates list);

#endif
