/* The sandbox's own commands. */
#include "session/playing/editor.h"

#include "base/file.h"
#include "corpus/search/situations.h"
#include "games/games.h"
#include "session/playing/eras_view.h"
#include "session/playing/narrate.h"
#include "sim/playback.h"

#include <stdio.h>
#include <string.h>

enum { USAGE_COLUMNS = 18 };

bool editor_load(Editor *editor, const Situation *situation, Ruleset rules)
{
    const Core *core = session_core(editor->session, situation->game);
    if (!core)
        return false;
    Error error;
    int era = game_era(core->game, rules.era);
    Sandbox *sandbox = sandbox_open(core, &rules, situation->seed, &error);
    if (!sandbox) {
        screen_error(editor->session->screen, &error);
        return false;
    }
    rules.era = era > 0 ? core->game->eras[era].id : NULL;
    sandbox_close(editor->previous);
    editor->previous = editor->sandbox;
    editor->previous_rules = editor->rules;
    editor->core = core;
    editor->rules = rules;
    editor->sandbox = sandbox;
    editor->viewer[0] = '\0';
    Situation script = playback_script(core, situation, &rules, &editor->arena);
    StepReport report;
    for (size_t next = 0;
         sandbox_advance(sandbox, &script, &next, NULL, &editor->arena, &report);) {
        if (report.verdict == VERDICT_RAN || report.passed_by)
            continue;
        screen_text(editor->session->screen, STYLE_PLAIN, 0, "Play stops before \"%s\".",
                    step_label(&report.step, &editor->arena));
        narrate_refusal(editor->session, report.verdict, &report.refusal);
        break;
    }
    narrate_era(editor->session, core->game, era);
    return true;
}

void editor_draw(Editor *editor, const char *viewer)
{
    /* A graphical host has the table on every screen. */
    snprintf(editor->viewer, sizeof editor->viewer, "%s", viewer ? viewer : "");
    if (editor->session->host.graphical)
        return;
    Board board = sandbox_board(editor->sandbox, viewer, &editor->arena);
    screen_board(editor->session->screen, &board);
}

static void run_board(Editor *editor, const Strings *words, const char *rest)
{
    const char *players = editor->core->game->players;
    Strings viewers = text_split(&editor->arena, players ? players : "", " ");
    for (size_t i = 0; i < viewers.count; i++) {
        if (text_equal_nocase(viewers.items[i], rest)) {
            editor_draw(editor, viewers.items[i]);
            return;
        }
    }
    if (!*rest && (text_equal(words->items[0], "board") || !players))
        editor_draw(editor, NULL);
    else
        screen_notice(editor->session->screen, "Say whose view, one of: %s.",
                      players ? players : "nobody's");
}

static void add_lines(Editor *editor, const Strings *lines, const char *if_none)
{
    screen_paging(editor->session->screen, true);
    for (size_t i = 0; i < lines->count; i++)
        screen_text(editor->session->screen, STYLE_PLAIN, 2, "%s", lines->items[i]);
    if (!lines->count)
        screen_text(editor->session->screen, STYLE_PLAIN, 0, "%s", if_none);
}

/* The step, and after it who its ids are. */
static const char *with_names(Editor *editor, const char *line)
{
    Step step;
    Text text = {0};
    bool parsed = step_from_line(editor->core->game, &editor->arena, line, &step, NULL);
    for (size_t i = 0; parsed && i < step.arg_count; i++) {
        const char *name =
            verb_arg(step.spec, step.args[i].name)->type == ARG_ID
                ? sandbox_name_of(editor->sandbox, step.args[i].value, &editor->arena)
                : NULL;
        if (name)
            text_addf(&text, "%s%s", text.length ? "; " : "", name);
    }
    const char *names = text_finish(&text, &editor->arena);
    return *names ? arena_printf(&editor->arena, "%s  (%s)", line, names) : line;
}

static void run_actions(Editor *editor, const Strings *words, const char *rest)
{
    (void)words;
    Strings legal = sandbox_actions(editor->sandbox, &editor->arena);
    Strings lines = {0};
    for (size_t i = 0; i < legal.count; i++) {
        if (strstr(legal.items[i], rest))
            strings_add(&lines, &editor->arena, with_names(editor, legal.items[i]));
    }
    add_lines(editor, &lines, "No action is legal now.");
}

static void run_outcomes(Editor *editor, const Strings *words, const char *rest)
{
    (void)words;
    editor_outcomes(editor, rest);
}

/* `why a1 power`, `why a1.power` and `why a1` all work, and so for `secret`. */
static void run_explain(Editor *editor, const Strings *words, const char *rest)
{
    Strings parts = text_split(&editor->arena, rest, ". ");
    if (parts.count < 1 || parts.count > 2) {
        screen_notice(
            editor->session->screen,
            "Say what about: %s ID, with an id from the board, and perhaps one of the properties "
            "that facts lists.",
            words->items[0]);
        return;
    }
    StepReport report;
    (text_equal(words->items[0], "why") ? sandbox_why : sandbox_secrecy)(
        editor->sandbox, parts.items[0], parts.count > 1 ? parts.items[1] : NULL, &editor->arena,
        &report);
    narrate_result(editor->session, editor->sandbox, &report, 0);
}

static void run_facts(Editor *editor, const Strings *words, const char *rest)
{
    (void)words;
    Facts facts = sandbox_facts(editor->sandbox, &editor->arena);
    Strings lines = {0};
    for (const Fact *fact = facts.items; fact && fact < facts.items + facts.count; fact++) {
        if (!*rest || text_equal(fact->name, rest) ||
            text_equal(fact_subject(fact->name, &editor->arena), rest))
            strings_addf(&lines, &editor->arena, "%s = %s", fact->name,
                         fact_value(fact, &editor->arena));
    }
    add_lines(editor, &lines, "There is no such fact.");
}

static void run_steps(Editor *editor, const Strings *words, const char *rest)
{
    (void)words;
    (void)rest;
    const Situation *situation = sandbox_situation(editor->sandbox);
    Strings lines = {0};
    for (size_t i = 0; i < situation->step_count; i++)
        strings_add(&lines, &editor->arena, step_label(&situation->steps[i], &editor->arena));
    add_lines(editor, &lines, "There are no steps yet.");
}

static bool undo_one(Editor *editor)
{
    const Situation *situation = sandbox_situation(editor->sandbox);
    size_t last = situation->step_count;
    while (last && situation->steps[--last].verb < 0)
        continue;
    if (situation->step_count) {
        screen_text(editor->session->screen, STYLE_PLAIN, 0, "Took back: %s",
                    step_label(&situation->steps[last], &editor->arena));
        sandbox_undo(editor->sandbox);
        sandbox_drop_assumed(editor->sandbox);
    } else if (editor->previous) {
        sandbox_close(editor->sandbox);
        editor->core = sandbox_core(editor->previous);
        editor->rules = editor->previous_rules;
        editor->sandbox = editor->previous;
        editor->previous = NULL;
        editor->viewer[0] = '\0';
        screen_text(editor->session->screen, STYLE_PLAIN, 0,
                    "Back to the board that you had before.");
    } else {
        screen_text(editor->session->screen, STYLE_PLAIN, 0, "There is nothing to take back.");
        return false;
    }
    return true;
}

static void run_undo(Editor *editor, const Strings *words, const char *rest)
{
    (void)words;
    long count = 1;
    if (*rest && (!parse_long(rest, &count) || count < 1)) {
        screen_notice(editor->session->screen,
                      "Type undo alone, or with a number of steps: undo 3");
        return;
    }
    while (undo_one(editor) && --count)
        continue;
}

/* Only a file of one situation is replaced, so that a slip can't destroy other work. */
static bool may_replace(const char *path, Arena *arena)
{
    const XmlNode *root = xml_read_file(arena, path, NULL);
    return root && text_equal(root->name, "situations") && situations_readable(root, NULL) &&
           !(root->children && root->children->next);
}

static void run_save(Editor *editor, const Strings *words, const char *rest)
{
    Screen *screen = editor->session->screen;
    const char *path = words->count == 2 ? words->items[1] : rest;
    if (!*path) {
        screen_notice(screen, "Say where: save FILE");
        return;
    }
    if (file_exists(path) && !may_replace(path, &editor->arena)) {
        screen_notice(screen, "%s holds something other than one saved board; choose another name.",
                      path);
        return;
    }
    Situation situation = *sandbox_situation(editor->sandbox);
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    situation.id =
        fold_slug(&editor->arena, arena_strndup(&editor->arena, name, strcspn(name, ".")));
    situation.id = *situation.id ? situation.id : "saved";
    Text xml = {0};
    Error error;
    situation_write_file(&situation, &xml);
    if (file_write_atomic(path, text_get(&xml), xml.length, &error))
        screen_text(screen, STYLE_PLAIN, 0, "Saved %s.", path);
    else
        screen_error(screen, &error);
    text_free(&xml);
}

static void run_load(Editor *editor, const Strings *words, const char *rest)
{
    Situations found = {0};
    Error error = {.message = "Say what: load FILE, or load ID"};
    if (!*rest || !situations_named(editor->session->corpus, &editor->arena, NULL,
                                    words->count == 2 ? words->items[1] : rest, &found, &error)) {
        screen_error(editor->session->screen, &error);
        return;
    }
    if (found.count > 1)
        screen_notice(editor->session->screen, "That holds %zu situations; this is the first.",
                      found.count);
    if (editor_load(editor, found.items, ruleset_for(NULL, found.items)))
        editor_draw(editor, NULL);
}

static void run_new(Editor *editor, const Strings *words, const char *rest)
{
    (void)words;
    const Game *game = *rest ? game_find(rest) : editor->core->game;
    Situation empty = {.game = game, .seed = sandbox_situation(editor->sandbox)->seed + 1};
    if (!game)
        screen_notice(editor->session->screen, "There is no game \"%.60s\".", rest);
    else if (editor_load(editor, &empty, *rest ? (Ruleset){0} : editor->rules))
        screen_text(editor->session->screen, STYLE_PLAIN, 0,
                    "An empty board for %s; undo brings back the last.", game->name);
}

static void run_eras(Editor *editor, const Strings *words, const char *rest)
{
    Situation situation = situation_copy(sandbox_situation(editor->sandbox), &editor->arena);
    const Game *game = situation.game;
    if (text_equal(words->items[0], "compare")) {
        screen_paging(editor->session->screen, true);
        view_eras(editor->session, editor->core, &situation, false);
    } else if (!*rest) {
        for (size_t i = 0; i < game->era_count; i++)
            screen_item(editor->session->screen, 2, STYLE_ID, game->eras[i].id, 8, "%s%s",
                        game->eras[i].name,
                        (int)i == game_era(game, editor->rules.era) ? " (in use)" : "");
        if (!game->era_count)
            screen_notice(editor->session->screen, "%s has only today's rules.", game->name);
    } else if (editor_load(editor, &situation, (Ruleset){.era = rest})) {
        editor_draw(editor, NULL);
    }
}

void editor_usage(Editor *editor, const Verb *verb)
{
    Screen *screen = editor->session->screen;
    screen_line(screen, 2, 4);
    screen_span(screen, STYLE_ID, "%s", verb->name);
    for (int positional = 1; positional >= 0; positional--) {
        for (const ArgSpec *arg = verb->args; arg < verb->args + verb_arg_count(verb); arg++) {
            if (((arg->use & ARG_POSITIONAL) != 0) != positional)
                continue;
            bool optional = !(arg->use & ARG_REQUIRED);
            const char *form = positional || arg->type == ARG_FLAG ? ""
                               : arg->type == ARG_NUMBER           ? "=N"
                                                                   : "=...";
            screen_span(screen, STYLE_PLAIN,
                        optional     ? " [%s%s]"
                        : positional ? " <%s>%s"
                                     : " %s%s",
                        arg->name, form);
        }
    }
    screen_text(screen, STYLE_DIM, 6, "%s", verb->help);
}

static void run_help(Editor *editor, const Strings *words, const char *rest)
{
    (void)words;
    Screen *screen = editor->session->screen;
    const Game *game = editor->core->game;
    const Verb *asked = verb_find(game, rest);
    if (asked) {
        editor_usage(editor, asked);
        for (const ArgSpec *arg = asked->args; arg < asked->args + verb_arg_count(asked); arg++) {
            if (arg->type == ARG_WORD)
                screen_text(screen, STYLE_PLAIN, 6, "%s: %s", arg->name, arg->words);
        }
        return;
    }
    screen_paging(screen, true);
    if (game->sandbox_example)
        screen_item(screen, 0, STYLE_DIM, "Try:", 5, "%s", game->sandbox_example);
    for (int setup = 1; setup >= 0; setup--) {
        screen_text(screen, STYLE_HEADING, 0, "%s", setup ? "Setting up" : "Acting");
        for (size_t i = 0; i < game->verb_count; i++) {
            if (game->verbs[i].setup == setup)
                screen_item(screen, 2, STYLE_ID, game->verbs[i].name, USAGE_COLUMNS, "%s",
                            game->verbs[i].help);
        }
    }
    screen_text(screen, STYLE_HEADING, 0, "Looking and keeping");
    const EditorCommand *command;
    for (size_t i = 0; (command = editor_command_at(i)); i++)
        screen_item(screen, 2, STYLE_ID,
                    arena_printf(&editor->arena, "%s %s", command->name, command->usage),
                    USAGE_COLUMNS, "%s", command->help);
    screen_text(screen, STYLE_PLAIN, 0,
                "show, lookup, try and call work here too. A semicolon separates steps on one "
                "line; quit leaves.");
}

static const EditorCommand COMMANDS[] = {
    {"board", "", "draw the board, hidden cards included", run_board},
    {"view", "PLAYER", "draw it as that player may see it", run_board},
    {"actions", "", "list what is legal now", run_actions},
    {"outcomes", "[STEP]", "every result of that step, or of the last", run_outcomes},
    {"why", "ID [VALUE]", "the sum behind a value such as power", run_explain},
    {"secret", "ID [PART]", "whether it is open or hidden, and to whom", run_explain},
    {"facts", "[ID]", "the state, as expectations name it", run_facts},
    {"steps", "", "what has been played so far", run_steps},
    {"undo", "[N]", "take back the last step, or N of them", run_undo},
    {"save", "FILE", "write the steps as a situation file", run_save},
    {"load", "FILE|ID", "play a file, question or ruling, and carry on", run_load},
    {"new", "[GAME]", "start an empty board", run_new},
    {"era", "[E]", "replay under another era's rules", run_eras},
    {"compare", "", "both eras side by side", run_eras},
    {"help", "[STEP]", "this list, or a step's arguments", run_help},
};

const EditorCommand *editor_command_at(size_t index)
{
    return index < COUNT_OF(COMMANDS) ? &COMMANDS[index] : NULL;
}
