/* Shows a whole solution by a lesson's method in a pager, one language at a time. */

#include "learn/course.h"
#include "ui/screens/screens.h"

typedef struct {
    Pager pager;
    const char *lesson;
    int language; /* an index in SOLUTION_NAMES */
} SolutionScreen;

enum { PREVIOUS_LANGUAGE = ACTION_OWN, NEXT_LANGUAGE };

static const Binding KEYS[] = {
    {PREVIOUS_LANGUAGE, {K_LEFT}, N_("language"), N_("Show it in another language"), 0, 0},
    {NEXT_LANGUAGE, {K_RIGHT, K_TAB}, N_("language"), N_("Show it in another language"), 0, 0},
    PAGER_BINDINGS,
    {ACTION_BACK, {K_ESCAPE, 'c'}, N_("back"), N_("Go back"), 0, 0},
    {0},
};

static void put_code(Pager *pager, const char *code) {
    for (const char *line = code; *line; line += strcspn(line, "\n") + 1) {
        const int indent = (int)strspn(line, " ");
        const Text text = text_format("%.*s", (int)strcspn(line + indent, "\n"), line + indent);
        const bool is_comment = starts_with(text.s, "# ") || starts_with(text.s, "//");

        /* Half the indentation keeps most lines whole on a projector. */
        pager_put(pager, pager->area.width < 70 ? indent / 2 : indent,
                  is_comment ? STYLE_QUIET : STYLE_PLAIN, text.s);
    }
}

static void draw(Screen *screen, Rect body, Header *header) {
    SolutionScreen *self = (SolutionScreen *)screen;
    const char *name = self->lesson;
    pager_begin(&self->pager, body);
    pager_put(&self->pager, 0, STYLE_STRONG, course_text(name, "cost"));
    pager_put(&self->pager, 0, STYLE_KEY,
              text_format("stonegame learn %s --code %s", name, SOLUTION_NAMES[self->language]).s);
    pager_put(&self->pager, 0, STYLE_PLAIN, "");
    put_code(&self->pager, course_solution(self->lesson, self->language));

    header->title = text_format("%s · %s", name, SOLUTION_TITLES[self->language]);
    header->status = text_of(pager_status(&self->pager));
}

static void act(Screen *screen, int action) {
    SolutionScreen *self = (SolutionScreen *)screen;
    if (action != PREVIOUS_LANGUAGE && action != NEXT_LANGUAGE) {
        pager_act(screen, action);
        return;
    }
    self->language = (self->language + (action == NEXT_LANGUAGE ? 1 : SOLUTION_LANGUAGES - 1)) %
                     SOLUTION_LANGUAGES;
    self->pager.scroll = 0;
}

void solution_open(App *app, const char *lesson) {
    static const ScreenKind kind = {.keys = KEYS,
                                    .about = N_("A whole solution by this lesson's method, ready "
                                                "to submit. The command at the top prints it."),
                                    .draw = draw,
                                    .act = act};
    if (!course_solution(lesson, 0)) {
        *app->notice = course_explain_no_code(lesson);
        return;
    }

    SolutionScreen *self = app_push(app, &kind, sizeof *self);
    self->lesson = lesson;
}
