#include "session/referee.h"

#include <string.h>

#include "coach/levels.h"
#include "coach/progress.h"
#include "coach/puzzle.h"
#include "game/hotseat.h"
#include "session/next_game.h"
#include "session/request.h"

static Game *game_of(Referee *referee) {
    return &referee->saved.record.game;
}

static Span live_piles(const Referee *referee) {
    return match_live(&referee_game(referee)->match);
}

bool referee_is_decided(const Referee *referee) {
    const Game *game = referee_game(referee);
    if (game->mode == MODE_PUZZLE)
        return puzzle_state(game) != PUZZLE_OPEN;
    return match_is_over(&game->match);
}

bool referee_is_coached(const Referee *referee) {
    const PathRole role = referee_game(referee)->path;
    return role == PATH_PRIMER || role == PATH_DRILL;
}

static bool warns(const Referee *referee) {
    const bool is_test = referee_game(referee)->mode == MODE_PUZZLE || referee->round.count;
    return referee_is_coached(referee) || (referee->visit->settings.warn && !is_test);
}

/* The only place where a game becomes assisted. Help after the result changes nothing, and the
 * margin that HINT_AUTO shows is no help. */
static void mark_help(Referee *referee, bool just_asked) {
    const bool has_hint = referee->hint != HINT_OFF && referee->wanted_hint != HINT_AUTO;
    const bool has_help = just_asked || has_hint || referee->shows_table ||
                          aids_are_on(&referee->aids) || warns(referee);
    if (has_help && !referee_is_decided(referee))
        game_mark(game_of(referee), STANDING_ASSISTED);
}

/* HINT_AUTO is the margin on dealt easy rows against the computer, and otherwise off. */
static HintLevel hint_at_start(const Referee *referee) {
    const Game *game = referee_game(referee);
    if (game->mode == MODE_PUZZLE || referee_is_coached(referee) || referee->round.count)
        return HINT_OFF;
    if (referee->wanted_hint != HINT_AUTO)
        return referee->wanted_hint;

    const bool is_easy = game->mode == MODE_PLAY && game->dealt && game->deal.level == LEVEL_EASY;
    return is_easy ? HINT_MARGIN : HINT_OFF;
}

/* Each game starts without the aids, but for a primer, which has that of its method. */
static void begin(Referee *referee) {
    const Game *game = referee_game(referee);
    const bool is_primer = game->path == PATH_PRIMER;
    aids_start(&referee->aids, game->match.rules);
    referee->aids.colours = is_primer && game->deal.level == LEVEL_MEDIUM;
    referee->aids.blocks = is_primer && game->deal.level >= LEVEL_HARD;

    referee->hint = hint_at_start(referee);
    referee->shows_table = referee->shows_par = false;
    referee->knows_stars = referee->earned_star = false;
    referee->tally = text_of("");
    referee->offer = 0;
    referee->marked = 1;
    referee->tells_rules = !referee->visit->has_played && !archive_has_games();
}

static bool next_mistake(Referee *referee, Text *error) {
    Game next;
    if (!round_next(&referee->round, &next, error))
        return false;

    sequel_replace(referee->visit, &referee->saved, &next);
    saved_mark_loaded(&referee->saved); /* not worth a record until it is played */
    return true;
}

static bool start_round(Referee *referee, Text *error) {
    round_free(&referee->round);
    return round_init(&referee->round, referee_game(referee), error) &&
           next_mistake(referee, error);
}

bool referee_init(Referee *referee, Visit *visit, Saved *saved, Opening opening, Text *error) {
    memset(referee, 0, sizeof *referee); /* an initialiser would make a large copy on the stack */
    referee->visit = visit;
    referee->saved = *saved;
    referee->wanted_hint = visit->settings.hint;
    if (saved->archived.seen && !saved->archived.holds_another)
        saved_mark_loaded(&referee->saved);

    const bool ready = match_solve(&game_of(referee)->match, error) &&
                       (opening == OPENING_GAME || start_round(referee, error));
    if (!ready) {
        round_free(&referee->round);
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
    round_free(&referee->round);
}

/* What games and puzzles share. */
static bool allows_move(const Referee *referee, Request request) {
    const Game *game = referee_game(referee);
    if (referee_is_decided(referee))
        return false;
    if (request == REQUEST_BID)
        return hotseat_awaits_price(game);
    if (request == REQUEST_FIRST || request == REQUEST_SECOND)
        return game_awaits_seat(game) && !hotseat_awaits_price(game);
    if (request == REQUEST_INSIST || request == REQUEST_RETHINK)
        return referee->holdup == HOLDUP_MOVE && !referee_is_coached(referee);
    if (request == REQUEST_REPLY)
        return game_awaits_computer(game);
    return game_awaits_human(game) && picking_allows(&game->match, request);
}

static bool allows_in_game(const Referee *referee, Request request) {
    const Game *game = referee_game(referee);
    const bool over = match_is_over(&game->match);
    switch (request) {
    case REQUEST_UNDO: /* in a match, a result stands */
        return game_can_undo(game) && !(over && hotseat_is_match(game));
    case REQUEST_UNBID:
        return game_awaits_seat(game) && game->series.priced;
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
        return hotseat_is_finished(game) && !referee->round.count && review_mistake_count(game) > 0;
    case REQUEST_NEXT_MISTAKE:
        return referee->round.number < referee->round.count;
    default:
        return aids_allows(&referee->aids, request, live_piles(referee)) ||
               sequel_allows(game, request);
    }
}

bool referee_allows(const Referee *referee, Request request) {
    const Game *game = referee_game(referee);
    if (request <= REQUEST_SECOND)
        return allows_move(referee, request);
    if (game->mode != MODE_PUZZLE)
        return allows_in_game(referee, request);

    const bool looks_back =
        request == REQUEST_EXPLORE || (request == REQUEST_REVIEW && match_is_over(&game->match));
    return referee_is_decided(referee) && (looks_back || puzzles_allows(game, request));
}

/* A primer on peaks wants its first decision worked out, unless the blocks were put away. */
static bool wants_fusing(const Referee *referee) {
    const Game *game = referee_game(referee);
    if (game->path != PATH_PRIMER || !referee->aids.blocks || !primer_is_opening(game))
        return false;

    Blocks blocks;
    aids_blocks(&referee->aids, &game->match.row, live_piles(referee), &blocks);
    return blocks_count_peaks(&blocks) > 0;
}

static Ruling hold(Referee *referee, Holdup holdup, Move move) {
    referee->holdup = holdup;
    referee->doubted = move;
    return RULING_DOUBTED;
}

static Ruling take(Referee *referee, Move move) {
    Match *match = &game_of(referee)->match;
    if (wants_fusing(referee))
        return hold(referee, HOLDUP_UNFUSED, (Move){0});
    if (warns(referee) && review_throws_win(match, move))
        return hold(referee, HOLDUP_MOVE, move);

    match_take(match, move);
    return RULING_MOVED;
}

static Ruling mark(Referee *referee) {
    Text error;
    if (!picking_check(&referee_game(referee)->match, referee->offer, &error)) {
        visit_tell(referee->visit, error.s);
        return RULING_REFUSED;
    }
    referee->marked = (int)referee->offer;
    return RULING_DONE;
}

static Ruling sit(Referee *referee, Seat seat) {
    Game *game = game_of(referee);
    if (wants_fusing(referee))
        return hold(referee, HOLDUP_UNFUSED, (Move){0});
    if (referee_is_coached(referee) && match_par(&game->match, seat) < 0)
        return hold(referee, HOLDUP_SEAT, (Move){0});

    const bool second_name_chooses = game->series.bids && hotseat_chooser(game) == 1;
    game->seat = second_name_chooses ? seat_other(seat) : seat;
    game->chose_seat = !game->series.bids;
    return RULING_SEATED;
}

static Ruling set_price(Referee *referee, bool named) {
    Game *game = game_of(referee);
    game->series.priced = named;
    game->match.price = named ? referee->offer : 0;
    return RULING_PRICED;
}

/* A game counts once, by its first result: that stays in the archive, and this becomes another. */
static void undo(Referee *referee) {
    Game *game = game_of(referee);
    if (match_is_over(&game->match) && game->standing != STANDING_PRACTICE) {
        visit_save(referee->visit, &referee->saved);
        if (!saved_is_archived(&referee->saved)) /* a named file may be all that has the result */
            visit_leave_named_file(referee->visit, &referee->saved);
        saved_detach(&referee->saved);
        if (game->mode == MODE_HOTSEAT)
            game->series.carried = hotseat_score(game);
        game_mark(game, STANDING_PRACTICE);
    }
    game_undo(game);
}

static bool start_following(Referee *referee, Request request, Text *error) {
    if (referee_game(referee)->mode == MODE_PUZZLE)
        return puzzles_go_on(referee->visit, &referee->saved, request, referee->next_rank, error);
    if (request == REQUEST_MISTAKES)
        return start_round(referee, error);
    if (request == REQUEST_NEXT_MISTAKE)
        return next_mistake(referee, error);

    if (!sequel_start(referee->visit, &referee->saved, request, error))
        return false;
    if (request != REQUEST_RETRY)
        round_free(&referee->round);
    return true;
}

static Ruling go_on(Referee *referee, Request request) {
    Text error;
    visit_save(referee->visit, &referee->saved);
    if (!start_following(referee, request, &error)) {
        visit_tell(referee->visit, error.s);
        return RULING_REFUSED;
    }

    if (request == REQUEST_NEXT_PUZZLE)
        referee->next_rank = 0;
    begin(referee);
    return request == REQUEST_RETRY ? RULING_JUMPED : RULING_BEGUN;
}

static Ruling change_view(Referee *referee, Request request) {
    if (request == REQUEST_HINT)
        referee->hint = referee->wanted_hint = (referee->hint + 1) % HINT_AUTO;
    else if (request == REQUEST_TABLE)
        referee->shows_table = !referee->shows_table;
    else if (request == REQUEST_PAR)
        referee->shows_par = !referee->shows_par;
    else if (request == REQUEST_KEYS)
        referee->saved.record.split_keys = !referee->saved.record.split_keys;
    else if (aids_allows(&referee->aids, request, live_piles(referee)))
        aids_perform(&referee->aids, request, &referee_game(referee)->match.row,
                     live_piles(referee));
    return RULING_DONE;
}

static Ruling carry_out(Referee *referee, Request request, Move doubted) {
    Game *game = game_of(referee);
    switch (request) {
    case REQUEST_LEFT:
    case REQUEST_RIGHT:
    case REQUEST_TAKE:
        return take(referee, picking_move(request, referee->marked));
    case REQUEST_MARK:
        return mark(referee);
    case REQUEST_INSIST:
        match_take(&game->match, doubted);
        return RULING_MOVED;
    case REQUEST_REPLY:
        game_play_computer(game);
        return RULING_MOVED;
    case REQUEST_BID:
    case REQUEST_UNBID:
        return set_price(referee, request == REQUEST_BID);
    case REQUEST_FIRST:
        return sit(referee, SEAT_FIRST);
    case REQUEST_SECOND:
        return sit(referee, SEAT_SECOND);
    case REQUEST_UNDO:
        undo(referee);
        return RULING_JUMPED;
    case REQUEST_REDO:
        game_redo(game);
        return RULING_JUMPED;
    default:
        return request >= REQUEST_RETRY ? go_on(referee, request) : change_view(referee, request);
    }
}

static void judge_result(Referee *referee) {
    Game *game = game_of(referee);
    referee->knows_stars = false;
    referee->visit->has_played = true;
    if (referee->round.count)
        round_judge(&referee->round, game);
    if (game->mode == MODE_PUZZLE && !referee->next_rank)
        referee->next_rank = puzzles_judge(referee->visit, game);
}

Ruling referee_perform(Referee *referee, Request request) {
    if (!referee_allows(referee, request))
        return RULING_REFUSED;
    const Move doubted = referee->doubted;
    referee->holdup = HOLDUP_NONE;
    referee->doubted = (Move){0};
    aids_forget_remark(&referee->aids);

    const Ruling ruling = carry_out(referee, request, doubted);
    mark_help(referee,
              request == REQUEST_UNDO || request == REQUEST_ADVICE || request == REQUEST_EXPLORE);

    if (ruling >= RULING_MOVED)
        referee->marked = 1;
    referee->earned_star &= ruling != RULING_JUMPED;
    const bool is_answer = ruling == RULING_MOVED || ruling == RULING_SEATED;
    if (is_answer && referee_is_decided(referee))
        judge_result(referee);
    return ruling;
}

/* A game that was not started from the path hears of stars only when it may have won one. */
static bool read_stars(Referee *referee) {
    const Game *game = referee_game(referee);
    const bool may_have_won = match_is_over(&game->match) && game->standing == STANDING_UNAIDED;
    if (referee->knows_stars || !path_is_step(game) || !(game->path == PATH_STEP || may_have_won))
        return false;

    Progress progress;
    Text ignored; /* the save has said what is wrong with the folder */
    progress_read(&progress, LISTENER_DEAF, &ignored);
    referee->stars = progress.stars[game->deal.level];
    referee->earned_star = progress_has_star_for(&progress, &referee->saved);
    referee->knows_stars = true;
    return true;
}

static bool read_tally(Referee *referee) {
    const Game *game = referee_game(referee);
    const bool ends_run = game->puzzle.kind == PUZZLE_RUN && run_lives(game) == 0;
    const bool ends_daily = game->puzzle.kind != PUZZLE_RUN && game->puzzle.daily;
    if (referee->tally.s[0] || !referee_is_decided(referee) || !(ends_run || ends_daily))
        return false;

    referee->tally = puzzles_tally(referee->visit, game);
    if (ends_run)
        referee->visit->parting = run_line(game);
    return true;
}

bool referee_settle(Referee *referee) {
    const Standing standing = referee_game(referee)->standing;
    visit_save(referee->visit, &referee->saved);

    const bool has_read = read_stars(referee) || read_tally(referee);
    return has_read || referee_game(referee)->standing != standing;
}
