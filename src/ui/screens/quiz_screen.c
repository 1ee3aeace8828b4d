/* The screen of a quiz, opened from a lesson or from the demo. learn/quiz.h runs the quiz, and each
 * question is drawn as a lesson's step is. Page Down and Page Up alone get through it, for a
 * clicker. */
#include "learn/quiz.h"
#include "ui/screens/lesson_view.h"
#include "ui/screens/screens.h"

/* A quiz, and the answer that is being put together. */
typedef struct {
    Screen screen;
    Quiz quiz;
    int index; /* in the course; NO_LESSON for the demo's quiz */
    LessonView view;
} QuizScreen;

enum { REVEAL = ACTION_OWN, COVER, NEXT, GO_ON };
enum { ANSWERED = STATE_OWN, OVER = STATE_OWN << 1, PASSED = STATE_OWN << 2 };

// clang-format off
static const Binding KEYS[] = {
    ANSWER_BINDINGS,
    {ANSWER_LEFT_END, {K_LEFT}, NULL, N_("Choose the left end"), 0, 0},
    {ANSWER_RIGHT_END, {K_RIGHT}, NULL, N_("Choose the right end"), 0, 0},
    {NEXT, {K_ENTER, K_PAGE_DOWN, ' ', K_RIGHT}, N_("next"), N_("Go on to the next question"), ANSWERED, 0},
    {GO_ON, {K_ENTER}, N_("next lesson"), N_("Go on to the next lesson"), OVER | PASSED, 0},
    {NEXT, {K_ENTER}, N_("another round"), N_("Ask again on a fresh row"), OVER, 0},
    {GO_ON, {K_PAGE_DOWN, K_RIGHT, 's'}, N_("next lesson"), N_("Go on to the next lesson"), OVER, PASSED},
    {GO_ON, {K_PAGE_DOWN, K_RIGHT, 's'}, NULL, N_("Go on to the next lesson"), OVER, 0},
    {ACTION_BACK, {K_PAGE_DOWN}, NULL, N_("Go back"), OVER, STATE_NO_FOOTER},
    {COVER, {K_PAGE_UP}, NULL, N_("Hide the answer again"), ANSWERED, 0},
    {REVEAL, {K_PAGE_DOWN}, N_("reveal"), N_("Show the answer"), 0, ANSWERED | OVER},
    {ACTION_BACK, {K_ESCAPE, K_PAGE_UP, 'x'}, N_("back"), N_("Go back"), 0, 0},
    {0},
};
// clang-format on

static unsigned state(const Screen *screen) {
    const QuizScreen *self = (const QuizScreen *)screen;
    const unsigned bare = self->index == COURSE_LECTURE ? STATE_NO_FOOTER : 0;
    if (self->quiz.phase == QUIZ_OVER)
        return bare | OVER | (quiz_is_passed(&self->quiz) ? PASSED : 0);
    return bare | (self->quiz.phase == QUIZ_ANSWERED ? ANSWERED : 0);
}

static bool allows(const Screen *screen, int action) {
    const QuizScreen *self = (const QuizScreen *)screen;
    if (action_is_answer(action))
        return lesson_view_allows(&self->view, action);
    if (action == COVER)
        return quiz_can_cover(&self->quiz);
    return action != GO_ON || course_next(self->index) != NO_LESSON;
}

static void draw(Screen *screen, Rect body, Header *header) {
    QuizScreen *self = (QuizScreen *)screen;
    const Quiz *quiz = &self->quiz;
    header->title = text_of(_("QUIZ"));
    if (self->index != NO_LESSON)
        header->status = text_of(course_text(quiz->step.chapter, "title"));
    if (!quiz->is_lecture) {
        text_append(&header->status, "%s", header->status.s[0] ? " · " : "");
        text_append(&header->status, _("%d of %d right"), quiz->right, quiz->count);
    }

    Notes notes = {0};
    quiz_notes(quiz, &notes);
    lesson_view_add_typed(&self->view, &notes);
    if (quiz->phase == QUIZ_OVER)
        course_next_notes(self->index, &notes);
    lesson_view_draw(&self->view, &notes, body);
}

static void act(Screen *screen, int action) {
    QuizScreen *self = (QuizScreen *)screen;
    App *app = screen->app;
    const int before = self->quiz.at;
    Response response;
    if (action == GO_ON) {
        app_pop(app);
        lesson_go_on(app->top);
        return;
    }

    if (action == REVEAL)
        quiz_reveal(&self->quiz);
    else if (action == COVER)
        quiz_cover(&self->quiz);
    else if (action == NEXT)
        quiz_next(&self->quiz);
    else if (lesson_view_act(&self->view, action, &response))
        quiz_answer(&self->quiz, response);

    /* The cursor stays while the same question is being answered. */
    if (!action_is_answer(action) || self->quiz.at != before)
        self->view = lesson_view_start(screen, &self->quiz.step);
}

static int handle_event(Screen *screen, const Event *event, int action) {
    LessonView *view = &((QuizScreen *)screen)->view;
    if (view->step->question.kind == QUESTION_SOURCES &&
        grid_click(&view->grid, &view->step->round->table, event, &view->cursor))
        return ANSWER_PICK;
    return lesson_view_type(view, event->key) ? ACTION_USED : action;
}

/* Saving the settings waits until the frame has been drawn. */
static bool after_draw(Screen *screen) {
    const QuizScreen *self = (const QuizScreen *)screen;
    if (self->index != NO_LESSON && quiz_is_passed(&self->quiz))
        course_finish(screen->app->session, self->index);
    return false;
}

static void release(Screen *screen) {
    quiz_free(&((QuizScreen *)screen)->quiz);
}

static QuizScreen *push(App *app, int index) {
    static const ScreenKind kind = {
        .keys = KEYS,
        .about = N_("A question that you miss comes back on a fresh row, twice at most. A lesson "
                    "is done when you have got each of its questions right."),
        .state = state,
        .allows = allows,
        .draw = draw,
        .act = act,
        .handle_event = handle_event,
        .after_draw = after_draw,
        .release = release};
    QuizScreen *self = app_push(app, &kind, sizeof *self);
    self->index = index;
    return self;
}

void quiz_open(App *app, const Lesson *lesson) {
    QuizScreen *self = push(app, lesson->syllabus.index);
    quiz_init(&self->quiz, &lesson->syllabus, session_next_seed(app->session));
    self->view = lesson_view_start(&self->screen, &self->quiz.step);
}

void quiz_open_on_row(App *app, const Row *row) {
    QuizScreen *self = push(app, NO_LESSON);
    quiz_init_on_row(&self->quiz, row);
    self->view = lesson_view_start(&self->screen, &self->quiz.step);
}
