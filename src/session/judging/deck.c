#include "base/file.h"
#include "base/limits.h"
#include "exchange/batch.h"
#include "exchange/decks/legality_table.h"
#include "games/games.h"
#include "games/policy/policy.h"
#include "session/judging/deck_view.h"
#include "session/judging/judging.h"

#include <string.h>

#define PASTED "the pasted list"

typedef struct DeckDesk {
    Session *session;
    const Request *request;
    Reading reading;
    Catalog catalog;
    Legality legality;
    CheckedDecks decks;
    DeckLists lists;
    Text pasted;
    bool pasting;
    bool complete;
    bool abandoned;
} DeckDesk;

static void report_faults(DeckDesk *desk)
{
    Problems *faults = &desk->reading.faults;
    for (size_t i = 0; i < faults->count; i++) {
        Error error;
        error_set(&error, faults->items[i].file, faults->items[i].line, "%s",
                  faults->items[i].message);
        screen_error(desk->session->screen, &error);
    }
    problems_free(faults);
    *faults = (Problems){0};
}

static bool read_bytes(DeckDesk *desk, const char *name, const char *bytes, size_t length,
                       DeckLists *lists)
{
    desk->reading.file = name;
    bool read = deck_lists_read(&desk->reading, &desk->catalog, bytes, length, lists);
    report_faults(desk);
    return read;
}

static bool read_file(DeckDesk *desk, const char *path, DeckLists *lists)
{
    Text bytes = {0};
    Error error;
    bool read = file_read(path, &bytes, &error);
    if (!read)
        screen_error(desk->session->screen, &error);
    read = read && read_bytes(desk, path, text_get(&bytes), bytes.length, lists);
    text_free(&bytes);
    return read;
}

/* A folder stands for the lists in it. */
static Strings files_named(const Request *request)
{
    static const char *const endings[] = {".json", ".txt", ".csv"};
    Strings paths = {0};
    for (size_t i = 0; i < request->words.count; i++) {
        const char *word = request->words.items[i];
        Strings inside = {0};
        for (size_t j = 0; is_directory(word) && j < COUNT_OF(endings); j++)
            list_files(word, endings[j], &inside, request->arena);
        strings_sort(&inside);
        for (size_t j = 0; j < inside.count; j++)
            strings_add(&paths, request->arena, inside.items[j]);
        if (inside.count == 0)
            strings_add(&paths, request->arena, word);
    }
    return paths;
}

/* The whole pool is one list, however the file divides it. */
static bool read_pool(DeckDesk *desk, const char *path)
{
    DeckLists parts = {0};
    if (!read_file(desk, path, &parts))
        return false;
    Arena *arena = &desk->reading.arena;
    DeckList *pool = arena_alloc(arena, sizeof *pool);
    bool sound = true;
    for (const DeckList *part = parts.items; part && part < parts.items + parts.count; part++) {
        for (const DeckEntry *entry = part->entries; entry && entry < part->entries + part->count;
             entry++) {
            *ARENA_PUSH(arena, pool->entries, pool->count) = *entry;
            if (!entry->card)
                sound = reading_fault(&desk->reading, entry->line,
                                      "\"%s\" is not the name of one card%s%s", entry->typed,
                                      entry->candidates.count ? "; did you mean " : "",
                                      entry->candidates.count ? entry->candidates.items[0] : "");
        }
    }
    report_faults(desk);
    desk->decks.rules.pool = pool;
    return sound;
}

static Status check_lists(DeckDesk *desk)
{
    const Request *request = desk->request;
    CheckedDecks *decks = &desk->decks;
    const char *text = request_value(request, "text");
    Strings paths = desk->pasting ? (Strings){0} : files_named(request);
    if (paths.count > LIMIT_DECK_FILES)
        return usage_error(desk->session, request, "check at most %d files at once",
                           LIMIT_DECK_FILES);
    text = desk->pasting ? text_get(&desk->pasted) : text;
    bool sound = !text || read_bytes(desk, PASTED, text, strlen(text), &desk->lists);
    for (size_t i = 0; i < paths.count; i++)
        sound &= read_file(desk, paths.items[i], &desk->lists);
    /* Without one of its files, a player's decks would be grouped with the next player's. */
    if (!sound && decks->rules.format->decks > 1)
        return STATUS_FAILED;
    decks->reports = decks_check(&decks->rules, &desk->lists, request->arena);
    decks->count = desk->lists.count;
    decks->layout =
        request_flag(request, "layout") || (desk->session->host.graphical && decks->count == 1);
    for (size_t i = 0; i < decks->count; i++) {
        sound &= decks->reports[i].count == 0;
        if (request_flag(request, "json"))
            screen_data(desk->session->screen,
                        deck_json(decks, &decks->reports[i], request->arena));
    }
    if (!request_flag(request, "json"))
        show_decks(desk->session, decks, request->arena);
    return sound ? STATUS_DONE : STATUS_FAILED;
}

static Status import_table(DeckDesk *desk, const char *path)
{
    Session *session = desk->session;
    LegalityImport import = {&desk->catalog, &desk->legality, POLICY_GAME.id,
                             desk->decks.rules.date};
    LegalityTable table;
    Text bytes = {0};
    Error error;
    desk->reading.file = path;
    bool read =
        (file_read(path, &bytes, &error) || reading_error(&desk->reading, &error)) &&
        legality_table_read(&desk->reading, &import, text_get(&bytes), bytes.length, &table);
    text_free(&bytes);
    report_faults(desk);
    if (!read)
        return STATUS_FAILED;
    ImportBatch batch;
    Saved saved;
    bool kept = batch_open(&batch, session->host.places.data, &error) &&
                batch_save(&batch, CORPUS_IMPORTS_FOLDER, table.kind, table.xml, &saved, &error);
    batch_close(&batch, kept);
    if (!kept) {
        screen_error(session->screen, &error);
        return STATUS_FAILED;
    }
    session_forget_corpus(session);
    if (request_flag(desk->request, "json")) {
        screen_data(session->screen, json_pack("{ss ss si so}", "kind", table.kind, "evidence",
                                               import.as_of, "count", (int)table.count, "notes",
                                               json_problems(&desk->reading.notes)));
        return STATUS_DONE;
    }
    screen_text(session->screen, STYLE_GOOD, 0, "Imported your list of %s, as of %s: %zu row%s.",
                table.kind, import.as_of, table.count, plural((long)table.count));
    for (size_t i = 0; i < desk->reading.notes.count; i++)
        screen_text(session->screen, STYLE_WARNING, 2, "%s.", desk->reading.notes.items[i].message);
    return STATUS_DONE;
}

/* The format and the tier are the event's, if one is under way. */
static Status take_rules(DeckDesk *desk, const Guide *guide)
{
    Session *session = desk->session;
    const Request *request = desk->request;
    DeckRules *rules = &desk->decks.rules;
    JudgedEvent event = {.path = event_path(session, request), .tier = TIER_COMPETITIVE};
    bool has_event = request_value(request, "file") || (event.path && file_exists(event.path));
    bool sound = !has_event || event_load(session, &event, false);
    const char *typed = request_value(request, "format");
    typed = typed ? typed : arena_strdup(request->arena, event.format);
    desk->decks.infraction =
        guide_infraction(guide, event.tier == TIER_RELAXED ? "relaxed-deck" : "decklist-error");
    event_close(&event);
    if (!sound)
        return STATUS_FAILED;
    rules->legality = &desk->legality;
    rules->format = legality_format(&desk->legality, typed ? typed : "premier");
    rules->date = request_value(request, "date");
    if (!rules->date)
        rules->date = date_at(request->arena, (time_t)session_now(session));
    if (!rules->format) {
        Text ids = {0};
        for (size_t i = 0; i < desk->legality.format_count; i++)
            text_add_listed(&ids, desk->legality.formats[i].id, i, desk->legality.format_count,
                            "or");
        return usage_error(session, request, "the format is %s", text_finish(&ids, request->arena));
    }
    if (!date_valid(rules->date))
        return usage_error(session, request, "write the date as YYYY-MM-DD");
    const char *pool = request_value(request, "pool");
    if (pool && rules->format->cards)
        return usage_error(session, request, "a pool goes with --format sealed or draft");
    return !pool || read_pool(desk, pool) ? STATUS_DONE : STATUS_FAILED;
}

static void proceed(Session *session, void *state)
{
    static const Offer offers[] = {{ACTION_FINISH, "Check it"}, {ACTION_QUIT, "Stop"}, {0}};
    DeckDesk *desk = state;
    if (desk->abandoned)
        activity_finish(session, STATUS_FAILED);
    else if (desk->pasting && !desk->complete)
        activity_ask(session, (Prompt){"deck", "", offers});
    else
        activity_finish(session, check_lists(desk));
}

static void act(Session *session, void *state, const Input *input)
{
    (void)session;
    DeckDesk *desk = state;
    if (input->kind == ACTION_QUIT || input->kind == ACTION_INTERRUPT)
        desk->abandoned = true;
    else if (input->kind != ACTION_LINE || word_index("done end .", input->line) >= 0)
        desk->complete = true;
    else
        text_addf(&desk->pasted, "%s\n", input->line);
    desk->complete |= desk->pasted.length > LIMIT_DECK_BYTES;
}

static void put_away(void *state)
{
    DeckDesk *desk = state;
    reading_free(&desk->reading);
    text_free(&desk->pasted);
}

static Status run_deck(Session *session, const Request *request)
{
    static const ActivityKind KIND = {proceed, act, .close = put_away};
    const Core *policy = policy_core(session);
    const Core *cards = policy ? session_core(session, game_find(POLICY_GAME.id)) : NULL;
    if (!cards)
        return STATUS_FAILED;
    Corpus *corpus = session_corpus(session);
    DeckDesk *desk = activity_push(session, &KIND, &(DeckDesk){session, request}, sizeof(DeckDesk));
    desk->catalog = corpus_catalog(corpus, request->arena, POLICY_GAME.id);
    desk->legality = corpus_legality(corpus, request->arena, POLICY_GAME.id);
    desk->decks.rules.cards = cards->shelf;
    Status status = take_rules(desk, policy->library);
    const char *table = request_value(request, "import");
    if (status != STATUS_DONE || table) {
        activity_finish(session, status == STATUS_DONE ? import_table(desk, table) : status);
        return STATUS_DONE;
    }
    const Strings *words = &request->words;
    desk->pasting = !request_value(request, "text") &&
                    (words->count == 0 || (words->count == 1 && text_equal(words->items[0], "-")));
    if (desk->pasting && session->host.interactive)
        screen_hint(session->screen, "Paste or type the list, and then a line that says done.");
    return STATUS_DONE;
}

static const Option options[] = {
    {.name = "format",
     .value = "F",
     .help = "premier (the default), eternal, twin-suns, trilogy, trilogy-eternal, sealed or draft",
     .completes = COMPLETES_FORMATS},
    {.name = "date", .value = "YYYY-MM-DD", .help = "the day of the event (today)"},
    {.name = "pool",
     .value = "FILE",
     .help = "all that the player opened or drafted",
     .completes = COMPLETES_FILES},
    {.name = "layout", .help = "lay the list out by type and cost, for a physical check"},
    {.name = "text", .value = "LIST", .help = "the list itself, in place of a file"},
    {.name = "import",
     .value = "FILE",
     .help = "take in a newer table of suspensions or sets, as of --date",
     .completes = COMPLETES_FILES},
    OPTION_EVENT_FILE,
    OPTION_JSON,
    {0},
};

const Command deck_command = {
    .name = "deck",
    .usage = "[FILE...]",
    .summary = "check Star Wars: Unlimited deck lists",
    .details = "It reads swudb's JSON and picklist, Melee's texts, a table, or lines such as \"3x "
               "Name\". Give files or a folder, or none to paste a list. For Trilogy, give each "
               "player's three decks together.\n"
               "  deck han.json --layout\n  deck lists/ --format eternal --date 2026-09-12\n"
               "  deck ana.txt --format sealed --pool ana-pool.txt",
    .options = options,
    .completes = COMPLETES_FILES,
    .run = run_deck,
};
