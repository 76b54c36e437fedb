/* Cutting a performance down to the few lines that a judge needs: what was done, what came of it,
 * and the weightiest lines of the trace. The first of those gives the rule that decides it. */
#include "games/swu/english/describe.h"
#include "games/swu/meeting/staging.h"

#include <string.h>

/* Ordinary lines mostly repeat the result, so they only make up a short list. */
enum { MOST_REASONS = 4, MOST_WITH_ORDINARY = 3 };

/* A term of a sum says what it is a term of only by its place in the whole trace. */
static const char *standing_alone(const Trace *trace, size_t index, Arena *arena)
{
    const TraceLine *line = &trace->lines[index];
    if (!strchr("+-", *line->text))
        return line->text;
    if (starts_with(line->cite, "swu:6.2.3"))
        return arena_printf(arena, "The cost changes by %s", line->text);
    while (index-- > 0) {
        const char *sum = trace->lines[index].text;
        const char *printed = strstr(sum, " has a printed ");
        if (printed)
            return arena_printf(arena, "The %s of %.*s changes by %s",
                                strstr(printed, "power") ? "power" : "HP", (int)(printed - sum),
                                sum, line->text);
    }
    return line->text;
}

static void add_reason(Meeting *meeting, const char *cite, const char *text, Arena *arena)
{
    for (size_t i = 0; i < meeting->reasons.count; i++) {
        if (text_equal(meeting->reasons.lines[i].text, text))
            return;
    }
    *ARENA_PUSH(arena, meeting->reasons.lines, meeting->reasons.count) = (TraceLine){cite, text};
}

/* The weightiest lines, in the order in which they happened. */
static void pick_reasons(const Performance *performance, const Evidence *evidence, Arena *arena,
                         Meeting *meeting)
{
    Trace trace = swu_lines_of(performance, arena);
    Weight *weights = arena_alloc(arena, trace.count * sizeof *weights);
    bool *kept = arena_alloc(arena, trace.count * sizeof *kept);
    for (size_t i = 0; i < trace.count; i++) {
        const TraceLine *line = &trace.lines[i];
        weights[i] = evidence->refused ? WEIGHT_DECIDING : swu_weight_of(performance, line);
        /* The conditions that the other card does not meet are beside the point. */
        if (evidence->unseen && line->remark && weights[i] == WEIGHT_SPECIAL)
            weights[i] = WEIGHT_ROUTINE;
        if (weights[i] != WEIGHT_ROUTINE && line->cite)
            strings_add_once(&meeting->rules, arena, line->cite);
    }
    /* That it can't be chosen is the whole story. */
    Weight least = evidence->ineligible && !evidence->reach ? WEIGHT_DECIDING : WEIGHT_ORDINARY;
    size_t count = 0;
    for (Weight weight = WEIGHT_DECIDING; weight >= least; weight--) {
        size_t most = weight == WEIGHT_ORDINARY ? MOST_WITH_ORDINARY : MOST_REASONS;
        for (size_t i = 0; i < trace.count && count < most; i++) {
            kept[i] |= weights[i] == weight;
            count += weights[i] == weight;
            if (weights[i] == weight && !meeting->decisive)
                meeting->decisive = trace.lines[i].cite;
        }
    }
    for (size_t i = 0; i < trace.count; i++) {
        if (kept[i])
            add_reason(meeting, trace.lines[i].cite,
                       swu_without_ids(performance, standing_alone(&trace, i, arena), arena),
                       arena);
    }
}

/* Where the trace does not say what in a card's text decides it, the card does. */
static void quote(const SwuCard *card, TextBox box, AbilityKind kind, const char *cite,
                  Arena *arena, Meeting *meeting)
{
    for (const Ability *ability = card->abilities[box]; ability; ability = ability->next) {
        if (ability->kind != kind)
            continue;
        add_reason(meeting, cite,
                   arena_printf(arena, "%s says: %s", card->title,
                                swu_ability_text(ability, "this card", arena)),
                   arena);
        meeting->decisive = cite;
    }
}

static void add_quotations(const Found *found, Arena *arena, Meeting *meeting)
{
    const Plan *plan = &found->plan;
    const SwuCard *other = plan->other->card;
    bool deployed = other->type == TYPE_LEADER && plan->other_post == AS_UNIT;
    if (found->evidence.refused && found->evidence.ineligible)
        quote(plan->doer->card, BOX_MAIN, ABILITY_ATTACH, "swu:3.6.3", arena, meeting);
    if (!swu_have_met(&found->evidence) && !found->evidence.wanting && !plan->left_out)
        quote(plan->doer->card, BOX_MAIN, ABILITY_EVENT, "swu:7.4.1", arena, meeting);
    bool by_doer = found->evidence.unseen ? !found->evidence.other_heard : !meeting->reasons.count;
    bool as_unit = plan->doer->card->type == TYPE_LEADER && plan->deed != DEED_USE;
    if (by_doer && found->evidence.doer_heard)
        quote(plan->doer->card, as_unit ? BOX_DEPLOYED : BOX_MAIN, ABILITY_CONSTANT, "swu:7.3.1",
              arena, meeting);
    else if (found->evidence.unseen)
        quote(other, deployed ? BOX_DEPLOYED : BOX_MAIN, ABILITY_CONSTANT, "swu:7.3.1", arena,
              meeting);
}

static const char *whereabouts(const Actor *actor, Post post, const char *owner, bool in_full,
                               Arena *arena)
{
    const SwuCard *card = actor->card;
    const char *role = in_full ? " in play" : "";
    if (post == FROM_HAND || post == FROM_DISCARD)
        return arena_printf(arena, "%s in %s's %s", card->title, owner,
                            post == FROM_HAND ? "hand" : "discard pile");
    if (post == FROM_DECK)
        return arena_printf(arena, "%s on top of %s's deck", card->title, owner);
    if (post == FROM_RESOURCES)
        return arena_printf(arena, "%s among %s's resources", card->title, owner);
    if (post == AS_UPGRADE && card->type == TYPE_UPGRADE && !card->keywords[FORTIFY])
        return in_full ? arena_printf(arena, "%s on a unit of %s's", card->title, owner)
                       : arena_printf(arena, "a unit of %s's that has %s", owner, card->title);
    if (post == AS_CAPTIVE)
        role = " captured";
    else if (post == AS_UPGRADE && card->type != TYPE_UPGRADE)
        role = " as a Pilot";
    else if (card->type == TYPE_LEADER)
        role = post == AS_UNIT ? " deployed" : " not deployed";
    return arena_printf(arena, "%s's %s%s", owner, card->title, role);
}

static const char *deed_of(const Plan *plan, Arena *arena)
{
    const char *title = plan->doer->card->title;
    const char *unit =
        plan->doer_post == AS_UPGRADE ? arena_printf(arena, "a unit that has %s", title) : title;
    switch (plan->deed) {
    case DEED_PLAY:
        return arena_printf(arena, "A plays %s%s", title,
                            plan->doer_post == FROM_RESOURCES ? " with Smuggle" : "");
    case DEED_PLAY_AS_PILOT:
        return arena_printf(arena, "A plays %s as a Pilot", title);
    case DEED_DEPLOY:
    case DEED_DEPLOY_AS_PILOT:
        return arena_printf(arena, "A deploys %s%s", title,
                            plan->deed == DEED_DEPLOY ? "" : " as a Pilot");
    case DEED_USE:
        return arena_printf(arena, "A uses the action of %s%s", unit,
                            plan->doer->card->type == TYPE_LEADER && plan->doer_post == AS_UNIT
                                ? ", deployed"
                                : "");
    case DEED_ATTACK:
        return arena_printf(arena, "A attacks %swith %s",
                            plan->twists & AT_BYSTANDER ? "a plain unit " : "", unit);
    case DEED_ATTACK_BASE:
        return arena_printf(arena, "A attacks the base with %s", unit);
    default:
        return arena_printf(arena, "An ability of B's defeats %s", unit);
    }
}

const char *swu_state_subject(const Plan *plan)
{
    if (plan->twists & AT_BYSTANDER)
        return "the attacker";
    return plan->other_post == AS_UNIT ? plan->other->card->title : "its unit";
}

const char *swu_state_text(Twist twist)
{
    switch (twist) {
    case WITH_SHIELD:
        return "has a Shield";
    case WITH_DAMAGE:
        return "has 1 damage";
    case WITH_WOUNDS:
        return "has 1 HP left";
    case WITH_EXHAUSTION:
        return "is exhausted";
    case WITH_UPGRADE:
        return "has an Experience token";
    case WITH_CAPTIVE:
        return "guards a captured unit";
    case HAS_ATTACKED:
        return "has attacked a base this phase";
    default:
        return "entered play this phase";
    }
}

static const char *played_before(const Plan *plan, Arena *arena)
{
    const Actor *other = plan->other;
    const char *how = "";
    if (other->interests.words[E_NAME])
        how = arena_printf(arena, ", naming %s", plan->doer->card->title);
    else if (other->card->type == TYPE_UPGRADE && plan->doer_post == AS_UNIT)
        how = " on it";
    return arena_printf(arena, ", after %s has played %s%s", plan->friendly ? "A" : "B",
                        other->card->title, how);
}

static const char *title_of(const Plan *plan, Arena *arena)
{
    bool aside = plan->twists & AT_BYSTANDER;
    bool into = plan->deed == DEED_ATTACK && !aside;
    Text title = {0};
    text_add(&title, deed_of(plan, arena));
    if (aside && plan->deed != DEED_ATTACK)
        text_add(&title, " on another unit");
    if (plan->left_out)
        text_addf(&title, ", without %s", plan->other->card->title);
    else if (plan->other_post == PLAYED_BEFORE)
        text_add(&title, played_before(plan, arena));
    else
        text_addf(
            &title, "%s%s", into ? ", into " : ", with ",
            whereabouts(plan->other, plan->other_post, plan->friendly ? "A" : "B", !into, arena));
    for (unsigned twist = WITH_SHIELD; twist <= LAST_TWIST; twist <<= 1) {
        if (plan->twists & twist)
            text_addf(&title, " (%s %s)", swu_state_subject(plan), swu_state_text(twist));
    }
    if (plan->twists & WITHOUT_INITIATIVE)
        text_add(&title, "; B has the initiative");
    return text_finish(&title, arena);
}

static void note_voices(const Cast *cast, const Found *found, Meeting *meeting)
{
    meeting->heard[found->plan.doer - cast->actors] = found->evidence.doer_heard;
    meeting->heard[found->plan.other - cast->actors] = found->evidence.other_heard;
}

Meeting swu_tell(const Cast *cast, const Found *found)
{
    Arena *arena = cast->arena;
    Performance performance = {found->plan};
    swu_stage(cast, &found->plan, &performance.staging);
    swu_perform(cast, &performance, found->detour);
    const StepReport *report = &performance.report;
    Meeting meeting = {.title = title_of(&found->plan, arena),
                       .situation = situation_copy(sandbox_situation(performance.sandbox), arena),
                       .assumed = performance.staging.assumed,
                       .interest = found->interest};
    if (report->verdict == VERDICT_RAN) {
        meeting.summary = swu_results(&performance, &found->evidence, arena);
    } else {
        meeting.summary =
            report->verdict == VERDICT_ENDLESS ? "This loops for ever." : "That is not allowed.";
        *ARENA_PUSH(arena, meeting.situation.steps, meeting.situation.step_count) = report->step;
    }
    if (performance.took_a_may)
        strings_add(&meeting.assumed, arena, "whoever may do something does it");
    if (performance.took_the_most)
        strings_add(&meeting.assumed, arena, "whoever picks an amount picks the most");
    if (performance.b_obliged)
        strings_addf(&meeting.assumed, arena, "B chooses %s, and need not",
                     found->plan.other->card->title);
    if (performance.mode)
        strings_addf(&meeting.assumed, arena, "the option chosen is \"%s\"", performance.mode);
    pick_reasons(&performance, &found->evidence, arena, &meeting);
    add_quotations(found, arena, &meeting);
    meeting.needs_reason = found->evidence.refused || found->evidence.unseen ||
                           strstr(meeting.summary, "Nothing happens");
    note_voices(cast, found, &meeting);
    sandbox_close(performance.sandbox);
    return meeting;
}
