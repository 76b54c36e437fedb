#include "games/swu/abilities/subject.h"

#include "games/swu/rules/modifiers.h"

Standing swu_standing_in_event(const Referee *r, Subject subject)
{
    const Piece *piece = PIECE(r, subject.card);
    const Event *event = subject.event;
    Standing standing = swu_remembered(r, subject) ? piece->last : piece->now;
    bool first = event->first == subject.card;
    standing.controller = first ? event->first_controller : event->second_controller;
    standing.type = first ? event->first_type : event->second_type;
    if (first && event->word == ON_PLAYED)
        standing.host = event->second;
    const Likeness *then = first ? event->first_was : event->second_was;
    if (then && (then->zone == IN_GROUND || then->zone == IN_SPACE))
        standing.zone = then->zone;
    return standing;
}

const Likeness *swu_former_likeness(const Referee *r, Subject subject)
{
    const Event *event = subject.event;
    const Likeness *then = NULL;
    if (event)
        then = event->first == subject.card ? event->first_was : event->second_was;
    if (!then && swu_remembered(r, subject))
        then = PIECE(r, subject.card)->last_likeness;
    return then;
}

bool swu_is_earlier_copy(const Referee *r, Subject subject)
{
    const Event *event = subject.event;
    if (!event || !swu_former_likeness(r, subject))
        return false;
    uint8_t then = event->first == subject.card ? event->first_copy : event->second_copy;
    return then != PIECE(r, subject.card)->copy || (event->first_was && subject.card == r->playing);
}

const SwuCard *swu_seen_card(const Referee *r, Subject subject)
{
    const Likeness *then = swu_former_likeness(r, subject);
    return then ? then->card : swu_face(r, subject.card);
}

Traits swu_seen_traits(Referee *r, Subject subject)
{
    const Likeness *then = swu_former_likeness(r, subject);
    return then ? then->traits : swu_traits_of(r, subject.card);
}

Keywords swu_seen_keywords(Referee *r, Subject subject)
{
    const Likeness *then = swu_former_likeness(r, subject);
    return then ? then->keywords : swu_keywords_of(r, subject.card);
}

Player swu_seen_controller(const Referee *r, Subject subject)
{
    const Piece *piece = PIECE(r, subject.card);
    if (piece->defeated && !piece->departed && !subject.event)
        return piece->last.controller;
    return swu_standing(r, subject).controller;
}

Zone swu_seen_arena(const Referee *r, Subject subject)
{
    Standing standing = swu_standing(r, subject);
    if (standing.type == TYPE_UPGRADE && standing.host)
        standing = swu_standing(r, (Subject){subject.card = standing.host});
    if (standing.zone == IN_GROUND || standing.zone == IN_SPACE)
        return standing.zone;
    if (standing.type != TYPE_UNIT)
        return IN_NO_ZONE;
    return PIECE(r, subject.card)->card->space ? IN_SPACE : IN_GROUND;
}

unsigned swu_aspects_of(const Referee *r, Ref card)
{
    unsigned aspects = 0;
    for (int aspect = 0; aspect < ASPECT_COUNT; aspect++)
        if (ICONS_OF(PIECE(r, card)->card->price.icons, aspect))
            aspects |= 1U << aspect;
    return aspects;
}

bool swu_shows(Referee *r, Word attribute, int which, Subject subject)
{
    switch (attribute) {
    case A_ASPECT:
        return which < ASPECT_COUNT && swu_aspects_of(r, subject.card) >> which & 1;
    case A_TRAIT:
        return which < TRAIT_COUNT && swu_has_trait(swu_seen_traits(r, subject), which);
    case A_KEYWORD:
        return which < KEYWORD_COUNT && swu_seen_keywords(r, subject) >> which & 1;
    default:
        return attribute == A_ARENA && swu_seen_arena(r, subject) == (which ? IN_SPACE : IN_GROUND);
    }
}

bool swu_share(Referee *r, Word attribute, Subject one, Subject other)
{
    switch (attribute) {
    case A_ARENA:
        return swu_seen_arena(r, one) != IN_NO_ZONE &&
               swu_seen_arena(r, one) == swu_seen_arena(r, other);
    case A_CONTROLLER:
        return swu_standing(r, one).controller == swu_standing(r, other).controller;
    case A_TRAIT:
        return swu_traits_overlap(swu_seen_traits(r, one), swu_seen_traits(r, other));
    case A_ASPECT:
        return swu_aspects_of(r, one.card) & swu_aspects_of(r, other.card);
    case A_KEYWORD:
        return swu_seen_keywords(r, one) & swu_seen_keywords(r, other);
    case A_NAME:
        return text_equal(swu_seen_card(r, one)->slug, swu_seen_card(r, other)->slug);
    default:
        return swu_seen_card(r, one)->price.resources == swu_seen_card(r, other)->price.resources;
    }
}
