/* The table explorer: a cursor moves over a solver's table, and the cell under it is explained.
 *
 * The row can be edited, to see which cells change. The table that the screen was opened with is
 * only borrowed, so each edit solves a new one, and the last two are kept for comparing. */
#include "coach/explain.h"
#include "session/next_game.h"
#include "ui/screens/screens.h"

typedef struct {
    Screen screen;
    const Game *origin; /* the game whose table it was; may be NULL */
    const Table *table;
    const Table *before; /* the table before the last edit, if it had as many piles */
    Round edits[2];      /* own the last two edited tables */
    View view;
    Span cursor;
    Grid grid;
} TableScreen;

enum { LEFT = ACTION_OWN, RIGHT, UP, DOWN, PAGE_UP, PAGE_DOWN, CORNER, PLAY, MORE, LESS, EDIT };
enum { TRIANGLE = STATE_OWN };      /* the table of a game that takes from the ends */
enum { PLAYABLE = STATE_OWN << 1 }; /* the cell has a reach of 1, as a game starts with */
enum { PAGE = 10 };

static const char ADD_TO_LAST[] = N_("Add a stone to pile j, the cursor's column");

static const Binding KEYS[] = {
    {LEFT, {K_LEFT}, N_("move"), N_("Move the cursor left: drop the right pile"), TRIANGLE, 0},
    {LEFT, {K_LEFT}, N_("move"), N_("Move the cursor left"), 0, 0},
    {RIGHT, {K_RIGHT}, N_("move"), N_("Move the cursor right"), 0, 0},
    {UP, {K_UP}, N_("move"), N_("Move the cursor up"), 0, 0},
    {DOWN, {K_DOWN}, N_("move"), N_("Move the cursor down: drop the left pile"), TRIANGLE, 0},
    {DOWN, {K_DOWN}, N_("move"), N_("Move the cursor down"), 0, 0},
    {PAGE_UP, {K_PAGE_UP}, NULL, N_("Move ten cells towards the corner"), 0, 0},
    {PAGE_DOWN, {K_PAGE_DOWN}, NULL, N_("Move ten cells away from the corner"), 0, 0},
    {CORNER, {K_HOME}, NULL, N_("Go to the whole row's cell"), 0, 0},
    {PLAY, {'p'}, N_("play it"), N_("Play this cell's piles against the computer"), PLAYABLE, 0},
    {MORE, {'+', '='}, N_("last pile"), ADD_TO_LAST, TRIANGLE, 0},
    {LESS, {'-'}, N_("last pile"), N_("Remove a stone from pile j"), TRIANGLE, 0},
    {MORE, {'+', '='}, N_("first pile"), N_("Add a stone to pile i, the cursor's column"), 0, 0},
    {LESS, {'-'}, N_("first pile"), N_("Remove a stone from pile i"), 0, 0},
    {EDIT, {'e'}, N_("edit"), N_("Edit the row; cells that change are marked *"), 0, 0},
    {ACTION_BACK, {K_TAB, K_ESCAPE}, N_("back"), N_("Leave the table as you found it"), 0, 0},
    {0},
};

static void draw(Screen *screen, Rect body, Header *header) {
    TableScreen *self = (TableScreen *)screen;
    const Table *table = self->table;
    header->title = text_of(_("EXPLORE THE TABLE"));
    header->status =
        text_of(self->before ? _("* changed by the edit") : _("[cell] reads (sources)"));

    Notes notes = {0};
    notes_say(&notes, TONE_STRONG, explain_meaning(table, self->view, self->cursor).s);
    explain_cell(table, self->view, self->cursor, &notes);
    panel_draw_at_bottom(&notes, &body, 3, 4);

    GridView grid = grid_view(table, self->view, self->cursor);
    grid.before = self->before;
    grid_draw_with_row(&self->grid, &grid, body);
}

static bool accept_row(Screen *screen, const Row *row, Text *error) {
    TableScreen *self = (TableScreen *)screen;
    Round edited;
    if (!round_init(&edited, row, rules_of_variant(self->table->variant), error))
        return false;

    const bool shows_first = self->table == &self->edits[0].table;
    Round *slot = &self->edits[shows_first ? 1 : 0];
    round_free(slot);
    *slot = edited;

    self->before = row->count == self->table->row.count ? self->table : NULL;
    self->table = &slot->table;
    screen->largest = app_size_for_row(row->count, true);
    if (!self->before)
        self->cursor = view_start(self->table);
    return true;
}

static void change_pile(TableScreen *self, int change) {
    const Row *row = &self->table->row;
    int64_t piles[TABLE_LIMIT];
    memcpy(piles, row->piles, (size_t)row->count * sizeof *piles);

    piles[self->cursor.j] += change;
    if (abs_i64(piles[self->cursor.j]) <= PILE_LIMIT)
        accept_row(&self->screen, &(Row){piles, row->count}, self->screen.app->notice);
}

static void play_cell(const TableScreen *self) {
    const Span piles = view_state(self->table, self->cursor).span;
    Saved saved = practice_on_part(self->screen.app->session, self->origin, self->table, piles);
    play_open(self->screen.app, &saved, OPENING_GAME);
}

static void move_cursor(TableScreen *self, int down, int right) {
    self->cursor = grid_move(self->cursor, self->table, down, right);
}

/* Moves away from the whole row's cell by `steps`, or towards it. */
static void move_by_page(TableScreen *self, int steps) {
    if (variant_takes_ends(self->table->variant)) {
        steps = min_int(steps, (span_length(self->cursor) - 1) / 2);
        move_cursor(self, steps, -steps);
    } else {
        move_cursor(self, 0, steps);
    }
}

static void act(Screen *screen, int action) {
    TableScreen *self = (TableScreen *)screen;
    if (action == LEFT || action == RIGHT)
        move_cursor(self, 0, action == LEFT ? -1 : 1);
    else if (action == UP || action == DOWN)
        move_cursor(self, action == UP ? -1 : 1, 0);
    else if (action == PAGE_UP || action == PAGE_DOWN)
        move_by_page(self, action == PAGE_UP ? -PAGE : PAGE);
    else if (action == MORE || action == LESS)
        change_pile(self, action == MORE ? 1 : -1);
    else if (action == CORNER)
        self->cursor = view_start(self->table);
    else if (action == PLAY)
        play_cell(self);
    else if (action == EDIT)
        editor_open_row(screen->app, &self->table->row, false, accept_row);
}

static unsigned state(const Screen *screen) {
    const TableScreen *self = (const TableScreen *)screen;
    return (variant_takes_ends(self->table->variant) ? TRIANGLE : 0) |
           (view_state(self->table, self->cursor).reach == 1 ? PLAYABLE : 0);
}

static int handle_event(Screen *screen, const Event *event, int action) {
    TableScreen *self = (TableScreen *)screen;
    grid_click(&self->grid, self->table, event, &self->cursor);
    return action;
}

static void release(Screen *screen) {
    TableScreen *self = (TableScreen *)screen;
    round_free(&self->edits[0]);
    round_free(&self->edits[1]);
}

void table_screen_open(App *app, const Table *table, View view, Span cursor, const Game *origin) {
    static const ScreenKind kind = {
        .keys = KEYS,
        .about = N_("Cell [i][j] is about piles i to j. Taking the left pile leads to the cell "
                    "below it, and taking the right pile to the cell on its left. Click any cell."),
        .state = state,
        .draw = draw,
        .act = act,
        .handle_event = handle_event,
        .release = release};
    TableScreen *self = app_push(app, &kind, sizeof *self);
    self->screen.largest = app_size_for_row(table->row.count, true);
    self->origin = origin;
    self->table = table;
    self->view = view;
    self->cursor = view_has_cell(table, cursor) ? cursor : view_start(table);
    if (!variant_takes_ends(table->variant))
        self->screen.about = table->variant->meaning;
}
