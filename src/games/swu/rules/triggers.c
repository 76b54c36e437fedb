/* Triggered abilities (7.6) and delayed effects (7.7.4): setting them aside, and their order.
 *
 * swu_raise records an event and puts whatever it triggers on r->waiting, each with the scope that
 * it will resolve in. Nothing resolves then. The list is a stack of layers: a caller notes its
 * length as a mark, does something, and has swu_resolve_triggers resolve all that lies above the
 * mark. Each ability that resolves takes a mark of its own, which is how what it triggers is nested
 * (7.6.11). Within a layer, delayed effects come first, then what a modified action triggered; the
 * active player picks a player, and that player orders their own. A trigger remembers how often
 * its cards had changed zone, so that one that has moved since is out of the effect's reach. */
#include "games/swu/rules/events.h"

#include "games/swu/abilities/effects.h"
#include "games/swu/abilities/evaluate.h"
#include "games/swu/abilities/opponents.h"
#include "games/swu/english/describe.h"
#include "games/swu/rules/choices.h"
#include "games/swu/rules/digest.h"
#include "games/swu/rules/likeness.h"
#include "games/swu/rules/modifiers.h"
#include "games/swu/rules/moves.h"
#include "games/swu/rules/names.h"
#include "games/swu/rules/pieces.h"
#include "games/swu/rules/players.h"
#include "games/swu/rules/why_not.h"

#include <string.h>

#define ARRIVALS (EVENT_BIT(ON_PLAYED) | EVENT_BIT(ON_DEPLOYED) | EVENT_BIT(ON_CREATED))
#define DEPARTURES                                                            \
    (EVENT_BIT(ON_DEFEATED) | EVENT_BIT(ON_LEAVES) | EVENT_BIT(ON_CAPTURED) | \
     EVENT_BIT(ON_RETURNED))

typedef struct KeywordTrigger {
    Keyword keyword;
    uint64_t events;
    Ability ability;
} KeywordTrigger;

static const Phrase KEYWORD_EFFECTS[] = {{E_KEYWORD, AMBUSH},   {E_KEYWORD, SUPPORT},
                                         {E_KEYWORD, SHIELDED}, {E_KEYWORD, RESTORE},
                                         {E_KEYWORD, SABOTEUR}, {E_KEYWORD, PLOT}};

static const KeywordTrigger KEYWORD_TRIGGERS[] = {
    {AMBUSH, ARRIVALS, {.body = &KEYWORD_EFFECTS[0], .name = "Ambush", .cite = "swu:7.5.5a"}},
    {SUPPORT, ARRIVALS, {.body = &KEYWORD_EFFECTS[1], .name = "Support", .cite = "swu:7.5.20a"}},
    {SHIELDED, ARRIVALS, {.body = &KEYWORD_EFFECTS[2], .name = "Shielded", .cite = "swu:7.5.12a"}},
    {RESTORE,
     EVENT_BIT(ON_ATTACK),
     {.body = &KEYWORD_EFFECTS[3], .name = "Restore", .cite = "swu:7.5.9a"}},
    {SABOTEUR,
     EVENT_BIT(ON_ATTACK),
     {.body = &KEYWORD_EFFECTS[4], .name = "Saboteur", .cite = "swu:7.5.10a"}},
};

static const Ability PLOT_ABILITY = {
    .body = &KEYWORD_EFFECTS[5], .name = "Plot", .cite = "swu:7.5.19a"};

typedef struct TriggerKind {
    Word event;
    const char *name;
    const char *cite;
} TriggerKind;

static bool is_on_own(const Trigger *trigger, Word event)
{
    return trigger->event == event && trigger->scope.that == trigger->scope.self &&
           swu_triggers_on_own(trigger->ability, event);
}

bool swu_is_using(const Referee *r, const Phrase *kind)
{
    return kind->word == T_KEYWORD ? r->resolving->ability->kind == ABILITY_BOUNTY
                                   : is_on_own(r->resolving, kind->word);
}

static TriggerKind kind_of(const Trigger *trigger)
{
    static const TriggerKind kinds[] = {
        {ON_PLAYED, "When Played ability", "swu:7.6.13a"},
        {ON_DEFEATED, "When Defeated ability", "swu:7.6.14a"},
        {ON_ATTACK, "On Attack ability", "swu:7.6.15a"},
        {ON_ATTACKED, "On Defense ability", "swu:7.6.15a"},
        {ON_ATTACK_ENDS, "When Attack Ends ability", "swu:7.6.16a"},
    };
    const Ability *ability = trigger->ability;
    if (!ability)
        return (TriggerKind){.name = "delayed effect", .cite = "swu:7.7.4b"};
    if (ability->name)
        return (TriggerKind){.name = ability->name, .cite = ability->cite};
    if (ability->kind == ABILITY_BOUNTY)
        return (TriggerKind){.name = "Bounty", .cite = "swu:7.5.13a"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (is_on_own(trigger, kinds[i].event))
            return kinds[i];
    return (TriggerKind){.name = "triggered ability", .cite = "swu:7.6.7"};
}

static const char *title_of(const Referee *r, const Trigger *trigger)
{
    return swu_prompt(r, "the %s of %s", kind_of(trigger).name, swu_name(r, trigger->scope.self));
}

static uint8_t moves_after(const Referee *r, const Event *event, Ref card)
{
    return (uint8_t)(PIECE(r, card)->moves +
                     (card == event->first && EVENT_BIT(event->word) & DEPARTURES));
}

size_t swu_begin_together(Referee *r)
{
    size_t outer = r->together;
    r->together = outer ? outer : r->waiting_count + 1;
    return outer;
}

void swu_end_together(Referee *r, size_t outer)
{
    r->together = outer;
}

static bool has_triggered_together(const Referee *r, const Trigger *trigger)
{
    for (size_t i = r->together; i > 0 && i <= r->latest; i++) {
        const Trigger *earlier = &r->waiting[i - 1];
        if (earlier->ability && earlier->ability == trigger->ability &&
            earlier->event == trigger->event && earlier->scope.self == trigger->scope.self &&
            earlier->scope.that == trigger->scope.that)
            return true;
    }
    return false;
}

static void set_aside(Referee *r, Trigger trigger, const Event *event)
{
    bool mirrored = trigger.event != event->word;
    Scope *scope = &trigger.scope;
    /* An event without cards leaves `that` as the ability that made a delayed effect knew it. */
    if (event->first) {
        scope->that = mirrored ? event->second : event->first;
        scope->cause = mirrored ? event->first : event->second;
        scope->amount = event->amount;
    }
    if (has_triggered_together(r, &trigger))
        return;
    if (r->fight)
        scope->attack = r->fight->attack;
    trigger.self_moves = moves_after(r, event, scope->self);
    trigger.that_moves = moves_after(r, event, scope->that);
    trigger.cause_moves = moves_after(r, event, scope->cause);
    trigger.layer = r->layer;
    trigger.repeats = event->word == ON_RESOLVED ? r->resolving : NULL;
    if (r->waiting_count == r->waiting_room) {
        r->waiting_room = 2 * r->waiting_room + 4;
        Trigger *larger = arena_alloc(run_arena(r->run), r->waiting_room * sizeof *larger);
        r->waiting =
            r->waiting ? memcpy(larger, r->waiting, r->waiting_count * sizeof *larger) : larger;
    }
    r->waiting[r->waiting_count++] = trigger;
    TRACE(r, kind_of(&trigger).cite, "This triggers %s.", title_of(r, &trigger));
}

static void trigger_keyword(Referee *r, const Ability *ability, Ref card, const Event *event)
{
    set_aside(r,
              (Trigger){ability, ability->body, .scope = swu_scope(r, card), .event = event->word},
              event);
}

static bool keyword_triggers_on(Referee *r, const KeywordTrigger *trigger, const Event *event)
{
    if (trigger->keyword == SHIELDED && event->word == ON_ENTERS &&
        mistaken(r->run, MISTAKE_RESCUE_IS_PLAYING))
        return PIECE(r, event->first)->arrival & ARRIVAL(VIA_RESCUE);
    if (trigger->keyword == SHIELDED && mistaken(r->run, MISTAKE_SHIELDED_ONLY_WHEN_PLAYED))
        return event->word == ON_PLAYED;
    if (trigger->keyword == RESTORE && mistaken(r->run, MISTAKE_RESTORE_NEEDS_BASE_ATTACK))
        return event->word == ON_ATTACK && swu_is_base(r, event->second);
    return trigger->events & EVENT_BIT(event->word);
}

static void trigger_keywords(Referee *r, const Event *event)
{
    for (size_t i = 0; i < COUNT_OF(KEYWORD_TRIGGERS); i++) {
        const KeywordTrigger *each = &KEYWORD_TRIGGERS[i];
        if (!keyword_triggers_on(r, each, event) || !swu_is_unit(r, event->first))
            continue;
        Event occasion = *event;
        occasion.amount = (int16_t)swu_keyword(r, event->first, each->keyword);
        if (occasion.amount && (each->keyword != SABOTEUR || swu_is_unit(r, event->second)))
            trigger_keyword(r, &each->ability, event->first, &occasion);
    }
    if (event->word != ON_DEPLOYED)
        return;
    CardSet resources = swu_cards_in(r, IN_RESOURCES, event->first_controller);
    FOR_SET (card, resources)
        if (swu_keyword(r, card, PLOT))
            trigger_keyword(r, &PLOT_ABILITY, card, event);
        else
            swu_why_no_keyword(r, card, PLOT);
}

/* 7.5.13f, 7.5.13g: the opponent who did it, or else one whom the unit's controller chooses. */
static Player collector_of(Referee *r, const Event *event, Player controller)
{
    if (swu_opponents_of(r, controller) & ONLY(event->by)) {
        if (swu_is_multiplayer(r))
            TRACE(r, "swu:7.5.13g",
                  "%s is responsible, and so is the one who may collect the Bounty.",
                  swu_player(event->by));
        return event->by;
    }
    return swu_pick_opponent(r, controller, "swu:7.5.13f",
                             "Choose the opponent who may collect the Bounty");
}

static void trigger_ability(Referee *r, const Ability *ability, Ref card, const Event *event)
{
    if (!(ability->events & EVENT_BIT(event->word)) || !swu_works_here(r, card, ability) ||
        swu_used_up(r, card, ability))
        return;
    Trigger trigger = {ability, ability->body, .scope = swu_scope(r, card), .event = event->word};
    if (ability->kind == ABILITY_BOUNTY && event->first == card) {
        if (event->word == ON_CAPTURED && mistaken(r->run, MISTAKE_BOUNTY_ONLY_ON_DEFEAT))
            return;
        if (!mistaken(r->run, MISTAKE_BOUNTY_TO_CONTROLLER))
            trigger.scope.you = trigger.scope.controller =
                collector_of(r, event, trigger.scope.you);
        set_aside(r, trigger, event);
    }
    for (const Phrase *pattern = ability->head; pattern && ability->kind == ABILITY_TRIGGERED;
         pattern = pattern->next)
        if (swu_event_fits_an_opponent(r, &trigger.scope, pattern, event) &&
            !(swu_triggers_on_own(ability, pattern->word) &&
              swu_has_lost_trigger(r, card, pattern->word))) {
            trigger.event = pattern->word;
            set_aside(r, trigger, event);
            return;
        }
}

void swu_remove_delayed(SwuState *state, int index)
{
    int count = --state->delayed_count;
    memmove(&state->delayed[index], &state->delayed[index + 1],
            (size_t)(count - index) * sizeof(Delayed));
    memset(&state->delayed[count], 0, sizeof(Delayed));
}

static void trigger_delayed(Referee *r, const Event *event)
{
    for (int i = 0; i < r->state->delayed_count;) {
        Delayed delayed = r->state->delayed[i];
        const Phrase *pattern = delayed.effect->arg[0];
        if (delayed.effect->word != E_LATER ||
            !swu_event_fits(r, &delayed.scope, pattern, event, (Subject){0})) {
            i++;
            continue;
        }
        swu_remove_delayed(r->state, i);
        set_aside(r,
                  (Trigger){NULL, delayed.effect->arg[1], delayed.effect, .scope = delayed.scope,
                            .event = pattern->word},
                  event);
    }
}

void swu_record(Referee *r, Event event)
{
    SwuState *state = r->state;
    if (state->event_count == LIMIT_SWU_EVENTS && r->acting && r->inherited < LIMIT_SWU_EVENTS / 2)
        run_endless(r->run, "swu:7.6.12");
    if (state->event_count == LIMIT_SWU_EVENTS)
        run_invalid(r->run, "a round holds at most %d events", LIMIT_SWU_EVENTS);
    /* Only a card's text asks what the cards of a past event were like. */
    if (!run_is_sealed(r->run) || state->repertoire.recalled & EVENT_BIT(event.word)) {
        event.first_was = swu_likeness(r, event.first);
        event.second_was = swu_likeness(r, event.second);
    }
    state->events[state->event_count++] = event;
}

void swu_raise(Referee *r, Event event)
{
    SwuState *state = r->state;
    run_tick(r->run, "swu:7.6.12");
    if (event.word != ON_RESOLVED && event.word != ON_ATTACHED && event.word != ON_DETACHED &&
        event.word != ON_AFTER_ATTACK)
        swu_record(r, event);
    r->latest = r->waiting_count;
    swu_why_no_trigger(r, &event);
    trigger_keywords(r, &event);
    if (!(state->repertoire.triggers & EVENT_BIT(event.word)))
        return;
    trigger_delayed(r, &event);
    FOR_CARDS (card, state) {
        if (!swu_may_have(r, card,
                          state->pieces[card].card->repertoire.triggers & EVENT_BIT(event.word)))
            continue;
        Abilities abilities = swu_abilities(r, card);
        for (int i = 0; i < abilities.count; i++)
            trigger_ability(r, abilities.items[i], card, &event);
    }
}

void swu_add_delayed(Referee *r, const Scope *scope, const Phrase *effect)
{
    if (r->state->delayed_count == LIMIT_SWU_DELAYED)
        run_invalid(r->run, "a game holds at most %d delayed effects at once", LIMIT_SWU_DELAYED);
    Delayed *delayed = &r->state->delayed[r->state->delayed_count++];
    *delayed = (Delayed){effect, *scope};
    delayed->scope.delayed = true;
    r->changes++;
}

void swu_expire_delayed(Referee *r, Word until)
{
    for (int i = r->state->delayed_count - 1; i >= 0; i--)
        if (swu_lapses_with(r->state->delayed[i].effect, until))
            swu_remove_delayed(r->state, i);
}

void swu_forget_phase(Referee *r, bool round_too)
{
    SwuState *state = r->state;
    if (round_too) {
        memset(state->events, 0, state->event_count * sizeof *state->events);
        state->event_count = 0;
    }
    state->phase_start = r->settled = state->event_count;
    swu_forget_uses(r, PREFIX_ONCE_A_PHASE | PREFIX_ONCE_AN_OPTION);
}

/* Using an ability is itself an event, which is taken back if its "you may" is declined. */
static void announce_use(Referee *r, const Trigger *trigger)
{
    if (!trigger->ability || !(r->state->repertoire.triggers & EVENT_BIT(ON_RESOLVED)))
        return;
    Event event =
        swu_event(r, ON_RESOLVED, trigger->scope.self, swu_by_rule(trigger->scope.you, NULL));
    event.first_controller = trigger->scope.you;
    const Trigger *outer = r->resolving;
    r->resolving = arena_copy(run_arena(r->run), trigger, sizeof *trigger);
    swu_raise(r, event);
    r->resolving = outer;
}

static void take_back_use(Referee *r, size_t mark)
{
    for (size_t i = mark; i < r->waiting_count; i++)
        if (r->waiting[i].delayed)
            swu_add_delayed(r, &r->waiting[i].scope, r->waiting[i].delayed);
    r->waiting_count = mark;
}

void swu_resolve_trigger(Referee *r, const Trigger *trigger)
{
    const Ability *ability = trigger->ability;
    const char *cite = kind_of(trigger).cite;
    Scope scope = trigger->scope;
    if (ability && swu_used_up(r, scope.self, ability)) {
        TRACE(r, "swu:1.3.1",
              "Nothing comes of %s, which has now been used as often as its text allows.",
              title_of(r, trigger));
        return;
    }
    if (PIECE(r, scope.self)->moves != trigger->self_moves)
        set_add(&scope.stale, scope.self);
    if (PIECE(r, scope.that)->moves != trigger->that_moves)
        set_add(&scope.stale, scope.that);
    if (PIECE(r, scope.cause)->moves != trigger->cause_moves)
        set_add(&scope.stale, scope.cause);
    if (set_has(scope.stale, scope.self) && mistaken(r->run, MISTAKE_TRIGGERS_LAPSE))
        return;
    const char *text = swu_effect_text(r, &scope, trigger->effect);
    if (ability && ability->kind == ABILITY_BOUNTY &&
        !swu_choose_yes(r, scope.you, "swu:7.5.13e",
                        swu_prompt(r, "Collect %s (%s)?", title_of(r, trigger), text)))
        return;
    TRACE(r, cite, "%s resolves %s%s%s.", swu_player(scope.you), title_of(r, trigger),
          *text ? ": " : "", text);

    size_t mark = r->waiting_count;
    announce_use(r, trigger);
    const Trigger *outer = r->resolving;
    r->resolving = trigger;
    bool used = swu_resolve(r, &scope, trigger->effect, cite);
    r->resolving = outer;
    if (!used)
        take_back_use(r, mark);
    else if (ability)
        swu_note_use(r, scope.self, ability);
}

/* Delayed effects come first (7.7.4b), then what a modified action triggered (7.1.6e). */
static int urgency(const Trigger *trigger)
{
    return trigger->ability ? trigger->layer : INT16_MAX;
}

static bool is_due(const Trigger *trigger, int level, Player player)
{
    return urgency(trigger) == level && trigger->scope.controller == player;
}

static bool any_due(const Referee *r, size_t mark, int level, Player player)
{
    for (size_t i = mark; i < r->waiting_count; i++)
        if (is_due(&r->waiting[i], level, player))
            return true;
    return false;
}

static bool alike(const Referee *r, const Trigger *a, const Trigger *b)
{
    const Scope *one = &a->scope;
    const Scope *other = &b->scope;
    bool own = one->that == one->self && other->that == other->self;
    return a->ability && a->ability == b->ability && one->amount == other->amount &&
           (one->self == other->self || swu_interchangeable(r, one->self, other->self)) &&
           (own || one->that == other->that);
}

static const char *key_of(const Referee *r, const Trigger *trigger, int twins)
{
    Arena *arena = run_arena(r->run);
    const char *key = swu_key(r, trigger->scope.self);
    if (trigger->ability && (trigger->ability->name || trigger->ability->kind == ABILITY_BOUNTY))
        key = arena_printf(arena, "%s-%s", key, fold_slug(arena, kind_of(trigger).name));
    return twins ? arena_printf(arena, "%s-%d", key, twins + 1) : key;
}

/* 7.6.9: a player orders their own abilities. */
static Trigger take_next(Referee *r, size_t mark, int level, Player player)
{
    choice_begin(r->run, swu_player(swu_decider(r, player)), "swu:7.6.9",
                 "Choose what to resolve next");
    for (size_t i = mark; i < r->waiting_count; i++) {
        const Trigger *trigger = &r->waiting[i];
        bool offered = is_due(trigger, level, player);
        int twins = 0;
        for (size_t j = mark; offered && j < i; j++)
            if (is_due(&r->waiting[j], level, player)) {
                offered = !alike(r, &r->waiting[j], trigger);
                Ref card = r->waiting[j].scope.self;
                if (card == trigger->scope.self || !PIECE(r, card)->id)
                    twins += text_equal(key_of(r, &r->waiting[j], 0), key_of(r, trigger, 0));
            }
        if (offered)
            choice_add(r->run, (int)i, choice_needs_key(r->run) ? key_of(r, trigger, twins) : "",
                       "%s%s", title_of(r, trigger),
                       twins ? swu_prompt(r, ", about %s", swu_name(r, trigger->scope.that)) : "");
    }
    size_t index = (size_t)swu_choose(r);
    Trigger trigger = r->waiting[index];
    memmove(&r->waiting[index], &r->waiting[index + 1],
            (--r->waiting_count - index) * sizeof trigger);
    return trigger;
}

/* 7.6.10: the active player says who goes first, and that player resolves all of theirs. */
static Player first_to_resolve(Referee *r, size_t mark, int level)
{
    Player active = r->state->active;
    Players due = 0;
    FOR_PLAYERS (player, r->state->seated)
        if (any_due(r, mark, level, player))
            due |= ONLY(player);
    if (swu_player_count(due) == 1 || mistaken(r->run, MISTAKE_ACTIVE_PLAYER_FIRST))
        return swu_clockwise(due, active).players[0];
    return swu_pick_player(r, swu_decider(r, active), due,
                           level == INT16_MAX ? "swu:7.7.4e" : "swu:7.6.10",
                           swu_player_count(r->state->seated) > 2
                               ? "Several players have something to resolve: choose who goes next"
                               : "Both players have something to resolve: choose who goes first");
}

/* 11.3.1. Their delayed effects stay (11.3.3). */
static void ignore_the_eliminated(Referee *r, size_t mark)
{
    if (!r->state->eliminated)
        return;
    size_t kept = mark;
    for (size_t i = mark; i < r->waiting_count; i++) {
        const Trigger *trigger = &r->waiting[i];
        Player player = trigger->scope.controller;
        if (trigger->ability && swu_is_eliminated(r, player))
            TRACE(r, "swu:11.3.1", "%s is out of the game, so %s is ignored.", swu_player(player),
                  title_of(r, trigger));
        else
            r->waiting[kept++] = *trigger;
    }
    r->waiting_count = kept < r->waiting_count ? kept : r->waiting_count;
}

void swu_resolve_window(Referee *r, Window *window)
{
    size_t mark = window->junction.mark;
    ignore_the_eliminated(r, mark);
    while (r->waiting_count > mark) {
        if (window->closes_turn)
            swu_checkpoint(r, &(Bookmark){.window = *window});
        if (window->player == NOBODY) {
            for (size_t i = mark; i < r->waiting_count; i++)
                if (urgency(&r->waiting[i]) > window->level)
                    window->level = urgency(&r->waiting[i]);
            window->player = first_to_resolve(r, mark, window->level);
        }
        Trigger trigger = take_next(r, mark, window->level, window->player);
        size_t nested = r->waiting_count;
        swu_resolve_trigger(r, &trigger);
        if (r->waiting_count > nested && nested > mark)
            TRACE(r, "swu:7.6.11",
                  "What that triggered is nested, and resolves before anything that was "
                  "already waiting.");
        swu_descend(r);
        swu_resolve_triggers(r, nested);
        swu_ascend(r);
        ignore_the_eliminated(r, mark);
        if (!any_due(r, mark, window->level, window->player)) {
            window->player = NOBODY;
            window->level = 0;
        }
        /* Orders that come to the same thing are followed only once. The search itself compares
         * states at the end of a turn. */
        if (!window->closes_turn || r->waiting_count > mark)
            swu_converge(r, &window->junction, (uint64_t)window->level << 8 | window->player);
    }
}

void swu_resolve_triggers(Referee *r, size_t mark)
{
    Window window = swu_open_window(r, mark);
    swu_resolve_window(r, &window);
}
