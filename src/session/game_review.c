#include "session/game_review.h"

#include <string.h>

#include "base/lang.h"
#include "coach/commentary.h"
#include "coach/scoreboard.h"
#include "session/request.h"

static int moves_before(const Study *study) {
    return max_int(study->step - 1, 0);
}

bool study_init(Study *study, const Game *game, Text *error) {
    *study = (Study){.game = game, .whole = game};
    aids_start(&study->aids, game->match.rules);
    if (!game_copy(&study->shown, game, error))
        return false;

    if (game_awaits_seat(game)) /* so that its moves can be tried */
        study->shown.seat = SEAT_FIRST;
    study_go(study, 0);
    return true;
}

void study_free(Study *study) {
    game_free(&study->shown);
}

int study_last_step(const Study *study) {
    return study->game->match.made + 1;
}

void study_go(Study *study, int step) {
    Match *shown = &study->shown.match;
    study->step = step;
    const char *moves = study->game->match.moves;
    memcpy(shown->moves, moves, strlen(moves) + 1);
    match_cut(shown, moves_before(study));
    aids_forget_remark(&study->aids);
}

Span study_live(const Study *study) {
    return match_live(&study->shown.match);
}

bool study_is_trying(const Study *study) {
    return study->shown.match.made > moves_before(study);
}

bool study_allows(const Study *study, Request request) {
    if (picking_owns(request))
        return request != REQUEST_MARK && picking_allows(&study->shown.match, request);
    if (request == REQUEST_UNDO)
        return study_is_trying(study);
    return aids_allows(&study->aids, request, study_live(study));
}

void study_perform(Study *study, Request request) {
    Match *shown = &study->shown.match;
    if (!study_allows(study, request))
        return;

    aids_forget_remark(&study->aids);
    if (request == REQUEST_UNDO)
        match_cut(shown, shown->made - 1);
    else if (picking_owns(request))
        match_take(shown, picking_move(request, 1));
    else
        aids_perform(&study->aids, request, &shown->row, study_live(study));
}

bool study_take(Study *study, int64_t count, Text *error) {
    if (!picking_check(&study->shown.match, count, error))
        return false;
    aids_forget_remark(&study->aids);
    match_take(&study->shown.match, move_of_count((int)count));
    return true;
}

/* The game in which the move that is being judged was made. */
static const Game *line_of(const Study *study) {
    return study_is_trying(study) ? &study->shown : study->game;
}

bool study_judge(const Study *study, Judgement *judgement) {
    const Match *match = &line_of(study)->match;
    const int move = study_is_trying(study) ? match->made - 1 : study->step - 1;
    if (move < 0 || move >= match->made)
        return false;

    const Position before = match_position_at(match, move);
    *judgement = review_judge(match, before, position_move(&before, match->moves));
    return true;
}

static bool shows_wrong_seat(const Study *study) {
    return study->step == 0 && !study_is_trying(study) && review_wrong_seat(study->game);
}

/* An aid takes the proof's place, so that the player can work it out. */
static bool find_mistake(const Study *study, int *move) {
    Judgement judgement = {0};
    const bool is_mistake = study_judge(study, &judgement) && judgement.loss > 0;
    *move = is_mistake ? judgement.move : CRITIQUE_SEAT;
    return (is_mistake || shows_wrong_seat(study)) && !aids_are_on(&study->aids);
}

bool study_proof(const Study *study, Proof *proof) {
    int move = 0;
    return find_mistake(study, &move) && critique_prove(proof, line_of(study), move);
}

void study_notes(const Study *study, int most_moves, bool in_words, Notes *notes) {
    const Game *game = study->game;
    Judgement judgement;
    const bool sums_up = !study_judge(study, &judgement);
    if (!sums_up)
        critique_move(line_of(study), &judgement, notes);
    else if (most_moves > 0 || !shows_wrong_seat(study))
        report_summary(game, notes);
    if (sums_up && hotseat_is_match(game))
        scoreboard_standing(study->whole, notes);
    if (shows_wrong_seat(study))
        critique_seat(game, notes);

    int move = 0;
    if (find_mistake(study, &move))
        critique_reason(line_of(study), move, notes);

    const AidsAudience audience = {.choosing_seat = shows_wrong_seat(study), .in_words = in_words};
    aids_notes(&study->aids, &game->match.row, study_live(study), audience, notes);

    /* At the end there is nothing ahead, so the whole game is shown again. */
    const bool at_end = match_is_over(&game->match) && moves_before(study) == game->match.made;
    const char *label = study_is_trying(study) ? _("Tried") : _("Played");
    if (most_moves > 0 && !aids_are_on(&study->aids))
        critique_lines(line_of(study), label, at_end ? 0 : moves_before(study), most_moves, notes);
}
