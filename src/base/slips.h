/* Telling a slip of the finger from another word. */
#ifndef BASE_SLIPS_H
#define BASE_SLIPS_H

#include "base/memory.h"

/* Insertions, deletions, changes and swaps of bytes; any distance above `most` gives most + 1. */
int edit_distance(const char *a, const char *b, int most);
/* How far closest_word goes from a word of this many bytes. */
int slips_allowed(size_t length);
/* The candidate that `word` is most plausibly a slip for, or NULL. */
const char *closest_word(const char *word, const Strings *candidates);

#endif
