#include "ui/screens/drill.h"

#include "referee/drill.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/score.h"

/* A round of mistakes on screen. */
typedef struct {
    Screen screen;
    Drill drill;
    BoardEnds ends;
} DrillScreen;

enum { LEFT = ACTION_OWN, RIGHT, REVEAL, NEXT };
enum { ANSWERED = STATE_OWN, LAST = STATE_OWN << 1 };

static const Binding KEYS[] = {
    {LEFT, {K_LEFT, 'l', 'a'}, N_("choose"), N_("Choose the left end"), 0, ANSWERED},
    {RIGHT, {K_RIGHT, 'r', 'd'}, N_("choose"), N_("Choose the right end"), 0, ANSWERED},
    {REVEAL, {K_PAGE_DOWN}, N_("reveal"), N_("Show the answer"), 0, ANSWERED},
    {NEXT,
     {K_ENTER, K_PAGE_DOWN, ' '},
     N_("next"),
     N_("Go on to the next question"),
     ANSWERED,
     LAST},
    {ACTION_BACK, {K_ENTER, K_ESCAPE, K_PAGE_DOWN}, N_("back"), N_("Go back"), ANSWERED | LAST, 0},
    {0},
};

static unsigned state(const Screen *screen) {
    const Drill *drill = &((const DrillScreen *)screen)->drill;
    return (drill->answered ? ANSWERED : 0) | (drill_is_over(drill) ? LAST : 0);
}

static void draw(Screen *screen, Rect body, Header *header) {
    DrillScreen *self = (DrillScreen *)screen;
    const Drill *drill = &self->drill;
    header->title = text_of(_("RETRY"));
    header->status = text_format(_("mistake %d of %d"), drill->number, drill->count);

    BoardView board = score_place_game(drill->game, drill->mistake.move, &body);
    board.mark_ends = !drill->answered;
    board.next = drill->answered ? end_other(drill->mistake.end) : 0;

    Notes notes = {0};
    drill_notes(drill, &notes);
    panel_place(&notes, &body, 4, 2);
    self->ends = board_draw(&board, body);
}

static void act(Screen *screen, int action) {
    Drill *drill = &((DrillScreen *)screen)->drill;
    if (action == NEXT)
        drill_next(drill);
    else if (action == REVEAL)
        drill_answer(drill, 0);
    else
        drill_answer(drill, action == LEFT ? END_LEFT : END_RIGHT);
}

static bool intercept(Screen *screen, const Event *event) {
    DrillScreen *self = (DrillScreen *)screen;
    const End end = board_end_clicked(&self->ends, event);
    if (end && !self->drill.answered)
        drill_answer(&self->drill, end);
    return false;
}

void drill_open(App *app, const Game *game) {
    static const ScreenKind kind = {
        .keys = KEYS,
        .about = N_("In each of these positions, one end is better than the other."),
        .state = state,
        .draw = draw,
        .act = act,
        .intercept = intercept};

    DrillScreen *self = app_push(app, &kind, sizeof *self);
    if (self)
        self->drill = drill_start(game);
}
