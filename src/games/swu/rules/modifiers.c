/* Finding the modifiers that apply to a card.
 *
 * There are no layers and no cache. To answer one question, such as "what changes this unit's
 * power?", swu_modifiers walks every constant ability in play and every lasting effect, and keeps
 * those of the kinds asked for whose test the card passes. Those tests ask further questions, so
 * each open one is noted as an Inquiry, and one that comes round to itself fails. It stays quick
 * because the state's Whereabouts say which kinds anything on the table could give. */
#include "games/swu/rules/modifiers.h"

#include "games/swu/abilities/evaluate.h"
#include "games/swu/rules/gathering.h"
#include "games/swu/rules/lending.h"
#include "games/swu/rules/names.h"
#include "games/swu/rules/pieces.h"
#include "games/swu/rules/players.h"

enum { COORDINATE_UNITS = 3, DEEPEST_INQUIRY = 8 };

#define GAINS (KIND(M_ABILITY) | KIND(M_CONSTANT) | KIND(M_ABILITIES))

bool swu_is_open_to_change(const Referee *r, Ref card)
{
    return swu_in_play(r, card) || card == r->playing;
}

TextBox swu_text_box(const Piece *piece)
{
    if (piece->now.type == piece->card->type)
        return BOX_MAIN;
    return piece->now.type == TYPE_UNIT ? BOX_DEPLOYED : BOX_PILOT;
}

bool swu_works_here(const Referee *r, Ref card, const Ability *ability)
{
    Zone zone = PIECE(r, card)->now.zone;
    if (ability->prefixes & (PREFIX_FROM_DISCARD | PREFIX_FROM_HAND))
        return zone == (ability->prefixes & PREFIX_FROM_HAND ? IN_HAND : IN_DISCARD);
    return swu_in_play(r, card) ||
           swu_triggers_on_own(ability, zone == IN_HAND ? ON_DRAWN : ON_DISCARDED);
}

void swu_modifier_values(Referee *r, const Scope *scope, const Phrase *modifier, Ref card,
                         int16_t *values)
{
    if (modifier->word == M_ADJUST)
        return;
    if (modifier->word == M_ABILITIES) {
        values[0] = swu_set_first(swu_matches(r, scope, modifier->arg[0], card));
        return;
    }
    for (int i = 0; i < 2; i++)
        if (modifier->arg[i] && swu_words[modifier->arg[i]->word].class == CLASS_VALUE)
            values[i] =
                (int16_t)swu_value(r, scope, modifier->arg[i], (Subject){card, .now = true});
}

static void add(Referee *r, Modifiers *found, Applied applied)
{
    if (found->count == LIMIT_SWU_LASTING)
        run_invalid(r->run, "a card has at most %d modifiers", LIMIT_SWU_LASTING);
    found->items[found->count++] = applied;
}

static void gather(Referee *r, const Scope *scope, Applied origin, Ref card, Kinds kinds,
                   Modifiers *found)
{
    const Phrase *modifier = origin.modifier;
    if (!(modifier->kinds & kinds))
        return;
    if (modifier->word != M_WHILE) {
        swu_modifier_values(r, scope, modifier, card, origin.values);
        add(r, found, origin);
    } else if (swu_passes(r, scope, modifier->arg[0], (Subject){card, .now = true})) {
        origin.conditional = true;
        for (origin.modifier = modifier->arg[1]; origin.modifier;
             origin.modifier = origin.modifier->next)
            gather(r, scope, origin, card, kinds, found);
    }
}

bool swu_begin_inquiry(Referee *r, Inquiry *inquiry)
{
    int depth = 0;
    for (const Inquiry *open = r->inquiry; open; open = open->outer, depth++)
        if (open->ability == inquiry->ability && open->source == inquiry->source &&
            open->card == inquiry->card)
            return false;
    if (depth == DEEPEST_INQUIRY)
        return false;
    inquiry->outer = r->inquiry;
    r->inquiry = inquiry;
    return true;
}

void swu_changes_to(Referee *r, Ref card, Kinds kinds, Modifiers *found)
{
    swu_modifiers(r, card, kinds, found);
    if (swu_is_open_to_change(r, card))
        return;
    int kept = 0;
    for (int i = 0; i < found->count; i++)
        if (found->items[i].zoned)
            found->items[kept++] = found->items[i];
    found->count = kept;
}

bool swu_has_lost(Referee *r, Ref card, Keyword keyword)
{
    Modifiers losses;
    swu_changes_to(r, card, KIND(M_LOSES), &losses);
    for (int i = 0; i < losses.count; i++) {
        const Phrase *lost = losses.items[i].modifier->arg[0];
        if (!lost || (lost->word == T_KEYWORD && lost->number == (int)keyword))
            return true;
    }
    return false;
}

static int coordinating_units(Referee *r, Ref card)
{
    Player player = swu_controller(r, card);
    CardSet units = swu_units_of(r, player);
    if (mistaken(r->run, MISTAKE_COORDINATE_COUNTS_LEADER))
        units = swu_set_union(units, swu_leaders_of(r, player));
    if (mistaken(r->run, MISTAKE_COORDINATE_NEEDS_THREE_OTHERS))
        set_remove(&units, card);
    return swu_set_count(units);
}

bool swu_is_active(Referee *r, Ref card, const Ability *ability)
{
    if (ability->prefixes & PREFIX_COORDINATE)
        return coordinating_units(r, card) >= COORDINATE_UNITS &&
               !swu_has_lost(r, card, COORDINATE);
    return ability->kind != ABILITY_BOUNTY || !swu_has_lost(r, card, BOUNTY);
}

static bool is_blank(Referee *r, Ref card)
{
    Modifiers blanks;
    swu_changes_to(r, card, KIND(M_BLANK), &blanks);
    return blanks.count > 0;
}

/* The only card that a constant ability can apply to, if it starts by naming one; else NO_CARD. */
static Ref sole_subject(const Referee *r, Ref source, const Ability *ability)
{
    const Piece *piece = PIECE(r, source);
    const Phrase *first = ability->head->word == T_ALL ? ability->head->arg[ALL_TESTS] : NULL;
    if (first && first->word == R_SELF)
        return source;
    return first && first->word == R_HOST && !piece->departed ? piece->now.host : NO_CARD;
}

static void gather_constant(Referee *r, Ref source, const Ability *ability, Ref card, Kinds kinds,
                            Modifiers *found)
{
    Inquiry inquiry = {ability, source, card};
    if (!(ability->kinds & kinds))
        return;
    Ref only = sole_subject(r, source, ability);
    if ((only && only != card) || !swu_begin_inquiry(r, &inquiry))
        return;
    Scope scope = swu_scope(r, source);
    if (swu_passes(r, &scope, ability->head, (Subject){card, .now = true}) &&
        swu_is_active(r, source, ability) && !is_blank(r, source))
        for (const Phrase *modifier = ability->body; modifier; modifier = modifier->next)
            gather(r, &scope,
                   (Applied){modifier, .ability = ability, .source = source,
                             .zoned = ability->head->zoned,
                             .conditional = ability->prefixes & PREFIX_COORDINATE},
                   card, kinds, found);
    r->inquiry = inquiry.outer;
}

void swu_add_ability(Referee *r, Abilities *abilities, const Ability *ability)
{
    if (abilities->count == LIMIT_SWU_ABILITIES)
        run_invalid(r->run, "a card has at most %d abilities", LIMIT_SWU_ABILITIES);
    abilities->items[abilities->count++] = ability;
}

void swu_add_gained(Referee *r, Ref card, Abilities *abilities)
{
    Modifiers gains;
    swu_modifiers(r, card, GAINS, &gains);
    for (int i = 0; i < gains.count; i++) {
        const Applied *gain = &gains.items[i];
        if (gain->modifier->ability)
            swu_add_ability(r, abilities, gain->modifier->ability);
        else
            swu_add_lent_abilities(r, gain, abilities);
    }
}

static void gather_gained(Referee *r, Ref source, Ref card, Kinds kinds, Modifiers *found)
{
    Abilities gained;
    gained.count = 0;
    r->listing_gains = true;
    swu_add_gained(r, source, &gained);
    r->listing_gains = false;
    for (int i = 0; i < gained.count; i++)
        gather_constant(r, source, gained.items[i], card, kinds, found);
}

Scope swu_scope_of(const Referee *r, const Applied *applied)
{
    const Lasting *lasting = applied->lasting;
    if (!lasting)
        return swu_scope(r, applied->source);
    Scope scope = {.self = lasting->self,
                   .named = lasting->named,
                   .opponent = lasting->opponent,
                   .number = lasting->number,
                   .you = lasting->you,
                   .controller = lasting->you};
    for (size_t i = 0; i < COUNT_OF(scope.kept); i++)
        scope.kept[i] = set_of(lasting->kept[i]);
    return scope;
}

static void gather_lasting(Referee *r, const Lasting *lasting, Ref card, Kinds kinds,
                           Modifiers *found)
{
    Inquiry inquiry = {lasting, NO_CARD, card};
    if (lasting->until == D_NEXT ||
        (lasting->permission && PIECE(r, card)->arrival & ARRIVAL(VIA_ABILITY)) ||
        !swu_begin_inquiry(r, &inquiry))
        return;
    Applied applied = {lasting->modifier,
                       lasting,
                       {lasting->values[0], lasting->values[1]},
                       lasting->self,
                       lasting->test && lasting->test->zoned};
    bool conditional = lasting->modifier->word == M_WHILE;
    Scope scope;
    if (lasting->test || conditional)
        scope = swu_scope_of(r, &applied);
    if (!lasting->test || swu_passes(r, &scope, lasting->test, (Subject){card, .now = true})) {
        if (conditional)
            gather(r, &scope, applied, card, kinds, found);
        else
            add(r, found, applied);
    }
    r->inquiry = inquiry.outer;
}

/* Out of play, what a card says about itself is active while it is being played, or if it says that
 * it holds anywhere. */
static bool reaches_itself(const Referee *r, Ref card, const Ability *ability)
{
    if (!ability->head || !ability->head->refers ||
        ability->prefixes & (PREFIX_FROM_DISCARD | PREFIX_FROM_HAND))
        return false;
    return card == r->playing || (ability->head->zoned && swu_mentions(ability->head, Z_ANYWHERE));
}

/* Adds the cards that an effect on `only`, or with NO_CARD on any card, could give an ability. */
static void add_gainers(const Referee *r, Ref only, CardSet *gainers)
{
    const Whereabouts *where = &r->state->where;
    if (only)
        set_add(gainers, only);
    else
        *gainers = swu_set_union(*gainers, swu_set_union(where->units, where->zones[IN_BASE]));
}

/* Finds every card that may now have gained a constant ability of those kinds; false if none has.
 * The repertoire alone would also count what cards in hands and decks could grant. */
static bool find_gainers(const Referee *r, Kinds kinds, CardSet *gainers)
{
    const SwuState *state = r->state;
    const Kinds grants = KIND(M_CONSTANT) | KIND(M_ABILITIES);
    if (!(state->repertoire.granted_kinds & kinds) || r->listing_gains ||
        !((state->where.source_kinds | state->where.lasting_kinds) & grants))
        return false;
    *gainers = (CardSet){0};
    FOR_SET (source, state->where.sources) {
        const Piece *piece = &state->pieces[source];
        if (!(piece->card->constant_kinds & grants))
            continue;
        for (const Ability *ability = piece->card->abilities[swu_text_box(piece)]; ability;
             ability = ability->next)
            if (ability->kinds & KIND(M_ABILITIES) ||
                (ability->kinds & grants && piece->card->repertoire.granted_kinds & kinds))
                add_gainers(r, sole_subject(r, source, ability), gainers);
    }
    for (int i = 0; i < state->lasting_count; i++)
        if (state->lasting[i].modifier->kinds & grants)
            add_gainers(r, state->lasting[i].card, gainers);
    return swu_set_first(*gainers);
}

static void gather_printed(Referee *r, Ref source, Ref card, Kinds kinds, Modifiers *found)
{
    const Piece *piece = PIECE(r, source);
    for (const Ability *ability = piece->card->abilities[swu_text_box(piece)]; ability;
         ability = ability->next)
        if (ability->kinds & kinds && (swu_works_here(r, source, ability) ||
                                       (source == card && reaches_itself(r, card, ability))))
            gather_constant(r, source, ability, card, kinds, found);
}

void swu_gather_modifiers(Referee *r, Ref card, Kinds kinds, Modifiers *found)
{
    const SwuState *state = r->state;
    CardSet gainers;
    bool granted = find_gainers(r, kinds, &gainers);
    bool printed = state->where.source_kinds & kinds;
    bool own = PIECE(r, card)->card->constant_kinds & kinds;
    /* The busiest loop of a search, so it stops at the last word of the sets that is in use. */
    for (int word = 0; word <= state->card_count / 64; word++) {
        uint64_t sources = printed ? state->where.sources.bits[word] : 0;
        sources |= (uint64_t)(own && word == card / 64) << card % 64;
        for (uint64_t rest = sources | (granted ? gainers.bits[word] : 0); rest; rest &= rest - 1) {
            Ref source = (Ref)(word * 64 + __builtin_ctzll(rest));
            if (sources >> source % 64 & 1 && PIECE(r, source)->card->constant_kinds & kinds)
                gather_printed(r, source, card, kinds, found);
            if (granted && set_has(gainers, source) &&
                (swu_is_unit(r, source) || swu_is_base(r, source)))
                gather_gained(r, source, card, kinds, found);
        }
    }
    if (!(state->where.lasting_kinds & kinds))
        return;
    const Lasting *end = state->lasting + (r->starting ? r->starting - 1 : state->lasting_count);
    for (const Lasting *lasting = state->lasting; lasting < end; lasting++)
        if ((!lasting->card || lasting->card == card) && lasting->modifier->kinds & kinds)
            gather_lasting(r, lasting, card, kinds, found);
}

int swu_count_modifiers(Referee *r, Ref card, Word modifier)
{
    Modifiers found;
    swu_modifiers(r, card, KIND(modifier), &found);
    return found.count;
}

/* What multiplies comes after what adds or subtracts. */
int swu_adjusted(Referee *r, Ref card, Quantity quantity, int amount, const char *cite)
{
    if (!(r->state->repertoire.quantities >> quantity & 1))
        return amount;
    Modifiers found;
    swu_modifiers(r, card, KIND(M_ADJUST), &found);
    for (int late = 0; late < 2; late++)
        for (int i = 0; i < found.count; i++) {
            const Phrase *modifier = found.items[i].modifier;
            Word operation = modifier->arg[1]->word;
            Inquiry inquiry = {modifier, found.items[i].source, card};
            if (modifier->arg[0]->number != (int)quantity ||
                late != (operation == V_MULTIPLY || operation == V_DIVIDE) ||
                !swu_begin_inquiry(r, &inquiry))
                continue;
            Scope scope = swu_scope_of(r, &found.items[i]);
            scope.amount = (int16_t)amount;
            amount = swu_value(r, &scope, modifier->arg[1], (Subject){card, .now = true});
            r->inquiry = inquiry.outer;
            if (cite && amount != scope.amount)
                TRACE(r, cite, "%s makes that %d, not %d.", swu_name(r, found.items[i].source),
                      amount, scope.amount);
        }
    return amount > 0 ? amount : 0;
}
