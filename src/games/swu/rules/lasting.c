/* Starting and ending lasting effects (7.7.3). */
#include "games/swu/rules/modifiers.h"

#include "games/swu/abilities/evaluate.h"
#include "games/swu/english/describe.h"
#include "games/swu/rules/events.h"
#include "games/swu/rules/lending.h"
#include "games/swu/rules/names.h"
#include "games/swu/rules/whereabouts.h"
#include "games/swu/rules/why_not.h"

#include <string.h>

static Lasting *new_lasting(Referee *r)
{
    if (r->state->lasting_count == LIMIT_SWU_LASTING)
        run_invalid(r->run, "a game holds at most %d lasting effects at once", LIMIT_SWU_LASTING);
    return memset(&r->state->lasting[r->state->lasting_count++], 0, sizeof(Lasting));
}

static void start(Referee *r, const Scope *scope, const Phrase *modifiers, Ref card,
                  const Phrase *test, Word until)
{
    for (const Phrase *modifier = modifiers; modifier; modifier = modifier->next) {
        if (modifier->word == M_WHILE && modifier->number == TESTED_ONCE) {
            if (swu_passes(r, scope, modifier->arg[0], (Subject){card}))
                swu_add_lasting(r, scope, modifier->arg[1], card, test, until);
            continue;
        }
        int16_t values[2] = {0};
        swu_modifier_values(r, scope, modifier, card, values);
        if (modifier->word == M_ABILITIES) {
            Applied loan = {modifier, .values = {values[0]}};
            start(r, scope, swu_loan_as_modifiers(r, &loan), card, test, until);
            continue;
        }
        Lasting *lasting = new_lasting(r);
        memcpy(lasting->values, values, sizeof values);
        lasting->modifier = modifier;
        lasting->test = test;
        lasting->permission = swu_has_modifier(modifiers, M_PLAYABLE);
        lasting->since = (uint16_t)(r->state->clock + 1);
        lasting->card = card;
        lasting->until = (uint16_t)until;
        lasting->self = scope->self;
        lasting->you = scope->you;
        lasting->named = scope->named;
        lasting->opponent = scope->opponent;
        lasting->number = scope->number;
        for (size_t i = 0; i < COUNT_OF(lasting->kept); i++)
            lasting->kept[i] = swu_set_first(scope->kept[i]);
        if (until == D_ATTACK)
            lasting->attack = r->fight ? r->fight->attack.serial : r->attacks + 1;
        swu_recount_lasting(r->state);
        r->state->repertoire.kinds |= modifier->kinds;
        if (modifier->ability)
            r->state->repertoire.granted_kinds |= modifier->ability->kinds;
    }
}

/* The modifiers of one effect start together, so none counts in the numbers of another. */
void swu_add_lasting(Referee *r, const Scope *scope, const Phrase *modifiers, Ref card,
                     const Phrase *test, Word until)
{
    int outer = r->starting;
    r->starting = outer ? outer : r->state->lasting_count + 1;
    start(r, scope, modifiers, card, test, until);
    r->starting = outer;
}

void swu_add_lasting_to_each(Referee *r, const Scope *scope, const Phrase *modifiers, CardSet cards,
                             Word until)
{
    r->starting = r->state->lasting_count + 1;
    FOR_SET (card, cards)
        swu_add_lasting(r, scope, modifiers, card, NULL, until);
    r->starting = 0;
}

/* Unused entries are zeroed so that equal games have equal bytes. */
void swu_remove_lasting(Referee *r, int index)
{
    Lasting *lasting = r->state->lasting;
    int count = --r->state->lasting_count;
    memmove(&lasting[index], &lasting[index + 1], (size_t)(count - index) * sizeof *lasting);
    memset(&lasting[count], 0, sizeof *lasting);
    swu_recount_lasting(r->state);
}

void swu_truncate_lasting(Referee *r, int count)
{
    while (r->state->lasting_count > count)
        swu_remove_lasting(r, r->state->lasting_count - 1);
}

void swu_apply_next_play(Referee *r, Ref card, bool use_up)
{
    for (int i = 0, count = r->state->lasting_count; i < count; i++) {
        Lasting *waiting = &r->state->lasting[i];
        if (waiting->until != D_NEXT || waiting->you != swu_controller(r, card))
            continue;
        Scope scope = swu_scope_of(r, &(Applied){.lasting = waiting});
        if (!swu_passes(r, &scope, waiting->test, (Subject){card, .now = true}))
            continue;
        bool last = use_up && !waiting->spare;
        waiting->spare -= use_up && !last;
        Lasting *lasting = last ? waiting : memcpy(new_lasting(r), waiting, sizeof *waiting);
        lasting->spare = 0;
        lasting->test = NULL;
        lasting->card = card;
        lasting->until = D_PHASE;
    }
}

void swu_expire(Referee *r, Word until)
{
    swu_expire_delayed(r, until);
    for (int i = 0; i < r->state->lasting_count;) {
        const Lasting *lasting = &r->state->lasting[i];
        if (lasting->until != until ||
            (until == D_ATTACK && r->fight && lasting->attack < r->fight->attack.serial)) {
            i++;
            continue;
        }
        if (swu_in_play(r, lasting->card) && !(lasting->modifier->kinds & WHILE_PLAYING) &&
            !swu_why_not_gained(r, lasting))
            TRACE(r, "swu:7.7.3e", "The effect by which %s %s expires.", swu_name(r, lasting->card),
                  swu_lasting_text(r, lasting));
        swu_remove_lasting(r, i);
    }
}

/* Nobody answers for a unit that the end of an effect leaves without HP (1.18.1c). */
static void note_lapse(Referee *r, const Lasting *lasting)
{
    FOR_SET (unit, r->state->where.units) {
        Modifiers supports;
        swu_modifiers(r, unit, KIND(M_STATS) | KIND(M_PRINTED_HP) | KIND(M_UNDYING), &supports);
        for (int i = 0; i < supports.count; i++)
            set_add(&r->lapsed, supports.items[i].lasting == lasting ? unit : NO_CARD);
    }
    if (swu_in_play(r, lasting->card))
        TRACE(r, "swu:7.7.3e", "The effect by which %s %s expires.", swu_name(r, lasting->card),
              swu_lasting_text(r, lasting));
}

void swu_forget_card(Referee *r, Ref card)
{
    for (int i = r->state->lasting_count - 1; i >= 0; i--) {
        Lasting *lasting = &r->state->lasting[i];
        /* 8.5.4: what enters play again is not the card that the effect knew. */
        for (size_t k = 0; k < COUNT_OF(lasting->kept) && PIECE(r, card)->now.zone <= IN_ATTACHED &&
                           lasting->card != card;
             k++)
            lasting->kept[k] = lasting->kept[k] == card ? NO_CARD : lasting->kept[k];
        bool lapses = lasting->until == D_WHILE_HERE && lasting->self == card;
        if (card == r->playing || (lasting->card != card && !lapses))
            continue;
        if (lapses)
            note_lapse(r, lasting);
        swu_remove_lasting(r, i);
    }
}

const char *swu_lasting_text(const Referee *r, const Lasting *lasting)
{
    Phrase modifier = *lasting->modifier;
    Phrase fixed[2];
    modifier.next = NULL;
    for (int i = 0; i < 2; i++)
        if (modifier.word != M_ADJUST && modifier.arg[i] &&
            swu_words[modifier.arg[i]->word].class == CLASS_VALUE) {
            fixed[i] = (Phrase){V_NUMBER, lasting->values[i]};
            modifier.arg[i] = &fixed[i];
        }
    return swu_phrase_text(&modifier, PIECE(r, lasting->self)->card->title, run_arena(r->run));
}
