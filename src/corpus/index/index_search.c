/* Filling the tables that look-up reads: passages, profiles, spellings and slang. */
#include "corpus/index/card.h"
#include "corpus/index/indexer.h"

#include <string.h>

enum { SPELLING_SHORTEST = 3, SPELLING_LONGEST = 24 };

void passage_add(Passage *passage, Field field, const char *text)
{
    if (!text)
        return;
    text_add(&passage->fields[field], text);
    text_add_char(&passage->fields[field], '\n');
}

static uint8_t at_most_255(size_t count)
{
    return count > UINT8_MAX ? UINT8_MAX : (uint8_t)count;
}

/* Stems each line, keeping the lines apart, and returns the number of words. */
static size_t stem_lines(Lexicon *lexicon, Text *lines, Text *out)
{
    for (char *line = lines->data; line && *line;) {
        char *end = strchr(line, '\n');
        *end = '\0';
        lexicon_add_stems(lexicon, line, out);
        *end = '\n';
        text_add_char(out, '\n');
        line = end + 1;
    }
    size_t words = 0;
    for (size_t i = 0; i < out->length; i++)
        words += out->data[i] == ' ';
    return words;
}

/* Their postings would be a tenth of the page's download, and only names are searched for them. */
static void drop_stop_words(Text *stems)
{
    size_t kept = 0;
    for (size_t at = 0; at < stems->length;) {
        char *stem = stems->data + at;
        size_t length = strcspn(stem, " \n");
        stem[length] = '\0';
        if (length > 0 && !is_stop_word(stem)) {
            memmove(stems->data + kept, stem, length);
            kept += length;
            stems->data[kept++] = ' ';
        }
        at += length + 1;
    }
    text_truncate(stems, kept);
}

void indexer_add_passage(Indexer *indexer, int row, const Item *item, Passage *passage)
{
    Profile profile = {.game = (uint8_t)game_place(indexer->game->id),
                       .kind = (uint8_t)item->kind,
                       .status = (uint8_t)item->status,
                       .subrules = at_most_255(passage->subrules)};
    Text shown = {0};
    text_add(&shown, text_get(&passage->fields[FIELD_TEXT]));
    passage_add(passage, FIELD_TEXT, indexer_official_text(indexer, item->id));
    Text stems[FIELD_COUNT] = {0};
    for (size_t i = 0; i < FIELD_COUNT; i++)
        profile.lengths[i] =
            at_most_255(stem_lines(&indexer->lexicon, &passage->fields[i], &stems[i]));
    while (indexer->profiles.length < (size_t)row * sizeof profile)
        text_add_bytes(&indexer->profiles, (const char *)&(Profile){0}, sizeof profile);
    text_add_bytes(&indexer->profiles, (const char *)&profile, sizeof profile);

    const char *leads = arena_printf(&indexer->scratch, "%s %s", item->parent ? item->parent : "",
                                     passage->see ? passage->see : "");
    indexer_insert(indexer, "INSERT INTO passage VALUES(?, ?, ?, ?, ?, ?, ?)", "ibbbttb", row,
                   &stems[FIELD_TITLE], &stems[FIELD_ASKS], &stems[FIELD_CARDS], item->id, leads,
                   &shown);
    text_free(&shown);
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        lexicon_add_joined(&indexer->lexicon, text_get(&passage->fields[i]), &stems[i]);
        if (i != FIELD_TITLE && i != FIELD_CARDS)
            drop_stop_words(&stems[i]);
    }
    indexer_insert(indexer,
                   "INSERT INTO search(rowid, title, asks, text, context, cards, asides)"
                   " VALUES(?, ?, ?, ?, ?, ?, ?)",
                   "ibbbbbb", row, &stems[FIELD_TITLE], &stems[FIELD_ASKS], &stems[FIELD_TEXT],
                   &stems[FIELD_CONTEXT], &stems[FIELD_CARDS], &stems[FIELD_ASIDES]);
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        text_free(&stems[i]);
        text_free(&passage->fields[i]);
    }
}

/* The words of each length make one row: "word uses word uses ". */
static void write_spellings(Indexer *indexer)
{
    Text lists[SPELLING_LONGEST + 1] = {0};
    const Lexicon *lexicon = &indexer->lexicon;
    for (size_t i = 0; i < lexicon->capacity; i++) {
        const LexiconWord *slot = &lexicon->slots[i];
        size_t length = slot->word ? strlen(slot->word) : 0;
        if (length >= SPELLING_SHORTEST && length <= SPELLING_LONGEST)
            text_addf(&lists[length], "%s %u ", slot->word, slot->uses);
    }
    for (int length = SPELLING_SHORTEST; length <= SPELLING_LONGEST; length++) {
        indexer_insert(indexer, "INSERT INTO spelling VALUES(?, ?)", "ib", length, &lists[length]);
        text_free(&lists[length]);
    }
}

void indexer_finish_search(Indexer *indexer)
{
    write_spellings(indexer);
    indexer_insert(indexer, "INSERT INTO profile VALUES(?)", "b", &indexer->profiles);
}

static const char *stemmed(Indexer *indexer, const char *phrase)
{
    Text stems = {0};
    lexicon_add_stems(&indexer->lexicon, phrase, &stems);
    return text_finish(&stems, &indexer->scratch);
}

static void index_slang(Indexer *indexer, const char *say, const char *means)
{
    const char *stems = stemmed(indexer, say);
    const char *first = arena_strndup(&indexer->scratch, stems, strcspn(stems, " "));
    Strings meanings = text_split(&indexer->scratch, means, ",");
    for (size_t i = 0; i < meanings.count; i++)
        indexer_insert(indexer, "INSERT OR IGNORE INTO slang VALUES(?, ?, ?, ?)", "tttt", first,
                       stems, indexer->game->id, stemmed(indexer, meanings.items[i]));
}

void index_vocabulary(Indexer *indexer, const XmlNode *root)
{
    for (const XmlNode *node = root->children; node; node = node->next) {
        const char *say = xml_get(node, "say");
        const char *means = xml_get(node, "means");
        const char *prefix = xml_get(node, "prefix");
        Strings phrases = text_split(&indexer->scratch, say ? say : "", ",");
        for (size_t i = 0; i < phrases.count; i++) {
            if (means)
                index_slang(indexer, phrases.items[i], means);
            else if (prefix)
                indexer_insert(indexer, "INSERT INTO citation VALUES(?, ?, ?)", "ttt",
                               indexer->game->id, fold_words(&indexer->scratch, phrases.items[i]),
                               prefix);
        }
    }
}

/* The words that start with the same three letters make one row: " word word ". */
void index_dictionary(Indexer *indexer, const XmlNode *root)
{
    Strings words = text_split(&indexer->scratch, root->text, " \n");
    for (size_t first = 0, end = 0; first < words.count; first = end) {
        const char *start =
            arena_printf(&indexer->scratch, "%.*s", DICTIONARY_START, words.items[first]);
        Text row = {0};
        for (; end < words.count && (end == first || starts_with(words.items[end], start)); end++)
            text_addf(&row, " %s", words.items[end]);
        text_add_char(&row, ' ');
        indexer_insert(indexer, "INSERT OR IGNORE INTO dictionary VALUES(?, ?)", "tb", start, &row);
        text_free(&row);
    }
}
