/* Drafting judge calls.
 *
 * A draft is one of the guide's scenes, at a random tier, with a random answer to each question
 * that the scene leaves to vary and a random record of earlier penalties. It is tried out here, and
 * kept only if the misconception changes its answer and some other one gives a third. */
#include "games/policy/generate.h"

#include "games/policy/mistakes.h"
#include "games/policy/policy.h"
#include "games/policy/ruling.h"
#include "sim/outcomes.h"

#include <ctype.h>
#include <string.h>

enum { TRIES = 40, FEWEST_OPTIONS = 3 };

static const char *const NAMES[] = {"Alex", "Blair", "Casey", "Devon", "Emery", "Farah", "Gray",
                                    "Hana", "Ira",   "Jules", "Kiran", "Lee",   "Mika",  "Noor"};

typedef struct Cast {
    const Guide *guide;
    const char *player;
    const char *opponent;
    bool relaxed;
    bool two_errors;
    bool in_play;
} Cast;

/* {A} is the player and {B} the opponent. */
static void add_told(Text *out, const Cast *cast, const char *text)
{
    if (out->length > 0)
        text_add_char(out, ' ');
    while (*text) {
        if (starts_with(text, "{A}") || starts_with(text, "{B}")) {
            text_add(out, text[1] == 'A' ? cast->player : cast->opponent);
            text += strlen("{A}");
        } else {
            text_add_char(out, *text++);
        }
    }
}

static const XmlNode *pick(const GuideList *list, Random *random)
{
    return list->items[random_below(random, list->count)];
}

static const XmlNode *told_answer(const XmlNode *question, Random *random, Arena *arena)
{
    GuideList told = {0};
    for (const XmlNode *answer = question->children; answer; answer = answer->next)
        if (xml_get(answer, "told"))
            *ARENA_PUSH(arena, told.items, told.count) = answer;
    return told.count ? pick(&told, random) : NULL;
}

/* Tells the scene, and gives its step. */
static const char *stage(const XmlNode *scene, const Cast *cast, Random *random, Arena *arena,
                         Text *story)
{
    Text step = {0};
    add_told(story, cast, scene->text);
    text_addf(&step, "incident %s facts=\"%s", xml_get(scene, "incident"),
              xml_get_or(scene, "facts", ""));
    Strings varied = text_split(arena, xml_get_or(scene, "vary", ""), " ");
    for (size_t i = 0; i < varied.count; i++) {
        const XmlNode *answer =
            told_answer(guide_find(cast->guide, GUIDE_QUESTION, varied.items[i]), random, arena);
        if (!answer)
            continue;
        add_told(story, cast, text_squeeze(arena, xml_get(answer, "told")));
        text_addf(&step, " %s", xml_get(answer, "facts"));
    }
    text_add_char(&step, '"');
    return text_finish(&step, arena);
}

static const XmlNode *kin_of(const Guide *guide, const XmlNode *infraction, Random *random,
                             Arena *arena)
{
    const GuideList *all = &guide->parts[GUIDE_INFRACTION];
    GuideList kin = {0};
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i] != infraction &&
            text_equal(xml_get(all->items[i], "group"), xml_get(infraction, "group")) &&
            text_equal(xml_get(all->items[i], "penalty"), "warning"))
            *ARENA_PUSH(arena, kin.items, kin.count) = all->items[i];
    return kin.count ? pick(&kin, random) : NULL;
}

/* Adds that many earlier penalties, each as the guide would have given it. */
static void add_earlier(Draft *draft, const Guide *guide, const XmlNode *infraction, int count,
                        Strings *told)
{
    static const char *const numbers[] = {"", "a", "two", "three"};
    const XmlNode *group = guide_find(guide, GUIDE_GROUP, xml_get(infraction, "group"));
    Penalty usual = PENALTY_NONE;
    penalty_parse(xml_get_or(infraction, "penalty", "none"), &usual);
    /* How conduct and Game Losses escalate is each infraction's own affair, so stop at one. */
    int before_upgrade = (int)xml_number(group, "upgrade-at", 2) - 1;
    if (usual != PENALTY_TRACKING)
        before_upgrade = usual == PENALTY_WARNING ? before_upgrade : 1;
    int plain = count < before_upgrade ? count : before_upgrade;
    if (plain == 0 || usual > PENALTY_MATCH_LOSS)
        return;
    draft_step(draft, "earlier %s count=%d", xml_get(infraction, "key"), plain);
    const char *name = penalty_name(usual);
    if (plain > 1)
        name = usual == PENALTY_TRACKING ? "Tracking Penalties" : "Warnings";
    bool upgraded = count > plain && usual == PENALTY_WARNING && xml_get(group, "upgrade-at");
    if (upgraded)
        draft_step(draft, "earlier %s penalty=game-loss", xml_get(infraction, "key"));
    strings_addf(told, draft->arena, "%s %s%s for %s", numbers[plain], name,
                 upgraded ? " and then a Game Loss" : "", infraction->text);
}

static void add_record(Draft *draft, const XmlNode *scene, const Cast *cast, Random *random)
{
    static const int counts[] = {0, 0, 0, 1, 1, 1, 2, 2, 3};
    const Guide *guide = cast->guide;
    const XmlNode *own = guide_find(guide, GUIDE_INFRACTION, xml_get(scene, "infraction"));
    const XmlNode *other = own ? kin_of(guide, own, random, draft->arena) : NULL;
    Strings told = {0};
    if (own)
        add_earlier(draft, guide, own, counts[random_below(random, COUNT_OF(counts))], &told);
    if (other && random_percent(random, 50))
        add_earlier(draft, guide, other, 1, &told);
    if (told.count > 1)
        random_shuffle(random, (void *)told.items, told.count, sizeof *told.items);
    if (told.count == 0)
        draft_tell(draft, "Neither player has had a penalty at this event.");
    else
        draft_tell(draft, "Earlier at this event %s had %s%s%s. %s has had no penalty.",
                   cast->player, told.items[0], told.count > 1 ? ", and " : "",
                   told.count > 1 ? told.items[1] : "", cast->opponent);
}

/* One fact of the ruling in words, or NULL. */
static const char *fact_words(const Cast *cast, const Facts *facts, const char *name)
{
    const Fact *fact = facts_find(facts, name);
    if (!fact)
        return NULL;
    if (ends_with(name, ".penalty"))
        return penalty_name((Penalty)word_index(PENALTY_WORDS, fact->text));
    bool remedy = ends_with(name, ".remedy");
    const XmlNode *node =
        guide_find(cast->guide, remedy ? GUIDE_REMEDY : GUIDE_INFRACTION, fact->text);
    if (node)
        return node->text;
    return remedy ? NULL : "No infraction";
}

/* Empty for what the guide leaves unsettled, which is never asked. */
static void phrase_ruling(const Draft *draft, const Facts *facts, Text *out)
{
    bool settled = facts && !facts_number(facts, "call.unsettled", 0);
    for (size_t i = 0; settled && i < draft->asked.count; i++) {
        const char *words = fact_words(draft->notes, facts, draft->asked.items[i]);
        if (!words) {
            text_truncate(out, 0);
            return;
        }
        text_addf(out, "%s%c%s", i > 0 ? "; " : "", i > 0 ? *words : toupper((unsigned char)*words),
                  words + 1);
    }
}

/* With two facts in each option, the right one is the one most like the rest. So those forms come
 * last, for the misconceptions that no single fact shows in three ways. */
static const struct {
    const char *facts;
    const char *question;
} FORMS[] = {
    {"player.penalty", "Which penalty does {A} get?"},
    {"opponent.penalty", "Which penalty does {B} get?"},
    {"call.remedy", "What is the fix?"},
    {"player.infraction", "Which infraction do you issue to {A}?"},
    {"player.infraction player.penalty", "What do you issue to {A}?"},
    {"player.penalty call.remedy", "What is {A}'s penalty, and the fix?"},
    {"player.penalty opponent.penalty", "Which penalty does {A} get, and which does {B}?"},
};
enum { SIMPLE_FORMS = 4 };

static void draft_call(const Guide *guide, const GuideList *scenes, Random *random, bool two_errors,
                       Draft *draft)
{
    static const Tier tiers[] = {TIER_RELAXED, TIER_COMPETITIVE, TIER_COMPETITIVE, TIER_COMPETITIVE,
                                 TIER_MASTER};
    Arena *arena = draft->arena;
    size_t first = random_below(random, COUNT_OF(NAMES));
    size_t second = (first + 1 + random_below(random, COUNT_OF(NAMES) - 1)) % COUNT_OF(NAMES);
    Tier tier = tiers[random_below(random, COUNT_OF(tiers))];
    Cast *cast = arena_alloc(arena, sizeof *cast);
    *cast = (Cast){guide, NAMES[first], NAMES[second], tier == TIER_RELAXED, two_errors};
    const XmlNode *scene = pick(scenes, random);
    cast->in_play = xml_flag(scene, "in-play");
    const XmlNode *other = two_errors ? pick(scenes, random) : NULL;
    draft->broken = other && text_equal(xml_get(scene, "incident"), xml_get(other, "incident"));
    if (draft->broken)
        return;

    Text story = {0};
    text_addf(&story, "At a %s event, %s is playing %s.", tier_name(tier), cast->player,
              cast->opponent);
    Strings steps = {0};
    strings_add(&steps, arena, stage(scene, cast, random, arena, &story));
    if (other) {
        add_told(&story, cast,
                 "While you are sorting that out, a second, later error of {A}'s "
                 "comes to light, which has nothing to do with the first.");
        strings_addf(&steps, arena, "%s with-last=separate",
                     stage(other, cast, random, arena, &story));
    }
    draft_tell(draft, "%s", text_finish(&story, arena));
    draft_step(draft, "tournament %s", tier_key(tier));
    if (tier != TIER_RELAXED)
        add_record(draft, scene, cast, random);
    for (size_t i = 0; i < steps.count; i++)
        draft_step(draft, "%s", steps.items[i]);
    draft->notes = cast;
}

/* The facts that these rules give, or NULL if the story leaves a question open. */
static const Facts *facts_under(const Core *core, const Draft *draft, const Misconception *mistake)
{
    Outcomes outcomes;
    Verdict verdict =
        outcomes_find(core, &draft->situation, &(Ruleset){.misconception = mistake}, &outcomes);
    Facts *facts = NULL;
    if (verdict == VERDICT_RAN && !outcomes.choices) {
        facts = arena_alloc(draft->arena, sizeof *facts);
        Facts found = outcome_facts(&outcomes, outcomes.items, &outcomes.arena);
        *facts = facts_copy(&found, draft->arena);
    }
    outcomes_free(&outcomes);
    return facts;
}

/* The facts under each misconception, worked out when first needed, and last the true ones. */
typedef struct Trial {
    const Core *core;
    Draft *draft;
    const Facts *facts[POLICY_MISTAKES + 1];
    bool tried[POLICY_MISTAKES + 1];
} Trial;

static const Facts *facts_of(Trial *trial, int mistake)
{
    if (!trial->tried[mistake])
        trial->facts[mistake] =
            facts_under(trial->core, trial->draft,
                        mistake < POLICY_MISTAKES ? &POLICY_MISCONCEPTIONS[mistake] : NULL);
    trial->tried[mistake] = true;
    return trial->facts[mistake];
}

static const char *answer_under(Trial *trial, int mistake)
{
    Text phrase = {0};
    phrase_ruling(trial->draft, facts_of(trial, mistake), &phrase);
    return text_finish(&phrase, trial->draft->arena);
}

static bool tells_apart(Trial *trial, int target)
{
    Arena *arena = trial->draft->arena;
    const char *right = answer_under(trial, POLICY_MISTAKES);
    const char *wrong = *right ? answer_under(trial, target) : "";
    if (!*wrong || text_equal(right, wrong))
        return false;
    Strings answers = {0};
    strings_add(&answers, arena, right);
    strings_add(&answers, arena, wrong);
    for (int i = 0; i < POLICY_MISTAKES && answers.count < FEWEST_OPTIONS; i++) {
        const char *answer = answer_under(trial, i);
        if (*answer)
            strings_add_once(&answers, arena, answer);
    }
    return answers.count >= FEWEST_OPTIONS;
}

static bool find_question(const Core *core, Draft *draft, int target, size_t forms)
{
    const Cast *cast = draft->notes;
    Trial trial = {.core = core, .draft = draft};
    const Facts *truth = facts_of(&trial, POLICY_MISTAKES);
    const Fact *penalty = truth ? facts_find(truth, "player.penalty") : NULL;
    bool moot = cast->in_play && penalty && text_equal(penalty->text, "game-loss");
    for (size_t i = 0; i < forms; i++) {
        /* Relaxed has no infractions to name. Two errors have two fixes, and a lost game none. */
        if ((cast->relaxed && strstr(FORMS[i].facts, "infraction")) ||
            ((cast->two_errors || moot) && strstr(FORMS[i].facts, "remedy")))
            continue;
        Text question = {0};
        add_told(&question, cast, FORMS[i].question);
        draft_ask(draft, text_finish(&question, draft->arena), FORMS[i].facts, phrase_ruling);
        if (tells_apart(&trial, target))
            return true;
    }
    return false;
}

/* Whether these statements, or a procedure that they use, name the misconception. */
static bool statements_name(const Guide *guide, const XmlNode *parent, const char *slug)
{
    for (const XmlNode *node = parent->children; node; node = node->next) {
        const XmlNode *used = guide_find(guide, GUIDE_PROCEDURE, xml_get(node, "procedure"));
        if (text_equal(xml_get(node, "mistake"), slug) ||
            text_equal(xml_get(node, "unless"), slug) ||
            statements_name(guide, used ? used : node, slug))
            return true;
    }
    return false;
}

static GuideList scenes_for(const Guide *guide, int misconception, bool two_errors, Arena *arena)
{
    const GuideList *all = &guide->parts[GUIDE_SCENE];
    const char *slug = POLICY_MISCONCEPTIONS[misconception].slug;
    GuideList scenes = {0};
    for (size_t i = 0; i < all->count; i++) {
        const XmlNode *incident =
            guide_find(guide, GUIDE_INCIDENT, xml_get(all->items[i], "incident"));
        if (two_errors ? xml_flag(all->items[i], "in-play")
                       : statements_name(guide, incident, slug))
            *ARENA_PUSH(arena, scenes.items, scenes.count) = all->items[i];
    }
    return scenes.count > 0 && misconception != REPEATS_NEVER_UPGRADE ? scenes : *all;
}

/* Keeps the whole trace: every line of it is written for a judge to read. */
static const char *retell(const Draft *draft, const TraceLine *line)
{
    (void)draft;
    return line->text;
}

bool policy_generate(void *library, Random *random, int misconception, Draft *draft)
{
    const Guide *guide = library;
    Core core = {.game = &POLICY_GAME, .library = library};
    bool two_errors = misconception == LAST_ERROR_COUNTS || misconception == FIRST_ERROR_COUNTS;
    GuideList scenes = scenes_for(guide, misconception, two_errors, draft->arena);
    for (int i = 0; i < TRIES && scenes.count > 0; i++) {
        Draft attempt = {.arena = draft->arena, .situation = draft->situation, .retell = retell};
        draft_call(guide, &scenes, random, two_errors, &attempt);
        size_t forms = i < TRIES / 2 ? SIMPLE_FORMS : COUNT_OF(FORMS);
        if (!attempt.broken && find_question(&core, &attempt, misconception, forms)) {
            *draft = attempt;
            return true;
        }
    }
    return false;
}
