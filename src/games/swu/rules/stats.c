/* Modified power and HP (1.10, 1.11, 8.15). */
#include "games/swu/abilities/evaluate.h"
#include "games/swu/rules/modifiers.h"
#include "games/swu/rules/names.h"
#include "games/swu/rules/pieces.h"

/* A sum that can say what it is made of. */
typedef struct Sum {
    Referee *r;
    bool aloud;
    int total;
} Sum;

static void add_term(Sum *sum, int amount, const char *cite, const char *what, Ref source)
{
    if (sum->total < 0 && mistaken(sum->r->run, MISTAKE_POWER_FLOORS_EARLY))
        sum->total = 0;
    sum->total += amount;
    if (sum->aloud && amount)
        TRACE(sum->r, cite, "%+d from %s%s.", amount, what, swu_name(sum->r, source));
}

static int started(const Referee *r, const Applied *applied)
{
    return applied->lasting ? 2 * applied->lasting->since - 1
                            : 2 * PIECE(r, applied->source)->since;
}

/* Whether no unit has arrived since the effect started, nor might have changed hands. */
static bool follows_every_unit(const Referee *r, const Applied *applied)
{
    FOR_CARDS (card, r->state) {
        const Piece *piece = PIECE(r, card);
        if (swu_is_unit(r, card) &&
            (2 * piece->since > started(r, applied) || piece->now.controller != piece->owner))
            return false;
    }
    return true;
}

/* 1.10.2a. When a condition came true is not recorded. The only one that a card has counts units,
 * so it is the older effect if they were all there before. The core rules on no other clash. */
static const Applied *latest_of(Referee *r, const Modifiers *changes)
{
    const Applied *latest = changes->items;
    for (int i = 1; i < changes->count; i++)
        latest = started(r, &changes->items[i]) >= started(r, latest) ? &changes->items[i] : latest;
    for (int i = 0; i < changes->count; i++)
        if (changes->items[i].conditional && changes->items[i].values[0] != latest->values[0] &&
            !follows_every_unit(r, latest))
            run_unsupported(r->run, PIECE(r, changes->items[i].source)->card->name);
    return latest;
}

static int printed_stat(Referee *r, Ref card, bool power, bool aloud)
{
    const SwuCard *printed = PIECE(r, card)->card;
    const char *name = power ? "power" : "HP";
    int value = power ? printed->power : printed->hp;
    if (aloud)
        TRACE(r, power ? "swu:1.10.2" : "swu:1.11.2", "%s has a printed %s of %d.",
              swu_name(r, card), name, value);
    if (!swu_is_unit(r, card))
        return value;
    Modifiers changes;
    swu_modifiers(r, card, power ? KIND(M_PRINTED_POWER) : KIND(M_PRINTED_HP), &changes);
    if (!changes.count)
        return value;
    const Applied *latest = latest_of(r, &changes);
    if (aloud)
        TRACE(r, power ? "swu:1.10.2a" : "swu:1.11.2a", "%s makes that %d.",
              swu_name(r, latest->source), latest->values[0]);
    return latest->values[0];
}

/* Raid that depends on the unit's power is left out while that condition is being tested. But if
 * the unit had it before attacking, its bonus arrived at the same moment as any penalty, and so
 * counts towards keeping it, the developers say. */
static int raid_in_question(const Referee *r, Ref card)
{
    const Modifiers *before =
        r->fight && r->fight->attack.attacker == card ? r->fight->raid_before : NULL;
    int raid = 0;
    for (int i = 0; before && i < before->count; i++) {
        const Applied *gain = &before->items[i];
        for (const Inquiry *open = r->inquiry; open; open = open->outer)
            if (gain->modifier->number == RAID && open->card == card &&
                open->ability == gain->ability && open->source == gain->source)
                raid += gain->values[0];
    }
    return raid;
}

/* For a misconception only. */
static int power_of_supporter(Referee *r, Ref card)
{
    const Ability *ability = r->resolving ? r->resolving->ability : NULL;
    bool supported =
        ability && text_equal(ability->name, swu_keywords[SUPPORT]) && swu_attacking(r, card);
    return supported ? PIECE(r, r->resolving->scope.self)->card->power : 0;
}

/* 8.15.4: every modifier counts, and only the final result is raised to 0. */
static int modified_stat(Referee *r, Ref card, bool power, bool aloud)
{
    Sum sum = {r, aloud, printed_stat(r, card, power, aloud)};
    if (!swu_is_unit(r, card))
        return sum.total;
    CardSet upgrades = swu_upgrades_on(r, card);
    FOR_SET (upgrade, upgrades) {
        const SwuCard *printed = PIECE(r, upgrade)->card;
        if (power && printed->type == TYPE_UNIT && mistaken(r->run, MISTAKE_PILOT_ADDS_UNIT_POWER))
            sum.total += printed->power - printed->upgrade_power;
        add_term(&sum, power ? printed->upgrade_power : printed->upgrade_hp, "swu:3.6.7", "",
                 upgrade);
    }
    Modifiers changes;
    swu_modifiers(r, card, KIND(M_STATS), &changes);
    for (int i = 0; i < changes.count; i++) {
        const Applied *change = &changes.items[i];
        add_term(&sum, change->values[!power], change->lasting ? "swu:7.7.3b" : "swu:7.3.1",
                 change->lasting ? "a lasting effect of " : "a constant ability of ",
                 change->source);
    }
    if (power && mistaken(r->run, MISTAKE_SUPPORT_LENDS_POWER))
        sum.total += power_of_supporter(r, card);
    if (power && mistaken(r->run, MISTAKE_DAMAGE_LOWERS_POWER))
        sum.total -= PIECE(r, card)->now.damage;
    if (power && PIECE(r, card)->now.damage && swu_keyword(r, card, GRIT))
        add_term(&sum, PIECE(r, card)->now.damage, "swu:7.5.6a", "Grit", NO_CARD);
    if (power && (swu_attacking(r, card) ||
                  (swu_defending(r, card) && mistaken(r->run, MISTAKE_RAID_ON_DEFENSE))))
        add_term(&sum, swu_keyword(r, card, RAID) + raid_in_question(r, card), "swu:7.5.8a", "Raid",
                 NO_CARD);
    if (aloud && sum.total < 0)
        TRACE(r, power ? "swu:1.10.4" : "swu:1.11.4", "That comes to %d, which counts as 0.",
              sum.total);
    else if (aloud)
        TRACE(r, power ? "swu:1.10.3" : "swu:1.11.3", "Its %s is %d.", power ? "power" : "HP",
              sum.total);
    return sum.total < 0 ? 0 : sum.total;
}

int swu_printed_stat(Referee *r, Ref card, Word stat)
{
    return printed_stat(r, card, stat == V_POWER, false);
}

int swu_power(Referee *r, Ref card)
{
    return modified_stat(r, card, true, false);
}

int swu_hp(Referee *r, Ref card)
{
    return modified_stat(r, card, false, false);
}

int swu_remaining_hp(Referee *r, Ref card)
{
    return swu_hp(r, card) - PIECE(r, card)->now.damage;
}

static bool may_be_below_printed_hp(Referee *r, Ref card)
{
    FOR_SET (upgrade, r->state->where.zones[IN_ATTACHED])
        if (PIECE(r, upgrade)->card->upgrade_hp < 0)
            return true;
    Modifiers changes;
    swu_modifiers(r, card, WEAKENING | KIND(M_PRINTED_HP), &changes);
    return changes.count > 0;
}

bool swu_lethally_damaged(Referee *r, Ref card)
{
    /* Every unit is asked after every effect, and few need the whole sum. */
    if (PIECE(r, card)->now.damage < PIECE(r, card)->card->hp && !may_be_below_printed_hp(r, card))
        return false;

    int least = mistaken(r->run, MISTAKE_EXACT_DAMAGE_SURVIVES) ? 0 : 1;
    return swu_remaining_hp(r, card) < least && !swu_count_modifiers(r, card, M_UNDYING);
}

void swu_explain_stat(Referee *r, Ref card, Word stat)
{
    modified_stat(r, card, stat == V_POWER, true);
}
