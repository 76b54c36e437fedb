/* The last pass of the ranking, for a game that has associations: words and gists together. */
#ifndef CORPUS_BLEND_H
#define CORPUS_BLEND_H

#include "corpus/search/tally.h"

/* What speaks for or against an entry. Its score is their weighted sum. */
typedef enum {
    SIGN_LIKENESS,
    SIGN_RELEVANCE,
    SIGN_COVERAGE,
    SIGN_ASK_FIT,
    SIGN_PHRASES,
    SIGN_LISTED, /* it is a ruling on a card that was named */
    SIGN_RULING,
    SIGN_TERM,
    SIGN_HEADING, /* it has rules below it */
    SIGN_COUNT
} Sign;

void blend_signs(const Query *query, const Candidate *candidate, double signs[SIGN_COUNT]);

/* `by_words` is in order, of one game, and not empty. It comes back as it is if that game has no
 * associations. */
Candidates blend_with_gists(Query *query, const Tallies *tallies, Candidates by_words);

#endif
