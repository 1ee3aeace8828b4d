/* The editor: a screen with one text field, for a row or a name. Text that is refused stays in the
 * field, with the reason beneath it.
 *
 * Esc never loses typing, since a slow link can make an arrow key look like Esc. The text is kept
 * as the App's draft, and comes back when the same field is opened again. */
#include <stdlib.h>
#include <string.h>

#include "base/lang.h"
#include "base/memory.h"
#include "reader/reader.h"
#include "ui/screens/screens.h"

/* ---- The text field, which wraps over several lines ---- */

/* Sizes and the cursor are in bytes. */
typedef struct {
    char *text;
    int size, capacity;
    int cursor;
    bool selected; /* all of it: the next typing replaces it */
} TextField;

/* Erases the selection instead, if there is one. */
static void erase_range(TextField *field, int from, int to) {
    if (field->selected) {
        from = 0;
        to = field->size;
    }

    memmove(field->text + from, field->text + to, (size_t)(field->size - to) + 1);
    field->size -= to - from;
    field->cursor = from;
    field->selected = false;
}

/* False when the text would pass PASTE_LIMIT. */
static bool text_field_insert(TextField *field, const char *text) {
    const int added = (int)strlen(text);
    const int size = field->size + added;
    if (size > PASTE_LIMIT)
        return false;

    field->text = array_grow(field->text, &field->capacity, size + 1, 1);
    erase_range(field, field->cursor, field->cursor);

    char *at = field->text + field->cursor;
    memmove(at + added, at, (size_t)(field->size - field->cursor) + 1);
    memcpy(at, text, (size_t)added);
    field->size += added;
    field->cursor += added;
    return true;
}

/* Where the character before (-1) or after (1) the cursor's starts. */
static int neighbour(const TextField *field, int step) {
    int at = clamp_int(field->cursor + step, 0, field->size);
    while (at > 0 && at < field->size && utf8_is_continuation(field->text[at]))
        at += step;
    return at;
}

/* Applies an editing key; false for any other. */
static bool text_field_key(TextField *field, uint32_t key) {
    const bool printable = key < UNICODE_END && !utf8_is_control(key);

    if (key == K_BACKSPACE) {
        field->selected = false; /* most often, only the last pile is to change */
        erase_range(field, neighbour(field, -1), field->cursor);
    } else if (key == K_DELETE) {
        erase_range(field, field->cursor, neighbour(field, 1));
    } else if (key == K_LEFT || key == K_RIGHT) {
        field->cursor = neighbour(field, key == K_LEFT ? -1 : 1);
    } else if (key == K_HOME || key == K_END) {
        field->cursor = key == K_HOME ? 0 : field->size;
    } else if (printable) {
        char bytes[UTF8_LONGEST + 1] = "";
        utf8_encode(key, bytes);
        text_field_insert(field, bytes);
    } else {
        return false;
    }
    field->selected = false;
    return true;
}

/* Tabs and line ends are shown as signs, so that a paste keeps to its box. */
static void draw_character(const TextField *field, Pen pen, const char *bytes, size_t size) {
    if (*bytes == '\t')
        pen_put(&pen, STYLE_QUIET, "→");
    else if (*bytes == '\n' || *bytes == '\r')
        pen_put(&pen, STYLE_QUIET, "↵");
    else
        pen_put_bytes(&pen, field->selected ? STYLE_SELECTED : STYLE_STRONG, bytes, size);
}

/* Wraps the text into `area` from `first_line` on, and draws it if asked. Returns the cursor's
 * line. */
static int wrap_text(const TextField *field, Rect area, int first_line, bool draw) {
    const char *const text = field->text;
    int line = 0;
    int column = 0;
    int cursor_line = 0;

    for (const char *at = text;;) {
        const char *start = at;
        const uint32_t character = utf8_next(&at);
        const int width = utf8_character_width(character);
        if (column + width > area.width) {
            line++;
            column = 0;
        }

        Pen pen = pen_at(area, line - first_line);
        pen.x += column;
        if (start - text <= field->cursor) {
            cursor_line = line;
            if (draw)
                draw_cursor(pen.x, pen.y);
        }
        if (!character)
            return cursor_line;

        if (draw && pen.y >= 0)
            draw_character(field, pen, start, (size_t)(at - start));
        column += width;
    }
}

/* Scrolls to keep the cursor in view, and puts the terminal's cursor there. */
static void text_field_draw(const TextField *field, Rect area) {
    const int cursor_line = wrap_text(field, area, 0, false);
    wrap_text(field, area, max_int(0, cursor_line - area.height + 1), true);
}

/* ---- The screen ---- */

/* One of the two acceptors is set. */
typedef struct {
    Screen screen;
    const char *title;
    Text prompt, error;
    TextField field;
    char *opened_with;
    TextAcceptor *accept_text;
    RowAcceptor *accept_row;
    bool may_be_empty;
} Editor;

enum { ACCEPT = ACTION_OWN, CLEAR, CANCEL };

static const Binding KEYS[] = {
    {ACCEPT, {K_ENTER}, N_("accept"), NULL, 0, 0},
    {CLEAR, {K_CTRL_U}, N_("clear"), NULL, 0, 0},
    {CANCEL, {K_ESCAPE}, N_("cancel"), NULL, 0, 0},
    {0},
};

static unsigned state(const Screen *screen) {
    (void)screen;
    return STATE_TYPING;
}

static void draw(Screen *screen, Rect body, Header *header) {
    const Editor *editor = (Editor *)screen;
    header->title = text_of(editor->title);

    if (body.height >= 14)
        rect_cut_top(&body, 1);
    const int error_lines = utf8_line_count(editor->error.s, body.width);
    if (utf8_line_count(editor->prompt.s, body.width) + error_lines + 3 <= body.height)
        rect_cut_top(&body, draw_paragraph(body, STYLE_PLAIN, editor->prompt.s));

    const int wanted = editor->field.size / (body.width - 4) + 3;
    const Rect box = rect_cut_top(&body, clamp_int(wanted, 3, body.height - error_lines));
    draw_border(box, STYLE_QUIET);
    text_field_draw(&editor->field, (Rect){box.x + 2, box.y + 1, box.width - 4, box.height - 2});
    draw_paragraph(body, STYLE_BAD, editor->error.s);
}

static bool accept_row(Editor *editor) {
    Screen *owner = editor->screen.below;
    const char *text = editor->field.text;
    if (editor->may_be_empty && text[strspn(text, " ")] == '\0')
        return editor->accept_row(owner, NULL, &editor->error);

    Rows rows;
    const ReadStatus status =
        reader_read_bytes(text, strlen(text), LAYOUT_AUTO, &rows, &editor->error);
    if (status != READ_OK) {
        if (status == READ_NEEDS_LAYOUT)
            text_sentence(&editor->error, "%s", _("Here, put the row in [ ]."));
        return false;
    }

    Text remark = editor->error; /* on success, the reader leaves any remark there */
    if (rows.count > 1)
        text_sentence(&remark, _("There are %d rows; this is the first."), rows.count);
    const Row first = rows_first(&rows);
    const bool accepted = editor->accept_row(owner, &first, &editor->error);
    if (accepted)
        editor->screen.app->notice = remark;
    rows_free(&rows);
    return accepted;
}

static bool submit(Editor *editor) {
    if (editor->accept_row)
        return accept_row(editor);
    return editor->accept_text(editor->screen.below, editor->field.text, &editor->error);
}

static void cancel(Editor *editor) {
    App *app = editor->screen.app;
    const char *typed = editor->field.text;
    if (typed[0] && strcmp(typed, editor->opened_with) != 0) {
        app_forget_draft(app);
        app->draft = (Draft){editor->title, editor->opened_with, xstrdup(typed)};
        editor->opened_with = NULL;
    }
    app_pop(app);
}

static void act(Screen *screen, int action) {
    Editor *editor = (Editor *)screen;
    if (action == CLEAR)
        erase_range(&editor->field, 0, editor->field.size);
    else if (action == CANCEL)
        cancel(editor);
    else if (submit(editor))
        app_pop(screen->app);
}

static bool handle_event(Screen *screen, const Event *event) {
    Editor *editor = (Editor *)screen;
    if (event->kind == EVENT_PASTE &&
        !(event->pasted && text_field_insert(&editor->field, event->pasted)))
        editor->error = text_of(_("That is too much to paste: the limit is a megabyte."));
    return event->kind == EVENT_KEY && text_field_key(&editor->field, event->key);
}

static void release(Screen *screen) {
    Editor *editor = (Editor *)screen;
    free(editor->field.text);
    free(editor->opened_with);
}

static Editor *open_editor(App *app, const char *title, const char *prompt, const char *text) {
    static const ScreenKind kind = {.keys = KEYS,
                                    .state = state,
                                    .draw = draw,
                                    .act = act,
                                    .handle_event = handle_event,
                                    .release = release};

    Editor *editor = app_push(app, &kind, sizeof *editor);
    editor->title = title;
    editor->prompt = text_of(prompt);
    editor->opened_with = xstrdup(text ? text : "");
    editor->field = (TextField){.text = xstrdup(""), .capacity = 1};

    const Draft *draft = &app->draft;
    const bool has_draft = draft->typed && draft->title == title &&
                           strcmp(draft->opened_with, editor->opened_with) == 0;
    editor->field.selected =
        text_field_insert(&editor->field, has_draft ? draft->typed : editor->opened_with);
    if (has_draft) {
        text_sentence(&editor->prompt, "%s", _("This is what you had typed before Esc."));
        app_forget_draft(app);
    }
    return editor;
}

void editor_open_text(App *app, const char *title, const char *prompt, const char *text,
                      TextAcceptor *acceptor) {
    open_editor(app, title, prompt, text)->accept_text = acceptor;
}

void editor_open_row(App *app, const Row *row, bool may_be_empty, RowAcceptor *acceptor) {
    char *spelled = row ? row_to_string(row) : NULL;
    Editor *editor = open_editor(app, _("EDIT THE ROW"),
                                 _("Type or paste the piles, like 5 3 4 5 or [5,3,4,5]."), spelled);
    free(spelled);

    editor->accept_row = acceptor;
    editor->may_be_empty = may_be_empty;
    if (may_be_empty)
        text_sentence(&editor->prompt, "%s", _("Leave it empty to have rows dealt."));
}
