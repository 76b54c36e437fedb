/* Bad input, and input past each limit: the refusal names the limit, and nothing is lost. */
#include "base/limits.h"
#include "support/program.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define QUESTION                                                                        \
    "<question id='swu:my/legs#' type='number' level='one' difficulty='1'>\n"           \
    "<text>How many legs has table #?</text><right>4</right><explanation>One a corner." \
    "</explanation></question>\n"
#define WAMPA "<unit id='u#' player='A' card='Wampa'/>"
#define BANK "<bank game='swu' version='1' from='x'><questions game='swu'>\n"
#define BANK_END "</questions></bank>"

/* Each # in a copy of `piece` becomes the number of that copy. */
static const char *repeated(Scratch *scratch, const char *head, const char *piece, int count,
                            const char *tail)
{
    Text text = {0};
    text_add(&text, head);
    for (int i = 0; i < count; i++) {
        for (const char *at = piece; *at;) {
            size_t length = strcspn(at, "#");
            text_add_bytes(&text, at, length);
            at += length;
            if (*at && *at++)
                text_addf(&text, "%d", i);
        }
    }
    text_add(&text, tail);
    return text_finish(&text, &scratch->arena);
}

static void assert_refused(Scratch *scratch, Finished finished, const char *words, int limit)
{
    assert_has(finished.err, arena_printf(&scratch->arena, "%s %d", words, limit));
    assert_in_range(finished.status, 1, 2);
}

static Finished sim(Scratch *scratch, const char *game, const char *steps)
{
    scratch_write(scratch, "s.xml",
                  arena_printf(&scratch->arena,
                               "<situations game='%s'><situation>%s</situation></situations>", game,
                               steps));
    return RUN(scratch, "sim", "s.xml");
}

/* With no shipped content but the schemas, so that indexing takes no time. */
static Finished run_bare(Scratch *scratch, const char *const *args)
{
    const char *schemas = scratch_path(scratch, "schema");
    if (access(schemas, F_OK) != 0)
        assert_int_equal(
            symlink(arena_printf(&scratch->arena, "%s/schema", source_directory()), schemas), 0);
    return program_run(scratch,
                       (Launch){args, WORDS(arena_printf(&scratch->arena, "SWJUDGE_CONTENT=%s",
                                                         scratch->directory))});
}

static void crowded_xml_is_refused(void **state)
{
    static const struct {
        const char *head, *piece, *tail;
        int limit;
    } cases[] = {{"", "<a>", "", LIMIT_XML_DEPTH},
                 {"", "<!---->", "", LIMIT_XML_ELEMENTS},
                 {"<a", " a#=''", "/>", LIMIT_XML_ATTRIBUTES},
                 {"", "<a#/>", "", LIMIT_XML_NAMES},
                 {"", "<pass/>", "", LIMIT_STEPS},
                 {"<choose option='", "x", "'/>", LIMIT_LINE_BYTES}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *steps =
            repeated(*state, cases[i].head, cases[i].piece, 2 * cases[i].limit, cases[i].tail);
        assert_refused(*state, sim(*state, "swu", steps), "limit of", cases[i].limit);
    }
}

static void what_is_no_ordinary_file_is_refused(void **state)
{
    assert_refused(*state, RUN(*state, "sim", "/dev/zero"), "limit of", LIMIT_FILE_BYTES >> 20);
    assert_refused(*state, RUN(*state, "import", "/dev/zero"), "limit of", LIMIT_FILE_BYTES >> 20);
    assert_has(RUN(*state, "sim", ".").err, "Is a directory");
}

static void a_slip_in_xml_comes_with_advice(void **state)
{
    assert_has(sim(*state, "swu", "<pass player=“A”/>").err, "straight quotation marks");
    assert_has(sim(*state, "swu", "<pass player='A & B'/>").err, "write & as &amp;");
    assert_has(sim(*state, "swu", "<pass player='Zo\xeb'/>").err, "save the file as UTF-8");
    Finished pasted = sim(*state, "swu", "<pass/><expect claim='A.hand=0\u00a0B.hand=0'/>");
    assert_has(pasted.out, "1 expectation met");
}

static void each_game_limits_its_board(void **state)
{
    enum { BASES_AND_LEADERS = 4, FULL = LIMIT_SWU_CARDS - BASES_AND_LEADERS };
    assert_int_equal(sim(*state, "swu", repeated(*state, "", WAMPA, FULL, "<pass/>")).status, 0);
    assert_refused(*state, sim(*state, "swu", repeated(*state, "", WAMPA, FULL + 1, "")), "at most",
                   LIMIT_SWU_CARDS);
    assert_refused(*state, sim(*state, "swccg", "<player id='light' reserve='150' hand='51'/>"),
                   "at most", LIMIT_CCG_CARDS);
    assert_has(
        sim(*state, "rebellion", repeated(*state, "", "<units at='Naboo' units='X-wing'/>", 9, ""))
            .err,
        "the box holds only 8");
    assert_refused(*state,
                   sim(*state, "campaign",
                       repeated(*state, "<campaign type='points'/>", "<player name='P#'/>",
                                LIMIT_CAMPAIGN_PLAYERS + 1, "")),
                   "at most", LIMIT_CAMPAIGN_PLAYERS);
}

static void a_search_that_is_cut_short_gives_no_ruling(void **state)
{
    Finished finished =
        sim(*state, "swu",
            repeated(*state, "", WAMPA, 200,
                     "<resolve player='A' effect='damage(1, some unit)'/><choose option='zz'/>"));
    assert_refused(*state, finished, "limit of", LIMIT_BRANCHES);
    assert_lacks(finished.out, "Not allowed");
}

static void a_long_line_costs_only_that_line(void **state)
{
    const char *lines = repeated(*state, "", "x", LIMIT_LINE_BYTES + 1, "\nshow swu:7.5.6\n");
    Finished finished = program_run(*state, (Launch){.input = lines});
    assert_has(finished.err, "longer than the limit of 4096 bytes");
    assert_has(finished.out, "Grit");
}

static void a_refused_import_leaves_the_bank_as_it_was(void **state)
{
    Scratch *scratch = *state;
    scratch_write(scratch, "q.txt", "How many legs? {=4 ~5}\n");
    assert_int_equal(run_bare(scratch, WORDS("import", "q.txt")).status, 0);
    const char *bank = scratch_read(scratch, "home/bank/q.xml");
    const char *wordy = repeated(scratch, "Is it ", "very ", 12000, "long #? {=yes ~no}\n\n");
    const struct {
        const char *head, *piece;
        int count, limit;
    } cases[] = {{"Why? {=a ~b}\n", "\n", LIMIT_IMPORT_LINES, LIMIT_IMPORT_LINES},
                 {"Why? {=a ~b} ", "x", LIMIT_PASSAGE_BYTES, LIMIT_PASSAGE_BYTES >> 10},
                 {"[", "{},", LIMIT_JSON_VALUES, LIMIT_JSON_VALUES},
                 {"", wordy, 180, LIMIT_BANK_BYTES >> 20}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_write(scratch, "q.txt",
                      repeated(scratch, cases[i].head, cases[i].piece, cases[i].count, ""));
        assert_refused(scratch, run_bare(scratch, WORDS("import", "q.txt")), "limit of",
                       cases[i].limit);
        assert_string_equal(scratch_read(scratch, "home/bank/q.xml"), bank);
    }
}

static void a_broken_bank_file_costs_only_itself(void **state)
{
    Scratch *scratch = *state;
    scratch_write(scratch, "home/bank/good.XML", repeated(scratch, BANK, QUESTION, 1, BANK_END));
    scratch_write(scratch, "home/bank/twins.xml",
                  repeated(scratch, BANK, repeated(scratch, "", QUESTION, 1, ""), 500, BANK_END));
    scratch_write(scratch, "home/bank/cut.xml", BANK);
    scratch_write(scratch, "home/bank/entity.xml",
                  "<!DOCTYPE a [<!ENTITY e SYSTEM 'home/bank/good.XML'>]><a>&e;</a>");
    assert_int_equal(mkfifo(scratch_path(scratch, "home/bank/pipe.xml"), 0600), 0);
    assert_int_equal(symlink(".", scratch_path(scratch, "home/bank/loop")), 0);
    Finished finished = run_bare(scratch, WORDS("show", "swu:my/legs0"));
    assert_has(finished.out, "How many legs has table 0?");
    assert_has(finished.err, "cut.xml:2: this is not well-formed XML");
    assert_has(finished.err, "entity.xml:1: entity and other DOCTYPE declarations");
    assert_has(finished.err, "twins.xml:22: the file has further faults");
    assert_lacks(finished.err, "twins.xml:24");
    assert_lacks(finished.err, "loop/");
}

/* A large file is validated in another way than a small one. */
static void a_fault_in_a_bank_of_any_size_has_its_line(void **state)
{
    Scratch *scratch = *state;
    static const char faulty[] =
        "<question id='swu:my/bad' type='number' level='nine' difficulty='1'><text>Why?</text>"
        "<right>4</right><explanation>So.</explanation></question>" BANK_END;
    static const int counts[] = {3, 7000};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        scratch_write(scratch, "home/bank/a.xml",
                      repeated(scratch, BANK, QUESTION, counts[i], faulty));
        assert_has(run_bare(scratch, WORDS("show", "swu:my/legs0")).err,
                   arena_printf(&scratch->arena, "a.xml:%d: schema:", 2 * counts[i] + 2));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(crowded_xml_is_refused),
        scratch_test(what_is_no_ordinary_file_is_refused),
        scratch_test(a_slip_in_xml_comes_with_advice),
        scratch_test(each_game_limits_its_board),
        scratch_test(a_search_that_is_cut_short_gives_no_ruling),
        scratch_test(a_long_line_costs_only_that_line),
        scratch_test(a_refused_import_leaves_the_bank_as_it_was),
        scratch_test(a_broken_bank_file_costs_only_itself),
        scratch_test(a_fault_in_a_bank_of_any_size_has_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
