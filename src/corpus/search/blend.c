#include "corpus/search/blend.h"

#include "corpus/index/index.h"
#include "corpus/search/closeness.h"
#include "corpus/search/query_cues.h"

#include <math.h>
#include <stdlib.h>

/* As scripts/fit-lookup prints them. */
static const double WEIGHTS[SIGN_COUNT] = {
    [SIGN_LIKENESS] = 17.8, [SIGN_RELEVANCE] = 1.0, [SIGN_COVERAGE] = 2.2,
    [SIGN_ASK_FIT] = 2.8,   [SIGN_PHRASES] = 3.0,   [SIGN_LISTED] = 1.9,
    [SIGN_RULING] = -2.2,   [SIGN_TERM] = -4.4,     [SIGN_HEADING] = -0.4,
};

/* How many entries join the list for their gist alone, and how like the query's it must be. */
enum { MOST_JOINERS = 15 };
static const double LEAST_LIKENESS = 0.15;
/* A card is what was wanted if so much of the query is its name, or is on it at all. */
static const double MOSTLY_NAME = 0.5;
static const double WHOLLY_COVERED = 0.9;
/* But not if the query goes on to say this much besides. */
enum { QUESTION_WORDS = 4, QUESTION_IDEAS = 2 };
enum { ENTRIES_BEFORE_OTHER_CARDS = 5 };

void blend_signs(const Query *query, const Candidate *candidate, double signs[SIGN_COUNT])
{
    const Profile *profile = &query->profiles[candidate->row];
    signs[SIGN_LIKENESS] = candidate->likeness;
    signs[SIGN_RELEVANCE] = candidate->relevance;
    signs[SIGN_COVERAGE] = candidate->coverage;
    signs[SIGN_ASK_FIT] = candidate->ask_fit;
    signs[SIGN_PHRASES] = candidate->phrases;
    signs[SIGN_LISTED] = candidate->listed;
    signs[SIGN_RULING] = profile->kind == KIND_RULING;
    signs[SIGN_TERM] = profile->kind == KIND_TERM;
    signs[SIGN_HEADING] = profile->subrules > 0;
}

static double blended_score(const Query *query, const Candidate *candidate)
{
    double signs[SIGN_COUNT];
    blend_signs(query, candidate, signs);
    double score = 0;
    for (size_t i = 0; i < SIGN_COUNT; i++)
        score += WEIGHTS[i] * signs[i];
    return score;
}

typedef struct {
    const Query *query;
    size_t game_place;
} Source;

static const char *find_association(void *context, const char *cue)
{
    const Source *source = context;
    Arena *arena = source->query->arena;
    Rows rows =
        index_query(source->query->corpus, arena, "SELECT line FROM association WHERE cue = ?", "t",
                    association_key(arena, source->game_place, cue));
    return rows.count > 0 ? rows.items[0][0].text : NULL;
}

/* The likeness of each row to the query, or NULL if the game has no associations. */
static float *likeness_by_row(Query *query, size_t game_place)
{
    Rows games = index_kept_rows(query->corpus, "SELECT place, bytes FROM gists");
    const Cell *game = NULL;
    for (size_t i = 0; i < games.count; i++)
        if (games.items[i][0].number == (int64_t)game_place)
            game = games.items[i];
    if (!game)
        return NULL;
    Cues cues = query_cues(query, game_place);
    Gist gist = gist_of(&(Associations){find_association, &(Source){query, game_place}}, &cues);
    const PackedGist *entries = (const PackedGist *)(const void *)game[1].text;
    size_t count = game[1].size / sizeof *entries;
    float *likeness = arena_alloc(query->arena, (count + 1) * sizeof *likeness);
    gist_compare(&gist, entries, count, likeness);
    float *by_row = arena_alloc(query->arena, query->profile_count * sizeof *by_row);
    for (size_t i = 0; i < count; i++)
        if (entries[i].row < query->profile_count)
            by_row[entries[i].row] = likeness[i];
    return by_row;
}

static bool has_row(Candidates list, size_t row)
{
    for (size_t i = 0; i < list.count; i++)
        if (list.items[i].row == row)
            return true;
    return false;
}

static bool names_cards_in_passing(const Query *query)
{
    size_t names = query->mentions.count;
    size_t words = query->words.count;
    for (size_t i = 0; i < names; i++)
        words -= query->mentions.items[i].end - query->mentions.items[i].first;
    return names > 0 && words >= QUESTION_WORDS && query->idea_count >= names + QUESTION_IDEAS;
}

/* Whether the query is the entry's title, or is a card and a topic that this ruling has both of. */
static bool is_asked_for(const Query *query, const Candidate *entry)
{
    return entry->title_fit >= WHOLLY_COVERED ||
           (entry->named && entry->coverage >= WHOLLY_COVERED && !names_cards_in_passing(query));
}

/* The entries among `by_words`, and the best of those that the words alone would have missed. */
static Candidates scored_entries(const Query *query, const Tallies *tallies, Candidates by_words,
                                 const float *likeness)
{
    Candidates list = {
        arena_alloc(query->arena, (by_words.count + MOST_JOINERS) * sizeof *list.items)};
    for (size_t row = 0; row < query->profile_count; row++) {
        if (likeness[row] < LEAST_LIKENESS || has_row(by_words, row))
            continue;
        Candidate candidate = tallied_candidate(tallies, row);
        candidate.score = likeness[row];
        shortlist_add(&list, MOST_JOINERS, &candidate);
    }
    measure_closeness(query, list);
    for (size_t i = 0; i < by_words.count; i++)
        if (query->profiles[by_words.items[i].row].kind != KIND_CARD)
            list.items[list.count++] = by_words.items[i];
    for (Candidate *entry = list.items; entry < list.items + list.count; entry++) {
        entry->has_gist = true;
        entry->likeness = likeness[entry->row];
        bool settled = entry->row == by_words.items[0].row && is_asked_for(query, entry);
        entry->score = settled ? INFINITY : blended_score(query, entry);
    }
    qsort(list.items, list.count, sizeof *list.items, compare_candidates);
    return list;
}

/* A card that is what was wanted keeps the place that its words won. Any other, such as one that a
 * question names in passing, waits until the best entries have been listed. */
static Candidates with_cards(const Query *query, Candidates entries, Candidates by_words)
{
    Candidates list = {
        arena_alloc(query->arena, (entries.count + by_words.count) * sizeof *list.items)};
    bool in_passing = names_cards_in_passing(query);
    size_t taken = 0;
    for (size_t place = 0; place < by_words.count; place++) {
        const Candidate *card = &by_words.items[place];
        if (query->profiles[card->row].kind != KIND_CARD)
            continue;
        bool wanted =
            !in_passing && (card->in_name > MOSTLY_NAME || card->coverage >= WHOLLY_COVERED);
        while (taken < entries.count &&
               (list.count < place || (!wanted && taken < ENTRIES_BEFORE_OTHER_CARDS)))
            list.items[list.count++] = entries.items[taken++];
        list.items[list.count++] = *card;
    }
    while (taken < entries.count)
        list.items[list.count++] = entries.items[taken++];
    return list;
}

Candidates blend_with_gists(Query *query, const Tallies *tallies, Candidates by_words)
{
    const float *likeness = likeness_by_row(query, query->profiles[by_words.items[0].row].game);
    if (!likeness)
        return by_words;
    return with_cards(query, scored_entries(query, tallies, by_words, likeness), by_words);
}
