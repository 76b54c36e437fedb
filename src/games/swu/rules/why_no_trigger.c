/* Abilities that an event nearly triggers, or that nearly stop it. */
#include "games/swu/abilities/evaluate.h"
#include "games/swu/english/describe.h"
#include "games/swu/rules/events.h"
#include "games/swu/rules/gathering.h"
#include "games/swu/rules/names.h"
#include "games/swu/rules/why_not.h"

#include <string.h>

/* An ability that might have triggered. */
typedef struct Listener {
    Referee *r;
    Scope scope;
    const Ability *ability;
} Listener;

static bool fits(const Listener *w, const Event *event)
{
    if (!(w->ability->events & EVENT_BIT(event->word)))
        return false;
    if (w->ability->kind == ABILITY_BOUNTY)
        return event->first == w->scope.self;
    for (const Phrase *pattern = w->ability->head; pattern; pattern = pattern->next)
        if (swu_event_fits(w->r, &w->scope, pattern, event, (Subject){0}))
            return true;
    return false;
}

static bool would_fit_as(const Listener *w, const Event *event, Word word)
{
    Event other = *event;
    other.word = (uint16_t)word;
    return fits(w, &other);
}

/* "When Played ability", for one that waits for that event. */
static const char *kind_of(const Listener *w, Word event)
{
    if (w->ability->kind == ABILITY_BOUNTY)
        return "Bounty";
    if (!swu_triggers_on_own(w->ability, event))
        return "ability";
    switch (event) {
    case ON_PLAYED:
        return "When Played ability";
    case ON_DEFEATED:
        return "When Defeated ability";
    case ON_ATTACK:
        return "On Attack ability";
    default:
        return "ability";
    }
}

static const char *its_name(const Listener *w, Word event)
{
    return arena_printf(run_arena(w->r->run), "the %s of %s", kind_of(w, event),
                        swu_name(w->r, w->scope.self));
}

static const char *rule_for_unplayed(const Referee *r, Ref card)
{
    const Piece *piece = PIECE(r, card);
    if (piece->arrival & ARRIVAL(VIA_RESCUE))
        return "swu:8.33.3";
    if (piece->card->type == TYPE_LEADER)
        return "swu:3.4.4";
    return piece->card->token ? "swu:3.7.2" : "swu:7.6.13a";
}

static bool comes_unplayed(const Referee *r, const Event *event)
{
    return event->word == ON_ENTERS && event->first != r->playing;
}

static void explain_other_event(const Listener *w, const Event *event)
{
    Referee *r = w->r;
    uint64_t arrivals = EVENT_BIT(ON_ENTERS) | EVENT_BIT(ON_DEPLOYED) | EVENT_BIT(ON_CREATED);
    if (comes_unplayed(r, event) && !(w->ability->events & arrivals) &&
        would_fit_as(w, event, ON_PLAYED))
        REMARK(r, rule_for_unplayed(r, event->first),
               "%s enters play without being played, so %s does not trigger.",
               swu_name(r, event->first), its_name(w, ON_PLAYED));
    if ((event->word == ON_RETURNED || event->word == ON_CAPTURED) &&
        would_fit_as(w, event, ON_DEFEATED))
        REMARK(r, w->ability->kind == ABILITY_BOUNTY ? "swu:7.5.13a" : "swu:7.6.14a",
               "%s leaves play without being defeated, so %s does not trigger.",
               swu_name(r, event->first), its_name(w, ON_DEFEATED));
}

static const char *requirement(const Listener *w, const Phrase *missed, Ref card)
{
    Arena *arena = run_arena(w->r->run);
    const char *needed = swu_requirement_text(w->r, &w->scope, missed, card);
    /* A test that is not about the card reads as "a card, if...". */
    const char *condition = strstr(needed, ", if ");
    if (condition)
        return arena_printf(arena, "it would only %s", condition + strlen(", "));
    return arena_printf(arena, "%s would have to be %s", swu_name(w->r, card), needed);
}

/* The pattern fails only on one test of its cards, or only on its qualifiers. */
static void explain_pattern(const Listener *w, const Phrase *pattern, const Event *event)
{
    Referee *r = w->r;
    if (swu_recorded_event(pattern->word) != event->word || event->word == ON_RESOLVED)
        return;
    bool mirrored = pattern->word != event->word;
    const Ref cards[] = {mirrored ? event->second : event->first,
                         mirrored ? event->first : event->second};
    const char *need = NULL;
    for (int i = 0; i < 2; i++) {
        bool passes = !pattern->arg[i];
        const Phrase *missed = NULL;
        if (!passes && cards[i])
            missed = swu_near_miss(r, &w->scope, pattern->arg[i], cards[i], &passes);
        if (!passes && (!missed || need))
            return;
        if (missed)
            need = requirement(w, missed, cards[i]);
    }
    for (Word word = F_COMBAT; !need && word < L_ASPECTS; word++) {
        Phrase only = *pattern;
        only.required &= FLAG(word);
        only.forbidden &= FLAG(word);
        if (word == F_YOURS && only.required && event->by != w->scope.you)
            return;
        if (!swu_event_fits(r, &w->scope, &only, event, (Subject){0}))
            need = arena_printf(run_arena(r->run), "it says \"%s\"",
                                swu_ability_text(w->ability, "this card", run_arena(r->run)));
    }
    if (need)
        REMARK(r, "swu:7.6.1", "That does not trigger %s: %s%s", its_name(w, event->word), need,
               ends_with(need, "\"") ? "" : ".");
}

static void explain_listener(const Listener *w, const Event *event)
{
    Referee *r = w->r;
    Ref card = w->scope.self;
    if ((w->ability->kind != ABILITY_TRIGGERED && w->ability->kind != ABILITY_BOUNTY) ||
        !swu_works_here(r, card, w->ability))
        return;
    if (!fits(w, event)) {
        explain_other_event(w, event);
        for (const Phrase *pattern = w->ability->head; pattern; pattern = pattern->next)
            explain_pattern(w, pattern, event);
        return;
    }
    const char *outcome =
        arena_printf(run_arena(r->run), "its %s does not trigger", kind_of(w, event->word));
    if (!swu_why_inactive(r, card, w->ability, outcome) &&
        swu_triggers_on_own(w->ability, event->word) && swu_has_lost_trigger(r, card, event->word))
        REMARK(r, "swu:8.14", "An effect has taken that kind of ability from %s, so %s.",
               swu_name(r, card), outcome);
}

static bool box_triggers(Listener *w, const Ability *box, const Event *event)
{
    for (w->ability = box; w->ability; w->ability = w->ability->next)
        if (w->ability->kind == ABILITY_TRIGGERED && fits(w, event))
            return true;
    return false;
}

/* The text of a Pilot or leader that is not the one in force. */
static void explain_other_box(Listener *w, const Event *event)
{
    const Piece *piece = PIECE(w->r, w->scope.self);
    const Ability *const *boxes = piece->card->abilities;
    TextBox box = swu_text_box(piece);
    if (piece->now.type == TYPE_LEADER || box_triggers(w, boxes[box], event))
        return;
    for (TextBox other = 0; other < BOX_COUNT; other++) {
        if (other == box || !box_triggers(w, boxes[other], event))
            continue;
        bool side = piece->card->type == TYPE_LEADER && other == BOX_MAIN;
        const char *role = other == BOX_PILOT ? "while it is an upgrade" : "while it is a unit";
        REMARK(w->r, side ? "swu:3.4.3" : "swu:3.5.6",
               "That does not trigger %s, which works only %s.", its_name(w, event->word),
               side ? "on the Leader side" : role);
    }
}

static void explain_keywords(Referee *r, const Event *event)
{
    static const Keyword arriving[] = {AMBUSH, SHIELDED, SUPPORT};
    Ref card = event->first;
    if (event->word != ON_ENTERS || PIECE(r, card)->card->type == TYPE_UPGRADE)
        return;
    for (size_t i = 0; i < COUNT_OF(arriving); i++) {
        const char *keyword = swu_keywords[arriving[i]];
        if (!swu_is_unit(r, card) && PIECE(r, card)->card->keywords[arriving[i]])
            REMARK(r, "swu:3.5.6", "As an upgrade, %s does not have its %s.", swu_name(r, card),
                   keyword);
        else if (PIECE(r, card)->arrival & ARRIVAL(VIA_RESCUE) && swu_keyword(r, card, arriving[i]))
            REMARK(r, "swu:8.33.3", "%s enters play without being played, so %s does not trigger.",
                   swu_name(r, card), keyword);
        else if (swu_is_unit(r, card))
            swu_why_no_keyword(r, card, arriving[i]);
    }
    if (swu_is_unit(r, card))
        swu_why_not_modified(r, card, ANY_KEYWORD_KIND);
}

void swu_why_no_trigger(const Referee *r, const Event *event)
{
    if (!run_narrating(r->run))
        return;
    Referee quiet = swu_bystander(r);
    explain_keywords(&quiet, event);
    FOR_CARDS (card, r->state) {
        const Piece *piece = PIECE(r, card);
        if (!swu_in_play(r, card))
            continue;
        Listener listener = {&quiet, swu_scope(r, card)};
        Abilities abilities;
        abilities.count = 0;
        for (const Ability *each = piece->card->abilities[swu_text_box(piece)]; each;
             each = each->next)
            swu_add_ability(&quiet, &abilities, each);
        swu_add_gained(&quiet, card, &abilities);
        for (int i = 0; i < abilities.count; i++) {
            listener.ability = abilities.items[i];
            explain_listener(&listener, event);
        }
        explain_other_box(&listener, event);
    }
}

static const char *cause_that_misses(const Referee *r, const Scope *scope, const Phrase *pattern,
                                     const Event *event)
{
    uint32_t missed = (pattern->required & ~event->flags) | (pattern->forbidden & event->flags);
    if (missed & FLAG(F_COMBAT))
        return event->flags & FLAG(F_COMBAT) ? "this is combat damage" : "this is not combat";
    if (missed & FLAG(F_INDIRECT))
        return event->flags & FLAG(F_INDIRECT) ? "this is indirect damage"
                                               : "this is not indirect damage";
    if (!(pattern->required & FLAG(F_HOSTILE)))
        return NULL;
    if (event->by != scope->you)
        return "it is a rule of the game that does this, not an enemy card's ability";
    return arena_printf(run_arena(r->run),
                        "%s both controls it and does this, so no enemy ability is at work",
                        swu_player(scope->you));
}

void swu_why_not_stopped(const Referee *r, const Scope *scope, const Phrase *patterns,
                         const Event *event, Ref subject)
{
    if (!run_narrating(r->run))
        return;
    Referee quiet = swu_bystander(r);
    for (const Phrase *pattern = patterns; pattern; pattern = pattern->next) {
        Phrase unqualified = *pattern;
        unqualified.required = unqualified.forbidden = 0;
        if (swu_event_fits(&quiet, scope, pattern, event, (Subject){subject}) ||
            !swu_event_fits(&quiet, scope, &unqualified, event, (Subject){subject}))
            continue;
        const char *cause = cause_that_misses(r, scope, pattern, event);
        if (cause)
            REMARK(r, subject ? "swu:8.3.2" : "swu:7.7.5",
                   "The ability of %s does not %s this: %s.", swu_name(r, scope->self),
                   subject ? "forbid" : "change", cause);
    }
}
