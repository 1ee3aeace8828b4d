/* Words become requests, and rulings become lines. */
#include <stdio.h>

#include "coach/hint.h"
#include "coach/puzzle.h"
#include "coach/report.h"
#include "plain/plain.h"
#include "plain/print.h"
#include "referee/referee.h"

/* The one word that asks nothing of the referee. */
enum { TELL_AGAIN = REQUEST_COUNT };

static const Word WORDS[] = {
    {"left", "l", N_("Take the left pile"), REQUEST_LEFT, NULL},
    {"right", "r", N_("Take the right pile"), REQUEST_RIGHT, NULL},
    {"hint", "h", N_("Tell the margin, the value of each end, and why"), REQUEST_ADVICE, NULL},
    {"undo", "u", N_("Undo"), REQUEST_UNDO, NULL},
    {"redo", NULL, N_("Redo"), REQUEST_REDO, NULL},
    {"row", NULL, N_("Tell the position again"), TELL_AGAIN, NULL},
    {"first", "1", N_("Take the first seat"), REQUEST_FIRST, NULL},
    {"second", "2", N_("Take the second seat"), REQUEST_SECOND, NULL},
    {"review", "v", N_("Review the game with the coach"), REQUEST_REVIEW, NULL},
    {"mistakes", "x", N_("Try each mistake again, with the values hidden"), REQUEST_MISTAKES, NULL},
    {"retry", NULL, N_("Retry from the move that cost most"), REQUEST_RETRY, NULL},
    {"return", NULL, N_("Play this row with seats swapped, and add the totals"), REQUEST_RETURN_LEG,
     NULL},
    {"rematch", "m", N_("Play this row again"), REQUEST_REMATCH, NULL},
    {"swap", "s", N_("Play this row from the other seat"), REQUEST_SWAP, NULL},
    {"harder", NULL, N_("Deal a row of the next level"), REQUEST_NEXT_LEVEL, NULL},
    {"new", "n", N_("Deal a new row"), REQUEST_NEW_ROW, NULL},
    {"next", "n", N_("Go on to the next puzzle"), REQUEST_NEXT_PUZZLE, NULL},
    {"again", "m", N_("Try this puzzle again; it no longer counts"), REQUEST_AGAIN, NULL},
    {0},
};

static LiveWords live_words(const Referee *referee) {
    LiveWords live = 0;
    for (int k = 0; WORDS[k].name; k++) {
        const int meaning = WORDS[k].meaning;
        if (meaning == TELL_AGAIN || referee_allows(referee, (Request)meaning))
            live |= (LiveWords)1 << k;
    }
    return live;
}

/* What was said goes out first, as saving is slow and may have something to add. */
static void settle(Referee *referee) {
    fflush(stdout);
    referee_settle(referee);
}

static void tell_hints(const Game *game, HintLevel level) {
    if (level == HINT_OFF || !game_awaits_human(game))
        return;

    Notes notes = {0};
    hint_margin(game, &notes);
    if (level >= HINT_ENDS)
        hint_ends(game, &notes);
    if (level == HINT_WHY)
        hint_why(game, &notes);
    print_notes(&notes, false);
}

static void tell_opening(const Game *game) {
    Notes notes = {0};
    if (report_is_opening(game))
        report_opening(game, &notes);
    print_notes(&notes, false);
}

/* What led to the position, then the position itself. */
static void tell_game(Referee *referee, Ruling ruling) {
    const Game *game = referee_game(referee);
    if (ruling == RULING_BEGUN)
        print_line("%s", print_without_symbols(report_title(game).s).s);
    if (ruling == RULING_BEGUN || ruling == RULING_SEATED)
        tell_opening(game);
    if (ruling == RULING_BEGUN && game_awaits_computer(game))
        prompt_position(game, game->match.made);
    if (ruling == RULING_MOVED)
        print_line("%s", report_last_move(game).s);
    if (referee_perform(referee, REQUEST_REPLY) == RULING_MOVED)
        print_line("%s", report_last_move(game).s);

    if (referee_is_decided(referee)) {
        settle(referee); /* which may find that the result does not count */
        Notes notes = {0};
        report_verdict(game, false, &notes);
        print_notes(&notes, false);
        prompt_mention(WORDS, live_words(referee));
        return;
    }
    prompt_position(game, game->match.made);
    tell_hints(game, referee->hint);
    print_line("%s", report_turn(game).s);
}

static void tell_puzzle(Referee *referee, Ruling ruling) {
    const Game *game = referee_game(referee);
    referee_perform(referee, REQUEST_REPLY);
    if (ruling == RULING_BEGUN)
        print_line("%s", print_without_symbols(puzzle_title(game).s).s);

    Notes notes = {0};
    puzzle_notes(game, &notes);
    print_notes(&notes, false);
    const bool decided = referee_is_decided(referee);
    if (!decided)
        prompt_position(game, game->match.made);

    settle(referee);
    if (referee->streak.s[0])
        print_line("%s", referee->streak.s);
    if (decided || ruling == RULING_BEGUN)
        prompt_mention(WORDS, live_words(referee));
}

static void tell(Referee *referee, Ruling ruling) {
    if (referee_game(referee)->mode == MODE_PUZZLE)
        tell_puzzle(referee, ruling);
    else
        tell_game(referee, ruling);
}

static Leaving obey(Referee *referee, Request request) {
    const Game *game = referee_game(referee);
    const bool repeats_doubted = (request == REQUEST_LEFT && referee->doubted == END_LEFT) ||
                                 (request == REQUEST_RIGHT && referee->doubted == END_RIGHT);
    const Ruling ruling = referee_perform(referee, repeats_doubted ? REQUEST_INSIST : request);

    if (ruling == RULING_DOUBTED) {
        Text warning = report_warning(game, referee->doubted);
        text_sentence(&warning, "%s", _("Type it again to play it anyway."));
        print_line("%s", warning.s);
    } else if (request == REQUEST_ADVICE) {
        tell_hints(game, HINT_WHY);
    } else if (request == REQUEST_REVIEW) {
        plain_print_review(game);
    } else if (request == REQUEST_MISTAKES) {
        /* There, quit only ends the round. */
        return plain_drill(game) == LEAVING_MENU ? LEAVING_MENU : LEAVING_DONE;
    } else if (ruling != RULING_REFUSED) {
        tell(referee, ruling);
    }
    return LEAVING_DONE;
}

static Leaving converse(Referee *referee) {
    tell(referee, RULING_BEGUN);
    if (referee_game(referee)->mode != MODE_PUZZLE && !referee_is_decided(referee))
        prompt_mention(WORDS, live_words(referee));

    Leaving leaving = LEAVING_DONE;
    while (!leaving) {
        settle(referee);
        const Answer answer = prompt_read(WORDS, live_words(referee));
        if (answer.leaving)
            return answer.leaving;

        if (answer.meaning == TELL_AGAIN) {
            referee_perform(referee, REQUEST_RETHINK);
            tell(referee, RULING_DONE);
        } else {
            leaving = obey(referee, (Request)answer.meaning);
        }
    }
    return leaving;
}

Leaving plain_play(Visit *visit, Saved *saved) {
    Referee referee;
    Text error;
    if (!referee_init(&referee, visit, saved, &error)) {
        visit_tell(visit, error.s);
        return LEAVING_FAILED;
    }

    const Leaving leaving = converse(&referee);
    referee_free(&referee);
    return leaving;
}
