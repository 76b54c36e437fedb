/* A judge who asks about Torpedo Barrage wants the rules of indirect damage, though the question
 * never says so. So a card's name is no cue itself. It stands for the rules that the card's text
 * brings into play and, more weakly, for the words of that text. */
#include "corpus/search/query_cues.h"

#include "corpus/index/index.h"

#include <math.h>

/* Strengths, beside a word that was typed. */
static const float SLANG = 0.6F;
static const float CARD_RULE = 1.5F;
static const float CARD_WORD = 0.25F;
static const float DOUBTFUL_NAME = 0.6F;

/* It takes the place of a name, so that "on CARD" is a pair whatever the card. */
#define ANY_CARD "_"

/* Adds `share` for each of the words, once however often it occurs. */
static void count_once(Cues *counts, Arena *arena, const char *text, float share)
{
    Strings words = text_split(arena, text, " ");
    strings_sort(&words);
    for (size_t i = 0; i < words.count; i++)
        if (i == 0 || !text_equal(words.items[i], words.items[i - 1]))
            cue_for(counts, arena, words.items[i])->strength += share;
}

void cues_add_cards(Cues *cues, Query *query, const RowList *cards, float strength)
{
    Arena *arena = query->arena;
    Cues rules = {0};
    Cues words = {0};
    for (size_t i = 0; i < cards->count; i++) {
        Rows rows =
            index_query(query->corpus, arena, "SELECT leads, shown FROM passage WHERE row = ?", "i",
                        (int)cards->items[i]);
        if (rows.count == 0)
            continue;
        Text stems = {0};
        lexicon_add_stems(&query->lexicon, rows.items[0][1].text, &stems);
        count_once(&rules, arena, rows.items[0][0].text, 1 / (float)cards->count);
        count_once(&words, arena, text_get(&stems), 1 / (float)cards->count);
        text_free(&stems);
    }
    for (size_t i = 0; i < rules.count; i++)
        cues_add_entry(cues, arena, rules.items[i].key,
                       strength * CARD_RULE * sqrtf(rules.items[i].strength));
    for (size_t i = 0; i < words.count; i++)
        if (!is_stop_word(words.items[i].key))
            cues_add(cues, arena, words.items[i].key,
                     strength * CARD_WORD * words.items[i].strength);
}

static RowList cards_of_game(const Query *query, const Mention *mention, size_t game_place)
{
    RowList cards = {0};
    for (size_t i = 0; i < mention->cards.count; i++)
        if (query->profiles[mention->cards.items[i]].game == game_place)
            *ARENA_PUSH(query->arena, cards.items, cards.count) = mention->cards.items[i];
    return cards;
}

static void add_slang(Cues *cues, const Query *query, const Idea *idea)
{
    for (const Wording *wording = idea->wordings; wording < idea->wordings + idea->count; wording++)
        for (size_t i = 0; i < wording->count; i++)
            if (!is_stop_word(query->terms[wording->terms[i]].stem))
                cues_add(cues, query->arena, query->terms[wording->terms[i]].stem, SLANG);
}

Cues query_cues(Query *query, size_t game_place)
{
    Cues cues = {0};
    Strings sentence = {0};
    size_t next = 0;
    for (size_t i = 0; i < query->mentions.count; i++) {
        const Mention *mention = &query->mentions.items[i];
        RowList cards = cards_of_game(query, mention, game_place);
        cues_add_cards(&cues, query, &cards, mention->doubtful ? DOUBTFUL_NAME : 1);
        if (mention->doubtful || cards.count == 0)
            continue;
        for (; next < mention->first; next++)
            strings_add(&sentence, query->arena, query->stems.items[next]);
        strings_add(&sentence, query->arena, ANY_CARD);
        next = mention->end;
    }
    for (; next < query->stems.count; next++)
        strings_add(&sentence, query->arena, query->stems.items[next]);
    cues_add_sentence(&cues, query->arena, &sentence);
    for (size_t i = 0; i < query->idea_count; i++)
        if (query->ideas[i].count > 0)
            add_slang(&cues, query, &query->ideas[i]);
    return cues;
}
