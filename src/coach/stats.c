/* Gathers the statistics in one walk over the games and one over the puzzles, and writes the page
 * that both front ends show. */
#include "coach/stats.h"

#include "base/date.h"
#include "coach/commentary.h"

/* Gathering */

static bool has_names(const Rivalry *rivalry, const Name *first, const Name *second) {
    return utf8_equal_but_for_case(rivalry->names[0].s, first->s) &&
           utf8_equal_but_for_case(rivalry->names[1].s, second->s);
}

static Rivalry *find_or_add_rivalry(Stats *stats, const Name names[2]) {
    for (int k = 0; k < stats->rivalry_count; k++) {
        Rivalry *rivalry = &stats->rivalries[k];
        if (has_names(rivalry, &names[0], &names[1]) || has_names(rivalry, &names[1], &names[0]))
            return rivalry;
    }

    stats->rivalries = array_grow(stats->rivalries, &stats->rivalry_capacity,
                                  stats->rivalry_count + 1, sizeof(Rivalry));
    stats->rivalries[stats->rivalry_count] = (Rivalry){.names = {names[0], names[1]}};
    return &stats->rivalries[stats->rivalry_count++];
}

/* A first leg and a running score are left out, as their rounds have records of their own. */
static void count_hotseat(Stats *stats, const Game *game) {
    Score score = match_score(&game->match);
    if (round_is_over(&game->round))
        score_add(&score, round_winner(&game->round), game->seat);
    if (score_rows(score) == 0)
        return;

    Rivalry *rivalry = find_or_add_rivalry(stats, game->names);
    const bool swapped = !has_names(rivalry, &game->names[0], &game->names[1]);
    rivalry->score.wins[swapped] += score.wins[0];
    rivalry->score.wins[!swapped] += score.wins[1];
    rivalry->score.draws += score.draws;
    stats->hotseat_games += score_rows(score);
}

static void add_accuracy(Accuracy *sum, Accuracy more) {
    sum->choices += more.choices;
    sum->best += more.best;
}

static void count_result(Stats *stats, const Game *game) {
    const Seat winner = round_winner(&game->round);
    const Accuracy accuracy = review_accuracy(game, game->seat);

    Tally *const tallies[] = {
        &stats->total, game->dealt ? &stats->by_level[game->deal.level] : &stats->own_row,
        &stats->by_opponent[game_opponent(game)], &stats->by_game[rules_game(game->round.rules)]};
    for (int k = 0; k < COUNT_OF(tallies); k++) {
        tallies[k]->games++;
        tallies[k]->wins += winner == game->seat;
        tallies[k]->draws += winner == SEAT_NEITHER;
        tallies[k]->losses += winner == seat_other(game->seat);
        tallies[k]->assisted += game->standing == STANDING_ASSISTED;
        add_accuracy(&tallies[k]->accuracy, accuracy);
    }

    stats->win_streak = winner == game->seat ? stats->win_streak + 1 : 0;
    stats->best_win_streak = max_int(stats->best_win_streak, stats->win_streak);
    if (game->standing == STANDING_UNAIDED)
        skills_count(stats->skills, game);
    if (accuracy.choices > 0)
        stats->accuracies[stats->accuracy_count++] = accuracy;
}

/* Only a result against the computer is worth building a table for. */
static bool count_game(Stats *stats, Game *game, Text *error) {
    const bool finished = hotseat_is_finished(game);
    stats->unfinished += !finished;
    if (game->standing == STANDING_PRACTICE) {
        stats->practice += finished;
        return true;
    }
    if (game->mode == MODE_HOTSEAT) {
        count_hotseat(stats, game);
        return true;
    }

    /* A seat that was picked and then left still says whether the player can count. */
    const bool judges_seat =
        game->chose_seat && game_is_level(game) && game->standing == STANDING_UNAIDED;
    if ((finished || judges_seat) && !round_solve(&game->round, error))
        return false;
    if (finished)
        count_result(stats, game);
    else if (judges_seat)
        skills_count(stats->skills, game);
    return true;
}

static void find_trend(Stats *stats) {
    stats->trend_count = min_int(stats->accuracy_count, TREND_POINTS);
    for (int point = 0, k = 0; point < stats->trend_count; point++) {
        Accuracy sum = {0};
        for (; k < (point + 1) * stats->accuracy_count / stats->trend_count; k++)
            add_accuracy(&sum, stats->accuracies[k]);
        stats->trend[point] = review_percent(sum);
    }
}

bool stats_gather(Stats *stats, Notice *notice, Text *error) {
    *stats = (Stats){0};
    Archive archive;
    if (!archive_open(&archive, FOLDER_GAMES, ORDER_OLDEST, error))
        return false;

    stats->accuracies = xcalloc((size_t)archive.count, sizeof(Accuracy));
    uint64_t *seen = xcalloc((size_t)archive.count, sizeof *seen);
    bool counted = true;
    for (Saved *saved; counted && (saved = archive_next(&archive, notice));) {
        level_progress_count(&stats->progress, seen, &archive);
        counted = count_game(stats, &saved->record.game, error);
    }

    find_trend(stats);
    free(seen);
    archive_free(&archive);
    return counted &&
           puzzle_progress_read(&stats->puzzles, stats->skills, date_today(), notice, error);
}

Score stats_rivalry(const Name names[2]) {
    Stats stats = {0};
    find_or_add_rivalry(&stats, names); /* first, so that it has the names in this order */

    Archive archive;
    archive_open(&archive, FOLDER_GAMES, ORDER_OLDEST, IGNORED);
    for (const Saved *saved; (saved = archive_next(&archive, NULL));) {
        const Game *game = &saved->record.game;
        if (game->mode == MODE_HOTSEAT && game->standing != STANDING_PRACTICE)
            count_hotseat(&stats, game);
    }
    archive_free(&archive);

    const Score score = stats.rivalries[0].score;
    stats_free(&stats);
    return score;
}

void stats_free(Stats *stats) {
    free(stats->rivalries);
    free(stats->accuracies);
    *stats = (Stats){0};
}

/* The page */

enum { NAME_WIDTH = 10, MOST_RIVALRIES = 12 };

static const struct {
    const char *heading;
    int width;
    bool essential;
} COLUMNS[] = {
    {N_("games"), 7, true}, {N_("won"), 6, true},       {N_("drawn"), 7, false},
    {N_("lost"), 6, false}, {N_("accuracy"), 10, true}, {N_("with help"), 12, false},
};

static Text *add_line(StatsPage *page, Text text) {
    page->lines[page->count] = text;
    return &page->lines[page->count++];
}

static Text *add_title(StatsPage *page, const char *title) {
    page->is_title[page->count] = true;
    return add_line(page, text_of(title));
}

/* Adds the cells to a line that has its name. */
static void add_columns(const StatsPage *page, Text *line, const char *const *cells) {
    text_append(line, "%*s", max_int(0, NAME_WIDTH - utf8_width(line->s)), "");

    for (int k = 0; k < COUNT_OF(COLUMNS); k++) {
        const int padding = max_int(1, COLUMNS[k].width - utf8_width(cells[k]));
        if (!page->narrow || COLUMNS[k].essential)
            text_append(line, "%*s%s", padding, "", cells[k]);
    }
}

static void add_heading(StatsPage *page, const char *name) {
    const char *headings[COUNT_OF(COLUMNS)];
    for (int k = 0; k < COUNT_OF(COLUMNS); k++)
        headings[k] = _(COLUMNS[k].heading);
    add_columns(page, add_title(page, name), headings);
}

static void add_tally(StatsPage *page, const char *name, const Tally *tally) {
    if (tally->games == 0)
        return;

    Text accuracy = text_of("-");
    if (tally->accuracy.choices > 0)
        accuracy = text_format("%d%%", review_percent(tally->accuracy));
    add_columns(page, add_line(page, text_of(name)),
                (const char *[]){NUM(tally->games), NUM(tally->wins), NUM(tally->draws),
                                 NUM(tally->losses), accuracy.s, NUM(tally->assisted)});
}

/* With one opponent it would only repeat the line for all. */
static void add_opponents(StatsPage *page, const Stats *stats) {
    if (stats->by_opponent[STRATEGY_PERFECT].games == stats->total.games)
        return;
    for (Strategy strategy = 0; strategy < STRATEGY_HUMAN; strategy++) {
        if (stats->by_opponent[strategy].games == stats->total.games) {
            add_line(page, text_format(_("All against %s."), strategy_title(strategy)));
            return;
        }
    }

    add_heading(page, _("Opponent"));
    for (Strategy strategy = 0; strategy < STRATEGY_HUMAN; strategy++)
        add_tally(page, strategy_title(strategy), &stats->by_opponent[strategy]);
    add_line(page, text_of(""));
}

static void add_games(StatsPage *page, const Stats *stats) {
    if (stats->by_game[0].games == stats->total.games)
        return;

    add_heading(page, _("Game"));
    for (int game = 0; game < GAME_COUNT; game++) {
        const char *name = rules_variant(rules_of_game(game))->short_name;
        add_tally(page, name ? name : _(GAME_NAMES[game]), &stats->by_game[game]);
    }
    add_line(page, text_of(""));
}

static void add_rivals(StatsPage *page, const Stats *stats) {
    if (stats->rivalry_count == 0)
        return;

    add_line(page, text_of(""));
    add_title(page, _("Head to head, in rows won"));
    for (int k = max_int(0, stats->rivalry_count - MOST_RIVALRIES); k < stats->rivalry_count; k++) {
        const Rivalry *rivalry = &stats->rivalries[k];
        const char *names[2];
        for (int side = 0; side < 2; side++)
            names[side] = rivalry->names[side].s[0] ? rivalry->names[side].s
                                                    : _(game_default_name(MODE_HOTSEAT, side));
        add_line(page, commentary_score(names[0], names[1], rivalry->score));
    }
    if (stats->rivalry_count > MOST_RIVALRIES)
        add_line(page, text_format(_("Older pairs, which stats --json lists: %d."),
                                   stats->rivalry_count - MOST_RIVALRIES));
}

static void add_tables(StatsPage *page, const Stats *stats) {
    add_games(page, stats);
    add_heading(page, _("Level"));
    for (int level = 0; level < LEVEL_TALLIES; level++)
        add_tally(page, _(LEVEL_NAMES[level]), &stats->by_level[level]);
    add_tally(page, _("own row"), &stats->own_row);
    add_tally(page, _("all"), &stats->total);
    add_line(page, text_of(""));

    add_opponents(page, stats);
    add_line(page, text_format(_("Wins in a row: %d (best %d)."), stats->win_streak,
                               stats->best_win_streak));
}

static void add_skills(StatsPage *page, const Accuracy skills[SKILL_COUNT]) {
    const Skill weakest = skills_weakest(skills);
    const Accuracy worst = skills[weakest];
    if (worst.choices == 0)
        return;

    add_title(page, _("Decisions got right, by the method needed"));
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        const Accuracy accuracy = skills[skill];
        const char *name = _(SKILL_TITLES[skill]);
        Text *line = add_line(page, text_format("%s%*s", name, NAME_WIDTH - utf8_width(name), ""));
        if (accuracy.choices == 0)
            text_append(line, "%7s", "-");
        else
            text_append(line, "%6d%%  %s", review_percent(accuracy),
                        text_format(_("%d of %d"), accuracy.best, accuracy.choices).s);
        if (skill == weakest && worst.best < worst.choices)
            text_append(line, "  %s", _("practise this"));
    }
    add_line(page, text_of(""));
}

void stats_page_write(StatsPage *page, const Stats *stats, int lessons_done, int lessons,
                      bool narrow) {
    *page = (StatsPage){.narrow = narrow};
    add_skills(page, stats->skills);
    if (stats->total.games > 0)
        add_tables(page, stats);
    else
        add_title(page, _("No finished game against the computer yet."));

    const PuzzleProgress *puzzles = &stats->puzzles;
    add_line(page, level_progress_text(&stats->progress));
    add_line(page, text_format(_("Runs played: %d. Most rows won: %d."), puzzles->runs,
                               puzzles->best_run));
    Text *line = add_line(
        page, text_format(_("Puzzles solved: %d of %d."), puzzles->solved, puzzles->tried));
    text_sentence(line, "%s", puzzle_streak_text(puzzles).s);
    add_line(page, text_format(_("Lessons done: %d of %d."), lessons_done, lessons));

    Text *others = add_line(page, text_format(_("Two-player games: %d. Unfinished games: %d."),
                                              stats->hotseat_games, stats->unfinished));
    if (stats->practice > 0)
        text_sentence(others, _("Practice, not counted: %d."), stats->practice);
    if (stats->trend_count >= 2) {
        Text *trend = add_line(page, text_of(_("Accuracy trend, oldest first:")));
        for (int k = 0; k < stats->trend_count; k++)
            text_append(trend, " %d%%", stats->trend[k]);
    }
    add_rivals(page, stats);
}
