/* What comes of applying a step: its trace, the choices made, or why it was refused. */
#ifndef SIM_TRACE_H
#define SIM_TRACE_H

#include "base/error.h"

#include <stdint.h>

typedef enum Verdict {
    VERDICT_RAN,
    VERDICT_ILLEGAL,     /* the rules forbid it */
    VERDICT_ENDLESS,     /* it loops for ever */
    VERDICT_UNSUPPORTED, /* the core does not know a card */
    VERDICT_INVALID,     /* the situation or a card's data is faulty */
    VERDICT_CANCELLED,   /* the user backed out of a choice */
} Verdict;

typedef struct Refusal {
    const char *cite;    /* for an illegal or endless step; may be NULL */
    const char *message; /* for an unsupported one, the card's name */
    const char *file;    /* may be NULL */
    int line;
} Refusal;

typedef struct TraceLine {
    const char *cite; /* NULL only on the record of a choice that cited nothing */
    const char *text;
    int depth;
    bool choice; /* it records a decision */
    bool remark; /* it says why something did not happen, or what was assumed */
} TraceLine;

typedef struct Trace {
    TraceLine *lines;
    size_t count;
} Trace;

typedef struct ChoiceOption {
    int value;
    uint64_t weight;
    const char *key;
    const char *label;
} ChoiceOption;

typedef struct Choice {
    const char *player; /* NULL for chance */
    const char *cite;
    const char *prompt;
    ChoiceOption *options;
    size_t count;
} Choice;

/* The index of the option that has this key or spelling, or -1. */
long choice_match(const Choice *choice, const char *answer);
/* An option's key without its other spellings. */
const char *choice_key(const ChoiceOption *option, Arena *arena);

/* Answers the choices that a step leaves open: an option's index, or -1 to cancel the step. */
typedef struct Chooser {
    long (*choose)(void *context, const Choice *choice, const Trace *so_far);
    void *context;
} Chooser;

#endif
