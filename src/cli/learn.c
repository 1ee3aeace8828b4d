#include <ctype.h>

#include "base/choice.h"
#include "base/lang.h"
#include "cli/commands.h"
#include "cli/full_screen.h"
#include "cli/source.h"
#include "learn/course.h"
#include "plain/plain.h"
#include "ui/screens/course.h"
#include "ui/screens/lesson.h"

enum { NO_LESSON = -1 };

static Status list_lessons(void) {
    plain_list_lessons();
    return STATUS_DONE;
}

/* A first word of letters alone is a lesson; anything else starts the row. */
static bool take_lesson(Arguments *arguments, int *index, Text *error) {
    const char *word = arguments->word_count > 0 ? arguments->words[0] : "";
    const char *at = word;
    while (isalpha((unsigned char)*at) || (at > word && (*at == '-' || *at == '_')))
        at++;
    if (at == word || *at)
        return true;
    arguments->words++;
    arguments->word_count--;
    return choice_read(COURSE_NAMES, word, index, error);
}

static Status tell_lesson(Run *run, int index, const Row *row) {
    if (index == NO_LESSON) {
        output_remark(_("Name one of these, as in: stonegame learn greedy."));
        return list_lessons();
    }
    return run_leave_plain(run, plain_lesson(&run->visit, index, row));
}

static Status open_course(Run *run, int index, const Row *row) {
    Text error;
    if (row && !rules_allow(run->visit.settings.setup.rules, row, &error))
        return output_refuse(&error);

    App app;
    if (!full_screen_start(run, &app))
        return tell_lesson(run, index, row);
    course_open(&app, max_int(index, 0), row);
    if (index != NO_LESSON)
        lesson_open(&app, index, row);
    return full_screen_finish(&app);
}

Status command_learn(Run *run) {
    if (run_option(run, OPTION_LIST))
        return list_lessons();
    int index = NO_LESSON;
    Text error;
    if (!take_lesson(&run->arguments, &index, &error))
        return output_refuse(&error);

    Rows rows;
    Status status = source_read_first(run, false, &rows);
    const Row first = rows.count ? rows_first(&rows) : (Row){0};
    if (status == STATUS_DONE)
        status = open_course(run, index, rows.count ? &first : NULL);
    rows_free(&rows);
    return status;
}
