#include "base/text.h"
#include "coach/commentary.h"
#include "coach/explain.h"
#include "coach/scoreboard.h"
#include "plain/plain.h"
#include "plain/print.h"
#include "plain/prompt.h"
#include "session/game_review.h"

enum { MOST_MOVES = 20 };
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

static void print_row(const Game *game) {
    Notes notes = {0};
    prompt_position(game, 0);
    if (review_wrong_seat(game)) {
        critique_seat(game, &notes);
        critique_reason(game, CRITIQUE_SEAT, &notes);
        print_notes(&notes, false);
    }

    for (Judgement judgement = REVIEW_START;
         print_is_healthy() && review_next(&game->match, &judgement);) {
        notes.count = 0;
        critique_move(game, &judgement, &notes);
        if (judgement.loss > 0)
            critique_reason(game, judgement.move, &notes);
        print_notes(&notes, false);
    }

    notes.count = 0;
    report_summary(game, &notes);
    critique_lines(game, _("Played"), 0, MOST_MOVES, &notes);
    print_notes(&notes, false);
}

void plain_print_review(const Game *game) {
    if (!hotseat_is_match(game)) {
        print_row(game);
        return;
    }

    for (int index = 0; index <= game->series.earlier_count; index++) {
        Game then;
        Text error;
        if (!hotseat_look_back(&then, game, index, &error)) {
            print_line("%s", error.s);
            return;
        }
        print_line("%s", print_without_symbols(report_title(&then).s).s);
        print_row(&then);
        game_free(&then);
    }

    Notes notes = {0};
    scoreboard_standing(game, &notes);
    print_notes(&notes, false);
}

void plain_print_arithmetic(const Match *match) {
    const Span cell = match_is_over(match) ? view_start(&match->table) : match_cell(match);
    Notes notes = {0};
    notes_add(&notes, NULL, TONE_PLAIN, "%s", explain_meaning(&match->table, VIEW_MARGIN, cell).s);
    explain_cell(&match->table, VIEW_MARGIN, cell, &notes);
    print_notes(&notes, false);
}

static LiveWords live_words(const Study *study) {
    LiveWords live = 0;
    for (int k = 0; WORDS[k].name; k++) {
        const int meaning = WORDS[k].meaning;
        const bool has_mistakes = meaning == REQUEST_MISTAKES && study->game == study->whole &&
                                  review_mistake_count(study->game) > 0;
        const bool is_own =
            meaning == OTHER_ROW ? study->whole->series.earlier_count > 0 : meaning >= FORWARD;
        if (is_own || meaning == REQUEST_EXPLORE || has_mistakes ||
            study_allows(study, (Request)meaning))
            live |= (LiveWords)1 << k;
    }
    return live;
}

static void tell(const Study *study) {
    Notes notes = {0};
    prompt_position(&study->shown, study->shown.match.made);
    study_notes(study, MOST_MOVES, true, &notes);
    print_notes(&notes, false);
}

static void take(Study *study, const char *typed) {
    int64_t count = 0;
    Text error = text_of(_("Type take and a count of piles, as in: take 2."));
    if (text_to_integer(typed, INT64_MIN, INT64_MAX, &count) && study_take(study, count, &error))
        tell(study);
    else
        print_line("%s", error.s);
}

static void obey(Study *study, const Answer *answer) {
    const int last = study_last_step(study);
    int step = study->step;
    Text error;

    if (answer->meaning == REQUEST_EXPLORE) {
        plain_print_arithmetic(&study->shown.match);
    } else if (answer->meaning == REQUEST_TAKE) {
        take(study, answer->operand);
    } else if (answer->meaning == GO_TO &&
               !choice_read_number(answer->operand, 1, last, &step, &error)) {
        print_line("%s", error.s);
    } else if (answer->meaning >= FORWARD) {
        study_go(study, clamp_int(step + (answer->meaning == FORWARD) - (answer->meaning == BACK),
                                  0, last));
        tell(study);
    } else if (aid_words_point(&study->aids, answer, &study->game->match.row, study_live(study))) {
        study_perform(study, (Request)answer->meaning);
        tell(study);
    }
}

static Answer fail(const Text *error) {
    print_line("%s", error->s);
    return (Answer){.leaving = LEAVING_FAILED};
}

static bool ends_study(const Answer *answer) {
    return answer->leaving || answer->meaning == DONE || answer->meaning == REQUEST_MISTAKES ||
           answer->meaning == OTHER_ROW;
}

static Answer study_row(const Game *game, const Game *whole) {
    Study study;
    Text error;
    if (!study_init(&study, game, &error))
        return fail(&error);

    study.whole = whole;
    if (hotseat_is_match(whole))
        print_line("%s", print_without_symbols(report_title(game).s).s);
    prompt_mention(WORDS, live_words(&study));
    Answer answer = prompt_read(WORDS, live_words(&study));
    while (!ends_study(&answer)) {
        obey(&study, &answer);
        answer = prompt_read(WORDS, live_words(&study));
    }
    study_free(&study);
    return answer;
}

Answer plain_study(const Game *game) {
    const int rows = game->series.earlier_count + 1;
    Answer answer = study_row(game, game);

    for (int number = rows; !answer.leaving && answer.meaning == OTHER_ROW;) {
        Game then;
        Text error;
        if (!choice_read_number(answer.operand, 1, rows, &number, &error))
            print_line("%s", error.s);
        if (!hotseat_look_back(&then, game, number - 1, &error))
            return fail(&error);
        answer = study_row(&then, game);
        game_free(&then);
    }
    return answer;
}
