#include "ui/screens/play_view.h"

#include "coach/explain.h"
#include "coach/hint.h"
#include "coach/progress.h"
#include "coach/report.h"
#include "coach/scoreboard.h"
#include "referee/briefing.h"
#include "referee/picking.h"
#include "ui/screens/play_end.h"
#include "ui/widgets/overlay.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/score.h"

/* In a small window, what was asked for outlasts what is only nice to have. */
typedef enum { FULL, BRIEF, TERSE } Brevity;

enum { LEAST_TABLE_LINES = 3, LEAST_BAR_LINES = 4, LEAST_SCORED = 12, MOST_LISTED_PILES = 60 };

static Text status_of(const Referee *referee) {
    const Game *game = referee_game(referee);
    const Match *match = &game->match;
    Text title = briefing_title(referee);
    if (game->mode == MODE_PUZZLE)
        return title;

    if (game->path == PATH_STEP && game->standing == STANDING_ASSISTED)
        text_append(&title, " · %s", _("helped: no star"));
    else if (game->path == PATH_STEP && game->standing == STANDING_UNAIDED && referee->knows_stars)
        text_append(&title, " %s", progress_stars(referee->stars).s);
    if (game_awaits_seat(game) && game->series.bids)
        return text_format("%s · %s", title.s, _("bidding"));
    if (match_is_over(match))
        return text_format("%s · %s", title.s, _("game over"));
    return text_format("%s · %s", title.s, report_move_number(match).s);
}

static void add_turn(const Game *game, Notes *notes) {
    Note *note = notes_add(notes, NULL, TONE_STRONG, "%s",
                           game->match.made > 0 ? report_last_move(game).s : "");
    text_sentence(&note->text, "%s", report_turn(game).s);
}

static void add_hotseat_facts(const Referee *referee, Notes *notes) {
    const Game *game = referee_game(referee);
    const Seat turn = match_position(&game->match).turn;
    const Seat other = seat_other(game->seat);

    scoreboard_standing(game, notes);
    static const char *const keys[2][2] = {
        {N_("%s has the keys ←, → and Enter."), N_("%s has the keys a, d and s.")},
        {N_("%s has the keys ← and →."), N_("%s has the keys a and d.")}};
    if (referee->saved.record.split_keys && !game_awaits_seat(game))
        notes_add(notes, NULL, TONE_PLAIN,
                  _(keys[variant_takes_ends(match_variant(&game->match))][turn == game->seat]),
                  game_name(game, turn));
    if (game->first_leg)
        notes_add(notes, _("Both legs"), TONE_PLAIN, "%s %s   %s %s", game_name(game, game->seat),
                  NUM(game_aggregate(game, game->seat)), game_name(game, other),
                  NUM(game_aggregate(game, other)));
}

static void add_position(const Referee *referee, Brevity brevity, Notes *notes) {
    const Game *game = referee_game(referee);
    const bool shows_why = referee->hint == HINT_WHY && game_awaits_human(game);
    const bool shows_work = shows_why || aids_are_on(&referee->aids) || referee_is_coached(referee);
    const bool has_spare_room = brevity == FULL || (!shows_work && !referee->shows_table);

    if (has_spare_room)
        briefing_opening(referee, notes);

    const bool work_fills_panel = shows_work && brevity == TERSE;
    const bool has_news = game->match.made > 0 && !work_fills_panel;
    const bool task_says_it =
        referee_is_coached(referee) && game->match.made == 0 && !game_awaits_seat(game);
    const bool asks_for_seat = game_awaits_seat(game) && !work_fills_panel;
    if ((brevity == FULL && !task_says_it) || asks_for_seat || has_news)
        add_turn(game, notes);
    if (referee_allows(referee, REQUEST_TAKE))
        picking_marked_notes(game, referee->marked, referee->hint >= HINT_ENDS, notes);
    briefing_task(referee, notes);
    if (game->mode == MODE_HOTSEAT && brevity != TERSE)
        add_hotseat_facts(referee, notes);

    if (referee->hint >= HINT_MARGIN && !game_awaits_seat(game) && !work_fills_panel)
        hint_margin(game, notes);

    /* Beside the table, its own arithmetic takes the place of the reason. */
    const bool shows_arithmetic = shows_why && referee->shows_table;
    briefing_help(referee, shows_arithmetic ? HINT_ENDS : referee->hint, false, notes);
    if (shows_arithmetic)
        explain_cell(&game->match.table, VIEW_MARGIN, match_cell(&game->match), notes);
}

static void collect_notes(const Referee *referee, Brevity brevity, Notes *notes) {
    const Game *game = referee_game(referee);
    if (game->mode == MODE_PUZZLE)
        briefing_puzzle(referee, notes);
    else if (match_is_over(&game->match))
        briefing_verdict(referee, brevity == TERSE, notes);
    else if (referee->holdup != HOLDUP_NONE)
        briefing_holdup(referee, notes);
    else
        add_position(referee, brevity, notes);
}

static void add_price(PriceEntry price, Notes *notes) {
    notes_add(notes, _("Price"), TONE_GOOD, "← %s%s →", price.negative ? "-" : "", NUM(price.size))
        ->detail = text_of(_("Type a number, or use the arrows."));
}

/* A row that is to be worked out by hand must be seen whole, even where the board folds it. */
static void add_folded_piles(const BoardView *board, int width, Notes *notes) {
    if (span_length(board->live) <= MOST_LISTED_PILES && board_hides_live_piles(board, width))
        notes_add(notes, _("Piles"), TONE_STRONG, "%s",
                  row_text(board->row, board->live, TEXT_SIZE / 2).s);
}

/* Puts the fullest notes that fit at the bottom of `body`, and cuts them off. */
static void place_notes(const Referee *referee, PriceEntry price, const BoardView *board,
                        Rect *body) {
    static const int steady_lines[] = {
        [HINT_OFF] = 3, [HINT_MARGIN] = 4, [HINT_ENDS] = 4, [HINT_WHY] = 5};
    const bool table = referee->shows_table;
    const int picture = board_least_height(board) + (table ? LEAST_TABLE_LINES : 0);
    const int bars = table ? 0 : clamp_int(body->height - 9, 0, LEAST_BAR_LINES);

    const bool says_more =
        referee_game(referee)->mode == MODE_PUZZLE || aids_are_on(&referee->aids);
    const bool marks = !variant_takes_ends(match_variant(&referee_game(referee)->match));
    const int steady = max_int(steady_lines[referee->hint], says_more ? 4 : 0) + marks;

    Notes notes;
    for (Brevity brevity = FULL; brevity <= TERSE; brevity++) {
        notes.count = 0;
        if (!table)
            add_folded_piles(board, board_widen(*body).width, &notes);
        collect_notes(referee, brevity, &notes);
        if (referee_allows(referee, REQUEST_BID))
            add_price(price, &notes);
        if (panel_height(&notes, body->width) <= body->height - picture - bars)
            break;
    }
    panel_place(&notes, body, table ? 0 : steady, picture);
}

static void place_table(Grid *grid, const Match *match, int board_lines, Rect *body) {
    GridView view = grid_view(&match->table, VIEW_MARGIN, match_cell(match));
    view.path = match->moves;
    view.path_length = match->made;

    const int bars = body->height > 15 ? LEAST_BAR_LINES : body->height > board_lines + 4;
    const int lines =
        min_int(view_count_lines(&match->table) + 1, body->height - board_lines - bars);
    grid_draw(grid, &view, rect_cut_bottom(body, lines));
    rect_cut_bottom(body, body->height > board_lines);
}

/* What the board then points to. */
typedef struct {
    Text ends[2];
    int64_t counts[TABLE_LIMIT];
} Labels;

static Text end_label(const Match *match, const State *state, Move move, bool with_value) {
    if (variant_shares_out(state->variant))
        return hint_move_value(match, move);
    const Text points = text_format(_("scores %s"), NUM(state_play(state, move).points));
    return with_value ? text_format("%s (%s)", hint_move_value(match, move).s, points.s) : points;
}

static void label_ends(BoardView *board, const Match *match, bool with_values, Labels *labels) {
    const State state = match_position(match).state;
    for (int side = 0; side < 2; side++) {
        const Move move = move_of_end(side ? END_RIGHT : END_LEFT);
        labels->ends[side] =
            board->mark_ends ? end_label(match, &state, move, with_values) : text_of("");
        board->end_values[side] = labels->ends[side].s;
        board->end_is_best[side] = with_values && outlook_loss(&match->table, &state, move) == 0;
    }
}

static void label_counts(BoardView *board, const Match *match, Labels *labels) {
    const Position position = match_position(match);
    for (int k = 0; k < board->reach; k++)
        labels->counts[k] = position_lead(&position, position.turn) +
                            outlook_value(&match->table, &position.state, move_of_count(k + 1));
    board->end_values[0] = "";
    board->count_values = board->mark_ends ? labels->counts : NULL;
}

/* A score of 0 to 0 says nothing where one key decides, and a small window has better uses. */
static bool shows_score(const Game *game, Rect body) {
    const bool is_one_key = game->puzzle.kind == PUZZLE_MOVE || game->puzzle.kind == PUZZLE_SEAT;
    if (game->mode == MODE_PUZZLE && is_one_key)
        return false;
    const bool needs_room =
        body.height < LEAST_SCORED && (game_awaits_seat(game) || game->path == PATH_PRIMER);
    return game->match.made > 0 || !needs_room;
}

static void decorate(BoardView *board, Overlay *overlay, const Referee *referee) {
    if (briefing_proof(referee, &overlay->proof))
        overlay_proof(overlay, board);
    else
        overlay_aids(overlay, &referee->aids, board);
}

static void draw_play(PlayView *view, const Referee *referee, Rect body) {
    const Game *game = referee_game(referee);
    const Match *match = &game->match;
    const bool scored = shows_score(game, body);
    BoardView board =
        scored ? score_place_game(game, match->made, &body) : score_board(game, match->made);
    board.flight = scored ? view->flight : (Flight){0};
    board.mark_ends =
        referee_allows(referee, REQUEST_LEFT) || referee_allows(referee, REQUEST_TAKE);
    if (referee_allows(referee, REQUEST_TAKE))
        board.next = move_of_count(referee->marked);

    Labels labels;
    const bool with_values = referee->hint >= HINT_ENDS;
    if (board.reach && with_values)
        label_counts(&board, match, &labels);
    else if ((with_values || !variant_shares_out(match_variant(match))) && !match_is_over(match))
        label_ends(&board, match, with_values, &labels);

    Overlay overlay;
    decorate(&board, &overlay, referee);
    place_notes(referee, view->price, &board, &body);
    if (referee->shows_table)
        place_table(&view->grid, match, board_least_height(&board), &body);
    view->ends = board_draw(&board, board_widen(body));
}

void play_view_draw(PlayView *view, const Referee *referee, const char *next, Rect body,
                    Header *header) {
    const Game *game = referee_game(referee);
    header->status = status_of(referee);
    view->grid.cells = view->next_key = (Rect){0};
    view->ends = (BoardEnds){0};
    if (!match_is_over(&game->match) || referee->shows_table) {
        draw_play(view, referee, body);
        return;
    }

    BoardView board = score_board(game, game->match.made);
    Overlay overlay;
    decorate(&board, &overlay, referee);
    view->next_key = play_end_draw(referee, &board, next, body);
}
