/* Mending a word with the corpus as the dictionary. */
#ifndef CORPUS_SPELLING_H
#define CORPUS_SPELLING_H

#include "corpus/corpus.h"

/* The word of the corpus that a folded word is most likely a slip for, or the start of; or NULL. */
const char *mend_spelling(Corpus *corpus, Arena *arena, const char *word);

#endif
