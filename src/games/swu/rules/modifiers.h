/* What constant abilities (7.3) and lasting effects (7.7.3) make of a card. Nothing is cached:
 * each question is answered afresh from the state. */
#ifndef GAMES_SWU_MODIFIERS_H
#define GAMES_SWU_MODIFIERS_H

#include "games/swu/rules/referee.h"

/* The kinds that matter only while a card is being played: M_COSTS to M_ONTO. */
#define WHILE_PLAYING (KIND(M_PLAYABLE) - KIND(M_COSTS))

/* A modifier that applies to a card at this moment. */
typedef struct Applied {
    const Phrase *modifier;
    const Lasting *lasting; /* NULL if a constant ability gives it */
    int16_t values[2];
    Ref source;
    bool zoned; /* it says that it reaches cards out of play (7.7.3d) */
    bool conditional;
    const Ability *ability; /* the constant ability, or NULL */
} Applied;

typedef struct Modifiers {
    int count;
    Applied items[LIMIT_SWU_LASTING];
} Modifiers;

typedef struct Abilities {
    int count;
    const Ability *items[LIMIT_SWU_ABILITIES];
} Abilities;

/* A quick first test: the card has no modifier of any other kind. */
static inline Kinds swu_possible_kinds(const Referee *r, Ref card)
{
    const Whereabouts *where = &r->state->where;
    Kinds kinds = where->source_kinds | where->lasting_kinds | PIECE(r, card)->card->constant_kinds;
    if (kinds & (KIND(M_CONSTANT) | KIND(M_ABILITIES)))
        kinds |= r->state->repertoire.granted_kinds;
    return kinds;
}

/* Adds to `found` without that test. */
void swu_gather_modifiers(Referee *r, Ref card, Kinds kinds, Modifiers *found);

/* Fills `found` with the card's modifiers of those kinds; lasting effects come last. */
static inline void swu_modifiers(Referee *r, Ref card, Kinds kinds, Modifiers *found)
{
    found->count = 0;
    if (swu_possible_kinds(r, card) & kinds)
        swu_gather_modifiers(r, card, kinds, found);
}

int swu_count_modifiers(Referee *r, Ref card, Word modifier);
/* What `adjust` makes of the amount that a rule gives for a card, or for a player's base. With a
 * `cite`, each change is traced. */
int swu_adjusted(Referee *r, Ref card, Quantity quantity, int amount, const char *cite);
/* What the words inside a modifier refer to. */
Scope swu_scope_of(const Referee *r, const Applied *applied);

/* A quick first test: false if the card has nothing `printed` of some sort, and nothing on the
 * table could have given it an ability. */
static inline bool swu_may_have(const Referee *r, Ref card, bool printed)
{
    Kinds gifts = KIND(M_ABILITY) | KIND(M_ABILITIES) | KIND(M_BLANK);
    return printed ||
           (PIECE(r, card)->now.zone <= IN_ATTACHED && swu_possible_kinds(r, card) & gifts);
}
/* The abilities, printed and gained, that are active on a card. */
Abilities swu_abilities(Referee *r, Ref card);
/* Whether the card is where the ability works from (4.9.2). */
bool swu_works_here(const Referee *r, Ref card, const Ability *ability);
/* Whether it is a When Played ability, an On Attack ability and so on. */
bool swu_triggers_on_own(const Ability *ability, Word event);
/* An EVENT_BIT for each such kind of ability that the card has. */
uint64_t swu_own_triggers(Referee *r, Ref card);
/* Whether it has lost its abilities of that kind. */
bool swu_has_lost_trigger(Referee *r, Ref card, Word event);
/* Keywords count, and so do abilities that matter only to deck building. */
bool swu_has_any_ability(Referee *r, Ref card);
/* The keyword's numeral, or 1, or 0 if the card lacks it. */
int swu_keyword(Referee *r, Ref card, Keyword keyword);
Keywords swu_keywords_of(Referee *r, Ref card);
Traits swu_traits_of(Referee *r, Ref card);
bool swu_is_leader(Referee *r, Ref card);

/* What abilities take its printed V_POWER or V_HP to be (1.10.2a). */
int swu_printed_stat(Referee *r, Ref card, Word stat);
int swu_power(Referee *r, Ref card);
int swu_hp(Referee *r, Ref card);
/* It may be negative. */
int swu_remaining_hp(Referee *r, Ref card);
/* Whether its damage is enough to defeat it. */
bool swu_lethally_damaged(Referee *r, Ref card);
/* Traces each term of the sum behind V_POWER or V_HP. */
void swu_explain_stat(Referee *r, Ref card, Word stat);

/* Works out the numbers in a modifier, for one card. */
void swu_modifier_values(Referee *r, const Scope *scope, const Phrase *modifier, Ref card,
                         int16_t *values);

/* Starts a lasting effect for each of the modifiers, on `card`, or else on what passes `test`. */
void swu_add_lasting(Referee *r, const Scope *scope, const Phrase *modifiers, Ref card,
                     const Phrase *test, Word until);
void swu_add_lasting_to_each(Referee *r, const Scope *scope, const Phrase *modifiers, CardSet cards,
                             Word until);
void swu_remove_lasting(Referee *r, int index);
/* Takes back the newest lasting effects, after trying them out, until `count` are left. */
void swu_truncate_lasting(Referee *r, int count);
/* "gets +2/+0", with its numbers as they were fixed. */
const char *swu_lasting_text(const Referee *r, const Lasting *lasting);
/* Gives a declared card what waits for the next such card; with `use_up`, the wait is over. */
void swu_apply_next_play(Referee *r, Ref card, bool use_up);
/* Ends the lasting effects of one duration; for D_ATTACK, those of the attack in progress. */
void swu_expire(Referee *r, Word until);
/* Ends the effects on a card that changes zone, and those that last while it is in play. */
void swu_forget_card(Referee *r, Ref card);

#endif
