#include "cli/command.h"
#include "cli/question_view.h"
#include "study/generate.h"

enum { DEFAULT_LIMIT = 20, MOST_LISTED = 100000 };

static json_t *attempt_json(const Attempt *attempt, size_t number)
{
    return json_pack("{s:i, s:s, s:I, s:o, s:o, s:b, s:b, s:o, s:o, s:o}", "number", (int)number,
                     "date", day_text(attempt->day).text, "time", (json_int_t)attempt->at,
                     "activity", json_text(attempt->activity), "id", json_text(attempt->item),
                     "correct", attempt->correct, "hinted", attempt->hinted, "given",
                     json_text(attempt->given), "diagnosis", json_text(attempt->diagnosis),
                     "generated", json_text(attempt->question));
}

static void list_answers(Desk *desk, Attempts attempts)
{
    Output *out = desk->app->out;
    out_paging(out, true);
    for (size_t i = 0; i < attempts.count; i++) {
        const Attempt *attempt = &attempts.items[i];
        out_item(
            out, 0, attempt->correct ? STYLE_GOOD : STYLE_BAD,
            arena_printf(desk->study.arena, "%3zu %s", i + 1, attempt->correct ? "right" : "wrong"),
            11, "%s %s", day_text(attempt->day).text, attempt->item);
    }
    out_paging(out, false);
    if (attempts.count)
        desk_suggest(desk, "see one again", "answers 1");
    else
        out_text(out, STYLE_PLAIN, 0, "No answers yet.");
}

/* A generated question comes from the log itself, whatever the generator would do today. */
static Status replay(Desk *desk, const Attempt *attempt)
{
    Study *study = &desk->study;
    Error error = {.message = "that question has been withdrawn"};
    const Question *question = attempt->question
                                   ? generated_read(attempt->question, study->arena, &error)
                                   : corpus_question(study->corpus, study->arena, attempt->item);
    if (!question)
        return desk_fail(desk, &error);
    Random random = random_seeded((uint64_t)attempt->stamp);
    Posed posed = pose(question, &random);
    Reply reply;
    view_question(desk, &posed);
    if (!reply_read(question, attempt->given, &reply)) {
        out_text(desk->app->out, STYLE_WARNING, 0,
                 "Its options have changed since you answered: %s", attempt->given);
        view_feedback(desk, &posed, NULL);
    } else {
        view_feedback(desk, &posed, &reply);
    }
    if (question->situation)
        view_situation(desk, question);
    return STATUS_DONE;
}

static Status show_answers(Desk *desk, const Args *args)
{
    long limit = DEFAULT_LIMIT;
    Attempts attempts;
    Error error = {0};
    bool one = args->words.count > 0;
    if (!args_number(desk->app, args, "limit", 1, MOST_LISTED, &limit))
        return STATUS_USAGE;
    if (one && (!parse_long(args_joined(args, 0), &limit) || limit < 1 || limit > MOST_LISTED))
        return usage_error(desk->app, args, "give an answer's number, from 1 to %d", MOST_LISTED);
    if (!progress_recent(desk->study.progress, args->arena, (size_t)limit, &attempts, &error))
        return desk_fail(desk, &error);
    if (one && attempts.count < (size_t)limit) {
        say(desk->app->out, "There is no answer %ld; you have given %zu.", limit, attempts.count);
        return STATUS_FAILED;
    }
    if (args_flag(args, "json")) {
        json_t *list = json_array();
        for (size_t i = one ? attempts.count - 1 : 0; i < attempts.count; i++)
            json_array_append_new(list, attempt_json(&attempts.items[i], i + 1));
        out_json(desk->app->out, list);
    } else if (one) {
        return replay(desk, &attempts.items[attempts.count - 1]);
    } else {
        list_answers(desk, attempts);
    }
    return STATUS_DONE;
}

static Status run(App *app, const Args *args)
{
    return desk_run(app, args, DESK_NEEDS_PROGRESS, show_answers);
}

static const Option options[] = {
    {.name = "limit", .value = "N", .help = "how many to list (20)"},
    OPTION_PROFILE,
    OPTION_JSON,
    {0},
};

const Command answers_command = {
    .name = "answers",
    .usage = "[NUMBER]",
    .summary = "list your latest answers, or replay one",
    .details = "Answer 1 is the latest. A generated question is replayed exactly as it was asked.",
    .options = options,
    .run = run,
};
