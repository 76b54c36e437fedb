#include "games/swu/rules/why_not.h"

#include "games/swu/abilities/evaluate.h"
#include "games/swu/english/describe.h"
#include "games/swu/rules/caveats.h"
#include "games/swu/rules/events.h"
#include "games/swu/rules/gathering.h"
#include "games/swu/rules/names.h"

#include <string.h>

enum { MOST_MISSES_LISTED = 4 };

Referee swu_bystander(const Referee *r)
{
    Referee bystander = *r;
    bystander.acting = false;
    return bystander;
}

static const char *cause_text(const Referee *r, Ref source, Ref card)
{
    return source == card ? "its own ability" : swu_name(r, source);
}

/* Whose effect takes away all of the card's abilities, or NO_CARD. */
static Ref blanker_of(Referee *r, Ref card)
{
    Modifiers blanks;
    swu_changes_to(r, card, KIND(M_BLANK), &blanks);
    return blanks.count ? blanks.items[0].source : NO_CARD;
}

static Ref taker_of(Referee *r, Ref card, Word word, int number)
{
    Modifiers losses;
    swu_changes_to(r, card, KIND(M_LOSES), &losses);
    for (int i = 0; i < losses.count; i++) {
        const Phrase *lost = losses.items[i].modifier->arg[0];
        if (lost ? lost->word == word && lost->number == number : word == T_KEYWORD)
            return losses.items[i].source;
    }
    return NO_CARD;
}

static bool explain_loss(Referee *r, Ref card, Keyword keyword)
{
    Ref taker = taker_of(r, card, T_KEYWORD, (int)keyword);
    Ref blanker = blanker_of(r, card);
    if (taker)
        REMARK(r, "swu:8.14.1", "%s is without %s, and can't regain it, because of %s.",
               swu_name(r, card), swu_keywords[keyword], cause_text(r, taker, card));
    else if (blanker)
        REMARK(r, "swu:8.14.2", "%s is without %s: it has lost its abilities, because of %s.",
               swu_name(r, card), swu_keywords[keyword], cause_text(r, blanker, card));
    return taker || blanker;
}

void swu_why_no_keyword(const Referee *r, Ref card, Keyword keyword)
{
    Referee quiet = swu_bystander(r);
    if (!run_narrating(r->run) || swu_keyword(&quiet, card, keyword))
        return;
    Modifiers gains;
    swu_modifiers(&quiet, card, KEYWORD_KIND(keyword), &gains);
    bool expected = PIECE(r, card)->card->keywords[keyword];
    for (int i = 0; i < gains.count; i++)
        expected |= gains.items[i].modifier->number == (int)keyword;
    if (expected)
        explain_loss(&quiet, card, keyword);
}

bool swu_why_not_gained(const Referee *r, const Lasting *lasting)
{
    Referee quiet = swu_bystander(r);
    const Phrase *gift = lasting->modifier;
    Ref card = lasting->card;
    if (!run_narrating(r->run))
        return false;
    if (gift->word == M_KEYWORD)
        return !swu_keyword(&quiet, card, gift->number) && explain_loss(&quiet, card, gift->number);
    Ref blanker = gift->ability ? blanker_of(&quiet, card) : NO_CARD;
    if (!blanker)
        return false;
    REMARK(r, "swu:8.14.2", "%s has lost its abilities, because of %s, so it can't gain this: %s",
           swu_name(r, card), cause_text(r, blanker, card),
           swu_ability_text(gift->ability, "this card", run_arena(r->run)));
    if (lasting->until != D_ATTACK)
        swu_flag_doubt(r, "swu:reading/gift-outlasts-a-blank",
                       "If that loss ends first, we let the card have what it was given.");
    return true;
}

const char *swu_blanked_by(const Referee *r, Ref card)
{
    Referee quiet = swu_bystander(r);
    Ref blanker = blanker_of(&quiet, card);
    if (!blanker)
        return NULL;
    return blanker == card ? "its own ability" : swu_full_name(r, blanker);
}

bool swu_why_inactive(const Referee *r, Ref card, const Ability *ability, const char *outcome)
{
    Referee quiet = swu_bystander(r);
    const char *name = swu_name(r, card);
    Abilities abilities = swu_all_abilities(&quiet, card);
    bool has = false;
    for (int i = 0; i < abilities.count; i++)
        has |= abilities.items[i] == ability;
    Ref blanker = has ? NO_CARD : blanker_of(&quiet, card);
    if (blanker) {
        REMARK(r, "swu:8.14.2", "%s has lost its abilities, because of %s, so %s.", name,
               cause_text(r, blanker, card), outcome);
    } else if (!swu_is_active(&quiet, card, ability)) {
        if (!explain_loss(&quiet, card, ability->kind == ABILITY_BOUNTY ? BOUNTY : COORDINATE))
            REMARK(r, "swu:7.5.15a",
                   "%s's controller has fewer than 3 units for Coordinate, so %s.", name, outcome);
    } else if (swu_used_up(r, card, ability)) {
        REMARK(r, "swu:1.3.1", "%s has used the ability as often as its text allows, so %s.", name,
               outcome);
    } else {
        return false;
    }
    return true;
}

static bool is_obvious(const Phrase *test)
{
    if (test->word == T_ALL || test->word == T_EITHER) {
        bool obvious = false;
        for (const Phrase *part = test->arg[ALL_TESTS]; part; part = part->next)
            obvious |= is_obvious(part);
        return obvious;
    }
    if (test->word == T_NOT)
        return test->arg[0]->refers || swu_mentions(test->arg[0], R_IT);
    WordClass class = swu_words[test->word].class;
    return class == CLASS_REFERENCE || class == CLASS_ZONE || class == CLASS_NOUN ||
           test->word == T_FRIENDLY || test->word == T_ENEMY || test->word == T_OF ||
           test->word == T_GROUND || test->word == T_SPACE || test->word == T_ON ||
           test->word == T_TITLE || test->word == T_CHOSEN;
}

const Phrase *swu_near_miss(Referee *r, const Scope *scope, const Phrase *selector, Ref card,
                            bool *passes)
{
    const Phrase *missed = NULL;
    *passes = false;
    for (const Phrase *test = selector->arg[ALL_TESTS]; test; test = test->next) {
        if (swu_passes(r, scope, test, (Subject){card, .now = true}))
            continue;
        if (missed || is_obvious(test))
            return NULL;
        missed = test;
    }
    *passes = !missed;
    return missed;
}

const char *swu_requirement_text(const Referee *r, const Scope *scope, const Phrase *test, Ref card)
{
    static const Phrase one = {Q_ONE};
    Phrase noun = {PIECE(r, card)->now.type == TYPE_UNIT ? T_UNIT : T_CARD};
    Phrase only = *test;
    only.next = &noun;
    Phrase selector = {T_ALL, .arg = {&only, &one}};
    /* Effects are what a scope can put into words, so the verb of one is dropped. */
    const char *choice = swu_effect_text(r, scope, &(Phrase){E_CHOOSE, .arg = {&selector}});
    return strchr(choice, ' ') ? strchr(choice, ' ') + 1 : choice;
}

void swu_why_not_eligible(const Referee *r, const Scope *scope, const Phrase *selector)
{
    if (!run_narrating(r->run) || swu_takes_all(selector))
        return;
    Referee quiet = swu_bystander(r);
    CardSet reached = swu_reached(&quiet, scope, selector);
    for (const Phrase *test = selector->arg[ALL_TESTS]; test; test = test->next) {
        CardSet missed = {0};
        bool passes;
        FOR_CARDS (card, r->state)
            if ((swu_in_play(r, card) || set_has(reached, card)) && PIECE(r, card)->id &&
                test->word != T_OTHER && !swu_is_base(r, card) &&
                swu_near_miss(&quiet, scope, selector, card, &passes) == test)
                set_add(&missed, card);
        int count = swu_set_count(missed);
        if (!count)
            continue;
        REMARK(r, "swu:8.4.1", "%s %s not eligible, since it has to be %s.",
               count > MOST_MISSES_LISTED ? arena_printf(run_arena(r->run), "%d other cards", count)
                                          : swu_names(r, missed),
               count > 1 ? "are" : "is",
               swu_requirement_text(r, scope, test, swu_set_first(missed)));
    }
}

static void explain_conditions(Referee *r, const Scope *scope, const Phrase *row, Ref card,
                               Kinds kinds)
{
    for (; row; row = row->next) {
        if (row->word != M_WHILE || !(row->kinds & kinds))
            continue;
        if (swu_passes(r, scope, row->arg[0], (Subject){card, .now = true})) {
            explain_conditions(r, scope, row->arg[1], card, kinds);
            continue;
        }
        Phrase alone = *row;
        alone.next = NULL;
        const char *title = PIECE(r, scope->self)->card->title;
        REMARK(r, "swu:7.3.3", "For %s, the condition on this ability%s%s is not met: it %s.",
               swu_name(r, card), scope->self == card ? "" : " of ",
               scope->self == card ? "" : swu_name(r, scope->self),
               swu_phrase_text(&alone, title, run_arena(r->run)));
    }
}

/* A discount or waiver that is for other cards than this one. */
static void explain_missed_terms(Referee *r, const Scope *scope, const Phrase *missed, Ref card)
{
    bool only_too_late = false;
    if (missed->word == T_FIRST)
        missed = swu_near_miss(r, scope, missed->arg[0], card, &only_too_late);
    if (only_too_late)
        REMARK(r, "swu:8.8.1",
               "The ability of %s is only for the first such card, and this is not.",
               swu_name(r, scope->self));
    else if (missed)
        REMARK(r, "swu:7.3.1", "The ability of %s does not apply, since it is only for %s.",
               swu_name(r, scope->self), swu_requirement_text(r, scope, missed, card));
}

static void explain_constant(Referee *r, Ref source, const Ability *ability, Ref card, Kinds kinds)
{
    Scope scope = swu_scope(r, source);
    bool passes;
    const Phrase *missed = swu_near_miss(r, &scope, ability->head, card, &passes);
    if (missed && kinds & WHILE_PLAYING && source != card)
        explain_missed_terms(r, &scope, missed, card);
    if (!passes || swu_why_inactive(r, source, ability, "its constant ability does not apply"))
        return;
    explain_conditions(r, &scope, ability->body, card, kinds);
    swu_flag_assumptions(r, &scope, ability->head);
    swu_flag_assumptions(r, &scope, ability->body);
    swu_flag_doubts_of(r, &scope);
}

void swu_why_not_modified(const Referee *r, Ref card, Kinds kinds)
{
    if (!run_narrating(r->run))
        return;
    Referee quiet = swu_bystander(r);
    FOR_CARDS (source, r->state) {
        const Piece *piece = PIECE(r, source);
        if (!swu_in_play(r, source) && source != card)
            continue;
        for (const Ability *ability = piece->card->abilities[swu_text_box(piece)]; ability;
             ability = ability->next)
            if (ability->kinds & kinds &&
                (swu_works_here(r, source, ability) || ability->head->refers))
                explain_constant(&quiet, source, ability, card, kinds);
    }
}
