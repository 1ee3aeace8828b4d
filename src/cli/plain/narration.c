#include <unistd.h>

#include "base/lang.h"
#include "cli/plain/plain.h"
#include "cli/plain/prompt.h"
#include "coach/critique.h"
#include "coach/narrate.h"
#include "coach/report.h"
#include "learn/course.h"

enum { ROW_WIDTH = 400 };

static bool is_conversation(void) {
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

/* Returns the step to tell after `step`; past `last` when it is over. */
static int next_step(int step, int last, bool *waits) {
    enum { NEXT, BACK, ALL };
    static const Word words[] = {{"next", "", N_("Step forward")},
                                 {"back", "b", N_("Step back")},
                                 {"all", "a", N_("Tell the rest without waiting")},
                                 {0}};
    if (!*waits || step == last)
        return output_is_healthy() ? step + 1 : last + 1;
    if (step == 0)
        output_line("%s", _("Press Enter for the next step, or type back, all or quit."));
    const int word = prompt_read(words, ALL_WORDS);
    *waits = word != ALL;
    return word == WORD_QUIT ? last + 1 : word == BACK ? max_int(step - 1, 0) : step + 1;
}

void plain_demo(Game *game) {
    const int last = game->match.row.count;
    bool waits = is_conversation();
    output_line("%s", narrate_title(game).s);
    for (int step = 0; step <= last; step = next_step(step, last, &waits)) {
        Notes notes = {0};
        game->match.made = step;
        prompt_position(game, step);
        narrate_position(game, &notes);
        output_notes(&notes, false);
    }
}

bool plain_lesson(const Lesson *lesson) {
    bool ended = false;
    const int last = lesson->count - 1;
    bool waits = is_conversation();
    output_line("%s", course_text(COURSE_NAMES[lesson->index], "title"));
    output_line(_("Piles: %s"),
                row_text(&lesson->scene->row, row_span(&lesson->scene->row), ROW_WIDTH).s);
    for (int k = 0; k <= last; k = next_step(k, last, &waits)) {
        const Step *step = &lesson->steps[k];
        Notes notes = {0};
        lesson_notes(step, &notes);
        output_line("\n%s", text_format(_("step %d of %d"), k + 1, lesson->count).s);
        if (notes.count > 1)
            output_line("%s: %s", view_cell_name(step->view, step->span).s,
                        row_text(&step->scene->row, step->span, ROW_WIDTH).s);
        if (step->escapes)
            notes.items[0].text =
                text_of(_("On the full screen, you can try to escape the forced colour here."));
        output_notes(&notes, false);
        ended = k == last;
    }
    return ended;
}

void plain_print_review(const Game *game) {
    const Match *match = &game->match;
    Notes notes = {0};
    prompt_position(game, 0);
    for (Judgement judgement = {.move = -1}; output_is_healthy() && review_next(match, &judgement);
         notes.count = 0) {
        critique_move(game, &judgement, &notes);
        output_notes(&notes, false);
    }
    output_line("%s",
                match_is_over(match) ? report_result(game).s : _("This game is not finished."));
    critique_summary(game, &notes);
    output_notes(&notes, false);
}

void plain_drill(const Game *game) {
    static const Word ends[] = {
        {"left", "l", N_("Choose the left end")}, {"right", "r", N_("Choose the right end")}, {0}};
    int mended = 0;
    for (Judgement mistake = {.move = -1}; review_next_mistake(&game->match, &mistake);) {
        prompt_position(game, mistake.move);
        output_line("%s", critique_question(game, &mistake).s);
        const int word = prompt_read(ends, ALL_WORDS);
        if (word == WORD_QUIT)
            return;
        const End answer = word == 0 ? END_LEFT : END_RIGHT;
        Notes notes = {0};
        critique_answer(game, &mistake, answer, &notes);
        output_notes(&notes, false);
        mended += answer != mistake.end;
    }
    output_line(_("That is the round: %d of %d right."), mended,
                review_mistake_count(&game->match));
}

void plain_review(const Game *game) {
    static const Word words[] = {
        {"mistakes", "x", N_("Try each mistake again, with the values hidden")}, {0}};
    output_line("%s", report_title(game).s);
    plain_print_review(game);
    if (!is_conversation() || review_mistake_count(&game->match) == 0)
        return;
    prompt_mention(words, ALL_WORDS);
    if (prompt_read(words, ALL_WORDS) != WORD_QUIT)
        plain_drill(game);
}
