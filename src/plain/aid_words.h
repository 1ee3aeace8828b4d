/* The words for the aids, which a game, a review and a demo share. */
#pragma once

#include "base/lang.h"
#include "plain/prompt.h"
#include "referee/aids.h"

/* Rows for a list of words. */
// clang-format off
#define AID_WORDS                                                                                  \
    {"colours", "c", N_("Tell the sums of every second pile, or stop"), REQUEST_COLOURS, NULL},    \
    {"colors", NULL, NULL, REQUEST_COLOURS, NULL},                                                 \
    {"blocks", "b", N_("Fuse peaks into blocks, or put them away"), REQUEST_BLOCKS, NULL},         \
    {"fuse", NULL, N_("Fuse the peak of that size with its neighbours"), REQUEST_FUSE_NAMED, "N"}, \
    {"unfuse", NULL, N_("Take back the last fusion"), REQUEST_UNFUSE, NULL},                         \
    {"colours", "c", NULL, REQUEST_NO_AIDS, NULL},                                                 \
    {"blocks", "colors", NULL, REQUEST_NO_AIDS, NULL}
// clang-format on

/* For `fuse`, points the aids at the block that was named. False, having said why, if none is. */
bool aid_words_point(Aids *aids, const Answer *answer, const Row *row, Span live);

/* Tells what the aids show, or that they are off. */
void aid_words_tell(const Aids *aids, const Row *row, Span live, bool choosing_seat);
