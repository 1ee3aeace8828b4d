#include "coach/primer.h"

#include "base/lang.h"

/* What is said before the first decision, and before each later one. */
static const struct {
    const char *title, *about, *first, *later;
} PRIMERS[PATH_STEPS] = {
    [LEVEL_EASY] = {N_("Uncover"),
                    N_("Six piles. The larger end is often a trap: see what it uncovers."),
                    N_("A peak is a pile at least as large as both neighbours. Take the end beside "
                       "one, and you hand it over, then get the pile behind it."),
                    N_("Now you. An end beside a peak is worth end - peak + next; any other is "
                       "worth itself. Take the one that is worth more.")},
    [LEVEL_MEDIUM] = {N_("Colours"),
                      N_("Ten piles. Add up every second pile, and take the richer colour."),
                      N_("Colour the piles in turn. With an even count, the ends differ: take a ●, "
                         "and the computer can reach only ○, which uncovers a ● for you again. So "
                         "you can have all of one colour. Take the richer."),
                      N_("The ends differ again. Keep to your colour, or change if the other is "
                         "now the richer.")},
    [LEVEL_HARD] =
        {N_("Peaks"),
         N_("Thirteen piles, moving second. Fuse every peak, then take the larger end."),
         N_("Any peak, not only one beside an end, acts with its neighbours as one block: left - "
            "peak + right. Fuse every peak. Then the larger end is always best."),
         N_("Blocks that are untouched stay as they are. Fuse any peak that is left, and take the "
            "larger end.")},
    [LEVEL_EXPERT] =
        {N_("Peaks within peaks"),
         N_("Thirteen piles, and the computer has the colours. Blocks make new peaks."),
         N_("A block is fused like any pile, and a small block can make its neighbour a new peak. "
            "Work from left to right, and look one step back after each fusion."),
         N_("Only blocks that were opened have changed. Fuse what is left of them, and take the "
            "larger end.")},
    [LEVEL_MASTER] =
        {N_("Count"), N_("Fifteen piles, some negative. Count the row to choose your seat."),
         N_("With no peak left, the players take the blocks in turn, largest first. So fuse them "
            "all, then add and subtract in that order: that is the first seat's margin."),
         N_("Now play it by peaks: fuse, and take the larger end. Of two negative ends, that is "
            "the one nearer 0.")},
};

const char *primer_title(Level step) {
    return _(PRIMERS[step].title);
}

const char *primer_about(Level step) {
    return _(PRIMERS[step].about);
}

bool primer_is_opening(const Game *game) {
    return game->deal.level == LEVEL_MASTER ? game_awaits_seat(game) : !game_can_undo(game);
}

/* For a small window. */
static const char *const BRIEFLY[PATH_STEPS] = {
    [LEVEL_EASY] =
        N_("A peak has no larger neighbour. An end beside one is worth end - peak + next."),
    [LEVEL_MEDIUM] = N_("Take the richer colour every turn."),
    [LEVEL_HARD] = (N_("A peak has no larger neighbour. Fuse each (left - peak + right), and take "
                       "the larger end.")),
    [LEVEL_EXPERT] = N_("Fuse every peak, then take the larger end."),
    [LEVEL_MASTER] = N_("Fuse every peak, then count the blocks."),
};

void primer_notes(const Game *game, Notes *notes) {
    const Level step = game->deal.level;
    const char *words = primer_is_opening(game) ? PRIMERS[step].first : PRIMERS[step].later;
    Note *note = notes_add(notes, NULL, TONE_STRONG, "%s", _(words));
    note->has_symbols = true;
    note->brief =
        text_of(_(BRIEFLY[step == LEVEL_MASTER && !game_awaits_seat(game) ? LEVEL_EXPERT : step]));
}
