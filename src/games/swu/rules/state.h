/* The game state (1.16.1) as plain data, and the referee who changes it during one step. */
#ifndef GAMES_SWU_STATE_H
#define GAMES_SWU_STATE_H

#include "base/limits.h"
#include "games/swu/language/library.h"
#include "games/swu/rules/mistakes.h"

#include <setjmp.h>

enum { LARGEST_VALUE = 9999 }; /* of damage and other numbers */

typedef uint8_t Player;
enum { PLAYER_A, PLAYER_B, NOBODY, DRAWN_GAME };
#define PLAYERS 2
#define OPPONENT(player) ((Player)((player) ^ 1))

/* A card's place in the state. A player, in the ability language, is their base. */
typedef uint8_t Ref;
enum { NO_CARD };
#define BASE_OF(player) ((Ref)(1 + (player)))
#define LEADER_OF(player) ((Ref)(3 + (player)))

typedef struct CardSet {
    uint64_t bits[(LIMIT_SWU_CARDS + 64) / 64];
} CardSet;

static inline bool set_has(CardSet set, Ref card)
{
    return set.bits[card / 64] >> (card % 64) & 1;
}

/* Adding NO_CARD does nothing. */
static inline void set_add(CardSet *set, Ref card)
{
    set->bits[card / 64] |= (uint64_t)(card != NO_CARD) << (card % 64);
}

static inline void set_remove(CardSet *set, Ref card)
{
    set->bits[card / 64] &= ~((uint64_t)1 << (card % 64));
}

static inline CardSet set_of(Ref card)
{
    CardSet set = {0};
    set_add(&set, card);
    return set;
}

/* The first member after `card`, or NO_CARD. */
Ref swu_set_next(const CardSet *set, Ref card);
Ref swu_set_first(CardSet set);
int swu_set_count(CardSet set);
CardSet swu_set_union(CardSet a, CardSet b);
CardSet swu_set_minus(CardSet a, CardSet b);
CardSet swu_set_common(CardSet a, CardSet b);

#define FOR_SET(card, set) \
    for (Ref card = swu_set_next(&(set), NO_CARD); card; (card) = swu_set_next(&(set), card))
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

#define ARRIVAL(via) (1U << (via))

/* One physical card or token. */
typedef struct Piece {
    const SwuCard *card;
    const char *id;            /* NULL for unnamed cards and for tokens that are not units */
    const Phrase *restriction; /* made by the ability that turned it into an upgrade (3.6.3b) */
    Standing now;
    Standing last;
    uint64_t last_traits;
    int16_t last_power;
    int16_t last_hp;
    uint16_t last_keywords;
    int16_t depth; /* in a deck; equal depths are in an order that nobody knows yet */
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
    bool last_leader : 1;
    bool created : 1; /* a token made during play */
} Piece;

/* Something that happened, or is about to. The controllers and type are as they were then. */
typedef struct Event {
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
    Player by; /* who is responsible (1.18) */
} Event;

typedef struct Attack {
    Ref attacker;
    Ref target;
    bool ambush;
    uint8_t serial;
    uint16_t first_event;
} Attack;

/* What the words of an ability refer to while it resolves. */
typedef struct Scope {
    CardSet kept[R_Z + 1 - R_IT];
    CardSet stale; /* has moved since the ability triggered, so is out of its reach */
    Attack attack;
    int16_t amount;
    int16_t number;
    Ref self;
    Ref that;
    Ref cause;
    Ref named; /* a card with the chosen name */
    Player you;
    Player controller; /* of the ability; `as` changes only `you` */
} Scope;

#define KEPT(scope, word) ((scope)->kept[(word)-R_IT])

/* One modifier of a lasting effect (7.7.3), on one card or on whatever passes a test. */
typedef struct Lasting {
    const Phrase *modifier;
    const Phrase *test;
    int16_t values[2];
    uint16_t until; /* a duration, or E_NEXT_PLAY while it waits for a card */
    int16_t number;
    uint16_t since;
    Ref card;
    Ref self;
    Ref kept[R_Z + 1 - R_IT];
    Ref named;
    Player you;
    bool permission; /* it is one of the terms on which a card is `playable` */
    uint8_t attack;  /* the serial of the attack that it lasts for */
} Lasting;

typedef struct Delayed {
    const Phrase *effect; /* E_LATER to E_NEXT_INSTEAD */
    Scope scope;
} Delayed;

/* How often a limited ability has been used. */
typedef struct Usage {
    const Ability *ability;
    Ref card;
    uint8_t copy;
    uint8_t count;
} Usage;

typedef struct SwuState {
    Repertoire repertoire;
    uint16_t event_count; /* this round */
    uint16_t phase_start; /* the first event of this phase */
    uint16_t lasting_count;
    uint8_t card_count;
    uint8_t delayed_count;
    uint8_t usage_count;
    uint8_t tokens_named;
    uint8_t
        spent[PLAYERS]; /* resources are interchangeable (1.7.4), so exhausted ones are counted */
    Player initiative;
    Player active;
    Player winner;
    bool initiative_taken;
    bool passed; /* the last action was a pass */
    bool regrouping;
    bool begun;     /* some action has been taken */
    bool unsettled; /* set-up has changed the board since the last action */
    uint16_t rounds_ended;
    uint16_t clock; /* orders the effects that set a printed number (1.10.2a) */
    Piece pieces[LIMIT_SWU_CARDS + 1];
    Event events[LIMIT_SWU_EVENTS];
    Lasting lasting[LIMIT_SWU_LASTING];
    Delayed delayed[LIMIT_SWU_DELAYED];
    Usage usage[LIMIT_SWU_USED];
} SwuState;

/* A triggered ability or delayed effect that waits to resolve. */
typedef struct Trigger {
    const Ability *ability; /* NULL for a delayed effect */
    const Phrase *effect;
    const Phrase *delayed;         /* the whole of a delayed effect */
    const struct Trigger *repeats; /* for `again` */
    Scope scope;
    Word event;
    uint8_t self_moves;
    uint8_t that_moves;
    int layer; /* deeper ones come from a modified action, and go first (7.1.6e) */
} Trigger;

/* A constant ability being tested on a card; one that comes round to itself fails (7.3.3a). */
typedef struct Inquiry {
    const void *ability;
    Ref source;
    Ref card;
    const struct Inquiry *outer;
} Inquiry;

typedef struct Fight {
    Attack attack;
    Player attacking_player;
    uint8_t attacker_moves;
    uint8_t target_moves;
    struct Fight *outer;
} Fight;

/* Everything that lasts for one step only. */
typedef struct Referee {
    Run *run;
    SwuState *state;
    Trigger *waiting; /* grown in the run's arena */
    size_t waiting_count;
    size_t waiting_room;
    const Trigger *resolving;
    Fight *fight;
    Event *replacing; /* what a replacement effect may change */
    const Inquiry *inquiry;
    const Phrase *sought; /* the test of the search in progress (8.26.8) */
    const char *cite;     /* the rule under which the current ability resolves */
    uint64_t path;        /* a digest of the choices so far */
    unsigned changes;     /* counts changes to the game state (1.16) */
    int depth;            /* of abilities within abilities */
    int layer;
    int holds;          /* while positive, state maintenance waits */
    uint16_t settled;   /* the events before this have had their maintenance */
    uint16_t inherited; /* the events from before this step */
    uint8_t attacks;
    Player actor;  /* whose ability or action is in progress */
    Ref playing;   /* the card that has been declared but not yet put into play */
    Player holder; /* who had it before that */
    bool acting;   /* choices may be made */
    bool paying;
    bool extra_action;
    bool declined;
    bool listing_gains;
    jmp_buf *game_over;
} Referee;

#define PIECE(referee, ref) (&(referee)->state->pieces[ref])
#define TRACE(referee, rule, ...) \
    (run_narrating((referee)->run) ? run_trace((referee)->run, rule, __VA_ARGS__) : (void)0)

/* A referee who only looks. */
Referee swu_observer(Run *run, const SwuState *state);

/* Enters and leaves a nested part of the step. Too deep a nest is an endless loop. */
void swu_descend(Referee *r);
void swu_ascend(Referee *r);

static inline bool swu_in_play(const Referee *r, Ref card)
{
    return card && PIECE(r, card)->now.zone <= IN_CREDITS;
}

static inline bool swu_is_unit(const Referee *r, Ref card)
{
    return PIECE(r, card)->now.zone == IN_GROUND || PIECE(r, card)->now.zone == IN_SPACE;
}

static inline Player swu_controller(const Referee *r, Ref card)
{
    return PIECE(r, card)->now.controller;
}

/* Adds a card in no zone. */
Ref swu_new_piece(Referee *r, const SwuCard *card, Player owner);
/* Some piece that is this card and that player's, added in no zone if there is none. */
Ref swu_stand_in(Referee *r, const SwuCard *card, Player owner);
/* A time later than any before it. The clock stands still in games that have no use for it. */
uint16_t swu_tick_clock(SwuState *state);
void swu_note_repertoire(SwuState *state, const Repertoire *repertoire);
/* Makes a piece this card, and notes what its text can do. */
void swu_print_piece(Referee *r, Ref piece, const SwuCard *card);
/* An unused id: the prefix and the lowest number from `from` on. */
const char *swu_fresh_id(Referee *r, const char *prefix, int from);
/* The card with exactly that id, or NO_CARD. */
Ref swu_with_id(const SwuState *state, const char *id);
/* The card that an id, a player's letter or a unique part of a name means; invalid if none. */
Ref swu_find(Referee *r, const char *id);
/* The compiled card at a shelf index; unsupported unless it is encoded. */
const SwuCard *swu_known_card(Referee *r, size_t index);
const SwuCard *swu_token(Referee *r, RulesToken token);

CardSet swu_cards_in(const Referee *r, Zone zone, Player player);
CardSet swu_units_of(const Referee *r, Player player);
CardSet swu_upgrades_on(const Referee *r, Ref unit);
/* A player's tokens of one kind that are in play. */
CardSet swu_tokens_of(Referee *r, RulesToken token, Player player);
CardSet swu_tokens_on(Referee *r, RulesToken token, Ref unit);
int swu_ready_resources(const Referee *r, Player player);
Scope swu_scope(const Referee *r, Ref self);

/* "Wampa (a1)", "A's base", or "" for NO_CARD. */
const char *swu_full_name(const Referee *r, Ref card);
/* The same for a trace or prompt: empty while nothing is narrated. */
const char *swu_name(const Referee *r, Ref card);
const char *swu_names(const Referee *r, CardSet cards);
const char *swu_player(Player player);

#endif
