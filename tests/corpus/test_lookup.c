/* Look-up on the shipped content. Both files of queries are model-labelled, and apart from the
 * entries' asks. Nothing is fitted to table-talk.tsv: keep it so. */
#include "corpus/search/search.h"
#include "support/program.h"

#include <string.h>

typedef struct {
    size_t first;
    size_t in_five;
    size_t covered;
} Percentages;

/* Any entry of the Relaxed guide counts as the guide. */
static bool is_among(const char *answers, const char *id)
{
    return word_index(answers, id) >= 0 ||
           (starts_with(id, "swu:relaxed") && word_index(answers, "swu:relaxed") >= 0);
}

static Percentages score_queries(Scratch *scratch, const char *file)
{
    Arena *arena = &scratch->arena;
    Corpus *corpus = corpus_open(&(CorpusOptions){.root = source_directory()}, NULL);
    const char *path = arena_printf(arena, "%s/tests/corpus/%s", source_directory(), file);
    Strings rows = text_split(arena, scratch_read(scratch, path), "\n");
    size_t first = 0;
    size_t in_five = 0;
    size_t covered = 0;
    for (size_t i = 1; i < rows.count; i++) {
        Strings cells = text_split(arena, rows.items[i], "\t");
        SearchResult result =
            corpus_search(corpus, arena, &(SearchRequest){.typed = cells.items[0], .limit = 5});
        size_t place = 0;
        while (place < result.count && !is_among(cells.items[2], result.hits[place].item.id))
            place++;
        first += place == 0 && result.count > 0;
        in_five += place < result.count;
        covered += result.covered;
    }
    size_t total = rows.count > 1 ? rows.count - 1 : 1;
    print_message("of %zu queries, %zu first and %zu in the first five\n", total, first, in_five);
    corpus_close(corpus);
    assert_true(total > 200);
    return (Percentages){100 * first / total, 100 * in_five / total, 100 * covered / total};
}

static void most_queries_find_their_rule(void **state)
{
    Percentages found = score_queries(*state, "queries.tsv");
    assert_in_range(found.first, 82, 100);
    assert_in_range(found.in_five, 96, 100);
}

static void unseen_table_talk_finds_its_rule(void **state)
{
    Percentages found = score_queries(*state, "table-talk.tsv");
    assert_in_range(found.first, 60, 100);
    assert_in_range(found.in_five, 85, 100);
    assert_in_range(found.covered, 93, 100);
}

static void a_card_comes_first_only_if_it_is_the_question(void **state)
{
    assert_true(starts_with(RUN(*state, "lookup", "what does wampa do").out, "swu:card/wampa"));
    const char *in_passing = "does outer rim outlaws get a fresh bubble every round";
    assert_true(starts_with(RUN(*state, "lookup", in_passing).out, "swu:7.5.12"));
}

static void spelling_and_punctuation_do_not_matter(void **state)
{
    assert_has(RUN(*state, "lookup", "chirrut imwe").out, "Chirrut Îmwe");
    assert_has(RUN(*state, "lookup", "obiwan").out, "Obi-Wan");
    assert_has(RUN(*state, "lookup", "twilek").out, "Twi'lek");
    assert_has(RUN(*state, "lookup", "CR", "1.16.5.A").out, "swu:1.16.5a");
    assert_has(RUN(*state, "lookup", "1.9").out, "1.9.11");
}

static void a_card_and_a_topic_give_the_ruling_first(void **state)
{
    Finished found = RUN(*state, "lookup", "chirrut overwhelm", "--limit", "1");
    assert_true(starts_with(found.out, "swu:ruling/"));
    assert_has(found.out, "Overwhelm");
}

static void a_cards_name_gives_the_card_first(void **state)
{
    /* Each has rulings that repeat its name, or a name made of slang or of common words. */
    const char *const names[] = {"yoda", "kit fisto", "finalizer", "last words", "punishing one"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_true(starts_with(RUN(*state, "lookup", names[i], "--limit", "1").out, "swu:card/"));
    assert_null(strstr(RUN(*state, "lookup", "shield", "--limit", "1").out, "swu:card/"));
}

static void a_named_card_stands_for_its_rules(void **state)
{
    const char *out =
        RUN(*state, "lookup", "who picks where the damage from Planetary Bombardment goes",
            "--limit", "3")
            .out;
    assert_has(out, "swu:8.35");
    assert_has(RUN(*state, "lookup", "must I hit Cell Block Guard first", "--limit", "3").out,
               "swu:7.5.11");
    assert_true(starts_with(RUN(*state, "lookup", "what if I play open fire on wampa").out,
                            "To see these cards meet: swjudge try open fire on wampa"));
}

static void good_words_stay_and_a_gap_is_admitted(void **state)
{
    assert_lacks(RUN(*state, "lookup", "suspended for two weeks").err, "Looking up");
    assert_has(RUN(*state, "lookup", "parking and weather near the airport hotel").err, "Nothing");
    assert_has(RUN(*state, "lookup", "what is the capital of france").err, "Nothing");
    assert_lacks(RUN(*state, "lookup", "excess damage").err, "Nothing");
}

static void it_keeps_to_one_game_and_prefers_the_users(void **state)
{
    assert_lacks(RUN(*state, "lookup", "capture", "--json").out, "\"swccg\"");
    assert_lacks(RUN(*state, "lookup", "ccg capture", "--json").out, "\"swu\"");
    assert_lacks(RUN(*state, "lookup", "force drain", "--json").out, "\"swu\"");
    assert_int_equal(RUN(*state, "study", "--blueprint", "swccg-cards", "--plan").status, 0);
    assert_lacks(RUN(*state, "lookup", "capture", "--json").out, "\"swu\"");
}

static void results_fit_the_screen(void **state)
{
    Terminal terminal = terminal_start(*state, (Launch){.rows = 24});
    terminal_await(&terminal, "swjudge> ");
    terminal_type(&terminal, "damage\n");
    const char *screen = terminal_await(&terminal, "swjudge> ");
    assert_has(screen, "3) ");
    assert_has(screen, "did not fit");
    assert_lacks(screen, "-- more");
    terminal_type(&terminal, "quit\n");
    assert_int_equal(terminal_finish(&terminal).status, 0);
}

static void slips_of_each_kind_are_mended(void **state)
{
    const char *const slips[][2] = {{"whendefeated", "when defeated"},
                                    {"onattack", "on attack"},
                                    {"sabbatour", "saboteur"},
                                    {"sleaves", "sleeves"},
                                    {"use teh force", "use the force"}};
    Scratch *scratch = *state;
    Corpus *corpus = corpus_open(&(CorpusOptions){.root = source_directory()}, NULL);
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        SearchResult result = corpus_search(corpus, &scratch->arena,
                                            &(SearchRequest){.typed = slips[i][0], .limit = 1});
        assert_non_null(result.corrected);
        assert_string_equal(result.corrected, slips[i][1]);
    }
    corpus_close(corpus);
}

static void other_games_are_found_unasked(void **state)
{
    assert_has(RUN(*state, "lookup", "power segment", "--limit", "1").out, "swccg:");
    assert_has(RUN(*state, "lookup", "subjugated system", "--limit", "1").out, "rebellion:");
    assert_has(RUN(*state, "lookup", "war units", "--limit", "1").out, "campaign:");
}

static void no_text_is_a_query_error(void **state)
{
    const char *const texts[] = {
        "\"", "a AND OR (", "'; DROP TABLE item; --", "*", "-2/-2", "\xff\033[2J", "title:"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Finished found = RUN(*state, "lookup", texts[i]);
        assert_in_range(found.status, 0, 1);
        assert_true(!found.status || strstr(found.err, "Nothing found"));
        assert_null(strchr(found.err, '\033'));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(most_queries_find_their_rule),
        scratch_test(unseen_table_talk_finds_its_rule),
        scratch_test(a_card_comes_first_only_if_it_is_the_question),
        scratch_test(spelling_and_punctuation_do_not_matter),
        scratch_test(a_card_and_a_topic_give_the_ruling_first),
        scratch_test(a_cards_name_gives_the_card_first),
        scratch_test(a_named_card_stands_for_its_rules),
        scratch_test(good_words_stay_and_a_gap_is_admitted),
        scratch_test(it_keeps_to_one_game_and_prefers_the_users),
        scratch_test(results_fit_the_screen),
        scratch_test(slips_of_each_kind_are_mended),
        scratch_test(other_games_are_found_unasked),
        scratch_test(no_text_is_a_query_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
