#include "session/playing/editor.h"

#include "base/slips.h"
#include "corpus/search/card_names.h"
#include "session/activity.h"
#include "session/playing/narrate.h"
#include "session/reading/aside.h"
#include "session/request.h"

#include <string.h>

/* A judge at a board may be called away, so these run here too, and then come back to it. */
#define JUDGING_COMMANDS "try call"
#define OTHER_WORDS ASIDE_COMMANDS " " JUDGING_COMMANDS " quit"

static const EditorCommand *own_command(const char *name)
{
    const EditorCommand *command;
    for (size_t i = 0; (command = editor_command_at(i)) && !text_equal(command->name, name); i++)
        continue;
    return command;
}

/* The step that was meant if only its argument was typed, as "blast" for "counter blast". */
static const char *step_taking(Editor *editor, const char *line)
{
    const Game *game = editor->core->game;
    const char *typed = fold_slug(&editor->arena, line);
    for (const Verb *verb = game->verbs; verb < game->verbs + game->verb_count; verb++)
        for (size_t i = 0; i < verb_arg_count(verb); i++) {
            const ArgSpec *arg = &verb->args[i];
            bool is_main = arg->type == ARG_WORD && (arg->use & ARG_MAIN) == ARG_MAIN;
            if (is_main && arg->words && strlen(typed) > 1 && word_index(arg->words, typed) >= 0)
                return arena_printf(&editor->arena, "%s %s", verb->name, typed);
        }
    return NULL;
}

static void say_unknown(Editor *editor, const char *word, const char *line)
{
    const Game *game = editor->core->game;
    Strings names = text_split(&editor->arena, OTHER_WORDS, " ");
    const EditorCommand *command;
    for (size_t i = 0; i < game->verb_count; i++)
        strings_add(&names, &editor->arena, game->verbs[i].name);
    for (size_t i = 0; (command = editor_command_at(i)); i++)
        strings_add(&names, &editor->arena, command->name);
    const char *meant = step_taking(editor, line);
    if (!meant)
        meant = closest_word(word, &names);
    Screen *screen = editor->session->screen;
    if (command_find(word))
        screen_notice(screen, "%s does not work in the sandbox; type quit first.", word);
    else if (meant)
        screen_notice(screen, "There is no step \"%.60s\". Did you mean %s?", word, meant);
    else
        screen_notice(screen,
                      "There is no step \"%.60s\"; help lists them. To search, type: lookup %.60s",
                      word, line);
}

/* `show a1` means the card that has that id on the board. */
static const char *with_card_named(Editor *editor, const char *line, const Strings *words)
{
    const char *card = words->count == 2 && word_index(ASIDE_COMMANDS, words->items[0]) >= 0
                           ? editor_card_at(editor, words->items[1])
                           : NULL;
    return card ? arena_printf(&editor->arena, "show %s", card) : line;
}

/* `try ah1 on b1` means the cards that have those ids on the board. */
static void start_judging(Editor *editor, const Command *command, const Strings *words)
{
    Strings arguments = {0};
    for (size_t i = 1; i < words->count; i++) {
        const char *word = words->items[i];
        bool is_id = command->completes & COMPLETES_CARDS && strpbrk(word, "0123456789");
        const char *card = is_id ? editor_card_at(editor, word) : NULL;
        strings_add(&arguments, &editor->arena, card ? card : word);
    }
    command_start(editor->session, command, &arguments);
}

/* False if what follows on the same line should not be tried. */
static bool obey(Editor *editor, const char *line)
{
    Strings words = command_words(&editor->arena, line);
    if (!words.count || aside_run(editor->session, with_card_named(editor, line, &words)))
        return true;
    const char *rest = text_squeeze(&editor->arena, line + strcspn(line, " \t"));
    const char *name = fold_slug(&editor->arena, words.items[0]);
    const EditorCommand *command = own_command(text_equal(words.items[0], "?") ? "help" : name);
    bool done = true;
    words.items[0] = name;
    if (verb_find(editor->core->game, name)) {
        done = editor_play(editor, arena_printf(&editor->arena, "%s %s", name, rest));
    } else if (command) {
        command->run(editor, &words, rest);
    } else if (word_index(JUDGING_COMMANDS, name) >= 0) {
        start_judging(editor, command_find(name), &words);
    } else {
        say_unknown(editor, name, line);
        done = false;
    }
    screen_paging(editor->session->screen, false);
    return done;
}

static void greet(Editor *editor)
{
    const Game *game = editor->core->game;
    if (editor->session->host.graphical)
        return;
    screen_text(editor->session->screen, STYLE_HEADING, 0,
                "%s sandbox. help lists the steps; quit leaves.", game->name);
    if (sandbox_situation(editor->sandbox)->step_count)
        editor_draw(editor, NULL);
    else if (game->sandbox_example)
        screen_item(editor->session->screen, 0, STYLE_DIM, "Try:", 5, "%s", game->sandbox_example);
}

/* One try at the next of the typed lines. */
static void obey_next(Editor *editor)
{
    Screen *screen = editor->session->screen;
    const char *line = editor->lines.items[editor->next_line];
    editor->before_line = screen->top.last;
    editor->picks_used = 0;
    editor->leaving = word_index(LEAVING_WORDS, fold_words(&editor->arena, line)) >= 0;
    bool done = !editor->leaving && obey(editor, line);
    arena_free(&editor->arena);
    if (editor->choosing) {
        screen_cut(screen, editor->asked);
        return;
    }
    editor->picks = NULL;
    editor->pick_count = 0;
    editor->next_line = done ? editor->next_line + 1 : editor->lines.count;
}

static void proceed(Session *session, void *state)
{
    static const Offer OFFERS[] = {{ACTION_STEP, "Step"}, {ACTION_QUIT, "Close"}, {0}};
    Editor *editor = state;
    if (editor->leaving) {
        activity_finish(session, editor->status);
    } else if (editor->choosing) {
        editor_prompt_choice(editor);
    } else if (editor->next_line < editor->lines.count) {
        obey_next(editor);
    } else {
        table_show(session, editor->sandbox, *editor->viewer ? editor->viewer : NULL, true);
        activity_ask(session, (Prompt){"sandbox", "sim> ", OFFERS, OTHER_WORDS, .remember = true});
    }
}

static void act(Session *session, void *state, const Input *input)
{
    (void)session;
    Editor *editor = state;
    if (editor->choosing) {
        editor_take_choice(editor, input);
        return;
    }
    arena_free(&editor->line_arena);
    editor->lines = step_lines(&editor->line_arena, arena_strdup(&editor->line_arena, input->line));
    editor->next_line = 0;
    editor->leaving = input->kind == ACTION_END || input->kind == ACTION_QUIT;
}

static void complete(void *state, const char *before, const char *word, Strings *candidates,
                     Arena *arena)
{
    if (!((Editor *)state)->choosing)
        editor_complete(state, before, word, candidates, arena);
}

static void put_away(void *state)
{
    Editor *editor = state;
    sandbox_close(editor->sandbox);
    sandbox_close(editor->previous);
    arena_free(&editor->arena);
    arena_free(&editor->line_arena);
}

static const ActivityKind EDITING = {proceed, act, complete, put_away, .takes_commands = true};

void editor_start(Session *session, const Situation *situation, const Ruleset *rules)
{
    Editor *editor = activity_push(session, &EDITING, &(Editor){session}, sizeof(Editor));
    if (editor_load(editor, situation, ruleset_for(rules, situation))) {
        greet(editor);
    } else {
        editor->status = STATUS_FAILED;
        editor->leaving = true;
    }
}

json_t *editor_cards(Session *session, const char *typed, const char *types, Arena *arena)
{
    enum { MOST_OFFERED = 40 };
    bool editing = session->activity && session->activity->kind == &EDITING;
    Items cards =
        editing ? editor_find_cards(session->activity->state, typed, types, arena) : (Items){0};
    json_t *names = json_array();
    json_t *summaries = json_array();
    for (size_t i = 0; i < cards.count && i < MOST_OFFERED; i++) {
        json_array_append_new(names, json_text(cards.items[i].title));
        json_array_append_new(
            summaries, json_text(corpus_card_summary(session->corpus, arena, cards.items[i].id)));
    }
    return json_pack("{so so}", "candidates", names, "summaries", summaries);
}
