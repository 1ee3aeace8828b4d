#include "ui/widgets/score.h"

#include "base/lang.h"
#include "coach/puzzle.h"

enum { SHORTEST_BAR = 8, LONGEST_BAR = 60 };

static Style side_style(bool right, bool turn) {
    return (Style)((turn ? STYLE_FIRST_TURN : STYLE_FIRST) + right);
}

static void draw_bar(const Table *table, const Position *position, Seat left, Rect area) {
    const int64_t scores[2] = {position->scores[left], position->scores[seat_other(left)]};
    const int64_t rest = table_sum(table, position->span);
    const int64_t total = scores[0] + scores[1] + rest;
    const int width = min_int(area.width, LONGEST_BAR);
    if (width < SHORTEST_BAR || scores[0] < 0 || scores[1] < 0 || rest < 0 || total == 0)
        return; /* shares of a total mean nothing with negative scores */

    const int mine = (int)((scores[0] * width + total / 2) / total);
    const int open = (int)(((scores[0] + rest) * width + total / 2) / total) - mine;
    Pen pen = pen_at(area, 0);
    pen.x += (area.width - width) / 2;
    pen_repeat(&pen, side_style(false, false), "█", mine);
    pen_repeat(&pen, STYLE_QUIET, "·", open);
    pen_repeat(&pen, side_style(true, false), "▒", width - mine - open);
}

static void put_name(Pen *pen, const char *name, int width, Style style) {
    pen_put(pen, style, " ");
    Pen clipped = {pen->x, pen->y, pen->x + width};
    pen_put(&clipped, style, name);
    pen->x = clipped.x;
    pen_put(pen, style, " ");
}

void score_place(const Table *table, const Position *position, const char *const names[2],
                 Seat left, Rect *body) {
    const Rect line = rect_cut_top(body, 1);
    const Seat right = seat_other(left);
    const Seat turn = span_length(position->span) > 0 ? position->turn : SEAT_NEITHER;
    const Digits scores[2] = {text_digits(position->scores[left], DIGITS_PLAIN),
                              text_digits(position->scores[right], DIGITS_PLAIN)};
    const int digits = max_int(3, max_int(utf8_width(scores[0].s), utf8_width(scores[1].s)));
    const int longest = max_int(1, line.width / 2 - digits - 5);
    const int widths[2] = {min_int(utf8_width(names[left]), longest),
                           min_int(utf8_width(names[right]), longest)};

    Pen pen = pen_at(line, 0);
    pen_put(&pen, side_style(false, false), turn == left ? "▶" : " ");
    put_name(&pen, names[left], widths[0], side_style(false, turn == left));
    pen.x++;
    const int bar_start = pen.x + digits + 1;
    pen_put(&pen, STYLE_STRONG, scores[0].s);

    const int name_start = pen.right - widths[1] - 3;
    pen.x = name_start - 1 - utf8_width(scores[1].s);
    pen_put(&pen, STYLE_STRONG, scores[1].s);
    pen.x = name_start;
    put_name(&pen, names[right], widths[1], side_style(true, turn == right));
    pen_put(&pen, side_style(true, false), turn == right ? "◀" : " ");

    draw_bar(table, position, left,
             (Rect){bar_start, line.y, name_start - digits - 2 - bar_start, line.height});
    if (body->height >= 7)
        rect_cut_top(body, 1);
}

BoardView score_place_game(const Game *game, int made, Rect *body) {
    const Match *match = &game->match;
    Position position = position_after(&match->row, match->moves, made);
    BoardView board = {
        .row = &match->row, .live = position.span, .moves = match->moves, .made = made};

    const bool seated = !game_awaits_seat(game);
    const Seat left = seated ? game->seat : SEAT_FIRST;
    for (Seat seat = SEAT_FIRST; seat <= SEAT_SECOND; seat++)
        board.names[seat] = game_name(game, seat);
    board.leading_colour = left;

    const bool puzzle_is_decided = game->mode == MODE_PUZZLE && puzzle_state(game) != PUZZLE_OPEN;
    if (!seated || puzzle_is_decided)
        position.turn = SEAT_NEITHER;
    score_place(&match->table, &position, board.names, left, body);

    if (game->mode == MODE_PLAY || game->mode == MODE_PUZZLE) {
        board.names[left] = _("you");
        board.names[seat_other(left)] = _("cpu");
    }
    return board;
}
