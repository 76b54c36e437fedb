/* Arranging the board. Cards are put in place without being played, so nothing triggers. */
#include "games/swu/rules/deck.h"
#include "games/swu/rules/names.h"
#include "games/swu/rules/pieces.h"
#include "games/swu/rules/players.h"
#include "games/swu/rules/whereabouts.h"
#include "games/swu/table/steps.h"

static bool is_a_player(const Referee *r, const char *id)
{
    FOR_PLAYERS (player, r->state->seated)
        if (text_equal_nocase(id, swu_player(player)))
            return true;
    return false;
}

static void give_id(Referee *r, Ref card, const Step *step, const char *infix)
{
    const char *id = step_text(step, "id");
    Piece *piece = PIECE(r, card);
    if (id && (is_a_player(r, id) || text_equal(id, "game")))
        run_invalid(r->run, "\"%s\" can't be a card's id", id);
    if (id && !text_equal(id, piece->id) && swu_with_id(r->state, id))
        run_invalid(r->run, "the id \"%s\" is already in use", id);
    if (id)
        piece->id = id;
    else if (!piece->id)
        piece->id = swu_fresh_id(
            r, arena_printf(run_arena(r->run), "%c%s", 'a' + piece->now.controller, infix), 1);
}

static const SwuCard *card_named(Referee *r, const Step *step, CardType blank)
{
    return step_text(step, "card") ? swu_known_card(r, run_card(r->run, step, "card"))
                                   : swu_blank_card(blank);
}

/* In a hand or deck, a card's text may never matter. It is refused only when it comes out. */
static const SwuCard *card_lying_idle(Referee *r, const Step *step)
{
    SwuLibrary *library = run_library(r->run);
    const char *name = step_text(step, "card");
    if (!name)
        return swu_blank_card(TYPE_OTHER);
    if (shelf_find(swu_library_shelf(library), name, NULL) == SHELF_MISSING)
        return swu_library_stranger(library, name);
    return swu_printed_card(r, run_card(r->run, step, "card"));
}

static Ref place(Referee *r, const SwuCard *card, Player player, Zone zone, Ref host)
{
    Ref ref = swu_new_piece(r, card, player);
    swu_put_in(r->state, ref, zone);
    PIECE(r, ref)->now.host = host;
    PIECE(r, ref)->since = swu_tick_clock(r->state);
    if (zone == IN_DECK)
        swu_stack(r, set_of(ref), false);
    return ref;
}

static void take_away(Referee *r, Ref card)
{
    swu_relocate(r, card, IN_NO_ZONE);
    PIECE(r, card)->id = NULL;
    FOR_CARDS (other, r->state)
        if (PIECE(r, other)->now.host == card && !swu_is_base_or_leader(r, other))
            take_away(r, other);
        else if (PIECE(r, other)->now.host == card)
            swu_relocate(r, other, IN_BASE);
}

/* Adds or takes away cards without ids until there are `count` of that kind in that place. */
static void stock(Referee *r, const SwuCard *kind, Player player, Zone zone, Ref host, int count)
{
    FOR_CARDS (card, r->state) {
        const Piece *piece = PIECE(r, card);
        if (piece->card == kind && !piece->id && piece->now.zone == zone &&
            piece->now.host == host && piece->now.controller == player && count-- <= 0)
            take_away(r, card);
    }
    for (; count > 0; count--)
        place(r, kind, player, zone, host);
}

static void set_player(Referee *r, const Step *step)
{
    static const struct {
        const char *arg;
        Zone zone;
    } piles[] = {{"resources", IN_RESOURCES}, {"hand", IN_HAND}, {"deck", IN_DECK}};
    Player player = (Player)step_word(step, "id", PLAYER_A);
    swu_set_turn(r, step, player);
    for (size_t i = 0; i < COUNT_OF(piles); i++)
        if (step_text(step, piles[i].arg))
            stock(r, swu_blank_card(TYPE_OTHER), player, piles[i].zone, NO_CARD,
                  step_number(step, piles[i].arg, 0));
    r->state->spent[player] = (uint8_t)step_number(step, "exhausted", r->state->spent[player]);
    if (swu_ready_resources(r, player) < 0)
        run_invalid(r->run, "%s has fewer resources than are said to be exhausted",
                    swu_player(player));
    if (step_text(step, "force"))
        stock(r, swu_token(r, TOKEN_FORCE), player, IN_BASE, NO_CARD, step_flag(step, "force"));
    if (step_text(step, "credits"))
        stock(r, swu_token(r, TOKEN_CREDIT), player, IN_CREDITS, NO_CARD,
              step_number(step, "credits", 0));
}

static void set_condition(Referee *r, Ref card, const Step *step)
{
    static const char *const tokens[] = {[TOKEN_SHIELD] = "shields",
                                         [TOKEN_EXPERIENCE] = "experience",
                                         [TOKEN_ADVANTAGE] = "advantage",
                                         [TOKEN_WEAKNESS] = "weakness"};
    Standing *now = &PIECE(r, card)->now;
    bool unit = swu_is_unit(r, card);
    now->damage = (int16_t)step_number(step, "damage", now->damage);
    if (step_text(step, "exhausted"))
        now->exhausted = step_flag(step, "exhausted");
    if ((now->damage && !unit && now->type != TYPE_BASE) ||
        (now->exhausted && !unit && now->type != TYPE_LEADER))
        run_invalid(r->run, "%s can't be %s where it is", swu_full_name(r, card),
                    now->exhausted ? "exhausted" : "damaged");
    for (RulesToken token = 0; token < COUNT_OF(tokens); token++) {
        int count = step_number(step, tokens[token], -1);
        if (count > 0 && !unit)
            run_invalid(r->run, "only a unit in play can have tokens on it");
        if (count >= 0)
            stock(r, swu_token(r, token), now->controller, IN_ATTACHED, card, count);
    }
}

static Ref host_in(Referee *r, const Step *step, const char *arg)
{
    Ref host = swu_find(r, step_text(step, arg));
    bool fortifies =
        step->verb == VERB_UPGRADE && card_named(r, step, TYPE_OTHER)->keywords[FORTIFY];
    if (fortifies && !swu_is_base(r, host))
        run_invalid(r->run, "an upgrade with Fortify goes on a base, not on %s",
                    swu_full_name(r, host));
    if (!swu_is_unit(r, host) &&
        !((fortifies || step->verb == VERB_CAPTURED) && swu_is_base(r, host)))
        run_invalid(r->run, "%s is not a unit in play", swu_full_name(r, host));
    return host;
}

static void set_base_or_leader(Referee *r, const Step *step, Player player)
{
    bool leader = step->verb == VERB_LEADER;
    Ref ref = leader ? swu_leader_place(r, step, player, card_named(r, step, TYPE_OTHER))
                     : swu_base_of(r, player);
    Piece *piece = PIECE(r, ref);
    if (step_text(step, "card")) {
        const char *id = piece->id;
        take_away(r, ref);
        swu_print_piece(r, ref, card_named(r, step, TYPE_OTHER));
        swu_put_in(r->state, ref, IN_BASE);
        piece->id = id;
    }
    give_id(r, ref, step, "");
    if (step_flag(step, "flipped") && !swu_flip(r, ref))
        run_invalid(r->run, "%s has no second Leader side", piece->card->title);
    if (step_text(step, "on")) {
        piece->now.host = host_in(r, step, "on");
        swu_put_in(r->state, ref, IN_ATTACHED);
        piece->now.type = TYPE_UPGRADE;
    } else if (step_flag(step, "deployed")) {
        swu_put_in(r->state, ref, piece->card->space ? IN_SPACE : IN_GROUND);
        piece->now.type = TYPE_UNIT;
    }
    for (const Ability *ability = piece->card->abilities[BOX_MAIN]; ability;
         ability = ability->next)
        if (ability->kind == ABILITY_EPIC &&
            (step_flag(step, "epic-used") || (piece->now.zone != IN_BASE && ability->deploys)))
            swu_note_use(r, ref, ability);
    piece->copy += piece->now.zone != IN_BASE;
    set_condition(r, ref, step);
}

static void set_unit(Referee *r, const Step *step, Player player)
{
    const SwuCard *card = card_named(r, step, TYPE_OTHER);
    Ref unit = place(r, card, player, card->space ? IN_SPACE : IN_GROUND, NO_CARD);
    PIECE(r, unit)->owner = (Player)step_word(step, "owner", player);
    give_id(r, unit, step, "");
    set_condition(r, unit, step);
    if (step_flag(step, "played")) {
        swu_record(r, swu_event(r, ON_ENTERS, unit, swu_by_rule(player, NULL)));
        swu_record(
            r, swu_event(r, card->token ? ON_CREATED : ON_PLAYED, unit, swu_by_rule(player, NULL)));
    }
}

static void set_card(Referee *r, const Step *step, Player player)
{
    static const struct {
        Zone zone;
        const char *infix;
        const char *host;
    } places[] = {
        [VERB_UPGRADE] = {IN_ATTACHED, "u", "on"}, [VERB_CAPTURED] = {IN_CAPTIVITY, "c", "by"},
        [VERB_RESOURCE] = {IN_RESOURCES, "r"},     [VERB_HAND] = {IN_HAND, "h"},
        [VERB_DISCARD] = {IN_DISCARD, "x"},        [VERB_DECK] = {IN_DECK, "d"}};
    bool idle = step->verb == VERB_HAND || step->verb == VERB_DECK;
    const SwuCard *card = idle ? card_lying_idle(r, step) : card_named(r, step, TYPE_OTHER);
    Ref host = places[step->verb].host ? host_in(r, step, places[step->verb].host) : NO_CARD;
    if (card->token && (step->verb != VERB_UPGRADE || card->type != TYPE_UPGRADE))
        run_invalid(r->run, "%s is a token, and can't be put there", card->name);
    Ref ref = place(r, card, card->token ? swu_controller(r, host) : player,
                    places[step->verb].zone, host);
    if (step->verb == VERB_UPGRADE)
        PIECE(r, ref)->now.type = TYPE_UPGRADE;
    r->state->spent[player] += step_flag(step, "exhausted");
    give_id(r, ref, step, places[step->verb].infix);
}

/* What the sandbox fills in by itself is still only assumed. */
static void note_given(Referee *r, const Step *step)
{
    static const struct {
        SwuVerb verb;
        const char *arg;
        Given part;
    } signs[] = {
        {VERB_PLAYER, "resources", GIVEN_RESOURCES},
        {VERB_RESOURCE, "player", GIVEN_RESOURCES},
        {VERB_PLAYER, "hand", GIVEN_HAND},
        {VERB_HAND, "player", GIVEN_HAND},
        {VERB_PLAYER, "deck", GIVEN_DECK},
        {VERB_DECK, "player", GIVEN_DECK},
        {VERB_PLAYER, "force", GIVEN_FORCE},
        {VERB_DISCARD, "player", GIVEN_DISCARD},
        {VERB_PLAYER, "initiative", GIVEN_INITIATIVE},
        {VERB_PLAYER, "taken", GIVEN_INITIATIVE},
        {VERB_LEADER, "card", GIVEN_LEADER},
        {VERB_BASE, "card", GIVEN_BASE},
    };
    for (size_t i = 0; !step->assumed && i < COUNT_OF(signs); i++) {
        if (step->verb != (int)signs[i].verb || !step_text(step, signs[i].arg))
            continue;
        int player = step_word(step, step->verb == VERB_PLAYER ? "id" : "player", PLAYER_A);
        player = signs[i].part == GIVEN_INITIATIVE ? PLAYER_A : player;
        r->state->given[player] |= (uint8_t)(1U << signs[i].part);
    }
}

void swu_set_up(Referee *r, const Step *step)
{
    Player player = (Player)step_word(step, "player", PLAYER_A);
    note_given(r, step);
    if (step->verb == VERB_FORMAT) {
        swu_set_format(r, step);
    } else if (step->verb == VERB_PLAYER) {
        set_player(r, step);
    } else if (step->verb == VERB_LEADER || step->verb == VERB_BASE) {
        set_base_or_leader(r, step, player);
    } else if (step->verb == VERB_UNIT) {
        set_unit(r, step, player);
    } else if (step->verb == VERB_SET) {
        set_condition(r, swu_find(r, step_text(step, "card")), step);
    } else if (step->verb == VERB_REMOVE) {
        Ref card = swu_find(r, step_text(step, "card"));
        if (swu_is_base_or_leader(r, card))
            run_invalid(r->run, "a base or leader can't be removed; name another in its place");
        take_away(r, card);
    } else {
        set_card(r, step, player);
    }
}
