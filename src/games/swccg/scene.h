/* Casting and telling a generated question. Cards are picked by what their data says. */
#ifndef GAMES_SWCCG_SCENE_H
#define GAMES_SWCCG_SCENE_H

#include "games/swccg/rules.h"

typedef struct Scene {
    CardLibrary *library;
    Random *random;
    Draft *draft;
    Side side; /* whose turn it is */
    Side other;
    Strings taken; /* the names of the cards picked so far */
    bool wanting;  /* no card fitted some part */
} Scene;

/* How to word the value of the one fact that is asked for. */
typedef struct Wording {
    const char *value; /* for a yes or no, the value that means yes; NULL for a number */
    const char *yes;
    const char *no;
    const char *expected; /* the battle's winner, if the story names one */
} Wording;

/* A card that the scene does not have yet; SIDE_NONE takes either side's. `wanted` lists words that
 * it must have among its traits, the values that it modifies, or the timings and results of its
 * actions. A digit is a least ability, and ! turns a word round. */
const CardData *ccg_scene_pick(Scene *scene, Side side, const char *wanted);
const CardData *ccg_scene_add_location(Scene *scene, const char *id, const char *wanted);
/* `where` is the rest of a place step, or NULL for the hand. */
void ccg_scene_add_copy(Scene *scene, const char *id, Side side, const CardData *card,
                        const char *where);
const CardData *ccg_scene_add(Scene *scene, const char *id, Side side, const char *wanted,
                              const char *where);
/* The side of the cards that have such text. */
Side ccg_scene_side_with(Scene *scene, const char *wanted);
void ccg_scene_begin(Scene *scene, Side side, Phase phase);
/* Gives a player ample piles, under the destinies listed. */
void ccg_scene_stock(Scene *scene, Side side, const char *destinies, ...) PRINTF_LIKE(3, 4);
void ccg_scene_tell(Scene *scene, const char *format, ...) PRINTF_LIKE(2, 3);
/* A card's name as a sentence has it, with "a" before one that is not unique. */
const char *ccg_scene_named(const Scene *scene, const CardData *card);
/* `property` is NULL to ask whether the last step is legal. */
void ccg_scene_ask(Scene *scene, const char *question, const char *subject, const char *property,
                   Wording wording);
void ccg_scene_ask_if_legal(Scene *scene, const char *question);
/* The question is `before`, the player's name, then `after`. */
void ccg_scene_ask_number(Scene *scene, const char *before, Side side, const char *after,
                          const char *property);

#endif
