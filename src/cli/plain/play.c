#include "base/lang.h"
#include "cli/plain/plain.h"
#include "cli/plain/prompt.h"
#include "coach/hint.h"
#include "coach/report.h"

typedef struct {
    const Settings *settings;
    Saved *saved;
    HintLevel hint;
    End doubted;
    bool warned;
} Plain;

enum { LEFT, RIGHT, HINT, UNDO, REDO, ROW, FIRST, SECOND, REVIEW, MISTAKES, RETRY, SEQUEL };

/* The last five are in the order of Sequel. */
static const Word WORDS[] = {
    {"left", "l", N_("Take the left pile")},
    {"right", "r", N_("Take the right pile")},
    {"hint", "h", N_("Tell the margin, the value of each end, and why")},
    {"undo", "u", N_("Undo")},
    {"redo", NULL, N_("Redo")},
    {"row", NULL, N_("Tell the position again")},
    {"first", "1", N_("Take the first seat")},
    {"second", "2", N_("Take the second seat")},
    {"review", "v", N_("Review the game with the coach")},
    {"mistakes", "x", N_("Try each mistake again, with the values hidden")},
    {"retry", NULL, N_("Retry from the move that cost most")},
    {"return", NULL, N_("Play this row with seats swapped, and add the totals")},
    {"rematch", "m", N_("Play this row again")},
    {"swap", "s", N_("Play this row from the other seat")},
    {"harder", NULL, N_("Deal a row of the next level")},
    {"new", "n", N_("Deal a new row")},
    {0},
};

static bool is_live(const Game *game, int word) {
    const Match *match = &game->match;
    const bool over = match_is_over(match);
    switch (word) {
    case LEFT:
    case RIGHT:
    case HINT:
        return game_awaits_human(game);
    case UNDO:
        return match_can_undo(match);
    case REDO:
        return match_can_redo(match);
    case FIRST:
    case SECOND:
        return game_awaits_seat(game);
    case MISTAKES:
        return over && review_mistake_count(match) > 0;
    case RETRY:
        return report_retry_move(game) >= 0;
    case SEQUEL + SEQUEL_RETURN_LEG:
        return game_offers_return_leg(game);
    case SEQUEL + SEQUEL_NEXT_LEVEL:
        return game_offers_next_level(game);
    default:
        return over || word == ROW || word == SEQUEL + SEQUEL_NEW_ROW;
    }
}

static unsigned live_words(const Game *game) {
    unsigned live = 0;
    for (int k = 0; WORDS[k].name; k++)
        live |= (unsigned)is_live(game, k) << k;
    return live;
}

static void tell_hints(Game *game, HintLevel level) {
    Notes notes = {0};
    if (level == HINT_OFF || !game_awaits_human(game))
        return;
    game->assisted = true;
    hint_margin(game, &notes);
    if (level >= HINT_ENDS)
        hint_ends(game, &notes);
    if (level == HINT_WHY)
        hint_why(game, &notes);
    output_notes(&notes, false);
}

/* Lets the computer move, and tells where that leaves things. */
static void present(Plain *plain) {
    Game *game = &plain->saved->game;
    if (game_awaits_computer(game)) {
        match_play_computer(&game->match);
        output_line("%s", report_last_move(game).s);
    }
    if (match_is_over(&game->match)) {
        Notes notes = {0};
        report_verdict(game, false, &notes);
        output_notes(&notes, false);
        prompt_mention(WORDS, live_words(game));
        return;
    }
    game->assisted |= plain->settings->warn;
    prompt_position(game, game->match.made);
    tell_hints(game, plain->hint);
    output_line("%s", report_turn(game).s);
}

static void tell_opening(const Game *game) {
    Notes notes = {0};
    if (report_is_opening(game))
        report_opening(game, &notes);
    output_notes(&notes, false);
}

static void begin(Plain *plain) {
    const Game *game = &plain->saved->game;
    plain->hint = hint_at_start(game, plain->settings->hint);
    output_line("%s", report_title(game).s);
    tell_opening(game);
    if (game_awaits_computer(game))
        prompt_position(game, game->match.made);
    present(plain);
}

static void take(Plain *plain, End end, End doubted) {
    Game *game = &plain->saved->game;
    if (plain->settings->warn && end != doubted && review_throws_win(&game->match, end)) {
        plain->doubted = end;
        Text warning = report_warning(game, end);
        text_sentence(&warning, "%s", _("Type it again to play it anyway."));
        output_line("%s", warning.s);
        return;
    }
    match_take(&game->match, end);
    output_line("%s", report_last_move(game).s);
    present(plain);
}

static void obey(Plain *plain, int word) {
    Game *game = &plain->saved->game;
    const End doubted = plain->doubted;
    Text error;
    plain->doubted = 0;
    if (word == LEFT || word == RIGHT) {
        take(plain, word == LEFT ? END_LEFT : END_RIGHT, doubted);
    } else if (word == HINT) {
        tell_hints(game, HINT_WHY);
    } else if (word == REVIEW) {
        plain_print_review(game);
    } else if (word == MISTAKES) {
        plain_drill(game);
    } else if (word >= SEQUEL) {
        if (saved_start_sequel(plain->saved, (Sequel)(word - SEQUEL), &error))
            begin(plain);
        else
            output_remark(error.s);
    } else {
        if (word == UNDO)
            saved_undo(plain->saved);
        if (word == REDO)
            match_redo(&game->match);
        if (word == RETRY)
            saved_retry(plain->saved, report_retry_move(game));
        if (word == FIRST || word == SECOND) {
            game_sit(game, word == FIRST ? SEAT_FIRST : SEAT_SECOND);
            tell_opening(game);
        }
        present(plain);
    }
}

void plain_play(const Run *run, Saved *saved) {
    Plain plain = {.settings = &run->settings, .saved = saved};
    begin(&plain);
    if (!match_is_over(&saved->game.match))
        prompt_mention(WORDS, live_words(&saved->game));
    for (;;) {
        prompt_save(saved, &plain.warned);
        const int word = prompt_read(WORDS, live_words(&saved->game));
        if (word == WORD_QUIT)
            return;
        obey(&plain, word);
    }
}
