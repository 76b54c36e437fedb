/* What Tab offers in the sandbox. */
#include "session/completion.h"
#include "session/playing/editor.h"

#include <string.h>

typedef struct Offering {
    Editor *editor;
    Strings *candidates;
    Arena *arena;
} Offering;

static void offer_words(Offering *offer, const char *prefix, const char *words)
{
    Strings each = text_split(offer->arena, words ? words : "", " ");
    for (size_t i = 0; i < each.count; i++)
        strings_addf(offer->candidates, offer->arena, "%s%s", prefix, each.items[i]);
}

static void offer_subjects(Offering *offer, const char *prefix)
{
    Facts facts = sandbox_facts(offer->editor->sandbox, offer->arena);
    for (size_t i = 0; i < facts.count; i++)
        strings_add_once(offer->candidates, offer->arena,
                         arena_printf(offer->arena, "%s%s", prefix,
                                      fact_subject(facts.items[i].name, offer->arena)));
}

/* Hyphens make each name one word, as an id is. */
static void offer_names_on_board(Offering *offer)
{
    Sandbox *sandbox = offer->editor->sandbox;
    const Shelf *shelf = offer->editor->core->shelf;
    Strings ids = {0};
    offer_subjects(&(Offering){offer->editor, &ids, offer->arena}, "");
    for (size_t i = 0; i < ids.count; i++) {
        const char *name = sandbox_name_of(sandbox, ids.items[i], offer->arena);
        if (name && shelf_find(shelf, name, NULL) != SHELF_MISSING)
            strings_add_once(offer->candidates, offer->arena, fold_slug(offer->arena, name));
    }
}

static void offer_values(Offering *offer, const ArgSpec *arg, const char *prefix)
{
    if (arg->type == ARG_ID)
        offer_subjects(offer, prefix);
    else if (arg->type == ARG_WORD || arg->type == ARG_FLAG)
        offer_words(offer, prefix, arg->type == ARG_WORD ? arg->words : "yes no");
}

/* The name starts after `skip` of the words before. */
static bool offer_cards(Offering *offer, const ArgSpec *arg, const char *before, size_t skip,
                        const char *word)
{
    const Shelf *shelf = offer->editor->core->shelf;
    for (; skip; skip--) {
        before += strspn(before, " ");
        before += strcspn(before, " ");
    }
    const char *start = fold_key(offer->arena, arena_printf(offer->arena, "%s%s", before, word));
    Strings names = {0};
    for (const ShelfCard *card = shelf->cards; card < shelf->cards + shelf->count; card++) {
        if (starts_with(card->key, start) &&
            (!arg->words || word_index(arg->words, card->type) >= 0))
            strings_add(&names, offer->arena, card->name);
    }
    return complete_name(&names, before, word, offer->candidates, offer->arena);
}

static void offer_arguments(Offering *offer, const Verb *verb, const char *after_verb,
                            const char *word)
{
    size_t name = strcspn(word, "=");
    if (word[name]) {
        const ArgSpec *arg = verb_arg(verb, arena_strndup(offer->arena, word, name));
        if (arg)
            offer_values(offer, arg, arena_strndup(offer->arena, word, name + 1));
        return;
    }
    Strings earlier = text_split(offer->arena, after_verb, " ");
    size_t typed = earlier.count;
    size_t required = 0;
    for (const ArgSpec *arg = verb->args; arg < verb->args + verb_arg_count(verb); arg++) {
        if (!(arg->use & ARG_POSITIONAL) || strchr(after_verb, '='))
            continue;
        if (arg->type == ARG_CARD && typed >= required &&
            offer_cards(offer, arg, after_verb, required, word))
            return;
        if (typed == required)
            offer_values(offer, arg, "");
        if (typed == required && arg->type == ARG_ID && !arg->words && *word &&
            offer->editor->core->game->shorthand)
            offer_names_on_board(offer);
        /* The name may follow a player, who is one letter. */
        if (arg->type == ARG_ID && arg->words)
            offer_cards(offer, arg, after_verb, typed && !earlier.items[0][1], word);
        required += (arg->use & ARG_REQUIRED) != 0;
    }
    for (size_t i = 0; typed >= required && i < verb_arg_count(verb); i++) {
        const ArgSpec *arg = &verb->args[i];
        if (!(arg->use & ARG_POSITIONAL))
            strings_addf(offer->candidates, offer->arena, "%s%s", arg->name,
                         arg->type == ARG_FLAG ? "" : "=");
    }
}

void editor_complete(void *context, const char *before, const char *word, Strings *candidates,
                     Arena *arena)
{
    Offering offer = {context, candidates, arena};
    const Game *game = offer.editor->core->game;
    before = strrchr(before, ';') ? strrchr(before, ';') + 1 : before;
    before += strspn(before, " ");
    const char *first = arena_strndup(arena, before, strcspn(before, " "));
    const char *rest = before + strlen(first);
    const Verb *verb = verb_find(game, first);
    if (verb) {
        offer_arguments(&offer, verb, rest, word);
    } else if (text_equal(first, "outcomes")) {
        editor_complete(context, rest, word, candidates, arena);
    } else if (!*first || text_equal(first, "help")) {
        const EditorCommand *command;
        for (size_t i = 0; i < game->verb_count; i++)
            strings_add(candidates, arena, game->verbs[i].name);
        for (size_t i = 0; (command = editor_command_at(i)); i++)
            strings_add(candidates, arena, command->name);
    } else if (text_equal(first, "view")) {
        offer_words(&offer, "", game->players);
    } else if (word_index("why secret facts", first) >= 0) {
        if (rest[strspn(rest, " ")])
            offer_words(&offer, "", game->properties);
        else
            offer_subjects(&offer, "");
    } else if (text_equal(first, "era")) {
        complete_eras(game, candidates, arena);
    } else if (text_equal(first, "save")) {
        complete_file(word, candidates, arena);
    } else {
        complete_command(offer.editor->session, text_equal(first, "load") ? "sim " : before, word,
                         candidates, arena);
    }
}
