/* Boards and cards as data, for the terminal to draw. */
#ifndef SIM_VIEW_H
#define SIM_VIEW_H

#include "base/memory.h"

#include <stdbool.h>

typedef enum BoardLineKind { BOARD_HEADING, BOARD_ITEM, BOARD_DRAWING } BoardLineKind;

typedef struct BoardLine {
    BoardLineKind kind;
    int depth;
    const char *label; /* an item's id or short caption; may be NULL */
    const char *text;
} BoardLine;

/* Start with `Board board = {.arena = ...}`. */
typedef struct Board {
    Arena *arena;
    BoardLine *lines;
    size_t count;
} Board;

void board_heading(Board *board, const char *format, ...) PRINTF_LIKE(2, 3);
/* A wrapped line under the last heading; depth 1 and more is for what is attached or aboard. */
void board_item(Board *board, int depth, const char *label, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* A row of a picture, never wrapped. */
void board_drawing(Board *board, const char *format, ...) PRINTF_LIKE(2, 3);

typedef struct CardField {
    const char *name;
    const char *value;
} CardField;

/* Start with `CardView view = {.arena = ...}`. */
typedef struct CardView {
    Arena *arena;
    const char *set; /* for coverage: its first printing; may be NULL */
    bool known;      /* the core runs its abilities */
    bool partly;     /* though not all: it refuses what would need the rest */
    CardField *fields;
    size_t field_count;
    Strings abilities; /* paragraphs: rendered from its data if known, else our summary */
} CardView;

void card_field(CardView *view, const char *name, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
