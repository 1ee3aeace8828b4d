/* The learn command: works out which lesson or lecture is meant, and opens it in either front end.
 */

#include "cli/cli.h"
#include "learn/course.h"
#include "plain/plain.h"
#include "ui/screens/screens.h"

enum { NO_LESSON = -1 };

/* A first word of letters alone is a lesson, and so is a lone number that one has. Anything else
 * starts the row, and leaves `index` as it is. */
static void take_lesson(Arguments *arguments, int *index) {
    const char *word = arguments->word_count > 0 ? arguments->words[0] : "";
    const char *at = word;
    while (isalpha((unsigned char)*at) || (at > word && (*at == '-' || *at == '_')))
        at++;

    int64_t number = 0;
    const bool is_number =
        arguments->word_count == 1 && text_to_integer(word, 1, COURSE_LESSONS, &number);
    if (!is_number && (at == word || *at))
        return;

    Text error;
    if (!course_read(word, index, &error))
        refuse("%s", error.s);
    arguments->words++;
    arguments->word_count--;
}

static Syllabus read_syllabus(Invocation *invocation) {
    const char *lessons = invocation_option(invocation, OPTION_LESSONS);
    int index = lessons ? COURSE_LECTURE : NO_LESSON;
    take_lesson(&invocation->arguments, &index);
    const int game = invocation->session.settings.game;
    const int games_own = game > 0 ? text_find(COURSE_NAMES, GAME_NAMES[game]) : index;
    if (index == NO_LESSON)
        index = games_own;
    if (index != games_own)
        refuse(_("That lesson is not on %s. This one is: stonegame learn %s."),
               _(rules_variant(invocation_rules(invocation))->title), GAME_NAMES[game]);

    if (lessons && index != COURSE_LECTURE)
        refuse(_("--lessons makes a lecture, as in: stonegame learn class --lessons memo,table."));
    if (index == NO_LESSON &&
        (invocation_option(invocation, OPTION_CODE) || invocation_option(invocation, OPTION_QUIZ)))
        refuse(_("Name a lesson, as in: stonegame learn table."));

    Syllabus syllabus = course_syllabus(index);
    Text error;
    if (lessons && !course_read_syllabus(lessons, &syllabus, &error))
        refuse_option(OPTION_LESSONS, error.s);
    return syllabus;
}

static Status open_course(Invocation *invocation, const Syllabus *syllabus, const Row *row) {
    Session *session = &invocation->session;
    Text error;
    const Rules rules = session->settings.setup.rules;
    const Rules taught = course_rules(COURSE_NAMES[max_int(syllabus->index, 0)]);
    const bool suits = rules == RULES_STANDARD || rules_are_classic(taught) ||
                       rules_refuse(taught, _("the rules of 877 and 486"), &error);
    if (!suits || (row && !rules_allow(rules, row, &error)))
        refuse("%s", error.s);

    App app;
    const bool is_quiz = invocation_option(invocation, OPTION_QUIZ);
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
    return invocation_leave_plain(invocation, is_quiz ? plain_quiz(session, syllabus)
                                                      : plain_lesson(session, syllabus, row));
}

Status command_learn(Invocation *invocation) {
    if (invocation_option(invocation, OPTION_LIST)) {
        plain_list_lessons(false);
        return STATUS_DONE;
    }

    const Syllabus syllabus = read_syllabus(invocation);
    const char *language = invocation_option(invocation, OPTION_CODE);
    if (language) {
        Text error;
        if (!plain_print_solution(COURSE_NAMES[syllabus.index], language, &error))
            refuse("%s", error.s);
        return STATUS_DONE;
    }

    const Row row = invocation_read_row(invocation, false);
    return open_course(invocation, &syllabus, row.count ? &row : NULL);
}
