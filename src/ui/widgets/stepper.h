/* The base of the screens that go through a list of steps: the demo, the review and lessons. It
 * keeps the place, handles the keys that move it, and plays the steps by itself.
 *
 * Such a screen has a Stepper as its first member, STEPPER_BINDINGS in its key table and
 * STEPPER_CALLBACKS in its ScreenKind. It calls stepper_start, passes each action to stepper_act
 * first, and is told through `show` whenever the place is set. */
#pragma once

#include "ui/app.h"

enum {
    STEP_BACK = ACTION_STEPPER,
    STEP_FORWARD,
    STEP_PLAY,
    STEP_SECTION_BACK,
    STEP_SECTION_FORWARD,
    STEP_FIRST,
    STEP_LAST,
    STEP_FASTER,
    STEP_SLOWER,
};

/* Rows for a screen's key table. The arguments are the help for the keys that jump. */
// clang-format off
#define STEPPER_BINDINGS(section_back, section_forward)                                            \
    {STEP_BACK, {K_LEFT, K_PAGE_UP}, N_("step"), N_("Step back"), 0, 0},                           \
    {STEP_FORWARD, {K_RIGHT, K_PAGE_DOWN}, N_("step"), N_("Step forward"), 0, 0},                  \
    {STEP_PLAY, {' '}, N_("play"), N_("Play by itself"), 0, STATE_PLAYING},                        \
    {STEP_PLAY, {' '}, N_("pause"), N_("Pause"), STATE_PLAYING, 0},                                \
    {STEP_FASTER, {'+', '='}, N_("speed"), N_("Play faster"), ALWAYS_LIVE | STATE_PLAYING, 0},     \
    {STEP_SLOWER, {'-'}, N_("speed"), N_("Play slower"), ALWAYS_LIVE | STATE_PLAYING, 0},          \
    {STEP_SECTION_BACK, {'['}, NULL, section_back, 0, 0},                                          \
    {STEP_SECTION_FORWARD, {']'}, NULL, section_forward, 0, 0},                                    \
    {STEP_FIRST, {K_HOME}, NULL, N_("Go to the start"), 0, 0},                                     \
    {STEP_LAST, {K_END}, NULL, N_("Go to the end"), 0, 0}

/* For after those, on a screen where something else may take the arrows. */
#define STEPPER_PAGE_BINDINGS                                                                      \
    {STEP_BACK, {K_PAGE_UP}, NULL, N_("Step back"), 0, 0},                                         \
    {STEP_FORWARD, {K_PAGE_DOWN}, NULL, N_("Step forward"), 0, 0}
// clang-format on

#define STEPPER_CALLBACKS .pause_ms = stepper_pause_ms, .tick = stepper_tick

/* What differs between the screens. */
typedef struct {
    int step_ms; /* how long a step is shown when playing at normal speed */
    /* Whether the keys that jump stop at `step`. Not asked of the first or the last. */
    bool (*starts_section)(const Screen *screen, int step);
    /* Brings the screen up to date with `at`. That equals `from` if a key could not move it.
     * It may start the screen's animation, and playing waits for that. */
    void (*show)(Screen *screen, int from);
} StepperKind;

typedef struct {
    Screen screen;
    const StepperKind *kind;
    int at, last; /* the steps are 0 to `last` */
    bool playing;
    int speed; /* doublings of the normal speed; negative for halvings */
} Stepper;

/* Goes to step 0 of a new list, paused, without calling `show`. The speed is kept. */
void stepper_start(Stepper *stepper, const StepperKind *kind, int last);

/* Handles one of the actions above. For any other it only pauses, and returns false. */
bool stepper_act(Stepper *stepper, int action);

/* "2x · " while playing or off the normal speed, to start a status with; otherwise nothing. */
Text stepper_speed_text(const Stepper *stepper);

/* For the ScreenKind. A screen with state bits of its own adds them to stepper_state's. */
unsigned stepper_state(const Screen *screen);
int stepper_pause_ms(const Screen *screen);
void stepper_tick(Screen *screen);
