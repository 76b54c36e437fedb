/* A query as cues, from which its gist is summed. */
#ifndef CORPUS_QUERY_CUES_H
#define CORPUS_QUERY_CUES_H

#include "corpus/index/gist.h"
#include "corpus/search/query.h"

/* Its words, what its slang means, and what the cards of this game that it names stand for. */
Cues query_cues(Query *query, size_t game_place);
/* Adds what a name stands for, given the cards that it may mean. */
void cues_add_cards(Cues *cues, Query *query, const RowList *cards, float strength);

#endif
