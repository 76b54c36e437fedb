#include "base/slips.h"

#include "base/text.h"

#include <string.h>

static int least(int a, int b)
{
    return a < b ? a : b;
}

int edit_distance(const char *a, const char *b, int most)
{
    enum { LONGEST = 127 };
    size_t rows = strlen(a);
    size_t columns = strlen(b);
    size_t gap = rows > columns ? rows - columns : columns - rows;
    if (gap > (size_t)most || columns > LONGEST)
        return text_equal(a, b) ? 0 : most + 1;
    int table[3][LONGEST + 1];
    for (size_t j = 0; j <= columns; j++)
        table[0][j] = (int)j;
    for (size_t i = 1; i <= rows; i++) {
        int *row = table[i % 3];
        const int *above = table[(i - 1) % 3];
        int best = row[0] = (int)i;
        for (size_t j = 1; j <= columns; j++) {
            row[j] = least(least(above[j], row[j - 1]) + 1, above[j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = least(row[j], table[(i - 2) % 3][j - 2] + 1);
            best = least(best, row[j]);
        }
        if (best > most)
            return most + 1;
    }
    return least(table[rows % 3][columns], most + 1);
}

int slips_allowed(size_t length)
{
    if (length < 3)
        return 0;
    return length < 7 ? 1 : 2;
}

const char *closest_word(const char *word, const Strings *candidates)
{
    int most = slips_allowed(strlen(word));
    const char *closest = NULL;
    for (size_t i = 0; i < candidates->count && most >= 0; i++) {
        if (text_equal_nocase(word, candidates->items[i]))
            return candidates->items[i];
        int distance = edit_distance(word, candidates->items[i], most);
        if (distance <= most) {
            closest = candidates->items[i];
            most = distance - 1;
        }
    }
    return closest;
}
