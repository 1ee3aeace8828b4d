/* The rows of the five levels.
 *
 * The dealer only promises that simple strategies fail on a row. A level asks for more, so this
 * file filters the dealer's rows, using proofs to tell which method each decision needs. */
#include "coach/levels.h"

#include "game/heuristics.h"

enum {
    MOST_SEEDS = 5000,  /* after so many, any row will do */
    FEWEST_COUNTED = 3, /* blocks to count in master's tutorial */
    MOST_COUNTED = 5,
};

static const struct {
    Skill skill;
    const char *about;
} LEVELS[STARRED_LEVELS] = {
    [LEVEL_EASY] = {SKILL_LOOK_AHEAD, N_("Six piles. The larger end is often a trap.")},
    [LEVEL_MEDIUM] = {SKILL_COLOURS, N_("Ten piles. Looking one move ahead is no longer enough.")},
    [LEVEL_HARD] = {SKILL_FUSING, N_("Thirteen piles, and the computer moves first.")},
    [LEVEL_EXPERT] = {SKILL_FUSING, N_("Thirteen piles, and no rule of thumb wins.")},
    [LEVEL_MASTER] = {SKILL_COUNTING,
                      N_("Fifteen piles, some negative, and you choose who moves first.")},
};

const char *level_method(Level level) {
    return level == LEVEL_EXPERT ? _("Fusing again") : _(SKILL_TITLES[LEVELS[level].skill]);
}

const char *level_about(Level level) {
    return _(LEVELS[level].about);
}

Level level_of_skill(Skill skill) {
    Level level = LEVEL_EASY;
    while (LEVELS[level].skill != skill)
        level++;
    return level;
}

/* Choosing rows. */

static Seat winning_seat(const Round *round) {
    return round_best_margin(round, SEAT_FIRST) > 0 ? SEAT_FIRST : SEAT_SECOND;
}

/* The hardest method that the winner needs along the best line. */
static Skill hardest_skill_needed(const Round *round) {
    const Table *table = &round->table;
    Skill hardest = SKILL_LOOK_AHEAD;
    Proof proof;

    for (Position at = round_position(round); span_length(at.state.span) > 1;) {
        const End best = table_best(table, at.state.span);
        if (at.turn == winning_seat(round) &&
            table_loss(table, at.state.span, end_other(best)) > 0) {
            proof_of_move(&proof, table, at.state.span);
            hardest = proof.skill > hardest ? proof.skill : hardest;
        }
        position_take(&at, move_of_end(best));
    }
    return hardest;
}

/* The first two levels can be won with what they teach, and no heuristic wins the others. */
static bool suits_level(const Round *round, Level level) {
    /* Holding down one key must not win. */
    for (int move = 1; move <= 2; move++)
        if (heuristics_fixed_move_lead(&round->table, winning_seat(round), move, false) > 0)
            return false;
    if (level == LEVEL_EASY || level == LEVEL_MEDIUM)
        return hardest_skill_needed(round) <= LEVELS[level].skill;
    return heuristics_count_failures(&round->table, round->rules, winning_seat(round)) ==
           HEURISTIC_COUNT;
}

/* Whether a fused block is itself a part of a later fusion. */
static bool is_nested(const Proof *proof) {
    for (int k = 0; k < proof->blocks.count; k++)
        if (span_length(proof->blocks.items[k].piles) > 3)
            return true;
    return false;
}

/* In a tutorial the very first decision needs the level's method. The wrong end must be the larger
 * one, so that it tempts, and must lose the game. */
static bool suits_tutorial(const Round *round, Level level) {
    const Table *table = &round->table;
    Proof proof;
    if (level == LEVEL_MASTER) {
        proof_of_seat(&proof, table);
        return proof.blocks.count >= FEWEST_COUNTED && proof.blocks.count <= MOST_COUNTED;
    }

    Position at = round_position(round);
    if (winning_seat(round) == SEAT_SECOND)
        position_take(&at, evaluate_best_move(table, &at.state));
    proof_of_move(&proof, table, at.state.span);

    const End worse = end_other(proof.better);
    const bool decides =
        table_loss(table, at.state.span, worse) > position_final_lead(&at, table, at.turn);
    const bool tempts = row_end(&round->row, at.state.span, worse) >
                        row_end(&round->row, at.state.span, proof.better);
    if (!decides || !tempts || proof.skill != LEVELS[level].skill)
        return false;
    if (level == LEVEL_EASY || level == LEVEL_MEDIUM)
        return suits_level(round, level);
    return is_nested(&proof) == (level == LEVEL_EXPERT);
}

Game level_deal(Setup setup, Purpose purpose) {
    const Level level = setup.deal.level;
    for (int tries = 1;; tries++, setup.seed++) {
        Game game;
        if (!game_init(&game, &setup, NULL, IGNORED))
            continue; /* the dealer gave up on this seed */
        const bool suits = purpose == PURPOSE_LEVEL ? suits_level(&game.round, level)
                                                    : suits_tutorial(&game.round, level);
        if (suits || tries >= MOST_SEEDS)
            return game;
        game_free(&game);
    }
}
