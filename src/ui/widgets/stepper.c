/* Stepping and playing. Playing uses the screen's timer to move to the next step. */
#include "ui/widgets/stepper.h"

enum { SLOWEST = -2, FASTEST = 5 };

void stepper_start(Stepper *stepper, const StepperKind *kind, int last) {
    stepper->kind = kind;
    stepper->at = 0;
    stepper->last = last;
    stepper->playing = false;
}

static void go_to(Stepper *stepper, int step) {
    const int from = stepper->at;
    stepper->at = clamp_int(step, 0, stepper->last);
    stepper->kind->show(&stepper->screen, from);
}

static int next_section(const Stepper *stepper, int direction) {
    int step = stepper->at + direction;
    while (step > 0 && step < stepper->last &&
           !stepper->kind->starts_section(&stepper->screen, step))
        step += direction;
    return step;
}

bool stepper_act(Stepper *stepper, int action) {
    if (action == STEP_FASTER || action == STEP_SLOWER) {
        stepper->speed =
            clamp_int(stepper->speed + (action == STEP_FASTER ? 1 : -1), SLOWEST, FASTEST);
        return true;
    }

    stepper->playing = action == STEP_PLAY && !stepper->playing;
    if (action == STEP_PLAY)
        go_to(stepper, stepper->at == stepper->last ? 0 : stepper->at);
    else if (action == STEP_BACK || action == STEP_FORWARD)
        go_to(stepper, stepper->at + (action == STEP_BACK ? -1 : 1));
    else if (action == STEP_SECTION_BACK || action == STEP_SECTION_FORWARD)
        go_to(stepper, next_section(stepper, action == STEP_SECTION_BACK ? -1 : 1));
    else if (action == STEP_FIRST || action == STEP_LAST)
        go_to(stepper, action == STEP_FIRST ? 0 : stepper->last);
    else
        return false;
    return true;
}

Text stepper_speed_text(const Stepper *stepper) {
    if (!stepper->playing && stepper->speed == 0)
        return text_of("");
    if (stepper->speed < 0)
        return text_format("1/%dx · ", 1 << -stepper->speed);
    return text_format("%dx · ", 1 << stepper->speed);
}

unsigned stepper_state(const Screen *screen) {
    return ((const Stepper *)screen)->playing ? STATE_PLAYING : 0;
}

int stepper_pause_ms(const Screen *screen) {
    const Stepper *stepper = (const Stepper *)screen;
    if (!stepper->playing)
        return NO_TICK;

    const int slowest_ms = stepper->kind->step_ms << -SLOWEST;
    return slowest_ms >> (stepper->speed - SLOWEST);
}

void stepper_tick(Screen *screen) {
    Stepper *stepper = (Stepper *)screen;
    go_to(stepper, stepper->at + 1);
    stepper->playing = stepper->at < stepper->last;
}
