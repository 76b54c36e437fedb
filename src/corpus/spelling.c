#include "corpus/spelling.h"

#include "corpus/index.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SHORTEST_MENDED = 4, SHORTEST_WITH_TWO_SLIPS = 7, LONGEST_MENDED = 30, COMPLETED_BYTES = 8 };

static uint32_t letters_of(const char *word, size_t length)
{
    uint32_t letters = 0;
    for (size_t i = 0; i < length; i++)
        letters |= 1U << ((unsigned char)word[i] % 32);
    return letters;
}

/* Lower is likelier; INFINITY if the one is no slip for the other. */
static double slip_cost(const char *word, size_t length, const char *candidate, size_t size)
{
    if (size > length + 1 && strncmp(word, candidate, length) == 0)
        return 1.6;
    int most = length >= SHORTEST_WITH_TWO_SLIPS ? 2 : 1;
    if (size > length + (size_t)most || size > LONGEST_MENDED)
        return INFINITY;
    /* Each slip adds one letter to the set and takes one away, at worst: a quick way to say no. */
    int changed = __builtin_popcount(letters_of(word, length) ^ letters_of(candidate, size));
    if (changed > 2 * most)
        return INFINITY;
    char copy[LONGEST_MENDED + 1] = {0};
    memcpy(copy, candidate, size);
    int distance = edit_distance(word, copy, most);
    if (distance > most || (distance > 1 && word[0] != copy[0]))
        return INFINITY;
    /* People rarely get the first letter wrong, and often swap or double letters. */
    return distance + (word[0] != copy[0] ? 0.6 : 0) - (changed == 0 ? 0.3 : 0);
}

const char *mend_spelling(Corpus *corpus, Arena *arena, const char *word)
{
    size_t length = strlen(word);
    if (length < SHORTEST_MENDED || length > LONGEST_MENDED || strpbrk(word, "0123456789"))
        return NULL;
    Rows rows =
        index_query(corpus, arena, "SELECT words FROM spelling WHERE length BETWEEN ? AND ?", "ii",
                    (int)length - 2, (int)length + COMPLETED_BYTES);
    const char *best = NULL;
    double best_cost = INFINITY;
    for (size_t i = 0; i < rows.count; i++) {
        const char *at = rows.items[i][0].text;
        for (const char *gap = strchr(at, ' '); gap; gap = strchr(at, ' ')) {
            double cost = slip_cost(word, length, at, (size_t)(gap - at));
            if (isfinite(cost))
                cost -= 0.1 * log(1 + fabs(strtod(gap + 1, NULL)));
            if (cost < best_cost) {
                best_cost = cost;
                best = arena_strndup(arena, at, (size_t)(gap - at));
            }
            const char *end = strchr(gap + 1, ' ');
            at = end ? end + 1 : "";
        }
    }
    return best;
}
