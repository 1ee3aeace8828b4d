#include "referee/round.h"

#include "base/lang.h"
#include "coach/critique.h"

bool round_init(Round *round, const Game *game, Text *error) {
    *round = (Round){.mistake = REVIEW_START};
    if (!game_copy(&round->origin, game, error))
        return false;
    round->count = review_mistake_count(game);
    return true;
}

void round_free(Round *round) {
    game_free(&round->origin);
    *round = (Round){0};
}

bool round_next(Round *round, Game *game, Text *error) {
    const Game *origin = &round->origin;
    const Match *match = &origin->match;
    if (!game_branch(game, origin, 0, error))
        return false;
    game->mode = MODE_PLAY;
    game->players[1] = STRATEGY_PERFECT;

    const bool is_seat = round->number == 0 && review_wrong_seat(origin);
    if (is_seat) {
        game_restart(game, SEAT_NEITHER);
        round->goal = abs_i64(match_par(match, SEAT_FIRST));
    } else {
        review_next_mistake(origin, &round->mistake);
        while (game->match.made < round->mistake.move)
            match_take(&game->match, line_move(match->moves + game->match.gone));
        game->seat = round->mistake.before.turn;
        round->goal = position_finish(&round->mistake.before, &match->table, game->seat);
    }

    game_mark(game, STANDING_PRACTICE);
    round->number++;
    round->judged = false;
    return true;
}

static bool is_mended(const Round *round, const Game *game) {
    const Position end = match_position(&game->match);
    return position_lead(&end, game->seat) >= round->goal;
}

void round_judge(Round *round, const Game *game) {
    round->mended += !round->judged && is_mended(round, game);
    round->judged = true;
}

void round_notes(const Round *round, const Game *game, Notes *notes) {
    const Seat seat = game_awaits_seat(game) ? SEAT_FIRST : game->seat;
    const Text goal = critique_result(game, seat_lead(seat, round->goal));
    if (!match_is_over(&game->match)) {
        notes_add(notes, NULL, TONE_GOOD,
                  _("Mistake %d of %d. Play the row out. With best play, %s."), round->number,
                  round->count, goal.s);
        return;
    }

    const bool mended = is_mended(round, game);
    const Text verdict = mended ? text_of(_("Mended: that is all that best play gets."))
                                : text_format(_("Not yet: with best play, %s."), goal.s);
    Note *note = notes_add_verdict(notes, mended, verdict.s);
    if (round->number == round->count)
        text_sentence(&note->text, _("That is the round: %d of %d right."), round->mended,
                      round->count);
}
