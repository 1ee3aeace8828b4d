/* Puts the aids and proofs on a board.
 *
 * Nothing is drawn here: these functions only fill in the aids of a BoardView. */
#include "ui/widgets/overlay.h"

void overlay_show(BoardView *board, const Aids *aids, Proof *proof, bool has_proof) {
    if (has_proof && proof->skill == SKILL_COLOURS)
        board->coloured = &proof->coloured;
    else if (has_proof && proof->fusion_count > 0)
        board->blocks = &proof->blocks;
    if (has_proof || span_length(board->live) == 0)
        return;

    if (aids->colours)
        board->coloured = &board->live;
    if (!aids->blocks)
        return;

    const int place = aids_blocks(aids, &proof->blocks);
    board->blocks = &proof->blocks;
    if (place >= 0 && blocks_count_peaks(board->blocks) > 0)
        board->picked = &board->blocks->items[place].piles;
}

bool overlay_click(Aids *aids, const BoardLayout *layout, const Event *event) {
    const int pile = aids->blocks ? board_pile_clicked(layout, event) : -1;
    const bool takes = board_end_action(layout, event) != ACTION_NONE && !layout->is_fusing;
    if (pile < 0 || takes)
        return false;

    aids->pointed = pile;
    return true;
}
