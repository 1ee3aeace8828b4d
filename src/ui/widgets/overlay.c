/* Puts the aids and proofs on a board.
 *
 * Nothing is drawn here: these functions only fill in the aids of a BoardView. */
#include "ui/widgets/overlay.h"

void overlay_aids(Overlay *overlay, const Aids *aids, BoardView *board) {
    overlay->live = board->live;
    if (span_length(board->live) == 0)
        return;
    if (aids->colours)
        board->coloured = &overlay->live;
    if (!aids->blocks)
        return;

    Blocks *blocks = &overlay->proof.blocks;
    const int place = aids_blocks(aids, board->row, board->live, blocks);
    board->blocks = blocks;
    if (place >= 0 && blocks_count_peaks(blocks) > 0) {
        overlay->picked = blocks->items[place].piles;
        board->picked = &overlay->picked;
    }
}

void overlay_proof(const Overlay *overlay, BoardView *board) {
    const Proof *proof = &overlay->proof;
    if (proof->skill == SKILL_COLOURS)
        board->coloured = &proof->coloured;
    else if (proof->fusion_count > 0)
        board->blocks = &proof->blocks;
}

bool overlay_click(Aids *aids, const BoardLayout *layout, const Event *event) {
    const int pile = aids->blocks ? board_pile_clicked(layout, event) : -1;
    const bool takes = board_end_clicked(layout, event) && !layout->is_fusing;
    if (pile < 0 || takes)
        return false;

    aids->pointed = pile;
    return true;
}
