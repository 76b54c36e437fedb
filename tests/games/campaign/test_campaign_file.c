/* A campaign's file survives crashes, full disks, other copies and other releases. */
#include "games/campaign/organiser.h"

#include "base/file.h"

#include <signal.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static int games_recorded(Scratch *scratch)
{
    int games = 0;
    for (const char *at = organise(scratch, "history"); (at = strstr(at, ". game ")); at++)
        games++;
    return games;
}

static long microseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static void a_kill_at_any_moment_leaves_the_entry_in_or_out(void **state)
{
    enum { KILLS = 40 };
    Scratch *scratch = *state;
    Random random = random_seeded(9);
    /* Only to spread the kills over the length of a run, however fast the machine is. */
    long began = microseconds_now();
    organise(scratch, "new points Alex Blair");
    size_t lifetime = (size_t)(microseconds_now() - began);
    int games = 0;
    for (int i = 0; i < KILLS; i++) {
        Started started = program_start(scratch, organiser_launch(scratch, "game Alex 2 Blair 3"));
        usleep((useconds_t)random_below(&random, lifetime));
        kill(started.pid, SIGKILL);
        bool finished = program_wait(scratch, started).status == 0;
        int now = games_recorded(scratch);
        assert_in_range(now, games + finished, games + 1);
        games = now;
    }
    organise(scratch, "game Alex 2 Blair 3");
    assert_int_equal(games_recorded(scratch), games + 1);
}

static void a_full_disk_loses_nothing_and_leaves_no_litter(void **state)
{
    Scratch *scratch = *state;
    organise(scratch, "new territory Alex Blair");
    organise(scratch, "research Alex 5 attack");
    const char *before = scratch_read(scratch, "campaign.xml");
    const char *lines[] = {"research Blair 5 attack", "undo"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        Launch launch = organiser_launch(scratch, lines[i]);
        launch.file_limit = (long)strlen(before) / 2;
        Finished run = program_run(scratch, launch);
        assert_int_equal(run.status, 1);
        assert_has(run.err, "Nothing was recorded");
        assert_string_equal(scratch_read(scratch, "campaign.xml"), before);
    }
    Strings litter = {0};
    list_files(scratch->directory, ".tmp", &litter, &scratch->arena);
    assert_int_equal(litter.count, 0);
}

static void copies_at_once_all_get_their_entries_in(void **state)
{
    enum { COPIES = 12 };
    Scratch *scratch = *state;
    organise(scratch, "new points Alex Blair");
    Started copies[COPIES];
    for (int i = 0; i < COPIES; i++)
        copies[i] = program_start(scratch, organiser_launch(scratch, "game Alex 2 Blair 3"));
    for (int i = 0; i < COPIES; i++)
        assert_int_equal(program_wait(scratch, copies[i]).status, 0);
    assert_int_equal(games_recorded(scratch), COPIES);
}

static void a_file_that_cannot_be_understood_is_left_untouched(void **state)
{
    static const char *const FILES[][2] = {
        {"<situations game='campaign' version='2'><situation><campaign "
         "type='points'/><season/></situation></situations>",
         "newer"},
        {"<situations game='campaign' version='1'><situation><campaign type='poi",
         "campaign.xml:1"},
        {"<situations game='campaign' version='1'><situation>\n<campaign type='points'/>\n<player "
         "name='A'/><player name='B'/>\n"
         "<game winner='A' winner-lost='1' loser='C' loser-lost='2'/></situation></situations>",
         "campaign.xml:4: There is no player called C"},
        {"<shopping/>", "not a campaign file"},
    };
    Scratch *scratch = *state;
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        scratch_write(scratch, "campaign.xml", FILES[i][0]);
        assert_refused(scratch, "status", FILES[i][1]);
        assert_refused(scratch, "pair", FILES[i][1]);
        assert_refused(scratch, "undo", FILES[i][1]);
    }
}

/* The files in data/ were written by the first release. Never change them. */
static void files_of_version_1_open_and_play_on(void **state)
{
    static const char *const SAMPLES[][3] = {
        {"points", "Zoë Müller 47 points, won 1 of 1. Private: has no power. Alex 16.5 points",
         "game Dana 10 Blair 20"},
        {"territory",
         "26 money (+13 a turn), 28 ore (+14); has given orders Blair 2 systems; 30 money",
         "reveal"},
        {"tiles", "3 . . . B 2 . . . [.] 1 C . A C", "round Blair"},
    };
    Scratch *scratch = *state;
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        const char *path = arena_printf(&scratch->arena, "%s/tests/games/campaign/data/%s-v1.xml",
                                        source_directory(), SAMPLES[i][0]);
        scratch_write(scratch, "campaign.xml", scratch_read(scratch, path));
        assert_has(organise(scratch, "status"), SAMPLES[i][1]);
        organise(scratch, "%s", SAMPLES[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_kill_at_any_moment_leaves_the_entry_in_or_out),
        scratch_test(a_full_disk_loses_nothing_and_leaves_no_litter),
        scratch_test(copies_at_once_all_get_their_entries_in),
        scratch_test(a_file_that_cannot_be_understood_is_left_untouched),
        scratch_test(files_of_version_1_open_and_play_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
