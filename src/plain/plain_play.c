/* A game or a puzzle in lines: words become requests, and their results become lines. */

#include "coach/commentary.h"
#include "coach/hint.h"
#include "plain/plain.h"
#include "session/briefing.h"
#include "session/next_game.h"

/* The words that are not simply a request. */
enum { TELL_AGAIN = REQUEST_COUNT, STUDY, NEXT_GAME };

static const Word WORDS[] = {
    {"left", "l", N_("Take the left pile"), REQUEST_LEFT, NULL},
    {"right", "r", N_("Take the right pile"), REQUEST_RIGHT, NULL},
    {"take", NULL, N_("Take so many piles from the left"), REQUEST_TAKE, "N"},
    {PROMPT_NUMBERS, NULL, NULL, REQUEST_TAKE, NULL},
    {"bid", NULL, N_("Name the price of moving first"), REQUEST_BID, "N"},
    {"first", "1", N_("Take the first seat"), REQUEST_FIRST, NULL},
    {"second", "2", N_("Take the second seat"), REQUEST_SECOND, NULL},
    {"hint", "h", N_("Tell the margin, the value of each move, and why"), REQUEST_ADVICE, NULL},
    AID_WORDS,
    {"table", "t", N_("Tell the table's arithmetic for each move"), REQUEST_EXPLORE, NULL},
    {"undo", "u", N_("Undo"), REQUEST_UNDO, NULL},
    {"undo", "u", N_("Take back the price"), REQUEST_UNDO_BID, NULL},
    {"redo", NULL, N_("Redo"), REQUEST_REDO, NULL},
    {"row", NULL, N_("Tell the position again"), TELL_AGAIN, NULL},
    {"best", "h", N_("Show the best possible margin, or the fair price"), REQUEST_BEST_POSSIBLE,
     NULL},
    {N_("par"), NULL, NULL, REQUEST_BEST_POSSIBLE, NULL},
    {"fair", "price", NULL, REQUEST_BEST_POSSIBLE, NULL},
    {"review", "v", N_("Review the game with the coach"), REQUEST_REVIEW, NULL},
    {"study", NULL, N_("Step through the game, and try other moves"), STUDY, NULL},
    {"mistakes", "x", N_("Play the row out again from each mistake"), REQUEST_MISTAKES, NULL},
    {"next", NULL, N_("Go on to the next mistake"), REQUEST_NEXT_MISTAKE, NULL},
    {"retry", NULL, N_("Retry from the mistake that cost most"), REQUEST_RETRY, NULL},
    {"retry", NULL, N_("Take back the mistake, and try again"), REQUEST_TRY_AGAIN, NULL},
    {"finish", NULL, N_("Have the rest of the row played out"), REQUEST_FINISH, NULL},
    {"return", NULL, N_("Play this row with seats swapped, and add the totals"), REQUEST_RETURN_LEG,
     NULL},
    {"rematch", "m", N_("Play this row again"), REQUEST_REMATCH, NULL},
    {"swap", "s", N_("Play this row from the other seat"), REQUEST_SWAP, NULL},
    {"harder", "+", N_("Deal a row of the next level"), REQUEST_NEXT_LEVEL, NULL},
    {"tutorial", "i", N_("Take this level's tutorial"), REQUEST_TUTORIAL, NULL},
    {N_("method"), NULL, NULL, REQUEST_TUTORIAL, NULL},
    {"new", "n", N_("Deal a new row"), REQUEST_NEW_ROW, NULL},
    {"next", NULL, NULL, NEXT_GAME, NULL},
    {"next", "n", N_("Go on to the next row of the match"), REQUEST_NEXT_ROW, NULL},
    {"new", "n", N_("Start another match"), REQUEST_NEW_MATCH, NULL},
    {"next", "n", N_("Go on to the next puzzle"), REQUEST_NEXT_PUZZLE, NULL},
    {"again", "m", N_("Try this puzzle again; it no longer counts"), REQUEST_AGAIN, NULL},
    {0},
};

static bool is_live(const void *context, int meaning) {
    const Referee *referee = context;
    const Game *game = referee_game(referee);
    if (meaning == NEXT_GAME)
        return game->mode == MODE_HOTSEAT && round_is_over(&game->round) &&
               referee_allows(referee, REQUEST_NEW_ROW);
    return meaning == TELL_AGAIN ||
           referee_allows(referee, meaning == STUDY ? REQUEST_REVIEW : (Request)meaning);
}

/* What was said goes out first, as saving is slow and may have something to add. */
static void save(Referee *referee) {
    fflush(stdout);
    referee_save(referee);
}

static void tell_help(const Referee *referee, HintLevel level) {
    const Game *game = referee_game(referee);
    Notes notes = {0};
    if (game_awaits_human(game))
        briefing_choices(&game->round, &notes);
    if (level >= HINT_MARGIN && game_awaits_human(game))
        hint_margin(game, &notes);
    if (level >= HINT_ENDS && game_awaits_human(game))
        hint_moves(game, &notes);

    briefing_help(referee, level, true, &notes);
    print_notes(&notes);
}

static void tell_verdict(Referee *referee) {
    Notes notes = {0};
    save(referee); /* which finds whether the result counts, and for a star */
    briefing_verdict(referee, false, true, &notes);
    if (hotseat_is_match(referee_game(referee)))
        commentary_rounds(referee_game(referee), &notes);
    print_notes(&notes);
    prompt_mention((Commands){WORDS, is_live, referee});
}

static void tell_task(const Referee *referee) {
    Notes notes = {0};
    briefing_task(referee, true, &notes);
    print_notes(&notes);
}

/* What led to the position, then the position itself. */
static void tell_game(Referee *referee, RequestResult result) {
    const Game *game = referee_game(referee);
    Notes notes = {0};
    if (result == RESULT_BEGUN || result == RESULT_SEATED)
        briefing_opening(referee, &notes);
    if (result == RESULT_BEGUN && !referee_is_decided(referee))
        commentary_standing(game, &notes);
    print_notes(&notes);
    if (result == RESULT_BEGUN && game_awaits_computer(game))
        prompt_position(game, game->round.made);
    if (result == RESULT_MOVED)
        print_line("%s", commentary_last_move(game).s);
    if (referee_perform(referee, REQUEST_COMPUTER_MOVE) == RESULT_MOVED)
        print_line("%s", commentary_last_move(game).s);

    if (referee_is_decided(referee)) {
        tell_verdict(referee);
        return;
    }
    if (result == RESULT_BEGUN || !referee->retry.count)
        tell_task(referee);
    prompt_position(game, game->round.made);
    tell_help(referee, referee->hint);
    print_line("%s", commentary_turn(game).s);
    if (hotseat_awaits_price(game))
        print_line(_("Type bid and a number, as in: bid 3."));
}

static void tell_puzzle(Referee *referee, RequestResult result) {
    const Game *game = referee_game(referee);
    referee_perform(referee, REQUEST_COMPUTER_MOVE);
    save(referee);

    Notes notes = {0};
    briefing_puzzle(referee, true, &notes);
    print_notes(&notes);
    const bool decided = referee_is_decided(referee);
    if (!decided)
        prompt_position(game, game->round.made);
    if (decided || result == RESULT_BEGUN)
        prompt_mention((Commands){WORDS, is_live, referee});
}

static void tell(Referee *referee, RequestResult result) {
    if (result == RESULT_BEGUN)
        print_line("%s", print_without_symbols(briefing_title(referee).s).s);

    if (referee_game(referee)->mode == MODE_PUZZLE)
        tell_puzzle(referee, result);
    else
        tell_game(referee, result);
}

static void perform(Referee *referee, Request request) {
    const Game *game = referee_game(referee);
    const bool repeats_warned_move =
        request_is_move(request) &&
        move_equal(request_move(request, referee->marked), referee->warned_move);
    const bool confirms = repeats_warned_move && referee_allows(referee, REQUEST_CONFIRM);
    if (referee_would_cost_star(referee, request))
        print_line(_("That is help, so this game earns no star."));
    const RequestResult result = referee_perform(referee, confirms ? REQUEST_CONFIRM : request);

    if (request == REQUEST_FUSE_NAMED && !referee->aids.refused)
        tell_task(referee); /* a tutorial says what has happened */

    Notes notes = {0};
    if (result == RESULT_WARNED)
        briefing_warning(referee, &notes);
    else if (request == REQUEST_ADVICE)
        tell_help(referee, HINT_WHY);
    else if (request == REQUEST_EXPLORE)
        plain_print_arithmetic(&game->round);
    else if (request == REQUEST_REVIEW)
        plain_print_review(game, false);
    else if (request == REQUEST_BEST_POSSIBLE)
        commentary_best_possible(game, &notes);
    else if (request_is_aid(request))
        aid_words_tell(&referee->aids, game_awaits_seat(game));
    else if (result != RESULT_REFUSED)
        tell(referee, result);

    if (result == RESULT_WARNED && referee_allows(referee, REQUEST_CONFIRM))
        notes_say(&notes, TONE_PLAIN, _("Type it again to play it anyway."));
    print_notes(&notes);
}

/* Marking again would drop the warning that a second `take` is meant to overrule. */
static void take(Referee *referee, const char *count) {
    Text error = text_of(_("Type take and a count of piles, as in: take 2."));
    if (!text_to_integer(count, INT64_MIN, INT64_MAX, &referee->offer) ||
        !request_check_count(&referee_game(referee)->round, referee->offer, &error)) {
        print_line("%s", error.s);
        return;
    }

    if (referee->offer != referee->marked)
        referee_perform(referee, REQUEST_MARK);
    perform(referee, REQUEST_TAKE);
}

static Leaving obey(Referee *referee, Answer answer) {
    if (answer.meaning == STUDY)
        answer.leaving = plain_step_through_review(referee->session, referee_game(referee));
    if (answer.leaving)
        return answer.leaving;

    Text error;
    if (answer.meaning == REQUEST_BID &&
        !hotseat_read_price(answer.operand, &referee->offer, &error)) {
        print_line("%s", error.s);
    } else if (answer.meaning == REQUEST_TAKE) {
        take(referee, answer.operand);
    } else if (answer.meaning == NEXT_GAME) {
        perform(referee, REQUEST_NEW_ROW);
    } else if (answer.meaning == TELL_AGAIN || answer.meaning == STUDY) {
        referee_perform(referee, REQUEST_CANCEL);
        tell(referee, RESULT_DONE);
    } else if (aid_words_point(&referee->aids, &answer)) {
        perform(referee, (Request)answer.meaning);
    }
    return LEAVING_DONE;
}

Leaving plain_play(Session *session, Saved *saved, Opening opening) {
    Referee referee;
    referee_init(&referee, session, saved, opening);

    tell(&referee, RESULT_BEGUN);
    if (referee_game(&referee)->mode != MODE_PUZZLE && !referee_is_decided(&referee))
        prompt_mention((Commands){WORDS, is_live, &referee});

    Leaving leaving = LEAVING_DONE;
    while (!leaving) {
        save(&referee);
        leaving = obey(&referee, prompt_read((Commands){WORDS, is_live, &referee}));
    }
    referee_free(&referee);
    return leaving;
}
