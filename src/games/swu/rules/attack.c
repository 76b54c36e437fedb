#include "games/swu/rules/attack.h"

#include "games/swu/abilities/effects.h"
#include "games/swu/abilities/evaluate.h"
#include "games/swu/rules/caveats.h"
#include "games/swu/rules/choices.h"
#include "games/swu/rules/combat.h"
#include "games/swu/rules/damage.h"
#include "games/swu/rules/modifiers.h"
#include "games/swu/rules/moves.h"
#include "games/swu/rules/names.h"
#include "games/swu/rules/pieces.h"
#include "games/swu/rules/players.h"
#include "games/swu/rules/upkeep.h"
#include "games/swu/rules/why_not.h"

/* Why an attack can't be made: "SUBJECT REASON OTHER." A NULL cite means that it can. */
typedef struct Objection {
    const char *cite;
    Ref subject;
    const char *reason;
    Ref other;
} Objection;

static Event attack_event(const Referee *r, Word word, Ref attacker, Ref target, Player player)
{
    Event event = swu_event(r, word, attacker, swu_by_rule(player, NULL));
    swu_set_second(r, &event, target);
    return event;
}

/* 11.4.4: a Sentinel guards only its own controller's units and base. */
static Ref sentinel_facing(Referee *r, Ref attacker, Player defending_player)
{
    CardSet enemies = swu_units_of(r, defending_player);
    if (mistaken(r->run, MISTAKE_SENTINEL_GUARDS_TABLE))
        FOR_PLAYERS (opponent, swu_opponents_of(r, swu_controller(r, attacker)))
            enemies = swu_set_union(enemies, swu_units_of(r, opponent));
    FOR_SET (enemy, enemies) {
        const Standing *now = &PIECE(r, enemy)->now;
        if (now->exhausted && mistaken(r->run, MISTAKE_EXHAUSTED_SENTINEL_SLEEPS))
            continue;
        if ((now->zone == PIECE(r, attacker)->now.zone ||
             mistaken(r->run, MISTAKE_SENTINEL_BOTH_ARENAS)) &&
            swu_keyword(r, enemy, SENTINEL))
            return enemy;
    }
    return NO_CARD;
}

/* Whether an ability lets it attack what its arena, or Ambush, would rule out. */
static bool can_reach(Referee *r, Ref attacker, Ref target)
{
    Modifiers leave;
    swu_modifiers(r, attacker, KIND(M_CAN_ATTACK), &leave);
    for (int i = 0; i < leave.count; i++) {
        Scope scope = swu_scope_of(r, &leave.items[i]);
        if (swu_passes(r, &scope, leave.items[i].modifier->arg[0], (Subject){target}))
            return true;
    }
    return false;
}

static bool is_hiding(Referee *r, Ref unit)
{
    return swu_keyword(r, unit, HIDDEN) &&
           (mistaken(r->run, MISTAKE_HIDDEN_LASTS) || swu_underwent(r, unit, ON_PLAYED) ||
            swu_underwent(r, unit, ON_DEPLOYED) || swu_underwent(r, unit, ON_CREATED));
}

static bool slips_past_sentinel(Referee *r, Ref attacker, bool on_unit)
{
    return (swu_keyword(r, attacker, SABOTEUR) &&
            !mistaken(r->run, MISTAKE_SABOTEUR_OBEYS_SENTINEL)) ||
           mistaken(r->run, on_unit ? MISTAKE_SENTINEL_GUARDS_BASE_ONLY
                                    : MISTAKE_SENTINEL_GUARDS_UNITS_ONLY);
}

/* 6.3.2 */
static Objection objection_to(Referee *r, Player player, Ref attacker, Ref target, bool ambush)
{
    const Standing *now = &PIECE(r, attacker)->now;
    bool on_unit = swu_is_unit(r, target);
    if (!swu_is_unit(r, attacker))
        return (Objection){"swu:6.3.1", attacker, "is not a unit in play"};
    if (now->controller != player)
        return (Objection){"swu:6.3.0b", attacker,
                           "is not controlled by the player whose turn it is"};
    if (now->exhausted && !ambush && !swu_count_modifiers(r, attacker, M_EVEN_EXHAUSTED))
        return (Objection){"swu:6.3.2a", attacker,
                           "is exhausted, and only a ready unit can attack"};
    if (swu_is_base(r, target) && !swu_in_play(r, target))
        return (Objection){"swu:11.3.2", target, "is out of the game"};
    if (!swu_has_hp(r, target) || swu_controller(r, target) == player ||
        (ambush && !on_unit && !can_reach(r, attacker, target) &&
         !mistaken(r->run, MISTAKE_AMBUSH_HITS_BASE)))
        return (Objection){"swu:6.3.0b", target, "is not an enemy unit or base"};
    if (on_unit && PIECE(r, target)->now.zone != now->zone && !can_reach(r, attacker, target) &&
        !mistaken(r->run, MISTAKE_ATTACKS_CROSS_ARENAS))
        return (Objection){"swu:6.3.2a", target, "is not in the same arena as ", attacker};
    Event event = attack_event(r, ON_ATTACK, attacker, target, player);
    Ref source = swu_forbidder(r, &event, attacker);
    if (source)
        return (Objection){"swu:8.3.2", attacker, "can't make that attack, because of ", source};
    if (on_unit && swu_keyword(r, target, SENTINEL) &&
        !(mistaken(r->run, MISTAKE_HIDDEN_BEATS_SENTINEL) && is_hiding(r, target)))
        return (Objection){0};
    if ((source = sentinel_facing(r, attacker, swu_controller(r, target))) &&
        !slips_past_sentinel(r, attacker, on_unit))
        return (Objection){"swu:6.3.2b", source,
                           "has Sentinel, so it or another Sentinel must be the target of ",
                           attacker};
    if (on_unit && is_hiding(r, target) &&
        !(mistaken(r->run, MISTAKE_SABOTEUR_IGNORES_HIDDEN) && swu_keyword(r, attacker, SABOTEUR)))
        return (Objection){"swu:7.5.18a", target,
                           "has Hidden and arrived this phase, so it can't be attacked"};
    if ((source = swu_forbidder(r, &event, target)))
        return (Objection){"swu:8.3.2", target, "can't be attacked, because of ", source};
    return (Objection){0};
}

CardSet swu_targets(Referee *r, Player player, Ref attacker, const Orders *orders)
{
    CardSet targets = {0};
    int lasting_count = r->state->lasting_count;
    if (orders->modifiers)
        swu_add_lasting(r, orders->scope, orders->modifiers, attacker, NULL, D_ATTACK);
    FOR_SET (target, r->state->where.in_play)
        if (swu_has_hp(r, target) &&
            !objection_to(r, player, attacker, target, orders->ambush).cite)
            set_add(&targets, target);
    swu_truncate_lasting(r, lasting_count);
    return targets;
}

static const char *objection_text(const Referee *r, Objection objection)
{
    return arena_printf(run_arena(r->run), "%s %s%s.", swu_full_name(r, objection.subject),
                        objection.reason,
                        objection.other == objection.subject ? "its own ability"
                                                             : swu_full_name(r, objection.other));
}

void swu_why_not_targets(Referee *r, Player player, Ref attacker, const Orders *orders)
{
    if (!run_narrating(r->run))
        return;
    bool none = !swu_set_first(swu_targets(r, player, attacker, orders));
    int lasting_count = r->state->lasting_count;
    if (orders->modifiers)
        swu_add_lasting(r, orders->scope, orders->modifiers, attacker, NULL, D_ATTACK);
    FOR_CARDS (target, r->state) {
        bool base = swu_is_base(r, target);
        bool near = base || PIECE(r, target)->now.zone == PIECE(r, attacker)->now.zone;
        if (!swu_has_hp(r, target) || swu_controller(r, target) == player || (!near && !none) ||
            (base && orders->ambush))
            continue;
        Objection objection = objection_to(r, player, attacker, target, orders->ambush);
        if (objection.cite)
            REMARK(r, objection.cite, "%s", objection_text(r, objection));
    }
    swu_truncate_lasting(r, lasting_count);
}

void swu_check_attack(Referee *r, Player player, Ref attacker, Ref target)
{
    Objection objection = objection_to(r, player, attacker, target, false);
    if (objection.cite)
        run_illegal(r->run, objection.cite, "%s", objection_text(r, objection));
}

static void give_to_defender(Referee *r, const Scope *scope, const Phrase *modifiers)
{
    Attack attack = r->fight->attack;
    for (const Phrase *modifier = modifiers; modifier; modifier = modifier->next)
        if (modifier->word == M_FOE && swu_is_unit(r, attack.target))
            swu_give(r, scope, modifier->arg[0], swu_targets_of(attack), D_ATTACK);
        else if (modifier->word == M_WHILE &&
                 swu_passes(r, scope, modifier->arg[0], (Subject){attack.attacker}))
            give_to_defender(r, scope, modifier->arg[1]);
}

static void explain_other_sentinels(Referee *r, Ref attacker, Ref target)
{
    Players others =
        swu_opponents_of(r, swu_controller(r, attacker)) & ~ONLY(swu_controller(r, target));
    FOR_PLAYERS (player, others) {
        Ref sentinel = sentinel_facing(r, attacker, player);
        if (sentinel)
            TRACE(r, "swu:11.4.4", "%s has Sentinel, but guards only %s's units and base.",
                  swu_name(r, sentinel), swu_player(player));
    }
}

/* What a player would expect to stop this attack, or to count in it, and does not. */
static void explain_idle_text(Referee *r, Ref attacker, Ref target)
{
    static const Keyword attacking[] = {RAID, OVERWHELM, GRIT, RESTORE, SABOTEUR};
    for (size_t i = 0; i < COUNT_OF(attacking); i++)
        swu_why_no_keyword(r, attacker, attacking[i]);
    swu_why_not_modified(r, attacker, KIND(M_STATS) | ANY_KEYWORD_KIND);
    Scope scope = swu_scope(r, attacker);
    swu_flag_doubts_of(r, &scope);
    CardSet guards = swu_units_of(r, swu_controller(r, target));
    bool on_sentinel = swu_is_unit(r, target) && swu_keyword(r, target, SENTINEL);
    FOR_SET (guard, guards) {
        if (on_sentinel)
            break;
        if (PIECE(r, guard)->now.zone == PIECE(r, attacker)->now.zone)
            swu_why_no_keyword(r, guard, SENTINEL);
        else if (swu_keyword(r, guard, SENTINEL))
            REMARK(r, "swu:6.3.2b", "%s has Sentinel, but guards only against its own arena.",
                   swu_name(r, guard));
    }
    if (!swu_is_unit(r, target))
        return;
    swu_why_not_modified(r, target, KIND(M_STATS) | ANY_KEYWORD_KIND);
    swu_why_no_keyword(r, target, GRIT);
    swu_why_no_keyword(r, target, HIDDEN);
    if (swu_keyword(r, target, RAID))
        REMARK(r, "swu:7.5.8a", "The Raid of %s adds nothing while it defends.",
               swu_name(r, target));
    if (swu_keyword(r, target, HIDDEN) && on_sentinel)
        REMARK(r, "swu:8.3.3a", "%s has Sentinel, so Hidden does not protect it.",
               swu_name(r, target));
    else if (swu_keyword(r, target, HIDDEN))
        REMARK(r, "swu:7.5.18a",
               "Hidden does not protect %s, which was not played, deployed or created this phase.",
               swu_name(r, target));
}

static void declare(Referee *r, Ref attacker, Ref target, const Orders *orders)
{
    TRACE(r, "swu:6.3.1", "%s attacks %s with %s.", swu_player(r->fight->attack.attacking_player),
          swu_names(r, swu_targets_of(r->fight->attack)), swu_name(r, attacker));
    swu_descend(r);
    if (orders->modifiers) {
        Scope scope = *orders->scope;
        scope.attack = r->fight->attack;
        swu_give(r, &scope, orders->modifiers, set_of(attacker), D_ATTACK);
        give_to_defender(r, &scope, orders->modifiers);
    }
    if (run_narrating(r->run) && sentinel_facing(r, attacker, swu_controller(r, target)) &&
        !swu_keyword(r, target, SENTINEL))
        TRACE(r, "swu:7.5.10a", "Saboteur lets it ignore Sentinel.");
    if (run_narrating(r->run)) {
        explain_other_sentinels(r, attacker, target);
        explain_idle_text(r, attacker, target);
    }
}

static const Modifiers *raid_gains(Referee *r, Ref attacker)
{
    Modifiers gains;
    swu_modifiers(r, attacker, KEYWORD_KIND(RAID), &gains);
    return gains.count ? arena_copy(run_arena(r->run), &gains, sizeof gains) : NULL;
}

bool swu_relieve_attacker(Referee *r, Ref card, Event *blow, Cause cause)
{
    if (!r->fight || blow->word != ON_DAMAGED || swu_in_play(r, card) ||
        PIECE(r, card)->card->type != TYPE_UNIT)
        return false;
    swu_enter_play(r, card, cause.by, NO_CARD, cause);
    r->fight->attack.attacker = card;
    r->fight->attacker_moves = PIECE(r, card)->moves;
    swu_set_second(r, blow, card);
    blow->amount = (int16_t)swu_power(r, card);
    TRACE(r, "swu:7.7.5a", "%s is now the attacker, and deals %d combat damage instead.",
          swu_name(r, card), blow->amount);
    return true;
}

/* The units that it could attack along with its target, whose controller they share. */
static CardSet other_targets(Referee *r, Ref attacker, Ref target, const Orders *orders)
{
    int lasting_count = r->state->lasting_count;
    if (!swu_is_unit(r, target) || !(r->state->repertoire.quantities >> QUANTITY_DEFENDERS & 1))
        return (CardSet){0};
    if (orders->modifiers)
        swu_add_lasting(r, orders->scope, orders->modifiers, attacker, NULL, D_ATTACK);
    int most = swu_adjusted(r, attacker, QUANTITY_DEFENDERS, 1, NULL);
    swu_truncate_lasting(r, lasting_count);
    if (most < 2)
        return (CardSet){0};
    CardSet units = swu_set_common(swu_targets(r, swu_controller(r, attacker), attacker, orders),
                                   swu_units_of(r, swu_controller(r, target)));
    set_remove(&units, target);
    return units;
}

void swu_check_other_target(Referee *r, Ref attacker, Ref target, Ref other)
{
    swu_check_attack(r, swu_controller(r, attacker), attacker, other);
    if (swu_adjusted(r, attacker, QUANTITY_DEFENDERS, 1, NULL) < 2)
        run_illegal(r->run, "swu:6.3.1", "%s can attack only one unit or base at a time.",
                    swu_full_name(r, attacker));
    if (!set_has(other_targets(r, attacker, target, &(Orders){0}), other))
        run_illegal(r->run, "swu:6.3.1",
                    "An attack on two cards must be on two units of one defending player.");
}

/* An attack that is the player's own action has its targets named in the step. */
static Ref pick_other_target(Referee *r, Ref attacker, Ref target, const Orders *orders)
{
    CardSet units = other_targets(r, attacker, target, orders);
    if (orders->other_target || !swu_set_first(units))
        return orders->other_target;
    if (orders->scope || orders->ambush) {
        Ask ask = {swu_controller(r, attacker), "swu:8.3.1",
                   "Choose a second unit to attack, or none"};
        return swu_pick_one(r, ask, units, true);
    }
    TRACE(r, "swu:8.3.1", "%s could attack a second unit too, if the step named one with also=%s.",
          swu_name(r, attacker), swu_key(r, swu_set_first(units)));
    return NO_CARD;
}

/* It is one attack, however many units defend. */
static void raise_for_each_target(Referee *r, Event event, Ref other_target)
{
    size_t outer = swu_begin_together(r);
    swu_raise(r, event);
    if (other_target) {
        event.echo = true;
        swu_set_second(r, &event, other_target);
        swu_raise(r, event);
    }
    swu_end_together(r, outer);
}

Attack swu_attack(Referee *r, Ref attacker, Ref target, const Orders *orders)
{
    Player player = swu_controller(r, attacker);
    size_t mark = r->waiting_count;
    Ref other_target = pick_other_target(r, attacker, target, orders);
    Fight fight = {{attacker, target, orders->ambush, ++r->attacks, r->state->event_count, player,
                    swu_controller(r, target), other_target},
                   PIECE(r, attacker)->moves,
                   PIECE(r, target)->moves,
                   PIECE(r, other_target)->moves,
                   raid_gains(r, attacker),
                   r->fight};
    const Phrase *sought = r->sought;
    r->sought = NULL;
    r->fight = &fight;
    declare(r, attacker, target, orders);

    if (!PIECE(r, attacker)->now.exhausted)
        swu_turn(r, set_of(attacker), true, swu_by_rule(player, "swu:6.3.3"));
    r->changes++;
    raise_for_each_target(r, attack_event(r, ON_ATTACK, attacker, target, player), other_target);
    swu_maintain(r);
    if (!mistaken(r->run, MISTAKE_ON_ATTACK_AFTER_DAMAGE))
        swu_resolve_triggers(r, mark);

    swu_deal_combat_damage(r);
    attacker = fight.attack.attacker;

    Event ending = attack_event(r, ON_ATTACK_ENDS, attacker, target, player);
    ending.first_controller = player;
    ending.first_type = TYPE_UNIT;
    if (swu_attacking(r, attacker) && !swu_lethally_damaged(r, attacker))
        ending.flags |= FLAG(F_SURVIVED);
    raise_for_each_target(r, ending, other_target);
    swu_maintain(r);
    TRACE(r, "swu:6.3.5", "The attack ends.");
    swu_expire(r, D_ATTACK);
    r->fight = fight.outer;
    /* 1.18.1c: nobody is responsible for what an effect's expiry defeats. */
    Player actor = r->actor;
    r->actor = NOBODY;
    swu_maintain(r);
    r->actor = actor;
    swu_resolve_triggers(r, mark);
    swu_raise(r, attack_event(r, ON_AFTER_ATTACK, attacker, target, player));
    swu_resolve_triggers(r, mark);
    swu_ascend(r);
    r->sought = sought;
    return fight.attack;
}
