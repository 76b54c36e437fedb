/* Fresh questions about scores, ranks, combats and captures. Each states the house rules that its
 * answer rests on. */
#include "games/campaign/state.h"

static void phrase_scores(const Draft *draft, const Facts *facts, Text *out)
{
    (void)draft;
    text_addf(out, "Alex has %ld and Blair has %ld", facts_number(facts, "Alex.points", 0),
              facts_number(facts, "Blair.points", 0));
}

static void draft_scores(Random *random, Draft *draft)
{
    int alex = random_between(random, 10, 900);
    int blair = random_between(random, 10, 900);
    int winner_lost = random_between(random, 6, 45);
    int loser_lost = random_between(random, 30, 55);
    draft_step(draft, "campaign points; player Alex points=%d; player Blair points=%d", alex,
               blair);
    draft_step(draft, "game Alex %d Blair %d", winner_lost, loser_lost);
    draft_tell(draft,
               "In a points campaign, Alex has %d points and Blair has %d. Alex beats Blair. "
               "When the game ends, Alex has %d cards in the Lost Pile and Blair has %d.%s",
               alex, blair, winner_lost, loser_lost,
               winner_lost % 2 || loser_lost % 2 ? " By house rule, any half point is dropped."
                                                 : "");
    draft_ask(draft, "How many points does each have now?", "Alex.points Blair.points",
              phrase_scores);
}

static void phrase_force(const Draft *draft, const Facts *facts, Text *out)
{
    (void)draft;
    text_addf(out, "%ld at the start, and %ld each turn",
              facts_number(facts, "Alex.starting-force", 0),
              facts_number(facts, "Alex.extra-force", 0));
}

static void draft_promotion(Random *random, Draft *draft)
{
    /* Clear of the edges of the bands, which are a matter for house rules. */
    int boundary = 100 * random_between(random, 2, 8);
    int before = boundary - random_between(random, 3, 25);
    int gain = random_between(random, 30, 55);
    draft_step(draft, "campaign points; player Alex points=%d; player Blair", before);
    draft_step(draft, "game Alex 20 Blair %d", gain);
    draft_tell(draft,
               "Alex has played a points campaign from its start, and has %d points. Alex then "
               "wins a game that is worth %d more.",
               before, gain);
    draft_ask(draft, "How much extra Force does rank give Alex in the next game?",
              "Alex.starting-force Alex.extra-force", phrase_force);
}

/* Alex's units go from Sirius to Vega. Blair keeps Rigel whatever happens. */
static void draft_attack(Draft *draft, int units, const char *target)
{
    draft_step(draft, "campaign territory; player Alex; player Blair");
    draft_step(draft, "system Sirius owner=Alex money=5 ore=3; system Rigel home=Blair");
    draft_step(draft, "system Vega %s; link Sirius Vega; link Vega Rigel", target);
    draft_step(draft, "units Alex Sirius %d", units);
}

static void phrase_combat(const Draft *draft, const Facts *facts, Text *out)
{
    (void)draft;
    if (facts_number(facts, "Alex.systems", 0) > 1)
        text_add(out, "Alex takes Vega, and Blair's pieces there are destroyed");
    else if (facts_number(facts, "Alex.units", 0) > 0)
        text_add(out, "Blair keeps Vega, and Alex's units go back");
    else
        text_add(out, "Blair keeps Vega, and Alex's units are destroyed");
}

static bool draft_combat(Random *random, Draft *draft, bool tied)
{
    int attackers = random_between(random, 2, 7);
    int bases = random_between(random, 1, 2);
    int defenders = random_between(random, 0, 3);
    int lead =
        attackers * BASIC_UNIT.attack - bases * BASE_DEFENSE - defenders * BASIC_UNIT.defense;
    /* The side that is behind wins the card game, or the bonus could not matter. */
    int gap = lead < 0 ? -lead : lead;
    if (gap == 0 || gap > 6)
        return false;
    int cards = tied ? 6 * gap : random_between(random, 2, 6 * gap + 3);
    const char *winner = lead < 0 ? "Alex" : "Blair";

    draft_attack(draft, attackers,
                 arena_printf(draft->arena, "owner=Blair money=5 ore=3 bases=%d", bases));
    if (defenders > 0)
        draft_step(draft, "units Blair Vega %d", defenders);
    draft_step(draft, "move Alex Sirius Vega; reveal; battle Vega %s %d; roll Vega 50; resolve",
               winner, cards);
    draft_tell(draft,
               "In a territory campaign, %d of Alex's war units (attack 5 each) arrive at Vega, "
               "where Blair has %d base%s (defense 10%s)%s. %s wins the card game with %d cards "
               "left in Reserve Deck.",
               attackers, bases, plural(bases), bases > 1 ? " each" : "",
               defenders == 0
                   ? ""
                   : arena_printf(draft->arena, " and %d war unit%s (defense 4%s)", defenders,
                                  plural(defenders), defenders > 1 ? " each" : ""),
               winner, cards);
    strings_add(
        &draft->story, draft->arena,
        "By house rule, each side adds its pieces into one total, the winner's bonus goes on that "
        "total unrounded, and attackers who tie go back unharmed.");
    draft_ask(draft, "What is the result?", "Vega.owner Alex.units", phrase_combat);
    return true;
}

static void phrase_output(const Draft *draft, const Facts *facts, Text *out)
{
    (void)draft;
    text_addf(out, "%ld money and %ld ore", facts_number(facts, "Vega.money", 0),
              facts_number(facts, "Vega.ore", 0));
}

static void draft_capture(Random *random, Draft *draft)
{
    int money = random_between(random, 3, MONEY_DIE);
    int ore = random_between(random, 2, ORE_DIE);
    int roll = random_between(random, 5, 95);
    draft_attack(draft, 3, arena_printf(draft->arena, "money=%d ore=%d", money, ore));
    draft_step(draft, "move Alex Sirius Vega; reveal; roll Vega %d; resolve", roll);
    draft_tell(draft,
               "In a territory campaign, Alex captures Vega, which yielded %d money and %d ore. "
               "The percentile dice show %d. By house rule, the one roll covers both resources "
               "and what is left rounds down.",
               money, ore, roll);
    draft_ask(draft, "What does Vega yield now?", "Vega.money Vega.ore", phrase_output);
}

bool campaign_generate(void *library, Random *random, int misconception, Draft *draft)
{
    (void)library;
    switch ((Mistake)misconception) {
    case MISTAKE_OWN_LOST_PILE:
    case MISTAKE_LOSER_SCORES_IN_FULL:
        draft_scores(random, draft);
        return true;
    case MISTAKE_POWERS_ADD_UP:
        draft_promotion(random, draft);
        return true;
    case MISTAKE_PERCENTILE_IS_LOSS:
        draft_capture(random, draft);
        return true;
    default:
        return draft_combat(random, draft, misconception == MISTAKE_TIE_TAKES_SYSTEM);
    }
}
