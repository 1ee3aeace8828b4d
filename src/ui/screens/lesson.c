#include "ui/screens/lesson.h"

#include "learn/course.h"
#include "learn/diagnose.h"
#include "learn/escape.h"
#include "ui/screens/editor.h"
#include "ui/screens/explore.h"
#include "ui/screens/lesson_view.h"
#include "ui/screens/quiz.h"
#include "ui/widgets/stepper.h"

/* A lesson, and the learner's place in it. */
typedef struct {
    Screen screen;
    Lesson lesson;
    bool own_row; /* the user's, which goes on to the next lesson */
    Stepper stepper;
    Step step;    /* a copy, as the learner can play on it */
    Note verdict; /* on the answer that led to this step; empty if none did */
    Grid grid;
} LessonScreen;

/* The screen's own actions. */
enum { LEFT = ACTION_OWN, RIGHT, NEXT, EXAMPLE, QUIZ, EDIT, EXPLORE };

/* Its own state bits. */
enum { TAKES_END = STATE_OWN, OFFERS_EXAMPLE = STATE_OWN << 1, HAS_NEXT = STATE_OWN << 2 };

enum { STEP_MS = 4000 };

static const Binding KEYS[] = {
    {LEFT, {'l'}, N_("choose"), N_("Choose the left end"), TAKES_END, 0},
    {RIGHT, {'r'}, N_("choose"), N_("Choose the right end"), TAKES_END, 0},
    {NEXT, {K_ENTER}, N_("next lesson"), N_("Go on to the next lesson"), HAS_NEXT, 0},
    {EXAMPLE,
     {'o'},
     N_("use an example"),
     N_("Start again on the lesson's own row"),
     OFFERS_EXAMPLE,
     0},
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

static bool at_last_step(const LessonScreen *self) {
    return self->stepper.at == self->stepper.last;
}

static bool has_next(const LessonScreen *self) {
    return at_last_step(self) && self->lesson.index + 1 < COURSE_LESSONS;
}

static unsigned state(const Screen *screen) {
    const LessonScreen *self = (const LessonScreen *)screen;
    unsigned bits = stepper_state(&self->stepper);

    if (self->step.asks_end || self->step.escapes)
        bits |= TAKES_END;
    if (self->step.offers_example)
        bits |= OFFERS_EXAMPLE;
    if (has_next(self))
        bits |= HAS_NEXT;
    return bits;
}

static bool starts_section(const void *lesson, int step) {
    return ((const Lesson *)lesson)->steps[step].starts_section;
}

/* Shows the stepper's step afresh. */
static void arrive(LessonScreen *self) {
    self->step = self->lesson.steps[self->stepper.at];
    self->verdict.text.s[0] = '\0';
}

/* Replaces the lesson. When memory runs out, it returns false and keeps the old one. */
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

static Text place_in_course(int index) {
    if (index == COURSE_LECTURE)
        return text_of(_("LECTURE"));
    return text_format(_("LESSON %d of %d"), index + 1, COURSE_LESSONS);
}

static void fill_header(const LessonScreen *self, int width, Header *header) {
    const Text progress = text_format(_("step %d of %d"), self->stepper.at + 1, self->lesson.count);
    header->status = text_format("%s%s", stepper_pace(&self->stepper).s, progress.s);

    const Text place = place_in_course(self->lesson.index);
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
    if (has_next(self))
        notes_add(&notes, NULL, TONE_GOOD, _("Next: %s."),
                  course_text(COURSE_NAMES[self->lesson.index + 1], "title"));

    lesson_view_draw(&self->lesson, &self->step, &notes, &self->grid, body);
}

static Note verdict_on(const Step *step, End answer) {
    const Text diagnosis = diagnose_end(&step->scene->table, VIEW_MARGIN, step->span, answer);
    if (!diagnosis.s[0])
        return (Note){.tone = TONE_GOOD, .text = text_format("✓ %s", _("Correct."))};

    /* Before the table has been taught, its slips would mean nothing. */
    const char *why = step->picture == PICTURE_GAME ? _("Not quite.") : diagnosis.s;
    return (Note){.tone = TONE_BAD, .text = text_format("✗ %s", why)};
}

static void choose(LessonScreen *self, End end) {
    self->stepper.playing = false;
    if (self->step.escapes) {
        escape_try(&self->step, end);
        return;
    }

    const Note verdict = verdict_on(&self->step, end);
    stepper_act(&self->stepper, STEP_FORWARD);
    arrive(self);
    self->verdict = verdict;
}

/* Blocks are not piles, so their span is no cell of the table. */
static Span cell_of(const Step *step) {
    if (step->picture == PICTURE_BLOCKS)
        return row_span(&step->scene->row);
    return step->span;
}

static void act(Screen *screen, int action) {
    LessonScreen *self = (LessonScreen *)screen;
    App *app = screen->app;
    const Row *row = &self->lesson.scene->row;

    const int before = self->stepper.at;
    if (stepper_act(&self->stepper, action)) {
        if (self->stepper.at != before)
            arrive(self);
        return;
    }

    switch (action) {
    case LEFT:
        choose(self, END_LEFT);
        break;
    case RIGHT:
        choose(self, END_RIGHT);
        break;
    case NEXT:
        load(self, self->lesson.index + 1, self->own_row ? row : NULL, &app->notice);
        break;
    case EXAMPLE:
        load(self, self->lesson.index, NULL, &app->notice);
        break;
    case QUIZ:
        quiz_open(app, row, course_view(self->lesson.index), (Span){0, -1});
        break;
    case EDIT:
        editor_open_row(app, row, false, accept_row);
        break;
    case EXPLORE:
        explore_open(app, &self->step.scene->table, self->step.view, cell_of(&self->step));
        break;
    default:
        break;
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
    LessonScreen *self = (LessonScreen *)screen;
    stepper_tick(&self->stepper);
    arrive(self);
}

static bool shown(Screen *screen) {
    const LessonScreen *self = (LessonScreen *)screen;
    if (!at_last_step(self))
        return false;

    const bool newly_finished = course_finish(&screen->app->visit->settings, self->lesson.index);
    if (newly_finished)
        visit_store_setting(screen->app->visit, SETTING_LESSONS);
    return false;
}

static Size stage(const Screen *screen) {
    enum { FEWEST = 7 }; /* a tree of calls is wider than its row */
    const int piles = ((const LessonScreen *)screen)->step.scene->row.count;
    return app_stage_for_row(max_int(piles, FEWEST), true);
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
        .stage = stage,
        .act = act,
        .intercept = intercept,
        .pause_ms = pause_ms,
        .tick = tick,
        .shown = shown,
        .release = release};

    LessonScreen *self = app_push(app, &kind, sizeof *self);
    if (!self)
        return;
    if (!load(self, index, row, &app->notice))
        app_pop(app);
}
