#include "coach/scoreboard.h"

#include "base/lang.h"
#include "coach/explain.h"
#include "coach/proof.h"
#include "coach/review.h"

enum { MOST_LISTED_ROWS = 7 };

Text scoreboard_score(const char *first, const char *second, Score score) {
    Text text = text_format(_("%s %d, %s %d"), first, score.wins[0], second, score.wins[1]);
    if (score.draws > 0)
        text_append(&text, _(", drawn %d"), score.draws);
    return text;
}

static Text round_result(const Game *game, Score score) {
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
        notes_add(notes, NULL, TONE_GOOD, "%s", round_result(game, score).s);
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
        notes_add(notes, NULL, TONE_PLAIN, _("Row %d: %s %s, %s %s."), index + 1,
                  game_person(game, 0), NUM(totals[0]), game_person(game, 1), NUM(totals[1]));
    }
}

Text scoreboard_bid_turn(const Game *game) {
    const char *bidder = game_person(game, game->match.bidder);
    if (hotseat_awaits_price(game))
        return text_format(_("%s, name the price of moving first."), bidder);
    return text_format(_("%s's price for moving first is %s. %s, will you move first or second?"),
                       bidder, NUM(game->round.price), game_person(game, hotseat_chooser(game)));
}

void scoreboard_bid_rules(Notes *notes) {
    notes_add(notes, NULL, TONE_PLAIN, "%s",
              _("Whoever moves first pays the price from their total. One of you names it and the "
                "other picks a seat, so be fair."))
        ->brief = text_of(_("The first seat pays; the other picks."));
}

Text scoreboard_seats(const Game *game) {
    return text_format(_("%s moves first, for a price of %s."), game_name(game, SEAT_FIRST),
                       NUM(game->round.price));
}

void scoreboard_fair_price(const Game *game, Notes *notes) {
    const Round *round = &game->round;
    const Text outcome = review_result_text(game, round_best_margin(round, SEAT_FIRST));
    Note *note = notes_add(notes, NULL, TONE_PLAIN, _("The fair price is %s."),
                           NUM(round_fair_price(round)));
    note->explains = true;
    text_sentence(&note->text, _("At %s, with best play: %s."), NUM(round->price), outcome.s);

    if (!rules_are_classic(round->rules)) {
        explain_margin(&round->table, notes);
        return;
    }
    Proof proof;
    proof_of_price(&proof, &round->table);
    proof_explain_price(&proof, notes);
}
