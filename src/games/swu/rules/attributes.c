/* The abilities, keywords and traits that a card has, once its modifiers are counted. */
#include "games/swu/abilities/evaluate.h"
#include "games/swu/rules/gathering.h"
#include "games/swu/rules/lending.h"

static bool gives_keyword(const Phrase *modifier, Keyword keyword)
{
    for (; modifier; modifier = modifier->next)
        if (modifier->word == M_KEYWORD
                ? modifier->number == (int)keyword
                : modifier->word == M_WHILE && gives_keyword(modifier->arg[1], keyword))
            return true;
    return false;
}

/* A keyword survives the loss of all abilities if each such effect makes an exception of it. */
static bool is_spared(Referee *r, Ref card, Keyword keyword)
{
    Modifiers blanks;
    swu_changes_to(r, card, KIND(M_BLANK), &blanks);
    for (int i = 0; i < blanks.count; i++)
        if (!gives_keyword(blanks.items[i].modifier->arg[0], keyword))
            return false;
    return true;
}

/* Losing all abilities (8.14.2) leaves a leader its Epic Action. */
Abilities swu_all_abilities(Referee *r, Ref card)
{
    const Piece *piece = PIECE(r, card);
    Modifiers blanks;
    swu_changes_to(r, card, KIND(M_BLANK), &blanks);
    bool blank = blanks.count > 0;
    Abilities abilities;
    abilities.count = 0;
    for (const Ability *ability = piece->card->abilities[swu_text_box(piece)]; ability;
         ability = ability->next)
        if (!blank || (ability->kind == ABILITY_EPIC && piece->card->type == TYPE_LEADER))
            swu_add_ability(r, &abilities, ability);
    if (!blank && swu_is_open_to_change(r, card))
        swu_add_gained(r, card, &abilities);
    /* Two effects that each leave only their own ability take away each other's. */
    for (const Phrase *kept = blanks.count == 1 ? blanks.items[0].modifier->arg[0] : NULL; kept;
         kept = kept->next)
        if (kept->ability)
            swu_add_ability(r, &abilities, kept->ability);
    return abilities;
}

Abilities swu_abilities(Referee *r, Ref card)
{
    Abilities abilities = swu_all_abilities(r, card);
    int kept = 0;
    for (int i = 0; i < abilities.count; i++)
        if (swu_is_active(r, card, abilities.items[i]))
            abilities.items[kept++] = abilities.items[i];
    abilities.count = kept;
    return abilities;
}

bool swu_triggers_on_own(const Ability *ability, Word event)
{
    if (ability->kind != ABILITY_TRIGGERED)
        return false;
    for (const Phrase *pattern = ability->head; pattern; pattern = pattern->next)
        if (pattern->word == event && pattern->arg[0] &&
            pattern->arg[0]->arg[ALL_TESTS]->word == R_SELF)
            return true;
    return false;
}

bool swu_has_lost_trigger(Referee *r, Ref card, Word event)
{
    Modifiers losses;
    swu_changes_to(r, card, KIND(M_LOSES), &losses);
    for (int i = 0; i < losses.count; i++) {
        const Phrase *lost = losses.items[i].modifier->arg[0];
        if (lost && lost->word == event)
            return true;
    }
    return false;
}

uint64_t swu_own_triggers(Referee *r, Ref card)
{
    uint64_t events = 0;
    Abilities abilities = swu_abilities(r, card);
    for (int i = 0; i < abilities.count; i++) {
        const Ability *ability = abilities.items[i];
        for (const Phrase *each = ability->head; each; each = each->next)
            if (swu_triggers_on_own(ability, each->word) &&
                !swu_has_lost_trigger(r, card, each->word))
                events |= EVENT_BIT(each->word);
    }
    return events;
}

/* Bounty and Coordinate introduce an ability, so a card has them by having such an ability. */
static int introduced(Referee *r, Ref card, Keyword keyword)
{
    Kinds gifts = KIND(M_ABILITY) | KIND(M_CONSTANT) | KIND(M_ABILITIES) | KIND(M_BLANK);
    if (!PIECE(r, card)->card->introduces && !(swu_possible_kinds(r, card) & gifts))
        return 0;
    Abilities abilities = swu_all_abilities(r, card);
    for (int i = 0; i < abilities.count; i++)
        if (keyword == BOUNTY ? abilities.items[i]->kind == ABILITY_BOUNTY
                              : abilities.items[i]->prefixes & PREFIX_COORDINATE)
            return 1;
    return 0;
}

static int with_gains(Referee *r, Ref card, Keyword keyword, int total, bool own_too)
{
    Modifiers gains;
    swu_modifiers(r, card, KEYWORD_KIND(keyword) | KIND(M_ABILITIES) | KIND(M_BLANK), &gains);
    for (int i = 0; i < gains.count; i++) {
        const Applied *gain = &gains.items[i];
        const Phrase *modifier = gain->modifier;
        int numeral = 0;
        if (!own_too && gain->ability && gain->source == card)
            continue;
        if (modifier->word == M_BLANK)
            numeral = !swu_keyword_has_number(keyword) && is_spared(r, card, keyword);
        else if (modifier->word == M_ABILITIES)
            numeral = swu_lent_keyword(r, gain, keyword);
        else if (modifier->number == (int)keyword)
            numeral = modifier->arg[0] ? gain->values[0] : 1;
        if (mistaken(r->run, MISTAKE_NUMERALS_DO_NOT_STACK))
            total = numeral > total ? numeral : total;
        else
            total += numeral;
    }
    return total;
}

static int numeral_of(Referee *r, Ref card, Keyword keyword, bool own_too)
{
    const Piece *piece = PIECE(r, card);
    bool printed =
        piece->now.type != TYPE_LEADER && (swu_text_box(piece) != BOX_PILOT || keyword == PILOTING);
    int total = printed ? piece->card->keywords[keyword] : 0;
    if (keyword == BOUNTY || keyword == COORDINATE)
        total = introduced(r, card, keyword);
    if (keyword == SMUGGLE && piece->now.zone == IN_RESOURCES)
        total += swu_count_modifiers(r, card, M_SMUGGLE);
    if (swu_is_open_to_change(r, card))
        total = with_gains(r, card, keyword, total, own_too);
    if (total && (!is_spared(r, card, keyword) || swu_has_lost(r, card, keyword)))
        return 0;
    /* 7.5.4: only numerals add up. */
    return swu_keyword_has_number(keyword) ? total : total > 0;
}

static int after_swaps(Referee *r, Ref card, Keyword keyword)
{
    int total = numeral_of(r, card, keyword, true);
    if (!(swu_possible_kinds(r, card) & KIND(M_REPLACES)))
        return total;
    Modifiers swaps;
    swu_modifiers(r, card, KIND(M_REPLACES), &swaps);
    for (int i = 0; i < swaps.count; i++) {
        const Phrase *swap = swaps.items[i].modifier;
        if (swap->arg[0]->number == (int)keyword)
            return 0;
        if (swap->arg[1]->number == (int)keyword && !swu_has_lost(r, card, keyword))
            total += numeral_of(r, card, swap->arg[0]->number, true);
    }
    return total;
}

int swu_keyword(Referee *r, Ref card, Keyword keyword)
{
    int numeral = after_swaps(r, card, keyword);
    return keyword == RAID && numeral ? swu_adjusted(r, card, QUANTITY_RAID, numeral, NULL)
                                      : numeral;
}

bool swu_has_any_ability(Referee *r, Ref card)
{
    const XmlNode *node = PIECE(r, card)->card->node;
    return swu_all_abilities(r, card).count > 0 || swu_keywords_of(r, card) ||
           (node && xml_child(node, "summary") && !swu_count_modifiers(r, card, M_BLANK));
}

int swu_keyword_to_lend(Referee *r, Ref card, Keyword keyword, bool own_too)
{
    return numeral_of(r, card, keyword, own_too);
}

Keywords swu_keywords_of(Referee *r, Ref card)
{
    /* One look for gains of any keyword spares most cards a look for each. */
    Modifiers gains;
    swu_modifiers(r, card, ANY_KEYWORD_KIND | KIND(M_REPLACES) | KIND(M_ABILITIES) | KIND(M_BLANK),
                  &gains);
    Keywords keywords = 0;
    for (Keyword keyword = 0; keyword < KEYWORD_COUNT; keyword++) {
        bool possible = gains.count || PIECE(r, card)->card->keywords[keyword] ||
                        keyword == BOUNTY || keyword == COORDINATE || keyword == SMUGGLE;
        if (possible && swu_keyword(r, card, keyword))
            keywords |= KEYWORD_BIT(keyword);
    }
    return keywords;
}

static Traits traits_of(Referee *r, Ref card, Kinds gains);

/* What the others have gained in the same way is left out, so that no two cards wait on each other.
 */
static void borrow_traits(Referee *r, Ref card, const Applied *gain, Traits *traits)
{
    Scope scope = swu_scope_of(r, gain);
    const Phrase *exception = gain->modifier->arg[1];
    CardSet lenders = swu_matches(r, &scope, gain->modifier->arg[0], card);
    FOR_SET (lender, lenders) {
        Traits lent = traits_of(r, lender, KIND(M_TRAIT));
        if (exception && exception->word == T_TRAIT)
            swu_set_trait(&lent, exception->number, false);
        for (size_t i = 0; i < COUNT_OF(lent.bits); i++)
            traits->bits[i] |= lent.bits[i];
    }
}

static Traits traits_of(Referee *r, Ref card, Kinds gains)
{
    Traits traits = swu_face(r, card)->traits;
    Modifiers changes;
    swu_changes_to(r, card, gains | KIND(M_LOSES), &changes);
    for (int i = 0; i < changes.count; i++)
        if (changes.items[i].modifier->word == M_TRAIT)
            swu_set_trait(&traits, changes.items[i].modifier->number, true);
        else if (changes.items[i].modifier->word == M_TRAITS)
            borrow_traits(r, card, &changes.items[i], &traits);
    for (int i = 0; i < changes.count; i++) {
        const Applied *loss = &changes.items[i];
        const Phrase *lost = loss->modifier->arg[0];
        if (lost && lost->word == T_TRAIT)
            swu_set_trait(&traits, lost->number, false);
        else if (lost && lost->word == T_CHOSEN && loss->lasting)
            swu_set_trait(&traits, (uint8_t)loss->lasting->number, false);
    }
    return traits;
}

Traits swu_traits_of(Referee *r, Ref card)
{
    return traits_of(r, card, KIND(M_TRAIT) | KIND(M_TRAITS));
}

bool swu_is_leader(Referee *r, Ref card)
{
    return PIECE(r, card)->card->type == TYPE_LEADER ||
           (swu_is_unit(r, card) && swu_count_modifiers(r, card, M_LEADER_UNIT));
}
