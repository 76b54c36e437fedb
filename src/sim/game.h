/* The table that each game fills. Shared code knows a game only through it. */
#ifndef SIM_GAME_H
#define SIM_GAME_H

#include "base/random.h"
#include "sim/draft.h"
#include "sim/facts.h"
#include "sim/run.h"
#include "sim/view.h"

typedef struct Era {
    const char *id; /* "today", "1996" */
    const char *name;
} Era;

/* A switch that makes the core apply one rule the way learners get it wrong. */
typedef struct Misconception {
    const char *slug;      /* never changes: progress hangs on it */
    const char *belief;    /* "Overwhelm ignores Shields" */
    const char *diagnosis; /* to someone who chose its answer: "You let ... (1.9.11)." */
    const char *cite;
    const char *topic;
} Misconception;

typedef struct Situation Situation;
typedef struct Core Core;
typedef struct Encounter Encounter;
typedef struct Meetings Meetings;

/* One move towards making a typed step playable, as prompt lines in the arena; each may be NULL. */
typedef struct Shorthand {
    Arena *arena;
    const char *setup; /* a set-up step to assume first */
    const char *step;  /* what to play instead */
} Shorthand;

/* Members marked optional may be NULL. A state is plain data, copied with memcpy and compared by
 * its bytes; it may point into the library and at the strings of steps. */
struct Game {
    const char *id;
    const char *name;
    /* A second core with the same id and other verbs, such as tournament policy. A situation that
     * opens with one of those verbs is the annex's. Optional. */
    const Game *annex;
    /* The root element of the files that it reads in place of cards; see Shelf. Optional. */
    const char *documents;
    const char *players; /* those who have a view, separated by spaces; optional */
    const Verb *verbs;
    size_t verb_count;
    const Era *eras; /* optional; the first is today's rules */
    size_t era_count;
    /* The rules of release 1.0, if they are no longer today's. That release saved its boards with
     * a version and no era. Optional. */
    const char *first_era;
    const Misconception *misconceptions;
    size_t misconception_count;
    /* Every property that a fact can have, separated by spaces, so that a misspelt one in a claim
     * is an error and not merely absent. Optional. */
    const char *properties;
    /* Whether its facts say who made each choice of the last step; see fact_decider. */
    bool tells_deciders;
    const char *sandbox_example; /* a few lines to try, separated by semicolons */
    size_t state_size;

    /* The library holds the cards, compiled as they are needed. The shelf outlives it. */
    void *(*open)(const Shelf *shelf, Error *error);
    void (*close)(void *library);
    /* Checks the data of the card at a shelf index, and describes it. */
    bool (*describe_card)(void *library, size_t card, CardView *view, Error *error);

    /* Turns zeroed memory into the state before any step. Optional. */
    void (*start)(Run *run, void *state);
    /* Optional, for a state with much unused room: copies onto another state, or zeroed memory. */
    void (*copy)(void *to, const void *from);
    /* Optional: a hash that is the same for states that no later step can tell apart. */
    uint64_t (*digest)(Run *run, const void *state);
    /* Resolves a step completely. After a refusal the state is thrown away. */
    void (*apply)(Run *run, void *state, const Step *step);
    /* `run` is here for the library, the era and misconceptions: these make no choices. */
    void (*facts)(Run *run, const void *state, Facts *facts);
    /* The board as `viewer`, one of `players`, may see it; NULL is a judge, who sees all. */
    void (*board)(Run *run, const void *state, const char *viewer, Board *board);
    /* What people call a fact's subject ("Wampa" for a1), or NULL. Optional. */
    const char *(*name_of)(Run *run, const void *state, const char *subject);
    /* Prompt lines for steps that may be legal now; the caller tries each. Optional. */
    void (*actions)(Run *run, const void *state, Strings *lines, Arena *arena);
    /* Spares the sandbox's user the set-up that a step plainly needs. It is asked again after each
     * move, until it has none to make. Files never get this help. Optional. */
    void (*shorthand)(Run *run, const void *state, const Situation *so_far, const Step *step,
                      Shorthand *shorthand);
    /* What to type in the sandbox to get past a refusal under that rule, or NULL. Optional. */
    const char *(*advice)(const char *cite);
    /* Traces the sum behind a value, or with a NULL property behind each of the subject's values;
     * run_invalid if there is none. Optional. */
    void (*why)(Run *run, const void *state, const char *subject, const char *property);
    /* Traces whether the subject's information, or that one piece of it, is open or hidden, and to
     * whom. Optional. */
    void (*secrecy)(Run *run, const void *state, const char *subject, const char *property);

    /* Drafts a question that is likely to catch the misconception; false if this try came to
     * nothing. Optional. */
    bool (*generate)(void *library, Random *random, int misconception, Draft *draft);
    /* Builds and plays the smallest boards on which some cards meet. Optional. */
    void (*meet)(const Core *core, const Encounter *encounter, Arena *arena, Meetings *meetings);
};

/* Told now and then how a long search is going. By returning false it ends the search, which is
 * then incomplete. */
typedef struct Watcher {
    bool (*goes_on)(void *context, size_t outcomes_found);
    void *context;
} Watcher;

/* A game with its cards at hand. */
struct Core {
    const Game *game;
    const Shelf *shelf;
    void *library;
    Watcher watcher; /* may be zeroed */
    bool plain;      /* searches merge and skip nothing: slow, but a check on those that do */
};

/* Which rules apply. Zeroed, or as a NULL pointer, it means the situation's era, played correctly.
 */
typedef struct Ruleset {
    const char *era;
    const Misconception *misconception;
} Ruleset;

bool core_open(Core *core, const Game *game, const Shelf *shelf, Error *error);
/* Safe on a zeroed core. */
void core_close(Core *core);
void game_copy(const Game *game, void *to, const void *from);
/* The era's index: 0 for NULL, -1 if the game has no such era. */
int game_era(const Game *game, const char *era);
/* The rules, with the situation's era where they name none. */
Ruleset ruleset_for(const Ruleset *rules, const Situation *situation);
/* The index of the era that the situation runs in under these rules, or -1. */
int ruleset_era(const Ruleset *rules, const Situation *situation);

#endif
