/* A campaign as facts. Secret orders are not among them. */
#include "games/campaign/state.h"

static const char SELF[] = "campaign";

static void points_facts(Run *run, const Campaign *campaign, Facts *facts)
{
    fact_number(facts, SELF, "round", campaign->turn);
    if (campaign->first != NOBODY)
        fact_text(facts, SELF, "first", campaign_player_name(campaign, campaign->first));
    for (int i = 0; i < campaign->player_count; i++) {
        const Player *player = &campaign->players[i];
        const char *name = player->name.text;
        Rank rank = campaign_rank(run, campaign, i);
        fact_number(facts, name, "points", player->half_points / 2);
        if (campaign->settings[SETTING_KEEP_HALVES])
            fact_flag(facts, name, "half-point", player->half_points % 2 != 0);
        fact_flag(facts, name, "out", player->out);
        fact_number(facts, name, "games", player->games);
        fact_number(facts, name, "wins", player->wins);
        fact_text(facts, name, "rank", rank.slug);
        fact_text(facts, name, "power", rank.power);
        fact_number(facts, name, "starting-force", rank.starting_force);
        fact_number(facts, name, "extra-force", rank.extra_force);
        if (player->opponent != NOBODY) {
            fact_text(facts, name, "opponent", campaign_player_name(campaign, player->opponent));
            fact_text(facts, name, "side", player->plays_dark ? "dark" : "light");
        }
    }
}

static void empire_facts(const Campaign *campaign, int who, Facts *facts)
{
    const Player *player = &campaign->players[who];
    const char *name = player->name.text;
    fact_flag(facts, name, "out", player->out);
    fact_number(facts, name, "systems", campaign_systems_held(campaign, who));
    fact_number(facts, name, "units", campaign_forces(campaign, who, NOWHERE).units);
    fact_number(facts, name, "money", player->stock[MONEY]);
    fact_number(facts, name, "ore", player->stock[ORE]);
    fact_number(facts, name, "money-income", campaign_income(campaign, who, MONEY));
    fact_number(facts, name, "ore-income", campaign_income(campaign, who, ORE));
    fact_number(facts, name, "upgrade-fund", player->upgrade_fund);
    fact_number(facts, name, "range-fund", player->range_fund);
    fact_number(facts, name, "infrastructure-fund", player->infrastructure_fund);
    fact_number(facts, name, "attack", player->design.attack);
    fact_number(facts, name, "defense", player->design.defense);
    fact_number(facts, name, "range", player->design.range);
}

static void system_facts(const Campaign *campaign, int at, Facts *facts)
{
    const System *system = &campaign->systems[at];
    const char *name = system->name.text;
    Forces forces = campaign_forces(campaign, system->owner, at);
    fact_text(facts, name, "kind", "system");
    fact_text(facts, name, "owner",
              system->owner == NOBODY ? "neutral" : campaign_player_name(campaign, system->owner));
    if (system->home_of != NOBODY)
        fact_text(facts, name, "home", campaign_player_name(campaign, system->home_of));
    fact_number(facts, name, "money", system->yields[MONEY].amount);
    fact_number(facts, name, "ore", system->yields[ORE].amount);
    fact_number(facts, name, "bases", system->bases);
    fact_number(facts, name, "units", forces.units);
    fact_number(facts, name, "attack", forces.attack);
    fact_number(facts, name, "defense", campaign_defense(campaign, at));
    fact_text(facts, name, "links", campaign_links_text(facts->arena, campaign, at));
    int challengers = 0;
    for (int i = 0; i < campaign->challenge_count; i++)
        challengers += campaign->challenges[i].at == at;
    if (challengers > 0)
        fact_number(facts, name, "challengers", challengers);
}

static void territory_facts(const Campaign *campaign, Facts *facts)
{
    fact_number(facts, SELF, "turn", campaign->turn);
    fact_number(facts, SELF, "needed", campaign_systems_needed(campaign));
    int games_left = 0;
    for (int i = 0; i < campaign->challenge_count; i++)
        games_left += campaign_awaits_game(campaign, &campaign->challenges[i]);
    fact_number(facts, SELF, "games-left", games_left);
    for (int player = 0; player < campaign->player_count; player++)
        empire_facts(campaign, player, facts);
    for (int at = 0; at < campaign->system_count; at++)
        system_facts(campaign, at, facts);
}

static void tile_facts(const Campaign *campaign, Facts *facts)
{
    fact_number(facts, SELF, "round", campaign->turn);
    fact_number(facts, SELF, "empty", campaign_tiles_held(campaign, NOBODY));
    fact_flag(facts, SELF, "playoff", campaign->phase == PHASE_PLAYOFF);
    if (campaign->square != NOWHERE) {
        int owner = campaign->squares[campaign->square];
        fact_text(facts, SELF, "square",
                  campaign_square_name(facts->arena, campaign, campaign->square));
        if (owner != NOBODY) {
            fact_text(facts, SELF, "defender", campaign_player_name(campaign, owner));
            fact_number(facts, SELF, "locations",
                        DEFENDER_LOCATIONS + campaign->settings[SETTING_EXTRA_LANDS]);
        }
    }
    for (int player = 0; player < campaign->player_count; player++)
        fact_number(facts, campaign_player_name(campaign, player), "tiles",
                    campaign_tiles_held(campaign, player));
    for (int square = 0; square < campaign->columns * campaign->rows; square++) {
        int owner = campaign->squares[square];
        const char *name = campaign_square_name(facts->arena, campaign, square);
        fact_text(facts, name, "kind", "square");
        fact_text(facts, name, "owner",
                  owner == NOBODY ? "none" : campaign_player_name(campaign, owner));
    }
}

void campaign_facts(Run *run, const void *state, Facts *facts)
{
    static const char *const PHASES[] = {"setup", "open", "contested", "playoff", "over"};
    const Campaign *campaign = state;
    const char *undecided = campaign->phase == PHASE_OVER ? "draw" : "none";
    fact_text(facts, SELF, "type", campaign_type_name(campaign->type));
    fact_text(facts, SELF, "phase", PHASES[campaign->phase]);
    fact_text(facts, SELF, "winner",
              campaign->winner == NOBODY ? undecided
                                         : campaign_player_name(campaign, campaign->winner));
    for (int player = 0; player < campaign->player_count; player++)
        fact_text(facts, campaign_player_name(campaign, player), "kind", "player");

    if (campaign->type == CAMPAIGN_POINTS)
        points_facts(run, campaign, facts);
    else if (campaign->type == CAMPAIGN_TERRITORY)
        territory_facts(campaign, facts);
    else if (campaign->type == CAMPAIGN_TILES && campaign->phase != PHASE_SETUP)
        tile_facts(campaign, facts);
}
