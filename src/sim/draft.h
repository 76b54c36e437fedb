/* What a game's generator hands back: a fresh situation, and how to ask about it. The caller runs
 * it correctly and under each misconception, and throws away a draft that tells none apart. */
#ifndef SIM_DRAFT_H
#define SIM_DRAFT_H

#include "base/random.h"
#include "sim/facts.h"
#include "sim/situation.h"
#include "sim/trace.h"

typedef struct Draft Draft;

/* The caller sets `arena` and `situation.game`; the generator fills the rest from that arena. */
struct Draft {
    Arena *arena;
    Situation situation;
    Strings story; /* paragraphs: the board and the action, with the card facts that matter */
    const char *question; /* one sentence */
    Strings asked;        /* the facts that make up the answer; none if it asks "is this legal?" */
    /* Puts an answer into words. `facts` is NULL when the last step was refused. */
    void (*phrase)(const Draft *draft, const Facts *facts, Text *out);
    /* The explanation is the lesson, if there is one, and then the trace. `retell`, if there is
     * one, puts a line of it into the story's terms, or gives NULL for one that is beside the
     * point. */
    const char *lesson;
    const char *(*retell)(const Draft *draft, const TraceLine *line);
    const void *notes; /* whatever those functions need */
    bool broken;       /* a step did not parse: the generator's own mistake */
};

/* Appends steps written as prompt lines; put card names in double quotes. */
void draft_step(Draft *draft, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds a paragraph to the story. */
void draft_tell(Draft *draft, const char *format, ...) PRINTF_LIKE(2, 3);

/* `facts` are the names of those that make up the answer, separated by spaces. */
void draft_ask(Draft *draft, const char *question, const char *facts,
               void (*phrase)(const Draft *, const Facts *, Text *));
/* The answer is the fact's number, or 0 if it is absent. */
void draft_ask_count(Draft *draft, const char *question, const char *fact);

/* A question with the answer Yes or No, in both of its forms. */
typedef struct Whether {
    const char *flag;     /* the fact that it turns on; NULL for whether the last step is legal */
    const char *question; /* to which that means Yes */
    const char *opposite; /* to which it means No */
} Whether;

/* Asks one form or the other, so that a misconception does not always call for the same word. */
void draft_ask_whether(Draft *draft, Random *random, Whether whether);

#endif
