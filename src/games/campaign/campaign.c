/* The campaign's function table: its verbs, when each may be used, and its misconceptions. */
#include "games/campaign/campaign.h"

#include "games/campaign/state.h"

typedef enum CampaignVerb {
    VERB_CAMPAIGN,
    VERB_SETTING,
    VERB_PLAYER,
    VERB_SYSTEM,
    VERB_LINK,
    VERB_UNITS,
    VERB_BOARD,
    VERB_START,
    VERB_LEAVE,
    VERB_PAIR,
    VERB_SEAT,
    VERB_GAME,
    VERB_RESEARCH,
    VERB_INVEST,
    VERB_BUILD,
    VERB_MOVE,
    VERB_CANCEL,
    VERB_REVEAL,
    VERB_BATTLE,
    VERB_ROLL,
    VERB_OUTPUT,
    VERB_RESOLVE,
    VERB_CONTEST,
    VERB_ROUND,
    VERB_COUNT,
} CampaignVerb;

enum { MOST_MONEY = 99999, MOST_PIECES = 999 };

static const Verb VERBS[VERB_COUNT] = {
    [VERB_CAMPAIGN] = {"campaign",
                       "say which type of campaign this is",
                       true,
                       {{"type", ARG_WORD, ARG_MAIN, CAMPAIGN_TYPES}}},
    [VERB_SETTING] = {"setting",
                      "choose between the readings of a house rule",
                      true,
                      {{"name", ARG_TEXT, ARG_MAIN}, {"value", ARG_TEXT, ARG_MAIN}}},
    [VERB_PLAYER] = {"player",
                     "add a player, with any points or savings so far",
                     true,
                     {{"name", ARG_TEXT, ARG_MAIN},
                      {"points", ARG_NUMBER, 0, NULL, 0, 999},
                      {"money", ARG_NUMBER},
                      {"ore", ARG_NUMBER}}},
    [VERB_SYSTEM] = {"system",
                     "add a system: a player's home, one that they own, or a neutral",
                     true,
                     {{"name", ARG_TEXT, ARG_MAIN},
                      {"home", ARG_TEXT},
                      {"owner", ARG_TEXT},
                      {"money", ARG_NUMBER},
                      {"ore", ARG_NUMBER},
                      {"bases", ARG_NUMBER}}},
    [VERB_LINK] = {"link",
                   "join two systems",
                   true,
                   {{"from", ARG_TEXT, ARG_MAIN}, {"to", ARG_TEXT, ARG_MAIN}}},
    [VERB_UNITS] = {"units",
                    "put war units in a system that their player holds",
                    true,
                    {{"player", ARG_TEXT, ARG_MAIN},
                     {"at", ARG_TEXT, ARG_MAIN},
                     {"count", ARG_NUMBER, ARG_POSITIONAL, NULL, 1, MOST_PIECES},
                     {"attack", ARG_NUMBER},
                     {"defense", ARG_NUMBER},
                     {"range", ARG_NUMBER, 0, NULL, 1, 2}}},
    [VERB_BOARD] = {"board",
                    "give the size of the tile board",
                    true,
                    {{"columns", ARG_NUMBER, ARG_MAIN, NULL, 2, LIMIT_CAMPAIGN_BOARD},
                     {"rows", ARG_NUMBER, ARG_MAIN, NULL, 2, LIMIT_CAMPAIGN_BOARD}}},
    [VERB_START] = {"start", "end the set-up; any step of play does so too", false},

    [VERB_LEAVE] = {"leave",
                    "take a player out of the pairings until they join again",
                    false,
                    {{"player", ARG_TEXT, ARG_MAIN}}},
    [VERB_PAIR] = {"pair", "pair the next round, with sides and powers", false},
    [VERB_SEAT] = {"seat",
                   "seat two players for a game of your choosing",
                   false,
                   {{"dark", ARG_TEXT, ARG_MAIN}, {"light", ARG_TEXT, ARG_MAIN}}},
    [VERB_GAME] = {"game",
                   "score a game: the winner first, each player with their own Lost Pile",
                   false,
                   {{"winner", ARG_TEXT, ARG_MAIN},
                    {"winner-lost", ARG_NUMBER, ARG_MAIN},
                    {"loser", ARG_TEXT, ARG_MAIN},
                    {"loser-lost", ARG_NUMBER, ARG_MAIN},
                    {"draw", ARG_FLAG}}},

    [VERB_RESEARCH] = {"research",
                       "pay toward better war units",
                       false,
                       {{"player", ARG_TEXT, ARG_MAIN},
                        {"money", ARG_NUMBER, ARG_MAIN, NULL, 0, MOST_MONEY},
                        {"for", ARG_WORD, ARG_MAIN, "attack defense range"}}},
    [VERB_INVEST] = {"invest",
                     "pay toward infrastructure, naming the improvement once 150 is reached",
                     false,
                     {{"player", ARG_TEXT, ARG_MAIN},
                      {"money", ARG_NUMBER, ARG_MAIN, NULL, 0, MOST_MONEY},
                      {"for", ARG_WORD, ARG_POSITIONAL, "money ore"},
                      {"at", ARG_TEXT, ARG_POSITIONAL}}},
    [VERB_BUILD] = {"build",
                    "build war units or bases",
                    false,
                    {{"player", ARG_TEXT, ARG_MAIN},
                     {"piece", ARG_WORD, ARG_MAIN, "unit base"},
                     {"at", ARG_TEXT, ARG_MAIN},
                     {"count", ARG_NUMBER, ARG_POSITIONAL, NULL, 1, MOST_PIECES}}},
    [VERB_MOVE] = {"move",
                   "give a secret order: to all the units that can go, or to the best few",
                   false,
                   {{"player", ARG_TEXT, ARG_MAIN},
                    {"from", ARG_TEXT, ARG_MAIN},
                    {"to", ARG_TEXT, ARG_MAIN},
                    {"count", ARG_NUMBER, ARG_POSITIONAL, NULL, 1, MOST_PIECES},
                    {"attack", ARG_NUMBER},
                    {"defense", ARG_NUMBER},
                    {"range", ARG_NUMBER, 0, NULL, 1, 2}}},
    [VERB_CANCEL] = {"cancel",
                     "withdraw a player's orders for this turn",
                     false,
                     {{"player", ARG_TEXT, ARG_MAIN}}},
    [VERB_REVEAL] = {"reveal", "carry out all the orders, and list the challenges", false},
    [VERB_BATTLE] = {"battle",
                     "record a challenge's card game, with the winner's Reserve Deck",
                     false,
                     {{"at", ARG_TEXT, ARG_MAIN},
                      {"winner", ARG_TEXT, ARG_POSITIONAL},
                      {"cards", ARG_NUMBER, ARG_POSITIONAL},
                      {"attacker", ARG_TEXT},
                      {"draw", ARG_FLAG}}},
    [VERB_ROLL] = {"roll",
                   "enter your own percentile roll, in case the system is captured",
                   false,
                   {{"at", ARG_TEXT, ARG_MAIN},
                    {"percent", ARG_NUMBER, ARG_MAIN, NULL, 0, 100},
                    {"ore-percent", ARG_NUMBER, ARG_POSITIONAL, NULL, 0, 100}}},
    [VERB_OUTPUT] = {"output",
                     "enter your own d8 and d6 for next turn, if you roll output each turn",
                     false,
                     {{"at", ARG_TEXT, ARG_MAIN},
                      {"money", ARG_NUMBER, ARG_MAIN, NULL, 1, MONEY_DIE},
                      {"ore", ARG_NUMBER, ARG_MAIN, NULL, 1, ORE_DIE}}},
    [VERB_RESOLVE] = {"resolve", "settle the challenges, end the turn and pay the next income",
                      false},

    [VERB_CONTEST] = {"contest",
                      "roll for the round's square, or enter it",
                      false,
                      {{"square", ARG_TEXT, ARG_POSITIONAL}}},
    [VERB_ROUND] = {"round",
                    "record who won the round",
                    false,
                    {{"winner", ARG_TEXT, ARG_POSITIONAL}, {"draw", ARG_FLAG}}},
};

static void start_play(Run *run, Campaign *campaign, const Step *step)
{
    (void)step;
    if (campaign->player_count < 2)
        run_invalid(run, "A campaign needs at least two players.");
    campaign->phase = PHASE_OPEN;
    if (campaign->type == CAMPAIGN_POINTS)
        campaign_start_points(run, campaign);
    else if (campaign->type == CAMPAIGN_TERRITORY)
        campaign_start_territory(run, campaign);
    else
        campaign_start_tiles(run, campaign);
}

typedef enum Timing { IN_PLAY, IN_SETUP, BEFORE_REVEAL, AT_ANY_TIME } Timing;

static const struct {
    Apply *apply;
    CampaignType type; /* unset for a verb of every type */
    Timing timing;
} HANDLERS[VERB_COUNT] = {
    [VERB_CAMPAIGN] = {campaign_set_type, CAMPAIGN_UNSET, IN_SETUP},
    [VERB_SETTING] = {campaign_set_rule, CAMPAIGN_UNSET, IN_SETUP},
    [VERB_PLAYER] = {campaign_add_player, CAMPAIGN_UNSET, AT_ANY_TIME},
    [VERB_SYSTEM] = {campaign_add_system, CAMPAIGN_TERRITORY, IN_SETUP},
    [VERB_LINK] = {campaign_add_link, CAMPAIGN_TERRITORY, IN_SETUP},
    [VERB_UNITS] = {campaign_place_units, CAMPAIGN_TERRITORY, IN_SETUP},
    [VERB_BOARD] = {campaign_size_board, CAMPAIGN_TILES, IN_SETUP},
    [VERB_START] = {start_play, CAMPAIGN_UNSET, IN_SETUP},
    [VERB_LEAVE] = {campaign_leave, CAMPAIGN_POINTS, IN_PLAY},
    [VERB_PAIR] = {campaign_pair, CAMPAIGN_POINTS, IN_PLAY},
    [VERB_SEAT] = {campaign_seat, CAMPAIGN_POINTS, IN_PLAY},
    [VERB_GAME] = {campaign_score_game, CAMPAIGN_POINTS, IN_PLAY},
    [VERB_RESEARCH] = {campaign_research, CAMPAIGN_TERRITORY, BEFORE_REVEAL},
    [VERB_INVEST] = {campaign_invest, CAMPAIGN_TERRITORY, BEFORE_REVEAL},
    [VERB_BUILD] = {campaign_build, CAMPAIGN_TERRITORY, BEFORE_REVEAL},
    [VERB_MOVE] = {campaign_order_move, CAMPAIGN_TERRITORY, BEFORE_REVEAL},
    [VERB_CANCEL] = {campaign_cancel_orders, CAMPAIGN_TERRITORY, BEFORE_REVEAL},
    [VERB_REVEAL] = {campaign_reveal, CAMPAIGN_TERRITORY, BEFORE_REVEAL},
    [VERB_BATTLE] = {campaign_record_battle, CAMPAIGN_TERRITORY, IN_PLAY},
    [VERB_ROLL] = {campaign_enter_percentile, CAMPAIGN_TERRITORY, IN_PLAY},
    [VERB_OUTPUT] = {campaign_enter_output, CAMPAIGN_TERRITORY, IN_PLAY},
    [VERB_RESOLVE] = {campaign_resolve, CAMPAIGN_TERRITORY, IN_PLAY},
    [VERB_CONTEST] = {campaign_contest, CAMPAIGN_TILES, IN_PLAY},
    [VERB_ROUND] = {campaign_award_round, CAMPAIGN_TILES, IN_PLAY},
};

static void apply(Run *run, void *state, const Step *step)
{
    static const char *const VICTORY_RULES[] = {
        [CAMPAIGN_POINTS] = "campaign:points/victory",
        [CAMPAIGN_TERRITORY] = "campaign:territory/victory",
        [CAMPAIGN_TILES] = "campaign:tiles/victory",
    };
    Campaign *campaign = state;
    CampaignType type = HANDLERS[step->verb].type;
    Timing timing = HANDLERS[step->verb].timing;

    if (campaign->type == CAMPAIGN_UNSET && step->verb != VERB_CAMPAIGN)
        run_invalid(run,
                    "Begin with the type: campaign points, campaign territory or campaign tiles.");
    if (type != CAMPAIGN_UNSET && type != campaign->type)
        run_invalid(run, "\"%s\" is for a %s campaign, and this is a %s campaign.",
                    step->spec->name, campaign_type_name(type), campaign_type_name(campaign->type));
    if (campaign->phase == PHASE_OVER)
        run_illegal(run, VICTORY_RULES[campaign->type], "The campaign is over.");
    if (timing == IN_SETUP && campaign->phase != PHASE_SETUP)
        run_invalid(run, "\"%s\" is part of the set-up, and play has started.", step->spec->name);
    if (timing == BEFORE_REVEAL && campaign->phase == PHASE_CONTESTED)
        run_illegal(run, "campaign:territory/turn",
                    "This turn's orders have been revealed. Resolve the turn first.");
    if ((timing == IN_PLAY || timing == BEFORE_REVEAL) && campaign->phase == PHASE_SETUP)
        start_play(run, campaign, step);
    HANDLERS[step->verb].apply(run, campaign, step);
}

static void start(Run *run, void *state)
{
    (void)run;
    Campaign *campaign = state;
    campaign->winner = NOBODY;
    campaign->first = NOBODY;
    campaign->square = NOWHERE;
}

/* A campaign has no cards, so its library is never read; it only must not be NULL. */
static void *open_library(const Shelf *shelf, Error *error)
{
    (void)error;
    return (void *)shelf;
}

static void close_library(void *library)
{
    (void)library;
}

static const Misconception MISCONCEPTIONS[MISTAKE_COUNT] = {
    [MISTAKE_OWN_LOST_PILE] =
        {"own-lost-pile", "Players score their own Lost Pile",
         "You scored each player's own Lost Pile. Each counts the opponent's (points/winner).",
         "campaign:points/winner", "points"},
    [MISTAKE_LOSER_SCORES_IN_FULL] = {"loser-scores-in-full",
                                      "The loser scores a whole point a card",
                                      "You gave the loser a point for each card. The loser gets "
                                      "half of the pile (points/loser).",
                                      "campaign:points/loser", "points"},
    [MISTAKE_POWERS_ADD_UP] = {"powers-add-up", "A player keeps the powers of earlier ranks",
                               "You kept the powers of earlier ranks. Each promotion replaces the "
                               "last power (points/one-power).",
                               "campaign:points/one-power", "ranks"},
    [MISTAKE_TIE_TAKES_SYSTEM] = {"tie-takes-system", "An attack that equals the defense succeeds",
                                  "You let an equal attack take the system. It has to be higher "
                                  "than the defense (territory/resolve).",
                                  "campaign:territory/resolve", "combat"},
    [MISTAKE_BONUS_UNDIVIDED] = {"bonus-undivided",
                                 "Each card in Reserve Deck adds 1 to the combat",
                                 "You added the whole Reserve Deck. The bonus is its cards divided "
                                 "by 6 (territory/card-game).",
                                 "campaign:territory/card-game", "combat"},
    [MISTAKE_BONUS_PER_PIECE] = {"bonus-per-piece", "Every unit and base gets the card-game bonus",
                                 "You gave the bonus to every piece. By house rule it is added "
                                 "once, to the total (house/bonus-once).",
                                 "campaign:house/bonus-once", "combat"},
    [MISTAKE_CARD_GAME_DECIDES] = {"card-game-decides", "Winning the card game wins the combat",
                                   "You let the card game decide the combat. It only adds a bonus; "
                                   "the totals decide (territory/resolve).",
                                   "campaign:territory/resolve", "combat"},
    [MISTAKE_PERCENTILE_IS_LOSS] = {"percentile-is-loss",
                                    "The percentile roll is the share destroyed",
                                    "You took the roll as the share destroyed. It is the share "
                                    "that is left (territory/damage).",
                                    "campaign:territory/damage", "economy"},
};

const Game CAMPAIGN_GAME = {
    .id = "campaign",
    .name = "Star Wars CCG campaigns",
    .verbs = VERBS,
    .verb_count = VERB_COUNT,
    .misconceptions = MISCONCEPTIONS,
    .misconception_count = MISTAKE_COUNT,
    .properties = "kind type phase winner turn round first needed empty square defender locations "
                  "playoff points half-point rank power games wins starting-force extra-force "
                  "opponent side money ore money-income ore-income systems units out upgrade-fund "
                  "range-fund infrastructure-fund attack defense range owner home bases links "
                  "challengers games-left tiles",
    .sandbox_example =
        "campaign points; player Alex points=90; player Blair; game Alex 22 Blair 47",
    .state_size = sizeof(Campaign),
    .open = open_library,
    .close = close_library,
    .start = start,
    .apply = apply,
    .facts = campaign_facts,
    .board = campaign_board,
    .generate = campaign_generate,
};
