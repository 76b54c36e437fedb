/* A text is read in two ways: as all name, and as a name among describing words. Each reading gets
 * the surest fit that any card has with it, and the surer reading wins. So "Red Three" is a card,
 * while "red vader" is a Vader with Aggression. Most cards lack some letter that was typed, and the
 * surer fits need only a card's key; only the few cards that pass are folded into words or have
 * their XML read. */
#include "corpus/search/card_names.h"

#include "base/slips.h"
#include "corpus/content/elements.h"
#include "corpus/formats/legality.h"
#include "corpus/index/card.h"
#include "corpus/index/index.h"
#include "corpus/search/card_description.h"
#include "corpus/search/name_list.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WORDS = 16, LONGEST_LOOSE = 3, LEAST_INITIALS = 3, MOST_RANKED = 60 };

typedef struct Finder {
    Corpus *corpus;
    Arena *arena;
    const CardQuery *query;
    NameList cards; /* of the query's game */
} Finder;

typedef struct Wording {
    Strings words;
    const char *key;
    Letters letters; /* of the key */
    struct {
        Letters letters;
        int slips; /* that it may have */
    } each[MOST_WORDS];
} Wording;

/* The card's place among the types that fit, or -1. A "token unit" counts as a unit. */
static int type_rank(const char *type, const char *types)
{
    if (!types)
        return 0;
    const char *space = strrchr(type, ' ');
    return word_index(types, space ? space + 1 : type);
}

static bool is_allowed(const CardQuery *query, const CardName *card)
{
    return (card->playable || !query->playable) && type_rank(card->type, query->types) >= 0;
}

/* A quick way to say no: a slip brings in one letter at most. */
static bool has_letters(const CardName *card, const Wording *typed, Fit fit)
{
    if (fit < FIT_SLIP)
        return !(typed->letters & ~card->letters);
    for (size_t i = 0; i < typed->words.count; i++)
        if (__builtin_popcount(typed->each[i].letters & ~card->letters) > typed->each[i].slips)
            return false;
    return true;
}

/* A title may have commas of its own, so each comma is tried. */
static bool has_part(const char *name, const char *key, bool subtitle, Arena *arena)
{
    for (const char *comma = name; (comma = strchr(comma, ',')); comma++) {
        const char *part = subtitle ? comma : arena_strndup(arena, name, (size_t)(comma - name));
        if (text_equal(fold_key(arena, part), key))
            return true;
    }
    return false;
}

static bool is_like(const char *typed, const Strings *words, Fit fit, const char *card_key)
{
    if (fit >= FIT_SLIP && closest_word(typed, words))
        return true;
    for (size_t i = 0; i < words->count; i++) {
        /* "quigon" and "xwing" run two of a name's words together. */
        size_t length = strlen(words->items[i]);
        bool joined = i + 1 < words->count && strncmp(typed, words->items[i], length) == 0 &&
                      text_equal(typed + length, words->items[i + 1]);
        if (joined || (fit == FIT_WORDS ? text_equal : starts_with)(words->items[i], typed))
            return true;
    }
    return fit != FIT_WORDS && starts_with(card_key, typed);
}

static bool has_words(Corpus *corpus, CardName *card, const Wording *typed, Fit fit)
{
    size_t spare = fit == FIT_SLIP && typed->words.count > 1;
    for (size_t i = 0; fit != FIT_SLIPS && i < typed->words.count; i++) {
        if (!strstr(card->key, typed->words.items[i]) && !spare--)
            return false;
    }
    const Strings *words = name_words(corpus, card);
    for (size_t i = 0; i < typed->words.count; i++) {
        if (!is_like(typed->words.items[i], words, fit, card->key))
            return false;
    }
    return true;
}

/* Of the whole name, or up to one of its commas. */
static bool has_initials(const char *name, const char *initials)
{
    for (const char *word = name; *(word += strspn(word, " .\"'-")); word += strcspn(word, " -")) {
        if (tolower((unsigned char)*word) != *initials++)
            return false;
        if (!*initials)
            return strchr(",", word[strcspn(word, " -,")]);
    }
    return false;
}

static bool fits(Corpus *corpus, CardName *card, const Wording *typed, Fit fit, Arena *arena)
{
    const char *key = card->key;
    switch (fit) {
    case FIT_NAME:
        return text_equal(key, typed->key);
    case FIT_TITLE:
        return starts_with(key, typed->key) && has_part(card->name, typed->key, false, arena);
    case FIT_SUBTITLE:
        return ends_with(key, typed->key) && has_part(card->name, typed->key, true, arena);
    case FIT_INITIALS:
        return typed->words.count == 1 && strlen(typed->key) >= LEAST_INITIALS &&
               has_initials(card->name, typed->key);
    case FIT_PART:
        return strstr(key, typed->key);
    default:
        return has_words(corpus, card, typed, fit);
    }
}

static void add_card(const Finder *finder, Items *items, const char *id)
{
    const Item *item = corpus_item(finder->corpus, finder->arena, id);
    if (item)
        *ARENA_PUSH(finder->arena, items->items, items->count) = *item;
}

static const XmlNode *node_of(const Finder *finder, const char *id)
{
    return corpus_node(finder->corpus, finder->arena, id);
}

static Wording wording_of(const Strings *words, Arena *arena)
{
    Wording wording = {*words};
    Text key = {0};
    for (size_t i = 0; i < words->count; i++) {
        size_t length = strlen(words->items[i]);
        text_add(&key, words->items[i]);
        wording.each[i].letters = letters_of(words->items[i], length);
        wording.each[i].slips = slips_allowed(length);
        wording.letters |= wording.each[i].letters;
    }
    wording.key = text_finish(&key, arena);
    return wording;
}

/* `description` may be NULL. A card that is new in a described set outranks a reprint. */
static Items cards_fitting(const Finder *finder, const Strings *words, Fit fit,
                           const CardDescription *description)
{
    Wording typed = wording_of(words, finder->arena);
    Items found = {0};
    Items debuts = {0};
    Arena scratch = {0};
    for (size_t i = 0; i < finder->cards.count; i++) {
        CardName *card = &finder->cards.items[i];
        if (!has_letters(card, &typed, fit) || !is_allowed(finder->query, card) ||
            !fits(finder->corpus, card, &typed, fit, &scratch))
            continue;
        const XmlNode *node = description ? corpus_node(finder->corpus, &scratch, card->id) : NULL;
        if (description && !(node && description_fits(description, node, &scratch)))
            continue;
        add_card(finder, &found, card->id);
        if (description && description_names_debut(description, node, &scratch))
            add_card(finder, &debuts, card->id);
    }
    arena_free(&scratch);
    return debuts.count ? debuts : found;
}

static bool is_set_and_number(const Strings *words)
{
    size_t with_digits = 0;
    size_t short_ones = 0;
    for (size_t i = 0; i < words->count; i++) {
        with_digits += strpbrk(words->items[i], "0123456789") != NULL;
        short_ones += strlen(words->items[i]) <= 4 || words->count == 1;
    }
    return with_digits && with_digits + 1 >= words->count && short_ones == words->count &&
           words->count <= 3;
}

/* The set's code may come first, or last as it is printed: "46/264 SEC". */
static Items numbered_card(const Finder *finder, const Strings *words, const char *sets)
{
    const char *typed = text_squeeze(finder->arena, finder->query->typed);
    const char *last = words->items[words->count - 1];
    if (isdigit((unsigned char)*typed))
        typed = arena_printf(finder->arena, "%s %s", last, words->items[0]);
    Strings codes = text_split(finder->arena, sets, " ");
    bool known = false;
    for (size_t i = 0; i < codes.count; i++)
        known |= strncasecmp(typed, codes.items[i], strlen(codes.items[i])) == 0;
    Documents files =
        known ? corpus_documents(finder->corpus, finder->arena, finder->query->game, "legality")
              : (Documents){0};
    Items found = {0};
    if (!files.count)
        return found;
    Catalog catalog =
        corpus_catalog(finder->corpus, finder->arena, xml_get(files.items[0], "game"));
    CardNumber number;
    const CatalogCard *card =
        card_number_parse(&catalog, typed, &number) ? catalog_numbered(&catalog, number) : NULL;
    for (size_t i = 0; card && i < finder->cards.count; i++) {
        const CardName *named = &finder->cards.items[i];
        if (text_equal(named->key, card->key) && text_equal(named->type, card->type) &&
            is_allowed(finder->query, named))
            add_card(finder, &found, named->id);
    }
    return found;
}

static const char *set_codes(const Finder *finder)
{
    Documents files = index_kept_documents(finder->corpus, finder->query->game, "legality");
    Text codes = {0};
    for (size_t i = 0; i < files.count; i++)
        for (const XmlNode *set = xml_child(files.items[i], "set"); set; set = xml_next_alike(set))
            text_addf(&codes, "%s ", fold_key(finder->arena, xml_get_or(set, "code", "")));
    return text_finish(&codes, finder->arena);
}

/* "Darth Vader" is a whole name in one game and a title in another; neither hides the other. */
static void add_titled_elsewhere(const Finder *finder, const Strings *words, Items *found)
{
    const char *game = found->items[0].game;
    Items titled = cards_fitting(finder, words, FIT_TITLE, NULL);
    for (size_t i = 0; i < titled.count; i++) {
        if (!text_equal(titled.items[i].game, game))
            *ARENA_PUSH(finder->arena, found->items, found->count) = titled.items[i];
    }
}

static CardMatches match_words(const Finder *finder, const Strings *words)
{
    const char *sets = set_codes(finder);
    Items found = is_set_and_number(words) ? numbered_card(finder, words, sets) : (Items){0};
    if (found.count)
        return (CardMatches){found, FIT_NUMBER};
    CardDescription description;
    bool described = description_read(words, sets, finder->arena, &description);
    Fit loosest = finder->query->loosest ? finder->query->loosest : FIT_SLIPS;
    for (Fit fit = FIT_NAME; fit <= loosest; fit++) {
        found = cards_fitting(finder, words, fit, NULL);
        if (found.count && fit == FIT_NAME)
            add_titled_elsewhere(finder, words, &found);
        if (found.count)
            return (CardMatches){found, fit};
        found = described ? cards_fitting(finder, &description.name, fit, &description) : found;
        if (found.count)
            return (CardMatches){found, fit, join_words(finder->arena, &description.name)};
    }
    return (CardMatches){.fit = FIT_NONE};
}

typedef struct Ranked {
    Item item;
    size_t game;  /* its place among the games */
    bool outside; /* the words fit only with its subtitle's help */
    bool illegal;
    int type;
    size_t place;
} Ranked;

static int compare_ranked(const void *a, const void *b)
{
    const Ranked *one = a;
    const Ranked *other = b;
    const long differences[] = {(long)one->game - (long)other->game, one->outside - other->outside,
                                one->illegal - other->illegal, one->type - other->type,
                                (long)one->place - (long)other->place};
    for (size_t i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i])
            return differences[i] < 0 ? -1 : 1;
    }
    return 0;
}

/* In the game's first format, which is its usual one. */
static bool is_legal(const Legality *legality, const Item *item, const XmlNode *node,
                     const char *today, Arena *arena)
{
    CatalogCard card = {item->title, fold_key(arena, item->title), xml_get_or(node, "type", "")};
    Strings printings = text_split(arena, xml_get(node, "printings"), ",");
    for (size_t i = 0; i < printings.count; i++)
        *ARENA_PUSH(arena, card.printings, card.printing_count) = (Printing){
            arena_strndup(arena, printings.items[i], strcspn(printings.items[i], " ")), ""};
    return legality->format_count &&
           card_legality(legality, legality->formats, &card, today).standing == CARD_LEGAL;
}

static bool title_has_a_word(const char *name, const Strings *words, Arena *arena)
{
    const char *title = fold_key(arena, arena_strndup(arena, name, strcspn(name, ",")));
    for (size_t i = 0; i < words->count; i++) {
        if (strstr(title, words->items[i]))
            return true;
    }
    return false;
}

static void put_in_order(const Finder *finder, const Strings *words, Items *cards)
{
    Arena *arena = finder->arena;
    const CardQuery *query = finder->query;
    bool few = cards->count <= MOST_RANKED;
    Ranked *ranked = arena_alloc(arena, cards->count * sizeof *ranked);
    Legality legality = {0};
    for (size_t i = 0; i < cards->count; i++) {
        const Item *item = &cards->items[i];
        const XmlNode *node = few ? node_of(finder, item->id) : NULL;
        if (node && query->today && (!i || !text_equal(item->game, item[-1].game)))
            legality = corpus_legality(finder->corpus, arena, item->game);
        ranked[i] =
            (Ranked){*item,
                     game_place(item->game),
                     !title_has_a_word(item->title, words, arena),
                     node && query->today && !is_legal(&legality, item, node, query->today, arena),
                     node ? type_rank(xml_get_or(node, "type", ""), query->types) : 0,
                     i};
    }
    qsort(ranked, cards->count, sizeof *ranked, compare_ranked);
    for (size_t i = 0; i < cards->count; i++)
        cards->items[i] = ranked[i].item;
}

/* A whole name within one game is the usual case, and needs no other card's row. */
static CardMatches match_whole_name(Corpus *corpus, Arena *arena, const CardQuery *query,
                                    const Strings *words)
{
    Finder finder = {corpus, arena, query,
                     names_with_key(corpus, arena, query->game, fold_key(arena, query->typed))};
    return (CardMatches){cards_fitting(&finder, words, FIT_NAME, NULL), FIT_NAME};
}

static bool is_in_some_name(const Finder *finder, const Strings *words)
{
    Wording typed = wording_of(words, finder->arena);
    /* For a single look-up, asking the index costs less than reading every name. */
    if (!finder->corpus->options.lasting)
        return index_query(
                   finder->corpus, finder->arena,
                   "SELECT 1 FROM card WHERE instr(key, ?1) AND (?2 IS NULL OR game = ?2) LIMIT 1",
                   "tt", typed.key, finder->query->game)
                   .count > 0;
    NameList cards = names_in_game(finder->corpus, finder->query->game);
    for (size_t i = 0; i < cards.count; i++)
        if (has_letters(&cards.items[i], &typed, FIT_PART) && strstr(cards.items[i].key, typed.key))
            return true;
    return false;
}

/* For a text in which no word looked like a name. A question often has a describing word, such as
 * "leader", so a long one must spell a part of a name exactly. */
static bool may_name_a_card(const Finder *finder, const Strings *words)
{
    CardDescription description;
    bool described = description_read(words, set_codes(finder), finder->arena, &description);
    if (is_set_and_number(words) || (described && description.name.count <= LONGEST_LOOSE))
        return true;
    return is_in_some_name(finder, words) ||
           (described && is_in_some_name(finder, &description.name));
}

CardMatches corpus_find_cards(Corpus *corpus, Arena *arena, const CardQuery *query)
{
    Strings words = text_split(arena, fold_words(arena, query->typed), " ");
    if (!words.count || words.count > MOST_WORDS)
        return (CardMatches){.fit = FIT_NONE};
    CardMatches whole = match_whole_name(corpus, arena, query, &words);
    if (whole.cards.count == 1)
        return whole;
    if (query->unlikely && !may_name_a_card(&(Finder){corpus, arena, query}, &words))
        return (CardMatches){.fit = FIT_NONE};
    Finder finder = {corpus, arena, query, names_in_game(corpus, query->game)};
    CardMatches matches = {.fit = FIT_NUMBER};
    for (size_t i = 0; strchr(query->typed, ':') && i < finder.cards.count; i++) {
        const CardName *card = &finder.cards.items[i];
        if (text_equal_nocase(card->id, query->typed) && (card->playable || !query->playable))
            add_card(&finder, &matches.cards, card->id);
    }
    if (!matches.cards.count)
        matches = match_words(&finder, &words);
    if (matches.cards.count > 1)
        put_in_order(&finder, &words, &matches.cards);
    return matches;
}

const char *corpus_card_summary(Corpus *corpus, Arena *arena, const char *id)
{
    const XmlNode *node = corpus_node(corpus, arena, id);
    return node ? description_write(node, arena) : "";
}
