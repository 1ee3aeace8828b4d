#include "learn/course.h"
#include "learn/marking.h"
#include "learn/parity_game.h"
#include "ui/screens/lesson_view.h"
#include "ui/screens/screens.h"
#include "ui/widgets/answer_input.h"
#include "ui/widgets/stepper.h"

/* A lesson, and the learner's place in it. */
typedef struct {
    Screen screen;
    Lesson lesson;
    bool own_row; /* the user's, which goes on to the next lesson */
    Stepper stepper;
    Step step;    /* a copy, as the learner can play on it */
    Note verdict; /* on the answer that led to this step; empty if none did */
    AnswerInput input;
    Grid grid;
} LessonScreen;

enum { NEXT = ACTION_OWN, SHORT_ROAD, EXAMPLE, QUIZ, CODE, EDIT, EXPLORE };
enum { ASKING = STATE_OWN, AT_END = STATE_OWN << 1, HAS_CODE = STATE_OWN << 2 };
enum { STEP_MS = 4000 };

static const char ENTER_TABLE[] = N_("Go into the table, where each cell is explained");
static const char SHOW_CODE[] = N_("Show a whole solution in Python, C++ or Java");
static const char TAKE_QUIZ[] = N_("Take the quiz; passing it marks the lesson as done");

// clang-format off
static const Binding KEYS[] = {
    ANSWER_BINDINGS,
    {QUIZ, {K_RIGHT, K_PAGE_DOWN, 'x'}, N_("quiz"), TAKE_QUIZ, AT_END, 0},
    {NEXT, {K_ENTER}, N_("next lesson"), N_("Go on to the next lesson"), AT_END, 0},
    {SHORT_ROAD, {'s'}, NULL, N_("Skip to the next lesson of the short road"), AT_END, 0},
    {EXAMPLE, {'o'}, N_("use an example"), N_("Start again on the lesson's own row"), 0, 0},
    STEPPER_BINDINGS(N_("Jump back a diagonal or section"), N_("Jump forward a diagonal or section")),
    {STEP_FORWARD, {K_ENTER}, NULL, N_("Step forward"), 0, 0},
    {CODE, {'c'}, N_("code"), SHOW_CODE, HAS_CODE, ASKING | STATE_PLAYING},
    {CODE, {'c'}, NULL, SHOW_CODE, 0, 0},
    {QUIZ, {'x'}, N_("quiz"), TAKE_QUIZ, 0, 0},
    {EDIT, {'e'}, N_("edit"), N_("Edit the row"), 0, 0},
    {EXPLORE, {K_TAB}, N_("explore"), ENTER_TABLE, 0, ASKING | AT_END | STATE_PLAYING},
    {EXPLORE, {K_TAB}, NULL, ENTER_TABLE, 0, 0},
    {ACTION_BACK, {K_ESCAPE}, NULL, N_("Go back"), 0, 0},
    {0},
};
// clang-format on

static int index_of(const LessonScreen *self) {
    return self->lesson.syllabus.index;
}

static bool at_last_step(const LessonScreen *self) {
    return self->stepper.at == self->stepper.last;
}

static unsigned state(const Screen *screen) {
    const LessonScreen *self = (const LessonScreen *)screen;
    unsigned bits = stepper_state(&self->stepper);

    if (self->step.question.kind != QUESTION_NONE || self->step.plays_parity_game)
        bits |= ASKING;
    if (at_last_step(self))
        bits |= AT_END;
    if (solutions_find(self->step.chapter, 0))
        bits |= HAS_CODE;
    if (index_of(self) == COURSE_LECTURE)
        bits |= STATE_BARE;
    return bits;
}

static bool allows(const Screen *screen, int action) {
    const LessonScreen *self = (const LessonScreen *)screen;
    if (answer_input_owns(action))
        return answer_input_allows(&self->input, &self->step, action);
    if (action == NEXT)
        return course_next(index_of(self), false) >= 0;
    if (action == SHORT_ROAD)
        return course_has_short_cut(index_of(self));
    return action != EXAMPLE || self->step.offers_example;
}

static bool starts_section(const void *lesson, int step) {
    return ((const Lesson *)lesson)->steps[step].starts_section;
}

/* Shows the stepper's step afresh. */
static void arrive(LessonScreen *self) {
    self->step = self->lesson.steps[self->stepper.at];
    self->input = answer_input_start(&self->step);
    self->verdict.text.s[0] = '\0';
}

/* Replaces the lesson. When memory runs out, it returns false and keeps the old one. */
static bool load(LessonScreen *self, Syllabus syllabus, const Row *row, Text *error) {
    Lesson lesson;
    if (!course_build(&lesson, &syllabus, row))
        return text_fail_memory(error);

    lesson_free(&self->lesson);
    self->lesson = lesson;
    self->own_row = row != NULL;
    self->stepper = (Stepper){.last = lesson.count - 1,
                              .speed = self->stepper.speed,
                              .starts_section = starts_section,
                              .context = &self->lesson};
    arrive(self);
    return true;
}

static bool accept_row(Screen *screen, const Row *row, Text *error) {
    LessonScreen *self = (LessonScreen *)screen;
    return load(self, self->lesson.syllabus, row, error);
}

static void go_on(Screen *screen, bool core_only) {
    LessonScreen *self = (LessonScreen *)screen;
    load(self, course_syllabus(course_next(index_of(self), core_only)),
         self->own_row ? &self->lesson.round->row : NULL, &screen->app->notice);
}

static Text place_in_course(int index) {
    if (index == COURSE_LECTURE)
        return text_of(_("LECTURE"));
    return text_format(_("LESSON %d of %d"), index + 1, COURSE_LESSONS);
}

static void fill_header(const LessonScreen *self, int width, Header *header) {
    const Text progress = text_format(_("step %d of %d"), self->stepper.at + 1, self->lesson.count);
    header->status = text_format("%s%s", stepper_pace(&self->stepper).s, progress.s);

    const Text place = place_in_course(index_of(self));
    const Text titled = text_format("%s · %s", place.s, course_text(self->step.chapter, "title"));
    const bool title_fits = utf8_width(titled.s) + utf8_width(header->status.s) + 2 <= width;
    header->title = title_fits ? titled : place;
}

static void draw(Screen *screen, Rect body, Header *header) {
    LessonScreen *self = (LessonScreen *)screen;
    fill_header(self, body.width, header);

    Notes notes = {0};
    if (self->verdict.text.s[0])
        notes.items[notes.count++] = self->verdict;
    lesson_notes(&self->step, &notes);
    if (index_of(self) != COURSE_LECTURE || self->input.typed[0])
        answer_input_notes(&self->input, &self->step, &notes);
    if (at_last_step(self) && index_of(self) != COURSE_LECTURE)
        notes_add(&notes, NULL, TONE_GOOD, "%s",
                  _("Next is the quiz. Pass it, and this lesson is done."))
            ->spare = true;

    lesson_view_draw(&self->lesson, &self->step, self->input.cursor, &notes, &self->grid, body);
}

static void respond(LessonScreen *self, Response response) {
    self->stepper.playing = false;
    if (self->step.plays_parity_game) {
        parity_game_try(&self->step, (End)response.number);
        return;
    }

    Note verdict;
    if (marking_mark(&self->step, response, &verdict) == MARK_OPEN)
        return;
    stepper_act(&self->stepper, STEP_FORWARD);
    arrive(self);
    self->verdict = verdict;
}

/* Blocks are not piles, so their span is no cell of the table. */
static Span cell_of(const Step *step) {
    if (step->picture == PICTURE_BLOCKS)
        return row_span(&step->round->row);
    const State state = lesson_state(step);
    return span_length(state.span) > 0 ? view_cell_of(&state) : view_start(&step->round->table);
}

static void act_on_own(LessonScreen *self, int action) {
    App *app = self->screen.app;
    if (action == NEXT || action == SHORT_ROAD)
        go_on(&self->screen, action == SHORT_ROAD);
    else if (action == EXAMPLE)
        load(self, self->lesson.syllabus, NULL, &app->notice);
    else if (action == QUIZ)
        quiz_open(app, &self->lesson, go_on);
    else if (action == CODE)
        solution_open(app, self->step.chapter);
    else if (action == EDIT)
        editor_open_row(app, &self->lesson.round->row, false, accept_row);
    else
        table_screen_open(app, &self->step.round->table, self->step.view, cell_of(&self->step));
}

static void act(Screen *screen, int action) {
    LessonScreen *self = (LessonScreen *)screen;
    const int before = self->stepper.at;
    Response response;

    if (answer_input_owns(action)) {
        if (answer_input_act(&self->input, &self->step, action, &response))
            respond(self, response);
    } else if (!stepper_act(&self->stepper, action)) {
        act_on_own(self, action);
    } else if (self->stepper.at != before) {
        arrive(self);
    }
}

static bool intercept(Screen *screen, const Event *event) {
    LessonScreen *self = (LessonScreen *)screen;
    if (!self->stepper.playing && answer_input_type(&self->input, &self->step, event))
        return true;
    return table_screen_click(screen->app, &self->grid, &self->step.round->table, self->step.view,
                              event);
}

static int pause_ms(const Screen *screen) {
    return stepper_pause_ms(&((const LessonScreen *)screen)->stepper, STEP_MS);
}

static void tick(Screen *screen) {
    LessonScreen *self = (LessonScreen *)screen;
    stepper_tick(&self->stepper);
    arrive(self);
}

static Size largest_size(const Screen *screen) {
    return lesson_view_largest_size(&((const LessonScreen *)screen)->step);
}

static void release(Screen *screen) {
    lesson_free(&((LessonScreen *)screen)->lesson);
}

void lesson_open(App *app, const Syllabus *syllabus, const Row *row, bool at_quiz) {
    static const ScreenKind kind = {
        .keys = KEYS,
        .about = N_("p[i] is pile i, counting from 0. In a table, the [current] cell reads its "
                    "(sources). ▶ marks the line of code at work."),
        .state = state,
        .allows = allows,
        .draw = draw,
        .largest_size = largest_size,
        .act = act,
        .intercept = intercept,
        .pause_ms = pause_ms,
        .tick = tick,
        .release = release};

    LessonScreen *self = app_push(app, &kind, sizeof *self);
    if (!self)
        return;
    if (!load(self, *syllabus, row, &app->notice))
        app_pop(app);
    else if (at_quiz)
        quiz_open(app, &self->lesson, go_on);
}
