/* A run of words names a card if it is a run of the card's name, and something shows that it is
 * meant as one: it is a whole title of several words, or has capitals, or is no everyday word. */
#include "corpus/search/mentions.h"

#include "corpus/index/index.h"

#include <string.h>

enum { SHORT_WORD = 3, MOST_TITLES = 3, MOST_NAMESAKES = 24 };

typedef struct Name {
    uint32_t row;
    const char *title; /* folded */
    Strings words;     /* of the title, and then of the subtitle */
    size_t title_words;
} Name;

/* How some words of the question match a name. */
typedef struct Run {
    size_t length;
    bool opens; /* the title or the subtitle */
    bool whole; /* it is all of the title, of the subtitle, or of both */
} Run;

const char *row_list_json(const RowList *rows, Arena *arena)
{
    Text json = {0};
    text_add_char(&json, '[');
    for (size_t i = 0; i < rows->count; i++)
        text_addf(&json, i > 0 ? ",%u" : "%u", (unsigned)rows->items[i]);
    text_add_char(&json, ']');
    return text_finish(&json, arena);
}

static Name name_of(const Cell *card, Arena *arena)
{
    const char *name = card[1].text;
    const char *title = fold_words(arena, arena_strndup(arena, name, strcspn(name, ",")));
    size_t title_words = 1;
    for (const char *at = title; *at; at++)
        title_words += *at == ' ';
    return (Name){(uint32_t)card[0].number, title, text_split(arena, fold_words(arena, name), " "),
                  title_words};
}

/* The typed word may be a plural or a possessive. */
static bool is_form_of(const char *typed, const char *word)
{
    if (typed[0] != word[0])
        return false;
    size_t length = strlen(word);
    return strncmp(typed, word, length) == 0 && (!typed[length] || text_equal(typed + length, "s"));
}

static Run run_at(const Sentence *sentence, size_t first, const Name *name, size_t place)
{
    Run run = {.opens = place == 0 || place == name->title_words};
    while (
        first + run.length < sentence->count && place + run.length < name->words.count &&
        is_form_of(sentence->words[first + run.length].text, name->words.items[place + run.length]))
        run.length++;
    for (; run.length > 0; run.length--) {
        size_t end = place + run.length;
        run.whole = run.opens && (end == name->title_words || end == name->words.count);
        if (run.whole || !sentence->words[first + run.length - 1].slight)
            break;
    }
    return run;
}

static bool is_meant_as_name(const Sentence *sentence, size_t first, Run run)
{
    const SentenceWord *words = &sentence->words[first];
    if (run.length == 0 || (!run.whole && words[0].slight))
        return false;
    size_t rare = 0;
    size_t capitals = 0;
    size_t saying = 0;
    for (size_t i = 0; i < run.length; i++) {
        if (!words[i].everyday && (words[i].rare || run.length > 1 || run.whole))
            return true;
        rare += words[i].rare;
        capitals += words[i].capital;
        saying += !words[i].slight;
    }
    if (run.whole)
        return capitals > 0 || saying > 1 || (saying > 0 && run.length > 2) ||
               (rare > 0 && (run.length > 1 || strlen(words[0].text) > SHORT_WORD));
    if (run.opens && rare > 0 && capitals > 0)
        return true;
    return run.length > 1 && (capitals + (first == 0) >= 2 || rare > 1);
}

/* Its length is 0 if the words from `first` on don't name this card. */
static Run naming_run(const Sentence *sentence, size_t first, const Name *name)
{
    for (size_t place = 0; place < name->words.count; place++) {
        if (name->words.items[place][0] != sentence->words[first].text[0])
            continue;
        Run run = run_at(sentence, first, name, place);
        if (is_meant_as_name(sentence, first, run))
            return run;
    }
    return (Run){0};
}

/* The cards with the longest run from `first` on; a whole title beats a part of one. */
static Mention mention_at(const Sentence *sentence, size_t first, const Name *names, size_t count,
                          Arena *arena)
{
    Run best = {0};
    RowList cards = {0};
    Strings titles = {0};
    for (size_t i = 0; i < count; i++) {
        Run run = naming_run(sentence, first, &names[i]);
        if (run.length == 0 || run.length < best.length)
            continue;
        if (run.length > best.length || (run.whole && !best.whole)) {
            best = run;
            cards = (RowList){0};
            titles = (Strings){0};
        }
        if (run.whole != best.whole)
            continue;
        strings_add_once(&titles, arena, names[i].title);
        if (cards.count < MOST_NAMESAKES)
            *ARENA_PUSH(arena, cards.items, cards.count) = names[i].row;
    }
    /* "Jedi" is in many names, and names none of them. */
    if (cards.count == 0 || titles.count > MOST_TITLES)
        return (Mention){0};
    return (Mention){first, first + best.length, cards.items[0], cards};
}

/* Everyday words are surely a name only if there are several, and the rules hardly use one. */
static bool is_doubtful(const Sentence *sentence, const Mention *mention)
{
    bool several = mention->end - mention->first > 1;
    for (size_t i = mention->first; i < mention->end; i++) {
        const SentenceWord *word = &sentence->words[i];
        if (!word->everyday || word->capital || (several && word->rare))
            return false;
    }
    return true;
}

static RowList rulings_on(Corpus *corpus, Arena *arena, const RowList *cards)
{
    Rows rows = index_query(corpus, arena,
                            "SELECT DISTINCT link.row FROM json_each(?) AS list"
                            " CROSS JOIN item AS card ON card.row = list.value"
                            " CROSS JOIN link ON target = card.id"
                            " CROSS JOIN item ON item.row = link.row WHERE item.kind = ?",
                            "ti", row_list_json(cards, arena), (int)KIND_RULING);
    RowList rulings = {0};
    for (size_t i = 0; i < rows.count; i++)
        *ARENA_PUSH(arena, rulings.items, rulings.count) = (uint32_t)rows.items[i][0].number;
    return rulings;
}

Mentions mentions_find(Corpus *corpus, Arena *arena, const Sentence *sentence, const RowList *cards)
{
    Rows rows = index_query(corpus, arena,
                            "SELECT row, title FROM item"
                            " WHERE row IN (SELECT value FROM json_each(?)) ORDER BY row",
                            "t", row_list_json(cards, arena));
    Name *names = arena_alloc(arena, (rows.count + 1) * sizeof *names);
    for (size_t i = 0; i < rows.count; i++)
        names[i] = name_of(rows.items[i], arena);
    Mentions mentions = {0};
    for (size_t first = 0; first < sentence->count; first++) {
        Mention mention = mention_at(sentence, first, names, rows.count, arena);
        if (mention.cards.count == 0)
            continue;
        mention.doubtful = is_doubtful(sentence, &mention);
        mention.rulings = rulings_on(corpus, arena, &mention.cards);
        *ARENA_PUSH(arena, mentions.items, mentions.count) = mention;
        first = mention.end - 1;
    }
    return mentions;
}
