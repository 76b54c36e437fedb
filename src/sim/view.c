#include "sim/view.h"

PRINTF_LIKE(3, 0)
static void add_line(Board *board, BoardLine line, const char *format, va_list arguments)
{
    line.label = arena_strdup(board->arena, line.label);
    line.text = arena_vprintf(board->arena, format, arguments);
    *ARENA_PUSH(board->arena, board->lines, board->count) = line;
}

void board_heading(Board *board, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(board, (BoardLine){.kind = BOARD_HEADING}, format, arguments);
    va_end(arguments);
}

void board_item(Board *board, int depth, const char *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(board, (BoardLine){BOARD_ITEM, depth, label}, format, arguments);
    va_end(arguments);
}

void board_drawing(Board *board, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(board, (BoardLine){.kind = BOARD_DRAWING}, format, arguments);
    va_end(arguments);
}

void card_field(CardView *view, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    CardField field = {arena_strdup(view->arena, name),
                       arena_vprintf(view->arena, format, arguments)};
    va_end(arguments);
    *ARENA_PUSH(view->arena, view->fields, view->field_count) = field;
}
