#include "ui/screens/drill.h"

#include "base/lang.h"
#include "coach/critique.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/score.h"

typedef struct {
    Screen screen;
    const Game *game;
    Judgement mistake;
    int number, count, mended;
    bool answered;
    End answer; /* 0 if it was revealed */
    BoardEnds ends;
} Drill;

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
    const Drill *drill = (const Drill *)screen;
    return (drill->answered ? ANSWERED : 0) | (drill->number == drill->count ? LAST : 0);
}

static void draw(Screen *screen, Rect body, Header *header) {
    Drill *drill = (Drill *)screen;
    header->title = text_of(_("RETRY"));
    header->status = text_format(_("mistake %d of %d"), drill->number, drill->count);
    BoardView board = score_place_game(drill->game, drill->mistake.move, &body);
    board.mark_ends = !drill->answered;
    board.next = drill->answered ? end_other(drill->mistake.end) : 0;
    Notes notes = {0};
    if (!drill->answered)
        notes_add(&notes, NULL, TONE_STRONG, "%s",
                  critique_question(drill->game, &drill->mistake).s);
    else if (drill->answer)
        critique_answer(drill->game, &drill->mistake, drill->answer, &notes);
    else
        critique_mistake(&drill->game->match, &drill->mistake, &notes);
    if (drill->answered && drill->number == drill->count)
        notes_add(&notes, NULL, TONE_PLAIN, _("That is the round: %d of %d right."), drill->mended,
                  drill->count);
    panel_place(&notes, &body, 4, 2);
    drill->ends = board_draw(&board, body);
}

static void act(Screen *screen, int action) {
    Drill *drill = (Drill *)screen;
    drill->answered = action != NEXT;
    drill->answer = action == LEFT ? END_LEFT : action == RIGHT ? END_RIGHT : 0;
    drill->mended += drill->answer && drill->answer != drill->mistake.end;
    if (action == NEXT)
        drill->number += review_next_mistake(&drill->game->match, &drill->mistake);
}

static bool intercept(Screen *screen, const Event *event) {
    const Drill *drill = (Drill *)screen;
    const End end = board_end_clicked(&drill->ends, event);
    if (end && !drill->answered)
        act(screen, end == END_LEFT ? LEFT : RIGHT);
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
    Drill *drill = app_push(app, &kind, sizeof *drill);
    if (!drill)
        return;
    drill->game = game;
    drill->count = review_mistake_count(&game->match);
    drill->mistake.move = -1;
    act(&drill->screen, NEXT);
}
