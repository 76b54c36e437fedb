/* What a session shows: typed blocks, and the actions allowed next. docs/session.md describes each
 * kind of block. */
#ifndef SESSION_SCREEN_H
#define SESSION_SCREEN_H

#include "base/json.h"
#include "sim/view.h"

typedef enum Status {
    STATUS_DONE = 0,
    STATUS_FAILED = 1, /* nothing found, or a check or an import failed */
    STATUS_USAGE = 2,
} Status;

typedef enum Style {
    STYLE_PLAIN,
    STYLE_HEADING,
    STYLE_ID, /* ids, rule numbers, commands */
    STYLE_DIM,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_WARNING,
    STYLE_MATCH, /* a search hit */
} Style;

typedef struct Span {
    Style style;
    const char *text;
    const char *item;    /* the id that it leads to; may be NULL */
    const char *command; /* or else the line that it runs; may be NULL */
} Span;

typedef enum ScreenBlockKind {
    /* Paragraphs of spans. */
    SCREEN_TEXT,
    SCREEN_HEADING,
    SCREEN_WARNING,
    SCREEN_HINT,
    SCREEN_LINK,
    SCREEN_NEXT,
    SCREEN_NOTICE,
    /* The same, with a label. */
    SCREEN_ITEM,
    SCREEN_FIELD,
    SCREEN_OPTION,
    SCREEN_BAR,
    SCREEN_DAY,
    /* Those with blocks inside. */
    SCREEN_SECTION,
    SCREEN_HIT,
    SCREEN_ENTRY,
    SCREEN_CARD,
    SCREEN_QUESTION,
    SCREEN_FEEDBACK,
    SCREEN_CHOICE,
    SCREEN_TRACE,
    SCREEN_CHART,
    SCREEN_SHEET,
    SCREEN_TABLE,
    SCREEN_ROW,
    /* The rest. */
    SCREEN_GAP,
    SCREEN_BOARD,
    SCREEN_FILE,
    SCREEN_DATA,
    SCREEN_KIND_COUNT
} ScreenBlockKind;

/* As a block's `hang`: it stays on one line. */
enum { NO_WRAP = -1 };

typedef struct ScreenBlock {
    ScreenBlockKind kind;
    const char *id; /* of the item that it shows; this and the next two may be NULL */
    const char *role;
    const char *label;
    Style style; /* of the label or the bar */
    Span *spans;
    size_t span_count;
    Fields fields;
    struct ScreenBlock *parent, *first, *last, *next;

    /* Advice for drawing it as text, in columns. */
    int indent;
    int hang;        /* of the later lines */
    int label_width; /* that lines it up with its neighbours */
    /* A day's date; what a bar says if its last span has no room; the option that keeps a spare. */
    const char *short_name;
    bool spare; /* it may be left out, with the gap after it, so that the screen fits */
    bool paged; /* it is part of a long read */

    double share;       /* a bar's length, from 0 to 1 */
    int level;          /* how busy a day was, from 0 to 3 */
    const Board *board; /* a board's */
    Text bytes;         /* a file's; its name is the label */
    json_t *data;
} ScreenBlock;

typedef enum ActionKind {
    /* Always allowed. */
    ACTION_LINE,      /* anything typed */
    ACTION_END,       /* no more input will come */
    ACTION_INTERRUPT, /* Ctrl-C, or a line that was thrown away; an exam reads its clock */
    ACTION_CONTINUE,  /* after a screen that `continues` */
    /* Allowed where a screen offers them. */
    ACTION_ANSWER,
    ACTION_HINT,
    ACTION_SKIP,
    ACTION_FLAG,
    ACTION_NEXT,
    ACTION_BACK,
    ACTION_GOTO,
    ACTION_MARK,
    ACTION_CLEAR,
    ACTION_SHEET,
    ACTION_FINISH,
    ACTION_RULES,
    ACTION_SIM,
    ACTION_ALL,
    ACTION_SANDBOX,
    ACTION_STEP,
    ACTION_CHOOSE,
    ACTION_OUTCOMES,
    ACTION_CANCEL,
    ACTION_QUIT,
    ACTION_KIND_COUNT
} ActionKind;

typedef struct Offer {
    ActionKind action;
    const char *label; /* NULL ends a list */
    const char *words; /* a typed line that starts with one of them is this action; may be NULL */
} Offer;

/* What a session waits for. */
typedef struct Prompt {
    const char *activity; /* "question", "exam", "sandbox"... */
    const char *text;     /* "answer> " */
    const Offer *offers;
    const char *words; /* what Tab offers first, separated by spaces; may be NULL */
    bool remember;     /* a line typed here is worth keeping in a history */
    long seconds_left; /* in an exam; otherwise 0 */
} Prompt;

/* It holds only what is new, and lasts until the session's next call. */
typedef struct Screen {
    Arena arena;
    ScreenBlock top;      /* the blocks are inside it */
    Status status;        /* of the request, once nothing waits */
    const Prompt *prompt; /* NULL if nothing waits */
    bool continues; /* it is one instalment of a long result: ACTION_CONTINUE gives the next */
    json_t *table;  /* the board in play, for a graphical host; may be NULL */

    /* While it is being composed. */
    ScreenBlock *open;
    bool paging;
} Screen;

/* The block after this one in reading order, those inside it first; NULL at the end. */
ScreenBlock *block_following(const ScreenBlock *block);

const char *action_name(ActionKind kind);
json_t *screen_json(const Screen *screen);
json_t *board_json(const Board *board);
/* A fact's value; null for NULL. */
json_t *fact_json(const Fact *fact);

#endif
