/* Fused blocks, as brackets under their piles: └── -1 ──┘. */
#pragma once

#include "solve/blocks.h"
#include "ui/widgets/fold.h"

/* `picked`, which may be NULL, is the block to mark. */
void brackets_draw(const Blocks *blocks, const Span *picked, const Fold *fold, Rect line);
