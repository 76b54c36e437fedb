/* Traces say why what a player would expect does not happen, and what a result rests on. */
#include "games/swu/language/library.h"
#include "games/swu/swu_table.h"
#include "sim/outcomes.h"

typedef struct Case {
    const char *steps;
    const char *line; /* a rule's id, and the start of a sentence that cites it */
} Case;

/* Every line of every step, after its rule. */
static const char *traces_of(SwuTable *table, const char *steps)
{
    Situation situation = situation_of(&SWU_GAME, &table->arena, steps);
    Sandbox *sandbox = sandbox_open(&table->core, NULL, 1, NULL);
    Text text = {0};
    StepReport report;
    for (size_t next = 0;
         sandbox_advance(sandbox, &situation, &next, NULL, &table->arena, &report);) {
        if (report.verdict != VERDICT_RAN)
            fail_msg("%s: %s", steps, report.refusal.message);
        for (size_t i = 0; i < report.trace.count; i++)
            text_addf(&text, "%s %s\n", report.trace.lines[i].cite, report.trace.lines[i].text);
    }
    sandbox_close(sandbox);
    return text_finish(&text, &table->arena);
}

#define RICH "player A resources=20 deck=3; "

static void check_cases(void **state, const Case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++)
        assert_has(traces_of(*state, cases[i].steps), cases[i].line);
}

static void a_trigger_that_does_not_come_is_explained(void **state)
{
    static const Case cases[] = {
        {"unit A wampa; captured B imperial interceptor by=a1; defeat a1",
         "swu:8.33.3 Imperial Interceptor (bc1) enters play without being played"},
        {"unit A vanguard infantry; resolve B return(it) target=a1",
         "swu:7.6.14a Vanguard Infantry (a1) leaves play without being defeated"},
        {"unit A vanguard infantry; give a1 blank; defeat a1",
         "so its When Defeated ability does not trigger"},
        {RICH
         "unit B \"Chewbacca, Faithful First Mate\"; hand A \"No Glory, Only Results\"; play ah1",
         "swu:8.3.2 The ability of Chewbacca (b1) does not forbid this: A both controls it"},
        {RICH "unit A wampa; hand A overwhelming barrage; play ah1",
         "swu:1.3.2 A is unable to do this: Wampa (a1) deals"},
        {"resource A vanguard infantry; defeat ar1", "swu:1.5.5f It was a resource"},
        {RICH "unit A \"Agent Kallus, Seeking the Rebels\"; unit B wampa; defeat b1",
         "Wampa (b1) would have to be a unique unit"},
        {"unit A \"Zeb Orrelios, Headstrong Warrior\"; unit B AT-ST; attack a1 b1",
         "swu:7.6.1 That does not trigger the ability of Zeb Orrelios (a1)"},
        {RICH
         "unit A alliance x-wing; hand A \"Han Solo, Has His Moments\"; play ah1; choose pilot",
         "swu:3.5.6 As an upgrade, Han Solo (ah1) does not have its Ambush"},
    };
    check_cases(state, cases, COUNT_OF(cases));
}

static void a_keyword_that_does_nothing_is_explained(void **state)
{
    static const Case cases[] = {
        {"unit A wampa; upgrade B condemn on=a1; attack a1 bb",
         "swu:8.14.2 Wampa (a1) is without Overwhelm"},
        {"unit A wampa; unit B cell block guard; give b1 loses(Sentinel); attack a1 bb",
         "swu:8.14.1 Cell Block Guard (b1) is without Sentinel"},
        {"unit A wampa; unit B system patrol craft; attack a1 bb",
         "swu:6.3.2b System Patrol Craft (b1) has Sentinel, but guards only"},
        {"unit A wampa; unit B spy; attack a1 b1", "swu:7.5.8a The Raid of Spy (b1) adds nothing"},
        {"unit A \"Echo, Valiant Arc Trooper\"; attack a1 bb",
         "swu:7.5.15a Echo (a1)'s controller"},
    };
    check_cases(state, cases, COUNT_OF(cases));
}

static void a_unit_is_not_said_to_gain_what_it_cannot_have(void **state)
{
    const char *trace = traces_of(
        *state, RICH "unit A wampa; upgrade B condemn on=a1; hand A heroic sacrifice; play ah1");
    assert_has(trace, "because of Condemn (bu1), so it can't gain this");
    assert_lacks(trace, "Wampa (a1) gains");
}

static void a_missing_option_or_discount_is_explained(void **state)
{
    static const Case cases[] = {
        {RICH "leader B \"Luke Skywalker, Faithful Friend\" deployed; hand A vanquish; play ah1",
         "swu:8.4.1 Luke Skywalker (bl) is not eligible"},
        {"player A resources=4; leader A \"Wedge Antilles, Leader of Red Squadron\"; resource A "
         "\"First Light, Threatening Elegance\"; deploy al",
         "swu:6.2.4a First Light costs 9 to play, and A can pay only 5."},
        {RICH "unit A wampa exhausted; hand A surprise strike; play ah1",
         "swu:6.3.2a Wampa (a1) is exhausted"},
        {RICH "leader A \"Hera Syndulla, Spectre Two\"; hand A open fire; play ah1",
         "swu:7.3.1 The ability of Hera Syndulla (al) does not apply"},
        {RICH "hand A bravado; play ah1", "swu:7.3.3 For Bravado (ah1), the condition"},
        {RICH "hand A cure wounds; play ah1", "swu:8.37.4 A does not have the Force token."},
    };
    check_cases(state, cases, COUNT_OF(cases));
}

static void an_assumption_is_stated_only_while_it_is_one(void **state)
{
    static const Case cases[] = {
        {"draw A", "Assumed: A had an empty deck"},
        {"resolve A \"may pay(1)\"", "Assumed: A has only the resources on the board"},
        {"resolve A \"if(initiative) nothing\"", "Assumed: A began with the initiative"},
        {RICH "hand A wampa; play ah1", "Assumed: A's leader and base, being unnamed"},
        {RICH "hand A bravado; play ah1", "Assumed: nothing happened this phase"},
    };
    check_cases(state, cases, COUNT_OF(cases));
    assert_lacks(traces_of(*state, "player A deck=0 resources=0 initiative; draw A; resolve A "
                                   "\"if(initiative) may pay(1)\""),
                 "Assumed");
}

static void a_doubt_is_shown_only_where_it_bites(void **state)
{
    assert_has(traces_of(*state, RICH "player A force; hand A cure wounds; play ah1"),
               "swu:reading/use-the-force-is-optional In doubt:");
    assert_lacks(traces_of(*state, RICH "hand A cure wounds; play ah1"), "In doubt");
}

static void each_doubt_of_a_card_links_an_entry(void **state)
{
    SwuTable *table = *state;
    Strings entries = swu_rule_ids(&table->arena);
    size_t doubts = 0;
    for (size_t i = 0; i < table->core.shelf->count; i++) {
        const SwuCard *card = swu_library_card(table->core.library, i, NULL);
        for (const Doubt *doubt = card->doubts; doubt; doubt = doubt->next, doubts++)
            if (strings_find(&entries, doubt->entry) < 0)
                fail_msg("%s: there is no entry %s", card->name, doubt->entry);
    }
    assert_true(doubts > 0);
}

static void an_unknown_card_blocks_nothing_until_it_is_played(void **state)
{
    SwuTable *table = *state;
    assert_has(traces_of(table, "deck A \"Jaxxon Jr\"; draw A"),
               "Assumed: Jaxxon Jr, which is not encoded, is a blank card.");
    Situation played = situation_of(&SWU_GAME, &table->arena, "hand A \"Jaxxon Jr\"; play ah1");
    Outcomes outcomes;
    assert_int_equal(outcomes_find(&table->core, &played, NULL, &outcomes), VERDICT_UNSUPPORTED);
    outcomes_free(&outcomes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trigger_that_does_not_come_is_explained),
        cmocka_unit_test(a_keyword_that_does_nothing_is_explained),
        cmocka_unit_test(a_unit_is_not_said_to_gain_what_it_cannot_have),
        cmocka_unit_test(a_missing_option_or_discount_is_explained),
        cmocka_unit_test(an_assumption_is_stated_only_while_it_is_one),
        cmocka_unit_test(a_doubt_is_shown_only_where_it_bites),
        cmocka_unit_test(each_doubt_of_a_card_links_an_entry),
        cmocka_unit_test(an_unknown_card_blocks_nothing_until_it_is_played),
    };
    return cmocka_run_group_tests(tests, swu_table_setup, swu_table_teardown);
}
