#include "corpus/index/gist.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The strengths of a question's cues, beside a word that says something. */
static const float STOP_WORD = 0.6F;
static const float PAIR = 0.5F;
/* Those of an entry's. Its words add up over their uses, with less gained from each. */
static const float TITLE_USE = 2;
static const float ASK_USE = 1;
static const float TEXT_USE = 0.7F;
static const float SATURATION = 1.2F;
static const float ITSELF = 1.5F;
static const float PARENT = 1.2F;
static const float REFERENCE = 0.8F;

/* The weight of a middling word, to which scripts/fit-lookup scales the rest. */
static const float USUAL_WEIGHT = 40;
/* Eight levels suit normally spread values best when they are this many deviations apart. */
static const float LEVEL_STEP = 0.586F;
enum {
    LEVELS = 8,
    PAIRS_OF_LEVELS = LEVELS * LEVELS,
    HALF = GIST_SIZE / 2,
    DIGITS = GIST_SIZE / 4,
    FINE_LEVELS = 4096
};
static const float MIDDLE_LEVEL = (LEVELS - 1) / 2.0F;

Cue *cue_for(Cues *cues, Arena *arena, const char *key)
{
    for (size_t i = 0; i < cues->count; i++)
        if (cues->items[i].key[0] == key[0] && strcmp(cues->items[i].key, key) == 0)
            return &cues->items[i];
    Cue *cue = ARENA_PUSH(arena, cues->items, cues->count);
    cue->key = key;
    return cue;
}

void cues_add(Cues *cues, Arena *arena, const char *key, float strength)
{
    Cue *cue = cue_for(cues, arena, key);
    cue->strength = fmaxf(cue->strength, strength);
}

void cues_add_entry(Cues *cues, Arena *arena, const char *id, float strength)
{
    const char *colon = strchr(id, ':');
    if (!colon)
        return;
    char *key = arena_strdup(arena, colon);
    key[0] = '#';
    cues_add(cues, arena, key, strength);
}

void cues_add_sentence(Cues *cues, Arena *arena, const Strings *stems)
{
    for (size_t i = 0; i < stems->count; i++) {
        const char *stem = stems->items[i];
        cues_add(cues, arena, stem, is_stop_word(stem) ? STOP_WORD : 1);
        if (i > 0)
            cues_add(cues, arena, arena_printf(arena, "%s+%s", stems->items[i - 1], stem), PAIR);
    }
}

static void add_uses(Cues *cues, Arena *arena, const char *stems, float use)
{
    Strings list = text_split(arena, stems, " \n");
    for (size_t i = 0; i < list.count; i++)
        if (!is_stop_word(list.items[i]))
            cue_for(cues, arena, list.items[i])->strength += use;
}

Cues cues_of_entry(const EntryWords *entry, Lexicon *lexicon, Arena *arena)
{
    Cues cues = {0};
    Text stems = {0};
    lexicon_add_stems(lexicon, entry->text, &stems);
    add_uses(&cues, arena, entry->title, TITLE_USE);
    add_uses(&cues, arena, entry->asks, ASK_USE);
    add_uses(&cues, arena, text_get(&stems), TEXT_USE);
    text_free(&stems);
    for (size_t i = 0; i < cues.count; i++)
        cues.items[i].strength /= cues.items[i].strength + SATURATION;
    cues_add_entry(&cues, arena, entry->id, ITSELF);
    Strings leads = text_split(arena, entry->leads, " \n");
    for (size_t i = 0; i < leads.count; i++)
        cues_add_entry(&cues, arena, leads.items[i],
                       i == 0 && entry->leads[0] != ' ' ? PARENT : REFERENCE);
    return cues;
}

const char *association_key(Arena *arena, size_t game_place, const char *cue)
{
    size_t size = strlen(cue) + 1;
    char *key = arena_alloc(arena, size + 1);
    key[0] = (char)('a' + game_place);
    memcpy(key + 1, cue, size);
    return key;
}

/* A line that is cut short adds nothing. */
static void add_line(Gist *gist, const char *line, float strength)
{
    static const float SIGNS[16][4] = {
        {-1, -1, -1, -1}, {-1, -1, -1, 1}, {-1, -1, 1, -1}, {-1, -1, 1, 1},
        {-1, 1, -1, -1},  {-1, 1, -1, 1},  {-1, 1, 1, -1},  {-1, 1, 1, 1},
        {1, -1, -1, -1},  {1, -1, -1, 1},  {1, -1, 1, -1},  {1, -1, 1, 1},
        {1, 1, -1, -1},   {1, 1, -1, 1},   {1, 1, 1, -1},   {1, 1, 1, 1}};
    char *digits = NULL;
    float weight = strength * (float)(uint16_t)strtol(line, &digits, 10);
    if (strnlen(digits, DIGITS + 1) <= DIGITS)
        return;
    for (size_t i = 0; i < DIGITS; i++) {
        unsigned digit = (unsigned char)digits[i + 1];
        const float *signs = SIGNS[(digit + 9 * (digit >> 6)) & 15];
        for (size_t j = 0; j < 4; j++)
            gist->values[4 * i + j] += weight * signs[j];
    }
}

static float squared_length(const Gist *gist)
{
    float sum = 0;
    for (size_t i = 0; i < GIST_SIZE; i++)
        sum += gist->values[i] * gist->values[i];
    return sum;
}

Gist gist_of(const Associations *associations, const Cues *cues)
{
    Gist gist = {0};
    /* A strange word points away from every entry, lest the words around it seem to be the point.
     */
    float strange = 0;
    for (size_t i = 0; i < cues->count; i++) {
        const Cue *cue = &cues->items[i];
        const char *line = associations->find(associations->source, cue->key);
        float weight = cue->strength * USUAL_WEIGHT;
        if (line)
            add_line(&gist, line, cue->strength);
        else if (!strpbrk(cue->key, "#+"))
            strange += GIST_SIZE * weight * weight;
    }
    float length = sqrtf(squared_length(&gist) + strange);
    for (size_t i = 0; length > 0 && i < GIST_SIZE; i++)
        gist.values[i] /= length;
    return gist;
}

PackedGist gist_pack(const Gist *gist, uint32_t row)
{
    PackedGist packed = {.row = row};
    float step = LEVEL_STEP * sqrtf(squared_length(gist) / GIST_SIZE);
    if (step == 0)
        return packed;
    float sum = 0;
    for (size_t i = 0; i < GIST_SIZE; i++) {
        float level = fminf(LEVELS - 1, fmaxf(0, roundf(gist->values[i] / step + MIDDLE_LEVEL)));
        packed.levels[i % HALF] |= (uint8_t)((unsigned)level * (i < HALF ? 1 : LEVELS));
        sum += (level - MIDDLE_LEVEL) * (level - MIDDLE_LEVEL);
    }
    packed.scale = 1 / sqrtf(sum);
    return packed;
}

/* What each byte of an entry could add is worked out first, so that an entry costs no multiplying.
 */
void gist_compare(const Gist *gist, const PackedGist *entries, size_t count, float *likeness)
{
    int16_t gains[HALF][PAIRS_OF_LEVELS];
    for (size_t i = 0; i < HALF; i++) {
        for (int high = 0; high < LEVELS; high++)
            for (int low = 0; low < LEVELS; low++)
                gains[i][high * LEVELS + low] =
                    (int16_t)(FINE_LEVELS *
                              (gist->values[i] * ((float)low - MIDDLE_LEVEL) +
                               gist->values[i + HALF] * ((float)high - MIDDLE_LEVEL)));
    }
    for (size_t entry = 0; entry < count; entry++) {
        const uint8_t *levels = entries[entry].levels;
        int32_t sum = 0;
        for (size_t i = 0; i < HALF; i += 4)
            sum += gains[i][levels[i] % PAIRS_OF_LEVELS] +
                   gains[i + 1][levels[i + 1] % PAIRS_OF_LEVELS] +
                   gains[i + 2][levels[i + 2] % PAIRS_OF_LEVELS] +
                   gains[i + 3][levels[i + 3] % PAIRS_OF_LEVELS];
        likeness[entry] = (float)sum * entries[entry].scale / FINE_LEVELS;
    }
}
