#include "base/file.h"
#include "games/policy/policy.h"
#include "session/judging/hearing.h"

enum { MOST_CANDIDATES = 4, MOST_PRIOR = 99, MOST_NUMBER = 9999 };

bool call_take_record(Session *session, const Guide *guide, CallDetails *details, Arena *arena)
{
    Call *call = &details->call;
    if (!details->event_path || !details->player)
        return true;
    JudgedEvent event = {.path = details->event_path};
    bool read = event_load(session, &event, false);
    const char *names[] = {details->player, details->opponent};
    EarlierPenalty *earlier = NULL;
    call->earlier_count = 0;
    for (size_t who = 0; read && who < COUNT_OF(names) && names[who]; who++) {
        EventEntries entries = event_entries(&event, EVENT_PENALTY, names[who], arena);
        for (size_t i = 0; i < entries.count; i++) {
            const EventEntry *entry = entries.items[i];
            const XmlNode *infraction = guide_find(guide, GUIDE_INFRACTION, entry->infraction);
            if (infraction)
                *ARENA_PUSH(arena, earlier, call->earlier_count) =
                    (EarlierPenalty){xml_get(infraction, "key"), entry->penalty, who > 0};
        }
    }
    call->earlier = earlier;
    call->record_known = read;
    event_close(&event);
    return read;
}

CallError call_error(const XmlNode *incident, const char *words)
{
    bool timed = words && xml_flag(incident, "timed");
    return (CallError){incident, timed ? incident_seconds(words) : RULING_UNKNOWN};
}

IncidentMatches call_candidates(Session *session, const Guide *guide, const char *words,
                                Arena *arena)
{
    Arena scratch = {0};
    IncidentMatches all = incidents_match(
        incident_matcher(session_corpus(session), &scratch, POLICY_GAME.id), &scratch, words);
    IncidentMatches best = {0};
    for (size_t i = 0; i < all.count && best.count < MOST_CANDIDATES; i++) {
        const XmlNode *incident = guide_find(guide, GUIDE_INCIDENT, all.items[i].key);
        if (incident)
            *ARENA_PUSH(arena, best.items, best.count) =
                (IncidentMatch){xml_get(incident, "key"), all.items[i].likelihood};
    }
    arena_free(&scratch);
    return best;
}

static Status give_json(Session *session, const Core *core, const CallDetails *details,
                        Arena *arena)
{
    const Guide *guide = core->library;
    GuideList incidents = guide->parts[GUIDE_INCIDENT];
    if (details->call.error_count > 0) {
        incidents = (GuideList){(const XmlNode **)arena_alloc(arena, sizeof(XmlNode *)), 1};
        incidents.items[0] = details->call.errors[0].incident;
    } else if (details->words) {
        IncidentMatches matches = call_candidates(session, guide, details->words, arena);
        incidents = (GuideList){0};
        for (size_t i = 0; i < matches.count; i++)
            *ARENA_PUSH(arena, incidents.items, incidents.count) =
                guide_find(guide, GUIDE_INCIDENT, matches.items[i].key);
    }
    json_t *candidates = json_array();
    for (size_t i = 0; i < incidents.count; i++) {
        Call call = details->call;
        call.errors[0] = call_error(incidents.items[i], details->words);
        call.error_count = 1;
        CallResults results = {0};
        Error error;
        if (!call_every_ruling(core, &call, arena, &results, &error)) {
            screen_error(session->screen, &error);
            json_decref(candidates);
            return STATUS_FAILED;
        }
        json_array_append_new(candidates, candidate_json(incidents.items[i], &results, arena));
    }
    screen_data(session->screen, candidates);
    return incidents.count > 0 ? STATUS_DONE : STATUS_FAILED;
}

static bool take_event(Session *session, const Request *request, CallDetails *details)
{
    const char *path = event_path(session, request);
    if (!request_value(request, "file") && !details->player && !(path && file_exists(path)))
        return true;
    JudgedEvent event = {.path = path};
    bool read = event_load(session, &event, false);
    if (read) {
        const EventEntry *round = event_round(&event);
        details->event_path = path;
        details->event_name = arena_strdup(request->arena, event.name);
        details->call.tier = event.tier;
        details->tier_assumed = false;
        details->round = round ? round->round : 0;
    }
    event_close(&event);
    return read;
}

static Status run_call(Session *session, const Request *request)
{
    CallDetails details = {.call = {.tier = TIER_COMPETITIVE},
                           .tier_assumed = !request_value(request, "tier"),
                           .words = request->words.count ? request_joined(request, 0) : NULL,
                           .player = request_value(request, "player"),
                           .opponent = request_value(request, "opponent")};
    const Core *core = policy_core(session);
    if (!core || !take_event(session, request, &details))
        return STATUS_FAILED;
    long prior = RULING_UNKNOWN;
    long round = details.round;
    long table = 0;
    if (!tier_given(session, request, &details.call.tier) ||
        !request_number(session, request, "prior", 0, MOST_PRIOR, &prior) ||
        !request_number(session, request, "round", 1, MOST_NUMBER, &round) ||
        !request_number(session, request, "table", 1, MOST_NUMBER, &table))
        return STATUS_USAGE;
    details.call.prior = (int)prior;
    details.round = (int)round;
    details.table = (int)table;
    const char *kind = request_value(request, "incident");
    const XmlNode *incident = guide_find(core->library, GUIDE_INCIDENT, kind);
    if (kind && !incident)
        return usage_error(session, request,
                           "there is no incident \"%.80s\"; call --json lists them", kind);
    if (incident)
        details.call.errors[details.call.error_count++] = call_error(incident, details.words);
    if (!call_take_record(session, core->library, &details, request->arena))
        return STATUS_FAILED;
    if (request_flag(request, "json"))
        return give_json(session, core, &details, request->arena);
    hearing_start(session, core, &details);
    return STATUS_DONE;
}

static const Option options[] = {
    {.name = "tier",
     .value = "T",
     .help = "relaxed, competitive or master (the event's, or competitive)",
     .completes = COMPLETES_TIERS},
    {.name = "prior", .value = "N", .help = "how often the player has already had this infraction"},
    {.name = "player", .value = "NAME", .help = "whose earlier penalties to take from the event"},
    {.name = "opponent", .value = "NAME", .help = "the same for the opponent"},
    {.name = "round", .value = "N", .help = "for the event's record"},
    {.name = "table", .value = "N", .help = "for the event's record"},
    {.name = "incident", .value = "KEY", .help = "go straight to one kind, such as time-called"},
    OPTION_EVENT_FILE,
    OPTION_JSON,
    {0},
};

const Command call_command = {
    .name = "call",
    .usage = "[WORDS...]",
    .summary = "rule on an incident at a Star Wars: Unlimited event",
    .details =
        "Say what happened, or pick it from a menu. After at most four questions you get the "
        "infraction, the penalty, the fix, the opponent's penalty and the time extension, "
        "each with its section of the Event Guide. With an event under way, earlier "
        "penalties come from it, and the ruling can be recorded in it.\n"
        "  call drew an extra card\n  call 4 minutes late --player Ana --table 7\n"
        "  call time is called",
    .options = options,
    .free_text = true,
    .run = run_call,
};
