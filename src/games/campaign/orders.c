/* The territory campaign's secret orders, and the challenges that they lead to. */
#include "games/campaign/state.h"

#include <limits.h>

/* The range that a unit needs for the trip. */
static int distance(Run *run, const Campaign *campaign, int player, int from, int to)
{
    const char *origin = campaign->systems[from].name.text;
    const char *goal = campaign->systems[to].name.text;
    if (from == to)
        run_invalid(run, "Those units are already at %s.", origin);
    if (campaign_linked(campaign, from, to))
        return 1;
    int in_the_way = NOWHERE;
    for (int via = 0; via < campaign->system_count; via++) {
        if (!campaign_linked(campaign, from, via) || !campaign_linked(campaign, via, to))
            continue;
        if (campaign->systems[via].owner == player)
            return 2;
        in_the_way = via;
    }
    if (in_the_way != NOWHERE)
        run_illegal(run, "campaign:house/passing-through",
                    "%s is not next to %s, and even a unit with range 2 would have to stop at %s.",
                    goal, origin, campaign->systems[in_the_way].name.text);
    run_illegal(run, "campaign:territory/move", "%s is more than two steps from %s.", goal, origin);
}

static bool fits(UnitValues values, const Step *step)
{
    return step_number(step, "attack", values.attack) == values.attack &&
           step_number(step, "defense", values.defense) == values.defense &&
           step_number(step, "range", values.range) == values.range;
}

static bool stronger(UnitValues a, UnitValues b)
{
    if (a.attack != b.attack)
        return a.attack > b.attack;
    return a.defense != b.defense ? a.defense > b.defense : a.range > b.range;
}

/* The strongest units at `from` that have no order, fit the step and have the range; or NULL. */
static Fleet *best_available(Campaign *campaign, const Step *step, int from, int range)
{
    Fleet *best = NULL;
    for (size_t i = 0; i < COUNT_OF(campaign->fleets); i++) {
        Fleet *fleet = &campaign->fleets[i];
        if (fleet->count > 0 && fleet->at == from && fleet->to == NOWHERE &&
            fleet->values.range >= range && fits(fleet->values, step) &&
            (!best || stronger(fleet->values, best->values)))
            best = fleet;
    }
    return best;
}

void campaign_order_move(Run *run, Campaign *campaign, const Step *step)
{
    int player = campaign_actor(run, campaign, step, "player");
    int from = campaign_held_system(run, campaign, step, "from", player, "campaign:territory/move");
    int to = campaign_system(run, campaign, step, "to");
    int range = distance(run, campaign, player, from, to);
    int wanted = step_number(step, "count", INT_MAX);

    int sent = 0;
    Fleet *fleet;
    while (sent < wanted && (fleet = best_available(campaign, step, from, range)) != NULL) {
        Fleet leaving = *fleet;
        if (leaving.count > wanted - sent)
            leaving.count = wanted - sent;
        leaving.to = (short)to;
        fleet->count -= leaving.count;
        sent += leaving.count;
        campaign_add_fleet(run, campaign, leaving);
        run_trace(run, "campaign:house/secret-orders",
                  "%s secretly orders %d war unit%s (attack %d, defense %d) from %s to %s.",
                  campaign_player_name(campaign, player), leaving.count, plural(leaving.count),
                  leaving.values.attack, leaving.values.defense, campaign->systems[from].name.text,
                  campaign->systems[to].name.text);
    }
    if (sent == 0 || (sent < wanted && wanted != INT_MAX))
        run_illegal(run, "campaign:territory/move",
                    "%s has %s%d such war unit%s at %s with no order yet%s.",
                    campaign_player_name(campaign, player), sent ? "only " : "", sent, plural(sent),
                    campaign->systems[from].name.text,
                    range > 1 ? " and the range 2 that this takes" : "");
}

static bool has_order(const Fleet *fleet, int player)
{
    return fleet->count > 0 && fleet->to != NOWHERE && (player == NOBODY || fleet->owner == player);
}

bool campaign_has_orders(const Campaign *campaign, int player)
{
    for (size_t i = 0; i < COUNT_OF(campaign->fleets); i++) {
        if (has_order(&campaign->fleets[i], player))
            return true;
    }
    return false;
}

void campaign_cancel_orders(Run *run, Campaign *campaign, const Step *step)
{
    int player = campaign_actor(run, campaign, step, "player");
    if (!campaign_has_orders(campaign, player))
        run_invalid(run, "%s has given no orders this turn.",
                    campaign_player_name(campaign, player));
    for (size_t i = 0; i < COUNT_OF(campaign->fleets); i++) {
        Fleet fleet = campaign->fleets[i];
        if (!has_order(&fleet, player))
            continue;
        campaign->fleets[i].count = 0;
        campaign_add_units(run, campaign, player, fleet.at, fleet.values, fleet.count);
    }
    run_trace(run, "campaign:house/secret-orders", "%s withdraws all of this turn's orders.",
              campaign_player_name(campaign, player));
}

static void open_challenge(Run *run, Campaign *campaign, int at, int attacker, long attack)
{
    const System *system = &campaign->systems[at];
    const char *name = campaign_player_name(campaign, attacker);
    campaign->challenges[campaign->challenge_count++] =
        (Challenge){.at = (short)at, .attacker = (short)attacker, .game_winner = NOBODY};
    run_trace(run, "campaign:territory/challenge",
              "%s challenges at %s, with attack %ld against defense %ld.", name, system->name.text,
              attack, campaign_defense(campaign, at));
    run_nest(run, +1);
    if (system->owner == NOBODY)
        run_trace(run, "campaign:house/neutral", "It is neutral, so no card game is played.");
    else
        run_trace(run, "campaign:territory/card-game", "%s and %s play a card game.", name,
                  campaign_player_name(campaign, system->owner));
    run_nest(run, -1);
}

void campaign_reveal(Run *run, Campaign *campaign, const Step *step)
{
    (void)step;
    campaign_require_choices_made(run, campaign);
    campaign->phase = PHASE_CONTESTED;
    if (!campaign_has_orders(campaign, NOBODY)) {
        run_trace(run, "campaign:territory/simultaneous", "Nobody moves this turn.");
        return;
    }
    for (size_t i = 0; i < COUNT_OF(campaign->fleets); i++) {
        Fleet fleet = campaign->fleets[i];
        if (!has_order(&fleet, NOBODY))
            continue;
        run_trace(run, "campaign:territory/simultaneous", "%s moves %d war unit%s from %s to %s.",
                  campaign_player_name(campaign, fleet.owner), fleet.count, plural(fleet.count),
                  campaign->systems[fleet.at].name.text, campaign->systems[fleet.to].name.text);
        if (campaign->systems[fleet.to].owner != fleet.owner)
            fleet.from = fleet.at;
        fleet.at = fleet.to;
        fleet.to = NOWHERE;
        campaign->fleets[i].count = 0;
        campaign_add_fleet(run, campaign, fleet);
    }
    for (int at = 0; at < campaign->system_count; at++) {
        for (int player = 0; player < campaign->player_count; player++) {
            Forces forces = campaign_forces(campaign, player, at);
            if (forces.units > 0 && player != campaign->systems[at].owner)
                open_challenge(run, campaign, at, player, forces.attack);
        }
    }
}
