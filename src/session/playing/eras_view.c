#include "session/playing/eras_view.h"

#include "session/activity.h"
#include "session/playing/narrate.h"
#include "session/playing/sim_json.h"

#include <string.h>

enum { SIDES = 2 };

typedef struct Comparison {
    Session *session;
    const Era *eras;
    Playback sides[SIDES];
    Board opening;
    Arena arena;
} Comparison;

static const StepReport *step_of(const Comparison *comparison, size_t side, size_t index)
{
    const Playback *playback = &comparison->sides[side];
    return index < playback->count ? &playback->steps[index] : NULL;
}

static bool same_result(const StepReport *a, const StepReport *b)
{
    if (!a || !b || a->verdict != b->verdict || a->changes.count != b->changes.count)
        return false;
    for (size_t i = 0; i < a->changes.count; i++) {
        const Change *one = &a->changes.items[i];
        const Change *other = &b->changes.items[i];
        if (!text_equal(one->name, other->name) || !fact_equal(one->after, other->after))
            return false;
    }
    return true;
}

static Strings told(const StepReport *report, Arena *arena)
{
    Strings lines = {0};
    if (!report)
        strings_add(&lines, arena, "Play does not get this far.");
    for (size_t i = 0; report && report->verdict == VERDICT_RAN && i < report->trace.count; i++) {
        const TraceLine *line = &report->trace.lines[i];
        strings_addf(&lines, arena, line->cite ? "%s [%s]" : "%s%s", line->text,
                     line->cite ? cite_label(line->cite) : "");
    }
    if (report && report->verdict != VERDICT_RAN)
        strings_addf(&lines, arena, report->refusal.cite ? "%s: %s [%s]" : "%s: %s%s",
                     report->verdict == VERDICT_ILLEGAL ? "Not allowed" : "Can't be run",
                     report->refusal.message,
                     report->refusal.cite ? cite_label(report->refusal.cite) : "");
    return lines;
}

static void add_row(Screen *screen, Style style, const char *left, const char *right)
{
    screen_open(screen, SCREEN_ROW, NULL);
    screen_text(screen, style, 0, "%s", left);
    screen_text(screen, style, 0, "%s", right);
    screen_close(screen);
}

static void add_sides(Comparison *comparison, const Strings lines[SIDES])
{
    Screen *screen = comparison->session->screen;
    screen_open(screen, SCREEN_TABLE, NULL)->role = "sides";
    add_row(screen, STYLE_ID, comparison->eras[0].name, comparison->eras[1].name);
    for (size_t i = 0; i < lines[0].count || i < lines[1].count; i++) {
        const char *left = i < lines[0].count ? lines[0].items[i] : "";
        const char *right = i < lines[1].count ? lines[1].items[i] : "";
        add_row(screen, text_equal(left, right) ? STYLE_PLAIN : STYLE_WARNING, left, right);
    }
    screen_close(screen);
}

static void add_step(Comparison *comparison, size_t index, size_t number, size_t parting)
{
    Screen *screen = comparison->session->screen;
    const StepReport *today = step_of(comparison, 0, index);
    const StepReport *then = step_of(comparison, 1, index);
    const StepReport *either = today ? today : then;
    if (!either)
        return;
    screen_gap(screen);
    screen_text(screen, STYLE_HEADING, 0, "Step %zu: %s", number,
                step_label(&either->step, &comparison->arena));
    if (index == parting)
        screen_text(screen, STYLE_BAD, 0, "The eras part here.");
    add_sides(comparison,
              (Strings[]){told(today, &comparison->arena), told(then, &comparison->arena)});
}

static void add_ends(Comparison *comparison)
{
    Arena *arena = &comparison->arena;
    Changes changes =
        facts_changes(&comparison->sides[0].facts, &comparison->sides[1].facts, arena);
    Strings lines[SIDES] = {0};
    for (size_t i = 0; i < changes.count; i++) {
        const Change *change = &changes.items[i];
        if (!change->before || !change->after)
            continue;
        const char *subject = fact_subject(change->name, arena);
        const char *name =
            subject_label(subject, playback_name_of(comparison->sides, subject), arena);
        for (size_t side = 0; side < SIDES; side++)
            strings_addf(&lines[side], arena, "%s: %s %s", name, fact_property(change->name),
                         fact_value(side ? change->after : change->before, arena));
    }
    if (!lines[0].count)
        return;
    screen_gap(comparison->session->screen);
    screen_text(comparison->session->screen, STYLE_HEADING, 0, "At the end");
    add_sides(comparison, lines);
}

static void add_comparison(Comparison *comparison, const Situation *situation, bool json)
{
    Screen *screen = comparison->session->screen;
    const Playback *sides = comparison->sides;
    size_t count = sides[0].count > sides[1].count ? sides[0].count : sides[1].count;
    size_t opening = sides[0].opening < sides[1].opening ? sides[0].opening : sides[1].opening;
    size_t parting = 0;
    while (parting < count &&
           same_result(step_of(comparison, 0, parting), step_of(comparison, 1, parting)))
        parting++;
    if (json) {
        screen_data(screen,
                    json_pack("{so so s{so so}}", "id", json_text(situation->id), "parting_step",
                              parting < count ? json_integer((json_int_t)(parting - opening) + 1)
                                              : json_null(),
                              "eras", comparison->eras[0].id, playback_json(situation, &sides[0]),
                              comparison->eras[1].id, playback_json(situation, &sides[1])));
        return;
    }
    screen_board(comparison->session->screen, &comparison->opening);
    for (size_t i = opening; i < count; i++)
        add_step(comparison, i, i - opening + 1, parting);
    add_ends(comparison);
    screen_gap(screen);
    if (parting < count)
        screen_text(screen, STYLE_HEADING, 0, "The eras part at step %zu. Rule by today's rules.",
                    parting - opening + 1);
    else
        screen_text(screen, STYLE_HEADING, 0, "Both eras give the same result.");
}

Status view_eras(Session *session, const Core *core, const Situation *situation, bool json)
{
    if (core->game->era_count < SIDES) {
        screen_notice(session->screen, "%s has only today's rules.", core->game->name);
        return STATUS_FAILED;
    }
    Comparison comparison = {.session = session, .eras = core->game->eras};
    Error error;
    bool ran = true;
    for (size_t side = 0; ran && side < SIDES; side++) {
        Ruleset rules = {.era = comparison.eras[side].id};
        Situation script = playback_script(core, situation, &rules, &comparison.arena);
        ran = playback_run(core, &script, &rules, NULL, &comparison.arena, &comparison.sides[side],
                           &error);
    }
    if (ran && playback_opening(core, situation, &(Ruleset){.era = comparison.eras->id},
                                &comparison.arena, &comparison.opening))
        add_comparison(&comparison, situation, json);
    else
        screen_error(session->screen, &error);
    arena_free(&comparison.arena);
    return ran ? STATUS_DONE : STATUS_FAILED;
}
