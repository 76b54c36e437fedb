/* Laying a plan out as the steps of a situation, and noting all that this assumes. */
#include "games/swu/meeting/staging.h"

enum {
    MOST_ARGS = 8,
    MOST_STAND_INS = 24,
    USUAL_RESOURCES = 6,
    SPARE_RESOURCES = 3,
    PENALTY = 2,
    STAND_IN_PRICE = 7
};

#define BASE_DAMAGE "8"

static const Interests NO_INTERESTS = {0};

typedef struct Stagehand {
    const Cast *cast;
    const Plan *plan;
    Staging *staging;
    Arena *arena;
    int ids[2]; /* given out so far, to A's cards and to B's */
    const SwuCard *taken[MOST_STAND_INS];
    size_t taken_count;
    bool failed;
} Stagehand;

/* The arguments are pairs of a name and a value, up to a NULL name. A NULL value is left out. */
static void add_step(Stagehand *hand, const char *verb, ...)
{
    XmlAttribute args[MOST_ARGS];
    size_t count = 0;
    va_list pairs;
    va_start(pairs, verb);
    for (const char *name; (name = va_arg(pairs, const char *));) {
        const char *value = va_arg(pairs, const char *);
        if (value)
            args[count++] = (XmlAttribute){name, value};
    }
    va_end(pairs);
    Situation *situation = &hand->staging->situation;
    Step step;
    if (step_make(situation->game, hand->arena, verb, args, count, &step, NULL))
        *ARENA_PUSH(hand->arena, situation->steps, situation->step_count) = step;
    else
        hand->failed = true;
}

static const char *player(bool friendly)
{
    return friendly ? "A" : "B";
}

static const char *new_id(Stagehand *hand, bool friendly)
{
    return arena_printf(hand->arena, "%c%d", friendly ? 'a' : 'b', ++hand->ids[!friendly]);
}

static const char *add_card(Stagehand *hand, const char *verb, const SwuCard *card, bool friendly,
                            const char *on)
{
    const char *id = new_id(hand, friendly);
    add_step(hand, verb, "player", player(friendly), "card", card->name, "id", id, "on", on, NULL);
    return id;
}

static const SwuCard *cast_as(Stagehand *hand, Part part)
{
    part.taken = hand->taken;
    part.taken_count = hand->taken_count;
    const SwuCard *card = swu_stand_in_for(hand->cast, &part);
    hand->failed |= !card;
    if (card && hand->taken_count < MOST_STAND_INS)
        hand->taken[hand->taken_count++] = card;
    return card;
}

/* A stand-in that suits the doer's text, and if it can the other card's. */
static const SwuCard *bystander(Stagehand *hand, bool space, bool must_share_arena)
{
    const Plan *plan = hand->plan;
    return cast_as(hand, (Part){&plan->doer->interests, &plan->other->interests, false, space,
                                must_share_arena});
}

/* Adds it without a word; NULL if there is no card. */
static const char *add_unsaid(Stagehand *hand, const char *verb, const SwuCard *card, bool friendly)
{
    if (!card)
        return NULL;
    const char *id = add_card(hand, verb, card, friendly, NULL);
    strings_add(&hand->staging->stand_in_ids, hand->arena, id);
    return id;
}

static const char *add_stand_in(Stagehand *hand, const SwuCard *card, bool friendly,
                                const char *purpose)
{
    if (card)
        strings_addf(&hand->staging->assumed, hand->arena, "%s has %s (a plain %d/%d: %s)%s",
                     player(friendly), card->title, card->power, card->hp,
                     xml_get_or(card->node, "traits", ""), purpose);
    return add_unsaid(hand, "unit", card, friendly);
}

static bool is_pilot(const Actor *actor)
{
    return actor->card->type != TYPE_UPGRADE;
}

static const SwuCard *host_for(Stagehand *hand, const Actor *actor, bool space)
{
    const Interests *wants = actor->of_host.words[T_TRAIT] || actor->of_host.words[T_UNIQUE]
                                 ? &actor->of_host
                                 : &actor->interests;
    const SwuCard *host = cast_as(hand, (Part){wants, NULL, is_pilot(actor), space});
    /* "Attach to a non-Vehicle unit" names a trait only to rule it out. */
    bool shuns_vehicles =
        actor->of_host.words[T_NOT] && host && swu_has_trait(host->traits, TRAIT_VEHICLE);
    return shuns_vehicles ? cast_as(hand, (Part){.interests = &NO_INTERESTS}) : host;
}

static const char *add_captive(Stagehand *hand, const SwuCard *card, bool friendly,
                               const char *guard)
{
    const char *id = new_id(hand, friendly);
    add_step(hand, "captured", "player", player(friendly), "card", card->name, "id", id, "by",
             guard, NULL);
    return id;
}

/* Puts a card at its post, and returns its id. `*unit` becomes the unit that it is or is on, and
 * `*space` that unit's arena; at first `*space` is the arena to prefer. */
static const char *place(Stagehand *hand, const Actor *actor, Post post, bool friendly,
                         const char **unit, bool *space)
{
    static const char *const PILES[] = {[FROM_HAND] = "hand",
                                        [FROM_DISCARD] = "discard",
                                        [FROM_DECK] = "deck",
                                        [FROM_RESOURCES] = "resource",
                                        [PLAYED_BEFORE] = "hand"};
    const SwuCard *card = actor->card;
    const char *base = friendly ? "ab" : "bb";
    const char *leader = friendly ? "al" : "bl";
    if (post == AS_CAPTIVE) {
        const char *purpose = arena_printf(hand->arena, " to guard %s", card->title);
        return add_captive(
            hand, card, friendly,
            add_stand_in(hand, bystander(hand, card->space, true), !friendly, purpose));
    }
    if (post >= FROM_HAND)
        return add_card(hand, PILES[post], card, friendly, NULL);
    if (card->type == TYPE_BASE) {
        add_step(hand, "base", "player", player(friendly), "card", card->name, NULL);
        return base;
    }
    const char *on = NULL;
    bool is_other = actor == hand->plan->other;
    const char *played = is_other && hand->plan->twists & JUST_PLAYED ? "yes" : NULL;
    if (post == AS_UPGRADE && card->keywords[FORTIFY]) {
        on = base;
    } else if (post == AS_UPGRADE) {
        const SwuCard *host = host_for(hand, actor, *space);
        on = *unit = add_stand_in(hand, host, friendly,
                                  arena_printf(hand->arena, " for %s to be on", card->title));
        *space = host && host->space;
        if (is_other)
            hand->staging->other_host = host;
    }
    const char *id = card->type == TYPE_LEADER ? leader : new_id(hand, friendly);
    if (card->type == TYPE_LEADER)
        add_step(hand, "leader", "player", player(friendly), "card", card->name, "deployed",
                 post == AS_UNIT ? "yes" : NULL, "on", on, "played", played, NULL);
    else
        add_step(hand, post == AS_UNIT ? "unit" : "upgrade", "player", player(friendly), "card",
                 card->name, "id", id, "on", on, "played", played, NULL);
    if (post == AS_UNIT) {
        *unit = id;
        *space = card->space;
    }
    return id;
}

/* The damage that the twists put on the other card's unit, or NULL. */
static const char *damage_on_other(Stagehand *hand)
{
    const Plan *plan = hand->plan;
    const SwuCard *card = plan->other->card;
    const SwuCard *host = hand->staging->other_host;
    if (!(plan->twists & WITH_WOUNDS))
        return plan->twists & WITH_DAMAGE ? "1" : NULL;
    int hp = (host ? host->hp + card->upgrade_hp : card->hp) + !!(plan->twists & WITH_UPGRADE);
    hand->failed |= hp < 2;
    return arena_printf(hand->arena, "%d", hp - 1);
}

static void put_in_state(Stagehand *hand, bool space)
{
    unsigned twists = hand->plan->twists;
    const char *unit =
        twists & AT_BYSTANDER ? hand->staging->doer_unit_id : hand->staging->other_unit_id;
    if (!(twists & STATE_TWISTS))
        return;
    hand->failed |= !unit || (hand->plan->other_post > AS_UPGRADE && !(twists & AT_BYSTANDER));
    add_step(hand, "set", "card", unit, "shields", twists & WITH_SHIELD ? "1" : NULL, "damage",
             damage_on_other(hand), "exhausted", twists & WITH_EXHAUSTION ? "yes" : NULL,
             "experience", twists & WITH_UPGRADE ? "1" : NULL, NULL);
    const SwuCard *captive = twists & WITH_CAPTIVE ? bystander(hand, space, true) : NULL;
    if (captive)
        strings_add(&hand->staging->stand_in_ids, hand->arena,
                    add_captive(hand, captive, !hand->plan->friendly, unit));
}

static void place_other(Stagehand *hand, bool *space)
{
    const Plan *plan = hand->plan;
    Staging *staging = hand->staging;
    if (!plan->left_out)
        staging->other_id = place(hand, plan->other, plan->other_post, plan->friendly,
                                  &staging->other_unit_id, space);
    else if (plan->other_post == AS_UNIT)
        *space = plan->other->card->space;
    if (plan->other_post == PLAYED_BEFORE && plan->other->card->type == TYPE_UNIT)
        staging->other_unit_id = staging->other_id;
}

static void add_company(Stagehand *hand, bool space)
{
    const Plan *plan = hand->plan;
    bool needs_vehicle = plan->deed == DEED_PLAY_AS_PILOT || plan->deed == DEED_DEPLOY_AS_PILOT;
    bool needs_host =
        needs_vehicle || (plan->doer->card->type == TYPE_UPGRADE && plan->deed == DEED_PLAY);
    bool fights = plan->deed == DEED_ATTACK || plan->doer->interests.words[E_ATTACK] ||
                  plan->doer->interests.words[E_CAPTURE];
    int friends = plan->twists & WITH_CROWD ? 2 : !!(plan->twists & WITH_FRIEND);
    for (int i = 0; i < friends; i++)
        hand->staging->bystander_id = add_stand_in(
            hand, needs_host ? host_for(hand, plan->doer, space) : bystander(hand, space, fights),
            true, "");
    if (plan->twists & WITH_FOE)
        hand->staging->bystander_id = add_stand_in(hand, bystander(hand, space, fights), false, "");
}

static void stock_piles(Stagehand *hand)
{
    const bool *words = hand->plan->doer->interests.words;
    const struct {
        bool wanted;
        const char *verb;
        const char *where;
    } piles[] = {{words[Z_HAND], "hand", "in hand"},
                 {words[Z_DISCARD], "discard", "in their discard pile"},
                 {words[Z_TOP] || words[E_SEARCH], "deck", "on top of their deck"}};
    for (size_t i = 0; i < COUNT_OF(piles) && hand->plan->twists & WITH_CARDS; i++) {
        const SwuCard *card = piles[i].wanted ? bystander(hand, false, false) : NULL;
        if (!card)
            continue;
        add_unsaid(hand, piles[i].verb, card, true);
        add_unsaid(hand, piles[i].verb, card, false);
        strings_addf(&hand->staging->assumed, hand->arena, "each player has %s (cost %d) %s",
                     card->title, card->price.resources, piles[i].where);
    }
}

/* Either player may be the one to disclose. */
static void deal_disclosures(Stagehand *hand)
{
    Icons wanted = hand->plan->doer->interests.disclosed;
    wanted = wanted ? wanted : hand->plan->other->interests.disclosed;
    for (int aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        for (int i = 0; i < ICONS_OF(wanted, aspect); i++) {
            const SwuCard *card = cast_as(hand, (Part){&(Interests){.aspects = ICON(aspect)}});
            add_unsaid(hand, "hand", card, true);
            add_unsaid(hand, "hand", card, false);
        }
    }
    if (wanted)
        strings_add(&hand->staging->assumed, hand->arena,
                    "each player holds the aspects to disclose");
}

static bool anyone_speaks_of(const Cast *cast, Word word)
{
    for (size_t i = 0; i < cast->count; i++) {
        if (cast->actors[i].interests.words[word])
            return true;
    }
    return false;
}

static bool anyone_heals(const Cast *cast)
{
    for (size_t i = 0; i < cast->count; i++) {
        if (cast->actors[i].card->keywords[RESTORE])
            return true;
    }
    return anyone_speaks_of(cast, E_HEAL);
}

static int dearest_price(const SwuCard *card)
{
    const Price *prices[] = {&card->price, &card->piloting, &card->smuggle};
    int most = 0;
    for (size_t i = 0; i < COUNT_OF(prices); i++) {
        int price = prices[i]->resources;
        for (int aspect = 0; aspect < ASPECT_COUNT && card->type != TYPE_LEADER; aspect++)
            price += PENALTY * ICONS_OF(prices[i]->icons, aspect);
        most = price > most ? price : most;
    }
    return most;
}

/* Enough for any of the cards, with its aspect penalty and a tax on top; and if one card may play
 * another or ask for a payment, enough for that as well. */
static int resources_needed(const Stagehand *hand)
{
    const Cast *cast = hand->cast;
    int dearest = 0;
    for (size_t i = 0; i < cast->count; i++) {
        int price = dearest_price(cast->actors[i].card);
        dearest = price > dearest ? price : dearest;
    }
    int needed = dearest + SPARE_RESOURCES;
    const Plan *plan = hand->plan;
    if (plan->doer->interests.words[E_PLAY] || plan->doer->interests.words[E_PAY]) {
        int second =
            plan->other_post >= FROM_HAND ? dearest_price(plan->other->card) : STAND_IN_PRICE;
        int both =
            (plan->deed <= DEED_PLAY_AS_PILOT ? dearest_price(plan->doer->card) : SPARE_RESOURCES) +
            second;
        needed = both > needed ? both : needed;
    }
    return needed > USUAL_RESOURCES ? needed : USUAL_RESOURCES;
}

/* After the named cards, which then lie on top of the decks. */
static void seat_players(Stagehand *hand)
{
    const Cast *cast = hand->cast;
    Strings *assumed = &hand->staging->assumed;
    const char *resources = arena_printf(hand->arena, "%d", resources_needed(hand));
    bool force = anyone_speaks_of(cast, E_USE_FORCE) || anyone_speaks_of(cast, C_FORCE);
    bool yields = hand->plan->twists & WITHOUT_INITIATIVE;
    bool hands = anyone_speaks_of(cast, Z_HAND);
    for (int friendly = 0; friendly <= 1; friendly++)
        add_step(hand, "player", "id", player(friendly), "resources", resources, "deck", "6",
                 "hand", hands ? "2" : NULL, "force", force ? "yes" : NULL, "initiative",
                 yields && !friendly ? "yes" : NULL, "active", yields && friendly ? "yes" : NULL,
                 NULL);
    strings_addf(assumed, hand->arena, "each player has %s ready resources%s%s", resources,
                 force ? ", the Force" : "", hands ? " and 2 other cards in hand" : "");
    if (anyone_heals(cast)) {
        add_step(hand, "set", "card", "ab", "damage", BASE_DAMAGE, NULL);
        add_step(hand, "set", "card", "bb", "damage", BASE_DAMAGE, NULL);
        strings_add(assumed, hand->arena, "each base has " BASE_DAMAGE " damage");
    }
    if (anyone_speaks_of(cast, C_INITIATIVE) && !yields)
        strings_add(assumed, hand->arena, "A has the initiative");
}

static void play_before(Stagehand *hand, const char *id, bool friendly)
{
    if (!friendly)
        add_step(hand, "player", "id", "B", "active", "yes", NULL);
    add_step(hand, "play", "card", id, NULL);
    add_step(hand, "player", "id", "A", "active", "yes", "exhausted", friendly ? "0" : NULL, NULL);
}

static void attack_before(Stagehand *hand)
{
    bool friendly = hand->plan->friendly;
    add_step(hand, "player", "id", player(friendly), "active", "yes", NULL);
    add_step(hand, "attack", "unit", hand->staging->other_unit_id, "target", friendly ? "bb" : "ab",
             NULL);
    add_step(hand, "player", "id", "A", "active", "yes", NULL);
}

/* Makes true what the doer's text asks about this phase, as far as stand-ins can. */
static void make_history(Stagehand *hand, bool space)
{
    uint64_t recalled = hand->plan->doer->card->repertoire.recalled;
    Strings *assumed = &hand->staging->assumed;
    size_t had = assumed->count;
    const SwuCard *card = bystander(hand, space, false);
    if (card && recalled & (EVENT_BIT(ON_PLAYED) | EVENT_BIT(ON_ENTERS))) {
        add_step(hand, "play", "card", add_unsaid(hand, "hand", card, true), NULL);
        strings_addf(assumed, hand->arena, "A has played %s this phase", card->title);
    } else if (card &&
               recalled & (EVENT_BIT(ON_ATTACK) | EVENT_BIT(ON_DAMAGED) | EVENT_BIT(ON_DEALS))) {
        add_step(hand, "attack", "unit", add_unsaid(hand, "unit", card, true), "target", "bb",
                 NULL);
        strings_addf(assumed, hand->arena, "A has attacked the base with %s this phase",
                     card->title);
    } else if (card && recalled & (EVENT_BIT(ON_DEFEATED) | EVENT_BIT(ON_LEAVES))) {
        for (int friendly = 0; friendly <= 1; friendly++)
            add_step(hand, "defeat", "target", add_unsaid(hand, "unit", card, friendly), NULL);
        strings_add(assumed, hand->arena, "a unit of each player's was defeated this phase");
    }
    hand->failed |= assumed->count == had;
    add_step(hand, "player", "id", "A", "active", "yes", "exhausted", "0", NULL);
}

typedef struct Extra {
    const char *id;
    bool friendly;
} Extra;

/* An upgrade goes on the other card if it can, and anything else joins the doer's side. */
static Extra place_extra(Stagehand *hand, const Actor *extra, bool space)
{
    const Staging *staging = hand->staging;
    const SwuCard *card = extra->card;
    bool across = hand->plan->twists & WITH_EXTRAS_ACROSS;
    bool first_is_doer = hand->plan->doer == hand->cast->actors;
    const char *unit = NULL;
    bool on_other = staging->other_unit_id && (first_is_doer != across || !staging->doer_unit_id);
    const char *host = on_other ? staging->other_unit_id : staging->doer_unit_id;
    if (card->type == TYPE_UPGRADE && host && !card->keywords[FORTIFY]) {
        bool friendly = !on_other || hand->plan->friendly;
        strings_addf(&hand->staging->assumed, hand->arena, "%s is on %s", card->title,
                     (on_other ? hand->plan->other : hand->plan->doer)->card->title);
        add_card(hand, "upgrade", card, friendly, host);
        return (Extra){0};
    }
    static const Post POSTS[] = {
        [TYPE_UNIT] = AS_UNIT,        [TYPE_EVENT] = PLAYED_BEFORE, [TYPE_UPGRADE] = AS_UPGRADE,
        [TYPE_LEADER] = IN_BASE_ZONE, [TYPE_BASE] = IN_BASE_ZONE,   [TYPE_OTHER] = FROM_HAND};
    bool friendly = (first_is_doer || hand->plan->friendly) != across;
    strings_addf(&hand->staging->assumed, hand->arena,
                 card->type == TYPE_EVENT ? "%s has just played %s" : "%s controls %s",
                 player(friendly), card->title);
    const char *id = place(hand, extra, POSTS[card->type], friendly, &unit, &space);
    return (Extra){card->type == TYPE_EVENT ? id : NULL, friendly};
}

static void add_deed(Stagehand *hand)
{
    const Staging *staging = hand->staging;
    const char *defender =
        hand->plan->twists & AT_BYSTANDER ? staging->bystander_id : staging->other_unit_id;
    const char *target = hand->plan->deed == DEED_ATTACK ? defender : "bb";
    switch (hand->plan->deed) {
    case DEED_PLAY:
    case DEED_PLAY_AS_PILOT:
        add_step(hand, "play", "card", staging->doer_id, NULL);
        break;
    case DEED_DEPLOY:
    case DEED_DEPLOY_AS_PILOT:
        add_step(hand, "deploy", "card", staging->doer_id, NULL);
        break;
    case DEED_USE:
        add_step(hand, "use", "card",
                 staging->doer_unit_id ? staging->doer_unit_id : staging->doer_id, NULL);
        break;
    case DEED_ATTACK:
    case DEED_ATTACK_BASE:
        add_step(hand, "attack", "unit", staging->doer_unit_id, "target", target, NULL);
        break;
    case DEED_FALL:
        add_step(hand, "defeat", "target", staging->doer_unit_id, "player", "B", NULL);
        break;
    }
}

bool swu_stage(const Cast *cast, const Plan *plan, Staging *staging)
{
    *staging = (Staging){.situation.game = cast->core->game};
    Stagehand hand = {cast, plan, staging, cast->arena};
    bool space = plan->doer_post == AS_UNIT && plan->doer->card->space;
    place_other(&hand, &space);
    staging->doer_id =
        place(&hand, plan->doer, plan->doer_post, true, &staging->doer_unit_id, &space);
    if (text_equal(staging->doer_id, staging->other_id))
        return false;
    put_in_state(&hand, space);
    add_company(&hand, space);
    stock_piles(&hand);
    deal_disclosures(&hand);
    Extra extras[MOST_ENCOUNTERED];
    for (size_t i = 2; i < cast->count; i++)
        extras[i] = place_extra(&hand, &cast->actors[i], space);
    seat_players(&hand);
    if (plan->twists & HAS_ATTACKED)
        attack_before(&hand);
    if (plan->twists & WITH_HISTORY)
        make_history(&hand, space);
    for (size_t i = 2; i < cast->count; i++) {
        if (extras[i].id)
            play_before(&hand, extras[i].id, extras[i].friendly);
    }
    if (plan->other_post == PLAYED_BEFORE && !plan->left_out)
        play_before(&hand, staging->other_id, plan->friendly);
    add_deed(&hand);
    return !hand.failed;
}
