/* Entries, cards, questions and situations as a person reads them. */
#include "session/reading/show.h"

#include "corpus/formats/legality.h"
#include "corpus/index/official.h"
#include "corpus/index/question.h"
#include "corpus/index/related.h"

#include <string.h>

enum {
    LISTED_AT_MOST = 8, /* situations or questions */
    TITLE_BYTES = 90,   /* in a listing; a question's title is its whole text */
    SPELLED_OUT = 60,   /* sub-rules; with more, only the next level's titles are listed */
    DEEPEST_INDENT = 80,
};

/* What a judge must know of an entry that no official text backs. */
typedef struct Basis {
    const char *name;
    const char *mark;
    const char *warning;
} Basis;

static const Basis *weak_basis(const Entry *entry)
{
    static const Basis BASES[] = {
        {"second-hand", "second-hand evidence", "This rests on second-hand evidence."},
        {"fan", "fan source", "This rests on fan sources only."},
        {"house-rule", "house rule", "This is a house rule: our reading of a gap in the source."}};
    for (size_t i = 0; entry && i < COUNT_OF(BASES); i++)
        if (text_equal(entry->source.basis, BASES[i].name))
            return &BASES[i];
    return NULL;
}

void show_basis_mark(Screen *screen, const Entry *entry)
{
    if (weak_basis(entry))
        screen_span(screen, STYLE_WARNING, " [%s]", weak_basis(entry)->mark);
}

const char *cite_label(const char *cite)
{
    const char *colon = strchr(cite, ':');
    return colon ? colon + 1 : cite;
}

static void describe_item(Screen *screen, ScreenBlock *block, const Item *item)
{
    block->id = arena_strdup(&screen->arena, item->id);
    block_text(screen, block, "game", item->game);
    block_text(screen, block, "kind", kind_name(item->kind));
    block_text(screen, block, "title", item->title);
    block_text(screen, block, "status", entry_status_name(item->status));
}

void show_open(Screen *screen, ScreenBlockKind kind, const Item *item)
{
    describe_item(screen, screen_open(screen, kind, NULL), item);
}

void show_link(Screen *screen, const Item *item, int indent)
{
    ScreenBlock *link = screen_line(screen, indent, 4);
    link->kind = SCREEN_LINK;
    describe_item(screen, link, item);
}

void show_status_mark(Session *session, const Item *item)
{
    if (item->status != ENTRY_CURRENT)
        screen_span(session->screen, STYLE_WARNING, " [%s]", entry_status_name(item->status));
}

/* How much of a title a listing shows: whole words only. */
static int title_length(const char *title)
{
    size_t length = strlen(title);
    if (length <= TITLE_BYTES)
        return (int)length;
    const char *gap = memrchr(title, ' ', TITLE_BYTES);
    return (int)(gap ? (size_t)(gap - title) : length);
}

void show_listing(Session *session, const Items *items, int indent)
{
    for (size_t i = 0; i < items->count; i++) {
        const Item *item = &items->items[i];
        int length = title_length(item->title);
        show_link(session->screen, item, indent);
        screen_span(session->screen, STYLE_ID, "%s", item->id);
        screen_span(session->screen, STYLE_PLAIN, "  %.*s%s", length, item->title,
                    item->title[length] ? " ..." : "");
        show_status_mark(session, item);
    }
}

static void add_heading(Session *session, const Item *item, int indent)
{
    screen_line(session->screen, indent, 4)->kind = SCREEN_HEADING;
    screen_link(session->screen, STYLE_ID, item->id, "%s", item->id);
    screen_span(session->screen, STYLE_HEADING, "  %s", item->title);
    show_status_mark(session, item);
}

static void add_labelled(Session *session, int indent, Style style, const char *label,
                         const char *text)
{
    screen_line(session->screen, indent, 2)->role = style == STYLE_WARNING ? "note" : "example";
    screen_span(session->screen, style, "%s: ", label);
    screen_span(session->screen, STYLE_PLAIN, "%s", text);
}

static void add_block(Session *session, const Block *block, int indent, size_t longest)
{
    switch (block->kind) {
    case BLOCK_TEXT:
        screen_text(session->screen, STYLE_PLAIN, indent, "%s", block->text);
        break;
    case BLOCK_ITEM:
        screen_item(session->screen, indent, STYLE_PLAIN, "-", 2, "%s", block->text);
        break;
    case BLOCK_FIELD:
        screen_field(session->screen, indent, longest, block->label ? block->label : "",
                     block->text);
        break;
    case BLOCK_EXAMPLE:
        add_labelled(session, indent, STYLE_DIM, "Example", block->text);
        break;
    case BLOCK_NOTE:
        add_labelled(session, indent, STYLE_WARNING, "Note", block->text);
        break;
    case BLOCK_FORMERLY:
        screen_text(session->screen, STYLE_DIM, indent, "As ruled in %s: %s",
                    block->label ? block->label : "the past", block->text);
        break;
    }
}

/* Every view of an entry carries these. */
static void add_cautions(Session *session, Corpus *corpus, Arena *arena, const Entry *entry,
                         int indent)
{
    const char *id = entry->item.id;
    show_warning(session, corpus, arena, &(Strings){&id, 1}, indent);
    if (entry->item.status == ENTRY_SUPERSEDED)
        screen_text(session->screen, STYLE_WARNING, indent,
                    "The original ruling has been overtaken: do not rule by it.");
    else if (entry->item.status == ENTRY_UNSETTLED)
        screen_text(session->screen, STYLE_WARNING, indent, "The sources do not settle this.");
}

static void add_body(Session *session, Corpus *corpus, Arena *arena, const Entry *entry, int indent)
{
    add_cautions(session, corpus, arena, entry, indent);
    size_t longest = 0;
    for (size_t i = 0; i < entry->block_count; i++) {
        const Block *block = &entry->blocks[i];
        if (block->kind == BLOCK_FIELD && block->label && strlen(block->label) > longest)
            longest = strlen(block->label);
    }
    for (size_t i = 0; i < entry->block_count; i++)
        add_block(session, &entry->blocks[i], indent, longest);
    if (!entry->verbatim)
        show_official(session, corpus, arena, entry->item.id, indent);
}

/* Leaves the entry's block open. */
static void open_entry(Session *session, Corpus *corpus, Arena *arena, const Entry *entry,
                       int indent)
{
    show_open(session->screen, SCREEN_ENTRY, &entry->item);
    add_heading(session, &entry->item, indent);
    add_body(session, corpus, arena, entry, indent + 2);
}

void show_in_brief(Session *session, Corpus *corpus, Arena *arena, const char *id)
{
    Screen *screen = session->screen;
    const Entry *entry = corpus_entry(corpus, arena, id);
    if (!entry)
        return;
    screen_gap(screen);
    show_open(screen, SCREEN_ENTRY, &entry->item);
    screen_line(screen, 0, 2)->kind = SCREEN_HEADING;
    screen_link(screen, STYLE_ID, id, "%s", cite_label(id));
    screen_span(screen, STYLE_HEADING, " %s", entry->item.title);
    show_status_mark(session, &entry->item);
    add_body(session, corpus, arena, entry, 2);
    for (ScreenBlock *block = screen->open->first->next; block; block = block->next)
        block->hang = 0;
    if (weak_basis(entry))
        screen_text(screen, STYLE_WARNING, 2, "%s", weak_basis(entry)->warning);
    screen_close(screen);
}

/* `command` is what opens one of the items, if that is not `show`. */
static void add_section(Session *session, const char *heading, const Items *items,
                        const char *command)
{
    Screen *screen = session->screen;
    bool typing = !session->host.graphical;
    if (items->count == 0)
        return;
    screen_gap(screen);
    screen_section(screen, "links");
    screen_line(screen, 0, 2)->kind = SCREEN_HEADING;
    screen_span(screen, STYLE_HEADING, "%s", heading);
    if (command && typing)
        screen_span(screen, STYLE_DIM, " (%s%s ID)", session_prefix(session), command);
    Items shown = *items;
    if (typing && shown.count > LISTED_AT_MOST && shown.items[0].kind >= KIND_QUESTION)
        shown.count = LISTED_AT_MOST;
    show_listing(session, &shown, 2);
    if (shown.count < items->count)
        screen_text(screen, STYLE_DIM, 2, "and %zu more; --json lists them all",
                    items->count - shown.count);
    screen_close(screen);
}

static void offer_to_watch(Session *session, const char *id, const char *suffix)
{
    screen_gap(session->screen);
    screen_text(session->screen, STYLE_DIM, 0, "To watch it: ");
    screen_command(session->screen, STYLE_DIM, session_prefix(session), "sim %s%s", id, suffix);
}

static void add_source(Session *session, Arena *arena, const Entry *entry, bool quoted)
{
    const Source *source = &entry->source;
    screen_gap(session->screen);
    const char *whose = "Our own wording, not the official text";
    if (entry->verbatim)
        whose = "Official wording, from your import";
    else if (quoted)
        whose = "Our own wording, except where it is marked official";
    screen_text(session->screen, STYLE_DIM, 0, "%s. Source: %s%s%s.", whose,
                entry_source_text(entry, arena), *source->by ? ", by " : "", source->by);
    if (weak_basis(entry))
        screen_text(session->screen, STYLE_WARNING, 0, "%s", weak_basis(entry)->warning);
    if (source->caution)
        screen_text(session->screen, STYLE_WARNING, 0, "%s", source->caution);
}

static void add_subrules(Session *session, Corpus *corpus, Arena *arena, const Items *subrules,
                         int indent)
{
    for (size_t i = 0; i < subrules->count && indent < DEEPEST_INDENT; i++) {
        const Entry *entry = corpus_entry(corpus, arena, subrules->items[i].id);
        if (!entry)
            continue;
        screen_gap(session->screen);
        open_entry(session, corpus, arena, entry, indent);
        if (!text_equal(entry->source.basis, "official") && *entry->source.basis)
            screen_text(session->screen, STYLE_DIM, indent + 2, "Basis: %s", entry->source.basis);
        Items below = corpus_subentries(corpus, arena, entry->item.id);
        add_subrules(session, corpus, arena, &below, indent + 2);
        screen_close(session->screen);
    }
}

static void add_entry(Session *session, Corpus *corpus, Arena *arena, const Entry *entry)
{
    Related related = corpus_related(corpus, arena, &entry->item);
    open_entry(session, corpus, arena, entry, 0);
    if (corpus_rule_range(corpus, arena, NULL, entry->item.id).count <= SPELLED_OUT)
        add_subrules(session, corpus, arena, &related.subrules, 2);
    else
        add_section(session, "Sections", &related.subrules, NULL);
    Items additions = corpus_additions(corpus, arena, entry->item.id);
    add_section(session, "New in a later edition", &additions, NULL);
    add_section(session, "Part of", &related.above, NULL);
    add_section(session, entry->verbatim ? "Our entry" : "See also", &related.see, NULL);
    add_section(session, "Cards", &related.cards, NULL);
    add_section(session, "Rulings", &related.rulings, NULL);
    add_section(session, "Situations", &related.situations, "sim");
    add_section(session, "Questions", &related.questions, NULL);
    add_source(session, arena, entry, corpus_official(corpus, arena, entry->item.id).count > 0);
    screen_close(session->screen);
}

static void add_card_fields(Session *session, const CardView *view)
{
    size_t longest = 0;
    for (size_t i = 0; i < view->field_count; i++)
        if (strlen(view->fields[i].name) > longest)
            longest = strlen(view->fields[i].name);
    for (size_t i = 0; i < view->field_count; i++)
        screen_field(session->screen, 2, longest, view->fields[i].name, view->fields[i].value);
}

/* Under the printed text, our description needs a caption in place of a disclaimer. */
static void add_card_abilities(Session *session, const CardView *view, bool printed_above)
{
    screen_gap(session->screen);
    if (printed_above && view->known && view->abilities.count > 0)
        screen_text(session->screen, STYLE_DIM, 0, "What the rules core does with it:");
    for (size_t i = 0; i < view->abilities.count; i++)
        screen_text(session->screen, STYLE_PLAIN, 2, "%s", view->abilities.items[i]);
    screen_gap(session->screen);
    if (!view->known)
        screen_text(session->screen, STYLE_WARNING, 0,
                    "This card's abilities are not encoded, so no situation with it can be run.%s",
                    view->abilities.count > 0 ? " The summary above is in our own words." : "");
    else if (view->abilities.count > 0 && view->summarised)
        screen_text(session->screen, STYLE_DIM, 0,
                    "A summary in our own words; this is not the printed text.");
    else if (view->abilities.count > 0 && !printed_above)
        screen_text(
            session->screen, STYLE_DIM, 0,
            "Described from the data that the rules core runs; this is not the printed text.");
}

void show_card_alone(Session *session, Corpus *corpus, Arena *arena, const Item *item)
{
    CardView view = {.arena = arena};
    if (!corpus_describe_card(corpus, item->id, &view, NULL))
        return;
    screen_gap(session->screen);
    show_open(session->screen, SCREEN_CARD, item);
    add_heading(session, item, 0);
    add_card_fields(session, &view);
    screen_gap(session->screen);
    add_card_abilities(session, &view, show_official(session, corpus, arena, item->id, 0));
    screen_close(session->screen);
}

static Status add_card(Session *session, Corpus *corpus, Arena *arena, const Item *item)
{
    CardView view = {.arena = arena};
    Error error;
    if (!corpus_describe_card(corpus, item->id, &view, &error)) {
        screen_error(session->screen, &error);
        return STATUS_FAILED;
    }
    const char *legal = corpus_where_legal(corpus, arena, item, (time_t)session_now(session));
    if (legal)
        card_field(&view, "Legal", "%s", legal);
    show_open(session->screen, SCREEN_CARD, item);
    add_heading(session, item, 0);
    add_card_fields(session, &view);
    screen_gap(session->screen);
    add_card_abilities(session, &view, show_official(session, corpus, arena, item->id, 0));
    Related related = corpus_related(corpus, arena, item);
    for (size_t i = 0; i < related.rulings.count; i++) {
        const Entry *ruling = corpus_entry(corpus, arena, related.rulings.items[i].id);
        if (!ruling)
            continue;
        screen_gap(session->screen);
        if (i == 0)
            screen_text(session->screen, STYLE_HEADING, 0, "Rulings");
        open_entry(session, corpus, arena, ruling, 2);
        screen_text(session->screen, STYLE_DIM, 4, "%s: %s",
                    ruling->verbatim ? "Official wording" : "In our own words",
                    entry_source_text(ruling, arena));
        screen_close(session->screen);
    }
    add_section(session, "Rules that mention it", &related.see, NULL);
    add_section(session, "Situations", &related.situations, "sim");
    add_section(session, "Questions", &related.questions, NULL);
    Sources sources = corpus_sources(corpus, arena, item->game);
    if (sources.count > 0 && sources.items[0].caution) {
        screen_gap(session->screen);
        screen_text(session->screen, STYLE_DIM, 0, "%s: %s", sources.items[0].title,
                    sources.items[0].caution);
    }
    screen_close(session->screen);
    return STATUS_DONE;
}

static void add_question(Session *session, Corpus *corpus, Arena *arena, const Item *item,
                         const Question *question)
{
    show_open(session->screen, SCREEN_ENTRY, item);
    screen_text(session->screen, STYLE_ID, 0, "%s", item->id);
    show_warning(session, corpus, arena, &question->info.cites, 2);
    screen_text(session->screen, STYLE_PLAIN, 2, "%s", question->text);
    screen_gap(session->screen);
    for (size_t i = 0; i < question->option_count; i++) {
        const QuestionOption *option = &question->options[i];
        const char *label = option->correct ? "right" : "wrong";
        if (question->info.type == QUESTION_ORDER)
            label = arena_printf(arena, "%zu.", i + 1);
        screen_item(session->screen, 2, option->correct ? STYLE_GOOD : STYLE_BAD, label, 7, "%s",
                    option->text);
        if (option->why && *option->why)
            screen_text(session->screen, STYLE_DIM, 9, "%s", option->why);
    }
    screen_gap(session->screen);
    screen_text(session->screen, STYLE_PLAIN, 2, "%s", question->explanation);
    if (question->info.proven)
        screen_text(session->screen, STYLE_DIM, 2, "The rules core computes this key.");
    Related related = corpus_related(corpus, arena, item);
    add_section(session, "Rules", &related.see, NULL);
    if (question->info.has_situation)
        offer_to_watch(session, item->id, "/situation");
    screen_close(session->screen);
}

static Status add_situation(Session *session, Corpus *corpus, Arena *arena, const Item *item)
{
    Error error;
    const char *steps = situation_text(corpus, arena, item->id, &error);
    if (!steps) {
        screen_error(session->screen, &error);
        return STATUS_FAILED;
    }
    show_open(session->screen, SCREEN_ENTRY, item);
    add_heading(session, item, 0);
    screen_text(session->screen, STYLE_PLAIN, 2, "%s", steps);
    Related related = corpus_related(corpus, arena, item);
    add_section(session, "Part of", &related.above, NULL);
    offer_to_watch(session, item->id, "");
    screen_close(session->screen);
    return STATUS_DONE;
}

Status show_item(Session *session, Corpus *corpus, Arena *arena, const Item *item)
{
    if (item->kind == KIND_CARD)
        return add_card(session, corpus, arena, item);
    if (item->kind == KIND_SITUATION)
        return add_situation(session, corpus, arena, item);
    const Entry *entry = corpus_entry(corpus, arena, item->id);
    const Question *question = corpus_question(corpus, arena, item->id);
    if (entry)
        add_entry(session, corpus, arena, entry);
    else if (question)
        add_question(session, corpus, arena, item, question);
    else
        screen_notice(session->screen, "Cannot read %s.", item->id);
    return entry || question ? STATUS_DONE : STATUS_FAILED;
}
