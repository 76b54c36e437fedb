/* A caption that is set beside a chart, a word to a line, falls among the chart's rows. A word may
 * come out on a line of its own, or as a row's first cell, or break a row in two, and each program
 * that lays out a PDF does this differently. The chart's first row says how many cells a row has,
 * so the words can be told from the cells and the broken rows joined. A chart ends at the first
 * line that is none of these, or where its first row comes again. */
#include "exchange/documents/charts.h"

#include "corpus/content/elements.h"

#include <ctype.h>
#include <string.h>

#define CELL_GAP "   "

enum { FEWEST_COLUMNS = 4, FEWEST_CAPTION_WORDS = 2 };

typedef struct Chart {
    Arena *arena;
    const char *corner; /* the first cell of its first row */
    size_t columns;
    Lines rows;
    Strings caption;
    size_t end; /* the place of the line after its last row */
} Chart;

static Strings cells_of(Arena *arena, const char *line)
{
    Strings cells = {0};
    while (*line) {
        const char *gap = strstr(line, CELL_GAP);
        size_t length = gap ? (size_t)(gap - line) : strlen(line);
        *ARENA_PUSH(arena, cells.items, cells.count) = arena_strndup(arena, line, length);
        line += length + strspn(line + length, " ");
    }
    return cells;
}

static bool is_caption_word(const char *cell)
{
    size_t length = 0;
    while (isalpha((unsigned char)cell[length]))
        length++;
    return isupper((unsigned char)*cell) && length > 1 && !cell[length];
}

static Line joined_row(Arena *arena, const Line *one, const Line *other)
{
    const Line *left = one->indent <= other->indent ? one : other;
    const Line *right = left == one ? other : one;
    Line row = *left;
    row.text = arena_printf(arena, "%s" CELL_GAP "%s", left->text, right->text);
    return row;
}

static void read_chart(Chart *chart, Lines lines, size_t first)
{
    Arena *arena = chart->arena;
    const Line *part = NULL; /* of a row whose rest is yet to come */
    size_t part_cells = 0;
    size_t words = 0; /* of the caption, up to the last whole row */
    for (size_t i = first; i < lines.count && (i == first || !lines.items[i].opens_page); i++) {
        Line row = lines.items[i];
        Strings cells = cells_of(arena, row.text);
        if (cells.count == 0)
            continue;
        if (i > first && text_equal(cells.items[0], chart->corner))
            break;
        if ((cells.count == 1 || cells.count == chart->columns + 1) &&
            is_caption_word(cells.items[0])) {
            strings_add(&chart->caption, arena, cells.items[0]);
            row.text += strlen(cells.items[0]);
            row.text += strspn(row.text, " ");
            cells.count--;
        }
        if (cells.count == 0)
            continue;
        if (!part && cells.count > 1 && cells.count < chart->columns) {
            part = &lines.items[i];
            part_cells = cells.count;
            continue;
        }
        if (part_cells + cells.count != chart->columns)
            break;
        *ARENA_PUSH(arena, chart->rows.items, chart->rows.count) =
            part ? joined_row(arena, part, &row) : row;
        part = NULL;
        part_cells = 0;
        words = chart->caption.count;
        chart->end = i + 1;
    }
    chart->caption.count = words;
}

Lines mend_charts(Arena *arena, Lines lines)
{
    Lines mended = {0};
    for (size_t i = 0; i < lines.count;) {
        const Line *line = &lines.items[i];
        Strings cells = strstr(line->text, CELL_GAP) ? cells_of(arena, line->text) : (Strings){0};
        Chart chart = {arena, cells.count ? cells.items[0] : NULL, cells.count, .end = i + 1};
        if (cells.count >= FEWEST_COLUMNS)
            read_chart(&chart, lines, i);
        if (chart.caption.count < FEWEST_CAPTION_WORDS) {
            for (; i < chart.end; i++)
                *ARENA_PUSH(arena, mended.items, mended.count) = lines.items[i];
            continue;
        }
        *ARENA_PUSH(arena, mended.items, mended.count) =
            (Line){.text = "", .number = line->number, .opens_page = line->opens_page};
        *ARENA_PUSH(arena, mended.items, mended.count) =
            (Line){.text = join_words(arena, &chart.caption), .number = line->number};
        chart.rows.items[0].opens_page = false;
        for (size_t row = 0; row < chart.rows.count; row++)
            *ARENA_PUSH(arena, mended.items, mended.count) = chart.rows.items[row];
        i = chart.end;
    }
    return mended;
}
