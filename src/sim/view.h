/* Boards and cards as data, for a front end to draw. */
#ifndef SIM_VIEW_H
#define SIM_VIEW_H

#include "sim/facts.h"

typedef enum BoardLineKind {
    BOARD_HEADING, /* opens an area: a player, a location */
    BOARD_ITEM,
    BOARD_MEMBER, /* one of the things that the item above sums up; it has only fields */
    BOARD_DRAWING,
} BoardLineKind;

/* Named values, such as owner, zone, power and damage. docs/session.md lists a board's. */
typedef struct Fields {
    Fact *items;
    size_t count;
} Fields;

/* `name` must outlive the fields. A NULL text adds nothing. */
void fields_add_number(Fields *fields, Arena *arena, const char *name, long number);
void fields_add_flag(Fields *fields, Arena *arena, const char *name, bool flag);
void fields_add_text(Fields *fields, Arena *arena, const char *name, const char *text);

typedef struct BoardLine {
    BoardLineKind kind;
    int depth;
    const char *label; /* an item's id or short caption; may be NULL */
    const char *text;  /* a caption that says what the fields do */
    Fields fields;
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
void board_member(Board *board, int depth);
/* These give the newest line a field. */
void board_number(Board *board, const char *name, long number);
void board_flag(Board *board, const char *name, bool flag);
void board_text(Board *board, const char *name, const char *text);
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
    bool summarised; /* its abilities are told in our own words, even though it is known */
    CardField *fields;
    size_t field_count;
    Strings abilities; /* paragraphs: rendered from its data if known, else our summary */
    Strings rules;     /* the ids of those that its text brings into play */
} CardView;

void card_field(CardView *view, const char *name, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
