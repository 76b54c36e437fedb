/* The ability language of docs/swu-cards.md, parsed. */
#ifndef GAMES_SWU_LANGUAGE_H
#define GAMES_SWU_LANGUAGE_H

#include "sim/shelf.h"

typedef enum Word {
#define WORD(id, class, spelling, arguments, english) id,
#include "games/swu/language/word_list.h"
#undef WORD
    WORD_COUNT
} Word;

/* The classes from REFERENCE to CONDITION are the tests. */
typedef enum WordClass {
    CLASS_QUANTIFIER,
    CLASS_REFERENCE,
    CLASS_ZONE,
    CLASS_NOUN,
    CLASS_ADJECTIVE,
    CLASS_PREDICATE,
    CLASS_CONDITION,
    CLASS_COMPARISON,
    CLASS_SYNTAX,
    CLASS_VALUE,
    CLASS_EFFECT,
    CLASS_MODIFIER,
    CLASS_DURATION,
    CLASS_ATTRIBUTE,
    CLASS_EVENT,
    CLASS_QUALIFIER,
} WordClass;

typedef struct WordSpec {
    WordClass class;
    const char *spelling;
    const char *arguments;
    const char *english;
} WordSpec;

typedef enum Keyword {
    AMBUSH,
    GRIT,
    OVERWHELM,
    RAID,
    RESTORE,
    SABOTEUR,
    SENTINEL,
    SHIELDED,
    BOUNTY,
    SMUGGLE,
    COORDINATE,
    EXPLOIT,
    PILOTING,
    HIDDEN,
    PLOT,
    SUPPORT,
    FORTIFY,
    KEYWORD_COUNT
} Keyword;

/* The traits that the rules themselves mention come first; the rest are only numbers. */
enum { TRAIT_VEHICLE, TRAIT_PILOT, TRAIT_BOUNTY, TRAIT_COUNT = 62, ASPECT_COUNT = 6 };

/* The numbers that the rules fix and `adjust` can change. */
typedef enum Quantity {
    QUANTITY_RAID,
    QUANTITY_COMBAT_DAMAGE,
    QUANTITY_DEFENDERS,
    QUANTITY_PILOTS,
    /* These are a player's, and so their base's. */
    QUANTITY_INDIRECT,
    QUANTITY_PAYMENT,
    QUANTITY_OPENING_HAND,
    QUANTITY_MULLIGANS,
    QUANTITY_REGROUPS,
    QUANTITY_REGROUP_DRAW,
    QUANTITY_COUNT
} Quantity;

/* A set of traits, with room for those that imported cards bring. */
enum { MOST_TRAITS = 256 };
typedef struct Traits {
    uint64_t bits[MOST_TRAITS / 64];
} Traits;

bool swu_has_trait(Traits traits, int trait);
void swu_set_trait(Traits *traits, int trait, bool has);
bool swu_traits_overlap(Traits one, Traits other);

/* A set of keywords. */
typedef uint32_t Keywords;
#define KEYWORD_BIT(keyword) ((Keywords)1 << (keyword))

extern const WordSpec swu_words[WORD_COUNT];
extern const char *const swu_keywords[KEYWORD_COUNT];
extern const char *const swu_traits[TRAIT_COUNT];
extern const char *const swu_aspects[ASPECT_COUNT];
extern const char *const swu_quantities[QUANTITY_COUNT];

/* The place of a name in one of those lists, whatever its case and punctuation, or -1. */
int swu_name_index(const char *const *names, int count, const char *name, size_t length);
bool swu_keyword_has_number(Keyword keyword);

/* Aspect icons: four bits count each aspect. */
typedef uint32_t Icons;
#define ICON(aspect) ((Icons)1 << (4 * (aspect)))
#define ICONS_OF(icons, aspect) ((int)((icons) >> (4 * (aspect)) & 15))

/* A set of kinds of modifier. Gains of keywords are spread over the last few kinds, so one that
 * is of a keyword's kind may still be of another keyword. */
enum { KEYWORD_KINDS = 8 };
typedef uint64_t Kinds;
#define KIND(word) ((Kinds)1 << ((word)-M_STATS))
#define KEYWORD_KIND(keyword) ((Kinds)1 << (64 - KEYWORD_KINDS + (keyword) % KEYWORD_KINDS))
#define ANY_KEYWORD_KIND (~(Kinds)0 << (64 - KEYWORD_KINDS))
/* An M_STATS is of this kind too, unless it plainly can't lower HP. */
#define WEAKENING KIND(M_WHILE)
#define EVENT_BIT(word) ((uint64_t)1 << ((word)-ON_PLAYED))
#define FLAG(word) ((uint32_t)1 << ((word)-F_COMBAT))

/* How a card comes into play, or to attack. `using` names those before VIA_ABILITY. */
typedef enum Via { VIA_SMUGGLE, VIA_PLOT, VIA_CREDIT, VIA_RESCUE, VIA_AMBUSH, VIA_ABILITY } Via;

/* ON_ATTACKED and its like are other events seen from the second card: this gives the one that is
 * recorded. */
Word swu_recorded_event(Word event);

/* What an R_OPPONENT means, which is its number. */
typedef enum Opponent { AN_OPPONENT, THAT_OPPONENT, EACH_OPPONENT, OPPONENT_WITH_MOST } Opponent;
/* An M_WHILE's number: whether its test is made all the time, or once as the effect starts. */
enum { TESTED_ALWAYS, TESTED_ONCE };

enum { PHRASE_ARGS = 3 };
/* A T_ALL's arguments. Its number is the reference that remembers the picks, or 0. */
enum { ALL_TESTS, ALL_QUANTIFIER, ALL_BUDGET };

typedef struct Phrase {
    Word word;
    int number; /* a literal; a keyword, trait or aspect; icons; a token's shelf index; an event's
                   least amount */
    const char *name;
    const struct Phrase *arg[PHRASE_ARGS];
    const struct Phrase *next;     /* in a list */
    const struct Ability *ability; /* that a modifier grants */
    Kinds kinds;                   /* of a modifier, with those that it governs */
    uint32_t required;             /* an event's qualifiers */
    uint32_t forbidden;
    bool token;    /* the name is a token's */
    bool omitted;  /* it is a default argument */
    bool optional; /* a modifier that its player may do without */
    bool every;    /* a kind of ability, of which all are meant and not just one */
    bool refers;   /* a test that reaches cards through a reference */
    bool zoned;    /* a test that reaches cards through a zone */
} Phrase;

/* Whether the selector means every match. */
bool swu_takes_all(const Phrase *selector);
/* Whether the selector is one reference and nothing else. */
bool swu_is_bare_reference(const Phrase *selector);

/* Whether a number is the player's to choose: `upto(N)` or `some`. */
bool swu_is_open_amount(const Phrase *amount);
/* Which of an effect's arguments is its first selector, or -1. */
int swu_selector_place(const Phrase *effect);
/* Whether an E_SEARCH goes through the whole deck. */
bool swu_searches_whole_deck(const Phrase *search);
/* Whether a delayed effect lapses when effects of this duration do. */
bool swu_lapses_with(const Phrase *effect, Word until);

/* Whether the word is anywhere in the phrase, or in those after it. */
bool swu_mentions(const Phrase *phrase, Word word);
bool swu_has_modifier(const Phrase *modifiers, Word word);

typedef enum AbilityKind {
    ABILITY_EVENT,
    ABILITY_TRIGGERED,
    ABILITY_ACTION,
    ABILITY_EPIC,
    ABILITY_BOUNTY,
    ABILITY_REPLACEMENT,
    ABILITY_CONSTANT,
    ABILITY_ATTACH,
} AbilityKind;

typedef enum Prefix {
    PREFIX_ONCE = 1,
    PREFIX_THRICE = 2,
    PREFIX_COORDINATE = 4,
    PREFIX_ANYBODY = 8,
    PREFIX_FROM_DISCARD = 16,
    PREFIX_FROM_HAND = 32,
    PREFIX_ONCE_A_PHASE = 64,
    PREFIX_ONCE_AN_OPTION = 128,
} Prefix;

typedef struct Ability {
    AbilityKind kind;
    unsigned prefixes;
    const Phrase *head; /* before the colon: events, costs or a test */
    const Phrase *body; /* an effect, modifiers or a test */
    const char *name;   /* of the keyword that it stands for, or NULL */
    const char *cite;   /* that keyword's rule */
    Kinds kinds;        /* of a constant ability's modifiers */
    uint64_t events;    /* the recorded events that it waits for */

    bool deploys;
    bool dated; /* its text has a former spelling */
    const struct Ability *next;
} Ability;

/* What some text could ever bring into a game. Nobody looks for what is not there. */
typedef struct Repertoire {
    Kinds kinds;
    Kinds granted_kinds; /* of the constant abilities that it grants */
    uint64_t triggers;
    uint64_t replacements;
    uint64_t recalled;   /* the events that it looks back on */
    uint64_t quantities; /* a bit for each that it adjusts */
} Repertoire;

/* Parses an element's text and adds to the repertoire. NULL, with the error, for faulty text. */
Ability *swu_parse_ability(const XmlNode *node, const Shelf *shelf, Arena *arena,
                           Repertoire *repertoire, Error *error);

#endif
