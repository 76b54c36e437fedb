#include "games/swu/rules/upkeep.h"

#include "games/swu/rules/choices.h"
#include "games/swu/rules/endings.h"
#include "games/swu/rules/modifiers.h"
#include "games/swu/rules/moves.h"
#include "games/swu/rules/names.h"
#include "games/swu/rules/players.h"

static bool are_copies(const Referee *r, Ref one, Ref other)
{
    return PIECE(r, one)->card == PIECE(r, other)->card &&
           swu_controller(r, one) == swu_controller(r, other);
}

/* The first unique card in play of which its controller has another copy. */
static Ref first_duplicate(const Referee *r)
{
    Ref unique[LIMIT_SWU_CARDS];
    int count = 0;
    FOR_SET (card, r->state->where.unique)
        unique[count++] = card;
    for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count; j++)
            if (are_copies(r, unique[i], unique[j]))
                return unique[i];
    return NO_CARD;
}

static CardSet enforce_uniqueness(Referee *r)
{
    CardSet copies = {0};
    Ref card = first_duplicate(r);
    if (!card)
        return copies;
    FOR_SET (other, r->state->where.unique)
        if (are_copies(r, card, other))
            set_add(&copies, other);
    Player player = swu_controller(r, card);
    TRACE(r, "swu:8.29.3", "%s controls more than one copy of the unique card %s.",
          swu_player(player), PIECE(r, card)->card->name);
    Ref chosen =
        swu_pick_one(r, (Ask){player, "swu:1.16.5b", "Choose the copy to defeat"}, copies, false);
    return swu_defeat(r, set_of(chosen), swu_by_rule(player, "swu:1.16.5b"));
}

static CardSet defeat_the_fallen(Referee *r)
{
    CardSet fallen = {0};
    FOR_SET (card, r->state->where.units)
        if (swu_lethally_damaged(r, card) &&
            (!mistaken(r->run, MISTAKE_LOST_HP_NEVER_DEFEATS) || swu_fresh_blow(r, card))) {
            TRACE(r, "swu:1.11.6", "%s has %d HP and %d damage, so no HP remains.",
                  swu_name(r, card), swu_hp(r, card), PIECE(r, card)->now.damage);
            set_add(&fallen, card);
        }
    return swu_set_first(fallen) ? swu_defeat(r, fallen, swu_by_rule(r->actor, "swu:1.16.5e"))
                                 : fallen;
}

/* Upgrades and captives (1.16.5c, 1.16.5d) are seen to as their unit leaves. */
CardSet swu_maintain(Referee *r)
{
    CardSet defeated = {0};
    while (!r->holds) {
        swu_check_bases(r);
        CardSet more = enforce_uniqueness(r);
        if (!swu_set_first(more))
            more = defeat_the_fallen(r);
        if (!swu_set_first(more)) {
            r->settled = r->state->event_count;
            r->lapsed = (CardSet){0};
            break;
        }
        run_tick(r->run, "swu:1.16.5");
        FOR_SET (card, more)
            set_add(&defeated, PIECE(r, card)->defeated ? card : NO_CARD);
    }
    return defeated;
}
