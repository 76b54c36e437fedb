/* Random legal games with random decks, played to the end by two, three and four players.
 * `test_swu_games FIRST COUNT` plays other seeds. */
#include "games/swu/rules/counters.h"
#include "games/swu/rules/modifiers.h"
#include "games/swu/rules/names.h"
#include "games/swu/rules/pieces.h"
#include "games/swu/rules/players.h"
#include "games/swu/swu_table.h"
#include "games/swu/table/views.h"
#include "sim/outcomes.h"
#include "sim/runner.h"

#include <stdlib.h>
#include <string.h>

enum { SPARE_RESOURCES = 6, LONGEST_GAME = 2000 };

typedef struct Kind {
    int players;
    bool twin_suns;
    int deck_size;
    unsigned long rarity; /* it is played for one seed in so many */
    bool counts;          /* each action's outcomes are found in full */
    bool searches;        /* each action's outcomes are found in two ways, and compared */
} Kind;

static unsigned long first_seed = 1;
static unsigned long game_count = 12;

typedef struct Match {
    SwuTable *table;
    Kind kind;
    size_t compared; /* searches with several outcomes */
    size_t searched;
    size_t dealt; /* those of them that had to let chance fall one way */
    size_t unfinished;
    Strings rules;
    unsigned long seed;
    Random random;
    Sandbox *sandbox;
    Arena arena; /* for one step */
    const char *line;
} Match;

static void require(const Match *match, bool holds, const char *condition)
{
    if (!holds)
        fail_msg("seed %lu, after \"%s\": %s", match->seed, match->line, condition);
}

#define REQUIRE(match, condition) require(match, condition, #condition)

static long choose_at_random(void *context, const Choice *choice, const Trace *so_far)
{
    (void)so_far;
    return (long)random_below(context, choice->count);
}

static Verdict take_step(Match *match, const char *line)
{
    Step step;
    StepReport report;
    match->line = line;
    REQUIRE(match, step_from_line(&SWU_GAME, &match->arena, line, &step, NULL));
    Verdict verdict =
        sandbox_step(match->sandbox, &step, NULL, &(Chooser){choose_at_random, &match->random},
                     &match->arena, &report);
    if (verdict == VERDICT_INVALID)
        fail_msg("seed %lu, \"%s\": %s", match->seed, line, report.refusal.message);
    REQUIRE(match,
            verdict != VERDICT_ILLEGAL || strings_find(&match->rules, report.refusal.cite) >= 0);
    for (size_t i = 0; i < report.trace.count; i++)
        if (!report.trace.lines[i].cite ||
            strings_find(&match->rules, report.trace.lines[i].cite) < 0)
            fail_msg("seed %lu: \"%s\" cites no rule", match->seed, report.trace.lines[i].text);
    return verdict;
}

static bool has_card(const Match *match, Player player, const char *name)
{
    const SwuState *state = sandbox_state(match->sandbox);
    FOR_CARDS (card, state)
        if (state->pieces[card].owner == player && text_equal(state->pieces[card].card->name, name))
            return true;
    return false;
}

/* Tries cards of those types until the core takes one. A Twin Suns deck has one of each. */
static void add_card(Match *match, const char *verb, Player player, const char *types)
{
    const Shelf *shelf = match->table->core.shelf;
    for (;;) {
        const ShelfCard *card = &shelf->cards[random_below(&match->random, shelf->count)];
        if (word_index(types, card->type) >= 0 && !strchr(card->name, '"') &&
            !(match->kind.twin_suns && has_card(match, player, card->name)) &&
            take_step(match, arena_printf(&match->arena, "%s %s \"%s\"", verb, swu_player(player),
                                          card->name)) == VERDICT_RAN)
            return;
    }
}

static void check_zones(Match *match, Referee *r)
{
    Facts facts = sandbox_facts(match->sandbox, &match->arena);
    long placed = 0;
    FOR_PLAYERS (player, r->state->seated) {
        static const char *const piles[] = {"hand", "deck", "discard", "resources"};
        for (size_t i = 0; i < COUNT_OF(piles); i++)
            placed += facts_number(
                &facts, arena_printf(&match->arena, "%s.%s", swu_player(player), piles[i]), -1);
    }
    FOR_CARDS (card, r->state) {
        const Piece *piece = PIECE(r, card);
        Zone zone = piece->now.zone;
        if (swu_is_eliminated(r, piece->owner) && !r->state->over)
            REQUIRE(match, zone == IN_NO_ZONE);
        else if (swu_original(piece)->token)
            REQUIRE(match, zone <= IN_CREDITS || zone == IN_NO_ZONE);
        else if (swu_is_base_or_leader(r, card))
            REQUIRE(match, zone <= IN_ATTACHED || swu_is_eliminated(r, piece->owner));
        else
            placed += swu_is_unit(r, card) || zone == IN_ATTACHED || zone == IN_CAPTIVITY;
        if (r->state->over)
            continue;
        REQUIRE(match,
                (zone == IN_ATTACHED || zone == IN_CAPTIVITY) == (piece->now.host != NO_CARD));
        REQUIRE(match, zone != IN_ATTACHED ||
                           (piece->card->keywords[FORTIFY] ? swu_is_base(r, piece->now.host)
                                                           : swu_is_unit(r, piece->now.host)));
        REQUIRE(match, zone == IN_NO_ZONE || !swu_is_eliminated(r, piece->now.controller));
        REQUIRE(match, zone != IN_CAPTIVITY || swu_in_play(r, piece->now.host));
        REQUIRE(match, !swu_is_unit(r, card) || swu_remaining_hp(r, card) > 0 ||
                           swu_count_modifiers(r, card, M_UNDYING));
    }
    /* Those who lose as the game ends keep their cards. */
    long decks = 0;
    FOR_PLAYERS (player, r->state->seated) {
        decks += swu_in_play(r, swu_base_of(r, player));
        REQUIRE(match, swu_ready_resources(r, player) >= 0);
    }
    REQUIRE(match, placed == decks * (match->kind.deck_size + SPARE_RESOURCES));
}

static void check_whereabouts(Match *match, Referee *r)
{
    const Whereabouts *where = &r->state->where;
    Kinds kinds = 0;
    FOR_CARDS (card, r->state) {
        const Piece *piece = PIECE(r, card);
        bool in_play = swu_in_play(r, card);
        for (Zone zone = 0; zone <= IN_NO_ZONE; zone++)
            REQUIRE(match, set_has(where->zones[zone], card) == (piece->now.zone == zone));
        REQUIRE(match, set_has(where->in_play, card) == in_play);
        REQUIRE(match, set_has(where->units, card) == swu_is_unit(r, card));
        REQUIRE(match, set_has(where->unique, card) == (in_play && piece->card->unique));
        REQUIRE(match,
                piece->now.zone == IN_DISCARD ||
                    set_has(where->sources, card) == (in_play && piece->card->constant_kinds));
        kinds |= set_has(where->sources, card) ? piece->card->constant_kinds : 0;
    }
    REQUIRE(match, where->source_kinds == kinds);
    for (int i = 0; i < r->state->lasting_count; i++)
        REQUIRE(match, !(r->state->lasting[i].modifier->kinds & ~where->lasting_kinds));
}

static void check_players(Match *match, Referee *r)
{
    const SwuState *state = r->state;
    if (!state->over) {
        REQUIRE(match, swu_player_count(swu_in_game(r)) > 1);
        REQUIRE(match,
                !swu_is_eliminated(r, state->active) && !swu_is_eliminated(r, state->initiative));
        REQUIRE(match, swu_counter_taken(r, state->active) == COUNTER_COUNT);
        FOR_PLAYERS (player, swu_in_game(r))
            REQUIRE(match, swu_remaining_hp(r, swu_base_of(r, player)) > 0);
    }
    REQUIRE(match, !(state->winners & state->eliminated));
    REQUIRE(match, swu_player_count(state->winners) < 2 || match->kind.twin_suns);
}

/* A card that a lasting effect refers to was revealed or named when the effect was made. */
static bool was_shown(const SwuState *state, Ref card)
{
    for (const Lasting *effect = state->lasting; effect < state->lasting + state->lasting_count;
         effect++)
        for (size_t i = 0; i < COUNT_OF(effect->kept); i++)
            if (effect->named == card || effect->kept[i] == card)
                return true;
    return false;
}

/* A player's view must not change when the cards that they have never seen become blank. */
static void check_view(Match *match, Referee *r, Player viewer)
{
    SwuState *masked = arena_copy(&match->arena, r->state, sizeof *r->state);
    FOR_CARDS (card, masked) {
        Piece *piece = &masked->pieces[card];
        Zone zone = piece->now.zone;
        bool hidden = zone == IN_DECK || ((zone == IN_HAND || zone == IN_RESOURCES) &&
                                          piece->now.controller != viewer);
        bool allowed = piece->now.controller == viewer && swu_count_modifiers(r, card, M_VISIBLE);
        if (hidden && !allowed && !piece->copy && !was_shown(masked, card)) {
            piece->card = swu_blank_card(TYPE_OTHER);
            piece->id = "masked";
        }
    }
    Board seen = sandbox_board(match->sandbox, swu_player(viewer), &match->arena);
    Board blind = {.arena = &match->arena};
    swu_board(r->run, masked, swu_player(viewer), &blind);
    REQUIRE(match, seen.count == blind.count);
    for (size_t i = 0; i < seen.count; i++)
        if (!text_equal(seen.lines[i].text, blind.lines[i].text))
            fail_msg("seed %lu: %s sees \"%s\", not \"%s\"", match->seed, swu_player(viewer),
                     seen.lines[i].text, blind.lines[i].text);
}

static void check_state(Run *run, void *context)
{
    Match *match = context;
    Referee r = swu_observer(run, sandbox_state(match->sandbox));
    check_zones(match, &r);
    check_whereabouts(match, &r);
    check_players(match, &r);
    check_view(match, &r, (Player)random_below(&match->random, (size_t)match->kind.players));
}

static uint64_t hash_of(const Outcomes *outcomes, const Outcome *outcome)
{
    Arena arena = {0};
    Facts facts = outcome_facts(outcomes, outcome, &arena);
    uint64_t hash = facts_hash(&facts);
    arena_free(&arena);
    return hash;
}

static const Outcome *outcome_like(const Outcomes *outcomes, uint64_t hash)
{
    for (size_t i = 0; i < outcomes->count; i++)
        if (hash_of(outcomes, &outcomes->items[i]) == hash)
            return &outcomes->items[i];
    return NULL;
}

static bool gives_up_early(void *reports, size_t found)
{
    return ++*(int *)reports < 3 && found < 100;
}

/* Merging and shortcuts must change neither the outcomes nor their odds, and the answers that a
 * search gives must lead to their outcome. */
static void compare_searches(Match *match, const char *line)
{
    Situation situation = situation_copy(sandbox_situation(match->sandbox), &match->arena);
    match->line = line;
    REQUIRE(match, situation_add_lines(&situation, &match->arena, line, NULL));
    Core core = match->table->core;
    Outcomes plain;
    Outcomes quick = {0};
    core.plain = true;
    core.watcher = (Watcher){.goes_on = gives_up_early, .context = &(int){0}};
    if (outcomes_find(&core, &situation, NULL, &plain) == VERDICT_RAN && !plain.incomplete &&
        plain.count > 1) {
        outcomes_find(&match->table->core, &situation, NULL, &quick);
        REQUIRE(match, quick.count == plain.count);
        for (size_t i = 0; i < plain.count; i++) {
            const Outcome *found = outcome_like(&quick, hash_of(&plain, &plain.items[i]));
            REQUIRE(match, found && found->odds.numerator == plain.items[i].odds.numerator &&
                               found->odds.denominator == plain.items[i].odds.denominator);
        }
        const Outcome *sample = &quick.items[match->compared++ % quick.count];
        Situation pinned = outcome_pinned(&situation, sample, &match->arena);
        Outcomes replayed;
        outcomes_find(&core, &pinned, NULL, &replayed);
        REQUIRE(match, replayed.count == 1 && outcome_like(&replayed, hash_of(&quick, sample)));
        outcomes_free(&replayed);
    }
    outcomes_free(&plain);
    outcomes_free(&quick);
}

static void search_in_full(Match *match, const char *line)
{
    Situation situation = situation_copy(sandbox_situation(match->sandbox), &match->arena);
    REQUIRE(match, situation_add_lines(&situation, &match->arena, line, NULL));
    Outcomes outcomes;
    outcomes_find(&match->table->core, &situation, NULL, &outcomes);
    if (outcomes.incomplete && outcomes.chance) {
        outcomes_free(&outcomes);
        match->dealt++;
        match->unfinished +=
            !outcomes_find_for_one_deal(&match->table->core, &situation, NULL, &outcomes);
    } else {
        match->unfinished += outcomes.incomplete;
    }
    match->searched++;
    outcomes_free(&outcomes);
}

static void take_a_turn(Match *match)
{
    const SwuState *before =
        arena_copy(&match->arena, sandbox_state(match->sandbox), sizeof *before);
    Strings actions = sandbox_actions(match->sandbox, &match->arena);
    REQUIRE(match, actions.count > 0);
    /* The ways to pass come last, and are picked less often so that more happens in a game. */
    size_t passes = match->kind.twin_suns ? 3 : 2;
    size_t eager = actions.count;
    if (eager > passes && random_percent(&match->random, 80))
        eager -= passes;
    const char *line = actions.items[random_below(&match->random, eager)];
    if (match->kind.searches)
        compare_searches(match, line);
    if (match->kind.counts)
        search_in_full(match, line);
    Verdict verdict = take_step(match, line);
    if (verdict == VERDICT_RAN) {
        Run run = {.core = &match->table->core};
        REQUIRE(match, run_try(&run, check_state, match) != VERDICT_INVALID);
        run_free(&run);
    }
    if (verdict != VERDICT_RAN ||
        (random_percent(&match->random, 5) && sandbox_undo(match->sandbox)))
        assert_memory_equal(before, sandbox_state(match->sandbox), sizeof *before);
}

static void deal(Match *match)
{
    Kind kind = match->kind;
    if (kind.twin_suns)
        take_step(match, "format twin-suns");
    for (int player = 0; player < kind.players; player++) {
        for (int i = 0; i <= kind.twin_suns; i++)
            add_card(match, "leader", player, "leader");
        add_card(match, "base", player, "base");
        for (int i = 0; i < kind.deck_size + SPARE_RESOURCES; i++)
            add_card(match, i < kind.deck_size ? "deck" : "resource", player, "unit event upgrade");
    }
    REQUIRE(match, take_step(match, "start") == VERDICT_RAN);
}

static Match play_games(SwuTable *table, Kind kind)
{
    Match match = {table, kind};
    match.rules = swu_rule_ids(&match.table->arena);
    for (match.seed = first_seed; match.seed < first_seed + game_count; match.seed += kind.rarity) {
        match.random = random_seeded(match.seed);
        match.sandbox = sandbox_open(&match.table->core, NULL, match.seed, NULL);
        deal(&match);
        for (int turn = 0; !((const SwuState *)sandbox_state(match.sandbox))->over; turn++) {
            arena_free(&match.arena);
            match.line = "";
            REQUIRE(&match, turn < LONGEST_GAME);
            take_a_turn(&match);
        }
        sandbox_close(match.sandbox);
        arena_free(&match.arena);
    }
    return match;
}

static void games_of_two_keep_the_rules(void **state)
{
    play_games(*state, (Kind){.players = 2, .deck_size = 30, .rarity = 1});
}

static void games_of_three_go_on_to_the_last_player(void **state)
{
    play_games(*state, (Kind){.players = 3, .deck_size = 30, .rarity = 3});
}

static void twin_suns_games_keep_the_rules(void **state)
{
    play_games(*state, (Kind){.players = 3, .twin_suns = true, .deck_size = 80, .rarity = 6});
    play_games(*state, (Kind){.players = 4, .twin_suns = true, .deck_size = 80, .rarity = 6});
}

static void searches_lose_nothing_by_merging(void **state)
{
    assert_true(
        play_games(*state, (Kind){.players = 2, .deck_size = 14, .rarity = 4, .searches = true})
            .compared > 10);
}

static void searches_in_whole_games_finish(void **state)
{
    Match match =
        play_games(*state, (Kind){.players = 2, .deck_size = 50, .rarity = 12, .counts = true});
    print_message("Of %zu searches, %zu kept to one deal and %zu did not finish.\n", match.searched,
                  match.dealt, match.unfinished);
    assert_true(match.searched > 40 && match.dealt > 0);
    assert_int_equal(match.unfinished, 0);
}

int main(int count, char **arguments)
{
    if (count == 3) {
        first_seed = strtoul(arguments[1], NULL, 10);
        game_count = strtoul(arguments[2], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_of_two_keep_the_rules),
        cmocka_unit_test(games_of_three_go_on_to_the_last_player),
        cmocka_unit_test(twin_suns_games_keep_the_rules),
        cmocka_unit_test(searches_lose_nothing_by_merging),
        cmocka_unit_test(searches_in_whole_games_finish),
    };
    return cmocka_run_group_tests(tests, swu_table_setup, swu_table_teardown);
}
