#include "cli/selecting.h"

#include "base/limits.h"

#include <limits.h>
#include <string.h>

/* A fresh seed is short enough to read out to someone. */
enum { FRESH_SEEDS = 1000000000 };

const Option selection_options[] = {
    OPTIONS_SUBJECT,
    {.name = "card",
     .value = "NAME",
     .help = "only questions with this card",
     .completes = COMPLETES_CARDS},
    {.name = "missed", .help = "those that you got wrong the last time"},
    {.name = "unseen", .help = "those that you have never answered"},
    {.name = "flagged", .help = "those that you have flagged"},
    {.name = "generated", .help = "fresh situations, each wrong answer with its diagnosis"},
    {.name = "count", .value = "N", .help = "how many questions", .letter = 'n'},
    OPTION_SEED,
    OPTION_PROFILE,
    {0},
};

static bool read_level(App *app, const Args *args, Selection *selection)
{
    const char *typed = args_value(args, "level");
    if (!typed)
        return true;
    Level level = LEVEL_ONE;
    if (!level_parse_typed(typed, &level)) {
        usage_error(app, args, "--level is apprentice, one or two");
        return false;
    }
    selection->levels = 1U << level;
    return true;
}

bool selection_from_args(App *app, const Args *args, Selection *selection)
{
    long count = (long)selection->count;
    long seed = (long)(random_fresh_seed() % FRESH_SEEDS);
    if (!args_number(app, args, "count", 1, LIMIT_QUESTIONS, &count) ||
        !args_number(app, args, "seed", 0, LONG_MAX, &seed) || !read_level(app, args, selection))
        return false;
    selection->count = (size_t)count;
    selection->seed = (uint64_t)seed;
    if (args_game(args))
        selection->game = args_game(args)->id;
    selection->topic = args_value(args, "topic");
    selection->rules = args_value(args, "rules");
    selection->card = args_value(args, "card");
    selection->era = args_value(args, "era");
    selection->every_era = selection->every_era && !selection->era;
    selection->missed = args_flag(args, "missed");
    selection->unseen = args_flag(args, "unseen");
    selection->flagged = args_flag(args, "flagged");
    selection->generated = args_flag(args, "generated");
    return true;
}

bool selection_take_subject(const Study *study, const char *subject, Selection *selection,
                            Error *error)
{
    const Item *item = corpus_item(study->corpus, study->arena, subject);
    if ((item && item->kind == KIND_QUESTION) || strstr(subject, ":misconception/")) {
        selection->item = subject;
        selection->generated = !item;
        selection->every_era = true;
        return true;
    }
    Picks picks;
    const char *game = selection->game;
    if (selection_pick(study, &(Selection){.game = game, .topic = subject}, &picks, error))
        selection->topic = subject;
    else if (selection_pick(study, &(Selection){.game = game, .rules = subject}, &picks, NULL))
        selection->rules = subject;
    else if (selection_pick(study, &(Selection){.game = game, .card = subject}, &picks, NULL))
        selection->card = subject;
    else
        return false;
    return true;
}
