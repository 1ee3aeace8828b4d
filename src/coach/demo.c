/* The steps of a demo, and its commentary. */
#include "coach/demo.h"

#include "coach/commentary.h"
#include "coach/explain.h"
#include "coach/summary.h"

void demo_list_steps(const Game *game, DemoSteps *steps) {
    const Round *round = &game->round;
    Position position = round_position_at(round, 0);
    steps->count = 0;
    for (int made = 0;; made++) {
        if (evaluate_has_choice(&round->table, &position.state))
            steps->items[steps->count++] = (DemoStep){made, true};
        steps->items[steps->count++] = (DemoStep){made, false};
        if (span_length(position.state.span) == 0)
            return;
        position_take(&position, position_move(&position, round->moves));
    }
}

Text demo_title(const Game *game) {
    const Strategy *players = game->players;
    return text_format(_("%s (%s) against %s (%s)"), game_name(game, SEAT_FIRST),
                       strategy_title(players[SEAT_FIRST]), game_name(game, SEAT_SECOND),
                       strategy_title(players[SEAT_SECOND]));
}

/* ---- The question ---- */

bool demo_wants_end(const Game *game, DemoStep step) {
    return step.asks && variant_takes_ends(round_variant(&game->round));
}

static void add_question(const Game *game, Notes *notes) {
    const Round *round = &game->round;
    const char *name = game_name(game, round_position(round).turn);
    notes_say(notes, TONE_PLAIN,
              round->made > 0 ? commentary_last_move(game).s : commentary_rules(round->rules));
    if (round->made == 0)
        notes_say(notes, TONE_PLAIN,
                  _("A margin is how far ahead the player to move finishes. L and R are the "
                    "margins that each end leaves to the other player."))
            ->spare = true;
    notes_add(notes, NULL, TONE_STRONG,
              variant_takes_ends(round_variant(round))
                  ? _("%s moves. Which end is better?")
                  : _("%s moves. How many piles is it best to take?"),
              name);
}

Note demo_verdict(const Game *game, End answer) {
    const State state = round_position(&game->round).state;
    const End best = evaluate_best_move(&game->round.table, &state).end;
    const Text words = text_format(answer == best ? _("Yes, the %s end is better.")
                                                  : _("No, the %s end is better."),
                                   explain_end(best));
    Notes notes = {0};
    return *notes_add_verdict(&notes, answer == best, words.s);
}

/* ---- The answer ---- */

static Text classic_reason(const Round *round, Strategy strategy, const State *state, End end) {
    const Row *row = &round->row;
    const Span span = state->span;
    const End other = end_other(end);

    if (strategy == STRATEGY_PARITY && span_length(span) % 2 == 0)
        return text_format(_("Every second pile from that end adds up to %s, against %s."),
                           NUM(strategy_alternate_sum(row, span, end)),
                           NUM(strategy_alternate_sum(row, span, other)));
    if (strategy != STRATEGY_PERFECT)
        return text_format(_("Looking one reply ahead, it scores %s against %s."),
                           SIGNED(strategy_lookahead_value(state, move_of_end(end))),
                           SIGNED(strategy_lookahead_value(state, move_of_end(other))));

    if (row_end(row, span, end) < row_end(row, span, other))
        return text_format(_("The %s is larger, but would give away more than it gains."),
                           NUM(row_end(row, span, other)));
    return text_format(_("The other end would be %s worse."),
                       NUM(table_loss(&round->table, span, other)));
}

static Text demo_reason(const Round *round, Strategy strategy, const State *state, Move move) {
    if (strategy == STRATEGY_RANDOM)
        return text_of(_("A coin decided."));
    if (strategy == STRATEGY_GREEDY)
        return text_of(rules_are_classic(round->rules) ? _("Greedy looks only at the two ends.")
                                                       : _("Greedy takes the most points now."));
    if (strategy == STRATEGY_PERFECT && !evaluate_has_choice(&round->table, state))
        return text_of(explain_tie(state));
    if (rules_are_classic(round->rules))
        return classic_reason(round, strategy, state, move.end);
    if (strategy != STRATEGY_PERFECT)
        return text_format(_("Looking one reply ahead, it scores %s."),
                           SIGNED(strategy_lookahead_value(state, move)));

    const Move greedy = strategy_choose(STRATEGY_GREEDY, NULL, state, 0);
    const bool greed_fails = evaluate_loss(&round->table, state, greedy) > 0 &&
                             state_play(state, greedy).points > state_play(state, move).points;
    return text_of(greed_fails ? _("More points now would give away more than they gain.") : "");
}

/* "19, then Lee gains 12 on piles 1 to 5:  19 - 12 = +7  best". */
static void add_end(const Game *game, const Position *position, End end, Notes *notes) {
    const Table *table = &game->round.table;
    const Move move = move_of_end(end);
    const Effect effect = state_play(&position->state, move);
    const int64_t rest = evaluate_state(table, &effect.next);
    const Span left = effect.next.span;
    const Text piles = left.i == left.j ? text_format(_("pile %d"), left.i)
                                        : text_format(_("piles %d to %d"), left.i, left.j);
    const bool is_best = evaluate_loss(table, &position->state, move) == 0;

    Note *note =
        notes_add(notes, end == END_LEFT ? _("Left") : _("Right"), is_best ? TONE_GOOD : TONE_PLAIN,
                  rest < 0 ? _("%s, then %s loses %s on %s:") : _("%s, then %s gains %s on %s:"),
                  NUM(effect.points), game_name(game, seat_other(position->turn)),
                  NUM(abs_i64(rest)), piles.s);
    text_append(&note->text, " %s", explain_subtraction(table, &position->state, move).s);
    if (is_best)
        text_append(&note->text, " %s", _("best"));
}

static void add_answer(const Game *game, Notes *notes) {
    const Round *round = &game->round;
    const Position position = round_position(round);
    const State *state = &position.state;
    const Move move = position_move(&position, round->moves);
    const char *name = game_name(game, position.turn);
    if (span_length(state->span) == 1) {
        notes_add(notes, NULL, TONE_STRONG, _("%s takes the last pile, %s."), name,
                  NUM(round->row.piles[state->span.i]));
        return;
    }

    if (variant_takes_ends(state->variant)) {
        add_end(game, &position, END_LEFT, notes);
        add_end(game, &position, END_RIGHT, notes);
    } else {
        explain_cell(&round->table, VIEW_MARGIN, view_cell_of(state), notes);
    }

    Note *note =
        notes_add(notes, NULL, TONE_STRONG, _("%s takes %s."), name, explain_move(state, move).s);
    note->brief = note->text;
    text_sentence(&note->text, "%s",
                  demo_reason(round, game_player(game, position.turn), state, move).s);
    const int64_t loss = evaluate_loss(&round->table, state, move);
    if (loss > 0)
        text_sentence(&note->text, _("That is a loss of %s."), NUM(loss));
}

/* ---- The summary ---- */

static Text totals_text(const Game *game, Totals totals) {
    return text_format(_("%s gets %s and %s %s: a margin of %s."), game_name(game, SEAT_FIRST),
                       NUM(totals.first), game_name(game, SEAT_SECOND), NUM(totals.second),
                       SIGNED(totals_margin(totals)));
}

static void add_summary(const Game *game, Notes *notes) {
    static const Strategy greedy_first[2] = {STRATEGY_GREEDY, STRATEGY_PERFECT};
    const Round *round = &game->round;
    char moves[TABLE_LIMIT + 1] = "";
    const Totals best = strategy_play_out(BOTH_PERFECT, &round->table, 0, moves);
    const Totals greedy = strategy_play_out(greedy_first, &round->table, 0, NULL);

    notes_say(notes, TONE_GOOD, commentary_totals(game).s);
    Note *note = notes_add(notes, _("Best play"), TONE_PLAIN, _("%s."),
                           summary_line(round_variant(round), &round->row, moves).s);
    text_sentence(&note->text, "%s", totals_text(game, best).s);
    note = notes_add(notes, _("Greedy"), TONE_PLAIN,
                     rules_are_classic(round->rules) ? _("If %s always takes the larger end,")
                                                     : _("If %s always takes the most points,"),
                     game_name(game, SEAT_FIRST));
    text_sentence(&note->text, "%s", totals_text(game, greedy).s);
}

void demo_notes(const Game *game, DemoStep step, Notes *notes) {
    if (round_is_over(&game->round))
        add_summary(game, notes);
    else if (step.asks)
        add_question(game, notes);
    else
        add_answer(game, notes);
}
