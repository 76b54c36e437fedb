#include "corpus/search/closeness.h"

#include "corpus/content/elements.h"
#include "corpus/index/index.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* What two neighbouring words count for if either is a stop word. */
static const double SLIGHT_PAIR = 0.4;

typedef struct {
    const char *stems;    /* each ends in a space */
    const Term *terms[2]; /* the first, and the next that says something; either may be NULL */
    bool telling;         /* neither is a stop word */
    double share;
} Pair;

typedef struct {
    const Query *query;
    Pair pairs[QUERY_WORDS];
    size_t pair_count;
    const char *typed; /* the query's stems, each ending in a space */
    bool *present;     /* for each term, whether the line being read has it */
} Reader;

/* The term whose stem is these bytes, or NULL. */
static const Term *term_spelt(const Query *query, const char *stem, size_t length)
{
    for (const Term *term = query->terms; term < query->terms + query->term_count; term++)
        if (term->stem[0] == stem[0] && strncmp(term->stem, stem, length) == 0 &&
            !term->stem[length])
            return term;
    return NULL;
}

static double line_recall(const Query *query, const bool *present)
{
    double recall = 0;
    for (size_t i = 0; i < query->idea_count; i++) {
        const Idea *idea = &query->ideas[i];
        double best = 0;
        for (size_t j = 0; j < idea->count; j++) {
            const Wording *wording = &idea->wordings[j];
            double rarity = 0;
            for (size_t k = 0; k < wording->count; k++)
                rarity += present[wording->terms[k]] ? query->terms[wording->terms[k]].rarity : 0;
            if (rarity > 0)
                best = fmax(best, wording->weight * rarity / wording->rarity);
        }
        recall += best * idea->weight;
    }
    return recall / query->weight;
}

static size_t count_stop_words(const Query *query, const char *line)
{
    size_t count = 0;
    for (size_t length; (length = strcspn(line, " \n")) > 0;
         line += length + (line[length] == ' ')) {
        char stem[16] = {0};
        if (length >= sizeof stem || term_spelt(query, line, length))
            continue;
        memcpy(stem, line, length);
        count += is_stop_word(stem);
    }
    return count;
}

/* The most of the query that any one line has, lessened by what else that line is about. */
static double best_line_fit(const Reader *reader, const char *lines, double best)
{
    const Query *query = reader->query;
    for (const char *at = lines; *at; at += *at != '\0') {
        const char *line = at;
        size_t words = 0;
        size_t matched = 0;
        memset(reader->present, 0, query->term_count);
        for (size_t length; (length = strcspn(at, " \n")) > 0; at += length + (at[length] == ' ')) {
            const Term *term = term_spelt(query, at, length);
            if (term)
                reader->present[term - query->terms] = true;
            matched += term != NULL;
            words++;
        }
        double recall = matched > 0 ? line_recall(query, reader->present) : 0;
        if (recall <= best)
            continue;
        words -= count_stop_words(query, line);
        best = fmax(best, recall * sqrt((double)matched / (double)words));
    }
    return best;
}

/* `phrase` ends in a space, as every stem in `lines` does. */
static bool has_phrase(const char *lines, const char *phrase)
{
    for (const char *at = strstr(lines, phrase); at; at = strstr(at + 1, phrase))
        if (at == lines || at[-1] == ' ' || at[-1] == '\n')
            return true;
    return false;
}

static int compare_to_posting(const void *row, const void *posting)
{
    size_t left = *(const size_t *)row;
    size_t right = ((const Posting *)posting)->row;
    return (left > right) - (left < right);
}

static uint32_t text_places(const Term *term, size_t row)
{
    if (!term || term->postings.count == 0)
        return 0;
    const Posting *posting = bsearch(&row, term->postings.items, term->postings.count,
                                     sizeof *posting, compare_to_posting);
    return posting ? posting->text_places : 0;
}

static bool text_has_pair(const Pair *pair, size_t row)
{
    uint32_t first = text_places(pair->terms[0], row);
    return first && (first << 1 | first >> 31) & text_places(pair->terms[1], row);
}

static void find_pairs(Reader *reader)
{
    const Query *query = reader->query;
    double total = 0;
    for (size_t i = 0; i + 1 < query->stems.count; i++) {
        const char *const *stems = &query->stems.items[i];
        bool telling = !is_stop_word(stems[0]) && !is_stop_word(stems[1]);
        size_t next = i + 1;
        while (next + 1 < query->stems.count && is_stop_word(query->stems.items[next]))
            next++;
        reader->pairs[reader->pair_count++] =
            (Pair){arena_printf(query->arena, "%s %s ", stems[0], stems[1]),
                   {query_term(query, stems[0]), query_term(query, query->stems.items[next])},
                   telling,
                   telling ? 1 : SLIGHT_PAIR};
        total += reader->pairs[i].share;
    }
    for (size_t i = 0; i < reader->pair_count; i++)
        reader->pairs[i].share /= total;
}

/* Whether a run of the query's words is the start of one of the names, and is more than one word or
 * the whole name: "change of heart" names a card, though none of its words does. */
static bool spells_a_name(const Reader *reader, const char *names)
{
    const Query *query = reader->query;
    Arena *arena = query->arena;
    Strings list = text_split(arena, names, "\n");
    for (size_t i = 0; i < list.count; i++)
        if (strchr(list.items[i], ' ')
                ? has_phrase(reader->typed, arena_printf(arena, "%s ", list.items[i]))
                : query->stems.count == 1 && text_equal(list.items[i], query->stems.items[0]))
            return true;
    return false;
}

/* What is read of a candidate. The first three are stems. */
enum { READ_TITLE, READ_ASKS, READ_CARDS, READ_ID, READ_LEADS };

static void measure(const Reader *reader, const Cell *passage, Candidate *candidate)
{
    bool card = reader->query->profiles[candidate->row].kind == KIND_CARD;
    const char *names = passage[card ? READ_TITLE : READ_CARDS].text;
    for (const Pair *pair = reader->pairs; pair < reader->pairs + reader->pair_count; pair++) {
        if (text_has_pair(pair, candidate->row) ||
            has_phrase(passage[READ_TITLE].text, pair->stems) ||
            has_phrase(passage[READ_ASKS].text, pair->stems))
            candidate->phrases += pair->share;
        /* Two common words side by side, if they are most of the query, name a card too. */
        if (candidate->in_name > 0.5 && pair->telling && has_phrase(names, pair->stems))
            candidate->named = true;
    }
    if (!candidate->named && candidate->in_name > 0)
        candidate->named = spells_a_name(reader, names);
    candidate->title_fit = best_line_fit(reader, passage[READ_TITLE].text, 0);
    candidate->ask_fit = best_line_fit(reader, passage[READ_ASKS].text, candidate->title_fit);
}

Leads *measure_closeness(const Query *query, Candidates list)
{
    Arena *arena = query->arena;
    Reader reader = {.query = query,
                     .typed = arena_printf(arena, "%s ", join_words(arena, &query->stems)),
                     .present = arena_alloc(arena, query->term_count + 1)};
    find_pairs(&reader);
    Leads *leads = arena_alloc(arena, (list.count + 1) * sizeof *leads);
    for (size_t i = 0; i < list.count; i++) {
        Rows rows = index_query(query->corpus, arena,
                                "SELECT title, asks, cards, name, leads FROM passage WHERE row = ?",
                                "i", (int)list.items[i].row);
        leads[i] = (Leads){"", ""};
        if (rows.count == 0)
            continue;
        measure(&reader, rows.items[0], &list.items[i]);
        leads[i] = (Leads){rows.items[0][READ_ID].text, rows.items[0][READ_LEADS].text};
    }
    return leads;
}
