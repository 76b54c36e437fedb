/* Scenes about what a card costs to play. */
#include "games/swu/english/describe.h"
#include "games/swu/generate/scenes.h"

/* More than the aspect penalty of any card. */
enum { SPARE_RESOURCES = 6 };

static int most_alike_icons(const SwuCard *card)
{
    int most = 0;
    for (int aspect = 0; aspect < ASPECT_COUNT; aspect++)
        if (ICONS_OF(card->price.icons, aspect) > most)
            most = ICONS_OF(card->price.icons, aspect);
    return most;
}

static bool has_alike_icons(const SwuCard *card, int figure)
{
    return most_alike_icons(card) >= figure;
}

static bool costs_below(const SwuCard *card, int figure)
{
    return card->price.icons && card->price.resources < figure;
}

/* Gives the player a leader and a base, and puts in their hand a unit of any aspects whose text
 * does nothing while it is played. */
static Unit hold_stranger(Scene *scene, bool (*fits)(const SwuCard *, int), int figure)
{
    Seat *me = scene->me;
    scene_furnish(scene, me);
    Wanted wanted = {.shapes = "|when attack: *|when defeated: *|action *|bounty: *",
                     .tolerated = COMBAT_KEYWORDS,
                     .fits = fits,
                     .figure = figure};
    Unit unit = scene_unit_from(scene, me, scene_pick(scene, NULL, wanted));
    const SwuCard *card = unit.pick.card;
    scene_hold(scene, &unit);
    me->resources += card->price.resources + SPARE_RESOURCES;
    scene_describe(scene, "%s's leader is %s (%s), and their base is %s (%s).", me->name,
                   me->leader->name, swu_say_icons(scene->arena, me->leader->price.icons),
                   me->base->name, swu_say_icons(scene->arena, me->base->price.icons));
    scene_describe(scene, "In hand is the unit %s (%s), with a printed cost of %d.", card->name,
                   swu_say_icons(scene->arena, card->price.icons), card->price.resources);
    return unit;
}

void scene_aspect_penalty(Scene *scene)
{
    Seat *me = scene->me;
    bool doubled = scene->mistake == MISTAKE_ONE_ICON_COVERS_TWO || scene_chance(scene, 20);
    Unit unit = hold_stranger(scene, has_alike_icons, doubled ? 2 : 1);
    scene_act(scene, me, "play %s", unit.id);
    scene_ask(scene, "How many resources does %s pay to play %s?", me->name, unit.name);
    scene_answer_paid(scene, me, me->resources);
}

void scene_discount(Scene *scene)
{
    Seat *me = scene->me;
    Pick event = scene_pick_event(scene, me, "play(a unit hand, costs(-#)*");
    scene_play_event(scene, me, event, NULL);
    Unit unit = hold_stranger(scene, costs_below, event.figures[0]);
    scene_choose(scene, unit.id);
    scene_ask(
        scene,
        "How many resources does %s pay to play %s with it, not counting the event's own cost?",
        me->name, unit.name);
    scene_answer_paid(scene, me, me->resources - event.card->price.resources);
}
