#include "support/program.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* Only a guard against a hang: no test's result depends on time. */
enum { PATIENCE_SECONDS = 600, SILENCE_MILLISECONDS = 90000, MANY_ROWS = 10000 };

static void set_environment(Scratch *scratch, const Launch *launch)
{
    const char *const unwanted[] = {"COLUMNS",         "LINES",           "LC_ALL",
                                    "LC_CTYPE",        "SWJUDGE_CONTENT", "SWJUDGE_NOW",
                                    "SWJUDGE_PROFILE", "XDG_DATA_HOME",   "XDG_CACHE_HOME"};
    for (size_t i = 0; i < COUNT_OF(unwanted); i++)
        unsetenv(unwanted[i]);
    setenv("SWJUDGE_HOME", scratch_path(scratch, "home"), 1);
    setenv("HOME", scratch->directory, 1);
    setenv("LANG", "C.UTF-8", 1);
    setenv("TZ", "UTC", 1);
    setenv("TERM", "xterm", 1);
    setenv("NO_COLOR", "1", 1);
    setenv("INPUTRC", "/dev/null", 1);
    /* A sanitizer's report must not pass for one of the program's own exit codes. */
    setenv("ASAN_OPTIONS", "exitcode=99", 1);
    setenv("UBSAN_OPTIONS", "exitcode=99:print_stacktrace=1", 1);
    for (const char *const *setting = launch->env; setting && *setting; setting++) {
        if (strchr(*setting, '='))
            putenv(arena_strdup(&scratch->arena, *setting));
        else
            unsetenv(*setting);
    }
}

_Noreturn static void become_program(Scratch *scratch, const Launch *launch)
{
    set_environment(scratch, launch);
    if (launch->file_limit) {
        struct rlimit limit = {(rlim_t)launch->file_limit, (rlim_t)launch->file_limit};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    if (launch->unprivileged && geteuid() == 0 &&
        (prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE) || prctl(PR_CAPBSET_DROP, CAP_DAC_READ_SEARCH)))
        _exit(126);
    /* A test run in the background inherits these ignored. */
    signal(SIGINT, SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    alarm(PATIENCE_SECONDS);
    Strings words = {0};
    strings_add(&words, &scratch->arena, program_path());
    for (const char *const *arg = launch->args; arg && *arg; arg++)
        strings_add(&words, &scratch->arena, *arg);
    strings_add(&words, &scratch->arena, NULL);
    if (chdir(scratch->directory) == 0)
        execv(program_path(), (char *const *)words.items);
    _exit(127);
}

static int status_of(pid_t pid)
{
    int status = 0;
    while (waitpid(pid, &status, 0) < 0 && errno == EINTR)
        continue;
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

/* A hidden file for one of the program's streams. */
static int stream_file(Scratch *scratch, const char **path)
{
    char *name = arena_printf(&scratch->arena, "%s/.stream-XXXXXX", scratch->directory);
    int fd = mkostemp(name, O_CLOEXEC);
    assert_true(fd >= 0);
    *path = name;
    return fd;
}

/* Output goes through pipes to a relay, so that a limit on file size does not apply to it. */
static void relay(int out, int err, int out_file, int err_file)
{
    struct pollfd ends[] = {{.fd = out, .events = POLLIN}, {.fd = err, .events = POLLIN}};
    const int files[] = {out_file, err_file};
    while ((ends[0].fd >= 0 || ends[1].fd >= 0) && poll(ends, 2, -1) > 0) {
        for (size_t i = 0; i < 2; i++) {
            char chunk[8192];
            ssize_t got = ends[i].revents ? read(ends[i].fd, chunk, sizeof chunk) : 0;
            if (ends[i].revents && (got <= 0 || write(files[i], chunk, (size_t)got) != got))
                ends[i].fd = -1;
        }
    }
}

Started program_start(Scratch *scratch, Launch launch)
{
    Started started = {0};
    const char *input_path;
    close(stream_file(scratch, &input_path));
    scratch_write(scratch, input_path, launch.input ? launch.input : "");
    int out_file = stream_file(scratch, &started.out_path);
    int err_file = stream_file(scratch, &started.err_path);
    int out[2];
    int err[2];
    assert_int_equal(pipe2(out, O_CLOEXEC), 0);
    assert_int_equal(pipe2(err, O_CLOEXEC), 0);
    started.pid = fork();
    if (started.pid == 0) {
        dup2(open(input_path, O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        dup2(err[1], STDERR_FILENO);
        close(out[0]);
        become_program(scratch, &launch);
    }
    close(out[1]);
    close(err[1]);
    if (launch.closed_output)
        close(out[0]);
    started.relay = fork();
    if (started.relay == 0) {
        relay(launch.closed_output ? -1 : out[0], err[0], out_file, err_file);
        _exit(0);
    }
    assert_true(started.pid > 0 && started.relay > 0);
    if (!launch.closed_output)
        close(out[0]);
    close(err[0]);
    close(out_file);
    close(err_file);
    return started;
}

Finished program_wait(Scratch *scratch, Started started)
{
    Finished finished = {.status = status_of(started.pid)};
    status_of(started.relay);
    finished.out = scratch_read(scratch, started.out_path);
    finished.err = scratch_read(scratch, started.err_path);
    if (finished.status == 99)
        fail_msg("a sanitizer stopped the program:\n%s", finished.err);
    return finished;
}

Finished program_run(Scratch *scratch, Launch launch)
{
    return program_wait(scratch, program_start(scratch, launch));
}

Terminal terminal_start(Scratch *scratch, Launch launch)
{
    struct winsize size = {.ws_col = (unsigned short)(launch.columns ? launch.columns : 80),
                           .ws_row = (unsigned short)(launch.rows ? launch.rows : MANY_ROWS)};
    Terminal terminal = {.scratch = scratch};
    terminal.pid = forkpty(&terminal.fd, NULL, NULL, &size);
    if (terminal.pid == 0)
        become_program(scratch, &launch);
    assert_true(terminal.pid > 0);
    fcntl(terminal.fd, F_SETFD, FD_CLOEXEC);
    return terminal;
}

void terminal_type(Terminal *terminal, const char *keys)
{
    assert_int_equal(write(terminal->fd, keys, strlen(keys)), strlen(keys));
}

static bool receive(Terminal *terminal)
{
    char chunk[65536];
    struct pollfd end = {.fd = terminal->fd, .events = POLLIN};
    ssize_t got = poll(&end, 1, SILENCE_MILLISECONDS) > 0 ? read(end.fd, chunk, sizeof chunk) : 0;
    if (got > 0)
        text_add_bytes(&terminal->raw, chunk, (size_t)got);
    return got > 0;
}

static const char *cleaned(const Terminal *terminal)
{
    Text text = {0};
    for (const char *at = text_get(&terminal->raw); *at; at += *at != '\0') {
        if (at[0] == '\033' && at[1] == '[')
            at += 2 + strspn(at + 2, "0123456789;?");
        else if (*at != '\r' && *at != '\a' && *at != '\033')
            text_add_char(&text, *at);
    }
    return text_finish(&text, &terminal->scratch->arena);
}

const char *terminal_await(Terminal *terminal, const char *text)
{
    do {
        const char *fresh = cleaned(terminal) + terminal->seen;
        const char *found = strstr(fresh, text);
        if (found) {
            size_t length = (size_t)(found - fresh) + strlen(text);
            terminal->seen += length;
            return arena_strndup(&terminal->scratch->arena, fresh, length);
        }
    } while (receive(terminal));
    kill(terminal->pid, SIGKILL);
    fprintf(stderr, "%s\n", terminal_finish(terminal).out);
    fail_msg("\"%s\" never appeared in the transcript above", text);
    return "";
}

Finished terminal_finish(Terminal *terminal)
{
    while (receive(terminal))
        continue;
    close(terminal->fd);
    Finished finished = {.status = status_of(terminal->pid), .out = cleaned(terminal)};
    finished.err = text_finish(&terminal->raw, &terminal->scratch->arena);
    return finished;
}
