#include "corpus/search/situations.h"
#include "games/games.h"
#include "session/playing/editor.h"
#include "session/playing/eras_view.h"
#include "session/playing/narrate.h"
#include "session/playing/outcomes_view.h"
#include "session/playing/sim_json.h"
#include "session/request.h"
#include "sim/claim.h"

typedef struct Job {
    Session *session;
    const Core *core;
    const Situation *situation;
    Ruleset rules;
    bool json;
    bool strict;
} Job;

static Status status_of(Job *job, Verdict verdict, const Refusal *refusal)
{
    if (verdict == VERDICT_INVALID && job->json)
        narrate_refusal(job->session, verdict, refusal);
    return verdict == VERDICT_INVALID ? STATUS_FAILED : STATUS_DONE;
}

static void add_title(const Job *job)
{
    const Situation *situation = job->situation;
    if (!job->json && (situation->title || situation->id))
        screen_text(job->session->screen, STYLE_HEADING, 0, "%s",
                    situation->title ? situation->title : situation->id);
}

static Status list_outcomes(Job *job)
{
    Outcomes outcomes;
    outcomes_find(job->core, job->situation, &job->rules, &outcomes);
    add_title(job);
    if (job->json)
        add_outcomes_json(job->session->screen, job->situation, &outcomes);
    else
        view_outcomes(job->session, job->core, job->situation, &job->rules, &outcomes, 0);
    Status status =
        outcomes.cancelled ? STATUS_FAILED : status_of(job, outcomes.verdict, &outcomes.refusal);
    outcomes_free(&outcomes);
    return status;
}

static Status add_playback(Job *job)
{
    Arena arena = {0};
    Playback playback;
    Error error;
    Status status = STATUS_FAILED;
    Situation script = playback_script(job->core, job->situation, &job->rules, &arena);
    if (playback_run(job->core, &script, &job->rules, NULL, &arena, &playback, &error)) {
        screen_data(job->session->screen, playback_json(job->situation, &playback));
        const StepReport *last = playback.count ? &playback.steps[playback.count - 1] : NULL;
        status = last ? status_of(job, last->verdict, &last->refusal) : STATUS_DONE;
    } else {
        screen_error(job->session->screen, &error);
    }
    arena_free(&arena);
    return status;
}

/* A situation that the core does not support fails nothing, unless the job is strict. */
static Status check_expectations(Job *job)
{
    bool expects = false;
    for (size_t i = 0; i < job->situation->step_count; i++)
        expects |= job->situation->steps[i].verb == STEP_EXPECT;
    if (!expects)
        return STATUS_DONE;
    Problems problems = {0};
    size_t checks = expectations_check(job->core, job->situation, &job->rules, &problems);
    Outcomes outcomes = {0};
    bool excused = problems.count && outcomes_find(job->core, job->situation, &job->rules,
                                                   &outcomes) == VERDICT_UNSUPPORTED;
    for (size_t i = 0; !excused && i < problems.count; i++)
        screen_notice(job->session->screen, "%s:%d: %s", problems.items[i].file,
                      problems.items[i].line, problems.items[i].message);
    if (excused)
        screen_notice(job->session->screen,
                      "%s:%d: its expectations were not checked, because the rules core does not "
                      "fully know \"%s\".",
                      job->situation->file ? job->situation->file : "", job->situation->line,
                      outcomes.refusal.message);
    if (checks && !problems.count && !job->json && !job->session->host.interactive)
        screen_text(job->session->screen, STYLE_DIM, 0, "%zu expectation%s met.", checks,
                    plural((long)checks));
    Status status = problems.count && (!excused || job->strict) ? STATUS_FAILED : STATUS_DONE;
    outcomes_free(&outcomes);
    problems_free(&problems);
    return status;
}

/* The situations that one command names. */
typedef struct Series {
    const Request *request;
    Situations found;
    size_t next;
    Job job;       /* the last one started */
    bool waiting;  /* for its walk or its sandbox to finish */
    bool checking; /* its expectations, after that */
    Status worst;
} Series;

/* Does the job, or pushes the activity that does. */
static Status start_job(Series *series)
{
    const Request *request = series->request;
    Job *job = &series->job;
    const Situation *situation = job->situation;
    if (!job->core)
        return STATUS_FAILED;
    if (game_era(situation->game, job->rules.era) < 0)
        return usage_error(job->session, request, "%s has no era \"%.60s\"", situation->game->name,
                           job->rules.era);
    series->checking = request->words.count && !request_flag(request, "sandbox");
    if (!series->checking) {
        editor_start(job->session, situation, &job->rules);
    } else if (request_flag(request, "compare")) {
        add_title(job);
        return view_eras(job->session, job->core, situation, job->json);
    } else if (request_flag(request, "outcomes")) {
        return list_outcomes(job);
    } else if (job->json) {
        return add_playback(job);
    } else {
        walk_start(job->session, situation, &job->rules);
    }
    series->waiting = true;
    return STATUS_DONE;
}

static void end_job(Series *series, Status status)
{
    if (status == STATUS_DONE && series->checking)
        status = check_expectations(&series->job);
    series->worst = status > series->worst ? status : series->worst;
    series->waiting = false;
    if (series->job.session->cancelled || status == STATUS_USAGE)
        series->next = series->found.count;
    if (series->next < series->found.count)
        activity_pause(series->job.session);
}

static void proceed(Session *session, void *state)
{
    Series *series = state;
    const Request *request = series->request;
    if (series->waiting) {
        end_job(series, session->activity->finished);
        return;
    }
    if (series->next == series->found.count) {
        activity_finish(session, series->worst);
        return;
    }
    if (series->next && !series->job.json)
        screen_gap(session->screen);
    const Situation *situation = &series->found.items[series->next++];
    series->job = (Job){session,
                        session_core(session, situation->game),
                        situation,
                        {.era = request_value(request, "era")},
                        request_flag(request, "json"),
                        request_flag(request, "strict")};
    Status status = start_job(series);
    if (!series->waiting)
        end_job(series, status);
}

/* Several words are several files or ids; failing that, one name such as "CR 1.9.11". */
static bool find_situations(Session *session, const Request *request, Situations *found)
{
    const char *game = request_value(request, "game");
    Error error;
    for (size_t i = 0; i < request->words.count; i++) {
        if (situations_named(session->corpus, request->arena, game, request->words.items[i], found,
                             &error))
            continue;
        *found = (Situations){0};
        if (request->words.count > 1 && situations_named(session->corpus, request->arena, game,
                                                         request_joined(request, 0), found, NULL))
            return true;
        screen_error(session->screen, &error);
        if (session->host.interactive && !request_flag(request, "json"))
            screen_hint(session->screen, "To build a board of your own, type %ssim alone.",
                        session_prefix(session));
        return false;
    }
    return true;
}

static Status run_sim(Session *session, const Request *request)
{
    static const ActivityKind KIND = {proceed};
    uint64_t seed;
    bool reports = request_flag(request, "outcomes") || request_flag(request, "compare");
    if (!request_seed(session, request, &seed))
        return STATUS_USAGE;
    if (!request->words.count && (reports || request_flag(request, "json")))
        return usage_error(session, request, "say which situation: an id or a file");
    Situations found = {0};
    if (!session_corpus(session) || !find_situations(session, request, &found))
        return STATUS_FAILED;
    if (!request->words.count)
        *ARENA_PUSH(request->arena, found.items, found.count) = (Situation){
            .game = request_game(request) ? request_game(request) : game_at(0), .seed = seed};
    if (request_flag(request, "sandbox"))
        found.count = 1;
    screen_paging(session->screen, reports && !request_flag(request, "json"));
    for (size_t i = 0; request_value(request, "seed") && i < found.count; i++)
        found.items[i].seed = seed;
    activity_push(session, &KIND, &(Series){request, found}, sizeof(Series));
    return STATUS_DONE;
}

static const Option options[] = {
    {.name = "outcomes", .help = "try every choice, and list each distinct result"},
    {.name = "sandbox", .help = "play it, then carry on in the sandbox"},
    {.name = "era",
     .value = "E",
     .help = "a game's earlier rules, such as 1996",
     .completes = COMPLETES_ERAS},
    {.name = "compare", .help = "both eras side by side, with the step where they part"},
    {.name = "seed", .value = "S", .help = "a number; the same one gives the same rolls and draws"},
    {.name = "strict", .help = "fail if an unknown card keeps an expectation from being checked"},
    OPTION_GAME,
    OPTION_JSON,
    {0},
};

const Command sim_command = {
    .name = "sim",
    .usage = "[ID or FILE...]",
    .summary = "play out a situation rule by rule, or build one in the sandbox",
    .details = "Give a file, or the id of a situation, a question or a ruling. With neither, the "
               "sandbox opens on an empty board; type help there, or format twin-suns for that "
               "format.\n"
               "  sim\n  sim --game swccg\n  sim board.xml --outcomes",
    .options = options,
    .completes = COMPLETES_IDS | COMPLETES_FILES,
    .plain_options = true,
    .run = run_sim,
};
