/* Scenes about attacks: their damage, and whom they may be made against. */
#include "games/swu/generate/scenes.h"

#define GAINS_OVERWHELM "give(a unit, +#/+# Overwhelm)"

static Unit unit_with(Scene *scene, Seat *seat, unsigned keywords, Theater theater)
{
    return scene_unit(scene, seat, (Wanted){.keywords = keywords, .theater = theater});
}

static Unit defender_with(Scene *scene, const Unit *attacker, unsigned keywords)
{
    return unit_with(scene, scene->foe, keywords, scene_theater_of(attacker->pick.card));
}

/* Raid, Grit or nothing. */
static unsigned any_power_keyword(Scene *scene)
{
    static const unsigned choices[] = {0, 0, KEYWORD_BIT(RAID), KEYWORD_BIT(GRIT)};
    return choices[random_below(scene->random, COUNT_OF(choices))];
}

static void clash(Scene *scene, const Unit *attacker, const Unit *defender)
{
    scene_show(scene, attacker);
    scene_show(scene, defender);
    scene_attack(scene, attacker, defender);
}

static void ask_excess(Scene *scene, const Unit *unit)
{
    scene_ask(scene, "What happens to %s and to %s's base?", unit->name, unit->seat->name);
    scene_answer_fate(scene, unit);
    scene_answer_base(scene, unit->seat);
}

void scene_trade_blows(Scene *scene)
{
    SwuMistake mistake = scene->mistake;
    Unit attacker = unit_with(scene, scene->me, any_power_keyword(scene), EITHER_ARENA);
    Unit defender =
        defender_with(scene, &attacker,
                      mistake == MISTAKE_RAID_ON_DEFENSE          ? KEYWORD_BIT(RAID)
                      : mistake == MISTAKE_GRIT_COUNTS_NEW_DAMAGE ? KEYWORD_BIT(GRIT)
                                                                  : any_power_keyword(scene));
    scene_train(scene, &attacker, 25);
    scene_wound(scene, &attacker, 45);
    scene_wound(scene, &defender, 55);
    if (mistake == MISTAKE_EXACT_DAMAGE_SURVIVES)
        scene_doom(scene, &defender, scene_power(&attacker) + attacker.pick.card->keywords[RAID]);
    defender.exhausted = mistake == MISTAKE_EXHAUSTED_DEALS_NOTHING || scene_chance(scene, 30);
    clash(scene, &attacker, &defender);
    scene_ask_fates(scene, &attacker, &defender);
}

void scene_excess_damage(Scene *scene)
{
    SwuMistake mistake = scene->mistake;
    bool on_defense = mistake == MISTAKE_OVERWHELM_ON_DEFENSE;
    bool overwhelms =
        on_defense ? scene_chance(scene, 30) : mistake != MISTAKE_EXCESS_ALWAYS_SPILLS;
    Unit attacker =
        unit_with(scene, scene->me, overwhelms ? KEYWORD_BIT(OVERWHELM) : any_power_keyword(scene),
                  EITHER_ARENA);
    Unit defender = defender_with(scene, &attacker, on_defense ? KEYWORD_BIT(OVERWHELM) : 0);
    scene_train(scene, &attacker, 30);
    scene_wound(scene, &attacker, 45);
    scene_wound(scene, &defender, 60);
    if (mistake == MISTAKE_OVERWHELM_THROUGH_SHIELD)
        defender.shields = scene_number(scene, 1, 2);
    clash(scene, &attacker, &defender);
    if (!on_defense) {
        ask_excess(scene, &defender);
        return;
    }
    scene_ask(scene, "What damage do the bases take?");
    scene_answer_base(scene, &scene->seats[PLAYER_A]);
    scene_answer_base(scene, &scene->seats[PLAYER_B]);
}

void scene_shielded_defender(Scene *scene)
{
    bool sabotages = scene->mistake == MISTAKE_SABOTEUR_ONE_SHIELD;
    Unit attacker =
        unit_with(scene, scene->me, sabotages ? KEYWORD_BIT(SABOTEUR) : 0, EITHER_ARENA);
    Unit defender = scene_rival(scene, &attacker);
    scene_wound(scene, &attacker, sabotages ? 50 : 0);
    scene_wound(scene, &defender, 40);
    defender.shields = scene_number(scene, 2, 3);
    clash(scene, &attacker, &defender);
    scene_ask_fate(scene, &defender);
}

void scene_vanished_defender(Scene *scene)
{
    Pick boost = scene_pick_event(scene, scene->me, GAINS_OVERWHELM);
    Unit attacker = scene_unit(
        scene, scene->me,
        (Wanted){
            .shapes =
                "when *attack: may damage(#, a *ground unit)|when *attack: may damage(#, a damaged "
                "unit)|"
                "when *attack: may damage(#, a space unit)|when *attack: may damage(#, a unit)",
            .tolerated = KEYWORD_BIT(RAID)});
    Unit defender = scene_rival(scene, &attacker);
    scene_train(scene, &attacker, 40);
    scene_wound(scene, &attacker, 50);
    scene_doom(scene, &defender, scene_number(scene, 1, attacker.pick.figures[0]));
    scene_show(scene, &attacker);
    scene_show(scene, &defender);
    scene_play_event(scene, scene->me, boost, &attacker);
    scene_attack(scene, &attacker, &defender);
    scene_choose(scene, defender.id);
    scene_narrate(scene, "%s uses the On Attack ability on %s, which defeats it.", scene->me->name,
                  defender.name);
    scene_ask_base_damage(scene);
}

void scene_undying_defender(Scene *scene)
{
    Unit defender = scene_unit_from(
        scene, scene->foe,
        scene_pick_leader(scene, scene->foe, BOX_DEPLOYED, "self: while(action-phase) undying"));
    bool printed = scene_chance(scene, 40);
    Unit attacker = unit_with(scene, scene->me, printed ? KEYWORD_BIT(OVERWHELM) : 0,
                              scene_theater_of(defender.pick.card));
    scene_train(scene, &attacker, 50);
    scene_train(scene, &defender, 30);
    scene_wound(scene, &defender, 80);
    scene_show(scene, &attacker);
    scene_show(scene, &defender);
    if (!printed)
        scene_play_event(scene, scene->me, scene_pick_event(scene, scene->me, GAINS_OVERWHELM),
                         &attacker);
    scene_attack(scene, &attacker, &defender);
    scene_ask_base_damage(scene);
}

static void ask_may_attack(Scene *scene, const Unit *attacker, const char *id, const char *name)
{
    scene_act(scene, attacker->seat, "attack %s %s", attacker->id, id);
    scene_ask_legal(
        scene,
        SCENE_TEXT(scene, "Can %s attack %s with %s?", attacker->seat->name, name, attacker->name),
        SCENE_TEXT(scene, "Does anything stop %s from attacking %s?", attacker->name, name));
}

void scene_sentinel(Scene *scene)
{
    Unit attacker = unit_with(scene, scene->me, 0, EITHER_ARENA);
    bool in_space = attacker.pick.card->space != (scene->mistake == MISTAKE_SENTINEL_BOTH_ARENAS);
    Unit guard =
        unit_with(scene, scene->foe, KEYWORD_BIT(SENTINEL), in_space ? SPACE_ARENA : GROUND_ARENA);
    guard.exhausted =
        scene->mistake == MISTAKE_EXHAUSTED_SENTINEL_SLEEPS || scene_chance(scene, 50);
    scene_show(scene, &attacker);
    scene_show(scene, &guard);
    scene_narrate(scene, "It is %s's turn, and %s is ready.", scene->me->name, attacker.name);
    if (scene_chance(scene, 40)) {
        ask_may_attack(scene, &attacker, scene->foe->base_id,
                       SCENE_TEXT(scene, "%s's base", scene->foe->name));
        return;
    }
    Unit target = scene_rival(scene, &attacker);
    scene_show(scene, &target);
    ask_may_attack(scene, &attacker, target.id, target.name);
}

void scene_hidden_sentinel(Scene *scene)
{
    Unit guard = unit_with(scene, scene->foe, KEYWORD_BIT(HIDDEN), EITHER_ARENA);
    guard.upgrade =
        scene_pick(scene, scene->foe, (Wanted){TYPE_UPGRADE, .shapes = "host: Sentinel"});
    guard.played = guard.exhausted = true;
    Unit attacker = scene_rival(scene, &guard);
    scene_show(scene, &attacker);
    scene_show(scene, &guard);
    scene_narrate(scene, "It is %s's turn, and %s is ready.", scene->me->name, attacker.name);
    ask_may_attack(scene, &attacker, guard.id, guard.name);
}

void scene_ambush(Scene *scene)
{
    Unit ambusher = scene_unit(
        scene, scene->me,
        (Wanted){.keywords = KEYWORD_BIT(AMBUSH),
                 .tolerated = KEYWORD_BIT(RAID) | KEYWORD_BIT(SABOTEUR) | KEYWORD_BIT(OVERWHELM)});
    Unit enemy = unit_with(scene, scene->foe, 0, EITHER_ARENA);
    scene_show(scene, &enemy);
    scene_describe(scene, "No other unit is in play.");
    scene_play_unit(scene, &ambusher);
    scene_choose(scene, scene->foe->base_id);
    scene_ask_legal(scene,
                    SCENE_TEXT(scene, "Can %s use Ambush to attack %s's base?", scene->me->name,
                               scene->foe->name),
                    SCENE_TEXT(scene, "Is %s's base off limits to Ambush?", scene->foe->name));
}
