/* The cards that references, zones and whole selectors stand for. */
#include "games/swu/abilities/evaluate.h"
#include "games/swu/rules/deck.h"
#include "games/swu/rules/players.h"

static CardSet neighbours(Referee *r, const Scope *scope, const Phrase *beside, Ref outer)
{
    bool left = swu_value(r, scope, beside->arg[0], (Subject){0}) > 0;
    CardSet cards = swu_matches(r, scope, beside->arg[1], outer);
    Players found = 0;
    FOR_SET (card, cards) {
        Player player = swu_seen_controller(r, (Subject){card});
        found |= ONLY(left ? swu_next_player(r, player) : swu_previous_player(r, player));
    }
    return swu_bases_of(r, found);
}

CardSet swu_players_of(Referee *r, CardSet cards)
{
    CardSet players = {0};
    FOR_SET (card, cards)
        set_add(&players, swu_base_of(r, swu_seen_controller(r, (Subject){card})));
    return players;
}

CardSet swu_referred_to(Referee *r, const Scope *scope, const Phrase *reference, Ref outer)
{
    CardSet cards = {0};
    switch (reference->word) {
    case R_SELF:
        return set_of(scope->self);
    case R_HOST: {
        Standing self =
            swu_standing(r, (Subject){scope->self, .now = set_has(scope->stale, scope->self)});
        return set_of(self.type == TYPE_UPGRADE ? self.host : NO_CARD);
    }
    case R_THAT:
        return set_of(scope->that);
    case R_CAUSE:
        return set_of(scope->cause);
    case R_ATTACKER:
        return set_of(swu_attack_in(r, scope).attacker);
    case R_DEFENDER:
        if (swu_is_base(r, swu_attack_in(r, scope).target))
            return cards;
        return swu_targets_of(swu_attack_in(r, scope));
    case R_TARGET:
        return swu_targets_of(swu_attack_in(r, scope));
    case R_EXPLOITED:
        FOR_CARDS (card, r->state)
            if (PIECE(r, card)->recent && PIECE(r, card)->exploiter == scope->self)
                set_add(&cards, card);
        return cards;
    case R_OUTER:
        return set_of(outer);
    case R_YOU:
        return set_of(swu_base_of(r, scope->you));
    case R_OPPONENT:
        if (scope->opponent && reference->number != EACH_OPPONENT)
            return set_of(scope->opponent);
        return swu_bases_of(r, swu_opponents_of(r, scope->you));
    case R_DEFENDING_PLAYER:
        return set_of(swu_base_of(r, swu_defending_player(r, swu_attack_in(r, scope))));
    case R_BESIDE:
        return neighbours(r, scope, reference, outer);
    case R_ANYONE:
        return swu_bases_of(r, swu_in_game(r));
    case R_CONTROLLER:
        return swu_players_of(r, swu_matches(r, scope, reference->arg[0], outer));
    case R_OWNER: {
        CardSet owned = swu_matches(r, scope, reference->arg[0], outer);
        FOR_SET (card, owned)
            set_add(&cards, swu_base_of(r, PIECE(r, card)->owner));
        return cards;
    }
    default:
        return KEPT(scope, reference->word);
    }
}

static Zone zone_of(const Phrase *test)
{
    static const Zone zones[] = {IN_HAND, IN_DISCARD, IN_DECK, IN_RESOURCES, IN_DECK, IN_CAPTIVITY};
    return zones[test->word - Z_HAND];
}

/* Whose hand, pile or resources a card is in. A resource that another player has declared is still
 * among its holder's. */
static Player keeper_of(const Referee *r, Ref card)
{
    const Piece *piece = PIECE(r, card);
    if (piece->now.zone != IN_RESOURCES)
        return piece->owner;
    return card == r->playing ? r->holder : piece->now.controller;
}

bool swu_in_zone(Referee *r, const Scope *scope, const Phrase *test, Subject subject)
{
    const Piece *piece = PIECE(r, subject.card);
    if (test->word == Z_ANYWHERE)
        return piece->now.zone != IN_NO_ZONE;
    if (!subject.card || piece->now.zone != zone_of(test))
        return false;
    if (test->word == Z_CAPTIVE)
        return !test->arg[0] ||
               swu_passes(r, scope, test->arg[0], (Subject){piece->now.host, subject.outer, true});
    Player player = keeper_of(r, subject.card);
    CardSet players =
        swu_players_of(r, swu_matches(r, scope, test->arg[test->word == Z_TOP], subject.outer));
    if (!set_has(players, swu_base_of(r, player)))
        return false;
    return test->word != Z_TOP ||
           set_has(swu_top_cards(r, player, swu_value(r, scope, test->arg[0], (Subject){0})),
                   subject.card);
}

/* Whether a zone or reference brings a card that is out of play into the selector's view. */
static bool reaches(Referee *r, const Scope *scope, const Phrase *test, Subject subject)
{
    if (!test->refers && !test->zoned)
        return false;
    if (test->word != T_ALL && test->word != T_EITHER)
        return swu_passes(r, scope, test, subject);
    for (const Phrase *part = test->arg[ALL_TESTS]; part; part = part->next)
        if (reaches(r, scope, part, subject))
            return true;
    return false;
}

CardSet swu_reached(Referee *r, const Scope *scope, const Phrase *selector)
{
    CardSet cards = {0};
    FOR_CARDS (card, r->state)
        if (!swu_in_play(r, card) && reaches(r, scope, selector, (Subject){card, .now = true}))
            set_add(&cards, card);
    return cards;
}

/* The same as testing each card with the Z_TOP, but each deck is looked through only once. */
static CardSet top_cards(Referee *r, const Scope *scope, const Phrase *top, Ref outer)
{
    CardSet cards = {0};
    CardSet players = swu_players_of(r, swu_matches(r, scope, top->arg[1], outer));
    FOR_PLAYERS (player, swu_players_in(r, players))
        cards = swu_set_union(
            cards, swu_top_cards(r, player, swu_value(r, scope, top->arg[0], (Subject){0})));
    return cards;
}

/* The same for a selector that demands a hand, a pile or the resources: whose is asked once. */
static CardSet cards_within(Referee *r, const Scope *scope, const Phrase *selector,
                            const Phrase *place, Ref outer)
{
    CardSet bases = swu_players_of(r, swu_matches(r, scope, place->arg[0], outer));
    Players keepers = 0;
    FOR_PLAYERS (player, r->state->seated)
        keepers |= set_has(bases, swu_base_of(r, player)) ? ONLY(player) : 0;
    CardSet cards = {0};
    const CardSet *zone = &r->state->where.zones[zone_of(place)];
    for (int word = 0; word <= r->state->card_count / 64; word++) {
        uint64_t bits = 0;
        for (uint64_t rest = zone->bits[word]; rest; rest &= rest - 1) {
            int bit = __builtin_ctzll(rest);
            bits |= (uint64_t)(keepers >> keeper_of(r, (Ref)(word * 64 + bit)) & 1) << bit;
        }
        cards.bits[word] = bits;
    }
    for (const Phrase *test = selector->arg[ALL_TESTS]; test; test = test->next) {
        if (test == place)
            continue;
        FOR_SET (card, cards)
            if (!swu_passes(r, scope, test, (Subject){card, outer, true}))
                set_remove(&cards, card);
    }
    return cards;
}

CardSet swu_matches(Referee *r, const Scope *scope, const Phrase *selector, Ref outer)
{
    const Phrase *first = selector->arg[ALL_TESTS];
    if (!first->next && swu_words[first->word].class == CLASS_REFERENCE)
        return swu_referred_to(r, scope, first, outer);
    if (!first->next && first->word == Z_TOP)
        return top_cards(r, scope, first, outer);
    for (const Phrase *test = first; test && selector->word == T_ALL && selector->zoned;
         test = test->next)
        if (test->word >= Z_HAND && test->word <= Z_RESOURCE)
            return cards_within(r, scope, selector, test, outer);
    CardSet cards = {0};
    if (!selector->refers && !selector->zoned) {
        FOR_SET (card, r->state->where.in_play)
            if (swu_passes(r, scope, selector, (Subject){card, outer, .now = true}))
                set_add(&cards, card);
        return cards;
    }
    FOR_CARDS (card, r->state) {
        Subject subject = {card, outer, .now = true};
        bool reached = reaches(r, scope, selector, subject);
        subject.now = !reached;
        if ((reached || swu_in_play(r, card)) && swu_passes(r, scope, selector, subject))
            set_add(&cards, card);
    }
    return cards;
}
