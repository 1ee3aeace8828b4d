/* The text of the tutorials.
 *
 * A tutorial lets the player act, and then names what happened, one idea at a time. A mistake is
 * not prevented: the computer punishes it, the coach says how, and the player tries again, now with
 * the method spelled out. Where the tutorial has got to follows from the moves and the fusions. */
#include "session/tutorial.h"

#include "coach/commentary.h"
#include "coach/explain.h"
#include "coach/hint.h"

/* Adds a tutorial's idea. The `brief` form is for a small window, and may be empty. */
static void say(Notes *notes, const char *brief, const char *text) {
    Note *note = notes_say(notes, TONE_STRONG, text);
    note->has_symbols = true;
    note->brief = text_of(brief);
}

/* The pile that taking `end` would leave at that end. */
static int64_t pile_behind(const Row *row, Span span, End end) {
    return row_end(row, span_after(span, end), end);
}

/* ---- After a mistake ---- */

static Text what_went_wrong(const Game *game) {
    if (review_wrong_seat(game))
        return text_of(_("From that seat, the computer wins."));

    const Judgement mistake = review_losing_move(game);
    const Row *row = &game->round.row;
    const Span span = mistake.before.state.span;
    const End end = mistake.played.end;
    const int64_t pile = row_end(row, span, end);
    const bool took_pile_behind = position_move(&mistake.after, game->round.moves).end == end;

    const Colours colours = proof_colours(row, span);
    const int colour = span_end(span, end) % 2;
    if (game->deal.level == LEVEL_EASY && took_pile_behind && pile_behind(row, span, end) > pile)
        return text_format(_("Your %s opened the way to the %s, and the computer took it."),
                           NUM(pile), NUM(pile_behind(row, span, end)));
    if (game->deal.level == LEVEL_MEDIUM && colours.sums[colour] < colours.sums[!colour])
        return text_format(_("Your %s was of the colour with the smaller sum."), NUM(pile));
    if (game->deal.level >= LEVEL_HARD)
        return text_format(_("With every peak fused, the end with your %s was the smaller."),
                           NUM(pile));
    return text_format(_("Your %s let the computer in."), NUM(pile));
}

static void add_mistake(const Game *game, bool in_words, Notes *notes) {
    notes_say(notes, TONE_BAD, what_went_wrong(game).s);
    Note *offer =
        notes_say(notes, TONE_STRONG, round_is_over(&game->round) ? "" : _("The win is lost."));
    text_sentence(&offer->text, in_words ? _("Type retry to try again.") : _("Enter tries again."));
}

/* ---- On the second try ---- */

/* Whether the piles behind the two ends are enough to show which end is better. */
static bool next_piles_decide(const Round *round) {
    const Span span = round_remaining(round);
    const End best = table_best(&round->table, span);
    const int64_t trap = pile_behind(&round->row, span, end_other(best));
    return span_length(span) > 3 && trap > row_end(&round->row, span, end_other(best)) &&
           trap > pile_behind(&round->row, span, best);
}

static bool is_second_try(const Referee *referee) {
    const Game *game = referee_game(referee);
    return referee->is_second_try && (game_awaits_seat(game) || game_awaits_human(game));
}

bool tutorial_shows_proof(const Referee *referee) {
    const Game *game = referee_game(referee);
    return is_second_try(referee) &&
           !(game->deal.level == LEVEL_EASY && next_piles_decide(&game->round));
}

static void add_second_try(const Referee *referee, Notes *notes) {
    const Game *game = referee_game(referee);
    const Row *row = &game->round.row;
    const Span span = round_remaining(&game->round);
    if (tutorial_shows_proof(referee)) {
        review_explain(game, review_decision(game), notes);
        return;
    }

    const End best = table_best(&game->round.table, span);
    const End worse = end_other(best);
    const Text text = text_format(
        _("Look ahead. Behind the %s on the %s is the %s, but behind the %s on the %s "
          "is only the %s."),
        NUM(row_end(row, span, worse)), explain_end(worse), NUM(pile_behind(row, span, worse)),
        NUM(row_end(row, span, best)), explain_end(best), NUM(pile_behind(row, span, best)));
    say(notes, "", text.s);
}

/* ---- Looking ahead and the colours ---- */

static void add_looking_ahead(const Game *game, int decisions, Notes *notes) {
    const Row *row = &game->round.row;
    const End other = end_other(line_move(game->round.moves).end);
    if (decisions == 0)
        notes_say(notes, TONE_PLAIN, commentary_rules(RULES_STANDARD));
    else if (decisions == 1 && row->count > 2)
        say(notes, _("Good. Look ahead again."),
            text_format(_("Good: the larger %s would have opened the way to the %s. That is "
                          "looking ahead."),
                        NUM(row_end(row, row_span(row), other)),
                        NUM(pile_behind(row, row_span(row), other)))
                .s);
    else
        hint_margin(game, notes);
}

static void add_colours(int decisions, Notes *notes) {
    const char *briefly = _("Take the colour with the larger sum.");
    if (decisions == 0)
        say(notes, _("Take an end, and watch the colours."),
            _("Every second pile has the same colour. Take an end, and watch which colour is left "
              "for the computer."));
    else if (decisions == 1)
        say(notes, briefly,
            _("The computer could reach only the other colour, and that left you yours again. So "
              "you can have all of the colour with the larger sum."));
    else
        say(notes, briefly,
            _("Keep to your colour, or change if the other now has the larger sum."));
}

/* ---- Fusing and counting ---- */

static void add_why_fusing_works(const Row *row, Span piles, Notes *notes) {
    const int64_t *three = row->piles + piles.i;
    const Text text =
        text_format(_("Take the %s, and the computer can do no better than the larger %s, which "
                      "leaves you the %s. So the three go together, as one block."),
                    NUM(three[0]), NUM(three[1]), NUM(three[2]));
    say(notes, _("The three go together, as one block."), text.s);

    enum { COLUMN = 7 };
    const char *const takers[] = {_("you"), _("cpu"), _("you")};
    Note *picture = notes_say(notes, TONE_GOOD, "");
    picture->spare = true;
    for (int k = 0; k < 3; k++)
        text_append(&picture->text, "%*s%s", COLUMN - utf8_width(takers[k]), "", takers[k]);
    text_append(&picture->text, "\n%*s%*s%*s  = %s", COLUMN, SIGNED(three[0]), COLUMN,
                SIGNED(-three[1]), COLUMN, SIGNED(three[2]), NUM(three[0] - three[1] + three[2]));
}

static void add_fusing(const Referee *referee, int decisions, Notes *notes) {
    const Game *game = referee_game(referee);
    const Aids *aids = &referee->aids;
    const Level level = game->deal.level;
    const bool has_peak = aids_allows(aids, REQUEST_FUSE);
    const char *briefly = _("Fuse every peak, then take the larger end.");

    if (level == LEVEL_MASTER && game_awaits_seat(game)) {
        if (aids->fused_count == 0)
            commentary_negative_piles(game, notes);
        else if (!has_peak)
            say(notes, _("Now count the blocks."),
                _("The players now take the blocks in turn, largest first. So adding and "
                  "subtracting them in that order counts the first player's margin."));
    } else if (decisions == 1 && level == LEVEL_HARD) {
        say(notes, briefly,
            _("The computer may leave an opened block for later, but gains nothing by it. "
              "Fuse any new peak, then take the larger end."));
    } else if (decisions > 0 || level == LEVEL_MASTER) {
        say(notes, "", briefly);
    } else if (level == LEVEL_HARD && aids->fused_count == 0) {
        say(notes, _("Fuse a peak: no neighbour is larger."),
            _("A peak is a pile at least as large as both its neighbours. Find one, and fuse it."));
    } else if (level == LEVEL_HARD && aids->fused_count == 1) {
        add_why_fusing_works(&game->round.row, aids->fused[0], notes);
    } else if (aids->fused_count == 0) {
        say(notes, briefly, _("Fuse the peaks as before, and watch the blocks that you make."));
    } else if (has_peak) {
        say(notes, briefly,
            _("A block counts as one pile, so it can be a peak, or make its neighbour one. "
              "Fuse until no peak is left."));
    } else {
        say(notes, briefly,
            _("With no peak, no end can open the way to a trap. So now the larger end is safe."));
    }
}

void tutorial_notes(const Referee *referee, bool in_words, Notes *notes) {
    const Game *game = referee_game(referee);
    const int decisions = (game->round.made + (game->seat != SEAT_SECOND)) / 2;
    if (game_awaits_computer(game))
        return;

    if (referee_allows(referee, REQUEST_TRY_AGAIN))
        add_mistake(game, in_words, notes);
    else if (round_is_over(&game->round))
        notes_say(notes, TONE_PLAIN,
                  _("Now try a row on your own. A win without help earns a star."));
    else if (is_second_try(referee))
        add_second_try(referee, notes);
    else if (game->deal.level == LEVEL_EASY)
        add_looking_ahead(game, decisions, notes);
    else if (game->deal.level == LEVEL_MEDIUM)
        add_colours(decisions, notes);
    else
        add_fusing(referee, decisions, notes);
}
