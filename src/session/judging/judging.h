/* What `call`, `deck` and `event` share. */
#ifndef SESSION_JUDGING_H
#define SESSION_JUDGING_H

#include "games/policy/call.h"
#include "games/policy/event.h"
#include "session/request.h"

#define OPTION_EVENT_FILE                                                                  \
    {                                                                                      \
        .name = "file", .value = "FILE", .help = "the event's file, if not the usual one", \
        .completes = COMPLETES_FILES                                                       \
    }

/* NULL after saying why. */
const Core *policy_core(Session *session);
/* That of --file, or else the one in the user's data directory; NULL if they have none. */
const char *event_path(Session *session, const Request *request);

/* Reads the event at event->path. False after saying why; close it either way. */
bool event_load(Session *session, JudgedEvent *event, bool to_change);
/* Adds the entries as one action, with the time and a new id, and saves. False after saying why. */
bool event_record(Session *session, JudgedEvent *event, const EventEntry *entries, size_t count);
/* "Ana: Warning for Tardiness (round 2, table 7)". */
const char *entry_words(const Guide *guide, const EventEntry *entry, Arena *arena);
const char *fresh_id(Session *session, Arena *arena);
Strings tier_words(Arena *arena);
/* Whether a typed tier is one. If not, it says so. */
bool tier_given(Session *session, const Request *request, Tier *tier);

/* The five lines, then what is for the Head Judge, then any notes. */
void show_ruling(Session *session, const Ruling *ruling, Arena *arena);
/* A candidate of `call --json`. */
json_t *candidate_json(const XmlNode *incident, const CallResults *results, Arena *arena);

/* An event's state, or with `player` that player's penalties. */
void show_event(Session *session, const JudgedEvent *event, const Guide *guide, const char *player,
                Arena *arena);
json_t *event_json(Session *session, const JudgedEvent *event, const Guide *guide,
                   const char *player, Arena *arena);
/* "Competitive tier, Premier, 24 players". */
const char *event_summary(Session *session, const JudgedEvent *event, Arena *arena);
/* What the chart of rounds says, or that it says nothing. */
const char *event_rounds_words(Session *session, const JudgedEvent *event, const Guide *guide,
                               Arena *arena);
json_t *event_rounds_json(Session *session, const JudgedEvent *event, const Guide *guide,
                          Arena *arena);

#endif
