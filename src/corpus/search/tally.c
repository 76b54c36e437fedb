/* BM25 over weighted fields. A row gets the most that it has of any wording of an idea, and the sum
 * of that over the ideas. Only the rows in a word's postings are touched for that word. */
#include "corpus/search/tally.h"

#include <stdlib.h>

enum { BROAD_NAME_WORDS = 40 };

static const struct {
    double weight;
    double usual_length;
    double length_effect;
} fields[FIELD_COUNT] = {
    [FIELD_TITLE] = {2.5, 6, 0.4},   [FIELD_ASKS] = {1.8, 20, 0.4}, [FIELD_TEXT] = {1.0, 40, 0.6},
    [FIELD_CONTEXT] = {0.8, 6, 0.0}, [FIELD_CARDS] = {2.0, 5, 0.2}, [FIELD_ASIDES] = {0.3, 40, 0.6},
};
static const double SATURATION = 1.2;

/* What a named card is worth to the card itself, and to the rulings that list it. */
static const float MENTION_RELEVANCE = 0.7F;
static const float RULING_SHARE = 0.9F;
static const float BROAD_RULING_SHARE = 0.6F;

static double strength(const Posting *posting, const Profile *profile)
{
    double frequency = 0;
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        if (posting->counts[i] == 0)
            continue;

        double stretch = profile->lengths[i] / fields[i].usual_length - 1;
        frequency +=
            fields[i].weight * posting->counts[i] / (1 + fields[i].length_effect * stretch);
    }
    return frequency / (frequency + SATURATION);
}

/* What one row has of a wording, of an idea, or of the query. */
typedef struct {
    float relevance;
    float coverage;
    float in_name;
} Share;

struct Tally {
    Share wording;
    Share idea; /* the most that it has of any wording of the last idea that touched it */
    Share total;
    const Wording *last_wording;
    const Idea *last_idea;
    bool named;
    bool listed;
};

static Tally *tally_of(Tallies *tallies, uint32_t row)
{
    if (!tallies->places[row]) {
        tallies->items[tallies->count] = (Tally){0};
        tallies->places[row] = ++tallies->count;
    }
    return &tallies->items[tallies->places[row] - 1];
}

static void raise_part(float *total, float *best, float share, float part)
{
    if (share <= *best)
        return;
    *total += part * (share - *best);
    *best = share;
}

static void raise_share(const Query *query, const Idea *idea, Tally *tally, Share share)
{
    if (tally->last_idea != idea)
        tally->idea = (Share){0};
    tally->last_idea = idea;
    float part = (float)(idea->weight / query->weight);
    raise_part(&tally->total.relevance, &tally->idea.relevance, share.relevance, part);
    raise_part(&tally->total.coverage, &tally->idea.coverage, share.coverage, part);
    raise_part(&tally->total.in_name, &tally->idea.in_name, share.in_name, part);
}

static void tally_wording(const Query *query, const Idea *idea, const Wording *wording,
                          Tallies *tallies)
{
    for (size_t i = 0; i < wording->count; i++) {
        const Term *term = &query->terms[wording->terms[i]];
        double part = wording->weight * term->rarity / wording->rarity;
        for (size_t j = 0; j < term->postings.count; j++) {
            const Posting *posting = &term->postings.items[j];
            const Profile *profile = query_profile(query, posting->row);
            if (!profile)
                continue;
            Tally *tally = tally_of(tallies, posting->row);
            if (tally->last_wording != wording)
                tally->wording = (Share){0};
            tally->last_wording = wording;
            tally->wording.relevance += (float)(part * strength(posting, profile));
            tally->wording.coverage += (float)part;
            if (wording->literal &&
                posting->counts[profile->kind == KIND_CARD ? FIELD_TITLE : FIELD_CARDS]) {
                tally->wording.in_name += (float)part;
                tally->named |= wording->names && term->name_like;
            }
            raise_share(query, idea, tally, tally->wording);
        }
    }
}

static void tally_named(const Query *query, const Idea *idea, const RowList *rows, Tallies *tallies)
{
    for (size_t i = 0; i < rows->count; i++) {
        const Profile *profile = query_profile(query, rows->items[i]);
        if (!profile)
            continue;
        /* A ruling on dozens of cards is hardly about any one of them. */
        bool broad = profile->lengths[FIELD_CARDS] > BROAD_NAME_WORDS;
        float share = 1;
        if (profile->kind != KIND_CARD)
            share = broad ? BROAD_RULING_SHARE : RULING_SHARE;
        Tally *tally = tally_of(tallies, rows->items[i]);
        raise_share(query, idea, tally, (Share){MENTION_RELEVANCE * share, share, 1});
        tally->named |= !broad;
        tally->listed = profile->kind != KIND_CARD;
    }
}

Tallies tally_matches(const Query *query)
{
    Tallies tallies = {.places = xcalloc(query->profile_count, sizeof *tallies.places),
                       .items = xmalloc(query->profile_count * sizeof *tallies.items)};
    for (const Idea *idea = query->ideas; idea < query->ideas + query->idea_count; idea++) {
        for (size_t i = 0; i < idea->count; i++)
            tally_wording(query, idea, &idea->wordings[i], &tallies);
        if (!idea->mention)
            continue;
        tally_named(query, idea, &idea->mention->cards, &tallies);
        tally_named(query, idea, &idea->mention->rulings, &tallies);
    }
    return tallies;
}

void tallies_free(Tallies *tallies)
{
    free(tallies->places);
    free(tallies->items);
    *tallies = (Tallies){0};
}

Candidate tallied_candidate(const Tallies *tallies, size_t row)
{
    if (!tallies->places[row])
        return (Candidate){.row = row};
    const Tally *tally = &tallies->items[tallies->places[row] - 1];
    return (Candidate){.row = row,
                       .relevance = tally->total.relevance,
                       .coverage = tally->total.coverage,
                       .in_name = tally->total.in_name,
                       .named = tally->named,
                       .listed = tally->listed};
}
