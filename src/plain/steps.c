/* Demos and lessons, told a step at a time. */
#include "coach/narrate.h"
#include "learn/course.h"
#include "plain/aid_words.h"
#include "plain/plain.h"
#include "plain/print.h"
#include "plain/prompt.h"

enum { ROW_WIDTH = 400 };

/* A place among the steps from 0 to `last`. */
typedef struct {
    int step, last;
    bool waits;
    Leaving leaving;
    const Match *match; /* of a demo, on which the aids work; NULL for a lesson */
    Aids aids;
} Telling;

enum { NEXT = REQUEST_COUNT, BACK, ALL };

/* `back` comes first, so that b stays its letter here. */
static const Word WORDS[] = {{"next", "", N_("Step forward"), NEXT, NULL},
                             {"back", "b", N_("Step back"), BACK, NULL},
                             {"all", "a", N_("Tell the rest without waiting"), ALL, NULL},
                             AID_WORDS,
                             {0}};

static LiveWords live_words(const Telling *telling) {
    const Span live_piles = telling->match ? match_position(telling->match).span : (Span){0, -1};
    LiveWords live = 0;
    for (int k = 0; WORDS[k].name; k++)
        if (WORDS[k].meaning >= NEXT ||
            aids_allows(&telling->aids, (Request)WORDS[k].meaning, live_piles))
            live |= (LiveWords)1 << k;
    return live;
}

/* Works the aids until a word comes that steps or leaves. */
static Answer read_step_word(Telling *telling) {
    for (;;) {
        const Answer answer = prompt_read(WORDS, live_words(telling));
        if (answer.leaving || answer.meaning >= NEXT || !telling->match)
            return answer;

        const Row *row = &telling->match->row;
        const Span live = match_position(telling->match).span;
        if (!aid_words_point(&telling->aids, &answer, row, live))
            continue;
        aids_forget_remark(&telling->aids);
        aids_perform(&telling->aids, (Request)answer.meaning, row, live);
        aid_words_tell(&telling->aids, row, live, false);
    }
}

/* Moves to the step to tell next. False when it is over. */
static bool go_on(Telling *telling) {
    if (telling->step == telling->last || !print_is_healthy())
        return false;

    Answer answer = {.meaning = ALL};
    if (telling->waits && telling->step == 0)
        print_line("%s", _("Press Enter for the next step, or type back, all or quit."));
    if (telling->waits)
        answer = read_step_word(telling);
    telling->leaving = answer.leaving;
    if (answer.leaving)
        return false;

    telling->waits = answer.meaning != ALL;
    telling->step = answer.meaning == BACK ? max_int(telling->step - 1, 0) : telling->step + 1;
    return true;
}

Leaving plain_demo(Game *game) {
    Telling telling = {
        .match = &game->match, .last = game->match.row.count, .waits = prompt_is_conversation()};
    print_line("%s", narrate_title(game).s);

    do {
        Notes notes = {0};
        game->match.made = telling.step;
        prompt_position(game, telling.step);
        narrate_position(game, &notes);
        aids_forget_remark(&telling.aids);
        aids_notes(&telling.aids, &game->match.row, match_position(&game->match).span,
                   (AidsAudience){.in_words = true}, &notes);
        print_notes(&notes, false);
    } while (go_on(&telling));
    return telling.leaving;
}

static void tell_step(const Lesson *lesson, int index) {
    const Step *step = &lesson->steps[index];
    Notes notes = {0};
    lesson_notes(step, &notes);

    print_line("\n%s", text_format(_("step %d of %d"), index + 1, lesson->count).s);
    if (notes.count > 1)
        print_line("%s: %s", view_cell_name(step->view, step->span).s,
                   row_text(&step->scene->row, step->span, ROW_WIDTH).s);
    if (step->escapes)
        notes.items[0].text =
            text_of(_("On the full screen, you can try to escape the forced colour here."));

    for (int k = 0; k < notes.count; k++)
        notes.items[k].text = print_without_symbols(notes.items[k].text.s);
    print_notes(&notes, false);
}

Leaving plain_lesson(Visit *visit, int index, const Row *row) {
    Lesson lesson;
    if (!course_build(&lesson, index, row)) {
        visit_tell(visit, text_no_memory().s);
        return LEAVING_FAILED;
    }

    const Row *piles = &lesson.scene->row;
    Telling telling = {.last = lesson.count - 1, .waits = prompt_is_conversation()};
    print_line("%s", course_text(COURSE_NAMES[index], "title"));
    print_line(_("Piles: %s"), row_text(piles, row_span(piles), ROW_WIDTH).s);
    do
        tell_step(&lesson, telling.step);
    while (go_on(&telling));

    if (telling.step == telling.last && course_finish(&visit->settings, index))
        visit_store_setting(visit, SETTING_LESSONS);
    lesson_free(&lesson);
    return telling.leaving;
}

void plain_list_lessons(void) {
    for (int k = 0; k < COURSE_ENTRIES; k++)
        print_line("%-11s%s", COURSE_NAMES[k], course_text(COURSE_NAMES[k], "title"));
}
