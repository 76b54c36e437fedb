/* The command-line options that choose questions, for `quiz` and every command like it. */
#ifndef SESSION_SELECTING_H
#define SESSION_SELECTING_H

#include "session/studying/student.h"
#include "study/selection.h"

/* The rows that narrow by subject. */
#define OPTIONS_SUBJECT                                                                            \
    OPTION_GAME,                                                                                   \
        {.name = "topic", .value = "T", .help = "only this topic", .completes = COMPLETES_TOPICS}, \
        {.name = "rules",                                                                          \
         .value = "R",                                                                             \
         .help = "only these rules: 1.9, or 1.9-1.18",                                             \
         .completes = COMPLETES_IDS},                                                              \
        {.name = "level", .value = "L", .help = "only this level: apprentice, one or two"},        \
    {                                                                                              \
        .name = "era", .value = "E", .help = "a game's earlier rules instead, such as 1996",       \
        .completes = COMPLETES_ERAS                                                                \
    }

#define OPTION_SEED                                                                             \
    {                                                                                           \
        .name = "seed", .value = "S", .help = "a number; the same one gives the same questions" \
    }

/* All of them, with --profile: for a Command's `shared_options`. */
extern const Option selection_options[];

/* Reads whichever of those options were given over the defaults in `selection`. Without --seed the
 * seed is fresh. False after saying what is wrong with the usage. */
bool selection_from_request(Session *session, const Request *request, Selection *selection);
/* Bare words are a question's id, or else rules, a topic, an import or a card: whichever they name.
 */
bool selection_take_subject(const Study *study, const char *subject, Selection *selection,
                            Error *error);

#endif
