#include "ui/widgets/stepper.h"

#include "ui/app.h"

enum { SLOWEST = -2, FASTEST = 5 };

/* Moves to the next start of a section, or to the first or last step. */
static void jump(Stepper *stepper, int direction) {
    do
        stepper->at = clamp_int(stepper->at + direction, 0, stepper->last);
    while (stepper->at > 0 && stepper->at < stepper->last &&
           !stepper->starts_section(stepper->context, stepper->at));
}

bool stepper_act(Stepper *stepper, int action) {
    switch (action) {
    case STEP_FASTER:
    case STEP_SLOWER:
        stepper->speed =
            clamp_int(stepper->speed + (action == STEP_FASTER ? 1 : -1), SLOWEST, FASTEST);
        return true;
    case STEP_PLAY:
        stepper->playing = !stepper->playing;
        if (stepper->at == stepper->last)
            stepper->at = 0;
        return true;
    case STEP_BACK:
    case STEP_FORWARD:
        stepper->at = clamp_int(stepper->at + (action == STEP_BACK ? -1 : 1), 0, stepper->last);
        break;
    case STEP_SECTION_BACK:
    case STEP_SECTION_FORWARD:
        jump(stepper, action == STEP_SECTION_BACK ? -1 : 1);
        break;
    case STEP_FIRST:
    case STEP_LAST:
        stepper->at = action == STEP_FIRST ? 0 : stepper->last;
        break;
    default:
        break;
    }

    /* Any other action ends autoplay, even one of the screen's own. */
    stepper->playing = false;
    return action < ACTION_OWN;
}

void stepper_tick(Stepper *stepper) {
    stepper->at = min_int(stepper->at + 1, stepper->last);
    stepper->playing = stepper->at < stepper->last;
}

unsigned stepper_state(const Stepper *stepper) {
    return stepper->playing ? STATE_PLAYING : 0;
}

int stepper_pause_ms(const Stepper *stepper, int normal_ms) {
    if (!stepper->playing)
        return NO_TICK;

    const int slowest_ms = normal_ms << -SLOWEST;
    return slowest_ms >> (stepper->speed - SLOWEST);
}

Text stepper_pace(const Stepper *stepper) {
    if (!stepper->playing && stepper->speed == 0)
        return text_of("");
    if (stepper->speed < 0)
        return text_format("1/%dx · ", 1 << -stepper->speed);
    return text_format("%dx · ", 1 << stepper->speed);
}
