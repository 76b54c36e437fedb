#include "cli/desk.h"

#include "study/profile.h"

Status desk_fail(Desk *desk, const Error *error)
{
    say_error(desk->app->out, error);
    return STATUS_FAILED;
}

Status desk_run(App *app, const Args *args, DeskNeed need, Status (*work)(Desk *, const Args *))
{
    Error error = {0};
    const char *typed = args_value(args, "profile");
    Desk desk = {.app = app,
                 .study = {.arena = args->arena, .today = day_of(app_now(app))},
                 .profile = typed ? profile_name(args->arena, typed, &error)
                                  : profile_current(args->arena, app->places.data)};
    if (!desk.profile)
        return usage_error(app, args, "%s", error.message);
    desk.study.corpus = app_corpus(app);
    if (!desk.study.corpus)
        return STATUS_FAILED;
    desk.study.progress = progress_open(
        &(ProgressOptions){app->places.data, desk.profile, say_notice, app->out}, &error);
    if (!desk.study.progress)
        return desk_fail(&desk, &error);

    bool loaded = study_load(&desk.study, &error);
    if (!loaded)
        say(app->out, "Can't read your progress: %s", error.message);
    else if (study_clock_is_behind(&desk.study))
        say(app->out, "The clock reads earlier than some of your answers. Nothing is lost, but "
                      "check the date.");
    Status status = loaded || need == DESK_WORKS_WITHOUT ? work(&desk, args) : STATUS_FAILED;

    size_t unsaved = progress_unsaved(desk.study.progress);
    if (unsaved && !progress_save(desk.study.progress, (Attempts){0}, (Records){0}, NULL))
        say(app->out, "%zu answer%s could not be saved.", unsaved, plural((long)unsaved));
    progress_close(desk.study.progress);
    return status;
}

void desk_prepare_to_save(Desk *desk)
{
    Error error = {0};
    desk_saved(desk, progress_can_save(desk->study.progress, &error), &error);
}

bool desk_saved(Desk *desk, bool saved, const Error *error)
{
    if (!saved && !desk->warned)
        say(desk->app->out, "Can't save your progress: %s. You can carry on without it.",
            error->message);
    desk->warned = !saved;
    return saved;
}

void desk_suggest(Desk *desk, const char *reason, const char *command)
{
    Output *out = desk->app->out;
    out_blank(out);
    out_begin(out, 0, 2);
    out_span(out, STYLE_HEADING, "Next: ");
    out_span(out, STYLE_PLAIN, "%s: ", reason);
    out_span(out, STYLE_ID, "%s%s", app_prefix(desk->app), command);
    out_end(out);
}
