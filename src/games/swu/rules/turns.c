#include "games/swu/rules/turns.h"

#include "games/swu/abilities/effects.h"
#include "games/swu/english/describe.h"
#include "games/swu/rules/attack.h"
#include "games/swu/rules/choices.h"
#include "games/swu/rules/events.h"
#include "games/swu/rules/modifiers.h"
#include "games/swu/rules/names.h"
#include "games/swu/rules/obligations.h"
#include "games/swu/rules/play.h"
#include "games/swu/rules/rounds.h"
#include "games/swu/rules/why_not.h"

void swu_act_play(Referee *r, Ref card)
{
    if (PIECE(r, card)->now.zone != IN_DISCARD ||
        !swu_can_play(r, card, &(Terms){r->state->active}))
        swu_require_turn(r, swu_controller(r, card));
    swu_check_obligations(r, NO_CARD, NO_CARD);
    swu_play(r, card, &(Terms){r->state->active});
    swu_end_turn(r, false);
}

void swu_act_attack(Referee *r, Ref attacker, Ref target, Ref other_target)
{
    swu_require_turn(r, swu_controller(r, attacker));
    swu_check_attack(r, r->state->active, attacker, target);
    if (other_target)
        swu_check_other_target(r, attacker, target, other_target);
    swu_check_obligations(r, attacker, target);
    swu_attack(r, attacker, target, &(Orders){.other_target = other_target});
    swu_end_turn(r, false);
}

/* From the least far that an ability can get towards being used, to usable. */
typedef enum Readiness { NO_SUCH_ABILITY, NOT_THEIRS, USED_UP, UNAFFORDABLE, USABLE } Readiness;

static Readiness readiness(Referee *r, const Scope *scope, const Ability *ability, bool deploying)
{
    if ((ability->kind != ABILITY_ACTION && ability->kind != ABILITY_EPIC) ||
        ability->deploys != deploying || !swu_works_here(r, scope->self, ability))
        return NO_SUCH_ABILITY;
    if (swu_controller(r, scope->self) != scope->you && !(ability->prefixes & PREFIX_ANYBODY))
        return NOT_THEIRS;
    if (swu_used_up(r, scope->self, ability))
        return USED_UP;
    return ability->head && !swu_can_do(r, scope, ability->head, true) ? UNAFFORDABLE : USABLE;
}

static _Noreturn void refuse_use(Referee *r, Ref card, Readiness best, const Ability *ability,
                                 bool deploying)
{
    const char *name = swu_full_name(r, card);
    if (best == NOT_THEIRS)
        swu_require_turn(r, swu_controller(r, card));
    if (best == USED_UP && ability->kind == ABILITY_EPIC)
        run_illegal(r->run, "swu:7.2.4",
                    "The Epic Action of %s has been used, and can be used only once a game.", name);
    if (best == USED_UP)
        run_illegal(r->run, "swu:7.2.5", "The ability of %s has been used as often as it allows.",
                    name);
    if (best == UNAFFORDABLE)
        run_illegal(r->run, "swu:6.4.4a", "The full cost of the ability of %s can't be paid: %s.",
                    name,
                    swu_phrase_text(ability->head, PIECE(r, card)->card->title, run_arena(r->run)));
    if (deploying)
        run_illegal(r->run, "swu:3.4.4",
                    "%s is not a leader in the base zone with an ability that deploys it.", name);
    const char *blanker = swu_blanked_by(r, card);
    if (blanker)
        run_illegal(r->run, "swu:8.14.2",
                    "%s has lost its abilities, because of %s, so it has no action to use.", name,
                    blanker);
    run_illegal(r->run, "swu:1.15.4",
                "%s has no action ability that can be used from where it is%s.", name,
                PIECE(r, card)->now.type == TYPE_LEADER ? ", apart from any that deploys it" : "");
}

static const Ability *choose_ability(Referee *r, const Scope *scope, bool deploying)
{
    Abilities abilities = swu_abilities(r, scope->self);
    Readiness best = NO_SUCH_ABILITY;
    const Ability *nearest = NULL;
    int count = 0;
    for (int i = 0; i < abilities.count; i++) {
        const Ability *ability = abilities.items[i];
        Readiness got = readiness(r, scope, ability, deploying);
        nearest = got > best ? ability : nearest;
        best = got > best ? got : best;
        if (got == USABLE)
            abilities.items[count++] = ability;
    }
    if (!count)
        refuse_use(r, scope->self, best, nearest, deploying);
    abilities.count = count;
    return swu_pick_ability(r, scope->you, "swu:6.4.1", scope->self, &abilities);
}

void swu_act_use(Referee *r, Ref card, bool deploying)
{
    Player player = r->state->active;
    Scope scope = {.self = card, .you = player, .controller = player};
    unsigned changes = r->changes;
    if (deploying && PIECE(r, card)->now.exhausted && mistaken(r->run, MISTAKE_DEPLOY_NEEDS_READY))
        run_illegal(r->run, "swu:3.4.4", "The leader is exhausted.");
    const Ability *ability = choose_ability(r, &scope, deploying);
    swu_check_obligations(r, NO_CARD, NO_CARD);
    TRACE(r, "swu:6.4.1", "%s uses an ability of %s. %s", swu_player(player), swu_name(r, card),
          swu_ability_text(ability, PIECE(r, card)->card->title, run_arena(r->run)));
    if (ability->head && !swu_pay_cost(r, &scope, ability->head, "swu:6.4.4"))
        refuse_use(r, card, UNAFFORDABLE, ability, deploying);
    if (ability->kind == ABILITY_EPIC)
        TRACE(r, "swu:1.12.3", "An epic action counter marks it as used for the rest of the game.");
    swu_note_use(r, card, ability);
    unsigned paid = r->changes;
    swu_resolve(r, &scope, ability->body, "swu:6.4.5");
    if (r->changes == (mistaken(r->run, MISTAKE_EFFECT_MUST_MATTER) ? paid : changes) &&
        !mistaken(r->run, MISTAKE_EMPTY_ACTIONS))
        run_illegal(r->run, "swu:1.16.2",
                    "Using the ability of %s like this would not change the game state.",
                    swu_full_name(r, card));
    if (r->changes == paid)
        TRACE(r, "swu:6.4.5b",
              "The effect changed nothing, but using the ability did, so it counts as an action.");
    swu_end_turn(r, false);
}
