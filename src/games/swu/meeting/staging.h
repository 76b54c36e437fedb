/* What the files of this folder share. A plan has A's card, the doer, do one thing while the other
 * card is somewhere that it might matter. */
#ifndef GAMES_SWU_STAGING_H
#define GAMES_SWU_STAGING_H

#include "games/swu/language/library.h"
#include "sim/meeting.h"
#include "sim/sandbox.h"

/* What a card's text speaks of. */
typedef struct Interests {
    bool words[WORD_COUNT];
    Traits traits; /* not those that it only rules out */
    Icons aspects;
    Icons disclosed; /* the icons that it asks a player to disclose */
    bool has_action[BOX_COUNT];
    bool watches;       /* it waits for something that happens to other cards, or to a player */
    bool governs;       /* it has a constant ability that is about more than itself */
    bool awaits_defeat; /* its own, or that of the unit that it is on */
    bool has_bounty;
    bool coordinates;
} Interests;

typedef struct Actor {
    const SwuCard *card;
    Interests interests;
    Interests of_host; /* in its attachment restriction alone */
} Actor;

typedef struct Cast {
    const Core *core;
    Arena *arena;
    Actor actors[MOST_ENCOUNTERED];
    size_t count;
    const SwuCard **stand_ins;
    size_t stand_in_count;
} Cast;

typedef enum Post {
    AS_UNIT,
    AS_UPGRADE, /* on a stand-in; a Pilot too */
    IN_BASE_ZONE,
    FROM_HAND,
    FROM_DISCARD,
    FROM_DECK,
    FROM_RESOURCES,
    AS_CAPTIVE, /* of a stand-in on the other side */
    PLAYED_BEFORE,
    POST_COUNT
} Post;

typedef enum Deed {
    DEED_PLAY,
    DEED_PLAY_AS_PILOT,
    DEED_DEPLOY,
    DEED_DEPLOY_AS_PILOT,
    DEED_USE,
    DEED_ATTACK, /* the other card, the unit that it is on, or a bystander */
    DEED_ATTACK_BASE,
    DEED_FALL, /* to an ability of B's */
} Deed;

/* Departures from the barest board; they combine. */
typedef enum Twist {
    WITH_FRIEND = 1,
    WITH_FOE = 2,
    WITH_CROWD = 1 << 2,   /* two friends */
    WITH_CARDS = 1 << 3,   /* in the hands, discard piles and decks that the doer speaks of */
    WITH_HISTORY = 1 << 4, /* what the doer looks back on has happened this phase */
    WITHOUT_INITIATIVE = 1 << 5,
    WITH_EXTRAS_ACROSS = 1 << 6, /* further cards stand on the side that they usually don't */
    AT_BYSTANDER = 1 << 7,       /* the deed is aimed at a stand-in, and the other card looks on */
    /* The rest are on the other card or the unit that it is on; while it looks on, on the doer. */
    WITH_SHIELD = 1 << 8,
    WITH_DAMAGE = 1 << 9,
    WITH_WOUNDS = 1 << 10, /* it has 1 HP left */
    WITH_EXHAUSTION = 1 << 11,
    WITH_UPGRADE = 1 << 12,
    WITH_CAPTIVE = 1 << 13,
    HAS_ATTACKED = 1 << 14, /* a base, this phase */
    JUST_PLAYED = 1 << 15,
    LAST_TWIST = JUST_PLAYED,
    STATE_TWISTS = (LAST_TWIST << 1) - WITH_SHIELD,
} Twist;

typedef struct Plan {
    const Actor *doer;
    const Actor *other;
    Deed deed;
    Post doer_post;
    Post other_post;
    bool friendly; /* the other card is A's too */
    unsigned twists;
    bool left_out; /* the other card is missing, to see what difference it makes */
} Plan;

/* A plan as steps. An id is NULL if there is no such thing. */
typedef struct Staging {
    Situation situation; /* its last step is the deed */
    const char *doer_id;
    const char *doer_unit_id; /* the doer, or the unit that it is on */
    const char *other_id;
    const char *other_unit_id;
    const char *bystander_id; /* the stand-in that a deed AT_BYSTANDER is aimed at */
    const SwuCard *other_host;
    Strings stand_in_ids;
    Strings assumed;
} Staging;

/* One way for a staging to go. */
typedef struct Performance {
    Plan plan;
    Staging staging;
    Sandbox *sandbox;  /* after the deed; the caller closes it */
    StepReport report; /* of the deed, or of the step that was refused before it */
    bool reached_deed;
    size_t choice_count; /* of the deed */
    long mode_choice;    /* the first of them that is among a card's options, or -1 */
    size_t mode_count;
    const char *mode; /* the option that was taken there */
    bool took_a_may;
    bool took_the_most; /* of an amount that a player chooses */
    bool b_obliged;     /* B chose the other card, and could have chosen otherwise */
} Performance;

/* At choice number `choice`, take the option that is `rank` places down the usual preference. */
typedef struct Detour {
    size_t choice;
    size_t rank;
} Detour;

/* What a performance shows of the two cards. */
typedef struct Evidence {
    int reach;       /* how many lines and changes involve the other card */
    bool ineligible; /* the doer's text could not pick it */
    bool doer_heard; /* its text is at work */
    bool other_heard;
    bool unseen; /* the other card shows only in that things go otherwise without it */
    bool moved;  /* it has changed zone or sides */
    bool refused;
    bool hopeless; /* the doer has no such ability there, whatever else is on the board */
    bool wanting;  /* some part of an ability had nothing to act on, or its condition failed */
    int harm;      /* positive if the other card comes off worse, and negative if better */
    int special;   /* how many rules beyond the everyday ones touch the other card */
} Evidence;

/* A board that has been tried. */
typedef struct Found {
    Plan plan;
    Detour detour;
    Evidence evidence;
    size_t choice_count;
    long mode_choice;
    size_t mode_count;
    int interest;
    size_t order;
} Found;

typedef struct Search {
    Cast cast;
    bool quick;   /* a rough measure of interest will do */
    Found *found; /* those on which the cards met */
    size_t count;
    Found passing; /* one on which they did not; it has no doer until there is one */
    const char *unsupported;
} Search;

/* What a stand-in is wanted for. */
typedef struct Part {
    const Interests *interests;
    const Interests *lesser; /* may be NULL */
    bool vehicle;
    bool space;
    bool must_share_arena;
    const SwuCard *const *taken; /* those that are on the board already */
    size_t taken_count;
} Part;

/* interests.c */
Actor swu_actor(const SwuCard *card);
/* Whether one card forbids or replaces the kind of thing that the other does. */
bool swu_guards_against(const Actor *other, const Actor *doer);
bool swu_can_pilot(const SwuCard *card);
/* The twists that a card's text gives a reason to try. */
unsigned swu_twists_of_interest(const Actor *actor);
/* The stand-in that best suits the part. NULL if there is none. */
const SwuCard *swu_stand_in_for(const Cast *cast, const Part *part);

/* staging.c: false if the plan can't be laid out. */
bool swu_stage(const Cast *cast, const Plan *plan, Staging *staging);

/* steering.c: plays the staging, making each choice so that the doer reaches the other card. */
void swu_perform(const Cast *cast, Performance *performance, Detour detour);

/* evidence.c */
typedef enum Weight { WEIGHT_ROUTINE, WEIGHT_ORDINARY, WEIGHT_SPECIAL, WEIGHT_DECIDING } Weight;

/* The deed's trace, or else its refusal as one line. */
Trace swu_lines_of(const Performance *performance, Arena *arena);
/* Whether the step in the report, which played the other card, leaves nothing to see. */
bool swu_has_misfired(const Performance *performance);
/* Whether the trace says that the card with that id is defeated. */
bool swu_tells_defeat(const Trace *trace, const char *id);
/* Whether the text names the other card, or the unit that it is on. */
bool swu_names_other(const Performance *performance, const char *text);
Weight swu_weight_of(const Performance *performance, const TraceLine *line);
Evidence swu_weigh(const Performance *performance, Arena *arena);
bool swu_have_met(const Evidence *evidence);

/* ranking.c: higher for a board that a judge more likely means. */
int swu_interest_of(const Cast *cast, const Found *found);

/* search.c */
/* False if the plan can't be carried out at all. */
bool swu_attempt(Search *search, const Plan *plan, Detour detour, Found *found);
/* Adds the boards on which the doer meets the other card. */
void swu_explore(Search *search, const Actor *doer, const Actor *other);

/* telling.c: plays a board again, to put it into words. */
Meeting swu_tell(const Cast *cast, const Found *found);
/* The unit that the state twists are on, and one of them as what it "has" or "is". */
const char *swu_state_subject(const Plan *plan);
const char *swu_state_text(Twist twist);
/* results.c: what changed, in sentences. */
const char *swu_results(const Performance *performance, const Evidence *evidence, Arena *arena);
/* Ids are for typing, and there is nothing to type here, unless two cards share a title. */
const char *swu_without_ids(const Performance *performance, const char *text, Arena *arena);

#endif
