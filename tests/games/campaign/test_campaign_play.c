/* Campaigns of each type, run as an organiser runs them. */
#include "games/campaign/organiser.h"

#include "base/file.h"

#include <string.h>

static void a_points_campaign_is_played_to_1000(void **state)
{
    Scratch *scratch = *state;
    organise(scratch, "new points Alex Blair --seed 1");
    assert_has(organise(scratch, "pair"), "(Dark) plays");
    assert_has(organise(scratch, "game Alex 31 Blair 60"), "half point is dropped");
    organise(scratch, "pair");
    assert_has(organise(scratch, "game alex 31 blair 60"), "Alex is promoted to Ensign");
    assert_has(organise(scratch, "pair"), "Ensign Alex starts with 2 extra Force");
    for (int game = 3; game < 17; game++) {
        organise(scratch, "game Alex 31 Blair 60");
        organise(scratch, "pair");
    }
    assert_has(organise(scratch, "status"), "Alex 960 points, won 16 of 16. Admiral");
    assert_has(organise(scratch, "game Alex 31 Blair 40"), "won by Alex");
    assert_has(organise(scratch, "status"), "Blair 255 points");
    assert_has(organise(scratch, "history --last 1"), "[points/victory]");
    assert_refused(scratch, "pair", "The campaign is over");
}

static void a_territory_campaign_is_played_to_70_percent(void **state)
{
    Scratch *scratch = *state;
    scratch_write(scratch, "map.csv",
                  "System,Links,Home,Money,Ore\n"
                  "Hoth,Bespin,Alex,,\nBespin,Naboo,,8,6\nNaboo,Endor,,4,4\nEndor,,Blair,,\n");
    assert_has(organise(scratch, "new territory --map map.csv"), "3 of the 4 systems win");
    organise(scratch, "build Alex 1 unit Hoth");
    organise(scratch, "research Blair 10 attack");
    organise(scratch, "move Alex Hoth Bespin");
    organise(scratch, "move Blair Endor Naboo");
    assert_has(organise(scratch, "reveal"), "attack 20 against defense 10");
    organise(scratch, "roll Bespin 50");
    organise(scratch, "roll Naboo 00");
    assert_has(organise(scratch, "resolve"), "Alex collects 14 money and 13 ore");

    organise(scratch, "move Alex Bespin Naboo");
    assert_has(organise(scratch, "reveal"), "Alex and Blair play a card game");
    assert_refused(scratch, "resolve", "is not recorded yet");
    organise(scratch, "battle Naboo Blair 47");
    const char *end = organise(scratch, "resolve");
    assert_has(end, "attack of 20 meets a defense of 19 5/6");
    assert_has(end, "won by Alex");
    assert_has(organise(scratch, "status --json"), "\"phase\": \"over\", \"winner\": \"Alex\"");
}

static void a_tile_campaign_is_played_until_the_board_is_full(void **state)
{
    enum { EMPTY_SQUARES = 6 };
    Scratch *scratch = *state;
    assert_has(organise(scratch, "new tiles Alex Blair Casey --board 3x3 --seed 5"),
               "1 A . C a b c");
    bool defended = false;
    bool over = false;
    for (int round = 0; !over && round < 2 * EMPTY_SQUARES; round++) {
        bool defending = strstr(organise(scratch, "contest"), "[tiles/defending]") != NULL;
        assert_false(defending && defended);
        defended = defending;
        over = strstr(organise(scratch, "round Casey"), "won by Casey") != NULL;
    }
    assert_true(over);
    assert_has(organise(scratch, "status --json"), "\"empty\": 0");
}

static void a_bad_entry_is_refused_and_changes_nothing(void **state)
{
    Scratch *scratch = *state;
    organise(scratch, "new points Alex Blair");
    assert_refused(scratch, "game Alx 20 Blair 30", "Did you mean Alex?");
    assert_refused(scratch, "game Alex 20 Blair 75", "cannot hold 75 cards");
    assert_refused(scratch, "game Alex 20 Alex 30", "two different players");
    assert_refused(scratch, "game Alex Blair", "\"Blair\" is where a whole number should be");
    assert_refused(scratch, "game Alex 20 Blair", "too few words. Type it as");
    assert_refused(scratch, "join ALEX", "already a player called Alex");
    assert_refused(scratch, "reveal", "is for a territory campaign");
    assert_refused(scratch, "undo", "nothing to undo");
    assert_refused(scratch, "new tiles Alex Blair", "this file exists");
}

static void overspending_and_impossible_orders_are_refused(void **state)
{
    Scratch *scratch = *state;
    scratch_write(scratch, "map.csv", "System,Links\nHoth,Bespin\nBespin,Endor\nEndor,\n");
    organise(scratch, "new territory Alex Blair --map map.csv");
    assert_refused(scratch, "build Alex base Hoth", "That takes 20 money, and Alex has only 10");
    assert_refused(scratch, "research Alex 11 range", "has only 10");
    assert_refused(scratch, "build Alex unit Endor", "house/placing");
    assert_refused(scratch, "move Alex Hoth Endor", "not next to Hoth");
    assert_refused(scratch, "move Alex Hoth Bespin 4", "Nothing was recorded");
    assert_refused(scratch, "battle Bespin Alex 5", "until the orders are revealed");
}

static void orders_are_secret_until_they_are_revealed(void **state)
{
    Scratch *scratch = *state;
    scratch_write(scratch, "map.csv", "System,Links\nHoth,Bespin\nBespin,Endor\nEndor,\n");
    organise(scratch, "new territory Alex Blair --map map.csv");
    organise(scratch, "move alex hoth bespin 1");
    const char *views[] = {"status --as Blair", "status --json", "history --as Blair",
                           "history --json"};
    const char *before[COUNT_OF(views)];
    for (size_t i = 0; i < COUNT_OF(views); i++)
        before[i] = organise(scratch, "%s", views[i]);
    assert_lacks(organise(scratch, "undo"), "Bespin");
    organise(scratch, "move Alex Hoth Bespin 3");
    for (size_t i = 0; i < COUNT_OF(views); i++)
        assert_string_equal(organise(scratch, "%s", views[i]), before[i]);
    assert_has(organise(scratch, "status --as alex"), "3 war units from Hoth to Bespin");
    organise(scratch, "reveal");
    assert_has(organise(scratch, "history"), "move Alex Hoth Bespin 3");
}

static void undo_restores_the_file_and_does_not_reroll(void **state)
{
    Scratch *scratch = *state;
    organise(scratch, "new tiles Alex Blair");
    const char *fresh = scratch_read(scratch, "campaign.xml");
    const char *rolled = organise(scratch, "contest");
    const char *contested = scratch_read(scratch, "campaign.xml");
    organise(scratch, "round Blair");
    assert_has(organise(scratch, "undo"), "Took back: round Blair");
    assert_string_equal(scratch_read(scratch, "campaign.xml"), contested);
    organise(scratch, "undo");
    assert_string_equal(scratch_read(scratch, "campaign.xml"), fresh);
    assert_string_equal(organise(scratch, "contest"), rolled);
}

static void players_come_from_a_spreadsheet_and_go_by_short_names(void **state)
{
    Scratch *scratch = *state;
    scratch_write(scratch, "club.csv",
                  "\xef\xbb\xbfSpring league\r\n\r\nName;Email;Points\r\n"
                  "Zoë Müller;z@example.org;120,0\r\nSam <Red> Five;;-\r\nSam Two;;\r\n");
    assert_has(organise(scratch, "new points --players club.csv"), "Zoë Müller 120 points");
    assert_refused(scratch, "game zoe 10 sam 20", "no player called sam");
    organise(scratch, "game zoe 10 red 20");
    assert_has(scratch_read(scratch, "campaign.xml"), "winner=\"Zoë Müller\"");
    assert_has(organise(scratch, "status"), "Sam <Red> Five 5 points");
    organise(scratch, "leave two");
    assert_lacks(organise(scratch, "pair"), "Sam Two");
}

static void a_faulty_map_is_refused_with_its_line(void **state)
{
    static const char *const MAPS[][2] = {
        {"System,Links\nHoth,Bespn\nBespin,\n", "map.csv:2: Hoth is linked to \"Bespn\""},
        {"System,Links\nHoth,Bespin\nBespin,\nhoth,\n", "map.csv:4"},
        {"System,Links,Ore\nHoth,Bespin,\nBespin,,lots\n", "map.csv:3"},
        {"System,Links\nHoth,Bespin\nBespin,\nEndor,\n", "No chain of links"},
        {"System,Money\nHoth,3\n", "needs a column \"Links\""},
    };
    Scratch *scratch = *state;
    for (size_t i = 0; i < COUNT_OF(MAPS); i++) {
        scratch_write(scratch, "map.csv", MAPS[i][0]);
        Finished run = RUN(scratch, "campaign", "new", "territory", "A", "B", "--map", "map.csv");
        assert_int_equal(run.status, 1);
        assert_has(run.err, MAPS[i][1]);
        assert_false(file_exists(scratch_path(scratch, "campaign.xml")));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_points_campaign_is_played_to_1000),
        scratch_test(a_territory_campaign_is_played_to_70_percent),
        scratch_test(a_tile_campaign_is_played_until_the_board_is_full),
        scratch_test(a_bad_entry_is_refused_and_changes_nothing),
        scratch_test(overspending_and_impossible_orders_are_refused),
        scratch_test(orders_are_secret_until_they_are_revealed),
        scratch_test(undo_restores_the_file_and_does_not_reroll),
        scratch_test(players_come_from_a_spreadsheet_and_go_by_short_names),
        scratch_test(a_faulty_map_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
