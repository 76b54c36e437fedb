/* Setting up the table: the format, who sits at it, their leaders, and whose turn it is. */
#include "games/swu/rules/counters.h"
#include "games/swu/rules/endings.h"
#include "games/swu/rules/events.h"
#include "games/swu/rules/names.h"
#include "games/swu/rules/pieces.h"
#include "games/swu/rules/players.h"
#include "games/swu/rules/whereabouts.h"
#include "games/swu/table/steps.h"

#include <string.h>

static Ref add_blank(Referee *r, Player player, CardType type, const char *id)
{
    if (swu_with_id(r->state, id))
        id = swu_fresh_id(r, id, 2);
    Ref card = swu_new_piece(r, swu_blank_card(type), player);
    swu_put_in(r->state, card, IN_BASE);
    PIECE(r, card)->id = id;
    return card;
}

static void seat(Referee *r, Players players)
{
    static const char *const base_ids[MOST_PLAYERS] = {"ab", "bb", "cb", "db"};
    static const char *const leader_ids[MOST_PLAYERS] = {"al", "bl", "cl", "dl"};
    r->state->seated |= players;
    FOR_PLAYERS (player, players)
        r->state->bases[player] = add_blank(r, player, TYPE_BASE, base_ids[player]);
    FOR_PLAYERS (player, players)
        r->state->leaders[player][0] = add_blank(r, player, TYPE_LEADER, leader_ids[player]);
}

void swu_open_table(Referee *r)
{
    r->state->turn_follows = NOBODY;
    memset(r->state->taken_by, NOBODY, sizeof r->state->taken_by);
    seat(r, ONLY(PLAYER_A) | ONLY(PLAYER_B));
}

/* Worked out afresh after each step that could change it, so that their order does not matter. */
static void find_active_player(Referee *r)
{
    SwuState *state = r->state;
    if (state->turn_follows == NOBODY)
        return;
    Players able = 0;
    FOR_PLAYERS (player, swu_opponents_of(r, state->turn_follows))
        if (swu_counter_taken(r, player) == COUNTER_COUNT)
            able |= ONLY(player);
    state->active = swu_next_player(r, state->turn_follows);
    if (able)
        state->active = swu_clockwise(able, state->turn_follows).players[0];
    else if (swu_counter_taken(r, state->turn_follows) == COUNTER_COUNT && swu_is_multiplayer(r))
        state->active = state->turn_follows;
}

void swu_seat_those_named(Referee *r, const Step *step)
{
    for (size_t i = 0; i < step->arg_count; i++) {
        const char *value = step->args[i].value;
        if (*value < 'A' || *value >= 'A' + MOST_PLAYERS || value[1] ||
            !text_equal(verb_arg(step->spec, step->args[i].name)->words, SWU_PLAYERS))
            continue;
        Player player = (Player)(*value - 'A');
        if (step->spec->setup && swu_is_eliminated(r, player))
            run_invalid(r->run, "%s has been eliminated, and can't be given anything", value);
        if (r->state->seated & ONLY(player))
            continue;
        if (r->state->over)
            run_invalid(r->run, "the game is over, and %s can't join it", value);
        seat(r, ONLY(player));
        find_active_player(r);
    }
}

void swu_set_format(Referee *r, const Step *step)
{
    Format format =
        text_equal(step_text(step, "name"), "twin-suns") ? FORMAT_TWIN_SUNS : FORMAT_STANDARD;
    if (format != r->state->format && (r->state->begun || r->state->format == FORMAT_TWIN_SUNS))
        run_invalid(r->run, "the format comes first, and can't be changed");
    r->state->format = format;
}

static bool note_counters(Referee *r, const Step *step, Player player)
{
    static const char *const flags[COUNTER_COUNT] = {"taken", "blast", "plan"};
    SwuState *state = r->state;
    bool any = false;
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++) {
        if (!step_flag(step, flags[counter]))
            continue;
        if (counter != COUNTER_INITIATIVE && state->format != FORMAT_TWIN_SUNS)
            run_invalid(r->run, "only Twin Suns has a %s counter; first say: format twin-suns",
                        flags[counter]);
        Counter earlier = swu_counter_taken(r, player);
        if (earlier != COUNTER_COUNT && earlier != counter)
            run_invalid(r->run, "a player takes only one counter in a round");
        if (counter == COUNTER_INITIATIVE && swu_is_available(r, counter))
            swu_record(r, swu_event(r, ON_TAKES_INITIATIVE, swu_base_of(r, player),
                                    swu_by_rule(player, NULL)));
        state->taken_by[counter] = player;
        any = true;
    }
    return any;
}

void swu_set_turn(Referee *r, const Step *step, Player player)
{
    SwuState *state = r->state;
    bool has_initiative = step_flag(step, "initiative");
    if (has_initiative || step_flag(step, "taken"))
        state->initiative = player;
    if (has_initiative && !swu_is_available(r, COUNTER_INITIATIVE))
        state->taken_by[COUNTER_INITIATIVE] = player;
    if (has_initiative && !state->passed)
        state->active = player;
    if (note_counters(r, step, player) || step_flag(step, "passed")) {
        state->passed |= ONLY(player);
        state->turn_follows = player;
    }
    if (step_flag(step, "active")) {
        state->active = player;
        state->turn_follows = NOBODY;
    }
    if (step_flag(step, "eliminated")) {
        if (swu_player_count(swu_in_game(r)) <= 2)
            run_invalid(r->run, "two players must be left in the game; name the others first");
        swu_eliminate(r, ONLY(player));
        if (state->active == player && state->turn_follows == NOBODY)
            state->turn_follows = player;
    }
    find_active_player(r);
    /* In Twin Suns somebody may yet be seated who can act. */
    bool settled = state->turn_follows == NOBODY || state->format != FORMAT_TWIN_SUNS;
    if (settled && swu_counter_taken(r, state->active) != COUNTER_COUNT)
        run_invalid(r->run, "a player who has taken %s can't be the active player",
                    state->format == FORMAT_TWIN_SUNS ? "a counter" : "the initiative");
}

static void check_pair(Referee *r, const SwuCard *one, const SwuCard *other)
{
    int heroism = swu_name_index(swu_aspects, ASPECT_COUNT, "Heroism", strlen("Heroism"));
    int villainy = swu_name_index(swu_aspects, ASPECT_COUNT, "Villainy", strlen("Villainy"));
    Icons icons = one->price.icons + other->price.icons;
    if (one == other)
        run_illegal(r->run, "swu:12.3.1", "A player's two leaders can't both be %s.", one->name);
    if (ICONS_OF(icons, heroism) && ICONS_OF(icons, villainy))
        run_illegal(
            r->run, "swu:12.3.1",
            "%s and %s have both Heroism and Villainy between them, so they can't lead one deck.",
            one->name, other->name);
}

Ref swu_leader_place(Referee *r, const Step *step, Player player, const SwuCard *card)
{
    static const char *const second_ids[MOST_PLAYERS] = {"al2", "bl2", "cl2", "dl2"};
    Ref *leaders = r->state->leaders[player];
    const char *id = step_text(step, "id");
    if (r->state->format != FORMAT_TWIN_SUNS || !PIECE(r, leaders[0])->card->node)
        return leaders[0];
    for (int i = 0; i < MOST_LEADERS && leaders[i]; i++) {
        const Piece *piece = PIECE(r, leaders[i]);
        if (id ? !text_equal(id, piece->id) : piece->card != card)
            continue;
        if (leaders[!i])
            check_pair(r, PIECE(r, leaders[!i])->card, card);
        return leaders[i];
    }
    if (leaders[1])
        run_invalid(r->run, "%s already has two leaders; to replace one, add id=%s or id=%s",
                    swu_player(player), PIECE(r, leaders[0])->id, PIECE(r, leaders[1])->id);
    check_pair(r, PIECE(r, leaders[0])->card, card);
    return leaders[1] = add_blank(r, player, TYPE_LEADER, second_ids[player]);
}
