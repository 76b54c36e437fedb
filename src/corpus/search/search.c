#include "corpus/search/search.h"

#include "corpus/content/elements.h"
#include "corpus/index/card.h"
#include "corpus/index/index.h"
#include "corpus/index/official.h"
#include "corpus/search/card_names.h"
#include "corpus/search/rank.h"
#include "games/games.h"

#include <ctype.h>
#include <string.h>

enum { BEST_FEW = 5, LONGEST_NAME = 8 /* words */ };

/* Whether any part of a word as written, or the whole of it run together, was searched for. */
static bool word_matches(Query *query, const char *word)
{
    const char *folded = fold_words(query->arena, word);
    if (!strchr(folded, ' '))
        return *folded && query_term(query, lexicon_stem(&query->lexicon, folded, strlen(folded)));
    Text stems = {0};
    lexicon_add_stems(&query->lexicon, word, &stems);
    lexicon_add_joined(&query->lexicon, word, &stems);
    Strings list = text_split(query->arena, text_get(&stems), " ");
    text_free(&stems);
    for (size_t i = 0; i < list.count; i++)
        if (query_term(query, list.items[i]))
            return true;
    return false;
}

static Marked mark_words(Query *query, const char *text)
{
    Strings words = text_split(query->arena, text, " \n");
    Marked marked = {0};
    for (size_t i = 0; i < words.count; i++)
        *ARENA_PUSH(query->arena, marked.items, marked.count) =
            (Stretch){.text = words.items[i], .matches = word_matches(query, words.items[i])};
    return marked;
}

/* Where a window of words that starts at `first` ends, and how many matches it holds. */
static size_t window_end(const Marked *words, size_t first, size_t bytes, size_t *matches)
{
    size_t end = first;
    *matches = 0;
    for (size_t used = 0; end < words->count && used + strlen(words->items[end].text) <= bytes;
         end++) {
        used += strlen(words->items[end].text) + 1;
        *matches += words->items[end].matches;
    }
    return end;
}

/* The words from `first` to `end` with spaces between them, and dots where some are left out. */
static Marked spaced(Arena *arena, const Marked *words, size_t first, size_t end)
{
    Marked marked = {0};
    if (first > 0)
        *ARENA_PUSH(arena, marked.items, marked.count) = (Stretch){.text = "... "};
    for (size_t i = first; i < end; i++) {
        if (i > first)
            *ARENA_PUSH(arena, marked.items, marked.count) = (Stretch){
                .text = " ", .matches = words->items[i - 1].matches && words->items[i].matches};
        *ARENA_PUSH(arena, marked.items, marked.count) = words->items[i];
    }
    if (end < words->count)
        *ARENA_PUSH(arena, marked.items, marked.count) = (Stretch){.text = " ..."};
    return marked;
}

/* An excerpt starts with a sentence, since half of one can say the opposite of the rule. */
static Marked excerpt(Query *query, const char *text, size_t bytes)
{
    Marked words = mark_words(query, text);
    size_t most = 0;
    size_t best = 0;
    size_t best_end = window_end(&words, 0, bytes, &most);
    for (size_t first = 1; first < words.count && best_end < words.count; first++) {
        size_t matches = 0;
        if (!ends_with(words.items[first - 1].text, "."))
            continue;
        size_t end = window_end(&words, first, bytes, &matches);
        if (matches > most + 1 || (most == 0 && matches > 0)) {
            most = matches;
            best = first;
            best_end = end;
        }
    }
    return spaced(query->arena, &words, best, best_end);
}

static size_t matches_in(const Marked *marked)
{
    size_t matches = 0;
    for (size_t i = 0; i < marked->count; i++)
        matches += marked->items[i].matches;
    return matches;
}

/* The official wording stands in for ours where it is clearly what was searched for. */
static void prefer_official(Query *query, size_t bytes, Hit *hit)
{
    Officials officials = corpus_official(query->corpus, query->arena, hit->item.id);
    if (officials.count == 0 || officials.items[0].heading)
        return;
    Marked quoted = excerpt(query, officials.items[0].text, bytes);
    size_t ours = matches_in(&hit->excerpt);
    if (hit->excerpt.count == 0 || officials.items[0].differs ||
        matches_in(&quoted) > ours + ours / 2) {
        hit->excerpt = quoted;
        hit->official = officials.items[0].label;
    }
}

static void add_hit(Query *query, const SearchRequest *request, const Item *item,
                    SearchResult *result)
{
    for (size_t i = 0; i < result->count; i++)
        if (text_equal(result->hits[i].item.id, item->id))
            return;
    if (result->count == request->limit)
        return;
    Hit *hit = ARENA_PUSH(query->arena, result->hits, result->count);
    hit->item = *item;
    if (request->excerpt_bytes == 0)
        return;
    Marked title = mark_words(query, item->title);
    hit->title = spaced(query->arena, &title, 0, title.count);
    Rows rows =
        index_query(query->corpus, query->arena,
                    "SELECT shown FROM item JOIN passage USING (row) WHERE id = ?", "t", item->id);
    if (rows.count > 0)
        hit->excerpt = excerpt(query, rows.items[0][0].text, request->excerpt_bytes);
    prefer_official(query, request->excerpt_bytes, hit);
}

/* A plain word is always searched for, even if some game has it as an id. */
static const Item *named_item(Corpus *corpus, Arena *arena, const char *game, const char *typed)
{
    return strpbrk(typed, "0123456789:/") ? corpus_resolve(corpus, arena, game, typed) : NULL;
}

/* Takes the rule numbers out of a longer text, and returns the rest. */
static const char *take_citations(Corpus *corpus, Arena *arena, const SearchRequest *request,
                                  Items *cited)
{
    Strings words = text_split(arena, request->typed, " \t\n");
    Text rest = {0};
    for (size_t i = 0; i < words.count && i < QUERY_WORDS; i++) {
        const char *dot = strchr(words.items[i], '.');
        const Item *item = dot && isdigit((unsigned char)dot[1])
                               ? named_item(corpus, arena, request->game, words.items[i])
                               : NULL;
        if (item)
            *ARENA_PUSH(arena, cited->items, cited->count) = *item;
        else
            text_addf(&rest, "%s ", words.items[i]);
    }
    return text_finish(&rest, arena);
}

/* In reading order, until there are `limit`. */
static void add_with_subrules(Corpus *corpus, Arena *arena, const Item *item, size_t limit,
                              Items *items)
{
    *ARENA_PUSH(arena, items->items, items->count) = *item;
    Items below = item->kind <= KIND_TERM && items->count < limit
                      ? corpus_children(corpus, arena, item->id, KIND_RULE)
                      : (Items){0};
    for (size_t i = 0; i < below.count && items->count < limit; i++)
        add_with_subrules(corpus, arena, &below.items[i], limit, items);
}

/* `*covered` becomes whether the best one seems to be about the question. */
static Items ranked_items(Query *query, size_t limit, bool *covered)
{
    Candidates ranked = rank_matches(query, limit);
    *covered = ranked.count > 0 && rank_covers(query, &ranked.items[0]);
    ranked.count = ranked.count < limit ? ranked.count : limit;
    return index_items(index_query(query->corpus, query->arena,
                                   SELECT_ITEMS "JOIN (SELECT key, value FROM json_each(?)) AS list"
                                                " ON row = list.value ORDER BY list.key",
                                   "t", candidate_rows(&ranked, query->arena)),
                       query->arena);
}

/* Whether the words are a subject of the rules, as "shield" is, though a card has that name too. */
static bool titles_a_rule(Arena *arena, const Items *items, const char *words)
{
    const char *phrase = arena_printf(arena, " %s ", fold_words(arena, words));
    for (size_t i = 0; i < items->count && i < BEST_FEW; i++)
        if ((items->items[i].kind == KIND_RULE || items->items[i].kind == KIND_TERM) &&
            strstr(arena_printf(arena, " %s ", fold_words(arena, items->items[i].title)), phrase))
            return true;
    return false;
}

/* The cards that the whole text is a way of naming, unless it is plainly about a rule. The loose
 * fits count only if some word is in no entry. */
static Items cards_meant(const Query *query, const SearchRequest *request, const char *text,
                         const Items *ranked)
{
    Arena *arena = query->arena;
    if (text_split(arena, text, " ").count > LONGEST_NAME)
        return (Items){0};
    bool strange = query->corrected || !ranked->count;
    CardMatches found = corpus_find_cards(
        query->corpus, arena,
        &(CardQuery){text, request->game, .today = request->today,
                     .loosest = strange ? FIT_SLIPS : FIT_SLIP,
                     .unlikely = !strange && !query->mentions.count && query->words.count > 1});
    bool loose = found.fit >= FIT_WORDS && found.fit != FIT_SLIP;
    /* "Red Vader" fits several, but a word with only a colour or a set is plainly a card. */
    size_t most = found.described && !strchr(found.described, ' ') ? 2 * BEST_FEW : BEST_FEW;
    if ((loose && !strange && !(found.described && found.fit == FIT_WORDS)) ||
        (found.fit > FIT_TITLE && found.cards.count > most))
        return (Items){0};
    const char *name = found.described ? found.described : text;
    if (found.fit == FIT_SLIPS && query->corrected)
        name = query->corrected;
    return titles_a_rule(arena, ranked, name) ? (Items){0} : found.cards;
}

static void add_hits(Query *query, const SearchRequest *request, Items items, SearchResult *result)
{
    for (size_t i = 0; i < items.count; i++)
        add_hit(query, request, &items.items[i], result);
}

/* A question may name its game, by its id or the last word of its name: "ccg". Returns the text
 * without that word, unless it is all that there is or a part of a card's name. */
static const char *take_game(const SearchRequest *request, const char *text, size_t *home,
                             Arena *arena)
{
    Strings words = text_split(arena, text, " ");
    *home = request->home ? game_place(request->home) : 0;
    for (size_t i = 0; i < words.count && !request->game; i++) {
        const char *word = fold_key(arena, words.items[i]);
        const Game *game = game_called(word, arena);
        if (!game || game == game_at(0) || (i && text_equal_nocase(words.items[i - 1], "of")))
            continue;
        *home = game_place(game->id);
        words.items[i] = words.count > 1 ? "" : word;
    }
    return join_words(arena, &words);
}

static Strings names_mentioned(const Query *query)
{
    Strings names = {0};
    for (const Mention *mention = query->mentions.items;
         mention && mention < query->mentions.items + query->mentions.count; mention++) {
        if (query->profiles[mention->card_row].game == 0)
            strings_add_once(
                &names, query->arena,
                join_words(query->arena, &(Strings){query->words.items + mention->first,
                                                    mention->end - mention->first}));
    }
    return names;
}

SearchResult corpus_search(Corpus *corpus, Arena *arena, const SearchRequest *request)
{
    const Item *named = named_item(corpus, arena, request->game, request->typed);
    Items cited = {0};
    if (named)
        add_with_subrules(corpus, arena, named, request->limit, &cited);
    const char *words = named ? "" : take_citations(corpus, arena, request, &cited);

    Query query;
    size_t home;
    query_parse(&query, corpus, arena, request->game, take_game(request, words, &home, arena));
    query.home_place = request->game ? query.game_place : home;
    SearchResult result = {.direct = named != NULL, .corrected = query.corrected};
    add_hits(&query, request, cited, &result);
    bool covered;
    Items ranked =
        ranked_items(&query, request->limit > BEST_FEW ? request->limit : BEST_FEW, &covered);
    add_hits(&query, request, cards_meant(&query, request, words, &ranked), &result);
    result.cards = result.count > 0 ? (Strings){0} : names_mentioned(&query);
    result.covered = result.count > 0 || result.cards.count > 1 || covered;
    add_hits(&query, request, ranked, &result);
    lexicon_close(&query.lexicon);
    return result;
}
