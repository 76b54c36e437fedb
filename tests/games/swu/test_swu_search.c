/* Searches that are huge unless equal states are merged and unseen orders are left undecided. */
#include "games/swu/language/library.h"
#include "games/swu/swu_table.h"
#include "sim/playback.h"
#include "sim/spread.h"

static const char *shuffled_deck(Arena *arena, int units, int events)
{
    Text lines = {0};
    for (int i = 0; i < units + events; i++)
        text_addf(&lines, "deck A %s; ", i < units ? "wampa" : "vanquish");
    text_add(&lines, "shuffle A; player A resources=9; hand A recruit; ");
    return text_finish(&lines, arena);
}

static Situation find(SwuTable *table, const char *lines, Outcomes *outcomes)
{
    Situation situation = situation_of(&SWU_GAME, &table->arena, lines);
    assert_int_equal(outcomes_find(&table->core, &situation, NULL, outcomes), VERDICT_RAN);
    assert_false(outcomes->incomplete);
    return situation;
}

static void assert_odds(Odds odds, uint64_t numerator, uint64_t denominator)
{
    assert_int_equal(odds.numerator, numerator);
    assert_int_equal(odds.denominator, denominator);
}

static uint64_t hash_of(SwuTable *table, const Outcomes *outcomes, size_t index)
{
    Facts facts = outcome_facts(outcomes, &outcomes->items[index], &table->arena);
    return facts_hash(&facts);
}

static long number_in(SwuTable *table, const Outcomes *outcomes, size_t index, const char *name)
{
    Facts facts = outcome_facts(outcomes, &outcomes->items[index], &table->arena);
    return facts_number(&facts, name, 0);
}

static void assert_each_replays(SwuTable *table, const Situation *situation,
                                const Outcomes *outcomes)
{
    for (size_t i = 0; i < outcomes->count; i++) {
        Playback playback;
        assert_true(playback_run(&table->core, situation, NULL, &outcomes->items[i], &table->arena,
                                 &playback, NULL));
        assert_int_equal(facts_hash(&playback.facts), hash_of(table, outcomes, i));
    }
}

/* Any one unit is among the top 5 of 50 one time in ten, and finding nothing is always allowed. */
static void a_shuffled_deck_is_searched_without_dealing_it(void **state)
{
    SwuTable *table = *state;
    Outcomes outcomes;
    Situation situation =
        find(table, arena_printf(&table->arena, "%splay ah1", shuffled_deck(&table->arena, 29, 21)),
             &outcomes);
    assert_int_equal(outcomes.count, 30);
    for (size_t i = 0; i < outcomes.count; i++)
        assert_odds(outcomes.items[i].odds, 1, number_in(table, &outcomes, i, "A.hand") ? 10 : 1);
    assert_each_replays(table, &situation, &outcomes);
    outcomes_free(&outcomes);
}

static void cards_drawn_together_come_in_one_order(void **state)
{
    SwuTable *table = *state;
    Outcomes outcomes;
    Situation situation =
        find(table, arena_printf(&table->arena, "%sdraw A 6", shuffled_deck(&table->arena, 9, 0)),
             &outcomes);
    assert_int_equal(outcomes.count, 84);
    assert_true(outcomes.branches < 200);
    for (size_t i = 0; i < outcomes.count; i++)
        assert_odds(outcomes.items[i].odds, 1, 84);
    assert_each_replays(table, &situation, &outcomes);
    outcomes_free(&outcomes);
}

/* Discarding 2 of 3 at random leaves each card by two ways, which meet. */
static void merged_branches_keep_their_odds(void **state)
{
    Outcomes outcomes;
    find(*state,
         "hand A wampa; hand A vanquish; hand A recruit; resolve A \"discard(random hand)\"; "
         "resolve A \"discard(random hand)\"; pass A",
         &outcomes);
    assert_int_equal(outcomes.count, 3);
    for (size_t i = 0; i < outcomes.count; i++)
        assert_odds(outcomes.items[i].odds, 1, 3);
    outcomes_free(&outcomes);
}

/* Each player has three triggers with two results and three with one, in any of 720 orders. */
static void triggers_that_commute_are_tried_once(void **state)
{
    static const char *const units[] = {"Superlaser Technician",
                                        "K-2SO, Cassian's Counterpart",
                                        "Admiral Motti, Brazen and Scornful",
                                        "Vanguard Infantry",
                                        "Ruthless Raider",
                                        "Greedo, Slow on the Draw"};
    SwuTable *table = *state;
    Text lines = {0};
    for (size_t i = 0; i < 2 * COUNT_OF(units); i++)
        text_addf(&lines, "unit %s \"%s\"; ", i % 2 ? "B" : "A", units[i / 2]);
    text_add(&lines,
             "player A resources=14 deck=20; player B deck=20; hand A superlaser blast; play ah1");
    Outcomes outcomes;
    Situation situation = find(table, text_finish(&lines, &table->arena), &outcomes);
    assert_int_equal(outcomes.count, 64);
    assert_each_replays(table, &situation, &outcomes);
    outcomes_free(&outcomes);
}

/* The two ways differ only in their history, which a card that is set up later looks back on. */
static void history_counts_while_cards_may_still_arrive(void **state)
{
    Outcomes outcomes;
    find(*state,
         "base B damage=1; unit B munificent frigate; resolve A \"either((damage(1, enemy base); "
         "heal(1, enemy base)), nothing)\"; player A resources=9; hand A tempest assault; play ah1",
         &outcomes);
    assert_int_equal(outcomes.count, 2);
    outcomes_free(&outcomes);
}

/* A digest leaves out the events that no card in the game recalls, and tokens come unannounced. */
static void no_token_looks_back(void **state)
{
    SwuTable *table = *state;
    const Shelf *shelf = table->core.shelf;
    size_t tokens = 0;
    for (size_t i = 0; i < shelf->count; i++)
        if (starts_with(shelf->cards[i].type, "token")) {
            assert_int_equal(swu_library_card(table->core.library, i, NULL)->repertoire.recalled,
                             0);
            tokens++;
        }
    assert_true(tokens > 0);
}

static void many_outcomes_are_summed_up_by_their_values(void **state)
{
    SwuTable *table = *state;
    Outcomes outcomes;
    find(table, "unit B wampa damage=3; resolve A \"indirect(3, opponent)\"", &outcomes);
    Spreads spreads = outcomes_spreads(&outcomes, &table->arena);
    Text text = {0};
    for (size_t i = 0; i < spreads.count; i++)
        text_addf(&text, "%s %s; ", spreads.items[i].name,
                  spread_text(&spreads.items[i], &table->arena));
    const char *summary = text_finish(&text, &table->arena);
    assert_has(summary, "bb.damage 1 to 3; b1.zone discard or ground; ");
    assert_has(summary, "b1.damage 3 or 4; ");
    assert_lacks(summary, "ab.damage");
    outcomes_free(&outcomes);
}

/* Of the bonuses for the phase, only the damage that one added outlasts it. */
static void branches_meet_when_a_phase_ends(void **state)
{
    SwuTable *table = *state;
    Outcomes merged;
    Situation situation = find(
        table,
        "unit A wampa; unit A wampa; unit A wampa; unit A wampa; hand A attack pattern delta; "
        "deck A wampa; deck A vanquish; deck A recruit; shuffle A; hand B wampa; deck B wampa; "
        "deck B wampa; player A resources=9; play ah1; pass B; attack a1 bb; pass B; pass A",
        &merged);
    Core core = table->core;
    core.plain = true;
    Outcomes plain;
    assert_int_equal(outcomes_find(&core, &situation, NULL, &plain), VERDICT_RAN);
    assert_int_equal(merged.count, plain.count);
    for (size_t i = 0; i < plain.count; i++) {
        size_t at = 0;
        while (at < merged.count && hash_of(table, &merged, at) != hash_of(table, &plain, i))
            at++;
        assert_true(at < merged.count);
        assert_odds(merged.items[at].odds, plain.items[i].odds.numerator,
                    plain.items[i].odds.denominator);
    }
    assert_true(merged.chance);
    assert_true(merged.branches < 3 * merged.count);
    assert_each_replays(table, &situation, &merged);
    outcomes_free(&plain);
    outcomes_free(&merged);
}

static bool stops_at_once(void *context, size_t found)
{
    (void)context, (void)found;
    return false;
}

/* Any number of 14 resources can be returned in 16,384 ways. The first 257 that are tried take in
 * every way to return two at most. */
static void an_unfinished_search_has_tried_the_smallest_picks(void **state)
{
    SwuTable *table = *state;
    Text lines = {0};
    for (int i = 0; i < 14; i++)
        text_add(&lines, "resource A wampa; ");
    text_add(&lines, "resolve A \"return(some resource)\"");
    Situation situation =
        situation_of(&SWU_GAME, &table->arena, text_finish(&lines, &table->arena));
    Core core = table->core;
    core.watcher.goes_on = stops_at_once;
    Outcomes outcomes;
    assert_int_equal(outcomes_find(&core, &situation, NULL, &outcomes), VERDICT_RAN);
    assert_true(outcomes.incomplete);
    size_t by_size[15] = {0};
    for (size_t i = 0; i < outcomes.count; i++)
        by_size[number_in(table, &outcomes, i, "A.hand")]++;
    assert_int_equal(by_size[0], 1);
    assert_int_equal(by_size[1], 14);
    assert_int_equal(by_size[2], 91);
    assert_each_replays(table, &situation, &outcomes);
    outcomes_free(&outcomes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shuffled_deck_is_searched_without_dealing_it),
        cmocka_unit_test(cards_drawn_together_come_in_one_order),
        cmocka_unit_test(merged_branches_keep_their_odds),
        cmocka_unit_test(triggers_that_commute_are_tried_once),
        cmocka_unit_test(history_counts_while_cards_may_still_arrive),
        cmocka_unit_test(no_token_looks_back),
        cmocka_unit_test(branches_meet_when_a_phase_ends),
        cmocka_unit_test(many_outcomes_are_summed_up_by_their_values),
        cmocka_unit_test(an_unfinished_search_has_tried_the_smallest_picks),
    };
    return cmocka_run_group_tests(tests, swu_table_setup, swu_table_teardown);
}
