/* Which board a judge means. The first card was named for what its text does, and the second for
 * having it done to it; beyond that, the more natural deed and the more unusual rules win. The
 * points were settled by trying calls, which test_swu_try.c keeps. */
#include "games/swu/meeting/staging.h"

enum { USUAL_SIDE = 2, UNUSUAL_SIDE = -3, MOST_SPECIAL = 3 };

static int naturalness(const Plan *plan)
{
    static const int BY_DEED[] = {[DEED_PLAY] = 8,        [DEED_PLAY_AS_PILOT] = 8,
                                  [DEED_DEPLOY] = 6,      [DEED_DEPLOY_AS_PILOT] = 7,
                                  [DEED_USE] = 13,        [DEED_ATTACK] = 5,
                                  [DEED_ATTACK_BASE] = 3, [DEED_FALL] = 1};
    const SwuCard *card = plan->other->card;
    bool usual_post = plan->other_post == AS_UNIT || card->type == TYPE_UPGRADE ||
                      card->type == TYPE_BASE || plan->other_post == FROM_RESOURCES;
    return BY_DEED[plan->deed] + usual_post - (plan->twists != 0) -
           2 * ((plan->twists & STATE_TWISTS) != 0) -
           (plan->doer_post == AS_UPGRADE && plan->doer->card->type != TYPE_UPGRADE);
}

static bool is_a_burden(const Actor *upgrade)
{
    const bool *words = upgrade->interests.words;
    int stats = upgrade->card->upgrade_power + upgrade->card->upgrade_hp;
    if (stats)
        return stats < 0;
    return words[M_BLANK] || words[M_LOSES] || words[E_EXHAUST] || words[E_STEAL] ||
           words[ON_READIED] || words[ON_READY_STEP] || upgrade->interests.has_bounty;
}

/* People hurt their opponent's cards and help their own. */
static int side_interest(const Found *found)
{
    const Plan *plan = &found->plan;
    int harm = found->evidence.harm;
    if (plan->twists & AT_BYSTANDER && plan->other_post != PLAYED_BEFORE)
        return plan->twists & WITH_FOE ? plan->friendly : UNUSUAL_SIDE;
    if (plan->doer->card->type == TYPE_UPGRADE && plan->deed == DEED_PLAY && !harm)
        harm = is_a_burden(plan->doer) ? 1 : -1;
    else if (plan->other->card->type == TYPE_UPGRADE && plan->other_post == PLAYED_BEFORE)
        harm = is_a_burden(plan->other) ? 1 : -1;
    if (!harm)
        return 0;
    return (harm < 0) == plan->friendly ? USUAL_SIDE : UNUSUAL_SIDE;
}

/* Whether the other card is merely present, rather than what the deed is done to. */
static bool looks_on(const Found *found)
{
    const Plan *plan = &found->plan;
    if (plan->other_post == IN_BASE_ZONE)
        return plan->other->card->type == TYPE_LEADER || plan->twists & AT_BYSTANDER;
    if (plan->deed == DEED_ATTACK_BASE && plan->other_post == AS_UNIT)
        return !found->evidence.harm;
    return plan->twists & AT_BYSTANDER || plan->other_post == PLAYED_BEFORE;
}

int swu_interest_of(const Cast *cast, const Found *found)
{
    const Plan *plan = &found->plan;
    const Evidence *evidence = &found->evidence;
    if (evidence->refused && !evidence->other_heard && !evidence->doer_heard)
        return 0;
    bool swapped = plan->doer != cast->actors;
    bool first_heard = swapped ? evidence->other_heard : evidence->doer_heard;
    bool second_heard = swapped ? evidence->doer_heard : evidence->other_heard;
    Post first_post = swapped ? plan->other_post : plan->doer_post;
    Post second_post = swapped ? plan->doer_post : plan->other_post;
    bool upgrade_on_unit = cast->actors[0].card->type == TYPE_UPGRADE && second_post == AS_UNIT;
    bool before = plan->other_post == PLAYED_BEFORE;
    const struct {
        bool holds;
        int points;
    } merits[] = {
        {first_heard, 8},
        {second_heard, 4},
        {swapped, -2},
        {swapped && !first_heard, -4},
        {!swapped && looks_on(found), -7},
        {!looks_on(found) && swu_guards_against(plan->other, plan->doer), 4},
        /* An upgrade "on" a unit is meant to be attached to it, and not to a stand-in. */
        {upgrade_on_unit && !swapped && plan->deed == DEED_PLAY && !first_heard, 4},
        {upgrade_on_unit && first_post == AS_UPGRADE, -4},
        /* Naming a card is all that such a card is for. */
        {swapped && before && plan->other->interests.words[E_NAME], 8},
        {before && plan->other->card->type == TYPE_EVENT, -6},
        {plan->other_post >= FROM_HAND && plan->other_post <= FROM_DECK, -1},
        {plan->other_post == AS_CAPTIVE, -4},
        /* It only counts towards something; it is only ineligible; it is helped to no end. */
        {!swapped && evidence->unseen && !evidence->other_heard, -2},
        {!evidence->reach && !evidence->other_heard, -3},
        {evidence->wanting && evidence->harm < 0, -2},
    };
    int interest = naturalness(plan) + side_interest(found);
    interest += evidence->special < MOST_SPECIAL ? evidence->special : MOST_SPECIAL;
    for (size_t i = 0; i < COUNT_OF(merits); i++)
        interest += merits[i].holds ? merits[i].points : 0;
    return interest;
}
