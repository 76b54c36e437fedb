#include "corpus/formats/legality.h"
#include "corpus/index/index.h"

#include <string.h>

static const char *as_of(const XmlNode *file)
{
    return xml_get_or(file, "as-of", "");
}

/* The user's files come after ours, and so win a tie. */
static void sort_newest_first(Documents files)
{
    for (size_t i = 1; i < files.count; i++) {
        const XmlNode *file = files.items[i];
        size_t at = i;
        for (; at > 0 && strcmp(as_of(files.items[at - 1]), as_of(file)) <= 0; at--)
            files.items[at] = files.items[at - 1];
        files.items[at] = file;
    }
}

static Format read_format(const XmlNode *node)
{
    return (Format){.id = xml_get_or(node, "id", ""),
                    .name = xml_get_or(node, "name", ""),
                    .cards = xml_get(node, "cards"),
                    .cite = xml_get_or(node, "cite", ""),
                    .leaders = (int)xml_number(node, "leaders", 1),
                    .minimum = (int)xml_number(node, "minimum", 0),
                    .sideboard = (int)xml_number(node, "sideboard", FORMAT_NO_LIMIT),
                    .copies = (int)xml_number(node, "copies", FORMAT_NO_LIMIT),
                    .decks = (int)xml_number(node, "decks", 1),
                    .opposed = xml_get(node, "opposed"),
                    .node = node};
}

Legality corpus_legality(Corpus *corpus, Arena *arena, const char *game)
{
    Documents kept = index_kept_documents(corpus, game, "legality");
    Legality legality = {
        .files = {arena_copy(arena, (const void *)kept.items, kept.count * sizeof *kept.items),
                  kept.count},
        .as_of = "",
        .title = ""};
    sort_newest_first(legality.files);
    for (size_t i = 0; i < legality.files.count; i++)
        for (const XmlNode *node = xml_child(legality.files.items[i], "format"); node;
             node = xml_next_alike(node))
            if (!legality_format(&legality, xml_get_or(node, "id", "")))
                *ARENA_PUSH(arena, legality.formats, legality.format_count) = read_format(node);
    if (legality.files.count > 0) {
        legality.as_of = as_of(legality.files.items[0]);
        legality.title = xml_get_or(legality.files.items[0], "title", "");
    }
    return legality;
}

static bool folds_to(const char *name, const char *key)
{
    Arena scratch = {0};
    bool same = text_equal(fold_key(&scratch, name), key);
    arena_free(&scratch);
    return same;
}

const Format *legality_format(const Legality *legality, const char *typed)
{
    Arena scratch = {0};
    const char *key = fold_key(&scratch, typed);
    const Format *found = NULL;
    for (size_t i = 0; !found && i < legality->format_count; i++)
        if (folds_to(legality->formats[i].id, key) || folds_to(legality->formats[i].name, key))
            found = &legality->formats[i];
    arena_free(&scratch);
    return found;
}

const char *format_rule(const Format *format, const char *code)
{
    for (const XmlNode *rule = xml_child(format->node, "rule"); rule; rule = xml_next_alike(rule))
        if (word_index(xml_get_or(rule, "for", ""), code) >= 0)
            return xml_get(rule, "cite");
    return NULL;
}

static const XmlNode *find_set(const Legality *legality, const char *code)
{
    for (size_t i = 0; i < legality->files.count; i++)
        for (const XmlNode *set = xml_child(legality->files.items[i], "set"); set;
             set = xml_next_alike(set))
            if (text_equal(xml_get(set, "code"), code))
                return set;
    return NULL;
}

/* `set` may be NULL. */
static const XmlNode *set_in_format(const XmlNode *set, const char *format)
{
    const XmlNode *legal = xml_child(set, "legal");
    while (legal && !text_equal(xml_get(legal, "format"), format))
        legal = xml_next_alike(legal);
    return legal;
}

const char *legality_rotation(const Legality *legality, const char *set, const Format *format)
{
    const XmlNode *legal = set_in_format(find_set(legality, set), format->cards);
    return legal ? xml_get(legal, "until") : NULL;
}

static bool has_ended(const XmlNode *period, const char *date)
{
    const char *until = xml_get(period, "until");
    return until && strcmp(date, until) >= 0;
}

static CardLegality set_legality(const XmlNode *set, const char *format, const char *date)
{
    if (!set)
        return (CardLegality){.standing = CARD_UNLISTED};
    CardLegality found = {.standing = CARD_NOT_IN_FORMAT, .set = xml_get(set, "name")};
    const XmlNode *legal = set_in_format(set, format);
    if (!legal)
        return found;
    const char *from = xml_get_or(legal, "from", xml_get_or(set, "released", ""));
    if (strcmp(date, from) < 0) {
        found.standing = CARD_UNRELEASED;
        found.date = from;
    } else if (has_ended(legal, date)) {
        found.standing = CARD_ROTATED;
        found.date = xml_get(legal, "until");
        found.inferred = xml_get(legal, "inferred");
    } else {
        found.standing = CARD_LEGAL;
        /* With an end, it is the end that was inferred. */
        found.inferred = xml_get(legal, "until") ? NULL : xml_get(legal, "inferred");
    }
    return found;
}

static bool says_more(const CardLegality *a, const CardLegality *b)
{
    if (a->standing != b->standing)
        return a->standing < b->standing;
    return b->inferred && !a->inferred;
}

/* An older file still speaks for the days before a newer one's first word on the card. */
static const XmlNode *find_suspension(const Legality *legality, const char *format,
                                      const CatalogCard *card, const char *date)
{
    for (size_t i = 0; i < legality->files.count; i++) {
        bool spoke = false;
        for (const XmlNode *node = xml_child(legality->files.items[i], "suspension"); node;
             node = xml_next_alike(node)) {
            if (!text_equal(xml_get(node, "format"), format) ||
                strcmp(date, xml_get_or(node, "from", "")) < 0 ||
                !folds_to(xml_get_or(node, "card", ""), card->key))
                continue;
            if (!has_ended(node, date))
                return node;
            spoke = true;
        }
        if (spoke)
            break;
    }
    return NULL;
}

CardLegality card_legality(const Legality *legality, const Format *format, const CatalogCard *card,
                           const char *date)
{
    if (!format->cards)
        return (CardLegality){.standing = CARD_LEGAL};
    CardLegality best = {.standing = CARD_UNLISTED};
    for (size_t i = 0; i < card->printing_count; i++) {
        CardLegality found =
            set_legality(find_set(legality, card->printings[i].set), format->cards, date);
        if (says_more(&found, &best))
            best = found;
    }
    const XmlNode *suspension =
        best.standing == CARD_LEGAL ? find_suspension(legality, format->cards, card, date) : NULL;
    if (!suspension)
        return best;
    return (CardLegality){.standing = CARD_SUSPENDED,
                          .date = xml_get(suspension, "from"),
                          .inferred = xml_get(suspension, "inferred"),
                          .evidence = xml_get(suspension, "evidence")};
}

const char *card_legality_words(const CardLegality *found, Arena *arena)
{
    static const struct {
        const char *words;
        const char *before_date;
    } standings[] = {
        [CARD_LEGAL] = {"legal", ""},
        [CARD_SUSPENDED] = {"suspended", " since "},
        [CARD_ROTATED] = {"rotated out", " on "},
        [CARD_UNRELEASED] = {"not legal", " until "},
        [CARD_NOT_IN_FORMAT] = {"not legal", ""},
        [CARD_UNLISTED] = {"not on any list that we have", ""},
    };
    Text words = {0};
    text_add(&words, standings[found->standing].words);
    if (found->date)
        text_addf(&words, "%s%s", standings[found->standing].before_date, found->date);
    if (found->inferred)
        text_add(&words, found->date ? " (date inferred)" : " (inferred)");
    return text_finish(&words, arena);
}

const char *corpus_where_legal(Corpus *corpus, Arena *arena, const Item *item, time_t now)
{
    Catalog catalog = corpus_catalog(corpus, arena, item->game);
    const CatalogCard *card = catalog_named(&catalog, item->title, NULL);
    if (!card)
        return NULL;
    Legality legality = corpus_legality(corpus, arena, item->game);
    const char *date = date_at(arena, now);
    Text line = {0};
    for (size_t i = 0; i < legality.format_count; i++) {
        const Format *format = &legality.formats[i];
        if (!text_equal(format->id, format->cards))
            continue;
        CardLegality found = card_legality(&legality, format, card, date);
        text_addf(&line, "%s: %s. ", format->name, card_legality_words(&found, arena));
    }
    text_addf(&line, "Evidence to %s.", legality.as_of);
    return text_finish(&line, arena);
}

DeckRule card_deck_rule(const Legality *legality, const CatalogCard *card)
{
    for (size_t i = 0; i < legality->files.count; i++)
        for (const XmlNode *node = xml_child(legality->files.items[i], "deck-rule"); node;
             node = xml_next_alike(node))
            if (folds_to(xml_get_or(node, "card", ""), card->key))
                return (DeckRule){(int)xml_number(node, "copies", 0),
                                  (int)xml_number(node, "minimum", 0)};
    return (DeckRule){0};
}

const char *date_at(Arena *arena, time_t time)
{
    struct tm parts = {0};
    localtime_r(&time, &parts);
    return arena_printf(arena, "%04d-%02d-%02d", parts.tm_year + 1900, parts.tm_mon + 1,
                        parts.tm_mday);
}

bool date_valid(const char *date)
{
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    struct tm parts = {0};
    const char *end = strptime(date, "%Y-%m-%d", &parts);
    if (!end || *end || strlen(date) != strlen("YYYY-MM-DD") || date[4] != '-' || date[7] != '-' ||
        strchr(date, ' '))
        return false;
    int year = parts.tm_year + 1900;
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return parts.tm_mday <= days[parts.tm_mon] + (parts.tm_mon == 1 && leap);
}
