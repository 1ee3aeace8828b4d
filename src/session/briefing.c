#include "session/briefing.h"

#include <string.h>

#include "coach/commentary.h"
#include "coach/hint.h"
#include "coach/levels.h"
#include "coach/puzzle.h"
#include "coach/review.h"

Text briefing_title(const Referee *referee) {
    const Game *game = referee_game(referee);
    const Level step = game->deal.level;
    if (game->mode == MODE_PUZZLE)
        return puzzle_title(game);
    if (game->path == PATH_PRIMER)
        return text_format("%s · %s", text_format(_("Step %d of %d"), step + 1, PATH_STEPS).s,
                           primer_title(step));
    if (game->path == PATH_DRILL)
        return text_format("%s · %s", _("Drill"), primer_title(step));
    return report_title(game);
}

void briefing_opening(const Referee *referee, Notes *notes) {
    const Game *game = referee_game(referee);
    if (report_is_opening(game) && !referee_is_coached(referee) && !referee->round.count)
        report_opening(game, referee->tells_rules, notes);
}

/* The first step is a stranger's first screen: it has the rules, and is worked for them. */
static bool is_worked_example(const Game *game) {
    return game->path == PATH_PRIMER && game->deal.level == LEVEL_EASY && primer_is_opening(game);
}

void briefing_task(const Referee *referee, Notes *notes) {
    const Game *game = referee_game(referee);
    if (is_worked_example(game) && referee->tells_rules)
        notes_add(notes, NULL, TONE_PLAIN, "%s", report_rules(RULES_STANDARD))->spare = true;

    if (referee->round.count)
        round_notes(&referee->round, game, notes);
    else if (game->path == PATH_PRIMER)
        primer_notes(game, notes);
    else if (game->path == PATH_DRILL && primer_is_opening(game))
        notes_add(notes, NULL, TONE_GOOD, "%s", primer_about(game->deal.level));
}

/* The decision that is in hand. */
static int decision_of(const Game *game) {
    return game_awaits_seat(game) ? CRITIQUE_SEAT : game->match.made;
}

void briefing_holdup(const Referee *referee, Notes *notes) {
    const Game *game = referee_game(referee);
    if (referee->holdup == HOLDUP_UNFUSED) {
        notes_add(notes, NULL, TONE_BAD, "%s",
                  _("First fuse every peak: there is still one in the row."));
        return;
    }

    Note *note =
        notes_add(notes, NULL, TONE_BAD, "%s", _("Careful: that seat loses against best play."));
    if (referee->holdup == HOLDUP_MOVE)
        note->text = report_warning(game, referee->doubted);
    critique_reason(game, decision_of(game), notes);
}

static bool gives_reason(const Game *game, HintLevel level) {
    const bool has_choice = game_awaits_human(game) && game->match.row.count - game->match.gone > 1;
    return has_choice && (level == HINT_WHY || is_worked_example(game));
}

void briefing_help(const Referee *referee, HintLevel level, bool in_words, Notes *notes) {
    const Game *game = referee_game(referee);
    const AidsAudience audience = {game_awaits_seat(game), in_words};
    const int first = notes->count;
    aids_notes(&referee->aids, &game->match.row, match_live(&game->match), audience, notes);
    if (!gives_reason(game, level))
        return;

    /* A reason by the colours has their sums, so it takes the aid's place. */
    critique_reason(game, game->match.made, notes);
    const Note *reason = &notes->items[notes->count - 1];
    if (referee->aids.colours && strcmp(reason->label, notes->items[first].label) == 0) {
        notes->items[first] = *reason;
        notes->count--;
    }
}

static void add_stars(const Referee *referee, Notes *notes) {
    const Game *game = referee_game(referee);
    const bool won = match_winner(&game->match) == game->seat;
    const char *level = _(LEVEL_NAMES[game->deal.level]);

    if (referee->earned_star) {
        Note *note = notes_add(notes, NULL, TONE_GOOD, _("A star: %d of %d on %s."), referee->stars,
                               PATH_STARS, level);
        if (referee->stars == PATH_STARS && game->deal.level == LEVEL_MASTER)
            text_sentence(&note->text, "%s",
                          _("You can beat perfect play by hand. Now try a run."));
        else if (referee->stars == PATH_STARS)
            text_sentence(&note->text, _("The next step is %s."),
                          _(LEVEL_NAMES[game->deal.level + 1]));
    } else if (won && game->path == PATH_STEP && referee->knows_stars &&
               referee->stars < PATH_STARS) {
        notes_add(notes, NULL, TONE_PLAIN, "%s",
                  _("A star needs a win on a new row, with no help."));
    }
}

/* The decision that cost the player most, if the verdict is to explain one. */
static bool find_culprit(const Referee *referee, int *move) {
    const Game *game = referee_game(referee);
    if (game->mode == MODE_PUZZLE)
        return puzzle_culprit(game, move);
    if (game->mode != MODE_PLAY || referee_is_coached(referee) || referee->round.count)
        return false;

    *move = review_wrong_seat(game) ? CRITIQUE_SEAT : review_culprit(game).move;
    return referee_allows(referee, REQUEST_RETRY);
}

void briefing_verdict(const Referee *referee, bool brief, Notes *notes) {
    const Game *game = referee_game(referee);
    if (referee->round.count) {
        notes_add(notes, NULL, TONE_STRONG, "%s", report_totals(game).s);
        round_notes(&referee->round, game, notes);
    } else if (referee_is_coached(referee)) {
        notes_add(notes, NULL, TONE_GOOD, "%s", report_totals(game).s);
        if (game->path == PATH_PRIMER)
            notes_add(
                notes, NULL, TONE_PLAIN, "%s",
                _("That is the method. Now do it in your head: each win without help is a star."));
    } else {
        report_verdict(game, referee->shows_par, notes);
        add_stars(referee, notes);
    }

    int move = 0;
    if (!brief && find_culprit(referee, &move))
        critique_reason(game, move, notes);
}

void briefing_puzzle(const Referee *referee, Notes *notes) {
    const Game *game = referee_game(referee);
    puzzle_notes(game, referee->tells_rules, notes);
    if (referee->tally.s[0])
        notes_add(notes, NULL, TONE_PLAIN, "%s", referee->tally.s);
    if (game->puzzle.kind == PUZZLE_RUN && run_lives(game) == 0)
        notes_add(notes, NULL, TONE_GOOD, "%s", run_line(game).s);
}

bool briefing_proof(const Referee *referee, Proof *proof) {
    const Game *game = referee_game(referee);
    const bool explains_holdup = referee->holdup == HOLDUP_MOVE || referee->holdup == HOLDUP_SEAT;
    const bool explains_hint =
        gives_reason(game, referee->hint) && !aids_are_on(&referee->aids) && !referee->shows_table;

    if (!rules_are_classic(game->match.rules))
        return false;
    if (referee->shows_par && game->series.bids && referee_is_decided(referee)) {
        proof_of_price(proof, &game->match.table);
        return true;
    }

    int move = decision_of(game);
    const bool has_proof = referee_is_decided(referee) ? find_culprit(referee, &move)
                                                       : explains_holdup || explains_hint;
    return has_proof && critique_prove(proof, game, move);
}
