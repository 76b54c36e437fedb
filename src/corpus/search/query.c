#include "corpus/search/query.h"

#include "corpus/content/elements.h"
#include "corpus/index/card.h"
#include "corpus/index/index.h"
#include "corpus/search/card_names.h"
#include "corpus/search/spelling.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

/* What a match counts for, beside the user's own word. */
static const double SLANG_WEIGHT = 0.75;
/* What a word counts for when it is a guess at a badly spelt one. */
static const double GUESS_WEIGHT = 0.7;
/* What the name of a card counts for: about two rare words. */
static const double MENTION_WEIGHT = 7;
/* Below 1, it keeps an odd word in a long question from outweighing the subject. */
static const double RARITY_POWER = 0.75;
/* A mending that costs less is one slip from a word in real use. */
static const double SLIGHT_COST = 0.85;
/* Mendings whose costs differ by less are about as likely. */
static const double CLOSE_COSTS = 0.4;
enum { NAME_LIKE_RULES = 2, RARE_ENTRIES = 4, LONGEST_INITIALS = 6 };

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
        if (query->terms[i].stem[0] == stem[0] && text_equal(query->terms[i].stem, stem))
            return &query->terms[i];
    return NULL;
}

static Term find_term(const Query *query, const char *stem)
{
    const Term *known = query_term(query, stem);
    if (known)
        return *known;
    Term term = {.stem = stem, .postings = postings_of(query->corpus, stem)};
    size_t rules = 0;
    for (size_t i = 0; i < term.postings.count; i++) {
        const Posting *posting = &term.postings.items[i];
        const Profile *profile = query_profile(query, posting->row);
        if (!profile)
            continue;
        term.found = true;
        term.entries += profile->kind != KIND_CARD;
        rules += profile->kind == KIND_RULE &&
                 posting->counts[FIELD_TITLE] + posting->counts[FIELD_TEXT] > 0;
    }
    term.rarity =
        pow(log(1 + ((double)query->entry_count + 1) / ((double)term.entries + 2)), RARITY_POWER);
    term.name_like = rules <= NAME_LIKE_RULES;
    return term;
}

static size_t add_term(Query *query, const char *stem)
{
    const Term *known = query_term(query, stem);
    if (known)
        return (size_t)(known - query->terms);
    Term term = find_term(query, stem);
    *ARENA_PUSH(query->arena, query->terms, query->term_count) = term;
    return query->term_count - 1;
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

/* A word of the query, once it is mended. */
typedef struct {
    const char *text;
    double trust;      /* less than 1 if it is a guess at what was meant */
    const char *rival; /* the stem of a far commoner word that it may be a slip for, or NULL */
    Rows slang;        /* the phrases that start with it */
    bool capital;      /* it was typed with one, and does not start a sentence */
    bool everyday;
    size_t slang_words; /* the length of the longest phrase that it is part of */
} Word;

/* What comes off a mending's cost for being a word of the game's entries. */
static double familiarity(Query *query, const char *words)
{
    const char *stem = strchr(words, ' ') ? NULL : stem_of(query, words);
    if (!stem || is_stop_word(stem) || slang_starting(query, stem).count > 0)
        return CLOSE_COSTS / 2;
    Term term = find_term(query, stem);
    return term.found ? 0.1 * log(1 + (double)term.entries) : -CLOSE_COSTS;
}

/* Of mendings that are about as likely, the one that the game's entries use most. */
static const Mending *likeliest(Query *query, const Mendings *mendings)
{
    const Mending *best = NULL;
    double best_cost = INFINITY;
    for (size_t i = 0; i < mendings->count; i++) {
        const Mending *mending = &mendings->items[i];
        if (best && mending->cost > best->cost + CLOSE_COSTS)
            break;
        if (!best && (i + 1 == mendings->count || mending[1].cost > mending->cost + CLOSE_COSTS))
            return mending;
        double cost = mending->cost - familiarity(query, mending->words);
        if (cost < best_cost) {
            best_cost = cost;
            best = mending;
        }
    }
    return best;
}

static void add_word(Query *query, Word *words, Word word)
{
    if (query->stems.count == QUERY_WORDS)
        return;
    words[query->stems.count] = word;
    strings_add(&query->words, query->arena, word.text);
    strings_add(&query->stems, query->arena, stem_of(query, word.text));
}

/* Whether it is a later word of some slang that the words so far may have begun. */
static bool continues_slang(const Query *query, const Word *words, const char *stem)
{
    for (size_t i = 0; i < query->stems.count; i++)
        for (size_t j = 0; j < words[i].slang.count; j++)
            if (word_index(words[i].slang.items[j][0].text, stem) > 0)
                return true;
    return false;
}

/* "NGOR" is read as its card's title. False if the word is not the initials of one title. */
static bool read_initials(Query *query, Word *words, const char *text)
{
    CardMatches found = corpus_find_cards(query->corpus, query->arena,
                                          &(CardQuery){text, query->game, .loosest = FIT_INITIALS});
    if (found.fit != FIT_INITIALS || found.cards.count != 1)
        return false;
    Strings parts =
        text_split(query->arena, fold_words(query->arena, found.cards.items[0].title), " ");
    for (size_t i = 0; i < parts.count; i++)
        add_word(query, words, (Word){.text = parts.items[i], .trust = 1});
    return true;
}

/* Adds a typed word, or what it is a slip for. True if it was mended. */
static bool read_word(Query *query, Word *words, const char *text, bool shouted)
{
    const char *stem = stem_of(query, text);
    Word word = {.text = text, .trust = 1, .slang = slang_starting(query, stem)};
    Term term = {0};
    bool sure = is_stop_word(stem) || word.slang.count > 0 || continues_slang(query, words, stem);
    if (!sure) {
        size_t place = add_term(query, stem);
        term = query->terms[place];
        sure = term.entries > RARE_ENTRIES;
    }
    word.everyday = !term.stem || strlen(text) < 3 || isdigit((unsigned char)*text) ||
                    is_english(query->corpus, query->arena, text);
    sure |= word.everyday;
    Mendings mendings = sure ? (Mendings){0} : mend_spelling(query->corpus, query->arena, text);
    const Mending *mending = term.found && mendings.known ? NULL : likeliest(query, &mendings);
    bool slight = mending && mending->cost < SLIGHT_COST;
    if (!sure && !term.found && (shouted || !slight) && strlen(text) <= LONGEST_INITIALS &&
        read_initials(query, words, text))
        return true;
    if (!mending || (term.postings.count > 0 && !slight)) {
        query->strange_words += term.stem && !term.found;
        add_word(query, words, word);
        return false;
    }
    if (term.found) {
        /* Only its stem is known, which may be chance: "modifer" has that of "modification". */
        const char *rival = stem_of(query, mending->words);
        if (!is_stop_word(rival) && find_term(query, rival).entries > RARE_ENTRIES)
            word.rival = rival;
        add_word(query, words, word);
        return false;
    }
    Strings parts = text_split(query->arena, mending->words, " ");
    for (size_t i = 0; i < parts.count; i++)
        add_word(query, words,
                 (Word){.text = parts.items[i],
                        .trust = slight || parts.count > 1 ? 1 : GUESS_WEIGHT,
                        .everyday = is_english(query->corpus, query->arena, parts.items[i]),
                        .slang = slang_starting(query, stem_of(query, parts.items[i]))});
    return true;
}

/* Fills `words`, and the query's stems to match. */
static void read_words(Query *query, Word *words, const char *typed)
{
    Strings pieces = text_split(query->arena, typed, " \t\n");
    bool mended = false;
    for (size_t i = 0; i < pieces.count; i++) {
        bool opens = !i || strchr(".?!", strchr(pieces.items[i - 1], '\0')[-1]);
        Strings texts = text_split(query->arena, fold_words(query->arena, pieces.items[i]), " ");
        bool shouted = !strpbrk(pieces.items[i], "abcdefghijklmnopqrstuvwxyz");
        size_t first = query->stems.count;
        for (size_t j = 0; j < texts.count && query->stems.count < QUERY_WORDS; j++)
            mended |= read_word(query, words, texts.items[j], shouted);
        for (size_t j = first; j < query->stems.count; j++)
            words[j].capital =
                !opens && isupper((unsigned char)*pieces.items[i]) && strlen(words[j].text) > 1;
    }
    query->corrected = mended ? join_words(query->arena, &query->words) : NULL;
}

/* The cards whose names have a word of the query. */
static RowList cards_with_its_words(const Query *query)
{
    RowList cards = {0};
    for (size_t i = 0; i < query->stems.count; i++) {
        const Term *term = query_term(query, query->stems.items[i]);
        for (size_t j = 0; term && j < term->postings.count; j++) {
            const Posting *posting = &term->postings.items[j];
            const Profile *profile =
                posting->counts[FIELD_TITLE] ? query_profile(query, posting->row) : NULL;
            if (profile && profile->kind == KIND_CARD)
                *ARENA_PUSH(query->arena, cards.items, cards.count) = posting->row;
        }
    }
    return cards;
}

/* A word of the rules keeps its own sense, with or without a capital: Shield, Ambush, Force. */
static void find_mentions(Query *query, const Word *words)
{
    SentenceWord known[QUERY_WORDS];
    for (size_t i = 0; i < query->words.count; i++) {
        const char *stem = query->stems.items[i];
        const Term *term = query_term(query, stem);
        bool in_a_name =
            (i && words[i - 1].capital) || (i + 1 < query->words.count && words[i + 1].capital);
        bool slight = is_stop_word(stem) || word_index("not cant weve", stem) >= 0;
        known[i] =
            (SentenceWord){.text = words[i].text,
                           .capital = words[i].capital && (in_a_name || !term || term->name_like),
                           .everyday = words[i].everyday || slight,
                           .rare = term && term->name_like && words[i].slang_words != 1 && !slight,
                           .slight = slight};
    }
    RowList cards = cards_with_its_words(query);
    query->mentions =
        mentions_find(query->corpus, query->arena, &(Sentence){known, query->words.count}, &cards);
}

/* A name becomes one idea. Its words no longer count one by one, unless they are all that there is,
 * or may well be meant in their everyday sense. */
static void gather_mention(const Query *query, const Mention *mention, Idea *ideas)
{
    bool kept = mention->doubtful || mention->end - mention->first == query->words.count;
    for (size_t i = mention->first; i < mention->end && !kept; i++)
        ideas[i] = (Idea){0};
    ideas[mention->first].mention = mention;
}

/* `stems` are separated by spaces. Stop words count only where there is nothing else. */
static void add_wording(Query *query, Idea *idea, const char *stems, double weight, bool literal)
{
    Strings list = text_split(query->arena, stems, " ");
    Wording wording = {.weight = weight, .literal = literal, .names = literal};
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

static void measure_slang(const Query *query, Word *words, size_t first)
{
    for (size_t i = 0; i < words[first].slang.count; i++) {
        size_t length = phrase_at(query, first, words[first].slang.items[i][0].text);
        for (size_t at = first; at < first + length; at++)
            if (length > words[at].slang_words)
                words[at].slang_words = length;
    }
}

/* Slang of several words stands in for each of them that says something, and overrides what they
 * mean alone: "mana weave" is not about resources. */
static void add_slang(Query *query, Idea *ideas, const Word *words, size_t first)
{
    Rows rows = words[first].slang;
    for (size_t i = 0; i < rows.count; i++) {
        size_t length = phrase_at(query, first, rows.items[i][0].text);
        if (length == 1 && words[first].slang_words > 1)
            continue;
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
static void add_compound(Query *query, Idea *ideas, const Word *words, size_t first)
{
    if (is_stop_word(query->stems.items[first]) || is_stop_word(query->stems.items[first + 1]))
        return;
    const char *stem = stem_of(
        query, arena_printf(query->arena, "%s%s", words[first].text, words[first + 1].text));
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
    Rows rows = index_kept_rows(query->corpus, "SELECT bytes FROM profile");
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
    Word words[QUERY_WORDS] = {0};
    read_words(query, words, typed);
    size_t count = query->stems.count;
    bool only_stop_words = true;
    for (size_t i = 0; i < count; i++) {
        only_stop_words &= is_stop_word(query->stems.items[i]);
        measure_slang(query, words, i);
    }

    Idea ideas[QUERY_WORDS] = {0};
    for (size_t i = 0; i < count; i++) {
        const char *stem = query->stems.items[i];
        if (strings_find(&query->stems, stem) < (long)i)
            continue;
        if (only_stop_words || !is_stop_word(stem))
            add_wording(query, &ideas[i], stem, 1, true);
        if (words[i].rival)
            add_wording(query, &ideas[i], words[i].rival, 1, true);
        add_slang(query, ideas, words, i);
        if (i + 1 < count)
            add_compound(query, ideas, words, i);
    }
    find_mentions(query, words);
    for (size_t i = 0; i < query->mentions.count; i++)
        gather_mention(query, &query->mentions.items[i], ideas);
    for (size_t i = 0; i < count; i++) {
        if (ideas[i].count == 0 && !ideas[i].mention)
            continue;
        /* Among other words, an everyday one picks out no card. */
        if (count > 1 && ideas[i].count && words[i].everyday)
            ideas[i].wordings[0].names = false;
        ideas[i].weight =
            ideas[i].mention ? MENTION_WEIGHT : words[i].trust * idea_weight(&ideas[i]);
        query->weight += ideas[i].weight;
        query->ideas[query->idea_count++] = ideas[i];
    }
}
