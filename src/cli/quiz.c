#include "cli/command.h"
#include "cli/practice.h"
#include "cli/selecting.h"
#include "study/blueprint.h"

enum { DEFAULT_COUNT = 10 };

/* With no game named, the user's own is tried before all of them. */
static bool pick(const Study *study, Selection selection, Picks *picks, Error *error)
{
    if (!selection.game && !selection.missed && !selection.flagged) {
        Selection usual = selection;
        usual.game = study_game(study);
        if (selection_pick(study, &usual, picks, NULL) && picks->count)
            return true;
    }
    if (!selection_pick(study, &selection, picks, error))
        return false;
    if (picks->count || selection.generated || !(selection.missed || selection.flagged) ||
        selection.unseen)
        return true;
    /* All that was missed or flagged may have been generated. */
    selection.generated = true;
    (void)selection_pick(study, &selection, picks, NULL);
    return true;
}

static Status quiz(Desk *desk, const Args *args)
{
    App *app = desk->app;
    Selection selection = {.count = DEFAULT_COUNT};
    Picks picks;
    Error error = {0};
    if (!selection_from_args(app, args, &selection))
        return STATUS_USAGE;
    if (args->words.count &&
        !selection_take_subject(&desk->study, args_joined(args, 0), &selection, &error))
        return desk_fail(desk, &error);
    if (!pick(&desk->study, selection, &picks, &error))
        return desk_fail(desk, &error);

    Practice practice =
        picks.count ? practice_run(desk, picks, selection.seed, "quiz") : (Practice){0};
    if (!practice.asked) {
        say(app->out, "No question fits that selection.");
        return STATUS_FAILED;
    }
    if (practice.right < practice.answered)
        desk_suggest(desk, "go over what you missed",
                     picks.items[0].info ? "quiz --missed" : "quiz --generated --missed");
    return STATUS_DONE;
}

static Status run(App *app, const Args *args)
{
    return desk_run(app, args, DESK_WORKS_WITHOUT, quiz);
}

const Command quiz_command = {
    .name = "quiz",
    .usage = "[TOPIC, RULES, CARD or ID]",
    .summary = "practise, with feedback after each answer",
    .details = "Asks 10 questions unless you give --count. An answer is a letter (b), several "
               "letters or an order (a c), a number, or true or false.\n"
               "During a question: hint, skip, flag NOTE, quit. After it: sim steps through its "
               "situation, and rule reads the rules that it cites.\n"
               "  quiz overwhelm\n"
               "  quiz --rules 1.9-1.18 --unseen\n"
               "  quiz --generated --count 20",
    .shared_options = selection_options,
    .completes = COMPLETES_TOPICS | COMPLETES_IDS,
    .run = run,
};
