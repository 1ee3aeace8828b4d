#include "ui/screens/lesson_view.h"

#include "base/lang.h"
#include "learn/course.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/score.h"
#include "ui/widgets/tree.h"
#include "ui/widgets/walk.h"

enum { CODE_GAP = 2, MARKER_WIDTH = 2, LEAST_PICTURE = 3 };

static Cell sheet_cell_of(const void *context, Span span) {
    const Step *step = context;
    Cell cell = sheet_cell(step->sheet, span, step->filled);
    const Span above = {span.i - 1, span.j};
    const bool being_read = step->shows_sources && span_equal(above, step->span);
    if (step->picture == PICTURE_ROLLING && span.i > 0 && !being_read &&
        sheet_cell(step->sheet, above, step->filled).kind != CELL_EMPTY)
        cell.kind = CELL_NONE; /* overwritten */
    return cell;
}

static GridView grid_of(const Step *step) {
    GridView view = grid_view(&step->scene->table, step->view, step->span);
    view.cell = sheet_cell_of;
    view.context = step;
    view.asked = step->asks;
    view.source_count *= step->shows_sources;
    view.before = step->marks_errors ? view.table : NULL;
    return view;
}

static TreeView tree_of(const Step *step) {
    return (TreeView){step->tree,  &step->scene->row,   step->moment,      step->call,
                      step->depth, step->marks_repeats, step->hides_values};
}

/* The array d, each slot under its column of the table. */
static void draw_memory(const Step *step, const Grid *grid, Rect line) {
    Pen pen = pen_at(line, 0);
    pen.x = grid->cells.x - 4;
    pen_put(&pen, STYLE_KEY, "d[j]");
    for (int c = 0; c < grid->cells.width / grid->cell_width; c++) {
        const int j = grid->left + c;
        Span newest = {0, j};
        while (newest.i < j && sheet_cell(step->sheet, newest, step->filled).kind == CELL_EMPTY)
            newest.i++;
        const Cell cell = sheet_cell(step->sheet, newest, step->filled);
        draw_right(
            (Rect){grid->cells.x + c * grid->cell_width, line.y, grid->cell_width, line.height}, 0,
            span_equal(newest, step->span) ? STYLE_CURRENT : STYLE_SELECTED,
            text_format("%*s ", grid->cell_width - 2, view_cell_text(cell).s).s);
    }
}

static void draw_table(const Step *step, Grid *grid, Rect area) {
    const GridView view = grid_of(step);
    const bool rolling = step->picture == PICTURE_ROLLING;
    rect_cut_bottom(&area, rolling);
    walk_draw_interval(grid, &view, area);
    if (rolling)
        draw_memory(step, grid, (Rect){area.x, grid->cells.y + grid->cells.height, area.width, 1});
}

static void draw_growth(const Lesson *lesson, const Step *step, Rect area) {
    enum { COLUMN = 7 };
    const int rows = min_int(GROWTH_ROWS, area.height - 1);
    const int bar_x = area.x + COLUMN * (2 + step->shows_cells) + 2;
    const int room = area.x + area.width - bar_x;
    const int most = lesson->growth[GROWTH_ROWS - 1].calls;
    rect_cut_top(&area, (area.height - rows - 1) / 2);
    for (int line = 0; line <= rows; line++) {
        const Growth *growth = &lesson->growth[GROWTH_ROWS - 1 - rows + max_int(line, 1)];
        const char *const headings[] = {_("piles"), _("calls"), _("cells")};
        const int values[] = {growth->piles, growth->calls, growth->cells};
        for (int c = 0; c < 2 + step->shows_cells; c++)
            draw_right((Rect){area.x + c * COLUMN, area.y, COLUMN, area.height}, line,
                       (Style[]){STYLE_STRONG, STYLE_END, STYLE_GOOD}[c],
                       line ? text_grouped(values[c]).s : headings[c]);
        Pen pen = pen_at(area, line ? line : -1);
        pen.x = bar_x;
        const int cells = step->shows_cells ? max_int(1, growth->cells * room / most) : 0;
        pen_repeat(&pen, STYLE_GOOD, "█", cells);
        pen_repeat(&pen, STYLE_END, "▒", max_int(1, growth->calls * room / most) - cells);
    }
}

static void draw_game(const Step *step, Grid *grid, Rect area) {
    int64_t blocks[LESSON_LIMIT];
    for (int k = 0; k < step->block_count; k++)
        blocks[k] = step->blocks[k];
    const Row fused = {blocks, step->block_count};
    const bool is_game =
        step->picture != PICTURE_INTERVAL && (step->picture != PICTURE_BLOCKS || step->made > 0);
    BoardView board = {.row = step->picture == PICTURE_BLOCKS ? &fused : &step->scene->row,
                       .live = step->span,
                       .moves = is_game ? step->moves : NULL,
                       .made = step->made,
                       .names = {_("1st"), _("2nd")},
                       .mark_ends = step->picture == PICTURE_GAME,
                       .indexed = step->picture == PICTURE_INTERVAL,
                       .coloured = step->picture == PICTURE_COLOURS};
    if (is_game && step->picture != PICTURE_BLOCKS && area.height >= 5) {
        const Position position = position_after(board.row, step->moves, step->made);
        score_place(&step->scene->table, &position, (const char *[]){_("First"), _("Second")},
                    SEAT_FIRST, &area);
    }
    if (step->picture != PICTURE_WALK) {
        board_draw(&board, area);
        return;
    }
    board.next = step->shows_work ? (End)step->moves[step->made] : 0;
    walk_draw(grid, &step->scene->table, &board, area);
}

static int picture_width(const Step *step) {
    if (step->picture == PICTURE_TREE) {
        const TreeView view = tree_of(step);
        return tree_width(&view);
    }
    const int board = 5 * step->scene->row.count;
    if (step->picture == PICTURE_WALK) {
        const GridView view = grid_view(&step->scene->table, VIEW_MARGIN, step->span);
        return grid_width(&view) + board;
    }
    if (!step->sheet)
        return max_int(board, 36);
    const GridView view = grid_of(step);
    return grid_width(&view);
}

static void put_code_line(Pen pen, const char *text, bool current) {
    pen_put(&pen, STYLE_KEY, current ? "▶ " : "  ");
    pen_put(&pen, current ? STYLE_KEY : STYLE_QUIET, text);
}

/* All of the code beside the picture where both fit; false otherwise. */
static bool place_code_beside(const Step *step, Rect *area) {
    const char *const *lines = code_lines(step->code);
    int count = 0;
    int width = 0;
    for (; lines[count]; count++)
        width = max_int(width, utf8_width(_(lines[count])) + MARKER_WIDTH);
    const int spare = area->width - picture_width(step) - CODE_GAP - width;
    if (spare < 0 || count >= area->height)
        return false;
    Rect side = rect_cut_right(area, width + max_int(0, spare - 24) / 3);
    rect_cut_right(area, CODE_GAP);
    rect_cut_top(&side, step->sheet ? side.height - count - max_int(0, side.height - 22) / 2
                                    : (side.height - count + 1) / 2);
    for (int line = 0; line < count; line++)
        put_code_line(pen_at(side, line), _(lines[line]), line == step->line);
    return true;
}

static void place_heading(const Step *step, Rect *area) {
    const bool roomy = area->height >= 10;
    const char *motto = course_text(step->chapter, "motto");
    if (roomy && utf8_width(motto) <= area->width)
        draw_centered(rect_cut_top(area, area->height >= 13 ? 2 : 1), 0, STYLE_QUIET, motto);
    if (step->code == CODE_NONE || place_code_beside(step, area))
        return;
    const char *line = _(code_lines(step->code)[step->line]);
    while (*line == ' ')
        line++;
    if (area->height > LEAST_PICTURE + 1 && utf8_width(line) + MARKER_WIDTH <= area->width)
        put_code_line(pen_at(rect_cut_bottom(area, 1), 0), line, true);
}

void lesson_view_draw(const Lesson *lesson, const Step *step, const Notes *notes, Grid *grid,
                      Rect body) {
    panel_place(notes, &body, body.height >= 18 ? 5 : 4, body.height >= 10 ? LEAST_PICTURE : 2);
    place_heading(step, &body);
    grid->cells = (Rect){0};
    if (step->picture == PICTURE_TREE) {
        const TreeView view = tree_of(step);
        tree_draw(&view, body);
    } else if (step->picture == PICTURE_GROWTH) {
        draw_growth(lesson, step, body);
    } else if (step->sheet) {
        draw_table(step, grid, body);
    } else {
        draw_game(step, grid, body);
    }
}
