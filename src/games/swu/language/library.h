/* Printed cards, compiled from their XML when first needed. */
#ifndef GAMES_SWU_LIBRARY_H
#define GAMES_SWU_LIBRARY_H

#include "games/swu/language/language.h"

/* What a card is, and what it is being at the moment: a Pilot or leader changes type in play. */
typedef enum CardType {
    TYPE_UNIT,
    TYPE_EVENT,
    TYPE_UPGRADE,
    TYPE_LEADER,
    TYPE_BASE,
    TYPE_OTHER
} CardType;

/* The text box that applies, named as its XML element is. */
typedef enum TextBox { BOX_MAIN, BOX_DEPLOYED, BOX_PILOT, BOX_COUNT } TextBox;

typedef struct Price {
    int resources;
    Icons icons;
} Price;

/* A reading of a card that no source settles. */
typedef struct Doubt {
    const char *entry; /* the id of the unsettled entry about it */
    const char *text;
    const Phrase *when; /* it makes a difference only while this holds; may be NULL */
    const struct Doubt *next;
} Doubt;

typedef struct SwuCard {
    const XmlNode *node; /* NULL for a blank card */
    const char *name;
    const char *title;
    const char *slug; /* of the title: equal slugs share a name */
    CardType type;
    bool token;
    bool unique;
    bool space;
    bool encoded;
    Price price;
    Price smuggle;
    Price piloting;
    int power;
    int hp;
    int upgrade_power;
    int upgrade_hp;
    Traits traits;
    int keywords[KEYWORD_COUNT]; /* the numeral, or 1; 0 if it is not printed */
    const Ability *abilities[BOX_COUNT];
    const struct SwuCard *unit_side; /* of a leader that has another name and traits as a unit */
    const Ability *usual_deploy;     /* the Epic Action of a leader that names no other way */
    const struct SwuCard *back;      /* the other side of a leader with two Leader sides */
    const Doubt *doubts;
    bool introduces;      /* it has a Bounty or Coordinate ability */
    Kinds constant_kinds; /* of its own constant abilities */
    Repertoire repertoire;
} SwuCard;

/* The tokens that the rules define and mention by name (3.7). */
typedef enum RulesToken {
    TOKEN_SHIELD,
    TOKEN_EXPERIENCE,
    TOKEN_ADVANTAGE,
    TOKEN_WEAKNESS,
    TOKEN_FORCE,
    TOKEN_CREDIT,
    RULES_TOKENS
} RulesToken;

typedef struct SwuLibrary SwuLibrary;

SwuLibrary *swu_library_open(const Shelf *shelf);
void swu_library_close(SwuLibrary *library);
const Shelf *swu_library_shelf(const SwuLibrary *library);
/* The card at a shelf index. NULL, with the error, if its data is faulty. */
const SwuCard *swu_library_card(SwuLibrary *library, size_t index, Error *error);
const SwuCard *swu_library_token(SwuLibrary *library, RulesToken token, Error *error);
/* A nameless event with this text, which lives as long as the library. NULL with the error. */
const SwuCard *swu_library_effect(SwuLibrary *library, const char *text, Error *error);
/* A blank card that is not encoded, for a name that no shelf has. */
const SwuCard *swu_library_stranger(SwuLibrary *library, const char *name);
/* A card with no text: a base, a leader, the source of an effect that names none (TYPE_EVENT), or
 * for TYPE_OTHER an unnamed card. */
const SwuCard *swu_blank_card(CardType type);
/* The one copy of an id that lives as long as the library, for a state to point at. */
const char *swu_library_id(SwuLibrary *library, const char *id);
/* The same for plain data, whose padding must be zeroed: equal bytes give equal pointers. */
const void *swu_library_intern(SwuLibrary *library, const void *bytes, size_t size);

#endif
