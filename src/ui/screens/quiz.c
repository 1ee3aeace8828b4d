#include "ui/screens/quiz.h"

#include <string.h>

#include "base/lang.h"
#include "learn/quiz.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/walk.h"

/* A quiz, and the answer that is being put together. */
typedef struct {
    Screen screen;
    Quiz quiz;
    Span cursor;    /* for picking sources */
    char typed[18]; /* for a value: too short to overflow */
    Grid grid;
} QuizScreen;

/* The screen's own actions. */
enum { LEFT = ACTION_OWN, RIGHT, UP, DOWN, PICK, TAKE_LEFT, TAKE_RIGHT, SUBMIT, REVEAL, NEXT };

/* Its own state bits, of which exactly one is set. */
enum {
    ASKS_END = STATE_OWN << QUESTION_END,
    ASKS_SOURCES = STATE_OWN << QUESTION_SOURCES,
    ASKS_VALUE = STATE_OWN << QUESTION_VALUE,
    ANSWERED = STATE_OWN << QUESTION_KINDS,
    OVER = ANSWERED << 1,
};

static const Binding KEYS[] = {
    {TAKE_LEFT, {'l', K_LEFT}, N_("choose"), N_("Choose the left end"), ASKS_END, 0},
    {TAKE_RIGHT, {'r', K_RIGHT}, N_("choose"), N_("Choose the right end"), ASKS_END, 0},
    {LEFT, {K_LEFT}, N_("move"), N_("Move the cursor left: drop the right pile"), ASKS_SOURCES, 0},
    {RIGHT, {K_RIGHT}, N_("move"), N_("Move the cursor right"), ASKS_SOURCES, 0},
    {UP, {K_UP}, N_("move"), N_("Move the cursor up"), ASKS_SOURCES, 0},
    {DOWN, {K_DOWN}, N_("move"), N_("Move the cursor down: drop the left pile"), ASKS_SOURCES, 0},
    {PICK,
     {K_ENTER},
     N_("pick"),
     N_("Pick the cell under the cursor, or click it"),
     ASKS_SOURCES,
     0},
    {SUBMIT, {K_ENTER}, N_("answer"), N_("Give the number that you have typed"), ASKS_VALUE, 0},
    {NEXT, {K_ENTER, K_PAGE_DOWN, ' '}, N_("next"), N_("Go on to the next question"), ANSWERED, 0},
    {NEXT, {K_ENTER}, N_("another round"), N_("Ask again on a fresh row"), OVER, 0},
    {ACTION_BACK, {K_ESCAPE, K_PAGE_DOWN, K_PAGE_UP, 'x'}, N_("back"), N_("Go back"), OVER, 0},
    {REVEAL, {K_PAGE_DOWN}, N_("reveal"), N_("Show the answer"), 0, ANSWERED | OVER},
    {ACTION_BACK, {K_ESCAPE, K_PAGE_UP, 'x'}, N_("back"), N_("Go back"), 0, 0},
    {0},
};

static unsigned state(const Screen *screen) {
    const Quiz *quiz = &((const QuizScreen *)screen)->quiz;

    if (quiz->phase == QUIZ_ASKING)
        return (unsigned)STATE_OWN << quiz->queue[0];
    return quiz->phase == QUIZ_ANSWERED ? ANSWERED : OVER;
}

static Cell cell_of(const void *quiz, Span span) {
    return quiz_cell(quiz, span);
}

static void add_prompt(const QuizScreen *self, int height, Notes *notes) {
    const bool room_for_reminder = height >= 12;

    if (state(&self->screen) == ASKS_VALUE)
        notes_add(notes, _("Type it"), TONE_STRONG, "%s_", self->typed);
    else if (self->quiz.phase == QUIZ_ASKING && room_for_reminder)
        notes_add(notes, NULL, TONE_QUIET, "%s",
                  _("The cell in row i and column j is about piles i to j."));
}

static GridView grid_of(const QuizScreen *self) {
    const Quiz *quiz = &self->quiz;

    GridView view = grid_view(&quiz->scene.table, quiz->view, quiz->span);
    view.cell = cell_of;
    view.context = quiz;
    view.asked = quiz->phase == QUIZ_ASKING;
    view.has_cursor = state(&self->screen) == ASKS_SOURCES;
    view.cursor = self->cursor;

    /* Until the answer, mark only the sources that the learner has found. */
    if (view.asked) {
        view.source_count = quiz->found_count;
        memcpy(view.sources, quiz->found, sizeof view.sources);
    }
    return view;
}

static void draw(Screen *screen, Rect body, Header *header) {
    QuizScreen *self = (QuizScreen *)screen;
    const Quiz *quiz = &self->quiz;

    header->title = text_of(_("QUIZ"));
    if (quiz->asked > 0)
        header->status = text_format(_("%d of %d right"), quiz->right, quiz->asked);

    Notes notes = {0};
    quiz_notes(quiz, &notes);
    add_prompt(self, body.height, &notes);
    panel_place(&notes, &body, 4, 3);

    const GridView view = grid_of(self);
    walk_draw_interval(&self->grid, &view, body);
}

static void clear_answer(QuizScreen *self) {
    self->cursor = self->quiz.span;
    self->typed[0] = '\0';
}

static void move_cursor(QuizScreen *self, int down, int right) {
    self->cursor = grid_move(self->cursor, self->quiz.scene.row.count, down, right);
}

/* Nothing, or a sign alone, is not yet an answer. */
static void submit(QuizScreen *self) {
    int64_t value = 0;
    if (text_to_integer(self->typed, INT64_MIN, INT64_MAX, &value))
        quiz_answer_value(&self->quiz, value);
}

static void act(Screen *screen, int action) {
    QuizScreen *self = (QuizScreen *)screen;
    Quiz *quiz = &self->quiz;

    switch (action) {
    case LEFT:
        move_cursor(self, 0, -1);
        break;
    case RIGHT:
        move_cursor(self, 0, 1);
        break;
    case UP:
        move_cursor(self, -1, 0);
        break;
    case DOWN:
        move_cursor(self, 1, 0);
        break;
    case PICK:
        quiz_answer_source(quiz, self->cursor);
        break;
    case TAKE_LEFT:
        quiz_answer_end(quiz, END_LEFT);
        break;
    case TAKE_RIGHT:
        quiz_answer_end(quiz, END_RIGHT);
        break;
    case SUBMIT:
        submit(self);
        break;
    case REVEAL:
        quiz_reveal(quiz);
        break;
    case NEXT:
        if (!quiz_next(quiz))
            text_fail_memory(&screen->app->notice);
        clear_answer(self);
        break;
    default:
        break;
    }
}

/* False for a key that is no part of a number. */
static bool type_key(QuizScreen *self, uint32_t key) {
    const size_t size = strlen(self->typed);
    if (key == K_BACKSPACE && size > 0) {
        self->typed[size - 1] = '\0';
        return true;
    }

    const bool is_digit = key >= '0' && key <= '9';
    const bool is_leading_sign = size == 0 && (key == '-' || key == '+');
    const bool has_room = size + 1 < sizeof self->typed;
    if ((is_digit || is_leading_sign) && has_room) {
        self->typed[size] = (char)key;
        self->typed[size + 1] = '\0';
    }
    return is_digit || is_leading_sign;
}

static void pick_clicked(QuizScreen *self, const Event *click) {
    Span cell;
    if (!grid_cell_at(&self->grid, self->quiz.scene.row.count, click->x, click->y, &cell))
        return;

    self->cursor = cell;
    quiz_answer_source(&self->quiz, cell);
}

static bool intercept(Screen *screen, const Event *event) {
    QuizScreen *self = (QuizScreen *)screen;

    if (state(screen) == ASKS_VALUE && event->kind == EVENT_KEY)
        return type_key(self, event->key);
    if (state(screen) == ASKS_SOURCES && event->kind == EVENT_CLICK)
        pick_clicked(self, event);
    return false;
}

static Size stage(const Screen *screen) {
    return app_stage_for_row(((const QuizScreen *)screen)->quiz.scene.row.count, true);
}

static void release(Screen *screen) {
    quiz_free(&((QuizScreen *)screen)->quiz);
}

void quiz_open(App *app, const Row *row, View view, Span span) {
    static const ScreenKind kind = {
        .keys = KEYS,
        .about = N_("The table shows the shorter intervals, which is all that you need. A kind of "
                    "question that you miss comes back on a fresh row."),
        .state = state,
        .draw = draw,
        .stage = stage,
        .act = act,
        .intercept = intercept,
        .release = release};

    QuizScreen *self = app_push(app, &kind, sizeof *self);
    if (!self)
        return;

    if (!quiz_init(&self->quiz, row, view, span)) {
        app_pop(app);
        text_fail_memory(&app->notice);
        return;
    }
    clear_answer(self);
}
