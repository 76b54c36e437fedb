/* An item that may answer a query, and what each pass of the ranking finds out about it. */
#ifndef CORPUS_CANDIDATE_H
#define CORPUS_CANDIDATE_H

#include <stdbool.h>
#include <stddef.h>

/* Each measure runs from 0 to 1. */
typedef struct {
    size_t row;
    double relevance; /* how strongly its fields have the query's ideas */
    double coverage;  /* how much of the query it has at all */
    double in_name;   /* how much of the query is in its name, or in those of its cards */
    double title_fit; /* how nearly its title is the query */
    double ask_fit;   /* the same for the best of its asks and its title */
    double phrases;   /* how many of the query's neighbouring words it has side by side */
    double likeness;  /* of its gist to the query's; it may be a little below 0 */
    bool has_gist;    /* so its likeness is known */
    bool named;       /* the query names it, or a card that it is about */
    bool listed;      /* it is a ruling that lists a named card, if only among dozens */
    double score;
} Candidate;

typedef struct {
    Candidate *items;
    size_t count;
} Candidates;

/* For qsort: the higher score first, and then the earlier row. */
int compare_candidates(const void *left, const void *right);
/* Keeps the list sorted, and no longer than `most`. */
void shortlist_add(Candidates *list, size_t most, const Candidate *candidate);

#endif
