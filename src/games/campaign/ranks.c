/* The ranks of the points campaign, and their powers. */
#include "games/campaign/state.h"

enum { POINTS_PER_RANK = 100 };

static const Rank RANKS[] = {
    {"private", "Private", "campaign:rank/private", "has no power"},
    {"ensign", "Ensign", "campaign:rank/ensign", "starts with 2 extra Force", .starting_force = 2},
    {"lieutenant", "Lieutenant", "campaign:rank/lieutenant",
     "starts with an ability 2 character in hand"},
    {"lieutenant-commander", "Lieutenant Commander", "campaign:rank/lieutenant-commander",
     "starts with 4 extra Force", .starting_force = 4},
    {"commander", "Commander", "campaign:rank/commander",
     "starts with a character of power and ability under 3 (in play, by house rule)"},
    {"captain", "Captain", "campaign:rank/captain", "activates 1 extra Force each turn",
     .extra_force = 1},
    {"commodore", "Commodore", "campaign:rank/commodore", "goes first", .goes_first = true},
    {"vice-admiral", "Vice Admiral", "campaign:rank/vice-admiral",
     "activates 2 extra Force each turn", .extra_force = 2},
    {"rear-admiral", "Rear Admiral", "campaign:rank/rear-admiral",
     "starts with a character in hand (as a ninth card, by house rule)"},
    {"admiral", "Admiral", "campaign:rank/admiral",
     "deploys one card for free (once a game, by house rule)"},
};

static void add_earlier_powers(Rank *rank, int level)
{
    for (int i = 0; i < level; i++) {
        rank->starting_force += RANKS[i].starting_force;
        rank->extra_force += RANKS[i].extra_force;
        rank->goes_first = rank->goes_first || RANKS[i].goes_first;
    }
}

Rank campaign_rank(Run *run, const Campaign *campaign, int player)
{
    const int admiral = (int)COUNT_OF(RANKS) - 1;
    int points = campaign->players[player].half_points / 2;
    int level =
        (campaign->settings[SETTING_RANK_ON_HUNDREDS] ? points : points - 1) / POINTS_PER_RANK;
    if (level > admiral)
        level = admiral;

    Rank rank = RANKS[level];
    if (level == admiral && campaign->settings[SETTING_ADMIRAL_EACH_TURN])
        rank.power = "deploys one card for free (once a turn, by house rule)";
    if (mistaken(run, MISTAKE_POWERS_ADD_UP))
        add_earlier_powers(&rank, level);
    return rank;
}
