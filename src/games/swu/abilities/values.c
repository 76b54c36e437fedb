/* The numbers of the ability language. */
#include "games/swu/abilities/evaluate.h"
#include "games/swu/abilities/opponents.h"
#include "games/swu/rules/lending.h"
#include "games/swu/rules/modifiers.h"
#include "games/swu/rules/pieces.h"

/* 1.10.5: modified in play, printed out of it, and as last known just after leaving. */
static int measure(Referee *r, Word word, Subject subject)
{
    const Piece *piece = PIECE(r, subject.card);
    if (!subject.card)
        return 0;
    bool remembered = swu_remembered(r, subject);
    int damage = swu_standing(r, subject).damage;
    if (word == V_COST)
        return swu_seen_card(r, subject)->price.resources;
    if (word == V_PAID)
        return piece->paid;
    if (word == V_DAMAGE)
        return damage;
    if (word == V_POWER && mistaken(r->run, MISTAKE_ABILITIES_READ_PRINTED_POWER))
        return piece->card->power;
    if (word == V_POWER)
        return remembered ? piece->last_power : swu_power(r, subject.card);
    int hp = remembered ? piece->last_hp : swu_hp(r, subject.card);
    return word == V_HP ? hp : hp > damage ? hp - damage : 0;
}

static int measure_all(Referee *r, const Scope *scope, const Phrase *value, Subject subject)
{
    if (!value->arg[0])
        return measure(r, value->word, subject);
    CardSet cards =
        swu_matches(r, scope, value->arg[0], subject.outer ? subject.outer : subject.card);
    int sum = 0;
    FOR_SET (card, cards)
        sum += measure(r, value->word, (Subject){card, .now = value->arg[0]->zoned});
    return sum;
}

/* One bit for each aspect, trait or keyword that the card has. */
static uint64_t shown_by(Referee *r, Word attribute, Ref card)
{
    _Static_assert(TRAIT_COUNT < 64, "the traits must fit in one word");
    if (attribute == A_TRAIT)
        return swu_seen_traits(r, (Subject){card}).bits[0] & (((uint64_t)1 << TRAIT_COUNT) - 1);
    return attribute == A_ASPECT ? swu_aspects_of(r, card) : swu_seen_keywords(r, (Subject){card});
}

static int different(Referee *r, Word attribute, CardSet cards)
{
    int count = 0;
    if (attribute == A_ASPECT || attribute == A_TRAIT || attribute == A_KEYWORD) {
        uint64_t seen = 0;
        FOR_SET (card, cards)
            seen |= shown_by(r, attribute, card);
        return __builtin_popcountll(seen);
    }
    FOR_SET (card, cards) {
        Ref twin = swu_set_first(cards);
        while (twin != card && !swu_share(r, attribute, (Subject){twin}, (Subject){card}))
            twin = swu_set_next(&cards, twin);
        count += twin == card;
    }
    return count;
}

/* 8.11.1: what a test finds on a unit that has just left play is what went with it. */
static CardSet formerly_on(Referee *r, const Scope *scope, const Phrase *selector, Ref outer)
{
    CardSet cards = {0};
    const Phrase *on = selector->arg[ALL_TESTS];
    while (on && (on->word != T_ON || !swu_is_bare_reference(on->arg[0])))
        on = on->next;
    for (Ref card = 1; on && card <= r->state->card_count; card++) {
        const Standing *last = &PIECE(r, card)->last;
        Subject subject = {card, outer};
        if (swu_remembered(r, subject) && last->zone == IN_ATTACHED &&
            swu_remembered(r, (Subject){last->host}) && swu_passes(r, scope, selector, subject))
            set_add(&cards, card);
    }
    return cards;
}

static int numeral_of(Referee *r, const Scope *scope, const Phrase *value, Subject subject)
{
    CardSet cards =
        value->arg[1] ? swu_matches(r, scope, value->arg[1], subject.card) : set_of(subject.card);
    int sum = 0;
    FOR_SET (card, cards)
        sum += swu_keyword(r, card, value->arg[0]->number);
    return sum;
}

/* Resources are interchangeable (1.7.4), so how many are ready is known only for all of a player's.
 */
static int count_of(Referee *r, const Scope *scope, const Phrase *selector, Subject subject)
{
    const Phrase *state = selector->arg[ALL_TESTS];
    CardSet cards = swu_matches(r, scope, selector, subject.card);
    if ((state->word != T_READY && state->word != T_EXHAUSTED) || !state->next ||
        state->next->word != Z_RESOURCE)
        return swu_set_count(swu_set_union(cards, formerly_on(r, scope, selector, subject.card)));
    CardSet bases = swu_players_of(r, cards);
    int count = 0;
    FOR_SET (base, bases) {
        Player player = swu_controller(r, base);
        count += state->word == T_READY ? swu_ready_resources(r, player) : r->state->spent[player];
    }
    return count;
}

static int icons(const Referee *r, Icons wanted, CardSet cards)
{
    int count = 0;
    FOR_SET (card, cards)
        for (int aspect = 0; aspect < ASPECT_COUNT; aspect++)
            if (ICONS_OF(wanted, aspect))
                count += ICONS_OF(PIECE(r, card)->card->price.icons, aspect);
    return count;
}

static int tally(Referee *r, const Scope *scope, const Phrase *value, Subject subject)
{
    int sum = 0;
    for (int i = swu_period_start(r, scope, value->arg[1]->word); i < r->state->event_count; i++) {
        const Event *past = &r->state->events[i];
        bool repeats = past->echo && value->arg[0]->word == past->word;
        if (!repeats &&
            swu_event_fits(r, scope, value->arg[0], past, (Subject){.outer = subject.card}))
            sum += value->word == V_TIMES ? 1 : past->amount;
    }
    return sum;
}

static int arithmetic(Word word, int left, int right)
{
    switch (word) {
    case V_ADD:
        return left + right;
    case V_SUBTRACT:
        return left - right;
    case V_MULTIPLY:
        return left * right;
    default:
        return right ? left / right : 0;
    }
}

static int unbounded(Referee *r, const Scope *scope, const Phrase *value, Subject subject)
{
    const Phrase *first = value->arg[0];
    switch (value->word) {
    case V_NUMBER:
        return value->number;
    case V_POWER:
    case V_HP:
    case V_REMAINING:
    case V_DAMAGE:
    case V_COST:
    case V_PAID:
        return measure_all(r, scope, value, subject);
    case V_COUNT:
        if (swu_opponent_is_open(r, scope, value))
            return swu_highest_for_an_opponent(r, scope, value, subject);
        return count_of(r, scope, first, subject);
    case V_ABILITIES: {
        Ref card = swu_set_first(swu_matches(r, scope, first, subject.card));
        return card ? swu_abilities_of_kind(r, card, value->arg[1]).count : 0;
    }
    case V_DIFFERENT:
        return different(r, first->word, swu_matches(r, scope, value->arg[1], subject.card));
    case V_NUMERAL:
        return numeral_of(r, scope, value, subject);
    case V_ICONS:
        return icons(r, (Icons)first->number, swu_matches(r, scope, value->arg[1], subject.card));
    case V_ROUND:
        return r->state->rounds_ended + 1;
    case V_AMOUNT:
        return scope->amount;
    case V_N:
        return scope->number;
    case V_TIMES:
    case V_TOTAL:
        return tally(r, scope, value, subject);
    case V_IF:
        return swu_value(r, scope, value->arg[swu_passes(r, scope, first, subject) ? 1 : 2],
                         subject);
    default: {
        int left = swu_value(r, scope, first, subject);
        return arithmetic(value->word, left, swu_value(r, scope, value->arg[1], subject));
    }
    }
}

int swu_value(Referee *r, const Scope *scope, const Phrase *value, Subject subject)
{
    int number = unbounded(r, scope, value, subject);
    return number > LARGEST_VALUE    ? LARGEST_VALUE
           : number < -LARGEST_VALUE ? -LARGEST_VALUE
                                     : number;
}
