#include "learn/course.h"

#include <string.h>

#include "base/asset.h"
#include "base/lang.h"
#include "base/text.h"
#include "learn/lessons/lessons.h"

const char *const SOLUTION_NAMES[] = {"python", "cpp", "java", NULL};
const char *const SOLUTION_TITLES[] = {"Python", "C++", "Java"};

const char *solutions_find(const char *lesson, int language) {
    static const char *const extensions[SOLUTION_LANGUAGES] = {"py", "cpp", "java"};
    return asset_find(text_format("solutions/%s.%s", lesson, extensions[language]).s);
}

const char *const COURSE_NAMES[] = {"greedy", "recursion", "memo",   "table",   "traceback",
                                    "pairs",  "two-ply",   "parity", "rolling", "linear",
                                    "iii",    "ii",        "vii",    "class",   NULL};

/* The most piles for a lesson that draws every call. */
enum { TREE_LIMIT = 8 };

/* How to build one lesson. */
typedef struct {
    void (*teach)(Script *script, const Round *round);
    const QuestionMaker *quiz;
    const char *example; /* its row when the user gives none */
    int limit;           /* the most piles that it takes */
    bool on_short_road;
} CourseEntry;

/* In the order of COURSE_NAMES. */
static const CourseEntry COURSE[COURSE_LESSONS] = {
    {teach_greedy, QUIZ_GREEDY, "3 9 1 2", LESSON_LIMIT, true},
    {teach_recursion, QUIZ_RECURSION, "3 9 1 2", TREE_LIMIT, true},
    {teach_memo, QUIZ_MEMO, "3 9 9 1 2", TREE_LIMIT, true},
    {teach_table, QUIZ_TABLE, "3 9 1 2 7 4", LESSON_LIMIT, true},
    {teach_traceback, QUIZ_TRACEBACK, "3 9 1 2 7 4", LESSON_LIMIT, true},
    {teach_pairs, QUIZ_PAIRS, "5 3 7 1", LESSON_LIMIT, false},
    {teach_two_ply, QUIZ_TWO_PLY, "3 9 1 2 7 5", LESSON_LIMIT, false},
    {teach_parity, QUIZ_PARITY, "3 2 2 3 1 2", LESSON_LIMIT, true},
    {teach_rolling, QUIZ_ROLLING, "3 9 1 2 7", LESSON_LIMIT, false},
    {teach_linear, QUIZ_LINEAR, "9 4 7 8 3 2 5 6 8", LESSON_LIMIT, false},
    {teach_iii, QUIZ_III, "3 -1 7 8 9 -7", LESSON_LIMIT, false},
    {teach_ii, QUIZ_II, "2 7 9 4 4", LESSON_LIMIT, false},
    {teach_vii, QUIZ_VII, "6 7 1 3", LESSON_LIMIT, false},
};

Syllabus course_syllabus(int index) {
    Syllabus syllabus = {.index = index, .shares_row = index == COURSE_LECTURE};
    for (int k = 0; k < COURSE_LESSONS; k++)
        if (index == COURSE_LECTURE ? COURSE[k].on_short_road : k == index)
            syllabus.chapters[syllabus.count++] = k;
    return syllabus;
}

bool course_read(const char *word, int *index, Text *error) {
    int64_t number = 0;
    if (!text_to_integer(word, 1, COURSE_LESSONS, &number))
        return choice_read(COURSE_NAMES, word, index, error);
    *index = (int)number - 1;
    return true;
}

bool course_read_syllabus(const char *names, Syllabus *syllabus, Text *error) {
    *syllabus = (Syllabus){.index = COURSE_LECTURE};
    bool listed[COURSE_ENTRIES] = {[COURSE_LECTURE] = true};
    do {
        names += strspn(names, ", ");
        const int size = (int)strcspn(names, ", ");
        int index = 0;
        if (!course_read(text_format("%.*s", size, names).s, &index, error))
            return false;
        if (listed[index])
            return text_fail(error, _("A lecture cannot hold %s twice."), COURSE_NAMES[index]);

        listed[index] = true;
        syllabus->chapters[syllabus->count++] = index;
        names += size;
    } while (names[strspn(names, ", ")]);
    return true;
}

const char *course_text(const char *name, const char *part) {
    return _(prose_find(name, part)->text);
}

bool course_is_core(int index) {
    return index < COURSE_LESSONS && COURSE[index].on_short_road;
}

int course_next(int index, bool core_only) {
    while (++index < COURSE_LESSONS)
        if (!core_only || COURSE[index].on_short_road)
            return index;
    return -1;
}

bool course_has_short_cut(int index) {
    return course_next(index, true) > course_next(index, false);
}

void course_next_notes(int index, Notes *notes) {
    const int next = course_next(index, false);
    if (next < 0)
        return;

    if (course_is_core(index) && course_next(index, true) < 0)
        notes_add(notes, NULL, TONE_GOOD, "%s",
                  _("That is the end of the short road. The rest is for the curious."));
    Note *note = notes_add(notes, NULL, TONE_PLAIN, _("Next: %s."),
                           course_text(COURSE_NAMES[next], "title"));
    if (!course_is_core(next))
        text_sentence(&note->text, "%s", course_text(COURSE_NAMES[next], "about"));
    if (course_has_short_cut(index))
        notes_add(notes, NULL, TONE_PLAIN, _("Or s keeps to the short road: %s."),
                  course_text(COURSE_NAMES[course_next(index, true)], "title"));
}

Text course_explain_no_code(const char *name) {
    const char *names[COURSE_ENTRIES + 1] = {0};
    for (int k = 0, count = 0; k < COURSE_ENTRIES; k++)
        if (solutions_find(COURSE_NAMES[k], 0))
            names[count++] = COURSE_NAMES[k];
    return text_format(_("The lesson %s has no method of its own, so no code. These have: %s."),
                       name, text_join(names).s);
}

Rules course_rules(const char *name) {
    return rules_of_game(max_int(text_find(GAME_NAMES, name), 0));
}

int course_limit(int index) {
    return COURSE[index].limit;
}

const QuestionMaker *course_quiz(int index) {
    return COURSE[index].quiz;
}

static void sum_up(Script *script, bool with_result) {
    script->step.starts_section = true;
    script_say(script, "sum");
    if (script->failed || !with_result)
        return;

    Step *last = &script->lesson->steps[script->lesson->count - 1];
    const Text result = script_sentence(script, prose_find(last->chapter, "result"));
    text_sentence(&last->prose, "%s", result.s);
}

static void offer_example(Script *script, const Round *round, const char *sentence) {
    script_begin(script, round, PICTURE_GAME);
    script->step.offers_example = true;
    script_say(script, sentence);
}

/* On the first `limit` piles of `row`, or on the example if it is NULL. */
static void write_chapter(Script *script, int index, const Row *row, int limit) {
    Lesson *lesson = script->lesson;
    const bool is_first = lesson->count == 0;
    script->step.chapter = COURSE_NAMES[index];
    script->rules = course_rules(COURSE_NAMES[index]);
    script->example = COURSE[index].example;
    script->placeholders.count = 0;
    script_set(script, "example", script->example);

    const char *example = lesson->syllabus.shares_row ? COURSE[0].example : script->example;
    script->own = row ? script_round(script, &(Row){row->piles, min_int(row->count, limit)})
                      : script_example(script, example);
    if (!script->own)
        return;
    if (is_first)
        lesson->round = script->own;

    if (is_first && row && row->count > limit) {
        script_set_number(script, "limit", limit);
        script_set_number(script, "given", row->count);
        offer_example(script, script->own, "too_long");
    }

    if (script->own->row.count == 1)
        offer_example(script, script->own, "one_pile");
    else
        COURSE[index].teach(script, script->own);
    if (!script->failed)
        sum_up(script, !script->lecture);
}

static void write_ending(Script *script) {
    const int index = script->lesson->syllabus.index;
    if (script->lecture) {
        if (rules_are_classic(script->rules)) /* its last words are about intervals */
            script->step.chapter = COURSE_NAMES[COURSE_LECTURE];
        script_show_best_line(script, script->own, PICTURE_WALK);
        sum_up(script, true);
    } else if (COURSE[index].on_short_road || solutions_find(COURSE_NAMES[index], 0)) {
        script->step.command = "stonegame check mine.py";
        script->step.starts_section = true;
        script_say(script, "write");
    }
}

bool course_build(Lesson *lesson, const Syllabus *syllabus, const Row *row) {
    *lesson = (Lesson){.syllabus = *syllabus};
    Script script = {.lesson = lesson, .lecture = syllabus->index == COURSE_LECTURE};
    int limit = LESSON_LIMIT;
    for (int k = 0; k < syllabus->count; k++)
        limit = min_int(limit, COURSE[syllabus->chapters[k]].limit);

    for (int k = 0; k < syllabus->count && !script.failed; k++)
        write_chapter(&script, syllabus->chapters[k], row, limit);
    if (!script.failed)
        write_ending(&script);

    if (script.failed)
        lesson_free(lesson);
    return !script.failed;
}

void course_finish(Session *session, int index) {
    Text error;
    if (!settings_has_lesson(&session->settings, COURSE_NAMES[index]) &&
        settings_read(&session->settings, setting_named("lessons"), COURSE_NAMES[index], &error))
        session_store_setting(session, setting_named("lessons"));
}

int course_count_done(const Settings *settings) {
    int count = 0;
    for (int k = 0; k < COURSE_LESSONS; k++)
        if (settings_has_lesson(settings, COURSE_NAMES[k]))
            count++;
    return count;
}
