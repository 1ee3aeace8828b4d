/* The score in hot-seat, in words.
 *
 * Everything here is by person, not by seat, since the two change seats between rounds. */
#include "coach/scoreboard.h"

enum { MOST_LISTED_ROWS = 7 };

Text scoreboard_pair(const char *first, int64_t first_score, const char *second,
                     int64_t second_score) {
    /* "Player 1 3" would read as two numbers. */
    const bool ends_in_digit = isdigit((unsigned char)first[strlen(first) - 1]) ||
                               isdigit((unsigned char)second[strlen(second) - 1]);
    return text_format(ends_in_digit ? _("%s has %s, %s has %s") : _("%s %s, %s %s"), first,
                       NUM(first_score), second, NUM(second_score));
}

Text scoreboard_score(const char *first, const char *second, Score score) {
    Text text = scoreboard_pair(first, score.wins[0], second, score.wins[1]);
    if (score.draws > 0)
        text_append(&text, _(", drawn %d"), score.draws);
    return text;
}

static Text match_result(const Game *game, Score score) {
    const int winner = score.wins[1] > score.wins[0];
    if (score.wins[0] == score.wins[1])
        return text_format(_("The match is drawn, %d each."), score.wins[0]);
    return text_format(_("%s wins the match, %d to %d!"), game_person(game, winner),
                       score.wins[winner], score.wins[!winner]);
}

void scoreboard_standing(const Game *game, Notes *notes) {
    const Score score = hotseat_score(game);
    const Text text = scoreboard_score(game_person(game, 0), game_person(game, 1), score);
    const bool has_earlier_rows = score_rows(game->match.carried) > 0;

    if (hotseat_is_match(game) && hotseat_is_finished(game))
        notes_say(notes, TONE_GOOD, match_result(game, score).s);
    else if (hotseat_is_match(game) && score_rows(score) > 0)
        notes_add(notes, NULL, TONE_PLAIN, _("Best of %d: %s."), game->match.best_of, text.s);
    else if (has_earlier_rows)
        notes_add(notes, NULL, TONE_PLAIN, _("Rows won so far: %s."), text.s);
}

int scoreboard_totals(const Game *game, int index, int64_t totals[2]) {
    const bool is_earlier = index < game->match.earlier_count;
    const Round *round = is_earlier ? &game->match.earlier[index].round : &game->round;
    const Seat seat = is_earlier ? game->match.earlier[index].seat : game->seat;
    const Position end = round_position(round);
    totals[0] = end.scores[seat];
    totals[1] = end.scores[seat_other(seat)];

    const Seat winner = round_winner(round);
    return winner == SEAT_NEITHER ? -1 : winner != seat;
}

void scoreboard_rows(const Game *game, Notes *notes) {
    const int count = game->match.earlier_count + round_is_over(&game->round);
    for (int index = max_int(0, count - MOST_LISTED_ROWS); index < count; index++) {
        int64_t totals[2];
        scoreboard_totals(game, index, totals);
        notes_add(
            notes, NULL, TONE_PLAIN, _("Row %d: %s."), index + 1,
            scoreboard_pair(game_person(game, 0), totals[0], game_person(game, 1), totals[1]).s);
    }
}
