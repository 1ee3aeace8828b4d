#include "learn/course.h"

#include "base/lang.h"
#include "learn/lessons/lessons.h"

const char *const COURSE_NAMES[] = {"greedy",    "recursion", "memo",    "table",
                                    "traceback", "pairs",     "two-ply", "parity",
                                    "rolling",   "linear",    "class",   NULL};

enum { TREE_LIMIT = 8 };

static void teach_class(Script *script, const Match *scene);

static const struct {
    void (*teach)(Script *script, const Match *scene);
    const char *example;
    int limit;
    View view;
} COURSE[COURSE_ENTRIES] = {
    {teach_greedy, "3 9 1 2", LESSON_LIMIT, VIEW_MARGIN},
    {teach_recursion, "3 9 1 2", TREE_LIMIT, VIEW_MARGIN},
    {teach_memo, "3 9 9 1 2", TREE_LIMIT, VIEW_MARGIN},
    {teach_table, "3 9 1 2 7 4", LESSON_LIMIT, VIEW_MARGIN},
    {teach_traceback, "3 9 1 2 7 4", LESSON_LIMIT, VIEW_MARGIN},
    {teach_pairs, "5 3 7 1", LESSON_LIMIT, VIEW_PAIRS},
    {teach_two_ply, "3 9 1 2 7 5", LESSON_LIMIT, VIEW_TWO_PLY},
    {teach_parity, "3 2 2 3 1 2", LESSON_LIMIT, VIEW_MARGIN},
    {teach_rolling, "3 9 1 2 7", LESSON_LIMIT, VIEW_MARGIN},
    {teach_linear, "9 4 7 8 3 2 5 6 8", LESSON_LIMIT, VIEW_MARGIN},
    {teach_class, "3 9 1 2", TREE_LIMIT, VIEW_MARGIN},
};

static void teach_chapter(Script *script, const Match *scene, const char *name) {
    script->step.chapter = name;
    COURSE[text_find(COURSE_NAMES, name)].teach(script, scene);
}

static void teach_class(Script *script, const Match *scene) {
    script->lecture = true;
    teach_chapter(script, scene, "greedy");
    teach_chapter(script, scene, "table");
    teach_chapter(script, scene, "traceback");
    const Step walk = script->step;
    teach_chapter(script, scene, "parity");
    script->step = walk;
}

const char *course_text(const char *name, const char *part) {
    return _(prose_find(name, part)->text);
}

View course_view(int index) {
    return COURSE[index].view;
}

static void sum_up(Script *script, const char *name) {
    Lesson *lesson = script->lesson;
    script->step.chapter = name;
    script->step.starts_section = true;
    script_say(script, "sum");
    if (!script->failed)
        text_sentence(&lesson->steps[lesson->count - 1].prose, "%s",
                      script_sentence(script, prose_find(name, "result")).s);
}

static void offer_example(Script *script, const char *sentence) {
    script_begin(script, script->lesson->scene, PICTURE_GAME);
    script->step.offers_example = true;
    script_say(script, sentence);
}

bool course_build(Lesson *lesson, int index, const Row *row) {
    const int limit = COURSE[index].limit;
    *lesson = (Lesson){.index = index};
    Script script = {
        .lesson = lesson, .example = COURSE[index].example, .step.chapter = COURSE_NAMES[index]};
    script_set(&script, "example", script.example);
    lesson->scene = row ? script_scene(&script, &(Row){row->piles, min_int(row->count, limit)})
                        : script_example(&script, script.example);
    if (lesson->scene) {
        if (row && row->count > limit) {
            script_set_number(&script, "limit", limit);
            script_set_number(&script, "given", row->count);
            offer_example(&script, "too_long");
        }
        if (lesson->scene->row.count == 1)
            offer_example(&script, "one_pile");
        else
            COURSE[index].teach(&script, lesson->scene);
    }
    if (!script.failed)
        sum_up(&script, COURSE_NAMES[index]);
    if (script.failed)
        lesson_free(lesson);
    return !script.failed;
}

bool course_finish(Settings *settings, int index) {
    Text error;
    return !settings_has_lesson(settings, COURSE_NAMES[index]) &&
           settings_read(settings, SETTING_LESSONS, COURSE_NAMES[index], &error);
}

int course_count_done(const Settings *settings) {
    int count = 0;
    for (int k = 0; k < COURSE_LESSONS; k++)
        count += settings_has_lesson(settings, COURSE_NAMES[k]);
    return count;
}
