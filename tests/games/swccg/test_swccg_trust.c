/* What users are told about how far a CCG ruling, answer or card can be trusted. */
#include "support/program.h"

#include <jansson.h>

static const char *member(const json_t *object, const char *name)
{
    return json_string_value(json_object_get(object, name));
}

/* Its status is shown beside its text, which must not be taken for the overturned ruling. */
static void a_superseded_ruling_opens_with_today(void **state)
{
    Scratch *scratch = *state;
    static const char *const ids[] = {"swccg:faq/p3", "swccg:faq/d11", "swccg:faq/r8",
                                      "swccg:faq/t4", "swccg:faq/t21"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        json_t *entry = json_loads(RUN(scratch, "show", ids[i], "--json").out, 0, NULL);
        assert_string_equal(member(entry, "status"), "superseded");
        assert_true(starts_with(member(entry, "text"), "Today"));
        json_decref(entry);
    }
}

static const char *feedback(Scratch *scratch, const char *item)
{
    return program_run(scratch, (Launch){.args = WORDS("quiz", item, "-n", "1"), .input = "a\n"})
        .out;
}

static void an_answer_says_when_no_official_text_backs_it(void **state)
{
    Scratch *scratch = *state;
    assert_has(feedback(scratch, "swccg:q/sense-one-of-two"), "[second-hand");
    assert_has(feedback(scratch, "swccg:misconception/riders-fetched"), "[second-hand");
    assert_has(feedback(scratch, "rebellion:q/own-leader"), "[fan");
    assert_has(feedback(scratch, "campaign:q/two-attackers-level"), "[house");
    const char *official = feedback(scratch, "swccg:q/second-react-to-drain");
    assert_has(official, "react/drain");
    assert_lacks(official, "[second-hand");
}

static void a_card_with_unplayed_text_does_not_count_as_encoded(void **state)
{
    Scratch *scratch = *state;
    const char *file =
        arena_printf(&scratch->arena, "%s/cards/swccg/characters.xml", source_directory());
    assert_has(RUN(scratch, "check", file).out, ", 2 in part");
    assert_has(RUN(scratch, "show", "swccg:card/leesub-sirln", "--json").out, "\"encoded\": false");
    assert_has(RUN(scratch, "show", "swccg:card/han-solo", "--json").out, "\"encoded\": true");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_superseded_ruling_opens_with_today),
        scratch_test(an_answer_says_when_no_official_text_backs_it),
        scratch_test(a_card_with_unplayed_text_does_not_count_as_encoded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
