#include "session/judging/judging.h"

#include "base/file.h"
#include "games/policy/event_report.h"
#include "games/policy/policy.h"

#include <inttypes.h>

const Core *policy_core(Session *session)
{
    return session_core(session, &POLICY_GAME);
}

const char *event_path(Session *session, const Request *request)
{
    const char *data = session->host.places.data;
    if (request_value(request, "file"))
        return request_value(request, "file");
    return data ? arena_printf(request->arena, "%s/events/current.xml", data) : NULL;
}

bool event_load(Session *session, JudgedEvent *event, bool to_change)
{
    Error error;
    if (!event->path || !file_exists(event->path)) {
        screen_notice(session->screen, "There is no event yet. Start one with: %sevent new NAME",
                      session_prefix(session));
        return false;
    }
    if (to_change)
        event_lock(event);
    if (event_read(event, &error))
        return true;
    screen_error(session->screen, &error);
    return false;
}

const char *fresh_id(Session *session, Arena *arena)
{
    return arena_printf(arena, "%016" PRIx64, session_seed(session));
}

bool event_record(Session *session, JudgedEvent *event, const EventEntry *entries, size_t count)
{
    const char *id = fresh_id(session, &event->arena);
    Error error;
    bool sound = true;
    for (size_t i = 0; sound && i < count; i++) {
        EventEntry entry = entries[i];
        entry.id = id;
        entry.at = session_now(session);
        sound = event_add(event, entry, &error);
    }
    if (sound && event_save(event, &error))
        return true;
    screen_error(session->screen, &error);
    return false;
}

const char *entry_words(const Guide *guide, const EventEntry *entry, Arena *arena)
{
    Text text = {0};
    if (entry->kind == EVENT_ROUND)
        return arena_printf(arena, "The start of round %d, of %d minutes", entry->round,
                            entry->minutes);
    if (entry->kind == EVENT_PENALTY)
        text_addf(&text, "%s: %s for %s", entry->player, penalty_name(entry->penalty),
                  entry_infraction(guide, entry));
    else
        text_addf(&text, "%d extra minute%s", entry->minutes, plural(entry->minutes));
    if (entry->round)
        text_addf(&text, ", round %d", entry->round);
    if (entry->table)
        text_addf(&text, ", table %d", entry->table);
    return text_finish(&text, arena);
}

Strings tier_words(Arena *arena)
{
    return text_split(arena, TIER_WORDS, " ");
}

bool tier_given(Session *session, const Request *request, Tier *tier)
{
    const char *typed = request_value(request, "tier");
    if (!typed || tier_parse(typed, tier))
        return true;
    usage_error(session, request, "the tier is relaxed, competitive or master");
    return false;
}
