#include "sim/facts.h"

#include "base/hash.h"
#include "sim/fact_pool.h"

#include <string.h>

const char *fact_name(const char *subject, const char *property, Arena *arena)
{
    size_t head = strlen(subject);
    size_t tail = strlen(property);
    char *name = arena_alloc(arena, head + tail + 2);
    memcpy(name, subject, head + 1);
    name[head] = '.';
    memcpy(name + head + 1, property, tail + 1);
    return name;
}

static void add(Facts *facts, const char *subject, const char *property, Fact fact)
{
    if (facts->pool) {
        fact_pool_add(facts->pool, subject, property, fact);
        facts->count++;
        return;
    }
    fact.name = fact_name(subject, property, facts->arena);
    fact.text = arena_strdup(facts->arena, fact.text);
    *ARENA_PUSH(facts->arena, facts->items, facts->count) = fact;
}

void fact_number(Facts *facts, const char *subject, const char *property, long number)
{
    add(facts, subject, property, (Fact){.type = FACT_NUMBER, .number = number});
}

void fact_flag(Facts *facts, const char *subject, const char *property, bool flag)
{
    add(facts, subject, property, (Fact){.type = FACT_FLAG, .number = flag});
}

void fact_text(Facts *facts, const char *subject, const char *property, const char *text)
{
    add(facts, subject, property, (Fact){.type = FACT_TEXT, .text = text ? text : ""});
}

/* Two states list their facts in much the same order, so a search starts at `*near`. */
static const Fact *find_near(const Facts *facts, const char *name, size_t *near)
{
    for (size_t i = 0; i < facts->count; i++) {
        size_t at = (*near + i) % facts->count;
        if (strcmp(facts->items[at].name, name) == 0) {
            *near = at + 1;
            return &facts->items[at];
        }
    }
    return NULL;
}

const Fact *facts_find(const Facts *facts, const char *name)
{
    return find_near(facts, name, &(size_t){0});
}

long facts_number(const Facts *facts, const char *name, long otherwise)
{
    const Fact *fact = facts_find(facts, name);
    return fact && fact->type != FACT_TEXT ? fact->number : otherwise;
}

const char *fact_value(const Fact *fact, Arena *arena)
{
    if (!fact)
        return "absent";
    if (fact->type == FACT_FLAG)
        return fact->number ? "yes" : "no";
    return fact->type == FACT_TEXT ? fact->text : arena_printf(arena, "%ld", fact->number);
}

const char *fact_subject(const char *name, Arena *arena)
{
    const char *dot = strrchr(name, '.');
    return arena_strndup(arena, name, dot ? (size_t)(dot - name) : strlen(name));
}

const char *fact_property(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot ? dot + 1 : "";
}

bool fact_equal(const Fact *a, const Fact *b)
{
    if (!a || !b)
        return a == b;
    return a->type == b->type && a->number == b->number && text_equal(a->text, b->text);
}

uint64_t facts_hash(const Facts *facts)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < facts->count; i++) {
        const Fact *fact = &facts->items[i];
        uint64_t value = fact->text ? hash_string(0, fact->text) : (uint64_t)fact->number;
        sum += hash_string(value, fact->name);
    }
    return sum;
}

static Fact fact_copy(const Fact *fact, Arena *arena)
{
    Fact copy = *fact;
    copy.name = arena_strdup(arena, fact->name);
    copy.text = arena_strdup(arena, fact->text);
    return copy;
}

Facts facts_copy(const Facts *facts, Arena *arena)
{
    /* Room up to the next power of two, as ARENA_PUSH assumes. */
    size_t room = 4;
    while (room < facts->count)
        room *= 2;
    Facts copy = {arena, arena_alloc(arena, room * sizeof *copy.items), facts->count,
                  facts->deciders};
    for (size_t i = 0; i < facts->count; i++)
        copy.items[i] = fact_copy(&facts->items[i], arena);
    return copy;
}

bool fact_is_of_choice(const Fact *fact)
{
    return ends_with(fact->name, ".chosen-by");
}

void fact_decider(Facts *facts, const ChosenBy *decider)
{
    if (*decider->name)
        fact_text(facts, arena_printf(facts->arena, "choice%zu", ++facts->deciders), "chosen-by",
                  decider->name);
}

Changes facts_changes(const Facts *before, const Facts *after, Arena *arena)
{
    Changes changes = {0};
    bool *kept = arena_alloc(arena, before->count * sizeof *kept);
    size_t near = 0;
    for (size_t i = 0; i < after->count; i++) {
        const Fact *now = &after->items[i];
        const Fact *was = find_near(before, now->name, &near);
        if (was)
            kept[was - before->items] = true;
        if (!fact_equal(was, now) && !fact_is_of_choice(now))
            *ARENA_PUSH(arena, changes.items, changes.count) = (Change){now->name, was, now};
    }
    for (size_t i = 0; i < before->count; i++) {
        const Fact *was = &before->items[i];
        if (!kept[i] && !fact_is_of_choice(was))
            *ARENA_PUSH(arena, changes.items, changes.count) = (Change){was->name, was, NULL};
    }
    return changes;
}

static const Fact *kept_fact(const Fact *fact, Arena *arena)
{
    if (!fact)
        return NULL;
    Fact copy = fact_copy(fact, arena);
    return arena_copy(arena, &copy, sizeof copy);
}

Changes changes_copy(const Changes *changes, Arena *arena)
{
    Changes copy = {0};
    for (size_t i = 0; i < changes->count; i++) {
        const Fact *was = kept_fact(changes->items[i].before, arena);
        const Fact *now = kept_fact(changes->items[i].after, arena);
        *ARENA_PUSH(arena, copy.items, copy.count) =
            (Change){now ? now->name : was->name, was, now};
    }
    return copy;
}
