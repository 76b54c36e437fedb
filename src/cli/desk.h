/* What the commands that use a profile's progress share: opening it, and saying when it can't be
 * saved. */
#ifndef CLI_DESK_H
#define CLI_DESK_H

#include "cli/command.h"
#include "study/study.h"

#define OPTION_PROFILE                                                                      \
    {                                                                                       \
        .name = "profile", .value = "NAME", .help = "whose progress, for this command only" \
    }

typedef struct Desk {
    App *app;
    Study study;
    const char *profile;
    bool warned; /* the user has been told that saving fails */
} Desk;

/* What to do when the progress file can't be read. */
typedef enum DeskNeed { DESK_NEEDS_PROGRESS, DESK_WORKS_WITHOUT } DeskNeed;

/* Opens the corpus and the profile, runs `work`, and backs up what it saved. */
Status desk_run(App *app, const Args *args, DeskNeed need, Status (*work)(Desk *, const Args *));

/* Call before asking anything: warns if answers can't be saved. */
void desk_prepare_to_save(Desk *desk);
/* Takes the result of a write and returns it. Warns of the first failure in a row. */
bool desk_saved(Desk *desk, bool saved, const Error *error);
/* Says the error and returns STATUS_FAILED. */
Status desk_fail(Desk *desk, const Error *error);
/* "Next: REASON: COMMAND", with the command as it is typed here. */
void desk_suggest(Desk *desk, const char *reason, const char *command);

#endif
