/* The meaning of tests, values and event patterns. Nothing here changes the game. */
#ifndef GAMES_SWU_EVALUATE_H
#define GAMES_SWU_EVALUATE_H

#include "games/swu/abilities/subject.h"

bool swu_passes(Referee *r, const Scope *scope, const Phrase *test, Subject subject);
int swu_value(Referee *r, const Scope *scope, const Phrase *value, Subject subject);
/* Whether the upgrade's attachment restriction lets it go on the unit (3.6.3). */
bool swu_fits(Referee *r, Ref upgrade, Ref unit);
/* A friendly Vehicle with room for this Pilot (7.5.17a). */
bool swu_is_berth(Referee *r, Player player, Ref pilot, Ref unit);
/* The one or two cards that it was declared against. */
CardSet swu_targets_of(Attack attack);
/* Whether a card is still the attacker, or the target, of an attack in progress (8.27.3). */
bool swu_attacking(const Referee *r, Ref card);
bool swu_defending(const Referee *r, Ref card);
/* The attack that an ability is about. */
Attack swu_attack_in(const Referee *r, const Scope *scope);

/* matching.c */
/* Every card that a selector matches, whatever its quantifier. */
CardSet swu_matches(Referee *r, const Scope *scope, const Phrase *selector, Ref outer);
/* The cards out of play that its zones and references bring into view. */
CardSet swu_reached(Referee *r, const Scope *scope, const Phrase *selector);
/* The bases of those cards' controllers. */
CardSet swu_players_of(Referee *r, CardSet cards);
/* The cards that a word of CLASS_REFERENCE stands for. */
CardSet swu_referred_to(Referee *r, const Scope *scope, const Phrase *reference, Ref outer);
/* A test of CLASS_ZONE. */
bool swu_in_zone(Referee *r, const Scope *scope, const Phrase *test, Subject subject);

/* history.c */
/* The first event of this phase, round or attack. */
int swu_period_start(const Referee *r, const Scope *scope, Word period);
/* With `implied`, the pattern is about that card and no other. */
bool swu_event_fits(Referee *r, const Scope *scope, const Phrase *pattern, const Event *event,
                    Subject implied);
/* Whether this copy of the card was the first card of such an event this phase. */
bool swu_underwent(const Referee *r, Ref card, Word event);
/* A T_WAS or C_HAPPENED test. */
bool swu_happened(Referee *r, const Scope *scope, const Phrase *test, Subject implied);
/* A T_FIRST test: the very first of the period, even from before the ability was active (8.8.1). */
bool swu_is_first_played(Referee *r, const Scope *scope, const Phrase *first, Subject subject);

#endif
