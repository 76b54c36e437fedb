#include "cli/render/render.h"

#include <string.h>

enum { WIDEST_FIELD_NAME = 24 };

void render_spans(Output *out, const Span *spans, size_t count)
{
    for (size_t i = 0; i < count; i++)
        out_span(out, spans[i].style, "%s", spans[i].text);
}

void render_label(Output *out, int indent, Style style, const char *label, int width)
{
    int gap = width - (int)display_width(label, strlen(label));
    out_begin(out, indent, width);
    out_span(out, style, "%s", label);
    out_span(out, STYLE_PLAIN, "%*s", gap > 0 ? gap : *label != '\0', "");
}

/* Names form a column if the terminal has room for one. */
static void start_field(Output *out, const ScreenBlock *field)
{
    int longest = field->label_width;
    if (longest <= WIDEST_FIELD_NAME && longest * 3 < out_width(out)) {
        render_label(out, field->indent, field->style, field->label, longest + 2);
        return;
    }
    out_begin(out, field->indent, 2);
    out_span(out, field->style, "%s: ", field->label);
}

static void render_paragraph(Output *out, const ScreenBlock *block)
{
    if (block->kind == SCREEN_FIELD)
        start_field(out, block);
    else if (block->label)
        render_label(out, block->indent, block->style, block->label, block->label_width);
    else
        out_begin(out, block->indent, block->hang);
    render_spans(out, block->spans, block->span_count);
    out_end(out);
}

static void render_inside(Output *out, const ScreenBlock *block)
{
    for (const ScreenBlock *inner = block->first; inner; inner = inner->next)
        render_block(out, inner);
}

void render_block(Output *out, const ScreenBlock *block)
{
    out_paging(out, block->paged);
    switch (block->kind) {
    case SCREEN_NOTICE:
        say(out, "%s", block->spans[0].text);
        break;
    case SCREEN_GAP:
        out_blank(out);
        break;
    case SCREEN_BOARD:
        render_board(out, block->board);
        break;
    case SCREEN_FILE:
        out_bytes(out, text_get(&block->bytes), block->bytes.length);
        break;
    case SCREEN_DATA:
        out_json(out, block->data);
        break;
    case SCREEN_BAR:
        render_bar(out, block);
        break;
    case SCREEN_SHEET:
        render_sheet(out, block);
        break;
    case SCREEN_TABLE:
        render_table(out, block);
        break;
    default:
        if (block->first && block->first->kind == SCREEN_DAY)
            render_calendar(out, block);
        else if (block->kind >= SCREEN_SECTION)
            render_inside(out, block);
        else
            render_paragraph(out, block);
    }
}

/* Leaves out the spare blocks after the first `most`, and says how many those were. */
static void render_with_spares(Output *out, const Screen *screen, size_t most, size_t spares)
{
    size_t passed = 0;
    for (const ScreenBlock *block = screen->top.first; block; block = block->next) {
        passed += block->spare;
        if (!block->spare || passed <= most)
            render_block(out, block);
        else if (passed == spares)
            out_text(out, STYLE_DIM, 0, "%zu more did not fit; %s shows %s.", spares - most,
                     block->short_name ? block->short_name : "--limit",
                     spares - most > 1 ? "them" : "it");
        if (block->spare && passed > most && block->next && block->next->kind == SCREEN_GAP)
            block = block->next;
    }
}

void render_screen(Output *out, const Screen *screen)
{
    size_t spares = 0;
    for (const ScreenBlock *block = screen->top.first; block; block = block->next)
        spares += block->spare;
    size_t most = spares;
    for (; most > 0 && out_rows(out) < INT32_MAX; most--) {
        out_rehearse(out);
        render_with_spares(out, screen, most, spares);
        if (out_rehearsed(out) < out_rows(out))
            break;
    }
    render_with_spares(out, screen, most, spares);
    say_progress(out, "");
    if (!screen->continues)
        out_paging(out, false);
}
