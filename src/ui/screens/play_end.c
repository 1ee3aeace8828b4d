#include "ui/screens/play_end.h"

#include "coach/progress.h"
#include "game/hotseat.h"
#include "referee/briefing.h"
#include "ui/keys.h"
#include "ui/widgets/card.h"
#include "ui/widgets/panel.h"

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

    card->match = game->series.earlier_count > 0 ? game : NULL;
    card->key = text_format("%s %s", key_name(K_ENTER).s, next);
    if (referee->knows_stars && game->standing != STANDING_PRACTICE)
        card->badge = progress_stars(referee->stars);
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
        else if (ending->card.match)
            ending->card.match = NULL;
        else if (ending->facts.count > 1)
            ending->facts.count--;
        else
            return;
    }
}

Rect play_end_draw(const Referee *referee, const BoardView *board, const char *next, Rect body) {
    Ending ending = {.card.notes = &ending.facts};
    ending.board_lines = board_flat_height(board, board_widen(body).width, body.height >= ROOMY);
    sort_notes(referee, &ending);
    fill_card(referee, next, &ending.card);
    fit(&ending, referee->shows_par, body);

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
