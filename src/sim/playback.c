#include "sim/playback.h"

#include <string.h>

static void name_subjects(Sandbox *sandbox, Playback *playback, Arena *arena)
{
    const char *last = NULL;
    for (size_t i = 0; i < playback->facts.count; i++) {
        const char *subject = fact_subject(playback->facts.items[i].name, arena);
        const char *name =
            text_equal(subject, last) ? NULL : sandbox_name_of(sandbox, subject, arena);
        if (name)
            *ARENA_PUSH(arena, playback->names, playback->name_count) = (CardField){subject, name};
        last = subject;
    }
}

bool playback_run(const Core *core, const Situation *situation, const Ruleset *rules,
                  const Outcome *outcome, Arena *arena, Playback *playback, Error *error)
{
    Ruleset chosen = ruleset_for(rules, situation);
    Sandbox *sandbox = sandbox_open(core, &chosen, situation->seed, error);
    if (!sandbox)
        return false;
    Situation script = outcome ? outcome_pinned(situation, outcome, arena) : *situation;
    *playback = (Playback){0};
    bool opening = true;
    for (size_t next = situation_next_action(&script, 0); next < script.step_count;) {
        if (opening && !script.steps[next].spec->setup) {
            playback->start = sandbox_facts(sandbox, arena);
            opening = false;
        }
        StepReport *report = ARENA_PUSH(arena, playback->steps, playback->count);
        sandbox_advance(sandbox, &script, &next, NULL, arena, report);
        if (report->verdict != VERDICT_RAN && !report->passed_by)
            break;
        playback->opening += opening;
    }
    playback->facts = sandbox_facts(sandbox, arena);
    if (opening)
        playback->start = playback->facts;
    name_subjects(sandbox, playback, arena);
    playback->played = situation_copy(sandbox_situation(sandbox), arena);
    sandbox_close(sandbox);
    return true;
}

bool playback_opening(const Core *core, const Situation *situation, const Ruleset *rules,
                      Arena *arena, Board *board)
{
    Ruleset chosen = ruleset_for(rules, situation);
    Sandbox *sandbox = sandbox_open(core, &chosen, situation->seed, NULL);
    if (!sandbox)
        return false;
    for (size_t next = situation_next_action(situation, 0);
         next < situation->step_count && situation->steps[next].spec->setup;) {
        StepReport report;
        sandbox_advance(sandbox, situation, &next, NULL, arena, &report);
        if (report.verdict != VERDICT_RAN && !report.passed_by)
            break;
    }
    *board = sandbox_board(sandbox, NULL, arena);
    sandbox_close(sandbox);
    return true;
}

Situation playback_script(const Core *core, const Situation *situation, const Ruleset *rules,
                          Arena *arena)
{
    Arena scratch = {0};
    Playback playback = {0};
    bool assumed = false;
    bool refused = false;
    playback_run(core, situation, rules, NULL, &scratch, &playback, NULL);
    for (size_t i = 0; i < playback.count; i++) {
        assumed |= playback.steps[i].assumed;
        refused = playback.steps[i].verdict == VERDICT_ILLEGAL;
    }
    arena_free(&scratch);
    Situation script = *situation;
    Outcomes outcomes = {0};
    if (assumed && refused && outcomes_find(core, situation, rules, &outcomes) == VERDICT_RAN &&
        outcomes.count)
        script = outcome_pinned(situation, outcomes.items, arena);
    outcomes_free(&outcomes);
    return script;
}

Strings playback_cites(const Playback *playback, Arena *arena)
{
    Strings cites = {0};
    for (size_t i = 0; i < playback->count; i++) {
        const StepReport *report = &playback->steps[i];
        for (size_t line = 0; line < report->trace.count; line++) {
            if (report->trace.lines[line].cite)
                strings_add_once(&cites, arena, report->trace.lines[line].cite);
        }
        if (report->refusal.cite)
            strings_add_once(&cites, arena, report->refusal.cite);
    }
    return cites;
}

const char *playback_name_of(const Playback *playback, const char *subject)
{
    for (size_t i = 0; i < playback->name_count; i++) {
        if (strcmp(playback->names[i].name, subject) == 0)
            return playback->names[i].value;
    }
    return NULL;
}
