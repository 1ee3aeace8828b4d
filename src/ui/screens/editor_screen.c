/* The editor: a screen where a row is typed or pasted. Text that is refused stays in the
 * field, with the reason beneath it.
 *
 * Esc never loses typing, since a slow link can make an arrow key look like Esc. The text is kept
 * as the App's draft, and comes back when the editor is next opened on the same row. */

#include "reader/reader.h"
#include "ui/screens/screens.h"

typedef struct {
    Screen screen;
    Text prompt, error;
    TextField field;
    char *opened_with;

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
    header->title = text_of(_("EDIT THE ROW"));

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
            text_sentence(&editor->error, _("Here, put the row in [ ]."));
        return false;
    }

    Text remark = editor->error; /* on success, the reader leaves any remark there */
    rules_remark_on_title(settings_setup(owner->settings).rules, rows.titled_game, &remark);
    if (rows.count > 1)
        text_sentence(&remark, _("There are %d rows; this is the first."), rows.count);
    const Row first = rows_first(&rows);
    const bool accepted = editor->accept_row(owner, &first, &editor->error);
    if (accepted)
        *editor->screen.app->notice = remark;
    rows_free(&rows);
    return accepted;
}

static void cancel(Editor *editor) {
    App *app = editor->screen.app;
    const char *typed = editor->field.text;
    if (typed[0] && strcmp(typed, editor->opened_with) != 0) {
        app_forget_draft(app);
        app->draft = (Draft){editor->opened_with, xstrdup(typed)};
        editor->opened_with = NULL;
    }
    app_pop(app);
}

static void act(Screen *screen, int action) {
    Editor *editor = (Editor *)screen;
    if (action == CLEAR)
        text_field_clear(&editor->field);
    else if (action == CANCEL)
        cancel(editor);
    else if (accept_row(editor))
        app_pop(screen->app);
}

static int handle_event(Screen *screen, const Event *event, int action) {
    Editor *editor = (Editor *)screen;
    if (event->kind == EVENT_PASTE &&
        !(event->pasted && text_field_insert(&editor->field, event->pasted)))
        editor->error = text_of(_("That is too much to paste: the limit is a megabyte."));
    return text_field_key(&editor->field, event->key) ? ACTION_USED : action;
}

static void release(Screen *screen) {
    Editor *editor = (Editor *)screen;
    text_field_free(&editor->field);
    free(editor->opened_with);
}

void editor_open_row(App *app, const Row *row, bool may_be_empty, RowAcceptor *acceptor) {
    static const ScreenKind kind = {.keys = KEYS,
                                    .state = state,
                                    .draw = draw,
                                    .act = act,
                                    .handle_event = handle_event,
                                    .release = release};

    Editor *editor = app_push(app, &kind, sizeof *editor);
    editor->accept_row = acceptor;
    editor->may_be_empty = may_be_empty;
    editor->opened_with = row ? row_to_string(row) : xstrdup("");
    editor->prompt = text_of(_("Type or paste the piles, like 5 3 4 5 or [5,3,4,5]."));
    if (may_be_empty)
        text_sentence(&editor->prompt, _("Leave it empty to have rows dealt."));

    const Draft *draft = &app->draft;
    const bool has_draft = draft->typed && strcmp(draft->opened_with, editor->opened_with) == 0;
    editor->field = text_field_new(has_draft ? draft->typed : editor->opened_with);
    if (has_draft) {
        text_sentence(&editor->prompt, _("This is what you had typed before Esc."));
        app_forget_draft(app);
    }
}
