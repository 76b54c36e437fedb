/* The state of a campaign of any type, and what the files of its core share. */
#ifndef GAMES_CAMPAIGN_STATE_H
#define GAMES_CAMPAIGN_STATE_H

#include "base/limits.h"
#include "games/campaign/settings.h"
#include "sim/game.h"

/* Players, systems and squares are indexes. */
enum { NOBODY = -1, NOWHERE = -1 };

typedef enum Mistake {
    MISTAKE_OWN_LOST_PILE,
    MISTAKE_LOSER_SCORES_IN_FULL,
    MISTAKE_POWERS_ADD_UP,
    MISTAKE_TIE_TAKES_SYSTEM,
    MISTAKE_BONUS_UNDIVIDED,
    MISTAKE_BONUS_PER_PIECE,
    MISTAKE_CARD_GAME_DECIDES,
    MISTAKE_PERCENTILE_IS_LOSS,
    MISTAKE_COUNT,
} Mistake;

typedef enum Phase {
    PHASE_SETUP,
    PHASE_OPEN,      /* games, spending and orders are taken, or a square is to be found */
    PHASE_CONTESTED, /* the orders are revealed, or the round's square is known */
    PHASE_PLAYOFF,
    PHASE_OVER,
} Phase;

typedef enum Resource { MONEY, ORE, RESOURCE_COUNT } Resource;

typedef struct Name {
    const char *text;
    uint64_t key; /* the same whatever its case, accents and punctuation */
} Name;

typedef struct UnitValues {
    int attack;
    int defense;
    int range;
} UnitValues;

typedef struct Player {
    Name name;
    bool out; /* has left a points campaign, or lost every system */

    int half_points;
    int games;
    int wins;
    int dark_games;
    int opponent; /* in the game that they are seated for */
    bool plays_dark;

    long stock[RESOURCE_COUNT];
    long upgrade_fund;
    long range_fund;
    long infrastructure_fund;
    UnitValues design; /* of the war units that they build now */
} Player;

enum { MONEY_DIE = 8, ORE_DIE = 6 };

typedef struct Yield {
    int amount;
    int by_face[MONEY_DIE]; /* what each roll would give, for groups that roll each turn */
    int entered_face;       /* this turn's rolls from real dice; 0 if none */
    int entered_percent;
} Yield;

typedef struct System {
    Name name;
    uint64_t links; /* a bit for each neighbour */
    int owner;
    int home_of;
    int bases;
    Yield yields[RESOURCE_COUNT];
} System;

/* War units that are alike and share a place and an order. */
typedef struct Fleet {
    int count; /* 0 for a free slot */
    UnitValues values;
    short owner;
    short at;
    short to;   /* its secret order */
    short from; /* where it set out, while it is challenging */
} Fleet;

typedef struct Challenge {
    short at;
    short attacker;
    short game_winner;
    unsigned char cards;
    bool played;
} Challenge;

typedef struct Campaign {
    CampaignType type;
    Phase phase;
    bool settings[SETTING_COUNT];
    int turn; /* or round */
    int winner;
    int player_count;
    Player players[LIMIT_CAMPAIGN_PLAYERS];

    int first; /* who starts the game that was seated last */

    int turn_limit; /* 0 for none */
    int system_count;
    int challenge_count;
    System systems[LIMIT_CAMPAIGN_SYSTEMS];
    Fleet fleets[LIMIT_CAMPAIGN_FLEETS];
    Challenge challenges[LIMIT_CAMPAIGN_FLEETS];

    int columns;
    int rows;
    int square;
    bool just_defended;
    short squares[LIMIT_CAMPAIGN_BOARD * LIMIT_CAMPAIGN_BOARD]; /* their owners, a1 first */
} Campaign;

typedef void Apply(Run *run, Campaign *campaign, const Step *step);

/* roster.c: who plays, and under which house rules. */
Apply campaign_set_type, campaign_set_rule, campaign_add_player;
/* The step's `name`, refused unless it is usable and new. */
Name campaign_new_name(Run *run, const Campaign *campaign, const Step *step);
/* The player or system that an argument names. An unknown one is invalid. */
int campaign_player(Run *run, const Campaign *campaign, const Step *step, const char *arg);
int campaign_system(Run *run, const Campaign *campaign, const Step *step, const char *arg);
/* The same for a player who must still be in the campaign. */
int campaign_actor(Run *run, const Campaign *campaign, const Step *step, const char *arg);
/* The number of cards that an argument gives, refused if no deck has so many. */
int campaign_pile(Run *run, const Step *step, const char *arg);
const char *campaign_player_name(const Campaign *campaign, int player);
/* The only player with the highest score, or NOBODY if it is shared. */
int campaign_sole_leader(const Campaign *campaign, const long *scores);
/* Ends the campaign; with NOBODY it is drawn. */
void campaign_finish(Run *run, Campaign *campaign, int winner, const char *cite, const char *how);
/* Fills `order` with the players, highest score first. */
void campaign_order(const Campaign *campaign, const long *scores, int *order);
/* Rolls a die for the purpose given, such as "Vega's ore". */
int campaign_roll(Run *run, const char *cite, int sides, const char *purpose);

/* points.c and ranks.c */
typedef struct Rank {
    const char *slug;
    const char *title;
    const char *cite;
    const char *power;
    int starting_force;
    int extra_force;
    bool goes_first;
} Rank;

Apply campaign_leave, campaign_pair, campaign_seat, campaign_score_game;
void campaign_start_points(Run *run, Campaign *campaign);
/* The player's rank, with its power as this group plays it. */
Rank campaign_rank(Run *run, const Campaign *campaign, int player);
/* "12" or "12.5". */
const char *campaign_points_text(Arena *arena, int half_points);

/* galaxy.c: the map and the pieces on it. */
enum { BASE_DEFENSE = 10 };
#define BASIC_UNIT ((UnitValues){.attack = 5, .defense = 4, .range = 1})

typedef struct Forces {
    long units;
    long attack;
    long defense;
} Forces;

Apply campaign_add_system, campaign_add_link, campaign_place_units;
void campaign_start_territory(Run *run, Campaign *campaign);
bool campaign_linked(const Campaign *campaign, int a, int b);
/* The neighbours of a system, separated by commas. */
const char *campaign_links_text(Arena *arena, const Campaign *campaign, int at);
bool campaign_same_values(UnitValues a, UnitValues b);
/* Adds units with no order, merging them with any that are alike. */
void campaign_add_units(Run *run, Campaign *campaign, int owner, int at, UnitValues values,
                        int count);
/* Merges the fleet with one that is alike in every way, or gives it a slot. */
void campaign_add_fleet(Run *run, Campaign *campaign, Fleet fleet);
/* A player's war units in a system, or with NOWHERE in all of them. */
Forces campaign_forces(const Campaign *campaign, int player, int at);
/* The owner's units and the bases together, before any bonus. */
long campaign_defense(const Campaign *campaign, int at);
int campaign_systems_held(const Campaign *campaign, int player);
int campaign_systems_needed(const Campaign *campaign);
/* The system that an argument names, which the player must hold. */
int campaign_held_system(Run *run, const Campaign *campaign, const Step *step, const char *arg,
                         int player, const char *cite);

/* economy.c */
Apply campaign_research, campaign_invest, campaign_build, campaign_enter_output;
const char *campaign_resource_name(Resource resource);
int campaign_resource_die(Resource resource);
long campaign_income(const Campaign *campaign, int player, Resource resource);
void campaign_begin_turn(Run *run, Campaign *campaign);
/* Refuses to go on while somebody has paid for an advance and not said which. */
void campaign_require_choices_made(Run *run, const Campaign *campaign);

/* orders.c */
Apply campaign_order_move, campaign_cancel_orders, campaign_reveal;
/* With NOBODY, whether any player has. */
bool campaign_has_orders(const Campaign *campaign, int player);

/* combat.c */
Apply campaign_record_battle, campaign_enter_percentile, campaign_resolve;
bool campaign_awaits_game(const Campaign *campaign, const Challenge *challenge);

/* tiles.c */
enum { DEFENDER_LOCATIONS = 3 };
Apply campaign_size_board, campaign_contest, campaign_award_round;
void campaign_start_tiles(Run *run, Campaign *campaign);
/* With NOBODY, the empty squares. */
int campaign_tiles_held(const Campaign *campaign, int player);
const char *campaign_square_name(Arena *arena, const Campaign *campaign, int square);

/* The members of the game's table that facts.c, board.c and generate.c fill. */
void campaign_facts(Run *run, const void *state, Facts *facts);
void campaign_board(Run *run, const void *state, const char *viewer, Board *board);
bool campaign_generate(void *library, Random *random, int misconception, Draft *draft);

#endif
