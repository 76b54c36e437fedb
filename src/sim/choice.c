/* Who answers a choice: the situation's `choose` steps, then the seed or the user, then the path.
 */
#include "base/limits.h"
#include "sim/runner.h"

#include <string.h>

enum { OPTIONS_NAMED = 12, LABEL_EFFORT = 8 };

PRINTF_LIKE(4, 0)
static void begin(Run *run, const char *player, const char *cite, const char *prompt,
                  va_list arguments)
{
    run->choice = (Choice){.player = player, .cite = cite, .prompt = ""};
    run->narrowed = false;
    if (run->narrating) {
        run->choice.player = arena_strdup(&run->arena, player);
        run->choice.prompt = arena_vprintf(&run->arena, prompt, arguments);
    }
}

void choice_begin(Run *run, const char *player, const char *cite, const char *prompt, ...)
{
    va_list arguments;
    va_start(arguments, prompt);
    begin(run, player, cite, prompt, arguments);
    va_end(arguments);
}

bool choice_needs_spellings(const Run *run)
{
    return run->narrating || run->chooser || !run_is_exhaustive(run);
}

bool choice_needs_key(const Run *run)
{
    /* The first option is taken if it is alone, or the fork is new. */
    const Path *path = run->path;
    return !run->choice.count || choice_needs_spellings(run) ||
           (run->forks_passed < path->count &&
            path->forks[run->forks_passed].taken == run->choice.count);
}

const char *choice_number_key(Run *run, int number)
{
    static const char DIGITS[][2] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    if (number >= 0 && number < (int)COUNT_OF(DIGITS))
        return DIGITS[number];
    return choice_needs_key(run) ? arena_printf(&run->arena, "%d", number) : "";
}

PRINTF_LIKE(3, 0)
static void add(Run *run, ChoiceOption option, const char *label, va_list arguments)
{
    run->effort += run->narrating ? LABEL_EFFORT : 1;
    option.key = choice_needs_key(run) ? arena_strdup(&run->arena, option.key) : "";
    option.label = run->narrating ? arena_vprintf(&run->arena, label, arguments) : "";
    *ARENA_PUSH(&run->arena, run->choice.options, run->choice.count) = option;
}

void choice_add(Run *run, int value, const char *key, const char *label, ...)
{
    va_list arguments;
    va_start(arguments, label);
    add(run, (ChoiceOption){value, 1, key}, label, arguments);
    va_end(arguments);
}

void chance_add(Run *run, int value, uint64_t weight, const char *key, const char *label, ...)
{
    if (!weight)
        return;
    va_list arguments;
    va_start(arguments, label);
    add(run, (ChoiceOption){value, weight, key}, label, arguments);
    va_end(arguments);
}

const char *choice_key(const ChoiceOption *option, Arena *arena)
{
    return arena_strndup(arena, option->key, strcspn(option->key, "|"));
}

long choice_match(const Choice *choice, const char *answer)
{
    /* An option's own key outranks another's other spelling. */
    size_t wanted = strlen(answer);
    long found = -1;
    for (size_t i = 0; i < choice->count; i++) {
        for (const char *key = choice->options[i].key; *key;) {
            size_t length = strcspn(key, "|");
            bool fits = length == wanted && strncasecmp(key, answer, length) == 0;
            if (fits && key == choice->options[i].key && memcmp(key, answer, length) == 0)
                return (long)i;
            if (fits && found < 0)
                found = (long)i;
            key += length + (key[length] == '|');
        }
    }
    return found;
}

static void note_passed_over(Run *run)
{
    const Choice *choice = &run->choice;
    Text keys = {0};
    for (size_t i = 0; i < choice->count && i < OPTIONS_NAMED; i++)
        text_addf(&keys, "%s%s", i ? ", " : "", choice_key(&choice->options[i], &run->arena));
    if (choice->count > OPTIONS_NAMED)
        text_add(&keys, ", ...");
    if (run->passed_over)
        text_addf(&keys, " (and before that: %.400s)", run->passed_over);
    run->passed_over_forced = choice->count == 1 && (!run->passed_over || run->passed_over_forced);
    run->passed_over = text_finish(&keys, &run->arena);
    run->passed_over_cite = choice->cite;
}

void choice_lacks_options(Run *run, const char *cite)
{
    /* A choice that was no real choice, such as the only way to play a card, explains less. */
    if (run->passed_over && !run->passed_over_forced)
        return;
    run->passed_over = NULL;
    run->passed_over_cite = cite;
}

static long scripted(Run *run)
{
    if (!run->answers || run->answers_used == run->answers->count)
        return -1;
    long found = choice_match(&run->choice, run->answers->items[run->answers_used]);
    if (found < 0) {
        note_passed_over(run);
    } else {
        run->answers_used++;
        run->passed_over = run->passed_over_cite = NULL;
    }
    return found;
}

static uint64_t total_weight(const Choice *choice)
{
    uint64_t total = 0;
    for (size_t i = 0; i < choice->count; i++)
        total += choice->options[i].weight;
    return total;
}

static size_t by_chance(const Choice *choice, Random *random)
{
    uint64_t roll = random_below64(random, total_weight(choice));
    size_t index = 0;
    for (; roll >= choice->options[index].weight; index++)
        roll -= choice->options[index].weight;
    return index;
}

static Fork *next_fork(Run *run, size_t count, bool chance)
{
    Path *path = run->path;
    if (run->forks_passed == path->count) {
        if (path->count == path->capacity) {
            path->capacity = path->capacity ? path->capacity * 2 : 8;
            path->forks = xrealloc(path->forks, path->capacity * sizeof *path->forks);
        }
        path->forks[path->count++] = (Fork){.count = count, .chance = chance};
    }
    Fork *fork = &path->forks[run->forks_passed++];
    if (fork->count != count)
        run_invalid(run, "the rules core offered other options when it replayed this step");
    return fork;
}

static size_t by_path(Run *run)
{
    const Choice *choice = &run->choice;
    Fork *fork = next_fork(run, choice->count, !choice->player);
    if (fork->chance)
        fork->odds = odds_of(choice->options[fork->taken].weight, total_weight(choice));
    return fork->taken;
}

void choice_is_narrowed(Run *run)
{
    run->narrowed = true;
}

size_t run_split(Run *run, size_t count)
{
    return next_fork(run, count, false)->taken;
}

bool run_takes_shortcut(Run *run, const char *key)
{
    bool open = run_is_exhaustive(run);
    bool replayed = run->answers && run->answers_used < run->answers->count &&
                    text_equal(run->answers->items[run->answers_used], key);
    if (!open && !replayed)
        return false;
    run->answers_used += replayed;
    *ARENA_PUSH(&run->arena, run->decisions, run->decision_count) = (Decision){key, open};
    return true;
}

void run_needs_luck(Run *run, Odds odds)
{
    if (!run->random)
        next_fork(run, 1, true)->odds = odds;
}

bool path_advance(Path *path)
{
    for (; path->count; path->count--) {
        Fork *fork = &path->forks[path->count - 1];
        if (!(fork->chance && path->one_deal) && ++fork->taken < fork->count)
            return true;
    }
    return false;
}

static size_t decide_open(Run *run, Decision *decision)
{
    const Choice *choice = &run->choice;
    if (!choice->player && run->random)
        return by_chance(choice, run->random);
    if (run->chooser) {
        long index = run->chooser->choose(run->chooser->context, choice, &run->trace);
        if (index < 0 || (size_t)index >= choice->count)
            run_stop(run, VERDICT_CANCELLED, "The step was taken back.");
        return (size_t)index;
    }
    decision->open = true;
    return by_path(run);
}

int choose(Run *run)
{
    const Choice *choice = &run->choice;
    if (!choice->count)
        run_invalid(run, "the rules core offered a choice with no options");
    if (run->decision_count == LIMIT_CHOICES)
        run_stop(run, VERDICT_ENDLESS,
                 arena_printf(&run->arena,
                              "This looks like an endless loop: the step had not finished after "
                              "the limit of %d choices.",
                              LIMIT_CHOICES));
    Decision decision = {.open = run->narrowed, .forced = choice->count == 1};
    long answered = scripted(run);
    size_t index = answered >= 0     ? (size_t)answered
                   : decision.forced ? 0
                                     : decide_open(run, &decision);
    const ChoiceOption *option = &choice->options[index];
    decision.key = choice_key(option, &run->arena);
    if (run->core->game->tells_deciders && choice->player && (!decision.forced || decision.open))
        memcpy(decision.decider.name, choice->player,
               strnlen(choice->player, sizeof decision.decider.name - 1));
    *ARENA_PUSH(&run->arena, run->decisions, run->decision_count) = decision;

    if (run->narrating && !decision.forced) {
        const char *stop =
            *choice->prompt && !strchr(".?:", strchr(choice->prompt, '\0')[-1]) ? "." : "";
        run_trace(run, choice->cite, "%s%s %s%s: %s", choice->prompt, stop,
                  choice->player ? choice->player : "By chance", choice->player ? " chooses" : "",
                  option->label);
        run->trace.lines[run->trace.count - 1].choice = true;
    }
    return option->value;
}

bool choose_yes(Run *run, const char *player, const char *cite, const char *prompt, ...)
{
    va_list arguments;
    va_start(arguments, prompt);
    begin(run, player, cite, prompt, arguments);
    va_end(arguments);
    choice_add(run, true, "yes|y", "yes");
    choice_add(run, false, "no|n", "no");
    return choose(run);
}

int choose_number(Run *run, const char *player, const char *cite, int low, int high,
                  const char *prompt, ...)
{
    va_list arguments;
    va_start(arguments, prompt);
    begin(run, player, cite, prompt, arguments);
    va_end(arguments);
    for (int number = low; number <= high; number++)
        choice_add(run, number, choice_number_key(run, number), "%d", number);
    return choose(run);
}
