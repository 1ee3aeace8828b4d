/* Demos and lessons, told a step at a time. */
#include "coach/narrate.h"
#include "learn/course.h"
#include "plain/plain.h"
#include "plain/print.h"
#include "plain/prompt.h"

enum { ROW_WIDTH = 400 };

/* Returns the step to tell after `step`; past `last` when it is over. */
static int next_step(int step, int last, bool *waits) {
    enum { NEXT, BACK, ALL };
    static const Word words[] = {{"next", "", N_("Step forward"), NEXT},
                                 {"back", "b", N_("Step back"), BACK},
                                 {"all", "a", N_("Tell the rest without waiting"), ALL},
                                 {0}};
    if (!*waits || step == last)
        return print_is_healthy() ? step + 1 : last + 1;

    if (step == 0)
        print_line("%s", _("Press Enter for the next step, or type back, all or quit."));
    const int meaning = prompt_read(words, ALL_WORDS);
    *waits = meaning != ALL;
    if (meaning == WORD_QUIT)
        return last + 1;
    return meaning == BACK ? max_int(step - 1, 0) : step + 1;
}

void plain_demo(Game *game) {
    const int last = game->match.row.count;
    bool waits = prompt_is_conversation();
    print_line("%s", narrate_title(game).s);

    for (int step = 0; step <= last; step = next_step(step, last, &waits)) {
        Notes notes = {0};
        game->match.made = step;
        prompt_position(game, step);
        narrate_position(game, &notes);
        print_notes(&notes, false);
    }
}

bool plain_lesson(const Lesson *lesson) {
    bool ended = false;
    const int last = lesson->count - 1;
    bool waits = prompt_is_conversation();
    print_line("%s", course_text(COURSE_NAMES[lesson->index], "title"));
    print_line(_("Piles: %s"),
               row_text(&lesson->scene->row, row_span(&lesson->scene->row), ROW_WIDTH).s);

    for (int k = 0; k <= last; k = next_step(k, last, &waits)) {
        const Step *step = &lesson->steps[k];
        Notes notes = {0};
        lesson_notes(step, &notes);

        print_line("\n%s", text_format(_("step %d of %d"), k + 1, lesson->count).s);
        if (notes.count > 1)
            print_line("%s: %s", view_cell_name(step->view, step->span).s,
                       row_text(&step->scene->row, step->span, ROW_WIDTH).s);
        if (step->escapes)
            notes.items[0].text =
                text_of(_("On the full screen, you can try to escape the forced colour here."));
        for (int n = 0; n < notes.count; n++)
            notes.items[n].text = print_without_symbols(notes.items[n].text.s);
        print_notes(&notes, false);
        ended = k == last;
    }
    return ended;
}
