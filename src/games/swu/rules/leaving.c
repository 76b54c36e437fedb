/* Defeat, and the other ways out of a zone.
 *
 * Cards that go together go in three passes. First each is checked for a "can't" and offered to
 * replacement effects. Then each one's last known information is noted and its leaving is raised,
 * while all of them are still in play, so that they see each other go (7.6.4). Only then do they
 * move. Their upgrades go between the second pass and the third if that is simultaneous, and
 * otherwise afterwards, when their captives are rescued. */
#include "games/swu/rules/leaving.h"

#include "games/swu/abilities/evaluate.h"
#include "games/swu/rules/caveats.h"
#include "games/swu/rules/choices.h"
#include "games/swu/rules/deck.h"
#include "games/swu/rules/eras.h"
#include "games/swu/rules/likeness.h"
#include "games/swu/rules/modifiers.h"
#include "games/swu/rules/moves.h"
#include "games/swu/rules/names.h"
#include "games/swu/rules/payment.h"
#include "games/swu/rules/pieces.h"
#include "games/swu/rules/players.h"

static void announce_departure(Referee *r, Event event, Cause cause)
{
    swu_note_last_known(r, event.first);
    if (event.word != ON_LEAVES)
        swu_raise(r, event);
    event.word = ON_LEAVES;
    swu_raise(r, event);
    if (PIECE(r, event.first)->now.zone == IN_ATTACHED)
        swu_raise_with_host(r, ON_DETACHED, event.first, cause);
}

static void depart(Referee *r, Ref card, Zone zone)
{
    Piece *piece = PIECE(r, card);
    bool in_play = swu_in_play(r, card);
    if (piece->now.zone == IN_RESOURCES)
        piece->last = piece->now;
    swu_relocate(r, card,
                 swu_original(piece)->token         ? IN_NO_ZONE
                 : piece->card->type == TYPE_LEADER ? IN_BASE
                                                    : zone);
    if (in_play)
        piece->departed = piece->recent = true;
    piece->exploiter = in_play ? NO_CARD : piece->exploiter;
    piece->now.exhausted = piece->card->type == TYPE_LEADER;
}

static CardSet held_by(const Referee *r, CardSet hosts, Zone zone)
{
    CardSet held = {0};
    FOR_SET (card, r->state->where.zones[zone])
        if (set_has(hosts, PIECE(r, card)->now.host))
            set_add(&held, card);
    return held;
}

void swu_defeat_upgrades_on(Referee *r, CardSet hosts, Cause cause)
{
    CardSet upgrades = swu_set_minus(held_by(r, hosts, IN_ATTACHED), hosts);
    if (swu_set_first(upgrades))
        swu_defeat(r, upgrades, cause);
}

/* The upgrades of units whose leaving has been raised, but who are still there to see it. In v8.0
 * that is so only of a unit that is defeated (7.6.4). */
static void take_upgrades_along(Referee *r, CardSet going, bool defeated, Player by)
{
    if (swu_since_v9(r))
        swu_defeat_upgrades_on(r, going, swu_by_rule(by, "swu:v9/upgrades-leave-with-unit"));
    else if (defeated)
        swu_defeat_upgrades_on(r, going, swu_by_rule(by, "swu:3.6.11"));
}

/* What was still on, or under, the cards that have gone. */
static void release(Referee *r, CardSet gone, Player by)
{
    swu_defeat_upgrades_on(r, gone, swu_by_rule(by, "swu:1.16.5c"));
    swu_rescue(r, held_by(r, gone, IN_CAPTIVITY), swu_by_rule(by, "swu:1.16.5d"));
}

const Event *swu_fresh_blow(const Referee *r, Ref card)
{
    for (int i = r->state->event_count - 1; i >= r->settled; i--)
        if (r->state->events[i].word == ON_DAMAGED && r->state->events[i].first == card)
            return &r->state->events[i];
    return NULL;
}

static bool has_just_entered(const Referee *r, Ref card)
{
    for (int i = r->settled; i < r->state->event_count; i++)
        if (r->state->events[i].word == ON_ENTERS && r->state->events[i].first == card)
            return true;
    return false;
}

/* 1.18.1d: the player whose effect lowers the unit's HP. */
static Player weakener_of(Referee *r, Ref unit, Player otherwise)
{
    Modifiers changes;
    swu_modifiers(r, unit, KIND(M_STATS), &changes);
    for (int i = changes.count - 1; i >= 0; i--)
        if (changes.items[i].values[1] < 0)
            return swu_scope_of(r, &changes.items[i]).you;
    return otherwise;
}

/* 1.18.1: damage answers for a defeat before anything else does. */
static Event defeat_event(Referee *r, Ref card, Cause cause)
{
    Event event = swu_event(r, ON_DEFEATED, card, cause);
    bool spent = !cause.source && swu_is_unit(r, card) && swu_remaining_hp(r, card) <= 0;
    const Event *blow = spent ? swu_fresh_blow(r, card) : NULL;
    if (blow) {
        swu_set_second(r, &event, blow->second);
        event.by =
            blow->second_type == TYPE_UNIT && blow->second ? blow->second_controller : blow->by;
        event.flags |= blow->flags & (FLAG(F_COMBAT) | FLAG(F_INDIRECT));
    } else if (spent && set_has(r->lapsed, card)) {
        event.by = NOBODY; /* 1.18.1c */
    } else if (spent && cause.by != NOBODY && has_just_entered(r, card)) {
        event.by = weakener_of(r, card, cause.by);
    }
    return event;
}

static void trace_defeat(Referee *r, Ref card, Cause cause)
{
    const Piece *piece = PIECE(r, card);
    const char *name = swu_name(r, card);
    if (piece->card->type == TYPE_LEADER) {
        TRACE(r, cause.cite, "%s is defeated.", name);
        TRACE(r, "swu:3.4.5", "It returns to the base zone, Leader side up and exhausted.");
    } else if (swu_original(piece)->token && piece->now.host) {
        TRACE(r, cause.cite, "One %s token on %s is defeated and set aside.", piece->card->title,
              swu_name(r, piece->now.host));
    } else if (swu_original(piece)->token) {
        TRACE(r, cause.cite, "%s is defeated and set aside.", name);
    } else {
        TRACE(r, cause.cite, "%s is defeated and goes to %s's discard pile.", name,
              swu_player(piece->owner));
    }
}

bool swu_can_be_defeated(const Referee *r, Ref card)
{
    const Piece *piece = PIECE(r, card);
    return piece->now.zone <= IN_RESOURCES && piece->now.type != TYPE_BASE &&
           piece->now.type != TYPE_LEADER;
}

bool swu_is_picked_ready(Referee *r, Ref card, Player picker)
{
    Player holder = swu_controller(r, card);
    if (PIECE(r, card)->now.zone != IN_RESOURCES || !(swu_opponents_of(r, holder) & ONLY(picker)) ||
        !swu_ready_resources(r, holder))
        return false;
    if (!r->state->spent[holder])
        return true;
    choice_begin(r->run, swu_player(picker), "swu:1.7.4",
                 "Choose which kind of %s's resources to pick", swu_player(holder));
    choice_add(r->run, true, "ready", "a ready one");
    choice_add(r->run, false, "exhausted", "an exhausted one");
    return swu_choose(r);
}

/* The attacker was a unit when it dealt its damage, whatever has replaced its own defeat since. */
static void raise_win(Referee *r, Ref defender, Player by)
{
    Event won = swu_event(r, ON_WINS, r->fight->attack.attacker, swu_by_rule(by, NULL));
    won.first_type = TYPE_UNIT;
    swu_set_second(r, &won, defender);
    swu_raise(r, won);
}

CardSet swu_defeat(Referee *r, CardSet cards, Cause cause)
{
    CardSet done = {0};
    CardSet going = {0};
    FOR_SET (card, cards) {
        if (!swu_can_be_defeated(r, card))
            continue;
        Event event = defeat_event(r, card, cause);
        if (mistaken(r->run, MISTAKE_SHIELD_STOPS_DEFEAT) &&
            swu_set_first(
                swu_defeat(r, set_of(swu_set_first(swu_tokens_on(r, TOKEN_SHIELD, card))), cause)))
            continue;
        if (swu_in_play(r, card)) {
            if (swu_forbidden(r, &event, "be defeated"))
                continue;
            swu_replace(r, &event, false);
        }
        set_add(&done, card);
        set_add(&going, event.amount > 0 ? card : NO_CARD);
    }
    FOR_SET (card, going) {
        if (!swu_can_be_defeated(r, card)) {
            set_remove(&going, card);
            continue;
        }
        trace_defeat(r, card, cause);
        if (!swu_in_play(r, card) && run_narrating(r->run) &&
            swu_own_triggers(r, card) & EVENT_BIT(ON_DEFEATED))
            TRACE(r, "swu:1.5.5f",
                  "It was a resource, so its When Defeated ability does not trigger.");
        if (!swu_in_play(r, card))
            continue;
        Event event = defeat_event(r, card, cause);
        PIECE(r, card)->defeater = event.by;
        announce_departure(r, event, cause);
        if (r->fight && swu_defending(r, card) && event.second == r->fight->attack.attacker)
            raise_win(r, card, event.by);
    }
    take_upgrades_along(r, going, true, cause.by);
    FOR_SET (card, going) {
        /* Leaving takes away an exhausted resource, so a ready one is counted as such first. */
        if (swu_is_picked_ready(r, card, cause.by))
            swu_spend(r, swu_controller(r, card), 1);
        depart(r, card, IN_DISCARD);
        PIECE(r, card)->defeated = true;
    }
    release(r, going, cause.by);
    return done;
}

/* A unit that an ability makes a leader unit is spared from v9.0 on. */
static bool is_bound_as_leader(Referee *r, Ref card)
{
    if (!swu_in_play(r, card) || !swu_is_leader(r, card))
        return false;
    if (PIECE(r, card)->card->type == TYPE_LEADER)
        return true;
    if (swu_since_v9(r))
        TRACE(r, "swu:v9/made-leaders",
              "%s is a leader unit only because of an ability, so it is not defeated instead.",
              swu_name(r, card));
    else
        swu_flag_doubt(r, "swu:reading/made-leaders-in-v8",
                       "We apply the rule for leaders to a unit that an ability makes one.");
    return !swu_since_v9(r);
}

CardSet swu_defeat_leaders_instead(Referee *r, CardSet cards, Cause cause)
{
    CardSet leaders = {0};
    FOR_SET (card, cards) {
        if (!is_bound_as_leader(r, card))
            continue;
        bool upgrade = PIECE(r, card)->now.zone == IN_ATTACHED;
        TRACE(r, upgrade && swu_since_v9(r) ? "swu:v9/leader-upgrades" : "swu:3.4.6",
              "%s is a leader, so it is defeated instead.", swu_name(r, card));
        set_add(&leaders, card);
    }
    /* The rule defeats them, so protection from enemy abilities does not help. */
    cause.cite = "swu:3.4.6";
    cause.ability_of = NOBODY;
    if (swu_set_first(leaders))
        swu_defeat(r, leaders, cause);
    return leaders;
}

static void trace_sending(Referee *r, Ref card, Zone zone, Cause cause)
{
    const char *name = swu_name(r, card);
    const char *owner = swu_player(PIECE(r, card)->owner);
    const char *token_rule = swu_since_v9(r) ? "swu:v9/tokens-set-aside" : "swu:3.7.3";
    if (swu_original(PIECE(r, card))->token)
        TRACE(r, zone == IN_CAPTIVITY ? "swu:8.33.5" : token_rule,
              "%s leaves play and, being a token, is set aside.", name);
    else if (zone == IN_HAND)
        TRACE(r, "swu:8.24.1", "%s goes to %s's hand.", name, owner);
    else if (zone == IN_DISCARD)
        TRACE(r, "swu:1.14.1", "%s is discarded to %s's discard pile.", name, owner);
    else if (zone == IN_DECK)
        TRACE(r, cause.cite, "%s is put into %s's deck.", name, owner);
    else if (zone == IN_RESOURCES)
        TRACE(r, "swu:1.7.7", "%s becomes one of %s's resources, exhausted.", name,
              swu_player(cause.by));
}

static void raise_discards(Referee *r, CardSet from_hand, CardSet from_deck, Cause cause)
{
    for (int i = 0; i < 2; i++) {
        CardSet cards = i ? from_deck : from_hand;
        uint32_t flag = i ? FLAG(F_FROM_DECK) : FLAG(F_FROM_HAND);
        int counts[MOST_PLAYERS] = {0};
        FOR_SET (card, cards) {
            Event event = swu_event(r, ON_DISCARDED, card, cause);
            event.flags |= flag;
            swu_raise(r, event);
            counts[PIECE(r, card)->owner]++;
        }
        FOR_PLAYERS (player, swu_in_game(r))
            if (counts[player])
                swu_raise_for_player(r, ON_DISCARDS, player, counts[player], flag);
    }
}

static CardSet move_out(Referee *r, CardSet cards, Zone zone, Ref guard, Cause cause)
{
    Word word = zone == IN_HAND ? ON_RETURNED : zone == IN_CAPTIVITY ? ON_CAPTURED : ON_LEAVES;
    CardSet replaced = {0};
    FOR_SET (card, cards) {
        Zone from = PIECE(r, card)->now.zone;
        Event event = swu_event(r, word, card, cause);
        if (from == IN_BASE || from == IN_NO_ZONE || (from == zone && zone != IN_DECK) ||
            (swu_in_play(r, card) &&
             swu_forbidden(r, &event, guard ? "be captured" : "leave play this way"))) {
            set_remove(&cards, card);
        } else if (swu_in_play(r, card)) {
            swu_replace(r, &event, false);
            set_add(&replaced, event.amount > 0 ? NO_CARD : card);
        }
    }
    CardSet going = swu_set_minus(cards, replaced);
    going = swu_set_minus(going, swu_defeat_leaders_instead(r, going, cause));
    CardSet from_hand = {0};
    CardSet from_deck = {0};
    FOR_SET (card, going) {
        if (guard)
            TRACE(r, "swu:8.33.1", "%s captures %s.", swu_name(r, guard), swu_name(r, card));
        trace_sending(r, card, zone, cause);
        if (swu_in_play(r, card))
            announce_departure(r, swu_event(r, word, card, cause), cause);
        set_add(&from_hand, PIECE(r, card)->now.zone == IN_HAND ? card : NO_CARD);
        set_add(&from_deck, PIECE(r, card)->now.zone == IN_DECK ? card : NO_CARD);
    }
    take_upgrades_along(r, going, false, cause.by);
    FOR_SET (card, going) {
        depart(r, card, zone);
        Standing *now = &PIECE(r, card)->now;
        now->host = now->zone == IN_CAPTIVITY ? guard : NO_CARD;
        if (now->zone == IN_RESOURCES)
            r->state->spent[now->controller = cause.by]++;
    }
    if (zone == IN_DECK)
        swu_stack(r, going, false);
    FOR_SET (card, going)
        if (PIECE(r, card)->now.zone == IN_RESOURCES)
            swu_raise(r, swu_event(r, ON_RESOURCED, card, cause));
    if (zone == IN_DISCARD)
        raise_discards(r, from_hand, from_deck, cause);
    release(r, going, cause.by);
    return cards;
}

CardSet swu_send(Referee *r, CardSet cards, Zone zone, Cause cause)
{
    return move_out(r, cards, zone, NO_CARD, cause);
}

CardSet swu_capture(Referee *r, Ref guard, CardSet cards, Cause cause)
{
    set_remove(&cards, guard);
    if (swu_in_play(r, guard))
        return move_out(r, cards, IN_CAPTIVITY, guard, cause);
    TRACE(r, "swu:8.33.1a", "The unit that was to capture is not in play, so nothing is captured.");
    return (CardSet){0};
}
