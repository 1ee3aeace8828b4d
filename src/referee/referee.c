#include "referee/referee.h"

#include "coach/puzzle.h"
#include "coach/review.h"
#include "referee/puzzles.h"
#include "referee/sequel.h"

static Game *game_of(Referee *referee) {
    return &referee->saved.record.game;
}

bool referee_is_decided(const Referee *referee) {
    const Game *game = referee_game(referee);
    if (game->mode == MODE_PUZZLE)
        return puzzle_state(game) != PUZZLE_OPEN;
    return match_is_over(&game->match);
}

static bool warns(const Referee *referee) {
    return referee->visit->settings.warn && referee_game(referee)->mode != MODE_PUZZLE;
}

/* The only place where a game becomes assisted. Help after the result changes nothing. */
static void mark_help(Referee *referee, bool just_asked) {
    const bool has_help =
        just_asked || referee->hint != HINT_OFF || referee->shows_table || warns(referee);
    if (has_help && !referee_is_decided(referee))
        game_mark(game_of(referee), STANDING_ASSISTED);
}

/* HINT_AUTO is the margin on dealt easy rows against the computer, and otherwise off. */
static HintLevel hint_at_start(const Game *game, HintLevel wanted) {
    if (game->mode == MODE_PUZZLE)
        return HINT_OFF;
    if (wanted != HINT_AUTO)
        return wanted;

    const bool is_easy = game->mode == MODE_PLAY && game->dealt && game->deal.level == LEVEL_EASY;
    /* A game that was begun without help is not made assisted just by resuming it. */
    const bool resumed_unaided =
        game->match.made > 0 && game->started && game->standing == STANDING_UNAIDED;
    return is_easy && !resumed_unaided ? HINT_MARGIN : HINT_OFF;
}

static void begin(Referee *referee) {
    referee->hint = hint_at_start(referee_game(referee), referee->wanted_hint);
    referee->shows_table = referee->shows_par = false;
    referee->streak = text_of("");
}

bool referee_init(Referee *referee, Visit *visit, Saved *saved, Text *error) {
    *referee = (Referee){.visit = visit, .saved = *saved, .wanted_hint = visit->settings.hint};
    if (!match_solve(&game_of(referee)->match, error)) {
        saved_free(&referee->saved);
        return false;
    }

    begin(referee);
    mark_help(referee, false);
    return true;
}

void referee_free(Referee *referee) {
    visit_save(referee->visit, &referee->saved);
    saved_free(&referee->saved);
}

/* What games and puzzles share. */
static bool allows_move(const Referee *referee, Request request) {
    const Game *game = referee_game(referee);
    if (referee_is_decided(referee))
        return false;
    if (request == REQUEST_FIRST || request == REQUEST_SECOND)
        return game_awaits_seat(game);
    if (request == REQUEST_INSIST || request == REQUEST_RETHINK)
        return referee->doubted != 0;
    return request == REQUEST_REPLY ? game_awaits_computer(game) : game_awaits_human(game);
}

static bool allows_in_game(const Game *game, Request request) {
    const bool over = match_is_over(&game->match);
    switch (request) {
    case REQUEST_UNDO:
        return game_can_undo(game);
    case REQUEST_REDO:
        return game_can_redo(game);
    case REQUEST_HINT:
        return !over && !game_awaits_seat(game);
    case REQUEST_ADVICE:
        return game_awaits_human(game);
    case REQUEST_TABLE:
    case REQUEST_EXPLORE:
        return true;
    case REQUEST_PAR:
        return over && game->mode == MODE_HOTSEAT;
    case REQUEST_KEYS:
        return !over && game->mode == MODE_HOTSEAT;
    case REQUEST_REVIEW:
        return over;
    case REQUEST_MISTAKES:
        return over && review_mistake_count(game) > 0;
    default:
        return sequel_allows(game, request);
    }
}

bool referee_allows(const Referee *referee, Request request) {
    if (request <= REQUEST_SECOND)
        return allows_move(referee, request);
    if (referee_game(referee)->mode != MODE_PUZZLE)
        return allows_in_game(referee_game(referee), request);

    const bool follows_puzzle =
        request == REQUEST_NEXT_PUZZLE || request == REQUEST_AGAIN || request == REQUEST_EXPLORE;
    return follows_puzzle && referee_is_decided(referee);
}

static Ruling take(Referee *referee, End end) {
    Match *match = &game_of(referee)->match;
    if (warns(referee) && review_throws_win(match, end)) {
        referee->doubted = end;
        return RULING_DOUBTED;
    }
    match_take(match, end);
    return RULING_MOVED;
}

/* A game counts once, by its first result: that stays in the archive, and this becomes another. */
static void undo(Referee *referee) {
    Game *game = game_of(referee);
    if (match_is_over(&game->match) && game->standing != STANDING_PRACTICE) {
        visit_save(referee->visit, &referee->saved);
        if (!saved_is_archived(&referee->saved)) /* a named file may be all that has the result */
            visit_leave_named_file(referee->visit, &referee->saved);
        saved_detach(&referee->saved);
        game_mark(game, STANDING_PRACTICE);
    }
    game_undo(game);
}

static Ruling go_on(Referee *referee, Request request) {
    Text error;
    visit_save(referee->visit, &referee->saved);
    const bool begun =
        referee_game(referee)->mode == MODE_PUZZLE
            ? puzzles_go_on(referee->visit, &referee->saved, request, referee->next_rank, &error)
            : sequel_start(referee->visit, &referee->saved, request, &error);
    if (!begun) {
        visit_tell(referee->visit, error.s);
        return RULING_REFUSED;
    }

    if (request == REQUEST_NEXT_PUZZLE)
        referee->next_rank = 0;
    begin(referee);
    return request == REQUEST_RETRY ? RULING_JUMPED : RULING_BEGUN;
}

static Ruling carry_out(Referee *referee, Request request, End doubted) {
    Game *game = game_of(referee);
    switch (request) {
    case REQUEST_LEFT:
        return take(referee, END_LEFT);
    case REQUEST_RIGHT:
        return take(referee, END_RIGHT);
    case REQUEST_INSIST:
        match_take(&game->match, doubted);
        return RULING_MOVED;
    case REQUEST_REPLY:
        game_play_computer(game);
        return RULING_MOVED;
    case REQUEST_FIRST:
    case REQUEST_SECOND:
        game->seat = request == REQUEST_FIRST ? SEAT_FIRST : SEAT_SECOND;
        return RULING_SEATED;
    case REQUEST_UNDO:
        undo(referee);
        return RULING_JUMPED;
    case REQUEST_REDO:
        game_redo(game);
        return RULING_JUMPED;

    case REQUEST_HINT:
        referee->hint = referee->wanted_hint = (referee->hint + 1) % HINT_AUTO;
        return RULING_DONE;
    case REQUEST_TABLE:
        referee->shows_table = !referee->shows_table;
        return RULING_DONE;
    case REQUEST_PAR:
        referee->shows_par = !referee->shows_par;
        return RULING_DONE;
    case REQUEST_KEYS:
        referee->saved.record.split_keys = !referee->saved.record.split_keys;
        return RULING_DONE;
    case REQUEST_RETHINK:
    case REQUEST_ADVICE:
    case REQUEST_EXPLORE:
    case REQUEST_REVIEW:
    case REQUEST_MISTAKES:
        return RULING_DONE;

    default:
        return go_on(referee, request);
    }
}

Ruling referee_perform(Referee *referee, Request request) {
    if (!referee_allows(referee, request))
        return RULING_REFUSED;
    const End doubted = referee->doubted;
    referee->doubted = 0;

    const Ruling ruling = carry_out(referee, request, doubted);
    mark_help(referee,
              request == REQUEST_UNDO || request == REQUEST_ADVICE || request == REQUEST_EXPLORE);

    const bool is_answer = ruling == RULING_MOVED || ruling == RULING_SEATED;
    const bool ends_puzzle =
        is_answer && referee_game(referee)->mode == MODE_PUZZLE && referee_is_decided(referee);
    if (ends_puzzle && !referee->next_rank)
        referee->next_rank = puzzles_judge(referee->visit, game_of(referee));
    return ruling;
}

bool referee_settle(Referee *referee) {
    const Game *game = referee_game(referee);
    const Standing standing = game->standing;
    visit_save(referee->visit, &referee->saved);

    const bool lacks_streak =
        game->puzzle.daily && referee_is_decided(referee) && !referee->streak.s[0];
    if (lacks_streak)
        referee->streak = puzzles_streak(referee->visit);
    return lacks_streak || game->standing != standing;
}
