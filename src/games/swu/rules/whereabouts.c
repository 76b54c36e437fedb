#include "games/swu/rules/whereabouts.h"

static void set_member(CardSet *set, Ref card, bool member)
{
    if (member)
        set_add(set, card);
    else
        set_remove(set, card);
}

static bool is_source(const Piece *piece)
{
    if (!piece->card->constant_kinds)
        return false;
    if (piece->now.zone != IN_DISCARD)
        return piece->now.zone <= IN_CREDITS;
    for (TextBox box = 0; box < BOX_COUNT; box++)
        for (const Ability *each = piece->card->abilities[box]; each; each = each->next)
            if (each->kinds && each->prefixes & PREFIX_FROM_DISCARD)
                return true;
    return false;
}

void swu_put_in(SwuState *state, Ref card, Zone zone)
{
    Whereabouts *where = &state->where;
    state->pieces[card].now.zone = zone;
    for (Zone each = 0; each <= IN_NO_ZONE; each++)
        set_member(&where->zones[each], card, each == zone);
    set_member(&where->in_play, card, zone <= IN_CREDITS);
    set_member(&where->units, card, zone == IN_GROUND || zone == IN_SPACE);
    set_member(&where->unique, card, zone <= IN_CREDITS && state->pieces[card].card->unique);
    bool source = is_source(&state->pieces[card]);
    if (!source && !set_has(where->sources, card))
        return;
    set_member(&where->sources, card, source);
    where->source_kinds = 0;
    FOR_SET (each, where->sources)
        where->source_kinds |= state->pieces[each].card->constant_kinds;
}

void swu_recount_lasting(SwuState *state)
{
    state->where.lasting_kinds = 0;
    for (int i = 0; i < state->lasting_count; i++)
        state->where.lasting_kinds |= state->lasting[i].modifier->kinds;
}
