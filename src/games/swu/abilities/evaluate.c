/* Whether a card passes a test. */
#include "games/swu/abilities/evaluate.h"

#include "games/swu/abilities/opponents.h"
#include "games/swu/rules/modifiers.h"
#include "games/swu/rules/pieces.h"
#include "games/swu/rules/players.h"

Attack swu_attack_in(const Referee *r, const Scope *scope)
{
    return scope->attack.attacker || !r->fight ? scope->attack : r->fight->attack;
}

CardSet swu_targets_of(Attack attack)
{
    return swu_set_union(set_of(attack.target), set_of(attack.other_target));
}

static bool is_target_in(const Referee *r, const Fight *fight, Ref card)
{
    uint8_t moves = PIECE(r, card)->moves;
    return (fight->attack.target == card && moves == fight->target_moves) ||
           (card && fight->attack.other_target == card && moves == fight->other_target_moves);
}

bool swu_attacking(const Referee *r, Ref card)
{
    for (const Fight *fight = r->fight; fight; fight = fight->outer)
        if (fight->attack.attacker == card && PIECE(r, card)->moves == fight->attacker_moves &&
            swu_is_unit(r, card) && swu_controller(r, card) == fight->attack.attacking_player)
            return true;
    return false;
}

bool swu_defending(const Referee *r, Ref card)
{
    for (const Fight *fight = r->fight; fight; fight = fight->outer)
        if (is_target_in(r, fight, card) && PIECE(r, card)->now.zone != IN_ATTACHED &&
            swu_controller(r, card) != fight->attack.attacking_player)
            return true;
    return false;
}

bool swu_is_berth(Referee *r, Player player, Ref pilot, Ref unit)
{
    if (!swu_is_unit(r, unit) ||
        (swu_controller(r, unit) != player && !mistaken(r->run, MISTAKE_PILOT_ON_ENEMY)) ||
        (!swu_has_trait(swu_traits_of(r, unit), TRAIT_VEHICLE) &&
         !mistaken(r->run, MISTAKE_PILOT_ON_ANY_UNIT)))
        return false;
    int room = swu_adjusted(r, unit, QUANTITY_PILOTS, 1, NULL);
    room += (int)(PIECE(r, pilot)->card->repertoire.quantities >> QUANTITY_PILOTS & 1);
    CardSet upgrades = swu_upgrades_on(r, unit);
    FOR_SET (upgrade, upgrades)
        room -= swu_has_trait(swu_traits_of(r, upgrade), TRAIT_PILOT);
    return room > 0 || mistaken(r->run, MISTAKE_SECOND_PILOT);
}

bool swu_fits(Referee *r, Ref upgrade, Ref unit)
{
    const Piece *piece = PIECE(r, upgrade);
    const Phrase *restriction = piece->restriction;
    if (piece->card->keywords[FORTIFY] && swu_keyword(r, upgrade, FORTIFY))
        return unit == swu_base_of(r, piece->now.controller) ||
               mistaken(r->run, swu_is_base(r, unit) ? MISTAKE_FORTIFY_ON_EITHER_BASE
                                                     : MISTAKE_FORTIFY_ON_UNIT);
    if (!swu_is_unit(r, unit) || unit == upgrade)
        return false;
    if (!restriction && piece->card->type != TYPE_UPGRADE)
        return swu_is_berth(r, piece->now.controller, upgrade, unit);
    for (const Ability *ability = piece->card->abilities[BOX_MAIN]; ability;
         ability = ability->next)
        if (ability->kind == ABILITY_ATTACH)
            restriction = ability->body;
    Scope scope = swu_scope(r, upgrade);
    swu_descend(r);
    bool fits = !restriction || swu_passes(r, &scope, restriction, (Subject){unit, .now = true});
    swu_ascend(r);
    return fits;
}

static Ref outer_of(Subject subject)
{
    return subject.outer ? subject.outer : subject.card;
}

static bool is_related(Referee *r, const Phrase *test, Subject subject, Ref other)
{
    if (test->word == T_COPY)
        return swu_seen_card(r, subject) == swu_seen_card(r, (Subject){other});
    if (test->word == T_SHARES)
        return swu_share(r, test->arg[0]->word, subject, (Subject){other});
    return swu_fits(r, subject.card, other);
}

/* A T_SHARES, T_COPY or T_FITS test. */
static bool related_to_any(Referee *r, const Scope *scope, const Phrase *test, Subject subject)
{
    bool shares = test->word == T_SHARES;
    CardSet others = swu_matches(r, scope, test->arg[shares], outer_of(subject));
    FOR_SET (other, others)
        if (is_related(r, test, subject, other))
            return true;
    return false;
}

static bool is_extreme(Referee *r, const Scope *scope, const Phrase *test, Subject subject)
{
    CardSet field = swu_matches(r, scope, test->arg[1], outer_of(subject));
    if (!set_has(field, subject.card))
        return false;
    int own = swu_value(r, scope, test->arg[0], subject);
    FOR_SET (card, field) {
        int value = swu_value(r, scope, test->arg[0], (Subject){card});
        if (value > own)
            return false;
    }
    return true;
}

/* The upgrades that were on a unit that has just left play went with it. */
static bool carries(Referee *r, const Scope *scope, const Phrase *test, Subject subject)
{
    bool remembered = swu_remembered(r, subject);
    FOR_CARDS (card, r->state) {
        if (!remembered && PIECE(r, card)->now.zone != IN_ATTACHED)
            continue;
        Subject upgrade = {card, outer_of(subject), .now = !remembered};
        Standing standing = swu_standing(r, upgrade);
        if (standing.zone == IN_ATTACHED && standing.host == subject.card &&
            swu_passes(r, scope, test, upgrade))
            return true;
    }
    return false;
}

static bool has_trigger(Referee *r, Subject subject, const Phrase *pattern)
{
    /* A card that has left play is asked about where it is now, unless the test is of history. */
    const Likeness *then = subject.event ? swu_former_likeness(r, subject) : NULL;
    return (then ? then->own_triggers : swu_own_triggers(r, subject.card)) &
           EVENT_BIT(pattern->word);
}

static bool has_keyword(Referee *r, Keyword keyword, Subject subject)
{
    const Likeness *then = swu_former_likeness(r, subject);
    if (keyword == BOUNTY && swu_has_trait(PIECE(r, subject.card)->card->traits, TRAIT_BOUNTY))
        return true;
    return then ? then->keywords & KEYWORD_BIT(keyword) : swu_keyword(r, subject.card, keyword) > 0;
}

static bool titled(const SwuCard *card, const char *name)
{
    return text_equal_nocase(card->title, name) || text_equal_nocase(card->name, name);
}

static bool describes(Referee *r, const Scope *scope, const Phrase *test, Subject subject)
{
    const Piece *piece = PIECE(r, subject.card);
    const Likeness *then = swu_former_likeness(r, subject);
    const SwuCard *printed = swu_seen_card(r, subject);
    Standing standing = swu_standing(r, subject);
    bool turns = standing.zone <= IN_SPACE && standing.type != TYPE_BASE;
    switch (test->word) {
    case T_UNIT:
        return standing.type == TYPE_UNIT;
    case T_UPGRADE:
        return standing.type == TYPE_UPGRADE;
    case T_EVENT:
        return standing.type == TYPE_EVENT;
    case T_BASE:
    case T_PLAYER:
        return standing.type == TYPE_BASE;
    case T_LEADER:
        return then ? then->leader : swu_is_leader(r, subject.card);
    case T_TOKEN:
        return printed->token;
    case T_FRIENDLY:
        return standing.controller == scope->you;
    case T_ENEMY:
        return standing.controller != scope->you;
    case T_OWNED:
        return piece->owner == scope->you;
    case T_OTHER:
        return subject.card != scope->self || swu_is_earlier_copy(r, subject);
    case T_GROUND:
        return standing.type == TYPE_UNIT && swu_seen_arena(r, subject) == IN_GROUND;
    case T_SPACE:
        return standing.type == TYPE_UNIT && swu_seen_arena(r, subject) == IN_SPACE;
    case T_UNIQUE:
        return printed->unique;
    case T_READY:
        return standing.zone == IN_RESOURCES ? swu_ready_resources(r, standing.controller) > 0
                                             : turns && !standing.exhausted;
    case T_EXHAUSTED:
        return standing.zone == IN_RESOURCES ? r->state->spent[standing.controller] > 0
                                             : turns && standing.exhausted;
    case T_DAMAGED:
        return standing.damage > 0;
    case T_UPGRADED:
        return swu_remembered(r, subject) ? piece->last_upgraded
                                          : swu_set_first(swu_upgrades_on(r, subject.card));
    case T_ATTACKING:
        return swu_attacking(r, subject.card);
    case T_DEFENDING:
        return swu_defending(r, subject.card);
    case T_TRAIT:
        return swu_has_trait(swu_seen_traits(r, subject), test->number);
    case T_ASPECT:
        return ICONS_OF(printed->price.icons, test->number) > 0;
    case T_KEYWORD:
        return has_keyword(r, test->number, subject);
    case T_TITLE:
        return titled(printed, test->name);
    case T_CHOSEN:
        if (test->arg[0]->word == A_NAME)
            return scope->named &&
                   text_equal(printed->slug, swu_original(PIECE(r, scope->named))->slug);
        return scope->number >= 0 && swu_shows(r, test->arg[0]->word, scope->number, subject);
    case T_IN_PLAY:
        return swu_in_play(r, subject.card) && !swu_remembered(r, subject) &&
               !set_has(scope->stale, subject.card);
    case T_USING:
        if (test->arg[0]->number == VIA_AMBUSH)
            return swu_attack_in(r, scope).ambush;
        return piece->arrival & ARRIVAL(test->arg[0]->number);
    case T_DEFEATED:
        return piece->defeated;
    case T_ON:
        standing = swu_standing(r, (Subject){subject.card, .event = subject.event,
                                             .now = swu_in_play(r, subject.card) && subject.now});
        return standing.type == TYPE_UPGRADE && standing.host &&
               swu_passes(r, scope, test->arg[0], (Subject){standing.host, outer_of(subject)});
    case T_OF:
        return set_has(swu_matches(r, scope, test->arg[0], outer_of(subject)),
                       swu_base_of(r, swu_seen_controller(r, subject)));
    case T_WITH:
        return carries(r, scope, test->arg[0], subject);
    case T_MOST:
        return is_extreme(r, scope, test, subject);
    case T_ODD:
        return printed->price.resources % 2;
    case T_HAS:
        if (!test->arg[0])
            return swu_has_any_ability(r, subject.card);
        if (test->arg[0]->word == T_KEYWORD)
            return has_keyword(r, test->arg[0]->number, subject);
        return has_trigger(r, subject, test->arg[0]);
    case T_WAS:
        return swu_happened(r, scope, test, subject);
    case T_FIRST:
        return swu_is_first_played(r, scope, test, subject);
    case T_CARD:
        return true;
    default:
        return related_to_any(r, scope, test, subject);
    }
}

static bool is_so(Referee *r, const Scope *scope, const Phrase *test, Subject subject)
{
    switch (test->word) {
    case C_ANY:
        return swu_set_first(swu_matches(r, scope, test->arg[0], subject.card));
    case C_IS: {
        CardSet cards = swu_matches(r, scope, test->arg[0], outer_of(subject));
        FOR_SET (card, cards)
            if (swu_passes(r, scope, test->arg[1], (Subject){card, subject.card}))
                return true;
        return false;
    }
    case C_HAPPENED:
        return swu_happened(r, scope, test, (Subject){.outer = subject.card});
    case C_FIRST_ACTION:
        return !((r->state->acted | r->state->passed) & ONLY(scope->you)) &&
               !(PIECE(r, r->playing)->arrival & ARRIVAL(VIA_ABILITY));
    case C_INITIATIVE:
        return r->state->initiative == scope->you;
    case C_FORCE:
        return swu_set_first(swu_tokens_of(r, TOKEN_FORCE, scope->you));
    default:
        return !r->state->regrouping;
    }
}

static bool compares(Word comparison, int left, int right)
{
    if (left == right)
        return comparison == T_EQ || comparison == T_LE || comparison == T_GE;
    return comparison == T_NE || (left < right ? comparison == T_LT || comparison == T_LE
                                               : comparison == T_GT || comparison == T_GE);
}

bool swu_passes(Referee *r, const Scope *scope, const Phrase *test, Subject subject)
{
    switch (swu_words[test->word].class) {
    case CLASS_REFERENCE:
        return set_has(swu_referred_to(r, scope, test, outer_of(subject)), subject.card) &&
               !swu_is_earlier_copy(r, subject);
    case CLASS_ZONE:
        return swu_in_zone(r, scope, test, subject);
    case CLASS_CONDITION:
        if (swu_opponent_is_open(r, scope, test))
            return swu_opponents_passing(r, scope, test, subject);
        return is_so(r, scope, test, subject);
    case CLASS_COMPARISON: {
        if (swu_opponent_is_open(r, scope, test))
            return swu_opponents_passing(r, scope, test, subject);
        int left = swu_value(r, scope, test->arg[0], subject);
        return compares(test->word, left, swu_value(r, scope, test->arg[1], subject));
    }
    case CLASS_SYNTAX:
        break;
    default:
        return subject.card && describes(r, scope, test, subject);
    }
    if (test->word == T_NOT)
        return !swu_passes(r, scope, test->arg[0], subject);
    bool all = test->word == T_ALL;
    subject.now |= all && test->zoned && !subject.event;
    for (const Phrase *part = test->arg[ALL_TESTS]; part; part = part->next)
        if (swu_passes(r, scope, part, subject) != all)
            return !all;
    return all;
}
