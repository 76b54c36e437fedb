/* The words come first. Every match is scored from its postings (tally.c), and the best few on how
 * closely their lines follow the query (closeness.c). That settles the game and the places of
 * cards. If the game has associations, its entries are then put in order again, with the entries
 * whose gist is like the query's, by weights that were fitted to table talk (blend.c). */
#include "corpus/search/rank.h"

#include "corpus/search/blend.h"
#include "corpus/search/closeness.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SHORTLIST = 30 };

/* The parts of the score for words. */
static const double COVERAGE_WEIGHT = 0.6;
static const double TITLE_WEIGHT = 0.4;
static const double ASK_WEIGHT = 0.4;
static const double PHRASE_WEIGHT = 0.25;
static const double SUPPORT_WEIGHT = 0.18;
static const double REPEAT_FACTOR = 0.8;
static const double AWAY_FACTOR = 0.75; /* for another game than the user's */

/* What an answer must have. Of table talk that has one, 3% falls short of this likeness. */
static const double LEAST_LIKENESS = 0.36;
static const double COVERAGE_IF_UNLIKE = 0.75;
static const double LEAST_COVERAGE = 0.35; /* where there are no gists */

/* Cards far outnumber rules and repeat their words, so a card, or a ruling on one, must be named to
 * rank with them. When the query asks more than the name, the rulings go before the card. */
static double standing(const Query *query, const Candidate *candidate)
{
    const Profile *profile = &query->profiles[candidate->row];
    double factor = 1;
    if (profile->kind == KIND_CARD)
        factor = candidate->named ? fmax(0.5, candidate->in_name) : 0.5;
    else if (profile->kind == KIND_RULING && profile->lengths[FIELD_CARDS] > 0)
        factor = candidate->named ? 1.15 : 0.75;
    else if (profile->kind == KIND_TERM)
        factor = 0.8; /* it points to the rule that says more */
    else if (profile->subrules > 0)
        factor = 0.92;
    if (profile->status == ENTRY_SUPERSEDED)
        factor *= 0.9;
    if (profile->game != query->home_place)
        factor *= AWAY_FACTOR * sqrt(candidate->coverage);
    return factor;
}

static double first_score(const Candidate *candidate)
{
    return candidate->relevance + COVERAGE_WEIGHT * candidate->coverage * candidate->coverage;
}

static Candidates shortlist(const Query *query, const Tallies *tallies, size_t most)
{
    Candidates list = {.items = arena_alloc(query->arena, most * sizeof(Candidate))};
    for (size_t row = 0; row < query->profile_count; row++) {
        if (!tallies->places[row])
            continue;
        Candidate candidate = tallied_candidate(tallies, row);
        candidate.score = first_score(&candidate) * standing(query, &candidate);
        if (candidate.coverage > 0)
            shortlist_add(&list, most, &candidate);
    }
    return list;
}

static double second_score(const Candidate *candidate)
{
    return first_score(candidate) + TITLE_WEIGHT * candidate->title_fit +
           ASK_WEIGHT * candidate->ask_fit + PHRASE_WEIGHT * candidate->phrases;
}

/* A match speaks for the rule above it and for the rules that it refers to, which may say the same
 * in other words. A glossary term adds little to its rule, so it gives way when that is ahead. */
static void follow_leads(const Query *query, const Leads *leads, Candidates *list)
{
    double *support = arena_alloc(query->arena, (list->count + 1) * sizeof *support);
    bool *repeats = arena_alloc(query->arena, list->count + 1);
    for (size_t from = 0; from < list->count; from++) {
        const Candidate *leader = &list->items[from];
        Kind kind = query->profiles[leader->row].kind;
        for (size_t to = 0; kind != KIND_CARD && to < list->count; to++) {
            if (query->profiles[list->items[to].row].kind != KIND_RULE ||
                !strstr(leads[from].leads, leads[to].id) ||
                word_index(leads[from].leads, leads[to].id) < 0)
                continue;
            support[to] = fmax(support[to], leader->score);
            repeats[from] |= kind == KIND_TERM && list->items[to].score > leader->score;
        }
    }
    for (size_t i = 0; i < list->count; i++) {
        Candidate *candidate = &list->items[i];
        candidate->score += SUPPORT_WEIGHT * support[i];
        candidate->score *= repeats[i] ? REPEAT_FACTOR : 1;
    }
}

const char *candidate_rows(const Candidates *list, Arena *arena)
{
    RowList rows = {0};
    for (size_t i = 0; i < list->count; i++)
        *ARENA_PUSH(arena, rows.items, rows.count) = (uint32_t)list->items[i].row;
    return row_list_json(&rows, arena);
}

/* One game's answers are wrong ones for another, so a list has only those of its best match. */
static void keep_to_one_game(const Query *query, Candidates *list)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (query->profiles[list->items[i].row].game == query->profiles[list->items[0].row].game)
            list->items[kept++] = list->items[i];
    }
    list->count = kept;
}

Candidates rank_matches(Query *query, size_t limit)
{
    Tallies tallies = tally_matches(query);
    Candidates list = shortlist(query, &tallies, limit > SHORTLIST ? limit : SHORTLIST);
    const Leads *leads = measure_closeness(query, list);
    for (size_t i = 0; i < list.count; i++)
        list.items[i].score = standing(query, &list.items[i]) * second_score(&list.items[i]);
    follow_leads(query, leads, &list);
    qsort(list.items, list.count, sizeof *list.items, compare_candidates);
    keep_to_one_game(query, &list);
    if (list.count > 0)
        list = blend_with_gists(query, &tallies, list);
    tallies_free(&tallies);
    return list;
}

bool rank_covers(const Query *query, const Candidate *best)
{
    double known = (double)query->idea_count / (double)(query->idea_count + query->strange_words);
    double coverage = known * known * best->coverage;
    if (!best->has_gist)
        return coverage >= LEAST_COVERAGE;
    return best->likeness >= LEAST_LIKENESS || coverage >= COVERAGE_IF_UNLIKE;
}
