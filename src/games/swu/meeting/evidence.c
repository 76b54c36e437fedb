/* Reading a performance for what it shows. A line of the trace is routine, ordinary or special by
 * the rule that it cites, and deciding if it is also about the other card. A card is "heard" if a
 * line credits something to its text: an ability of it, a keyword that it has, or one of the plain
 * unit that it is on, which can only have come from it. */
#include "games/swu/meeting/staging.h"

#include <string.h>

/* Declaring, paying, exhausting, adding up and ending. */
#define ROUTINE                                                                   \
    "6.2.1 6.2.3 8.1.1 1.8.3 6.2.4 6.2.5a 6.2.5c 6.3.1 6.3.3 6.3.4a 6.3.5 6.4.4 " \
    "7.2.4 1.11.6 1.7.2 1.10.2 1.10.3 1.12.3 7.7.3e 6.2.4a 8.4.3 8.9.1 8.26.2"
/* Dealing damage, being defeated, and doing what a card says. */
#define ORDINARY                                                                                   \
    "1.3.2 1.9.2 1.9.3 1.9.8 1.9.10 1.9.11 1.13.1 1.16.5e 3.4.4 3.6.7 6.2.0e 6.2.5b 6.3.2a 6.4.1 " \
    "6.4.5 7.1.3 "                                                                                 \
    "7.2.1 7.4.1 7.5.7c 7.5.17a 7.6.7 7.6.13a 7.6.15a 7.7.3a 8.32.1 v9/upgrades-leave-with-unit"

static const char *rule_of(const TraceLine *line)
{
    return line->cite ? strchr(line->cite, ':') + 1 : "";
}

/* Where the text has "(id)", or NULL. */
static const char *find_id(const char *text, const char *id)
{
    size_t length = id ? strlen(id) : 0;
    for (const char *open = text; id && (open = strchr(open, '(')); open++) {
        if (strncmp(open + 1, id, length) == 0 && open[length + 1] == ')')
            return open;
    }
    return NULL;
}

static bool names_other_itself(const Performance *performance, const char *text)
{
    const Plan *plan = &performance->plan;
    const SwuCard *card = plan->other->card;
    if (card->type == TYPE_BASE)
        return strstr(text, plan->friendly ? "A's base" : "B's base") || strstr(text, card->title);
    return find_id(text, performance->staging.other_id) ||
           (plan->other_post == PLAYED_BEFORE && strstr(text, card->title));
}

bool swu_names_other(const Performance *performance, const char *text)
{
    return names_other_itself(performance, text) ||
           find_id(text, performance->staging.other_unit_id);
}

Trace swu_lines_of(const Performance *performance, Arena *arena)
{
    const StepReport *report = &performance->report;
    if (report->verdict == VERDICT_RAN)
        return report->trace;
    return (Trace){arena_copy(arena, &(TraceLine){report->refusal.cite, report->refusal.message},
                              sizeof(TraceLine)),
                   1};
}

static bool says_ineligible(const TraceLine *line)
{
    return line->remark && text_equal(rule_of(line), "8.4.1");
}

static bool says_condition_fails(const TraceLine *line)
{
    return strstr(line->text, "condition") && strstr(line->text, " is not met");
}

static bool says_wanting(const TraceLine *line)
{
    return word_index("1.3.2 7.5.5c", rule_of(line)) >= 0 || says_condition_fails(line) ||
           starts_with(line->text, "The amount for");
}

static bool is_routine(const TraceLine *line)
{
    if (says_condition_fails(line))
        return false;
    return line->choice || !line->cite || word_index(ROUTINE, rule_of(line)) >= 0 ||
           starts_with(line->text, "This triggers") || starts_with(line->text, "The choice is") ||
           starts_with(line->text, "Assumed:") || strstr(line->text, " while it defends");
}

/* Whether the line says "of Title (id)" or "from Title (id)"; an event may go without its id. */
static bool credits(const char *text, const char *title, const char *id)
{
    for (const char *name = text; (name = strstr(name, title)); name++) {
        const char *after = name + strlen(title);
        size_t before = (size_t)(name - text);
        bool owns = (before >= 4 && starts_with(name - 4, " of ")) ||
                    (before >= 6 && starts_with(name - 6, " from "));
        if (owns && (!starts_with(after, " (") || find_id(after, id) == after + 1))
            return true;
    }
    return false;
}

typedef struct Voice {
    const SwuCard *card;
    const char *id;
    const char *host_id; /* of the plain unit that it is on; may be NULL */
} Voice;

static bool is_heard(const TraceLine *line, Voice voice)
{
    const char *rule = rule_of(line);
    bool blanks = starts_with(rule, "8.14");
    if (is_routine(line) || (line->remark && !blanks) ||
        word_index("6.4.1 1.9.2 1.9.10 1.9.11 3.6.7 8.27.1 6.3.2a 1.3.2", rule) >= 0)
        return false;
    bool own_ability = strstr(line->text, "its own ability") || text_equal(rule, "1.3.1") || blanks;
    bool of_ability = own_ability || starts_with(rule, "7.6.") || starts_with(rule, "7.5.") ||
                      starts_with(rule, "7.3.") || starts_with(rule, "7.7.5");
    if ((credits(line->text, voice.card->title, voice.id) && !strstr(line->text, "target of")) ||
        (own_ability && find_id(line->text, voice.id)) ||
        (of_ability && !starts_with(rule, "7.5.7") && find_id(line->text, voice.host_id) &&
         (own_ability || strstr(line->text, " of "))))
        return true;
    bool of_keyword = (starts_with(rule, "7.5.") || text_equal(rule, "6.3.2b")) &&
                      !strstr(line->text, " resolves the ") && !text_equal(rule, "7.5.7c");
    for (Keyword keyword = 0; keyword < KEYWORD_COUNT; keyword++) {
        if (voice.card->keywords[keyword] && strstr(line->text, swu_keywords[keyword]) &&
            of_keyword)
            return true;
    }
    return false;
}

static Voice voice_of(const Actor *actor, Post post, const char *id, const char *unit_id)
{
    return (Voice){actor->card, id, post == AS_UPGRADE ? unit_id : NULL};
}

static Voice other_voice(const Performance *performance)
{
    const Staging *staging = &performance->staging;
    return voice_of(performance->plan.other, performance->plan.other_post, staging->other_id,
                    staging->other_unit_id);
}

/* A stand-in that can't be chosen is no news, unless a leader on it is the cause. */
static bool rules_out_other(const Performance *performance, const TraceLine *line)
{
    const Plan *plan = &performance->plan;
    if (plan->twists & AT_BYSTANDER || plan->other_post == IN_BASE_ZONE ||
        plan->other_post == FROM_RESOURCES)
        return false;
    if (plan->other_post >= FROM_HAND && plan->other_post <= FROM_DECK &&
        says_condition_fails(line))
        return names_other_itself(performance, line->text);
    if (text_equal(rule_of(line), "6.2.2b"))
        return plan->other_post == AS_UNIT && plan->doer->card->type == TYPE_UPGRADE;
    return says_ineligible(line) &&
           (plan->other->card->type == TYPE_LEADER ? swu_names_other
                                                   : names_other_itself)(performance, line->text);
}

Weight swu_weight_of(const Performance *performance, const TraceLine *line)
{
    if (rules_out_other(performance, line))
        return WEIGHT_DECIDING;
    if (says_ineligible(line))
        return WEIGHT_ROUTINE;
    /* A reading that no source settles must never be cut. */
    if (starts_with(line->text, "In doubt"))
        return WEIGHT_DECIDING;
    if (is_routine(line))
        return WEIGHT_ROUTINE;
    if (is_heard(line, other_voice(performance)))
        return WEIGHT_DECIDING;
    if (says_condition_fails(line))
        return WEIGHT_SPECIAL;
    if (word_index(ORDINARY, rule_of(line)) >= 0)
        return WEIGHT_ORDINARY;
    if (swu_names_other(performance, line->text))
        return WEIGHT_DECIDING;
    return line->remark ? WEIGHT_ORDINARY : WEIGHT_SPECIAL;
}

static bool is_about(const Change *change, const char *id)
{
    return id && starts_with(change->name, id) && change->name[strlen(id)] == '.';
}

static int harm_of_move(const Plan *plan, const char *zone)
{
    if (plan->other_post <= AS_UPGRADE)
        return text_equal(zone, "attached") ? -1 : 1;
    return text_equal(zone, "discard") ? 1 : -1;
}

static void weigh_changes(const Performance *performance, Evidence *evidence)
{
    const Staging *staging = &performance->staging;
    const Changes *changes = &performance->report.changes;
    int moved = 0;
    for (const Change *change = changes->items; change && change < changes->items + changes->count;
         change++) {
        const char *property = fact_property(change->name);
        if (text_equal(property, "cost") ||
            (!is_about(change, staging->other_id) && !is_about(change, staging->other_unit_id)))
            continue;
        evidence->reach += is_about(change, staging->other_id);
        if (text_equal(property, "zone") && change->after)
            moved = harm_of_move(&performance->plan, change->after->text);
        else if (text_equal(property, "zone") || (text_equal(property, "controller") && !moved))
            moved = performance->plan.other_post <= AS_UPGRADE ? 1 : -1;
        long before = change->before ? change->before->number : 0;
        long after = change->after ? change->after->number : 0;
        int rise = (after > before) - (after < before);
        evidence->harm += word_index("damage exhausted weakness", property) >= 0 ? rise : -rise;
    }
    evidence->moved = moved != 0;
    evidence->harm = moved ? moved : evidence->harm;
    if (performance->plan.other_post == IN_BASE_ZONE &&
        performance->plan.other->card->type == TYPE_LEADER)
        evidence->harm = 0;
}

bool swu_tells_defeat(const Trace *trace, const char *id)
{
    for (size_t i = 0; i < trace->count; i++) {
        const char *found = find_id(trace->lines[i].text, id);
        if (found && starts_with(strchr(found, ')'), ") is defeated") &&
            !strstr(trace->lines[i].text, " token on "))
            return true;
    }
    return false;
}

bool swu_has_misfired(const Performance *performance)
{
    const char *unit = performance->staging.doer_unit_id;
    const StepReport *report = &performance->report;
    const Actor *other = performance->plan.other;
    bool attached = false;
    bool lasts = false;
    for (size_t i = 0; i < report->trace.count; i++) {
        const TraceLine *line = &report->trace.lines[i];
        if (says_ineligible(line) && find_id(line->text, unit))
            return true;
        lasts |= starts_with(rule_of(line), "7.7.");
        attached |= text_equal(rule_of(line), "6.2.5b") && find_id(line->text, unit);
    }
    for (size_t i = 0; i < report->changes.count; i++) {
        const Change *change = &report->changes.items[i];
        if ((is_about(change, unit) || is_about(change, performance->staging.doer_id)) &&
            word_index("zone controller", fact_property(change->name)) >= 0)
            return true;
    }
    if (other->card->type == TYPE_EVENT)
        return !lasts;
    return other->card->type == TYPE_UPGRADE && !attached && !other->interests.words[E_NAME];
}

Evidence swu_weigh(const Performance *performance, Arena *arena)
{
    const Plan *plan = &performance->plan;
    const Staging *staging = &performance->staging;
    Voice doer = voice_of(plan->doer, plan->doer_post, staging->doer_id, staging->doer_unit_id);
    Evidence evidence = {.refused = performance->report.verdict != VERDICT_RAN};
    Trace trace = swu_lines_of(performance, arena);
    Strings special = {0};
    bool attacked = false;
    for (const TraceLine *line = trace.lines; line && line < trace.lines + trace.count; line++) {
        evidence.wanting |= says_wanting(line);
        evidence.hopeless |=
            evidence.refused && word_index("1.15.4 3.4.4 6.2.0b", rule_of(line)) >= 0;
        evidence.ineligible |= rules_out_other(performance, line);
        evidence.doer_heard |= is_heard(line, doer);
        evidence.other_heard |= is_heard(line, other_voice(performance));
        if (line->choice || says_ineligible(line) || !names_other_itself(performance, line->text))
            continue;
        const char *with = strstr(line->text, " with ");
        attacked |= text_equal(rule_of(line), "6.3.1") && with && find_id(with, staging->other_id);
        evidence.reach += !line->remark && !starts_with(line->text, "The choice is") &&
                          !says_wanting(line) && word_index("6.2.4a 3.6.7", rule_of(line)) < 0;
        if (!line->remark && swu_weight_of(performance, line) == WEIGHT_DECIDING)
            strings_add_once(&special, arena, line->cite);
    }
    weigh_changes(performance, &evidence);
    /* Being sent to attack is a favour, whatever comes of it. */
    evidence.harm = attacked && plan->friendly ? -1 : evidence.harm;
    /* A constant ability that changes the other card as it arrives needs no line. */
    evidence.doer_heard |= plan->deed < DEED_USE && plan->doer->interests.governs && evidence.harm;
    evidence.special = (int)special.count;
    evidence.doer_heard |= plan->deed == DEED_USE || plan->doer->card->type == TYPE_EVENT ||
                           (evidence.refused && evidence.ineligible);
    return evidence;
}

bool swu_have_met(const Evidence *evidence)
{
    return evidence->reach || evidence->other_heard || evidence->ineligible;
}
