/* Turning a selector into the cards that an effect acts on. */
#include "games/swu/abilities/resolving.h"
#include "games/swu/english/describe.h"
#include "games/swu/rules/pieces.h"
#include "games/swu/rules/why_not.h"

int swu_amount(Referee *r, const Scope *scope, const Phrase *value)
{
    if (value->word == Q_SOME)
        return LARGEST_VALUE;
    int amount = swu_value(r, scope, value->word == Q_UP_TO ? value->arg[0] : value, (Subject){0});
    return amount > 0 ? amount : 0;
}

int swu_choose_amount(Referee *r, const Scope *scope, const Phrase *amount)
{
    int most = swu_amount(r, scope, amount);
    if (!swu_is_open_amount(amount))
        return most;
    return swu_choose_number(r, scope->you, "swu:8.4.5a", 0, most, "Choose a number");
}

Bounds swu_bounds(Referee *r, const Scope *scope, const Phrase *selector, int available)
{
    const Phrase *quantifier = selector->arg[ALL_QUANTIFIER];
    if (swu_takes_all(selector))
        return (Bounds){available, available};
    if (quantifier->word == Q_SOME)
        return (Bounds){0, available};
    int count = quantifier->arg[0] ? swu_amount(r, scope, quantifier->arg[0]) : 1;
    return (Bounds){quantifier->word == Q_UP_TO ? 0 : count, count};
}

CardSet swu_within_reach(Referee *r, const Scope *scope, const Phrase *selector, Ref outer)
{
    CardSet cards = swu_matches(r, scope, selector, outer);
    return selector->refers && !selector->zoned ? swu_set_minus(cards, scope->stale) : cards;
}

Ask swu_ask_for(const Referee *r, const Scope *scope, const Phrase *effect)
{
    return (Ask){scope->you, r->cite, swu_effect_prompt(r, scope, effect)};
}

/* 1.17.4: nobody else can check whether a card in hand meets a condition. */
static bool is_conditional_pick_from_hand(const Referee *r, const Scope *scope,
                                          const Phrase *selector, CardSet cards)
{
    bool conditional = false;
    for (const Phrase *test = selector->arg[ALL_TESTS]; test; test = test->next)
        conditional |= test->word != Z_HAND && test->word != T_CARD && test->word != T_OTHER;
    if (!conditional || !selector->zoned || swu_takes_all(selector) || r->paying)
        return false;
    CardSet hand = swu_cards_in(r, IN_HAND, scope->you);
    return !swu_set_first(swu_set_minus(cards, hand)) && !mistaken(r->run, MISTAKE_MUST_USE_HAND);
}

void swu_remember(Scope *scope, const Phrase *selector, CardSet cards)
{
    scope->stale = swu_set_minus(scope->stale, cards);
    if (selector->number)
        KEPT(scope, selector->number) = cards;
}

void swu_refer_to(Scope *scope, const Phrase *selector, CardSet cards)
{
    if (!swu_is_bare_reference(selector))
        KEPT(scope, R_IT) = cards;
}

static const Budget *budget_for(Referee *r, const Scope *scope, const Phrase *within, CardSet cards)
{
    Budget *budget = arena_alloc(run_arena(r->run), sizeof *budget);
    budget->most = swu_amount(r, scope, within->arg[0]);
    FOR_SET (card, cards)
        budget->price[card] = (int16_t)swu_value(r, scope, within->arg[1], (Subject){card});
    return budget;
}

Selection swu_select_among(Referee *r, Scope *scope, const Phrase *effect, const Phrase *selector,
                           CardSet cards, bool optional)
{
    const Phrase *quantifier = selector->arg[ALL_QUANTIFIER];
    const Phrase *within = selector->arg[ALL_BUDGET];
    Bounds bounds = swu_bounds(r, scope, selector, swu_set_count(cards));
    if (quantifier && quantifier->word == Q_RANDOM) {
        cards =
            set_of(swu_pick_random(r, "swu:8.22.1", swu_effect_prompt(r, scope, effect), cards));
    } else if (!swu_takes_all(selector) || optional) {
        const Budget *budget = within ? budget_for(r, scope, within, cards) : NULL;
        Ask ask = swu_ask_for(r, scope, effect);
        ask.of_players = selector->arg[ALL_TESTS]->word == T_PLAYER;
        cards = swu_pick_some(r, ask, cards, optional ? 0 : bounds.fewest, bounds.most, budget);
    }
    swu_remember(scope, selector, cards);
    int count = swu_set_count(cards);
    return (Selection){cards, count > 0 && count >= bounds.fewest};
}

Selection swu_select(Referee *r, Scope *scope, const Phrase *effect, const Phrase *selector)
{
    CardSet cards = swu_within_reach(r, scope, selector, NO_CARD);
    if (r->paying && effect->word == E_EXHAUST)
        FOR_SET (card, cards)
            if (PIECE(r, card)->now.exhausted)
                set_remove(&cards, card);
    if (!swu_set_first(cards) && !r->paying && !swu_discards_whole_hand(effect))
        TRACE(r, "swu:1.3.2", "There is nothing for this to act on, so it is skipped: %s.",
              swu_effect_text(r, scope, effect));
    if (swu_set_first(cards))
        swu_why_not_eligible(r, scope, selector);
    else
        swu_why_unable(r, scope, effect);
    return swu_select_among(r, scope, effect, selector, cards,
                            is_conditional_pick_from_hand(r, scope, selector, cards));
}
