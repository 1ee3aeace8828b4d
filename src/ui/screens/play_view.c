#include "ui/screens/play_view.h"

#include "base/utf8.h"
#include "coach/commentary.h"
#include "coach/explain.h"
#include "coach/hint.h"
#include "coach/notes.h"
#include "coach/progress.h"
#include "coach/scoreboard.h"
#include "game/game.h"
#include "game/hotseat.h"
#include "session/briefing.h"
#include "session/referee.h"
#include "session/request.h"
#include "term/events.h"
#include "ui/keys.h"
#include "ui/widgets/big_digits.h"
#include "ui/widgets/board.h"
#include "ui/widgets/overlay.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/score.h"

int64_t play_price_value(PriceEntry entry) {
    return entry.negative ? -entry.size : entry.size;
}

void play_price_step(PriceEntry *entry, int step) {
    const int64_t price = play_price_value(*entry) + step;
    *entry = (PriceEntry){.size = min_i64(abs_i64(price), PRICE_LIMIT), .negative = price < 0};
}

bool play_price_type(PriceEntry *entry, uint32_t key) {
    if (key >= '0' && key <= '9') {
        if (!entry->typed)
            *entry = (PriceEntry){0};
        const int64_t longer = entry->size * 10 + (key - '0');
        entry->size = longer <= PRICE_LIMIT ? longer : entry->size;
    } else if (key == '-') {
        *entry = entry->typed ? (PriceEntry){entry->size, !entry->negative, true}
                              : (PriceEntry){.negative = true};
    } else if (key == K_BACKSPACE) {
        entry->negative &= entry->size > 0;
        entry->size /= 10;
    } else {
        return false;
    }
    entry->typed = true;
    return true;
}

/* The card that ends a game: a headline, two totals, some notes, and the key that goes on. */

/* What to draw. */
typedef struct {
    const Notes *notes; /* the first is the headline */
    const char *names[2];
    Digits totals[2];
    Scale scale;       /* of the totals; as text they are left to the headline */
    const Game *round; /* for a scoreboard of its rows; may be NULL */
    Text badge;        /* in the top edge; may be empty */
    Text key;          /* in the bottom edge */
} CardView;

enum {
    EDGE = 2, /* a side and the space within it */
    NARROWEST = 44,
    WIDEST = 72,
    SCOREBOARD_LINES = 3,
    NAME_WIDTH = 14,
};

static Size totals_size(const CardView *view) {
    if (view->scale == SCALE_TEXT)
        return (Size){0, 0};

    const Size left = big_digits_size(view->totals[0].s, view->scale);
    const Size right = big_digits_size(view->totals[1].s, view->scale);
    const int gap = 6 * (int)view->scale;
    return (Size){2 * (max_int(left.width, right.width) + gap),
                  left.height + 1 + (view->scale == SCALE_HUGE)};
}

/* A huge card has an empty line around each of its parts. */
static int air_of(const CardView *view) {
    return view->scale == SCALE_HUGE;
}

/* The room that it takes in a body of this width. */
static Size card_size(const CardView *view, int width) {
    const Size totals = totals_size(view);
    int longest = 0;
    for (int k = 0; k < view->notes->count; k++)
        longest = max_int(longest, utf8_width(view->notes->items[k].text.s));
    const int wanted = clamp_int(longest + 4 * EDGE, NARROWEST, WIDEST);

    Size size = {max_int(min_int(wanted, width), totals.width + 2 * EDGE), 2 + totals.height};
    size.height += panel_height(view->notes, size.width - 2 * EDGE) + 4 * air_of(view);
    size.height += view->round ? SCOREBOARD_LINES + air_of(view) : 0;
    return size;
}

static void draw_edges(Rect box) {
    for (int line = 0; line < box.height; line++) {
        const bool is_top = line == 0;
        const bool is_side = !is_top && line < box.height - 1;
        Pen pen = pen_at(box, line);
        pen_put(&pen, STYLE_TITLE, is_side ? "│" : (const char *[]){"└", "┌"}[is_top]);
        pen_repeat(&pen, STYLE_TITLE, is_side ? " " : "─", box.width - 2);
        pen_put(&pen, STYLE_TITLE, is_side ? "│" : (const char *[]){"┘", "┐"}[is_top]);
    }
}

/* A note is shown whole or not at all, unless it is the headline. */
static void place_note(const Note *note, bool is_headline, Rect *inside) {
    const char *text = note->text.s;
    const int lines = utf8_line_count(text, inside->width);
    if (!is_headline && lines > inside->height)
        return;

    /* Centred lines look best when they are about as long as each other. */
    int width = inside->width;
    while (lines > 1 && width > 1 && utf8_line_count(text, width - 1) == lines)
        width--;

    while (*text && inside->height > 0) {
        const char *rest = NULL;
        const size_t size = utf8_wrap(text, width, &rest);
        draw_centered(rect_cut_top(inside, 1), 0, panel_style(note->tone),
                      text_format("%.*s", (int)size, text).s);
        text = rest;
    }
}

static void place_totals(const CardView *view, Rect *inside) {
    const Size size = totals_size(view);
    const int width = min_int(inside->width, max_int(size.width, NARROWEST - 2 * EDGE));
    const Rect area = rect_inset(rect_cut_top(inside, size.height), (inside->width - width) / 2);

    for (int side = 0; side < 2 && size.height > 0; side++) {
        const Rect half = {area.x + side * area.width / 2, area.y, area.width / 2, area.height};
        const Style style = side ? STYLE_SECOND : STYLE_FIRST;
        big_digits_draw(half, style, view->totals[side].s, view->scale);
        draw_centered(rect_inset(half, 1), size.height - 1, style, view->names[side]);
    }
}

static int widest_total(const Game *game, int rows) {
    int widest = 2;
    for (int index = 0; index < rows; index++) {
        int64_t totals[2];
        scoreboard_totals(game, index, totals);
        widest = max_int(widest, max_int(utf8_width(NUM(totals[0])), utf8_width(NUM(totals[1]))));
    }
    return widest;
}

/* A column for each row, as in tennis; the latest, if all do not fit. A tick marks the winner. */
static void draw_scoreboard(const CardView *view, Rect area) {
    const Game *game = view->round;
    const int rows = game->match.earlier_count + 1;
    const int column = widest_total(game, rows) + 3;
    const int longest = max_int(utf8_width(view->names[0]), utf8_width(view->names[1]));
    const int names = min_int(longest, NAME_WIDTH);
    const int shown = min_int(rows, (area.width - names) / column);

    Rect place = {area.x + (area.width - names - shown * column) / 2, area.y, names, area.height};
    for (int side = 0; side < 2; side++)
        draw_right(place, 1 + side, side ? STYLE_SECOND : STYLE_FIRST, view->names[side]);

    for (int index = rows - shown; index < rows; index++) {
        place = (Rect){place.x + place.width, area.y, column, area.height};
        int64_t totals[2];
        const int winner = scoreboard_totals(game, index, totals);
        draw_right(place, 0, STYLE_QUIET, text_format("#%d ", index + 1).s);
        for (int side = 0; side < 2; side++)
            draw_right(place, 1 + side, side == winner ? STYLE_STRONG : STYLE_PLAIN,
                       text_format("%s%s", NUM(totals[side]), side == winner ? "✓" : " ").s);
    }
}

/* Draws in the middle of `area`'s columns, leaving out the last notes if it has too few lines.
 * Returns where the key is. */
static Rect card_draw(const CardView *view, Rect area) {
    const Size size = card_size(view, area.width);
    const Rect box = {area.x + (area.width - size.width) / 2, area.y, size.width,
                      min_int(size.height, area.height)};
    draw_edges(box);
    if (view->badge.s[0])
        draw_centered(box, 0, STYLE_TITLE, text_format(" %s ", view->badge.s).s);

    const Text key = text_format(" %s ", view->key.s);
    const int key_width = utf8_width(key.s);
    draw_centered(box, box.height - 1, STYLE_SELECTED, key.s);

    Rect inside = {box.x + EDGE, box.y + 1, box.width - 2 * EDGE, box.height - 2};
    rect_cut_top(&inside, air_of(view));
    draw_focus(pen_at(inside, 0));
    place_note(&view->notes->items[0], true, &inside);
    rect_cut_top(&inside, air_of(view));
    place_totals(view, &inside);
    rect_cut_top(&inside, air_of(view));

    if (view->round && inside.height >= SCOREBOARD_LINES)
        draw_scoreboard(view, rect_cut_top(&inside, SCOREBOARD_LINES + air_of(view)));
    for (int k = 1; k < view->notes->count; k++)
        place_note(&view->notes->items[k], false, &inside);
    return (Rect){box.x + (box.width - key_width) / 2, box.y + box.height - 1, key_width, 1};
}

/* The end of a game: the card, the row with its owners, and what explains the result. */

enum { PARTS = 3, ROOMY = 32 /* lines of the body, from which on the row's numbers are large */ };

/* The three parts, from top to bottom. */
typedef struct {
    CardView card;
    Notes facts;
    int board_lines;
    Notes reasons;
} Ending;

static void sort_notes(const Referee *referee, Ending *ending) {
    Notes all = {0};
    if (referee_game(referee)->mode == MODE_PUZZLE)
        briefing_puzzle(referee, &all);
    else
        briefing_verdict(referee, false, &all);
    if (referee_allows(referee, REQUEST_RETURN_LEG))
        notes_add(&all, NULL, TONE_PLAIN, "%s",
                  _("The seats are not equal. For a fair match, play the return leg."))
            ->spare = true;

    for (int k = 0; k < all.count; k++) {
        Notes *part = all.items[k].explains ? &ending->reasons : &ending->facts;
        part->items[part->count++] = all.items[k];
    }
}

/* The totals that decide: of both legs, or the rows won once a match is over. */
static void fill_card(const Referee *referee, const char *next, CardView *card) {
    const Game *game = referee_game(referee);
    const bool ends_match = hotseat_is_match(game) && hotseat_is_finished(game);
    for (int person = 0; person < 2; person++) {
        const Seat seat = person ? seat_other(game->seat) : game->seat;
        const int64_t total =
            ends_match ? hotseat_score(game).wins[person] : game_aggregate(game, seat);
        card->names[person] = game_person(game, person);
        card->totals[person] = text_digits(total, DIGITS_PLAIN);
    }

    card->round = game->match.earlier_count > 0 ? game : NULL;
    card->key = text_format("%s %s", key_name(K_ENTER).s, next);
    if (referee->knows_stars && game->standing != STANDING_PRACTICE)
        card->badge = level_stars_text(referee->stars);
}

static int height_of(const Ending *ending, int width) {
    return card_size(&ending->card, width).height + ending->board_lines +
           panel_height(&ending->reasons, width);
}

/* Takes the largest digits that fit. False if even none are too much. */
static bool fit_digits(Ending *ending, Rect body) {
    for (int scale = SCALE_HUGE; scale >= SCALE_TEXT; scale--) {
        ending->card.scale = (Scale)scale;
        const int gaps = scale == SCALE_HUGE ? PARTS : 0;
        if (card_size(&ending->card, body.width).width <= body.width &&
            height_of(ending, body.width) + gaps <= body.height)
            return true;
    }
    return false;
}

/* What was asked for outlasts the row, and the row outlasts what the review can tell again. */
static void fit(Ending *ending, bool asked_for_reasons, Rect body) {
    if (fit_digits(ending, body))
        return;
    notes_shorten(&ending->facts);
    notes_shorten(&ending->reasons);

    while (!fit_digits(ending, body)) {
        if (ending->reasons.count > 0 && !asked_for_reasons)
            ending->reasons.count--;
        else if (ending->board_lines > 0)
            ending->board_lines = 0;
        else if (ending->card.round)
            ending->card.round = NULL;
        else if (ending->facts.count > 1)
            ending->facts.count--;
        else
            return;
    }
}

/* `next` is what Enter does, in the footer's word. Returns where a click does that too. */
static Rect play_end_draw(const Referee *referee, const BoardView *board, const char *next,
                          Rect body) {
    Ending ending = {.card.notes = &ending.facts};
    ending.board_lines = board_flat_height(board, board_widen(body).width, body.height >= ROOMY);
    sort_notes(referee, &ending);
    fill_card(referee, next, &ending.card);
    fit(&ending, referee->shows_best_possible, body);

    const int spare = max_int(0, body.height - height_of(&ending, body.width));
    const int gap = min_int(spare / 2, 1) + (spare >= 4 * PARTS);
    rect_cut_top(&body, (spare - gap * (ending.reasons.count ? 2 : 1)) / 2);
    const Rect card = rect_cut_top(&body, card_size(&ending.card, body.width).height);

    rect_cut_top(&body, gap);
    if (ending.board_lines > 0)
        board_draw(board, board_widen(rect_cut_top(&body, ending.board_lines)));
    rect_cut_top(&body, gap);
    panel_draw(&ending.reasons, body);
    return card_draw(&ending.card, card);
}

/* In a small window, what was asked for outlasts what is only nice to have. */
typedef enum { FULL, BRIEF, TERSE } Brevity;

enum { LEAST_TABLE_LINES = 3, LEAST_BAR_LINES = 4, LEAST_SCORED = 12, MOST_LISTED_PILES = 60 };

static Text status_of(const Referee *referee) {
    const Game *game = referee_game(referee);
    const Round *round = &game->round;
    Text title = briefing_title(referee);
    if (game->mode == MODE_PUZZLE)
        return title;

    if (game->purpose == PURPOSE_LEVEL && game->standing == STANDING_ASSISTED)
        text_append(&title, " · %s", _("helped: no star"));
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
    Note *note = notes_add(notes, NULL, TONE_STRONG, "%s",
                           game->round.made > 0 ? commentary_last_move(game).s : "");
    text_sentence(&note->text, "%s", commentary_turn(game).s);
}

static void add_hotseat_facts(const Referee *referee, Notes *notes) {
    const Game *game = referee_game(referee);
    const Seat turn = round_position(&game->round).turn;
    const Seat other = seat_other(game->seat);

    scoreboard_standing(game, notes);
    static const char *const keys[2][2] = {
        {N_("%s has the keys ←, → and Enter."), N_("%s has the keys a, d and s.")},
        {N_("%s has the keys ← and →."), N_("%s has the keys a and d.")}};
    if (referee->saved.record.split_keys && !game_awaits_seat(game))
        notes_add(notes, NULL, TONE_PLAIN,
                  _(keys[variant_takes_ends(round_variant(&game->round))][turn == game->seat]),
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
    const bool has_news = game->round.made > 0 && !work_fills_panel;
    const bool task_says_it =
        referee_is_coached(referee) && game->round.made == 0 && !game_awaits_seat(game);
    const bool asks_for_seat = game_awaits_seat(game) && !work_fills_panel;
    if ((brevity == FULL && !task_says_it) || asks_for_seat || has_news)
        add_turn(game, notes);
    if (referee_allows(referee, REQUEST_TAKE))
        request_marked_notes(game, referee->marked, referee->hint >= HINT_ENDS, notes);
    briefing_task(referee, notes);
    if (game->mode == MODE_HOTSEAT && brevity != TERSE)
        add_hotseat_facts(referee, notes);

    if (referee->hint >= HINT_MARGIN && !game_awaits_seat(game) && !work_fills_panel)
        hint_margin(game, notes);

    /* Beside the table, its own arithmetic takes the place of the reason. */
    const bool shows_arithmetic = shows_why && referee->shows_table;
    briefing_help(referee, shows_arithmetic ? HINT_ENDS : referee->hint, false, notes);
    if (shows_arithmetic)
        explain_cell(&game->round.table, VIEW_MARGIN, round_cell(&game->round), notes);
}

static void collect_notes(const Referee *referee, Brevity brevity, Notes *notes) {
    const Game *game = referee_game(referee);
    if (game->mode == MODE_PUZZLE)
        briefing_puzzle(referee, notes);
    else if (round_is_over(&game->round))
        briefing_verdict(referee, brevity == TERSE, notes);
    else if (referee->warning != WARNING_NONE)
        briefing_warning(referee, notes);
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
    const bool marks = !variant_takes_ends(round_variant(&referee_game(referee)->round));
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

static void place_table(Grid *grid, const Round *round, int board_lines, Rect *body) {
    GridView view = grid_view(&round->table, VIEW_MARGIN, round_cell(round));
    view.path = round->moves;
    view.path_length = round->made;

    const int bars = body->height > 15 ? LEAST_BAR_LINES : body->height > board_lines + 4;
    const int lines =
        min_int(view_count_lines(&round->table) + 1, body->height - board_lines - bars);
    grid_draw(grid, &view, rect_cut_bottom(body, lines));
    rect_cut_bottom(body, body->height > board_lines);
}

/* What the board then points to. */
typedef struct {
    Text ends[2];
    int64_t counts[TABLE_LIMIT];
} Labels;

static Text end_label(const Round *round, const State *state, Move move, bool with_value) {
    if (variant_scores_taken_piles(state->variant))
        return hint_move_value(round, move);
    const Text points = text_format(_("scores %s"), NUM(state_play(state, move).points));
    return with_value ? text_format("%s (%s)", hint_move_value(round, move).s, points.s) : points;
}

static void label_ends(BoardView *board, const Round *round, bool with_values, Labels *labels) {
    const State state = round_position(round).state;
    for (int side = 0; side < 2; side++) {
        const Move move = move_of_end(side ? END_RIGHT : END_LEFT);
        labels->ends[side] =
            board->mark_ends ? end_label(round, &state, move, with_values) : text_of("");
        board->end_values[side] = labels->ends[side].s;
        board->end_is_best[side] = with_values && evaluate_loss(&round->table, &state, move) == 0;
    }
}

static void label_counts(BoardView *board, const Round *round, Labels *labels) {
    const Position position = round_position(round);
    for (int k = 0; k < board->reach; k++)
        labels->counts[k] = position_lead(&position, position.turn) +
                            evaluate_move(&round->table, &position.state, move_of_count(k + 1));
    board->end_values[0] = "";
    board->count_values = board->mark_ends ? labels->counts : NULL;
}

/* A score of 0 to 0 says nothing where one key decides, and a small window has better uses. */
static bool shows_score(const Game *game, Rect body) {
    const bool is_one_key = game->puzzle.kind == PUZZLE_MOVE || game->puzzle.kind == PUZZLE_SEAT;
    if (game->mode == MODE_PUZZLE && is_one_key)
        return false;
    const bool needs_room =
        body.height < LEAST_SCORED && (game_awaits_seat(game) || game->purpose == PURPOSE_TUTORIAL);
    return game->round.made > 0 || !needs_room;
}

static void decorate(BoardView *board, Overlay *overlay, const Referee *referee) {
    if (briefing_proof(referee, &overlay->proof))
        overlay_proof(overlay, board);
    else
        overlay_aids(overlay, &referee->aids, board);
}

static void draw_play(PlayView *view, const Referee *referee, Rect body) {
    const Game *game = referee_game(referee);
    const Round *round = &game->round;
    const bool scored = shows_score(game, body);
    BoardView board =
        scored ? score_place_game(game, round->made, &body) : score_board(game, round->made);
    board.animation = scored ? view->animation : (Animation){0};
    board.mark_ends =
        referee_allows(referee, REQUEST_LEFT) || referee_allows(referee, REQUEST_TAKE);
    if (referee_allows(referee, REQUEST_TAKE))
        board.next = move_of_count(referee->marked);

    Labels labels;
    const bool with_values = referee->hint >= HINT_ENDS;
    if (board.reach && with_values)
        label_counts(&board, round, &labels);
    else if ((with_values || !variant_scores_taken_piles(round_variant(round))) &&
             !round_is_over(round))
        label_ends(&board, round, with_values, &labels);

    Overlay overlay;
    decorate(&board, &overlay, referee);
    place_notes(referee, view->price, &board, &body);
    if (referee->shows_table)
        place_table(&view->grid, round, board_least_height(&board), &body);
    view->ends = board_draw(&board, board_widen(body));
}

void play_view_draw(PlayView *view, const Referee *referee, const char *next, Rect body,
                    Header *header) {
    const Game *game = referee_game(referee);
    header->status = status_of(referee);
    view->grid.cells = view->next_key = (Rect){0};
    view->ends = (BoardEnds){0};
    if (!round_is_over(&game->round) || referee->shows_table) {
        draw_play(view, referee, body);
        return;
    }

    BoardView board = score_board(game, game->round.made);
    Overlay overlay;
    decorate(&board, &overlay, referee);
    view->next_key = play_end_draw(referee, &board, next, body);
}
