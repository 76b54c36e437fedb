#include "base/file.h"
#include "corpus/index/amendment.h"
#include "corpus/index/official.h"
#include "corpus/search/card_names.h"
#include "corpus/search/search.h"
#include "games/games.h"
#include "session/reading/legal_question.h"
#include "session/reading/picklist.h"
#include "session/reading/show.h"
#include "session/request.h"
#include "study/blueprint.h"
#include "study/profile.h"

#include <string.h>

enum {
    USUAL_RESULTS = 10,
    MOST_RESULTS = 10000,
    EXCERPT_BYTES = 220,
    EXCERPT_BYTES_AT_A_TERMINAL = 150
};

/* Neighbours that are alike make one span, as each span costs the page an element. */
static void add_marked(Session *session, const Marked *marked, Style style)
{
    Text run = {0};
    for (size_t i = 0; i < marked->count; i++) {
        const Stretch *stretch = &marked->items[i];
        text_add(&run, stretch->text);
        if (i + 1 < marked->count && stretch[1].matches == stretch->matches)
            continue;
        screen_span(session->screen, stretch->matches ? STYLE_MATCH : style, "%s", text_get(&run));
        text_truncate(&run, 0);
    }
    text_free(&run);
}

/* What a judge wants of a card is its numbers and abilities, whichever words matched. It means
 * opening the game's cards, which a pipe is spared. */
static void add_card_summary(Session *session, Corpus *corpus, Arena *arena, const char *id)
{
    CardView view = {.arena = arena};
    if (!corpus_describe_card(corpus, id, &view, NULL))
        return;
    Text facts = {0};
    for (size_t i = 0; i < view.field_count; i++)
        text_addf(&facts, "%s%s: %s", i ? "; " : "", view.fields[i].name, view.fields[i].value);
    screen_text(session->screen, STYLE_DIM, 2, "%s", text_finish(&facts, arena));
    for (size_t i = 0; i < view.abilities.count; i++)
        screen_text(session->screen, STYLE_PLAIN, 2, "%s", view.abilities.items[i]);
}

static void add_hit(Session *session, Corpus *corpus, Arena *arena, const Hit *hit, bool spare)
{
    show_open(session->screen, SCREEN_HIT, &hit->item);
    session->screen->open->spare = spare;
    screen_line(session->screen, 0, 4)->kind = SCREEN_HEADING;
    picklist_add(session, hit->item.id);
    screen_span(session->screen, STYLE_ID, "%s", hit->item.id);
    screen_span(session->screen, STYLE_PLAIN, "  ");
    add_marked(session, &hit->title, STYLE_HEADING);
    show_status_mark(session, &hit->item);
    show_basis_mark(session->screen, corpus_entry(corpus, arena, hit->item.id));
    Strings notices = corpus_amendment_notices(corpus, arena, hit->item.id);
    for (size_t i = 0; i < notices.count; i++)
        screen_text(session->screen, STYLE_WARNING, 2, "%s", notices.items[i]);
    if (hit->item.kind == KIND_CARD && !hit->official && session->host.interactive) {
        add_card_summary(session, corpus, arena, hit->item.id);
    } else if (hit->excerpt.count > 0) {
        screen_line(session->screen, 2, 0);
        if (hit->official)
            screen_span(session->screen, STYLE_DIM, "[%s] ", hit->official);
        add_marked(session, &hit->excerpt, STYLE_PLAIN);
    }
    const char *id = hit->item.id;
    show_warning(session, corpus, arena, &(Strings){&id, 1}, 2);
    screen_close(session->screen);
    screen_gap(session->screen);
}

/* The game of the exam that the user works towards; NULL if they have set none. */
static const char *home_game(Session *session, Arena *arena)
{
    const char *data = session->host.places.data;
    const char *profile = profile_current(arena, data);
    if (!data || !file_exists(profile_files(arena, data, profile).progress))
        return NULL;
    Study study = {arena, session->corpus,
                   progress_open(&(ProgressOptions){data, profile, session_notify, session}, NULL)};
    const char *game =
        study.progress && progress_records(study.progress, arena, &study.records, NULL)
            ? study_game(&study)
            : NULL;
    progress_close(study.progress);
    return game;
}

static bool names_a_card(Session *session, const char *words, Arena *arena)
{
    CardQuery query = {words, game_at(0)->id, .playable = true, .loosest = FIT_INITIALS};
    return corpus_find_cards(session->corpus, arena, &query).cards.count > 0;
}

/* The words for `try`. If the question is just "X on Y", they keep a set or a colour as typed. */
static const char *pair_to_try(Session *session, const char *typed, const Strings *cards,
                               Arena *arena)
{
    const char *plain = arena_printf(arena, "%s on %s", cards->items[0], cards->items[1]);
    const char *on = strstr(typed, " on ");
    bool says_more =
        on && !text_equal(plain, typed) &&
        names_a_card(session, arena_strndup(arena, typed, (size_t)(on - typed)), arena) &&
        names_a_card(session, on + strlen(" on "), arena);
    return says_more ? typed : plain;
}

static void offer_to_try(Session *session, const char *pair)
{
    Screen *screen = session->screen;
    const char *command = arena_printf(&screen->arena, "try %s", pair);
    ScreenBlock *offer = screen_line(screen, 0, 4);
    offer->kind = SCREEN_NEXT;
    offer->role = "try";
    block_text(screen, offer, "reason", "See what happens when these cards meet");
    block_text(screen, offer, "command", command);
    picklist_add_command(session, command);
    screen_span(screen, STYLE_HEADING, "To see these cards meet: ");
    screen_command(screen, STYLE_ID, session_prefix(session), "%s", command);
    screen_gap(screen);
}

static bool is_about_an_infraction(const Item *item)
{
    return starts_with(item->id, "swu:policy/") || starts_with(item->id, "swu:relaxed/");
}

/* The page looks up at each key, so "1" and "1.16" are mostly on the way to a longer number. A rule
 * with many below it is listed there, and opens with a tap. */
static bool is_on_the_way(const Session *session, const SearchResult *result)
{
    return session->host.graphical && result->count >= USUAL_RESULTS;
}

static Status run_lookup(Session *session, const Request *request)
{
    long limit = USUAL_RESULTS;
    if (request->words.count == 0)
        return usage_error(session, request, "say what to look up");
    if (!request_number(session, request, "limit", 1, MOST_RESULTS, &limit))
        return STATUS_USAGE;
    Corpus *corpus = session_corpus(session);
    if (!corpus)
        return STATUS_FAILED;
    bool json = request_flag(request, "json");
    SearchRequest search = {
        .typed = request_joined(request, 0),
        .game = request_game(request) ? request_game(request)->id : NULL,
        .limit = (size_t)limit,
        .today = session_today(session, request->arena),
        .excerpt_bytes = picklist_is_usable(session) ? EXCERPT_BYTES_AT_A_TERMINAL : EXCERPT_BYTES};
    if (json)
        search.excerpt_bytes = 0;
    if (!search.game)
        search.home = home_game(session, request->arena);
    SearchResult result = corpus_search(corpus, request->arena, &search);
    if (result.corrected && result.count > 0)
        screen_notice(session->screen, "Looking up \"%s\".", result.corrected);

    if (!result.covered && result.count > 0)
        screen_notice(
            session->screen,
            "Nothing here seems to cover that question. These are only the nearest entries.");

    if (json) {
        json_t *array = json_array();
        for (size_t i = 0; i < result.count; i++)
            json_array_append_new(array, item_json(&result.hits[i].item));
        screen_data(session->screen, array);
    } else if (result.direct && !is_on_the_way(session, &result)) {
        return show_item(session, corpus, request->arena, &result.hits[0].item);
    } else if (result.count > 0) {
        bool quoted = false;
        answer_legality(session, request->arena, &search);
        if (result.cards.count >= 2)
            offer_to_try(session,
                         pair_to_try(session, search.typed, &result.cards, request->arena));
        for (size_t i = 0; i < result.count; i++) {
            add_hit(session, corpus, request->arena, &result.hits[i],
                    i > 0 && !request_value(request, "limit"));
            quoted |= result.hits[i].official != NULL;
        }
        const char *how = picklist_is_usable(session)
                              ? "type its number."
                              : arena_printf(request->arena, "%sshow %s", session_prefix(session),
                                             result.hits[0].item.id);
        screen_hint(session->screen, "Our own wording%s. To read one in full: %s",
                    quoted ? ", unless a [source] is named" : "", how);
        if (is_about_an_infraction(&result.hits[0].item))
            screen_hint(session->screen, "For the penalty and the fix: %scall WHAT HAPPENED",
                        session_prefix(session));
    }
    if (result.count == 0)
        screen_notice(session->screen, "Nothing found. Try fewer or other words.");
    return result.count > 0 ? STATUS_DONE : STATUS_FAILED;
}

static const Option options[] = {
    OPTION_GAME,
    {.name = "limit", .value = "N", .help = "at most this many results (10)"},
    OPTION_JSON,
    {0},
};

const Command lookup_command = {
    .name = "lookup",
    .usage = "WORDS...",
    .summary = "search the rules, rulings and cards",
    .details = "Type keywords, a whole question, table slang or a rule number. Spelling is mended, "
               "and case, accents and hyphens don't matter.\n"
               "  lookup excess damage\n  lookup can my leader deploy while exhausted\n  lookup CR "
               "1.16.5a",
    .options = options,
    .completes = COMPLETES_IDS | COMPLETES_CARDS | COMPLETES_TOPICS,
    .pages = true,
    .free_text = true,
    .run = run_lookup,
};
