#include "cli/command.h"
#include "cli/show.h"

static Status run_list(App *app, const Args *args)
{
    if (args->words.count > 0)
        return usage_error(app, args, "list takes only options; to search, use lookup");
    Corpus *corpus = app_corpus(app);
    if (!corpus)
        return STATUS_FAILED;
    const char *game = args_game(args) ? args_game(args)->id : NULL;
    Kind first = KIND_RULE;
    Kind last = KIND_TERM;
    if (kind_parse(args_value(args, "kind"), &first))
        last = first;

    json_t *array = args_flag(args, "json") ? json_array() : NULL;
    size_t count = 0;
    for (Kind kind = first; kind <= last; kind++) {
        Items items = corpus_list(corpus, args->arena, game, kind);
        count += items.count;
        for (size_t i = 0; array && i < items.count; i++)
            json_array_append_new(array, item_json(&items.items[i]));
        if (!array)
            show_listing(app, &items, 0);
    }
    if (array)
        out_json(app->out, array);
    if (count == 0)
        say(app->out, "There is nothing of that kind.");
    return count > 0 ? STATUS_DONE : STATUS_FAILED;
}

static const Option options[] = {
    OPTION_GAME,
    {.name = "kind",
     .value = "K",
     .help = "rule, ruling, term, card, question or situation",
     .words = "rule ruling term card question situation"},
    OPTION_JSON,
    {0},
};

const Command list_command = {
    .name = "list",
    .usage = "",
    .summary = "list entries, cards, questions or situations",
    .details = "Without --kind, lists the rules, rulings and glossary terms.",
    .options = options,
    .pages = true,
    .run = run_list,
};
