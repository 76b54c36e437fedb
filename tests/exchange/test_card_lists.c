/* Importing card lists, and running what the core can of them. */
#include "exchange/samples.h"

static void json_and_csv_give_the_same_cards(void **state)
{
    Recognised json = recognised(*state, sample_text(*state, "swu-cards.json"));
    assert_string_equal(recognised(*state, sample_text(*state, "swu-cards.csv")).found.cards.xml,
                        json.found.cards.xml);
    assert_int_equal(json.found.cards.cards, 4);
    assert_int_equal(json.found.cards.reprints, 1);
    assert_has(json.said, "\"Riddle\" (ZZZ 005) has no type");
}

static Finished attack_with(Scratch *scratch, const char *card)
{
    const char *xml = arena_printf(
        &scratch->arena,
        "<situations game='swu'><situation id='try'><base id='bb' player='B' card='Echo "
        "Base'/><unit id='a1' player='A' card='%s'/>"
        "<attack unit='a1' target='bb'/><expect fact='bb.damage' is='4'/></situation></situations>",
        card);
    return RUN(scratch, "sim", scratch_write(scratch, "try.xml", xml));
}

static void a_card_with_only_keywords_runs(void **state)
{
    assert_int_equal(RUN(*state, "import", sample_path(*state, "swu-cards.json")).status, 0);
    Finished raid = attack_with(*state, "Hungry Ant");
    assert_int_equal(raid.status, 0);
    assert_has(raid.out, "takes 4 combat damage");
    assert_has(attack_with(*state, "Wasp, Uninvited").out, "will not guess");
    assert_has(RUN(*state, "lookup", "spoil the jam").out, "swu:card/wasp-uninvited");
    /* The list's figures for a card that we ship are not used, but its text is shown. */
    assert_has(attack_with(*state, "Wampa").out, "takes 4 combat damage");
    assert_has(RUN(*state, "show", "wampa").out, "A shipped card keeps our facts.");
}

#define COLUMNS "Set,Name,Type,Arenas,Cost,Power,HP,FrontText,Keywords\n"

static void a_card_whose_text_is_missing_does_not_run(void **state)
{
    assert_lacks(recognised(*state, COLUMNS "ZZZ,Ant,Unit,Ground,1,1,1,,[]\n").found.cards.xml,
                 "encoded=\"no\"");
    assert_has(recognised(*state, COLUMNS "ZZZ,Ant,Unit,Ground,1,1,1,,Grit\n").found.cards.xml,
               "encoded=\"no\"");
}

static void no_card_leaves_unannounced(void **state)
{
    PICNIC(*state, "import", sample_path(*state, "swu-cards.json"));
    assert_has(
        PICNIC(*state, "import", scratch_write(*state, "one.csv", COLUMNS "ZZZ,Bee,Event\n")).out,
        "Imported as swu-cards-zzz-bee");
    const char *said =
        PICNIC(*state, "import",
               scratch_write(*state, "two.csv", COLUMNS "ZZZ,Moth,Event\nZZZ,Hungry Ant,Unit\n"))
            .err;
    assert_has(said, "Wasp, Uninvited was in the list");
    assert_lacks(said, "Hungry Ant");
}

static void ccg_cards_come_with_their_rulings(void **state)
{
    assert_has(RUN(*state, "import", sample_path(*state, "ccg-light.json")).out,
               "3 cards with 3 rulings");
    const char *namesakes = RUN(*state, "show", "picnic droid").out;
    assert_has(namesakes, "The older printing.");
    assert_has(namesakes, "A hamper is not a weapon.");
    assert_has(RUN(*state, "lookup", "may the picnic droid be lent out", "--limit", "2").out,
               "swccg:ruling/picnic-droid-");
    const char *shipped = RUN(*state, "show", "swccg:card/han-solo").out;
    assert_has(shipped, "Stand-in text");
    assert_has(shipped, "He never brings a flask.");
}

static void a_claimed_key_is_proved_on_the_way_in(void **state)
{
    const char *xml =
        "<questions game='swu'><question type='number'><text>How much?</text>\n<right "
        "claim='bb.damage=4'>4</right>"
        "<situation><base id='bb' player='B' card='Echo Base'/><unit id='a1' player='A' "
        "card='Wampa'/><attack unit='a1' target='bb'/></situation></question></questions>";
    Finished wrong =
        RUN(*state, "import", scratch_write(*state, "own.xml", replaced(*state, xml, "4", "5")));
    assert_int_equal(wrong.status, 1);
    assert_has(wrong.err, "own.xml:2:");
    assert_int_equal(RUN(*state, "import", scratch_write(*state, "own.xml", xml)).status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(json_and_csv_give_the_same_cards),
        scratch_test(a_card_with_only_keywords_runs),
        scratch_test(ccg_cards_come_with_their_rulings),
        scratch_test(a_claimed_key_is_proved_on_the_way_in),
        scratch_test(a_card_whose_text_is_missing_does_not_run),
        picnic_test(no_card_leaves_unannounced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
