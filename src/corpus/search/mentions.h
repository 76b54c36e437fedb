/* The cards that a question names among its other words. */
#ifndef CORPUS_MENTIONS_H
#define CORPUS_MENTIONS_H

#include "corpus/index/corpus.h"
#include "corpus/index/words.h"

/* A list of the index's rows. */
typedef struct RowList {
    uint32_t *items;
    size_t count;
} RowList;

/* As a JSON array, so that one statement can read them all. */
const char *row_list_json(const RowList *rows, Arena *arena);

typedef struct Mention {
    size_t first, end; /* its words */
    uint32_t card_row; /* the first of `cards` */
    RowList cards;     /* all that it may mean */
    RowList rulings;   /* that list any of them */
    bool doubtful;     /* its words may well be meant in their everyday sense */
} Mention;

typedef struct Mentions {
    Mention *items;
    size_t count;
} Mentions;

/* A word of a question, folded, and what is known of it. */
typedef struct SentenceWord {
    const char *text;
    bool capital;  /* it was typed with one, and not as the start of a sentence */
    bool everyday; /* it is ordinary English, or slang */
    bool rare;     /* the rules hardly use it */
    bool slight;   /* it says nothing alone: "the", "don't" */
} SentenceWord;

typedef struct Sentence {
    const SentenceWord *words;
    size_t count;
} Sentence;

/* Only the `cards` are considered: those whose names have any of the words. */
Mentions mentions_find(Corpus *corpus, Arena *arena, const Sentence *sentence,
                       const RowList *cards);

#endif
