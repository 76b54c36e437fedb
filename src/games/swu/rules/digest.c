/* Two orders of the same deeds leave different bytes: the history is in another order, and tokens
 * have each other's places. A digest sees through that by adding up the hashes of a state's parts.
 * It may tell equal games apart, which only costs time, but must never do the opposite: so it takes
 * whole structs where it can, and leaves out only what is known not to matter. */
#include "games/swu/rules/digest.h"

#include <stddef.h>
#include <string.h>

/* Unused entries are kept zeroed, so those that `to` no longer uses are cleared. */
static void copy_used(void *to, size_t old_count, const void *from, size_t count, size_t size)
{
    memcpy(to, from, count * size);
    if (old_count > count)
        memset((char *)to + count * size, 0, (old_count - count) * size);
}

void swu_copy_state(void *to, const void *from)
{
    SwuState *a = to;
    const SwuState *b = from;
    copy_used(a->pieces, a->card_count + 1U, b->pieces, b->card_count + 1U, sizeof(Piece));
    copy_used(a->events, a->event_count, b->events, b->event_count, sizeof(Event));
    copy_used(a->lasting, a->lasting_count, b->lasting, b->lasting_count, sizeof(Lasting));
    copy_used(a->delayed, a->delayed_count, b->delayed, b->delayed_count, sizeof(Delayed));
    copy_used(a->usage, a->usage_count, b->usage, b->usage_count, sizeof(Usage));
    memcpy(a, b, offsetof(SwuState, pieces));
}

static inline uint64_t scramble(uint64_t word)
{
    word *= 0x9fb21c651e98df25U;
    return (word ^ word >> 32) * 0xd6e8feb86659fd93U;
}

/* Most of a search's time can go here. Unlike hash_bytes, this need not be the same on every
 * machine, and no word waits for the one before. */
__attribute__((always_inline)) static inline uint64_t hash_block(uint64_t seed, const void *bytes,
                                                                 size_t length)
{
    uint64_t sum = scramble(seed + 1);
#pragma GCC unroll 16
    for (size_t at = 0; at < length; at += sizeof sum) {
        uint64_t word = 0;
        if (length - at >= sizeof word)
            memcpy(&word, (const char *)bytes + at, sizeof word);
        else
            memcpy(&word, (const char *)bytes + at, length % sizeof word);
        word = scramble(word ^ (at + 1) * 0x9e3779b97f4a7c15U);
        sum += word ^ word >> 29;
    }
    sum = scramble(sum);
    return sum ^ sum >> 32;
}

/* The piece that was last seen in some place. Few change from one digest to the next. */
typedef struct KnownPiece {
    Piece piece;
    uint64_t hash;
} KnownPiece;

typedef struct Digest {
    const SwuState *state;
    CardSet pinned; /* something refers to these by their places */
    Ref oldest;     /* and may refer to any up to this one */
    uint64_t sum;
    KnownPiece *known;
} Digest;

/* Keeps parts of different kinds from standing in for each other. */
typedef enum Part {
    PART_TABLE = 1,
    PART_PIECE,
    PART_EVENT,
    PART_LASTING,
    PART_DELAYED,
    PART_USAGE,
    PART_TRIGGER
} Part;

static uint64_t seed_of(Part part, unsigned detail)
{
    return (uint64_t)part << 32 | detail;
}

static uint64_t hash_scope(Digest *digest, const Scope *scope, uint64_t hash)
{
    const Attack *attack = &scope->attack;
    const Ref cards[] = {scope->self,     scope->that,      scope->cause,   scope->named,
                         scope->opponent, attack->attacker, attack->target, attack->other_target};
    const int16_t figures[] = {scope->amount,
                               scope->number,
                               scope->you,
                               scope->controller,
                               scope->delayed,
                               attack->ambush,
                               attack->serial,
                               (int16_t)attack->first_event,
                               attack->attacking_player,
                               attack->defending_player};
    for (size_t i = 0; i < COUNT_OF(cards); i++)
        set_add(&digest->pinned, cards[i]);
    for (size_t i = 0; i < COUNT_OF(scope->kept); i++)
        if (!set_is_empty(&scope->kept[i])) {
            digest->pinned = swu_set_union(digest->pinned, scope->kept[i]);
            hash = hash_block(hash + i, &scope->kept[i], sizeof(CardSet));
        }
    if (!set_is_empty(&scope->stale))
        hash = hash_block(~hash, &scope->stale, sizeof(CardSet));
    return hash_block(hash, cards, sizeof cards) ^ hash_block(~hash, figures, sizeof figures);
}

static uint64_t hash_trigger(Digest *digest, const Trigger *trigger)
{
    const void *const texts[] = {trigger->ability, trigger->effect, trigger->delayed};
    const int16_t figures[] = {(int16_t)trigger->event, trigger->self_moves, trigger->that_moves,
                               trigger->cause_moves, (int16_t)trigger->layer};
    uint64_t hash =
        trigger->repeats ? hash_trigger(digest, trigger->repeats) : seed_of(PART_TRIGGER, 0);
    hash = hash_block(hash_block(hash, texts, sizeof texts), figures, sizeof figures);
    return hash_scope(digest, &trigger->scope, hash);
}

/* The order of lasting effects counts only among those that could be on one card. */
static void add_effects(Digest *digest)
{
    const SwuState *state = digest->state;
    for (const Lasting *lasting = state->lasting; lasting < state->lasting + state->lasting_count;
         lasting++) {
        unsigned rank = 0;
        for (const Lasting *earlier = state->lasting; earlier < lasting; earlier++)
            rank += earlier->card == lasting->card || !earlier->card || !lasting->card;
        digest->sum += hash_block(seed_of(PART_LASTING, rank), lasting, sizeof *lasting);
        set_add(&digest->pinned, lasting->card);
        set_add(&digest->pinned, lasting->self);
        set_add(&digest->pinned, lasting->named);
        for (size_t i = 0; i < COUNT_OF(lasting->kept); i++)
            set_add(&digest->pinned, lasting->kept[i]);
    }
    for (const Delayed *delayed = state->delayed; delayed < state->delayed + state->delayed_count;
         delayed++)
        digest->sum += hash_scope(digest, &delayed->scope,
                                  (uintptr_t)delayed->effect + seed_of(PART_DELAYED, 0));
    for (const Usage *usage = state->usage; usage < state->usage + state->usage_count; usage++) {
        digest->sum += hash_block(seed_of(PART_USAGE, 0), usage, sizeof *usage);
        set_add(&digest->pinned, usage->card);
    }
}

static inline bool keeps_its_place(const Digest *digest, Ref card)
{
    return card <= digest->oldest || digest->state->pieces[card].id ||
           set_has(digest->pinned, card);
}

/* Stray padding can only make equal things look different, which is safe here. A call of memcmp
 * would take longer than this. */
static inline bool same_bytes(const Piece *a, const Piece *b)
{
    uintptr_t differing = 0;
#pragma GCC unroll 32
    for (size_t at = 0; at < sizeof *a; at += sizeof differing) {
        uintptr_t one;
        uintptr_t other;
        memcpy(&one, (const char *)a + at, sizeof one);
        memcpy(&other, (const char *)b + at, sizeof other);
        differing |= one ^ other;
    }
    return !differing;
}

static inline uint64_t hash_piece(const Digest *digest, Ref card, bool in_its_place)
{
    const Piece *piece = &digest->state->pieces[card];
    KnownPiece *known = &digest->known[card];
    if (!same_bytes(&known->piece, piece)) {
        memcpy(&known->piece, piece, sizeof *piece);
        known->hash = hash_block(seed_of(PART_PIECE, 0), piece, sizeof *piece);
    }
    if (!in_its_place)
        return known->hash;
    uint64_t hash = scramble(known->hash + card);
    return hash ^ hash >> 29;
}

static void add_pieces(Digest *digest)
{
    uint64_t sum = 0;
    FOR_CARDS (card, digest->state) {
        bool keeps = keeps_its_place(digest, card);
        if (keeps || digest->state->pieces[card].now.zone != IN_NO_ZONE)
            sum += hash_piece(digest, card, keeps);
    }
    digest->sum += sum;
}

/* The events that something may look back on: card texts, the limit on readying, and Hidden. */
static bool is_recalled(const SwuState *state, const Event *event)
{
    if (state->repertoire.recalled & EVENT_BIT(event->word))
        return true;
    if (event->word == ON_READIED)
        return state->repertoire.kinds & KIND(M_READIES);
    return (event->word == ON_PLAYED || event->word == ON_DEPLOYED || event->word == ON_CREATED) &&
           state->pieces[event->first].id;
}

/* Of the history's order only that of the cards played counts, for "the first". */
static void add_history(Digest *digest, bool sealed, int settled)
{
    const SwuState *state = digest->state;
    bool ordered = !sealed || state->repertoire.recalled & EVENT_BIT(ON_PLAYED);
    unsigned played = 0;
    for (int i = 0; i < state->event_count; i++) {
        Event event = state->events[i];
        if (sealed && i < settled && !is_recalled(state, &event))
            continue;
        unsigned rank = event.word == ON_PLAYED && ordered ? ++played : 0;
        uint64_t hash = seed_of(PART_EVENT, i >= settled ? ~(unsigned)(i - settled)
                                                         : 2 * rank + (i >= state->phase_start));
        Ref *const cards[] = {&event.first, &event.second};
        for (size_t k = 0; k < COUNT_OF(cards); k++)
            if (!keeps_its_place(digest, *cards[k])) {
                hash += (2 * k + 1) * hash_piece(digest, *cards[k], false);
                *cards[k] = NO_CARD;
            }
        digest->sum += hash_block(hash, &event, sizeof event);
    }
}

static uint64_t finish(Digest *digest, Run *run, int settled)
{
    const SwuState *state = digest->state;
    size_t table = offsetof(SwuState, tokens_named);
    digest->sum += hash_block(seed_of(PART_TABLE, 0), (const char *)state + table,
                              offsetof(SwuState, pieces) - table);
    digest->known = run_memo(run, (LIMIT_SWU_CARDS + 1) * sizeof(KnownPiece));
    add_effects(digest);
    add_pieces(digest);
    add_history(digest, run_is_sealed(run), settled);
    return digest->sum;
}

uint64_t swu_digest(Run *run, const void *state)
{
    Digest digest = {state};
    return finish(&digest, run, digest.state->event_count);
}

Junction swu_junction(Referee *r, size_t mark)
{
    uint64_t path = r->path + (uint64_t)r->junctions++ * UINT32_MAX;
    return (Junction){path, mark, r->changes, r->state->card_count};
}

void swu_converge(Referee *r, const Junction *junction, uint64_t place)
{
    if (!run_may_converge(r->run))
        return;
    Digest digest = {r->state, r->lapsed, junction->card_count};
    for (size_t i = junction->mark; i < r->waiting_count; i++)
        digest.sum += hash_trigger(&digest, &r->waiting[i]);
    uint64_t hash = hash_block(junction->path, &r->lapsed, sizeof r->lapsed);
    for (const Fight *fight = r->fight; fight; fight = fight->outer)
        hash = hash_block(hash, &fight->attack.defending_player, sizeof(Player));
    const uint64_t parts[] = {finish(&digest, r->run, r->settled), place, r->attacks,
                              r->extra_action, r->changes != junction->changes};
    run_converge(r->run, hash_block(hash, parts, sizeof parts));
}

void swu_reach_milestone(Referee *r, uint64_t place)
{
    /* When a player is eliminated a phase can also end before the step's action. */
    if (!run_may_reach_milestone(r->run) || r->waiting_count || r->state->eliminated)
        return;
    Digest digest = {r->state, r->lapsed};
    const uint64_t parts[] = {finish(&digest, r->run, r->settled), place, r->attacks};
    uint64_t hash = hash_block(0, &r->lapsed, sizeof r->lapsed);
    run_reach_milestone(r->run, hash_block(hash, parts, sizeof parts));
}

Window swu_open_window(Referee *r, size_t mark)
{
    return (Window){swu_junction(r, mark), .player = NOBODY};
}

typedef struct Notes {
    Referee referee;
    Bookmark bookmark;
    Trigger waiting[];
} Notes;

void swu_checkpoint(Referee *r, const Bookmark *bookmark)
{
    if (!run_wants_checkpoint(r->run))
        return;
    /* What a trigger repeats lasts only as long as this try. */
    for (size_t i = 0; i < r->waiting_count; i++)
        if (r->waiting[i].repeats)
            return;
    size_t size = r->waiting_count * sizeof(Trigger);
    Notes *notes = run_checkpoint(r->run, r->state, sizeof *notes + size);
    notes->referee = *r;
    notes->bookmark = *bookmark;
    if (size)
        memcpy(notes->waiting, r->waiting, size);
}

bool swu_restore(Referee *r, Bookmark *bookmark)
{
    const Notes *notes = run_resume(r->run, r->state);
    if (!notes)
        return false;
    jmp_buf *game_over = r->game_over;
    *r = notes->referee;
    r->game_over = game_over;
    r->waiting = arena_copy(run_arena(r->run), notes->waiting, r->waiting_count * sizeof(Trigger));
    r->waiting_room = r->waiting_count;
    *bookmark = notes->bookmark;
    return true;
}
