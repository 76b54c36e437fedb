#include "study/findings.h"

#include "sim/outcomes.h"

enum { FEWEST_PROBES = 3 };

static const char *claim_of(const Draft *draft, const Facts *facts)
{
    if (!facts || !draft->asked.count)
        return facts ? "legal=yes" : "legal=no";
    Text claim = {0};
    for (size_t i = 0; i < draft->asked.count; i++) {
        const char *name = draft->asked.items[i];
        text_addf(&claim, "%s%s=%s", i ? " " : "", name,
                  fact_value(facts_find(facts, name), draft->arena));
    }
    return text_finish(&claim, draft->arena);
}

static const char *phrase_of(const Draft *draft, const Facts *facts)
{
    Text phrase = {0};
    draft->phrase(draft, facts, &phrase);
    return text_finish(&phrase, draft->arena);
}

/* False unless every outcome gives one and the same answer. */
static bool find_answer(const Core *core, const Draft *draft, const Misconception *misconception,
                        Finding *finding)
{
    Outcomes outcomes;
    Verdict verdict = outcomes_find(core, &draft->situation,
                                    &(Ruleset){draft->situation.era, misconception}, &outcomes);
    bool ran = verdict == VERDICT_RAN && outcomes.count;
    bool found = (ran || outcomes.refused_last) && !outcomes.incomplete && !outcomes.endless;
    if (found) {
        Facts first = ran ? outcome_facts(&outcomes, outcomes.items, &outcomes.arena) : (Facts){0};
        const Facts *facts = ran ? &first : NULL;
        *finding = (Finding){claim_of(draft, facts), phrase_of(draft, facts), NULL, !misconception,
                             misconception};
    }
    for (size_t i = 1; found && ran && i < outcomes.count; i++) {
        Facts facts = outcome_facts(&outcomes, &outcomes.items[i], &outcomes.arena);
        found = text_equal(finding->claim, claim_of(draft, &facts)) &&
                text_equal(finding->text, phrase_of(draft, &facts));
    }
    outcomes_free(&outcomes);
    return found && *finding->text;
}

/* Adds the answer that these rules give, if it is a new one. */
static bool add_finding(Findings *findings, const Core *core, const Draft *draft,
                        const Misconception *misconception)
{
    Finding finding = {0};
    if (!find_answer(core, draft, misconception, &finding))
        return false;
    for (size_t i = 0; i < findings->count; i++)
        if (text_equal(findings->items[i].claim, finding.claim) ||
            text_equal(findings->items[i].text, finding.text))
            return false;
    findings->items[findings->count++] = finding;
    return true;
}

/* Every misconception that may give an option, the target first and the rest in no order. */
typedef struct Suspects {
    const Misconception **items;
    size_t count;
} Suspects;

static Suspects suspects_of(const Game *game, const Draft *draft, const Misconception *target,
                            Random *random)
{
    Suspects suspects = {0};
    *ARENA_PUSH(draft->arena, suspects.items, suspects.count) = target;
    for (size_t i = 0; i < game->misconception_count; i++)
        if (&game->misconceptions[i] != target && &game->misconceptions[i] != draft->shunned)
            *ARENA_PUSH(draft->arena, suspects.items, suspects.count) = &game->misconceptions[i];
    random_shuffle(random, (void *)(suspects.items + 1), suspects.count - 1,
                   sizeof(const Misconception *));
    return suspects;
}

static bool find_answers(const Core *core, const Draft *draft, Suspects suspects,
                         Findings *findings)
{
    if (!add_finding(findings, core, draft, NULL) ||
        !add_finding(findings, core, draft, findings->target))
        return false;
    for (size_t i = 1; i < suspects.count && findings->count < QUESTION_MAX_OPTIONS; i++)
        add_finding(findings, core, draft, suspects.items[i]);
    long number = 0;
    findings->type = QUESTION_NUMBER;
    for (size_t i = 0; i < findings->count; i++)
        if (!parse_long(findings->items[i].text, &number))
            findings->type = QUESTION_CHOICE;
    return true;
}

typedef enum Lawfulness { UNCLEAR, LEGAL, ILLEGAL } Lawfulness;

static Lawfulness judge(const Core *core, const Situation *situation,
                        const Misconception *misconception)
{
    Outcomes outcomes;
    Verdict verdict =
        outcomes_find(core, situation, &(Ruleset){situation->era, misconception}, &outcomes);
    Lawfulness found = outcomes.refused_last ? ILLEGAL : UNCLEAR;
    if (verdict == VERDICT_RAN && outcomes.count)
        found = LEGAL;
    if (outcomes.incomplete || outcomes.endless)
        found = UNCLEAR;
    outcomes_free(&outcomes);
    return found;
}

/* A probe, played. */
typedef struct Tried {
    const DraftProbe *probe;
    Situation situation;
    Lawfulness lawfulness;
} Tried;

static bool misjudges(const Core *core, const Tried *tried, const Misconception *misconception)
{
    Lawfulness found = judge(core, &tried->situation, misconception);
    return found != UNCLEAR && found != tried->lawfulness;
}

/* An illegal probe that no misconception allows would have no diagnosis, so it is left out. */
static void add_probe(const Core *core, const Tried *tried, Suspects suspects, Findings *findings)
{
    Finding finding = {"legal=yes", tried->probe->text, tried->probe->steps,
                       tried->lawfulness == LEGAL};
    for (size_t i = 0; i < suspects.count && !finding.misconception; i++)
        if (misjudges(core, tried, suspects.items[i]))
            finding.misconception = suspects.items[i];
    if (finding.correct || finding.misconception)
        findings->items[findings->count++] = finding;
}

static bool find_probes(const Core *core, const Draft *draft, Suspects suspects, Findings *findings)
{
    Tried *tried = arena_alloc(draft->arena, draft->probe_count * sizeof *tried);
    size_t telling = SIZE_MAX;
    size_t legal = 0;
    for (size_t i = 0; i < draft->probe_count; i++) {
        tried[i] = (Tried){&draft->probes[i], situation_copy(&draft->situation, draft->arena)};
        if (!situation_add_lines(&tried[i].situation, draft->arena, draft->probes[i].steps, NULL))
            return false;
        tried[i].lawfulness = judge(core, &tried[i].situation, NULL);
        if (tried[i].lawfulness == UNCLEAR)
            return false;
        legal += tried[i].lawfulness == LEGAL;
        if (telling == SIZE_MAX && misjudges(core, &tried[i], findings->target))
            telling = i;
    }
    if (telling == SIZE_MAX || !legal || legal == draft->probe_count)
        return false;
    add_probe(core, &tried[telling], suspects, findings);
    for (size_t i = 0; i < draft->probe_count && findings->count < QUESTION_MAX_OPTIONS; i++)
        if (i != telling)
            add_probe(core, &tried[i], suspects, findings);
    legal = 0;
    for (size_t i = 0; i < findings->count; i++)
        legal += findings->items[i].correct;
    findings->type = QUESTION_MULTI;
    return findings->count >= FEWEST_PROBES && legal && legal < findings->count;
}

bool findings_make(const Core *core, const Draft *draft, const Misconception *target,
                   Random *random, Findings *findings)
{
    Suspects suspects = suspects_of(core->game, draft, target, random);
    *findings = (Findings){.target = target};
    if (!(draft->probe_count ? find_probes : find_answers)(core, draft, suspects, findings))
        return false;
    for (size_t i = 0; draft->brief.hard && !findings->second && i < findings->count; i++) {
        const Misconception *other = findings->items[i].misconception;
        if (other && !text_equal(other->topic, target->topic) &&
            !text_equal(other->cite, target->cite))
            findings->second = other;
    }
    return true;
}
