/* The rules that a card's text brings into play, so that look-up can go from a name to them. A rule
 * stands for those below it too, and counts for more as fewer cards bring it. */
#include "games/swu/english/describe.h"

static const char *const KEYWORD_RULES[KEYWORD_COUNT] = {
    [AMBUSH] = "7.5.5",          [GRIT] = "7.5.6",
    [OVERWHELM] = "7.5.7",       [RAID] = "7.5.8",
    [RESTORE] = "7.5.9",         [SABOTEUR] = "7.5.10",
    [SENTINEL] = "7.5.11",       [SHIELDED] = "7.5.12 3.7.6",
    [BOUNTY] = "7.5.13",         [SMUGGLE] = "7.5.14",
    [COORDINATE] = "7.5.15",     [EXPLOIT] = "7.5.16",
    [PILOTING] = "7.5.17 3.5.6", [HIDDEN] = "7.5.18",
    [PLOT] = "7.5.19",           [SUPPORT] = "7.5.20",
    [FORTIFY] = "v9/fortify"};

static const char *const WORD_RULES[WORD_COUNT] = {
    [Q_UP_TO] = "8.30",
    [Q_SOME] = "8.4.5a",
    [Q_RANDOM] = "8.22",
    [Z_DISCARD] = "4.8",
    [Z_RESOURCE] = "1.7 4.5",
    [Z_TOP] = "8.6.2 4.6.2",
    [Z_CAPTIVE] = "8.33",
    [T_OTHER] = "8.18",
    [T_FRIENDLY] = "1.5.3",
    [T_UNIQUE] = "8.29.6",
    [T_TRAIT] = "2.12",
    [T_TITLE] = "8.23",
    [T_TOKEN] = "3.7.1",
    [T_LEADER] = "3.5.5",
    [T_FIRST] = "8.8",
    [T_UPGRADED] = "3.6.13 3.6.12",
    [T_UPGRADE] = "3.6.11 3.6.12 3.5.6",
    [T_DAMAGED] = "1.9.4",
    [T_MOST] = "1.10.6 1.11.7",
    [T_OWNED] = "1.5.2",
    [T_CHOSEN] = "8.17",
    [C_FORCE] = "8.37.3",
    [C_INITIATIVE] = "1.12.2c",
    [V_POWER] = "1.10.5 8.11",
    [V_REMAINING] = "1.11.6",
    [V_COST] = "1.8.6 1.8.7 8.15.5e 3.7.2",
    [E_MAY] = "8.32",
    [E_IF_DONE] = "8.9",
    [E_SEQUENCE] = "7.1.5 8.28 1.3.2",
    [E_DAMAGE] = "1.9.2 1.9.10 1.9.12",
    [E_DIVIDE] = "8.4.5 1.9.8",
    [E_INDIRECT] = "8.35 1.9.14 1.9.13",
    [E_HEAL] = "1.9.3 1.11.5 3.2.4",
    [E_DEFEAT] = "1.5.5 1.18.1",
    [E_EXHAUST] = "1.5.4e",
    [E_READY] = "1.5.4e 1.5.4c",
    [E_RETURN] = "8.24 8.12 8.5.4",
    [E_DISCARD] = "1.14",
    [E_RESOURCE] = "1.7.7",
    [E_DRAW] = "1.13 8.6.1",
    [E_LOOK] = "8.13",
    [E_REVEAL] = "8.25",
    [E_SEARCH] = "8.26 v9/search",
    [E_TOKEN] = "3.7.2b",
    [E_SPREAD] = "3.7.2b",
    [E_CREATE] = "3.7.2 3.7.3",
    [E_USE_FORCE] = "8.37.4",
    [E_DISCLOSE] = "8.38",
    [E_GIVE] = "7.7.3",
    [E_RULE] = "7.7.3",
    [E_PLAY] = "7.1.6a 7.1.6b 7.1.6e 6.2.0e",
    [E_ATTACK] = "7.1.6a 7.1.6c 6.3.0d 1.5.4d",
    [E_CAPTURE] = "8.33",
    [E_RESCUE] = "8.33.3",
    [E_STEAL] = "8.27 1.5.2 3.4.6",
    [E_ATTACH] = "3.6.14 3.6.3",
    [E_TO_GROUND] = "8.36",
    [E_COPY] = "8.5",
    [E_NAME] = "8.17",
    [E_EITHER] = "8.4.4",
    [E_MODES] = "8.4.4",
    [E_REPEAT] = "7.1.7",
    [E_FOR] = "8.34",
    [E_LATER] = "7.7.4",
    [E_INSTEAD] = "7.7.5",
    [E_TRIGGER] = "7.6.17",
    [E_AGAIN] = "7.6.17",
    [E_PREVENT] = "8.20 1.9.9",
    [M_STATS] = "8.15.3 8.15.6 8.15.7",
    [M_KEYWORD] = "7.5.3 7.5.4",
    [M_ABILITY] = "7.1.8",
    [M_ABILITIES] = "7.1.8",
    [M_REPLACES] = "v9/replace-ability",
    [M_LOSES] = "8.14.1",
    [M_BLANK] = "8.14",
    [M_PRINTED_POWER] = "1.10.2a 8.21",
    [M_PRINTED_HP] = "1.11.2a 8.21",
    [M_LEADER_UNIT] = "3.4.7 v9/made-leaders",
    [M_CANNOT] = "8.3 1.3.3",
    [M_STRIKES_FIRST] = "6.3.5c 7.5.6d",
    [M_MAY_STRIKE_LAST] = "6.3.5c 7.5.6d",
    [M_CAN_ATTACK] = "8.3.1 4.3.4 4.4.4",
    [M_SPILLS] = "1.9.11 v9/excess-damage",
    [M_MUST_ATTACK] = "8.16",
    [M_UNPREVENTABLE] = "1.9.13",
    [M_ASSIGNS_INDIRECT] = "8.35",
    [M_COSTS] = "1.8.3 1.8.4 6.2.3 8.15.5",
    [M_DISCOUNT] = "1.8.3 1.8.4 6.2.3",
    [M_FREE] = "1.8.5 6.2.3d 8.1.3",
    [M_ENTERS_READY] = "1.5.4b",
    [M_WAIVE] = "8.1 8.10.2",
    [M_PROVIDES] = "8.1",
    [M_EXTRA_COST] = "1.8.8 6.2.3c",
    [M_OTHER_COST] = "1.8.10",
    [M_PLAYABLE] = "4.8.4",
    [M_SMUGGLE] = "7.5.14",
    [M_BY_SMUGGLE] = "7.5.14",
    [ON_PLAYED] = "7.6.13 6.2.5d",
    [ON_DEPLOYED] = "3.4.4",
    [ON_DEFEATED] = "7.6.14 7.6.4",
    [ON_ATTACK] = "7.6.15 6.3.3",
    [ON_ATTACKED] = "7.6.15 6.3.3",
    [ON_ATTACK_ENDS] = "7.6.16 6.3.5b",
    [ON_WINS] = "7.6.16 6.3.5e",
    [ON_DAMAGED] = "1.9.9",
    [ON_DEALS] = "1.9.9 1.18.2",
    [ON_HEALED] = "1.9.3",
    [ON_DRAWN] = "1.13.3",
    [ON_DRAWS] = "1.13.2",
    [ON_DISCARDS] = "1.14.4",
    [ON_TAKES_INITIATIVE] = "1.15.5",
    [ON_USES_FORCE] = "8.37.4",
    [ON_LEAVES] = "8.12",
    [ON_ENTERS] = "8.7",
    [ON_REGROUP] = "5.5.1a",
    [ON_READY_STEP] = "5.5.1d",
    [ON_ROUND_START] = "5.4.1a",
};

static void add_rules(CardView *view, const char *numbers)
{
    Strings each = text_split(view->arena, numbers, " ");
    for (size_t i = 0; i < each.count; i++)
        strings_add_once(&view->rules, view->arena,
                         arena_printf(view->arena, "swu:%s", each.items[i]));
}

/* The rules define each token in turn (3.7). */
static void add_for_token(CardView *view, const char *name)
{
    static const char *const RULES[][2] = {
        {"Experience", "3.7.5"},      {"Shield", "3.7.6"},      {"Battle Droid", "3.7.7"},
        {"Clone Trooper", "3.7.8"},   {"TIE Fighter", "3.7.9"}, {"X-Wing", "3.7.10"},
        {"The Force", "3.7.11 8.37"}, {"Spy", "3.7.12"},        {"Credit", "3.7.13"},
        {"Mandalorian", "3.7.14"},    {"Advantage", "3.7.15"},  {"Weakness", "v9/weakness"},
        {"Beast", "v9/beast"}};
    for (size_t i = 0; i < COUNT_OF(RULES); i++)
        add_rules(view, text_equal_nocase(RULES[i][0], name) ? RULES[i][1] : NULL);
}

static bool is_negative(const Phrase *value)
{
    if (!value)
        return false;
    return value->word == V_SUBTRACT || (value->word == V_NUMBER && value->number < 0) ||
           (value->word == V_MULTIPLY &&
            (is_negative(value->arg[0]) || is_negative(value->arg[1])));
}

/* What a word brings only with certain arguments. */
static void add_for_use(CardView *view, const Phrase *phrase)
{
    if (phrase->word == T_KEYWORD || phrase->word == M_KEYWORD)
        add_rules(view, KEYWORD_RULES[phrase->number]);
    if (phrase->token)
        add_for_token(view, phrase->name);
    if (phrase->word == M_STATS && is_negative(phrase->arg[0]))
        add_rules(view, "1.10.4 8.15.4");
    if (phrase->word == M_STATS && is_negative(phrase->arg[1]))
        add_rules(view, "1.11.4 1.16.5e 1.18.1d");
    if (phrase->word == E_DAMAGE && phrase->arg[1] && swu_mentions(phrase->arg[1], Q_EACH))
        add_rules(view, "1.9.8");
    if (phrase->word == E_DEFEAT && phrase->arg[0] && swu_mentions(phrase->arg[0], Q_EACH))
        add_rules(view, "7.6.4 7.6.10");
    if (phrase->word == E_GIVE && phrase->arg[0] && swu_mentions(phrase->arg[0], Q_EACH))
        add_rules(view, "7.7.3d");
}

static void add_for_ability(CardView *view, const Ability *ability);

static void add_for_phrase(CardView *view, const Phrase *phrase)
{
    for (; phrase; phrase = phrase->next) {
        add_rules(view, WORD_RULES[phrase->word]);
        add_for_use(view, phrase);
        for (size_t i = 0; i < PHRASE_ARGS; i++)
            add_for_phrase(view, phrase->arg[i]);
        if (phrase->ability)
            add_for_ability(view, phrase->ability);
    }
}

static void add_for_ability(CardView *view, const Ability *ability)
{
    static const char *const KIND_RULES[] = {
        [ABILITY_EVENT] = "7.4",      [ABILITY_TRIGGERED] = "7.6",
        [ABILITY_ACTION] = "7.2 6.4", [ABILITY_EPIC] = "7.2.4",
        [ABILITY_BOUNTY] = "7.5.13",  [ABILITY_REPLACEMENT] = "7.7.5",
        [ABILITY_CONSTANT] = "7.3",   [ABILITY_ATTACH] = "3.6.3 8.19.2",
    };
    add_rules(view, KIND_RULES[ability->kind]);
    if (ability->prefixes & PREFIX_COORDINATE)
        add_rules(view, KEYWORD_RULES[COORDINATE]);
    if (ability->prefixes & (PREFIX_ONCE | PREFIX_ONCE_A_PHASE))
        add_rules(view, "8.32.3");
    add_for_phrase(view, ability->head);
    add_for_phrase(view, ability->body);
}

void swu_list_rules(CardView *view, const SwuCard *card)
{
    static const char *const TYPE_RULES[TYPE_OTHER + 1] = {
        [TYPE_EVENT] = "3.3", [TYPE_UPGRADE] = "3.6", [TYPE_LEADER] = "3.4", [TYPE_BASE] = "3.2"};
    add_rules(view, TYPE_RULES[card->type]);
    for (Keyword keyword = 0; keyword < KEYWORD_COUNT; keyword++)
        add_rules(view, card->keywords[keyword] ? KEYWORD_RULES[keyword] : NULL);
    for (TextBox box = 0; box < BOX_COUNT; box++)
        for (const Ability *ability = card->abilities[box]; ability; ability = ability->next)
            add_for_ability(view, ability);
    if (card->type == TYPE_UNIT)
        add_rules(view, card->space ? "4.4" : "4.3");
    if (card->type == TYPE_LEADER && card->abilities[BOX_PILOT])
        add_rules(view, "3.4.4a 3.5.6 v9/leader-upgrades");
    if (card->unique)
        add_rules(view, "8.29");
    if (card->token) {
        add_rules(view, "3.7.3");
        add_for_token(view, card->title);
    }
}
