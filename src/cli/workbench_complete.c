/* What Tab offers in the sandbox. */
#include "cli/completion.h"
#include "cli/workbench.h"

#include <string.h>

typedef struct Offer {
    Workbench *bench;
    Strings *candidates;
    Arena *arena;
} Offer;

static void offer_words(Offer *offer, const char *prefix, const char *words)
{
    Strings each = split(offer->arena, words ? words : "", " ");
    for (size_t i = 0; i < each.count; i++)
        strings_addf(offer->candidates, offer->arena, "%s%s", prefix, each.items[i]);
}

static void offer_subjects(Offer *offer, const char *prefix)
{
    Facts facts = sandbox_facts(offer->bench->sandbox, offer->arena);
    for (size_t i = 0; i < facts.count; i++)
        strings_add_once(offer->candidates, offer->arena,
                         arena_printf(offer->arena, "%s%s", prefix,
                                      fact_subject(facts.items[i].name, offer->arena)));
}

static void offer_values(Offer *offer, const ArgSpec *arg, const char *prefix)
{
    if (arg->type == ARG_ID)
        offer_subjects(offer, prefix);
    else if (arg->type == ARG_WORD || arg->type == ARG_FLAG)
        offer_words(offer, prefix, arg->type == ARG_WORD ? arg->words : "yes no");
}

static bool offer_cards(Offer *offer, const ArgSpec *arg, const char *before, const char *word)
{
    const Shelf *shelf = offer->bench->core->shelf;
    Strings names = {0};
    for (size_t i = 0; i < shelf->count; i++) {
        if (!arg->words || word_index(arg->words, shelf->cards[i].type) >= 0)
            strings_add(&names, offer->arena, shelf->cards[i].name);
    }
    return complete_name(&names, before, word, offer->candidates, offer->arena);
}

static void offer_arguments(Offer *offer, const Verb *verb, const char *after_verb,
                            const char *word)
{
    size_t name = strcspn(word, "=");
    if (word[name]) {
        const ArgSpec *arg = verb_arg(verb, arena_strndup(offer->arena, word, name));
        if (arg)
            offer_values(offer, arg, arena_strndup(offer->arena, word, name + 1));
        return;
    }
    size_t typed = split(offer->arena, after_verb, " ").count;
    size_t required = 0;
    for (const ArgSpec *arg = verb->args; arg < verb->args + verb_arg_count(verb); arg++) {
        if (!(arg->use & ARG_POSITIONAL) || strchr(after_verb, '='))
            continue;
        if (arg->type == ARG_CARD && typed >= required && offer_cards(offer, arg, after_verb, word))
            return;
        if (typed == required)
            offer_values(offer, arg, "");
        required += (arg->use & ARG_REQUIRED) != 0;
    }
    for (size_t i = 0; typed >= required && i < verb_arg_count(verb); i++) {
        const ArgSpec *arg = &verb->args[i];
        if (!(arg->use & ARG_POSITIONAL))
            strings_addf(offer->candidates, offer->arena, "%s%s", arg->name,
                         arg->type == ARG_FLAG ? "" : "=");
    }
}

void workbench_complete(void *context, const char *before, const char *word, Strings *candidates,
                        Arena *arena)
{
    Offer offer = {context, candidates, arena};
    const Game *game = offer.bench->core->game;
    before = strrchr(before, ';') ? strrchr(before, ';') + 1 : before;
    before += strspn(before, " ");
    const char *first = arena_strndup(arena, before, strcspn(before, " "));
    const char *rest = before + strlen(first);
    const Verb *verb = verb_find(game, first);
    if (verb) {
        offer_arguments(&offer, verb, rest, word);
    } else if (same(first, "outcomes")) {
        workbench_complete(context, rest, word, candidates, arena);
    } else if (!*first || same(first, "help")) {
        const WorkbenchCommand *command;
        for (size_t i = 0; i < game->verb_count; i++)
            strings_add(candidates, arena, game->verbs[i].name);
        for (size_t i = 0; (command = workbench_command_at(i)); i++)
            strings_add(candidates, arena, command->name);
    } else if (same(first, "view")) {
        offer_words(&offer, "", game->players);
    } else if (word_index("why secret facts", first) >= 0) {
        if (rest[strspn(rest, " ")])
            offer_words(&offer, "", game->properties);
        else
            offer_subjects(&offer, "");
    } else if (same(first, "save")) {
        complete_file(word, candidates, arena);
    } else {
        complete_command(offer.bench->app, same(first, "load") ? "sim " : before, word, candidates,
                         arena);
    }
}
