#include "cli/command.h"
#include "cli/practice.h"

#include <string.h>

static Status list_flags(Desk *desk, const Args *args)
{
    Output *out = desk->app->out;
    const Records *records = &desk->study.records;
    json_t *list = args_flag(args, "json") ? json_array() : NULL;
    size_t count = 0;
    for (size_t i = 0; i < records->count; i++) {
        const Record *record = &records->items[i];
        if (!record->value || !starts_with(record->name, RECORD_FLAG))
            continue;
        const char *item = record->name + strlen(RECORD_FLAG);
        count++;
        if (list) {
            json_array_append_new(list, json_pack("{s:o, s:o}", "id", json_text(item), "note",
                                                  json_text(record->value)));
            continue;
        }
        out_text(out, STYLE_ID, 0, "%s", item);
        if (*record->value)
            out_text(out, STYLE_PLAIN, 2, "%s", record->value);
    }
    if (list)
        out_json(out, list);
    else if (!count)
        out_text(out, STYLE_PLAIN, 0, "Nothing is flagged. Type flag NOTE at any question.");
    return STATUS_DONE;
}

static Status unflag(Desk *desk, const char *item)
{
    Study *study = &desk->study;
    Error error = {0};
    if (!record_value(&study->records, RECORD_FLAG, item)) {
        say(desk->app->out, "%s is not flagged.", item);
        return STATUS_FAILED;
    }
    if (!progress_set(study->progress, arena_printf(study->arena, RECORD_FLAG "%s", item), NULL,
                      &error))
        return desk_fail(desk, &error);
    out_text(desk->app->out, STYLE_PLAIN, 0, "%s is no longer flagged.", item);
    return STATUS_DONE;
}

static Status flag(Desk *desk, const Args *args)
{
    if (args_value(args, "remove"))
        return unflag(desk, args_value(args, "remove"));
    if (!args->words.count)
        return list_flags(desk, args);
    const Item *item = corpus_resolve(desk->study.corpus, args->arena, NULL, args->words.items[0]);
    if (!item || item->kind != KIND_QUESTION) {
        say(desk->app->out, "There is no question %s.", args->words.items[0]);
        return STATUS_FAILED;
    }
    return practice_flag(desk, item->id, args_joined(args, 1)) ? STATUS_DONE : STATUS_FAILED;
}

static Status run(App *app, const Args *args)
{
    return desk_run(app, args, DESK_NEEDS_PROGRESS, flag);
}

static const Option options[] = {
    {.name = "remove",
     .value = "ID",
     .help = "take a question's flag off",
     .completes = COMPLETES_IDS},
    OPTION_PROFILE,
    OPTION_JSON,
    {0},
};

const Command flag_command = {
    .name = "flag",
    .usage = "[ID [NOTE...]]",
    .summary = "flag a question with a note, or list your flags",
    .details = "quiz --flagged asks the flagged questions.",
    .options = options,
    .completes = COMPLETES_IDS,
    .pages = true,
    .free_text = true,
    .run = run,
};
