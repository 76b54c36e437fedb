/* Gists, on a few associations that are written here. */
#include "corpus/index/gist.h"
#include "support/support.h"

#include <math.h>
#include <string.h>

/* Each line's signs repeat one digit. Those of "f" and "0" are opposed, and "3" is across both. */
static const char *find_line(void *arena, const char *cue)
{
    static const struct {
        const char *cue;
        int weight;
        char digit;
    } LINES[] = {{"#1.2", 40, '3'}, {"go", 40, 'f'}, {"go+face", 80, '3'}, {"gone", 40, '0'}};
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        if (!text_equal(LINES[i].cue, cue))
            continue;
        char signs[GIST_SIZE / 4 + 1] = {0};
        memset(signs, LINES[i].digit, GIST_SIZE / 4);
        return arena_printf(arena, "%d %s", LINES[i].weight, signs);
    }
    return text_equal(cue, "torn") ? "40 ff" : NULL;
}

static Gist gist_of_words(Arena *arena, const char *words)
{
    Associations associations = {find_line, arena};
    Strings stems = text_split(arena, words, " ");
    Cues cues = {0};
    cues_add_sentence(&cues, arena, &stems);
    return gist_of(&associations, &cues);
}

/* In hundredths. */
static long likeness(Arena *arena, const char *question, const char *entry)
{
    Gist asked = gist_of_words(arena, question);
    Gist whole = gist_of_words(arena, entry);
    PackedGist packed = gist_pack(&whole, 1);
    float cosine = 0;
    gist_compare(&asked, &packed, 1, &cosine);
    return lroundf(100 * cosine);
}

static void likeness_is_the_cosine(void **state)
{
    Arena *arena = &((Scratch *)*state)->arena;
    assert_int_equal(likeness(arena, "go", "go"), 100);
    assert_int_equal(likeness(arena, "go", "gone"), -100);
    assert_int_equal(likeness(arena, "go", "#1.2"), 0);
}

static void pairs_count_and_strange_words_dilute(void **state)
{
    Arena *arena = &((Scratch *)*state)->arena;
    assert_int_equal(likeness(arena, "face go", "#1.2"), 0);
    assert_in_range(likeness(arena, "go face", "#1.2"), 56, 59);
    assert_in_range(likeness(arena, "go xyzzy", "go"), 69, 72);
}

static void what_has_no_whole_line_is_like_nothing(void **state)
{
    Arena *arena = &((Scratch *)*state)->arena;
    const char *const words[] = {"", "torn", "xyzzy"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        assert_int_equal(likeness(arena, words[i], "go"), 0);
        assert_int_equal(likeness(arena, "go", words[i]), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(likeness_is_the_cosine),
        scratch_test(pairs_count_and_strange_words_dilute),
        scratch_test(what_has_no_whole_line_is_like_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
