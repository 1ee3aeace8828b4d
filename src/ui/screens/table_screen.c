#include "base/lang.h"
#include "coach/explain.h"
#include "session/next_game.h"
#include "ui/screens/screens.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/panel.h"

/* A cursor in a table that is borrowed until the first edit. */
typedef struct {
    Screen screen;
    const Game *origin; /* the game whose table it was; may be NULL */
    const Table *table;
    const Table *before; /* the table before the last edit, if it had as many piles */
    Round edits[2];      /* own the last two edited tables */
    int next_edit;
    View view;
    Span cursor;
    Grid grid;
} Explore;

enum { LEFT = ACTION_OWN, RIGHT, UP, DOWN, PAGE_UP, PAGE_DOWN, CORNER, PLAY, MORE, LESS, EDIT };
enum { TRIANGLE = STATE_OWN };
enum { PAGE = 10 };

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
    {PLAY, {'p'}, N_("play it"), N_("Play this cell's piles against the computer"), 0, 0},
    {MORE,
     {'+', '='},
     N_("last pile"),
     N_("Add a stone to pile j, the cursor's column"),
     TRIANGLE,
     0},
    {LESS, {'-'}, N_("last pile"), N_("Remove a stone from pile j"), TRIANGLE, 0},
    {MORE, {'+', '='}, N_("first pile"), N_("Add a stone to pile i, the cursor's column"), 0, 0},
    {LESS, {'-'}, N_("first pile"), N_("Remove a stone from pile i"), 0, 0},
    {EDIT, {'e'}, N_("edit"), N_("Edit the row; cells that change are marked *"), 0, 0},
    {ACTION_BACK, {K_TAB, K_ESCAPE}, N_("back"), N_("Leave the table as you found it"), 0, 0},
    {0},
};

static void draw(Screen *screen, Rect body, Header *header) {
    Explore *explore = (Explore *)screen;
    const Table *table = explore->table;
    header->title = text_of(_("EXPLORE THE TABLE"));
    header->status =
        text_of(explore->before ? _("* changed by the edit") : _("[cell] reads (sources)"));

    Notes notes = {0};
    notes_add(&notes, NULL, TONE_STRONG, "%s",
              explain_meaning(table, explore->view, explore->cursor).s);
    explain_cell(table, explore->view, explore->cursor, &notes);
    panel_place(&notes, &body, 3, 4);

    GridView grid = grid_view(table, explore->view, explore->cursor);
    grid.before = explore->before;
    walk_draw_interval(&explore->grid, &grid, body);
}

static bool accept_row(Screen *screen, const Row *row, Text *error) {
    Explore *explore = (Explore *)screen;
    Round edited;
    if (!round_init(&edited, row, rules_of_variant(explore->table->variant), error))
        return false;

    Round *slot = &explore->edits[explore->next_edit];
    explore->next_edit = !explore->next_edit;
    round_free(slot);
    *slot = edited;

    explore->before = row->count == explore->table->row.count ? explore->table : NULL;
    explore->table = &slot->table;
    if (!explore->before)
        explore->cursor = view_start(explore->table);
    return true;
}

static void change_pile(Explore *explore, int change) {
    Text *notice = &explore->screen.app->notice;
    OwnedRow row = owned_row_copy(&explore->table->row);

    row.piles[explore->cursor.j] += change;
    const Row changed = owned_row_view(&row);
    if (abs_i64(row.piles[explore->cursor.j]) <= PILE_LIMIT)
        accept_row(&explore->screen, &changed, notice);
    owned_row_free(&row);
}

static void play_cell(const Explore *explore) {
    App *app = explore->screen.app;
    Saved saved;
    if (practice_on_part(&saved, app->session, explore->origin, explore->table,
                         view_state(explore->table, explore->cursor).span, &app->notice))
        app->open_game(app, &saved, OPENING_GAME);
}

static void act(Screen *screen, int action) {
    Explore *explore = (Explore *)screen;
    const Row *row = &explore->table->row;

    if (action <= DOWN) {
        explore->cursor =
            grid_move(explore->cursor, explore->table, (action == DOWN) - (action == UP),
                      (action == RIGHT) - (action == LEFT));
    } else if (action <= PAGE_DOWN && !variant_takes_ends(explore->table->variant)) {
        explore->cursor =
            grid_move(explore->cursor, explore->table, 0, action == PAGE_UP ? -PAGE : PAGE);
    } else if (action <= PAGE_DOWN) {
        const int step =
            action == PAGE_UP ? -PAGE : min_int(PAGE, (span_length(explore->cursor) - 1) / 2);
        explore->cursor = grid_move(explore->cursor, explore->table, step, -step);
    } else if (action == CORNER) {
        explore->cursor = view_start(explore->table);
    } else if (action == PLAY) {
        play_cell(explore);
    } else if (action == EDIT) {
        editor_open_row(screen->app, row, false, accept_row);
    } else {
        change_pile(explore, action == MORE ? 1 : -1);
    }
}

/* A game always starts with the shortest reach. */
static bool allows(const Screen *screen, int action) {
    const Explore *explore = (const Explore *)screen;
    return action != PLAY || view_state(explore->table, explore->cursor).reach == 1;
}

static unsigned state(const Screen *screen) {
    return variant_takes_ends(((const Explore *)screen)->table->variant) ? TRIANGLE : 0;
}

static bool intercept(Screen *screen, const Event *event) {
    Explore *explore = (Explore *)screen;
    Span cell;
    if (event->kind == EVENT_CLICK &&
        grid_cell_at(&explore->grid, explore->table, event->x, event->y, &cell))
        explore->cursor = cell;
    return false;
}

static Size largest_size(const Screen *screen) {
    return app_size_for_row(((const Explore *)screen)->table->row.count, true);
}

static void release(Screen *screen) {
    Explore *explore = (Explore *)screen;
    round_free(&explore->edits[0]);
    round_free(&explore->edits[1]);
}

static void open_table(App *app, const Game *origin, const Table *table, View view, Span cursor) {
    static const ScreenKind kind = {
        .keys = KEYS,
        .about = N_("Cell [i][j] is about piles i to j. Taking the left pile leads to the cell "
                    "below it, and taking the right pile to the cell on its left. Click any cell."),
        .state = state,
        .allows = allows,
        .draw = draw,
        .largest_size = largest_size,
        .act = act,
        .intercept = intercept,
        .release = release};
    Explore *explore = app_push(app, &kind, sizeof *explore);
    if (!explore)
        return;

    explore->origin = origin;
    explore->table = table;
    explore->view = view;
    explore->cursor = view_has_cell(table, cursor) ? cursor : view_start(table);
    if (!variant_takes_ends(table->variant))
        explore->screen.about = table->variant->meaning;
}

void table_screen_open(App *app, const Table *table, View view, Span cursor) {
    open_table(app, NULL, table, view, cursor);
}

void table_screen_open_game(App *app, const Game *game, Span cursor) {
    open_table(app, game, &game->round.table, VIEW_MARGIN, cursor);
}

bool table_screen_click(App *app, const Grid *grid, const Table *table, View view,
                        const Event *event) {
    Span cell;
    if (event->kind != EVENT_CLICK || !grid_cell_at(grid, table, event->x, event->y, &cell))
        return false;
    table_screen_open(app, table, view, cell);
    return true;
}
