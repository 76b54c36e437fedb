/* The territory campaign's map, and the pieces on it. */
#include "games/campaign/state.h"

enum { HOME_YIELD = 10, STARTING_UNITS = 3, WINNING_PERCENT = 70 };

_Static_assert(LIMIT_CAMPAIGN_SYSTEMS <= 64, "a system's links are the bits of one word");

static uint64_t bit(int system)
{
    return UINT64_C(1) << system;
}

bool campaign_linked(const Campaign *campaign, int a, int b)
{
    return (campaign->systems[a].links & bit(b)) != 0;
}

const char *campaign_links_text(Arena *arena, const Campaign *campaign, int at)
{
    Text text = {0};
    for (int i = 0; i < campaign->system_count; i++) {
        if (campaign_linked(campaign, at, i))
            text_addf(&text, "%s%s", text.length ? ", " : "", campaign->systems[i].name.text);
    }
    return text_finish(&text, arena);
}

bool campaign_same_values(UnitValues a, UnitValues b)
{
    return a.attack == b.attack && a.defense == b.defense && a.range == b.range;
}

static bool alike(const Fleet *a, const Fleet *b)
{
    return a->owner == b->owner && a->at == b->at && a->to == b->to && a->from == b->from &&
           campaign_same_values(a->values, b->values);
}

void campaign_add_fleet(Run *run, Campaign *campaign, Fleet fleet)
{
    Fleet *vacant = NULL;
    for (size_t i = 0; i < COUNT_OF(campaign->fleets); i++) {
        Fleet *slot = &campaign->fleets[i];
        if (slot->count > 0 && alike(slot, &fleet)) {
            slot->count += fleet.count;
            return;
        }
        if (slot->count == 0 && !vacant)
            vacant = slot;
    }
    if (!vacant)
        run_invalid(run, "A campaign may have at most %d separate groups of war units.",
                    LIMIT_CAMPAIGN_FLEETS);
    *vacant = fleet;
}

void campaign_add_units(Run *run, Campaign *campaign, int owner, int at, UnitValues values,
                        int count)
{
    campaign_add_fleet(run, campaign,
                       (Fleet){count, values, (short)owner, (short)at, NOWHERE, NOWHERE});
}

Forces campaign_forces(const Campaign *campaign, int player, int at)
{
    Forces forces = {0};
    for (size_t i = 0; i < COUNT_OF(campaign->fleets); i++) {
        const Fleet *fleet = &campaign->fleets[i];
        if (fleet->count == 0 || fleet->owner != player || (at != NOWHERE && fleet->at != at))
            continue;
        forces.units += fleet->count;
        forces.attack += (long)fleet->count * fleet->values.attack;
        forces.defense += (long)fleet->count * fleet->values.defense;
    }
    return forces;
}

long campaign_defense(const Campaign *campaign, int at)
{
    const System *system = &campaign->systems[at];
    return campaign_forces(campaign, system->owner, at).defense +
           (long)system->bases * BASE_DEFENSE;
}

int campaign_systems_held(const Campaign *campaign, int player)
{
    int held = 0;
    for (int i = 0; i < campaign->system_count; i++)
        held += campaign->systems[i].owner == player;
    return held;
}

int campaign_systems_needed(const Campaign *campaign)
{
    return (campaign->system_count * WINNING_PERCENT + 99) / 100;
}

int campaign_held_system(Run *run, const Campaign *campaign, const Step *step, const char *arg,
                         int player, const char *cite)
{
    int at = campaign_system(run, campaign, step, arg);
    if (campaign->systems[at].owner != player)
        run_illegal(run, cite, "%s does not hold %s.", campaign_player_name(campaign, player),
                    campaign->systems[at].name.text);
    return at;
}

static void make_home(Run *run, Campaign *campaign, int at, int player)
{
    for (int i = 0; i < at; i++) {
        if (campaign->systems[i].home_of == player)
            run_illegal(run, "campaign:house/map", "%s already has a home, %s.",
                        campaign_player_name(campaign, player), campaign->systems[i].name.text);
    }
    System *system = &campaign->systems[at];
    system->owner = system->home_of = player;
    campaign_add_units(run, campaign, player, at, BASIC_UNIT, STARTING_UNITS);
    run_trace(run, "campaign:house/placing", "%s is %s's home, with a base and %d war units.",
              system->name.text, campaign_player_name(campaign, player), STARTING_UNITS);
}

static int first_yield(Run *run, const System *system, const Step *step, Resource resource)
{
    const char *name = campaign_resource_name(resource);
    if (step_text(step, name))
        return step_number(step, name, 0);
    if (system->home_of != NOBODY)
        return HOME_YIELD;
    return campaign_roll(run, "campaign:territory/income", campaign_resource_die(resource),
                         arena_printf(run_arena(run), "%s's %s", system->name.text, name));
}

void campaign_add_system(Run *run, Campaign *campaign, const Step *step)
{
    if (campaign->system_count == LIMIT_CAMPAIGN_SYSTEMS)
        run_invalid(run, "A map may have at most %d systems.", LIMIT_CAMPAIGN_SYSTEMS);
    Name name = campaign_new_name(run, campaign, step);
    int at = campaign->system_count++;
    System *system = &campaign->systems[at];
    system->name = name;
    system->owner = system->home_of = NOBODY;

    bool home = step_text(step, "home") != NULL;
    bool owned = step_text(step, "owner") != NULL;
    if (home && owned)
        run_invalid(run, "Give a system a home player or an owner, not both.");
    if (!home && !owned && step_text(step, "bases"))
        run_illegal(run, "campaign:territory/neutral", "A neutral system always has one base.");
    if (home)
        make_home(run, campaign, at, campaign_player(run, campaign, step, "home"));
    if (owned)
        system->owner = campaign_player(run, campaign, step, "owner");
    system->bases = step_number(step, "bases", owned ? 0 : 1);

    for (Resource resource = MONEY; resource < RESOURCE_COUNT; resource++) {
        Yield *yield = &system->yields[resource];
        yield->amount = first_yield(run, system, step, resource);
        for (int face = 1; face <= campaign_resource_die(resource); face++)
            yield->by_face[face - 1] = face;
    }
    run_trace(run, home ? "campaign:house/home-income" : "campaign:territory/income",
              "%s yields %d money and %d ore.", name.text, system->yields[MONEY].amount,
              system->yields[ORE].amount);
}

void campaign_add_link(Run *run, Campaign *campaign, const Step *step)
{
    int from = campaign_system(run, campaign, step, "from");
    int to = campaign_system(run, campaign, step, "to");
    if (from == to)
        run_illegal(run, "campaign:house/map", "%s cannot be linked to itself.",
                    campaign->systems[from].name.text);
    campaign->systems[from].links |= bit(to);
    campaign->systems[to].links |= bit(from);
}

void campaign_place_units(Run *run, Campaign *campaign, const Step *step)
{
    int player = campaign_actor(run, campaign, step, "player");
    int at = campaign_held_system(run, campaign, step, "at", player, "campaign:house/placing");
    UnitValues values = {step_number(step, "attack", BASIC_UNIT.attack),
                         step_number(step, "defense", BASIC_UNIT.defense),
                         step_number(step, "range", BASIC_UNIT.range)};
    campaign_add_units(run, campaign, player, at, values, step_number(step, "count", 1));
}

static void require_connected(Run *run, const Campaign *campaign)
{
    uint64_t reached = bit(0);
    for (uint64_t before = 0; before != reached;) {
        before = reached;
        for (int i = 0; i < campaign->system_count; i++) {
            if (reached & bit(i))
                reached |= campaign->systems[i].links;
        }
    }
    for (int i = 0; i < campaign->system_count; i++) {
        if (!(reached & bit(i)))
            run_illegal(run, "campaign:house/map", "No chain of links leads from %s to %s.",
                        campaign->systems[0].name.text, campaign->systems[i].name.text);
    }
}

void campaign_start_territory(Run *run, Campaign *campaign)
{
    for (int player = 0; player < campaign->player_count; player++) {
        if (campaign_systems_held(campaign, player) == 0)
            run_illegal(run, "campaign:house/map", "%s has no home system.",
                        campaign_player_name(campaign, player));
    }
    require_connected(run, campaign);
    run_trace(run, "campaign:house/seventy-percent", "It takes %d of the %d systems to win.",
              campaign_systems_needed(campaign), campaign->system_count);
    campaign_begin_turn(run, campaign);
}
