/* try: known calls get their answers, and any pair gets boards that run. */
#include "games/swu/swu.h"
#include "sim/meeting.h"
#include "sim/playback.h"
#include "support/program.h"

#include <jansson.h>

enum { PAIRS = 250 };

#define assert_answer(state, typed, part) assert_has(RUN(*(state), "try", typed).out, part)

static void a_call_is_answered_with_its_rule_and_its_other_sides(void **state)
{
    const char *out = RUN(*state, "try", "vanquish on chewbacca jtl").out;
    assert_has(out, "with B's Chewbacca in play Nothing happens to Chewbacca.");
    assert_has(out, "[8.3.2]");
    assert_has(out, "If Chewbacca is A's own: Chewbacca is defeated.");
    assert_has(out, "Assumed: each player has");
    assert_answer(state, "open fire on wampa",
                  "If Wampa has a Shield: Wampa loses 1 Shield. [3.7.6]");
    assert_answer(state, "wampa vs battlefield marine", "B's base takes 1 damage.");
    assert_answer(state, "chewbacca jtl on alliance x-wing",
                  "as a Pilot, with A's Alliance X-Wing in play Alliance X-Wing is now 5/6.");
    assert_answer(state, "vanquish on luke faithful friend", "has to be a non-leader unit");
    assert_answer(state, "regional governor on vanquish", "naming Vanquish That is not allowed.");
    assert_answer(state, "wampa on snoke shadow", "Wampa enters play and is now 2/3.");
    assert_answer(state, "sneak attack on ruthless raider",
                  "Ruthless Raider enters play and is ready.");
    assert_answer(state, "open fire on wampa with shield", "is prevented");
    assert_answer(state, "resupply on wampa", "these cards do not interact");
    assert_answer(state, "eye of aldhani on wampa", "They may when the delayed effect comes");
}

/* The first board's title and result, and then the others', each as "title: summary". */
static const char *boards_of(void **state, const char *typed)
{
    Scratch *scratch = *state;
    json_t *answer = json_loads(RUN(scratch, "try", typed, "--json").out, 0, NULL);
    const json_t *boards = json_object_get(answer, "boards");
    Text text = {0};
    for (size_t i = 0; i < json_array_size(boards); i++) {
        const json_t *board = json_array_get(boards, i);
        const char *variation = json_string_value(json_object_get(board, "variation"));
        text_addf(&text, "%s%s: %s\n", i ? "" : "FIRST ",
                  variation ? variation : json_string_value(json_object_get(board, "title")),
                  json_string_value(json_object_get(board, "summary")));
    }
    json_decref(answer);
    return text_finish(&text, &scratch->arena);
}

static void check_calls(void **state, const char *const (*calls)[2], size_t count)
{
    for (size_t i = 0; i < count; i++)
        assert_has(boards_of(state, calls[i][0]), calls[i][1]);
}

static void the_first_board_is_the_one_that_a_judge_means(void **state)
{
    static const char *const CALLS[][2] = {
        {"no glory on rey skywalker", "FIRST A plays No Glory, Only Results, with B's Rey"},
        {"take captive on lurking tie phantom", "FIRST A plays Take Captive, with B's Lurking"},
        {"imprisoned on vader dark lord",
         "FIRST A plays Imprisoned, with B's Darth Vader deployed: That is not allowed."},
        {"change of heart on vader dark lord", "FIRST A plays Change of Heart"},
        {"condemn on wampa", "FIRST A attacks a plain unit with Wampa, after B has played Condemn"},
        {"gideon hask on vanquish", "FIRST A plays Vanquish on another unit, with A's Gideon"},
        {"vanquish on gideon hask", "FIRST A plays Vanquish, with B's Gideon Hask"},
        {"way of the mandalor on del meeko",
         "FIRST A plays The Way of the Mand'alor, with A's Del"},
        {"detention block rescue on wampa", "with B's Wampa in play: Wampa takes 3 damage."},
        {"battlefield marine on echo base defender", "FIRST A attacks with Battlefield Marine"},
        {"snoke shadow on battle droid", "FIRST A plays Supreme Leader Snoke"},
        {"dogmatic shock squad on sabine galvanized",
         "FIRST A deploys Sabine Wren, with Dogmatic Shock Squad among A's resources: Dogmatic "
         "Shock Squad enters play."},
        {"devastator hunting on torpedo barrage", "FIRST A plays Torpedo Barrage, with A's Dev"}};
    check_calls(state, CALLS, COUNT_OF(CALLS));
}

static void boards_have_what_the_cards_need(void **state)
{
    static const char *const CALLS[][2] = {
        {"cantwell arrestor on wampa", "Wampa is exhausted."},
        {"three lessons on battlefield marine", "Battlefield Marine enters play"},
        {"bold resistance on battlefield marine", "Battlefield Marine is now 5/3."},
        {"vader dark lord on wampa", "Wampa takes 1 damage. B's base takes 1 damage."},
        {"rule with respect on wampa", "Wampa is captured."},
        {"force throw on wampa", "with B's Wampa in play: Wampa takes"},
        {"intimidation on wampa", "with A's Wampa in play: A draws 2 cards. there is no Wampa:"},
        {"gamorrean guards on crafty smuggler", "Gamorrean Guards enters play and gains Sentinel."},
        {"time of crisis on wampa", "Wampa takes 3 damage."},
        {"tech source of insight on wampa", "A plays Wampa with Smuggle"},
        {"gar saxon viceroy on battlefield marine", "(the attacker has an Experience token)"}};
    check_calls(state, CALLS, COUNT_OF(CALLS));
}

static void results_and_their_other_sides_are_told_truly(void **state)
{
    static const char *const CALLS[][2] = {
        {"force lightning on superlaser technician",
         "A has no other unit: Superlaser Technician loses all abilities"},
        {"takedown on chewbacca jtl", "Chewbacca has 1 HP left: Nothing happens to Chewbacca."},
        {"vanquish on chewbacca jtl", "a Pilot on a Vehicle: Nothing happens to Chewbacca or its"},
        {"torpedo barrage on crafty smuggler", "has a Shield: Crafty Smuggler is defeated."},
        {"waylay on crafty smuggler", "has a Shield: Crafty Smuggler returns to its owner's hand."},
        {"wampa on witch of the mist", "entered play this phase: That is not allowed."},
        {"vanquish on discerning veteran",
         "guards a captured unit: Discerning Veteran is defeated. A's"},
        {"vanquish on superlaser technician", "is defeated and becomes a resource."},
        {"confiscate on chewbacca jtl", "is a unit, and Chewbacca has an Experience token:"},
        {"a new adventure on wampa", "Wampa is played anew"},
        {"del meeko on vanquish", "Vanquish costs 1 more."}};
    check_calls(state, CALLS, COUNT_OF(CALLS));
    assert_answer(state, "torpedo barrage on lurking tie phantom", "The damage is unpreventable");
    assert_answer(state, "torpedo barrage on wampa", "B chooses Wampa, and need not");
    assert_answer(state, "galen erso sec on energy conversion lab", "because of Galen Erso");
    assert_answer(state, "imprisoned on vader dark lord", "Attach to a non-leader unit.");
}

static void only_rulings_that_bear_on_the_meeting_are_listed(void **state)
{
    assert_lacks(RUN(*state, "try", "open fire on wampa").out, "Ruling");
    assert_lacks(RUN(*state, "try", "no glory on hylobon enforcer").out, "Snoke");
    assert_answer(state, "wampa on crafty smuggler", "swu:ruling/shield-stops-overwhelm");
    assert_answer(state, "power of the dark side on lurking tie phantom", "Ruling on both");
}

static void names_may_hold_the_joining_words_and_be_ambiguous(void **state)
{
    assert_answer(state, "the force is with me on rey with palpatines power",
                  "Rey, With Palpatine's Power (LOF");
    const char *out = RUN(*state, "try", "no glory on chewbacca").out;
    assert_has(out, "Vigilance Villainy) Chewbacca, Faithful First Mate (JTL");
    assert_has(out, "If you meant another");
    assert_has(RUN(*state, "lookup", "no glory on chewbacca jtl").out,
               "try no glory on chewbacca jtl");
    assert_has(RUN(*state, "lookup", "red vader", "--limit", "1").out, "swu:card/darth-vader");
    assert_int_equal(RUN(*state, "try", "wampa").status, 2);
    Finished unknown = RUN(*state, "try", "wampa on qqqq");
    assert_int_equal(unknown.status, 1);
    assert_has(unknown.err, "No card is named \"qqqq\"");
}

/* Each pair is what to wait for at a terminal, and what to type then. */
static void hold(Scratch *scratch, const char *const (*dialogue)[2], size_t count)
{
    Terminal terminal = terminal_start(scratch, (Launch){0});
    for (size_t i = 0; i < count; i++) {
        terminal_await(&terminal, dialogue[i][0]);
        terminal_type(&terminal, dialogue[i][1]);
    }
    assert_int_equal(terminal_finish(&terminal).status, 0);
}

static void a_board_opens_in_sim_and_from_the_prompt(void **state)
{
    json_t *answer = json_loads(RUN(*state, "try", "open fire on wampa", "--json").out, 0, NULL);
    const json_t *board = json_array_get(json_object_get(answer, "boards"), 0);
    scratch_write(*state, "board.xml", json_string_value(json_object_get(board, "situation")));
    json_decref(answer);
    assert_has(RUN(*state, "sim", "board.xml", "--json").out, "\"b1.damage\": 4");

    const char *const dialogue[][2] = {{"swjudge> ", "try open fire on wampa\n"},
                                       {"2) If Wampa has a Shield", ""},
                                       {"swjudge> ", "2\n"},
                                       {"1 Shield", ""},
                                       {"step> ", "sandbox\n"},
                                       {"sim> ", "quit\n"},
                                       {"swjudge> ", "quit\n"}};
    hold(*state, dialogue, COUNT_OF(dialogue));
}

static void an_answer_fits_one_screen(void **state)
{
    Terminal terminal = terminal_start(*state, (Launch){.rows = 24});
    terminal_await(&terminal, "swjudge> ");
    terminal_type(&terminal, "try luke on vader\n");
    const char *out = terminal_await(&terminal, "swjudge> ");
    assert_lacks(out, "-- more");
    assert_has(out, "\"vader\" fits");
    terminal_type(&terminal, "quit\n");
    assert_int_equal(terminal_finish(&terminal).status, 0);
}

static void try_and_call_run_inside_the_sandbox(void **state)
{
    const char *const dialogue[][2] = {{"swjudge> ", "sim\n"},
                                       {"sim> ", "unit B wampa; hand A open fire\n"},
                                       {"sim> ", "try ah1 on b1\n"},
                                       {"Wampa takes 4 damage.", ""},
                                       {"sim> ", "call drew an extra card\n"},
                                       {"call> ", "quit\n"},
                                       {"sim> ", "steps\n"},
                                       {"hand A", ""},
                                       {"sim> ", "quit\n"},
                                       {"swjudge> ", "quit\n"}};
    hold(*state, dialogue, COUNT_OF(dialogue));
}

static void check_board(const Core *core, const Meeting *meeting, Arena *arena)
{
    Playback playback;
    assert_true(playback_run(core, &meeting->situation, NULL, NULL, arena, &playback, NULL));
    const StepReport *last = &playback.steps[playback.count - 1];
    bool refused = text_equal(meeting->summary, "That is not allowed.");
    if (last->verdict != (refused ? VERDICT_ILLEGAL : VERDICT_RAN) || last->assumed ||
        !*meeting->summary)
        fail_msg("%s: \"%s\", but its board gives: %s", meeting->title, meeting->summary,
                 last->verdict == VERDICT_RAN ? "a result" : last->refusal.message);
}

static void any_pair_gets_boards_that_run_as_told(void **state)
{
    Scratch *scratch = *state;
    Core core = shipped_core(&SWU_GAME, &scratch->arena);
    Encounter encounter = {.count = 2};
    const XmlNode *game = xml_read_file(
        &scratch->arena,
        arena_printf(&scratch->arena, "%s/rulings/swu/game.xml", source_directory()), NULL);
    for (const XmlNode *node = xml_child(game, "stand-in"); node; node = xml_next_alike(node)) {
        const XmlNode *card = core.shelf->fetch(
            core.shelf->source, (size_t)shelf_find(core.shelf, node->text, "unit"), NULL);
        assert_true(!card->children && !xml_get(card, "keywords"));
        strings_add(&encounter.stand_ins, &scratch->arena, node->text);
    }
    Random random = random_seeded(16);
    size_t answered = 0;
    size_t met = 0;
    for (int pair = 0; pair < PAIRS; pair++) {
        Arena arena = {0};
        Meetings meetings;
        encounter.count = pair % 10 ? 2 : 3;
        for (size_t i = 0; i < encounter.count; i++)
            encounter.cards[i] = random_below(&random, core.shelf->count);
        SWU_GAME.meet(&core, &encounter, &arena, &meetings);
        for (size_t i = 0; i < meetings.count; i++)
            check_board(&core, &meetings.items[i], &arena);
        answered += meetings.count > 0;
        met += meetings.met;
        arena_free(&arena);
    }
    /* Two plain bases give nobody anything to do. */
    assert_in_range(answered, PAIRS * 97 / 100, PAIRS);
    assert_in_range(met, PAIRS / 2, PAIRS - 1);
    core_close(&core);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_call_is_answered_with_its_rule_and_its_other_sides),
        scratch_test(the_first_board_is_the_one_that_a_judge_means),
        scratch_test(boards_have_what_the_cards_need),
        scratch_test(results_and_their_other_sides_are_told_truly),
        scratch_test(only_rulings_that_bear_on_the_meeting_are_listed),
        scratch_test(names_may_hold_the_joining_words_and_be_ambiguous),
        scratch_test(a_board_opens_in_sim_and_from_the_prompt),
        scratch_test(an_answer_fits_one_screen),
        scratch_test(try_and_call_run_inside_the_sandbox),
        scratch_test(any_pair_gets_boards_that_run_as_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
