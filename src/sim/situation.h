/* A situation is a list of steps. docs/situations.md describes the language. */
#ifndef SIM_SITUATION_H
#define SIM_SITUATION_H

#include "sim/step.h"

enum { SITUATION_FORMAT = 1 };

typedef struct Situation {
    const Game *game;
    const char *id; /* may be NULL, like title, era and file */
    const char *title;
    const char *era;
    uint64_t seed;
    Step *steps; /* grown with ARENA_PUSH */
    size_t step_count;
    const char *file;
    int line;
} Situation;

/* Reads one <situation>. Everything is copied into the arena. */
bool situation_from_xml(const Game *game, Arena *arena, const XmlNode *node, Situation *situation,
                        Error *error);
/* Refuses a <situations> root that a newer release wrote. */
bool situations_readable(const XmlNode *root, Error *error);
Situation situation_copy(const Situation *situation, Arena *arena);
/* Appends steps written as prompt lines, separated by semicolons. */
bool situation_add_lines(Situation *situation, Arena *arena, const char *lines, Error *error);
/* Adds the <situation> element, a step a line, indented by `indent` spaces. */
void situation_write(const Situation *situation, int indent, Text *out);
/* Adds a whole versioned file that holds this one situation. */
void situation_write_file(const Situation *situation, Text *out);

#endif
