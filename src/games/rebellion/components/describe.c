/* Components in words, rendered from the data that the core runs. A card with an ability
 * carries its own summary. */
#include "games/rebellion/components/components.h"

const char *const REB_SITES[SITES] = {
    [SITE_POPULOUS] = "a populous system",
    [SITE_IMPERIAL_UNIT] = "a system with an Imperial unit",
    [SITE_IMPERIAL_SYSTEM] = "a system that is Imperial or subjugated",
    [SITE_IMPERIAL_LOYALTY] = "a system with Imperial loyalty",
    [SITE_REBEL_SYSTEM] = "a Rebel system",
    [SITE_CAPTIVE] = "a system with a captured leader",
    [SITE_STATION] = "a system with a finished battle station",
    [SITE_REMOTE] = "a remote system",
    [SITE_NEUTRAL] = "a neutral system",
    [SITE_SUBJUGATED] = "a subjugated system",
    [SITE_UNSABOTAGED] = "a system that is not sabotaged",
    [SITE_SHIPYARD] = "a system with a space square icon",
    [SITE_IMPERIAL_SHIP] = "a system with an Imperial ship",
    [SITE_NO_IMPERIAL_UNIT] = "a system with no Imperial unit",
    [SITE_NO_REBEL_UNIT] = "a system with no Rebel unit",
    [SITE_NO_REBEL_GROUND] = "a system with no Rebel ground unit",
    [SITE_NOWHERE] = "no system",
    [SITE_BASE_SPACE] = "the Rebel Base space",
};

const char *const REB_MOMENTS[MOMENTS] = {
    [AT_ASSIGNMENT] = "in the Assignment Phase",
    [AT_COMBAT] = "as a combat starts",
    [AT_ONCE] = "as soon as it is gained",
    [AT_REVEAL] = "just before its leader's mission is revealed",
    [AT_ENEMY_ATTEMPT] = "in an enemy attempt, before the roll",
    [AT_ROLL] = "as you are about to roll",
    [AT_ROLLED] = "after your roll",
    [AT_ENEMY_ROLLED] = "after the enemy's roll in a mission",
    [AT_FAILURE] = "when your mission fails",
    [AT_SUCCESS] = "after your mission succeeds",
    [AT_RESCUE] = "after a rescue in a mission",
    [AT_CAPTURE] = "when its leader is captured",
};

static const char *const SHAPE_NAMES[] = {"triangle", "circle", "square"};

static void add_ability(CardView *view, const char *text)
{
    strings_add(&view->abilities, view->arena, text);
}

static void describe_system(const Library *library, int place, CardView *view)
{
    const System *system = &library->systems[place];
    if (place != BASE_SPACE) {
        card_field(view, "Kind", "%s", system->icon_count > 0 ? "populous" : "remote");
        Text region = {0};
        Text neighbours = {0};
        EACH (other, library, TYPE_SYSTEM) {
            const char *name = library->systems[other].name;
            if (library->systems[other].region == system->region)
                text_addf(&region, "%s%s", region.length ? ", " : "", name);
            if (system->adjacent[other])
                text_addf(&neighbours, "%s%s", neighbours.length ? ", " : "", name);
        }
        card_field(view, "Region", "%s", text_finish(&region, view->arena));
        card_field(view, "Adjacent to", "%s", text_finish(&neighbours, view->arena));
    }
    for (int i = 0; i < system->icon_count; i++)
        card_field(view, i == 0 ? "Left icon" : "Right icon", "%s %s",
                   REB_THEATERS[system->icons[i].theater], SHAPE_NAMES[system->icons[i].shape]);
    if (system->icon_count > 0)
        card_field(view, "Queue space", "%d", system->queue);
    if (system->capital)
        add_ability(view, "Always loyal to the Empire. It has no probe card.");
}

static void describe_unit(const UnitKind *kind, CardView *view)
{
    static const char *const MOVEMENTS[] = {"moves by itself", "needs transport", "immobile"};
    card_field(view, "Unit", "%s, %s", REB_PLAYERS[kind->side], REB_THEATERS[kind->theater]);
    card_field(view, "Built from", "%s",
               kind->shape == NO_SHAPE ? "a project" : SHAPE_NAMES[kind->shape]);
    card_field(view, "Attack", "%d red, %d black", kind->dice[RED], kind->dice[BLACK]);
    if (kind->health > 0)
        card_field(view, "Health", "%d (colour: %s)", kind->health, REB_COLOURS[kind->colour]);
    else
        add_ability(view, "It has no health and takes no damage.");
    card_field(view, "Movement", "%s", MOVEMENTS[kind->movement]);
    if (kind->capacity > 0)
        card_field(view, "Capacity", "%d", kind->capacity);
    card_field(view, "Supply", "%d", kind->supply);
    if (kind->removes_red > 0)
        strings_addf(&view->abilities, view->arena,
                     "Each enemy space attack here loses %d red dice.", kind->removes_red);
    if (kind->draws_tactics > 0)
        strings_addf(
            &view->abilities, view->arena,
            "Its owner draws %d ground tactic card%s as each ground battle step here begins.",
            kind->draws_tactics, plural(kind->draws_tactics));
    if (kind->class == STATION)
        add_ability(view, "Its side cannot retreat from a combat that it is in.");
    if (kind->class == NEEDS_ESCORT)
        add_ability(view, "With no other kind of friendly ship, it must retreat or be destroyed.");
}

static void describe_leader(const Leader *leader, CardView *view)
{
    card_field(view, "Leader", "%s%s", REB_PLAYERS[leader->side],
               leader->starting ? ", starting" : "");
    Text skills = {0};
    for (Skill skill = DIPLOMACY; skill < SKILLS; skill++) {
        if (leader->skills[skill] > 0)
            text_addf(&skills, "%s%d %s", skills.length ? ", " : "", leader->skills[skill],
                      REB_SKILLS[skill]);
    }
    card_field(view, "Skills", "%s", text_finish(&skills, view->arena));
    if (has_tactic_values(leader))
        card_field(view, "Tactic values", "%d space, %d ground", leader->tactics[SPACE],
                   leader->tactics[GROUND]);
    else
        add_ability(view, "With no tactic values, this leader cannot activate a system.");
}

/* Words around an amount. With no `after`, the amount is not shown. */
typedef struct Wording {
    const char *before;
    const char *after;
} Wording;

static const char *worded(Wording wording, int amount, Arena *arena)
{
    return wording.after ? arena_printf(arena, "%s%d%s", wording.before, amount, wording.after)
                         : wording.before;
}

static void describe_ability(const Ability *ability, CardView *view)
{
    if (ability->text)
        add_ability(view, ability->text);
    if (ability->sources > 1)
        card_field(view, "Sources", "%d independent fan sources agree", ability->sources);
    else
        card_field(view, "Sources", "1 fan source only, so no question rests on it");
    if (ability->doubt)
        card_field(view, "In doubt", "%s", ability->doubt);
}

static void describe_mission(const Library *library, const Mission *mission, CardView *view)
{
    card_field(view, mission->project ? "Project" : "Mission", "%s%s, %s",
               REB_PLAYERS[mission->side], mission->starting ? ", starting" : "",
               mission->attempt ? "attempt" : "resolve");
    if (mission->other_skill == mission->skill && mission->other_needs == mission->needs)
        card_field(view, "Needs", "%d %s", mission->needs, REB_SKILLS[mission->skill]);
    else
        card_field(view, "Needs", "%d %s or %d %s (the sources differ)", mission->needs,
                   REB_SKILLS[mission->skill], mission->other_needs,
                   REB_SKILLS[mission->other_skill]);
    if (mission->portrait != NONE)
        card_field(view, "Pictures", "%s", library->leaders[mission->portrait].name);
    if (mission->copies > 1)
        card_field(view, "Copies", "%d%s", mission->copies,
                   mission->project ? "" : " (one source)");
    describe_ability(&mission->ability, view);
}

static void describe_action(const Library *library, const Action *action, CardView *view)
{
    card_field(view, action->ring ? "Ring" : "Action card", "%s%s",
               REB_PLAYERS[action->ability.side], action->starting ? ", starting" : "");
    card_field(view, "Used", "%s", REB_MOMENTS[action->moment]);
    Text pictured = {0};
    EACH (leader, library, TYPE_LEADER) {
        if (action->ability.leaders[leader])
            text_addf(&pictured, "%s%s", pictured.length ? ", " : "",
                      library->leaders[leader].name);
    }
    if (pictured.length > 0)
        card_field(view, "Pictures", "%s", text_finish(&pictured, view->arena));
    describe_ability(&action->ability, view);
}

static void describe_tactic(const Tactic *tactic, CardView *view)
{
    static const Wording EFFECTS[] = {
        [TACTIC_DAMAGE] = {"One enemy unit takes ", " damage."},
        [TACTIC_SPREAD] = {"As many as ", " enemy units take 1 damage each."},
        [TACTIC_BOMBARD] = {"Deal as much damage as one of your ships has red dice."},
        [TACTIC_REROLL] = {"Roll as many as ", " of your dice again."},
        [TACTIC_DRAW] = {"Draw ", " tactic cards, each from the deck of your choice."},
        [TACTIC_NO_BLOCKS] = {"The enemy cannot block in this battle step."},
        [TACTIC_NO_RETREAT] = {"The enemy cannot retreat in this round."},
        [TACTIC_FREE_RETREAT] = {"Your retreat in this round needs no transport."},
        [TACTIC_BLOCK] = {"Blocks ", " damage."},
    };
    card_field(view, "Tactic card", "%d in the space deck, %d in the ground deck",
               tactic->copies[SPACE], tactic->copies[GROUND]);
    if (tactic->special)
        card_field(view, "Cost", "a die showing a special");
    if (tactic->discards > 0)
        card_field(view, "Cost", "discard %d more from the same deck", tactic->discards);
    if (tactic->doubt)
        card_field(view, "In doubt", "%s", tactic->doubt);
    add_ability(view, worded(EFFECTS[tactic->effect], tactic->amount, view->arena));
}

static void describe_objective(const Objective *objective, CardView *view)
{
    card_field(view, "Objective", "%d reputation%s, %s", objective->reputation,
               objective->goal == GOAL_DESTROYED_SYSTEMS ? " a system" : "",
               is_combat_objective(objective) ? "in combat" : "as the Refresh Phase starts");
    if (objective->stage)
        card_field(view, "Stage", "%s", objective->stage);
    describe_ability(&objective->ability, view);
}

static void describe_spaces(const char *name, const bool *marked, CardView *view)
{
    Text spaces = {0};
    for (int space = 1; space <= MAX_TRACK; space++) {
        if (marked[space])
            text_addf(&spaces, "%s%d", spaces.length ? ", " : "", space);
    }
    card_field(view, name, "%s", text_finish(&spaces, view->arena));
}

bool reb_describe_card(void *library, size_t card, CardView *view, Error *error)
{
    (void)error; /* reb_open has checked every card */
    const Library *box = library;
    int index = box->components[card].index;
    view->known = true;
    view->summarised = true;
    switch (box->components[card].type) {
    case TYPE_SYSTEM:
    case TYPE_BASE:
        describe_system(box, index, view);
        break;
    case TYPE_UNIT:
        describe_unit(&box->kinds[index], view);
        break;
    case TYPE_LEADER:
        describe_leader(&box->leaders[index], view);
        break;
    case TYPE_MISSION:
        describe_mission(box, &box->missions[index], view);
        return true;
    case TYPE_ACTION:
        describe_action(box, &box->actions[index], view);
        return true;
    case TYPE_TACTIC:
        describe_tactic(&box->tactics[index], view);
        break;
    case TYPE_OBJECTIVE:
        describe_objective(&box->objectives[index], view);
        return true;
    default:
        card_field(view, "Spaces", "%d, with reputation starting on %d", box->track.spaces,
                   box->track.reputation);
        describe_spaces("Recruit", box->track.recruits, view);
        describe_spaces("Build", box->track.builds, view);
    }
    card_field(view, "Source", "fan transcriptions only");
    return true;
}
