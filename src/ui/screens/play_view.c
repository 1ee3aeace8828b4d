#include "ui/screens/play_view.h"

#include "base/lang.h"
#include "coach/explain.h"
#include "coach/hint.h"
#include "coach/report.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/score.h"

static Text status_of(const Game *game) {
    const Match *match = &game->match;
    const Text title = report_title(game);
    if (match_is_over(match))
        return text_format("%s · %s", title.s, _("game over"));
    return text_format("%s · %s", title.s,
                       text_format(_("move %d of %d"), match->made + 1, match->row.count).s);
}

/* In a small window, what was asked for outlasts what is only nice to have. */
typedef enum { FULL, BRIEF, TERSE } Brevity;

static void add_turn(const Game *game, Notes *notes) {
    Note *note = notes_add(notes, NULL, TONE_STRONG, "%s",
                           game->match.made > 0 ? report_last_move(game).s : "");
    text_sentence(&note->text, "%s", report_turn(game).s);
}

static void add_hotseat_facts(const Game *game, Notes *notes) {
    const Seat turn = match_position(&game->match).turn;
    const Seat other = seat_other(game->seat);
    if (game->setup.split_keys)
        notes_add(notes, NULL, TONE_PLAIN,
                  turn == game->seat ? _("%s has the keys a and d.")
                                     : _("%s has the keys ← and →."),
                  game_name(game, turn));
    if (game->first_leg)
        notes_add(notes, _("Both legs"), TONE_PLAIN, "%s %s   %s %s", game_name(game, game->seat),
                  NUM(game_aggregate(game, game->seat)), game_name(game, other),
                  NUM(game_aggregate(game, other)));
}

static void add_ending(const PlayView *view, const Game *game, Brevity brevity, Notes *notes) {
    if (brevity == FULL)
        notes_add(notes, NULL, TONE_QUIET, "%s", report_last_move(game).s);
    report_verdict(game, view->par, notes);
    if (game_offers_return_leg(game) && brevity != TERSE)
        notes_add(notes, NULL, TONE_PLAIN, "%s",
                  _("The seats are not equal. For a fair match, play the return leg."));
}

static void collect_notes(const PlayView *view, const Game *game, Brevity brevity, Notes *notes) {
    notes->count = 0;
    if (match_is_over(&game->match)) {
        add_ending(view, game, brevity, notes);
        return;
    }
    if (view->doubted) {
        notes_add(notes, NULL, TONE_BAD, "%s", report_warning(game, view->doubted).s);
        return;
    }
    const bool why = view->hint == HINT_WHY && game_awaits_human(game);
    if (report_is_opening(game) && (brevity == FULL || (!why && !view->table))) {
        report_opening(game, notes);
        if (brevity == TERSE && view->hint != HINT_OFF && notes->count > 1)
            notes->items[0].text.s[0] = '\0'; /* the goal stays, and the help has the rules */
    }
    if (brevity == FULL || game_awaits_seat(game) ||
        (game->match.made > 0 && !(why && brevity == TERSE)))
        add_turn(game, notes);
    if (game->setup.mode == MODE_HOTSEAT && brevity != TERSE)
        add_hotseat_facts(game, notes);
    if (view->hint >= HINT_MARGIN && !game_awaits_seat(game))
        hint_margin(game, notes);
    if (why && brevity == TERSE)
        explain_cell(&game->match.table, VIEW_MARGIN, match_position(&game->match).span, notes);
    else if (why)
        hint_why(game, notes);
}

void play_view_draw(PlayView *view, const Game *game, Rect body, Header *header) {
    static const int steady_lines[] = {
        [HINT_OFF] = 3, [HINT_MARGIN] = 4, [HINT_ENDS] = 4, [HINT_WHY] = 5};
    const Match *match = &game->match;
    header->status = status_of(game);
    BoardView board = score_place_game(game, match->made, &body);
    board.mark_ends = game_awaits_human(game);
    Text values[2] = {{""}, {""}};
    for (int side = 0; side < 2 && view->hint >= HINT_ENDS && !match_is_over(match); side++) {
        const End end = side ? END_RIGHT : END_LEFT;
        board.end_values[side] = values[side].s;
        if (board.mark_ends)
            values[side] = hint_end_value(match, end);
        board.end_is_best[side] = table_loss(&match->table, board.live, end) == 0;
    }
    const int least = board_least_height(&board);
    const int picture = least + (view->table ? 3 : 0);
    Notes notes;
    const int bars = view->table ? 0 : clamp_int(body.height - 9, 0, 3);
    for (Brevity brevity = FULL; brevity <= TERSE; brevity++) {
        collect_notes(view, game, brevity, &notes);
        if (panel_height(&notes, body.width) <= body.height - picture - bars)
            break;
    }
    panel_place(&notes, &body, view->table ? 0 : steady_lines[view->hint], picture);
    view->grid.cells = (Rect){0};
    if (view->table) {
        GridView grid = grid_view(&match->table, VIEW_MARGIN, board.live);
        grid.path = match->moves;
        grid.path_length = match->made;
        const int lines =
            min_int(match->row.count + 1,
                    body.height - least - (body.height > 15 ? 3 : body.height > least + 4));
        grid_draw(&view->grid, &grid, rect_cut_bottom(&body, lines));
        rect_cut_bottom(&body, body.height > least);
    }
    view->ends = board_draw(&board, body);
}
