/* Effects that a player carries out: with their deck, hand, resources and tokens. */
#include "base/hash.h"
#include "games/swu/abilities/resolving.h"
#include "games/swu/rules/deck.h"
#include "games/swu/rules/eras.h"
#include "games/swu/rules/names.h"
#include "games/swu/rules/payment.h"
#include "games/swu/rules/pieces.h"
#include "games/swu/rules/players.h"
#include "games/swu/rules/tokens.h"

static Icons icons_missing(const Referee *r, Icons wanted, CardSet cards)
{
    FOR_SET (card, cards)
        for (int aspect = 0; aspect < ASPECT_COUNT; aspect++)
            for (int i = ICONS_OF(PIECE(r, card)->card->price.icons, aspect);
                 i > 0 && ICONS_OF(wanted, aspect); i--)
                wanted -= ICON(aspect);
    return wanted;
}

bool swu_can_disclose(const Referee *r, Player player, Icons icons)
{
    return !icons_missing(r, icons, swu_cards_in(r, IN_HAND, player));
}

/* 8.38: enough cards to show the icons, and then any others. */
static bool disclose(Referee *r, Scope *scope, Icons wanted)
{
    CardSet hand = swu_cards_in(r, IN_HAND, scope->you);
    CardSet shown = {0};
    if (!swu_can_disclose(r, scope->you, wanted))
        return false;
    while (wanted) {
        CardSet helpful = {0};
        FOR_SET (card, hand)
            set_add(&helpful,
                    !set_has(shown, card) && icons_missing(r, wanted, set_of(card)) != wanted
                        ? card
                        : NO_CARD);
        Ref card = swu_pick_one(r, (Ask){scope->you, "swu:8.38.1", "Choose a card to disclose"},
                                helpful, false);
        wanted = icons_missing(r, wanted, set_of(card));
        set_add(&shown, card);
    }
    Ask more = {scope->you, "swu:8.38.2", "Choose any more cards to disclose"};
    shown = swu_set_union(
        shown, swu_pick_some(r, more, swu_set_minus(hand, shown), 0, LIMIT_SWU_CARDS, NULL));
    TRACE(r, "swu:8.38.1", "%s discloses %s.", swu_player(scope->you), swu_names(r, shown));
    r->changes++;
    swu_raise_reveal(r, scope->you, shown);
    KEPT(scope, R_IT) = shown;
    return true;
}

static int search_depth(Referee *r, const Scope *scope, const Phrase *effect)
{
    if (swu_searches_whole_deck(effect))
        return swu_set_count(swu_cards_in(r, IN_DECK, scope->you));
    Event event = swu_event(r, ON_SEARCHES, swu_base_of(r, scope->you), swu_by_ability(r, scope));
    event.amount = (int16_t)swu_amount(r, scope, effect->arg[0]);
    swu_replace(r, &event, false);
    return event.amount;
}

static bool asks_for_attribute(const Phrase *selector)
{
    const Phrase *test = selector->arg[ALL_TESTS];
    return test->word != T_CARD || test->next || selector->arg[ALL_BUDGET];
}

static bool search(Referee *r, Scope *scope, const Phrase *effect)
{
    bool whole = swu_searches_whole_deck(effect);
    const Phrase *selector = effect->arg[1];
    const Phrase *then = effect->arg[2];
    int depth = search_depth(r, scope, effect);
    bool plain = !mistaken(r->run, MISTAKE_SEARCH_MUST_FIND) &&
                 !mistaken(r->run, MISTAKE_SEARCHED_STAY_ON_TOP);
    bool unseen = plain && swu_may_leave_unseen(r, scope->you, depth);
    CardSet searched =
        unseen ? swu_cards_in(r, IN_DECK, scope->you) : swu_lift_cards(r, scope->you, depth);
    CardSet matching = {0};
    KEPT(scope, R_IT) = swu_set_first(searched) ? KEPT(scope, R_IT) : searched;
    if (!swu_set_first(searched)) {
        if (swu_set_first(swu_cards_in(r, IN_DECK, scope->you)))
            TRACE(r, "swu:8.26.1", "The number of cards to search is 0, so there is no search.");
        else
            TRACE(r, "swu:8.6.2", "%s's deck is empty, so there is no search, and no damage.",
                  swu_player(scope->you));
        return false;
    }
    bool may_fail = !swu_since_v9(r) || asks_for_attribute(selector);
    TRACE(r, may_fail ? "swu:8.26.1" : "swu:v9/search", "%s searches %s, and %s.",
          swu_player(scope->you),
          unseen ? swu_prompt(r, "the top %d cards of the shuffled deck", depth)
                 : swu_names(r, searched),
          may_fail ? "may find nothing" : "can't fail to find, since any card will do");
    FOR_SET (card, searched)
        set_add(&matching,
                swu_passes(r, scope, selector, (Subject){card, .now = true}) ? card : NO_CARD);
    bool must_find = mistaken(r->run, MISTAKE_SEARCH_MUST_FIND);
    int most = swu_bounds(r, scope, selector, swu_set_count(matching)).most;
    CardSet found =
        must_find ? swu_pick_some(r, swu_ask_for(r, scope, effect), matching, most, most, NULL)
                  : swu_select_among(r, scope, effect, selector, matching, may_fail).cards;
    if (unseen)
        swu_need_on_top(r, scope->you, found, depth);
    TRACE(r, "swu:8.26.2",
          whole ? "The deck is shuffled."
                : "The cards not chosen go to the bottom of the deck, in a random order.");
    if (!mistaken(r->run, MISTAKE_SEARCHED_STAY_ON_TOP))
        swu_stack(r, searched, false);
    /* 8.26.7: what was found is out of the deck's way until it is dealt with. */
    swu_stack(r, found, false);
    r->changes++;
    swu_raise_for_player(r, ON_SEARCHES, scope->you, unseen ? depth : swu_set_count(searched), 0);
    KEPT(scope, R_IT) = found;
    if (!swu_set_first(found))
        return false;
    if (then) {
        const Phrase *outer = r->sought;
        r->sought = selector;
        swu_do(r, scope, then);
        r->sought = outer;
        CardSet left = swu_set_common(found, swu_cards_in(r, IN_DECK, scope->you));
        if (swu_mentions(then, E_PLAY) && swu_set_first(left))
            TRACE(r, "swu:8.26.8",
                  "What was found but not played goes to the bottom of the deck: %s.",
                  swu_names(r, left));
    } else {
        swu_raise_reveal(r, scope->you, found);
        swu_draw_cards(r, scope->you, found, "swu:8.26.1");
    }
    return true;
}

/* 8.17.1. Any name that no card in the game, and no token with an ability, has comes to the same
 * thing. */
static void name_a_card(Referee *r, Scope *scope)
{
    for (RulesToken token = 0; token < RULES_TOKENS; token++)
        if (swu_token(r, token)->abilities[BOX_MAIN])
            swu_stand_in(r, swu_token(r, token), scope->you);
    choice_begin(r->run, swu_player(scope->you), "swu:8.17.1", "Name a card");
    uint64_t names[LIMIT_SWU_CARDS + 1];
    FOR_CARDS (card, r->state) {
        const SwuCard *printed = swu_original(PIECE(r, card));
        names[card] = printed->node ? hash_string(0, printed->slug) : 0;
        Ref first = 1;
        while (names[first] != names[card])
            first++;
        if (first == card && printed->node)
            choice_add(r->run, card, printed->slug, "%s", printed->title);
    }
    choice_add(r->run, NO_CARD, "other", "a name that no card in this game has");
    scope->named = (Ref)swu_choose(r);
    r->changes++;
}

static void name_attribute(Referee *r, Scope *scope, Word attribute)
{
    static const char *const arenas[] = {"ground", "space"};
    const char *const *names = attribute == A_ASPECT ? swu_aspects : arenas;
    int count = attribute == A_ASPECT ? ASPECT_COUNT : (int)COUNT_OF(arenas);
    if (attribute == A_TRAIT) {
        names = swu_traits;
        count = TRAIT_COUNT;
    }
    choice_begin(r->run, swu_player(scope->you), r->cite, "Choose %s %s",
                 attribute == A_TRAIT ? "a" : "an", swu_words[attribute].english);
    for (int i = 0; i < count; i++)
        choice_add(r->run, i,
                   attribute == A_TRAIT ? fold_slug(run_arena(r->run), names[i]) : names[i], "%s",
                   names[i]);
    scope->number = (int16_t)swu_choose(r);
    TRACE(r, r->cite, "The chosen %s is %s.", swu_words[attribute].english, names[scope->number]);
}

static bool gain_the_force(Referee *r, const Scope *scope)
{
    if (swu_set_first(swu_tokens_of(r, TOKEN_FORCE, scope->you))) {
        TRACE(r, "swu:8.37.1", "%s already has the Force token, and can't have two.",
              swu_player(scope->you));
        return false;
    }
    swu_create(r, swu_token(r, TOKEN_FORCE), 1, NO_CARD, swu_by_ability(r, scope));
    swu_raise_for_player(r, ON_MAKES_TOKENS, scope->you, 1, 0);
    return true;
}

static bool create(Referee *r, Scope *scope, const Phrase *effect)
{
    const SwuCard *token = swu_known_card(r, (size_t)effect->arg[0]->number);
    if (token == swu_token(r, TOKEN_FORCE))
        return gain_the_force(r, scope);
    CardSet made =
        swu_make_tokens(r, token, swu_amount(r, scope, effect->arg[1]), swu_by_ability(r, scope));
    KEPT(scope, R_IT) = made;
    return swu_set_first(made) || r->batch;
}

static bool use_the_force(Referee *r, const Scope *scope)
{
    CardSet token = swu_tokens_of(r, TOKEN_FORCE, scope->you);
    if (!swu_set_first(token))
        return false;
    TRACE(r, "swu:8.37.4", "%s uses the Force.", swu_player(scope->you));
    swu_defeat(r, token, swu_by_rule(scope->you, "swu:8.37.4"));
    swu_raise_for_player(r, ON_USES_FORCE, scope->you, 1, 0);
    return true;
}

int swu_price(Referee *r, const Scope *scope, const Phrase *payment)
{
    Icons icons = payment->arg[1] ? (Icons)payment->arg[1]->number : 0;
    CardSet providers = swu_leaders_of(r, scope->you);
    set_add(&providers, swu_base_of(r, scope->you));
    icons = icons_missing(r, icons, providers);
    int price = swu_amount(r, scope, payment->arg[0]);
    for (int aspect = 0; aspect < ASPECT_COUNT; aspect++)
        price += ASPECT_PENALTY * ICONS_OF(icons, aspect);
    return price;
}

static bool pay(Referee *r, Scope *scope, const Phrase *effect)
{
    Purpose purpose = r->paying ? FOR_COST : FOR_EFFECT;
    int means = swu_means(r, scope->you, purpose);
    int amount = swu_price(r, scope, effect);
    bool open = swu_is_open_amount(effect->arg[0]);
    if (open)
        amount = swu_choose_number(r, scope->you, "swu:8.30.1", 0, amount < means ? amount : means,
                                   "How much is paid?");
    if (!swu_can_afford(r, scope->you, amount, purpose)) {
        swu_why_unable(r, scope, effect);
        return false;
    }
    swu_pay(r, scope->you, amount, purpose, "swu:1.7.2");
    if (open)
        scope->amount = (int16_t)amount;
    return !open || amount > 0;
}

/* No rule or ruling says whether "ready a resource", with no "friendly", reaches an opponent's.
 * Readying one's own is legal either way, so only the other answer is refused. */
static void ask_whose_resources(Referee *r, const Scope *scope, const Phrase *players)
{
    CardSet reached = swu_matches(r, scope, players, NO_CARD);
    bool in_doubt = false;
    FOR_PLAYERS (opponent, swu_opponents_of(r, scope->you))
        in_doubt |= r->state->spent[opponent] && set_has(reached, swu_base_of(r, opponent));
    if (!in_doubt)
        return;
    choice_begin(r->run, swu_player(scope->you), "swu:8.4.1", "Choose whose resources to ready");
    choice_add(r->run, false, "own", "their own");
    choice_add(r->run, true, "enemy", "the opponent's, which no official source allows or forbids");
    if (swu_choose(r))
        swu_refuse_unsettled(r, scope, "readying an opponent's resource");
}

bool swu_turns_resources(const Phrase *effect)
{
    if (effect->word != E_READY && effect->word != E_EXHAUST)
        return false;
    const Phrase *only = effect->arg[0]->arg[ALL_TESTS];
    return only->word == Z_RESOURCE && !only->next && !swu_takes_all(effect->arg[0]) &&
           (effect->word == E_READY || !swu_mentions(only, R_ANYONE));
}

/* One at a time, as they may be those of several players. Returns how many were exhausted. */
static int exhaust_resources(Referee *r, const Scope *scope, const Phrase *whose, int count)
{
    Players holders = swu_players_in(r, swu_players_of(r, swu_matches(r, scope, whose, NO_CARD)));
    int turned[MOST_PLAYERS] = {0};
    int total = 0;
    for (; total < count; total++) {
        Players able = 0;
        FOR_PLAYERS (player, holders)
            able |= swu_ready_resources(r, player) ? ONLY(player) : 0;
        if (!able)
            break;
        Player player =
            swu_pick_player(r, scope->you, able, r->cite, "Choose whose resource to exhaust");
        turned[player] += swu_spend(r, player, 1);
    }
    FOR_PLAYERS (player, holders)
        TRACE(r, r->cite, "%s exhausts %d of %s's resources.", swu_player(scope->you),
              turned[player], swu_player(player));
    return total;
}

static bool turn_resources(Referee *r, Scope *scope, const Phrase *effect)
{
    const Phrase *resources = effect->arg[0];
    Bounds bounds = swu_bounds(r, scope, resources, LIMIT_SWU_CARDS);
    int count = bounds.most;
    if (bounds.fewest < bounds.most)
        count = swu_choose_number(r, scope->you, "swu:8.4.5a", 0, count, "Choose a number");
    const Phrase *whose = resources->arg[ALL_TESTS]->arg[0];
    int turned;
    if (effect->word == E_READY) {
        if (count > 0)
            ask_whose_resources(r, scope, whose);
        turned = swu_spend(r, scope->you, -count);
        TRACE(r, r->cite, "%s readies %d resource%s.", swu_player(scope->you), turned,
              plural(turned));
    } else {
        turned = exhaust_resources(r, scope, whose, count);
    }
    scope->amount = (int16_t)turned;
    return turned == count;
}

bool swu_do_as_player(Referee *r, Scope *scope, const Phrase *effect)
{
    switch (effect->word) {
    case E_DRAW: {
        int count = swu_amount(r, scope, effect->arg[0]);
        KEPT(scope, R_IT) = swu_draw(r, scope->you, count, "swu:1.13.1");
        scope->amount = (int16_t)swu_set_count(KEPT(scope, R_IT));
        return count > 0;
    }
    case E_SEARCH:
        return search(r, scope, effect);
    case E_CREATE:
        return create(r, scope, effect);
    case E_USE_FORCE:
        if (!swu_can_do(r, scope, effect, false))
            swu_why_unable(r, scope, effect);
        return use_the_force(r, scope);
    case E_PAY:
        return pay(r, scope, effect);
    case E_READY:
    case E_EXHAUST:
        return turn_resources(r, scope, effect);
    case E_DISCLOSE:
        return disclose(r, scope, (Icons)effect->arg[0]->number);
    case E_SHUFFLE:
        swu_shuffle(r, scope->you, r->cite);
        return true;
    case E_NAME:
        if (effect->arg[0])
            name_attribute(r, scope, effect->arg[0]->word);
        else
            name_a_card(r, scope);
        return true;
    case E_NUMBER:
        scope->number =
            (int16_t)swu_choose_number(r, scope->you, "swu:8.4.5a", 0,
                                       swu_amount(r, scope, effect->arg[0]), "Choose a number");
        return true;
    default:
        scope->number = (int16_t)swu_value(r, scope, effect->arg[0], (Subject){scope->self});
        return true;
    }
}
