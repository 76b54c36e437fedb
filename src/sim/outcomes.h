/* Trying every answer to every open choice of a situation. */
#ifndef SIM_OUTCOMES_H
#define SIM_OUTCOMES_H

#include "sim/fact_pool.h"
#include "sim/game.h"
#include "sim/odds.h"
#include "sim/trace.h"

/* One answer on the way to an outcome. Forced and scripted ones are listed too. */
typedef struct Answer {
    size_t step; /* index in the situation */
    const char *key;
    bool open; /* the search picked it from several */
    ChosenBy decider;
} Answer;

typedef struct Outcome {
    FactRow facts;   /* see outcome_facts */
    Answer *answers; /* the first way found to reach it */
    size_t answer_count;
    /* Its probability. Where players choose too, the best that their choices can make it. */
    Odds odds;
} Outcome;

typedef struct Outcomes {
    Arena arena;
    FactPool facts;  /* of them all */
    Verdict verdict; /* VERDICT_RAN if any branch got to the end */
    Outcome *items;
    size_t count;
    size_t branches; /* what it spent of LIMIT_BRANCHES */
    bool incomplete; /* it stopped at LIMIT_BRANCHES or LIMIT_OUTCOMES: nothing is proven */
    bool cancelled;  /* it is incomplete because the core's watcher ended it */
    bool endless;    /* some branch loops for ever */
    bool chance;     /* chance was left open, so the odds matter */
    bool choices;    /* a player's choice was left open */
    /* Unless it ran: why not, and the furthest step that any branch reached. */
    Refusal refusal;
    size_t refused_step;
    bool refused_last;   /* it is illegal, and that step is the situation's last action */
    bool unanswered;     /* it is illegal because a `choose` step fits no choice */
    Strings unsupported; /* every card that the core does not know */
} Outcomes;

/* Fills `outcomes`, to be freed with outcomes_free, and returns its verdict. Expectations are not
 * checked. */
Verdict outcomes_find(const Core *core, const Situation *situation, const Ruleset *rules,
                      Outcomes *outcomes);
/* For showing a search that chance has kept from finishing, such as both players' draws from
 * shuffled decks: it lets chance fall one way, and tries every choice. False, with nothing to free,
 * if that does not finish either. The outcomes are marked incomplete. */
bool outcomes_find_for_one_deal(const Core *core, const Situation *situation, const Ruleset *rules,
                                Outcomes *outcomes);
void outcomes_free(Outcomes *outcomes);
/* The list is in the arena, and its strings last as long as the outcomes. */
Facts outcome_facts(const Outcomes *outcomes, const Outcome *outcome, Arena *arena);
/* The situation with `choose` steps that pin every choice on the way to the outcome. */
Situation outcome_pinned(const Situation *situation, const Outcome *outcome, Arena *arena);
/* Says in `error` why the outcomes prove nothing: refused, unsupported, faulty or incomplete. */
void outcomes_explain(const Outcomes *outcomes, const Situation *situation, Error *error);

#endif
