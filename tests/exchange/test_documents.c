/* Reading the rules and the Event Guide, and pairing editions. */
#include "base/limits.h"
#include "corpus/content/pairing.h"
#include "exchange/samples.h"

#include <string.h>

/* A line for each rule: its number, and its heading or text. */
static const char *outline(Scratch *scratch, const char *text)
{
    Recognised result = recognised(scratch, text);
    assert_true(result.read);
    const Edition *edition = &result.found.edition;
    Text lines = {0};
    for (size_t i = 0; i < edition->count; i++)
        text_addf(&lines, "%s %s|", edition->rules[i].number,
                  rule_wording(&scratch->arena, &edition->rules[i]));
    return text_finish(&lines, &scratch->arena);
}

static void full_numbers_are_rebuilt_across_pages(void **state)
{
    const char *text = sample_text(*state, "rules-1.0.txt");
    assert_string_equal(recognised(*state, text).found.edition.name, "1.0");
    assert_string_equal(
        outline(*state, text),
        "1 PICNICS|1.1 BASKETS|1.1.1 Every guest brings one basket, which holds at most four "
        "sandwiches and a flask of something hot. See 2. Weather|"
        "1.1.2 Sharing|1.1.2a A guest may offer a sandwich to a neighbour, who is free to refuse "
        "it without giving any reason.|"
        "1.1.2b A sandwich that falls on the blanket is treated as out-of-play until the ants have "
        "finished with it.|"
        "1.2 FIRST, LAST, ETC.|1.2.0 General|1.2.0a The guest who arrived first chooses where the "
        "blanket goes:\n• in the shade\n• in the sun|"
        "1.2.1 A flask marked {Heroism}, when opened, must be passed to the left. See 2.1. Rain|2 "
        "WEATHER|2.1 RAIN|"
        "2.1.1 When three drops land on the blanket, the picnic moves under the nearest "
        "tree.|2.1.2 Umbrellas may not be used as plates, however clean they happen to look.|");
}

static void layout_does_not_matter(void **state)
{
    const char *text = sample_text(*state, "rules-1.0.txt");
    const char *wanted = outline(*state, text);
    static const char *const changes[][2] = {
        {"\f", ""}, {"\n", "\r\n"}, {"   ", " "}, {"GLOSSARY", "INDEX"}, {"\n\n ", "\n "}};
    for (size_t i = 0; i < COUNT_OF(changes); i++)
        assert_string_equal(outline(*state, replaced(*state, text, changes[i][0], changes[i][1])),
                            wanted);
}

static void numbers_that_stand_apart_find_their_rules(void **state)
{
    const char *text = sample_text(*state, "rules-tangled.txt");
    assert_string_equal(
        outline(*state, text),
        "1 PICNICS|1.1 BASKETS|1.1.1 Every guest brings one basket.|1.1.2 Sharing|1.1.2a A guest "
        "may offer:\n• A sandwich\n• A pie|1.2 BLANKETS|"
        "1.2.1 A blanket lies flat.|1.2.2 A blanket may be shaken, but only once.|1.3 FLASKS|1.3.1 "
        "A flask holds tea.|2 WEATHER|2.1 GENERAL|"
        "2.1.1 Whatever the sky does counts.|2.2 RAIN|2.2.1 Soft rain is ignored.|2.3 WIND|2.3.1 A "
        "wind is air in a hurry.|2.4 STRONG WIND|2.4.1 Strong wind moves the napkins.|");
    assert_has(recognised(*state, text).said, "out of order");
}

static void a_misnumbered_rule_is_kept_and_reported(void **state)
{
    const char *text =
        replaced(*state, sample_text(*state, "rules-1.0.txt"), "2.   Umbrellas", "1.   Umbrellas");
    assert_has(outline(*state, text), "nearest tree. 1. Umbrellas");
    assert_has(recognised(*state, text).said, "kept as part of 2.1.1");
}

#define OPENING "Comprehensive Rules v3\n\n1. GAMES\n\n1. TAG\n\n"

static void a_list_in_an_example_stays_in_its_rule(void **state)
{
    static const char *const texts[][2] = {
        {OPENING "1. Run. Thus:\n\n1. Left.\n\n2. Right.\n\n3. Left.\n\n2. Hide.\n\n3. Seek.\n",
         "1.1.1 Run. Thus: 1. Left. 2. Right. 3. Left.|1.1.2 Hide.|1.1.3 Seek.|"},
        {OPENING "1. Run. Thus:\n    1. Left.\n    2. Right.\n",
         "1.1.1 Run. Thus: 1. Left. 2. Right.|"},
        {OPENING "1. Run.\n2. Hide. Thus:\n1. Duck.\n2. Wait.\n3. Seek.\n",
         "2. Wait.|1.1.3 Seek.|"},
        {OPENING "1. Run\na. Thus:\na. Left.\nb. Right.\nb. Stop.\n",
         "1.1.1a Thus: a. Left. b. Right.|1.1.1b Stop.|"}};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_has(outline(*state, texts[i][0]), texts[i][1]);
}

static void footers_of_any_design_are_left_out(void **state)
{
    static const char *const footers[][2] = {{"1. GAMES   Rules of play | ", "\n\f"},
                                             {"- ", " -\n\fRules of play\n"},
                                             {"Rules of play, Page ", " of 9\n"},
                                             {"", "\n"}};
    for (size_t i = 0; i < COUNT_OF(footers); i++) {
        Text text = {0};
        text_add(&text, OPENING);
        for (int page = 1; page <= 4; page++)
            text_addf(&text, "%d. Run %s\n\n%s%d%s\naway.\n\n", page,
                      (const char *[]){"far", "well", "right", "fast"}[page - 1], footers[i][0],
                      page, footers[i][1]);
        assert_string_equal(outline(*state, text_finish(&text, &((Scratch *)*state)->arena)),
                            "1 GAMES|1.1 TAG|1.1.1 Run far away.|1.1.2 Run well away.|1.1.3 Run "
                            "right away.|1.1.4 Run fast away.|");
    }
}

static void lost_page_breaks_are_found_by_the_page_numbers(void **state)
{
    assert_has(outline(*state,
                       "Event Guide\n\n2\n1 Tournament Regulations\nSit\n\n3\ndown at "
                       "table\n\n40\n\n5\n1.1 - Chairs\nOne each.\n\n6\n1.2 - Tables\nFlat.\n"),
               "tournament/1 Tournament Regulations Sit down at table 40|tournament/1.1 Chairs One "
               "each.|tournament/1.2 Tables Flat.|");
    assert_has(recognised(*state, "Event Guide\nSit down.\n").said, "import the PDF");
}

static void headings_need_not_be_in_capitals(void **state)
{
    assert_string_equal(outline(*state,
                                "Comprehensive Rules v3\n1. Games\n1. Tag\n1. Running\na. Run.\n"
                                "2. Hide.\n2. Catch\n1. Throw.\n2. Rest\n1. Naps\n1. Doze.\n"),
                        "1 Games|1.1 Tag|1.1.1 Running|1.1.1a Run.|1.1.2 Hide.|1.2 Catch|1.2.1 "
                        "Throw.|2 Rest|2.1 Naps|2.1.1 Doze.|");
}

static void the_event_guide_has_three_parts(void **state)
{
    const char *rules = outline(*state, sample_text(*state, "event-guide.txt"));
    assert_has(
        rules,
        "section 1.2 - Tables and nowhere else. 1. Sit down. 2. Stay there.|tournament/1.2 Tables");
    assert_has(
        rules,
        "at the same time.|tournament/1.2.1 Wobbly Tables Fold a napkin.|tournament/appendix-a "
        "Sizes Players | Tables 8 Players | 4|tournament/appendix-a.1");
    assert_has(
        rules,
        "|policy/2 Mistakes|policy/2.1 Spilled Tea Definition A player spills tea.|relaxed ");
    assert_has(rules, "|relaxed/common-troubles Common Troubles Fetch a cloth.|");
}

static const char *guide_with_chart(Scratch *scratch, const char *chart)
{
    const char *guide = sample_text(scratch, "event-guide.txt");
    const char *after = strchr(strstr(guide, "Fold a napkin."), '\n');
    return outline(scratch, arena_printf(&scratch->arena, "%.*s\n\n%s%s", (int)(after - guide),
                                         guide, chart, after));
}

static void a_caption_beside_a_chart_goes_above_it(void **state)
{
    static const char *const layouts[] = {"            Guests   Cups   Pots   Jam\n\n"
                                          "  Afternoon   1-2     2      1     None\n"
                                          "                             2     Plum\n"
                                          "  Tea\n"
                                          "             3-4      4\n"
                                          "  Chart      5-8      8      3     Fig\n",
                                          "            Guests   Cups   Pots   Jam\n"
                                          "             1-2      2      1     None\n"
                                          "  Afternoon\n\n"
                                          "  Tea        3-4      4      2     Plum\n"
                                          "  Chart\n"
                                          "             5-8      8      3     Fig\n"};
    for (size_t i = 0; i < COUNT_OF(layouts); i++)
        assert_has(guide_with_chart(*state, layouts[i]),
                   "Afternoon Tea Chart Guests | Cups | Pots | Jam 1-2 | 2 | 1 | None "
                   "3-4 | 4 | 2 | Plum 5-8 | 8 | 3 | Fig|");
}

static const char *up_to(Scratch *scratch, const char *text, const char *mark)
{
    return arena_strndup(&scratch->arena, text, (size_t)(strstr(text, mark) - text));
}

static void assert_is_a_part(Scratch *scratch, const char *text, const char *said)
{
    Recognised result = recognised(scratch, text);
    assert_false(result.read);
    assert_has(result.said, "only a part");
    assert_has(result.said, said);
}

static void a_part_of_a_document_is_refused(void **state)
{
    const char *rules = sample_text(*state, "rules-1.0.txt");
    assert_is_a_part(*state, up_to(*state, rules, "\f      2.   WEATHER"), "with \"RAIN\"");
    assert_is_a_part(*state, up_to(*state, rules, "2.   Umbrellas"), "in the middle of the page");
    assert_is_a_part(*state, replaced(*state, rules, ".com   4", ".com   6"), "follows page 3");
    const char *guide = sample_text(*state, "guide-repeated-number-2025-01-01.txt");
    assert_is_a_part(*state, up_to(*state, guide, "3 - Formats\n"), "with \"Formats\"");
}

static void a_slip_in_the_contents_is_no_reason_to_refuse(void **state)
{
    const char *rules = sample_text(*state, "rules-1.0.txt");
    Recognised reworded = recognised(*state, replaced(*state, rules, "RAIN  3", "DRIZZLE  3"));
    assert_true(reworded.read);
    Recognised dropped =
        recognised(*state, replaced(*state, rules, "RAIN  3", "RAIN  3\n 7. HAMPERS 2"));
    assert_true(dropped.read);
    assert_has(dropped.said, "the contents list \"HAMPERS\"");
}

static void an_icon_that_is_given_twice_counts_once(void **state)
{
    const char *text = sample_text(*state, "rules-doubled-icon.txt");
    assert_has(outline(*state, text), "and a {Heroism} flask");
    assert_has(outline(*state, replaced(*state, text, "\uf6e0\uf6d8 ", "\n\uf6e0\uf6d8 ")),
               "and a {Heroism} flask");
    assert_has(
        outline(*state, replaced(*state, text, " flask. ", "\uf6d0\uf6d8\uf6e0\uf6d8 flask. ")),
        "and a {Heroism} {Heroism} flask");
}

static void a_heading_that_wraps_is_whole(void **state)
{
    const char *guide = replaced(*state, sample_text(*state, "event-guide.txt"),
                                 "1.1.1 - Wobbly Tables", "1.2.1 - Wobbly\n   Tables");
    assert_string_equal(recognised(*state, guide).found.edition.rules[3].title, "Wobbly Tables");
    const char *rules = replaced(*state, sample_text(*state, "rules-1.0.txt"), "LAST, ", "LAST,\n");
    assert_string_equal(recognised(*state, rules).found.edition.rules[6].title,
                        "FIRST, LAST, ETC.");
}

static void a_repeated_number_is_kept_apart(void **state)
{
    const char *text = sample_text(*state, "guide-repeated-number-2025-01-01.txt");
    assert_has(outline(*state, text),
               "Do not whisper.|tournament/2.1-2 Lateness Be on "
               "time.|tournament/2.1.1 Dawdling Do not dawdle.|tournament/3");
    assert_has(recognised(*state, text).said, "kept apart as tournament/2.1-2");
}

static void a_document_past_the_limit_is_refused(void **state)
{
    Scratch *scratch = *state;
    Text text = {0};
    text_add(&text, "COMPREHENSIVE RULES\n");
    for (int chapter = 1; chapter * 5 <= LIMIT_IMPORT_RULES; chapter++)
        text_addf(&text, "%d. CHAPTER %d X\n1. SECTION\n1. One.\na. Two.\nb. Three.\nc. Four.\n",
                  chapter, chapter);
    assert_has(recognised(scratch, text_finish(&text, &scratch->arena)).said,
               "more rules than the limit");
}

static const char *random_words(Arena *arena, Random *random, int count)
{
    Text text = {0};
    for (int i = 0; i < count; i++)
        text_addf(&text, "w%zu ", random_below(random, 300));
    return text_finish(&text, arena);
}

/* However the rules are shuffled, and some of them edited, dropped and added, each finds its own.
 */
static void rules_are_paired_by_wording(void **state)
{
    enum { RULES = 60 };
    Arena *arena = &((Scratch *)*state)->arena;
    for (uint64_t seed = 0; seed < 10; seed++) {
        Random random = random_seeded(seed);
        OfficialRule old[RULES];
        OfficialRule new[RULES];
        size_t order[RULES];
        for (size_t i = 0; i < RULES; i++) {
            order[i] = i;
            old[i] = (OfficialRule){arena_printf(arena, "%zu", i + 1), NULL,
                                    random_words(arena, &random, 25)};
        }
        random_shuffle(&random, order, RULES, sizeof *order);
        for (size_t i = 0; i < RULES; i++) {
            const char *texts[] = {
                old[order[i]].text,
                arena_printf(arena, "%s%s", old[order[i]].text, random_words(arena, &random, 6)),
                random_words(arena, &random, 25)};
            new[i] = (OfficialRule){old[i].number, NULL, texts[i % 3]};
        }
        Pairing pairing =
            pairing_start(arena, fingerprints_of(arena, &(Edition){.rules = old, .count = RULES}),
                          fingerprints_of(arena, &(Edition){.rules = new, .count = RULES}));
        pairing_complete(&pairing, 0);
        static const Revision revisions[] = {REVISION_NONE, REVISION_REWORDED, REVISION_ADDED};
        for (size_t i = 0; i < RULES; i++) {
            assert_int_equal(revision_of_new(&pairing, i), revisions[i % 3]);
            assert_int_equal(pairing.old_of[i], i % 3 == 2 ? NO_PLACE : (long)order[i]);
        }
    }
}

/* The old section's text has gone to a new one beside it. */
static void a_section_stays_with_its_heading(void **state)
{
    Arena *arena = &((Scratch *)*state)->arena;
    Random random = random_seeded(1);
    const char *shared = random_words(arena, &random, 40);
    OfficialRule old[] = {{"9", "Formats", ""}, {"9.1", "Premier", shared}};
    OfficialRule new[] = {
        old[0], {"9.1", "Premier", random_words(arena, &random, 40)}, {"9.2", "Eternal", shared}};
    Pairing pairing =
        pairing_start(arena, fingerprints_of(arena, &(Edition){.rules = old, .count = 2}),
                      fingerprints_of(arena, &(Edition){.rules = new, .count = 3}));
    pairing_complete(&pairing, 0);
    assert_int_equal(pairing.new_of[1], 1);
    assert_int_equal(revision_of_new(&pairing, 2), REVISION_ADDED);
}

static void only_a_change_of_substance_counts(void **state)
{
    (void)state;
    uint32_t substance =
        fingerprint_of("It gets +1 power, for 0.5 rounds. See 8.3. Power").substance;
    assert_int_equal(fingerprint_of("It gets +1 power for 0.5 rounds. See 8.4. Power").substance,
                     substance);
    assert_int_not_equal(
        fingerprint_of("It gets -1 power, for 0.5 rounds. See 8.3. Power").substance, substance);
    assert_int_not_equal(
        fingerprint_of("It gets +1 power, for 0.7 rounds. See 8.3. Power").substance, substance);
}

/* Fingerprints are shipped, so a change to how they are made must come with new ones. */
static void fingerprints_are_made_as_the_shipped_ones_were(void **state)
{
    Fingerprints shipped =
        fingerprints_shipped(&((Scratch *)*state)->arena, source_directory(), "swu", "cr");
    Fingerprint made = fingerprint_of("Game Concepts");
    assert_string_equal(shipped.items[0].number, "1");
    assert_int_equal(shipped.items[0].wording, made.wording);
    assert_int_equal(shipped.items[0].substance, made.substance);
    assert_string_equal(shipped.items[0].sketch, made.sketch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(full_numbers_are_rebuilt_across_pages),
        scratch_test(layout_does_not_matter),
        scratch_test(numbers_that_stand_apart_find_their_rules),
        scratch_test(a_misnumbered_rule_is_kept_and_reported),
        scratch_test(a_list_in_an_example_stays_in_its_rule),
        scratch_test(footers_of_any_design_are_left_out),
        scratch_test(lost_page_breaks_are_found_by_the_page_numbers),
        scratch_test(headings_need_not_be_in_capitals),
        scratch_test(the_event_guide_has_three_parts),
        scratch_test(a_caption_beside_a_chart_goes_above_it),
        scratch_test(a_part_of_a_document_is_refused),
        scratch_test(a_slip_in_the_contents_is_no_reason_to_refuse),
        scratch_test(an_icon_that_is_given_twice_counts_once),
        scratch_test(a_heading_that_wraps_is_whole),
        scratch_test(a_repeated_number_is_kept_apart),
        scratch_test(a_section_stays_with_its_heading),
        scratch_test(a_document_past_the_limit_is_refused),
        scratch_test(rules_are_paired_by_wording),
        scratch_test(only_a_change_of_substance_counts),
        scratch_test(fingerprints_are_made_as_the_shipped_ones_were),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
