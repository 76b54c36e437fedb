/* The ability language: what it refuses, and the English that it gives. */
#include "games/swu/swu_table.h"

#include "games/swu/language/library.h"

#include <ctype.h>
#include <string.h>

typedef struct Trial {
    const Shelf *shipped;
    const XmlNode *card;
    size_t index;
} Trial;

static const XmlNode *fetch(void *source, size_t index, Error *error)
{
    const Trial *trial = source;
    return index == trial->index ? trial->card
                                 : trial->shipped->fetch(trial->shipped->source, index, error);
}

/* Describes a card that takes the place of a shipped one. The ability is on line 2. */
static bool describe(SwuTable *table, const char *attributes, const char *ability, CardView *view,
                     Error *error)
{
    const char *name = strchr(ability, ':') ? "Wampa" : "Vanquish";
    Text xml = {0};
    text_addf(&xml, "<card name=\"%s\" type=\"unit\" %s>\n<ability>", name, attributes);
    xml_escape(&xml, ability);
    text_add(&xml, "</ability></card>");
    const Shelf *shipped = table->core.shelf;
    Trial trial = {shipped, xml_parse(&table->arena, xml.data, xml.length, "new.xml", 1, NULL),
                   (size_t)shelf_find(shipped, name, NULL)};
    Shelf shelf = {shipped->cards, shipped->count, fetch, &trial};
    Core core = {0};
    text_free(&xml);
    assert_true(core_open(&core, &SWU_GAME, &shelf, error));
    *view = (CardView){.arena = &table->arena};
    bool described = SWU_GAME.describe_card(core.library, trial.index, view, error);
    core_close(&core);
    return described;
}

static void abilities_read_as_english(void **state)
{
    static const char *const pairs[][2] = {
        {"when played, attack: may damage(7, a space unit)",
         "When Played/On Attack: You may deal 7 damage to a space unit."},
        {"action pay(3) exhaust: heal(1, a damaged friendly unit)",
         "Action [3 resources, Exhaust]: Heal 1 damage from a damaged friendly unit."},
        {"self: while(upgraded) Saboteur", "While this unit is upgraded, it gains Saboteur."},
        {"other friendly Jawa unit: +1/+0 Raid 1",
         "Each other friendly Jawa unit gets +1/+0 and gains Raid 1."},
        {"first(friendly Ewok unit, round, 2): costs(-2)",
         "The second Ewok unit you play each round costs 2 less."},
        {"self: costs(-2 * count(enemy Hutt unit))",
         "This unit costs 2 less for each enemy Hutt unit."},
        {"self: stats(count(hand) / 3, 0)", "This unit gets +1/+0 for every 3 cards in your hand."},
        {"would damaged(other friendly Jawa unit) ge 3: prevent(2)",
         "If another friendly Jawa unit would be dealt 3 or more damage, prevent 2 of that "
         "damage."},
        {"would defeated: may pay(4) => prevent",
         "If this unit would be defeated, you may pay 4 resources instead."},
        {"once when defeated(other Hutt unit): may draw(7)",
         "When another Hutt unit is defeated: You may draw 7 cards. Use this ability only once "
         "each "
         "round."},
        {"damage(4, upto(3) space unit); draw(2)",
         "Deal 4 damage to each of up to 3 space units. Draw 2 cards."},
        {"exhaust(a not leader unit remaining le 4 cost ge 2)",
         "Exhaust a non-leader unit with 4 or less remaining HP that costs 2 or more."},
        {"as(opponent, may pay(2)) else draw",
         "An opponent may pay 2 resources. If they don't, draw a card."},
        {"as(opponent, draw; discard(random hand))",
         "An opponent draws a card, then discards a random card from their hand."},
        {"exhaust(exactly(3) resource(each opponent))", "Exhaust 3 enemy resources."},
        {"play(a Jawa unit hand, Grit)",
         "Play a Jawa unit from your hand. It gains Grit for this phase."},
        {"play(a Jawa unit discard) => heal(1, it)",
         "Play a Jawa unit from your discard pile. Heal 1 damage from it."},
        {"play(a Jawa unit discard) => draw",
         "Play a Jawa unit from your discard pile. If you do, draw a card."},
        {"play(a Jawa unit hand @x) => ready(a unit not x)",
         "Play a Jawa unit from your hand. If you do, ready a different unit."},
        {"exhaust(a Jawa unit) => heal(1, it)",
         "Exhaust a Jawa unit. If you do, heal 1 damage from it."},
        {"if(count(resource) ge 9) give(a unit, -2/-2) else draw",
         "If you control 9 or more resources, give a unit -2/-2 for this phase. Otherwise, draw a "
         "card."},
        {"choose(a Hutt unit) => damage(remaining(it), a enemy base, it)",
         "A Hutt unit deals damage equal to its remaining HP to an enemy base."},
        {"discard(a unit hand @x); ready(a unit cost gt cost(x))",
         "Discard a unit from your hand. Ready a unit that costs more than the discarded unit."},
        {"ready(a friendly unit @x); exhaust(a enemy unit @y); heal(1, x); damage(1, y)",
         "Ready a friendly unit. Exhaust an enemy unit. Heal 1 damage from the friendly unit. Deal "
         "1 damage to the enemy unit."},
        {"ready(a unit @x); ready(a unit not x); heal(1, x)",
         "Ready a unit. Then, ready a different unit. Heal 1 damage from the first unit."},
        {"pay(some); token(Shield, a unit, amount / 2)",
         "Pay any number of resources. Give a Shield token to a unit for every 2 resources paid "
         "this way."},
        {"when played(other friendly unit): if(count(friendly unit) lt count(unit of(opponent))) "
         "draw",
         "When you play another unit: If you control fewer units than an opponent, draw a card."},
        {"if(times(defeated(friendly unit)) ge 2) play(a unit discard, free)",
         "If 2 or more friendly units were defeated this phase, play a unit from your discard pile "
         "for free."},
        {"when resolved(friendly card, attack): may again",
         "When you use an On Attack ability: You may use that ability again."},
        {"give(a Jawa unit, loses)", "Choose a Jawa unit. It loses all keywords for this phase."},
        {"damage(2, exactly(count(friendly Jawa unit)) enemy unit)",
         "Deal 2 damage to a different enemy unit for each friendly Jawa unit."},
        {"defeat(a upgrade not \"Shield\")", "Defeat an upgrade that isn't a Shield token."},
        {"self: cannot(captured hostile, exhausted hostile)",
         "This unit can't be captured or exhausted by an enemy card's ability."},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        CardView view;
        Error error;
        if (!describe(*state, "", pairs[i][0], &view, &error))
            fail_msg("%s", error.message);
        assert_string_equal(view.abilities.items[0], pairs[i][1]);
    }
}

static void faulty_text_is_an_error_with_its_place(void **state)
{
    static const char *const pairs[][2] = {
        {"when played: explode(a unit)", "expected an effect at \"explode"},
        {"self: while(using(Grit)) free", "expected Smuggle, Plot, Credit"},
        {"when sneezed: draw", "expected an event"},
        {"when played: damage(2, a unit", "expected ) at the end"},
        {"when played: damage(2, a Wizard unit)", "expected a test"},
        {"when played: create(Wampa)", "a token's name"},
        {"self: while(any(\"No Such Card\")) Grit", "a card's name"},
        {"self: Raid", "expected a value"},
        {"when played: draw(12345)", "at most three digits"},
        {"when played: give(self, Grit, ages)", "a duration"},
        {"first(unit, while-here): free", "phase, round or attack"},
        {"when played: capture(self)", "another argument"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        CardView view;
        Error error;
        assert_false(describe(*state, "", pairs[i][0], &view, &error));
        assert_has(error.message, pairs[i][1]);
        assert_string_equal(error.file, "new.xml");
        assert_int_equal(error.line, 2);
    }
}

static const char *english_of(SwuTable *table, const char *ability)
{
    CardView view;
    Error error;
    if (!describe(table, "", ability, &view, &error))
        fail_msg("%s", error.message);
    return view.abilities.items[0];
}

static void spellings_of_release_1_0_still_read(void **state)
{
    static const char *const pairs[][2] = {
        {"xp shield(a unit) advantage(each unit, 2)",
         "token(Experience) token(Shield, a unit) token(Advantage, each unit, 2)"},
        {"gain-force; heal-upto(3, unit); pay-upto(2)",
         "create(\"The Force\"); heal(upto(3), unit); pay(upto(2))"},
        {"recharge(2, anyone) drain(3) resource-ready",
         "ready(exactly(2) resource(anyone)) exhaust(exactly(3) resource) resource(self, "
         "enters-ready)"},
        {"search-deck(a card, take(it)); deploy-either",
         "search(count(deck), a card, take(it)); deploy(Pilot)"},
        {"aspect; defeat(of-aspect named rescued ambushing)",
         "name(aspect); defeat(chosen(aspect) chosen(name) using(rescue) using(Ambush))"},
        {"next(regroup, next-instead(damaged(it), xp)); next-play(unit, no-penalty only(Grit))",
         "later(regroup, instead(damaged(it), token(Experience), next), phase); rule(unit, waive "
         "blank(Grit), next)"},
        {"defeat(a unit arena(it) allied(it) shares-trait(it) shares-aspect(it))",
         "defeat(a unit shares(arena, it) shares(controller, it) shares(trait, it) shares(aspect, "
         "it))"},
        {"if(no(unit shares-name(it) shares-keyword(it))) defeat(least(power, unit))",
         "if(not any(unit shares(name, it) shares(keyword, it))) defeat(most(-power, unit))"},
        {"if(aspects(unit) + costs(unit) gt names(unit) + keywords(unit)) draw",
         "if(different(aspect, unit) + different(cost, unit) gt different(name, unit) + "
         "different(keyword, unit)) draw"},
        {"draw(hit(base) + ready-resources(opponent))",
         "draw(total(deals(attacker, base) combat, attack) + count(ready resource(opponent)))"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        assert_string_equal(english_of(*state, pairs[i][0]), english_of(*state, pairs[i][1]));
}

static void deep_nesting_is_refused(void **state)
{
    char text[400] = "self: ";
    CardView view;
    Error error;
    memset(text + strlen(text), '{', 300);
    assert_false(describe(*state, "", text, &view, &error));
    memset(text, '(', 300);
    assert_false(describe(*state, "", text, &view, &error));
    assert_has(error.message, "less nesting");
}

static void faulty_facts_are_errors(void **state)
{
    static const char *const attributes[] = {"cost=\"two\"", "aspects=\"courage\"",
                                             "keywords=\"Raid\"", "keywords=\"Flying\"",
                                             "upgrade=\"+1\""};
    for (size_t i = 0; i < COUNT_OF(attributes); i++) {
        CardView view;
        Error error;
        assert_false(describe(*state, attributes[i], "self: Grit", &view, &error));
        assert_int_equal(error.line, 1);
    }
}

/* A capital that stands for a number or a card, as in "+N/+0" or "call it X". */
static bool has_variable(const char *text)
{
    for (const char *at = text; (at = strpbrk(at, "NMXYZ")); at++)
        if ((at == text || !isalnum((unsigned char)at[-1])) && strchr(" /.,;'", at[1]))
            return true;
    return false;
}

/* Round brackets may hold only an option's number, or name a side at the start. */
static bool has_aside(const char *text)
{
    for (const char *at = text + 1; (at = strchr(at, '(')); at++)
        if (!isdigit((unsigned char)at[1]) || at[2] != ')')
            return true;
    return false;
}

/* What is wrong with a rendered ability, or NULL. */
static const char *fault_in(const char *text)
{
    static const char *const banned[] = {"call it",    "call them", "such that",   "does this",
                                         "do this: ",  "that too",  "in any case", "point of the",
                                         "point of 0", ", or else", "0 minus",     "Note ",
                                         "(null)",     "  ",        " ,",          " ."};
    for (size_t i = 0; i < COUNT_OF(banned); i++)
        if (strstr(text, banned[i]))
            return banned[i];
    /* Only a cost, or a demand to attack, obliges anybody in so many words. */
    if (strstr(text, " must ") && !strstr(text, " cost") && !strstr(text, " must attack"))
        return "must";
    if (has_variable(text))
        return "a letter for a variable";
    if (has_aside(text))
        return "an aside in brackets";
    return strpbrk(text, "{}~|#\a") || islower((unsigned char)*text) ? "unfinished text" : NULL;
}

static void the_old_phrasings_would_be_noticed(void **state)
{
    static const char *const texts[] = {"Exhaust a unit (call it X).",
                                        "Then let N be that amount.",
                                        "This unit gets +N/+0.",
                                        "Play a unit (it costs 1 less).",
                                        "An opponent must draw a card.",
                                        "Draw a card. If you do that too, lose the game.",
                                        "Defeat each unit such that it is."};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_non_null(fault_in(texts[i]));
    assert_null(fault_in("(As a unit) Choose one: (1) Create an X-Wing token. (2) Draw a card."));
}

static void the_language_stays_small(void **state)
{
    (void)state;
    assert_in_range(WORD_COUNT, 1, 294);
}

static void shipped_cards_use_no_former_spelling(void **state)
{
    SwuTable *table = *state;
    for (size_t i = 0; i < table->core.shelf->count; i++) {
        const SwuCard *card = swu_library_card(table->core.library, i, NULL);
        for (TextBox box = 0; box < BOX_COUNT; box++)
            for (const Ability *ability = card->abilities[box]; ability; ability = ability->next)
                if (ability->dated)
                    fail_msg("%s has a spelling of release 1.0", card->name);
    }
}

static void every_card_reads_like_a_card(void **state)
{
    SwuTable *table = *state;
    for (size_t i = 0; i < table->core.shelf->count; i++) {
        Arena arena = {0};
        CardView view = {.arena = &arena};
        Error error;
        if (!SWU_GAME.describe_card(table->core.library, i, &view, &error))
            fail_msg("%s:%d: %s", error.file, error.line, error.message);
        assert_true(view.known || view.abilities.count > 0);
        for (size_t k = 0; k < view.abilities.count; k++) {
            const char *text = view.abilities.items[k];
            if (fault_in(text))
                fail_msg("%s has %s: %s", table->core.shelf->cards[i].name, fault_in(text), text);
        }
        arena_free(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(abilities_read_as_english),
        cmocka_unit_test(faulty_text_is_an_error_with_its_place),
        cmocka_unit_test(spellings_of_release_1_0_still_read),
        cmocka_unit_test(deep_nesting_is_refused),
        cmocka_unit_test(faulty_facts_are_errors),
        cmocka_unit_test(the_old_phrasings_would_be_noticed),
        cmocka_unit_test(every_card_reads_like_a_card),
        cmocka_unit_test(the_language_stays_small),
        cmocka_unit_test(shipped_cards_use_no_former_spelling),
    };
    return cmocka_run_group_tests(tests, swu_table_setup, swu_table_teardown);
}
