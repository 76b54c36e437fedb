/* What a session lends its commands: the corpus, the cores, and the host. */
#include "corpus/formats/legality.h"
#include "corpus/index/card.h"
#include "corpus/index/corpus.h"
#include "games/games.h"
#include "session/activity.h"

#include <stdlib.h>

void session_notify(void *session, const char *message)
{
    screen_notice(((Session *)session)->screen, "%s", message);
}

/* The corpus speaks up before slow work, and a screen is shown only after it. */
static void notify_at_once(void *session, const char *message)
{
    session_progress(session, "%s", message);
    session_notify(session, message);
}

Corpus *session_corpus(Session *session)
{
    if (session->corpus)
        return session->corpus;
    const Places *places = &session->host.places;
    Error error;
    session->corpus = corpus_open(&(CorpusOptions){.root = places->content,
                                                   .shipped_index = places->index,
                                                   .user_dir = places->data,
                                                   .cache_dir = places->cache,
                                                   .lasting = session->host.graphical,
                                                   .notify = notify_at_once,
                                                   .context = session},
                                  &error);
    if (!session->corpus)
        screen_error(session->screen, &error);
    return session->corpus;
}

void session_forget_corpus(Session *session)
{
    if (session->corpus)
        corpus_close(session->corpus);
    free(session->cores);
    session->corpus = NULL;
    session->cores = NULL;
}

static bool search_goes_on(void *session, size_t found)
{
    return session_progress(session, "Trying every choice: %zu outcome%s so far...", found,
                            plural((long)found));
}

const Core *session_core(Session *session, const Game *game)
{
    if (!session_corpus(session))
        return NULL;
    Error error;
    const Core *core = corpus_core(session->corpus, game, &error);
    if (!core) {
        screen_error(session->screen, &error);
        return NULL;
    }
    if (!session->cores)
        session->cores = xcalloc(2 * game_count(), sizeof *session->cores);
    size_t place = game_place(game->id);
    Core *watched = &session->cores[2 * place + (game != game_at(place))];
    *watched = *core;
    watched->watcher = (Watcher){search_goes_on, session};
    return watched;
}

bool session_at_prompt(const Session *session)
{
    const Activity *activity = session->activity;
    while (activity && !activity->kind->takes_commands)
        activity = activity->below;
    return activity;
}

const char *session_prefix(const Session *session)
{
    const char *prefix = session->host.command_prefix;
    return prefix && !session_at_prompt(session) ? prefix : "";
}

void session_suggest(Session *session, const char *reason, const char *command)
{
    Screen *screen = session->screen;
    screen_gap(screen);
    ScreenBlock *next = screen_line(screen, 0, 2);
    next->kind = SCREEN_NEXT;
    block_text(screen, next, "reason", reason);
    block_text(screen, next, "command", command);
    screen_span(screen, STYLE_HEADING, "Next: ");
    screen_span(screen, STYLE_PLAIN, "%s: ", reason);
    screen_command(screen, STYLE_ID, session_prefix(session), "%s", command);
}

bool session_progress(Session *session, const char *format, ...)
{
    const Host *host = &session->host;
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&message, format, arguments);
    va_end(arguments);
    if (host->progress && !host->progress(host->context, text_get(&message)))
        session->cancelled = true;
    text_free(&message);
    return !session->cancelled;
}

int64_t session_now(const Session *session)
{
    return session->host.now(session->host.context);
}

const char *session_today(const Session *session, Arena *arena)
{
    return date_at(arena, (time_t)session_now(session));
}

uint64_t session_seed(const Session *session)
{
    return session->host.seed(session->host.context);
}
