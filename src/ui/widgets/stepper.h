/* Stepping and autoplay, shared by everything that is a list of steps. */
#pragma once

#include "base/lang.h"
#include "ui/keys.h"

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

/* Rows for a screen's key table. The last two words say what a section is there. */
// clang-format off
#define STEPPER_BINDINGS(section_back, section_forward)                                            \
    {STEP_BACK, {K_LEFT, K_PAGE_UP}, N_("step"), N_("Step back"), 0, 0},                           \
    {STEP_FORWARD, {K_RIGHT, K_PAGE_DOWN}, N_("step"), N_("Step forward"), 0, 0},                  \
    {STEP_PLAY, {' '}, N_("play"), N_("Play by itself"), 0, STATE_PLAYING},                        \
    {STEP_PLAY, {' '}, N_("pause"), N_("Pause"), STATE_PLAYING, 0},                                \
    {STEP_FASTER, {'+', '='}, N_("speed"), N_("Play faster"), STATE_PLAYING, 0},                   \
    {STEP_SLOWER, {'-'}, N_("speed"), N_("Play slower"), STATE_PLAYING, 0},                        \
    {STEP_FASTER, {'+', '='}, NULL, N_("Play faster"), 0, 0},                                      \
    {STEP_SLOWER, {'-'}, NULL, N_("Play slower"), 0, 0},                                           \
    {STEP_SECTION_BACK, {'['}, NULL, section_back, 0, 0},                                          \
    {STEP_SECTION_FORWARD, {']'}, NULL, section_forward, 0, 0},                                    \
    {STEP_FIRST, {K_HOME}, NULL, N_("Go to the start"), 0, 0},                                     \
    {STEP_LAST, {K_END}, NULL, N_("Go to the end"), 0, 0}

/* For after those, on a screen where something else may take the arrows. */
#define STEPPER_PAGE_BINDINGS                                                                      \
    {STEP_BACK, {K_PAGE_UP}, NULL, N_("Step back"), 0, 0},                                         \
    {STEP_FORWARD, {K_PAGE_DOWN}, NULL, N_("Step forward"), 0, 0}
// clang-format on

/* A place among the steps 0 to `last`. `starts_section` says where jumps stop. */
typedef struct {
    int at, last;
    bool playing;
    int speed; /* doublings of the normal pace */
    bool (*starts_section)(const void *context, int step);
    const void *context;
} Stepper;

/* Serves one of the actions above; false for any other. */
bool stepper_act(Stepper *stepper, int action);

/* Takes one step of autoplay, which stops at the last. */
void stepper_tick(Stepper *stepper);

/* For the screen's `state` and `pause_ms`. */
unsigned stepper_state(const Stepper *stepper);
int stepper_pause_ms(const Stepper *stepper, int normal_ms);

/* "2x · " while playing or off the normal pace, to lead a status; otherwise nothing. */
Text stepper_pace(const Stepper *stepper);
