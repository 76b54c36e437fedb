/* Facts describe a game state: subject.property = value. One that does not apply is absent. */
#ifndef SIM_FACTS_H
#define SIM_FACTS_H

#include "base/text.h"

typedef enum FactType { FACT_NUMBER, FACT_FLAG, FACT_TEXT } FactType;

typedef struct Fact {
    const char *name; /* "subject.property" */
    FactType type;
    long number;      /* a flag is 0 or 1 */
    const char *text; /* only for FACT_TEXT */
} Fact;

typedef struct FactPool FactPool;

/* Start with `Facts facts = {.arena = ...}`. Adding a fact copies its strings. */
typedef struct Facts {
    Arena *arena;
    Fact *items;
    size_t count;
    size_t deciders; /* how many of them fact_decider added */
    FactPool *pool;  /* see fact_pool_begin; usually NULL */
} Facts;

void fact_number(Facts *facts, const char *subject, const char *property, long number);
void fact_flag(Facts *facts, const char *subject, const char *property, bool flag);
void fact_text(Facts *facts, const char *subject, const char *property, const char *text);

/* NULL if absent. */
const Fact *facts_find(const Facts *facts, const char *name);
/* A number or flag, or `otherwise` if absent. */
long facts_number(const Facts *facts, const char *name, long otherwise);
/* The value as XML and claims spell it: 3, yes, ground, or "absent" for NULL. */
const char *fact_value(const Fact *fact, Arena *arena);
const char *fact_name(const char *subject, const char *property, Arena *arena);
/* The part of the name before its last dot. */
const char *fact_subject(const char *name, Arena *arena);
/* The part after it. */
const char *fact_property(const char *name);
/* Either may be NULL, for absent. */
bool fact_equal(const Fact *a, const Fact *b);
/* The same whatever order the facts were added in. */
uint64_t facts_hash(const Facts *facts);
Facts facts_copy(const Facts *facts, Arena *arena);

/* Who made a choice: a player's name, or "" for chance and for a choice with one option. */
typedef struct ChosenBy {
    char name[8];
} ChosenBy;

/* Adds choice1.chosen-by, or the next after those that are there, unless nobody decided. */
void fact_decider(Facts *facts, const ChosenBy *decider);
/* Such a fact tells of the way to a state and not of the state, so it is never a change. */
bool fact_is_of_choice(const Fact *fact);

typedef struct Change {
    const char *name;
    const Fact *before; /* NULL if it was absent */
    const Fact *after;  /* NULL if it is now */
} Change;

typedef struct Changes {
    Change *items;
    size_t count;
} Changes;

Changes facts_changes(const Facts *before, const Facts *after, Arena *arena);
/* A copy that does not need the facts that were compared. */
Changes changes_copy(const Changes *changes, Arena *arena);

#endif
