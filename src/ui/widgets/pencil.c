/* Making and erasing pencil marks.
 *
 * A mark is never changed by a move. Once one of its piles is taken it is only drawn, and the
 * cursor reaches the piles and groups inside it again. So undo needs no bookkeeping here. */
#include "ui/widgets/pencil.h"

static bool overlap(Span a, Span b) {
    return a.i <= b.j && b.i <= a.j;
}

/* The outermost group that holds `pile` and is still whole, or -1. */
static int group_of(const Pencil *pencil, int pile, Span live) {
    for (int k = pencil->count - 1; k >= 0; k--)
        if (span_holds(pencil->marks[k].piles, pile) &&
            span_is_within(pencil->marks[k].piles, live))
            return k;
    return -1;
}

static Span piles_with(const Pencil *pencil, int pile, Span live) {
    const int group = group_of(pencil, pile, live);
    return group < 0 ? (Span){pile, pile} : pencil->marks[group].piles;
}

static int cursor_pile(const Pencil *pencil, Span live) {
    return clamp_int(pencil->cursor, live.i, live.j);
}

Span pencil_cursor(const Pencil *pencil, Span live) {
    return piles_with(pencil, cursor_pile(pencil, live), live);
}

int pencil_lines(const Pencil *pencil) {
    int lines = pencil->is_in_hand ? 1 : 0;
    for (int k = 0; k < pencil->count; k++)
        lines = max_int(lines, pencil->marks[k].line + 1);
    return lines;
}

static void remove_mark(Pencil *pencil, int index) {
    PencilMark *mark = &pencil->marks[index];
    memmove(mark, mark + 1, (size_t)(--pencil->count - index) * sizeof *mark);
}

/* A group with nothing written under it grows. Anything else goes into a new group. */
static bool group_with_next(Pencil *pencil, Span live, Text *error) {
    const int group = group_of(pencil, cursor_pile(pencil, live), live);
    const int growing = group >= 0 && !pencil->marks[group].text[0] ? group : -1;
    PencilMark mark = {.piles = pencil_cursor(pencil, live)};
    if (mark.piles.j == live.j)
        return text_fail(error, _("A group grows to the right. Start from its left pile."));

    mark.piles.j = piles_with(pencil, mark.piles.j + 1, live).j;
    for (int k = 0; k < pencil->count; k++)
        if (k != growing && overlap(pencil->marks[k].piles, mark.piles))
            mark.line = max_int(mark.line, pencil->marks[k].line + 1);
    if (mark.line == MOST_PENCIL_LINES || (growing < 0 && pencil->count == MOST_PENCIL_MARKS))
        return text_fail(error, _("There is no room for another pencil mark here."));

    if (growing >= 0)
        remove_mark(pencil, growing);
    pencil->marks[pencil->count++] = mark;
    return true;
}

static void erase(Pencil *pencil, Span live) {
    const int group = group_of(pencil, cursor_pile(pencil, live), live);
    if (group < 0)
        return;

    char *text = pencil->marks[group].text;
    if (text[0])
        text[strlen(text) - 1] = '\0';
    else
        remove_mark(pencil, group);
}

void pencil_act(Pencil *pencil, int action, Span live, Text *error) {
    const Span cursor = pencil_cursor(pencil, live);
    if (action == PENCIL_GROUP)
        group_with_next(pencil, live, error);
    else if (action == PENCIL_TOGGLE)
        pencil->is_in_hand = !pencil->is_in_hand;
    else if (action == PENCIL_ERASE)
        erase(pencil, live);
    else
        pencil->cursor =
            clamp_int(action == PENCIL_LEFT ? cursor.i - 1 : cursor.j + 1, live.i, live.j);
}

bool pencil_type(Pencil *pencil, uint32_t key, Span live, Text *error) {
    if (key != '-' && (key < '0' || key > '9'))
        return false;

    const int group = group_of(pencil, cursor_pile(pencil, live), live);
    if (group < 0) {
        text_fail(error, _("Make a group with Space first, and then type its number."));
        return true;
    }

    char *text = pencil->marks[group].text;
    const size_t size = strlen(text);
    if (size + 1 < PENCIL_TEXT_SIZE && (key != '-' || size == 0))
        text[size] = (char)key;
    return true;
}

const char *pencil_advice(const Pencil *pencil, Span live) {
    const int group = group_of(pencil, cursor_pile(pencil, live), live);
    if (group < 0)
        return _("Space groups this pile with the next; then type your own number. Marks are not "
                 "checked, and cost no star.");
    return pencil->marks[group].text[0]
               ? _("Space puts this group and the next into a larger one.")
               : _("Space adds the next to the group. Then type your own number for it.");
}
