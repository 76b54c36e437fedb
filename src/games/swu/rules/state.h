/* The game state (1.16.1) as plain data. */
#ifndef GAMES_SWU_STATE_H
#define GAMES_SWU_STATE_H

#include "games/swu/language/library.h"
#include "games/swu/rules/card_set.h"

enum { LARGEST_VALUE = 9999 }; /* of damage and other numbers */

/* The seats, in clockwise order. */
typedef uint8_t Player;
enum { PLAYER_A, PLAYER_B, PLAYER_C, PLAYER_D, NOBODY };
enum { MOST_PLAYERS = NOBODY, MOST_LEADERS = 2 };

/* A set of players, one bit each. */
typedef uint8_t Players;
#define ONLY(player) ((Players)(1U << (player)))

typedef enum Format { FORMAT_STANDARD, FORMAT_TWIN_SUNS } Format;

/* What a player can take to end their part in a round (12.5.1). */
typedef enum Counter { COUNTER_INITIATIVE, COUNTER_BLAST, COUNTER_PLAN, COUNTER_COUNT } Counter;

#define FOR_CARDS(card, state) for (Ref card = 1; (card) <= (state)->card_count; (card)++)

/* The zones up to IN_CREDITS hold face-up cards in play. */
typedef enum Zone {
    IN_BASE,
    IN_GROUND,
    IN_SPACE,
    IN_ATTACHED,
    IN_CREDITS, /* the resource zone, for what is no resource */
    IN_RESOURCES,
    IN_CAPTIVITY,
    IN_HAND,
    IN_DECK,
    IN_DISCARD,
    IN_NO_ZONE,
} Zone;

/* How a card stands. The last one that it had in play is its last known information (8.11). */
typedef struct Standing {
    int16_t damage;
    uint8_t zone;
    uint8_t type;
    Player controller;
    Ref host; /* the unit that it is attached to, or its guard */
    bool exhausted;
} Standing;

/* What a card was at some moment, as abilities then made it. The library keeps one of each. */
typedef struct Likeness {
    const SwuCard *card;
    Traits traits;
    uint64_t own_triggers; /* an EVENT_BIT for When Played, When Defeated and the like */
    Keywords keywords;
    uint8_t zone;
    bool leader;
} Likeness;

#define ARRIVAL(via) (1U << (via))

/* One physical card or token. */
typedef struct Piece {
    const SwuCard *card;
    const SwuCard *original;   /* what it really is, while it is a copy or flipped; else NULL */
    const char *id;            /* NULL for unnamed cards and for tokens that are not units */
    const Phrase *restriction; /* made by the ability that turned it into an upgrade (3.6.3b) */
    const Likeness *last_likeness;
    const Ability *const *last_abilities; /* ends with NULL */
    Standing now;
    Standing last;
    int16_t last_power;
    int16_t last_hp;
    int16_t depth; /* in a deck; equal depths are in an order that nobody knows yet */
    Ref exploiter; /* the card whose Exploit last defeated it */
    Player owner;
    uint8_t copy;  /* counts its entries into play (8.5.4) */
    uint8_t moves; /* counts its changes of zone */
    uint8_t paid;
    uint8_t arrival;   /* ARRIVAL bits: how it is coming, or came, into play */
    Player defeater;   /* who is responsible, if it is `defeated` (1.18.1) */
    uint16_t since;    /* the clock when it entered play or was attached */
    bool departed : 1; /* its last move was out of play */
    bool recent : 1;   /* and was in this action */
    bool defeated : 1; /* and was a defeat */
    bool last_upgraded : 1;
    bool created : 1; /* a token made during play */
} Piece;

/* Something that happened, or is about to. Its cards are as they were then. */
typedef struct Event {
    const Likeness *first_was; /* both are NULL until it is history, and for a base */
    const Likeness *second_was;
    uint32_t flags; /* qualifiers */
    uint16_t word;
    int16_t amount;
    Ref first;
    Ref second;
    Player first_controller;
    Player second_controller;
    uint8_t first_type;
    uint8_t second_type;
    uint8_t first_copy;
    uint8_t second_copy;
    Player by;         /* who is responsible (1.18) */
    bool echo;         /* it repeats the event before it, for one more second card */
    uint8_t unused[4]; /* padding would hold stray bytes, and states are compared by bytes */
} Event;

typedef struct Attack {
    Ref attacker;
    Ref target;
    bool ambush;
    uint8_t serial;
    uint16_t first_event;
    Player attacking_player;
    Player defending_player; /* a copy may be out of date: ask swu_defending_player */
    Ref other_target;        /* a second defending unit, or NO_CARD */
} Attack;

/* What the words of an ability refer to while it resolves. digest.c lists its members. */
typedef struct Scope {
    CardSet kept[R_Z + 1 - R_IT];
    CardSet stale; /* has moved since the ability triggered, so is out of its reach */
    Attack attack;
    int16_t amount;
    int16_t number;
    Ref self;
    Ref that;
    Ref cause;
    Ref named;    /* a card with the chosen name */
    Ref opponent; /* the base of "that opponent"; NO_CARD until there is need to tell */
    Player you;
    Player controller; /* of the ability; `as` changes only `you` */
    bool delayed;      /* it is a delayed effect's, which outlives its player (11.3.3) */
} Scope;

#define KEPT(scope, word) ((scope)->kept[(word)-R_IT])

/* One modifier of a lasting effect (7.7.3), on one card or on whatever passes a test. */
typedef struct Lasting {
    const Phrase *modifier;
    const Phrase *test;
    int16_t values[2];
    uint16_t until; /* a duration: D_NEXT while it waits for a card */
    int16_t number;
    uint16_t since;
    Ref card;
    Ref self;
    Ref kept[R_Z + 1 - R_IT];
    Ref named;
    Ref opponent;
    Player you;
    bool permission; /* it is one of the terms on which a card is `playable` */
    uint8_t spare;   /* how many more cards a D_NEXT effect waits for, after the next */
    uint8_t attack;  /* the serial of the attack that it lasts for */
} Lasting;

typedef struct Delayed {
    const Phrase *effect; /* an E_LATER or E_INSTEAD */
    Scope scope;
} Delayed;

/* How often a limited ability has been used. */
typedef struct Usage {
    const Ability *ability;
    Ref card;
    uint8_t copy;
    uint8_t count;
} Usage;

/* The parts of a player's side that set-up may leave to be assumed. */
typedef enum Given {
    GIVEN_RESOURCES,
    GIVEN_HAND,
    GIVEN_DECK,
    GIVEN_DISCARD,
    GIVEN_FORCE,
    GIVEN_INITIATIVE, /* noted for A, who has it otherwise */
    GIVEN_LEADER,
    GIVEN_BASE,
    GIVEN_COUNT
} Given;

/* Where the cards are, which spares a look at every piece. It says nothing that the pieces and the
 * lasting effects do not, and only whereabouts.c writes it. */
typedef struct Whereabouts {
    CardSet zones[IN_NO_ZONE + 1];
    CardSet in_play;
    CardSet units;
    CardSet unique;     /* in play */
    CardSet sources;    /* those with a printed constant ability that may work where they are */
    Kinds source_kinds; /* of those abilities */
    Kinds lasting_kinds;
} Whereabouts;

typedef struct SwuState {
    Repertoire repertoire;
    Whereabouts where;
    uint16_t event_count; /* this round */
    uint16_t phase_start; /* the first event of this phase */
    uint16_t lasting_count;
    Ref card_count;
    uint8_t delayed_count;
    uint8_t usage_count;
    uint8_t tokens_named; /* a digest takes all from here to the pieces as it is */
    Ref bases[MOST_PLAYERS];
    Ref leaders[MOST_PLAYERS][MOST_LEADERS]; /* NO_CARD where there is none */
    /* Resources are interchangeable (1.7.4), so exhausted ones are counted. */
    uint8_t spent[MOST_PLAYERS];
    uint8_t given[MOST_PLAYERS]; /* a bit for each Given */
    Players seated;
    Players eliminated;
    Players passed;                 /* since the last action that was no pass */
    Players acted;                  /* this phase */
    Players winners;                /* once it is over; none in a draw */
    Player initiative;              /* NOBODY while the counter is in the center (11.3.4) */
    Player taken_by[COUNTER_COUNT]; /* this round, or NOBODY */
    Player active;
    Player turn_follows; /* in set-up, whoever is said to have acted last, or NOBODY */
    uint8_t format;
    bool over;
    bool started; /* by dealing opening hands, so that its whole history is known */
    bool regrouping;
    bool begun;     /* some action has been taken */
    bool unsettled; /* set-up has changed the board since the last action */
    uint16_t rounds_ended;
    uint16_t clock; /* orders the effects that set a printed number (1.10.2a) */
    Piece pieces[LIMIT_SWU_CARDS + 1];
    Event events[LIMIT_SWU_EVENTS]; /* a rule that reads old ones must say so in digest.c */
    Lasting lasting[LIMIT_SWU_LASTING];
    Delayed delayed[LIMIT_SWU_DELAYED];
    Usage usage[LIMIT_SWU_USED];
} SwuState;

#endif
