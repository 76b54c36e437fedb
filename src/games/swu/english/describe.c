/* Effects, modifiers and whole abilities as English. */
#include "games/swu/english/describe.h"

#include "games/swu/english/english.h"
#include "games/swu/rules/modifiers.h"

#include <ctype.h>
#include <string.h>

static const char *say_ability(Voice *v, const Ability *ability);

static Voice voice_of(const char *self, Arena *arena)
{
    return (Voice){arena, self, "that card", "the other card", "its ", "", .it = "card"};
}

const char *swu_capitalised(const char *text, Arena *arena)
{
    char *copy = arena_strdup(arena, text);
    *copy = (char)toupper((unsigned char)*copy);
    return copy;
}

static bool is_negative(const Phrase *value)
{
    if (value->word == V_MULTIPLY)
        return is_negative(value->arg[0]);
    return value->word == V_NUMBER ? value->number < 0
                                   : value->word == V_SUBTRACT && value->arg[0]->word == V_NUMBER &&
                                         !value->arg[0]->number;
}

static const Phrase *without_sign(Voice *v, const Phrase *value)
{
    if (!is_negative(value))
        return value;
    if (value->word == V_SUBTRACT)
        return value->arg[1];
    Phrase *copy = arena_copy(v->arena, value, sizeof *value);
    copy->number = -value->number;
    if (value->word == V_NUMBER)
        return copy;
    copy->arg[0] = without_sign(v, value->arg[0]);
    return copy->arg[0]->word == V_NUMBER && copy->arg[0]->number == 1 ? value->arg[1] : copy;
}

static const char *say_size(Voice *v, const Phrase *value)
{
    int letters = v->letters;

    v->letters = -1;
    const char *size = swu_say_count(v, without_sign(v, value), false);
    v->letters = letters;
    return size;
}

static const char *say_stats(Voice *v, const Phrase *stats)
{
    const char *text = "";
    bool lowers = is_negative(stats->arg[0]) || is_negative(stats->arg[1]);
    for (int i = 0; i < 2; i++) {
        const char *size = say_size(v, stats->arg[i]);
        text = swu_say_also(
            v, text, "/",
            SAY(v, "%c%s", is_negative(stats->arg[i]) || (lowers && same(size, "0")) ? '-' : '+',
                size));
    }
    return text;
}

static const char *say_granted(const Voice *v, const Ability *ability)
{
    Voice inner = voice_of("this unit", v->arena);
    return SAY(v, "\"%s\"", say_ability(&inner, ability));
}

/* What a card could be said to be given, or NULL. */
static const char *say_gift(Voice *v, const Phrase *modifier)
{
    if (modifier->word == M_STATS)
        return say_stats(v, modifier);
    if (modifier->word == M_KEYWORD)
        return modifier->arg[0] ? SAY(v, "%s %s", modifier->name, say_size(v, modifier->arg[0]))
                                : modifier->name;
    return modifier->word == M_ABILITY || modifier->word == M_CONSTANT
               ? say_granted(v, modifier->ability)
               : NULL;
}

static const char *say_modifier(Voice *v, const Phrase *modifier, bool first)
{
    const char *gift = say_gift(v, modifier);
    if (gift)
        return SAY(v, "%s %s%s", modifier->word == M_STATS ? "gets" : "gains", gift,
                   v->for_phase ? " for this phase" : "");
    if (modifier->word == M_COSTS)
        return SAY(v, "costs %s %s", say_size(v, modifier->arg[0]),
                   is_negative(modifier->arg[0]) ? "less" : "more");
    if (modifier->word == M_OPENING_HAND)
        return SAY(v, "makes your opening hand %s %s", say_size(v, modifier->arg[0]),
                   is_negative(modifier->arg[0]) ? "smaller" : "larger");
    if (modifier->word != M_WHILE)
        return swu_say_word(v, modifier, 0);
    const char *condition = swu_say_test(v, modifier->arg[0], "it");
    const char *governed = swu_say_modifiers(v, modifier->arg[1]);
    const char *word =
        modifier->kinds & WHILE_PLAYING || ends_with(condition, "this phase") ? "if" : "while";
    return first ? SAY(v, "%s %s %s", governed, word, condition)
                 : SAY(v, "(%s %s) %s", word, condition, governed);
}

const char *swu_say_modifiers(Voice *v, const Phrase *modifiers)
{
    const char *text = "";
    bool nested = v->nested;
    const char *joint = "";
    v->nested = true;
    for (const Phrase *modifier = modifiers; modifier; modifier = modifier->next) {
        text = swu_say_also(v, text, joint,
                            swu_say_where(v, say_modifier(v, modifier, modifier == modifiers)));
        joint = modifier->word == M_WHILE ? ", and " : " and ";
    }
    v->nested = nested;
    return text;
}

static const char *say_give(Voice *v, const Phrase *effect)
{
    const char *cards = swu_say_where(v, swu_say_each(v, effect->arg[0]));
    const char *until = swu_words[effect->arg[2]->word].english;
    const char *gifts = "";
    for (const Phrase *modifier = effect->arg[1]; gifts && modifier; modifier = modifier->next) {
        const char *gift = say_gift(v, modifier);
        gifts = gift ? swu_say_also(v, gifts, " and ", gift) : NULL;
    }
    if (gifts && (strstr(cards, " that ") || strstr(cards, " whose ")))
        return SAY(v, "give %s %s to %s", gifts, until, cards);
    if (gifts)
        return SAY(v, "give %s %s %s", cards, gifts, until);
    v->where = "";
    return SAY(v, "%s, %s %s", until, cards, swu_say_modifiers(v, effect->arg[1]));
}

static const char *say_inside(Voice *v, const Phrase *effect)
{
    bool nested = v->nested;
    v->nested = true;
    const char *text = swu_say_effect(v, effect);
    v->nested = nested;
    return text;
}

/* Whether its English starts with a verb. */
static bool is_imperative(const char *text)
{
    static const char *const openings[] = {"if ", "for ",  "until ", "from ", "the ",  "when ",
                                           "you", "they ", "its ",   "each ", "that ", "a ",
                                           "X",   "Y",     "Z",      "("};
    for (size_t i = 0; i < COUNT_OF(openings); i++)
        if (starts_with(text, openings[i]))
            return false;
    return true;
}

/* Inside a sentence, brackets show how far a condition or a choice reaches. */
static bool trails_off(const Phrase *effect)
{
    Word word = effect->word;
    return word == E_IF || word == E_IF_DONE || word == E_MAY || word == E_EITHER ||
           word == E_MODES || word == E_OPPONENT_PICKS || word == E_AS || word == E_REPEAT ||
           word == E_FOR || word == E_LATER || word == E_NEXT || word == E_INSTEAD ||
           word == E_NEXT_INSTEAD || word == E_SEQUENCE;
}

static const char *say_series(Voice *v, const Phrase *effect)
{
    bool sentences = effect->word == E_SEQUENCE && !v->nested;
    const char *text = "";
    for (const Phrase *part = effect->arg[0]; part; part = part->next) {
        const char *item = sentences ? swu_say_effect(v, part) : say_inside(v, part);
        if (!sentences && part->next && trails_off(part))
            item = SAY(v, "(%s)", item);
        text = swu_say_also(v, text,
                            sentences                    ? ". Then "
                            : effect->word == E_SEQUENCE ? ", then "
                                                         : " and ",
                            item);
    }
    return text;
}

static const char *say_branches(Voice *v, const Phrase *effect)
{
    const char *you = v->third || effect->arg[0]->word == E_AS ? "they" : "you";
    bool tested = effect->word == E_IF;
    const char *text =
        tested ? SAY(v, "if %s", swu_say_where(v, swu_say_test(v, effect->arg[0], v->self)))
               : say_inside(v, effect->arg[0]);
    const char *stop = v->nested ? "; if" : ". If";

    if (effect->arg[1]) {
        const char *then = say_inside(v, effect->arg[1]);
        then = effect->arg[2] && trails_off(effect->arg[1]) && strstr(then, "if ")
                   ? SAY(v, "(%s)", then)
                   : then;
        text =
            tested ? SAY(v, "%s, %s", text, then) : SAY(v, "%s%s %s do, %s", text, stop, you, then);
    }
    if (!effect->arg[2])
        return text;
    const char *otherwise = say_inside(v, effect->arg[2]);
    return tested ? SAY(v, "%s%s not, %s", text, stop, otherwise)
                  : SAY(v, "%s%s %s don't, %s", text, stop, you, otherwise);
}

static const char *say_as(Voice *v, const Phrase *effect)
{
    const char *who = swu_say_cards(v, effect->arg[0], ARTICLE_EACH);
    bool third = v->third;
    who = same(who, "it") ? "that player" : same(who, "them") ? "each of them" : who;
    v->third = !same(who, "you");
    const char *text = say_inside(v, effect->arg[1]);
    v->third = third;
    if (starts_with(text, "they may "))
        return SAY(v, "%s %s", who, text + 5);
    return SAY(v, is_imperative(text) ? "%s must %s" : "%s does this: %s", who, text);
}

static void note_it(Voice *v, const Phrase *selector)
{
    v->many[0] = swu_is_several(v, selector);
    v->it = swu_noun_of(selector);
    v->known[0] = NULL;
}

static const char *say_deed(Voice *v, const Phrase *effect)
{
    if (effect->word == E_HEAL && effect->arg[0]->word == V_DAMAGE && !effect->arg[0]->arg[0])
        return SAY(v, "heal all damage from %s", swu_say_cards(v, effect->arg[1], ARTICLE_EACH));
    if (effect->word == E_GIVE)
        return say_give(v, effect);
    bool nested = v->nested;
    v->nested = true;
    if (effect->word == E_FOR || effect->word == E_SEARCH || effect->word == E_SEARCH_DECK)
        note_it(v, effect->arg[effect->word == E_SEARCH]);
    v->many[0] &= effect->word != E_FOR;
    const char *text = swu_say_word(v, effect, 0);
    v->nested = nested;
    return text;
}

const char *swu_say_effect(Voice *v, const Phrase *effect)
{
    switch (effect->word) {
    case E_SEQUENCE:
    case E_TOGETHER:
        return say_series(v, effect);
    case E_IF:
    case E_IF_DONE:
        return say_branches(v, effect);
    case E_AS:
        return say_as(v, effect);
    case E_MAY: {
        const char *text = say_inside(v, effect->arg[0]);
        return SAY(v, "%s may %s%s", v->third ? "they" : "you",
                   is_imperative(text) ? "" : "do this: ", text);
    }
    default:
        break;
    }
    const char *outer = v->where;
    v->where = "";
    const char *text = swu_say_where(v, say_deed(v, effect));
    v->where = outer;
    const char *letters = swu_words[effect->word].arguments;
    for (size_t i = 0; letters[i]; i++)
        if (strchr("sS", letters[i]) && effect->word != E_FOR &&
            !swu_is_bare_reference(effect->arg[i]))
            note_it(v, effect->arg[i]);
    if (effect->word == E_INDIRECT || effect->word == E_DISCLOSE) {
        v->it = effect->word == E_INDIRECT ? "damaged card" : "disclosed card";
        v->many[0] = true;
        v->known[0] = NULL;
    } else if (effect->word == E_CREATE || effect->word == E_DRAW) {
        const Phrase *count = effect->arg[effect->word == E_CREATE];
        v->it = effect->word == E_CREATE ? "token" : "card";
        v->known[0] = NULL;
        v->many[0] = count->word != V_NUMBER || count->number != 1;
    }
    return text;
}

/* The bold words that cards use for their own events. */
static const char *heading_of(const Phrase *event)
{
    if (!event->arg[0] || !event->arg[0]->omitted || event->required || event->forbidden)
        return NULL;
    switch (event->word) {
    case ON_PLAYED:
        return "When Played";
    case ON_DEPLOYED:
        return "When Deployed";
    case ON_DEFEATED:
        return "When Defeated";
    case ON_ATTACK:
        return "On Attack";
    case ON_ATTACKED:
        return "On Defense";
    case ON_ATTACK_ENDS:
        return "When Attack Ends";
    default:
        return NULL;
    }
}

static void name_participants(Voice *v, const Phrase *event)
{
    Word word = event->word;
    if (event->arg[0])
        v->that = SAY(v, "that %s", swu_noun_of(event->arg[0]));
    if (word == ON_ATTACK || word == ON_ATTACK_ENDS || word == ON_WINS)
        v->cause = "the attacked card";
    else if (word == ON_ATTACKED || word == ON_DEFENSE_ENDS)
        v->cause = "the attacker";
    else if (word == ON_DAMAGED || word == ON_DEALS)
        v->cause = word == ON_DEALS ? "the damaged card" : "the card that dealt the damage";
    else if (word <= ON_ENTERS || word == ON_ATTACHED || word == ON_DETACHED)
        v->cause = "that unit";
    else
        v->cause = "the card responsible";
}

static const char *say_occasions(Voice *v, const Ability *ability)
{
    bool replaces = ability->kind == ABILITY_REPLACEMENT;
    const char *text = "";
    for (const Phrase *event = ability->head; event; event = event->next) {
        const char *heading = replaces ? NULL : heading_of(event);
        if (!heading)
            heading =
                SAY(v, "%s %s", replaces ? "If" : "When",
                    swu_say_event(v, event, replaces ? TENSE_INFINITIVE : TENSE_PRESENT, true));
        text = swu_say_also(v, text, " / ", heading);
        if (event == ability->head)
            name_participants(v, event);
    }
    return text;
}

static const char *say_heading(Voice *v, const Ability *ability)
{
    switch (ability->kind) {
    case ABILITY_TRIGGERED:
    case ABILITY_REPLACEMENT:
        return SAY(v, "%s: ", say_occasions(v, ability));
    case ABILITY_ACTION:
    case ABILITY_EPIC: {
        const char *costs = ability->head ? SAY(v, " [%s]", say_inside(v, ability->head)) : "";
        return SAY(v, "%sAction%s: ", ability->kind == ABILITY_EPIC ? "Epic " : "", costs);
    }
    case ABILITY_BOUNTY:
        return "Bounty, for the opponent who collects it: ";
    default:
        return "";
    }
}

static const char *say_ability(Voice *v, const Ability *ability)
{
    static const char *const notes[] = {" This can be used once each round.",
                                        " This can be used three times each game.",
                                        "",
                                        " Either player may use this.",
                                        " This works from the discard pile.",
                                        " This works from hand."};
    const char *heading = say_heading(v, ability);
    const char *body;
    if (ability->kind == ABILITY_CONSTANT) {
        const char *cards = swu_say_cards(v, ability->head, ARTICLE_EACH);
        const char *modifiers = swu_say_modifiers(v, ability->body);
        bool spares_epic = ability->kinds & KIND(M_BLANK) && strstr(cards, "leader") &&
                           !strstr(cards, "non-leader");
        if (same(cards, "you") && ability->body->word == M_ASSIGNS_INDIRECT)
            modifiers = "assign all indirect damage that you deal";
        body = SAY(v, "%s %s%s", cards,
                   same(cards, "you") ? swu_say_plural_verb(v, modifiers) : modifiers,
                   spares_epic ? " except Epic Actions" : "");
    } else if (ability->kind == ABILITY_ATTACH) {
        Phrase unit = {T_UNIT};
        Phrase restriction = *ability->body;
        const char *cards = swu_say_cards(v, &restriction, ARTICLE_A);
        restriction.next = &unit;
        body = SAY(v, "attach to %s",
                   strstr(cards, " card")
                       ? swu_say_cards(v, &(Phrase){T_ALL, .arg = {&restriction}}, ARTICLE_A)
                       : cards);
    } else {
        body = swu_say_effect(v, ability->body);
    }
    const char *text = SAY(
        v, "%s%s%s%s",
        ability->prefixes & PREFIX_COORDINATE ? "Coordinate (while you control 3 or more units): "
                                              : "",
        heading, swu_capitalised(body, v->arena), ends_with(body, ".\"") ? "" : ".");
    for (size_t i = 0; i < COUNT_OF(notes); i++)
        if (ability->prefixes >> i & 1)
            text = SAY(v, "%s%s", text, notes[i]);
    return text;
}

const char *swu_ability_text(const Ability *ability, const char *self, Arena *arena)
{
    Voice voice = voice_of(self, arena);
    return say_ability(&voice, ability);
}

static const char *say_phrase(Voice *v, const Phrase *phrase)
{
    WordClass class = swu_words[phrase->word].class;
    v->nested = true;
    if (class == CLASS_EFFECT)
        return swu_say_effect(v, phrase);
    return class == CLASS_MODIFIER ? swu_say_modifiers(v, phrase)
                                   : swu_say_where(v, swu_say_test(v, phrase, v->self));
}

const char *swu_phrase_text(const Phrase *phrase, const char *self, Arena *arena)
{
    Voice voice = voice_of(self, arena);
    return say_phrase(&voice, phrase);
}

const char *swu_effect_text(const Referee *r, const Scope *scope, const Phrase *effect)
{
    if (!run_narrating(r->run))
        return "";
    Voice voice = voice_of(PIECE(r, scope->self)->card->title, run_arena(r->run));
    for (size_t i = 0; i < COUNT_OF(scope->kept); i++) {
        Ref first = swu_set_first(scope->kept[i]);
        voice.many[i] = swu_set_count(scope->kept[i]) > 1;
        /* A base may stand for its player. */
        if (first > BASE_OF(PLAYER_B))
            voice.known[i] = swu_names(r, scope->kept[i]);
        else if (!first && i > 0)
            voice.known[i] = "the chosen card";
    }
    return say_phrase(&voice, effect);
}

const char *swu_effect_prompt(const Referee *r, const Scope *scope, const Phrase *effect)
{
    return run_narrating(r->run)
               ? swu_capitalised(swu_effect_text(r, scope, effect), run_arena(r->run))
               : "";
}
