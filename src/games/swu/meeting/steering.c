/* Making the players' choices so that two cards meet: pick the other card, take every "may", and
 * put as much as possible on it. */
#include "games/swu/meeting/staging.h"

#include <string.h>

enum { AIMED = 1000, WANTED = 500, WILLING = 100, UNWILLING = -100, LONGEST_ID = 3 };

typedef struct Helm {
    Performance *performance;
    Detour detour;
    Arena *arena;
    /* What to aim at, best first; any may be NULL. */
    const char *aims[2];
    const char *spared; /* what to keep away from; may be NULL */
    bool in_deed;
} Helm;

/* A key is an id, "b1:2" for a share of something, or "b1-shield" for a token on it. */
static int aim_of(const Helm *helm, const char *key, bool toward_a)
{
    size_t length = strcspn(key, ":");
    long share = 0;
    bool divides = key[length] && parse_long(key + length + 1, &share);
    for (size_t i = 0; i < COUNT_OF(helm->aims); i++) {
        const char *aim = helm->aims[i];
        if (aim && strlen(aim) == length && strncmp(key, aim, length) == 0)
            return AIMED - (int)i + (int)share;
        if (aim && starts_with(key, aim) && key[strlen(aim)] == '-')
            return WILLING;
    }
    if (helm->spared && strlen(helm->spared) == length && starts_with(key, helm->spared))
        return divides ? -(int)share : UNWILLING + 1;
    /* Whatever else is hit had better be the opponent's, and what is helped the chooser's own. */
    bool is_card = key[0] && key[1] && strchr("0123456789b", key[1]);
    bool suits = is_card && key[0] == (toward_a ? 'a' : 'b');
    if (divides)
        return suits ? (int)share : -(int)share;
    return suits * (key[1] == 'b' ? 1 : 2);
}

/* Whether the option is a trait, an aspect or the arena of the card. */
static bool describes(const SwuCard *card, const char *key, Arena *arena)
{
    static const char *const ATTRIBUTES[] = {"traits", "aspects", "arena"};
    for (size_t i = 0; i < COUNT_OF(ATTRIBUTES); i++) {
        Strings values =
            text_split(arena, xml_get_or(card->node, ATTRIBUTES[i], ""), i ? " " : ",");
        for (size_t j = 0; j < values.count; j++) {
            if (text_equal(fold_slug(arena, values.items[j]), key))
                return true;
        }
    }
    return false;
}

/* Whether the choice is of a card that A would do good to, or that B would do harm to. */
static bool favours_a(const Choice *choice)
{
    const char *prompt = choice->prompt ? choice->prompt : "";
    bool good = starts_with(prompt, "Heal ") || strstr(prompt, "Experience token") ||
                strstr(prompt, "Shield token") || strstr(prompt, " +");
    return good != text_equal(choice->player, "B");
}

static int preference(const Helm *helm, const Choice *choice, const ChoiceOption *option)
{
    const Plan *plan = &helm->performance->plan;
    const char *key = choice_key(option, helm->arena);
    bool as_pilot =
        helm->in_deed && (plan->deed == DEED_PLAY_AS_PILOT || plan->deed == DEED_DEPLOY_AS_PILOT);
    long number;
    if (text_equal(key, "pilot"))
        return as_pilot ? WANTED : UNWILLING;
    if (text_equal(key, "yes") || text_equal(key, "own"))
        return WILLING;
    if (word_index("no none done other enemy", key) >= 0)
        return UNWILLING;
    bool at_a = plan->friendly && !(plan->twists & AT_BYSTANDER);
    const SwuCard *named = (helm->in_deed ? plan->other : plan->doer)->card;
    if (text_equal(key, named->slug) || text_equal(key, at_a ? "A" : "B"))
        return WANTED;
    if (ends_with(key, "-blank"))
        return -1;
    /* The most of something; but a card's options are numbered too, and go in their order. */
    if (parse_long(key, &number))
        return text_equal(option->label, key) ? (int)number : -(int)number;
    if (strlen(key) > LONGEST_ID && !strchr(key, ':') && describes(named, key, helm->arena))
        return WANTED;
    return aim_of(helm, key, favours_a(choice));
}

static bool offers_modes(const Choice *choice, Arena *arena)
{
    long number;
    const char *key = choice_key(choice->options, arena);
    return (parse_long(key, &number) && !text_equal(choice->options[0].label, key)) ||
           starts_with(key, "ability-");
}

/* What the answer must own up to having chosen. */
static void note_choice(const Helm *helm, const Choice *choice, const ChoiceOption *option)
{
    Performance *performance = helm->performance;
    const char *key = choice_key(option, helm->arena);
    long number;
    performance->took_a_may |= text_equal(key, "yes");
    performance->took_the_most |=
        parse_long(key, &number) && number && text_equal(option->label, key);
    performance->b_obliged |= helm->in_deed && text_equal(choice->player, "B") && !helm->spared &&
                              !performance->plan.friendly &&
                              (strchr(key, ':') || aim_of(helm, key, false) > WANTED);
}

static long steer(void *context, const Choice *choice, const Trace *so_far)
{
    (void)so_far;
    Helm *helm = context;
    Performance *performance = helm->performance;
    int *scores = arena_alloc(helm->arena, choice->count * sizeof *scores);
    for (size_t i = 0; i < choice->count; i++)
        scores[i] = preference(helm, choice, &choice->options[i]);
    size_t number = helm->in_deed ? performance->choice_count++ : SIZE_MAX;
    size_t rank =
        choice->count && number == helm->detour.choice ? helm->detour.rank % choice->count : 0;
    size_t best = 0;
    for (size_t passed = 0; passed <= rank; passed++) {
        for (size_t i = 0; i < choice->count; i++)
            best = scores[i] > scores[best] || (scores[i] == scores[best] && i < best) ? i : best;
        scores[best] = INT32_MIN;
    }
    if (helm->in_deed && performance->mode_choice < 0 && offers_modes(choice, helm->arena)) {
        performance->mode_choice = (long)number;
        performance->mode_count = choice->count;
        performance->mode = arena_strdup(helm->arena, choice->options[best].label);
    }
    if (choice->count > 1)
        note_choice(helm, choice, &choice->options[best]);
    return (long)best;
}

void swu_perform(const Cast *cast, Performance *performance, Detour detour)
{
    const Staging *staging = &performance->staging;
    const Situation *situation = &staging->situation;
    Helm helm = {performance, detour, cast->arena};
    performance->mode_choice = -1;
    performance->report = (StepReport){.verdict = VERDICT_INVALID};
    performance->sandbox = sandbox_open(cast->core, NULL, 0, NULL);
    for (size_t i = 0; performance->sandbox && i < situation->step_count; i++) {
        helm.in_deed = performance->reached_deed = i + 1 == situation->step_count;
        /* What is played beforehand is aimed at the other card, or if it is that card, at the doer.
         */
        bool at_doer = !helm.in_deed && performance->plan.other_post == PLAYED_BEFORE &&
                       !performance->plan.left_out;
        helm.aims[0] = at_doer ? staging->doer_unit_id : staging->other_id;
        helm.aims[1] = at_doer ? NULL : staging->other_unit_id;
        if (helm.in_deed && performance->plan.twists & AT_BYSTANDER) {
            helm.aims[0] = staging->bystander_id;
            helm.aims[1] = NULL;
            helm.spared = staging->other_unit_id;
        }
        if (sandbox_step(performance->sandbox, &situation->steps[i], NULL, &(Chooser){steer, &helm},
                         cast->arena, &performance->report) != VERDICT_RAN)
            return;
        /* Only the turn is handed back between that play and the deed. */
        if (at_doer && i + 3 == situation->step_count && swu_has_misfired(performance))
            return;
    }
}
