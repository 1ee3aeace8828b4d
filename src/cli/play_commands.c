/* The commands that run on the full screen, or else in plain lines: the menu, play, hotseat, demo,
 * puzzle, resume, review and learn. */
#include <signal.h>
#include <unistd.h>

#include "base/date.h"
#include "cli/cli.h"
#include "learn/course.h"
#include "plain/plain.h"
#include "session/activity.h"
#include "ui/screens/screens.h"

/* ---- The two front ends ---- */

/* After a row has come through a pipe, the keys come from the terminal itself. */
static bool has_keyboard(const Invocation *invocation) {
    const char *path = options_value(invocation, "file");
    return isatty(STDIN_FILENO) ||
           (path && strcmp(path, "-") == 0 && freopen("/dev/tty", "r", stdin));
}

/* Takes over the terminal and opens the menu, which stays beneath whatever the command opens.
 * False, with the terminal untouched, where plain mode is asked for or is all that will work. */
static bool full_screen_start(Invocation *invocation, App *app) {
    *app = (App){.session = &invocation->session, .notice = &invocation->session.notice.text};
    if (invocation->is_plain || !isatty(STDOUT_FILENO) || !has_keyboard(invocation))
        return false;

    const Settings *settings = &invocation->session.settings;
    const bool no_mouse = options_value(invocation, "no-mouse");
    Text error;
    if (!term_start(invocation->color, settings->theme, settings->ascii, no_mouse, &error)) {
        output_remark(error.s);
        return false;
    }

    menu_open(app, options_value(invocation, "level"));
    app->session->notice.print = NULL; /* the screen shows what has been printed, too */
    return true;
}

/* Runs until quit and restores the terminal. After a signal, it raises that signal again. */
static Status full_screen_finish(App *app) {
    loop_run(app);
    app_free(app);
    term_stop();

    /* A notice goes with the next key, which may have been typed before it could be read. */
    for (Stored stored = 0; stored < STORED_KINDS; stored++)
        if (app->session->failures[stored].s[0])
            output_remark(app->session->failures[stored].s);
    if (app->session->farewell.s[0])
        print_line("%s", app->session->farewell.s);
    if (term_quit_signal())
        raise(term_quit_signal());
    return STATUS_DONE;
}

/* Ends a command in plain lines, by way of the menu if that was asked for. */
static Status leave_plain(Invocation *invocation, Leaving leaving) {
    if (leaving == LEAVING_MENU)
        plain_menu(&invocation->session);
    return leaving == LEAVING_FAILED ? STATUS_FAILED : STATUS_DONE;
}

/* ---- Games ---- */

/* Takes over `saved`. */
static Status open_game(Invocation *invocation, Saved *saved) {
    const char *path = options_value(invocation, "record");
    Text message = {""};
    const FileStatus status = path ? archive_claim_named(saved, path, &message) : FILE_OK;
    if (status != FILE_OK)
        die(status == FILE_REFUSED ? STATUS_BAD_INPUT : STATUS_FAILED, message.s);
    if (message.s[0])
        session_tell(&invocation->session, message.s);

    App app;
    if (full_screen_start(invocation, &app)) {
        activity_screen_open(&app, saved);
        return full_screen_finish(&app);
    }
    return leave_plain(invocation, plain_open(&invocation->session, saved));
}

static Status start(Invocation *invocation, Activity activity) {
    Saved saved;
    Text error;
    if (!activity_open(&saved, &invocation->session, activity, &error))
        refuse("%s", error.s);
    return open_game(invocation, &saved);
}

/* On the row that was given, or else on a dealt one. */
Status command_game(Invocation *invocation) {
    const Row row = invocation_read_row(invocation, false);
    const bool named = options_value(invocation, "names");
    return start(invocation,
                 (Activity){invocation->activity, .row = row.count ? &row : NULL, .named = named});
}

Status command_menu(Invocation *invocation) {
    App app;
    if (full_screen_start(invocation, &app))
        return full_screen_finish(&app);

    output_remark(_("Here is a game. Type menu for everything else."));
    invocation->is_plain = true;
    return command_game(invocation);
}

Status command_puzzle(Invocation *invocation) {
    const char *date = options_value(invocation, "daily");
    Activity activity = {.kind = date ? ACTIVITY_DAILY_PUZZLE : ACTIVITY_PUZZLE,
                         .day = date_today(),
                         .seeded = options_value(invocation, "seed")};
    if (options_value(invocation, "run"))
        activity.kind = date ? ACTIVITY_DAILY_RUN : ACTIVITY_RUN;

    options_need_classic(invocation, _("puzzles"));
    if (date && date[0] && !date_read(date, &activity.day))
        refuse_option("daily", _("\"%s\" is not a date like 2026-12-25."), text_clean(date).s);
    return start(invocation, activity);
}

/* ---- Games that were kept ---- */

/* Loads the record that is named, or else the newest finished or unfinished game. */
static Saved read_record(Invocation *invocation, bool finished) {
    if (invocation->word_count > 1)
        refuse(_("Give one record at a time."));

    Session *session = &invocation->session;
    Saved saved;
    Text error;
    bool found = false;
    if (invocation->word_count > 0) {
        /* A review changes nothing, so it has no need of the game's place in the archive. */
        const char *path = invocation->words[0];
        const FileStatus status =
            finished ? saved_load(&saved, path, &error) : archive_load_named(&saved, path, &error);
        if (status == FILE_REFUSED)
            refuse("%s", error.s);
        found = status == FILE_OK;
    } else if (finished) {
        found = archive_newest(true, &saved, &session->notice, &error);
    } else {
        found = activity_open(&saved, session, (Activity){.kind = ACTIVITY_CONTINUE}, &error);
    }

    if (!found || !saved_solve(&saved, &error))
        die(STATUS_FAILED, error.s);
    return saved;
}

Status command_resume(Invocation *invocation) {
    Saved saved = read_record(invocation, false);
    return open_game(invocation, &saved);
}

Status command_review(Invocation *invocation) {
    Saved saved = read_record(invocation, true);
    Game *game = &saved.record.game;

    App app;
    Leaving leaving = LEAVING_DONE;
    if (options_value(invocation, "json")) {
        print_review_json(game);
    } else if (full_screen_start(invocation, &app)) {
        review_open(&app, game);
        full_screen_finish(&app);
    } else {
        plain_print_review(game, true);
        if (prompt_is_conversation())
            leaving = plain_step_through_review(&invocation->session, game);
    }
    saved_free(&saved);
    return leave_plain(invocation, leaving);
}

/* ---- Lessons ---- */

/* A first word of letters alone is a lesson, and so is a lone number that one has. Anything else
 * starts the row, and leaves `index` as it is. */
static void take_lesson(Invocation *invocation, int *index) {
    const char *word = invocation->word_count > 0 ? invocation->words[0] : "";
    const char *at = word;
    while (isalpha((unsigned char)*at) || (at > word && (*at == '-' || *at == '_')))
        at++;

    int64_t number = 0;
    const bool is_number =
        invocation->word_count == 1 && text_to_integer(word, 1, COURSE_LESSONS, &number);
    if (!is_number && (at == word || *at))
        return;

    Text error;
    if (!course_read(word, index, &error))
        refuse("%s", error.s);
    invocation->words++;
    invocation->word_count--;
}

static Syllabus read_syllabus(Invocation *invocation) {
    const char *lessons = options_value(invocation, "lessons");
    int index = lessons ? COURSE_LECTURE : NO_LESSON;
    take_lesson(invocation, &index);
    const int game = invocation->session.settings.game;
    const int games_own = game > 0 ? text_find(COURSE_NAMES, GAME_NAMES[game]) : index;
    if (index == NO_LESSON)
        index = games_own;
    if (index != games_own)
        refuse(_("That lesson is not on %s. This one is: stonegame learn %s."),
               _(rules_variant(options_rules(invocation))->title), GAME_NAMES[game]);

    if (lessons && index != COURSE_LECTURE)
        refuse(_("--lessons makes a lecture, as in: stonegame learn class --lessons memo,table."));
    if (index == NO_LESSON &&
        (options_value(invocation, "code") || options_value(invocation, "quiz")))
        refuse(_("Name a lesson, as in: stonegame learn table."));

    Syllabus syllabus = course_syllabus(index);
    Text error;
    if (lessons && !course_read_syllabus(lessons, &syllabus, &error))
        refuse_option("lessons", "%s", error.s);
    return syllabus;
}

static Status open_course(Invocation *invocation, const Syllabus *syllabus, const Row *row) {
    Session *session = &invocation->session;
    Text error;
    const Rules rules = session->settings.setup.rules;
    const Rules taught = course_rules(COURSE_NAMES[max_int(syllabus->index, 0)]);
    const bool suits = rules == RULES_STANDARD ||
                       rules_need_classic(taught, _("the rules of 877 and 486"), &error);
    if (!suits || (row && !rules_allow(rules, row, &error)))
        refuse("%s", error.s);

    App app;
    const bool is_quiz = options_value(invocation, "quiz");
    if (full_screen_start(invocation, &app)) {
        course_open(&app, max_int(syllabus->index, 0), row);
        if (syllabus->index != NO_LESSON)
            lesson_open(&app, syllabus, row, is_quiz);
        return full_screen_finish(&app);
    }

    if (syllabus->index == NO_LESSON) {
        output_remark(_("Name one of these, as in: stonegame learn greedy."));
        plain_list_lessons(true);
        return STATUS_DONE;
    }
    return leave_plain(invocation, is_quiz ? plain_quiz(session, syllabus)
                                           : plain_lesson(session, syllabus, row));
}

Status command_learn(Invocation *invocation) {
    if (options_value(invocation, "list")) {
        plain_list_lessons(false);
        return STATUS_DONE;
    }

    const Syllabus syllabus = read_syllabus(invocation);
    const char *language = options_value(invocation, "code");
    if (language) {
        Text error;
        if (!plain_print_solution(COURSE_NAMES[syllabus.index], language, &error))
            refuse("%s", error.s);
        return STATUS_DONE;
    }

    const Row row = invocation_read_row(invocation, false);
    return open_course(invocation, &syllabus, row.count ? &row : NULL);
}
