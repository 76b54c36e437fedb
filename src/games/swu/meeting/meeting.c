/* Choosing what to tell. The most interesting board that the search found comes first. It is then
 * varied, and a variation is kept if it ends differently, or if players often think that it would.
 * Last come other deeds in which the cards' texts are at work. */
#include "games/swu/meeting/meeting.h"

#include "games/swu/meeting/staging.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_BOARDS = 6, MOST_VARIED = 5, MOST_MODES = 4, MOST_OTHER_DEEDS = 2 };

typedef struct Answer {
    Search *search;
    const Found *best;
    Meetings *meetings;
    Arena *arena;
} Answer;

static int by_interest(const void *a, const void *b)
{
    const Found *one = a;
    const Found *other = b;
    if (one->interest != other->interest)
        return other->interest - one->interest;
    return one->order < other->order ? -1 : 1;
}

static bool is_told(const Meetings *meetings, const Meeting *meeting)
{
    for (size_t i = 0; i < meetings->count; i++) {
        if (text_equal(meetings->items[i].summary, meeting->summary) &&
            text_equal(meetings->items[i].decisive, meeting->decisive))
            return true;
    }
    return false;
}

static void add_board(Meetings *meetings, Meeting meeting, Arena *arena)
{
    *ARENA_PUSH(arena, meetings->items, meetings->count) = meeting;
}

/* Whether the rules at work differ, and not merely the names in the result. */
static bool runs_alike(const Meeting *one, const Meeting *other)
{
    bool alike = one->reasons.count == other->reasons.count;
    for (size_t i = 0; alike && i < one->reasons.count; i++)
        alike = text_equal(one->reasons.lines[i].cite, other->reasons.lines[i].cite);
    return alike;
}

/* The first rule that only the variation cites, or else its own decisive one. */
static const char *new_rule(const Meeting *varied, const Meeting *first)
{
    const char *found = NULL;
    for (const TraceLine *line = varied->reasons.lines;
         line && line < varied->reasons.lines + varied->reasons.count; line++) {
        bool old = false;
        for (size_t i = 0; i < first->reasons.count; i++)
            old |= text_equal(first->reasons.lines[i].cite, line->cite);
        if (!old && (!found || text_equal(line->cite, varied->decisive)))
            found = line->cite;
    }
    return found ? found : varied->decisive;
}

static const char *new_assumptions(const Meeting *varied, const Meeting *first, Arena *arena)
{
    Text text = {0};
    for (size_t i = 0; i < varied->assumed.count; i++) {
        const char *assumed = varied->assumed.items[i];
        if (strings_find(&first->assumed, assumed) < 0 && !starts_with(assumed, "whoever"))
            text_addf(&text, "%s%s", text.length ? " and " : "", assumed);
    }
    return text.length ? text_finish(&text, arena) : "another choice is made";
}

/* Whether the variation merely adds what becomes of the stand-in that it brings. */
static bool only_befalls_friend(const Meeting *varied, const Meeting *first)
{
    const char *friend = strstr(varied->summary, "A's ");
    return strstr(varied->summary, first->summary) && friend && !starts_with(friend, "A's base");
}

/* With no `variation`, what it newly assumes says what it is. One that ends as the first board does
 * is told only `regardless`. */
static void add_variation(Answer *answer, const Found *varied, const char *variation,
                          bool regardless)
{
    Meetings *meetings = answer->meetings;
    if (meetings->count >= MOST_VARIED)
        return;
    Meeting meeting = swu_tell(&answer->search->cast, varied);
    const Meeting *first = meetings->items;
    const Evidence *before = &answer->best->evidence;
    bool ends_alike = text_equal(meeting.summary, first->summary);
    bool same = ends_alike && before->ineligible == varied->evidence.ineligible &&
                before->other_heard >= varied->evidence.other_heard;
    meeting.needs_reason |= ends_alike && !same;
    bool only_names_differ = varied->plan.friendly != answer->best->plan.friendly &&
                             before->harm == varied->evidence.harm && runs_alike(first, &meeting);
    same |= varied->plan.twists & ~answer->best->plan.twists & WITH_FRIEND &&
            only_befalls_friend(&meeting, first);
    meeting.decisive = new_rule(&meeting, first);
    meeting.variation = variation ? variation : new_assumptions(&meeting, first, answer->arena);
    if (regardless || !(same || only_names_differ || is_told(meetings, &meeting)))
        add_board(meetings, meeting, answer->arena);
}

static const char *with_new_states(const char *variation, const Plan *first, const Plan *varied,
                                   Arena *arena)
{
    for (unsigned twist = WITH_SHIELD; twist <= LAST_TWIST; twist <<= 1) {
        if (varied->twists & ~first->twists & twist)
            variation = arena_printf(arena, "%s, and %s %s", variation, swu_state_subject(varied),
                                     swu_state_text(twist));
    }
    return variation;
}

/* The same deed with the other card elsewhere. There it may need other company, which the search
 * has found. */
static void vary_place(Answer *answer, Post post, bool friendly, const char *variation)
{
    const Search *search = answer->search;
    const Plan *plan = &answer->best->plan;
    for (const Found *known = search->found; known < search->found + search->count; known++) {
        if (known->plan.doer == plan->doer && known->plan.deed == plan->deed &&
            known->plan.doer_post == plan->doer_post && known->plan.other_post == post &&
            known->plan.friendly == friendly &&
            (known->plan.twists & AT_BYSTANDER) == (plan->twists & AT_BYSTANDER)) {
            const Evidence *evidence = &known->evidence;
            if (evidence->harm || evidence->other_heard || evidence->ineligible ||
                post != plan->other_post)
                add_variation(answer, known,
                              with_new_states(variation, plan, &known->plan, answer->arena), false);
            return;
        }
    }
    /* That its text then does nothing is news too. */
    Plan moved = *plan;
    Found varied;
    moved.other_post = post;
    moved.friendly = friendly;
    bool attacks_own = plan->deed == DEED_ATTACK && friendly && !(plan->twists & AT_BYSTANDER);
    if (!attacks_own && answer->best->evidence.other_heard && !answer->best->evidence.harm &&
        post <= IN_BASE_ZONE && swu_attempt(answer->search, &moved, answer->best->detour, &varied))
        add_variation(answer, &varied, variation, false);
}

static void vary_places(Answer *answer)
{
    const Plan *plan = &answer->best->plan;
    const char *title = plan->other->card->title;
    Arena *arena = answer->arena;
    const char *side = plan->friendly ? "B's" : "A's own";
    if (plan->other_post != PLAYED_BEFORE)
        vary_place(answer, plan->other_post, !plan->friendly,
                   arena_printf(arena, "%s is %s", title, side));
    if (plan->other_post <= AS_UPGRADE && swu_can_pilot(plan->other->card)) {
        bool as_unit = plan->other_post == AS_UPGRADE;
        vary_place(
            answer, as_unit ? AS_UNIT : AS_UPGRADE, plan->friendly,
            arena_printf(arena, "%s is a %s", title, as_unit ? "unit" : "Pilot on a Vehicle"));
    }
}

/* Where the other card only counts towards something, the difference is the whole answer. */
static void vary_presence(Answer *answer)
{
    const Found *best = answer->best;
    Plan plan = best->plan;
    Found varied;
    plan.left_out = true;
    if (best->evidence.unseen && !best->evidence.other_heard &&
        swu_attempt(answer->search, &plan, best->detour, &varied))
        add_variation(answer, &varied,
                      arena_printf(answer->arena, "there is no %s", plan.other->card->title),
                      false);
}

static void vary_modes(Answer *answer)
{
    const Found *best = answer->best;
    for (size_t rank = 0; best->mode_choice >= 0 && rank < best->mode_count && rank < MOST_MODES;
         rank++) {
        Found varied;
        if (swu_attempt(answer->search, &best->plan, (Detour){(size_t)best->mode_choice, rank},
                        &varied) &&
            swu_have_met(&varied.evidence))
            add_variation(answer, &varied, NULL, false);
    }
}

static bool shield_is_named(const Cast *cast)
{
    Error error;
    const SwuCard *shield = swu_library_token(cast->core->library, TOKEN_SHIELD, &error);
    for (size_t i = 0; i < cast->count; i++)
        if (cast->actors[i].card == shield)
            return true;
    return false;
}

static unsigned twists_to_try(const Answer *answer)
{
    const Cast *cast = &answer->search->cast;
    const Plan *plan = &answer->best->plan;
    const Evidence *evidence = &answer->best->evidence;
    const Interests *doer = &plan->doer->interests;
    const Interests *other = &plan->other->interests;
    unsigned own = swu_twists_of_interest(plan->other) &
                   (WITH_DAMAGE | WITH_EXHAUSTION | WITH_UPGRADE | WITHOUT_INITIATIVE);
    own &= other->words[T_UPGRADED] ? ~0U : ~(unsigned)WITH_UPGRADE;
    unsigned wanted = swu_twists_of_interest(plan->doer) & (STATE_TWISTS | WITHOUT_INITIATIVE);
    wanted = (evidence->doer_heard ? wanted : 0) | (evidence->ineligible ? 0 : own);
    if (plan->other_post == AS_UPGRADE)
        wanted &= ~(unsigned)WITH_UPGRADE;
    if (!shield_is_named(cast) && evidence->harm > 0)
        wanted |= WITH_SHIELD;
    if (evidence->harm > 0 && !evidence->moved &&
        (other->awaits_defeat || other->has_bounty || other->words[M_UNDYING]))
        wanted |= WITH_WOUNDS;
    if (evidence->harm > 0 && other->words[E_CAPTURE])
        wanted |= WITH_CAPTIVE;
    if (plan->other->card->keywords[HIDDEN])
        wanted |= JUST_PLAYED;
    if (plan->twists & AT_BYSTANDER)
        return (wanted & WITHOUT_INITIATIVE) | (plan->twists & STATE_TWISTS) |
               (cast->count > 2 ? WITH_EXTRAS_ACROSS : 0);
    if (evidence->doer_heard && (doer->words[C_ANY] || doer->words[V_COUNT]))
        wanted |= WITH_FRIEND;
    if (doer->coordinates && !(plan->twists & WITH_FRIEND))
        wanted |= WITH_CROWD;
    if (doer->words[E_ATTACK] && plan->friendly)
        wanted |= WITH_FOE;
    return wanted | (plan->twists & ~(unsigned)WITH_FOE) |
           (cast->count > 2 ? WITH_EXTRAS_ACROSS : 0);
}

/* NULL if what the board assumes says it best. */
static const char *twist_text(const Plan *plan, Twist twist, Arena *arena)
{
    static const struct {
        Twist twist;
        const char *with;
        const char *without;
    } WORDS[] = {{WITH_FRIEND, NULL, "A has no other unit"},
                 {WITH_FOE, NULL, "B has no other unit"},
                 {WITH_CROWD, "A has two more units", "A has no other unit"},
                 {WITH_CARDS, NULL, "there is no such card to use"},
                 {WITH_HISTORY, NULL, "nothing else has happened this phase"},
                 {WITHOUT_INITIATIVE, "B has the initiative", "A has the initiative"},
                 {WITH_EXTRAS_ACROSS, "the further cards are on the other side", ""},
                 {WITH_SHIELD, NULL, "has no Shield"},
                 {WITH_DAMAGE, NULL, "is undamaged"},
                 {WITH_WOUNDS, NULL, "is undamaged"},
                 {WITH_EXHAUSTION, NULL, "is ready"},
                 {WITH_UPGRADE, NULL, "has no upgrade"},
                 {WITH_CAPTIVE, NULL, "guards nothing"},
                 {HAS_ATTACKED, NULL, "has not attacked"},
                 {JUST_PLAYED, NULL, "has been in play since an earlier phase"}};
    size_t i = 0;
    while (WORDS[i].twist != twist)
        i++;
    bool with = plan->twists & twist;
    if (!(twist & STATE_TWISTS))
        return with ? WORDS[i].with : WORDS[i].without;
    return arena_printf(arena, "%s %s", swu_state_subject(plan),
                        with ? swu_state_text(twist) : WORDS[i].without);
}

/* Players expect a Shield to stop indirect damage and -X/-X, and a Shielded unit usually has one.
 */
static bool shield_is_in_question(const Plan *plan)
{
    const bool *words = plan->doer->interests.words;
    return plan->other->card->keywords[SHIELDED] || words[E_INDIRECT] || words[M_UNPREVENTABLE];
}

static void vary_twists(Answer *answer)
{
    const Found *best = answer->best;
    unsigned wanted = twists_to_try(answer);
    /* What the first board needed comes before what it lacks. */
    const unsigned rounds[] = {wanted & best->plan.twists, wanted & ~best->plan.twists};
    for (size_t round = 0; round < COUNT_OF(rounds); round++) {
        for (unsigned twist = 1; twist <= LAST_TWIST; twist <<= 1) {
            Plan plan = best->plan;
            Found varied;
            plan.twists ^= twist;
            if (!(rounds[round] & twist) ||
                !swu_attempt(answer->search, &plan, best->detour, &varied))
                continue;
            if (round == 0 || swu_have_met(&varied.evidence))
                add_variation(answer, &varied, twist_text(&plan, twist, answer->arena),
                              twist == WITH_SHIELD && shield_is_in_question(&plan));
        }
    }
}

/* Whether two boards differ in no more than a variation would. */
static bool is_same_deed(const Found *one, const Found *other)
{
    const Plan *a = &one->plan;
    const Plan *b = &other->plan;
    bool both_attack = a->deed >= DEED_ATTACK && b->deed >= DEED_ATTACK && a->deed != DEED_FALL &&
                       b->deed != DEED_FALL;
    bool same_post = a->other_post == b->other_post ||
                     (a->other_post <= AS_UPGRADE && b->other_post <= AS_UPGRADE);
    bool same_voices = one->evidence.other_heard == other->evidence.other_heard &&
                       one->evidence.doer_heard == other->evidence.doer_heard;
    if (a->doer != b->doer || a->doer_post != b->doer_post || !same_post)
        return false;
    if (a->other_post == PLAYED_BEFORE && a->deed >= DEED_ATTACK && b->deed >= DEED_ATTACK)
        return !other->evidence.refused || one->evidence.refused;
    if (a->deed == b->deed && (a->twists & AT_BYSTANDER) == (b->twists & AT_BYSTANDER))
        return true;
    return (a->deed == b->deed || both_attack) && same_voices && !other->evidence.refused &&
           !(b->deed == DEED_ATTACK_BASE && b->other->card->keywords[SENTINEL]);
}

static bool is_worth_telling(const Search *search, const Found *found)
{
    const Plan *plan = &found->plan;
    const Evidence *evidence = &found->evidence;
    bool by_first = plan->doer == search->cast.actors;
    if (!evidence->reach && !evidence->other_heard)
        return by_first && plan->deed <= DEED_USE && plan->other_post == AS_UNIT;
    /* An attack by or on a plain unit that merely carries one of the cards says little. */
    if (plan->doer_post == AS_UPGRADE)
        return evidence->doer_heard && evidence->other_heard;
    if (plan->other_post == AS_UPGRADE && plan->deed == DEED_ATTACK)
        return evidence->other_heard;
    if (by_first && plan->deed <= DEED_ATTACK && !(plan->twists & AT_BYSTANDER))
        return !evidence->refused || evidence->other_heard;
    return evidence->other_heard ||
           (evidence->doer_heard && evidence->reach && plan->other_post == AS_UNIT);
}

static void add_other_deeds(Answer *answer)
{
    const Search *search = answer->search;
    Meetings *meetings = answer->meetings;
    size_t most = meetings->count + MOST_OTHER_DEEDS;
    for (const Found *found = search->found + 1;
         found < search->found + search->count && meetings->count < most &&
         meetings->count < MOST_BOARDS;
         found++) {
        bool repeats = false;
        for (const Found *earlier = search->found; earlier < found; earlier++)
            repeats |= is_same_deed(earlier, found);
        if (repeats || !is_worth_telling(search, found))
            continue;
        Meeting meeting = swu_tell(&search->cast, found);
        if (!is_told(meetings, &meeting))
            add_board(meetings, meeting, answer->arena);
    }
}

static void add_passing(const Search *search, Meetings *meetings)
{
    Meeting meeting = swu_tell(&search->cast, &search->passing);
    add_board(meetings, meeting, search->cast.arena);
    for (size_t i = 0; i < meeting.reasons.count; i++) {
        const TraceLine *line = &meeting.reasons.lines[i];
        if (text_equal(line->cite, "swu:7.7.4a"))
            meetings->caveat =
                "They may when the delayed effect comes; the sandbox can play on to it.";
        else if (ends_with(line->text, " is not met.") && !meetings->caveat)
            meetings->caveat = "They may where the condition below is met.";
    }
}

static bool gather_cast(const Encounter *encounter, Cast *cast, Meetings *meetings)
{
    const Core *core = cast->core;
    for (size_t i = 0; i < encounter->count; i++) {
        const SwuCard *card = swu_library_card(core->library, encounter->cards[i], NULL);
        if (!card || !card->encoded) {
            meetings->unsupported = core->shelf->cards[encounter->cards[i]].name;
            return false;
        }
        cast->actors[cast->count++] = swu_actor(card);
    }
    for (size_t i = 0; i < encounter->stand_ins.count; i++) {
        long index = shelf_find(core->shelf, encounter->stand_ins.items[i], "unit");
        const SwuCard *card =
            index >= 0 ? swu_library_card(core->library, (size_t)index, NULL) : NULL;
        if (card && card != cast->actors[0].card && card != cast->actors[1].card)
            *ARENA_PUSH(cast->arena, cast->stand_ins, cast->stand_in_count) = card;
    }
    return true;
}

void swu_meet(const Core *core, const Encounter *encounter, Arena *arena, Meetings *meetings)
{
    Search search = {.cast = {core, arena}, .quick = encounter->quick};
    const Actor *actors = search.cast.actors;
    *meetings = (Meetings){0};
    if (encounter->count < 2 || !gather_cast(encounter, &search.cast, meetings))
        return;
    swu_explore(&search, &actors[0], &actors[1]);
    if (!encounter->quick || !search.count)
        swu_explore(&search, &actors[1], &actors[0]);
    meetings->met = search.count > 0;
    if (!meetings->met) {
        meetings->unsupported = search.unsupported;
        if (search.passing.plan.doer && !encounter->quick)
            add_passing(&search, meetings);
        return;
    }
    qsort(search.found, search.count, sizeof *search.found, by_interest);
    if (encounter->quick) {
        add_board(meetings, (Meeting){.interest = search.found->interest}, arena);
        return;
    }
    add_board(meetings, swu_tell(&search.cast, search.found), arena);
    Answer answer = {&search, search.found, meetings, arena};
    vary_places(&answer);
    vary_presence(&answer);
    vary_modes(&answer);
    vary_twists(&answer);
    add_other_deeds(&answer);
}
