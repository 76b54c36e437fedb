/* What a rules core calls while it applies a step: tracing, choices and refusals.
 *
 * A step may be replayed many times on fresh copies of the state, so it must be deterministic and
 * change nothing but the state. The refusals, and choose, may leave by longjmp: hold no heap memory
 * across them (use run_arena). A `cite` is an entry's id, as a string that outlives the run. */
#ifndef SIM_RUN_H
#define SIM_RUN_H

#include "sim/odds.h"
#include "sim/shelf.h"
#include "sim/step.h"

typedef struct Run Run;

/* What the game's `open` returned. */
void *run_library(const Run *run);
/* Scratch memory that lasts until the step ends. */
Arena *run_arena(Run *run);
/* Memory that lasts from one try to the next, zeroed at first, for a core to keep results that are
 * costly to work out. `size` must always be the same. */
void *run_memo(Run *run, size_t size);
/* An index into the game's eras; 0 is today's rules. */
int run_era(const Run *run);
/* Whether the game's misconception with this index is switched on. */
bool mistaken(const Run *run, int misconception);

/* False during a search, when trace lines, prompts and labels are dropped unformatted. Test it
 * only to skip costly work on their arguments. */
bool run_narrating(const Run *run);
/* Adds a sentence in plain words to the trace, with the rule that it applies. */
void run_trace(Run *run, const char *cite, const char *format, ...) PRINTF_LIKE(3, 4);
/* The same, unless the step's trace has that sentence already. */
void run_remark(Run *run, const char *cite, const char *format, ...) PRINTF_LIKE(3, 4);
/* Indents (+1) or outdents (-1) the lines that follow, to show what is nested in what. */
void run_nest(Run *run, int change);
/* Counts one event. Past LIMIT_EVENTS in a step, the step ends as an endless loop. */
void run_tick(Run *run, const char *cite);

/* Ends the step as an endless loop now. */
_Noreturn void run_endless(Run *run, const char *cite);

/* The rules forbid the step, or this branch of it. */
_Noreturn void run_illegal(Run *run, const char *cite, const char *format, ...) PRINTF_LIKE(3, 4);
/* The step makes no sense (an unknown id) or passes a limit: the author's error, not a ruling. */
_Noreturn void run_invalid(Run *run, const char *format, ...) PRINTF_LIKE(2, 3);
/* The same for an error in another file, such as a card's data. */
_Noreturn void run_fail(Run *run, const Error *error);
/* The core does not fully know this card. */
_Noreturn void run_unsupported(Run *run, const char *card);
/* The shelf index of the card that an ARG_CARD names. An unknown name is unsupported, and an
 * ambiguous one invalid. */
size_t run_card(Run *run, const Step *step, const char *arg);

/* A decision is choice_begin, then choice_add for each option, then choose. `player` is NULL for
 * chance, which takes chance_add. A `key` is what <choose option="..."/> says: short, without
 * spaces, unique in the choice; "b1|wampa" gives other spellings after the first. */
void choice_begin(Run *run, const char *player, const char *cite, const char *prompt, ...)
    PRINTF_LIKE(4, 5);
void choice_add(Run *run, int value, const char *key, const char *label, ...) PRINTF_LIKE(4, 5);
void chance_add(Run *run, int value, uint64_t weight, const char *key, const char *label, ...)
    PRINTF_LIKE(5, 6);
/* A search offers far more options than it takes, and may spare itself their keys. These say
 * whether the next option needs one at all, or may have "", and whether it needs its other
 * spellings. */
bool choice_needs_key(const Run *run);
bool choice_needs_spellings(const Run *run);
/* The number as the next option's key. */
const char *choice_number_key(Run *run, int number);
/* The chosen option's value. There must be an option; a lone one is taken without asking. */
int choose(Run *run);
/* Says that a choice under this rule had nothing to offer, in case an answer was meant for it. */
void choice_lacks_options(Run *run, const char *cite);
/* A whole decision with the keys yes and no. */
bool choose_yes(Run *run, const char *player, const char *cite, const char *prompt, ...)
    PRINTF_LIKE(4, 5);
/* A whole decision whose keys are the numbers low..high. */
int choose_number(Run *run, const char *player, const char *cite, int low, int high,
                  const char *prompt, ...) PRINTF_LIKE(6, 7);

/* Optional, to keep a search small: promises that the rest of this step depends only on what was
 * hashed into `digest` (the state, and whatever says where the step has got to). The search drops
 * a branch that arrives at a digest it has already explored. */
void run_converge(Run *run, uint64_t digest);
/* Whether run_converge can drop this branch; if not, don't work out a digest. */
bool run_may_converge(const Run *run);
/* The same, with a stronger promise: the digest covers the whole state and every variable, so that
 * it also holds among branches that began this step in different states. */
void run_reach_milestone(Run *run, uint64_t digest);
bool run_may_reach_milestone(const Run *run);
/* Whether no later step brings in a card or any text, so that a digest may leave out what nothing
 * now in the game could ever ask about. */
bool run_is_sealed(const Run *run);

/* Whether every option of the next choices will be tried. A core may then offer fewer, so long as
 * every result stays within reach at the same odds, and the answers also fit the full choices. */
bool run_is_exhaustive(const Run *run);
/* Says so of the choice being made: its answer counts as an open one, even if it is the only one.
 */
void choice_is_narrowed(Run *run);
/* In such a run: has the search try each number below `count`, as a way to order its branches. It
 * is no decision, so the choices that follow must tell the branches apart. */
size_t run_split(Run *run, size_t count);
/* Whether to resolve something by a shorter way whose answers do not fit the full choices: in an
 * exhaustive run, and when its answers, which start with `key`, are replayed. */
bool run_takes_shortcut(Run *run, const char *key);
/* On such a way: what was just chosen is possible only with these odds. */
void run_needs_luck(Run *run, Odds odds);

/* Optional, to spare replaying a long step. Where run_wants_checkpoint, a core may save the state,
 * and gets `size` bytes to note whatever else it needs to finish the step from there. At the start
 * of a step, run_resume may put such a state back and give those notes; else it gives NULL. */
bool run_wants_checkpoint(const Run *run);
void *run_checkpoint(Run *run, const void *state, size_t size);
const void *run_resume(Run *run, void *state);

#endif
