#include "session/studying/question_view.h"

#include "corpus/search/situations.h"
#include "games/games.h"
#include "session/playing/narrate.h"
#include "session/reading/show.h"
#include "sim/playback.h"
#include "study/named_cards.h"

#include <string.h>

static void view_place(Screen *screen, const Posed *posed, const QuestionPlace *place)
{
    block_number(screen, screen->open, "number", (long)place->number);
    block_number(screen, screen->open, "total", (long)place->total);
    block_flag(screen, screen->open, "marked", place->marked);
    if (place->given)
        block_text(screen, screen->open, "given", reply_typed(posed, place->given, &screen->arena));
    screen_text(screen, STYLE_HEADING, 0, "Question %zu of %zu%s", place->number, place->total,
                place->marked ? " (marked)" : "");
}

/* Only the opening set-up is played, so that nothing gives the answer away. */
static void view_board(Student *student, const Question *question)
{
    Arena *arena = student->study.arena;
    const Game *game = game_find(question->info.game);
    Situation situation;
    if (!question->situation ||
        !situation_from_xml(game, arena, question->situation, &situation, NULL))
        return;
    size_t opening = 0;
    while (opening < situation.step_count && situation.steps[opening].spec->setup)
        opening++;
    situation.step_count = opening;
    const Core *core = session_core(student->session, game);
    Board board;
    if (opening && core && playback_opening(core, &situation, NULL, arena, &board))
        screen_board(student->session->screen, &board);
}

static void view_card_links(Student *student, const Question *question)
{
    Screen *screen = student->session->screen;
    Items cards = cards_named_in(student->study.corpus, student->study.arena, question);
    if (!cards.count)
        return;
    if (!student->session->host.graphical) {
        if (student->session->host.interactive)
            screen_hint(screen, "Type cards to read its card%s.", plural((long)cards.count));
        return;
    }
    screen_line(screen, 0, 2)->role = "cards";
    screen_span(screen, STYLE_DIM, "Card%s: ", plural((long)cards.count));
    for (size_t i = 0; i < cards.count; i++) {
        if (i)
            screen_span(screen, STYLE_DIM, " ");
        screen_link(screen, STYLE_ID, cards.items[i].id, "%s", cards.items[i].title);
    }
}

bool view_cards(Student *student, const Question *question, const Input *input)
{
    Study *study = &student->study;
    if (input->kind != ACTION_LINE || word_index("card cards", input->word) < 0)
        return false;
    Items cards = cards_named_in(study->corpus, study->arena, question);
    const char *wanted = fold_words(study->arena, input->rest);
    size_t shown = 0;
    for (size_t i = 0; i < cards.count; i++)
        if (strstr(fold_words(study->arena, cards.items[i].title), wanted)) {
            show_card_alone(student->session, study->corpus, study->arena, &cards.items[i]);
            shown++;
        }
    if (!shown)
        screen_text(student->session->screen, STYLE_PLAIN, 0, "This question names no %scard.",
                    cards.count ? "such " : "");
    screen_gap(student->session->screen);
    return true;
}

void view_question(Student *student, const Posed *posed, const QuestionPlace *place)
{
    Session *session = student->session;
    Screen *screen = session->screen;
    Arena *arena = student->study.arena;
    const Question *question = posed->question;
    const Game *game = game_find(question->info.game);
    QuestionType type = question->info.type;
    block_text(screen, screen_open(screen, SCREEN_QUESTION, question->info.id), "form",
               question_type_name(type));
    if (place)
        view_place(screen, posed, place);
    narrate_era(session, game, game ? game_era(game, question->info.era) : 0);
    show_warning(session, student->study.corpus, arena, &question->info.cites, 0);
    Strings paragraphs = text_split(arena, question->text, "\n");
    for (size_t i = 0; i < paragraphs.count; i++) {
        screen_text(screen, STYLE_PLAIN, 0, "%s", paragraphs.items[i]);
        screen_gap(screen);
    }
    if (session->host.graphical && game)
        view_board(student, question);
    for (size_t i = 0; type != QUESTION_NUMBER && i < question->option_count; i++)
        screen_option(screen, STYLE_ID, arena_printf(arena, "%c", (int)('a' + i)), 3,
                      question->options[posed->order[i]].text);
    screen_gap(screen);
    view_card_links(student, question);
    screen_hint(screen, "Give %s.", reply_form(posed, arena));
    screen_close(screen);
}

void view_hint(Student *student, const Question *question)
{
    Screen *screen = student->session->screen;
    const Strings *cites = &question->info.cites;
    const Item *rule =
        cites->count ? corpus_item(student->study.corpus, student->study.arena, cites->items[0])
                     : NULL;
    if (question->hint)
        screen_text(screen, STYLE_PLAIN, 0, "Hint: %s", question->hint);
    else if (rule)
        screen_text(screen, STYLE_PLAIN, 0, "Hint: think about %s, %s.", cite_label(rule->id),
                    rule->title);
    else
        screen_text(screen, STYLE_PLAIN, 0, "This question has no hint.");
}

static void view_option(Student *student, const Posed *posed, size_t option, Style style,
                        const char *why)
{
    Screen *screen = student->session->screen;
    const QuestionOption *shown = &posed->question->options[option];
    const char letter[] = {posed_letter(posed, option), '\0'};
    QuestionType type = posed->question->info.type;
    /* A number or a True has just been named, and needs no line of its own. */
    bool lettered = type != QUESTION_NUMBER && type != QUESTION_BOOLEAN;
    if (lettered)
        block_flag(screen, screen_option(screen, style, letter, 3, shown->text), "correct",
                   shown->correct);
    if (why && *why)
        screen_text(screen, STYLE_PLAIN, lettered ? 5 : 2, "%s", why)->role = "diagnosis";
}

static void view_mistake(Student *student, const Posed *posed, const Reply *reply)
{
    Screen *screen = student->session->screen;
    Arena *arena = student->study.arena;
    const Question *question = posed->question;
    if (reply)
        screen_text(screen, STYLE_BAD, 0, "Wrong. You answered %s.",
                    reply_typed(posed, reply, arena));
    else
        screen_text(screen, STYLE_BAD, 0, "Not answered.");
    for (size_t i = 0; reply && i < reply->count; i++) {
        const QuestionOption *chosen = &question->options[reply->options[i]];
        if (!chosen->correct)
            view_option(student, posed, reply->options[i], STYLE_BAD, chosen->why);
    }
    Reply right = reply_right(question);
    screen_text(screen, STYLE_GOOD, 0, "The answer is %s.", reply_typed(posed, &right, arena));
    for (size_t i = 0; i < question->option_count; i++) {
        size_t option = question->info.type == QUESTION_ORDER ? i : posed->order[i];
        if (question->options[option].correct)
            view_option(student, posed, option, STYLE_GOOD, NULL);
    }
}

static void view_citations(Student *student, const Question *question)
{
    Screen *screen = student->session->screen;
    const Strings *cites = &question->info.cites;
    for (size_t i = 0; i < cites->count; i++) {
        const Item *rule =
            corpus_item(student->study.corpus, student->study.arena, cites->items[i]);
        const Entry *entry =
            corpus_entry(student->study.corpus, student->study.arena, cites->items[i]);
        screen_line(screen, 2, 2)->role = "citation";
        screen_link(screen, STYLE_ID, cites->items[i], "%s", cite_label(cites->items[i]));
        screen_span(screen, STYLE_DIM, " %s", rule ? rule->title : "");
        show_basis_mark(screen, entry);
        show_official(student->session, student->study.corpus, student->study.arena,
                      cites->items[i], 4);
    }
    screen_text(screen, STYLE_DIM, 2, "%s%s", question->info.id,
                question->info.proven ? ", answer computed by the rules core" : "");
}

void view_feedback(Student *student, const Posed *posed, const Reply *reply)
{
    Screen *screen = student->session->screen;
    const Question *question = posed->question;
    Arena *arena = student->study.arena;
    Reply key = reply_right(question);
    bool right = reply && reply_is_right(question, reply);
    screen_gap(screen);
    ScreenBlock *feedback = screen_open(screen, SCREEN_FEEDBACK, question->info.id);
    block_flag(screen, feedback, "correct", right);
    block_text(screen, feedback, "given", reply ? reply_typed(posed, reply, arena) : NULL);
    block_text(screen, feedback, "key", reply_typed(posed, &key, arena));
    if (right)
        screen_text(screen, STYLE_GOOD, 0, "Right.");
    else
        view_mistake(student, posed, reply);
    screen_gap(screen);
    if (*question->explanation)
        screen_text(screen, STYLE_PLAIN, 0, "%s", question->explanation);
    view_citations(student, question);
    screen_close(screen);
}

void view_rules(Student *student, const Question *question)
{
    Screen *screen = student->session->screen;
    const Strings *cites = &question->info.cites;
    screen_text(screen, STYLE_DIM, 0, "%s",
                cites->count ? "The rules behind it, in our own words:"
                             : "This question cites no rule.");
    screen_paging(screen, true);
    for (size_t i = 0; i < cites->count; i++)
        show_in_brief(student->session, student->study.corpus, student->study.arena,
                      cites->items[i]);
    screen_paging(screen, false);
}

void view_situation(Student *student, const Question *question)
{
    Screen *screen = student->session->screen;
    Situation situation;
    Error error = {0};
    if (!question->situation) {
        screen_text(screen, STYLE_PLAIN, 0, "This question has no situation to play; try rule.");
    } else if (!question_situation(question, student->study.arena, &situation, &error)) {
        screen_error(screen, &error);
    } else {
        screen_gap(screen);
        walk_start(student->session, &situation, NULL);
    }
}
