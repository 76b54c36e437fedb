/* Typed lines. The first is a command line and a query, or names a game whose steps the rest are.
 */
#include "cli/command.h"
#include "corpus/search.h"
#include "fuzz/fuzz.h"
#include "games/games.h"

#include <stdlib.h>

/* A step that is written out must read back. */
static void add_step(Situation *situation, const char *line, Arena *arena)
{
    Step step;
    if (!step_from_line(situation->game, arena, line, &step, NULL))
        return;
    *ARENA_PUSH(arena, situation->steps, situation->step_count) = step;
    Text written = {0};
    step_write_line(&step, &written);
    if (written.length < 1000 && !step_from_line(situation->game, arena, written.data, &step, NULL))
        abort();
    text_free(&written);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Strings lines = split(&arena, arena_strndup(&arena, (const char *)data, size), "\n");
    const char *first = lines.count ? lines.items[0] : "";
    Situation situation = {.game = game_find(first)};
    for (size_t i = 1; situation.game && i < lines.count; i++)
        add_step(&situation, lines.items[i], &arena);
    if (situation.game) {
        fuzz_play(&situation);
    } else {
        Strings words = command_words(&arena, first);
        for (size_t i = 0; i < words.count; i++)
            command_option(command_find("quiz"), words.items[i]);
        step_lines(&arena, first);
        corpus_rule_range(fuzz_corpus(), &arena, NULL, first);
        corpus_cards_named(fuzz_corpus(), &arena, NULL, first);
        corpus_search(fuzz_corpus(), &arena,
                      &(SearchRequest){.typed = first, .limit = 3, .excerpt_bytes = 100});
    }
    arena_free(&arena);
    return 0;
}
