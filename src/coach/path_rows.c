#include "coach/path_rows.h"

#include "game/thumb.h"

enum { MOST_SEEDS = 5000, FEWEST_COUNTED = 3, MOST_COUNTED = 5 };

static const Skill SKILLS[PATH_STEPS] = {SKILL_UNCOVER, SKILL_COLOURS, SKILL_PEAKS, SKILL_PEAKS,
                                         SKILL_COUNT};

Level path_rows_step(Skill skill) {
    Level step = LEVEL_EASY;
    while (SKILLS[step] != skill)
        step++;
    return step;
}

static Seat winning_seat(const Match *match) {
    return match_par(match, SEAT_FIRST) > 0 ? SEAT_FIRST : SEAT_SECOND;
}

/* The hardest method that the winner needs along the best line. */
static Skill hardest_need(const Match *match) {
    const Table *table = &match->table;
    Skill hardest = SKILL_UNCOVER;
    Proof proof;

    for (Position at = match_position(match); span_length(at.state.span) > 1;) {
        const End best = table_best(table, at.state.span);
        if (at.turn == winning_seat(match) &&
            table_loss(table, at.state.span, end_other(best)) > 0) {
            proof_of_move(&proof, table, at.state.span);
            hardest = proof.skill > hardest ? proof.skill : hardest;
        }
        position_take(&at, move_of_end(best));
    }
    return hardest;
}

static bool one_key_wins(const Match *match, End end) {
    const Seat seat = winning_seat(match);
    Position at = match_position(match);
    while (span_length(at.state.span) > 0)
        position_take(&at,
                      at.turn == seat ? move_of_end(end) : outlook_best(&match->table, &at.state));
    return position_lead(&at, seat) > 0;
}

/* The first two steps can be won with what they teach, and no rule of thumb wins the others. */
static bool suits_step(const Match *match, Level step) {
    if (one_key_wins(match, END_LEFT) || one_key_wins(match, END_RIGHT))
        return false;
    if (step <= LEVEL_MEDIUM)
        return hardest_need(match) <= SKILLS[step];
    return thumb_count_failures(&match->table, match->rules, winning_seat(match)) == THUMB_COUNT;
}

/* The very first decision needs the method, in the form that the step brings. */
static bool shows_method(const Match *match, Level step) {
    const Table *table = &match->table;
    Proof proof;
    if (step == LEVEL_MASTER) {
        proof_of_seat(&proof, table);
        return proof.blocks.count >= FEWEST_COUNTED && proof.blocks.count <= MOST_COUNTED;
    }

    Position at = match_position(match);
    if (winning_seat(match) == SEAT_SECOND)
        position_take(&at, outlook_best(table, &at.state));
    proof_of_move(&proof, table, at.state.span);

    const End worse = end_other(proof.better);
    const bool decides =
        table_loss(table, at.state.span, worse) > position_finish(&at, table, at.turn);
    const bool tempts = row_end(&match->row, at.state.span, worse) >
                        row_end(&match->row, at.state.span, proof.better);
    if (!decides || !tempts || proof.skill != SKILLS[step])
        return false;
    if (step <= LEVEL_MEDIUM)
        return suits_step(match, step);
    return proof_is_nested(&proof) == (step == LEVEL_EXPERT);
}

bool path_rows_deal(Game *game, Setup setup, PathRole role, Text *error) {
    const Level step = setup.deal.level;
    for (int tries = 1;; tries++, setup.seed++) {
        if (!game_init(game, &setup, NULL, error))
            return false;
        if (!match_solve(&game->match, error)) {
            game_free(game);
            return false;
        }

        const bool suits =
            role == PATH_STEP ? suits_step(&game->match, step) : shows_method(&game->match, step);
        if (suits || tries == MOST_SEEDS)
            return true;
        game_free(game);
    }
}
