#include "coach/levels.h"

#include "base/lang.h"
#include "game/heuristics.h"

enum { MOST_SEEDS = 5000, FEWEST_COUNTED = 3, MOST_COUNTED = 5 };

static const Skill SKILLS[STARRED_LEVELS] = {SKILL_LOOK_AHEAD, SKILL_COLOURS, SKILL_FUSING,
                                             SKILL_FUSING, SKILL_COUNTING};

Level level_of_skill(Skill skill) {
    Level step = LEVEL_EASY;
    while (SKILLS[step] != skill)
        step++;
    return step;
}

static Seat winning_seat(const Round *round) {
    return round_best_margin(round, SEAT_FIRST) > 0 ? SEAT_FIRST : SEAT_SECOND;
}

/* The hardest method that the winner needs along the best line. */
static Skill hardest_need(const Round *round) {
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

static bool one_key_wins(const Round *round, End end) {
    const Seat seat = winning_seat(round);
    Position at = round_position(round);
    while (span_length(at.state.span) > 0)
        position_take(&at, at.turn == seat ? move_of_end(end)
                                           : evaluate_best_move(&round->table, &at.state));
    return position_lead(&at, seat) > 0;
}

/* The first two steps can be won with what they teach, and no rule of thumb wins the others. */
static bool suits_step(const Round *round, Level step) {
    if (one_key_wins(round, END_LEFT) || one_key_wins(round, END_RIGHT))
        return false;
    if (step <= LEVEL_MEDIUM)
        return hardest_need(round) <= SKILLS[step];
    return heuristics_count_failures(&round->table, round->rules, winning_seat(round)) ==
           HEURISTIC_COUNT;
}

/* The very first decision needs the method, in the form that the step brings. */
static bool shows_method(const Round *round, Level step) {
    const Table *table = &round->table;
    Proof proof;
    if (step == LEVEL_MASTER) {
        proof_of_seat(&proof, table);
        return proof.blocks.count >= FEWEST_COUNTED && proof.blocks.count <= MOST_COUNTED;
    }

    Position at = round_position(round);
    if (winning_seat(round) == SEAT_SECOND)
        position_take(&at, evaluate_best_move(table, &at.state));
    proof_of_move(&proof, table, at.state.span);

    const End worse = end_other(proof.better);
    const bool decides =
        table_loss(table, at.state.span, worse) > position_finish(&at, table, at.turn);
    const bool tempts = row_end(&round->row, at.state.span, worse) >
                        row_end(&round->row, at.state.span, proof.better);
    if (!decides || !tempts || proof.skill != SKILLS[step])
        return false;
    if (step <= LEVEL_MEDIUM)
        return suits_step(round, step);
    return proof_is_nested(&proof) == (step == LEVEL_EXPERT);
}

bool level_deal(Game *game, Setup setup, Purpose purpose, Text *error) {
    const Level step = setup.deal.level;
    for (int tries = 1;; tries++, setup.seed++) {
        if (!game_init(game, &setup, NULL, error))
            return false;
        if (!round_solve(&game->round, error)) {
            game_free(game);
            return false;
        }

        const bool suits = purpose == PURPOSE_LEVEL ? suits_step(&game->round, step)
                                                    : shows_method(&game->round, step);
        if (suits || tries == MOST_SEEDS)
            return true;
        game_free(game);
    }
}

/* What is said before the first decision, and before each later one. */
static const struct {
    const char *title, *about, *first, *later;
} PRIMERS[STARRED_LEVELS] = {
    [LEVEL_EASY] = {N_("Uncover"),
                    N_("Six piles. The larger end is often a trap: see what it uncovers."),
                    N_("A peak is a pile at least as large as both neighbours. Take the end beside "
                       "one, and you hand it over, then get the pile behind it."),
                    N_("Now you. An end beside a peak is worth end - peak + next; any other is "
                       "worth itself. Take the one that is worth more.")},
    [LEVEL_MEDIUM] = {N_("Colours"),
                      N_("Ten piles. Add up every second pile, and take the richer colour."),
                      N_("Colour the piles in turn. With an even count, the ends differ: take a ●, "
                         "and the computer can reach only ○, which uncovers a ● for you again. So "
                         "you can have all of one colour. Take the richer."),
                      N_("The ends differ again. Keep to your colour, or change if the other is "
                         "now the richer.")},
    [LEVEL_HARD] =
        {N_("Peaks"),
         N_("Thirteen piles, moving second. Fuse every peak, then take the larger end."),
         N_("Any peak, not only one beside an end, acts with its neighbours as one block: left - "
            "peak + right. Fuse every peak. Then the larger end is always best."),
         N_("Blocks that are untouched stay as they are. Fuse any peak that is left, and take the "
            "larger end.")},
    [LEVEL_EXPERT] =
        {N_("Peaks within peaks"),
         N_("Thirteen piles, and the computer has the colours. Blocks make new peaks."),
         N_("A block is fused like any pile, and a small block can make its neighbour a new peak. "
            "Work from left to right, and look one step back after each fusion."),
         N_("Only blocks that were opened have changed. Fuse what is left of them, and take the "
            "larger end.")},
    [LEVEL_MASTER] =
        {N_("Count"), N_("Fifteen piles, some negative. Count the row to choose your seat."),
         N_("With no peak left, the players take the blocks in turn, largest first. So fuse them "
            "all, then add and subtract in that order: that is the first seat's margin."),
         N_("Now play it by peaks: fuse, and take the larger end. Of two negative ends, that is "
            "the one nearer 0.")},
};

const char *tutorial_title(Level step) {
    return _(PRIMERS[step].title);
}

const char *tutorial_about(Level step) {
    return _(PRIMERS[step].about);
}

bool tutorial_is_opening(const Game *game) {
    return game->deal.level == LEVEL_MASTER ? game_awaits_seat(game) : !game_can_undo(game);
}

/* For a small window. */
static const char *const BRIEFLY[STARRED_LEVELS] = {
    [LEVEL_EASY] =
        N_("A peak has no larger neighbour. An end beside one is worth end - peak + next."),
    [LEVEL_MEDIUM] = N_("Take the richer colour every turn."),
    [LEVEL_HARD] = (N_("A peak has no larger neighbour. Fuse each (left - peak + right), and take "
                       "the larger end.")),
    [LEVEL_EXPERT] = N_("Fuse every peak, then take the larger end."),
    [LEVEL_MASTER] = N_("Fuse every peak, then count the blocks."),
};

void tutorial_notes(const Game *game, Notes *notes) {
    const Level step = game->deal.level;
    const char *words = tutorial_is_opening(game) ? PRIMERS[step].first : PRIMERS[step].later;
    Note *note = notes_add(notes, NULL, TONE_STRONG, "%s", _(words));
    note->has_symbols = true;
    note->brief =
        text_of(_(BRIEFLY[step == LEVEL_MASTER && !game_awaits_seat(game) ? LEVEL_EXPERT : step]));
}
