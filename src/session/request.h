/* A command describes itself once; dispatch, --help and completion all read that description. */
#ifndef SESSION_REQUEST_H
#define SESSION_REQUEST_H

#include "session/activity.h"

/* What Tab offers for a word; the bits combine. */
typedef enum Completes {
    COMPLETES_IDS = 1,
    COMPLETES_CARDS = 2,
    COMPLETES_TOPICS = 4,
    COMPLETES_GAMES = 8,
    COMPLETES_FILES = 16,
    COMPLETES_COMMANDS = 32,
    COMPLETES_TIERS = 64,
    COMPLETES_FORMATS = 128, /* of decks */
    COMPLETES_ERAS = 256,
} Completes;

typedef struct Option {
    const char *name;  /* without its dashes; NULL ends a list */
    const char *value; /* "N", "FILE"; NULL for a flag */
    const char *help;
    const char *words;  /* the only values allowed, separated by spaces; may be NULL */
    unsigned completes; /* Completes bits */
    char letter;        /* a short form, or 0 */
} Option;

/* The rows that many commands share. */
#define OPTION_JSON                          \
    {                                        \
        .name = "json", .help = "print JSON" \
    }
#define OPTION_GAME                                                                      \
    {                                                                                    \
        .name = "game", .value = "G", .help = "which game", .completes = COMPLETES_GAMES \
    }

typedef struct Request Request;

typedef struct Command {
    const char *name;
    const char *usage;   /* what follows the name, without options: "WORDS..." */
    const char *summary; /* one line, lower case */
    const char *details; /* more help; a line that starts with spaces is not wrapped. May be NULL */
    const Option *options;
    const Option *shared_options; /* a second list; either may be NULL */
    const char *words;            /* subcommands for Tab, separated by spaces; may be NULL */
    unsigned completes;           /* Completes bits for its other words */
    bool pages;                   /* its output pauses after each screenful */
    bool free_text;     /* its words are anything a user types: "-2/-2" is a word, not an option */
    bool plain_options; /* its first words may be options without dashes: "quiz swccg missed" */
    /* If it pushes an activity, the command lasts until that ends, and the worse status counts. */
    Status (*run)(Session *session, const Request *request);
} Command;

typedef struct GivenOption {
    const Option *option;
    const char *value;
} GivenOption;

/* Unknown options, missing values, values outside `words` and unknown games are already refused. */
struct Request {
    const Command *command;
    Arena *arena;  /* freed when the command ends; use it for anything */
    Strings words; /* what is not an option */
    GivenOption *given;
    size_t given_count;
};

bool request_flag(const Request *request, const char *name);
/* The option's last value, or NULL. */
const char *request_value(const Request *request, const char *name);
/* Leaves `*number` alone if the option is absent. False, after saying why, if it is no whole number
 * in low..high. */
bool request_number(Session *session, const Request *request, const char *name, long low, long high,
                    long *number);
/* The same for --seed, which has 64 bits on every machine. Without it, `*seed` is a fresh one. */
bool request_seed(Session *session, const Request *request, uint64_t *seed);
/* The game that --game names, or NULL. */
const Game *request_game(const Request *request);
/* The words from index `first` on, joined by spaces. */
const char *request_joined(const Request *request, size_t first);
/* Says what is wrong and where help is, and returns STATUS_USAGE. */
Status usage_error(Session *session, const Request *request, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* The commands in the order of the help, then NULL. The list is in commands.c. */
const Command *command_at(size_t index);
const Command *command_find(const char *name);
Strings command_names(Arena *arena);
/* A command's options, from both of its lists, then NULL. */
const Option *command_option_at(const Command *command, size_t index);
/* The option that a word such as --game, --game=swu or -o names, or NULL. */
const Option *command_option(const Command *command, const char *word);
/* The values that an option allows; none if it allows any. */
Strings option_values(const Option *option, Arena *arena);
/* A typed line as words. Quotes group words, but a lone quote or an apostrophe is just text. */
Strings command_words(Arena *arena, const char *line);
/* Pushes an activity that parses the words after a command's name and runs it. The words are
 * copied. */
void command_start(Session *session, const Command *command, const Strings *words);
/* Ends the newest command, with all that it has pushed. */
void command_stop(Session *session);

#endif
