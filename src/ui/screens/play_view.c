/* Draws a game or a puzzle. While it is being played, that is the score, the board, perhaps the
 * table, and the coach's notes. Once it is over, it is a card with the result, the board with who
 * took each pile, and the reasons for the result.
 *
 * What is said comes from session/briefing.h and coach/, which plain mode uses too. This file
 * decides where it goes, and what is left out of a small window: each layout is tried in its
 * fullest form first, and made briefer until it fits. */
#include "ui/screens/play_view.h"

#include "coach/commentary.h"
#include "coach/explain.h"
#include "coach/hint.h"
#include "coach/progress.h"
#include "game/hotseat.h"
#include "session/briefing.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/score.h"

/* Columns of the result card. */
enum { EDGE = 2 /* the border and a space */, NARROWEST = 44, WIDEST = 72, NAME_WIDTH = 14 };

/* Lines. */
enum {
    SCOREBOARD_LINES = 3,
    LEAST_TABLE_LINES = 3,
    LEAST_BAR_LINES = 4,
    SHORT_BODY = 12, /* in a shorter body, a score of 0 to 0 may be left out */
    TALL_BODY = 32,  /* from this height on, the finished row has large numbers */
};

enum { RESULT_PARTS = 3, MOST_LISTED_PILES = 60 };

/* ---- The result card ---- */

typedef struct {
    Notes notes; /* the first is the headline */
    const char *names[2];
    Digits totals[2];
    Scale scale;       /* of the totals. At SCALE_TEXT they are left to the headline */
    const Game *match; /* for a scoreboard of the match's rounds; may be NULL */
    Text badge;        /* in the top border; may be empty */
} ResultCard;

static Size totals_size(const ResultCard *card) {
    if (card->scale == SCALE_TEXT)
        return (Size){0, 0};

    const Size left = big_digits_size(card->totals[0].s, card->scale);
    const Size right = big_digits_size(card->totals[1].s, card->scale);
    const int gap = 6 * (int)card->scale;
    return (Size){2 * (max_int(left.width, right.width) + gap),
                  left.height + 1 + (card->scale == SCALE_HUGE)};
}

/* A huge card has an empty line around each of its parts. */
static int padding_of(const ResultCard *card) {
    return card->scale == SCALE_HUGE;
}

/* The room that it takes in a body of this width. */
static Size card_size(const ResultCard *card, int width) {
    const Size totals = totals_size(card);
    int longest = 0;
    for (int k = 0; k < card->notes.count; k++)
        longest = max_int(longest, utf8_width(card->notes.items[k].text.s));
    const int wanted = clamp_int(longest + 4 * EDGE, NARROWEST, WIDEST);

    Size size = {max_int(min_int(wanted, width), totals.width + 2 * EDGE), 2 + totals.height};
    size.height += panel_height(&card->notes, size.width - 2 * EDGE) + 4 * padding_of(card);
    size.height += card->match ? SCOREBOARD_LINES + padding_of(card) : 0;
    return size;
}

/* A note is shown whole or not at all, unless it is the headline. */
static void place_note(const Note *note, bool is_headline, Rect *inside) {
    if (is_headline || utf8_line_count(note->text.s, inside->width) <= inside->height)
        rect_cut_top(inside,
                     draw_centered_paragraph(*inside, panel_style(note->tone), note->text.s));
}

static void place_totals(const ResultCard *card, Rect *inside) {
    const Size size = totals_size(card);
    const int width = min_int(inside->width, max_int(size.width, NARROWEST - 2 * EDGE));
    const Rect area = rect_inset(rect_cut_top(inside, size.height), (inside->width - width) / 2);

    for (int side = 0; side < 2 && size.height > 0; side++) {
        const Rect half = {area.x + side * area.width / 2, area.y, area.width / 2, area.height};
        const Style style = style_of_side(side, false);
        big_digits_draw(half, style, card->totals[side].s, card->scale);
        draw_centered(rect_inset(half, 1), size.height - 1, style, card->names[side]);
    }
}

static int widest_total(const Game *game, int rounds) {
    int widest = 2;
    for (int index = 0; index < rounds; index++) {
        int64_t totals[2];
        commentary_round_totals(game, index, totals);
        widest = max_int(widest, max_int(utf8_width(NUM(totals[0])), utf8_width(NUM(totals[1]))));
    }
    return widest;
}

/* A column for each round, as in tennis; the latest, if all do not fit. A tick marks the winner. */
static void draw_scoreboard(const ResultCard *card, Rect area) {
    const Game *game = card->match;
    const int rounds = game->match.earlier_count + 1;
    const int column = widest_total(game, rounds) + 3;
    const int longest = max_int(utf8_width(card->names[0]), utf8_width(card->names[1]));
    const int names = min_int(longest, NAME_WIDTH);
    const int shown = min_int(rounds, (area.width - names) / column);

    Rect place = {area.x + (area.width - names - shown * column) / 2, area.y, names, area.height};
    for (int side = 0; side < 2; side++)
        draw_right(place, 1 + side, style_of_side(side, false), card->names[side]);

    for (int index = rounds - shown; index < rounds; index++) {
        place = (Rect){place.x + place.width, area.y, column, area.height};
        int64_t totals[2];
        const int winner = commentary_round_totals(game, index, totals);
        draw_right(place, 0, STYLE_QUIET, text_format("#%d ", index + 1).s);
        for (int side = 0; side < 2; side++)
            draw_right(place, 1 + side, side == winner ? STYLE_STRONG : STYLE_PLAIN,
                       text_format("%s%s", NUM(totals[side]), side == winner ? "✓" : " ").s);
    }
}

/* Draws in the middle of `area`'s columns, leaving out the last notes if it has too few lines.
 * Returns where it is. */
static Rect draw_card(const ResultCard *card, Rect area) {
    const Size size = card_size(card, area.width);
    const Rect box = {area.x + (area.width - size.width) / 2, area.y, size.width,
                      min_int(size.height, area.height)};
    draw_border(box, STYLE_TITLE);
    if (card->badge.s[0])
        draw_centered(box, 0, STYLE_TITLE, text_format(" %s ", card->badge.s).s);

    Rect inside = {box.x + EDGE, box.y + 1, box.width - 2 * EDGE, box.height - 2};
    rect_cut_top(&inside, padding_of(card));
    draw_focus(pen_at(inside, 0));
    place_note(&card->notes.items[0], true, &inside);
    rect_cut_top(&inside, padding_of(card));
    place_totals(card, &inside);
    rect_cut_top(&inside, padding_of(card));

    if (card->match && inside.height >= SCOREBOARD_LINES)
        draw_scoreboard(card, rect_cut_top(&inside, SCOREBOARD_LINES + padding_of(card)));
    for (int k = 1; k < card->notes.count; k++)
        place_note(&card->notes.items[k], false, &inside);
    return box;
}

/* ---- A game that is over ---- */

/* The three parts, from top to bottom. */
typedef struct {
    ResultCard card;
    int board_lines;
    Notes reasons;
} ResultView;

/* Facts go on the card, and explanations under the board. */
static void sort_notes(const Referee *referee, ResultView *result) {
    Notes all = {0};
    if (referee_game(referee)->mode == MODE_PUZZLE)
        briefing_puzzle(referee, false, &all);
    else
        briefing_verdict(referee, false, false, &all);
    if (referee_allows(referee, REQUEST_RETURN_LEG))
        notes_say(&all, TONE_PLAIN,
                  _("The seats are not equal. For a fair match, play the return leg."))
            ->spare = true;

    for (int k = 0; k < all.count; k++) {
        Notes *part = all.items[k].explains ? &result->reasons : &result->card.notes;
        part->items[part->count++] = all.items[k];
    }
}

/* The totals are those that decide: of both legs, or the rounds won once a match is over. */
static void fill_card(const Referee *referee, ResultCard *card) {
    const Game *game = referee_game(referee);
    const bool ends_match = hotseat_is_match(game) && hotseat_is_finished(game);
    for (int person = 0; person < 2; person++) {
        const Seat seat = person ? seat_other(game->seat) : game->seat;
        const int64_t total =
            ends_match ? hotseat_score(game).wins[person] : game_aggregate(game, seat);
        card->names[person] = game_person(game, person);
        card->totals[person] = text_digits(total, DIGITS_PLAIN);
    }

    card->match = game->match.earlier_count > 0 ? game : NULL;
    if (referee->knows_stars && game->standing != STANDING_PRACTICE)
        card->badge = level_stars_text(referee->stars);
}

static int height_of(const ResultView *result, int width) {
    return card_size(&result->card, width).height + result->board_lines +
           panel_height(&result->reasons, width);
}

/* Chooses the largest digits that fit. False if it does not fit even without large digits. */
static bool fit_digits(ResultView *result, Rect body) {
    for (int scale = SCALE_HUGE; scale >= SCALE_TEXT; scale--) {
        result->card.scale = (Scale)scale;
        const int gaps = scale == SCALE_HUGE ? RESULT_PARTS : 0;
        if (card_size(&result->card, body.width).width <= body.width &&
            height_of(result, body.width) + gaps <= body.height)
            return true;
    }
    return false;
}

/* Leaves parts out until the rest fits. The reasons go first, since the review can tell them again,
 * unless the player has just asked for them. */
static void fit_result(ResultView *result, bool asked_for_reasons, Rect body) {
    if (fit_digits(result, body))
        return;
    notes_shorten(&result->card.notes);
    notes_shorten(&result->reasons);

    while (!fit_digits(result, body)) {
        if (result->reasons.count > 0 && !asked_for_reasons)
            result->reasons.count--;
        else if (result->board_lines > 0)
            result->board_lines = 0;
        else if (result->card.match)
            result->card.match = NULL;
        else if (result->card.notes.count > 1)
            result->card.notes.count--;
        else
            return;
    }
}

/* Returns where the card is. */
static Rect draw_result(const Referee *referee, const BoardView *board, Rect body) {
    ResultView result = {0};
    result.board_lines =
        board_flat_height(board, board_widen(body).width, body.height >= TALL_BODY);
    sort_notes(referee, &result);
    fill_card(referee, &result.card);
    fit_result(&result, referee->shows_best_possible, body);

    const int spare = max_int(0, body.height - height_of(&result, body.width));
    const int gap = min_int(spare / 2, 1) + (spare >= 4 * RESULT_PARTS);
    rect_cut_top(&body, (spare - gap * (result.reasons.count ? 2 : 1)) / 2);
    const Rect card = rect_cut_top(&body, card_size(&result.card, body.width).height);

    rect_cut_top(&body, gap);
    if (result.board_lines > 0)
        board_draw(board, board_widen(rect_cut_top(&body, result.board_lines)));
    rect_cut_top(&body, gap);
    panel_draw(&result.reasons, body);
    return draw_card(&result.card, card);
}

/* ---- A game in progress ---- */

/* How much the notes say. What the player asked for is the last to be left out. */
typedef enum { FULL = 0, BRIEF = 1, TERSE = 2 } Brevity;

static Text status_of(const Referee *referee) {
    const Game *game = referee_game(referee);
    const Round *round = &game->round;
    Text title = briefing_title(referee);
    if (game->mode == MODE_PUZZLE)
        return title;

    if (game->purpose == PURPOSE_LEVEL && game->standing == STANDING_ASSISTED)
        text_append(&title, " · %s", _("with help: no star"));
    else if (game->purpose == PURPOSE_LEVEL && game->standing == STANDING_UNAIDED &&
             referee->knows_stars)
        text_append(&title, " %s", level_stars_text(referee->stars).s);
    if (game_awaits_seat(game) && game->match.bids)
        return text_format("%s · %s", title.s, _("bidding"));
    if (round_is_over(round))
        return text_format("%s · %s", title.s, _("game over"));
    return text_format("%s · %s", title.s, commentary_move_number(round).s);
}

static void add_turn(const Game *game, Notes *notes) {
    Note *note =
        notes_say(notes, TONE_STRONG, game->round.made > 0 ? commentary_last_move(game).s : "");
    text_sentence(&note->text, "%s", commentary_turn(game).s);
}

static void add_hotseat_facts(const Referee *referee, Notes *notes) {
    const Game *game = referee_game(referee);
    const Seat turn = round_position(&game->round).turn;
    const Seat other = seat_other(game->seat);

    commentary_standing(game, notes);
    static const char *const keys[2][2] = {
        {N_("%s has the keys ←, → and Enter."), N_("%s has the keys a, d and s.")},
        {N_("%s has the keys ← and →."), N_("%s has the keys a and d.")}};
    if (referee->saved.record.split_keys && !game_awaits_seat(game))
        notes_add(notes, NULL, TONE_PLAIN,
                  _(keys[variant_takes_ends(round_variant(&game->round))][turn == game->seat]),
                  game_name(game, turn));
    if (game->first_leg)
        notes_add(notes, _("Both legs"), TONE_PLAIN, "%s",
                  commentary_pair(game_name(game, game->seat), game_aggregate(game, game->seat),
                                  game_name(game, other), game_aggregate(game, other))
                      .s);
}

static void add_position_notes(const Referee *referee, Brevity brevity, Notes *notes) {
    const Game *game = referee_game(referee);
    const bool shows_why = referee->hint == HINT_WHY && game_awaits_human(game);
    const bool shows_help = shows_why || aids_are_on(&referee->aids) || game_is_coached(game);
    const bool has_spare_room = brevity == FULL || (!shows_help && !referee->shows_table);

    if (has_spare_room)
        briefing_opening(referee, notes);
    if (game->round.made == 0)
        briefing_task(referee, false, notes);

    const bool help_fills_panel = shows_help && brevity == TERSE;
    const bool has_news = (game->round.made > 0 || game_awaits_seat(game)) && !help_fills_panel;
    const bool shows_mistake =
        referee_allows(referee, REQUEST_TRY_AGAIN) && !game_awaits_computer(game);
    if ((brevity == FULL || has_news) && !shows_mistake)
        add_turn(game, notes);
    if (referee_allows(referee, REQUEST_TAKE))
        briefing_marked(referee, notes);
    if (game->round.made > 0)
        briefing_task(referee, false, notes);
    if (game->mode == MODE_HOTSEAT && brevity != TERSE)
        add_hotseat_facts(referee, notes);

    if (referee->hint >= HINT_MARGIN && !game_awaits_seat(game) && !help_fills_panel)
        hint_margin(game, notes);

    /* Beside the table, its own arithmetic takes the place of the reason. */
    const bool shows_arithmetic = shows_why && referee->shows_table;
    briefing_help(referee, shows_arithmetic ? HINT_ENDS : referee->hint, false, notes);
    if (shows_arithmetic)
        explain_cell(&game->round.table, VIEW_MARGIN, round_cell(&game->round), notes);
}

static void collect_notes(const Play *play, Brevity brevity, Notes *notes) {
    const Referee *referee = &play->referee;
    const Game *game = referee_game(referee);
    if (play->asked_help != ACTION_NONE)
        notes_say(notes, TONE_BAD,
                  _("That counts as help, so this game would earn no star. Enter goes ahead, and "
                    "Esc cancels."));
    else if (play->pencil.is_in_hand)
        notes_say(notes, TONE_PLAIN, pencil_advice(&play->pencil, round_remaining(&game->round)));
    else if (game->mode == MODE_PUZZLE)
        briefing_puzzle(referee, false, notes);
    else if (round_is_over(&game->round))
        briefing_verdict(referee, brevity == TERSE, false, notes);
    else if (referee->has_warned)
        briefing_warning(referee, notes);
    else
        add_position_notes(referee, brevity, notes);

    if (referee_allows(referee, REQUEST_BID))
        notes_add(notes, _("Price"), TONE_GOOD, "← %s%s →", play->price.negative ? "-" : "",
                  NUM(play->price.size))
            ->detail = text_of(_("Type a number, or use the arrows."));
}

/* A row that is to be worked out by hand must be seen whole, even where the board folds it. */
static void add_folded_piles(const BoardView *board, int width, Notes *notes) {
    if (span_length(board->live) <= MOST_LISTED_PILES && board_hides_live_piles(board, width))
        notes_add(notes, _("Piles"), TONE_STRONG, "%s",
                  row_text(board->row, board->live, TEXT_SIZE / 2).s);
}

/* Puts the fullest notes that fit at the bottom of `body`, and cuts them off. */
static void place_notes(const Play *play, const BoardView *board, Rect *body) {
    static const int steady_lines[] = {
        [HINT_OFF] = 3, [HINT_MARGIN] = 4, [HINT_ENDS] = 4, [HINT_WHY] = 5};
    const Referee *referee = &play->referee;
    const bool table = referee->shows_table;
    const int picture = board_least_height(board) + (table ? LEAST_TABLE_LINES : 0);
    const int bars = table ? 0 : clamp_int(body->height - 9, 0, LEAST_BAR_LINES);

    /* Room is kept for the longest notes that are likely, so that the board does not jump. */
    const bool says_more =
        referee_game(referee)->mode == MODE_PUZZLE || aids_are_on(&referee->aids);
    const bool marks = !variant_takes_ends(round_variant(&referee_game(referee)->round));
    const int steady = max_int(steady_lines[referee->hint], says_more ? 4 : 0) + marks;

    Notes notes;
    for (Brevity brevity = FULL; brevity <= TERSE; brevity++) {
        notes.count = 0;
        if (!table)
            add_folded_piles(board, board_widen(*body).width, &notes);
        collect_notes(play, brevity, &notes);
        if (panel_height(&notes, body->width) <= body->height - picture - bars)
            break;
    }
    panel_draw_at_bottom(&notes, body, table ? 0 : steady, picture);
}

static void place_table(Grid *grid, const Round *round, const BoardView *board, Rect *body) {
    const int board_lines = board_least_height(board);
    GridView view = grid_view_of_game(&round->table, board);
    view.current = round_cell(round); /* which is no cell once the game is over */

    const int bars = body->height > 15 ? LEAST_BAR_LINES : body->height > board_lines + 4;
    const int lines =
        min_int(view_count_lines(&round->table) + 1, body->height - board_lines - bars);
    grid_draw(grid, &view, rect_cut_bottom(body, lines));
    rect_cut_bottom(body, body->height > board_lines);
}

static Text end_label(const Round *round, const State *state, Move move, bool with_value) {
    if (variant_scores_taken_piles(state->variant))
        return hint_move_value(round, move);
    const Text points = text_format(_("scores %s"), NUM(state_play(state, move).points));
    return with_value ? text_format("%s (%s)", hint_move_value(round, move).s, points.s) : points;
}

static void label_ends(BoardView *board, const Referee *referee, bool with_values) {
    const Round *round = &referee_game(referee)->round;
    const State state = round_position(round).state;
    board->has_value_line = true;
    if (!referee_allows(referee, REQUEST_LEFT))
        return;

    for (int side = 0; side < 2; side++) {
        const Move move = move_of_end(side ? END_RIGHT : END_LEFT);
        board->end_values[side] = end_label(round, &state, move, with_values);
        board->end_is_best[side] = with_values && evaluate_loss(&round->table, &state, move) == 0;
    }
}

/* The board points to `values` until it is drawn. */
static void label_counts(BoardView *board, const Round *round, int64_t *values) {
    const Position position = round_position(round);
    for (int k = 0; k < board->reach; k++)
        values[k] = position_lead(&position, position.turn) +
                    evaluate_move(&round->table, &position.state, move_of_count(k + 1));
    board->has_value_line = true;
    board->count_values = board->mark_ends ? values : NULL;
}

/* A score of 0 to 0 says nothing where one key decides, and a small window has better uses. */
static bool shows_score(const Game *game, Rect body) {
    const bool is_one_key = game->puzzle.kind == PUZZLE_MOVE || game->puzzle.kind == PUZZLE_SEAT;
    if (game->mode == MODE_PUZZLE && is_one_key)
        return false;
    const bool needs_room =
        body.height < SHORT_BODY && (game_awaits_seat(game) || game->purpose == PURPOSE_TUTORIAL);
    return game->round.made > 0 || !needs_room;
}

static void draw_play(Play *play, Rect body) {
    const Referee *referee = &play->referee;
    const Game *game = referee_game(referee);
    const Round *round = &game->round;
    const bool scored = shows_score(game, body);
    BoardView board = scored ? score_draw_game(game, &body) : score_board(game);
    board.animation = scored ? play->screen.animation : (Animation){0};
    const bool arrows_are_busy = play->pencil.is_in_hand || referee_allows(referee, REQUEST_FUSE);
    board.mark_ends = !arrows_are_busy && (referee_allows(referee, REQUEST_LEFT) ||
                                           referee_allows(referee, REQUEST_TAKE));
    if (referee_allows(referee, REQUEST_TAKE))
        board.next = move_of_count(referee->marked);

    int64_t count_values[TABLE_LIMIT];
    const bool with_values = referee->hint >= HINT_ENDS;
    if (board.reach && with_values)
        label_counts(&board, round, count_values);
    else if ((with_values || !variant_scores_taken_piles(round_variant(round))) &&
             !round_is_over(round))
        label_ends(&board, referee, with_values);

    Proof proof;
    board_show_aids(&board, &referee->aids, &proof, briefing_proof(referee, &proof));
    board.pencil = &play->pencil;
    const Span cursor = pencil_cursor(&play->pencil, board.live);
    if (play->pencil.is_in_hand)
        board.picked = &cursor;

    place_notes(play, &board, &body);
    if (referee->shows_table)
        place_table(&play->grid, round, &board, &body);
    play->layout = board_draw(&board, board_widen(body));
}

void play_view_draw(Screen *screen, Rect body, Header *header) {
    Play *play = (Play *)screen;
    const Referee *referee = &play->referee;
    const Game *game = referee_game(referee);
    header->status = status_of(referee);
    if (play->pencil.is_in_hand)
        header->mode = _("PENCIL: arrows take no pile; Esc stops");
    play->grid.cells = (Rect){0};
    play->layout = (BoardLayout){0};
    if (!round_is_over(&game->round) || referee->shows_table) {
        draw_play(play, body);
        return;
    }

    BoardView board = score_board(game);
    Proof proof;
    board_show_aids(&board, &referee->aids, &proof, briefing_proof(referee, &proof));
    header->card = draw_result(referee, &board, body);
}
