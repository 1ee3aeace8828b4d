#include "coach/stats_page.h"

#include "base/lang.h"
#include "coach/scoreboard.h"

enum { NAME_WIDTH = 10, MOST_RIVALRIES = 12 };

static const struct {
    const char *heading;
    int width;
    bool essential;
} COLUMNS[] = {
    {N_("games"), 7, true}, {N_("won"), 6, true},       {N_("drawn"), 7, false},
    {N_("lost"), 6, false}, {N_("accuracy"), 10, true}, {N_("assisted"), 10, false},
};

static Text *add_line(StatsPage *page, Tone tone, Text text) {
    page->lines[page->count].tone = tone;
    page->lines[page->count].text = text;
    return &page->lines[page->count++].text;
}

static void add_columns(StatsPage *page, Tone tone, const char *name, const char *const *cells,
                        bool narrow) {
    Text *line = add_line(page, tone, text_of(name));
    text_append(line, "%*s", max_int(0, NAME_WIDTH - utf8_width(name)), "");

    for (int k = 0; k < COUNT_OF(COLUMNS); k++) {
        const int padding = max_int(1, COLUMNS[k].width - utf8_width(cells[k]));
        if (!narrow || COLUMNS[k].essential)
            text_append(line, "%*s%s", padding, "", cells[k]);
    }
}

static void add_heading(StatsPage *page, const char *name, bool narrow) {
    const char *headings[COUNT_OF(COLUMNS)];
    for (int k = 0; k < COUNT_OF(COLUMNS); k++)
        headings[k] = _(COLUMNS[k].heading);
    add_columns(page, TONE_STRONG, name, headings, narrow);
}

static void add_tally(StatsPage *page, const char *name, const Tally *tally, bool narrow) {
    if (tally->games == 0)
        return;

    Text accuracy = text_of("-");
    if (tally->accuracy.choices > 0)
        accuracy = text_format("%d%%", review_percent(tally->accuracy));
    add_columns(page, TONE_PLAIN, name,
                (const char *[]){NUM(tally->games), NUM(tally->wins), NUM(tally->draws),
                                 NUM(tally->losses), accuracy.s, NUM(tally->assisted)},
                narrow);
}

/* With one opponent it would only repeat the line for all. */
static void add_opponents(StatsPage *page, const Stats *stats, bool narrow) {
    if (stats->by_opponent[STRATEGY_PERFECT].games == stats->total.games)
        return;
    for (Strategy strategy = 0; strategy < STRATEGY_HUMAN; strategy++) {
        if (stats->by_opponent[strategy].games == stats->total.games) {
            add_line(page, TONE_PLAIN, text_format(_("All against %s."), strategy_title(strategy)));
            return;
        }
    }

    add_heading(page, _("Opponent"), narrow);
    for (Strategy strategy = 0; strategy < STRATEGY_HUMAN; strategy++)
        add_tally(page, strategy_title(strategy), &stats->by_opponent[strategy], narrow);
    add_line(page, TONE_PLAIN, text_of(""));
}

static void add_games(StatsPage *page, const Stats *stats, bool narrow) {
    if (stats->by_game[0].games == stats->total.games)
        return;

    add_heading(page, _("Game"), narrow);
    for (int game = 0; game < GAME_COUNT; game++) {
        const char *name = rules_variant(rules_of_game(game))->short_name;
        add_tally(page, name ? name : _(GAME_NAMES[game]), &stats->by_game[game], narrow);
    }
    add_line(page, TONE_PLAIN, text_of(""));
}

static void add_rivals(StatsPage *page, const Rivals *rivals) {
    if (rivals->count == 0)
        return;

    add_line(page, TONE_PLAIN, text_of(""));
    add_line(page, TONE_STRONG, text_of(_("Head to head, in rows won")));
    for (int k = max_int(0, rivals->count - MOST_RIVALRIES); k < rivals->count; k++) {
        const Rivalry *rivalry = &rivals->items[k];
        const char *names[2];
        for (int side = 0; side < 2; side++)
            names[side] =
                rivalry->names[side].s[0] ? rivalry->names[side].s : _(rivals_name(rivalry, side));
        add_line(page, TONE_PLAIN, scoreboard_score(names[0], names[1], rivalry->score));
    }
    if (rivals->count > MOST_RIVALRIES)
        add_line(page, TONE_PLAIN,
                 text_format(_("Older pairs, which stats --json lists: %d."),
                             rivals->count - MOST_RIVALRIES));
}

static void add_tables(StatsPage *page, const Stats *stats, bool narrow) {
    add_games(page, stats, narrow);
    add_heading(page, _("Level"), narrow);
    for (int level = 0; level < OWN_ROW; level++)
        add_tally(page, _(LEVEL_NAMES[level]), &stats->by_level[level], narrow);
    add_tally(page, _("own row"), &stats->by_level[OWN_ROW], narrow);
    add_tally(page, _("all"), &stats->total, narrow);
    add_line(page, TONE_PLAIN, text_of(""));

    add_opponents(page, stats, narrow);
    add_line(
        page, TONE_PLAIN,
        text_format(_("Wins in a row: %d (best %d)."), stats->win_streak, stats->best_win_streak));
}

static void add_skills(StatsPage *page, const Skills *skills) {
    const Skill weakest = skills_weakest(skills);
    const Accuracy worst = skills->of[weakest];
    if (worst.choices == 0)
        return;

    add_line(page, TONE_STRONG, text_of(_("Decisions got right, by the method needed")));
    for (Skill skill = 0; skill < SKILL_KINDS; skill++) {
        const Accuracy accuracy = skills->of[skill];
        const char *name = _(SKILL_NAMES[skill]);
        Text *line = add_line(page, TONE_PLAIN,
                              text_format("%s%*s", name, NAME_WIDTH - utf8_width(name), ""));
        if (accuracy.choices == 0)
            text_append(line, "%7s", "-");
        else
            text_append(line, "%6d%%  %s", review_percent(accuracy),
                        text_format(_("%d of %d"), accuracy.best, accuracy.choices).s);
        if (skill == weakest && worst.best < worst.choices)
            text_append(line, "  %s", _("practise this"));
    }
    add_line(page, TONE_PLAIN, text_of(""));
}

static void add_path(StatsPage *page, const Stats *stats) {
    add_line(page, TONE_PLAIN, progress_text(&stats->progress));
    add_line(page, TONE_PLAIN,
             text_format(_("Runs played: %d. Most rows won: %d."), stats->ladder.runs,
                         stats->ladder.best_run));
}

static void add_trend(StatsPage *page, const Stats *stats) {
    Text *trend = add_line(page, TONE_PLAIN, text_of(_("Accuracy trend, oldest first:")));
    for (int k = 0; k < stats->trend_count; k++)
        text_append(trend, " %d%%", stats->trend[k]);
}

void stats_page_write(StatsPage *page, const Stats *stats, int lessons_done, int lessons,
                      bool narrow) {
    page->count = 0;
    add_skills(page, &stats->skills);
    if (stats->total.games > 0)
        add_tables(page, stats, narrow);
    else
        add_line(page, TONE_STRONG, text_of(_("No finished game against the computer yet.")));

    const Ladder *ladder = &stats->ladder;
    add_path(page, stats);
    Text *puzzles =
        add_line(page, TONE_PLAIN,
                 text_format(_("Puzzles solved: %d of %d."), ladder->solved, ladder->tried));
    text_sentence(puzzles, "%s", ladder_streak_text(ladder).s);
    add_line(page, TONE_PLAIN, text_format(_("Lessons done: %d of %d."), lessons_done, lessons));

    Text *others = add_line(page, TONE_PLAIN,
                            text_format(_("Hot-seat games: %d. Unfinished games: %d."),
                                        stats->hotseat_games, stats->unfinished));
    if (stats->practice > 0)
        text_sentence(others, _("Practice, not counted: %d."), stats->practice);
    if (stats->trend_count >= 2)
        add_trend(page, stats);
    add_rivals(page, &stats->rivals);
}
