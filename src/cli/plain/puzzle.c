#include "coach/puzzle.h"
#include "base/date.h"
#include "base/lang.h"
#include "cli/plain/plain.h"
#include "cli/plain/prompt.h"
#include "coach/ladder.h"

static const Word ENDS[] = {
    {"left", "l", N_("Take the left pile")}, {"right", "r", N_("Take the right pile")}, {0}};
static const Word SEATS[] = {
    {"first", "1", N_("Take the first seat")}, {"second", "2", N_("Take the second seat")}, {0}};
static const Word AFTER[] = {{"next", "n", N_("Go on to the next puzzle")},
                             {"again", "m", N_("Try this puzzle again; it no longer counts")},
                             {0}};

static const Word *present(Saved *saved, bool *warned) {
    Game *game = &saved->game;
    if (puzzle_state(game) == PUZZLE_OPEN && game_awaits_computer(game))
        match_play_computer(&game->match);
    const bool open = puzzle_state(game) == PUZZLE_OPEN;
    const bool fresh = open && game->match.made == 0;
    const Word *words = !open ? AFTER : game_awaits_seat(game) ? SEATS : ENDS;
    if (fresh)
        output_line("%s", puzzle_title(game).s);
    Notes notes = {0};
    puzzle_notes(game, &notes);
    output_notes(&notes, false);
    if (open)
        prompt_position(game, game->match.made);
    prompt_save(saved, warned);
    if (!open && game->puzzle.daily) {
        const Ladder ladder = ladder_read(date_today(), NO_DAY, output_listener());
        output_line("%s", ladder_streak_text(&ladder).s);
    }
    if (fresh || !open)
        prompt_mention(words, ALL_WORDS);
    return words;
}

void plain_puzzle(const Run *run, Saved *saved) {
    Game *game = &saved->game;
    uint64_t seed = run->settings.setup.deal.seed;
    for (bool warned = false;;) {
        const Word *words = present(saved, &warned);
        const int word = prompt_read(words, ALL_WORDS);
        Text error;
        if (word == WORD_QUIT)
            return;
        if (words == ENDS) {
            match_take(&game->match, word == 0 ? END_LEFT : END_RIGHT);
        } else if (words == SEATS) {
            game_sit(game, (Seat)word);
        } else if (word == 1) {
            puzzle_restart(game);
            saved_detach(saved);
        } else if (!ladder_go_on(saved, ++seed, output_listener(), &error)) {
            output_remark(error.s);
        }
    }
}
