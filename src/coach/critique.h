/* A review in words. */
#pragma once

#include "coach/review.h"

/* The result, each human's accuracy and mistakes, and the move that changed the result. */
void critique_summary(const Game *game, Notes *notes);

/* One move: its loss and, for a mistake, the reason in numbers and the reply that punishes it. */
void critique_move(const Game *game, const Judgement *judgement, Notes *notes);

/* Why a move with a loss is worse than the other, and the reply that shows it. */
void critique_mistake(const Match *match, const Judgement *judgement, Notes *notes);

/* The question for a mistake that is being retried, and the verdict on an answer. */
Text critique_question(const Game *game, const Judgement *mistake);
void critique_answer(const Game *game, const Judgement *mistake, End answer, Notes *notes);
