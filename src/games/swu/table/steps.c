#include "games/swu/table/steps.h"

#include "games/swu/abilities/effects.h"
#include "games/swu/english/describe.h"
#include "games/swu/rules/caveats.h"
#include "games/swu/rules/counters.h"
#include "games/swu/rules/endings.h"
#include "games/swu/rules/moves.h"
#include "games/swu/rules/names.h"
#include "games/swu/rules/pieces.h"
#include "games/swu/rules/players.h"
#include "games/swu/rules/rounds.h"
#include "games/swu/rules/start.h"
#include "games/swu/rules/turns.h"

// clang-format off
#define WHO {"player", ARG_WORD, ARG_MAIN, SWU_PLAYERS}
#define NEW_ID {"id", ARG_NEW_ID}
#define CARD(types, use) {"card", ARG_CARD, use, types}
#define DECK_CARD CARD("unit event upgrade", ARG_POSITIONAL), NEW_ID
#define COUNT(name) {name, ARG_NUMBER, 0, NULL, 0, 99}
#define CONDITION {"damage", ARG_NUMBER}, {"exhausted", ARG_FLAG}, COUNT("shields"), COUNT("experience"), COUNT("advantage"), COUNT("weakness")
#define TARGET(name) {name, ARG_ID, ARG_MAIN}
#define DOER {"player", ARG_WORD, 0, SWU_PLAYERS}, {"source", ARG_ID}

const Verb SWU_VERBS[VERB_COUNT] = {
    [VERB_FORMAT] = {"format", "play multiplayer or twin-suns; naming C or D seats them", true,
        {{"name", ARG_WORD, ARG_MAIN, "multiplayer twin-suns"}}},
    [VERB_PLAYER] = {"player", "give a player resources, blank cards, tokens or the initiative", true,
        {{"id", ARG_WORD, ARG_MAIN, SWU_PLAYERS}, {"initiative", ARG_FLAG}, COUNT("resources"), COUNT("exhausted"),
         {"force", ARG_FLAG}, COUNT("credits"), COUNT("hand"), COUNT("deck"), {"taken", ARG_FLAG},
         {"active", ARG_FLAG}, {"passed", ARG_FLAG}, {"blast", ARG_FLAG}, {"plan", ARG_FLAG}, {"eliminated", ARG_FLAG}}},
    [VERB_LEADER] = {"leader", "name a player's leader", true,
        {WHO, CARD("leader", ARG_MAIN), NEW_ID, {"deployed", ARG_FLAG}, {"on", ARG_ID}, {"epic-used", ARG_FLAG}, {"flipped", ARG_FLAG}, CONDITION}},
    [VERB_BASE] = {"base", "name a player's base, or put damage on it", true,
        {WHO, CARD("base", ARG_POSITIONAL), NEW_ID, {"damage", ARG_NUMBER}, {"epic-used", ARG_FLAG}}},
    [VERB_UNIT] = {"unit", "put a unit in play", true,
        {WHO, CARD("unit", ARG_MAIN), NEW_ID, CONDITION, {"owner", ARG_WORD, 0, SWU_PLAYERS}, {"played", ARG_FLAG}}},
    [VERB_UPGRADE] = {"upgrade", "put an upgrade or Pilot on a unit, or one with Fortify on a base", true,
        {WHO, CARD("upgrade unit", ARG_MAIN), {"on", ARG_ID, ARG_REQUIRED}, NEW_ID}},
    [VERB_CAPTURED] = {"captured", "put a player's unit under a guard", true,
        {WHO, CARD("unit", ARG_MAIN), {"by", ARG_ID, ARG_REQUIRED}, NEW_ID}},
    [VERB_RESOURCE] = {"resource", "add a resource", true, {WHO, DECK_CARD, {"exhausted", ARG_FLAG}}},
    [VERB_HAND] = {"hand", "put a card in a hand", true, {WHO, DECK_CARD}},
    [VERB_DISCARD] = {"discard", "put a card in a discard pile", true, {WHO, DECK_CARD}},
    [VERB_DECK] = {"deck", "put a card at the bottom of a deck", true, {WHO, DECK_CARD}},
    [VERB_SET] = {"set", "change how a card stands, without anything triggering", true, {TARGET("card"), CONDITION}},
    [VERB_REMOVE] = {"remove", "take a card off the table, without anything triggering", true, {TARGET("card")}},

    [VERB_PLAY] = {"play", "play a card: an id, or any card as in play B vanquish", false, {{"card", ARG_ID, ARG_MAIN, "unit event upgrade"}}},
    [VERB_ATTACK] = {"attack", "attack with a unit", false, {TARGET("unit"), TARGET("target"), {"also", ARG_ID}}},
    [VERB_USE] = {"use", "use a card's action ability", false, {TARGET("card")}},
    [VERB_DEPLOY] = {"deploy", "deploy a leader", false, {TARGET("card")}},
    [VERB_INITIATIVE] = {"initiative", "take the initiative", false, {{"player", ARG_WORD, ARG_POSITIONAL, SWU_PLAYERS}}},
    [VERB_COUNTER] = {"counter", "take the initiative, blast or plan counter", false,
        {{"player", ARG_WORD, ARG_POSITIONAL, SWU_PLAYERS}, {"take", ARG_WORD, ARG_MAIN, "initiative blast plan"}}},
    [VERB_PASS] = {"pass", "pass", false, {{"player", ARG_WORD, ARG_POSITIONAL, SWU_PLAYERS}}},
    [VERB_START] = {"start", "start a game: opening hands, mulligans and two resources each", false,
        {{"first", ARG_WORD, ARG_POSITIONAL, SWU_PLAYERS}, {"stacked", ARG_FLAG}}},
    [VERB_CONCEDE] = {"concede", "concede the game", false, {WHO}},

    [VERB_DAMAGE] = {"damage", "have an ability deal damage", false, {TARGET("target"), {"amount", ARG_NUMBER, ARG_MAIN, NULL, 0, 999}, DOER}},
    [VERB_HEAL] = {"heal", "have an ability heal damage", false, {TARGET("target"), {"amount", ARG_NUMBER, ARG_MAIN, NULL, 0, 999}, DOER}},
    [VERB_DEFEAT] = {"defeat", "have an ability defeat a card", false, {TARGET("target"), DOER}},
    [VERB_GIVE] = {"give", "have an ability give modifiers for the phase, such as +2/+0 Sentinel", false,
        {TARGET("target"), {"modifiers", ARG_TEXT, ARG_MAIN}, DOER}},
    [VERB_DRAW] = {"draw", "have an ability make a player draw", false, {WHO, {"amount", ARG_NUMBER, ARG_POSITIONAL, NULL, 0, 99}}},
    [VERB_SHUFFLE] = {"shuffle", "shuffle a deck", false, {WHO}},
    [VERB_RESOLVE] = {"resolve", "resolve an effect written in the ability language", false,
        {WHO, {"effect", ARG_TEXT, ARG_MAIN}, {"target", ARG_ID}, {"source", ARG_ID}}},
};
// clang-format on

void swu_start(Run *run, void *state)
{
    Referee r = swu_observer(run, state);
    PIECE(&r, NO_CARD)->now.zone = IN_NO_ZONE;
    swu_print_piece(&r, NO_CARD, swu_blank_card(TYPE_OTHER));
    swu_open_table(&r);
}

static Ref card_in(Referee *r, const Step *step, const char *arg)
{
    const char *id = step_text(step, arg);
    return id ? swu_find(r, id) : NO_CARD;
}

static const char *effect_of(Arena *arena, const Step *step)
{
    const char *verb = step->spec->name;
    switch (step->verb) {
    case VERB_DAMAGE:
    case VERB_HEAL:
        return arena_printf(arena, "%s(%d, it)", verb, step_number(step, "amount", 0));
    case VERB_DEFEAT:
        return "defeat(it)";
    case VERB_GIVE:
        return arena_printf(arena, "give(it, %s)", step_text(step, "modifiers"));
    case VERB_DRAW:
        return arena_printf(arena, "draw(%d)", step_number(step, "amount", 1));
    case VERB_SHUFFLE:
        return verb;
    default:
        return step_text(step, "effect");
    }
}

/* These steps are no action and take no turn: they stand for some ability. */
static void resolve_directly(Referee *r, const Step *step)
{
    Error error;
    const SwuCard *text =
        swu_library_effect(run_library(r->run), effect_of(run_arena(r->run), step), &error);
    if (!text)
        run_invalid(r->run, "%s", error.message);
    swu_note_repertoire(r->state, &text->repertoire);
    Ref source = card_in(r, step, "source");
    Player player =
        (Player)step_word(step, "player", source ? swu_controller(r, source) : r->state->active);
    Scope scope = {.self = source ? source : swu_stand_in(r, swu_blank_card(TYPE_EVENT), player),
                   .you = player,
                   .controller = player};
    Ref target = card_in(r, step, "target");
    if (swu_is_base(r, target) && !swu_in_play(r, target))
        run_illegal(r->run, "swu:11.3.2", "%s is out of the game, and no ability can affect it.",
                    swu_full_name(r, target));
    KEPT(&scope, R_IT) = set_of(target);
    swu_resolve(r, &scope, text->abilities[BOX_MAIN]->body, "swu:7.1.3");
    swu_settle(r);
}

static void act(Referee *r, const Step *step)
{
    Player player =
        step_text(step, "player") ? (Player)step_word(step, "player", 0) : r->state->active;
    if (step->verb >= VERB_CONCEDE && swu_is_eliminated(r, player))
        run_illegal(r->run, "swu:11.3.2",
                    "%s has been eliminated, and has no more part in the game.",
                    swu_player(player));
    switch (step->verb) {
    case VERB_PLAY:
        swu_act_play(r, card_in(r, step, "card"));
        break;
    case VERB_ATTACK: {
        Ref attacker = card_in(r, step, "unit");
        Ref target = card_in(r, step, "target");
        swu_act_attack(r, attacker, target, card_in(r, step, "also"));
        break;
    }
    case VERB_USE:
    case VERB_DEPLOY:
        swu_act_use(r, card_in(r, step, "card"), step->verb == VERB_DEPLOY);
        break;
    case VERB_INITIATIVE:
        swu_act_take(r, player, COUNTER_INITIATIVE);
        break;
    case VERB_COUNTER:
        swu_act_take(r, player, (Counter)step_word(step, "take", COUNTER_INITIATIVE));
        break;
    case VERB_PASS:
        swu_act_pass(r, player);
        break;
    case VERB_START:
        swu_start_game(r, (Player)step_word(step, "first", NOBODY), !step_flag(step, "stacked"));
        break;
    case VERB_CONCEDE:
        TRACE(r, "swu:5.6.4", "%s concedes.", step_text(step, "player"));
        swu_lose(r, player);
        swu_settle(r);
        break;
    default:
        resolve_directly(r, step);
    }
}

static void act_until_game_over(Referee *r, const Step *step)
{
    jmp_buf game_over;
    r->game_over = &game_over;
    if (setjmp(game_over) == 0) {
        Bookmark bookmark;
        if (swu_restore(r, &bookmark)) {
            swu_go_on_from(r, &bookmark);
        } else {
            if (r->state->unsettled)
                swu_settle(r);
            swu_resume(r);
            act(r, step);
        }
        swu_resume(r);
    }
    r->game_over = NULL;
}

void swu_apply(Run *run, void *state, const Step *step)
{
    Referee r = swu_observer(run, state);
    swu_seat_those_named(&r, step);
    if (step->spec->setup) {
        swu_set_up(&r, step);
        r.state->unsettled = true;
        return;
    }
    if (r.state->over)
        run_illegal(run, "swu:5.6.2", "The game is over.");
    r.state->turn_follows = NOBODY;
    r.acting = true;
    r.actor = r.state->active;
    r.settled = r.inherited = r.state->event_count;
    if (run_narrating(run))
        swu_flag_unencoded(&r);
    act_until_game_over(&r, step);
    r.state->begun = true;
    r.state->unsettled = false;
    FOR_CARDS (card, r.state)
        PIECE(&r, card)->recent = false;
}
