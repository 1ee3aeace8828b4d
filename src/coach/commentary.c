/* What is said about a game as it goes on.
 *
 * Most functions pick one of several sentences to suit the mode. Against the computer the human is
 * "you", and in hot-seat and demos everyone has a name. */
#include "coach/commentary.h"

#include "base/date.h"
#include "coach/explain.h"

static bool is_hotseat(const Game *game) {
    return game->mode == MODE_HOTSEAT;
}

/* During a game. */

const char *commentary_rules(Rules rules) {
    return _(rules_variant(rules)->rules);
}

static Text players_title(const Game *game) {
    if (game->mode == MODE_PUZZLE)
        return text_of(game->puzzle.kind == PUZZLE_RUN ? _("Run") : _("Puzzle"));
    if (hotseat_is_match(game))
        return text_format(_("Best of %d · row %d"), game->match.best_of,
                           game->match.earlier_count + 1);
    if (is_hotseat(game))
        return text_of(game->first_leg ? _("Return leg") : _("Two players"));
    if (game_opponent(game) == STRATEGY_PERFECT)
        return text_of(_("You against the computer"));
    return text_format(_("You against the computer (%s)"), strategy_title(game_opponent(game)));
}

Text commentary_title(const Game *game) {
    Text title = players_title(game);
    const Variant *variant = round_variant(&game->round);
    if (variant->short_name)
        text_append(&title, " · %s", variant->short_name);
    if (game->dealt && variant_has_levels(variant))
        text_append(&title, " · %s", _(LEVEL_NAMES[game->deal.level]));
    if (game->round.rules == RULES_877 || game->round.rules == RULES_486)
        text_append(&title, " · %s", RULES_NAMES[game->round.rules]);
    if (game->match.priced || game->round.price != 0)
        text_append(&title, " · %s", text_format(_("price %s"), NUM(game->round.price)).s);
    if (game->standing == STANDING_PRACTICE)
        text_append(&title, " · %s", _("practice"));
    return title;
}

Text commentary_move_number(const Round *round) {
    if (!variant_takes_ends(round_variant(round)))
        return text_format(_("move %d"), round->made + 1);
    return text_format(_("move %d of %d"), round->made + 1, round->row.count);
}

/* Tells the human what to aim for: a win, or the best possible margin if the seat cannot win. */
static void add_goal(const Game *game, Notes *notes) {
    const Round *round = &game->round;
    const int64_t best = round_best_margin(round, game->seat);
    if (rules_winner(round->rules, round_best_margin(round, SEAT_FIRST)) == game->seat) {
        if (game_is_graded(game))
            notes_say(notes, TONE_GOOD, _("You can win this row."));
        else if (!variant_has_levels(round_variant(round)))
            notes_add(notes, NULL, TONE_GOOD,
                      _("Winning is not enough: the best possible margin is %s."), SIGNED(best));
        return;
    }

    Text goal = {""};
    if (game->dealt && dealer_deals_for_first(&game->deal, round->rules))
        goal = text_of(_("With an even count, the row is dealt for the first seat."));
    text_sentence(
        &goal,
        _("Your seat cannot win against best play, so aim for the best possible margin: %s."),
        SIGNED(best));
    notes_say(notes, TONE_PLAIN, goal.s);
}

void commentary_negative_piles(const Game *game, Notes *notes) {
    const Row *row = &game->round.row;
    int k = 0;
    while (k < row->count && row->piles[k] >= 0)
        k++;
    if (k == row->count || !variant_scores_taken_piles(round_variant(&game->round)))
        return;

    Note *note =
        notes_add(notes, NULL, TONE_PLAIN,
                  _("Some piles are negative: whoever takes the %s loses %s, and nobody may pass."),
                  NUM(row->piles[k]), NUM(-row->piles[k]));
    note->brief = text_of(_("A negative pile lowers your total."));
}

void commentary_opening(const Game *game, bool with_rules, Notes *notes) {
    if (game->first_leg) {
        notes_say(notes, TONE_PLAIN,
                  _("The same row, with seats swapped. The totals of both legs decide."));
        return;
    }

    const bool explains_bids = hotseat_awaits_price(game) && score_rows(hotseat_score(game)) == 0;
    const bool is_sibling = !rules_are_classic(game->round.rules);
    const bool tells_rules = (with_rules || is_sibling) && !game->match.bids;
    Text rules = text_of(tells_rules ? commentary_rules(game->round.rules) : "");
    if (game->round.rules == RULES_486)
        text_sentence(&rules, _("A tie goes to the first player."));
    if (rules.s[0])
        notes_say(notes, TONE_PLAIN, rules.s)->spare = true;

    if (!game->match.bids)
        commentary_negative_piles(game, notes);

    if (explains_bids)
        notes_say(
            notes, TONE_PLAIN,
            _("Whoever moves first pays the price from their total. One of you names it and the "
              "other picks a seat, so be fair."))
            ->brief = text_of(_("The first seat pays; the other picks."));
    if (game->match.bids && !game_awaits_seat(game))
        notes_add(notes, NULL, TONE_PLAIN, _("%s moves first, for a price of %s."),
                  game_name(game, SEAT_FIRST), NUM(game->round.price));

    /* Where choosing the seat is the task, the goal would reveal whether the choice was right. */
    const bool would_give_seat_away = game->purpose == PURPOSE_LEVEL && game->chose_seat;
    if (!is_hotseat(game) && !game_awaits_seat(game) && !would_give_seat_away)
        add_goal(game, notes);
}

Text commentary_last_move(const Game *game) {
    const Round *round = &game->round;
    const Position before = round_position_at(round, round->made - 1);
    const Text taken = explain_move(&before.state, position_move(&before, round->moves));

    if (game_uses_names(game))
        return text_format(_("%s took %s."), game_name(game, before.turn), taken.s);
    return text_format(before.turn == game->seat ? _("You took %s.") : _("The computer took %s."),
                       taken.s);
}

Text commentary_turn(const Game *game) {
    const char *bidder = game_person(game, game->match.bidder);
    if (hotseat_awaits_price(game))
        return text_format(_("%s, name the price of moving first."), bidder);
    if (game_awaits_seat(game) && game->match.bids)
        return text_format(
            _("%s's price for moving first is %s. %s, will you move first or second?"), bidder,
            NUM(game->round.price), game_person(game, hotseat_chooser(game)));
    if (game_awaits_seat(game))
        return text_of(_("Study the row. Will you move first or second?"));
    if (is_hotseat(game))
        return text_format(_("%s to move."), game_name(game, round_position(&game->round).turn));
    return text_of(game_awaits_computer(game) ? _("The computer is choosing.") : _("Your move."));
}

/* After a game. */

Text commentary_totals(const Game *game) {
    const Position end = round_position(&game->round);
    const Seat winner = round_winner(&game->round);
    if (winner == SEAT_NEITHER)
        return text_format(_("A draw, %s each."), NUM(end.scores[SEAT_FIRST]));

    const int64_t high = end.scores[winner];
    const int64_t low = end.scores[seat_other(winner)];
    Text result = text_format(winner == game->seat ? _("You win, %s to %s!")
                                                   : _("The computer wins, %s to %s."),
                              NUM(high), NUM(low));
    if (game_uses_names(game))
        result = text_format(_("%s wins, %s to %s."), game_name(game, winner), NUM(high), NUM(low));
    if (high == low)
        text_sentence(&result, _("A tie goes to the first player."));
    return result;
}

/* The totals, with the price and whether the game counts. */
static Text result_text(const Game *game) {
    Text result = commentary_totals(game);
    if (game->round.price != 0)
        text_sentence(&result, _("(after a price of %s)"), NUM(game->round.price));
    if (game->standing == STANDING_ASSISTED && game->mode != MODE_PUZZLE)
        text_sentence(&result, _("(with help)"));
    if (game->standing == STANDING_PRACTICE && game->mode != MODE_PUZZLE)
        text_sentence(&result, _("Practice is not counted."));
    return result;
}

static void add_comparison_with_best(const Game *game, Notes *notes) {
    if (review_wrong_seat(game)) {
        review_describe_seat(game, notes);
        return;
    }

    const int64_t best = round_best_margin(&game->round, game->seat);
    const int64_t over = review_lead_over_best(&game->round, game->seat);
    if (over == 0)
        notes_add(notes, NULL, TONE_PLAIN, _("Your margin, %s, is the best possible."),
                  SIGNED(best));
    else
        notes_add(notes, NULL, TONE_PLAIN,
                  over > 0 ? _("Against best play, the best possible margin is %s. You got %s, "
                               "which is %s more.")
                           : _("The best possible margin was %s. You got %s, which is %s less."),
                  SIGNED(best), SIGNED(best + over), NUM(abs_i64(over)));
    if (over >= 0)
        return;

    const Judgement worst = review_move_to_retry(game);
    review_describe_move(game, &worst, notes)->tone = TONE_PLAIN;
}

static void add_both_legs(const Game *game, Notes *notes) {
    const int64_t totals[2] = {game_aggregate(game, SEAT_FIRST), game_aggregate(game, SEAT_SECOND)};
    const Seat winner = totals[SEAT_FIRST] > totals[SEAT_SECOND] ? SEAT_FIRST : SEAT_SECOND;
    if (totals[SEAT_FIRST] == totals[SEAT_SECOND])
        notes_add(notes, NULL, TONE_STRONG, _("Over both legs it is a draw, %s each."),
                  NUM(totals[winner]));
    else
        notes_add(notes, NULL, TONE_GOOD, _("Over both legs %s wins, %s to %s."),
                  game_name(game, winner), NUM(totals[winner]), NUM(totals[seat_other(winner)]));
}

void commentary_summary(const Game *game, Notes *notes) {
    const bool over = round_is_over(&game->round);
    notes_say(notes, TONE_PLAIN, over ? result_text(game).s : _("This game is not finished."));
    review_summary(game, notes);
    if (game->first_leg && over)
        add_both_legs(game, notes);
}

void commentary_best_possible(const Game *game, Notes *notes) {
    const Round *round = &game->round;
    const int64_t best = round_best_margin(round, SEAT_FIRST);
    if (!game->match.bids) {
        notes_add(notes, NULL, TONE_PLAIN,
                  _("For %s, who moved first, the best possible margin was %s."),
                  game_name(game, SEAT_FIRST), SIGNED(best));
        return;
    }

    Note *note = notes_add(notes, NULL, TONE_PLAIN, _("The fair price is %s."),
                           NUM(round_fair_price(round)));
    note->explains = true;
    text_sentence(&note->text, _("At %s, with best play: %s."), NUM(round->price),
                  review_result_text(game, best).s);
    review_explain(game, DECISION_PRICE, notes);
}

void commentary_verdict(const Game *game, bool with_best_possible, Notes *notes) {
    const bool ends_match = hotseat_is_match(game) && hotseat_is_finished(game);
    const Text result = result_text(game);
    if (game->first_leg) {
        add_both_legs(game, notes);
        notes_add(notes, NULL, TONE_PLAIN, _("This leg: %s"), result.s);
    } else if (ends_match) {
        commentary_standing(game, notes);
        notes_add(notes, NULL, TONE_PLAIN, _("This row: %s"), result.s);
    } else {
        const bool good = is_hotseat(game) || round_winner(&game->round) == game->seat;
        notes_say(notes, good ? TONE_GOOD : TONE_STRONG, result.s);
    }

    if (!is_hotseat(game)) {
        add_comparison_with_best(game, notes);
        return;
    }
    if (!ends_match)
        commentary_standing(game, notes);
    if (with_best_possible)
        commentary_best_possible(game, notes);
}

/* Past games. */

static const char *result_word(bool over, Seat winner, Seat seat) {
    if (!over)
        return _("unfinished");
    if (winner == SEAT_NEITHER)
        return _("drawn");
    return winner == seat ? _("won") : _("lost");
}

static Text about_text(const Game *game, Seat seat, const char *joint) {
    const Variant *variant = round_variant(&game->round);
    Text about = row_count_text(game->round.row.count);
    if (is_hotseat(game))
        about = text_format(_("%s against %s"), game_name(game, seat),
                            game_name(game, seat_other(seat)));
    else if (game->dealt && variant_has_levels(variant))
        about = text_of(_(LEVEL_NAMES[game->deal.level]));

    if (variant->short_name)
        about = text_format("%s%s%s", variant->short_name, joint, about.s);
    if (hotseat_is_match(game))
        text_append(&about, "%s%s", joint, text_format(_("best of %d"), game->match.best_of).s);
    if (!is_hotseat(game) && game_opponent(game) != STRATEGY_PERFECT)
        text_append(&about, "%s%s", joint, strategy_title(game_opponent(game)));
    if (game->purpose == PURPOSE_TUTORIAL)
        text_append(&about, "%s%s", joint, _("tutorial"));
    else if (game->standing != STANDING_UNAIDED)
        text_append(&about, "%s%s", joint,
                    game->standing == STANDING_PRACTICE ? _("practice") : _("with help"));
    return about;
}

/* A match is listed as one game, whose scores are the rounds won. */
static Position final_scores(const Game *game) {
    if (!hotseat_is_match(game))
        return round_position(&game->round);

    const Score score = hotseat_score(game);
    const bool swapped = game->seat == SEAT_SECOND;
    return (Position){.scores = {score.wins[swapped], score.wins[!swapped]}};
}

void commentary_past_game(PastGame *past, const Game *game, const char *joint) {
    const bool over = hotseat_is_finished(game);
    const Position end = final_scores(game);
    const Rules rules = hotseat_is_match(game) ? RULES_STANDARD : game->round.rules;
    const Seat winner = over ? rules_winner(rules, position_lead(&end, SEAT_FIRST)) : SEAT_NEITHER;

    /* In hot-seat the winner is named first, and the result is theirs. */
    Seat seat = game_awaits_seat(game) ? SEAT_FIRST : game->seat;
    if (is_hotseat(game) && winner != SEAT_NEITHER)
        seat = winner;

    past->date = date_local_text(game->started);
    past->result = text_format(_("%s %s to %s"), result_word(over, winner, seat),
                               NUM(end.scores[seat]), NUM(end.scores[seat_other(seat)]));
    past->about = about_text(game, seat, joint);
    past->unfinished = !over;
    past->beat_computer = winner == seat && !is_hotseat(game);
}

/* The score between two people. It is by person, not by seat, since the two change seats between
 * rounds. */

enum { MOST_LISTED_ROWS = 7 };

Text commentary_pair(const char *first, int64_t first_score, const char *second,
                     int64_t second_score) {
    /* "Player 1 3" would read as two numbers. */
    const bool ends_in_digit = isdigit((unsigned char)first[strlen(first) - 1]) ||
                               isdigit((unsigned char)second[strlen(second) - 1]);
    return text_format(ends_in_digit ? _("%s has %s, %s has %s") : _("%s %s, %s %s"), first,
                       NUM(first_score), second, NUM(second_score));
}

Text commentary_score(const char *first, const char *second, Score score) {
    Text text = commentary_pair(first, score.wins[0], second, score.wins[1]);
    if (score.draws > 0)
        text_append(&text, _(", drawn %d"), score.draws);
    return text;
}

void commentary_standing(const Game *game, Notes *notes) {
    const Score score = hotseat_score(game);
    const Text text = commentary_score(game_person(game, 0), game_person(game, 1), score);
    const bool ends_match = hotseat_is_match(game) && hotseat_is_finished(game);
    const bool has_earlier_rows = score_rows(game->match.carried) > 0;
    const int leader = score.wins[1] > score.wins[0];

    if (ends_match && score.wins[0] == score.wins[1])
        notes_add(notes, NULL, TONE_GOOD, _("The match is drawn, %d each."), score.wins[0]);
    else if (ends_match)
        notes_add(notes, NULL, TONE_GOOD, _("%s wins the match, %d to %d!"),
                  game_person(game, leader), score.wins[leader], score.wins[!leader]);
    else if (hotseat_is_match(game) && score_rows(score) > 0)
        notes_add(notes, NULL, TONE_PLAIN, _("Best of %d: %s."), game->match.best_of, text.s);
    else if (has_earlier_rows)
        notes_add(notes, NULL, TONE_PLAIN, _("Rows won so far: %s."), text.s);
}

int commentary_round_totals(const Game *game, int index, int64_t totals[2]) {
    const bool is_earlier = index < game->match.earlier_count;
    const Round *round = is_earlier ? &game->match.earlier[index].round : &game->round;
    const Seat seat = is_earlier ? game->match.earlier[index].seat : game->seat;
    const Position end = round_position(round);
    totals[0] = end.scores[seat];
    totals[1] = end.scores[seat_other(seat)];

    const Seat winner = round_winner(round);
    return winner == SEAT_NEITHER ? -1 : winner != seat;
}

void commentary_rounds(const Game *game, Notes *notes) {
    const int count = game->match.earlier_count + round_is_over(&game->round);
    for (int index = max_int(0, count - MOST_LISTED_ROWS); index < count; index++) {
        int64_t totals[2];
        commentary_round_totals(game, index, totals);
        notes_add(
            notes, NULL, TONE_PLAIN, _("Row %d: %s."), index + 1,
            commentary_pair(game_person(game, 0), totals[0], game_person(game, 1), totals[1]).s);
    }
}
