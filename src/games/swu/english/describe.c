/* Whole abilities as English: their headings, costs and limits, and the voice that each use needs.
 */
#include "games/swu/english/describe.h"

#include "games/swu/english/english.h"
#include "games/swu/rules/names.h"

#include <ctype.h>
#include <string.h>

static Voice voice_of(const char *self, Arena *arena)
{
    return (Voice){.arena = arena,
                   .self = self,
                   .host = "attached unit",
                   .cause = "the other card",
                   .cards = self,
                   .averted = "it",
                   .its = "its ",
                   .kind = "card",
                   .tally = "point# of that amount",
                   .equal = "",
                   .owed = "",
                   .upgrade = text_equal(self, "this upgrade")};
}

static const char *say_occasions(Voice *v, const Ability *ability)
{
    bool replaces = ability->kind == ABILITY_REPLACEMENT;
    const char *text = "";
    for (const Phrase *event = ability->head; event; event = event->next) {
        const char *heading = replaces ? NULL : swu_heading_of(event);
        if (!heading)
            heading =
                SAY(v, "%s %s", replaces ? "If" : "When",
                    swu_say_event(v, event, replaces ? TENSE_INFINITIVE : TENSE_PRESENT, true));
        heading = swu_say_owed(v, heading);
        bool spelt_out = *text && !swu_heading_of(event) && !swu_heading_of(ability->head);
        text = spelt_out ? SAY(v, "%s or%s", text, strchr(heading, ' '))
                         : swu_say_also(v, text, "/", heading);
    }
    swu_name_participants(v, ability->head);
    if (ability->head && ability->head->next)
        v->latest = 0;
    return text;
}

/* "1 resource, Exhaust, discard a card from your hand" */
static const char *say_costs(Voice *v, const Phrase *costs)
{
    const char *text = "";
    for (const Phrase *cost = costs->word == E_TOGETHER ? costs->arg[0] : costs; cost;
         cost = cost->next) {
        const char *item = swu_say_inside(v, cost);
        if (cost->word == E_EXHAUST && cost->arg[0]->omitted)
            item = "Exhaust";
        else if (cost->word == E_PAY)
            item += strlen("pay ");
        text = swu_say_also(v, text, ", ", item);
    }
    v->latest = 0;
    return text;
}

static const char *say_heading(Voice *v, const Ability *ability)
{
    switch (ability->kind) {
    case ABILITY_TRIGGERED:
        return SAY(v, "%s: ", say_occasions(v, ability));
    case ABILITY_REPLACEMENT:
        return SAY(v, "%s, ", say_occasions(v, ability));
    case ABILITY_ACTION:
    case ABILITY_EPIC: {
        const char *costs = ability->head ? SAY(v, " [%s]", say_costs(v, ability->head)) : "";
        return SAY(v, "%sAction%s: ", ability->kind == ABILITY_EPIC ? "Epic " : "", costs);
    }
    case ABILITY_BOUNTY:
        return "Bounty, for the opponent who collects it: ";
    default:
        return "";
    }
}

static const char *say_restriction(Voice *v, const Phrase *test)
{
    Phrase unit = {T_UNIT};
    Phrase restriction = *test;
    restriction.next = &unit;
    bool says_unit = swu_test_in(test, T_UNIT);
    return SAY(
        v, "attach to %s",
        swu_say_cards(v, says_unit ? test : &(Phrase){T_ALL, .arg = {&restriction}}, ARTICLE_A));
}

static const char *say_body(Voice *v, const Ability *ability)
{
    if (ability->kind == ABILITY_CONSTANT)
        return swu_say_constant(v, ability);
    return ability->kind == ABILITY_ATTACH ? say_restriction(v, ability->body)
                                           : swu_say_effect(v, ability->body);
}

static const char *say_ability(Voice *v, const Ability *ability)
{
    static const struct {
        Prefix prefix;
        const char *text;
    } notes[] = {
        {PREFIX_ONCE, "use this ability only once each round"},
        {PREFIX_ONCE_A_PHASE, "use this ability only once each phase"},
        {PREFIX_ONCE_AN_OPTION, "each option can be chosen only once each phase"},
        {PREFIX_THRICE, "use this ability only three times each game"},
        {PREFIX_ANYBODY, "any player may use this ability"},
        {PREFIX_FROM_DISCARD, "this ability works from your discard pile"},
        {PREFIX_FROM_HAND, "this ability works from your hand"},
    };
    const char *heading = say_heading(v, ability);
    const char *body = say_body(v, ability);
    body = v->instead ? SAY(v, "%s instead", body) : body;
    unsigned prefixes = ability->prefixes;
    /* A card that has just been discarded or drawn can be nowhere else. */
    if (ability->kind == ABILITY_TRIGGERED &&
        (ability->head->word == ON_DISCARDED || ability->head->word == ON_DRAWN))
        prefixes &= ~(unsigned)(PREFIX_FROM_DISCARD | PREFIX_FROM_HAND);
    for (size_t i = 0; i < COUNT_OF(notes); i++)
        if (prefixes & notes[i].prefix)
            body = swu_say_next(v, body, notes[i].text);
    const char *text = ability->kind == ABILITY_REPLACEMENT
                           ? swu_say_sentence(v, SAY(v, "%s%s", heading, body))
                           : SAY(v, "%s%s", heading, swu_say_sentence(v, body));
    if (ability->prefixes & PREFIX_COORDINATE)
        return SAY(v, "Coordinate, while you control 3 or more units: %s", text);
    return text;
}

const char *swu_say_quoted(Voice *v, const Ability *ability)
{
    Voice voice =
        voice_of(text_equal(v->host, "attached base") ? "this base" : "this unit", v->arena);
    return SAY(v, "\"%s\"", say_ability(&voice, ability));
}

const char *swu_ability_text(const Ability *ability, const char *self, Arena *arena)
{
    Voice voice = voice_of(self, arena);
    return say_ability(&voice, ability);
}

const char *swu_fortification_text(const Ability *ability, Arena *arena)
{
    Voice voice = voice_of("this upgrade", arena);
    voice.host = "attached base";
    return say_ability(&voice, ability);
}

static const char *say_phrase(Voice *v, const Phrase *phrase)
{
    WordClass class = swu_words[phrase->word].class;
    v->brief = true;
    if (class == CLASS_EFFECT)
        return swu_say_effect(v, phrase);
    if (class == CLASS_MODIFIER)
        return swu_say_modifiers(v, phrase);
    return swu_say_owed(v, swu_say_statement(v, phrase, v->self, false));
}

const char *swu_phrase_text(const Phrase *phrase, const char *self, Arena *arena)
{
    Voice voice = voice_of(self, arena);
    return say_phrase(&voice, phrase);
}

/* A trace knows which cards were picked. A base may stand for its player, so it gets no name. */
static int mention_known(Voice *v, const Referee *r, CardSet cards)
{
    Ref first = swu_set_first(cards);
    Mention mention = {swu_is_unit(r, first) ? "unit" : "card",
                       .several = swu_set_count(cards) > 1};
    if (swu_is_base(r, first))
        mention.name = "the chosen base";
    else
        mention.name = first ? swu_names(r, cards) : "that card";
    return swu_add_mention(v, mention);
}

const char *swu_effect_text(const Referee *r, const Scope *scope, const Phrase *effect)
{
    if (!run_narrating(r->run))
        return "";
    Voice voice = voice_of(swu_face(r, scope->self)->title, run_arena(r->run));
    voice.upgrade = PIECE(r, scope->self)->now.type == TYPE_UPGRADE;
    if (swu_is_base(r, PIECE(r, scope->self)->now.host))
        voice.host = "attached base";
    voice.number = SAY(&voice, "%d", scope->number);
    for (size_t i = 0; i < COUNT_OF(voice.known); i++)
        voice.known[i] = mention_known(&voice, r, scope->kept[i]);
    if (scope->that && !swu_is_base(r, scope->that))
        voice.that = mention_known(&voice, r, set_of(scope->that));
    if (scope->cause && !swu_is_base(r, scope->cause))
        voice.cause = swu_face(r, scope->cause)->title;
    voice.latest = 0;
    return say_phrase(&voice, effect);
}

const char *swu_effect_infinitive(const Referee *r, const Scope *scope, const Phrase *effect)
{
    const char *text = swu_effect_text(r, scope, effect);
    Arena *arena = run_arena(r->run);
    const char *first = arena_strndup(arena, text, strcspn(text, " "));
    bool has_subject = isupper((unsigned char)*first) ||
                       word_index("a an another the each that this it its they", first) >= 0;
    return has_subject ? arena_printf(arena, "do this: %s", text) : text;
}

const char *swu_effect_prompt(const Referee *r, const Scope *scope, const Phrase *effect)
{
    return run_narrating(r->run)
               ? swu_capitalised(swu_effect_text(r, scope, effect), run_arena(r->run))
               : "";
}
