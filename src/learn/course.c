/* The course. A lesson and a lecture are built alike, as a list of chapters of which a lesson has
 * only one. Each chapter's plan adds its own steps, and this file adds what they all have: a
 * warning about a row that is too long or too short, a summary, and an ending. */
#include "learn/course.h"

#include "base/asset.h"

/* Users can name a lesson by its number, so this order must not change. */
const char *const COURSE_NAMES[] = {"greedy", "recursion", "memo",   "table",   "traceback",
                                    "pairs",  "two-ply",   "parity", "rolling", "linear",
                                    "iii",    "ii",        "vii",    "class",   NULL};

/* In the same order. */
const LessonPlan *const COURSE_PLANS[COURSE_LESSONS] = {
    &LESSON_GREEDY, &LESSON_RECURSION, &LESSON_MEMO,   &LESSON_TABLE,   &LESSON_TRACEBACK,
    &LESSON_PAIRS,  &LESSON_TWO_PLY,   &LESSON_PARITY, &LESSON_ROLLING, &LESSON_LINEAR,
    &LESSON_III,    &LESSON_II,        &LESSON_VII};

const char *const SOLUTION_NAMES[] = {"python", "cpp", "java", NULL};
const char *const SOLUTION_TITLES[] = {"Python", "C++", "Java"};

/* ---- Finding a lesson ---- */

Syllabus course_syllabus(int index) {
    Syllabus syllabus = {.index = index, .shares_row = index == COURSE_LECTURE};
    for (int k = 0; k < COURSE_LESSONS; k++)
        if (index == COURSE_LECTURE ? COURSE_PLANS[k]->is_core : k == index)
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
    bool listed[COURSE_ENTRIES] = {[COURSE_LECTURE] = true}; /* it cannot hold itself */
    names += strspn(names, ", ");
    do {
        int index = 0;
        if (!course_read(text_take_word(&names, ", ").s, &index, error))
            return false;
        if (listed[index])
            return text_fail(error, _("A lecture cannot hold %s twice."), COURSE_NAMES[index]);

        listed[index] = true;
        syllabus->chapters[syllabus->count++] = index;
    } while (*names);
    return true;
}

const char *course_text(const char *name, const char *part) {
    return _(prose_find(name, part)->text);
}

int course_limit(int index) {
    return COURSE_PLANS[index]->limit ? COURSE_PLANS[index]->limit : LESSON_LIMIT;
}

Rules course_rules(const char *name) {
    return rules_of_game(max_int(text_find(GAME_NAMES, name), 0));
}

/* ---- Building a lesson ---- */

static void sum_up(Script *script) {
    script->step.starts_section = true;
    script_say(script, "sum");
    Step *last = &script->lesson->steps[script->lesson->count - 1];
    text_sentence(&last->prose, "%s", script_sentence(script, "result").s);
}

static void offer_example(Script *script, const Round *round, const char *sentence) {
    script_begin(script, round, PICTURE_GAME);
    script->step.offers_example = true;
    script_say(script, sentence);
}

/* Teaches on the first `limit` piles of `row`, or on the example if it is NULL. Returns the row. */
static const Round *write_chapter(Script *script, int index, const Row *row, int limit) {
    Lesson *lesson = script->lesson;
    script->step.chapter = COURSE_NAMES[index];
    script->rules = course_rules(COURSE_NAMES[index]);
    script->example = COURSE_PLANS[index]->example;
    memset(script->placeholders, 0, sizeof script->placeholders);
    script_set(script, "example", script->example);

    const char *example = lesson->syllabus.shares_row ? COURSE_PLANS[0]->example : script->example;
    const Round *round = row ? script_round(script, &(Row){row->piles, min_int(row->count, limit)})
                             : script_example(script, example);
    const bool is_first = lesson->count == 0;
    if (is_first)
        lesson->round = round;

    if (is_first && row && row->count > limit) {
        script_set_number(script, "limit", limit);
        script_set_number(script, "given", row->count);
        offer_example(script, round, "too_long");
    }

    if (round->row.count == 1)
        offer_example(script, round, "one_pile");
    else
        COURSE_PLANS[index]->teach(script, round);
    if (!script->is_lecture)
        sum_up(script);
    return round;
}

/* A lecture ends with the line of best play on `round`, and most lessons with an exercise. */
static void write_ending(Script *script, const Round *round) {
    const int index = script->lesson->syllabus.index;
    if (script->is_lecture) {
        if (rules_are_classic(script->rules)) /* its last words are about intervals */
            script->step.chapter = COURSE_NAMES[COURSE_LECTURE];
        script_begin_best_line(script, round, PICTURE_WALK);
        sum_up(script);
    } else if (COURSE_PLANS[index]->is_core || course_solution(COURSE_NAMES[index], 0)) {
        script->step.command = "stonegame check mine.py";
        script->step.starts_section = true;
        script_say(script, "write");
    }
}

void course_build(Lesson *lesson, const Syllabus *syllabus, const Row *row) {
    int limit = LESSON_LIMIT;
    for (int k = 0; k < syllabus->count; k++)
        limit = min_int(limit, course_limit(syllabus->chapters[k]));

    *lesson = (Lesson){.syllabus = *syllabus};
    Script script = {.lesson = lesson, .is_lecture = syllabus->index == COURSE_LECTURE};
    const Round *round = NULL;
    for (int k = 0; k < syllabus->count; k++)
        round = write_chapter(&script, syllabus->chapters[k], row, limit);
    write_ending(&script, round);
}

/* ---- The way through the course ---- */

bool course_is_core(int index) {
    return index < COURSE_LESSONS && COURSE_PLANS[index]->is_core;
}

int course_order(int order[COURSE_LESSONS]) {
    const Syllabus core = course_syllabus(COURSE_LECTURE);
    memcpy(order, core.chapters, sizeof core.chapters);
    for (int index = 0, count = core.count; index < COURSE_LESSONS; index++)
        if (!course_is_core(index))
            order[count++] = index;
    return core.count;
}

int course_next(int index) {
    int order[COURSE_LESSONS];
    course_order(order);
    for (int k = 0; k + 1 < COURSE_LESSONS; k++)
        if (order[k] == index)
            return order[k + 1];
    return NO_LESSON;
}

void course_next_notes(int index, Notes *notes) {
    const int next = course_next(index);
    if (next == NO_LESSON)
        return;

    if (course_is_core(index) && !course_is_core(next))
        notes_say(notes, TONE_GOOD,
                  _("That was the last of the core lessons. The rest is for the curious."));
    Note *note = notes_add(notes, NULL, TONE_PLAIN, _("Next: %s."),
                           course_text(COURSE_NAMES[next], "title"));
    if (!course_is_core(next))
        text_sentence(&note->text, "%s", course_text(COURSE_NAMES[next], "about"));
}

void course_finish(Session *session, int index) {
    if (!text_has_word(session->settings.lessons, COURSE_NAMES[index]) &&
        settings_read(&session->settings, setting_named("lessons"), COURSE_NAMES[index], IGNORED))
        session_store_setting(session, setting_named("lessons"));
}

int course_count_done(const Settings *settings) {
    int count = 0;
    for (int k = 0; k < COURSE_LESSONS; k++)
        count += text_has_word(settings->lessons, COURSE_NAMES[k]);
    return count;
}

/* ---- Whole solutions ---- */

const char *course_solution(const char *lesson, int language) {
    static const char *const extensions[SOLUTION_LANGUAGES] = {"py", "cpp", "java"};
    return asset_find(text_format("solutions/%s.%s", lesson, extensions[language]).s);
}

Text course_explain_no_code(const char *name) {
    const char *names[COURSE_ENTRIES + 1] = {0};
    for (int k = 0, count = 0; k < COURSE_ENTRIES; k++)
        if (course_solution(COURSE_NAMES[k], 0))
            names[count++] = COURSE_NAMES[k];
    return text_format(_("The lesson %s has no method of its own, so no code. These have: %s."),
                       name, text_join(names).s);
}
