#include "games/swu/generate/generate.h"

#include "games/swu/generate/scenes.h"

static void (*const SCENES[MISTAKE_COUNT])(Scene *) = {
    [MISTAKE_ATTACKER_STRIKES_FIRST] = scene_trade_blows,
    [MISTAKE_EXHAUSTED_DEALS_NOTHING] = scene_trade_blows,
    [MISTAKE_DAMAGE_LOWERS_POWER] = scene_trade_blows,
    [MISTAKE_GRIT_COUNTS_NEW_DAMAGE] = scene_trade_blows,
    [MISTAKE_RAID_ON_DEFENSE] = scene_trade_blows,
    [MISTAKE_EXACT_DAMAGE_SURVIVES] = scene_trade_blows,
    [MISTAKE_OVERWHELM_THROUGH_SHIELD] = scene_excess_damage,
    [MISTAKE_OVERWHELM_IGNORES_DAMAGE] = scene_excess_damage,
    [MISTAKE_OVERWHELM_ON_DEFENSE] = scene_excess_damage,
    [MISTAKE_EXCESS_ALWAYS_SPILLS] = scene_excess_damage,
    [MISTAKE_ALL_SHIELDS_BREAK] = scene_shielded_defender,
    [MISTAKE_SABOTEUR_ONE_SHIELD] = scene_shielded_defender,
    [MISTAKE_OVERWHELM_NEEDS_DEFENDER] = scene_vanished_defender,
    [MISTAKE_OVERWHELM_PAST_SURVIVOR] = scene_undying_defender,
    [MISTAKE_SENTINEL_BOTH_ARENAS] = scene_sentinel,
    [MISTAKE_EXHAUSTED_SENTINEL_SLEEPS] = scene_sentinel,
    [MISTAKE_HIDDEN_BEATS_SENTINEL] = scene_hidden_sentinel,
    [MISTAKE_AMBUSH_HITS_BASE] = scene_ambush,
    [MISTAKE_SHIELD_STOPS_ONE] = scene_shielded_target,
    [MISTAKE_SHIELD_STOPS_DEFEAT] = scene_shielded_target,
    [MISTAKE_SHIELD_STOPS_INDIRECT] = scene_indirect_damage,
    [MISTAKE_DAMAGE_WEARS_OFF] = scene_next_round,
    [MISTAKE_PHASE_EFFECTS_PERSIST] = scene_next_round,
    [MISTAKE_LOST_HP_NEVER_DEFEATS] = scene_lost_hp,
    [MISTAKE_POWER_FLOORS_EARLY] = scene_negative_power,
    [MISTAKE_ABILITIES_READ_PRINTED_POWER] = scene_power_test,
    [MISTAKE_NUMERALS_DO_NOT_STACK] = scene_stacked_keyword,
    [MISTAKE_LASTING_COVERS_LATECOMERS] = scene_latecomer,
    [MISTAKE_ACTS_AFTER_INITIATIVE] = scene_after_passing,
    [MISTAKE_PASS_IS_FINAL] = scene_after_passing,
    [MISTAKE_INITIATIVE_RETAKEN] = scene_taking_initiative,
    [MISTAKE_HOLDER_CANNOT_TAKE] = scene_taking_initiative,
    [MISTAKE_INITIATIVE_ALTERNATES] = scene_unclaimed_initiative,
    [MISTAKE_EMPTY_DECK_ONCE] = scene_empty_deck,
    [MISTAKE_EMPTY_DECK_LOSES] = scene_empty_deck,
    [MISTAKE_NO_DRAWN_GAMES] = scene_last_regroup,
    [MISTAKE_EMPTY_ACTIONS] = scene_idle_action,
    [MISTAKE_EFFECT_MUST_MATTER] = scene_idle_action,
    [MISTAKE_MUST_USE_HAND] = scene_declined_play,
    [MISTAKE_EPIC_ACTION_RETURNS] = scene_second_deploy,
    [MISTAKE_DEPLOY_NEEDS_READY] = scene_arrival,
    [MISTAKE_LEADER_STAYS_EXHAUSTED] = scene_arrival,
    [MISTAKE_UNITS_ENTER_READY] = scene_arrival,
    [MISTAKE_PENALTY_ONCE] = scene_aspect_penalty,
    [MISTAKE_ONE_ICON_COVERS_TWO] = scene_aspect_penalty,
    [MISTAKE_DISCOUNT_BEFORE_PENALTY] = scene_discount,
    [MISTAKE_SEARCH_MUST_FIND] = scene_search,
    [MISTAKE_SEARCHED_STAY_ON_TOP] = scene_search,
    [MISTAKE_CAPTIVES_HIDDEN] = scene_face_down,
    [MISTAKE_OWN_RESOURCES_HIDDEN] = scene_face_down,
    [MISTAKE_ON_ATTACK_AFTER_DAMAGE] = scene_on_attack,
    [MISTAKE_BOUNTY_TO_CONTROLLER] = scene_bounty,
    [MISTAKE_MAY_IS_MUST] = scene_optional_ability,
    [MISTAKE_IF_YOU_DO_IS_THEN] = scene_if_you_do,
    [MISTAKE_EMPTY_HAND_NOT_DISCARDED] = scene_empty_hand,
    [MISTAKE_TRIGGERS_LAPSE] = scene_orphaned_trigger,
    [MISTAKE_ACTIVE_PLAYER_FIRST] = scene_rival_triggers,
};

bool swu_generate(void *library, Random *random, int misconception, Draft *draft)
{
    Scene scene = {.library = library,
                   .random = random,
                   .draft = draft,
                   .arena = draft->arena,
                   .mistake = (SwuMistake)misconception,
                   .seats = {{.name = "Alex", .id = "A", .base_id = "ab"},
                             {.name = "Blair", .id = "B", .base_id = "bb"}}};
    scene.me = &scene.seats[random_below(random, PLAYERS)];
    scene.foe = scene_other(&scene, scene.me);
    SCENES[misconception](&scene);
    scene_finish(&scene);
    return !scene.failed;
}
