#include "coach/critique.h"

#include "base/lang.h"
#include "coach/explain.h"
#include "coach/report.h"

static Text outcome_of(const Game *game, const Position *position) {
    const Match *match = &game->match;
    const Seat winner =
        rules_winner(match->rules, position_finish(position, &match->table, SEAT_FIRST));

    if (winner == SEAT_NEITHER)
        return text_of(_("a draw"));
    if (game->mode == MODE_HOTSEAT)
        return text_format(_("a win for %s"), game_name(game, winner));
    return text_of(winner == game->seat ? _("a win for you") : _("a win for the computer"));
}

static void add_turning_point(const Game *game, Notes *notes) {
    const Match *match = &game->match;
    Judgement turn = REVIEW_START;
    for (Judgement judgement = REVIEW_START; review_next(match, &judgement);)
        if (judgement.changed_result)
            turn = judgement;

    if (turn.move < 0) {
        notes_add(notes, NULL, TONE_PLAIN, "%s", _("No move changed the result."));
        return;
    }
    const Position after = position_after(&match->row, match->moves, turn.move + 1);
    notes_add(notes, NULL, TONE_PLAIN, _("Move %d changed the result, from %s to %s."),
              turn.move + 1, outcome_of(game, &turn.before).s, outcome_of(game, &after).s);
}

void critique_summary(const Game *game, Notes *notes) {
    notes_add(notes, NULL, TONE_PLAIN, "%s",
              match_is_over(&game->match) ? report_result(game).s
                                          : _("This game is not finished."));

    for (Seat seat = SEAT_FIRST; seat <= SEAT_SECOND; seat++) {
        if (game_player(game, seat) != STRATEGY_HUMAN)
            continue;
        const Accuracy accuracy = review_accuracy(&game->match, seat);
        const char *name = game_name(game, seat);
        if (accuracy.choices == 0)
            notes_add(notes, NULL, TONE_STRONG, _("%s: every move was forced or tied."), name);
        else
            notes_add(notes, NULL, TONE_STRONG, _("%s: accuracy %d%% (%d of %d). Mistakes: %d."),
                      name, review_percent(accuracy), accuracy.best, accuracy.choices,
                      accuracy.choices - accuracy.best);
    }

    add_turning_point(game, notes);
    if (game->first_leg && match_is_over(&game->match))
        report_legs(game, notes);
}

void critique_mistake(const Match *match, const Judgement *judgement, Notes *notes) {
    const Table *table = &match->table;
    const Span span = judgement->before.span;
    const Span rest = span_after(span, judgement->end);
    const End reply = table_best(table, rest);
    const End better = end_other(judgement->end);

    notes_add(
        notes, _("Worse"), TONE_PLAIN, _("%s: the reply, %s from the %s, has a margin of %s."),
        explain_subtraction(table, span, judgement->end).s, NUM(row_end(&match->row, rest, reply)),
        explain_end(reply), NUM(table_margin(table, rest)));
    notes_add(notes, _("Better"), TONE_GOOD, _("%s: take %s from the %s."),
              explain_subtraction(table, span, better).s, NUM(row_end(&match->row, span, better)),
              explain_end(better));
}

static const char *why_no_loss(const Judgement *judgement) {
    if (judgement->had_choice)
        return _("The best move.");
    return span_length(judgement->before.span) == 1 ? _("Forced.")
                                                    : _("Both ends are worth the same.");
}

void critique_move(const Game *game, const Judgement *judgement, Notes *notes) {
    const Match *match = &game->match;
    const Span span = judgement->before.span;
    Note *note = notes_add(
        notes, NULL, judgement->loss ? TONE_BAD : TONE_PLAIN, _("Move %d, %s: %s from the %s."),
        judgement->move + 1, game_name(game, judgement->before.turn),
        NUM(row_end(&match->row, span, judgement->end)), explain_end(judgement->end));
    note->spaced = true;

    if (judgement->loss == 0) {
        text_sentence(&note->text, "%s", why_no_loss(judgement));
        return;
    }
    text_sentence(&note->text,
                  judgement->changed_result ? _("A loss of %s, which changed the result.")
                                            : _("That is a loss of %s."),
                  NUM(judgement->loss));
    critique_mistake(match, judgement, notes);
}

Text critique_question(const Game *game, const Judgement *mistake) {
    return text_format(_("Move %d, %s: which end is best?"), mistake->move + 1,
                       game_name(game, mistake->before.turn));
}

void critique_answer(const Game *game, const Judgement *mistake, End answer, Notes *notes) {
    const bool right = answer != mistake->end;
    const Text verdict = text_format(right ? _("Correct: %s better than the move from the game.")
                                           : _("That is the move from the game: a loss of %s."),
                                     NUM(mistake->loss));
    notes_add_verdict(notes, right, verdict.s);
    critique_mistake(&game->match, mistake, notes);
}
