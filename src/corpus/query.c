#include "corpus/query.h"

#include "corpus/card.h"
#include "corpus/elements.h"
#include "corpus/index.h"
#include "corpus/spelling.h"

#include <math.h>
#include <string.h>

/* What a match counts for, beside the user's own word. */
static const double SLANG_WEIGHT = 0.8;
enum { NAME_LIKE_RULES = 2 };

const Profile *query_profile(const Query *query, size_t row)
{
    if (row >= query->profile_count)
        return NULL;
    const Profile *profile = &query->profiles[row];
    return !query->game || profile->game == query->game_place ? profile : NULL;
}

const Term *query_term(const Query *query, const char *stem)
{
    for (size_t i = 0; i < query->term_count; i++)
        if (query->terms[i].stem[0] == stem[0] && same(query->terms[i].stem, stem))
            return &query->terms[i];
    return NULL;
}

static size_t add_term(Query *query, const char *stem)
{
    const Term *known = query_term(query, stem);
    if (known)
        return (size_t)(known - query->terms);
    Term term = {.stem = stem, .postings = postings_of(query->corpus, query->arena, stem)};
    size_t entries = 0;
    size_t rules = 0;
    for (size_t i = 0; i < term.postings.count; i++) {
        const Posting *posting = &term.postings.items[i];
        const Profile *profile = query_profile(query, posting->row);
        if (!profile)
            continue;
        term.found = true;
        entries += profile->kind != KIND_CARD;
        rules += profile->kind == KIND_RULE &&
                 posting->counts[FIELD_TITLE] + posting->counts[FIELD_TEXT] > 0;
    }
    term.rarity = log(1 + ((double)query->entry_count + 1) / ((double)entries + 2));
    term.name_like = rules <= NAME_LIKE_RULES;
    *ARENA_PUSH(query->arena, query->terms, query->term_count) = term;
    return query->term_count - 1;
}

static bool is_indexed(Query *query, const char *stem)
{
    size_t term = add_term(query, stem);
    return query->terms[term].postings.count > 0;
}

static const char *stem_of(Query *query, const char *word)
{
    return arena_strdup(query->arena, lexicon_stem(&query->lexicon, word, strlen(word)));
}

static Rows slang_starting(Query *query, const char *stem)
{
    return index_query(
        query->corpus, query->arena,
        "SELECT DISTINCT say, means FROM slang WHERE first = ?1 AND (?2 IS NULL OR game = ?2)",
        "tt", stem, query->game);
}

/* Splits the text into stems, mending the words that the corpus lacks. */
static Strings read_words(Query *query, const char *typed)
{
    Strings words = split(query->arena, fold(query->arena, typed), " ");
    if (words.count > QUERY_WORDS)
        words.count = QUERY_WORDS;
    bool mended = false;
    for (size_t i = 0; i < words.count; i++) {
        const char *stem = stem_of(query, words.items[i]);
        if (!is_stop_word(stem) && !is_indexed(query, stem) &&
            slang_starting(query, stem).count == 0) {
            const char *word = mend_spelling(query->corpus, query->arena, words.items[i]);
            if (word && !same(word, words.items[i])) {
                words.items[i] = word;
                stem = stem_of(query, word);
                mended = true;
            }
        }
        strings_add(&query->stems, query->arena, stem);
    }
    if (mended)
        query->corrected = join_words(query->arena, &words);
    return words;
}

/* `stems` are separated by spaces. Stop words count only where there is nothing else. */
static void add_wording(Query *query, Idea *idea, const char *stems, double weight, bool literal)
{
    Strings list = split(query->arena, stems, " ");
    Wording wording = {.weight = weight, .literal = literal};
    double rarity = 0;
    for (size_t i = 0; i < list.count; i++) {
        if (list.count > 1 && is_stop_word(list.items[i]))
            continue;
        size_t term = add_term(query, list.items[i]);
        if (!query->terms[term].found)
            continue;
        *ARENA_PUSH(query->arena, wording.terms, wording.count) = term;
        rarity += query->terms[term].rarity;
    }
    if (wording.count == 0)
        return;
    wording.rarity = rarity;
    *ARENA_PUSH(query->arena, idea->wordings, idea->count) = wording;
}

/* How many of the query's words, from `first` on, make up the phrase; 0 if they don't. */
static size_t phrase_at(const Query *query, size_t first, const char *phrase)
{
    size_t at = first;
    for (; *phrase; at++) {
        const char *stem = at < query->stems.count ? query->stems.items[at] : NULL;
        if (!stem || !starts_with(phrase, stem) || phrase[strlen(stem)] != ' ')
            return 0;
        phrase += strlen(stem) + 1;
    }
    return at - first;
}

/* Slang of several words stands in for each of them that says something. */
static void add_slang(Query *query, Idea *ideas, size_t first)
{
    Rows rows = slang_starting(query, query->stems.items[first]);
    for (size_t i = 0; i < rows.count; i++) {
        size_t length = phrase_at(query, first, rows.items[i][0].text);
        bool placed = false;
        for (size_t at = first; at < first + length; at++) {
            if (is_stop_word(query->stems.items[at]) && (placed || at + 1 < first + length))
                continue;
            add_wording(query, &ideas[at], rows.items[i][1].text, SLANG_WEIGHT, false);
            placed = true;
        }
    }
}

/* "Side board" may be the entries' "sideboard". */
static void add_compound(Query *query, Idea *ideas, const Strings *words, size_t first)
{
    if (is_stop_word(query->stems.items[first]) || is_stop_word(query->stems.items[first + 1]))
        return;
    const char *stem = stem_of(
        query, arena_printf(query->arena, "%s%s", words->items[first], words->items[first + 1]));
    add_wording(query, &ideas[first], stem, 1, true);
    add_wording(query, &ideas[first + 1], stem, 1, true);
}

/* An idea is as telling as the commonest way to say it: rare slang for a common thing is common. */
static double idea_weight(const Idea *idea)
{
    double own = INFINITY;
    double slang = 0;
    for (size_t i = 0; i < idea->count; i++) {
        const Wording *wording = &idea->wordings[i];
        if (wording->literal)
            own = fmin(own, wording->rarity);
        else
            slang = fmax(slang, wording->rarity / sqrt((double)wording->count));
    }
    if (slang == 0)
        return own;
    return isfinite(own) && own < slang ? own : (slang + fmin(own, 2 * slang)) / 2;
}

static void load_profiles(Query *query)
{
    Rows rows = index_query(query->corpus, query->arena, "SELECT bytes FROM profile", "");
    if (rows.count == 0)
        return;
    query->profiles = (const Profile *)rows.items[0][0].text;
    query->profile_count = rows.items[0][0].size / sizeof(Profile);
    for (size_t row = 0; row < query->profile_count; row++) {
        const Profile *profile = query_profile(query, row);
        query->entry_count +=
            profile && profile->kind != KIND_CARD && profile->lengths[FIELD_TITLE] > 0;
    }
}

void query_parse(Query *query, Corpus *corpus, Arena *arena, const char *game, const char *typed)
{
    *query =
        (Query){.corpus = corpus, .arena = arena, .game = game, .game_place = game_place(game)};
    load_profiles(query);
    if (!corpus->db || !lexicon_open(&query->lexicon, corpus->db))
        return;
    Strings words = read_words(query, typed);
    bool only_stop_words = true;
    for (size_t i = 0; i < words.count; i++)
        only_stop_words &= is_stop_word(query->stems.items[i]);

    Idea ideas[QUERY_WORDS] = {0};
    for (size_t i = 0; i < words.count; i++) {
        const char *stem = query->stems.items[i];
        if (strings_find(&query->stems, stem) < (long)i)
            continue;
        if (only_stop_words || !is_stop_word(stem))
            add_wording(query, &ideas[i], stem, 1, true);
        add_slang(query, ideas, i);
        if (i + 1 < words.count)
            add_compound(query, ideas, &words, i);
    }
    for (size_t i = 0; i < words.count; i++) {
        if (ideas[i].count == 0)
            continue;
        ideas[i].weight = idea_weight(&ideas[i]);
        query->weight += ideas[i].weight;
        query->ideas[query->idea_count++] = ideas[i];
    }
}
