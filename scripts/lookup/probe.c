/* Shows scripts/fit-lookup what look-up sees, so that the fitting has no second reading of the
 * text.
 *
 *   lookup_probe CONTENT items   each Unlimited entry and card: its id, its cues and its links
 *   lookup_probe CONTENT cues    the cues of each line of input
 *   lookup_probe CONTENT signs   the entries found for each line of input, with their signs
 *
 * Each line of output is one JSON value. Ids and cues hold nothing that needs escaping. */
#include "corpus/index/index.h"
#include "corpus/search/blend.h"
#include "corpus/search/query_cues.h"
#include "corpus/search/rank.h"

#include <stdio.h>
#include <stdlib.h>

static const char GAME[] = "swu";

static void print_cues(Cues cues)
{
    printf("{");
    for (size_t i = 0; i < cues.count; i++)
        printf("%s\"%s\":%.3f", i > 0 ? "," : "", cues.items[i].key, cues.items[i].strength);
    printf("}");
}

static Cues cues_of_item(Query *query, const Cell *item)
{
    if (item[0].number != KIND_CARD) {
        EntryWords words = {item[2].text, item[3].text, item[4].text, item[5].text, item[6].text};
        return cues_of_entry(&words, &query->lexicon, query->arena);
    }
    Cues cues = {0};
    uint32_t row = (uint32_t)item[1].number;
    cues_add_cards(&cues, query, &(RowList){&row, 1}, 1);
    return cues;
}

static void print_items(Corpus *corpus)
{
    Arena arena = {0};
    Query query;
    query_parse(&query, corpus, &arena, GAME, "");
    Rows items = index_query(corpus, &arena,
                             "SELECT kind, row, id, passage.title, asks, shown, leads, parent,"
                             " (SELECT json_group_array(target) FROM link WHERE row = item.row)"
                             " FROM item JOIN passage USING (row) WHERE game = ?",
                             "t", GAME);
    for (size_t i = 0; i < items.count; i++) {
        const Cell *item = items.items[i];
        printf("{\"id\":\"%s\",\"card\":%d,\"parent\":\"%s\",\"links\":%s,\"cues\":", item[2].text,
               item[0].number == KIND_CARD, item[7].text, item[8].text);
        print_cues(cues_of_item(&query, item));
        printf("}\n");
    }
    lexicon_close(&query.lexicon);
    arena_free(&arena);
}

static void print_signs(Query *query)
{
    Candidates found = rank_matches(query, 1);
    const char *comma = "";
    printf("{");
    for (const Candidate *entry = found.items; entry < found.items + found.count; entry++) {
        if (query->profiles[entry->row].kind == KIND_CARD)
            continue;
        Rows ids = index_query(query->corpus, query->arena, "SELECT id FROM item WHERE row = ?",
                               "i", (int)entry->row);
        double signs[SIGN_COUNT];
        blend_signs(query, entry, signs);
        printf("%s\"%s\":", comma, ids.items[0][0].text);
        for (size_t i = 0; i < SIGN_COUNT; i++)
            printf("%c%.4f", i > 0 ? ',' : '[', signs[i]);
        printf("]");
        comma = ",";
    }
    printf("}");
}

static void answer_lines(Corpus *corpus, bool signs)
{
    char *line = NULL;
    size_t size = 0;
    while (getline(&line, &size, stdin) > 0) {
        Arena arena = {0};
        Query query;
        query_parse(&query, corpus, &arena, GAME, line);
        if (signs)
            print_signs(&query);
        else
            print_cues(query_cues(&query, query.game_place));
        printf("\n");
        lexicon_close(&query.lexicon);
        arena_free(&arena);
    }
    free(line);
}

int main(int count, char **words)
{
    if (count != 3 || word_index("items cues signs", words[2]) < 0) {
        fprintf(stderr, "usage: lookup_probe CONTENT items|cues|signs\n");
        return 2;
    }
    Error error;
    Corpus *corpus = corpus_open(&(CorpusOptions){.root = words[1]}, &error);
    if (!corpus) {
        fprintf(stderr, "lookup_probe: %s\n", error.message);
        return 1;
    }
    if (text_equal(words[2], "items"))
        print_items(corpus);
    else
        answer_lines(corpus, text_equal(words[2], "signs"));
    corpus_close(corpus);
    return 0;
}
