#include "learn/parity_game.h"

#include "learn/script.h"

/* 0 if the first player keeps to the piles of even index, and 1 if to the odd. */
static int chosen_parity(const Row *row) {
    const State start = state_start(&GAME_CLASSIC, row);
    return strategy_choose(STRATEGY_PARITY, NULL, &start, 0).end == END_LEFT ? 0 : 1;
}

const char *parity_game_colour(const Row *row, bool first_players) {
    const bool first_has_dark = chosen_parity(row) == 0;
    return first_has_dark == first_players ? "●" : "○";
}

static bool is_over(const Step *step) {
    return step->game.made == step->round->row.count;
}

static void take(Step *step, End end) {
    GamePicture *game = &step->game;
    game->moves[game->made++] = (char)end;
    game->moves[game->made] = '\0';
    step->span = span_after(step->span, end);
}

void parity_game_force(Step *step) {
    const bool left_has_colour = step->span.i % 2 == chosen_parity(&step->round->row);
    take(step, left_has_colour ? END_LEFT : END_RIGHT);
}

/* Replaces the step's prose with the sentence `name`. */
static void retell(Step *step, const char *name) {
    const Row *row = &step->round->row;
    Placeholders colours = {0};
    sentence_set(&colours, "colour", parity_game_colour(row, true));
    sentence_set(&colours, "other_colour", parity_game_colour(row, false));

    step->source = prose_find(step->chapter, name);
    const State state = lesson_state(step);
    step->prose = sentence_fill(step->source, &colours, &step->round->table, &state);
}

static void start_again(Step *step) {
    step->game.made = 0;
    step->span = row_span(&step->round->row);
    parity_game_force(step);
    retell(step, "escape");
}

void parity_game_try(Step *step, End end) {
    if (is_over(step)) {
        start_again(step);
        return;
    }

    take(step, end);
    if (is_over(step)) {
        retell(step, "caught");
        return;
    }

    parity_game_force(step);
    retell(step, "trying");
}
