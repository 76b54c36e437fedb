#include "games/swu/every_card/trial.h"

#include "base/hash.h"
#include "games/swu/rules/modifiers.h"
#include "games/swu/rules/names.h"
#include "sim/runner.h"

#include <stdlib.h>
#include <string.h>

/* One of the two plays of a script. */
typedef struct Side {
    void *state;
    Facts facts;
    bool allowed;   /* its last step was */
    long sightings; /* looks and reveals, which leave no mark on the board */
} Side;

typedef struct Trial {
    const Subject *subject;
    Ability *ability;
    const Phrase *body;
    Run run;
    Path path;
    void *spare_state;
    Side with;
    Side without;
    Arena arena;
} Trial;

bool subject_numbered(const SwuCard *card, int number, Subject *subject)
{
    *subject = (Subject){card};
    const SwuCard *faces[] = {card, card->back};
    for (size_t face = 0; number && face < COUNT_OF(faces) && faces[face]; face++)
        for (TextBox box = 0; box < BOX_COUNT; box++)
            for (const Ability **link = (const Ability **)&faces[face]->abilities[box]; *link;
                 link = (const Ability **)&(*link)->next)
                if (*link != card->usual_deploy && --number == 0) {
                    *subject = (Subject){card, link, box, face > 0};
                    return true;
                }
    return number == 0;
}

/* Each player has a fixed liking for each option, so that both sides choose alike where they can.
 */
static long choose_by_liking(void *context, const Choice *choice, const Trace *so_far)
{
    (void)so_far;
    const unsigned *seed = context;
    uint64_t taste = text_equal(choice->player, "B") ? ~*seed : *seed;
    long best = 0;
    uint64_t most = 0;
    for (size_t i = 0; i < choice->count; i++) {
        const char *key = choice->options[i].key;
        Random random = random_seeded(hash_bytes(taste, key, strcspn(key, "|")));
        uint64_t liking = random_next(&random);
        if (text_equal(key, "no") || text_equal(key, "none") || text_equal(key, "done"))
            liking /= *seed % 4 ? UINT32_MAX : 1;
        if (liking > most) {
            most = liking;
            best = (long)i;
        }
    }
    return best;
}

static void add_attributes(Trial *trial, Side *side)
{
    Referee r = swu_observer(&trial->run, side->state);
    FOR_CARDS (card, r.state) {
        const Piece *piece = PIECE(&r, card);
        if (!piece->id)
            continue;
        Traits traits = swu_traits_of(&r, card);
        for (int trait = 0; trait < TRAIT_COUNT; trait++)
            if (swu_has_trait(traits, trait))
                fact_flag(&side->facts, piece->id, swu_traits[trait], true);
        if (swu_is_unit(&r, card) && swu_is_leader(&r, card))
            fact_flag(&side->facts, piece->id, "leader", true);
    }
}

static void play(Trial *trial, Side *side, const Step *step)
{
    size_t size = trial->run.core->game->state_size;
    memcpy(trial->spare_state, side->state, size);
    Verdict verdict = run_step(&trial->run, side->state, step);
    if (verdict != VERDICT_RAN)
        memcpy(side->state, trial->spare_state, size);
    for (size_t i = 0; i < trial->run.trace.count; i++)
        side->sightings += word_index("swu:8.13.1 swu:8.25.1", trial->run.trace.lines[i].cite) >= 0;
    side->allowed = verdict == VERDICT_RAN;
}

static void observe(Trial *trial, Side *side)
{
    side->facts = (Facts){&trial->arena};
    run_facts(&trial->run, side->state, &side->facts);
    add_attributes(trial, side);
    fact_flag(&side->facts, "step", "allowed", side->allowed);
    fact_number(&side->facts, "game", "sightings", side->sightings);
}

/* An ability that resolves still does, but to no effect, so its costs and its place in the order
 * of triggers count for nothing. Any other is taken off the card. */
static void switch_ability(Trial *trial, bool on)
{
    static const Phrase nothing = {E_NOTHING};
    const Subject *subject = trial->subject;
    if (trial->ability->kind < ABILITY_REPLACEMENT && trial->body->word != E_NOTHING)
        trial->ability->body = on ? trial->body : &nothing;
    else
        *subject->link = on ? trial->ability : trial->ability->next;
    SwuCard *unit_side = (SwuCard *)subject->card->unit_side;
    if (unit_side)
        unit_side->abilities[BOX_DEPLOYED] = subject->card->abilities[BOX_DEPLOYED];
}

/* Plays the step on the other side too; false if the two plainly can't differ. */
static bool play_without(Trial *trial, const Step *step)
{
    switch_ability(trial, false);
    play(trial, &trial->without, step);
    bool may_differ = !step->spec->setup && (trial->ability->kind == ABILITY_CONSTANT ||
                                             trial->with.sightings != trial->without.sightings ||
                                             memcmp(trial->with.state, trial->without.state,
                                                    trial->run.core->game->state_size) != 0);
    if (may_differ)
        observe(trial, &trial->without);
    switch_ability(trial, true);
    return may_differ;
}

static const char *difference(Trial *trial, Arena *arena)
{
    observe(trial, &trial->with);
    if (facts_hash(&trial->with.facts) == facts_hash(&trial->without.facts))
        return NULL;
    Changes changes = facts_changes(&trial->without.facts, &trial->with.facts, &trial->arena);
    Text text = {0};
    for (const Change *change = changes.items; change < changes.items + changes.count; change++) {
        const char *zone =
            arena_printf(&trial->arena, "%s.zone", fact_subject(change->name, &trial->arena));
        bool moved = !fact_equal(facts_find(&trial->with.facts, zone),
                                 facts_find(&trial->without.facts, zone));
        if (!moved || text_equal(change->name, zone))
            text_addf(&text, "%s%s=%s", text.length ? " " : "", change->name,
                      fact_value(change->after, &trial->arena));
    }
    return text_finish(&text, arena);
}

static const char *description(Trial *trial, Arena *arena)
{
    observe(trial, &trial->with);
    const Facts *facts = &trial->with.facts;
    Text text = {0};
    for (const Fact *fact = facts->items; fact < facts->items + facts->count; fact++)
        if ((fact->number || fact->type == FACT_TEXT) &&
            (starts_with(fact->name, "it.") || text_equal(fact->name, "A.ready-resources")) &&
            word_index("controller remaining exhausted visible-to", fact_property(fact->name)) < 0)
            text_addf(&text, "%s%s=%s", text.length ? " " : "", fact_property(fact->name),
                      fact_value(fact, &trial->arena));
    return text_finish(&text, arena);
}

/* Set-up before the first action is the same for both sides, and is not looked at. */
static const char *play_script(Trial *trial, Script *script, Arena *arena)
{
    const Game *game = trial->run.core->game;
    bool begun = false;
    run_start(&trial->run, trial->with.state);
    for (size_t i = 0; i < script->lines.count; i++) {
        Step *step = arena_alloc(&trial->arena, sizeof *step);
        if (!step_from_line(game, &trial->arena, script->lines.items[i], step, NULL))
            continue;
        if (step->spec->setup && !begun) {
            run_step(&trial->run, trial->with.state, step);
            continue;
        }
        if (!begun)
            memcpy(trial->without.state, trial->with.state, game->state_size);
        begun = true;
        play(trial, &trial->with, step);
        if (!trial->ability || !play_without(trial, step))
            continue;
        const char *result = difference(trial, arena);
        if (result) {
            script->lines.count = i + 1;
            return result;
        }
    }
    return trial->subject->link ? NULL : description(trial, arena);
}

const char *trial_result(const Core *core, const Subject *subject, Script *script, Arena *arena)
{
    Ability *ability = subject->link ? (Ability *)*subject->link : NULL;
    const Phrase *body = ability ? ability->body : NULL;
    size_t size = core->game->state_size;
    Chooser chooser = {choose_by_liking, &script->seed};
    Trial trial = {subject,
                   ability,
                   body,
                   .spare_state = xcalloc(1, size),
                   .with.state = xcalloc(1, size),
                   .without.state = xcalloc(1, size)};
    trial.run = (Run){.core = core,
                      .chooser = &chooser,
                      .path = &trial.path,
                      .narrating = swu_mentions(body, E_LOOK) || swu_mentions(body, E_REVEAL)};
    const char *result = play_script(&trial, script, arena);
    run_free(&trial.run);
    arena_free(&trial.arena);
    free(trial.spare_state);
    free(trial.with.state);
    free(trial.without.state);
    return result;
}

void trial_shorten(const Core *core, const Subject *subject, Script *script)
{
    Arena arena = {0};
    const char **lines = script->lines.items;
    for (size_t run = script->lines.count / 3 + 1; run; run /= 2)
        for (size_t at = 0; at + run <= script->lines.count;) {
            Script shorter = {.seed = script->seed};
            for (size_t i = 0; i < script->lines.count; i++)
                if (i < at || i >= at + run)
                    *ARENA_PUSH(&arena, shorter.lines.items, shorter.lines.count) = lines[i];
            if (!trial_result(core, subject, &shorter, &arena)) {
                at += run;
                continue;
            }
            script->lines.count = shorter.lines.count;
            for (size_t i = 0; i < shorter.lines.count; i++)
                lines[i] = shorter.lines.items[i];
        }
    arena_free(&arena);
}
