/* The territory campaign's card games, combats, captures and ending. */
#include "games/campaign/state.h"

/* Strengths are compared in sixths, so that a card is worth exactly 1. */
enum { SIXTHS = 6, PERCENTILE = 100 };

bool campaign_awaits_game(const Campaign *campaign, const Challenge *challenge)
{
    return !challenge->played && campaign->systems[challenge->at].owner != NOBODY;
}

static int challenged_system(Run *run, const Campaign *campaign, const Step *step)
{
    int at = campaign_system(run, campaign, step, "at");
    if (campaign->phase != PHASE_CONTESTED)
        run_illegal(run, "campaign:territory/turn",
                    "There are no challenges until the orders are revealed.");
    for (int i = 0; i < campaign->challenge_count; i++) {
        if (campaign->challenges[i].at == at)
            return at;
    }
    run_illegal(run, "campaign:territory/challenge", "Nobody is challenging at %s.",
                campaign->systems[at].name.text);
}

/* The one unplayed card game at a system, among those of `attacker` unless that is NOBODY. */
static Challenge *unplayed_game(Run *run, Campaign *campaign, int at, int attacker)
{
    const char *name = campaign->systems[at].name.text;
    Challenge *found = NULL;
    for (int i = 0; i < campaign->challenge_count; i++) {
        Challenge *challenge = &campaign->challenges[i];
        if (challenge->at != at || challenge->played ||
            (attacker != NOBODY && challenge->attacker != attacker))
            continue;
        if (found)
            run_illegal(run, "campaign:house/several-attackers",
                        "Several players are attacking %s. Name the attacker in this game.", name);
        found = challenge;
    }
    if (!found && attacker != NOBODY)
        run_illegal(run, "campaign:territory/card-game",
                    "%s has no card game to play as an attacker at %s.",
                    campaign_player_name(campaign, attacker), name);
    if (!found)
        run_illegal(run, "campaign:territory/card-game",
                    "Every card game at %s is already recorded.", name);
    return found;
}

void campaign_record_battle(Run *run, Campaign *campaign, const Step *step)
{
    int at = challenged_system(run, campaign, step);
    const System *system = &campaign->systems[at];
    if (system->owner == NOBODY)
        run_illegal(run, "campaign:house/neutral", "%s is neutral, so it has no card game.",
                    system->name.text);
    bool drawn = step_flag(step, "draw");
    if (drawn && step_text(step, "winner"))
        run_invalid(run, "A drawn game has no winner.");
    int winner = drawn ? NOBODY : campaign_player(run, campaign, step, "winner");
    int attacker =
        step_text(step, "attacker") ? campaign_player(run, campaign, step, "attacker") : NOBODY;
    if (winner != NOBODY && winner != system->owner) {
        if (attacker != NOBODY && attacker != winner)
            run_invalid(run, "The winner must be the attacker or the defender.");
        attacker = winner;
    }

    Challenge *challenge = unplayed_game(run, campaign, at, attacker);
    challenge->played = true;
    challenge->game_winner = (short)winner;
    if (drawn) {
        run_trace(run, "campaign:house/draws", "The game at %s is drawn: no bonus for either side.",
                  system->name.text);
        return;
    }
    challenge->cards = (unsigned char)campaign_pile(run, step, "cards");
    run_trace(run, "campaign:house/reserve-only", "%s beats %s at %s, with %d card%s in %s.",
              campaign_player_name(campaign, winner),
              campaign_player_name(campaign,
                                   winner == system->owner ? challenge->attacker : system->owner),
              system->name.text, challenge->cards, plural(challenge->cards),
              campaign->settings[SETTING_COUNT_LIFE_FORCE] ? "Life Force" : "Reserve Deck");
}

void campaign_enter_percentile(Run *run, Campaign *campaign, const Step *step)
{
    System *system = &campaign->systems[challenged_system(run, campaign, step)];
    bool two = campaign->settings[SETTING_TWO_DAMAGE_ROLLS];
    if (two != (step_text(step, "ore-percent") != NULL))
        run_illegal(run, "campaign:house/percentile", "This campaign has %s.",
                    CAMPAIGN_SETTINGS[SETTING_TWO_DAMAGE_ROLLS].meanings[two]);
    int money = step_number(step, "percent", 0);
    const int rolls[RESOURCE_COUNT] = {money, step_number(step, "ore-percent", money)};
    /* Percentile dice show 100 as 00. */
    for (Resource resource = MONEY; resource < RESOURCE_COUNT; resource++)
        system->yields[resource].entered_percent = rolls[resource] ? rolls[resource] : PERCENTILE;
    run_trace(run, "campaign:house/dice",
              "If %s is captured, it keeps %d%% of its money and %d%% of its ore.",
              system->name.text, system->yields[MONEY].entered_percent,
              system->yields[ORE].entered_percent);
}

static const char *sixths_text(Run *run, long sixths)
{
    if (sixths % SIXTHS == 0)
        return arena_printf(run_arena(run), "%ld", sixths / SIXTHS);
    if (sixths < SIXTHS)
        return arena_printf(run_arena(run), "%ld/6", sixths);
    return arena_printf(run_arena(run), "%ld %ld/6", sixths / SIXTHS, sixths % SIXTHS);
}

/* In sixths, for whoever won the card game. */
static long card_bonus(Run *run, const Campaign *campaign, const Challenge *challenge)
{
    const System *system = &campaign->systems[challenge->at];
    bool whole = campaign->settings[SETTING_WHOLE_BONUS];
    long bonus = whole ? challenge->cards - challenge->cards % SIXTHS : challenge->cards;
    if (mistaken(run, MISTAKE_BONUS_UNDIVIDED))
        bonus *= SIXTHS;
    if (mistaken(run, MISTAKE_BONUS_PER_PIECE))
        bonus *= campaign_forces(campaign, challenge->game_winner, challenge->at).units +
                 (challenge->game_winner == system->owner ? system->bases : 0);
    run_trace(run, "campaign:territory/card-game",
              "%s won the card game at %s, and adds %d / 6 = %s.",
              campaign_player_name(campaign, challenge->game_winner), system->name.text,
              challenge->cards, sixths_text(run, bonus));
    if (challenge->cards % SIXTHS != 0)
        run_trace(run, "campaign:house/exact-bonus", "The fraction is %s.",
                  whole ? "dropped" : "kept");
    return bonus;
}

static long destroy_units(Campaign *campaign, int player, int at)
{
    long destroyed = campaign_forces(campaign, player, at).units;
    for (size_t i = 0; i < COUNT_OF(campaign->fleets); i++) {
        if (campaign->fleets[i].owner == player && campaign->fleets[i].at == at)
            campaign->fleets[i].count = 0;
    }
    return destroyed;
}

/* Measures one attacker against the defense. Returns its total if it succeeds, and otherwise 0. */
static long fight(Run *run, Campaign *campaign, const Challenge *challenge)
{
    const char *name = campaign_player_name(campaign, challenge->attacker);
    long attack = SIXTHS * campaign_forces(campaign, challenge->attacker, challenge->at).attack;
    long defense = SIXTHS * campaign_defense(campaign, challenge->at);
    bool attacker_won_game = challenge->game_winner == challenge->attacker;
    if (challenge->game_winner != NOBODY)
        *(attacker_won_game ? &attack : &defense) += card_bonus(run, campaign, challenge);
    run_trace(run, "campaign:house/totals", "At %s, %s's attack of %s meets a defense of %s.",
              campaign->systems[challenge->at].name.text, name, sixths_text(run, attack),
              sixths_text(run, defense));

    long margin = attack - defense;
    if (mistaken(run, MISTAKE_TIE_TAKES_SYSTEM) && margin == 0)
        margin = 1;
    if (mistaken(run, MISTAKE_CARD_GAME_DECIDES) && challenge->game_winner != NOBODY)
        margin = attacker_won_game ? 1 : -1;
    if (margin > 0)
        return attack;
    if (margin == 0 && !campaign->settings[SETTING_DEFENDER_WINS_TIES]) {
        run_trace(run, "campaign:house/ties", "It is a tie: the defense holds, with no losses.");
        return 0;
    }
    long lost = destroy_units(campaign, challenge->attacker, challenge->at);
    run_trace(run, margin == 0 ? "campaign:house/ties" : "campaign:territory/resolve",
              "The defense holds, and %s loses %ld war unit%s.", name, lost, plural(lost));
    return 0;
}

static int percent_of(int amount, int percent)
{
    return (int)((int64_t)amount * percent / PERCENTILE);
}

static void damage_output(Run *run, const Campaign *campaign, System *system)
{
    bool two = campaign->settings[SETTING_TWO_DAMAGE_ROLLS];
    int roll = 0;
    for (Resource resource = MONEY; resource < RESOURCE_COUNT; resource++) {
        Yield *yield = &system->yields[resource];
        const char *name = campaign_resource_name(resource);
        if (yield->entered_percent)
            roll = yield->entered_percent;
        else if (two || resource == MONEY)
            roll = campaign_roll(
                run, "campaign:territory/damage", PERCENTILE,
                arena_printf(run_arena(run), "%s's %s", system->name.text, two ? name : "output"));
        int kept = mistaken(run, MISTAKE_PERCENTILE_IS_LOSS) ? PERCENTILE - roll : roll;
        int before = yield->amount;
        yield->amount = percent_of(before, kept);
        for (size_t face = 0; face < COUNT_OF(yield->by_face); face++)
            yield->by_face[face] = percent_of(yield->by_face[face], kept);
        run_trace(run, "campaign:house/percentile", "%s keeps %d%% of its %d %s, which leaves %d.",
                  system->name.text, kept, before, name, yield->amount);
    }
}

static void capture(Run *run, Campaign *campaign, int at, int captor)
{
    System *system = &campaign->systems[at];
    run_trace(run, "campaign:territory/resolve", "%s takes %s%s.",
              campaign_player_name(campaign, captor), system->name.text,
              system->bases == 0   ? ""
              : system->bases == 1 ? ", and its base is eliminated"
                                   : ", and its bases are eliminated");
    long lost = destroy_units(campaign, system->owner, at);
    if (lost > 0)
        run_trace(run, "campaign:house/losses", "%s loses %ld war unit%s there.",
                  campaign_player_name(campaign, system->owner), lost, plural(lost));
    system->owner = captor;
    system->bases = 0;
    damage_output(run, campaign, system);
}

static void settle_system(Run *run, Campaign *campaign, int at)
{
    long totals[LIMIT_CAMPAIGN_PLAYERS] = {0};
    int successes = 0;
    for (int i = 0; i < campaign->challenge_count; i++) {
        const Challenge *challenge = &campaign->challenges[i];
        if (challenge->at != at)
            continue;
        totals[challenge->attacker] = fight(run, campaign, challenge);
        successes += totals[challenge->attacker] > 0;
    }
    if (successes == 0)
        return;
    int captor = campaign_sole_leader(campaign, totals);
    if (captor == NOBODY) {
        run_trace(run, "campaign:house/several-attackers",
                  "The best attacks on %s are equal, so it does not change hands.",
                  campaign->systems[at].name.text);
        return;
    }
    if (successes > 1)
        run_trace(run, "campaign:house/several-attackers",
                  "%s's is the best of the attacks that succeed.",
                  campaign_player_name(campaign, captor));
    capture(run, campaign, at, captor);
}

/* After every combat, so that units on their way back defend nothing. */
static void stand_down(Run *run, Campaign *campaign)
{
    for (size_t i = 0; i < COUNT_OF(campaign->fleets); i++) {
        Fleet fleet = campaign->fleets[i];
        if (fleet.count == 0 || fleet.from == NOWHERE)
            continue;
        campaign->fleets[i].count = 0;
        const char *name = campaign_player_name(campaign, fleet.owner);
        const System *origin = &campaign->systems[fleet.from];
        if (campaign->systems[fleet.at].owner == fleet.owner) {
            campaign_add_units(run, campaign, fleet.owner, fleet.at, fleet.values, fleet.count);
        } else if (origin->owner == fleet.owner) {
            campaign_add_units(run, campaign, fleet.owner, fleet.from, fleet.values, fleet.count);
            run_trace(run, "campaign:house/ties", "%s takes %d war unit%s back to %s.", name,
                      fleet.count, plural(fleet.count), origin->name.text);
        } else {
            run_trace(run, "campaign:house/ties",
                      "%s has fallen, so %s loses the %d war unit%s going back there.",
                      origin->name.text, name, fleet.count, plural(fleet.count));
        }
    }
}

static void finish_at_turn_limit(Run *run, Campaign *campaign, const long *held, int most)
{
    const char *cite = "campaign:house/turn-limit";
    int leader = campaign_sole_leader(campaign, held);
    if (leader != NOBODY) {
        campaign_finish(run, campaign, leader, cite, "at the turn limit, with the most systems");
        return;
    }
    long incomes[LIMIT_CAMPAIGN_PLAYERS] = {0};
    for (int i = 0; i < campaign->player_count; i++)
        incomes[i] = held[i] < most
                         ? -1
                         : campaign_income(campaign, i, MONEY) + campaign_income(campaign, i, ORE);
    leader = campaign_sole_leader(campaign, incomes);
    campaign_finish(run, campaign, leader, cite,
                    leader == NOBODY ? "at the turn limit, level on systems and income"
                                     : "at the turn limit, level on systems but with more income");
}

static void end_turn(Run *run, Campaign *campaign)
{
    long held[LIMIT_CAMPAIGN_PLAYERS] = {0};
    int leader = 0;
    int remaining = 0;
    for (int i = 0; i < campaign->player_count; i++) {
        Player *player = &campaign->players[i];
        held[i] = campaign_systems_held(campaign, i);
        if (held[i] == 0 && !player->out)
            run_trace(run, "campaign:house/losing-home", "%s holds no system, and is out.",
                      player->name.text);
        player->out = held[i] == 0;
        remaining += !player->out;
        if (held[i] > held[leader])
            leader = i;
    }
    if (held[leader] >= campaign_systems_needed(campaign))
        campaign_finish(run, campaign, leader, "campaign:territory/victory",
                        arena_printf(run_arena(run), "with %ld of the %d systems", held[leader],
                                     campaign->system_count));
    else if (remaining == 1)
        campaign_finish(run, campaign, leader, "campaign:house/seventy-percent",
                        "as the last player left");
    else if (campaign->turn == campaign->turn_limit)
        finish_at_turn_limit(run, campaign, held, (int)held[leader]);
    else
        campaign_begin_turn(run, campaign);
}

void campaign_resolve(Run *run, Campaign *campaign, const Step *step)
{
    if (campaign_has_orders(campaign, NOBODY))
        run_illegal(run, "campaign:territory/turn", "Reveal this turn's orders first.");
    if (campaign->phase == PHASE_OPEN)
        campaign_reveal(run, campaign, step);
    for (int i = 0; i < campaign->challenge_count; i++) {
        const Challenge *challenge = &campaign->challenges[i];
        const System *system = &campaign->systems[challenge->at];
        if (campaign_awaits_game(campaign, challenge))
            run_illegal(run, "campaign:territory/card-game",
                        "The card game between %s and %s at %s is not recorded yet.",
                        campaign_player_name(campaign, challenge->attacker),
                        campaign_player_name(campaign, system->owner), system->name.text);
    }
    for (int at = 0; at < campaign->system_count; at++)
        settle_system(run, campaign, at);
    campaign->challenge_count = 0;
    stand_down(run, campaign);
    end_turn(run, campaign);
}
