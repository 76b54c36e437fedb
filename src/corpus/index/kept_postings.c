/* A word's postings are read once, since the page asks again at each letter typed. Only words that
 * the index has are kept, so the table cannot outgrow it. */
#include "base/hash.h"
#include "corpus/index/index.h"

#include <string.h>

enum { BUCKETS = 512 };

struct KeptPostings {
    const char *stem;
    Postings postings;
    KeptPostings *next; /* in its bucket */
};

static Postings read_postings(Corpus *corpus, const char *stem)
{
    Arena scratch = {0};
    /* A stem holds no punctuation, so between quotes it cannot be read as query syntax. */
    Rows rows = index_query(corpus, &corpus->arena,
                            "SELECT postings(search) FROM search WHERE search MATCH ? LIMIT 1", "t",
                            arena_printf(&scratch, "\"%s\"", stem));
    arena_free(&scratch);
    if (rows.count == 0)
        return (Postings){0};
    const Cell *cell = &rows.items[0][0];
    return (Postings){(const Posting *)(const void *)cell->text, cell->size / sizeof(Posting)};
}

Postings postings_of(Corpus *corpus, const char *stem)
{
    size_t bucket = (size_t)(hash_string(0, stem) % BUCKETS);
    const KeptPostings *known = corpus->postings ? corpus->postings[bucket] : NULL;
    for (; known; known = known->next)
        if (strcmp(known->stem, stem) == 0)
            return known->postings;
    Postings postings = read_postings(corpus, stem);
    if (postings.count == 0)
        return postings;
    /* Only now: a damaged index is rebuilt as it is read, which forgets the table. */
    if (!corpus->postings)
        corpus->postings =
            (KeptPostings **)arena_alloc(&corpus->arena, BUCKETS * sizeof(KeptPostings *));
    KeptPostings kept = {arena_strdup(&corpus->arena, stem), postings, corpus->postings[bucket]};
    corpus->postings[bucket] = arena_copy(&corpus->arena, &kept, sizeof kept);
    return postings;
}
