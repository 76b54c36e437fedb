#include "base/file.h"
#include "base/limits.h"
#include "corpus/formats/legality.h"
#include "games/policy/event_report.h"
#include "games/policy/policy.h"
#include "session/judging/judging.h"
#include "session/playing/narrate.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>

enum { BEST_OF_THREE_MINUTES = 55 };

typedef struct Clerk {
    Session *session;
    const Request *request;
    const Guide *guide;
    JudgedEvent event;
} Clerk;

static Status failed(const Clerk *clerk, const Error *error)
{
    screen_error(clerk->session->screen, error);
    return STATUS_FAILED;
}

static Status show(Clerk *clerk, const char *player)
{
    Arena *arena = clerk->request->arena;
    if (request_flag(clerk->request, "json"))
        screen_data(clerk->session->screen,
                    event_json(clerk->session, &clerk->event, clerk->guide, player, arena));
    else
        show_event(clerk->session, &clerk->event, clerk->guide, player, arena);
    return STATUS_DONE;
}

/* Says what was done; a script, or a page, gets the event as it now is. */
PRINTF_LIKE(2, 3)
static Status done(Clerk *clerk, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *said = arena_vprintf(clerk->request->arena, format, arguments);
    va_end(arguments);
    if (request_flag(clerk->request, "json"))
        return show(clerk, NULL);
    screen_text(clerk->session->screen, STYLE_GOOD, 0, "%s", said);
    if (clerk->session->host.graphical)
        return show(clerk, NULL);
    Strings doubts = event_doubts(&clerk->event, clerk->guide, clerk->request->arena);
    for (size_t i = 0; i < doubts.count; i++)
        screen_text(clerk->session->screen, STYLE_WARNING, 0, "%s", doubts.items[i]);
    return STATUS_DONE;
}

/* A word of the request as a number from 1 up. It keeps its value if the word is absent. */
static bool number_word(const Clerk *clerk, size_t index, int *number)
{
    const Strings *words = &clerk->request->words;
    long given = *number;
    if (index < words->count && !parse_long(words->items[index], &given))
        given = 0;
    if (given < 1 || given > LIMIT_EVENT_NUMBER)
        return false;
    *number = (int)given;
    return true;
}

static bool number_option(const Clerk *clerk, const char *name, int *number)
{
    long given = *number;
    bool sound =
        request_number(clerk->session, clerk->request, name, 1, LIMIT_EVENT_NUMBER, &given);
    *number = (int)given;
    return sound;
}

static bool take_settings(Clerk *clerk)
{
    const Request *request = clerk->request;
    const char *typed = request_value(request, "format");
    Legality legality =
        corpus_legality(session_corpus(clerk->session), request->arena, POLICY_GAME.id);
    const Format *format = typed ? legality_format(&legality, typed) : NULL;
    if (typed && !format) {
        usage_error(clerk->session, request, "there is no format \"%.80s\"", typed);
        return false;
    }
    if (format)
        clerk->event.format = format->id;
    if (!clerk->event.format)
        clerk->event.format = legality.format_count ? legality.formats[0].id : "";
    return tier_given(clerk->session, request, &clerk->event.tier) &&
           number_option(clerk, "players", &clerk->event.players);
}

static Status save_settings(Clerk *clerk)
{
    Error error;
    if (clerk->request->words.count > 1)
        clerk->event.name = request_joined(clerk->request, 1);
    if (!clerk->event.name || strlen(clerk->event.name) > LIMIT_EVENT_NAME_BYTES)
        return usage_error(clerk->session, clerk->request, "name the event, in at most %d bytes",
                           LIMIT_EVENT_NAME_BYTES);
    if (!take_settings(clerk))
        return STATUS_USAGE;
    return event_save(&clerk->event, &error) ? show(clerk, NULL) : failed(clerk, &error);
}

static Status run_new(Clerk *clerk)
{
    JudgedEvent *event = &clerk->event;
    Error error;
    if (!event->path)
        return usage_error(clerk->session, clerk->request,
                           "there is no home directory; give --file");
    if (!make_directories(dirname(arena_strdup(clerk->request->arena, event->path)), &error))
        return failed(clerk, &error);
    event_lock(event);
    if (file_exists(event->path)) {
        screen_notice(clerk->session->screen,
                      "An event is under way. Put it away first with: %sevent close",
                      session_prefix(clerk->session));
        return STATUS_FAILED;
    }
    return save_settings(clerk);
}

static Status run_close(Clerk *clerk)
{
    Arena *arena = clerk->request->arena;
    const char *folder = dirname(arena_strdup(arena, clerk->event.path));
    const char *stem = arena_printf(arena, "%s/%s-%.60s", folder,
                                    date_at(arena, (time_t)session_now(clerk->session)),
                                    fold_slug(arena, clerk->event.name));
    const char *path = arena_printf(arena, "%s.xml", stem);
    for (int copy = 2; file_exists(path); copy++)
        path = arena_printf(arena, "%s-%d.xml", stem, copy);
    if (rename(clerk->event.path, path) != 0) {
        screen_notice(clerk->session->screen, "Cannot move the event to %s: %s", path,
                      strerror(errno));
        return STATUS_FAILED;
    }
    if (request_flag(clerk->request, "json"))
        screen_data(clerk->session->screen, json_pack("{so}", "file", json_text(path)));
    else
        screen_text(clerk->session->screen, STYLE_PLAIN, 0, "%s is closed, and kept as %s.",
                    clerk->event.name, path);
    return STATUS_DONE;
}

static Status run_status(Clerk *clerk)
{
    return show(clerk, NULL);
}

static Status run_player(Clerk *clerk)
{
    if (clerk->request->words.count < 2)
        return usage_error(clerk->session, clerk->request, "name the player");
    return show(clerk, request_joined(clerk->request, 1));
}

static Status record(Clerk *clerk, EventEntry entry)
{
    if (!event_record(clerk->session, &clerk->event, &entry, 1))
        return STATUS_FAILED;
    return done(clerk, "Recorded. %s.", entry_words(clerk->guide, &entry, clerk->request->arena));
}

static bool take_place(const Clerk *clerk, EventEntry *entry)
{
    const EventEntry *round = event_round(&clerk->event);
    entry->round = round ? round->round : 0;
    entry->note = request_value(clerk->request, "note");
    return number_option(clerk, "round", &entry->round) &&
           number_option(clerk, "table", &entry->table);
}

static Status run_round(Clerk *clerk)
{
    const EventEntry *last = event_round(&clerk->event);
    EventEntry entry = {.kind = EVENT_ROUND,
                        .round = last ? last->round + 1 : 1,
                        .minutes = last ? last->minutes : BEST_OF_THREE_MINUTES};
    if (!number_word(clerk, 1, &entry.round))
        return usage_error(clerk->session, clerk->request,
                           "give the round's number, or none for the next");
    return number_option(clerk, "minutes", &entry.minutes) ? record(clerk, entry) : STATUS_USAGE;
}

static Status run_extend(Clerk *clerk)
{
    EventEntry entry = {.kind = EVENT_EXTENSION};
    if (!take_place(clerk, &entry) || !number_option(clerk, "minutes", &entry.minutes))
        return STATUS_USAGE;
    if (!number_word(clerk, 1, &entry.table) || !number_word(clerk, 2, &entry.minutes))
        return usage_error(clerk->session, clerk->request, "give the table, then the minutes");
    return record(clerk, entry);
}

static bool has_had(const Clerk *clerk, const EventEntry *entry)
{
    EventEntries earlier =
        event_entries(&clerk->event, EVENT_PENALTY, entry->player, clerk->request->arena);
    for (size_t i = 0; i < earlier.count; i++)
        if (text_equal(earlier.items[i]->infraction, entry->infraction) &&
            earlier.items[i]->penalty > PENALTY_TRACKING)
            return true;
    return false;
}

/* The words of "penalty Ana Ruiz slow play game loss", which need no quotes. */
typedef struct Charge {
    const char *player;
    const XmlNode *infraction; /* NULL if the words name none */
    const char *penalty;       /* NULL if they end with the infraction */
} Charge;

static const char *words_between(const Request *request, size_t first, size_t end)
{
    Text text = {0};
    for (size_t i = first; i < end; i++)
        text_addf(&text, "%s ", request->words.items[i]);
    return text_squeeze(request->arena, text_finish(&text, request->arena));
}

/* The infraction is the earliest, and then the longest, run of words after the first that names
 * one. */
static Charge read_charge(const Clerk *clerk)
{
    enum { MOST_WORDS = 8 };
    const Request *request = clerk->request;
    size_t count = request->words.count;
    for (size_t first = 2; first < count && first < 2 + MOST_WORDS; first++)
        for (size_t end = count < first + MOST_WORDS ? count : first + MOST_WORDS; end > first;
             end--) {
            const XmlNode *named =
                guide_infraction(clerk->guide, words_between(request, first, end));
            if (named)
                return (Charge){words_between(request, 1, first), named,
                                end < count ? request_joined(request, end) : NULL};
        }
    return (Charge){0};
}

static Status run_penalty(Clerk *clerk)
{
    const Request *request = clerk->request;
    Charge charge = read_charge(clerk);
    const XmlNode *infraction = charge.infraction;
    if (!infraction) {
        Text keys = {0};
        const GuideList *all = &clerk->guide->parts[GUIDE_INFRACTION];
        for (size_t i = 0; i < all->count; i++)
            text_add_listed(&keys, xml_get(all->items[i], "key"), i, all->count, "or");
        return usage_error(clerk->session, request, "give the player's name, and then one of %s",
                           text_finish(&keys, request->arena));
    }
    EventEntry entry = {.player = charge.player, .infraction = xml_get(infraction, "key")};
    const char *penalty = charge.penalty;
    if (!*entry.player ||
        !penalty_parse(penalty ? penalty : xml_get(infraction, "penalty"), &entry.penalty))
        return usage_error(clerk->session, request, "give a name, an infraction and one of: %s",
                           PENALTY_WORDS);
    if (!penalty && has_had(clerk, &entry))
        return usage_error(
            clerk->session, request,
            "%s has had this infraction before, so name the penalty, or let call work it out",
            entry.player);
    return take_place(clerk, &entry) ? record(clerk, entry) : STATUS_USAGE;
}

static Status run_undo(Clerk *clerk)
{
    JudgedEvent *event = &clerk->event;
    const EventEntry *entry = event_last_action(event);
    bool numbered = clerk->request->words.count > 1;
    int number = 0;
    if (numbered &&
        (!number_word(clerk, 1, &number) || (size_t)number > event->count ||
         event->entries[number - 1].undone || event->entries[number - 1].kind == EVENT_UNDO))
        return usage_error(clerk->session, clerk->request,
                           "give the number of an entry that event lists");
    entry = numbered ? &event->entries[number - 1] : entry;
    Error error = {.message = "There is nothing to take back."};
    if (!entry)
        return failed(clerk, &error);
    if (entry->merge && !numbered) {
        size_t dropped = event_unmerge(event, entry->merge);
        if (!event_save(event, &error))
            return failed(clerk, &error);
        return done(clerk, "Took back the last merge, and its %zu entr%s.", dropped,
                    dropped == 1 ? "y" : "ies");
    }
    Text taken = {0};
    for (size_t i = 0; i < event->count; i++)
        if (text_equal(event->entries[i].id, entry->id))
            text_addf(&taken, " %s.",
                      entry_words(clerk->guide, &event->entries[i], clerk->request->arena));
    const char *words = text_finish(&taken, clerk->request->arena);
    if (!event_record(clerk->session, event, &(EventEntry){.kind = EVENT_UNDO, .undoes = entry->id},
                      1))
        return STATUS_FAILED;
    return done(clerk, "Taken back.%s", words);
}

static Status run_merge(Clerk *clerk)
{
    const Request *request = clerk->request;
    const char *merge = fresh_id(clerk->session, request->arena);
    size_t total = 0;
    Error error;
    if (request->words.count < 2)
        return usage_error(clerk->session, request, "name the other judge's file");
    for (size_t i = 1; i < request->words.count; i++) {
        JudgedEvent other = {.path = request->words.items[i]};
        size_t added = 0;
        bool merged =
            event_read(&other, &error) && event_merge(&clerk->event, &other, merge, &added, &error);
        if (merged &&
            (other.tier != clerk->event.tier || !same_player(other.name, clerk->event.name) ||
             !text_equal(other.format, clerk->event.format)))
            screen_notice(clerk->session->screen,
                          "%s is for \"%s\" (%s). If that is another event, use event undo.",
                          other.path, other.name,
                          event_summary(clerk->session, &other, request->arena));
        event_close(&other);
        if (!merged)
            return failed(clerk, &error);
        total += added;
    }
    if (!event_save(&clerk->event, &error))
        return failed(clerk, &error);
    return done(clerk, "Merged %zu new entr%s.", total, total == 1 ? "y" : "ies");
}

static Status deliver(Clerk *clerk, Text *text, const char *ending)
{
    Arena *arena = clerk->request->arena;
    const char *path = request_value(clerk->request, "output");
    const char *name = fold_slug(arena, clerk->event.name);
    Error error;
    bool written = !path || file_write_atomic(path, text_get(text), text->length, &error);
    if (!path)
        screen_file(clerk->session->screen,
                    arena_printf(arena, "%s.%s", *name ? name : "event", ending), text);
    else if (written)
        screen_notice(clerk->session->screen, "Wrote %s.", path);
    text_free(text);
    return written ? STATUS_DONE : failed(clerk, &error);
}

static Status run_report(Clerk *clerk)
{
    const Request *request = clerk->request;
    const char *output = request_value(request, "output");
    const char *kind = output && ends_with(output, ".html") ? "html" : "csv";
    kind = request->words.count > 1 ? fold_key(request->arena, request->words.items[1]) : kind;
    if (word_index("csv html", kind) < 0)
        return usage_error(clerk->session, request, "a report is csv or html");
    EventTable table = event_table(&clerk->event, clerk->guide, request->arena);
    Text text = {0};
    if (text_equal(kind, "csv"))
        event_write_csv(&table, &text);
    else
        event_write_html(&table, clerk->event.name,
                         event_summary(clerk->session, &clerk->event, request->arena), &text);
    return deliver(clerk, &text, kind);
}

static Status run_export(Clerk *clerk)
{
    Text text = {0};
    event_write(&clerk->event, &text);
    return deliver(clerk, &text, "xml");
}

/* It needs no event, but takes the tier, format and attendance of one that is there. */
static Status run_rounds(Clerk *clerk)
{
    Session *session = clerk->session;
    JudgedEvent *event = &clerk->event;
    Arena *arena = clerk->request->arena;
    if (event->path && file_exists(event->path) && !event_load(session, event, false))
        return STATUS_FAILED;
    if (!take_settings(clerk))
        return STATUS_USAGE;
    if (!number_word(clerk, 1, &event->players))
        return usage_error(session, clerk->request, "say how many players there are");
    if (request_flag(clerk->request, "json")) {
        screen_data(session->screen, event_rounds_json(session, event, clerk->guide, arena));
        return STATUS_DONE;
    }
    screen_text(session->screen, STYLE_DIM, 0, "%s.", event_summary(session, event, arena));
    screen_text(session->screen, STYLE_PLAIN, 0, "%s",
                event_rounds_words(session, event, clerk->guide, arena));
    narrate_cite(session->screen, "swu:tournament/appendix-d");
    return STATUS_DONE;
}

typedef enum Access { OPENS_ITSELF, READS, CHANGES } Access;

static const struct {
    const char *word;
    Access access;
    Status (*run)(Clerk *clerk);
} SUBCOMMANDS[] = {
    {"status", READS, run_status},        {"new", OPENS_ITSELF, run_new},
    {"set", CHANGES, save_settings},      {"round", CHANGES, run_round},
    {"penalty", CHANGES, run_penalty},    {"extend", CHANGES, run_extend},
    {"player", READS, run_player},        {"undo", CHANGES, run_undo},
    {"rounds", OPENS_ITSELF, run_rounds}, {"report", READS, run_report},
    {"export", READS, run_export},        {"merge", CHANGES, run_merge},
    {"close", CHANGES, run_close},
};

static Status run_event(Session *session, const Request *request)
{
    const char *word = request->words.count ? request->words.items[0] : "status";
    for (size_t i = 0; i < COUNT_OF(SUBCOMMANDS); i++) {
        if (!text_equal_nocase(SUBCOMMANDS[i].word, word))
            continue;
        const Core *core = policy_core(session);
        if (!core)
            return STATUS_FAILED;
        Clerk clerk = {session,
                       request,
                       core->library,
                       {.path = event_path(session, request), .tier = TIER_COMPETITIVE}};
        Access access = SUBCOMMANDS[i].access;
        bool open = access == OPENS_ITSELF || event_load(session, &clerk.event, access == CHANGES);
        Status status = open ? SUBCOMMANDS[i].run(&clerk) : STATUS_FAILED;
        event_close(&clerk.event);
        return status;
    }
    return usage_error(session, request, "an event has no \"%.80s\"", word);
}

static const Option options[] = {
    {.name = "tier",
     .value = "T",
     .help = "relaxed, competitive (the default) or master",
     .completes = COMPLETES_TIERS},
    {.name = "format",
     .value = "F",
     .help = "a format, as for deck (premier)",
     .completes = COMPLETES_FORMATS},
    {.name = "players", .value = "N", .help = "the attendance at the start of round 1"},
    {.name = "round", .value = "N", .help = "the round, if not the one under way"},
    {.name = "table", .value = "N", .help = "the table"},
    {.name = "minutes", .value = "N", .help = "a round's length (55, or as the last)"},
    {.name = "note", .value = "TEXT", .help = "what happened"},
    {.name = "output",
     .value = "FILE",
     .help = "where to write a report or an export",
     .letter = 'o',
     .completes = COMPLETES_FILES},
    OPTION_EVENT_FILE,
    OPTION_JSON,
    {0},
};

const Command event_command = {
    .name = "event",
    .usage = "[ACTION...]",
    .summary = "keep an event's penalties, time extensions and round clock",
    .details =
        "With no action it shows the event. While one is under way, call and deck take their "
        "tier and format from it.\n"
        "  event new NAME            with --tier, --format and --players\n"
        "  event set [NAME]          changes any of those\n"
        "  event rounds PLAYERS      the Swiss rounds and the cut\n"
        "  event round [N]           starts the clock\n"
        "  event penalty PLAYER INFRACTION [PENALTY]\n"
        "  event extend TABLE MINUTES\n"
        "  event player NAME         one player's penalties\n"
        "  event undo [N]            takes back the last action, or entry N\n"
        "  event report [csv|html]\n"
        "  event export              the file, for another judge\n"
        "  event merge FILE...       adds what another judge recorded\n"
        "  event close               puts the file away",
    .options = options,
    .words = "status new set rounds round penalty extend player undo report export merge close",
    .completes = COMPLETES_FILES,
    .run = run_event,
};
