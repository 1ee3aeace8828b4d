#include "learn/parity_game.h"

#include "learn/script.h"

/* 0 if the first player keeps to the piles of even index, and 1 if to the odd. */
static int chosen_parity(const Row *row) {
    const State start = state_start(&GAME_CLASSIC, row);
    return strategy_choose(STRATEGY_PARITY, NULL, &start, 0).end == END_LEFT ? 0 : 1;
}

const char *escape_colour(const Row *row, bool first_players) {
    const bool first_has_dark = chosen_parity(row) == 0;
    return first_has_dark == first_players ? "●" : "○";
}

static bool is_over(const Step *step) {
    return step->game.made == step->scene->row.count;
}

static void take(Step *step, End end) {
    GamePicture *game = &step->game;
    game->moves[game->made++] = (char)end;
    game->moves[game->made] = '\0';
    step->span = span_after(step->span, end);
}

void escape_force(Step *step) {
    const bool left_has_colour = step->span.i % 2 == chosen_parity(&step->scene->row);
    take(step, left_has_colour ? END_LEFT : END_RIGHT);
}

/* Replaces the step's prose with the sentence `name`. */
static void retell(Step *step, const char *name) {
    const Row *row = &step->scene->row;
    Placeholders colours = {0};
    sentence_set(&colours, "colour", escape_colour(row, true));
    sentence_set(&colours, "other_colour", escape_colour(row, false));

    step->source = prose_find(step->chapter, name);
    const State state = lesson_state(step);
    step->prose = sentence_fill(step->source, &colours, &step->scene->table, &state);
}

static void start_again(Step *step) {
    step->game.made = 0;
    step->span = row_span(&step->scene->row);
    escape_force(step);
    retell(step, "escape");
}

void escape_try(Step *step, End end) {
    if (is_over(step)) {
        start_again(step);
        return;
    }

    take(step, end);
    if (is_over(step)) {
        retell(step, "caught");
        return;
    }

    escape_force(step);
    retell(step, "trying");
}
