/* Words become requests, and rulings become lines. */
#include <stdio.h>

#include "coach/hint.h"
#include "coach/puzzle.h"
#include "coach/report.h"
#include "plain/plain.h"
#include "plain/print.h"
#include "plain/prompt.h"

/* The one word that asks nothing of the referee. */
enum { TELL_AGAIN = REQUEST_COUNT };

static const Word WORDS[] = {
    {"left", "l", N_("Take the left pile"), REQUEST_LEFT},
    {"right", "r", N_("Take the right pile"), REQUEST_RIGHT},
    {"hint", "h", N_("Tell the margin, the value of each end, and why"), REQUEST_ADVICE},
    {"undo", "u", N_("Undo"), REQUEST_UNDO},
    {"redo", NULL, N_("Redo"), REQUEST_REDO},
    {"row", NULL, N_("Tell the position again"), TELL_AGAIN},
    {"first", "1", N_("Take the first seat"), REQUEST_FIRST},
    {"second", "2", N_("Take the second seat"), REQUEST_SECOND},
    {"review", "v", N_("Review the game with the coach"), REQUEST_REVIEW},
    {"mistakes", "x", N_("Try each mistake again, with the values hidden"), REQUEST_MISTAKES},
    {"retry", NULL, N_("Retry from the move that cost most"), REQUEST_RETRY},
    {"return", NULL, N_("Play this row with seats swapped, and add the totals"),
     REQUEST_RETURN_LEG},
    {"rematch", "m", N_("Play this row again"), REQUEST_REMATCH},
    {"swap", "s", N_("Play this row from the other seat"), REQUEST_SWAP},
    {"harder", NULL, N_("Deal a row of the next level"), REQUEST_NEXT_LEVEL},
    {"new", "n", N_("Deal a new row"), REQUEST_NEW_ROW},
    {"next", "n", N_("Go on to the next puzzle"), REQUEST_NEXT_PUZZLE},
    {"again", "m", N_("Try this puzzle again; it no longer counts"), REQUEST_AGAIN},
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

static void obey(Referee *referee, Request request) {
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
        plain_drill(game);
    } else if (ruling != RULING_REFUSED) {
        tell(referee, ruling);
    }
}

void plain_play(Referee *referee) {
    tell(referee, RULING_BEGUN);
    if (referee_game(referee)->mode != MODE_PUZZLE && !referee_is_decided(referee))
        prompt_mention(WORDS, live_words(referee));

    for (;;) {
        settle(referee);
        const int meaning = prompt_read(WORDS, live_words(referee));
        if (meaning == WORD_QUIT)
            return;

        if (meaning == TELL_AGAIN) {
            referee_perform(referee, REQUEST_RETHINK);
            tell(referee, RULING_DONE);
        } else {
            obey(referee, (Request)meaning);
        }
    }
}
