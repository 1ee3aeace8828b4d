#include "ui/widgets/board_input.h"

End board_end_clicked(const BoardEnds *ends, const Event *event) {
    if (event->kind != EVENT_CLICK)
        return 0;
    if (rect_holds(ends->left, event->x, event->y))
        return END_LEFT;
    if (rect_holds(ends->right, event->x, event->y))
        return END_RIGHT;
    return 0;
}

int board_pile_clicked(const BoardEnds *ends, const Event *event) {
    Rect live = ends->left;
    live.width = ends->right.x + ends->right.width - live.x;
    if (event->kind != EVENT_CLICK || !rect_holds(live, event->x, event->y))
        return -1;

    const Fold *fold = &ends->fold;
    for (int part = 0; part < 2; part++)
        for (int index = fold->shown[part].i; index <= fold->shown[part].j; index++)
            if (event->x >= fold_x(fold, index) && event->x < fold_x(fold, index) + fold->slot)
                return index;
    return -1;
}

int board_count_named(const BoardEnds *ends, Span live, const Event *event) {
    if (event->kind == EVENT_KEY && event->key >= '0' && event->key <= '9')
        return event->key == '0' ? 10 : (int)event->key - '0';

    const int pile = board_pile_clicked(ends, event);
    return pile < 0 ? 0 : pile - live.i + 1;
}
