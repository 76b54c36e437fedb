/* Reading a card's abilities for what a board must hold if they are to do anything. */
#include "games/swu/meeting/staging.h"

static void note_ability(Interests *interests, const Ability *ability);

static void note_phrase(Interests *interests, const Phrase *phrase, bool ruled_out)
{
    for (; phrase; phrase = phrase->next) {
        interests->words[phrase->word] = true;
        if (phrase->word == T_TRAIT && !ruled_out)
            swu_set_trait(&interests->traits, phrase->number, true);
        if (phrase->word == T_ASPECT && !ruled_out)
            interests->aspects |= ICON(phrase->number);
        for (Word flag = F_COMBAT; flag < L_ASPECTS; flag++)
            interests->words[flag] |= ((phrase->required | phrase->forbidden) & FLAG(flag)) != 0;
        if (phrase->word == E_DISCLOSE)
            interests->disclosed = (Icons)phrase->arg[0]->number;
        if (phrase->word == T_KEYWORD && phrase->number == COORDINATE)
            interests->coordinates = true;
        for (size_t i = 0; i < PHRASE_ARGS; i++)
            note_phrase(interests, phrase->arg[i], ruled_out != (phrase->word == T_NOT));
        if (phrase->ability)
            note_ability(interests, phrase->ability);
    }
}

static bool is_itself(const Phrase *subject)
{
    if (!subject || subject->word != T_ALL || !swu_is_bare_reference(subject))
        return false;
    Word reference = subject->arg[ALL_TESTS]->word;
    return reference == R_SELF || reference == R_HOST;
}

static void note_ability(Interests *interests, const Ability *ability)
{
    bool waits = ability->kind == ABILITY_TRIGGERED || ability->kind == ABILITY_REPLACEMENT;
    for (const Phrase *event = ability->head; waits && event; event = event->next) {
        interests->watches |= !is_itself(event->arg[0]);
        interests->awaits_defeat |= is_itself(event->arg[0]) && event->word == ON_DEFEATED;
    }
    interests->governs |= ability->kind == ABILITY_CONSTANT && !is_itself(ability->head);
    interests->has_bounty |= ability->kind == ABILITY_BOUNTY;
    interests->coordinates |= (ability->prefixes & PREFIX_COORDINATE) != 0;
    note_phrase(interests, ability->head, false);
    note_phrase(interests, ability->body, false);
}

Actor swu_actor(const SwuCard *card)
{
    Actor actor = {card};
    for (TextBox box = 0; box < BOX_COUNT; box++) {
        for (const Ability *ability = card->abilities[box]; ability; ability = ability->next) {
            note_ability(ability->kind == ABILITY_ATTACH ? &actor.of_host : &actor.interests,
                         ability);
            actor.interests.has_action[box] |=
                (ability->kind == ABILITY_ACTION || ability->kind == ABILITY_EPIC) &&
                !ability->deploys;
        }
    }
    return actor;
}

bool swu_guards_against(const Actor *other, const Actor *doer)
{
    static const Word PAIRS[][2] = {{E_DEFEAT, ON_DEFEATED},  {E_DAMAGE, ON_DAMAGED},
                                    {E_STEAL, ON_STOLEN},     {E_RETURN, ON_RETURNED},
                                    {E_CAPTURE, ON_CAPTURED}, {E_EXHAUST, ON_EXHAUSTED},
                                    {E_READY, ON_READIED},    {E_HEAL, ON_HEALED}};
    const bool *words = other->interests.words;
    for (size_t i = 0;
         (words[M_CANNOT] || other->card->repertoire.replacements) && i < COUNT_OF(PAIRS); i++) {
        if (doer->interests.words[PAIRS[i][0]] && words[PAIRS[i][1]])
            return true;
    }
    return false;
}

bool swu_can_pilot(const SwuCard *card)
{
    return card->type == TYPE_LEADER ? xml_get(card->node, "upgrade") != NULL
                                     : card->keywords[PILOTING] > 0;
}

static unsigned twists_for(const Interests *interests)
{
    const bool *words = interests->words;
    unsigned twists = 0;
    if (words[T_DAMAGED] || words[V_DAMAGE] || words[E_HEAL])
        twists |= WITH_DAMAGE;
    if (words[V_REMAINING])
        twists |= WITH_WOUNDS;
    if (words[T_EXHAUSTED] || words[E_READY])
        twists |= WITH_EXHAUSTION;
    if (words[T_UPGRADED] || words[T_UPGRADE])
        twists |= WITH_UPGRADE;
    if (words[Z_CAPTIVE] || words[E_RESCUE])
        twists |= WITH_CAPTIVE;
    if (words[C_INITIATIVE])
        twists |= WITHOUT_INITIATIVE;
    if (words[Z_HAND] || words[Z_DISCARD] || words[Z_TOP] || words[E_SEARCH])
        twists |= WITH_CARDS;
    if (words[C_HAPPENED] || words[V_TIMES])
        twists |= WITH_HISTORY;
    if (interests->coordinates || words[V_COUNT])
        twists |= WITH_CROWD;
    return twists;
}

unsigned swu_twists_of_interest(const Actor *actor)
{
    unsigned twists = twists_for(&actor->interests) | twists_for(&actor->of_host);
    uint64_t recalled = actor->card->repertoire.recalled;
    if (actor->interests.words[T_WAS] && recalled & (EVENT_BIT(ON_PLAYED) | EVENT_BIT(ON_ENTERS)))
        twists |= JUST_PLAYED;
    if (recalled & (EVENT_BIT(ON_ATTACK) | EVENT_BIT(ON_DAMAGED)))
        twists |= HAS_ATTACKED;
    return twists | (actor->card->keywords[GRIT] ? WITH_DAMAGE : 0);
}

/* Each consideration outweighs all of those after it. */
static int suitability(const SwuCard *card, const Part *part)
{
    const Interests *interests = part->interests;
    bool in_arena = card->space == part->space;
    bool has_aspect = false;
    bool fresh = true;
    for (int aspect = 0; aspect < ASPECT_COUNT; aspect++)
        has_aspect |= ICONS_OF(interests->aspects, aspect) && ICONS_OF(card->price.icons, aspect);
    for (size_t i = 0; i < part->taken_count; i++)
        fresh &= part->taken[i] != card;
    const bool merits[] = {part->vehicle && swu_has_trait(card->traits, TRAIT_VEHICLE),
                           part->must_share_arena && in_arena,
                           swu_traits_overlap(card->traits, interests->traits),
                           card->unique && interests->words[T_UNIQUE],
                           part->lesser && swu_traits_overlap(card->traits, part->lesser->traits),
                           has_aspect,
                           in_arena,
                           fresh};
    int score = 0;
    for (size_t i = 0; i < COUNT_OF(merits); i++)
        score = 2 * score + merits[i];
    return score;
}

const SwuCard *swu_stand_in_for(const Cast *cast, const Part *part)
{
    const SwuCard *best = NULL;
    int best_score = -1;
    for (size_t i = 0; i < cast->stand_in_count; i++) {
        int score = suitability(cast->stand_ins[i], part);
        if (score > best_score) {
            best = cast->stand_ins[i];
            best_score = score;
        }
    }
    return best;
}
