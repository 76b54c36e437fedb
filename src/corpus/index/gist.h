/* What a text is about, as a point in a space where table talk lies near the entries that answer
 * it.
 *
 * A text is a set of cues: its stems ("trampl"), pairs of neighbouring stems ("go+face"), and the
 * rules that it is tied to ("#7.5.7"). A game's associations.xml gives each cue a direction and a
 * weight, learned by scripts/fit-lookup, and the gist of a text is their sum. */
#ifndef CORPUS_GIST_H
#define CORPUS_GIST_H

#include "corpus/index/words.h"

enum { GIST_SIZE = 320 };

typedef struct {
    const char *key;
    float strength;
} Cue;

typedef struct {
    Cue *items;
    size_t count;
} Cues;

/* The cue with this key; if it is new, its strength is 0. `key` must outlive the list. */
Cue *cue_for(Cues *cues, Arena *arena, const char *key);
/* A cue that is added twice keeps the greater strength. */
void cues_add(Cues *cues, Arena *arena, const char *key, float strength);
/* Adds the cue that stands for an entry, given its full id. */
void cues_add_entry(Cues *cues, Arena *arena, const char *id, float strength);
/* Adds those of a question: each stem, and each pair of neighbours. */
void cues_add_sentence(Cues *cues, Arena *arena, const Strings *stems);

/* An entry, as the `passage` table has it. */
typedef struct {
    const char *id;
    const char *title; /* stems */
    const char *asks;  /* stems */
    const char *text;  /* as written */
    const char *leads; /* the id of its parent, if any; a space; those that it refers to */
} EntryWords;

Cues cues_of_entry(const EntryWords *entry, Lexicon *lexicon, Arena *arena);

/* Where to find what follows a cue on its line of associations.xml: its weight, a space, and its
 * signs in hexadecimal. `find` returns NULL for a cue that has no line. */
typedef struct {
    const char *(*find)(void *source, const char *cue);
    void *source;
} Associations;

/* A cue as the `association` table has it, after a letter for its game. */
const char *association_key(Arena *arena, size_t game_place, const char *cue);

/* Its length is 1, less for a text with words that have no associations, and 0 if none has any. */
typedef struct {
    float values[GIST_SIZE];
} Gist;

Gist gist_of(const Associations *associations, const Cues *cues);

/* An entry's gist as the index keeps it: two values to a byte. */
typedef struct {
    uint32_t row;
    float scale;
    uint8_t levels[GIST_SIZE / 2];
} PackedGist;

PackedGist gist_pack(const Gist *gist, uint32_t row);
/* Fills `likeness` with the cosine between the gist and each of the entries'. */
void gist_compare(const Gist *gist, const PackedGist *entries, size_t count, float *likeness);

#endif
