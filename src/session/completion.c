#include "session/completion.h"

#include "base/file.h"
#include "corpus/formats/legality.h"
#include "corpus/index/corpus.h"
#include "games/games.h"
#include "session/judging/judging.h"

#include <dirent.h>
#include <string.h>

enum { NAME_WORDS = 10 };

bool complete_name(const Strings *names, const char *before, const char *word, Strings *candidates,
                   Arena *arena)
{
    Strings folded = {0};
    for (size_t i = 0; i < names->count; i++)
        strings_add(&folded, arena, fold_words(arena, names->items[i]));
    Strings earlier = text_split(arena, before, " \t");
    size_t had = candidates->count;
    /* The longest run of earlier words that starts some name wins. */
    size_t first = earlier.count > NAME_WORDS ? earlier.count - NAME_WORDS : 0;
    for (; first <= earlier.count && candidates->count == had; first++) {
        Text typed = {0};
        for (size_t i = first; i < earlier.count; i++)
            text_addf(&typed, "%s ", earlier.items[i]);
        /* A letter at the end keeps a last space or hyphen from being folded away. */
        text_addf(&typed, "%sx", word);
        char *start = fold_words(arena, text_finish(&typed, arena));
        size_t length = strlen(start) - 1;
        start[length] = '\0';
        for (size_t i = 0; length && i < folded.count; i++) {
            if (starts_with(folded.items[i], start))
                strings_addf(candidates, arena, "%s%s", word, folded.items[i] + length);
        }
    }
    return candidates->count > had;
}

void complete_file(const char *word, Strings *candidates, Arena *arena)
{
    const char *slash = strrchr(word, '/');
    const char *folder = arena_strndup(arena, word, slash ? (size_t)(slash - word) + 1 : 0);
    const char *start = word + strlen(folder);
    DIR *directory = opendir(*folder ? folder : ".");
    if (!directory)
        return;
    for (const struct dirent *entry; (entry = readdir(directory));) {
        if (!starts_with(entry->d_name, start) || (entry->d_name[0] == '.' && !*start))
            continue;
        const char *path = arena_printf(arena, "%s%s", folder, entry->d_name);
        strings_addf(candidates, arena, "%s%s", path, is_directory(path) ? "/" : "");
    }
    closedir(directory);
}

static void add_all(Strings *candidates, Arena *arena, Strings more)
{
    for (size_t i = 0; i < more.count; i++)
        strings_add(candidates, arena, more.items[i]);
}

/* A rule number may be typed without its game. */
static void complete_id(Corpus *corpus, const char *word, Strings *candidates, Arena *arena)
{
    const char *game = arena_printf(arena, "%s:", game_at(0)->id);
    const char *implied = *word >= '0' && *word <= '9' ? game : "";
    const char *start = arena_printf(arena, "%s%s", implied, word);
    if (!strchr(start, ':')) {
        for (size_t i = 0; i < game_count(); i++)
            strings_addf(candidates, arena, "%s:", game_at(i)->id);
        return;
    }
    Strings ids = corpus_complete(corpus, arena, NULL, COMPLETE_IDS, start);
    for (size_t i = 0; i < ids.count; i++)
        strings_add(candidates, arena, ids.items[i] + strlen(implied));
}

static void complete_formats(Session *session, Strings *candidates, Arena *arena)
{
    if (!session_corpus(session))
        return;
    Legality legality = corpus_legality(session->corpus, arena, game_at(0)->id);
    for (size_t i = 0; i < legality.format_count; i++)
        strings_add(candidates, arena, legality.formats[i].id);
}

void complete_eras(const Game *game, Strings *candidates, Arena *arena)
{
    for (size_t i = 0; i < game->era_count; i++)
        strings_add_once(candidates, arena, game->eras[i].id);
}

static void complete_kinds(Session *session, unsigned completes, const char *before,
                           const char *word, Strings *candidates, Arena *arena)
{
    if (completes & COMPLETES_FILES)
        complete_file(word, candidates, arena);
    if (completes & COMPLETES_COMMANDS)
        add_all(candidates, arena, command_names(arena));
    if (completes & COMPLETES_TIERS)
        add_all(candidates, arena, tier_words(arena));
    if (completes & COMPLETES_FORMATS)
        complete_formats(session, candidates, arena);
    for (size_t i = 0; (completes & COMPLETES_ERAS) && i < game_count(); i++)
        complete_eras(game_at(i), candidates, arena);
    if (!(completes & (COMPLETES_IDS | COMPLETES_TOPICS | COMPLETES_CARDS)) ||
        !session_corpus(session))
        return;
    bool is_id = strchr(word, ':') || (*word >= '0' && *word <= '9');
    if ((completes & COMPLETES_CARDS) && !is_id) {
        Strings cards = corpus_complete(session->corpus, arena, NULL, COMPLETE_CARDS, "");
        /* In the middle of a card's name, nothing else is meant. */
        if (complete_name(&cards, before, word, candidates, arena) && *before)
            return;
    }
    if (completes & COMPLETES_IDS)
        complete_id(session->corpus, word, candidates, arena);
    if (completes & COMPLETES_TOPICS)
        add_all(candidates, arena,
                corpus_complete(session->corpus, arena, NULL, COMPLETE_TOPICS, word));
}

void complete_command(void *context, const char *before, const char *word, Strings *candidates,
                      Arena *arena)
{
    Session *session = context;
    Strings words = command_words(arena, before);
    if (!words.count) {
        Strings names = command_names(arena);
        size_t had = candidates->count;
        for (size_t i = 0; i < names.count; i++) {
            if (starts_with(names.items[i], word))
                strings_add(candidates, arena, names.items[i]);
        }
        if (candidates->count > had || !session_at_prompt(session))
            return;
    }
    const Command *command = words.count ? command_find(words.items[0]) : NULL;
    if (!command) {
        complete_kinds(session, command_find("lookup")->completes, before, word, candidates, arena);
        return;
    }
    const char *previous = words.items[words.count - 1];
    const Option *option = command_option(command, previous);
    if (option && option->value && !strchr(previous, '=')) {
        add_all(candidates, arena, option_values(option, arena));
        complete_kinds(session, option->completes, "", word, candidates, arena);
    } else if (*word == '-') {
        for (size_t i = 0; (option = command_option_at(command, i)); i++)
            strings_addf(candidates, arena, "--%s", option->name);
        strings_add(candidates, arena, "--help");
    } else {
        if (command->words && words.count == 1)
            add_all(candidates, arena, text_split(arena, command->words, " "));
        before += strspn(before, " \t");
        before += strcspn(before, " \t");
        complete_kinds(session, command->completes, before + strspn(before, " \t"), word,
                       candidates, arena);
    }
}
