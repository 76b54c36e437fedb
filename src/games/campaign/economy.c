/* The territory campaign's income, research, infrastructure and building. */
#include "games/campaign/state.h"

enum {
    UPGRADE_PRICE = 250,
    RANGE_PRICE = 380,
    LONG_RANGE = 2,
    IMPROVEMENT_PRICE = 150,
    UNIT_PRICE = 10, /* in each resource, like the next */
    BASE_PRICE = 20,
};

/* In the order of the verbs' words. */
typedef enum Research { RESEARCH_ATTACK, RESEARCH_DEFENSE, RESEARCH_RANGE } Research;
typedef enum Piece { PIECE_UNIT, PIECE_BASE } Piece;

static const struct {
    const char *name;
    int die;
    int improvement;
} RESOURCES[RESOURCE_COUNT] = {[MONEY] = {"money", MONEY_DIE, 10}, [ORE] = {"ore", ORE_DIE, 5}};

const char *campaign_resource_name(Resource resource)
{
    return RESOURCES[resource].name;
}

int campaign_resource_die(Resource resource)
{
    return RESOURCES[resource].die;
}

long campaign_income(const Campaign *campaign, int player, Resource resource)
{
    long income = 0;
    for (int i = 0; i < campaign->system_count; i++) {
        if (campaign->systems[i].owner == player)
            income += campaign->systems[i].yields[resource].amount;
    }
    return income;
}

void campaign_enter_output(Run *run, Campaign *campaign, const Step *step)
{
    System *system = &campaign->systems[campaign_system(run, campaign, step, "at")];
    if (!campaign->settings[SETTING_OUTPUT_EACH_TURN] || system->home_of != NOBODY)
        run_illegal(run, "campaign:house/output-rolls", "%s's output is not rolled each turn.",
                    system->name.text);
    for (Resource resource = MONEY; resource < RESOURCE_COUNT; resource++)
        system->yields[resource].entered_face = step_number(step, RESOURCES[resource].name, 0);
    run_trace(run, "campaign:house/dice",
              "For next turn, %s has rolled %d for money and %d for ore.", system->name.text,
              system->yields[MONEY].entered_face, system->yields[ORE].entered_face);
}

static void roll_output_again(Run *run, System *system)
{
    for (Resource resource = MONEY; resource < RESOURCE_COUNT; resource++) {
        Yield *yield = &system->yields[resource];
        int face = yield->entered_face;
        if (face == 0)
            face = campaign_roll(run, "campaign:house/output-rolls", RESOURCES[resource].die,
                                 arena_printf(run_arena(run), "%s's %s", system->name.text,
                                              RESOURCES[resource].name));
        yield->amount = yield->by_face[face - 1];
    }
    run_trace(run, "campaign:house/output-rolls", "%s yields %d money and %d ore this turn.",
              system->name.text, system->yields[MONEY].amount, system->yields[ORE].amount);
}

void campaign_begin_turn(Run *run, Campaign *campaign)
{
    campaign->phase = PHASE_OPEN;
    run_trace(run, "campaign:territory/turn", "Turn %d begins.", ++campaign->turn);
    bool reroll = campaign->settings[SETTING_OUTPUT_EACH_TURN] && campaign->turn > 1;
    for (int i = 0; i < campaign->system_count; i++) {
        System *system = &campaign->systems[i];
        if (reroll && system->owner != NOBODY && system->home_of == NOBODY)
            roll_output_again(run, system);
        for (Resource resource = MONEY; resource < RESOURCE_COUNT; resource++)
            system->yields[resource].entered_face = system->yields[resource].entered_percent = 0;
    }
    for (int i = 0; i < campaign->player_count; i++) {
        Player *player = &campaign->players[i];
        if (player->out)
            continue;
        long money = campaign_income(campaign, i, MONEY);
        long ore = campaign_income(campaign, i, ORE);
        player->stock[MONEY] += money;
        player->stock[ORE] += ore;
        run_trace(run, "campaign:territory/income",
                  "%s collects %ld money and %ld ore, and has %ld and %ld.", player->name.text,
                  money, ore, player->stock[MONEY], player->stock[ORE]);
    }
}

static void pay(Run *run, Player *player, Resource resource, long amount)
{
    if (amount > player->stock[resource])
        run_illegal(run, "campaign:house/stock", "That takes %ld %s, and %s has only %ld.", amount,
                    RESOURCES[resource].name, player->name.text, player->stock[resource]);
    player->stock[resource] -= amount;
}

/* Gives the player's war units what their design has gained since `old`. */
static void refit(Run *run, Campaign *campaign, int who, UnitValues old)
{
    const Player *player = &campaign->players[who];
    UnitValues design = player->design;
    run_trace(run,
              design.range > old.range ? "campaign:territory/range" : "campaign:territory/research",
              "%s now builds war units with attack %d, defense %d and range %d.", player->name.text,
              design.attack, design.defense, design.range);
    if (!campaign->settings[SETTING_REFIT_UNITS]) {
        run_trace(run, "campaign:house/old-units", "Units that are already built do not change.");
        return;
    }
    for (size_t i = 0; i < COUNT_OF(campaign->fleets); i++) {
        Fleet *fleet = &campaign->fleets[i];
        if (fleet->count == 0 || fleet->owner != who)
            continue;
        fleet->values.attack += design.attack - old.attack;
        fleet->values.defense += design.defense - old.defense;
        if (fleet->values.range < design.range)
            fleet->values.range = design.range;
    }
    run_trace(run, "campaign:house/old-units", "Units that are already built are refitted.");
}

static void fund_upgrades(Run *run, Campaign *campaign, int who, int money, Research aim)
{
    Player *player = &campaign->players[who];
    player->upgrade_fund += money;
    run_trace(run, "campaign:house/instalments", "%s pays %d toward an upgrade, making %ld of %d.",
              player->name.text, money, player->upgrade_fund, UPGRADE_PRICE);
    int upgrades = (int)(player->upgrade_fund / UPGRADE_PRICE);
    if (upgrades == 0)
        return;
    if (aim == RESEARCH_RANGE) {
        run_trace(run, "campaign:house/research-funds",
                  "%s must still choose attack or defense, by researching it for 0 money.",
                  player->name.text);
        return;
    }
    UnitValues old = player->design;
    player->upgrade_fund %= UPGRADE_PRICE;
    *(aim == RESEARCH_ATTACK ? &player->design.attack : &player->design.defense) += upgrades;
    refit(run, campaign, who, old);
}

static void fund_range(Run *run, Campaign *campaign, int who, int money)
{
    Player *player = &campaign->players[who];
    player->range_fund += money;
    run_trace(run, "campaign:house/instalments", "%s pays %d toward range, making %ld of %d.",
              player->name.text, money, player->range_fund, RANGE_PRICE);
    if (player->range_fund < RANGE_PRICE)
        return;
    UnitValues old = player->design;
    player->range_fund = 0;
    player->design.range = LONG_RANGE;
    refit(run, campaign, who, old);
}

void campaign_research(Run *run, Campaign *campaign, const Step *step)
{
    int who = campaign_actor(run, campaign, step, "player");
    Player *player = &campaign->players[who];
    int money = step_number(step, "money", 0);
    Research aim = (Research)step_word(step, "for", RESEARCH_ATTACK);
    bool shared = campaign->settings[SETTING_SHARED_RESEARCH];
    bool has_range = player->design.range == LONG_RANGE;

    if (aim == RESEARCH_RANGE && has_range)
        run_illegal(run, "campaign:house/range-once", "%s already has range 2.", player->name.text);
    if (aim == RESEARCH_RANGE && !shared && player->range_fund + money > RANGE_PRICE)
        run_illegal(run, "campaign:house/range-once",
                    "Range is bought once, and %s needs only %ld more for it.", player->name.text,
                    RANGE_PRICE - player->range_fund);
    pay(run, player, MONEY, money);
    if (aim != RESEARCH_RANGE || shared)
        fund_upgrades(run, campaign, who, money, aim);
    if (aim == RESEARCH_RANGE || (shared && !has_range))
        fund_range(run, campaign, who, money);
}

void campaign_invest(Run *run, Campaign *campaign, const Step *step)
{
    int who = campaign_actor(run, campaign, step, "player");
    Player *player = &campaign->players[who];
    int money = step_number(step, "money", 0);
    int at = step_text(step, "at") ? campaign_held_system(run, campaign, step, "at", who,
                                                          "campaign:house/improvement")
                                   : NOWHERE;
    pay(run, player, MONEY, money);
    player->infrastructure_fund += money;
    run_trace(run, "campaign:territory/infrastructure",
              "%s pays %d toward infrastructure, making %ld of %d.", player->name.text, money,
              player->infrastructure_fund, IMPROVEMENT_PRICE);
    int improvements = (int)(player->infrastructure_fund / IMPROVEMENT_PRICE);
    if (improvements == 0)
        return;
    if (at == NOWHERE || !step_text(step, "for"))
        run_illegal(run, "campaign:house/improvement",
                    "That reaches %d, so say what to improve: money or ore, and in which system.",
                    IMPROVEMENT_PRICE);

    Resource resource = (Resource)step_word(step, "for", MONEY);
    Yield *yield = &campaign->systems[at].yields[resource];
    int gain = improvements * RESOURCES[resource].improvement;
    player->infrastructure_fund %= IMPROVEMENT_PRICE;
    yield->amount += gain;
    for (int face = 0; face < RESOURCES[resource].die; face++)
        yield->by_face[face] += gain;
    run_trace(run, "campaign:house/improvement", "%s yields %d more %s from next turn.",
              campaign->systems[at].name.text, gain, RESOURCES[resource].name);
}

void campaign_build(Run *run, Campaign *campaign, const Step *step)
{
    int who = campaign_actor(run, campaign, step, "player");
    Player *player = &campaign->players[who];
    int at = campaign_held_system(run, campaign, step, "at", who, "campaign:house/placing");
    int count = step_number(step, "count", 1);
    bool base = step_word(step, "piece", PIECE_UNIT) == PIECE_BASE;
    int price = count * (base ? BASE_PRICE : UNIT_PRICE);
    pay(run, player, MONEY, price);
    pay(run, player, ORE, price);
    if (base)
        campaign->systems[at].bases += count;
    else
        campaign_add_units(run, campaign, who, at, player->design, count);
    run_trace(run, "campaign:territory/forces",
              "%s builds %d %s%s at %s for %d of each resource, leaving %ld money and %ld ore.",
              player->name.text, count, base ? "base" : "war unit", plural(count),
              campaign->systems[at].name.text, price, player->stock[MONEY], player->stock[ORE]);
    if (campaign->settings[SETTING_BUILDING_COUNTS]) {
        player->infrastructure_fund += price;
        run_trace(run, "campaign:house/infrastructure-fund",
                  "That counts toward infrastructure, making %ld of %d.",
                  player->infrastructure_fund, IMPROVEMENT_PRICE);
    }
}

void campaign_require_choices_made(Run *run, const Campaign *campaign)
{
    for (int i = 0; i < campaign->player_count; i++) {
        const Player *player = &campaign->players[i];
        if (player->upgrade_fund >= UPGRADE_PRICE)
            run_illegal(run, "campaign:territory/research",
                        "%s has paid for an upgrade. Choose it first, by researching attack or "
                        "defense for 0 money.",
                        player->name.text);
        if (player->infrastructure_fund >= IMPROVEMENT_PRICE)
            run_illegal(run, "campaign:house/improvement",
                        "%s has paid for an improvement. Choose it first, by investing 0 money in "
                        "a system.",
                        player->name.text);
    }
}
