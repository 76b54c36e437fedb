#include "games/swu/rules/names.h"

#include "games/swu/rules/players.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Ref swu_with_id(const SwuState *state, const char *id)
{
    FOR_CARDS (card, state) {
        const char *own = state->pieces[card].id;
        if (own && *own == *id && strcmp(own, id) == 0)
            return card;
    }
    return NO_CARD;
}

const char *swu_fresh_id(Referee *r, const char *prefix, int from)
{
    /* One look through the ids finds which of the next numbers are taken. */
    bool taken[LIMIT_SWU_CARDS + 1] = {0};
    size_t length = strlen(prefix);
    FOR_CARDS (card, r->state) {
        const char *own = PIECE(r, card)->id;
        if (!own || *own != *prefix || strncmp(own, prefix, length) != 0 || own[length] < '1' ||
            own[length] > '9')
            continue;
        char *end;
        long after = strtol(own + length, &end, 10) - from;
        if (!*end && after >= 0 && after < LIMIT_SWU_CARDS)
            taken[after] = true;
    }
    int skipped = 0;
    while (taken[skipped])
        skipped++;
    char id[ID_BYTES];
    snprintf(id, sizeof id, "%s%d", prefix, from + skipped);
    return swu_library_id(run_library(r->run), id);
}

Ref swu_find(Referee *r, const char *id)
{
    Ref found = swu_with_id(r->state, id);
    if (found)
        return found;
    FOR_PLAYERS (player, r->state->seated)
        if (text_equal_nocase(id, swu_player(player)))
            return swu_base_of(r, player);
    const char *part = fold_slug(run_arena(r->run), id);
    FOR_CARDS (card, r->state) {
        const Piece *piece = PIECE(r, card);
        if (strlen(part) < 3 || !piece->id || piece->now.zone == IN_NO_ZONE ||
            !strstr(piece->card->slug, part))
            continue;
        if (found)
            run_invalid(r->run, "\"%s\" could be %s or %s: use an id", id, PIECE(r, found)->id,
                        piece->id);
        found = card;
    }
    /* Whether a token exists can turn on earlier choices, so only this line of play is at fault. */
    long number;
    if (!found && r->acting && *id == 't' && parse_long(id + 1, &number))
        run_illegal(r->run, "swu:3.7.2", "No token with the id \"%s\" has been created.", id);
    if (!found)
        run_invalid(r->run, "there is no card with the id \"%s\"; the board gives each card's id",
                    id);
    return found;
}

const char *swu_name(const Referee *r, Ref card)
{
    return run_narrating(r->run) ? swu_full_name(r, card) : "";
}

const char *swu_full_name(const Referee *r, Ref card)
{
    const Piece *piece = PIECE(r, card);
    Arena *arena = run_arena(r->run);
    if (!card)
        return "";
    if (piece->card->type == TYPE_BASE)
        return arena_printf(arena, "%s's base", swu_player(piece->owner));
    if (piece->id)
        return arena_printf(arena, "%s (%s)", swu_face(r, card)->title, piece->id);
    if (piece->card == swu_blank_card(TYPE_EVENT))
        return arena_printf(arena, "%s's ability", swu_player(piece->owner));
    if (!piece->card->token)
        return "an unnamed card";
    Ref host = piece->departed ? piece->last.host : piece->now.host;
    const char *kind = piece->card->title + (starts_with(piece->card->title, "The ") ? 4 : 0);
    return host ? arena_printf(arena, "the %s token on %s", kind, swu_full_name(r, host))
                : arena_printf(arena, "%s's %s token", swu_player(piece->now.controller), kind);
}

const char *swu_names(const Referee *r, CardSet cards)
{
    Text text = {0};
    size_t index = 0;
    size_t count = (size_t)swu_set_count(cards);
    if (!run_narrating(r->run))
        return "";
    int blanks = 0;
    FOR_SET (card, cards)
        if (!PIECE(r, card)->id && !PIECE(r, card)->card->token) {
            set_remove(&cards, card);
            count -= blanks++ > 0;
        }
    FOR_SET (card, cards)
        text_add_listed(&text, swu_name(r, card), index++, count, "and");
    if (blanks)
        text_add_listed(
            &text, arena_printf(run_arena(r->run), "%d unnamed card%s", blanks, plural(blanks)),
            index, count, "and");
    return count ? text_finish(&text, run_arena(r->run)) : "nothing";
}

const char *swu_player_list(const Referee *r, Players players)
{
    Text text = {0};
    size_t index = 0;
    FOR_PLAYERS (player, players)
        text_add_listed(&text, swu_player(player), index++, (size_t)swu_player_count(players),
                        "and");
    return text_finish(&text, run_arena(r->run));
}

const char *swu_player(Player player)
{
    static const char *const names[] = {"A", "B", "C", "D", "none"};
    return names[player];
}
