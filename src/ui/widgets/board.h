/* The board: a row of piles, each with its number and a mark beneath it.
 *
 * Fill in a BoardView, usually starting from board_of_state, and pass it to board_draw. Keep what
 * that returns, to find out later what a click means. */
#pragma once

#include "coach/proof.h"
#include "session/aids.h"
#include "ui/widgets/pencil.h"

/* The aids' rows for a screen's key table. FUSING_BINDINGS go before any others for the arrows,
 * Enter and Esc, and the screen sets STATE_FUSING while a peak can fuse. The footer leaves out the
 * colours and fusing in the states that AID_BINDINGS is given. */
// clang-format off
#define FUSING_BINDINGS                                                                            \
    {ACTION_FOR(POINT_LEFT), {K_LEFT}, N_("pick"), N_("Pick the block to the left"), 0, 0},        \
    {ACTION_FOR(POINT_RIGHT), {K_RIGHT}, N_("pick"), N_("Pick the block to the right"), 0, 0},     \
    {ACTION_FOR(FUSE), {K_ENTER}, N_("fuse"), N_("Fuse the picked peak, or click it"), 0, 0},      \
    {ACTION_FOR(BLOCKS), {K_ESCAPE}, N_("stop fusing"), TOGGLE_FUSING_HELP, STATE_FUSING, 0},      \
    {ACTION_FOR(UNFUSE), {K_BACKSPACE}, NULL, N_("Take back the last fusion"), 0, 0}
#define AID_BINDINGS(no_colours, no_fusing)                                                        \
    {ACTION_FOR(COLOURS), {'c'}, N_("colours"),                                                    \
     N_("Colour every second pile, with the sums"), ALWAYS_LIVE, (no_colours) | STATE_FUSING},     \
    {ACTION_FOR(BLOCKS), {'b'}, N_("fusing"),                                                      \
     TOGGLE_FUSING_HELP, ALWAYS_LIVE, (no_fusing) | STATE_FUSING},                                 \
    {ACTION_FOR(NO_AIDS), {'c', 'b'}, NULL, AIDS_ARE_LACKING, 0, 0}
// clang-format on
#define TOGGLE_FUSING_HELP N_("Start or stop fusing: a peak and its neighbours become one block")

/* What to draw. Only `row` and `live` are needed; zeros leave the rest out. */
typedef struct {
    const Row *row;
    Span live;    /* the piles that are still in play */
    int reach;    /* how many piles can be taken from the front; 0 in games that take an end */
    bool indexed; /* show each pile's index in place of its mark */
    bool shows_interval; /* or on a line of their own, with a bracket under the piles in play */

    /* Who took the other piles. Without `moves`, they are only dimmed. */
    const char *moves; /* the `made` moves that led to `live` */
    int made;
    const char *names[2]; /* by seat */
    Seat left_seat;       /* drawn in STYLE_FIRST, so that people keep their colour in any seat */

    /* The choice of moves. */
    bool mark_ends; /* mark the piles that can be taken */
    Move next;      /* about to be made; may be none */
    bool next_is_mistake;
    bool has_value_line;
    Text end_values[2]; /* written on that line, under the left and right ends; may be empty */
    bool end_is_best[2];
    const int64_t *count_values; /* in place of those, a value for each count within reach */

    /* The aids. */
    const Span *coloured; /* these piles are drawn in two alternating colours */
    const Blocks *blocks; /* a block of several piles gets a bracket with its value */
    const Span *picked;   /* the block to highlight */

    const Pencil *pencil; /* its marks get brackets too, beneath those of the blocks */

    /* The last move, what it scored, and the place on the screen that it flies to. */
    Animation animation;
    int64_t points;
    Pen animation_target;
} BoardView;

/* Which piles are shown, and where. A row that is too long has its middle folded away. */
typedef struct {
    int x, width; /* of the whole board */
    int slot;     /* the columns of a pile and the gap after it */
    Span shown;   /* from the first pile in view to the last */
    Span hidden;  /* those among them that are folded away; may be empty */
    int margin;   /* columns at each side for the arrow that says there are more piles */
} Fold;

/* Where a board was drawn. */
typedef struct {
    Fold fold;
    int y, height;
    Span live;
    bool is_fusing; /* a block is picked, so a click is not meant as a move */
} BoardLayout;

/* The row in `state`, with nobody having taken the other piles. */
BoardView board_of_state(const Row *row, const State *state);

/* Shows `proof` if the caller has filled it in, and otherwise the aids that are on. Either way the
 * board is made to point into `proof`, so that must last until it is drawn. */
void board_show_aids(BoardView *board, const Aids *aids, Proof *proof, bool has_proof);

BoardLayout board_draw(const BoardView *view, Rect area);

/* The lines that hold the numbers and marks. Any more go to the piles. */
int board_least_height(const BoardView *view);

/* The same with large numbers, if they are allowed and fit: for a row that has all been taken. */
int board_flat_height(const BoardView *view, int width, bool may_be_large);

/* Whether some piles in play would be folded away at this width. */
bool board_hides_live_piles(const BoardView *view, int width);

/* The body of a screen with its margins, which let 15 piles fit into 60 columns. */
static inline Rect board_widen(Rect body) {
    return rect_inset(body, -1);
}

/* The action that takes the end which `event` clicks, or ACTION_NONE. */
int board_end_action(const BoardLayout *layout, const Event *event);

/* The pile in play that it clicks, or -1. */
int board_pile_clicked(const BoardLayout *layout, const Event *event);

/* The count of piles that it names, by a digit or by a click on the last of them; or 0. */
int board_count_named(const BoardLayout *layout, const Event *event);

/* Points the aids at a pile that is clicked while blocks are being fused. False for any other
 * event, and for an end once no peak is left. */
bool board_point_aids(Aids *aids, const BoardLayout *layout, const Event *event);
