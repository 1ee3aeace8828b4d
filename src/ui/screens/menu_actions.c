#include "ui/screens/menu_actions.h"

#include "base/date.h"
#include "coach/primer.h"
#include "referee/path_games.h"
#include "referee/puzzles.h"
#include "ui/screens/course.h"
#include "ui/screens/demo.h"
#include "ui/screens/history.h"
#include "ui/screens/play.h"
#include "ui/screens/stats.h"

static const char CUSTOM_ABOUT[] =
    N_("Play the game, level, opponent, seat and row of the settings.");

static const struct {
    const char *label, *about;
} ACTIONS[MENU_ACTIONS] = {
    [MENU_PATH] = {N_("Play the computer"), NULL},
    [MENU_CONTINUE] = {N_("Continue"), N_("Go back to the last game that you left unfinished.")},
    [MENU_HOTSEAT] = {N_("Hot-seat"),
                      N_("Two people at one keyboard. m makes it a match, and b adds bidding.")},
    [MENU_DEMO] = {N_("Watch a demo"), N_("Optimal play, explained move by move.")},
    [MENU_LEARN] = {N_("Learn"),
                    N_("Lessons on optimal play and dynamic programming, and a lecture.")},
    [MENU_RUN] = {N_("Puzzle run"),
                  N_("Harder and harder rows, with no help, until you miss three.")},
    [MENU_DAILY_RUN] = {N_("Daily run"), N_("The same run for everyone today.")},
    [MENU_SET_GAME] = {N_("Custom game"), CUSTOM_ABOUT},
    [MENU_MORE] = {N_("More"),
                   N_("Past games, statistics, single puzzles, other games and settings.")},
    [MENU_SETTINGS] = {N_("Settings"),
                       N_("Stone Game II, III or VII, the level, hints, colours and language.")},
    [MENU_PAST_GAMES] = {N_("Past games"),
                         N_("Review a finished game, or go on with an unfinished one.")},
    [MENU_STATS] = {N_("Statistics"), N_("Your results, and what to practise.")},
    [MENU_CUSTOM] = {N_("Custom game"), CUSTOM_ABOUT},
    [MENU_PUZZLES] = {N_("Single puzzles"),
                      N_("Find the winning move, win the row, or pick the seat.")},
    [MENU_DAILY_PUZZLE] = {N_("Daily puzzle"),
                           N_("The same for everyone today. Keep your streak going.")},
};

int menu_actions_list(const Menu *menu, MenuAction actions[MENU_ACTIONS]) {
    int count = 0;
    for (MenuAction action = 0; action < MENU_ACTIONS; action++) {
        const bool is_on_page = (action > MENU_MORE) == (menu->page == PAGE_MORE);
        if (is_on_page && (action != MENU_SET_GAME || menu_has_set_game(menu)))
            actions[count++] = action;
    }
    return count;
}

const char *menu_actions_label(MenuAction action) {
    return _(ACTIONS[action].label);
}

static Text daily_run_state(RunStanding run) {
    if (run.row == 0)
        return text_of(_("new today"));
    return run.over ? text_format(_("done: %d won"), run.score)
                    : text_format(_("on row %d"), run.row);
}

static Text hotseat_state(const Setup *setup) {
    if (setup->best_of == 0)
        return text_of(setup->bids ? _("bidding") : "");
    return text_format(setup->bids ? _("best of %d, bids") : _("best of %d"), setup->best_of);
}

Text menu_actions_state(const Menu *menu, MenuAction action) {
    const Ladder *ladder = &menu->ladder;
    if (action == MENU_RUN && ladder->best_run > 0)
        return text_format(_("best %d"), ladder->best_run);
    if (action == MENU_DAILY_RUN && menu->knows_records)
        return daily_run_state(ladder->todays_run);
    if (action == MENU_HOTSEAT)
        return hotseat_state(&menu->screen.app->visit->settings.setup);

    const bool is_custom = action == MENU_CUSTOM || action == MENU_SET_GAME || action == MENU_PATH;
    const Setup setup = settings_setup(&menu->screen.app->visit->settings);
    const char *game = rules_variant(setup.rules)->short_name;
    const char *row = menu_row(menu) ? _("own row") : _(LEVEL_NAMES[setup.deal.level]);
    if (is_custom)
        return game ? text_format("%s · %s", game, row) : text_of(row);
    return text_of("");
}

Text menu_actions_about(const Menu *menu, MenuAction action) {
    Text about = text_of(action == MENU_PATH ? primer_about(menu->step) : _(ACTIONS[action].about));
    if (action == MENU_PATH && !menu_has_path(menu))
        about =
            text_of(_("Tab changes the game and the level. Only the classic game has the path."));
    if (action == MENU_DAILY_RUN)
        text_sentence(&about, "%s", ladder_streak_text(&menu->ladder).s);
    return about;
}

static bool make_game(Saved *saved, const Menu *menu, Mode mode, Text *error) {
    Visit *visit = menu->screen.app->visit;
    const Setup setup = visit_order(visit, mode);
    saved->record.split_keys = visit->settings.split_keys;
    return game_init(&saved->record.game, &setup, menu_row(menu), error);
}

static bool set_up(Saved *saved, const Menu *menu, MenuAction action, Text *error) {
    Visit *visit = menu->screen.app->visit;
    const bool is_puzzle = action == MENU_RUN || action == MENU_DAILY_RUN ||
                           action == MENU_PUZZLES || action == MENU_DAILY_PUZZLE;
    if (is_puzzle && !settings_allow(&visit->settings, _("puzzles"), error)) {
        text_sentence(error, "%s", _("Tab changes the game."));
        return false;
    }
    if (action == MENU_PATH && !menu_has_path(menu))
        return make_game(saved, menu, MODE_PLAY, error);

    switch (action) {
    case MENU_PATH:
        return path_games_enter(&saved->record.game, visit, menu->step, error);
    case MENU_CONTINUE:
        return puzzles_open_unfinished(saved, visit, error);
    case MENU_HOTSEAT:
        return make_game(saved, menu, MODE_HOTSEAT, error);
    case MENU_DEMO:
        return make_game(saved, menu, MODE_DEMO, error);
    case MENU_RUN:
        return puzzles_open_run(saved, visit, false, error);
    case MENU_DAILY_RUN:
        return puzzles_open_daily_run(saved, date_today(), error);
    case MENU_PUZZLES:
        return puzzles_open_next(saved, visit, false, error);
    case MENU_DAILY_PUZZLE:
        return puzzles_open_daily(saved, visit, date_today(), error);
    default:
        return make_game(saved, menu, MODE_PLAY, error);
    }
}

static void open_game(Menu *menu, MenuAction action) {
    App *app = menu->screen.app;
    Saved saved = {0};
    Text error;
    if (!set_up(&saved, menu, action, &error))
        app_tell(app, &error);
    else if (action == MENU_DEMO)
        demo_open(app, &saved.record.game);
    else
        play_open(app, &saved, OPENING_GAME);
}

void menu_actions_open(Menu *menu, MenuAction action) {
    App *app = menu->screen.app;
    if (action == MENU_MORE || action == MENU_SETTINGS)
        menu_turn_to(menu, action == MENU_MORE ? PAGE_MORE : PAGE_SETTINGS);
    else if (action == MENU_LEARN)
        course_open(app, 0, menu_row(menu));
    else if (action == MENU_PAST_GAMES)
        history_open(app);
    else if (action == MENU_STATS)
        stats_open(app);
    else if (action != MENU_CONTINUE || !app_unpark(app))
        open_game(menu, action);

    if (app->top != &menu->screen)
        menu->knows_records = false;
}

void menu_actions_open_primer(Menu *menu) {
    App *app = menu->screen.app;
    Saved saved = {0};
    if (path_games_deal(&saved.record.game, app->visit, menu->step, PATH_PRIMER, &app->notice))
        play_open(app, &saved, OPENING_GAME);
    menu->knows_records = false;
}
