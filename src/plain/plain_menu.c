#include <string.h>

#include "base/date.h"
#include "base/text.h"
#include "coach/commentary.h"
#include "coach/progress.h"
#include "coach/stats.h"
#include "game/hotseat.h"
#include "learn/course.h"
#include "plain/plain.h"
#include "plain/print.h"
#include "reader/reader.h"
#include "session/next_game.h"

/* The menu in lines: all that the full screen's menu reaches, each by a word. */

enum {
    PATH,
    METHOD,
    RUN,
    DAILY_RUN,
    DRILL,
    PLAY,
    CONTINUE,
    HOTSEAT,
    DEMO,
    LEARN,
    QUIZ,
    PUZZLES,
    DAILY,
    GAMES,
    STATS,
    SET
};
enum { LISTED_GAMES = 10 };

static const Word WORDS[] = {
    {"path", NULL, N_("Play your step of the path, or the step of that level"), PATH, "[LEVEL]"},
    {"method", NULL, N_("Learn this step's method on a row, in a minute"), METHOD, "[LEVEL]"},
    {"run", NULL, N_("Harder and harder rows, with no help, until you miss three."), RUN, NULL},
    {"daily run", NULL, N_("The same run for everyone today."), DAILY_RUN, NULL},
    {"play", NULL, N_("Play the game, level, opponent, seat and row of the settings."), PLAY,
     "[ROW]"},
    {"continue", NULL, N_("Go back to the last game that you left unfinished."), CONTINUE, NULL},
    {"hotseat", NULL, N_("Two people at one keyboard; see set match and set bidding"), HOTSEAT,
     "[ROW]"},
    {"demo", NULL, N_("Optimal play, explained move by move."), DEMO, "[ROW]"},
    {"learn", NULL, N_("List the lessons, or take one"), LEARN, "[LESSON [ROW]]"},
    {"quiz", NULL, N_("Take the quiz; passing it marks the lesson as done"), QUIZ, "LESSON"},
    {"puzzle", NULL, N_("Solve puzzles of rising difficulty"), PUZZLES, NULL},
    {"daily puzzle", "daily", N_("The same for everyone today. Keep your streak going."), DAILY,
     NULL},
    {"games", NULL, N_("List the past games, or open one by its number"), GAMES, "[N]"},
    {"stats", NULL, N_("Your results, and what to practise."), STATS, NULL},
    {"drill", NULL, N_("Practise the method that you get wrong most"), DRILL, NULL},
    {"set", "settings", N_("List the settings, or change one, as in: set level hard"), SET,
     "[NAME VALUE]"},
    {0},
};

static Leaving refuse(const Text *error) {
    print_line("%s", error->s);
    return LEAVING_DONE;
}

/* Leaves `rows` empty if nothing was typed. */
static bool read_row(const char *typed, Rows *rows, Row *first, Text *error) {
    *rows = (Rows){0};
    if (!typed[0])
        return true;
    if (reader_read_bytes(typed, strlen(typed), LAYOUT_AUTO, rows, error) != READ_OK)
        return false;

    *first = rows_first(rows);
    if (rows->count > 1)
        print_line(_("There are %d rows; this is the first."), rows->count);
    return true;
}

static Leaving start(Session *session, Mode mode, const char *typed_row) {
    Rows rows;
    Row row;
    Text error;
    if (!read_row(typed_row, &rows, &row, &error))
        return refuse(&error);

    const Setup setup = session_new_setup(session, mode);
    Saved saved = {.record.split_keys = session->settings.split_keys};
    const bool ready = game_init(&saved.record.game, &setup, rows.count ? &row : NULL, &error);
    rows_free(&rows);
    if (!ready)
        return refuse(&error);
    if (mode != MODE_DEMO)
        return plain_play(session, &saved);

    const Leaving leaving = plain_demo(&saved.record.game);
    saved_free(&saved);
    return leaving;
}

/* Splits off the first word of `typed`, and returns the rest. */
static const char *first_word(const char *typed, Text *word) {
    const size_t size = strcspn(typed, " \t");
    *word = text_format("%.*s", (int)size, typed);
    return typed + size + strspn(typed + size, " \t");
}

static Leaving learn(Session *session, const char *typed, bool at_quiz) {
    if (!typed[0]) {
        plain_list_lessons(true);
        return LEAVING_DONE;
    }

    Text name;
    const char *typed_row = first_word(typed, &name);
    int index = 0;
    Rows rows;
    Row row;
    Text error;
    if (!course_read(name.s, &index, &error) || !read_row(typed_row, &rows, &row, &error))
        return refuse(&error);

    const Syllabus syllabus = course_syllabus(index);
    const Leaving leaving = at_quiz ? plain_quiz(session, &syllabus)
                                    : plain_lesson(session, &syllabus, rows.count ? &row : NULL);
    rows_free(&rows);
    return leaving;
}

static void list_games(const Archive *archive, Listener damage) {
    for (int k = 0; k < min_int(archive->count, LISTED_GAMES); k++) {
        Saved saved;
        if (!archive_load(archive, k, &saved, damage))
            continue;
        PastGame past;
        past_game_describe(&past, &saved.record.game, ", ");
        print_line("%d. %s, %s, %s", k + 1, past.date.s, past.result.s, past.about.s);
        saved_free(&saved);
    }
    print_line(_("Type games and a number from 1 to %d to open one."), archive->count);
}

static Leaving open_game(Session *session, Saved *saved) {
    Game *game = &saved->record.game;
    if (!hotseat_is_finished(game))
        return plain_play(session, saved);

    Text error;
    const Leaving leaving =
        round_solve(&game->round, &error) ? plain_review(session, game, true) : refuse(&error);
    saved_free(saved);
    return leaving;
}

static Leaving past_games(Session *session, const char *typed) {
    Archive archive;
    Text error;
    if (!archive_open(&archive, FOLDER_GAMES, ORDER_STARTED, &error))
        return refuse(&error);

    int number = 0;
    Saved saved;
    bool loaded = false;
    if (archive.count == 0)
        print_line("%s", _("There are no past games yet."));
    else if (!typed[0])
        list_games(&archive, session->damage);
    else if (choice_read_number(typed, 1, archive.count, &number, &error))
        loaded = archive_load(&archive, number - 1, &saved, session->damage);
    else
        refuse(&error);

    archive_free(&archive);
    return loaded ? open_game(session, &saved) : LEAVING_DONE;
}

static void tell_setting(const Settings *settings, Setting setting) {
    const char *const *choices = settings_choices(setting);
    Text line =
        text_format("%s: %s", SETTING_KEYWORDS[setting], settings_text(settings, setting).s);
    if (choices)
        text_append(&line, " (%s)", text_join(choices).s);
    print_line("%s", line.s);
}

static Leaving set(Session *session, const char *typed) {
    Settings *settings = &session->settings;
    const char *names[SETTING_LESSONS + 1] = {0}; /* finished lessons are not for setting */
    memcpy(names, SETTING_KEYWORDS, SETTING_LESSONS * sizeof *names);
    if (!typed[0]) {
        for (Setting setting = 0; names[setting]; setting++)
            tell_setting(settings, setting);
        return LEAVING_DONE;
    }

    Text name;
    const char *value = first_word(typed, &name);
    int setting = 0;
    Text error;
    if (!choice_read(names, name.s, &setting, &error))
        return refuse(&error);
    if (value[0] && !settings_read(settings, (Setting)setting, value, &error))
        return refuse(&error);

    if (value[0])
        session_store_setting(session, (Setting)setting);
    if (setting == SETTING_LANGUAGE && !lang_set(settings->language))
        print_line("%s", _("Chinese needs a UTF-8 locale, such as LANG=C.UTF-8."));
    tell_setting(settings, (Setting)setting);
    if (!settings_suit_game(settings, (Setting)setting, &error))
        refuse(&error);
    return LEAVING_DONE;
}

static LevelProgress read_progress(void) {
    LevelProgress progress;
    Text ignored; /* whatever then needs the folder says what is wrong with it */
    level_progress_read(&progress, NO_LISTENER, &ignored);
    return progress;
}

static bool open_step(Game *game, Session *session, bool primer, const char *typed, Text *error) {
    const char *names[STARRED_LEVELS + 1] = {0};
    memcpy(names, LEVEL_NAMES, STARRED_LEVELS * sizeof *names);
    const LevelProgress progress = read_progress();
    int step = (int)level_progress_current(&progress);
    if (typed[0] && !choice_read(names, typed, &step, error))
        return false;

    return primer ? level_game_deal(game, session, (Level)step, PURPOSE_TUTORIAL, error)
                  : level_game_enter(game, session, (Level)step, error);
}

static Leaving obey(Session *session, int meaning, const char *operand) {
    Saved saved = {0};
    Text error;
    bool opened = false;
    const bool is_path = meaning == PATH || meaning == METHOD || meaning == DRILL;
    const bool is_puzzle =
        meaning == RUN || meaning == DAILY_RUN || meaning == PUZZLES || meaning == DAILY;
    if ((is_path || is_puzzle) &&
        !settings_allow(&session->settings, is_path ? _("the path") : _("puzzles"), &error))
        return refuse(&error);

    switch (meaning) {
    case PLAY:
        return start(session, MODE_PLAY, operand);
    case HOTSEAT:
        return start(session, MODE_HOTSEAT, operand);
    case DEMO:
        return start(session, MODE_DEMO, operand);
    case LEARN:
    case QUIZ:
        return learn(session, operand, meaning == QUIZ);
    case GAMES:
        return past_games(session, operand);
    case SET:
        return set(session, operand);
    case STATS:
        return plain_stats(session, &error) ? LEAVING_DONE : refuse(&error);
    case CONTINUE:
        opened = puzzles_open_unfinished(&saved, session, &error);
        break;
    case PATH:
    case METHOD:
        opened = open_step(&saved.record.game, session, meaning == METHOD, operand, &error);
        break;
    case DRILL:
        opened = level_game_drill(&saved.record.game, session, &error);
        break;
    case RUN:
        opened = puzzles_open_run(&saved, session, false, &error);
        break;
    case DAILY_RUN:
        opened = puzzles_open_daily_run(&saved, date_today(), &error);
        break;
    case PUZZLES:
        opened = puzzles_open_next(&saved, session, false, &error);
        break;
    default:
        opened = puzzles_open_daily(&saved, session, date_today(), &error);
    }
    return opened ? plain_play(session, &saved) : refuse(&error);
}

void plain_menu(Session *session) {
    for (Leaving leaving = LEAVING_MENU; leaving != LEAVING_QUIT;) {
        const LevelProgress progress = read_progress();
        print_line("%s", _("This is the menu."));
        print_line("%s", level_progress_text(&progress).s);
        prompt_mention(WORDS, ALL_WORDS);

        const Answer answer = prompt_read(WORDS, ALL_WORDS);
        leaving = answer.leaving ? answer.leaving : obey(session, answer.meaning, answer.operand);
    }
}

bool plain_stats(const Session *session, Text *error) {
    Stats stats;
    StatsPage page = {0};
    const bool gathered = stats_gather(&stats, session->damage, error);
    if (gathered)
        stats_page_write(&page, &stats, course_count_done(&session->settings), COURSE_LESSONS,
                         false);
    stats_free(&stats);

    for (int k = 0; k < page.count; k++)
        print_line("%s", page.lines[k].text.s);
    return gathered;
}
