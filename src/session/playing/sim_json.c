#include "session/playing/sim_json.h"

#include "session/playing/narrate.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void add_refusal(json_t *object, Verdict verdict, const Refusal *refusal)
{
    static const char *const MEMBERS[] = {[VERDICT_ILLEGAL] = "illegal",
                                          [VERDICT_ENDLESS] = "endless",
                                          [VERDICT_INVALID] = "error",
                                          [VERDICT_CANCELLED] = "error"};
    if (verdict == VERDICT_UNSUPPORTED)
        json_object_set_new(object, "unsupported", json_pack("[o]", json_text(refusal->message)));
    else if (verdict != VERDICT_RAN)
        json_object_set_new(object, MEMBERS[verdict], json_text(refusal->message));
    if (verdict != VERDICT_RAN && refusal->cite)
        json_object_set_new(object, "rule", json_text(refusal->cite));
}

static json_t *step_json(const StepReport *report, Arena *arena)
{
    json_t *trace = json_array();
    for (size_t i = 0; i < report->trace.count; i++) {
        const TraceLine *line = &report->trace.lines[i];
        json_array_append_new(trace, json_pack("{so so si}", "rule", json_text(line->cite), "text",
                                               json_text(line->text), "depth", line->depth));
    }
    json_t *changes = json_array();
    for (size_t i = 0; i < report->changes.count; i++) {
        const Change *change = &report->changes.items[i];
        json_array_append_new(changes, json_pack("{so so so}", "fact", json_text(change->name),
                                                 "before", fact_json(change->before), "after",
                                                 fact_json(change->after)));
    }
    json_t *object = json_pack("{so so so sb}", "step", json_text(step_label(&report->step, arena)),
                               "trace", trace, "changes", changes, "open", report->assumed);
    add_refusal(object, report->verdict, &report->refusal);
    return object;
}

json_t *playback_json(const Situation *situation, const Playback *playback)
{
    Arena arena = {0};
    json_t *steps = json_array();
    for (size_t i = playback->opening; i < playback->count; i++)
        json_array_append_new(steps, step_json(&playback->steps[i], &arena));
    arena_free(&arena);
    json_t *facts = json_object();
    for (size_t i = 0; i < playback->facts.count; i++)
        json_object_set_new(facts, playback->facts.items[i].name,
                            fact_json(&playback->facts.items[i]));
    json_t *object = json_pack("{so ss so so}", "id", json_text(situation->id), "game",
                               situation->game->id, "steps", steps, "facts", facts);
    const StepReport *last = playback->count ? &playback->steps[playback->count - 1] : NULL;
    if (last)
        add_refusal(object, last->verdict, &last->refusal);
    return object;
}

static void add_dumped(Text *line, json_t *value)
{
    char *dumped = json_dumps(value, JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
    text_add(line, dumped);
    free(dumped);
    json_decref(value);
}

static void add_string(Text *line, const char *string)
{
    const char *end = string;
    while (*end >= ' ' && *end < 0x7f && *end != '"' && *end != '\\')
        end++;
    if (*end) {
        add_dumped(line, json_text(string));
        return;
    }
    text_add_char(line, '"');
    text_add_bytes(line, string, (size_t)(end - string));
    text_add_char(line, '"');
}

/* Each fact of a pool as a member, after a comma. */
typedef struct Members {
    Text text;
    size_t *starts; /* by place, and one more */
} Members;

static Members members_of(const FactPool *pool)
{
    Members members = {.starts = xcalloc(pool->count + 1, sizeof *members.starts)};
    Text *text = &members.text;
    for (FactPlace place = 0; place < pool->count; place++) {
        const Fact *fact = fact_pool_at(pool, place);
        text_add(text, ", ");
        add_string(text, fact->name);
        text_add(text, ": ");
        if (fact->type == FACT_TEXT)
            add_string(text, fact->text);
        else if (fact->type == FACT_FLAG)
            text_add(text, fact->number ? "true" : "false");
        else
            text_addf(text, "%ld", fact->number);
        members.starts[place + 1] = text->length;
    }
    return members;
}

/* Facts that are neighbours in the pool are copied in one piece. */
static void add_members(Text *line, const Members *members, FactRow row)
{
    for (size_t first = 0, end = 1; first < row.count; first = end++) {
        while (end < row.count && row.places[end] == row.places[end - 1] + 1)
            end++;
        size_t start = members->starts[row.places[first]] + (first ? 0 : strlen(", "));
        text_add_bytes(line, members->text.data + start,
                       members->starts[row.places[end - 1] + 1] - start);
    }
}

/* Written directly: building a tree of every outcome's facts takes longer than finding them. */
static void add_outcome(Text *line, const Members *members, const Outcome *outcome, bool chance)
{
    text_add(line, "{\"facts\": {");
    add_members(line, members, outcome->facts);
    text_add(line, "}, \"choices\": [");
    for (size_t i = 0, listed = 0; i < outcome->answer_count; i++) {
        if (outcome->answers[i].open) {
            text_add(line, listed++ ? ", " : "");
            add_string(line, outcome->answers[i].key);
        }
    }
    text_add_char(line, ']');
    if (chance) {
        text_add(line, ", \"probability\": ");
        add_dumped(line, json_real(outcome->odds.value));
    }
    if (chance && outcome->odds.denominator)
        text_addf(line, ", \"odds\": \"%" PRIu64 "/%" PRIu64 "\"", outcome->odds.numerator,
                  outcome->odds.denominator);
    text_add_char(line, '}');
}

void add_outcomes_json(Screen *screen, const Situation *situation, const Outcomes *outcomes)
{
    json_t *heading = json_pack("{so}", "id", json_text(situation->id));
    add_refusal(heading, outcomes->verdict, &outcomes->refusal);
    for (size_t i = 1; i < outcomes->unsupported.count; i++)
        json_array_append_new(json_object_get(heading, "unsupported"),
                              json_text(outcomes->unsupported.items[i]));
    if (outcomes->incomplete)
        json_object_set_new(heading, "incomplete", json_true());
    if (outcomes->endless && outcomes->verdict == VERDICT_RAN)
        json_object_set_new(heading, "endless", json_text("Some choices lead to an endless loop."));
    Text line = {0};
    add_dumped(&line, heading);
    if (outcomes->verdict != VERDICT_UNSUPPORTED && outcomes->verdict != VERDICT_INVALID) {
        Members members = members_of(&outcomes->facts);
        text_truncate(&line, line.length - 1);
        text_add(&line, ", \"outcomes\": [");
        for (size_t i = 0; i < outcomes->count; i++) {
            text_add(&line, i ? ", " : "");
            add_outcome(&line, &members, &outcomes->items[i], outcomes->chance);
        }
        text_free(&members.text);
        free(members.starts);
        text_add(&line, "]}");
    }
    text_add_char(&line, '\n');
    screen_file(screen, "outcomes.json", &line);
}
