/* Draws the score.
 *
 * The score is two lines, or one in a small window:
 *
 *     ▶ You  19   ██████·····│·······▒▒▒▒   11  Computer
 *       5 14              27 to win                4 7
 *
 * In a tall window the totals are drawn in large digits at the two sides. */
#include "ui/widgets/score.h"

#include "coach/puzzle.h"
#include "ui/widgets/big_digits.h"

enum { SHORTEST_BAR = 9, LONGEST_BAR = 61, WIDEST_SCORE = 120 };

/* The lines of the body that are needed for the second line, and for large totals. */
enum { ROOM_FOR_POINTS = 9, ROOM_FOR_LARGE = 30 };

/* What the two scores will add up to. */
static int64_t final_sum(const ScoreView *view) {
    const Position *position = &view->position;
    return position->scores[0] + position->scores[1] + position->state.sum;
}

/* Whether passing half of the sum wins. It does not if a score can fall, or if the scores have no
 * fixed sum, and then neither the bar nor the winning total is shown. */
static bool half_wins(const ScoreView *view) {
    const Row *row = &view->round->row;
    for (int k = 0; k < row->count; k++)
        if (row->piles[k] < 0)
            return false;
    return variant_scores_taken_piles(round_variant(view->round)) && final_sum(view) > 0;
}

/* Each side fills from its end, and whoever passes the middle has won. */
static void draw_bar(const ScoreView *view, Rect area) {
    const int64_t sum = final_sum(view);
    const int half = (min_int(area.width, LONGEST_BAR) - 1) / 2;
    if (area.width < SHORTEST_BAR || !half_wins(view))
        return;

    int filled[2];
    for (int side = 0; side < 2; side++) {
        const int64_t score = view->position.scores[side ? seat_other(view->left) : view->left];
        const int64_t cells = min_i64(max_i64(score, 0), sum) * 2 * half / sum;

        /* Any score above 0 shows, and a winning one passes the middle. */
        filled[side] = (int)cells + (2 * score > sum) + (cells == 0 && score > 0);
    }

    if (span_length(view->position.state.span) == 0) /* rounding must leave no gap */
        filled[1] = 2 * half + 1 - filled[0];

    Pen pen = pen_at(rect_middle(area, (Size){2 * half + 1, 1}), 0);
    for (int cell = 0; cell <= 2 * half; cell++) {
        if (cell == half)
            pen_put(&pen, STYLE_STRONG, "│");
        else if (cell < filled[0])
            pen_put(&pen, STYLE_FIRST, "█");
        else if (2 * half - cell < filled[1])
            pen_put(&pen, STYLE_SECOND, "▒");
        else
            pen_put(&pen, STYLE_QUIET, "·");
    }
}

static void put_name(Pen *pen, const char *name, int width, Style style) {
    pen_put(pen, style, " ");
    Pen clipped = {pen->x, pen->y, pen->x + width};
    pen_put(&clipped, style, name);
    pen->x = clipped.x;
    pen_put(pen, style, " ");
}

/* Draws the names and `scores`, which may be empty. Returns the columns between the two sides. */
static Rect draw_sides(const ScoreView *view, const char *const scores[2], Rect line) {
    const Seat left = view->left;
    const Seat right = seat_other(left);
    const Seat turn =
        span_length(view->position.state.span) > 0 ? view->position.turn : SEAT_NEITHER;
    const int digits = max_int(3, max_int(utf8_width(scores[0]), utf8_width(scores[1])));
    const int longest = max_int(1, line.width / 2 - digits - 5);
    const int widths[2] = {min_int(utf8_width(view->names[left]), longest),
                           min_int(utf8_width(view->names[right]), longest)};

    Pen pen = pen_at(line, 0);
    pen_put(&pen, STYLE_FIRST, turn == left ? "▶" : " ");
    put_name(&pen, view->names[left], widths[0], style_of_side(0, turn == left));
    pen.x++;
    pen_put(&pen, STYLE_STRONG, scores[0]);

    const int name_start = pen.right - widths[1] - 3;
    pen.x = name_start - 1 - utf8_width(scores[1]);
    pen_put(&pen, STYLE_STRONG, scores[1]);
    pen.x = name_start;
    put_name(&pen, view->names[right], widths[1], style_of_side(1, turn == right));
    pen_put(&pen, STYLE_SECOND, turn == right ? "◀" : " ");

    /* The same on both sides, so that the mark is in the middle of the window. */
    return rect_inset(line, max_int(widths[0], widths[1]) + digits + 5);
}

/* The points of `seat`'s moves, oldest first; the latest that fit, if all do not. */
static Text list_points(const ScoreView *view, Seat seat, int width) {
    static const char more[] = "+ ";
    int64_t points[TABLE_LIMIT / 2];
    int count = 0;
    for (Position at = position_after(view->round, view->moves, 0);
         at.made < view->position.made;) {
        const Move move = position_move(&at, view->moves);
        if (at.turn == seat)
            points[count++] = state_play(&at.state, move).points;
        position_take(&at, move);
    }

    Text list = {""};
    while (count-- > 0) {
        const Text longer = text_format("%s%s%s", NUM(points[count]), list.s[0] ? " " : "", list.s);
        if (utf8_width(longer.s) + utf8_width(more) > width)
            return list.s[0] ? text_format("%s%s", more, list.s) : list;
        list = longer;
    }
    return list;
}

/* Draws the second line. Returns the end of the last mover's points. */
static Pen draw_points(const ScoreView *view, bool left_moved_last, Rect line) {
    /* The goal is the least final total that wins for the left side. */
    const int64_t sum = final_sum(view);
    const bool tie_will_do = sum % 2 == 0 && rules_winner(view->round->rules, 0) == view->left;
    const Text goal = text_format(_("%s to win"), NUM(sum / 2 + !tie_will_do));
    if (half_wins(view) && span_length(view->position.state.span) > 0)
        draw_centered(line, 0, STYLE_QUIET, goal.s);

    line = rect_inset(line, 2);
    const int room = (line.width - utf8_width(goal.s)) / 2 - 1;
    Pen left = pen_at(line, 0);
    pen_put(&left, STYLE_FIRST, list_points(view, view->left, room).s);
    draw_right(line, 0, STYLE_SECOND, list_points(view, seat_other(view->left), room).s);

    return left_moved_last ? left : (Pen){left.right, left.y, left.right};
}

/* Large totals stand at both sides of `area`, and are cut off it. False if there is no room. */
static bool draw_large_totals(const ScoreView *view, const char *const scores[2], Rect *area) {
    const int width = max_int(big_digits_size(NUM(final_sum(view)), SCALE_LARGE).width,
                              max_int(big_digits_size(scores[0], SCALE_LARGE).width,
                                      big_digits_size(scores[1], SCALE_LARGE).width));
    if (area->height < ROOM_FOR_LARGE || width > area->width / 8)
        return false;

    for (int side = 0; side < 2; side++) {
        const Rect place = {area->x + side * (area->width - width), area->y, width, area->height};
        big_digits_draw(place, style_of_side(side, false), scores[side], SCALE_LARGE);
    }
    *area = rect_inset(*area, width + 1);
    return true;
}

Pen score_draw(const ScoreView *view, Rect *body) {
    const Digits digits[2] = {
        text_digits(view->position.scores[view->left], DIGITS_PLAIN),
        text_digits(view->position.scores[seat_other(view->left)], DIGITS_PLAIN)};
    const char *scores[2] = {digits[0].s, digits[1].s};
    const bool has_points = body->height >= ROOM_FOR_POINTS;
    Rect area = rect_inset(*body, max_int(0, body->width - WIDEST_SCORE) / 2);

    const bool is_large = draw_large_totals(view, scores, &area);
    if (is_large)
        scores[0] = scores[1] = "";
    rect_cut_top(body, is_large ? big_digits_size("0", SCALE_LARGE).height : 1 + has_points);

    const Rect line = rect_cut_top(&area, 1);
    draw_bar(view, draw_sides(view, scores, line));

    const bool left_moved_last = (view->position.made + 1) % 2 == (int)view->left;
    if (has_points)
        return draw_points(view, left_moved_last, area);
    return (Pen){line.x + (left_moved_last ? 0 : line.width), line.y, line.x + line.width};
}

static Seat left_seat(const Game *game) {
    return game_awaits_seat(game) ? SEAT_FIRST : game->seat;
}

BoardView score_board(const Game *game) {
    const Round *round = &game->round;
    const Seat left = left_seat(game);
    const Position position = round_position(round);
    BoardView board = board_of_state(&round->row, &position.state);
    board.moves = round->moves;
    board.made = round->made;
    board.left_seat = left;
    if (round->made > 0) {
        const Position before = round_position_at(round, round->made - 1);
        board.points = position.scores[before.turn] - before.scores[before.turn];
    }

    const bool has_computer = game->mode == MODE_PLAY || game->mode == MODE_PUZZLE;
    board.names[left] = has_computer ? _("you") : game_name(game, left);
    board.names[seat_other(left)] = has_computer ? _("cpu") : game_name(game, seat_other(left));
    return board;
}

BoardView score_draw_game(const Game *game, Rect *body) {
    ScoreView view = {.round = &game->round,
                      .moves = game->round.moves,
                      .position = round_position(&game->round),
                      .names = {game_name(game, SEAT_FIRST), game_name(game, SEAT_SECOND)},
                      .left = left_seat(game)};

    const bool puzzle_is_decided = game->mode == MODE_PUZZLE && puzzle_state(game) != PUZZLE_OPEN;
    if (game_awaits_seat(game) || puzzle_is_decided)
        view.position.turn = SEAT_NEITHER;

    if (game_awaits_seat(game)) /* nobody has paid the price yet */
        view.position.scores[SEAT_FIRST] = 0;

    BoardView board = score_board(game);
    board.animation_target = score_draw(&view, body);
    return board;
}
