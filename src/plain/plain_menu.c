/* The menu in lines: all that the full screen's menu reaches, each by a word. */

#include "base/date.h"
#include "coach/commentary.h"
#include "game/hotseat.h"
#include "learn/course.h"
#include "plain/plain.h"
#include "plain/progress_line.h"
#include "reader/reader.h"
#include "session/activity.h"

/* A word means an ActivityKind, or one of these. */
enum { LEARN = -1, QUIZ = -2, GAMES = -3, STATS = -4, SET = -5 };
enum { LISTED_GAMES = 10, MOST_SETTINGS = 64 };

static const Word WORDS[] = {
    {"level", NULL, N_("Play for the stars of your level, or of that one"), ACTIVITY_LEVEL,
     "[LEVEL]"},
    {"path", NULL, NULL, ACTIVITY_LEVEL, "[LEVEL]"},
    {"tutorial", NULL, N_("Take this level's tutorial"), ACTIVITY_TUTORIAL, "[LEVEL]"},
    {N_("method"), NULL, NULL, ACTIVITY_TUTORIAL, "[LEVEL]"},
    {"run", NULL, N_("Harder and harder rows, with no help, until you miss three."), ACTIVITY_RUN,
     NULL},
    {"daily run", NULL, N_("The same run for everyone today."), ACTIVITY_DAILY_RUN, NULL},
    {"play", NULL, N_("Play the game, level, opponent, seat and row of the settings."),
     ACTIVITY_PLAY, "[ROW]"},
    {"continue", NULL, N_("Go back to the last game that you left unfinished."), ACTIVITY_CONTINUE,
     NULL},
    {"hotseat", NULL, N_("Two people at one keyboard; see set match and set bidding"),
     ACTIVITY_HOTSEAT, "[ROW]"},
    {"demo", NULL, N_("Optimal play, explained move by move."), ACTIVITY_DEMO, "[ROW]"},
    {"learn", NULL, N_("List the lessons, or take one"), LEARN, "[LESSON [ROW]]"},
    {"quiz", NULL, N_("Take the quiz; passing it marks the lesson as done"), QUIZ, "LESSON"},
    {"puzzle", NULL, N_("Solve puzzles of rising difficulty"), ACTIVITY_PUZZLE, NULL},
    {"daily puzzle", "daily", N_("The same for everyone today. Keep your streak going."),
     ACTIVITY_DAILY_PUZZLE, NULL},
    {"games", NULL, N_("List the past games, or open one by its number"), GAMES, "[N]"},
    {"stats", NULL, N_("Your results, and what to practise."), STATS, NULL},
    {"drill", NULL, N_("Practise the method that you get wrong most"), ACTIVITY_DRILL, NULL},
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
    if (error->s[0]) /* on success, the reader leaves any remark there */
        print_line("%s", error->s);
    if (rows->count > 1)
        print_line(_("There are %d rows; this is the first."), rows->count);
    return true;
}

Leaving plain_open(Session *session, Saved *saved) {
    if (saved->record.game.mode != MODE_DEMO)
        return plain_play(session, saved, OPENING_GAME);

    const Leaving leaving = plain_demo(&saved->record.game);
    saved_free(saved);
    return leaving;
}

/* With nothing typed, it is the level that the player has reached. */
static bool read_level(const char *typed, Level *level, Text *error) {
    const char *names[STARRED_LEVELS + 1] = {0};
    memcpy(names, LEVEL_NAMES, STARRED_LEVELS * sizeof *names);
    if (!typed[0]) {
        const LevelProgress progress = level_progress_read();
        *level = level_progress_current(&progress);
        return true;
    }

    int choice = 0;
    const bool is_read = choice_read(names, typed, &choice, error);
    *level = (Level)choice;
    return is_read;
}

static Leaving start(Session *session, ActivityKind kind, const char *operand) {
    Activity activity = {.kind = kind, .day = date_today()};
    Rows rows = {0};
    Row row;
    Text error;
    const bool takes_level = kind == ACTIVITY_LEVEL || kind == ACTIVITY_TUTORIAL;
    const bool takes_row =
        kind == ACTIVITY_PLAY || kind == ACTIVITY_HOTSEAT || kind == ACTIVITY_DEMO;
    if ((takes_level && !read_level(operand, &activity.level, &error)) ||
        (takes_row && !read_row(operand, &rows, &row, &error)))
        return refuse(&error);

    Saved saved;
    activity.row = rows.count ? &row : NULL;
    const bool opened = activity_open(&saved, session, activity, &error);
    rows_free(&rows);
    return opened ? plain_open(session, &saved) : refuse(&error);
}

static Leaving learn(Session *session, const char *typed, bool at_quiz) {
    if (!typed[0]) {
        plain_list_lessons(true);
        return LEAVING_DONE;
    }

    const Text name = text_take_word(&typed, " \t");
    int index = 0;
    Rows rows;
    Row row;
    Text error;
    if (!course_read(name.s, &index, &error) || !read_row(typed, &rows, &row, &error))
        return refuse(&error);

    const Syllabus syllabus = course_syllabus(index);
    const Leaving leaving = at_quiz ? plain_quiz(session, &syllabus)
                                    : plain_lesson(session, &syllabus, rows.count ? &row : NULL);
    rows_free(&rows);
    return leaving;
}

static void list_games(const Archive *archive, Notice *notice) {
    for (int k = 0; k < min_int(archive->count, LISTED_GAMES); k++) {
        Saved saved;
        if (!archive_load(archive, k, &saved, notice))
            continue;
        PastGame past;
        commentary_past_game(&past, &saved.record.game, ", ");
        print_line("%d. %s, %s, %s", k + 1, past.date.s, past.result.s, past.about.s);
        saved_free(&saved);
    }
    print_line(_("Type games and a number from 1 to %d to open one."), archive->count);
}

static Leaving open_game(Session *session, Saved *saved) {
    Text error;
    if (!saved_solve(saved, &error))
        return refuse(&error);
    if (!hotseat_is_finished(&saved->record.game))
        return plain_open(session, saved);

    plain_print_review(&saved->record.game, true);
    const Leaving leaving = plain_step_through_review(session, &saved->record.game);
    saved_free(saved);
    return leaving;
}

static Leaving past_games(Session *session, const char *typed) {
    Archive archive;
    Text error;
    if (!archive_open(&archive, FOLDER_GAMES, ORDER_NEWEST, &error))
        return refuse(&error);

    int number = 0;
    Saved saved;
    bool loaded = false;
    if (archive.count == 0)
        print_line(_("There are no past games yet."));
    else if (!typed[0])
        list_games(&archive, &session->notice);
    else if (choice_read_number(typed, 1, archive.count, &number, &error))
        loaded = archive_load(&archive, number - 1, &saved, &session->notice);
    else
        refuse(&error);

    archive_free(&archive);
    return loaded ? open_game(session, &saved) : LEAVING_DONE;
}

static void tell_setting(const Settings *settings, const Setting *setting) {
    Text line = text_format("%s: %s", setting->key, settings_text(settings, setting).s);
    if (setting->words)
        text_append(&line, " (%s)", text_join(setting->words).s);
    print_line("%s", line.s);
}

static Leaving set(Session *session, const char *typed) {
    Settings *settings = &session->settings;
    const char *keys[MOST_SETTINGS] = {0};
    int count = 0;
    for (const Setting *setting = SETTINGS; setting->key; setting++)
        if (setting->label && !setting->is_menu_only)
            keys[count++] = setting->key;
    if (!typed[0]) {
        for (int k = 0; k < count; k++)
            tell_setting(settings, setting_named(keys[k]));
        return LEAVING_DONE;
    }

    const Text key = text_take_word(&typed, " \t");
    int index = 0;
    Text error;
    if (!choice_read(keys, key.s, &index, &error))
        return refuse(&error);
    const Setting *setting = setting_named(keys[index]);
    if (typed[0] && !settings_read(settings, setting, typed, &error))
        return refuse(&error);

    if (typed[0])
        session_store_setting(session, setting);
    if (setting == setting_named("language") && !lang_set(settings->language))
        print_line(_("Chinese needs a UTF-8 locale, such as LANG=C.UTF-8."));
    tell_setting(settings, setting);
    return settings_suit_game(settings, setting, &error) ? LEAVING_DONE : refuse(&error);
}

static Leaving obey(Session *session, int meaning, const char *operand) {
    Text error;
    switch (meaning) {
    case LEARN:
    case QUIZ:
        return learn(session, operand, meaning == QUIZ);
    case GAMES:
        return past_games(session, operand);
    case SET:
        return set(session, operand);
    case STATS:
        return plain_stats(session, &error) ? LEAVING_DONE : refuse(&error);
    default:
        return start(session, (ActivityKind)meaning, operand);
    }
}

void plain_menu(Session *session) {
    for (Leaving leaving = LEAVING_MENU; leaving != LEAVING_QUIT;) {
        const LevelProgress progress = level_progress_read();
        print_line(_("This is the menu."));
        print_line("%s", level_progress_text(&progress).s);
        prompt_mention((Commands){.words = WORDS});

        const Answer answer = prompt_read((Commands){.words = WORDS});
        leaving = answer.leaving ? answer.leaving : obey(session, answer.meaning, answer.operand);
    }
}

static bool show_progress(int percent, int64_t elapsed_ms) {
    (void)elapsed_ms;
    progress_stage(_("Counting your games"), "%"); /* again, as a message hides the line */
    progress_amount = percent;
    return true;
}

bool plain_gather_stats(Session *session, Stats *stats, Text *error) {
    progress_stage(_("Counting your games"), "%");
    archive_watch(show_progress);
    const bool gathered = stats_gather(stats, &session->notice, error);
    archive_unwatch();
    progress_end();
    return gathered;
}

bool plain_stats(Session *session, Text *error) {
    Stats stats;
    StatsPage page = {0};
    const bool gathered = plain_gather_stats(session, &stats, error);
    if (gathered)
        stats_page_write(&page, &stats, course_count_done(&session->settings), COURSE_LESSONS,
                         false);
    stats_free(&stats);

    for (int k = 0; k < page.count; k++)
        print_line("%s", page.lines[k].s);
    return gathered;
}
