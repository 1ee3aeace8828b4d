/* The screen of a lesson or a lecture. It steps through what course_build made, takes the answers
 * to its questions, and leads on to the quiz and the next lesson. lesson_view.c draws each step. */
#include "learn/course.h"
#include "learn/marking.h"
#include "ui/screens/lesson_view.h"
#include "ui/screens/screens.h"

/* A lesson, and the learner's place in it. */
typedef struct {
    Stepper stepper;
    Lesson lesson;
    bool has_users_row; /* which then goes on to the next lesson */
    Step step;          /* a copy, as the learner can play on it */
    Note verdict;       /* on the answer that led to this step; empty if none did */
    LessonView view;
} LessonScreen;

enum { NEXT = ACTION_OWN, EXAMPLE, QUIZ, CODE, EDIT, EXPLORE };
enum { ASKING = STATE_OWN, AT_END = STATE_OWN << 1, HAS_CODE = STATE_OWN << 2 };
enum { STEP_MS = 4000 };

static const char TAKE_QUIZ[] = N_("Take the quiz; passing it marks the lesson as done");

// clang-format off
static const Binding KEYS[] = {
    ANSWER_BINDINGS,
    {QUIZ, {K_RIGHT, K_PAGE_DOWN, 'x'}, N_("quiz"), TAKE_QUIZ, AT_END, 0},
    {NEXT, {K_ENTER, 's'}, N_("next lesson"), N_("Go on to the next lesson"), AT_END, 0},
    {EXAMPLE, {'o'}, N_("use an example"), N_("Start again on the lesson's own row"), 0, 0},
    STEPPER_BINDINGS(N_("Jump back a diagonal or section"), N_("Jump forward a diagonal or section")),
    {STEP_FORWARD, {K_ENTER}, NULL, N_("Step forward"), 0, 0},
    {CODE, {'c'}, N_("code"), N_("Show a whole solution in Python, C++ or Java"),
     ALWAYS_LIVE | HAS_CODE, ASKING | STATE_PLAYING},
    {QUIZ, {'x'}, N_("quiz"), TAKE_QUIZ, 0, 0},
    {EDIT, {'e'}, N_("edit"), N_("Edit the row"), 0, 0},
    {EXPLORE, {K_TAB}, N_("explore"), EXPLORE_HELP, ALWAYS_LIVE, ASKING | AT_END | STATE_PLAYING},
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
    unsigned bits = stepper_state(screen);

    if (self->step.question.kind != QUESTION_NONE || self->step.plays_parity_game)
        bits |= ASKING;
    if (at_last_step(self))
        bits |= AT_END;
    if (course_solution(self->step.chapter, 0))
        bits |= HAS_CODE;
    if (index_of(self) == COURSE_LECTURE)
        bits |= STATE_NO_FOOTER;
    return bits;
}

static bool allows(const Screen *screen, int action) {
    const LessonScreen *self = (const LessonScreen *)screen;
    if (action_is_answer(action))
        return lesson_view_allows(&self->view, action);
    if (action == NEXT)
        return course_next(index_of(self)) != NO_LESSON;
    return action != EXAMPLE || self->step.offers_example;
}

static bool starts_section(const Screen *screen, int step) {
    return ((const LessonScreen *)screen)->lesson.steps[step].starts_section;
}

/* What the learner has typed or played is kept until the step changes. */
static void show(Screen *screen, int from) {
    LessonScreen *self = (LessonScreen *)screen;
    if (self->stepper.at == from)
        return;
    self->step = self->lesson.steps[self->stepper.at];
    self->view = lesson_view_start(screen, &self->step);
    self->verdict = (Note){0};
}

/* Replaces the lesson. `row` may belong to the old one, so that is freed last. */
static void load(Screen *screen, Syllabus syllabus, const Row *row) {
    static const StepperKind steps = {STEP_MS, starts_section, show};
    LessonScreen *self = (LessonScreen *)screen;
    Lesson old = self->lesson;
    course_build(&self->lesson, &syllabus, row);
    self->has_users_row = row != NULL;
    lesson_free(&old);

    stepper_start(&self->stepper, &steps, self->lesson.count - 1);
    show(screen, -1);
}

static bool accept_row(Screen *screen, const Row *row, Text *error) {
    (void)error;
    load(screen, ((LessonScreen *)screen)->lesson.syllabus, row);
    return true;
}

void lesson_go_on(Screen *screen) {
    const LessonScreen *self = (LessonScreen *)screen;
    load(screen, course_syllabus(course_next(index_of(self))),
         self->has_users_row ? &self->lesson.round->row : NULL);
}

static void fill_header(const LessonScreen *self, int width, Header *header) {
    header->status = stepper_speed_text(&self->stepper);
    text_append(&header->status, _("step %d of %d"), self->stepper.at + 1, self->lesson.count);

    const char *place = index_of(self) == COURSE_LECTURE ? _("LECTURE") : _("LESSON");
    const Text titled = text_format("%s · %s", place, course_text(self->step.chapter, "title"));
    const bool title_fits = utf8_width(titled.s) + utf8_width(header->status.s) + 2 <= width;
    header->title = title_fits ? titled : text_of(place);
}

static void draw(Screen *screen, Rect body, Header *header) {
    LessonScreen *self = (LessonScreen *)screen;
    fill_header(self, body.width, header);

    Notes notes = {0};
    lesson_notes(&self->step, &self->verdict, &notes);
    if (index_of(self) != COURSE_LECTURE || self->view.typed[0])
        lesson_view_add_typed(&self->view, &notes);
    if (at_last_step(self) && index_of(self) != COURSE_LECTURE)
        notes_say(&notes, TONE_GOOD, _("Next is the quiz. Pass it, and this lesson is done."))
            ->spare = true;

    lesson_view_draw(&self->view, &notes, body);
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
    self->verdict = verdict;
}

/* The cell at which to open the table. A span of blocks is no cell, so it gives the whole row's. */
static Span cell_of(const Step *step) {
    if (step->picture == PICTURE_BLOCKS)
        return row_span(&step->round->row);
    const State state = lesson_state(step);
    return span_length(state.span) > 0 ? view_cell_of(&state) : view_start(&step->round->table);
}

static void act(Screen *screen, int action) {
    LessonScreen *self = (LessonScreen *)screen;
    App *app = screen->app;
    Response response;
    if (action_is_answer(action)) {
        if (lesson_view_act(&self->view, action, &response))
            respond(self, response);
        return;
    }
    if (stepper_act(&self->stepper, action))
        return;

    if (action == NEXT)
        lesson_go_on(screen);
    else if (action == EXAMPLE)
        load(screen, self->lesson.syllabus, NULL);
    else if (action == QUIZ)
        quiz_open(app, &self->lesson);
    else if (action == CODE)
        solution_open(app, self->step.chapter);
    else if (action == EDIT)
        editor_open_row(app, &self->lesson.round->row, false, accept_row);
    else
        table_screen_open(app, &self->step.round->table, self->step.view, cell_of(&self->step),
                          NULL);
}

static int handle_event(Screen *screen, const Event *event, int action) {
    LessonScreen *self = (LessonScreen *)screen;
    const Step *step = &self->step;
    Span cell;
    if (grid_click(&self->view.grid, &step->round->table, event, &cell))
        table_screen_open(screen->app, &step->round->table, step->view, cell, NULL);
    return !self->stepper.playing && lesson_view_type(&self->view, event->key) ? ACTION_USED
                                                                               : action;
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
        .act = act,
        .handle_event = handle_event,
        .release = release,
        STEPPER_CALLBACKS};

    LessonScreen *self = app_push(app, &kind, sizeof *self);
    load(&self->stepper.screen, *syllabus, row);
    if (at_quiz)
        quiz_open(app, &self->lesson);
}
