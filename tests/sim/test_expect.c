/* Expectations, odds and the outcome search, on small SWU boards. */
#include "games/games.h"
#include "sim/claim.h"
#include "support/support.h"

#define BOARD "unit A wampa; unit B alliance x-wing; unit B battlefield marine;"

/* The problems that the lines' expectations give, a line each. */
static const char *problems_of(Scratch *scratch, const char *lines)
{
    Core core = shipped_core(game_find("swu"), &scratch->arena);
    Situation situation = situation_of(core.game, &scratch->arena, lines);
    Problems problems = {0};
    Text text = {0};
    assert_true(expectations_check(&core, &situation, NULL, &problems) > 0);
    for (size_t i = 0; i < problems.count; i++)
        text_addf(&text, "%s\n", problems.items[i].message);
    problems_free(&problems);
    core_close(&core);
    return text_finish(&text, &scratch->arena);
}

static void a_claim_must_hold_in_every_outcome_unless_some_will_do(void **state)
{
#define OPEN BOARD "resolve A \"damage(1, a unit)\";"
    assert_has(problems_of(*state, OPEN "expect b1.damage 1"), "an outcome has b1.damage=0");
    assert_string_equal(problems_of(*state, OPEN "expect b1.damage 1 some outcomes=3"), "");
    assert_string_equal(problems_of(*state, OPEN "choose b1; expect b1.damage 1"), "");
    assert_has(problems_of(*state, OPEN "expect outcomes=2"), "but found 3");
}

static void a_misspelt_fact_is_an_error_and_not_absent(void **state)
{
    assert_has(problems_of(*state, BOARD "expect a1.dammage absent"), "dammage");
    assert_has(problems_of(*state, BOARD "expect a9.damage absent"), "a9");
}

static void play_goes_on_without_refused_steps(void **state)
{
    assert_string_equal(problems_of(*state, BOARD "attack a1 b1; expect illegal; attack b2 a1;"
                                                  "expect illegal; expect a1.exhausted no;"
                                                  "attack a1 bb; expect bb.damage 4"),
                        "");
    assert_has(problems_of(*state, BOARD "attack a1 b2; expect illegal"), "but it runs");
    assert_has(problems_of(*state, BOARD "attack a1 b1; expect illegal rule=swu:1.1"),
               "expected a refusal under swu:1.1");
}

static void odds_are_exact(void **state)
{
#define CHANCE "hand B wampa; hand B cunning; hand B open fire; resolve B \"discard(random hand)\";"
    assert_string_equal(problems_of(*state, CHANCE "expect claim=bh1.zone=hand odds=2/3"), "");
    assert_has(problems_of(*state, CHANCE "expect claim=bh1.zone=hand odds=1/3"), "they are 2/3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_claim_must_hold_in_every_outcome_unless_some_will_do),
        scratch_test(a_misspelt_fact_is_an_error_and_not_absent),
        scratch_test(play_goes_on_without_refused_steps),
        scratch_test(odds_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
