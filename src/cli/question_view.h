/* Showing a question, and what goes with its answer. */
#ifndef CLI_QUESTION_VIEW_H
#define CLI_QUESTION_VIEW_H

#include "cli/desk.h"
#include "study/posed.h"

/* Its text, its options and how to answer. */
void view_question(Desk *desk, const Posed *posed);
/* Its hint, or else the name of the rule to think about. */
void view_hint(Desk *desk, const Question *question);
/* Whether the reply is right, why not, and the explanation. NULL stands for no reply. */
void view_feedback(Desk *desk, const Posed *posed, const Reply *reply);
/* The full text of the entries that it cites. */
void view_rules(Desk *desk, const Question *question);
/* Steps through its situation. */
void view_situation(Desk *desk, const Question *question);

/* One entry, as lessons and explanations give it. */
void view_entry(Desk *desk, const char *id);

#endif
