#include "games/swu/rules/moves.h"

#include "games/swu/abilities/evaluate.h"
#include "games/swu/rules/choices.h"

#include "games/swu/rules/leaving.h"
#include "games/swu/rules/modifiers.h"
#include "games/swu/rules/names.h"
#include "games/swu/rules/payment.h"
#include "games/swu/rules/pieces.h"
#include "games/swu/rules/players.h"
#include "games/swu/rules/whereabouts.h"

#include <string.h>

void swu_relocate(Referee *r, Ref card, Zone zone)
{
    Piece *piece = PIECE(r, card);
    /* 1.7.4: its controller arranges for a resource that leaves to be an exhausted one. */
    if (piece->now.zone == IN_RESOURCES)
        swu_spend(r, piece->now.controller, -1);
    piece->card = swu_original(piece);
    piece->original = NULL;
    piece->now = (Standing){.type = piece->card->type, .controller = piece->owner};
    swu_put_in(r->state, card, zone);
    piece->restriction = NULL;
    piece->depth = 0;
    /* Its last known information serves for the whole action, wherever out of play it goes. */
    piece->departed = piece->recent = piece->recent && zone > IN_CREDITS && card != r->playing;
    piece->defeated = false;
    piece->moves++;
    swu_forget_card(r, card);
    if (card != r->playing && zone > IN_ATTACHED)
        piece->arrival = 0;
    for (int i = 0; i < r->state->delayed_count; i++)
        set_add(&r->state->delayed[i].scope.stale, card);
    r->changes++;
}

static void put_on(Referee *r, Ref card, Ref host)
{
    Piece *piece = PIECE(r, card);
    piece->now =
        (Standing){.type = TYPE_UPGRADE, .controller = piece->now.controller, .host = host};
    swu_put_in(r->state, card, IN_ATTACHED);
    /* 1.5.2f */
    if (piece->card->token && piece->card->type == TYPE_UPGRADE)
        piece->owner = piece->now.controller = swu_controller(r, host);
}

/* A unit may come in as something else, which may then do the same. */
static void replace_entry(Referee *r, Ref unit, Cause cause)
{
    const Ability *tried = NULL;
    const Piece *piece = PIECE(r, unit);
    while (piece->card->repertoire.replacements & EVENT_BIT(ON_ENTERS) &&
           piece->card->abilities[BOX_MAIN] != tried) {
        tried = piece->card->abilities[BOX_MAIN];
        Event event = swu_event(r, ON_ENTERS, unit, cause);
        swu_replace(r, &event, false);
    }
}

void swu_become_copy(Referee *r, Ref unit, Ref model, int trait)
{
    Piece *piece = PIECE(r, unit);
    SwuCard copy;
    memcpy(&copy, PIECE(r, model)->card, sizeof copy);
    copy.unique = false;
    copy.power = swu_printed_stat(r, model, V_POWER);
    copy.hp = swu_printed_stat(r, model, V_HP);
    if (trait >= 0)
        swu_set_trait(&copy.traits, trait, true);
    TRACE(r, "swu:8.5.1", "%s is a copy of %s as it is printed, %d/%d.", swu_name(r, unit),
          swu_name(r, model), copy.power, copy.hp);
    piece->original = swu_original(piece);
    swu_show_as(r, unit, swu_library_intern(run_library(r->run), &copy, sizeof copy));
    swu_put_in(r->state, unit, copy.space ? IN_SPACE : IN_GROUND);
    r->changes++;
}

bool swu_flip(Referee *r, Ref leader)
{
    Piece *piece = PIECE(r, leader);
    const SwuCard *back = piece->card->back;
    if (!back)
        return false;
    if (r->acting)
        TRACE(r, "swu:3.4.3", "%s flips to %s, whose aspects and abilities now count instead.",
              swu_name(r, leader), back->title);
    piece->original = piece->original ? NULL : piece->card;
    swu_print_piece(r, leader, back);
    r->changes++;
    return true;
}

void swu_enter_play(Referee *r, Ref card, Player controller, Ref host, Cause cause)
{
    Piece *piece = PIECE(r, card);
    swu_require_encoded(r, piece->card);
    bool exhausted = piece->card->type == TYPE_LEADER
                         ? piece->now.exhausted && mistaken(r->run, MISTAKE_LEADER_STAYS_EXHAUSTED)
                         : !mistaken(r->run, MISTAKE_UNITS_ENTER_READY);
    swu_relocate(r, card, piece->card->space ? IN_SPACE : IN_GROUND);
    piece->copy++;
    piece->paid = 0;
    piece->since = swu_tick_clock(r->state);
    piece->now.controller = controller;
    if (host) {
        put_on(r, card, host);
    } else if (piece->card->type == TYPE_OTHER) {
        swu_put_in(r->state, card, piece->card == swu_token(r, TOKEN_FORCE) ? IN_BASE : IN_CREDITS);
    } else {
        piece->now.type = TYPE_UNIT;
        replace_entry(r, card, cause);
        piece->now.exhausted = exhausted && !swu_count_modifiers(r, card, M_ENTERS_READY);
        TRACE(r, cause.cite, "%s enters the %s arena, %s.", swu_name(r, card),
              piece->card->space ? "space" : "ground",
              piece->now.exhausted ? "exhausted" : "ready");
    }
    if (host && !piece->card->token)
        TRACE(r, cause.cite, "%s enters play attached to %s.", swu_name(r, card),
              swu_name(r, host));
    swu_raise_with_host(r, ON_ENTERS, card, cause);
    if (host)
        swu_raise_with_host(r, ON_ATTACHED, card, cause);
}

void swu_deploy_leader(Referee *r, Ref leader, Ref host, Cause cause)
{
    cause.cite = host ? "swu:3.4.4a" : "swu:3.4.4";
    swu_enter_play(r, leader, PIECE(r, leader)->owner, host, cause);
    swu_raise_with_host(r, ON_DEPLOYED, leader, cause);
}

CardSet swu_rescue(Referee *r, CardSet cards, Cause cause)
{
    FOR_SET (card, cards) {
        if (PIECE(r, card)->now.zone != IN_CAPTIVITY) {
            set_remove(&cards, card);
            continue;
        }
        TRACE(r, cause.source ? "swu:8.33.3" : cause.cite, "%s is rescued.", swu_name(r, card));
        PIECE(r, card)->arrival = ARRIVAL(VIA_RESCUE);
        swu_enter_play(r, card, PIECE(r, card)->owner, NO_CARD,
                       swu_by_rule(cause.by, "swu:8.33.3"));
        if (mistaken(r->run, MISTAKE_CAPTIVES_KEEP_DAMAGE))
            PIECE(r, card)->now.damage = PIECE(r, card)->last.damage;
    }
    return cards;
}

/* Those of the cards that one M_READIES on the player keeps exhausted. The player chooses. */
static CardSet over_ready_limit(Referee *r, Player player, const Applied *limit, CardSet cards,
                                Cause cause)
{
    Scope scope = swu_scope_of(r, limit);
    const Phrase *test = limit->modifier->arg[1];
    int room = limit->values[0];
    for (int i = r->state->phase_start; i < r->state->event_count; i++) {
        const Event *past = &r->state->events[i];
        room -= past->word == ON_READIED && past->first_controller == player &&
                swu_passes(r, &scope, test, (Subject){past->first, .event = past});
    }
    FOR_SET (card, cards) {
        Event event = swu_event(r, ON_READIED, card, cause);
        if (swu_controller(r, card) != player || !PIECE(r, card)->now.exhausted ||
            !swu_passes(r, &scope, test, (Subject){card}) || swu_forbidder(r, &event, card))
            set_remove(&cards, card);
    }
    if (room > 0)
        cards = swu_set_minus(cards,
                              swu_pick_some(r, (Ask){player, "swu:8.3.2", "Choose what to ready"},
                                            cards, room, room, NULL));
    if (swu_set_first(cards))
        TRACE(r, "swu:8.3.2", "%s can't ready, because of %s.", swu_names(r, cards),
              swu_name(r, limit->source));
    return cards;
}

static CardSet within_ready_limits(Referee *r, CardSet cards, Cause cause)
{
    FOR_PLAYERS (player, swu_in_game(r)) {
        Modifiers limits;
        swu_modifiers(r, swu_base_of(r, player), KIND(M_READIES), &limits);
        for (int i = 0; i < limits.count; i++)
            cards =
                swu_set_minus(cards, over_ready_limit(r, player, &limits.items[i], cards, cause));
    }
    return cards;
}

CardSet swu_turn(Referee *r, CardSet cards, bool exhausted, Cause cause)
{
    if (!exhausted && r->state->regrouping)
        cards = within_ready_limits(r, cards, cause);
    CardSet turned = {0};
    const char *verb = exhausted ? "exhausts" : "readies";
    FOR_SET (card, cards) {
        Standing *now = &PIECE(r, card)->now;
        Event event = swu_event(r, exhausted ? ON_EXHAUSTED : ON_READIED, card, cause);
        if (now->zone == IN_RESOURCES && swu_spend(r, now->controller, exhausted ? 1 : -1)) {
            TRACE(r, cause.cite, "One of %s's resources %s.", swu_player(now->controller), verb);
            set_add(&turned, card);
        }
        if (!swu_is_unit(r, card) && now->type != TYPE_LEADER)
            continue;
        if (now->exhausted == exhausted) {
            TRACE(r, "swu:1.5.4e", "%s is already %s.", swu_name(r, card),
                  exhausted ? "exhausted" : "ready");
        } else if (!swu_forbidden(r, &event, exhausted ? "be exhausted" : "ready")) {
            TRACE(r, cause.cite, "%s %s.", swu_name(r, card), verb);
            now->exhausted = exhausted;
            r->changes++;
            set_add(&turned, card);
            swu_raise(r, event);
        }
    }
    return turned;
}

CardSet swu_take_control(Referee *r, CardSet cards, Cause cause)
{
    FOR_SET (card, cards) {
        Event event = swu_event(r, ON_STOLEN, card, cause);
        if (swu_can_be_defeated(r, card) && swu_controller(r, card) == cause.by)
            TRACE(r, "swu:8.27.1", "%s already controls %s, and so does not take control of it.",
                  swu_player(cause.by), swu_name(r, card));
        if (!swu_can_be_defeated(r, card) || swu_controller(r, card) == cause.by ||
            swu_forbidden(r, &event, "change control"))
            set_remove(&cards, card);
    }
    CardSet taken = swu_set_minus(cards, swu_defeat_leaders_instead(r, cards, cause));
    FOR_SET (card, taken) {
        Standing *now = &PIECE(r, card)->now;
        Event event = swu_event(r, ON_STOLEN, card, cause);
        TRACE(r, "swu:8.27.1", "%s takes control of %s.", swu_player(cause.by), swu_name(r, card));
        /* Nobody picks a resource that is only going back to its owner. */
        if (now->zone == IN_RESOURCES &&
            (PIECE(r, card)->owner == cause.by || !swu_is_picked_ready(r, card, cause.by)))
            r->state->spent[cause.by] += swu_spend(r, now->controller, -1);
        now->controller = cause.by;
        swu_follow_defender(r, card);
        CardSet upgrades = swu_upgrades_on(r, card);
        FOR_SET (upgrade, upgrades)
            put_on(r, upgrade, card);
        r->changes++;
        swu_raise(r, event);
    }
    return cards;
}

CardSet swu_move_to_ground(Referee *r, CardSet cards)
{
    FOR_SET (card, cards) {
        Piece *piece = PIECE(r, card);
        bool pilot = piece->now.zone == IN_ATTACHED && piece->card->type != TYPE_UPGRADE;
        if ((!pilot && !swu_is_unit(r, card)) || piece->now.zone == IN_GROUND) {
            set_remove(&cards, card);
            continue;
        }
        TRACE(r, "swu:8.36.1", "%s moves to the ground arena as a unit.", swu_name(r, card));
        if (pilot)
            swu_raise_with_host(r, ON_DETACHED, card, swu_by_rule(r->actor, NULL));
        swu_put_in(r->state, card, IN_GROUND);
        piece->now.type = TYPE_UNIT;
        piece->now.host = NO_CARD;
        piece->restriction = NULL;
        r->changes++;
    }
    return cards;
}

void swu_attach(Referee *r, Ref card, Ref host, const Phrase *restriction, Cause cause)
{
    Piece *piece = PIECE(r, card);
    bool was_upgrade = piece->now.type == TYPE_UPGRADE;
    if (piece->now.zone == IN_ATTACHED) {
        TRACE(r, "swu:3.6.14", "%s moves to %s.", swu_name(r, card), swu_name(r, host));
        swu_raise_with_host(r, ON_DETACHED, card, cause);
    } else if (swu_is_unit(r, card)) {
        TRACE(r, "swu:3.5.6", "%s becomes an upgrade on %s, losing its damage and upgrades.",
              swu_name(r, card), swu_name(r, host));
    } else {
        swu_enter_play(r, card, cause.by, host, cause);
        piece->restriction = was_upgrade ? NULL : restriction;
        return;
    }
    put_on(r, card, host);
    piece->restriction = was_upgrade ? piece->restriction : restriction;
    piece->since = swu_tick_clock(r->state);
    r->changes++;
    swu_defeat_upgrades_on(r, set_of(card), swu_by_rule(cause.by, "swu:3.5.6"));
    swu_raise_with_host(r, ON_ATTACHED, card, cause);
}
