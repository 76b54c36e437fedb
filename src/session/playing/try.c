/* try CARD on CARD: settling which cards are meant, and asking the game what happens. */
#include "session/playing/try.h"

#include "corpus/index/corpus.h"
#include "games/games.h"
#include "session/playing/editor.h"
#include "session/playing/narrate.h"

enum { MOST_WEIGHED = 6, MOST_CANDIDATES = 30, SHARED_RULING_INTEREST = 20 };

static size_t shelf_index(Session *session, const Core *core, const Item *card, Arena *arena)
{
    const char *type = xml_get_or(corpus_node(session->corpus, arena, card->id), "type", "");
    Strings words = text_split(arena, type, " ");
    return (size_t)shelf_find(core->shelf, card->title,
                              words.count ? words.items[words.count - 1] : NULL);
}

static Encounter encounter_of(Session *session, const Core *core, const Trial *trial, Arena *arena)
{
    Encounter encounter = {.count = trial->named.count};
    for (size_t i = 0; i < encounter.count; i++)
        encounter.cards[i] = shelf_index(session, core, trial->cards[i], arena);
    Documents files = corpus_documents(session->corpus, arena, core->game->id, "game");
    for (size_t i = 0; i < files.count; i++)
        for (const XmlNode *node = xml_child(files.items[i], "stand-in"); node;
             node = xml_next_alike(node))
            strings_add(&encounter.stand_ins, arena, node->text);
    return encounter;
}

/* A judge is called about the version of a card for which something unusual happens. The answer
 * says which was taken, and offers the others. */
static void take_likeliest(Session *session, const Core *core, Trial *trial, size_t place)
{
    const Items *candidates = &trial->named.candidates[place];
    const Item *best = candidates->items;
    /* Each takes a search, and there is time for only so many in all. */
    bool both = trial->named.candidates[0].count > 1 && trial->named.candidates[1].count > 1;
    size_t most_weighed = both ? MOST_WEIGHED / 2 : MOST_WEIGHED;
    int most = -1;
    for (size_t i = 0; candidates->count > 1 && i < candidates->count && i < most_weighed; i++) {
        Arena scratch = {0};
        Meetings meetings;
        trial->cards[place] = &candidates->items[i];
        Encounter encounter = encounter_of(session, core, trial, &scratch);
        encounter.quick = true;
        core->game->meet(core, &encounter, &scratch, &meetings);
        int interest = meetings.met ? meetings.items[0].interest : 0;
        interest += try_shared_rulings(session->corpus, &scratch, trial->cards).count
                        ? SHARED_RULING_INTEREST
                        : 0;
        if (interest > most) {
            most = interest;
            best = trial->cards[place];
        }
        arena_free(&scratch);
    }
    trial->cards[place] = best;
}

static Status open_board(Session *session, const Request *request, const Meetings *meetings)
{
    long number = 1;
    if (!request_number(session, request, "board", 1, (long)meetings->count, &number))
        return STATUS_USAGE;
    Situation *situation = &meetings->items[number - 1].situation;
    situation->title = meetings->items[number - 1].title;
    if (request_flag(request, "sandbox"))
        editor_start(session, situation, NULL);
    else
        walk_start(session, situation, NULL);
    return STATUS_DONE;
}

static Status run_try(Session *session, const Request *request)
{
    Arena *arena = request->arena;
    const Core *core = session_core(session, game_at(0));
    Trial trial = {0};
    if (!core)
        return STATUS_FAILED;
    if (!try_read_names(session, request, core->game, &trial.named))
        return trial.named.count ? STATUS_FAILED : STATUS_USAGE;
    for (size_t i = 0; i < trial.named.count; i++) {
        trial.cards[i] = trial.named.candidates[i].items;
        if (trial.named.candidates[i].count > MOST_CANDIDATES) {
            screen_notice(session->screen, "Too many cards fit \"%.60s\"; type more of the name.",
                          trial.named.typed[i]);
            return STATUS_FAILED;
        }
    }
    take_likeliest(session, core, &trial, 1);
    take_likeliest(session, core, &trial, 0);
    Encounter encounter = encounter_of(session, core, &trial, arena);
    core->game->meet(core, &encounter, arena, &trial.meetings);
    if (trial.meetings.count &&
        (request_value(request, "board") || request_flag(request, "sandbox")))
        return open_board(session, request, &trial.meetings);
    try_gather_rulings(session->corpus, arena, &trial);
    if (request_flag(request, "json"))
        screen_data(session->screen, try_json(&trial, arena));
    else
        try_show(session, &trial, request_flag(request, "all"), arena);
    return STATUS_DONE;
}

static const Option options[] = {
    {.name = "board", .value = "N", .help = "step through that board of the answer, rule by rule"},
    {.name = "sandbox", .help = "open that board, or the first, in the sandbox"},
    {.name = "all", .help = "every board and ruling, even if they take more than a screen"},
    OPTION_JSON,
    {0},
};

const Command try_command = {
    .name = "try",
    .usage = "CARD on CARD [with CARD...]",
    .summary = "see what happens when two Unlimited cards meet",
    .details =
        "Builds the smallest boards on which the cards meet, plays them, and gives the result "
        "with its rule. Name a card as players do: by part of its name, its initials, its set, "
        "colour, cost or number.\n"
        "  try no glory on chewbacca jtl\n  try open fire on wampa with shield",
    .options = options,
    .completes = COMPLETES_CARDS,
    .pages = true,
    .free_text = true,
    .run = run_try,
};
