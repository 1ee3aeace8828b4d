#include "learn/course.h"

#include "base/lang.h"
#include "learn/lessons/lessons.h"

const char *const COURSE_NAMES[] = {"greedy",    "recursion", "memo",    "table",
                                    "traceback", "pairs",     "two-ply", "parity",
                                    "rolling",   "linear",    "class",   NULL};

/* The most piles for a lesson that has a step for every call. */
enum { TREE_LIMIT = 8 };

static void teach_class(Script *script, const Match *scene);

/* How to build one lesson. */
typedef struct {
    void (*teach)(Script *script, const Match *scene);
    const char *example; /* its row when the user gives none */
    int limit;           /* the most piles that it takes */
    View view;           /* for its quiz */
} CourseEntry;

/* In the order of COURSE_NAMES. */
static const CourseEntry COURSE[COURSE_ENTRIES] = {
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

    /* The summing up shows the finished walk, not the colours. */
    const Step walk = script->step;
    teach_chapter(script, scene, "parity");
    script->step = walk;
}

const char *course_text(const char *name, const char *part) {
    return _(prose_find(name, part)->text);
}

int course_limit(int index) {
    return COURSE[index].limit;
}

View course_view(int index) {
    return COURSE[index].view;
}

static void sum_up(Script *script, const char *name) {
    script->step.chapter = name;
    script->step.starts_section = true;
    script_say(script, "sum");
    if (script->failed)
        return;

    Step *last = &script->lesson->steps[script->lesson->count - 1];
    const Text result = script_sentence(script, prose_find(name, "result"));
    text_sentence(&last->prose, "%s", result.s);
}

static void offer_example(Script *script, const char *sentence) {
    script_begin(script, script->lesson->scene, PICTURE_GAME);
    script->step.offers_example = true;
    script_say(script, sentence);
}

/* The first `limit` piles of `row`, or the example if it is NULL. NULL when memory runs out. */
static const Match *make_scene(Script *script, const Row *row, int limit) {
    if (!row)
        return script_example(script, script->example);
    return script_scene(script, &(Row){row->piles, min_int(row->count, limit)});
}

static void write_lesson(Script *script, const Row *row) {
    Lesson *lesson = script->lesson;
    const CourseEntry *entry = &COURSE[lesson->index];

    lesson->scene = make_scene(script, row, entry->limit);
    if (!lesson->scene)
        return;

    const bool was_cut = row && row->count > entry->limit;
    if (was_cut) {
        script_set_number(script, "limit", entry->limit);
        script_set_number(script, "given", row->count);
        offer_example(script, "too_long");
    }

    if (lesson->scene->row.count == 1)
        offer_example(script, "one_pile");
    else
        entry->teach(script, lesson->scene);

    if (!script->failed)
        sum_up(script, COURSE_NAMES[lesson->index]);
}

bool course_build(Lesson *lesson, int index, const Row *row) {
    *lesson = (Lesson){.index = index};
    Script script = {
        .lesson = lesson, .example = COURSE[index].example, .step.chapter = COURSE_NAMES[index]};
    script_set(&script, "example", script.example);

    write_lesson(&script, row);
    if (script.failed) {
        lesson_free(lesson);
        return false;
    }
    return true;
}

bool course_finish(Settings *settings, int index) {
    if (settings_has_lesson(settings, COURSE_NAMES[index]))
        return false;

    Text error;
    return settings_read(settings, SETTING_LESSONS, COURSE_NAMES[index], &error);
}

int course_count_done(const Settings *settings) {
    int count = 0;
    for (int k = 0; k < COURSE_LESSONS; k++)
        if (settings_has_lesson(settings, COURSE_NAMES[k]))
            count++;
    return count;
}
