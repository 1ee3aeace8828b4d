/* Draws the coach's notes.
 *
 * Optional parts give way in a small window: the empty lines between notes, then whatever
 * notes_shorten removes, and the details. */
#include "ui/widgets/panel.h"

static const Style TONE_STYLES[] = {
    [TONE_PLAIN] = STYLE_PLAIN, [TONE_STRONG] = STYLE_STRONG, [TONE_QUIET] = STYLE_QUIET,
    [TONE_GOOD] = STYLE_GOOD,   [TONE_BAD] = STYLE_BAD,
};

enum { DETAIL_GAP = 3, WIDEST = 100, TALL_BODY = 16 };

Style panel_style(Tone tone) {
    return TONE_STYLES[tone];
}

/* Where the details start, or 0 unless every one of them fits. */
static int detail_column(const Notes *notes, int width) {
    int column = 0;
    int widest = 0;

    for (int k = 0; k < notes->count; k++) {
        const Note *note = &notes->items[k];
        if (note->detail.s[0]) {
            column =
                max_int(column, notes_indent(notes, note) + utf8_width(note->text.s) + DETAIL_GAP);
            widest = max_int(widest, utf8_width(note->detail.s));
        }
    }

    return column + widest <= width ? column : 0;
}

int panel_height(const Notes *notes, int width) {
    width = min_int(width, WIDEST);
    int lines = 0;
    for (int k = 0; k < notes->count; k++)
        lines +=
            utf8_line_count(notes->items[k].text.s, width - notes_indent(notes, &notes->items[k]));
    return lines;
}

void panel_draw(const Notes *notes, Rect area) {
    area = rect_middle(area, (Size){WIDEST, area.height});
    int spare = area.height - panel_height(notes, area.width);
    const int details = detail_column(notes, area.width);

    for (int k = 0; k < notes->count; k++) {
        const Note *note = &notes->items[k];
        if (k > 0 && note->spaced && spare > 0) {
            rect_cut_top(&area, 1);
            spare--;
        }

        if (note->label)
            draw_text(area, 0, 0, STYLE_KEY, note->label);
        if (details)
            draw_text(area, details, 0, STYLE_PLAIN, note->detail.s);

        const int indent = notes_indent(notes, note);
        const Rect text = {area.x + indent, area.y, area.width - indent, area.height};
        rect_cut_top(&area, draw_paragraph(text, TONE_STYLES[note->tone], note->text.s));
    }
}

/* Details that are too wide for a column of their own follow their text, if there are lines for
 * that. */
static void join_details(Notes *notes, int width, int most_lines) {
    if (detail_column(notes, min_int(width, WIDEST)) > 0)
        return;

    Notes joined = *notes;
    for (Note *note = joined.items; note < joined.items + joined.count; note++) {
        if (note->detail.s[0])
            text_append(&note->text, "  (%s)", note->detail.s);
        note->detail = text_of("");
    }
    if (panel_height(&joined, width) <= most_lines)
        *notes = joined;
}

void panel_draw_at_bottom(Notes *notes, Rect *body, int steady, int picture) {
    const int most = body->height - picture;
    if (panel_height(notes, body->width) > most)
        notes_shorten(notes);
    join_details(notes, body->width, most);
    const int needed = panel_height(notes, body->width);

    Rect area = rect_cut_bottom(body, min_int(max_int(needed, steady), most));
    draw_focus(pen_at(area, 0));
    panel_draw(notes, area);

    /* An empty line sets the notes off, if the picture can spare it. */
    const int spare = body->height - picture;
    const bool tall_window = body->height + needed >= TALL_BODY;
    if (spare > 2 || (spare > 0 && tall_window))
        rect_cut_bottom(body, 1);
}
