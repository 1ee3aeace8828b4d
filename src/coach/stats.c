#include "coach/stats.h"

#include <stdlib.h>

#include "base/date.h"
#include "base/lang.h"

static void add_accuracy(Accuracy *sum, Accuracy more) {
    sum->choices += more.choices;
    sum->best += more.best;
}

static Accuracy count_game(Stats *stats, const Game *game) {
    const Seat winner = match_winner(&game->match);
    const Accuracy accuracy = review_accuracy(&game->match, game->seat);
    Tally *const tallies[] = {&stats->total,
                              &stats->by_level[game->dealt ? (int)game->setup.deal.level : OWN_ROW],
                              &stats->by_opponent[game->setup.opponent]};
    for (int k = 0; k < COUNT_OF(tallies); k++) {
        tallies[k]->games++;
        tallies[k]->wins += winner == game->seat;
        tallies[k]->draws += winner == SEAT_NEITHER;
        tallies[k]->losses += winner == seat_other(game->seat);
        tallies[k]->assisted += game->assisted;
        add_accuracy(&tallies[k]->accuracy, accuracy);
    }
    stats->win_streak = winner == game->seat ? stats->win_streak + 1 : 0;
    stats->best_win_streak = max_int(stats->best_win_streak, stats->win_streak);
    return accuracy;
}

static void find_trend(Stats *stats, const Accuracy *games, int count) {
    stats->trend_count = min_int(count, TREND_POINTS);
    for (int point = 0, k = 0; point < stats->trend_count; point++) {
        Accuracy sum = {0};
        for (; k < (point + 1) * count / stats->trend_count; k++)
            add_accuracy(&sum, games[k]);
        stats->trend[point] = review_percent(sum);
    }
}

void stats_gather(Stats *stats, Listener listener) {
    *stats = (Stats){.ladder = ladder_read(date_today(), NO_DAY, listener)};
    Archive archive;
    archive_open(&archive, FOLDER_GAMES, ORDER_STARTED);
    Accuracy *games = calloc((size_t)archive.count + 1, sizeof *games);
    int count = 0;
    for (int k = archive.count - 1; k >= 0 && games; k--) {
        Saved saved;
        if (!archive_load(&archive, k, &saved, listener))
            continue;
        if (!match_is_over(&saved.game.match)) {
            stats->unfinished++;
        } else if (saved.game.setup.mode == MODE_HOTSEAT) {
            stats->hotseat_games++;
        } else {
            games[count] = count_game(stats, &saved.game);
            count += games[count].choices > 0;
        }
        game_free(&saved.game);
    }
    find_trend(stats, games, count);
    free(games);
    archive_free(&archive);
}

const char *stats_level_name(int level) {
    return level == OWN_ROW ? "own" : LEVEL_NAMES[level];
}

enum { COLUMNS = 6, NAME_WIDTH = 10 };

static Text *add_line(StatsPage *page, Tone tone, const char *text) {
    page->lines[page->count].tone = tone;
    page->lines[page->count].text = text_of(text);
    return &page->lines[page->count++].text;
}

static void add_columns(StatsPage *page, Tone tone, const char *name, const char *const *cells,
                        bool narrow) {
    static const int widths[COLUMNS] = {7, 6, 7, 6, 10, 10};
    Text *line = add_line(page, tone, name);
    text_append(line, "%*s", max_int(0, NAME_WIDTH - utf8_width(name)), "");
    for (int k = 0; k < COLUMNS; k++)
        if (!narrow || k < 2 || k == 4)
            text_append(line, "%*s%s", max_int(1, widths[k] - utf8_width(cells[k])), "", cells[k]);
}

static void add_heading(StatsPage *page, const char *name, bool narrow) {
    add_columns(
        page, TONE_STRONG, name,
        (const char *[]){_("games"), _("won"), _("drawn"), _("lost"), _("accuracy"), _("assisted")},
        narrow);
}

static void add_tally(StatsPage *page, const char *name, const Tally *tally, bool narrow) {
    const Text accuracy = tally->accuracy.choices
                              ? text_format("%d%%", review_percent(tally->accuracy))
                              : text_of("-");
    if (tally->games > 0)
        add_columns(page, TONE_PLAIN, name,
                    (const char *[]){NUM(tally->games), NUM(tally->wins), NUM(tally->draws),
                                     NUM(tally->losses), accuracy.s, NUM(tally->assisted)},
                    narrow);
}

static void add_tables(const Stats *stats, bool narrow, StatsPage *page) {
    add_heading(page, _("Level"), narrow);
    for (int level = 0; level <= OWN_ROW; level++)
        add_tally(page, level == OWN_ROW ? _("own row") : _(LEVEL_NAMES[level]),
                  &stats->by_level[level], narrow);
    add_tally(page, _("all"), &stats->total, narrow);
    add_line(page, TONE_PLAIN, "");
    add_heading(page, _("Opponent"), narrow);
    for (Strategy strategy = 0; strategy < STRATEGY_HUMAN; strategy++)
        add_tally(page, strategy_title(strategy), &stats->by_opponent[strategy], narrow);
    add_line(page, TONE_PLAIN, "");
    add_line(
        page, TONE_PLAIN,
        text_format(_("Wins in a row: %d (best %d)."), stats->win_streak, stats->best_win_streak)
            .s);
}

void stats_describe(const Stats *stats, int lessons_done, int lessons, bool narrow,
                    StatsPage *page) {
    const Ladder *ladder = &stats->ladder;
    page->count = 0;
    if (stats->total.games > 0)
        add_tables(stats, narrow, page);
    else
        add_line(page, TONE_STRONG, _("No finished game against the computer yet."));
    Text *puzzles =
        add_line(page, TONE_PLAIN,
                 text_format(_("Puzzles solved: %d of %d."), ladder->solved, ladder->tried).s);
    text_sentence(puzzles, "%s", ladder_streak_text(ladder).s);
    add_line(page, TONE_PLAIN, text_format(_("Lessons done: %d of %d."), lessons_done, lessons).s);
    add_line(page, TONE_PLAIN,
             text_format(_("Hot-seat games: %d. Unfinished games: %d."), stats->hotseat_games,
                         stats->unfinished)
                 .s);
    if (stats->trend_count < 2)
        return;
    Text *trend = add_line(page, TONE_PLAIN, _("Accuracy trend, oldest first:"));
    for (int k = 0; k < stats->trend_count; k++)
        text_append(trend, " %d%%", stats->trend[k]);
}
