#include "games/swu/rules/rounds.h"

#include "games/swu/rules/choices.h"
#include "games/swu/rules/counters.h"
#include "games/swu/rules/deck.h"
#include "games/swu/rules/digest.h"
#include "games/swu/rules/endings.h"
#include "games/swu/rules/modifiers.h"
#include "games/swu/rules/moves.h"
#include "games/swu/rules/names.h"
#include "games/swu/rules/obligations.h"
#include "games/swu/rules/pieces.h"
#include "games/swu/rules/players.h"
#include "games/swu/rules/upkeep.h"

#include <string.h>

enum { REGROUP_DRAW = 2 };

void swu_settle(Referee *r)
{
    swu_maintain(r);
    swu_resolve_triggers(r, 0);
}

void swu_announce(Referee *r, Word moment)
{
    swu_raise(r, swu_event(r, moment, NO_CARD, swu_by_rule(NOBODY, NULL)));
    swu_settle(r);
}

static void end_phase(Referee *r)
{
    swu_announce(r, ON_PHASE_END);
    swu_forget_phase(r, false);
    r->state->acted = 0;
    if (!mistaken(r->run, MISTAKE_PHASE_EFFECTS_PERSIST))
        swu_expire(r, D_PHASE);
    swu_expire(r, D_NEXT);
}

static void resource_a_card(Referee *r, Player player)
{
    Ask ask = {player, "swu:5.5.1c", "Choose a card to resource, or none"};
    swu_send(r, set_of(swu_pick_one(r, ask, swu_cards_in(r, IN_HAND, player), true)), IN_RESOURCES,
             swu_by_rule(player, ask.cite));
}

static void ready_everything(Referee *r)
{
    CardSet exhausted = {0};
    TRACE(r, "swu:5.5.1d", "%s players ready their units, leaders and resources.",
          swu_is_multiplayer(r) ? "All" : "Both");
    FOR_SET (card, r->state->where.in_play) {
        Standing *now = &PIECE(r, card)->now;
        set_add(&exhausted, now->exhausted ? card : NO_CARD);
        if (swu_is_unit(r, card) && mistaken(r->run, MISTAKE_DAMAGE_WEARS_OFF))
            now->damage = 0;
    }
    memset(r->state->spent, 0, sizeof r->state->spent);
    swu_turn(r, exhausted, false, swu_by_rule(NOBODY, "swu:5.5.1d"));
    swu_announce(r, ON_READY_STEP);
}

static void end_action_phase(Referee *r)
{
    if (swu_is_multiplayer(r))
        TRACE(r, "swu:11.2.4", "Every player has passed in a row, so the action phase ends.");
    else
        TRACE(r, "swu:1.15.6d", "Both players have passed in a row, so the action phase ends.");
    if (r->state->format == FORMAT_TWIN_SUNS && r->state->eliminated)
        TRACE(r, "swu:12.7.2", "It is the last phase, but it ends like any other.");
    end_phase(r);
    swu_settle(r);
    swu_check_last_phase(r);
}

static void draw_for_regroup(Referee *r)
{
    Rota rota = swu_clockwise(swu_in_game(r), r->state->active);
    for (int i = 0; i < rota.count; i++) {
        if (i && mistaken(r->run, MISTAKE_NO_DRAWN_GAMES))
            swu_maintain(r);
        Ref base = swu_base_of(r, rota.players[i]);
        int count = swu_adjusted(r, base, QUANTITY_REGROUP_DRAW, REGROUP_DRAW, "swu:5.5.1b");
        swu_draw(r, rota.players[i], count, "swu:5.5.1b");
    }
    swu_settle(r);
}

static void resource_in_turn(Referee *r, Resourcing at)
{
    Rota rota = swu_clockwise(swu_in_game(r), r->state->active);
    for (; at.done < rota.count; at.done++) {
        /* When a player is eliminated a phase can also end before the step's action. */
        if (!r->state->eliminated)
            swu_checkpoint(r, &(Bookmark){.regrouping = true, .resourcing = at});
        resource_a_card(r, rota.players[at.done]);
    }
    swu_settle(r);
}

/* How many follow the first, counted as it ends. */
static int extra_regroups(Referee *r)
{
    int count = 0;
    FOR_PLAYERS (player, swu_in_game(r))
        count += swu_adjusted(r, swu_base_of(r, player), QUANTITY_REGROUPS, 0, NULL);
    return count;
}

/* Up to its resourcing. `left` is how many more follow, or -1 for the first. */
static Resourcing begin_regroup_phase(Referee *r, int left)
{
    SwuState *state = r->state;
    /* Branches that differed only in what lasted for the phase before are now alike. */
    swu_reach_milestone(r, (uint64_t)left);
    state->regrouping = true;
    TRACE(r, "swu:5.5.1a", "The regroup phase starts.");
    if (state->format == FORMAT_TWIN_SUNS)
        TRACE(r, "swu:12.5.5", "The blast and plan counters go back to the center, available.");
    state->taken_by[COUNTER_BLAST] = state->taken_by[COUNTER_PLAN] = NOBODY;
    swu_maintain(r);
    swu_announce(r, ON_REGROUP);
    draw_for_regroup(r);
    return (Resourcing){left};
}

/* Returns how many more follow. */
static int finish_regroup_phase(Referee *r, Resourcing at)
{
    resource_in_turn(r, at);
    ready_everything(r);
    int left = at.phases_left < 0 ? extra_regroups(r) : at.phases_left;
    end_phase(r);
    if (!left) {
        swu_forget_phase(r, true);
        swu_expire(r, D_ROUND);
    }
    swu_expire(r, D_NEXT_REGROUP);
    swu_settle(r);
    swu_check_last_phase(r);
    return left;
}

static void start_round(Referee *r)
{
    SwuState *state = r->state;
    swu_forget_uses(r, PREFIX_ONCE);
    if (swu_is_available(r, COUNTER_INITIATIVE) && mistaken(r->run, MISTAKE_INITIATIVE_ALTERNATES))
        state->initiative = swu_next_player(r, state->initiative);
    state->rounds_ended++;
    state->regrouping = false;
    state->passed = 0;
    state->taken_by[COUNTER_INITIATIVE] = NOBODY;
    if (state->initiative == NOBODY) {
        /* Each answer is an outcome, so nothing that depends on it is ever proven. */
        state->active = swu_pick_player(
            r, swu_decider(r, state->active), swu_in_game(r), "swu:11.3.4",
            "Nobody has the initiative, and no rule says who starts the round: agree on a player");
    } else {
        state->active = state->initiative;
        TRACE(r, "swu:1.12.2b",
              "A new round starts. The initiative is available again, and %s, who has it, acts "
              "first.",
              swu_player(state->active));
    }
    swu_announce(r, ON_ROUND_START);
}

static void finish_regrouping(Referee *r, Resourcing at)
{
    for (int left; (left = finish_regroup_phase(r, at)) > 0; at = begin_regroup_phase(r, left - 1))
        TRACE(r, "swu:1.3.1", "An ability adds another regroup phase.");
    start_round(r);
    swu_resume(r);
}

static void regroup(Referee *r)
{
    if (r->state->initiative != NOBODY)
        r->state->active = r->state->initiative;
    r->actor = NOBODY;
    end_action_phase(r);
    finish_regrouping(r, begin_regroup_phase(r, -1));
}

static bool has_retired(const Referee *r, Player player)
{
    Counter taken = swu_counter_taken(r, player);
    return taken != COUNTER_COUNT && !mistaken(r->run, MISTAKE_ACTS_AFTER_INITIATIVE);
}

static const char *retirement_rule(const Referee *r)
{
    return r->state->format == FORMAT_TWIN_SUNS ? "swu:12.6.1b" : "swu:1.15.5b";
}

static const char *retirement(const Referee *r, Player player)
{
    Counter taken = swu_counter_taken(r, player);
    return arena_printf(run_arena(r->run), "%s has taken the %s%s", swu_player(player),
                        SWU_COUNTERS[taken], taken == COUNTER_INITIATIVE ? "" : " counter");
}

static bool all_have_passed(const Referee *r)
{
    if (mistaken(r->run, MISTAKE_TWO_PASSES_END_PHASE) && r->state->format != FORMAT_TWIN_SUNS)
        return swu_player_count(r->state->passed) >= 2;
    return !(swu_in_game(r) & ~r->state->passed);
}

static void move_on(Referee *r)
{
    SwuState *state = r->state;
    while (!all_have_passed(r)) {
        Player player = state->active = swu_next_player(r, state->active);
        if (state->passed & ONLY(player) && mistaken(r->run, MISTAKE_PASS_IS_FINAL))
            continue;
        if (!has_retired(r, player)) {
            if (swu_is_multiplayer(r))
                TRACE(r, "swu:11.2.3", "The turn goes clockwise, to %s.", swu_player(player));
            return;
        }
        TRACE(r, retirement_rule(r), "%s, and so passes.", retirement(r, player));
        state->passed |= ONLY(player);
    }
    regroup(r);
}

static void close_turn(Referee *r, Window *window)
{
    SwuState *state = r->state;
    swu_resolve_window(r, window);
    swu_note_action(r);
    if (window->passes)
        state->passed |= ONLY(state->active);
    else if (!mistaken(r->run, MISTAKE_PASS_IS_FINAL))
        state->passed = 0;
    if (r->extra_action && !all_have_passed(r) && !swu_is_eliminated(r, state->active))
        TRACE(r, "swu:1.3.1", "An ability gives %s another action.", swu_player(state->active));
    else
        move_on(r);
}

void swu_end_turn(Referee *r, bool passes)
{
    swu_maintain(r);
    Window window = swu_open_window(r, 0);
    window.closes_turn = true;
    window.passes = passes;
    close_turn(r, &window);
}

void swu_go_on_from(Referee *r, Bookmark *bookmark)
{
    if (bookmark->regrouping)
        finish_regrouping(r, bookmark->resourcing);
    else
        close_turn(r, &bookmark->window);
}

void swu_resume(Referee *r)
{
    if (swu_is_eliminated(r, r->state->active))
        move_on(r);
}

void swu_require_turn(Referee *r, Player player)
{
    Player active = r->state->active;
    if (swu_is_eliminated(r, player))
        run_illegal(r->run, "swu:11.3.1", "%s has been eliminated, and can take no more actions.",
                    swu_player(player));
    if (has_retired(r, player))
        run_illegal(r->run, retirement_rule(r), "%s, and can take no more actions this phase.",
                    retirement(r, player));
    if (player != active)
        run_illegal(r->run, swu_is_multiplayer(r) ? "swu:11.2.3" : "swu:5.4.1b",
                    "It is %s's turn, not %s's.", swu_player(active), swu_player(player));
}
