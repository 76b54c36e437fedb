/* Saying why something that a player would expect does not happen.
 *
 * The rules act only on what does apply, so these look again, for the trace alone, at what nearly
 * did: text that is lost, dormant or on the wrong side, and tests that fail on a single point. They
 * do nothing unless the step is narrated, never change the game, and say each thing once. */
#ifndef GAMES_SWU_WHY_NOT_H
#define GAMES_SWU_WHY_NOT_H

#include "games/swu/rules/modifiers.h"

/* A trace line, unless this step has had it already. */
#define REMARK(referee, rule, ...) \
    (run_narrating((referee)->run) ? run_remark((referee)->run, rule, __VA_ARGS__) : (void)0)

/* A referee for whom no question settles chance or ends the step. */
Referee swu_bystander(const Referee *r);

/* The constant abilities of those kinds that are about the card and yet do not apply to it. */
void swu_why_not_modified(const Referee *r, Ref card, Kinds kinds);
/* If the card has the keyword printed or given, but has lost it. */
void swu_why_no_keyword(const Referee *r, Ref card, Keyword keyword);
/* If the card can't have what a lasting effect has just given it, says so and is true. */
bool swu_why_not_gained(const Referee *r, const Lasting *lasting);
/* What has taken away the card's abilities, in words; NULL if nothing has. */
const char *swu_blanked_by(const Referee *r, Ref card);
/* If the card lacks its own ability, or may not use it now, says so and is true. */
bool swu_why_inactive(const Referee *r, Ref card, const Ability *ability, const char *outcome);

/* The one test of a selector that the card fails, if a player might have overlooked it: a type or
 * a side they would not. Otherwise NULL, with `*passes` saying whether it passes them all. */
const Phrase *swu_near_miss(Referee *r, const Scope *scope, const Phrase *selector, Ref card,
                            bool *passes);
/* "a non-leader unit": a card like this one, but passing the test. */
const char *swu_requirement_text(const Referee *r, const Scope *scope, const Phrase *test,
                                 Ref card);
/* The cards that a selector just misses. */
void swu_why_not_eligible(const Referee *r, const Scope *scope, const Phrase *selector);

/* why_no_trigger.c */
void swu_why_no_trigger(const Referee *r, const Event *event);
/* The same for a restriction or replacement of the scope's card, which the event escapes only by
 * how it comes about. `subject` is the card that a restriction is on. */
void swu_why_not_stopped(const Referee *r, const Scope *scope, const Phrase *patterns,
                         const Event *event, Ref subject);

#endif
