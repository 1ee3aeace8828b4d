#include "coach/past_game.h"

#include "base/date.h"
#include "base/lang.h"
#include "game/hotseat.h"

/* In hot-seat the winner is named first, and the result is theirs. */
static Seat viewpoint_of(const Game *game, Seat winner) {
    if (game->mode == MODE_HOTSEAT && winner != SEAT_NEITHER)
        return winner;
    return game_awaits_seat(game) ? SEAT_FIRST : game->seat;
}

static const char *result_word(bool over, Seat winner, Seat seat) {
    if (!over)
        return _("unfinished");
    if (winner == SEAT_NEITHER)
        return _("drawn");
    return winner == seat ? _("won") : _("lost");
}

static Text about_of(const Game *game, Seat seat, const char *joint) {
    const Variant *variant = match_variant(&game->match);
    Text about = row_count_text(game->match.row.count);
    if (game->mode == MODE_HOTSEAT)
        about = text_format(_("%s against %s"), game_name(game, seat),
                            game_name(game, seat_other(seat)));
    else if (game->dealt && variant_has_levels(variant))
        about = text_of(_(LEVEL_NAMES[game->deal.level]));

    if (variant->short_name)
        about = text_format("%s%s%s", variant->short_name, joint, about.s);
    if (hotseat_is_match(game))
        text_append(&about, "%s%s", joint, text_format(_("best of %d"), game->series.best_of).s);
    if (game->mode != MODE_HOTSEAT && game_opponent(game) != STRATEGY_PERFECT)
        text_append(&about, "%s%s", joint, strategy_title(game_opponent(game)));
    if (game->standing != STANDING_UNAIDED)
        text_append(&about, "%s%s", joint,
                    game->standing == STANDING_PRACTICE ? _("practice") : _("assisted"));
    return about;
}

/* A match is told as one game, whose scores are the rows won. */
static Position standing_of(const Game *game) {
    if (!hotseat_is_match(game))
        return match_position(&game->match);

    const Score score = hotseat_score(game);
    const bool swapped = game->seat == SEAT_SECOND;
    return (Position){.scores = {score.wins[swapped], score.wins[!swapped]}};
}

void past_game_describe(PastGame *past, const Game *game, const char *joint) {
    const bool over = hotseat_is_finished(game);
    const Position end = standing_of(game);
    const Rules rules = hotseat_is_match(game) ? RULES_STANDARD : game->match.rules;
    const Seat winner = over ? rules_winner(rules, position_lead(&end, SEAT_FIRST)) : SEAT_NEITHER;
    const Seat seat = viewpoint_of(game, winner);

    past->date = date_local_text(game->started);
    past->result = text_format(_("%s %s to %s"), result_word(over, winner, seat),
                               NUM(end.scores[seat]), NUM(end.scores[seat_other(seat)]));
    past->about = about_of(game, seat, joint);
    past->unfinished = !over;
    past->beat_computer = winner == seat && game->mode != MODE_HOTSEAT;
}
