/* Scenes in which abilities damage units, or change or read their power and HP. */
#include "games/swu/generate/scenes.h"

#define WEAKENS "give(a unit, -#/-#)|give(a enemy unit, -#/-#)"
#define STRENGTHENS "give(a unit, +#/+#)"

static Unit show_shielded_unit(Scene *scene)
{
    Unit unit = scene_unit(scene, scene->foe, (Wanted){.tolerated = KEYWORD_BIT(SHIELDED)});
    scene_train(scene, &unit, 40);
    scene_wound(scene, &unit, 65);
    unit.shields = scene_number(scene, 1, scene->mistake == MISTAKE_SHIELD_STOPS_ONE ? 3 : 2);
    scene_show(scene, &unit);
    return unit;
}

void scene_shielded_target(Scene *scene)
{
    Pick event = scene_pick_event(scene, scene->me,
                                  scene->mistake == MISTAKE_SHIELD_STOPS_ONE
                                      ? "damage(#, a unit)|damage(#, a unit or base)"
                                      : "defeat(a unit)|defeat(a not leader unit)|defeat(a unit "
                                        "remaining le #)|defeat(a upgraded not leader unit)");
    Unit target = show_shielded_unit(scene);
    scene_play_event(scene, scene->me, event, &target);
    scene_ask_fate(scene, &target);
}

void scene_indirect_damage(Scene *scene)
{
    Pick event = scene_pick_event(scene, scene->me, "indirect(#)");
    Unit target = show_shielded_unit(scene);
    int total = event.figures[0];
    int remaining = scene_hp(&target) - target.damage;
    int share = scene_number(scene, 1, remaining < total ? remaining : total - 1);
    scene_play_event(scene, scene->me, event, NULL);
    scene_choose(scene, scene->foe->id);
    scene_choose(scene, SCENE_TEXT(scene, "%s:%d", scene->foe->base_id, total - share));
    scene_narrate(scene, "%s chooses %s, who assigns %d of the damage to %s and %d to their base.",
                  scene->me->name, scene->foe->name, share, target.name, total - share);
    scene_ask_fate(scene, &target);
}

void scene_next_round(Scene *scene)
{
    bool helps = scene_chance(scene, 65);
    Seat *caster = helps ? scene->me : scene->foe;
    Pick event = scene_pick_event(scene, caster, helps ? STRENGTHENS : WEAKENS);
    Unit unit = scene_unit(scene, scene->me, (Wanted){0});
    scene_train(scene, &unit, 35);
    scene_wound(scene, &unit, 90);
    scene_show(scene, &unit);
    scene_play_event(scene, caster, event, &unit);
    scene_end_round(scene, scene->next);
    scene_explain_by(scene, "7.7.3a 7.7.3e");
    scene_ask(scene, "As the next round starts, what are the power and remaining HP of %s?",
              unit.name);
    scene_answer_number(scene, unit.id, "power", "Power ");
    scene_answer_number(scene, unit.id, "remaining", "remaining HP ");
}

void scene_lost_hp(Scene *scene)
{
    bool strips = scene_chance(scene, 25);
    Pick event = scene_pick_event(scene, scene->me, strips ? "defeat(a upgrade)" : WEAKENS);
    Unit unit = scene_unit(scene, scene->foe, (Wanted){0});
    scene_train(scene, &unit, strips ? 100 : 50);
    scene_doom(scene, &unit, scene_number(scene, 1, strips ? 1 : event.figures[1]));
    unit.shields = !strips && scene_chance(scene, 40);
    scene_show(scene, &unit);
    scene_play_event(scene, scene->me, event, strips ? NULL : &unit);
    if (strips)
        scene_narrate(scene, "%s chooses an Experience token on %s.", scene->me->name, unit.name);
    scene_ask_fate(scene, &unit);
}

static bool has_power_below(const SwuCard *card, int figure)
{
    return card->power < figure;
}

void scene_negative_power(Scene *scene)
{
    Pick curse = scene_pick_event(scene, scene->foe, WEAKENS);
    bool raids = scene_chance(scene, 25);
    Unit unit = scene_unit(scene, scene->me,
                           (Wanted){.keywords = raids ? KEYWORD_BIT(RAID) : 0,
                                    .fits = has_power_below,
                                    .figure = curse.figures[0]});
    scene_train(scene, &unit, 30);
    scene_wound(scene, &unit, 30);
    scene_show(scene, &unit);
    scene_play_event(scene, scene->foe, curse, &unit);
    if (!raids || scene_chance(scene, 50))
        scene_play_event(scene, scene->me, scene_pick_event(scene, scene->me, STRENGTHENS), &unit);
    scene_attack(scene, &unit, NULL);
    scene_ask_base_damage(scene);
}

void scene_power_test(Scene *scene)
{
    bool readies = scene_chance(scene, 50);
    Pick event = scene_pick_event(scene, scene->me,
                                  readies ? "ready(a unit power le #)"
                                          : "defeat(a not leader unit power ge #)");
    int threshold = event.figures[0] + readies;
    Unit unit = scene_unit(scene, readies ? scene->me : scene->foe,
                           (Wanted){.fits = has_power_below, .figure = threshold});
    if (scene_chance(scene, 50))
        unit.upgrade =
            scene_pick(scene, unit.seat, (Wanted){TYPE_UPGRADE, .tolerated = KEYWORD_BIT(PLOT)});
    unit.experience = scene_number(scene, !unit.upgrade.card, 3);
    scene_wound(scene, &unit, 50);
    unit.exhausted = readies;
    scene_show(scene, &unit);
    scene_describe(scene, "No other unit is in play.");
    scene_play_event(scene, scene->me, event, NULL);
    scene->draft->lesson = SCENE_TEXT(scene, "%s, so here it sees a power of %d",
                                      scene->draft->lesson, scene_power(&unit));
    scene_ask(scene, "What does the event do to %s?", unit.name);
    if (readies)
        scene_answer_among(scene, unit.id, "exhausted", "yes no", "Nothing|It readies the unit");
    else
        scene_answer_among(scene, unit.id, "zone", "ground space discard",
                           "Nothing|Nothing|It defeats the unit");
}

static void stack_restore(Scene *scene)
{
    Seat *me = scene->me;
    Pick upgrade = scene_pick(scene, me, (Wanted){TYPE_UPGRADE, .shapes = "host: Restore #"});
    Unit unit = scene_unit(scene, me, (Wanted){.keywords = KEYWORD_BIT(RESTORE)});
    unit.upgrade = upgrade;
    scene_show(scene, &unit);
    me->base_damage = scene_number(scene, 6, 20);
    scene_show_base(scene, me);
    scene_attack(scene, &unit, NULL);
    scene_explain_by(scene, "1.9.3");
    scene_ask(scene, "How much damage is left on %s's own base?", me->name);
    scene_answer_number(scene, me->base_id, "damage", "");
}

void scene_stacked_keyword(Scene *scene)
{
    if (scene_chance(scene, 55)) {
        stack_restore(scene);
        return;
    }
    Pick event = scene_pick_event(scene, scene->me, "give(each friendly unit, Raid #)");
    Unit unit = scene_unit(scene, scene->me, (Wanted){.keywords = KEYWORD_BIT(RAID)});
    scene_train(scene, &unit, 60);
    scene_wound(scene, &unit, 70);
    scene_show(scene, &unit);
    scene_play_event(scene, scene->me, event, NULL);
    scene_attack(scene, &unit, NULL);
    scene_ask_base_damage(scene);
}

void scene_latecomer(Scene *scene)
{
    bool helps = scene_chance(scene, 50);
    Seat *caster = helps ? scene->me : scene->foe;
    Pick event = scene_pick_event(
        scene, caster, helps ? "give(each friendly unit, +#/+#)" : "give(each enemy *unit, -#/-#)");
    Unit early = scene_unit(scene, scene->me, (Wanted){0});
    Unit late = scene_unit(scene, scene->me, (Wanted){0});
    scene_show(scene, &early);
    scene_play_event(scene, caster, event, NULL);
    scene_play_unit(scene, &late);
    scene_ask(scene, "What are the power and HP of the two units now?");
    scene_answer_stats(scene, &early);
    scene_answer_stats(scene, &late);
}
