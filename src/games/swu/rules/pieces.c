#include "games/swu/rules/pieces.h"
#include "games/swu/rules/whereabouts.h"

#include <string.h>

uint16_t swu_tick_clock(SwuState *state)
{
    return state->repertoire.kinds & (KIND(M_PRINTED_POWER) | KIND(M_PRINTED_HP)) ? ++state->clock
                                                                                  : 0;
}

void swu_note_repertoire(SwuState *state, const Repertoire *repertoire)
{
    state->repertoire.kinds |= repertoire->kinds;
    state->repertoire.granted_kinds |= repertoire->granted_kinds;
    state->repertoire.triggers |= repertoire->triggers;
    state->repertoire.recalled |= repertoire->recalled;
    state->repertoire.replacements |= repertoire->replacements;
    state->repertoire.quantities |= repertoire->quantities;
}

void swu_show_as(Referee *r, Ref piece, const SwuCard *card)
{
    PIECE(r, piece)->card = card;
    swu_put_in(r->state, piece, PIECE(r, piece)->now.zone);
}

void swu_print_piece(Referee *r, Ref piece, const SwuCard *card)
{
    swu_note_repertoire(r->state, &card->repertoire);
    if (card->back)
        r->state->repertoire.recalled |= card->back->repertoire.recalled;
    swu_show_as(r, piece, card);
    PIECE(r, piece)->now.type = card->type;
}

/* When the table is full, a token that left play in an earlier action gives up its place. */
static Ref free_place(Referee *r)
{
    if (r->state->card_count < LIMIT_SWU_CARDS)
        return ++r->state->card_count;
    FOR_CARDS (card, r->state) {
        const Piece *piece = PIECE(r, card);
        if (piece->now.zone == IN_NO_ZONE && !piece->recent &&
            (piece->created || (!piece->id && piece->card != swu_blank_card(TYPE_EVENT))))
            return card;
    }
    run_invalid(r->run, "a game holds at most %d cards and tokens", LIMIT_SWU_CARDS);
}

Ref swu_new_piece(Referee *r, const SwuCard *card, Player owner)
{
    Ref ref = free_place(r);
    Piece *piece = PIECE(r, ref);
    uint8_t copy = piece->copy;
    memset(piece, 0, sizeof *piece);
    piece->copy = copy;
    piece->owner = piece->now.controller = owner;
    piece->now.zone = IN_NO_ZONE;
    swu_print_piece(r, ref, card);
    return ref;
}

Ref swu_stand_in(Referee *r, const SwuCard *card, Player owner)
{
    FOR_CARDS (piece, r->state)
        if (PIECE(r, piece)->card == card && PIECE(r, piece)->owner == owner)
            return piece;
    return swu_new_piece(r, card, owner);
}

const SwuCard *swu_printed_card(Referee *r, size_t index)
{
    Error error;
    const SwuCard *card = swu_library_card(run_library(r->run), index, &error);
    if (!card)
        run_fail(r->run, &error);
    return card;
}

void swu_require_encoded(const Referee *r, const SwuCard *card)
{
    if (!card->encoded)
        run_unsupported(r->run, card->name);
}

const SwuCard *swu_known_card(Referee *r, size_t index)
{
    const SwuCard *card = swu_printed_card(r, index);
    swu_require_encoded(r, card);
    return card;
}

const SwuCard *swu_token(Referee *r, RulesToken token)
{
    Error error;
    const SwuCard *card = swu_library_token(run_library(r->run), token, &error);
    if (!card)
        run_fail(r->run, &error);
    return card;
}

static CardSet controlled_among(const Referee *r, const CardSet *among, Player player)
{
    CardSet cards = {0};
    for (int word = 0; word <= r->state->card_count / 64; word++) {
        uint64_t bits = 0;
        for (uint64_t rest = among->bits[word]; rest; rest &= rest - 1) {
            int bit = __builtin_ctzll(rest);
            bits |= (uint64_t)(swu_controller(r, (Ref)(word * 64 + bit)) == player) << bit;
        }
        cards.bits[word] = bits;
    }
    return cards;
}

CardSet swu_cards_in(const Referee *r, Zone zone, Player player)
{
    return controlled_among(r, &r->state->where.zones[zone], player);
}

CardSet swu_units_of(const Referee *r, Player player)
{
    return controlled_among(r, &r->state->where.units, player);
}

CardSet swu_upgrades_on(const Referee *r, Ref unit)
{
    CardSet cards = {0};
    FOR_SET (card, r->state->where.zones[IN_ATTACHED])
        if (PIECE(r, card)->now.host == unit)
            set_add(&cards, card);
    return cards;
}

static CardSet tokens_in_play(Referee *r, RulesToken token, Player player, Ref host)
{
    const SwuCard *kind = swu_token(r, token);
    CardSet cards = {0};
    const CardSet *among = host ? &r->state->where.zones[IN_ATTACHED] : &r->state->where.in_play;
    FOR_SET (card, *among)
        if (PIECE(r, card)->card == kind &&
            (host ? PIECE(r, card)->now.host == host : swu_controller(r, card) == player))
            set_add(&cards, card);
    return cards;
}

CardSet swu_tokens_of(Referee *r, RulesToken token, Player player)
{
    return tokens_in_play(r, token, player, NO_CARD);
}

CardSet swu_tokens_on(Referee *r, RulesToken token, Ref unit)
{
    return tokens_in_play(r, token, NOBODY, unit);
}

int swu_ready_resources(const Referee *r, Player player)
{
    CardSet resources = swu_cards_in(r, IN_RESOURCES, player);
    set_remove(&resources, r->playing);
    bool holds_it = PIECE(r, r->playing)->now.zone == IN_RESOURCES && r->holder == player;
    return swu_set_count(resources) + holds_it - r->state->spent[player];
}
