#include "session/playing/outcomes_view.h"

#include "base/limits.h"
#include "session/playing/narrate.h"
#include "sim/playback.h"
#include "sim/spread.h"

#include <inttypes.h>

/* From SUMMED_UP_FROM outcomes on they are summed up first; past MOST_LISTED, only examples follow.
 */
enum { SUMMED_UP_FROM = 10, MOST_LISTED = 100, EXAMPLES = 3, WAYS_SAMPLED = 8, VALUES_NAMED = 8 };

typedef struct Listing {
    Session *session;
    const Core *core;
    const Situation *situation;
    const Ruleset *rules;
    const Outcomes *outcomes;
    bool one_deal;       /* they are all those for one way that chance may fall */
    size_t first_action; /* how many actions come before those being listed */
    Strings varying;     /* the facts on which the outcomes differ */
    Spreads spreads;     /* and how */
    Arena arena;
} Listing;

static void find_varying(Listing *listing)
{
    listing->spreads = outcomes_spreads(listing->outcomes, &listing->arena);
    for (size_t i = 0; i < listing->spreads.count; i++)
        strings_add(&listing->varying, &listing->arena, listing->spreads.items[i].name);
}

/* Prints, a subject a line, the facts that are among `names`. */
static void add_facts(Session *session, const Playback *playback, const Strings *names,
                      Arena *arena)
{
    const char *current = NULL;
    for (size_t i = 0; i < playback->facts.count; i++) {
        const Fact *fact = &playback->facts.items[i];
        if (strings_find(names, fact->name) < 0)
            continue;
        const char *subject = fact_subject(fact->name, arena);
        bool starts = !text_equal(subject, current);
        if (starts) {
            screen_line(session->screen, 4, 2);
            screen_span(session->screen, STYLE_GOOD,
                        "%s: ", subject_label(subject, playback_name_of(playback, subject), arena));
        }
        screen_span(session->screen, STYLE_PLAIN, "%s%s %s", starts ? "" : ", ",
                    fact_property(fact->name), fact_value(fact, arena));
        current = subject;
    }
}

/* Prints the facts that the listed actions changed: those on which the outcomes differ, or the
 * rest. */
static void add_changed(const Listing *listing, const Playback *playback, bool varying,
                        const char *heading, Arena *arena)
{
    Strings changed = {0};
    for (size_t i = listing->first_action; i < playback->count; i++) {
        const Changes *changes = &playback->steps[i].changes;
        for (size_t c = 0; c < changes->count; c++) {
            if ((strings_find(&listing->varying, changes->items[c].name) >= 0) == varying)
                strings_add_once(&changed, arena, changes->items[c].name);
        }
    }
    if (changed.count || varying)
        screen_text(listing->session->screen, STYLE_DIM, 2, "%s",
                    changed.count ? heading : "Nothing else changes.");
    add_facts(listing->session, playback, &changed, arena);
}

/* Opens the outcome's section. */
static void add_title(const Listing *listing, size_t index)
{
    Screen *screen = listing->session->screen;
    Odds odds = listing->outcomes->items[index].odds;
    screen_gap(screen);
    screen_section(screen, "outcome");
    screen_line(screen, 0, 2)->kind = SCREEN_HEADING;
    screen_span(screen, STYLE_HEADING, "Outcome %zu", index + 1);
    if (listing->outcomes->chance && !listing->outcomes->incomplete) {
        screen_span(screen, STYLE_PLAIN, ": %.1f%%", 100 * odds.value);
        if (odds.denominator)
            screen_span(screen, STYLE_PLAIN, " (%" PRIu64 "/%" PRIu64 ")", odds.numerator,
                        odds.denominator);
        if (listing->outcomes->choices)
            screen_span(screen, STYLE_PLAIN, " if every choice favours it");
    }
}

/* A lone outcome is told in full; each of several by its choices, and then its rules. */
static void add_way(const Listing *listing, const Playback *playback, Arena *arena)
{
    bool lone = listing->outcomes->count == 1;
    Strings cites = {0};
    if (!lone && listing->outcomes->chance)
        screen_text(listing->session->screen, STYLE_DIM, 2, "One way to it:");
    for (size_t i = listing->first_action; i < playback->count; i++) {
        const Trace *trace = &playback->steps[i].trace;
        for (size_t l = 0; i >= playback->opening && l < trace->count; l++) {
            TraceLine line = trace->lines[l];
            line.depth = lone ? line.depth : 0;
            if (lone || line.choice)
                narrate_trace(listing->session, &(Trace){&line, 1}, 0);
            if (line.cite)
                strings_add_once(&cites, arena, line.cite);
        }
    }
    if (lone)
        return;
    add_changed(listing, playback, true, "In this one:", arena);
    screen_line(listing->session->screen, 2, 2);
    for (size_t i = 0; i < cites.count; i++) {
        screen_span(listing->session->screen, STYLE_DIM, "%s", i ? ", " : "Rules: ");
        screen_link(listing->session->screen, STYLE_DIM, cites.items[i], "%s",
                    cite_label(cites.items[i]));
    }
}

/* A fact that only comes and goes with its card's zone says nothing more. */
static void add_spreads(const Listing *listing, const Playback *playback, Arena *arena)
{
    Screen *screen = listing->session->screen;
    const char *current = NULL;
    for (size_t i = 0; i < listing->spreads.count; i++) {
        const Spread *spread = &listing->spreads.items[i];
        if (spread->count < 2)
            continue;
        if (!current)
            screen_text(screen, STYLE_DIM, 2, "What varies:");
        const char *subject = fact_subject(spread->name, arena);
        bool starts = !text_equal(subject, current);
        if (starts) {
            screen_line(screen, 4, 2);
            screen_span(screen, STYLE_GOOD,
                        "%s: ", subject_label(subject, playback_name_of(playback, subject), arena));
        }
        const char *values = spread_text(spread, arena);
        if (spread->count > VALUES_NAMED && spread->values->type == FACT_TEXT)
            values = arena_printf(arena, "one of %zu", spread->count);
        screen_span(screen, STYLE_PLAIN, "%s%s %s", starts ? "" : "; ", fact_property(spread->name),
                    values);
        current = subject;
    }
}

/* The first choice under each rule, from a few ways spread over the outcomes. */
static void add_decisions(const Listing *listing, Arena *arena)
{
    const Outcomes *outcomes = listing->outcomes;
    Strings cites = {0};
    for (size_t way = 0; way < WAYS_SAMPLED; way++) {
        Playback playback;
        const Outcome *outcome = &outcomes->items[way * (outcomes->count - 1) / (WAYS_SAMPLED - 1)];
        if (!playback_run(listing->core, listing->situation, listing->rules, outcome, arena,
                          &playback, NULL))
            continue;
        for (size_t i = listing->first_action; i < playback.count; i++) {
            const Trace *trace = &playback.steps[i].trace;
            for (const TraceLine *line = trace->lines; line && line < trace->lines + trace->count;
                 line++) {
                if (!line->choice || !line->cite || strings_find(&cites, line->cite) >= 0)
                    continue;
                if (!cites.count)
                    screen_text(listing->session->screen, STYLE_DIM, 2, "What is chosen, such as:");
                strings_add(&cites, arena, line->cite);
                TraceLine shown = *line;
                shown.depth = 1;
                narrate_trace(listing->session, &(Trace){&shown, 1}, 0);
            }
        }
    }
}

static void add_outcome(Listing *listing, size_t index)
{
    Arena arena = {0};
    Playback playback;
    bool lone = listing->outcomes->count == 1;
    if (playback_run(listing->core, listing->situation, listing->rules,
                     &listing->outcomes->items[index], &arena, &playback, NULL)) {
        if (!index && !lone)
            add_changed(listing, &playback, false,
                        listing->outcomes->incomplete ? "In all of those found:"
                                                      : "In all of them:",
                        &arena);
        if (!index && listing->outcomes->count >= SUMMED_UP_FROM) {
            add_spreads(listing, &playback, &arena);
            add_decisions(listing, &arena);
        }
        if (!lone)
            add_title(listing, index);
        add_way(listing, &playback, &arena);
        if (lone)
            add_changed(listing, &playback, false, "Afterwards:", &arena);
        else
            screen_close(listing->session->screen);
    }
    arena_free(&arena);
}

static void add_cautions(const Listing *listing)
{
    Screen *screen = listing->session->screen;
    const Outcomes *outcomes = listing->outcomes;
    if (outcomes->count > MOST_LISTED)
        screen_text(screen, STYLE_WARNING, 0,
                    "These are %d examples. Make some of the choices to see the rest%s.", EXAMPLES,
                    outcomes->incomplete ? "" : "; --json prints them all");
    if (listing->one_deal)
        screen_text(screen, STYLE_WARNING, 0,
                    "If chance falls another way, the outcomes are others.");
    else if (outcomes->incomplete)
        screen_text(screen, STYLE_WARNING, 0,
                    "This list is incomplete: the search stops at its limit of %d branches or %d "
                    "outcomes. Make some of the choices first.",
                    LIMIT_BRANCHES, LIMIT_OUTCOMES);
    if (outcomes->endless)
        screen_text(screen, STYLE_WARNING, 0, "Some choices lead to an endless loop.");
}

static void add_listing(Listing *listing)
{
    const Outcomes *outcomes = listing->outcomes;
    find_varying(listing);
    if (listing->one_deal)
        screen_text(listing->session->screen, STYLE_HEADING, 0,
                    "Chance gives too many outcomes to list. For one way that it may fall, the "
                    "players' choices give %zu.",
                    outcomes->count);
    else
        screen_text(listing->session->screen, STYLE_HEADING, 0, "%s%zu outcome%s.",
                    outcomes->incomplete ? "At least " : "", outcomes->count,
                    plural((long)outcomes->count));
    size_t shown = outcomes->count > MOST_LISTED ? EXAMPLES : outcomes->count;
    for (size_t i = 0; i < shown; i++)
        add_outcome(listing,
                    shown == outcomes->count ? i : i * (outcomes->count - 1) / (shown - 1));
    add_cautions(listing);
}

void view_outcomes(Session *session, const Core *core, const Situation *situation,
                   const Ruleset *rules, const Outcomes *outcomes, size_t first_step)
{
    if (outcomes->cancelled) {
        screen_text(session->screen, STYLE_WARNING, 0,
                    "The search was stopped, with %zu outcome%s found so far.", outcomes->count,
                    plural((long)outcomes->count));
        return;
    }
    for (size_t i = 0; i < outcomes->unsupported.count; i++)
        narrate_refusal(session, VERDICT_UNSUPPORTED,
                        &(Refusal){.message = outcomes->unsupported.items[i]});
    if (outcomes->verdict != VERDICT_RAN) {
        if (!outcomes->unsupported.count)
            narrate_refusal(session, outcomes->verdict, &outcomes->refusal);
        return;
    }
    Listing listing = {session, core, situation, rules, outcomes};
    for (size_t i = 0; i < first_step; i++)
        listing.first_action += situation->steps[i].verb >= 0;
    Outcomes dealt = {0};
    listing.one_deal = outcomes->incomplete && outcomes->chance &&
                       outcomes_find_for_one_deal(core, situation, rules, &dealt);
    if (listing.one_deal)
        listing.outcomes = &dealt;
    add_listing(&listing);
    outcomes_free(&dealt);
    arena_free(&listing.arena);
}
