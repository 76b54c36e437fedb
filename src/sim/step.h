/* A step is a verb with named arguments: an XML element, or a line at the prompt. */
#ifndef SIM_STEP_H
#define SIM_STEP_H

#include "base/xml.h"

typedef struct Game Game;

typedef enum ArgType {
    ARG_TEXT,
    ARG_NUMBER, /* a whole number in min..max; 0..9999 if both are 0 */
    ARG_FLAG,   /* yes or no; at the prompt its bare name means yes */
    ARG_WORD,   /* one of `words`, typed in any case and stored as listed */
    ARG_NEW_ID, /* names something new: letters, digits, - and _, at most ID_BYTES - 1 */
    ARG_ID,     /* refers to something in the situation; completed from the facts' subjects, and
                   from cards of the types in `words` where the game's shorthand takes those */
    ARG_CARD,   /* a card's name; `words`, if given, lists the card types that fit */
} ArgType;

typedef enum ArgUse {
    ARG_REQUIRED = 1,
    ARG_POSITIONAL = 2, /* at the prompt, bare values fill these in the order declared */
    ARG_MAIN = ARG_REQUIRED | ARG_POSITIONAL,
} ArgUse;

enum { VERB_ARGS = 20, ID_BYTES = 32 };

/* At the prompt a positional ARG_CARD, or an ARG_TEXT or ARG_ID that is the last positional, takes
 * all bare words up to a flag or a name=value. An optional positional that a word does not fit is
 * skipped.
 */
typedef struct ArgSpec {
    const char *name; /* NULL ends the list */
    ArgType type;
    unsigned use;      /* ArgUse bits */
    const char *words; /* separated by spaces */
    int min;
    int max;
} ArgSpec;

typedef struct Verb {
    const char *name;
    const char *help; /* one line */
    bool setup;       /* it arranges the board; the board is drawn after the opening run of these */
    ArgSpec args[VERB_ARGS];
} Verb;

/* The verbs that every game has; a game's own are indexes into its table. */
enum { STEP_CHOOSE = -1, STEP_EXPECT = -2 };

/* Its arguments have been checked against the verb. Its strings outlive any state it is applied
 * to, so a state may point at them. */
typedef struct Step {
    int verb;
    const Verb *spec;
    XmlAttribute *args;
    size_t arg_count;
    int line;
    bool assumed; /* the sandbox added it, for the sake of the step that follows */
} Step;

/* The game's verb of that name, or `choose` or `expect`; NULL if none. */
const Verb *verb_find(const Game *game, const char *name);
/* The same, with an error that suggests what was meant. */
const Verb *verb_require(const Game *game, Arena *arena, const char *name, Error *error);
size_t verb_arg_count(const Verb *verb);
/* The verb's argument of that name, or NULL. */
const ArgSpec *verb_arg(const Verb *verb, const char *name);
/* The value as a step stores it, or NULL with the error if it does not fit. */
const char *arg_checked(const ArgSpec *spec, Arena *arena, const char *value, Error *error);

/* These copy what they keep into the arena. */
bool step_make(const Game *game, Arena *arena, const char *verb, const XmlAttribute *args,
               size_t count, Step *step, Error *error);
bool step_from_xml(const Game *game, Arena *arena, const XmlNode *node, Step *step, Error *error);
/* Reads `attack a1 b1` or `unit A battlefield marine damage=1`. "Double quotes" group words.
 * The start of an argument's name will do (`exp=2`), and so will `damage 1` and `on a1`. */
bool step_from_line(const Game *game, Arena *arena, const char *line, Step *step, Error *error);
Step step_copy(const Step *step, Arena *arena);
/* A `choose` step. */
Step step_choosing(const char *key, Arena *arena);

/* An argument, or NULL. */
const char *step_text(const Step *step, const char *name);
int step_number(const Step *step, const char *name, int otherwise);
bool step_flag(const Step *step, const char *name);
/* An ARG_WORD's place in its list of words, or `otherwise` if it was left out. */
int step_word(const Step *step, const char *name, int otherwise);

void step_write_xml(const Step *step, Text *out);
/* As it would be typed. */
void step_write_line(const Step *step, Text *out);

#endif
