/* The facts that a deed changed, as a judge would say them. */
#include "games/swu/meeting/staging.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct Teller {
    const Performance *performance;
    Arena *arena;
    const char *subject;
    Strings phrases;
} Teller;

static const Change *change_of(const Teller *teller, const char *property)
{
    const Changes *changes = &teller->performance->report.changes;
    const char *name = arena_printf(teller->arena, "%s.%s", teller->subject, property);
    for (size_t i = 0; i < changes->count; i++) {
        if (text_equal(changes->items[i].name, name))
            return &changes->items[i];
    }
    return NULL;
}

static long growth(const Teller *teller, const char *property)
{
    const Change *change = change_of(teller, property);
    if (!change)
        return 0;
    return (change->after ? change->after->number : 0) -
           (change->before ? change->before->number : 0);
}

static const char *name_of(const Teller *teller, const char *id)
{
    const char *name = sandbox_name_of(teller->performance->sandbox, id, teller->arena);
    return name ? name : "a token";
}

PRINTF_LIKE(2, 3) static void say(Teller *teller, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    strings_add(&teller->phrases, teller->arena, arena_vprintf(teller->arena, format, arguments));
    va_end(arguments);
}

static bool is_in_play(const Fact *zone)
{
    return zone && word_index("ground space attached", zone->text) >= 0;
}

/* Returns whether it is in play afterwards. */
static bool say_move(Teller *teller, const Change *move)
{
    static const char *const ENDS[][3] = {
        /* The zone, then how it got there from play, and from elsewhere. */
        {"discard", "is defeated", "goes to the discard pile"},
        {"gone", "leaves play", "is set aside"},
        {"base", "is defeated, and goes back to the base zone", "goes to the base zone"},
        {"hand", "returns to its owner's hand", "goes to a hand"},
        {"deck", "goes into its owner's deck", "goes into a deck"},
        {"resource", "becomes a resource", "becomes a resource"},
        {"captured", "is captured", "is captured"},
        {"ground", "moves to the ground arena", "enters play"},
        {"space", "moves to the space arena", "enters play"}};
    const char *zone = move->after ? move->after->text : "gone";
    const Change *on = change_of(teller, "on");
    bool defeated = swu_tells_defeat(&teller->performance->report.trace, teller->subject);
    if (defeated && !text_equal(zone, "base")) {
        say(teller, "is defeated");
        if (word_index("discard gone", zone) >= 0)
            return false;
    } else if (text_equal(zone, "hand") && move->before && text_equal(move->before->text, "deck")) {
        say(teller, "is drawn");
        return false;
    }
    if (text_equal(zone, "attached") && on && on->after)
        say(teller, "is attached to %s", name_of(teller, on->after->text));
    for (size_t i = 0; i < COUNT_OF(ENDS); i++) {
        if (text_equal(ENDS[i][0], zone))
            say(teller, "%s", ENDS[i][is_in_play(move->before) ? 1 : 2]);
    }
    return is_in_play(move->after);
}

static void say_count(Teller *teller, const char *property, const char *more, const char *fewer,
                      const char *thing)
{
    long change = growth(teller, property);
    if (change)
        say(teller, "%s %ld %s%s", change > 0 ? more : fewer, labs(change), thing,
            text_equal(thing, "damage") ? "" : plural(labs(change)));
}

static void say_keywords(Teller *teller)
{
    for (Keyword keyword = 0; keyword < KEYWORD_COUNT; keyword++) {
        long change = growth(teller, fold_key(teller->arena, swu_keywords[keyword]));
        if (change && keyword != PILOTING && keyword != SMUGGLE && keyword != PLOT)
            say(teller, "%s %s", change > 0 ? "gains" : "loses", swu_keywords[keyword]);
    }
}

static void say_standing(Teller *teller, bool arrived)
{
    const Performance *performance = teller->performance;
    const Change *controller = change_of(teller, "controller");
    const Change *exhausted = change_of(teller, "exhausted");
    bool acted = text_equal(teller->subject, performance->staging.doer_unit_id) ||
                 text_equal(teller->subject, performance->staging.doer_id);
    if (controller && controller->before && controller->after)
        say(teller, "passes to %s's control", controller->after->text);
    say_count(teller, "damage", "takes", "heals", "damage");
    say_count(teller, "shields", "gets", "loses", "Shield");
    say_count(teller, "experience", "gets", "loses", "Experience token");
    say_count(teller, "advantage", "gets", "loses", "Advantage token");
    say_count(teller, "weakness", "gets", "loses", "Weakness token");
    if (exhausted && exhausted->after && !exhausted->after->number &&
        !text_equal(teller->subject, "al"))
        say(teller, "is ready");
    else if (exhausted && exhausted->after && exhausted->after->number && !arrived && !acted)
        say(teller, "is exhausted");
    /* A Pilot that moves has other text, and its keywords are not gained or lost by that. */
    if (!change_of(teller, "zone"))
        say_keywords(teller);
    const Change *on = change_of(teller, "on");
    if (on && on->before && on->after && !change_of(teller, "zone"))
        say(teller, "moves to %s", name_of(teller, on->after->text));
    Facts facts = sandbox_facts(performance->sandbox, teller->arena);
    const Fact *hp = facts_find(&facts, arena_printf(teller->arena, "%s.hp", teller->subject));
    long power = facts_number(&facts, arena_printf(teller->arena, "%s.power", teller->subject), 0);
    bool is_other = text_equal(teller->subject, performance->staging.other_id);
    bool named = acted || is_other;
    const SwuCard *printed = (is_other ? performance->plan.other : performance->plan.doer)->card;
    for (Keyword keyword = 0; arrived && named && hp && keyword < KEYWORD_COUNT; keyword++) {
        if (!printed->keywords[keyword] &&
            growth(teller, fold_key(teller->arena, swu_keywords[keyword])) > 0)
            say(teller, "gains %s", swu_keywords[keyword]);
    }
    bool changed = arrived ? named && hp && (power != printed->power || hp->number != printed->hp)
                           : growth(teller, "power") || growth(teller, "hp");
    if (hp && changed)
        say(teller, "is now %ld/%ld", power, hp->number);
}

/* Cards that have ids speak for themselves, so only what no card shows is said here. */
static void say_player(Teller *teller)
{
    long named = 0;
    const Changes *changes = &teller->performance->report.changes;
    for (const Change *change = changes->items; change && change < changes->items + changes->count;
         change++) {
        if (text_equal(fact_property(change->name), "zone") &&
            tolower((unsigned char)*teller->subject) == *change->name)
            named += (change->after && text_equal(change->after->text, "hand")) -
                     (change->before && text_equal(change->before->text, "hand"));
    }
    long cards = growth(teller, "hand") - named;
    if (cards)
        say(teller, "%s %ld card%s", cards > 0 ? "draws" : "gives up", labs(cards),
            plural(labs(cards)));
    say_count(teller, "credits", "gets", "loses", "Credit");
    if (growth(teller, "force"))
        say(teller, growth(teller, "force") > 0 ? "gains the Force" : "uses the Force");
}

/* A unit that goes and comes back in one step ends in the zone where it began. */
static bool is_played_again(const Teller *teller)
{
    const Trace *trace = &teller->performance->report.trace;
    const char *ending = arena_printf(teller->arena, " (%s).", teller->subject);
    for (size_t i = 0; i < trace->count; i++) {
        const TraceLine *line = &trace->lines[i];
        if (text_equal(line->cite, "swu:6.2.0e") && starts_with(line->text + 1, " plays ") &&
            ends_with(line->text, ending))
            return true;
    }
    return false;
}

static void add_sentence(Text *text, const Performance *performance, const char *subject,
                         Arena *arena)
{
    Teller teller = {performance, arena, subject};
    const Change *move = change_of(&teller, "zone");
    bool is_player = word_index("A B", subject) >= 0;
    bool is_played_event = text_equal(subject, performance->staging.doer_id) &&
                           performance->plan.doer->card->type == TYPE_EVENT;
    if (is_played_event && move && move->after && text_equal(move->after->text, "discard"))
        return;
    /* Its unit is said to lose it. */
    if (move && move->before && text_equal(move->before->text, "attached") && move->after &&
        text_equal(move->after->text, "gone"))
        return;
    if (!is_player && !move && is_played_again(&teller))
        say(&teller, "is played anew");
    if (is_player)
        say_player(&teller);
    else if (!move || say_move(&teller, move))
        say_standing(&teller, move && !is_in_play(move->before));
    if (!teller.phrases.count)
        return;
    const Plan *plan = &performance->plan;
    const char *name = is_player ? subject : name_of(&teller, subject);
    /* A copy goes by the name of what it copies, which may be there too. */
    if (change_of(&teller, "copy-of") && text_equal(subject, performance->staging.doer_id))
        name = plan->doer->card->title;
    if (strings_find(&performance->staging.stand_in_ids, subject) >= 0)
        name = arena_printf(arena, "%c's %s", toupper((unsigned char)*subject), name);
    bool twins = text_equal(plan->doer->card->title, plan->other->card->title) &&
                 text_equal(name, plan->doer->card->title);
    text_addf(text, "%s%s%s%s ", text->length ? " " : "", name, twins ? " " : "",
              twins ? arena_printf(arena, "(%s)", subject) : "");
    for (size_t i = 0; i < teller.phrases.count; i++)
        text_add_listed(text, teller.phrases.items[i], i, teller.phrases.count, "and");
    text_add_char(text, '.');
}

const char *swu_without_ids(const Performance *performance, const char *text, Arena *arena)
{
    const Plan *plan = &performance->plan;
    if (text_equal(plan->doer->card->title, plan->other->card->title))
        return text;
    Text plain = {0};
    for (; *text; text++) {
        size_t length = starts_with(text, " (") && strchr("abt", text[2])
                            ? 3 + strspn(text + 3, "0123456789lb")
                            : 0;
        if (length > 3 && text[length] == ')')
            text += length;
        else
            text_add_char(&plain, *text);
    }
    return text_finish(&plain, arena);
}

/* No fact shows a lasting or delayed effect, unless it changes a number or a keyword. */
static bool leaves_unseen_effect(const Performance *performance, const TraceLine *line)
{
    bool lasts = text_equal(line->cite, "swu:7.7.3a") && !strstr(line->text, "for this attack") &&
                 !strstr(line->text, ") gets ");
    for (Keyword keyword = 0; lasts && keyword < KEYWORD_COUNT; keyword++)
        lasts = !strstr(line->text, swu_keywords[keyword]) || strchr(line->text, '"');
    return lasts && swu_names_other(performance, line->text);
}

/* What the trace tells and the facts don't. Returns whether any of it befell the other card. */
static bool add_unseen(Text *text, const Performance *performance, Arena *arena)
{
    bool gone = swu_tells_defeat(&performance->report.trace, performance->staging.other_unit_id);
    const Trace *trace = &performance->report.trace;
    bool touched = false;
    for (const TraceLine *line = trace->lines; line && line < trace->lines + trace->count; line++) {
        const char *space = text->length ? " " : "";
        bool lasts = !gone && leaves_unseen_effect(performance, line);
        bool repriced = text_equal(line->cite, "swu:6.2.3a") && strchr("+-", *line->text) &&
                        strstr(line->text, performance->plan.other->card->title);
        touched |= lasts;
        if (lasts || (starts_with(line->text + 1, " readies ") && !strstr(line->text, " 0 ")))
            text_addf(text, "%s%s", space, swu_without_ids(performance, line->text, arena));
        else if (repriced)
            text_addf(text, "%s%s costs %ld %s.", space, performance->plan.doer->card->title,
                      labs(strtol(line->text, NULL, 10)), *line->text == '+' ? "more" : "less");
    }
    return touched;
}

const char *swu_results(const Performance *performance, const Evidence *evidence, Arena *arena)
{
    const Staging *staging = &performance->staging;
    const Plan *plan = &performance->plan;
    const Changes *changes = &performance->report.changes;
    /* Units matter more than what is attached to them, and a Pilot counts as one. */
    bool attached = plan->other->card->type == TYPE_UPGRADE;
    const char *host =
        plan->other_post == PLAYED_BEFORE ? staging->doer_unit_id : staging->other_unit_id;
    const char *const foremost[] = {attached ? host : NULL, staging->other_id,
                                    staging->other_unit_id};
    Strings subjects = {0};
    Text text = {0};
    for (size_t i = 0; i < COUNT_OF(foremost); i++) {
        if (!foremost[i] || strings_find(&subjects, foremost[i]) >= 0)
            continue;
        add_sentence(&text, performance, foremost[i], arena);
        strings_add(&subjects, arena, foremost[i]);
    }
    bool touched = text.length > 0;
    for (size_t i = 0; i < changes->count; i++) {
        const char *subject = fact_subject(changes->items[i].name, arena);
        if (strings_find(&subjects, subject) < 0)
            add_sentence(&text, performance, subject, arena);
        strings_add_once(&subjects, arena, subject);
    }
    touched |= add_unseen(&text, performance, arena);
    bool aimed = plan->other_post <= AS_UPGRADE && !(plan->twists & AT_BYSTANDER) &&
                 !plan->left_out && plan->deed <= DEED_USE &&
                 (evidence->ineligible || plan->doer->card->type == TYPE_EVENT);
    bool at_work = text.length && (evidence->unseen || (evidence->other_heard && !evidence->reach));
    if (!touched && aimed && !at_work)
        text_addf(&text, "%sNothing happens to %s%s.", text.length ? " " : "",
                  plan->other->card->title, staging->other_host ? " or its unit" : "");
    if (text.length)
        return text_finish(&text, arena);
    bool undone = evidence->reach && !evidence->other_heard && !evidence->wanting;
    return undone ? "In the end nothing has changed." : "Nothing happens.";
}
