#include "games/swu/language/library.h"

#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_FIGURE = 255, INTERN_BUCKETS = 1024 };

typedef struct Interned {
    const void *bytes;
    size_t size;
    const struct Interned *next;
} Interned;

struct SwuLibrary {
    Arena arena;
    const Shelf *shelf;
    const SwuCard **cards; /* by shelf index */
    const SwuCard *tokens[RULES_TOKENS];
    Strings ids;
    const Interned *interned[INTERN_BUCKETS];
    Strings new_traits; /* of imported cards */
    SwuCard *effects;   /* each named by its text */
    size_t effect_count;
};

SwuLibrary *swu_library_open(const Shelf *shelf)
{
    SwuLibrary *library = xcalloc(1, sizeof *library);
    library->shelf = shelf;
    library->cards =
        (const SwuCard **)arena_alloc(&library->arena, (shelf->count + 1) * sizeof *library->cards);
    return library;
}

void swu_library_close(SwuLibrary *library)
{
    if (library)
        arena_free(&library->arena);
    free(library);
}

const Shelf *swu_library_shelf(const SwuLibrary *library)
{
    return library->shelf;
}

static Strings pieces(Arena *arena, const XmlNode *node, const char *attribute,
                      const char *separators)
{
    const char *value = xml_get(node, attribute);
    return text_split(arena, value ? value : "", separators);
}

static bool read_figure(const XmlNode *node, const char *text, int *figure, Error *error)
{
    long number = 0;
    if (text && (!parse_long(text, &number) || number > LARGEST_FIGURE || number < -LARGEST_FIGURE))
        return XML_FAIL(error, node, "\"%s\" should be a number no larger than %d", text,
                        LARGEST_FIGURE);
    *figure = (int)number;
    return true;
}

/* Aspect names, after a cost if the attribute has one. */
static bool read_price(Arena *arena, const XmlNode *node, const char *attribute, Price *price,
                       Error *error)
{
    Strings words = pieces(arena, node, attribute, " ");
    for (size_t i = 0; i < words.count; i++) {
        int aspect =
            swu_name_index(swu_aspects, ASPECT_COUNT, words.items[i], strlen(words.items[i]));
        if (aspect >= 0)
            price->icons += ICON(aspect);
        else if (i > 0 || text_equal(attribute, "aspects"))
            return XML_FAIL(error, node, "\"%s\" is not an aspect", words.items[i]);
        else if (!read_figure(node, words.items[i], &price->resources, error))
            return false;
    }
    return true;
}

static bool read_figures(Arena *arena, const XmlNode *node, SwuCard *card, Error *error)
{
    Strings bonus = pieces(arena, node, "upgrade", "/");
    if (bonus.count != 0 && bonus.count != 2)
        return XML_FAIL(error, node, "upgrade should look like +1/+2");
    return read_figure(node, xml_get(node, "cost"), &card->price.resources, error) &&
           read_figure(node, xml_get(node, "power"), &card->power, error) &&
           read_figure(node, xml_get(node, "hp"), &card->hp, error) &&
           read_figure(node, bonus.count ? bonus.items[0] : NULL, &card->upgrade_power, error) &&
           read_figure(node, bonus.count ? bonus.items[1] : NULL, &card->upgrade_hp, error) &&
           read_price(arena, node, "aspects", &card->price, error) &&
           read_price(arena, node, "smuggle", &card->smuggle, error) &&
           read_price(arena, node, "piloting", &card->piloting, error);
}

/* An imported card may bring a new trait. No ability names it, but cards can share it. */
static void read_traits(SwuLibrary *library, Arena *arena, const char *attribute, SwuCard *card)
{
    Strings traits = pieces(arena, card->node, attribute, ",");
    for (size_t i = 0; i < traits.count; i++) {
        long trait =
            swu_name_index(swu_traits, TRAIT_COUNT, traits.items[i], strlen(traits.items[i]));
        if (trait < 0 && card->type != TYPE_BASE && card->encoded) {
            const char *key = fold_key(arena, traits.items[i]);
            strings_add_once(&library->new_traits, &library->arena, key);
            trait = TRAIT_COUNT + strings_find(&library->new_traits, key);
        }
        if (trait >= MOST_TRAITS)
            card->encoded = false;
        else if (trait >= 0)
            swu_set_trait(&card->traits, (int)trait, true);
    }
}

static bool read_keywords(Arena *arena, const XmlNode *node, SwuCard *card, Error *error)
{
    Strings keywords = pieces(arena, node, "keywords", ",");
    for (size_t i = 0; i < keywords.count; i++) {
        const char *text = keywords.items[i];
        size_t length = strcspn(text, " ");
        int keyword = swu_name_index(swu_keywords, KEYWORD_COUNT, text, length);
        if (keyword < 0 || swu_keyword_has_number(keyword) != (text[length] == ' '))
            return XML_FAIL(error, node, "\"%s\" is not a keyword", text);
        if (!read_figure(node, text[length] ? text + length + 1 : "1", &card->keywords[keyword],
                         error))
            return false;
    }
    card->keywords[SMUGGLE] = xml_get(node, "smuggle") != NULL;
    card->keywords[PILOTING] = xml_get(node, "piloting") != NULL;
    return true;
}

static bool read_abilities(SwuLibrary *library, const XmlNode *node, SwuCard *card, Error *error)
{
    Ability *last[BOX_COUNT] = {0};
    for (const XmlNode *child = node->children; child; child = child->next) {
        int box = word_index("ability deployed pilot", child->name);
        if (box < 0)
            continue;
        Ability *ability =
            swu_parse_ability(child, library->shelf, &library->arena, &card->repertoire, error);
        if (!ability)
            return false;
        if (ability->kind == ABILITY_EVENT && card->type != TYPE_EVENT)
            return XML_FAIL(error, child, "%s: only an event's ability is a bare effect",
                            card->name);
        if (box == BOX_DEPLOYED && card->type != TYPE_LEADER)
            return XML_FAIL(error, child, "%s: only a leader is deployed", card->name);
        card->constant_kinds |= ability->kinds;
        card->introduces |=
            ability->kind == ABILITY_BOUNTY || ability->prefixes & PREFIX_COORDINATE;
        *(last[box] ? &last[box]->next : &card->abilities[box]) = ability;
        last[box] = ability;
    }
    return true;
}

/* A leader that names no way to deploy has the usual Epic Action, for its cost. */
static bool add_usual_deploy(SwuLibrary *library, SwuCard *card, Error *error)
{
    if (card->type != TYPE_LEADER || !card->encoded || !xml_get(card->node, "cost"))
        return true;
    const Ability **link = &card->abilities[BOX_MAIN];
    for (; *link; link = (const Ability **)&(*link)->next)
        if ((*link)->deploys)
            return true;
    XmlNode node = {.parent = (XmlNode *)card->node};
    node.text =
        arena_printf(&library->arena, "epic: if(count(resource) ge %d) deploy%s",
                     card->price.resources, xml_get(card->node, "upgrade") ? "(Pilot)" : "");
    *link = card->usual_deploy =
        swu_parse_ability(&node, library->shelf, &library->arena, &card->repertoire, error);
    return *link;
}

static CardType type_named(const char *type)
{
    int index =
        word_index("unit event upgrade leader base", starts_with(type, "token ") ? type + 6 : type);
    return index < 0 ? TYPE_OTHER : (CardType)index;
}

static const char *title_in(Arena *arena, const char *name)
{
    const char *comma = strstr(name, ", ");
    return comma ? arena_strndup(arena, name, (size_t)(comma - name)) : name;
}

static void read_unit_side(SwuLibrary *library, Arena *scratch, SwuCard *card)
{
    const char *name = xml_get(card->node, "unit-name");
    if (!name)
        return;
    SwuCard *side = arena_copy(&library->arena, card, sizeof *card);
    side->name = name;
    side->title = title_in(&library->arena, name);
    side->slug = fold_slug(&library->arena, side->title);
    side->traits = (Traits){0};
    read_traits(library, scratch, "unit-traits", side);
    card->unit_side = side;
}

static bool read_doubts(SwuLibrary *library, SwuCard *card, Error *error)
{
    const Doubt **link = &card->doubts;
    for (const XmlNode *node = xml_child(card->node, "doubt"); node; node = xml_next_alike(node)) {
        Doubt *doubt = arena_alloc(&library->arena, sizeof *doubt);
        *doubt = (Doubt){xml_get(node, "entry"), node->text};
        if (!doubt->entry)
            return XML_FAIL(error, node, "%s: a doubt names its entry", card->name);
        if (xml_get(node, "when")) {
            /* The one kind of ability that is just a test. */
            XmlNode test = *node;
            test.text = arena_printf(&library->arena, "attach: %s", xml_get(node, "when"));
            const Ability *parsed =
                swu_parse_ability(&test, library->shelf, &library->arena, &card->repertoire, error);
            if (!parsed)
                return false;
            doubt->when = parsed->body;
        }
        *link = doubt;
        link = &doubt->next;
    }
    return true;
}

/* <back> has the title, aspects and traits of a second Leader side, and holds its abilities. */
static bool read_back(SwuLibrary *library, Arena *scratch, SwuCard *front, Error *error)
{
    const XmlNode *node = xml_child(front->node, "back");
    if (!node)
        return true;
    if (front->type != TYPE_LEADER || !xml_get(node, "title"))
        return XML_FAIL(error, node, "%s: a back is a leader's, and has a title", front->name);
    SwuCard *back = arena_alloc(&library->arena, sizeof *back);
    *back = (SwuCard){.node = node,
                      .name = front->name,
                      .title = xml_get(node, "title"),
                      .slug = fold_slug(&library->arena, xml_get(node, "title")),
                      .type = TYPE_LEADER,
                      .unique = front->unique,
                      .encoded = front->encoded,
                      .back = front};
    front->back = back;
    read_traits(library, scratch, "traits", back);
    return read_figures(scratch, node, back, error) && read_abilities(library, node, back, error);
}

static const SwuCard *compile(SwuLibrary *library, size_t index, Error *error)
{
    const XmlNode *node = library->shelf->fetch(library->shelf->source, index, error);
    if (!node)
        return NULL;
    Arena *arena = &library->arena;
    const ShelfCard *listed = &library->shelf->cards[index];
    SwuCard *card = arena_alloc(arena, sizeof *card);
    card->node = node;
    card->name = listed->name;
    card->title = xml_get(node, "title");
    if (!card->title)
        card->title = title_in(arena, card->name);
    card->slug = fold_slug(arena, card->title);
    card->type = type_named(listed->type);
    card->token = starts_with(listed->type, "token");
    card->unique = xml_flag(node, "unique");
    card->space = text_equal(xml_get(node, "arena"), "space");
    card->encoded = !text_equal(xml_get(node, "encoded"), "no");

    Arena scratch = {0};
    read_traits(library, &scratch, "traits", card);
    bool read =
        read_figures(&scratch, node, card, error) && read_keywords(&scratch, node, card, error) &&
        read_abilities(library, node, card, error) && add_usual_deploy(library, card, error) &&
        read_back(library, &scratch, card, error) && read_doubts(library, card, error);
    read_unit_side(library, &scratch, card);
    arena_free(&scratch);
    return read ? card : NULL;
}

const SwuCard *swu_library_card(SwuLibrary *library, size_t index, Error *error)
{
    if (!library->cards[index])
        library->cards[index] = compile(library, index, error);
    return library->cards[index];
}

const SwuCard *swu_library_token(SwuLibrary *library, RulesToken token, Error *error)
{
    static const char *const names[RULES_TOKENS] = {"Shield",   "Experience", "Advantage",
                                                    "Weakness", "The Force",  "Credit"};
    if (!library->tokens[token]) {
        long index = shelf_find(library->shelf, names[token], NULL);
        if (index < 0)
            error_set(error, NULL, 0, "the cards lack the %s token", names[token]);
        else
            library->tokens[token] = swu_library_card(library, (size_t)index, error);
    }
    return library->tokens[token];
}

const SwuCard *swu_blank_card(CardType type)
{
    static const SwuCard base = {NULL,      "Blank base",    "Blank base", "base",
                                 TYPE_BASE, .encoded = true, .hp = 30};
    static const SwuCard leader = {NULL,     "Blank leader", "Blank leader",
                                   "leader", TYPE_LEADER,    .encoded = true};
    static const SwuCard other = {NULL,    "Blank card", "Blank card",
                                  "blank", TYPE_OTHER,   .encoded = true};
    static const SwuCard source = {NULL,      "the ability", "the ability",
                                   "ability", TYPE_EVENT,    .encoded = true};
    return type == TYPE_BASE     ? &base
           : type == TYPE_LEADER ? &leader
           : type == TYPE_EVENT  ? &source
                                 : &other;
}

const SwuCard *swu_library_stranger(SwuLibrary *library, const char *name)
{
    SwuCard card;
    memset(&card, 0, sizeof card);
    card.name = card.title = swu_library_id(library, name);
    card.slug = swu_library_id(library, fold_slug(&library->arena, name));
    card.type = TYPE_OTHER;
    return swu_library_intern(library, &card, sizeof card);
}

const char *swu_library_id(SwuLibrary *library, const char *id)
{
    long index = strings_find(&library->ids, id);
    if (index >= 0)
        return library->ids.items[index];
    strings_add(&library->ids, &library->arena, id);
    return library->ids.items[library->ids.count - 1];
}

const void *swu_library_intern(SwuLibrary *library, const void *bytes, size_t size)
{
    const Interned **bucket = &library->interned[hash_bytes(0, bytes, size) % INTERN_BUCKETS];
    for (const Interned *each = *bucket; each; each = each->next)
        if (each->size == size && memcmp(each->bytes, bytes, size) == 0)
            return each->bytes;
    Interned added = {arena_copy(&library->arena, bytes, size), size, *bucket};
    *bucket = arena_copy(&library->arena, &added, sizeof added);
    return added.bytes;
}

const SwuCard *swu_library_effect(SwuLibrary *library, const char *text, Error *error)
{
    for (size_t i = 0; i < library->effect_count; i++)
        if (text_equal(library->effects[i].name, text))
            return &library->effects[i];
    SwuCard card = {.name = arena_strdup(&library->arena, text)};
    XmlNode parent = {.attributes = &(XmlAttribute){"name", "the effect"}, .attribute_count = 1};
    XmlNode node = {.text = text_squeeze(&library->arena, text), .parent = &parent};
    card.abilities[BOX_MAIN] =
        swu_parse_ability(&node, library->shelf, &library->arena, &card.repertoire, error);
    if (!card.abilities[BOX_MAIN])
        return NULL;
    if (card.abilities[BOX_MAIN]->kind != ABILITY_EVENT) {
        error_set(error, NULL, 0, "an effect has no colon: write only what happens");
        return NULL;
    }
    *ARENA_PUSH(&library->arena, library->effects, library->effect_count) = card;
    return &library->effects[library->effect_count - 1];
}
