/* Cards' names, held so that thousands can be gone through at each letter typed. */
#ifndef CORPUS_NAME_LIST_H
#define CORPUS_NAME_LIST_H

#include "corpus/index/corpus.h"

/* The bytes that a text has, as a set. Several bytes share each bit, so it can only say no. */
typedef uint32_t Letters;

Letters letters_of(const char *text, size_t length);

typedef struct CardName {
    const char *key;
    const char *name;
    const char *type;
    const char *id;
    bool playable;
    Letters letters; /* of its key */
    Strings words;   /* see name_words */
} CardName;

typedef struct NameList {
    CardName *items;
    size_t count;
} NameList;

/* A game's cards, or with NULL every game's. They are read once, and end with the corpus. */
NameList names_in_game(Corpus *corpus, const char *game);
/* Only those with the key, which needs no other card's row. */
NameList names_with_key(Corpus *corpus, Arena *arena, const char *game, const char *key);

/* The name's folded words. The card must be one of names_in_game. */
const Strings *name_words(Corpus *corpus, CardName *card);

#endif
