#include "corpus/search/spelling.h"

#include "base/slips.h"
#include "corpus/index/index.h"
#include "corpus/index/words.h"
#include "corpus/search/name_list.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    SHORTEST_MENDED = 3, /* and then only by swapping letters */
    SHORTEST_BY_EAR = 5,
    SHORTEST_SPLIT = 6,
    SHORTEST_WITH_TWO_SLIPS = 7,
    LONGEST_MENDED = 30,
    COMPLETED_BYTES = 8,
    COMMON_USES = 10
};
static const double COMPLETION_COST = 1.6;
static const double BY_EAR_COST = 1.9;
static const double SPLIT_COST = 1.4;
static const char VOWELS[] = "aeiouy";

typedef struct {
    const char *word;
    size_t length;
    Letters letters;
    Letters vowels;
    char sound[LONGEST_MENDED + 1];
    /* By length: the uses of the word that it starts with, and of the one that it ends with. */
    unsigned long starts[LONGEST_MENDED + 1];
    unsigned long ends[LONGEST_MENDED + 1];
} Typed;

/* The first letter and the consonants, none doubled: what people who spell by ear get right. */
static void sound_of(const char *word, char *sound)
{
    for (size_t i = 0; word[i]; i++)
        if (i == 0 || (!strchr(VOWELS, word[i]) && word[i] != word[i - 1]))
            *sound++ = word[i];
    *sound = '\0';
}

/* Lower is likelier; INFINITY if the one is no slip for the other. */
static double slip_cost(const Typed *typed, const char *candidate, size_t size)
{
    size_t length = typed->length;
    bool same_start = typed->word[0] == candidate[0];
    if (same_start && size > length + 1 && length > SHORTEST_MENDED &&
        strncmp(typed->word, candidate, length) == 0)
        return COMPLETION_COST;
    if (size > length + 2 || size + 2 < length || size > LONGEST_MENDED)
        return INFINITY;
    /* Each slip adds one letter to the set and takes one away, at worst: a quick way to say no. */
    int most = same_start && length >= SHORTEST_WITH_TWO_SLIPS ? 2 : 1;
    Letters changed = typed->letters ^ letters_of(candidate, size);
    bool by_ear = same_start && length >= SHORTEST_BY_EAR && !(changed & ~typed->vowels);
    if ((!by_ear && __builtin_popcount(changed) > 2 * most) ||
        (length == SHORTEST_MENDED && (changed || size != length)))
        return INFINITY;
    char copy[LONGEST_MENDED + 1] = {0};
    memcpy(copy, candidate, size);
    if (by_ear) {
        char sound[LONGEST_MENDED + 1];
        sound_of(copy, sound);
        by_ear = text_equal(sound, typed->sound);
    }
    int distance = edit_distance(typed->word, copy, most);
    if (distance > most)
        return by_ear && (length >= SHORTEST_WITH_TWO_SLIPS || size > length) ? BY_EAR_COST
                                                                              : INFINITY;
    /* People rarely get the first letter wrong, and often swap or double letters or vowels. */
    return distance + (same_start ? 0 : 0.6) - (!changed ? 0.3 : by_ear ? 0.2 : 0);
}

/* Keeps the list sorted. Returns the place for the words, or NULL if the list has better. */
static Mending *make_room(Mendings *list, double slip, unsigned long uses)
{
    double cost = slip - 0.1 * log(1 + (double)uses);
    if (list->count == MOST_MENDINGS && cost >= list->items[MOST_MENDINGS - 1].cost)
        return NULL;
    size_t at = list->count < MOST_MENDINGS ? list->count++ : MOST_MENDINGS - 1;
    for (; at > 0 && cost < list->items[at - 1].cost; at--)
        list->items[at] = list->items[at - 1];
    list->items[at].cost = cost;
    return &list->items[at];
}

/* `words` is "word uses word uses ", and all of them have `size` letters. */
static void scan(Typed *typed, const char *words, size_t size, Arena *arena, Mendings *list)
{
    const char *stop = words + strlen(words);
    for (const char *next = words; (size_t)(stop - next) > size;) {
        const char *at = next;
        const char *uses = at + size + 1;
        for (next = uses; *next && *next++ != ' ';)
            continue;
        if (size < typed->length) {
            const char *end = typed->word + typed->length - size;
            if (*at == *typed->word && memcmp(at, typed->word, size) == 0)
                typed->starts[size] = strtoul(uses, NULL, 10);
            if (*at == *end && memcmp(at, end, size) == 0)
                typed->ends[size] = strtoul(uses, NULL, 10);
        } else if (size == typed->length && *at == *typed->word &&
                   memcmp(at, typed->word, size) == 0) {
            list->known = true;
            continue;
        }
        double slip = slip_cost(typed, at, size);
        Mending *place = isfinite(slip) ? make_room(list, slip, strtoul(uses, NULL, 10)) : NULL;
        if (place)
            place->words = arena_strndup(arena, at, size);
    }
}

static void add_splits(Typed *typed, Arena *arena, Mendings *list)
{
    /* The dictionary has no word as short as the "on" of "onattack". */
    if (is_stop_word(arena_strndup(arena, typed->word, 2)))
        typed->starts[2] = COMMON_USES;
    for (size_t at = 2; at < typed->length; at++) {
        unsigned long end = typed->ends[typed->length - at];
        unsigned long uses = typed->starts[at] < end ? typed->starts[at] : end;
        Mending *place = uses >= COMMON_USES ? make_room(list, SPLIT_COST, uses) : NULL;
        if (place)
            place->words = arena_printf(arena, "%.*s %s", (int)at, typed->word, typed->word + at);
    }
}

Mendings mend_spelling(Corpus *corpus, Arena *arena, const char *word)
{
    Mendings list = {0};
    size_t length = strlen(word);
    if (length < SHORTEST_MENDED || length > LONGEST_MENDED || strpbrk(word, "0123456789"))
        return list;
    Typed typed = {.word = word,
                   .length = length,
                   .letters = letters_of(word, length),
                   .vowels = letters_of(VOWELS, strlen(VOWELS))};
    sound_of(word, typed.sound);
    Rows rows = index_kept_rows(corpus, "SELECT words, length FROM spelling ORDER BY length");
    for (size_t i = 0;
         i < rows.count && rows.items[i][1].number <= (int64_t)(length + COMPLETED_BYTES); i++)
        scan(&typed, rows.items[i][0].text, (size_t)rows.items[i][1].number, arena, &list);
    if (length >= SHORTEST_SPLIT)
        add_splits(&typed, arena, &list);
    return list;
}

bool is_english(Corpus *corpus, Arena *arena, const char *word)
{
    Rows rows = index_query(corpus, arena, "SELECT words FROM dictionary WHERE start = ?", "t",
                            arena_printf(arena, "%.*s", DICTIONARY_START, word));
    return rows.count > 0 && strstr(rows.items[0][0].text, arena_printf(arena, " %s ", word));
}
