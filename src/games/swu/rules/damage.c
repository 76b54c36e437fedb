#include "games/swu/rules/damage.h"

#include "games/swu/abilities/evaluate.h"
#include "games/swu/rules/choices.h"
#include "games/swu/rules/eras.h"
#include "games/swu/rules/modifiers.h"
#include "games/swu/rules/names.h"
#include "games/swu/rules/players.h"
#include "games/swu/rules/why_not.h"

bool swu_has_hp(const Referee *r, Ref card)
{
    return card && (swu_is_unit(r, card) || (swu_is_base(r, card) && swu_in_play(r, card)));
}

static Event event_of(const Referee *r, const Hit *hit, Cause cause)
{
    Event event = swu_event(r, ON_DAMAGED, hit->target, cause);
    if (hit->dealer != cause.source)
        swu_set_second(r, &event, hit->dealer);
    event.amount = (int16_t)(hit->amount < LARGEST_VALUE ? hit->amount : LARGEST_VALUE);
    event.flags |= hit->flags;
    if (hit->flags & FLAG(F_COMBAT))
        event.by = event.second_controller;
    return event;
}

static bool is_unpreventable(Referee *r, const Hit *hit, Cause cause)
{
    return hit->unpreventable ||
           (hit->flags & FLAG(F_INDIRECT) && !mistaken(r->run, MISTAKE_SHIELD_STOPS_INDIRECT)) ||
           (hit->dealer && swu_count_modifiers(r, hit->dealer, M_UNPREVENTABLE)) ||
           (cause.source && swu_count_modifiers(r, cause.source, M_UNPREVENTABLE));
}

/* 1.9.9: "can't be damaged" is a prevention, so unpreventable damage gets past it. */
static void apply_preventions(Referee *r, Hit *hit, Cause cause, Replacements *applied)
{
    if (hit->amount <= 0 || !swu_has_hp(r, hit->target)) {
        hit->amount = 0;
        return;
    }
    Event event = event_of(r, hit, cause);
    bool unpreventable = is_unpreventable(r, hit, cause);
    Ref muzzle = hit->dealer ? swu_forbidder(r, &event, hit->dealer) : NO_CARD;
    bool silenced = muzzle && hit->dealer != hit->target;
    if (silenced) {
        TRACE(r, "swu:8.3.2", "%s can't deal this damage, because of %s.", swu_name(r, hit->dealer),
              swu_name(r, muzzle));
        event.amount = 0;
    } else if (unpreventable || !swu_forbidder(r, &event, hit->target)) {
        if (unpreventable && run_narrating(r->run) && swu_forbidder(r, &event, hit->target))
            REMARK(r, "swu:1.9.13",
                   "The damage is unpreventable, so %s takes it even though it can't be damaged.",
                   swu_name(r, hit->target));
        swu_replace_further(r, &event, unpreventable, applied);
    } else {
        if (swu_replaceable(r, &event) &&
            swu_choose_yes(r, event.first_controller, "swu:7.7.5e",
                           "Apply another effect before the one that says it can't be damaged?"))
            swu_replace_further(r, &event, false, applied);
        else
            swu_forgo_replacements(r, &event);
        if (event.amount > 0 && event.first == hit->target &&
            swu_forbidden(r, &event, "be dealt this damage"))
            event.amount = 0;
    }
    /* Damage that is prevented still counts as a unit's "first time", the developers say. */
    if (!silenced && r->state->repertoire.replacements & EVENT_BIT(ON_DAMAGED))
        swu_record(r, swu_event(r, ON_THREATENED, hit->target, cause));
    hit->amount = event.amount;
    hit->dealer = hit->dealer ? event.second : NO_CARD;
    if (event.first != hit->target) {
        run_tick(r->run, "swu:7.7.5f");
        hit->target = event.first;
        apply_preventions(r, hit, cause, applied);
    }
}

/* 6.3.5d: only what is beyond defeating the unit is excess. */
static int excess_of(Referee *r, Ref unit, int amount)
{
    int needed = mistaken(r->run, MISTAKE_OVERWHELM_IGNORES_DAMAGE) ? swu_hp(r, unit)
                                                                    : swu_remaining_hp(r, unit);
    bool survives = swu_count_modifiers(r, unit, M_UNDYING) &&
                    !mistaken(r->run, MISTAKE_OVERWHELM_PAST_SURVIVOR);
    return survives || amount <= needed || amount <= 0 ? 0 : amount - (needed > 0 ? needed : 0);
}

void swu_add_outlets(Referee *r, Hit *hit, const Scope *scope, const Phrase *spills)
{
    CardSet cards = swu_matches(r, scope, spills->arg[0], hit->dealer);
    FOR_SET (card, cards)
        set_add(&hit->outlets, swu_has_hp(r, card) && card != hit->target ? card : NO_CARD);
    hit->must_spill |= !spills->optional;
}

Ref swu_pick_outlet(Referee *r, const Hit *hit, Ref base, Player chooser)
{
    if (!swu_set_first(hit->outlets))
        return base;
    return swu_pick_one(r, (Ask){chooser, "swu:1.9.11", "Choose where the excess damage goes"},
                        swu_set_union(hit->outlets, set_of(base)), !base && !hit->must_spill);
}

static bool overwhelms(Referee *r, const Hit *hit)
{
    if (!(hit->flags & FLAG(F_COMBAT)))
        return false;
    bool attacks = hit->dealer == r->fight->attack.attacker;
    if (!swu_keyword(r, hit->dealer, OVERWHELM))
        return attacks && mistaken(r->run, MISTAKE_EXCESS_ALWAYS_SPILLS);
    if (!attacks && run_narrating(r->run) && excess_of(r, hit->target, hit->amount))
        TRACE(r, "swu:7.5.7a", "The Overwhelm of %s does nothing while it defends.",
              swu_name(r, hit->dealer));
    return attacks || mistaken(r->run, MISTAKE_OVERWHELM_ON_DEFENSE);
}

/* Takes from a hit on a unit the excess that Overwhelm or some effect sends elsewhere, and returns
 * that. `full` is the hit's amount before preventions. */
static Hit spill_over(Referee *r, Hit *hit, int full, Cause cause)
{
    Ref base = overwhelms(r, hit) ? swu_base_of(r, swu_controller(r, hit->target)) : NO_CARD;
    if (!base && !swu_set_first(hit->outlets))
        return (Hit){0};
    int excess = excess_of(r, hit->target,
                           mistaken(r->run, MISTAKE_OVERWHELM_THROUGH_SHIELD) ? full : hit->amount);
    if (!excess) {
        TRACE(r, "swu:1.9.11", "No damage goes beyond what would defeat %s, so there is no excess.",
              swu_name(r, hit->target));
        if (base)
            TRACE(r, hit->amount || !full ? "swu:7.5.7c" : "swu:7.5.7e",
                  "Overwhelm deals nothing to the base.");
        return (Hit){0};
    }
    Ref outlet = swu_pick_outlet(r, hit, base, cause.by);
    if (!outlet)
        return (Hit){0};
    if (outlet == base)
        TRACE(r, "swu:7.5.7a",
              "Overwhelm: %d of the %d damage defeats %s, which leaves %d excess for the base.",
              hit->amount - excess, hit->amount, swu_name(r, hit->target), excess);
    else
        TRACE(r, swu_since_v9(r) ? "swu:v9/excess-damage" : "swu:1.9.11",
              "%d of the %d damage defeats %s, which leaves %d excess for %s.",
              hit->amount - excess, hit->amount, swu_name(r, hit->target), excess,
              swu_name(r, outlet));
    hit->amount = hit->amount > excess ? hit->amount - excess : 0;
    return (Hit){outlet, hit->dealer, excess, hit->flags, hit->unpreventable};
}

static const char *dealers_of(const Referee *r, const Hit *hit)
{
    if (swu_set_first(hit->helpers))
        return swu_names(r, swu_set_union(set_of(hit->dealer), hit->helpers));
    return hit->dealer ? swu_name(r, hit->dealer) : "";
}

static void place(Referee *r, const Hit *hit)
{
    if (hit->amount <= 0 || !swu_has_hp(r, hit->target))
        return;
    Standing *now = &PIECE(r, hit->target)->now;
    now->damage = (int16_t)(now->damage + hit->amount < LARGEST_VALUE ? now->damage + hit->amount
                                                                      : LARGEST_VALUE);
    r->changes++;
    bool combat = hit->flags & FLAG(F_COMBAT);
    const char *other_kind = hit->flags ? "indirect " : "";
    TRACE(r, combat ? "swu:1.9.10" : "swu:1.9.2", "%s takes %d %sdamage%s%s, and now has %d.",
          swu_name(r, hit->target), hit->amount, combat ? "combat " : other_kind,
          hit->dealer ? " from " : "", dealers_of(r, hit), now->damage);
}

static void raise_damage(Referee *r, const Hit *hit, Cause cause)
{
    if (hit->amount <= 0 || !swu_has_hp(r, hit->target))
        return;
    Event event = event_of(r, hit, cause);
    if (!swu_lethally_damaged(r, hit->target)) {
        event.flags |= FLAG(F_SURVIVED);
        if (run_narrating(r->run) && swu_remaining_hp(r, hit->target) <= 0)
            TRACE(r, "swu:1.3.1", "%s has no HP left, but an ability keeps it from being defeated.",
                  swu_name(r, hit->target));
    }
    size_t outer = swu_begin_together(r);
    swu_raise(r, event);
    event.echo = true;
    FOR_SET (helper, hit->helpers) {
        swu_set_second(r, &event, helper);
        swu_raise(r, event);
    }
    swu_end_together(r, outer);
}

static bool is_silenced(Referee *r, const Hit *hit, Cause cause)
{
    Event event = event_of(r, hit, cause);
    return hit->dealer && hit->dealer != hit->target && swu_forbidder(r, &event, hit->dealer);
}

/* A hit that can't be dealt, or can't be prevented when the other can, stays apart. */
static bool can_join(Referee *r, const Hit *one, const Hit *other, Cause cause)
{
    return one->target == other->target && one->amount > 0 && other->amount > 0 &&
           !is_silenced(r, one, cause) && !is_silenced(r, other, cause) &&
           is_unpreventable(r, one, cause) == is_unpreventable(r, other, cause);
}

/* Returns how many hits are left. */
static int join_hits(Referee *r, Hit *hits, int count, Cause cause)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        Hit *joined = hits;
        while (joined < hits + kept && !can_join(r, joined, &hits[i], cause))
            joined++;
        if (joined == hits + kept) {
            hits[kept++] = hits[i];
            continue;
        }
        TRACE(r, hits[i].flags & FLAG(F_COMBAT) ? "swu:6.3.4a" : "swu:8.34.1a",
              "The %d and the %d for %s are one instance of damage.", joined->amount,
              hits[i].amount, swu_name(r, joined->target));
        joined->amount += hits[i].amount;
        set_add(&joined->helpers, hits[i].dealer == joined->dealer ? NO_CARD : hits[i].dealer);
    }
    return kept;
}

/* One card's effect may be able to replace only one of several hits, so where that could matter
 * their controller says which is dealt with first (7.7.5e). */
static void bring_forward(Referee *r, Hit *hits, int count, Cause cause)
{
    Player player = swu_controller(r, hits->target);
    CardSet rivals = {0};
    bool matters = false;
    for (int i = 0; count > 1 && i < count; i++) {
        Event event = event_of(r, &hits[i], cause);
        Replaceable by = event.first_controller == player && hits[i].amount > 0
                             ? swu_replaceable(r, &event)
                             : NOT_REPLACEABLE;
        set_add(&rivals, by ? hits[i].target : NO_CARD);
        matters |= by == REPLACEABLE_BY_CARD;
    }
    if (!matters || !set_has(rivals, hits->target))
        return;
    Ref first = swu_pick_one(
        r, (Ask){player, "swu:7.7.5e", "Choose whose damage to apply replacement effects to next"},
        rivals, false);
    Hit *chosen = hits;
    while (chosen->target != first)
        chosen++;
    Hit displaced = *hits;
    *hits = *chosen;
    *chosen = displaced;
}

int swu_deal(Referee *r, Hit *hits, int count, Cause cause)
{
    count = join_hits(r, hits, count, cause);
    if (count > 1 && !(hits->flags & FLAG(F_COMBAT)))
        TRACE(r, "swu:1.9.8", "All of this damage is dealt at the same time.");
    Hit *spills = arena_alloc(run_arena(r->run), (size_t)count * sizeof *spills);
    int spilt = 0;
    for (int i = 0; i < count; i++) {
        if (!(hits[i].flags & FLAG(F_INDIRECT)))
            bring_forward(r, &hits[i], count - i, cause);
        int full = hits[i].amount;
        Ref target = hits[i].target;
        apply_preventions(r, &hits[i], cause, &(Replacements){0});
        if (hits[i].target != target || !swu_is_unit(r, target))
            continue;
        Hit excess = spill_over(r, &hits[i], full, cause);
        if (excess.amount)
            spills[spilt++] = excess;
    }
    int all = count + join_hits(r, spills, spilt, cause);
    for (int i = count; i < all; i++)
        apply_preventions(r, &spills[i - count], cause, &(Replacements){0});
    int total = 0;
    for (int i = 0; i < all; i++) {
        const Hit *hit = i < count ? &hits[i] : &spills[i - count];
        place(r, hit);
        total += hit->amount;
    }
    for (int i = 0; i < all; i++)
        raise_damage(r, i < count ? &hits[i] : &spills[i - count], cause);
    return total;
}

int swu_heal(Referee *r, Ref card, int amount, Cause cause)
{
    if (amount <= 0 || !swu_has_hp(r, card))
        return 0;
    Standing *now = &PIECE(r, card)->now;
    if (!now->damage) {
        TRACE(r, "swu:1.9.3", "%s has no damage, so nothing is healed.", swu_name(r, card));
        return 0;
    }
    Event event = swu_event(r, ON_HEALED, card, cause);
    event.amount = (int16_t)amount;
    if (swu_forbidden(r, &event, "be healed"))
        return 0;
    swu_replace(r, &event, false);
    if (event.amount > now->damage)
        event.amount = now->damage;
    if (event.amount <= 0)
        return 0;
    now->damage = (int16_t)(now->damage - event.amount);
    r->changes++;
    TRACE(r, "swu:1.9.3", "%d damage is healed from %s, which now has %d.", event.amount,
          swu_name(r, card), now->damage);
    swu_raise(r, event);
    return event.amount;
}
