/* Finding the boards on which two cards meet. Nothing here reasons about what a card does: it tries
 * things, and the core says what came of them.
 *
 * The doer does each thing that its type allows, while the other card stands at each post that its
 * type allows, on either side. The cards have met if the trace or the result involves the other
 * card, or if the result differs without it. A bare board on which an ability goes wanting is tried
 * again with whatever the doer's text speaks of: company, damage, an upgrade, an earlier play. If
 * the other card watches what happens to others, the deed is also aimed at a bystander. */
#include "games/swu/meeting/staging.h"

#include <string.h>

enum { MOST_DETOURS = 2, MOST_MODES = 4 };

static void add_change(Text *course, const Change *change, Arena *arena)
{
    const char *property = fact_property(change->name);
    if (change->before && change->after && change->after->type == FACT_NUMBER)
        text_addf(course, "%s%+ld ", property, change->after->number - change->before->number);
    else if (change->after)
        text_addf(course, "%s=%s ", property, fact_value(change->after, arena));
}

/* Ids shift when a card is left out, so this says what happened, and not to whom. What is paid is
 * left out too, as any leader or base changes the aspect penalty. */
static const char *course_of(const Performance *performance, Arena *arena)
{
    const StepReport *report = &performance->report;
    const SwuCard *card = performance->plan.other->card;
    /* An upgrade's power and HP change most results, which is no news. */
    bool numbers_count = card->type != TYPE_UPGRADE || !(card->upgrade_power || card->upgrade_hp);
    Text course = {0};
    for (size_t i = 0; numbers_count && i < report->changes.count; i++) {
        const Change *change = &report->changes.items[i];
        const char *property = fact_property(change->name);
        if (word_index("units cost discard top-card on ready-resources", property) < 0)
            add_change(&course, change, arena);
    }
    for (size_t i = 0; i < report->trace.count; i++) {
        const TraceLine *line = &report->trace.lines[i];
        if (line->remark || line->choice || !line->cite)
            continue;
        if (text_equal(line->cite, "swu:8.35.1"))
            text_add(&course, line->text);
        else if (text_equal(line->cite, "swu:6.2.3a") || strstr(line->text, " is ignored") ||
                 strstr(line->text, " resolves the "))
            text_add(&course, line->cite);
    }
    return text_finish(&course, arena);
}

static bool goes_otherwise_without_it(const Cast *cast, const Performance *performance)
{
    Performance without = {performance->plan};
    without.plan.left_out = true;
    if (!swu_stage(cast, &without.plan, &without.staging))
        return false;
    swu_perform(cast, &without, (Detour){0});
    bool differs =
        without.report.verdict == VERDICT_RAN &&
        (performance->report.verdict != VERDICT_RAN ||
         !text_equal(course_of(performance, cast->arena), course_of(&without, cast->arena)));
    sandbox_close(without.sandbox);
    return differs;
}

/* A card may change a result without a line in the trace: by a constant or lasting effect of its
 * own, or merely by being what the doer's text asks for. */
static void weigh_unseen(const Cast *cast, const Performance *performance, Evidence *evidence)
{
    const Plan *plan = &performance->plan;
    const bool *words = plan->doer->interests.words;
    bool before = plan->other_post == PLAYED_BEFORE;
    bool present = plan->other_post == AS_UNIT || plan->other_post == IN_BASE_ZONE;
    if (evidence->other_heard || evidence->ineligible || (evidence->reach && !before))
        return;
    bool may_govern = before || (present && plan->other->interests.governs);
    bool may_count = present && plan->deed != DEED_FALL && !evidence->refused &&
                     !(plan->twists & ~(unsigned)WITH_FRIEND) &&
                     (words[C_ANY] || words[V_COUNT] || words[V_DIFFERENT] || words[V_ICONS]);
    if (!(may_govern || may_count) || !goes_otherwise_without_it(cast, performance))
        return;
    evidence->unseen = true;
    evidence->other_heard = may_govern;
    evidence->doer_heard |= !may_govern;
    evidence->reach += !may_govern;
}

static bool ends_attached(const Performance *performance)
{
    const Changes *changes = &performance->report.changes;
    for (const Change *change = changes->items; change && change < changes->items + changes->count;
         change++) {
        if (starts_with(change->name, performance->staging.doer_id) &&
            text_equal(fact_property(change->name), "zone") && change->after &&
            text_equal(change->after->text, "attached"))
            return true;
    }
    return false;
}

static bool went_as_planned(const Performance *performance)
{
    const Plan *plan = &performance->plan;
    Verdict verdict = performance->report.verdict;
    if (!performance->reached_deed || verdict > VERDICT_ENDLESS)
        return false;
    /* A unit that was set up with no HP is defeated before anything is done. */
    const StepReport *report = &performance->report;
    const char *opening = report->trace.count ? report->trace.lines[0].cite : NULL;
    if (text_equal(opening, "swu:1.11.6"))
        return false;
    bool as_pilot = plan->deed == DEED_PLAY_AS_PILOT || plan->deed == DEED_DEPLOY_AS_PILOT;
    return verdict != VERDICT_RAN || plan->deed >= DEED_USE || !swu_can_pilot(plan->doer->card) ||
           as_pilot == ends_attached(performance);
}

bool swu_attempt(Search *search, const Plan *plan, Detour detour, Found *found)
{
    /* Most boards come to nothing, and only the evidence of one is kept. */
    Arena scratch = {0};
    Cast cast = search->cast;
    cast.arena = &scratch;
    Performance performance = {*plan};
    if (swu_stage(&cast, plan, &performance.staging))
        swu_perform(&cast, &performance, detour);
    const StepReport *report = &performance.report;
    if (report->verdict == VERDICT_UNSUPPORTED && !search->unsupported)
        search->unsupported = arena_strdup(search->cast.arena, report->refusal.message);
    bool usable = went_as_planned(&performance);
    if (usable) {
        Evidence evidence = swu_weigh(&performance, &scratch);
        if (!detour.rank && !plan->left_out)
            weigh_unseen(&cast, &performance, &evidence);
        *found = (Found){*plan,
                         detour,
                         evidence,
                         performance.choice_count,
                         performance.mode_choice,
                         performance.mode_count};
    }
    sandbox_close(performance.sandbox);
    arena_free(&scratch);
    return usable;
}

static bool gets_through(const Evidence *evidence)
{
    return (evidence->reach || evidence->other_heard) && !evidence->refused;
}

/* Where the usual choices miss the other card, tries the next best, and each of a card's options.
 */
static bool attempt_with_detours(Search *search, const Plan *plan, Found *found)
{
    if (!swu_attempt(search, plan, (Detour){0}, found))
        return false;
    bool reachable = plan->other_post != IN_BASE_ZONE || plan->other->card->type == TYPE_BASE;
    /* A deed that sets off none of the doer's text has no choices worth changing. */
    reachable &= found->evidence.doer_heard || plan->doer->card->type == TYPE_UPGRADE;
    /* Beyond the simplest boards that costs much and finds nothing. */
    reachable &= !plan->twists || plan->twists == WITH_FOE || plan->twists == WITH_FRIEND;
    for (size_t i = 0;
         !gets_through(&found->evidence) && i < found->choice_count && i < MOST_DETOURS; i++) {
        bool modes = (long)i == found->mode_choice;
        size_t ranks = reachable ? 2 : 1;
        ranks = modes ? found->mode_count : ranks;
        for (size_t rank = 1; rank < ranks && rank < MOST_MODES; rank++) {
            Found other;
            if (swu_attempt(search, plan, (Detour){i, rank}, &other) &&
                gets_through(&other.evidence)) {
                *found = other;
                return true;
            }
        }
    }
    return true;
}

static void keep(Search *search, Found found)
{
    found.interest = swu_interest_of(&search->cast, &found);
    found.order = search->count;
    *ARENA_PUSH(search->cast.arena, search->found, search->count) = found;
}

static bool is_better_furnished(const Found *furnished, const Found *best)
{
    const Evidence *now = &furnished->evidence;
    const Evidence *before = &best->evidence;
    if (!swu_have_met(before))
        return gets_through(now) || (now->ineligible && !(furnished->plan.twists & STATE_TWISTS));
    /* A plain board that says why not comes first, and what would change that is a variation. */
    if (before->ineligible && (now->ineligible || furnished->plan.twists & STATE_TWISTS))
        return false;
    if (before->reach && furnished->plan.twists & STATE_TWISTS)
        return false;
    return !now->refused && (now->reach > before->reach || now->other_heard > before->other_heard);
}

/* Whether more on the board could bring the cards together, or closer. */
static bool may_want_more(const Found *best, bool usable)
{
    const Plan *plan = &best->plan;
    const Evidence *evidence = &best->evidence;
    const Interests *doer = &plan->doer->interests;
    if (evidence->hopeless || plan->deed > DEED_ATTACK ||
        (plan->deed == DEED_ATTACK && evidence->refused))
        return false;
    bool has_say = plan->other_post != IN_BASE_ZONE || plan->other->card->type == TYPE_BASE;
    if (!has_say || plan->other_post == PLAYED_BEFORE)
        return !usable || (evidence->refused && !evidence->other_heard);
    if (!usable || evidence->refused || evidence->wanting)
        return true;
    return evidence->doer_heard && !gets_through(evidence) && doer->words[T_UNIT];
}

static void explore(Search *search, Plan plan)
{
    Found best = {plan};
    bool usable = attempt_with_detours(search, &plan, &best);
    bool tells_more = best.evidence.wanting && !search->passing.evidence.wanting &&
                      plan.doer == search->passing.plan.doer;
    if (usable && !swu_have_met(&best.evidence) && (!search->passing.plan.doer || tells_more))
        search->passing = best;
    unsigned wanted = swu_twists_of_interest(plan.doer);
    unsigned states = plan.other_post <= AS_UPGRADE ? wanted : 0;
    /* In a pile, the other card is itself the card that the doer's text wants there. */
    bool piled = plan.other_post >= FROM_HAND && plan.other_post <= FROM_RESOURCES;
    unsigned props = wanted & (piled ? WITH_HISTORY : WITH_CARDS | WITH_HISTORY);
    const unsigned furnishings[] = {plan.friendly ? WITH_FOE : WITH_FRIEND,
                                    plan.friendly ? WITH_FRIEND : WITH_FOE,
                                    states & WITH_DAMAGE,
                                    states & WITH_EXHAUSTION,
                                    states & WITH_UPGRADE,
                                    states & WITH_CAPTIVE,
                                    states & JUST_PLAYED,
                                    states & HAS_ATTACKED ? HAS_ATTACKED | WITH_FRIEND : 0,
                                    props,
                                    props ? props | WITH_FRIEND : 0,
                                    piled ? 0 : wanted & WITH_CROWD,
                                    piled ? 0 : WITH_FRIEND | WITH_FOE};
    size_t most = search->quick ? 1 : COUNT_OF(furnishings);
    unsigned needed = 0; /* for the deed to be done at all, as a Pilot needs a Vehicle */
    for (size_t i = 0; i < most && may_want_more(&best, usable); i++) {
        Found furnished;
        plan.twists = furnishings[i] | needed;
        if (plan.twists == needed || !attempt_with_detours(search, &plan, &furnished))
            continue;
        bool stuck = !usable || (best.evidence.refused && !swu_have_met(&best.evidence));
        bool enables = stuck && !furnished.evidence.refused;
        if (enables || is_better_furnished(&furnished, &best)) {
            needed = enables ? plan.twists : needed;
            best = furnished;
            usable = true;
        }
    }
    if (usable && swu_have_met(&best.evidence))
        keep(search, best);
}

/* The deed is done to somebody else, in case the other card has something to say about that. */
static void explore_aside(Search *search, Plan plan)
{
    static const unsigned COMPANY[] = {WITH_FOE, WITH_FRIEND | WITH_FOE, WITH_FRIEND};
    const Actor *other = plan.other;
    bool attacks = plan.deed == DEED_ATTACK;
    bool aims = plan.deed <= DEED_USE &&
                (plan.doer->interests.words[T_UNIT] || plan.doer->interests.words[E_INDIRECT] ||
                 plan.doer->card->type == TYPE_UPGRADE || plan.doer->card->keywords[AMBUSH]);
    bool present = plan.other_post <= IN_BASE_ZONE;
    bool cares = present && (other->interests.watches || other->interests.governs);
    if (!(aims || attacks) || !(cares || plan.other_post == PLAYED_BEFORE))
        return;
    /* An attacker is also put in each state that the other card speaks of. */
    unsigned states = present ? swu_twists_of_interest(other) : 0;
    const unsigned for_attacks[] = {WITH_FOE, states & WITH_DAMAGE, states & WITH_UPGRADE};
    bool persists = attacks || other->interests.watches || !present;
    for (size_t i = 0; i < (persists ? COUNT_OF(COMPANY) : 1); i++) {
        Found found;
        if (attacks && !for_attacks[i])
            continue;
        plan.twists = AT_BYSTANDER | (attacks ? WITH_FOE | for_attacks[i] : COMPANY[i]);
        if (swu_attempt(search, &plan, (Detour){0}, &found) && found.evidence.other_heard &&
            found.evidence.harm <= 0) {
            keep(search, found);
            return;
        }
    }
}

/* Whether having been played makes a difference that merely being in play would not show. */
static bool leaves_something(const Actor *actor, const Plan *plan)
{
    const bool *words = actor->interests.words;
    if (actor->card->type == TYPE_UNIT)
        return words[E_NAME];
    if (actor->card->type == TYPE_UPGRADE)
        return words[E_NAME] || (words[R_HOST] && plan->doer_post == AS_UNIT);
    bool gives_text = words[M_BLANK] || words[M_LOSES] || words[M_CANNOT] || words[M_ABILITY] ||
                      words[M_KEYWORD] || words[M_CONSTANT];
    return words[E_RULE] || words[E_LATER] || words[E_INSTEAD] ||
           (words[E_GIVE] && gives_text && plan->doer_post == AS_UNIT);
}

static bool may_stand(const Actor *actor, Post post, const Plan *plan)
{
    const SwuCard *card = actor->card;
    const bool *words = plan->doer->interests.words;
    bool in_deck = card->type != TYPE_LEADER && card->type != TYPE_BASE && !card->token;
    bool deploys = plan->deed == DEED_DEPLOY || plan->deed == DEED_DEPLOY_AS_PILOT;
    switch (post) {
    case AS_UNIT:
        return card->type == TYPE_UNIT || (card->type == TYPE_LEADER && card->hp);
    case AS_UPGRADE:
        return card->type == TYPE_UPGRADE || swu_can_pilot(card);
    case IN_BASE_ZONE:
        return card->type == TYPE_LEADER || card->type == TYPE_BASE;
    case FROM_HAND:
        return in_deck && words[Z_HAND];
    case FROM_DISCARD:
        return in_deck && words[Z_DISCARD];
    case FROM_DECK:
        return in_deck && (words[Z_TOP] || words[E_SEARCH]);
    case FROM_RESOURCES:
        return in_deck && (words[Z_RESOURCE] || (card->keywords[PLOT] && deploys));
    case AS_CAPTIVE:
        return in_deck && card->type == TYPE_UNIT && (words[Z_CAPTIVE] || words[E_RESCUE]) &&
               !words[E_CAPTURE];
    default:
        return in_deck && leaves_something(actor, plan);
    }
}

static bool speaks_of_any(const Actor *actor, const Word *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (actor->interests.words[words[i]])
            return true;
    }
    return false;
}

/* Attacking a base and being defeated involve the other card only through some text. */
static bool may_matter(const Plan *plan)
{
    static const Word ON_FALLING[] = {ON_DEFEATED, ON_LEAVES, ON_DETACHED};
    static const Word ON_ATTACKING[] = {ON_ATTACK,  ON_ATTACK_ENDS, ON_AFTER_ATTACK, ON_DEALS,
                                        ON_DAMAGED, C_ANY,          V_COUNT,         V_DIFFERENT};
    const Interests *other = &plan->other->interests;
    if (plan->deed <= DEED_ATTACK || plan->other_post == PLAYED_BEFORE || other->watches ||
        other->governs)
        return true;
    if (plan->deed == DEED_FALL)
        return plan->doer->interests.has_bounty ||
               speaks_of_any(plan->doer, ON_FALLING, COUNT_OF(ON_FALLING));
    return plan->other->card->type == TYPE_BASE || plan->other->card->keywords[SENTINEL] ||
           other->words[M_KEYWORD] ||
           speaks_of_any(plan->doer, ON_ATTACKING, COUNT_OF(ON_ATTACKING));
}

static void explore_deed(Search *search, Plan plan, Deed deed, Post doer_post)
{
    plan.deed = deed;
    plan.doer_post = doer_post;
    for (plan.other_post = 0; plan.other_post < POST_COUNT; plan.other_post++) {
        if (!may_stand(plan.other, plan.other_post, &plan) || !may_matter(&plan))
            continue;
        bool attackable = plan.other_post <= AS_UPGRADE;
        for (int friendly = 0; friendly <= 1; friendly++) {
            plan.friendly = friendly;
            size_t had = search->count;
            if (deed != DEED_ATTACK || (attackable && !friendly))
                explore(search, plan);
            const Evidence *direct = search->count > had ? &search->found[had].evidence : NULL;
            if (!direct || !direct->other_heard || (friendly && direct->harm > 0))
                explore_aside(search, plan);
        }
    }
}

static bool minds_smuggling(const Actor *actor)
{
    const bool *words = actor->interests.words;
    return words[F_SMUGGLED] || words[F_FROM_HAND] || words[F_FROM_RESOURCES] || words[T_USING];
}

void swu_explore(Search *search, const Actor *doer, const Actor *other)
{
    const SwuCard *card = doer->card;
    const bool *has_action = doer->interests.has_action;
    bool is_leader = card->type == TYPE_LEADER;
    bool playable = !is_leader && card->type != TYPE_BASE && !card->token;
    bool smuggles = other->interests.words[M_SMUGGLE] ||
                    (card->keywords[SMUGGLE] && (minds_smuggling(doer) || minds_smuggling(other)));
    Plan plan = {doer, other};
    if (playable)
        explore_deed(search, plan, DEED_PLAY, FROM_HAND);
    if (playable && smuggles)
        explore_deed(search, plan, DEED_PLAY, FROM_RESOURCES);
    if ((is_leader || card->type == TYPE_BASE) && has_action[BOX_MAIN])
        explore_deed(search, plan, DEED_USE, IN_BASE_ZONE);
    if (is_leader)
        explore_deed(search, plan, DEED_DEPLOY, IN_BASE_ZONE);
    if (swu_can_pilot(card))
        explore_deed(search, plan, is_leader ? DEED_DEPLOY_AS_PILOT : DEED_PLAY_AS_PILOT,
                     is_leader ? IN_BASE_ZONE : FROM_HAND);
    for (Post post = AS_UNIT; post <= AS_UPGRADE; post++) {
        if (!may_stand(doer, post, &plan) || card->keywords[FORTIFY])
            continue;
        if (has_action[is_leader ? BOX_DEPLOYED : BOX_MAIN] ||
            (post == AS_UPGRADE && doer->interests.words[M_ABILITY]))
            explore_deed(search, plan, DEED_USE, post);
        for (Deed deed = DEED_ATTACK; deed <= DEED_FALL; deed++)
            explore_deed(search, plan, deed, post);
    }
}
