#include "games/swu/rules/ways.h"

#include "games/swu/abilities/effects.h"
#include "games/swu/abilities/evaluate.h"
#include "games/swu/rules/caveats.h"
#include "games/swu/rules/choices.h"
#include "games/swu/rules/discounts.h"
#include "games/swu/rules/events.h"
#include "games/swu/rules/modifiers.h"
#include "games/swu/rules/names.h"
#include "games/swu/rules/payment.h"
#include "games/swu/rules/pieces.h"
#include "games/swu/rules/players.h"
#include "games/swu/rules/why_not.h"

static bool may_play_from_discard(Referee *r, Ref card, Player player)
{
    Modifiers leave;
    swu_modifiers(r, card, KIND(M_PLAYABLE), &leave);
    for (int i = 0; i < leave.count; i++)
        if (swu_scope_of(r, &leave.items[i]).you == player)
            return true;
    return false;
}

static bool is_offered(Referee *r, Way way, const Terms *terms)
{
    const Piece *piece = PIECE(r, way.card);
    Zone zone = piece->now.zone;
    bool own = piece->now.controller == terms->player;
    bool smuggles = way.method == BY_SMUGGLE || way.method == BY_GAINED_SMUGGLE;
    if (piece->card->type > TYPE_UPGRADE || piece->card->token || swu_in_play(r, way.card) ||
        zone == IN_NO_ZONE)
        return false;
    if (smuggles)
        return zone == IN_RESOURCES && own &&
               (!terms->scope || swu_has_modifier(terms->modifiers, M_BY_SMUGGLE)) &&
               swu_keyword(r, way.card, SMUGGLE) &&
               (way.method == BY_SMUGGLE ? piece->card->keywords[SMUGGLE]
                                         : swu_count_modifiers(r, way.card, M_SMUGGLE));
    if ((way.method == BY_PILOTING && !swu_keyword(r, way.card, PILOTING)) ||
        (way.method == BY_OTHER_COST && !(piece->card->constant_kinds & KIND(M_OTHER_COST))))
        return false;
    if (terms->scope)
        return !swu_has_modifier(terms->modifiers, M_BY_SMUGGLE);
    return zone == IN_HAND
               ? own
               : zone == IN_DISCARD && may_play_from_discard(r, way.card, terms->player);
}

static bool needs_host(const Referee *r, Way way)
{
    return way.method == BY_PILOTING || PIECE(r, way.card)->card->type == TYPE_UPGRADE;
}

void swu_declare(Referee *r, Way way, const Terms *terms, bool for_real)
{
    Standing *now = &PIECE(r, way.card)->now;
    r->playing = way.card;
    r->holder = now->controller;
    now->type = way.host ? TYPE_UPGRADE : now->type;
    now->host = way.host;
    now->controller = terms->player;
    PIECE(r, way.card)->arrival = (terms->scope ? ARRIVAL(VIA_ABILITY) : 0) |
                                  (terms->plot ? ARRIVAL(VIA_PLOT) : 0) |
                                  (way.method == BY_SMUGGLE ? ARRIVAL(VIA_SMUGGLE) : 0);
    if (terms->modifiers)
        swu_add_lasting(r, terms->scope, terms->modifiers, way.card, NULL, D_PHASE);
    swu_apply_next_play(r, way.card, for_real);
}

/* 8.1: each icon that the leaders (12.3.2) and base do not cover. */
static int uncovered_icons(Referee *r, Ref card, Icons icons, bool aloud)
{
    Player player = swu_controller(r, card);
    Icons provided = PIECE(r, swu_base_of(r, player))->card->price.icons;
    CardSet leaders = swu_leaders_of(r, player);
    if (mistaken(r->run, MISTAKE_ONE_LEADER_GIVES_ICONS))
        leaders = set_of(swu_set_first(leaders));
    FOR_SET (leader, leaders)
        provided += PIECE(r, leader)->card->price.icons;
    CardSet units = {0};
    if (swu_possible_kinds(r, card) & KIND(M_PROVIDES))
        units = swu_set_minus(swu_units_of(r, player), leaders);
    FOR_SET (unit, units)
        if (swu_count_modifiers(r, unit, M_PROVIDES))
            provided += PIECE(r, unit)->card->price.icons;
    Modifiers waivers;
    swu_modifiers(r, card, KIND(M_WAIVE), &waivers);
    int total = 0;
    int reach = mistaken(r->run, MISTAKE_ONE_ICON_COVERS_TWO) ? 2 : 1;
    for (int aspect = 0; aspect < ASPECT_COUNT; aspect++)
        for (int lack = ICONS_OF(icons, aspect) - reach * ICONS_OF(provided, aspect); lack > 0;
             lack--) {
            Ref waiver = NO_CARD;
            for (int i = 0; i < waivers.count && !waiver; i++) {
                const Phrase *modifier = waivers.items[i].modifier;
                if (modifier &&
                    (!modifier->arg[0] || ICONS_OF((Icons)modifier->arg[0]->number, aspect))) {
                    waiver = waivers.items[i].source;
                    waivers.items[i].modifier = modifier->arg[0] ? NULL : modifier;
                }
            }
            total += !waiver;
            if (aloud && waiver)
                TRACE(r, "swu:8.10.2", "The penalty for its %s icon is ignored, thanks to %s.",
                      swu_aspects[aspect], swu_name(r, waiver));
            else if (aloud)
                TRACE(r, "swu:8.1.1", "+%d: %s's leader and base do not cover one %s icon.",
                      ASPECT_PENALTY, swu_player(player), swu_aspects[aspect]);
        }
    return total > 1 && mistaken(r->run, MISTAKE_PENALTY_ONCE) ? 1 : total;
}

static Price price_of(Referee *r, Way way)
{
    const SwuCard *card = PIECE(r, way.card)->card;
    if ((way.method == BY_PILOTING && mistaken(r->run, MISTAKE_PILOT_PAYS_UNIT_COST)) ||
        (way.method == BY_SMUGGLE && mistaken(r->run, MISTAKE_SMUGGLE_PAYS_PRINTED)))
        return card->price;
    if (way.method == BY_SMUGGLE && mistaken(r->run, MISTAKE_SMUGGLE_SKIPS_PENALTY))
        return (Price){card->smuggle.resources};
    if (PIECE(r, way.card)->arrival & ARRIVAL(VIA_PLOT) && mistaken(r->run, MISTAKE_PLOT_IS_FREE))
        return (Price){0};
    if (way.method != BY_GAINED_SMUGGLE)
        return way.method == BY_PILOTING  ? card->piloting
               : way.method == BY_SMUGGLE ? card->smuggle
                                          : card->price;
    Modifiers gained;
    swu_modifiers(r, way.card, KIND(M_SMUGGLE), &gained);
    return (Price){gained.count ? gained.items[0].values[0] : 0, card->price.icons};
}

bool swu_is_free(Referee *r, Ref card, bool optionally)
{
    Modifiers waivers;
    swu_modifiers(r, card, KIND(M_FREE), &waivers);
    for (int i = 0; i < waivers.count; i++)
        if (waivers.items[i].modifier->optional == optionally)
            return true;
    return false;
}

int swu_cost_of(Referee *r, Way way, bool aloud)
{
    static const char *const names[METHODS] = {"printed", "Piloting", "Smuggle", "gained Smuggle"};
    static const char *const cites[METHODS] = {"swu:6.2.3", "swu:7.5.17a", "swu:7.5.14a",
                                               "swu:7.5.14a"};
    if (way.method == BY_OTHER_COST)
        return 0;
    if (swu_is_free(r, way.card, false)) {
        if (aloud)
            TRACE(r, "swu:6.2.3d",
                  "It is played for free: no resource cost applies, not even an aspect penalty.");
        return 0;
    }
    Price price = price_of(r, way);
    if (aloud)
        TRACE(r, cites[way.method], "Its %s cost is %d.", names[way.method], price.resources);
    int penalty = ASPECT_PENALTY * uncovered_icons(r, way.card, price.icons, aloud);
    if (aloud && penalty)
        swu_flag_blank_aspects(r, swu_controller(r, way.card));
    if (aloud)
        swu_why_not_modified(r, way.card,
                             KIND(M_COSTS) | KIND(M_FREE) | (penalty ? KIND(M_WAIVE) : 0));
    int cost = price.resources + penalty;
    Modifiers changes;
    swu_modifiers(r, way.card, KIND(M_COSTS), &changes);
    for (int sign = 1; sign >= -1; sign -= 2)
        for (int i = 0; i < changes.count; i++) {
            int change = changes.items[i].values[0];
            cost += change * sign > 0 ? change : 0;
            if (aloud && change * sign > 0)
                TRACE(r, "swu:6.2.3a", "%+d from %s.", change,
                      swu_name(r, changes.items[i].source));
        }
    if (cost < penalty && mistaken(r->run, MISTAKE_DISCOUNT_BEFORE_PENALTY))
        cost = penalty;
    if (aloud && cost < 0)
        TRACE(r, "swu:6.2.3b", "That comes to %d, which counts as 0.", cost);
    else if (aloud && cost != price.resources)
        TRACE(r, "swu:1.8.3", "Its modified cost is %d.", cost);
    return cost < 0 ? 0 : cost;
}

int swu_most_exploited(Referee *r, Ref card)
{
    int exploit = swu_keyword(r, card, EXPLOIT);
    int units = exploit ? swu_set_count(swu_units_of(r, swu_controller(r, card))) : 0;
    return exploit < units ? exploit : units;
}

/* A unit that is returned and then played again, or was sought as a unit, stays a unit (8.26.8). */
static bool meets_terms(Referee *r, Way way, const Terms *terms)
{
    const Piece *piece = PIECE(r, way.card);
    Subject subject = {way.card, .now = true};
    if (!terms->test)
        return true;
    if (terms->test->refers && piece->recent && piece->last.type != piece->now.type)
        return false;
    return swu_passes(r, terms->scope, terms->test, subject) &&
           (!r->sought || swu_passes(r, terms->scope, r->sought, subject));
}

bool swu_suits_host(Referee *r, Way way)
{
    Modifiers demands;
    swu_modifiers(r, way.card, KIND(M_ONTO), &demands);
    for (int i = 0; i < demands.count; i++) {
        Scope scope = swu_scope_of(r, &demands.items[i]);
        if (!swu_passes(r, &scope, demands.items[i].modifier->arg[0],
                        (Subject){way.host, .now = true}))
            return false;
    }
    return swu_fits(r, way.card, way.host);
}

Event swu_played_event(const Referee *r, Way way, const Terms *terms)
{
    Event event = swu_event(r, ON_PLAYED, way.card, swu_by_rule(terms->player, NULL));
    Zone zone = PIECE(r, way.card)->now.zone;
    swu_set_second(r, &event, way.host);
    event.flags |= zone == IN_HAND        ? FLAG(F_FROM_HAND)
                   : zone == IN_DECK      ? FLAG(F_FROM_DECK)
                   : zone == IN_RESOURCES ? FLAG(F_FROM_RESOURCES)
                                          : 0;
    event.flags |=
        way.method == BY_SMUGGLE || way.method == BY_GAINED_SMUGGLE ? FLAG(F_SMUGGLED) : 0;
    return event;
}

void swu_list_other_costs(Referee *r, Way way, Modifiers *costs)
{
    swu_modifiers(r, way.card, KIND(way.method == BY_OTHER_COST ? M_OTHER_COST : M_EXTRA_COST),
                  costs);
}

static bool can_pay_other_costs(Referee *r, Way way, Player player)
{
    Modifiers costs;

    swu_list_other_costs(r, way, &costs);
    for (int i = 0; i < costs.count; i++) {
        Scope scope = swu_scope_of(r, &costs.items[i]);
        scope.you = player;

        if (!swu_can_do(r, &scope, costs.items[i].modifier->arg[0], true))
            return false;
    }
    return way.method != BY_OTHER_COST || costs.count > 0;
}

static Ref banner_of(Referee *r, Way way, const Terms *terms)
{
    if (!(swu_possible_kinds(r, way.card) & KIND(M_CANNOT)))
        return NO_CARD;
    Event event = swu_played_event(r, way, terms);
    return swu_forbidder(r, &event, way.card);
}

/* Steps 1 to 3, and then the game is put back as it was. */
static Trial try_way(Referee *r, Way way, const Terms *terms, bool aloud)
{
    Standing before = PIECE(r, way.card)->now;
    int lasting_count = r->state->lasting_count;
    Ref outer = r->playing;
    Trial trial = {NO_OBSTACLE};
    swu_declare(r, way, terms, false);
    if (!meets_terms(r, way, terms)) {
        trial.obstacle = NOT_OFFERED;
    } else if (way.host && !swu_suits_host(r, way)) {
        trial.obstacle = NO_HOST;
    } else if ((trial.banner = banner_of(r, way, terms))) {
        trial.obstacle = BANNED;
    } else {
        trial.cost = swu_cost_of(r, way, aloud);
        trial.penalised =
            run_narrating(r->run) && uncovered_icons(r, way.card, price_of(r, way).icons, false);
        if (!can_pay_other_costs(r, way, terms->player))
            trial.obstacle = UNPAYABLE;
        else if (!terms->pricing && !swu_is_free(r, way.card, true) &&
                 !swu_can_afford(r, terms->player,
                                 trial.cost - swu_best_discount(r, way.card) -
                                     EXPLOIT_SAVING * swu_most_exploited(r, way.card),
                                 FOR_COST))
            trial.obstacle = TOO_DEAR;
    }
    r->playing = outer;
    PIECE(r, way.card)->now = before;
    PIECE(r, way.card)->arrival = 0;
    swu_truncate_lasting(r, lasting_count);
    return trial;
}

/* The best that one method can do. `hosts` gets the units that it works on, `best` one of them. */
static Trial try_method(Referee *r, Way *best, const Terms *terms, CardSet *hosts)
{
    Way way = *best;
    if (!is_offered(r, way, terms))
        return (Trial){NOT_OFFERED};
    if (!needs_host(r, way))
        return try_way(r, way, terms, false);
    Trial result = {NO_HOST};
    bool one_will_do = terms->pricing && !(swu_possible_kinds(r, way.card) & WHILE_PLAYING);
    FOR_SET (unit, r->state->where.in_play) {
        way.host = unit;
        bool fortifies = swu_is_base(r, unit) && PIECE(r, way.card)->card->keywords[FORTIFY];
        Trial trial = swu_is_unit(r, unit) || fortifies ? try_way(r, way, terms, false)
                                                        : (Trial){NOT_OFFERED};
        set_add(hosts, trial.obstacle == NO_OBSTACLE ? unit : NO_CARD);
        if (trial.obstacle > result.obstacle ||
            (trial.obstacle == result.obstacle && trial.cost < result.cost)) {
            result = trial;
            *best = way;
        }
        if (one_will_do && result.obstacle == NO_OBSTACLE)
            break;
    }
    return result;
}

/* Whether an upgrade that has no unit to go on is otherwise what the ability asks for. */
static bool could_meet_terms(Referee *r, Way way, const Terms *terms)
{
    way.host = swu_base_of(r, terms->player);
    return try_way(r, way, terms, false).obstacle != NOT_OFFERED;
}

bool swu_can_play(Referee *r, Ref card, const Terms *terms)
{
    CardSet hosts = {0};
    for (Method method = 0; method < METHODS; method++)
        if (try_method(r, &(Way){card, method}, terms, &hosts).obstacle == NO_OBSTACLE)
            return true;
    return false;
}

typedef struct Excuse {
    const char *cite;
    const char *text;
} Excuse;

static Excuse excuse_for(Referee *r, Ref card, Player player, Trial trial)
{
    Arena *arena = run_arena(r->run);
    const char *title = PIECE(r, card)->card->title;
    const char *who = swu_player(player);
    if (trial.obstacle == TOO_DEAR)
        return (Excuse){"swu:6.2.4a",
                        arena_printf(arena, "%s costs %d to play, and %s can pay only %d.", title,
                                     swu_due(r, player, trial.cost, FOR_COST), who,
                                     swu_means(r, player, FOR_COST))};
    if (trial.obstacle == UNPAYABLE)
        return (Excuse){"swu:6.2.4a",
                        arena_printf(arena, "%s can't pay every cost of %s.", who, title)};
    if (trial.obstacle == BANNED)
        return (Excuse){"swu:6.2.2a",
                        arena_printf(arena, "%s can't be played, because of %s.", title,
                                     trial.banner == card ? "its own text"
                                                          : PIECE(r, trial.banner)->card->title)};
    if (trial.obstacle == NO_HOST)
        return (Excuse){"swu:6.2.2b",
                        arena_printf(arena, "No unit in play is eligible for %s.", title)};
    if (swu_controller(r, card) != player)
        return (Excuse){
            "swu:5.4.1b",
            arena_printf(arena, "It is %s's turn, and %s is not theirs to play.", who, title)};
    return (Excuse){
        "swu:6.2.0b",
        arena_printf(arena,
                     "%s is not in %s's hand, and nothing lets them play it from where it is.",
                     title, who)};
}

_Noreturn void swu_refuse_play(Referee *r, Ref card, Player player, Trial trial)
{
    Excuse excuse = excuse_for(r, card, player, trial);
    run_illegal(r->run, excuse.cite, "%s", excuse.text);
}

/* Each way that is open to the card in principle, and closed now. */
void swu_why_unplayable(Referee *r, Ref card, const Terms *terms)
{
    static const char *const ways[METHODS] = {
        "", "As a Pilot: ", "With Smuggle: ", "With Smuggle: ", "For its other cost: "};
    for (Method method = 0; run_narrating(r->run) && method < METHODS; method++) {
        Way way = {card, method};
        CardSet hosts = {0};
        Trial trial = try_method(r, &way, terms, &hosts);
        if (trial.obstacle == NOT_OFFERED || trial.obstacle == NO_OBSTACLE ||
            (trial.obstacle == NO_HOST && !could_meet_terms(r, way, terms)))
            continue;
        Excuse excuse = excuse_for(r, card, terms->player, trial);
        REMARK(r, excuse.cite, "%s%s", ways[method], excuse.text);
        if (trial.obstacle != TOO_DEAR)
            continue;
        swu_flag_assumption(r, terms->player, GIVEN_RESOURCES);
        if (trial.penalised)
            swu_flag_blank_aspects(r, terms->player);
    }
}

Way swu_choose_way(Referee *r, Ref card, const Terms *terms)
{
    static const char *const keys[METHODS] = {"cost|unit|normal", "pilot|piloting|upgrade",
                                              "smuggle", "gained-smuggle", "other-cost"};
    static const char *const labels[METHODS] = {
        "for its cost", "as an upgrade, with Piloting", "with Smuggle",
        "with the Smuggle that it has gained", "by paying its other cost"};
    CardSet hosts[METHODS] = {0};
    Trial trials[METHODS];
    Trial best = {NOT_OFFERED};
    for (Method method = 0; method < METHODS; method++) {
        trials[method] = try_method(r, &(Way){card, method}, terms, &hosts[method]);
        best = trials[method].obstacle > best.obstacle ? trials[method] : best;
    }
    if (best.obstacle != NO_OBSTACLE)
        swu_refuse_play(r, card, terms->player, best);
    swu_why_unplayable(r, card, terms);
    choice_begin(r->run, swu_player(terms->player), "swu:6.2.1a", "Choose how to play %s",
                 swu_name(r, card));
    for (Method method = 0; method < METHODS; method++)
        if (trials[method].obstacle == NO_OBSTACLE)
            choice_add(r->run, (int)method, keys[method], "%s", labels[method]);
    Way way = {card, (Method)swu_choose(r)};
    way.host =
        swu_pick_one(r, (Ask){terms->player, "swu:6.2.5b", "Choose the unit to attach it to"},
                     hosts[way.method], false);
    return way;
}

typedef struct CostRange {
    int lowest;
    int highest;
} CostRange;

/* Calls the costs out if `aloud`. Both ends are -1 if there is no way to play the card. */
static CostRange survey_costs(Referee *r, Ref card, bool aloud)
{
    Terms terms = {swu_controller(r, card), .pricing = true};
    CardSet hosts = {0};
    CostRange range = {-1, -1};
    for (Method method = 0; method < BY_OTHER_COST; method++) {
        Way way = {card, method};
        Trial trial = try_method(r, &way, &terms, &hosts);
        if (trial.obstacle < TOO_DEAR)
            continue;
        range.lowest = range.lowest < 0 || trial.cost < range.lowest ? trial.cost : range.lowest;
        range.highest = trial.cost > range.highest ? trial.cost : range.highest;
        if (aloud) {
            TRACE(r, "swu:6.2.1a", "If %s plays %s%s%s:", swu_player(terms.player),
                  swu_name(r, card), way.host ? " on " : "", swu_name(r, way.host));
            try_way(r, way, &terms, true);
        }
    }
    return range;
}

int swu_plot_cost(Referee *r, Ref card)
{
    Scope scope = swu_scope(r, card);
    Terms terms = {scope.you, &scope, .plot = true};
    CardSet hosts = {0};
    if (!swu_keyword(r, card, PLOT))
        return -1;
    Trial trial = try_method(r, &(Way){card, BY_COST}, &terms, &hosts);
    /* The leader that is about to deploy may be the only unit for an upgrade. */
    if (trial.obstacle == NO_HOST)
        return swu_cost_of(r, (Way){card, BY_COST}, false);
    return trial.obstacle < TOO_DEAR ? -1 : trial.cost;
}

int swu_lowest_cost(Referee *r, Ref card)
{
    return survey_costs(r, card, false).lowest;
}

int swu_highest_cost(Referee *r, Ref card)
{
    return survey_costs(r, card, false).highest;
}

void swu_explain_cost(Referee *r, Ref card)
{
    if (survey_costs(r, card, true).lowest < 0)
        TRACE(r, "swu:8.15.5b", "%s can't be played now, so its cost is the printed %d.",
              swu_name(r, card), PIECE(r, card)->card->price.resources);
}
