/* The effects that arrange other effects: order, conditions, choices and who does them. */
#include "games/swu/abilities/opponents.h"
#include "games/swu/abilities/resolving.h"
#include "games/swu/english/describe.h"
#include "games/swu/rules/attack.h"
#include "games/swu/rules/batch.h"
#include "games/swu/rules/caveats.h"
#include "games/swu/rules/endings.h"
#include "games/swu/rules/modifiers.h"
#include "games/swu/rules/moves.h"
#include "games/swu/rules/names.h"
#include "games/swu/rules/payment.h"
#include "games/swu/rules/pieces.h"
#include "games/swu/rules/players.h"
#include "games/swu/rules/upkeep.h"
#include "games/swu/rules/why_not.h"

#include <string.h>

void swu_give(Referee *r, const Scope *scope, const Phrase *modifiers, CardSet cards, Word until)
{
    int first = r->state->lasting_count;
    swu_add_lasting_to_each(r, scope, modifiers, cards, until);
    r->changes += swu_set_first(cards) != NO_CARD;
    for (int i = first; i < r->state->lasting_count; i++) {
        const Lasting *lasting = &r->state->lasting[i];
        if (lasting->modifier->word != M_FOE && !swu_why_not_gained(r, lasting))
            TRACE(r, "swu:7.7.3a", "%s %s, %s.", swu_name(r, lasting->card),
                  swu_lasting_text(r, lasting), swu_words[until].english);
    }
}

bool swu_is_optional(const Phrase *effect)
{
    return effect->word == E_MAY ||
           (effect->word == E_IF_DONE && swu_is_optional(effect->arg[0])) ||
           (effect->word == E_IF && !effect->arg[2] && swu_is_optional(effect->arg[1]));
}

/* The selector that an effect cannot do without, or NULL. */
static const Phrase *needed_selector(const Phrase *effect)
{
    if (effect->word == E_SEARCH || swu_turns_resources(effect))
        return NULL;
    int place = swu_selector_place(effect);
    return place < 0 ? NULL : effect->arg[place];
}

static bool has_cards_for(Referee *r, const Scope *scope, const Phrase *effect, bool as_cost)
{
    const Phrase *selector = needed_selector(effect);
    if (!selector || swu_discards_whole_hand(effect))
        return true;
    CardSet cards = swu_within_reach(r, scope, selector, NO_CARD);
    if (effect->word == E_EXHAUST && (as_cost || swu_is_bare_reference(selector)))
        FOR_SET (card, cards)
            if (PIECE(r, card)->now.exhausted)
                set_remove(&cards, card);
    int count = swu_set_count(cards);
    return count > 0 && (!as_cost || count >= swu_bounds(r, scope, selector, count).fewest);
}

/* What can only be done whole, and so holds back everything that is done together with it. */
static bool is_payment(const Phrase *effect)
{
    return (effect->word == E_PAY && !swu_is_open_amount(effect->arg[0])) ||
           effect->word == E_USE_FORCE || effect->word == E_DISCLOSE ||
           (effect->word == E_EXHAUST && effect->arg[0]->omitted);
}

bool swu_can_do(Referee *r, const Scope *scope, const Phrase *effect, bool as_cost)
{
    switch (effect->word) {
    case E_TOGETHER:
        for (const Phrase *part = effect->arg[0]; part; part = part->next)
            if ((is_payment(part) || (as_cost && part == effect->arg[0])) &&
                !swu_can_do(r, scope, part, as_cost))
                return false;
        return true;
    case E_IF_DONE:
        return effect->arg[2] || swu_can_do(r, scope, effect->arg[0], as_cost);
    case E_PAY:
        return swu_is_open_amount(effect->arg[0]) ||
               swu_can_afford(r, scope->you, swu_price(r, scope, effect),
                              as_cost ? FOR_COST : FOR_EFFECT);
    case E_USE_FORCE:
        return swu_set_first(swu_tokens_of(r, TOKEN_FORCE, scope->you));
    case E_DISCLOSE:
        return swu_can_disclose(r, scope->you, (Icons)effect->arg[0]->number);
    case E_PLAY:
    case E_ATTACK:
        return swu_set_first(swu_ready_for(r, scope, effect));
    default:
        return has_cards_for(r, scope, effect, as_cost);
    }
}

static bool may(Referee *r, Scope *scope, const Phrase *effect)
{
    if (!swu_can_do(r, scope, effect, false)) {
        TRACE(r, "swu:1.3.2", "%s is unable to %s.", swu_player(scope->you),
              swu_effect_infinitive(r, scope, effect));
        swu_why_unable(r, scope, effect);
        choice_lacks_options(r->run, "swu:1.3.2");
    } else if (mistaken(r->run, MISTAKE_MAY_IS_MUST) ||
               swu_choose_yes(r, scope->you, "swu:8.32.1",
                              swu_prompt(r, "%s?", swu_effect_prompt(r, scope, effect)))) {
        return swu_do(r, scope, effect);
    }
    r->declined = true;
    return false;
}

static bool on_condition(Referee *r, Scope *scope, const Phrase *effect)
{
    bool holds = swu_passes(r, scope, effect->arg[0], (Subject){scope->self});
    TRACE(r, r->cite, "The condition that %s is %s.", swu_effect_text(r, scope, effect->arg[0]),
          holds ? "met" : "not met");
    const Phrase *branch = effect->arg[holds ? 1 : 2];
    r->declined |= !branch;
    return branch && swu_do(r, scope, branch);
}

static bool if_you_do(Referee *r, Scope *scope, const Phrase *effect)
{
    bool done = swu_do(r, scope, effect->arg[0]) ||
                (effect->arg[0]->word != E_MAY && mistaken(r->run, MISTAKE_IF_YOU_DO_IS_THEN));
    if (!done && effect->arg[1])
        TRACE(r, "swu:8.9.1",
              "That was not done in full, so what follows \"if you do\" is skipped.");
    const Phrase *branch = effect->arg[done ? 1 : 2];
    return branch ? swu_do(r, scope, branch) && done : done;
}

/* Whether it creates tokens in the same breath as the part after it. Token upgrades can't go on
 * units that are created with them. */
static bool creates_with_next(const Phrase *part)
{
    Word next = part->next ? part->next->word : E_NOTHING;
    return part->word == E_TOKEN ? next == E_TOKEN || next == E_CREATE
                                 : part->word == E_CREATE && next == E_CREATE;
}

/* Resolves a run of parts that are one creation of tokens, and leaves `*part` at the last. */
static bool create_together(Referee *r, Scope *scope, const Phrase **part)
{
    Batch batch;
    swu_open_batch(r, &batch);
    bool full = swu_do(r, scope, *part);
    while (creates_with_next(*part)) {
        *part = (*part)->next;
        full &= swu_do(r, scope, *part);
    }
    swu_close_batch(r, &batch);
    if (swu_set_first(batch.made))
        KEPT(scope, R_IT) = batch.made;
    return full;
}

static bool in_order(Referee *r, Scope *scope, const Phrase *effect)
{
    bool together = effect->word == E_TOGETHER;
    bool full = true;
    r->holds += together;
    for (const Phrase *part = effect->arg[0]; part; part = part->next)
        full &= together && creates_with_next(part) ? create_together(r, scope, &part)
                                                    : swu_do(r, scope, part);
    r->holds -= together;
    return full;
}

/* 8.4.4: one at a time, and a different one each time. */
static bool by_modes(Referee *r, Scope *scope, const Phrase *effect, Player chooser)
{
    bool several = effect->word == E_MODES;
    int count = several ? swu_amount(r, scope, effect->arg[0]) : 1;
    const Ability *limited = r->resolving ? r->resolving->ability : NULL;
    if (limited && !(limited->prefixes & PREFIX_ONCE_AN_OPTION))
        limited = NULL;
    uint64_t used = limited ? swu_options_used(r, scope->self, limited) : 0;
    bool full = true;
    for (int turn = 0; turn < count; turn++) {
        const Phrase *modes[64];
        int total = 0;
        for (const Phrase *mode = effect->arg[effect->word != E_EITHER];
             mode && total < (int)COUNT_OF(modes); mode = mode->next)
            modes[total++] = mode;
        if (__builtin_popcountll(used) >= total)
            break;
        choice_begin(r->run, swu_player(chooser), "swu:8.4.4", "Choose an option");
        for (int i = 0; i < total; i++) {
            if (!(used >> i & 1))
                choice_add(r->run, i, choice_number_key(r->run, i + 1), "%s",
                           swu_effect_text(r, scope, modes[i]));
        }
        int chosen = swu_choose(r);
        used |= (uint64_t)1 << chosen;
        if (limited)
            swu_note_option(r, scope->self, limited, chosen);
        full &= swu_do(r, scope, modes[chosen]);
    }
    return full;
}

/* Each of several who pick is "that opponent" in turn, and the results come at once. */
static bool by_picks(Referee *r, Scope *scope, const Phrase *effect)
{
    CardSet bases = swu_players_of(r, swu_matches(r, scope, effect->arg[0], NO_CARD));
    Rota rota = swu_clockwise(swu_players_in(r, bases), scope->you);
    bool full = rota.count > 0;
    r->holds += rota.count > 1;
    for (int i = 0; i < rota.count; i++) {
        if (rota.players[i] != scope->you)
            scope->opponent = swu_base_of(r, rota.players[i]);
        full &= by_modes(r, scope, effect, rota.players[i]);
    }
    r->holds -= rota.count > 1;
    return full;
}

/* Several players act at once (7.1.4): each starts from the same references, and afterwards those
 * cover what any of them picked. */
static bool as_players(Referee *r, Scope *scope, const Phrase *effect)
{
    CardSet players = swu_matches(r, scope, effect->arg[0], NO_CARD);
    players =
        swu_players_of(r, swu_select_among(r, scope, effect, effect->arg[0], players, false).cards);
    const Scope before = *scope;
    bool full = true;
    bool several = swu_set_count(players) > 1;
    r->holds += several;
    Rota rota = swu_clockwise(swu_players_in(r, players), before.you);
    for (int turn = 0; turn < rota.count; turn++) {
        const Scope earlier = *scope;
        *scope = before;
        scope->you = rota.players[turn];
        scope->opponent = scope->you == before.you ? before.opponent : NO_CARD;
        full &= swu_do(r, scope, effect->arg[1]);
        for (size_t i = 0; turn && i < COUNT_OF(scope->kept); i++)
            scope->kept[i] = swu_set_union(scope->kept[i], earlier.kept[i]);
    }
    r->holds -= several;
    scope->you = before.you;
    scope->opponent = before.opponent;
    return full && rota.count;
}

static bool repeatedly(Referee *r, Scope *scope, const Phrase *effect)
{
    bool full = true;
    Ref opponent = scope->opponent;
    for (int left = swu_amount(r, scope, effect->arg[0]); left > 0; left--) {
        full &= swu_do(r, scope, effect->arg[1]);
        scope->opponent = opponent;
    }
    return full;
}

/* Players come in player order, from the active player's left, unless "you" are among them. */
static Ref next_of(const Referee *r, const Scope *scope, CardSet cards)
{
    Players players = swu_players_in(r, cards);
    if (!players)
        return swu_set_first(cards);
    Player first = players & ONLY(scope->you) ? scope->you : swu_next_player(r, r->state->active);
    return swu_base_of(r, swu_clockwise(players, first).players[0]);
}

/* Whether each turn uses up a card, and there are too few for all of those `left`. Which of them go
 * without is then the player's choice. */
static bool runs_short(Referee *r, const Scope *scope, const Phrase *deed, CardSet left)
{
    bool captures = deed->word == E_CAPTURE;
    if (!captures && (deed->word != E_DAMAGE || deed->arg[1]->number != R_X))
        return false;
    int targets = swu_set_count(swu_within_reach(r, scope, deed->arg[1], NO_CARD));
    return targets > 0 && targets < swu_set_count(left);
}

/* 8.34.1: the results come all at once. x gathers what it was each time. */
static bool for_each(Referee *r, Scope *scope, const Phrase *effect)
{
    bool counted = swu_words[effect->arg[0]->word].class == CLASS_VALUE;
    Selection chosen = counted ? (Selection){0} : swu_select(r, scope, effect, effect->arg[0]);
    int turns = counted ? swu_amount(r, scope, effect->arg[0]) : swu_set_count(chosen.cards);
    Batch batch;
    swu_open_batch(r, &batch);
    r->holds++;
    bool full = counted ? turns > 0 : chosen.enough;
    CardSet left = chosen.cards;
    CardSet remembered = {0};
    for (; turns > 0; turns--) {
        Ref card = next_of(r, scope, left);
        KEPT(scope, R_IT) = set_of(card);
        if (runs_short(r, scope, effect->arg[1], left))
            card = swu_pick_one(
                r, (Ask){scope->you, "swu:8.34.1", "Choose the unit that does it next"}, left,
                false);
        set_remove(&left, card);
        KEPT(scope, R_IT) = set_of(card);
        full &= swu_do(r, scope, effect->arg[1]);
        remembered = KEPT(scope, R_X) = swu_set_union(remembered, KEPT(scope, R_X));
    }
    swu_close_batch(r, &batch);
    r->holds--;
    if (batch.hit_count)
        scope->amount = (int16_t)batch.dealt;
    KEPT(scope, R_IT) = chosen.cards;
    return full;
}

static bool start_rule(Referee *r, const Scope *scope, const Phrase *effect)
{
    Word until = effect->arg[2]->word;
    TRACE(r, until != D_NEXT ? "swu:7.7.3a" : "swu:7.7.4a", "%s.",
          swu_effect_prompt(r, scope, effect));
    int first = r->state->lasting_count;
    swu_add_lasting(r, scope, effect->arg[1], NO_CARD, effect->arg[0], until);
    for (int i = first; effect->arg[2]->number > 1 && i < r->state->lasting_count; i++)
        r->state->lasting[i].spare = (uint8_t)(effect->arg[2]->number - 1);
    r->changes++;
    return true;
}

static bool change_event(Referee *r, Scope *scope, const Phrase *effect)
{
    Event *event = r->replacing;
    if (!event)
        return false;
    if (effect->word == E_RELIEVE)
        return swu_relieve_attacker(
            r, swu_set_first(swu_select(r, scope, effect, effect->arg[0]).cards), event,
            swu_by_ability(r, scope));
    if (effect->word == E_REDIRECT) {
        Selection chosen = swu_select(r, scope, effect, effect->arg[0]);
        if (chosen.enough) {
            event->first = swu_set_first(chosen.cards);
            TRACE(r, "swu:7.7.5a", "The damage goes to %s instead.", swu_name(r, event->first));
        }
        return chosen.enough;
    }
    int amount = effect->arg[0] ? swu_amount(r, scope, effect->arg[0]) : event->amount;
    if (effect->word == E_INCREASE) {
        event->amount = (int16_t)(event->amount + amount < LARGEST_VALUE ? event->amount + amount
                                                                         : LARGEST_VALUE);
        TRACE(r, "swu:7.7.5a", "The amount becomes %d instead.", event->amount);
        return true;
    }
    amount = amount < event->amount ? amount : event->amount;
    event->amount = (int16_t)(event->amount - amount);
    scope->amount = (int16_t)amount;
    if (event->word == ON_DAMAGED)
        TRACE(r, "swu:1.9.9", "%d damage%s%s to %s is prevented, so it does not count as dealt.",
              amount, event->second ? " from " : "", swu_name(r, event->second),
              swu_name(r, event->first));
    else
        TRACE(r, "swu:7.7.5d", "What would have happened to %s does not.",
              swu_name(r, event->first));
    return true;
}

void swu_refuse_unsettled(Referee *r, const Scope *scope, const char *what)
{
    run_unsupported(r->run, arena_printf(run_arena(r->run), "%s (no official source covers %s)",
                                         PIECE(r, scope->self)->card->name, what));
}

static bool dispatch(Referee *r, Scope *scope, const Phrase *effect)
{
    switch (effect->word) {
    case E_SEQUENCE:
    case E_TOGETHER:
        return in_order(r, scope, effect);
    case E_MAY:
        return may(r, scope, effect->arg[0]);
    case E_IF:
        return on_condition(r, scope, effect);
    case E_IF_DONE:
        return if_you_do(r, scope, effect);
    case E_EITHER:
    case E_MODES:
        return by_modes(r, scope, effect, scope->you);
    case E_PICKS:
        return by_picks(r, scope, effect);
    case E_AS:
        return as_players(r, scope, effect);
    case E_REPEAT:
        return repeatedly(r, scope, effect);
    case E_FOR:
        return for_each(r, scope, effect);
    case E_RULE:
        return start_rule(r, scope, effect);
    case E_LATER:
    case E_INSTEAD:
        TRACE(r,
              effect->word == E_INSTEAD && effect->arg[2]->word != D_NEXT ? "swu:7.7.3a"
                                                                          : "swu:7.7.4a",
              "An effect is created for later: %s.", swu_effect_text(r, scope, effect));
        swu_add_delayed(r, scope, effect);
        return true;
    case E_TRIGGER:
        return swu_do_borrowing(r, scope, effect);
    case E_AGAIN:
        if (r->resolving && r->resolving->repeats)
            swu_resolve_trigger(r, r->resolving->repeats);
        return true;
    case E_PREVENT:
    case E_INCREASE:
    case E_REDIRECT:
    case E_RELIEVE:
        return change_event(r, scope, effect);
    case E_LOSE:
        swu_lose(r, scope->you);
        return true;
    case E_FLIP:
        return swu_flip(r, scope->self);
    case E_EXTRA_ACTION:
        r->changes++;
        return r->extra_action = true;
    case E_UNSETTLED:
        swu_refuse_unsettled(r, scope, "this case");
    case E_NOTHING:
        return true;
    case E_DAMAGE:
    case E_DIVIDE:
    case E_INDIRECT:
    case E_DEALING:
        return swu_do_damage(r, scope, effect);
    case E_HEAL:
        return swu_do_healing(r, scope, effect);
    case E_PLAY:
    case E_ATTACK:
        return swu_do_action(r, scope, effect);
    case E_DEPLOY:
        return swu_do_deploy(r, scope, effect);
    case E_KEYWORD:
        return swu_do_keyword(r, scope, effect);
    default:
        return needed_selector(effect) ? swu_do_to_cards(r, scope, effect)
                                       : swu_do_as_player(r, scope, effect);
    }
}

bool swu_do(Referee *r, Scope *scope, const Phrase *effect)
{
    run_tick(r->run, "swu:7.6.12");
    /* 3.2.5: a player who has lost resolves nothing more. */
    if (swu_is_eliminated(r, scope->you) && !scope->delayed)
        return false;
    Ref opponent = scope->opponent;
    swu_settle_opponent(r, scope, effect);
    swu_flag_effect(r, scope, effect);
    bool full = dispatch(r, scope, effect);
    if (effect->word == E_IF)
        scope->opponent = opponent;
    scope->stale = swu_set_union(scope->stale, swu_maintain(r));
    return full;
}

/* Returns whether it was done in full, and `used` whether it was begun at all. */
static bool resolve(Referee *r, Scope *scope, const Phrase *effect, const char *cite, bool paying,
                    bool *used)
{
    const Referee outer = *r;
    r->cite = cite;
    r->actor = scope->controller;
    r->paying = paying;
    r->declined = false;
    r->batch = NULL;
    r->manner = NULL;
    swu_descend(r);
    swu_flag_doubts_of(r, scope);
    bool full = swu_do(r, scope, effect);
    swu_ascend(r);
    *used = !r->declined || r->changes != outer.changes || full;
    r->cite = outer.cite;
    r->actor = outer.actor;
    r->paying = outer.paying;
    r->declined = outer.declined;
    r->batch = outer.batch;
    r->manner = outer.manner;
    return full;
}

bool swu_resolve(Referee *r, Scope *scope, const Phrase *effect, const char *cite)
{
    bool used;
    resolve(r, scope, effect, cite, false, &used);
    return used;
}

/* A cost that starts with "up to" or "any number" is paid even with no cards. */
static bool may_be_nothing(Referee *r, const Scope *scope, const Phrase *cost)
{
    const Phrase *selector = needed_selector(cost->word == E_SEQUENCE ? cost->arg[0] : cost);
    return selector && !swu_takes_all(selector) && !swu_bounds(r, scope, selector, 1).fewest;
}

bool swu_pay_cost(Referee *r, Scope *scope, const Phrase *cost, const char *cite)
{
    bool used;
    bool waivable = may_be_nothing(r, scope, cost);
    return resolve(r, scope, cost, cite, true, &used) || waivable;
}
