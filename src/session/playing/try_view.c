/* The answer of `try`: one board in full, and a line or two for each of the others. */
#include "corpus/search/card_names.h"
#include "session/playing/narrate.h"
#include "session/playing/try.h"
#include "session/reading/picklist.h"

enum { RULINGS_SHOWN = 2, NAMESAKES_SHOWN = 3, NAMESAKES_SHOWN_OF_EACH = 1 };

/* The same request with every card named by its id, and one of them perhaps by another's. */
static const char *command_line(const Trial *trial, size_t place, const Item *instead, Arena *arena)
{
    Text line = {0};
    for (size_t i = 0; i < trial->named.count; i++) {
        const char *joint = i > 1 ? " with" : " on";
        text_addf(&line, "%s %s", i ? joint : "try",
                  (instead && i == place ? instead : trial->cards[i])->id);
    }
    return text_finish(&line, arena);
}

static void show_cards(Session *session, const Trial *trial, Arena *arena)
{
    Screen *screen = session->screen;
    screen_section(screen, "cards");
    for (size_t i = 0; i < trial->named.count; i++) {
        const Item *card = trial->cards[i];
        show_link(screen, card, 0);
        screen_link(screen, STYLE_ID, card->id, "%s", card->title);
        screen_span(screen, STYLE_DIM, " (%s)",
                    corpus_card_summary(session->corpus, arena, card->id));
    }
    screen_close(screen);
}

static size_t namesakes_shown(const Trial *trial)
{
    size_t ambiguous = 0;
    for (size_t i = 0; i < trial->named.count; i++)
        ambiguous += trial->named.candidates[i].count > 1;
    return ambiguous > 1 ? NAMESAKES_SHOWN_OF_EACH : NAMESAKES_SHOWN;
}

static void show_namesakes(Session *session, const Trial *trial, size_t place, bool all,
                           Arena *arena)
{
    Screen *screen = session->screen;
    const Items *candidates = &trial->named.candidates[place];
    size_t most = all || session->host.graphical ? candidates->count : namesakes_shown(trial);
    if (candidates->count < 2)
        return;
    screen_section(screen, "namesakes");
    screen_text(screen, STYLE_WARNING, 0,
                "\"%s\" fits %zu cards. If you meant another%s:", trial->named.typed[place],
                candidates->count, candidates->count - 1 > most ? " (--all lists them)" : "");
    size_t shown = 0;
    for (const Item *card = candidates->items;
         card && card < candidates->items + candidates->count && shown < most; card++) {
        if (card == trial->cards[place])
            continue;
        const char *command = command_line(trial, place, card, arena);
        block_text(screen, screen_line(screen, 2, 4), "command", command);
        picklist_add_command(session, command);
        screen_span(screen, STYLE_PLAIN, "%s", card->title);
        screen_span(screen, STYLE_DIM, " (%s)",
                    corpus_card_summary(session->corpus, arena, card->id));
        shown++;
    }
    screen_close(screen);
}

static const char *assumptions(const Meeting *meeting, Arena *arena)
{
    Text text = {0};
    for (size_t i = 0; i < meeting->assumed.count; i++)
        text_addf(&text, "%s%s", i ? "; " : "", meeting->assumed.items[i]);
    return text_finish(&text, arena);
}

static const char *decisive_reason(const Meeting *meeting)
{
    for (size_t i = 0; i < meeting->reasons.count; i++) {
        if (text_equal(meeting->reasons.lines[i].cite, meeting->decisive))
            return meeting->reasons.lines[i].text;
    }
    return NULL;
}

static void show_board(Session *session, const Trial *trial, size_t index, bool all, Arena *arena)
{
    Screen *screen = session->screen;
    const Meeting *meeting = &trial->meetings.items[index];
    const char *command =
        arena_printf(arena, "%s --board %zu", command_line(trial, 0, NULL, arena), index + 1);
    ScreenBlock *section = screen_section(screen, "meeting");
    section->spare = index > 0 && !all;
    section->short_name = "--all";
    block_text(screen, section, "walk", command);
    block_text(screen, section, "sandbox", arena_printf(arena, "%s --sandbox", command));
    screen_line(screen, 0, 2)->kind = index ? SCREEN_TEXT : SCREEN_HEADING;
    picklist_add_command(session, command);
    if (meeting->variation)
        screen_span(screen, STYLE_HEADING, "If %s: ", meeting->variation);
    else
        screen_span(screen, STYLE_HEADING, "%s%s", meeting->title, index ? ": " : "");
    if (!index)
        screen_line(screen, 2, 0)->role = "result";
    screen_span(screen, index ? STYLE_PLAIN : STYLE_GOOD, "%s", meeting->summary);
    bool in_full = !index || session->host.graphical;
    if (!in_full && meeting->needs_reason && decisive_reason(meeting))
        screen_span(screen, STYLE_PLAIN, " %s", decisive_reason(meeting));
    narrate_cite(screen, in_full ? NULL : meeting->decisive);
    if (in_full) {
        narrate_trace(session, &meeting->reasons, 0);
        screen_text(screen, STYLE_DIM, 2, "Assumed: %s.", assumptions(meeting, arena))->role =
            "assumed";
    }
    screen_close(screen);
}

static void show_rulings(Session *session, const Trial *trial, bool all, Arena *arena)
{
    Screen *screen = session->screen;
    size_t most = trial->shared_rulings > RULINGS_SHOWN ? trial->shared_rulings : RULINGS_SHOWN;
    if (all || session->host.graphical)
        most = trial->rulings.count;
    if (!trial->rulings.count)
        return;
    screen_section(screen, "links");
    for (size_t i = 0; i < trial->rulings.count && i < most; i++) {
        const Item *ruling = &trial->rulings.items[i];
        show_link(screen, ruling, 0);
        picklist_add(session, ruling->id);
        screen_span(screen, STYLE_HEADING,
                    "%s: ", i < trial->shared_rulings ? "Ruling on both" : "Ruling");
        screen_span(screen, STYLE_PLAIN, "%s", ruling->title);
        show_status_mark(session, ruling);
        show_basis_mark(screen, corpus_entry(session->corpus, arena, ruling->id));
        if (!picklist_is_usable(session) && !session->host.graphical)
            screen_span(screen, STYLE_ID, " %s", ruling->id);
    }
    if (trial->rulings.count > most)
        screen_text(screen, STYLE_DIM, 2, "and %zu more, which --all shows",
                    trial->rulings.count - most);
    screen_close(screen);
}

void try_show(Session *session, const Trial *trial, bool all, Arena *arena)
{
    Screen *screen = session->screen;
    const Meetings *meetings = &trial->meetings;
    show_cards(session, trial, arena);
    screen_gap(screen);
    if (meetings->unsupported)
        narrate_refusal(session, VERDICT_UNSUPPORTED, &(Refusal){.message = meetings->unsupported});
    else if (!meetings->met)
        screen_text(screen, STYLE_WARNING, 0,
                    "On the simple boards that were tried, these cards do not interact.%s%s",
                    meetings->caveat ? " " : "", meetings->caveat ? meetings->caveat : "");
    for (size_t i = 0; i < meetings->count; i++)
        show_board(session, trial, i, all, arena);
    screen_gap(screen);
    show_rulings(session, trial, all, arena);
    for (size_t i = 0; i < trial->named.count; i++)
        show_namesakes(session, trial, i, all, arena);
    if (meetings->count && picklist_is_usable(session))
        screen_hint(screen,
                    "A number opens that line; from a board's steps, sandbox lets you take over.");
    else if (meetings->count)
        screen_hint(screen, "Add --board N to step through a board, or --sandbox to take it over.");
}

static json_t *ids_json(const Items *items)
{
    json_t *ids = json_array();
    for (size_t i = 0; i < items->count; i++)
        json_array_append_new(ids, json_text(items->items[i].id));
    return ids;
}

static json_t *meeting_json(const Meeting *meeting, size_t index, Arena *arena)
{
    Strings cites = {0};
    json_t *reasons = json_array();
    if (meeting->decisive)
        strings_add(&cites, arena, meeting->decisive);
    for (const TraceLine *line = meeting->reasons.lines;
         line && line < meeting->reasons.lines + meeting->reasons.count; line++) {
        if (line->cite)
            strings_add_once(&cites, arena, line->cite);
        json_array_append_new(reasons, json_pack("{so so}", "rule", json_text(line->cite), "text",
                                                 json_text(line->text)));
    }
    Situation situation = meeting->situation;
    situation.id = arena_printf(arena, "board-%zu", index + 1);
    Text xml = {0};
    situation_write_file(&situation, &xml);
    return json_pack("{so so so so so so so}", "title", json_text(meeting->title), "variation",
                     json_text(meeting->variation), "situation",
                     json_text(text_finish(&xml, arena)), "summary", json_text(meeting->summary),
                     "cites", json_strings(&cites), "reasons", reasons, "assumed",
                     json_strings(&meeting->assumed));
}

json_t *try_json(const Trial *trial, Arena *arena)
{
    json_t *cards = json_array();
    json_t *candidates = json_array();
    json_t *boards = json_array();
    for (size_t i = 0; i < trial->named.count; i++) {
        json_array_append_new(cards, json_text(trial->cards[i]->id));
        json_array_append_new(candidates, ids_json(&trial->named.candidates[i]));
    }
    for (size_t i = 0; i < trial->meetings.count; i++)
        json_array_append_new(boards, meeting_json(&trial->meetings.items[i], i, arena));
    return json_pack("{so so sb so so so}", "cards", cards, "candidates", candidates, "interact",
                     trial->meetings.met, "unsupported", json_text(trial->meetings.unsupported),
                     "boards", boards, "rulings", ids_json(&trial->rulings));
}
