/* A review in lines: all of it printed at once, or a step at a time. */
#include "coach/commentary.h"
#include "coach/explain.h"
#include "plain/plain.h"
#include "session/game_review.h"
#include "session/next_game.h"

enum { MOST_MOVES = 20 };

/* The words that are no requests. */
enum { FORWARD = REQUEST_COUNT, BACK, GO_TO, DONE, OTHER_ROW };

static const Word WORDS[] = {
    {"next", NULL, N_("Step forward"), FORWARD, NULL},
    {"back", NULL, N_("Step back"), BACK, NULL},
    {"move", NULL, N_("Go to the move of that number"), GO_TO, "N"},
    {"row", NULL, N_("Go to the match's row of that number"), OTHER_ROW, "N"},
    {"left", "l", N_("Try the left pile for whoever is to move"), REQUEST_LEFT, NULL},
    {"right", "r", N_("Try the right pile"), REQUEST_RIGHT, NULL},
    {"take", NULL, N_("Try so many piles for whoever is to move"), REQUEST_TAKE, "N"},
    {"undo", "u", N_("Take back a move that was tried"), REQUEST_UNDO, NULL},
    AID_WORDS,
    {"table", "t", N_("Tell the table's arithmetic for each move"), REQUEST_EXPLORE, NULL},
    {"mistakes", "x", N_("Play the row out again from each mistake"), REQUEST_MISTAKES, NULL},
    {"done", NULL, N_("Leave the review"), DONE, NULL},
    {0},
};

static void print_title(const Game *game) {
    print_line("%s", print_without_symbols(commentary_title(game).s).s);
}

static void print_round(const Game *game) {
    Notes notes = {0};
    prompt_position(game, 0);
    if (review_wrong_seat(game)) {
        review_describe_seat(game, &notes);
        review_explain(game, DECISION_SEAT, &notes);
        print_notes(&notes);
    }

    for (Judgement judgement = REVIEW_START;
         print_is_healthy() && review_next(&game->round, &judgement);) {
        notes.count = 0;
        review_describe_move(game, &judgement, &notes);
        if (judgement.loss > 0)
            review_explain(game, judgement.move, &notes);
        print_notes(&notes);
    }

    notes.count = 0;
    commentary_summary(game, &notes);
    review_compare_lines(game, _("Played"), 0, MOST_MOVES, &notes);
    print_notes(&notes);
}

void plain_print_review(const Game *game, bool with_title) {
    for (int index = 0; index <= game->match.earlier_count; index++) {
        Game then;
        Text error;
        if (!hotseat_game_after_round(&then, game, index, &error)) {
            print_line("%s", error.s);
            return;
        }
        if (with_title || hotseat_is_match(game))
            print_title(&then);
        print_round(&then);
        game_free(&then);
    }

    Notes notes = {0};
    if (hotseat_is_match(game))
        commentary_standing(game, &notes);
    print_notes(&notes);
}

void plain_print_arithmetic(const Round *round) {
    const Span cell = round_is_over(round) ? view_start(&round->table) : round_cell(round);
    Notes notes = {0};
    notes_say(&notes, TONE_PLAIN, explain_meaning(&round->table, VIEW_MARGIN, cell).s);
    explain_cell(&round->table, VIEW_MARGIN, cell, &notes);
    print_notes(&notes);
}

static bool is_live(const void *context, int meaning) {
    const GameReview *review = context;
    if (meaning == OTHER_ROW)
        return review->whole->match.earlier_count > 0;
    return meaning >= REQUEST_COUNT || meaning == REQUEST_EXPLORE ||
           game_review_allows(review, (Request)meaning);
}

static void tell(const GameReview *review) {
    Notes notes = {0};
    prompt_position(&review->shown, review->shown.round.made);
    game_review_notes(review, MOST_MOVES, true, &notes);
    print_notes(&notes);
}

static void take(GameReview *review, const char *typed) {
    int64_t count = 0;
    Text error = text_of(_("Type take and a count of piles, as in: take 2."));
    if (text_to_integer(typed, INT64_MIN, INT64_MAX, &count) &&
        game_review_take(review, count, &error))
        tell(review);
    else
        print_line("%s", error.s);
}

static void obey(GameReview *review, const Answer *answer) {
    const int last = game_review_last_step(review);
    int step = review->step;
    Text error;

    if (answer->meaning == REQUEST_EXPLORE) {
        plain_print_arithmetic(&review->shown.round);
    } else if (answer->meaning == REQUEST_TAKE) {
        take(review, answer->operand);
    } else if (answer->meaning == GO_TO &&
               !choice_read_number(answer->operand, 1, last, &step, &error)) {
        print_line("%s", error.s);
    } else if (answer->meaning >= REQUEST_COUNT) {
        game_review_go(
            review,
            clamp_int(step + (answer->meaning == FORWARD) - (answer->meaning == BACK), 0, last));
        tell(review);
    } else if (aid_words_point(&review->aids, answer)) {
        game_review_perform(review, (Request)answer->meaning);
        tell(review);
    }
}

/* Reads commands about one round, and returns the one that ends that. */
static Answer step_through_round(Session *session, GameReview *review) {
    const Commands commands = {WORDS, is_live, review};
    if (hotseat_is_match(review->whole))
        print_title(&review->game);
    prompt_mention(commands);

    for (;;) {
        Answer answer = prompt_read(commands);
        if (answer.leaving || answer.meaning == DONE || answer.meaning == OTHER_ROW)
            return answer;
        if (answer.meaning == REQUEST_MISTAKES) {
            Saved practice = practice_from_position(session, &review->game);
            answer.leaving = plain_play(session, &practice, OPENING_MISTAKES);
            return answer;
        }
        obey(review, &answer);
    }
}

Leaving plain_step_through_review(Session *session, const Game *game) {
    const int rounds = game->match.earlier_count + 1;
    for (int number = rounds;;) {
        GameReview review;
        Text error;
        Answer answer = {.leaving = LEAVING_FAILED};
        if (game_review_init(&review, game, number - 1, &error))
            answer = step_through_round(session, &review);
        else
            print_line("%s", error.s);
        game_review_free(&review);

        if (answer.leaving || answer.meaning != OTHER_ROW)
            return answer.leaving;
        if (!choice_read_number(answer.operand, 1, rounds, &number, &error))
            print_line("%s", error.s);
    }
}
