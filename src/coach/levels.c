/* The rows and the tutorials of the five levels.
 *
 * The dealer only promises that simple strategies fail on a row. A level asks for more, so this
 * file filters the dealer's rows, using proofs to tell which method each decision needs. */
#include "coach/levels.h"

#include "base/lang.h"
#include "game/heuristics.h"

enum {
    MOST_SEEDS = 5000,  /* after so many, any row will do */
    FEWEST_COUNTED = 3, /* blocks to count in master's tutorial */
    MOST_COUNTED = 5,
};

/* Choosing rows. */

static const Skill LEVEL_SKILLS[STARRED_LEVELS] = {
    [LEVEL_EASY] = SKILL_LOOK_AHEAD, [LEVEL_MEDIUM] = SKILL_COLOURS,  [LEVEL_HARD] = SKILL_FUSING,
    [LEVEL_EXPERT] = SKILL_FUSING,   [LEVEL_MASTER] = SKILL_COUNTING,
};

Level level_of_skill(Skill skill) {
    Level level = LEVEL_EASY;
    while (LEVEL_SKILLS[level] != skill)
        level++;
    return level;
}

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

/* Whether the row can be won just by holding down one key. */
static bool one_end_wins(const Round *round, End end) {
    const Seat seat = winning_seat(round);
    Position at = round_position(round);
    while (span_length(at.state.span) > 0)
        position_take(&at, at.turn == seat ? move_of_end(end)
                                           : evaluate_best_move(&round->table, &at.state));
    return position_lead(&at, seat) > 0;
}

/* The first two levels can be won with what they teach, and no heuristic wins the others. */
static bool suits_level(const Round *round, Level level) {
    if (one_end_wins(round, END_LEFT) || one_end_wins(round, END_RIGHT))
        return false;
    if (level == LEVEL_EASY || level == LEVEL_MEDIUM)
        return hardest_skill_needed(round) <= LEVEL_SKILLS[level];
    return heuristics_count_failures(&round->table, round->rules, winning_seat(round)) ==
           HEURISTIC_COUNT;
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
    if (!decides || !tempts || proof.skill != LEVEL_SKILLS[level])
        return false;
    if (level == LEVEL_EASY || level == LEVEL_MEDIUM)
        return suits_level(round, level);
    return proof_is_nested(&proof) == (level == LEVEL_EXPERT);
}

bool level_deal(Game *game, Setup setup, Purpose purpose, Text *error) {
    const Level level = setup.deal.level;
    for (int tries = 1;; tries++, setup.seed++) {
        if (!game_init(game, &setup, NULL, error))
            return false;
        if (!round_solve(&game->round, error)) {
            game_free(game);
            return false;
        }

        const bool suits = purpose == PURPOSE_LEVEL ? suits_level(&game->round, level)
                                                    : suits_tutorial(&game->round, level);
        if (suits || tries == MOST_SEEDS)
            return true;
        game_free(game);
    }
}

/* Tutorials. */

static const struct {
    const char *title, *about;
    const char *first, *later; /* said before the first decision, and before each later one */
    const char *brief;         /* replaces both in a small window */
} TUTORIALS[STARRED_LEVELS] = {
    [LEVEL_EASY] =
        {N_("Uncover"), N_("Six piles. The larger end is often a trap: see what it uncovers."),
         N_("A peak is a pile at least as large as both neighbours. Take the end beside "
            "one, and you hand it over, then get the pile behind it."),
         N_("Now you. An end beside a peak is worth end - peak + next; any other is "
            "worth itself. Take the one that is worth more."),
         N_("A peak has no larger neighbour. An end beside one is worth end - peak + next.")},
    [LEVEL_MEDIUM] = {N_("Colours"),
                      N_("Ten piles. Add up every second pile, and take the richer colour."),
                      N_("Colour the piles in turn. With an even count, the ends differ: take a ●, "
                         "and the computer can reach only ○, which uncovers a ● for you again. So "
                         "you can have all of one colour. Take the richer."),
                      N_("The ends differ again. Keep to your colour, or change if the other is "
                         "now the richer."),
                      N_("Take the richer colour every turn.")},
    [LEVEL_HARD] =
        {N_("Peaks"),
         N_("Thirteen piles, moving second. Fuse every peak, then take the larger end."),
         N_("Any peak, not only one beside an end, acts with its neighbours as one block: left - "
            "peak + right. Fuse every peak. Then the larger end is always best."),
         N_("Blocks that are untouched stay as they are. Fuse any peak that is left, and take the "
            "larger end."),
         N_("A peak has no larger neighbour. Fuse each (left - peak + right), and take the larger "
            "end.")},
    [LEVEL_EXPERT] =
        {N_("Peaks within peaks"),
         N_("Thirteen piles, and the computer has the colours. Blocks make new peaks."),
         N_("A block is fused like any pile, and a small block can make its neighbour a new peak. "
            "Work from left to right, and look one step back after each fusion."),
         N_("Only blocks that were opened have changed. Fuse what is left of them, and take the "
            "larger end."),
         N_("Fuse every peak, then take the larger end.")},
    [LEVEL_MASTER] =
        {N_("Count"), N_("Fifteen piles, some negative. Count the row to choose your seat."),
         N_("With no peak left, the players take the blocks in turn, largest first. So fuse them "
            "all, then add and subtract in that order: that is the first seat's margin."),
         N_("Now play it by peaks: fuse, and take the larger end. Of two negative ends, that is "
            "the one nearer 0."),
         N_("Fuse every peak, then count the blocks.")},
};

const char *tutorial_title(Level level) {
    return _(TUTORIALS[level].title);
}

const char *tutorial_about(Level level) {
    return _(TUTORIALS[level].about);
}

bool tutorial_is_opening(const Game *game) {
    return game->deal.level == LEVEL_MASTER ? game_awaits_seat(game) : !game_can_undo(game);
}

void tutorial_notes(const Game *game, Notes *notes) {
    const Level level = game->deal.level;
    const char *words = tutorial_is_opening(game) ? TUTORIALS[level].first : TUTORIALS[level].later;
    Note *note = notes_add(notes, NULL, TONE_STRONG, "%s", _(words));
    note->has_symbols = true;

    /* Once the seat is chosen, master is played just like expert. */
    const bool has_counted = level == LEVEL_MASTER && !game_awaits_seat(game);
    note->brief = text_of(_(TUTORIALS[has_counted ? LEVEL_EXPERT : level].brief));
}
