#include "games/swu/rules/choices.h"

#include "base/hash.h"
#include "games/swu/english/describe.h"
#include "games/swu/rules/digest.h"
#include "games/swu/rules/names.h"
#include "games/swu/rules/players.h"

/* Any number of so many cards can be picked in thousands of ways. */
enum { MANY_PICKS = 12 };

static int noted(Referee *r, int answer)
{
    r->path = hash_bytes(r->path + 1, &answer, sizeof answer);
    return answer;
}

int swu_choose(Referee *r)
{
    return noted(r, choose(r->run));
}

bool swu_choose_yes(Referee *r, Player player, const char *cite, const char *question)
{
    return noted(r, choose_yes(r->run, swu_player(player), cite, "%s", question));
}

int swu_choose_number(Referee *r, Player player, const char *cite, int low, int high,
                      const char *question)
{
    return low >= high ? low
                       : noted(r, choose_number(r->run, swu_player(player), cite, low, high, "%s",
                                                question));
}

const char *swu_prompt(const Referee *r, const char *format, ...)
{
    if (!run_narrating(r->run))
        return "";
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(run_arena(r->run), format, arguments);
    va_end(arguments);
    return text;
}

/* Whether a delayed effect is about it. */
static bool is_awaited(const Referee *r, Ref card)
{
    for (int i = 0; i < r->state->delayed_count; i++)
        for (Word word = R_IT; word <= R_Z; word++)
            if (set_has(KEPT(&r->state->delayed[i].scope, word), card))
                return true;
    return false;
}

const char *swu_key(const Referee *r, Ref card)
{
    const Piece *piece = PIECE(r, card);
    if (piece->id)
        return piece->id;
    Ref host = piece->departed ? piece->last.host : piece->now.host;
    const char *holder = host ? swu_key(r, host) : swu_player(piece->now.controller);
    const char *kind = piece->now.zone == IN_RESOURCES ? "resource" : piece->card->slug;
    return arena_printf(run_arena(r->run), "%s-%s%s", holder, kind,
                        is_awaited(r, card) ? "-marked" : "");
}

static bool is_singled_out(const Referee *r, Ref card)
{
    for (int i = 0; i < r->state->lasting_count; i++)
        if (r->state->lasting[i].card == card)
            return true;
    FOR_CARDS (other, r->state)
        if (PIECE(r, other)->now.host == card)
            return true;
    return r->fight && (r->fight->attack.attacker == card || r->fight->attack.target == card ||
                        r->fight->attack.other_target == card);
}

bool swu_interchangeable(const Referee *r, Ref one, Ref other)
{
    const Piece *a = PIECE(r, one);
    const Piece *b = PIECE(r, other);
    if (a->card != b->card || a->now.zone != b->now.zone ||
        a->now.controller != b->now.controller || a->now.host != b->now.host)
        return false;
    if (is_awaited(r, one) != is_awaited(r, other))
        return false;
    if (!a->id && !b->id)
        return true;
    return a->created && b->created && a->now.damage == b->now.damage &&
           a->now.exhausted == b->now.exhausted && !is_singled_out(r, one) &&
           !is_singled_out(r, other);
}

/* A card with an id can be asked for by it, so it is always offered. */
static Ref first_twin(const Referee *r, CardSet cards, Ref card)
{
    if (PIECE(r, card)->id)
        return card;
    Ref twin = swu_set_first(cards);
    while (twin != card && !swu_interchangeable(r, twin, card))
        twin = swu_set_next(&cards, twin);
    return twin;
}

static const char *spellings(const Referee *r, Ref card)
{
    const Piece *piece = PIECE(r, card);
    if (!choice_needs_key(r->run))
        return "";
    if (!choice_needs_spellings(r->run))
        return swu_key(r, card);
    const char *other =
        piece->card->type == TYPE_BASE ? swu_player(piece->owner) : piece->card->slug;
    return arena_printf(run_arena(r->run), "%s|%s", swu_key(r, card), other ? other : "");
}

static void offer(Referee *r, Ask ask, CardSet cards)
{
    choice_begin(r->run, swu_player(ask.player), ask.cite, "%s", ask.purpose);
    FOR_SET (card, cards) {
        /* An opponent's resources are face down (4.5.2). */
        bool hidden = PIECE(r, card)->now.zone == IN_RESOURCES && !PIECE(r, card)->id;
        if (ask.of_players)
            choice_add(r->run, card, spellings(r, card), "player %s",
                       swu_player(swu_controller(r, card)));
        else if (first_twin(r, cards, card) == card)
            choice_add(r->run, card, spellings(r, card), "%s",
                       hidden ? swu_prompt(r, "one of %s's unnamed resources",
                                           swu_player(swu_controller(r, card)))
                              : swu_name(r, card));
    }
}

Ref swu_pick_one(Referee *r, Ask ask, CardSet cards, bool optional)
{
    if (!swu_set_first(cards)) {
        choice_lacks_options(r->run, ask.cite);
        return NO_CARD;
    }
    offer(r, ask, cards);
    if (optional)
        choice_add(r->run, NO_CARD, "none|no|done", "nothing");
    return (Ref)swu_choose(r);
}

/* One of the cards after `last` that leaves enough after it; or none, if none are needed. */
static Ref pick_after(Referee *r, Ask ask, CardSet cards, Ref last, int needed)
{
    CardSet later = {0};
    int left = swu_set_count(cards);
    FOR_SET (card, cards) {
        if (card > last && left >= needed)
            set_add(&later, card);
        left--;
    }
    offer(r, ask, later);
    if (needed <= 0)
        choice_add(r->run, NO_CARD, "none|no|done", "nothing");
    if (last || needed > 1)
        choice_is_narrowed(r->run);
    return (Ref)swu_choose(r);
}

/* A search that stops at its limit has then at least tried each card, and each pair. */
static CardSet pick_fewest_first(Referee *r, Ask ask, CardSet cards, int most)
{
    int available = swu_set_count(cards);
    most = most < available ? most : available;
    int count = noted(r, (int)run_split(r->run, (size_t)most + 1));
    CardSet picked = {0};
    Ref last = NO_CARD;
    for (int left = count; left > 0; left--) {
        last = pick_after(r, ask, cards, last, left);
        set_add(&picked, last);
        set_remove(&cards, last);
    }
    if (count < most) {
        choice_begin(r->run, swu_player(ask.player), ask.cite, "%s", ask.purpose);
        choice_add(r->run, NO_CARD, "none", "nothing");
        choice_is_narrowed(r->run);
        swu_choose(r);
    }
    return picked;
}

CardSet swu_pick_some(Referee *r, Ask ask, CardSet cards, int fewest, int most,
                      const Budget *budget)
{
    if (!budget && swu_set_count(cards) <= fewest) {
        /* There is nothing to decide, but a situation may still name them. */
        FOR_SET (card, cards)
            swu_pick_one(r, ask, set_of(card), false);
        if (swu_set_count(cards) < fewest)
            choice_lacks_options(r->run, "swu:8.4.1");
        return cards;
    }
    if (!budget && !fewest && most >= MANY_PICKS && swu_set_count(cards) >= MANY_PICKS &&
        run_is_exhaustive(r->run))
        return pick_fewest_first(r, ask, cards, most);
    CardSet picked = {0};
    Junction junction = swu_junction(r, r->waiting_count);
    Ref last = NO_CARD;
    int spent = 0;
    for (int count = 0; count < most; count++) {
        FOR_SET (card, cards)
            if (budget && spent + budget->price[card] > budget->most)
                set_remove(&cards, card);
        /* The order of the picks makes no difference, so a search need try only one. */
        bool in_order = run_is_exhaustive(r->run) && swu_set_first(cards) && !(budget && fewest);
        Ref card = in_order ? last = pick_after(r, ask, cards, last, fewest - count)
                            : swu_pick_one(r, ask, cards, count >= fewest);
        if (!card)
            break;
        set_add(&picked, card);
        set_remove(&cards, card);
        spent += budget ? budget->price[card] : 0;
        if (count > 0 && !in_order)
            swu_converge(r, &junction, hash_bytes(0, &picked, sizeof picked));
    }
    return picked;
}

Ref swu_pick_random(Referee *r, const char *cite, const char *what, CardSet cards)
{
    if (swu_set_count(cards) <= 1)
        return swu_set_first(cards);
    uint16_t twins[LIMIT_SWU_CARDS + 1] = {0};
    FOR_SET (card, cards)
        twins[first_twin(r, cards, card)]++;
    choice_begin(r->run, NULL, cite, "%s", what);
    FOR_SET (card, cards)
        if (twins[card])
            chance_add(r->run, card, twins[card], spellings(r, card), "%s", swu_name(r, card));
    return (Ref)swu_choose(r);
}

static const char *share_key(const Referee *r, Ref card, int share)
{
    if (!choice_needs_key(r->run))
        return "";
    return arena_printf(run_arena(r->run), "%s:%d", swu_key(r, card), share);
}

int swu_share_out(Referee *r, Ask ask, CardSet cards, int total, bool at_most, Shares *shares)
{
    int room = 0;
    FOR_SET (card, cards)
        room += shares->of[card];
    int left = total = total < room ? total : room;
    FOR_SET (card, cards) {
        int most = shares->of[card] < left ? shares->of[card] : left;
        room -= shares->of[card];
        int fewest = at_most || left < room ? 0 : left - room;
        choice_begin(r->run, swu_player(ask.player), ask.cite,
                     "Of the %d %s left, how much goes to %s?", left, ask.purpose,
                     swu_name(r, card));
        for (int share = fewest; share <= most; share++)
            choice_add(r->run, share, share_key(r, card, share), "%d", share);
        shares->of[card] = (int16_t)swu_choose(r);
        left -= shares->of[card];
    }
    return total - left;
}

Player swu_pick_player(Referee *r, Player chooser, Players among, const char *cite,
                       const char *question)
{
    choice_begin(r->run, swu_player(chooser), cite, "%s", question);
    Rota rota = swu_clockwise(among, chooser);
    for (int i = 0; i < rota.count; i++) {
        const char *name = swu_player(rota.players[i]);
        choice_add(r->run, rota.players[i], name, "player %s", name);
    }
    return (Player)swu_choose(r);
}

Player swu_pick_opponent(Referee *r, Player chooser, const char *cite, const char *question)
{
    Players opponents = swu_opponents_of(r, chooser);
    if (swu_player_count(opponents) <= 1)
        return swu_next_player(r, chooser);
    return swu_pick_player(r, chooser, opponents, cite, question);
}

const Ability *swu_pick_ability(Referee *r, Player player, const char *cite, Ref card,
                                const Abilities *abilities)
{
    Arena *arena = run_arena(r->run);
    if (abilities->count == 1)
        return abilities->items[0];
    choice_begin(r->run, swu_player(player), cite, "Choose an ability of %s", swu_name(r, card));
    for (int i = 0; i < abilities->count; i++)
        choice_add(r->run, i, arena_printf(arena, "ability-%d", i + 1), "%s",
                   run_narrating(r->run)
                       ? swu_ability_text(abilities->items[i], PIECE(r, card)->card->title, arena)
                       : "");
    return abilities->items[swu_choose(r)];
}
