#include "ui/screens/lesson.h"

#include "learn/course.h"
#include "learn/diagnose.h"
#include "learn/escape.h"
#include "ui/keep.h"
#include "ui/screens/editor.h"
#include "ui/screens/explore.h"
#include "ui/screens/lesson_view.h"
#include "ui/screens/quiz.h"
#include "ui/widgets/stepper.h"

typedef struct {
    Screen screen;
    Lesson lesson;
    bool own_row; /* the user's, which goes on to the next lesson */
    Stepper stepper;
    Step step;    /* a copy, as the learner can play on it */
    Note verdict; /* on the answer that led to this step; empty if none did */
    Grid grid;
} LessonScreen;

enum { LEFT = ACTION_OWN, RIGHT, NEXT, EXAMPLE, QUIZ, EDIT, EXPLORE };
enum { TAKES_END = STATE_OWN, OFFERS = STATE_OWN << 1, HAS_NEXT = STATE_OWN << 2 };
enum { STEP_MS = 4000 };

static const Binding KEYS[] = {
    {LEFT, {'l'}, N_("choose"), N_("Choose the left end"), TAKES_END, 0},
    {RIGHT, {'r'}, N_("choose"), N_("Choose the right end"), TAKES_END, 0},
    {NEXT, {K_ENTER}, N_("next lesson"), N_("Go on to the next lesson"), HAS_NEXT, 0},
    {EXAMPLE, {'o'}, N_("use an example"), N_("Start again on the lesson's own row"), OFFERS, 0},
    STEPPER_BINDINGS(N_("Jump back a diagonal or section"),
                     N_("Jump forward a diagonal or section")),
    {STEP_FORWARD, {K_ENTER}, NULL, N_("Step forward"), 0, 0},
    {QUIZ, {'x'}, N_("quiz"), N_("Answer questions on this row"), 0, 0},
    {EDIT, {'e'}, N_("edit"), N_("Edit the row"), 0, 0},
    {EXPLORE,
     {K_TAB},
     N_("explore"),
     N_("Go into the table, where each cell is explained"),
     0,
     TAKES_END | STATE_PLAYING},
    {EXPLORE, {K_TAB}, NULL, N_("Go into the table, where each cell is explained"), 0, 0},
    {ACTION_BACK, {K_ESCAPE}, NULL, N_("Go back"), 0, 0},
    {0},
};

static bool has_next(const LessonScreen *self) {
    return self->stepper.at == self->stepper.last && self->lesson.index + 1 < COURSE_LESSONS;
}

static unsigned state(const Screen *screen) {
    const LessonScreen *self = (const LessonScreen *)screen;
    return stepper_state(&self->stepper) |
           (self->step.asks_end || self->step.escapes ? TAKES_END : 0) |
           (self->step.offers_example ? OFFERS : 0) | (has_next(self) ? HAS_NEXT : 0);
}

static bool starts_section(const void *lesson, int step) {
    return ((const Lesson *)lesson)->steps[step].starts_section;
}

static void arrive(LessonScreen *self) {
    self->step = self->lesson.steps[self->stepper.at];
    self->verdict.text.s[0] = '\0';
}

static bool load(LessonScreen *self, int index, const Row *row, Text *error) {
    Lesson lesson;
    if (!course_build(&lesson, index, row))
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
    return load(self, self->lesson.index, row, error);
}

static void draw(Screen *screen, Rect body, Header *header) {
    LessonScreen *self = (LessonScreen *)screen;
    const int index = self->lesson.index;
    const Text place = index == COURSE_LECTURE
                           ? text_of(_("LECTURE"))
                           : text_format(_("LESSON %d of %d"), index + 1, COURSE_LESSONS);
    header->status =
        text_format("%s%s", stepper_pace(&self->stepper).s,
                    text_format(_("step %d of %d"), self->stepper.at + 1, self->lesson.count).s);
    header->title = text_format("%s · %s", place.s, course_text(self->step.chapter, "title"));
    if (utf8_width(header->title.s) + utf8_width(header->status.s) + 2 > body.width)
        header->title = place;
    Notes notes = {0};
    if (self->verdict.text.s[0])
        notes.items[notes.count++] = self->verdict;
    lesson_notes(&self->step, &notes);
    if (has_next(self))
        notes_add(&notes, NULL, TONE_GOOD, _("Next: %s."),
                  course_text(COURSE_NAMES[index + 1], "title"));
    lesson_view_draw(&self->lesson, &self->step, &notes, &self->grid, body);
}

static void choose(LessonScreen *self, End end) {
    self->stepper.playing = false;
    if (self->step.escapes) {
        escape_try(&self->step, end);
        return;
    }
    const Table *table = &self->step.scene->table;
    const Text diagnosis = diagnose_end(table, VIEW_MARGIN, self->step.span, end);
    /* Before the table has been taught, its slips would mean nothing. */
    const char *why = self->step.picture == PICTURE_GAME ? _("Not quite.") : diagnosis.s;
    stepper_act(&self->stepper, STEP_FORWARD);
    arrive(self);
    self->verdict = diagnosis.s[0]
                        ? (Note){.tone = TONE_BAD, .text = text_format("✗ %s", why)}
                        : (Note){.tone = TONE_GOOD, .text = text_format("✓ %s", _("Correct."))};
}

/* Blocks are not piles, so their span is no cell of the table. */
static Span cell_of(const Step *step) {
    return step->picture == PICTURE_BLOCKS ? row_span(&step->scene->row) : step->span;
}

static void act(Screen *screen, int action) {
    LessonScreen *self = (LessonScreen *)screen;
    const Row *row = &self->lesson.scene->row;
    const int before = self->stepper.at;
    if (stepper_act(&self->stepper, action)) {
        if (self->stepper.at != before)
            arrive(self);
    } else if (action == LEFT || action == RIGHT) {
        choose(self, action == LEFT ? END_LEFT : END_RIGHT);
    } else if (action == NEXT) {
        load(self, self->lesson.index + 1, self->own_row ? row : NULL, &screen->app->notice);
    } else if (action == EXAMPLE) {
        load(self, self->lesson.index, NULL, &screen->app->notice);
    } else if (action == QUIZ) {
        quiz_open(screen->app, row, course_view(self->lesson.index), (Span){0, -1});
    } else if (action == EDIT) {
        editor_open_row(screen->app, row, false, accept_row);
    } else {
        explore_open(screen->app, &self->step.scene->table, self->step.view, cell_of(&self->step));
    }
}

static bool intercept(Screen *screen, const Event *event) {
    const LessonScreen *self = (LessonScreen *)screen;
    return explore_click(screen->app, &self->grid, &self->step.scene->table, self->step.view,
                         event);
}

static int pause_ms(const Screen *screen) {
    return stepper_pause_ms(&((const LessonScreen *)screen)->stepper, STEP_MS);
}

static void tick(Screen *screen) {
    stepper_tick(&((LessonScreen *)screen)->stepper);
    arrive((LessonScreen *)screen);
}

static bool shown(Screen *screen) {
    const LessonScreen *self = (LessonScreen *)screen;
    if (self->stepper.at == self->stepper.last &&
        course_finish(&screen->app->settings, self->lesson.index))
        keep_setting(screen->app, SETTING_LESSONS);
    return false;
}

static void release(Screen *screen) {
    lesson_free(&((LessonScreen *)screen)->lesson);
}

void lesson_open(App *app, int index, const Row *row) {
    static const ScreenKind kind = {
        .keys = KEYS,
        .about = N_("p[i] is pile i, counting from 0. In a table, the [current] cell reads its "
                    "(sources). ▶ marks the line of code at work."),
        .state = state,
        .draw = draw,
        .act = act,
        .intercept = intercept,
        .pause_ms = pause_ms,
        .tick = tick,
        .shown = shown,
        .release = release};
    LessonScreen *self = app_push(app, &kind, sizeof *self);
    if (self && !load(self, index, row, &app->notice))
        app_pop(app);
}
