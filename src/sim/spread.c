#include "sim/spread.h"

#include "base/hash.h"
#include "base/hash_set.h"

#include <stdlib.h>

static Spreads all_spreads(const Outcomes *outcomes, Arena *arena)
{
    size_t *uses = arena_alloc(arena, outcomes->facts.count * sizeof *uses);
    for (size_t i = 0; i < outcomes->count; i++)
        for (size_t f = 0; f < outcomes->items[i].facts.count; f++)
            uses[outcomes->items[i].facts.places[f]]++;
    Spreads all = {0};
    HashSet names = {0};
    for (FactPlace place = 0; place < outcomes->facts.count; place++) {
        const Fact *fact = fact_pool_at(&outcomes->facts, place);
        if (!uses[place] || fact_is_of_choice(fact))
            continue;
        size_t at = hash_set_place(&names, hash_string(0, fact->name));
        while (all.count <= at)
            *ARENA_PUSH(arena, all.items, all.count) = (Spread){fact->name};
        Spread *spread = &all.items[at];
        spread->present += uses[place];
        *ARENA_PUSH(arena, spread->values, spread->count) = *fact;
    }
    hash_set_free(&names);
    return all;
}

Spreads outcomes_spreads(const Outcomes *outcomes, Arena *arena)
{
    Spreads all = all_spreads(outcomes, arena);
    const char **subjects = arena_alloc(arena, all.count * sizeof *subjects);
    Strings in_order = {0};
    for (size_t i = 0; i < all.count; i++)
        if (all.items[i].count > 1 || all.items[i].present < outcomes->count) {
            subjects[i] = fact_subject(all.items[i].name, arena);
            strings_add_once(&in_order, arena, subjects[i]);
        }
    Spreads varying = {0};
    for (size_t s = 0; s < in_order.count; s++)
        for (size_t i = 0; i < all.count; i++)
            if (text_equal(subjects[i], in_order.items[s]))
                *ARENA_PUSH(arena, varying.items, varying.count) = all.items[i];
    return varying;
}

static int compare_numbers(const void *a, const void *b)
{
    long one = ((const Fact *)a)->number;
    long other = ((const Fact *)b)->number;
    return (one > other) - (one < other);
}

const char *spread_text(const Spread *spread, Arena *arena)
{
    size_t count = spread->count;
    Fact *values = arena_copy(arena, spread->values, count * sizeof *values);
    if (values->type == FACT_NUMBER) {
        qsort(values, count, sizeof *values, compare_numbers);
        if (count > 2 && values[count - 1].number - values->number == (long)count - 1)
            return arena_printf(arena, "%ld to %ld", values->number, values[count - 1].number);
    }
    Text text = {0};
    for (size_t i = 0; i < count; i++)
        text_add_listed(&text, fact_value(&values[i], arena), i, count, "or");
    return text_finish(&text, arena);
}
