/* Which rulings bear on a meeting: those on both cards, and those on one of them whose rules the
 * boards really used. */
#include "corpus/index/entry.h"
#include "corpus/index/related.h"
#include "session/playing/try.h"

#include <ctype.h>
#include <string.h>

/* A ruling on more cards than this is about a wording that they share, not about any pair. */
enum { BROAD_RULING = 12, SHORTEST_NAME = 4 };

static bool is_listed(const Items *items, const char *id)
{
    for (size_t i = 0; i < items->count; i++) {
        if (text_equal(items->items[i].id, id))
            return true;
    }
    return false;
}

Items try_shared_rulings(Corpus *corpus, Arena *arena, const Item *const *cards)
{
    Items first = corpus_referring(corpus, arena, cards[0]->id, KIND_RULING);
    Items second = corpus_referring(corpus, arena, cards[1]->id, KIND_RULING);
    Items shared = {0};
    for (const Item *ruling = first.items; ruling && ruling < first.items + first.count; ruling++) {
        const Entry *entry =
            is_listed(&second, ruling->id) ? corpus_entry(corpus, arena, ruling->id) : NULL;
        if (entry && entry->cards.count <= BROAD_RULING)
            *ARENA_PUSH(arena, shared.items, shared.count) = *ruling;
    }
    return shared;
}

/* "swu:7.5.7" takes in "swu:7.5.7a" and "swu:7.5.7.1", but not "swu:7.5.70". */
static bool was_used(const char *rule, const Meeting *meeting)
{
    for (size_t i = 0; i < meeting->rules.count; i++) {
        const char *used = meeting->rules.items[i];
        if (starts_with(used, rule) && !isdigit((unsigned char)used[strlen(rule)]))
            return true;
    }
    return false;
}

/* The rule that a ruling cites first is the one that it is about. */
static bool turns_on_used_rules(const Entry *ruling, const Meeting *meeting)
{
    size_t used = 0;
    for (size_t i = 0; i < ruling->see.count; i++)
        used += was_used(ruling->see.items[i], meeting);
    return used && (was_used(ruling->see.items[0], meeting) || 2 * used >= ruling->see.count);
}

static bool is_in_a_name_tried(const Trial *trial, const char *word)
{
    for (size_t i = 0; i < trial->named.count; i++) {
        if (strstr(trial->cards[i]->title, word))
            return true;
    }
    return false;
}

/* Whether its title names another of its cards, and so tells of a meeting with that one. */
static bool is_about_a_third_card(const Entry *ruling, const Trial *trial, Arena *arena)
{
    for (size_t i = 0; i < ruling->cards.count && ruling->cards.count <= BROAD_RULING; i++) {
        const char *name = ruling->cards.items[i];
        Strings words = text_split(arena, arena_strndup(arena, name, strcspn(name, ",")), " ");
        for (size_t j = 0; j < words.count; j++) {
            const char *word = words.items[j];
            if (strlen(word) >= SHORTEST_NAME && isupper((unsigned char)*word) &&
                strstr(ruling->item.title, word) && !is_in_a_name_tried(trial, word))
                return true;
        }
    }
    return false;
}

/* The first board on which it bears, or the number of boards. A ruling on one of the first two
 * cards is about that card's text, which must be at work there. */
static size_t board_borne_on(const Entry *ruling, const Meetings *meetings, size_t place)
{
    size_t index = 0;
    for (; index < meetings->count; index++) {
        const Meeting *meeting = &meetings->items[index];
        bool heard = place >= COUNT_OF(meeting->heard) || meeting->heard[place];
        if (heard && turns_on_used_rules(ruling, meeting))
            break;
    }
    return index;
}

void try_gather_rulings(Corpus *corpus, Arena *arena, Trial *trial)
{
    const Meetings *meetings = &trial->meetings;
    /* By the board that they bear on, and for each the narrow ones before the broad. */
    size_t rank_count = 2 * meetings->count;
    Items *ranks = arena_alloc(arena, (rank_count + 1) * sizeof *ranks);
    for (size_t place = 0; place < trial->named.count && meetings->met; place++) {
        Items own = corpus_referring(corpus, arena, trial->cards[place]->id, KIND_RULING);
        for (const Item *item = own.items; item && item < own.items + own.count; item++) {
            const Entry *ruling = corpus_entry(corpus, arena, item->id);
            /* An erratum that only rewords a card changes no result. */
            if (!ruling || starts_with(item->title, "Erratum of wording") ||
                is_about_a_third_card(ruling, trial, arena))
                continue;
            size_t rank =
                2 * board_borne_on(ruling, meetings, place) + (ruling->cards.count > BROAD_RULING);
            if (rank < rank_count)
                *ARENA_PUSH(arena, ranks[rank].items, ranks[rank].count) = *item;
        }
    }
    trial->rulings = try_shared_rulings(corpus, arena, trial->cards);
    trial->shared_rulings = trial->rulings.count;
    for (const Items *rank = ranks; rank < ranks + rank_count; rank++) {
        for (size_t i = 0; i < rank->count; i++) {
            if (!is_listed(&trial->rulings, rank->items[i].id))
                *ARENA_PUSH(arena, trial->rulings.items, trial->rulings.count) = rank->items[i];
        }
    }
}
