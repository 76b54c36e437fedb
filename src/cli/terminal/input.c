#include "cli/terminal/input.h"

#include "base/file.h"
#include "base/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

#include <readline/history.h>
#include <readline/readline.h>

enum { HISTORY_LINES = 1000 };

/* Readline's callbacks take no context, so this is the program's only global state. */
static struct {
    bool started;
    Text history_path; /* empty without a home */
    Session *session;
    char *line;
    bool finished;
    Strings candidates;
    size_t offered;
} editor;
static volatile sig_atomic_t interrupted;
static volatile sig_atomic_t caught; /* another of the SIGNALS, while a line is edited */

static const int SIGNALS[] = {SIGTSTP, SIGWINCH, SIGTERM, SIGHUP, SIGQUIT};

static void note_interrupt(int signal_number)
{
    (void)signal_number;
    interrupted = 1;
}

static void note_signal(int signal_number)
{
    if (!caught || signal_number != SIGWINCH)
        caught = signal_number;
}

static char *next_candidate(const char *word, int state)
{
    if (!state)
        editor.offered = 0;
    while (editor.offered < editor.candidates.count) {
        const char *candidate = editor.candidates.items[editor.offered++];
        if (strncasecmp(candidate, word, strlen(word)) != 0)
            continue;
        Text safe = {0};
        text_add_printable(&safe, candidate);
        bool harmless = text_equal(text_get(&safe), candidate);
        text_free(&safe);
        if (harmless)
            return xstrdup(candidate);
    }
    return NULL;
}

static char **complete(const char *word, int start, int end)
{
    (void)end;
    Arena arena = {0};
    editor.candidates = (Strings){0};
    session_complete(editor.session, arena_strndup(&arena, rl_line_buffer, (size_t)start), word,
                     &editor.candidates, &arena);
    char **matches = rl_completion_matches(word, next_candidate);
    rl_completion_suppress_append =
        matches &&
        (ends_with(matches[0], "=") || ends_with(matches[0], "/") || ends_with(matches[0], ":"));
    rl_attempted_completion_over = 1;
    arena_free(&arena);
    return matches;
}

static void start_editor(const Console *console)
{
    editor.started = true;
    editor.session = console->session;
    setlocale(LC_CTYPE, "");
    rl_readline_name = "swjudge";
    rl_catch_signals = 0;
    rl_catch_sigwinch = 0;
    rl_change_environment = 0;
    rl_attempted_completion_function = complete;
    rl_completer_word_break_characters = " \t";
    rl_variable_bind("completion-ignore-case", "on");
    rl_variable_bind("show-all-if-ambiguous", "on");
    /* So that a pasted board arrives a line at a time. */
    rl_variable_bind("enable-bracketed-paste", "off");
    /* It stays installed: a Ctrl-C that comes a moment early must not end the program. */
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt, .sa_flags = SA_RESTART},
              NULL);
    stifle_history(HISTORY_LINES);
    if (!console->data_dir)
        return;
    text_addf(&editor.history_path, "%s/history", console->data_dir);
    read_history(editor.history_path.data);
    if (history_is_stifled() && history_length == HISTORY_LINES)
        history_truncate_file(editor.history_path.data, HISTORY_LINES);
}

/* Each line is appended at once, so neither a crash nor a second copy loses any. */
static void remember(const Console *console, const char *line)
{
    const HIST_ENTRY *last = history_get(history_base + history_length - 1);
    if (!*line || (last && text_equal(last->line, line)))
        return;
    add_history(line);
    if (!editor.history_path.length || !make_directories(console->data_dir, NULL))
        return;
    int fd = open(editor.history_path.data, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    if (fd >= 0) {
        dprintf(fd, "%s\n", line);
        close(fd);
    }
}

static void take_line(char *line)
{
    editor.line = line;
    editor.finished = true;
    rl_callback_handler_remove();
}

/* The signal has its usual effect, but on a terminal that is as we found it. If the program goes
 * on, as after fg, so does the line. */
static void obey_signal(int signal_number, const struct sigaction *usual)
{
    if (signal_number == SIGWINCH) {
        rl_resize_terminal();
        return;
    }
    struct sigaction ours;
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, signal_number);
    rl_deprep_terminal();
    sigaction(signal_number, usual, &ours);
    raise(signal_number);
    sigprocmask(SIG_UNBLOCK, &only, NULL);
    sigprocmask(SIG_BLOCK, &only, NULL);
    sigaction(signal_number, &ours, NULL);
    rl_prep_terminal(1);
    rl_reset_screen_size();
    rl_forced_update_display();
}

/* Signals are let in only while it waits, so that none can slip by between a test and the wait. */
static void edit_line(const char *prompt, char first_key)
{
    sigset_t held;
    sigset_t usual_mask;
    struct sigaction usual[COUNT_OF(SIGNALS)];
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++)
        sigaddset(&held, SIGNALS[i]);
    sigprocmask(SIG_BLOCK, &held, &usual_mask);
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++)
        sigaction(SIGNALS[i], &(struct sigaction){.sa_handler = note_signal}, &usual[i]);
    interrupted = 0;
    rl_callback_handler_install(prompt, take_line);
    rl_reset_screen_size();
    if (first_key) {
        rl_insert_text((char[]){first_key, '\0'});
        rl_redisplay();
    }
    while (!editor.finished && !interrupted) {
        fd_set readable;
        FD_ZERO(&readable);
        FD_SET(STDIN_FILENO, &readable);
        caught = 0;
        if (pselect(STDIN_FILENO + 1, &readable, NULL, NULL, NULL, &usual_mask) > 0)
            rl_callback_read_char();
        else if (errno != EINTR)
            take_line(NULL);
        for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
            if (caught == SIGNALS[i])
                obey_signal(SIGNALS[i], &usual[i]);
        }
    }
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++)
        sigaction(SIGNALS[i], &usual[i], NULL);
    sigprocmask(SIG_SETMASK, &usual_mask, NULL);
}

static ActionKind read_edited(Output *out, const Prompt *prompt, Text *line)
{
    editor.line = NULL;
    editor.finished = false;
    edit_line(prompt->text, out_take_typed_ahead(out));
    interrupted = 0;
    if (!editor.finished) {
        rl_free_line_state();
        rl_callback_sigcleanup();
        rl_callback_handler_remove();
        fputs("^C\n", stdout);
        return ACTION_INTERRUPT;
    }
    if (!editor.line) {
        fputs("\n", stdout);
        return ACTION_END;
    }
    text_add(line, editor.line);
    free(editor.line);
    return ACTION_LINE;
}

/* Keeps one byte more than the limit, and gives up on a line that seems never to end. */
static ActionKind read_piped(Text *line)
{
    size_t seen = 0;
    for (int byte; seen <= LIMIT_FILE_BYTES && (byte = getchar()) != '\n'; seen++) {
        if (byte == EOF)
            return seen ? ACTION_LINE : ACTION_END;
        if (line->length <= LIMIT_LINE_BYTES)
            text_add_char(line, (char)(byte ? byte : ' '));
    }
    return seen > LIMIT_FILE_BYTES ? ACTION_END : ACTION_LINE;
}

static void trim(Text *line)
{
    const char *const blank = " \t\r\n";
    const char *text = text_get(line);
    size_t start = starts_with(text, "\xef\xbb\xbf") ? 3 : 0;
    start += strspn(text + start, blank);
    size_t end = line->length;
    while (end > start && strchr(blank, text[end - 1]))
        end--;
    if (start)
        memmove(line->data, text + start, end - start);
    text_truncate(line, end - start);
}

ActionKind input_line(const Console *console, const Prompt *prompt, Text *line)
{
    text_truncate(line, 0);
    out_prompted(console->out);
    out_flush(console->out);
    if (out_closed(console->out))
        return ACTION_END;
    if (console->interactive && !editor.started)
        start_editor(console);
    ActionKind result =
        console->interactive ? read_edited(console->out, prompt, line) : read_piped(line);
    out_prompted(console->out);
    /* The session refuses a line that is too long. */
    if (result != ACTION_LINE || line->length > LIMIT_LINE_BYTES)
        return result;
    trim(line);
    if (!console->interactive) {
        out_begin(console->out, 0, NO_WRAP);
        out_span(console->out, STYLE_PLAIN, "%s%s", prompt->text, text_get(line));
        out_end(console->out);
    } else if (prompt->remember) {
        remember(console, text_get(line));
    }
    return ACTION_LINE;
}

bool input_interrupted(void)
{
    return interrupted;
}

void input_close(void)
{
    if (editor.started)
        rl_clear_history();
    text_free(&editor.history_path);
}
