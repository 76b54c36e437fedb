/* The prompt, through a real pseudo-terminal. */
#include "base/limits.h"
#include "support/program.h"

#include <string.h>

/* Types the keys, and returns what appears up to the text. */
static const char *reply(Terminal *terminal, const char *keys, const char *text)
{
    terminal_type(terminal, keys);
    return terminal_await(terminal, text);
}

static Terminal at_prompt(Scratch *scratch, Launch launch)
{
    Terminal terminal = terminal_start(scratch, launch);
    terminal_await(&terminal, "swjudge> ");
    return terminal;
}

static Finished leave(Terminal *terminal)
{
    terminal_type(terminal, "\004");
    Finished finished = terminal_finish(terminal);
    assert_int_equal(finished.status, 0);
    return finished;
}

static void a_candidate_looks_up_misses_and_watches(void **state)
{
    Terminal terminal = at_prompt(*state, (Launch){0});
    assert_has(reply(&terminal, "excess damage\n", "swjudge> "), "swu:1.9.11");
    assert_has(reply(&terminal, "quiz swu:q/overwhelm-into-shield\n", "answer> "), "Overwhelm");
    assert_has(reply(&terminal, "perhaps\n", "answer> "), "Give a");
    assert_has(reply(&terminal, "hint\n", "answer> "), "Hint:");
    assert_has(reply(&terminal, "99\n", "next> "), "Wrong.");
    assert_has(RUN(*state, "stats", "--json").out, "\"answers\": 1, \"correct\": 0");
    assert_has(reply(&terminal, "rule\n", "next> "), "in our own words");
    assert_has(reply(&terminal, "sim\n", "step> "), "Player B");
    const char *step = reply(&terminal, "\n", "step> ");
    assert_has(step, "Step 1: attack");
    assert_has(step, "[1.9.11]");
    assert_has(step, "What changed:");
    reply(&terminal, "sandbox\n", "sim> ");
    assert_has(reply(&terminal, "undo\n", "sim> "), "Took back: attack");
    reply(&terminal, "quit\n", "next> ");
    assert_has(reply(&terminal, "\n", "swjudge> "), "You got 0 of 1 right.");
    leave(&terminal);
}

static void tab_completes_commands_ids_topics_and_cards(void **state)
{
    Terminal terminal = at_prompt(*state, (Launch){0});
    assert_has(reply(&terminal, "sho\tswu:policy/3.\t", "swu:policy/3.3"), "swu:policy/3.2");
    assert_has(reply(&terminal, "\025show battlefield mar\t\n", "Trooper"), "Battlefield Marine");
    terminal_await(&terminal, "swjudge> ");
    assert_has(reply(&terminal, "show chirrut imwe one\t\n", "swjudge> "), "with the force");
    assert_has(reply(&terminal, "quiz --top\toverw\t\n", "answer> "), "--topic overwhelm");
    reply(&terminal, "\004", "swjudge> ");
    assert_has(reply(&terminal, "call --tier rel\t\025\n", "swjudge> "), "relaxed");
    assert_has(reply(&terminal, "deck --format twi\t\025\n", "swjudge> "), "twin-suns");
    assert_has(reply(&terminal, "sim --era 19\t\025\n", "swjudge> "), "1996");
    reply(&terminal, "sim\n", "sim> ");
    assert_has(reply(&terminal, "uni\tA wamp\tdam\t2\n", "sim> "), "Wampa 4/5, ground, 2 damage");
    reply(&terminal, "\004", "swjudge> ");
    leave(&terminal);
}

static void slips_get_a_suggestion_and_other_text_is_looked_up(void **state)
{
    Terminal terminal = at_prompt(*state, (Launch){0});
    assert_has(reply(&terminal, "quizz\n", "swjudge> "), "Did you mean quiz?");
    assert_has(reply(&terminal, "quiz --cont 3\n", "swjudge> "), "did you mean --count?");
    assert_has(reply(&terminal, "state maintenance\n", "swjudge> "), "swu:1.16");
    assert_has(reply(&terminal, "CR 1.9.11\n", "swjudge> "), "v9.0");
    assert_has(reply(&terminal, "help\n", "swjudge> "), "Any other text is looked up.");
    leave(&terminal);
}

static void ctrl_c_abandons_the_line_and_history_is_kept(void **state)
{
    Terminal terminal = at_prompt(*state, (Launch){0});
    reply(&terminal, "show wampa\n", "swjudge> ");
    reply(&terminal, "qui", "qui");
    reply(&terminal, "\003", "swjudge> ");
    assert_has(reply(&terminal, "version\n", "swjudge> "), "A newer edition exists");
    leave(&terminal);
    terminal = at_prompt(*state, (Launch){0});
    assert_has(reply(&terminal, "\020\020\n", "Overwhelm"), "Wampa");
    terminal_await(&terminal, "swjudge> ");
    leave(&terminal);
}

static void long_output_pages(void **state)
{
    Terminal terminal = at_prompt(*state, (Launch){.rows = 12});
    assert_lacks(reply(&terminal, "list\n", "-- more"), "swu:1.9");
    assert_has(reply(&terminal, " ", "-- more"), "swu:1.4");
    assert_lacks(reply(&terminal, "q", "swjudge> "), "swu:");
    assert_has(reply(&terminal, "lookup grit --limit 1\n", "swjudge> "), "Grit");
    /* A command typed at the pager arrives whole. */
    reply(&terminal, "list\n", "-- more");
    reply(&terminal, "help", "swjudge> help");
    terminal_type(&terminal, "\025");
    leave(&terminal);
}

static const char *on_terminal(Scratch *scratch, Launch launch)
{
    Terminal terminal = terminal_start(scratch, launch);
    Finished finished = terminal_finish(&terminal);
    assert_int_equal(finished.status, 0);
    return finished.err;
}

static void colour_needs_a_capable_terminal_and_no_objection(void **state)
{
    const char *const *args = WORDS("lookup", "grit");
    assert_has(on_terminal(*state, (Launch){args, WORDS("NO_COLOR")}), "\033[0;1;33mGrit");
    assert_null(strchr(on_terminal(*state, (Launch){args}), '\033'));
    assert_null(
        strchr(on_terminal(*state, (Launch){args, WORDS("NO_COLOR", "TERM=dumb")}), '\033'));
    assert_null(strchr(program_run(*state, (Launch){args, WORDS("NO_COLOR")}).out, '\033'));
}

static void forty_columns_in_the_c_locale_are_enough(void **state)
{
    Scratch *scratch = *state;
    program_run(scratch, (Launch){WORDS("quiz", "--seed", "1"), .input = "a\n1\ntrue\na\n1\n"});
    const char *const *const commands[] = {WORDS("show", "chirrut imwe one with"),
                                           WORDS("stats"),
                                           WORDS("help", "quiz"),
                                           WORDS("show", "policy 3.2"),
                                           WORDS("lookup", "overwhelm shield"),
                                           WORDS("sim", "swu:7.5.7e", "--outcomes")};
    for (size_t c = 0; c < COUNT_OF(commands); c++) {
        const char *shown = on_terminal(
            scratch, (Launch){commands[c], WORDS("LANG=C", "TERM=dumb"), .columns = 40});
        for (const char *at = shown; *at; at++)
            assert_true((unsigned char)*at < 0x80);
        Strings lines = text_split(&scratch->arena, shown, "\r\n");
        assert_true(lines.count > 5);
        for (size_t i = 0; i < lines.count; i++) {
            if (strlen(lines.items[i]) > 40 && strchr(lines.items[i], ' '))
                fail_msg("too wide: %s", lines.items[i]);
        }
    }
}

static void an_overlong_line_is_refused_and_the_next_is_read(void **state)
{
    Scratch *scratch = *state;
    const char *input =
        arena_printf(&scratch->arena, "%0*d\nshow wampa\r\n", LIMIT_LINE_BYTES + 1, 0);
    Finished finished = program_run(scratch, (Launch){.input = input});
    assert_has(finished.err, "limit of 4096 bytes");
    assert_has(finished.out, "Overwhelm");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_candidate_looks_up_misses_and_watches),
        scratch_test(tab_completes_commands_ids_topics_and_cards),
        scratch_test(slips_get_a_suggestion_and_other_text_is_looked_up),
        scratch_test(ctrl_c_abandons_the_line_and_history_is_kept),
        scratch_test(long_output_pages),
        scratch_test(colour_needs_a_capable_terminal_and_no_objection),
        scratch_test(forty_columns_in_the_c_locale_are_enough),
        scratch_test(an_overlong_line_is_refused_and_the_next_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
