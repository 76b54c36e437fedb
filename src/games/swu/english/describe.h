/* Abilities in English, rendered from the same data that the core runs. */
#ifndef GAMES_SWU_DESCRIBE_H
#define GAMES_SWU_DESCRIBE_H

#include "games/swu/rules/referee.h"
#include "sim/view.h"

/* An effect, a test or a row of modifiers, without a capital or a full stop. `self` is what to
 * call the card that has it. */
const char *swu_phrase_text(const Phrase *phrase, const char *self, Arena *arena);
/* A whole ability, as sentences. */
const char *swu_ability_text(const Ability *ability, const char *self, Arena *arena);
/* The same for an upgrade that goes on a base. */
const char *swu_fortification_text(const Ability *ability, Arena *arena);
/* For a trace: empty while nothing is narrated. */
const char *swu_effect_text(const Referee *r, const Scope *scope, const Phrase *effect);
/* The same to follow "to", even if the effect has a subject of its own. */
const char *swu_effect_infinitive(const Referee *r, const Scope *scope, const Phrase *effect);
/* The same with a capital. */
const char *swu_effect_prompt(const Referee *r, const Scope *scope, const Phrase *effect);

/* grammar.c */
const char *swu_capitalised(const char *text, Arena *arena);
/* templates.c: "Command, Heroism" */
const char *swu_say_icons(Arena *arena, Icons icons);

/* card_view.c */
bool swu_describe_card(void *library, size_t index, CardView *view, Error *error);
/* Fills the view's `rules`. */
void swu_list_rules(CardView *view, const SwuCard *card);

#endif
