/* Shows the aids (colours and fusing) and the coach's proofs on a board. Play, the demo and the
 * review share this, and the keys that work the aids. */
#pragma once

#include "coach/proof.h"
#include "session/aids.h"
#include "ui/widgets/board.h"

/* Rows for a screen's key table. FUSING_BINDINGS go before any others for the arrows, Enter and
 * Esc, and the screen sets STATE_FUSING while a peak can fuse. The footer leaves out the colours
 * and fusing in the states that AID_BINDINGS is given. */
// clang-format off
#define FUSING_BINDINGS                                                                            \
    {ACTION_FOR(POINT_LEFT), {K_LEFT}, N_("pick"), N_("Pick the block to the left"), 0, 0},        \
    {ACTION_FOR(POINT_RIGHT), {K_RIGHT}, N_("pick"), N_("Pick the block to the right"), 0, 0},     \
    {ACTION_FOR(FUSE), {K_ENTER}, N_("fuse"), N_("Fuse the picked peak, or click it"), 0, 0},      \
    {ACTION_FOR(BLOCKS), {K_ESCAPE}, N_("stop fusing"), OVERLAY_BLOCKS_HELP, STATE_FUSING, 0},     \
    {ACTION_FOR(UNFUSE), {K_BACKSPACE}, NULL, N_("Take back the last fusion"), 0, 0}
#define AID_BINDINGS(no_colours, no_fusing)                                                        \
    {ACTION_FOR(COLOURS), {'c'}, N_("colours"),                                                    \
     N_("Colour every second pile, with the sums"), ALWAYS_LIVE, (no_colours) | STATE_FUSING},     \
    {ACTION_FOR(BLOCKS), {'b'}, N_("fusing"),                                                      \
     OVERLAY_BLOCKS_HELP, ALWAYS_LIVE, (no_fusing) | STATE_FUSING},                                \
    {ACTION_FOR(NO_AIDS), {'c', 'b'}, NULL, AIDS_ARE_LACKING, 0, 0}
// clang-format on
#define OVERLAY_BLOCKS_HELP N_("Start or stop fusing: a peak and its neighbours become one block")

/* Shows `proof` if the caller has filled it in, and otherwise the aids that are on. Either way the
 * board is made to point into `proof`, so that must last until it is drawn. */
void overlay_show(BoardView *board, const Aids *aids, Proof *proof, bool has_proof);

/* Points the aids at a pile that is clicked while blocks are being fused. False for any other
 * event, and for an end once no peak is left. */
bool overlay_click(Aids *aids, const BoardLayout *layout, const Event *event);
