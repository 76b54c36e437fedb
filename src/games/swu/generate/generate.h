/* Fresh situations from real cards, each made to tell one misconception from the rules. */
#ifndef GAMES_SWU_GENERATE_GENERATE_H
#define GAMES_SWU_GENERATE_GENERATE_H

#include "base/random.h"
#include "sim/draft.h"

/* False if this try came to nothing. */
bool swu_generate(void *library, Random *random, int misconception, Draft *draft);

#endif
