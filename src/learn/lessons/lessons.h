/* Each adds its lesson's steps for a row of two piles or more, and leaves `script->step` as the
 * picture for the summing up. When memory runs out, `script->failed` is set. */
#pragma once

#include "learn/script.h"

void teach_greedy(Script *script, const Match *scene);
void teach_recursion(Script *script, const Match *scene);
void teach_memo(Script *script, const Match *scene);
void teach_table(Script *script, const Match *scene);
void teach_traceback(Script *script, const Match *scene);
void teach_pairs(Script *script, const Match *scene);
void teach_two_ply(Script *script, const Match *scene);
void teach_parity(Script *script, const Match *scene);
void teach_rolling(Script *script, const Match *scene);
void teach_linear(Script *script, const Match *scene);
void teach_iii(Script *script, const Match *scene);
void teach_ii(Script *script, const Match *scene);
void teach_vii(Script *script, const Match *scene);

/* Each lesson's quiz, and one on any table's cells. */
extern const Poser QUIZ_GREEDY[], QUIZ_RECURSION[], QUIZ_MEMO[], QUIZ_TABLE[], QUIZ_TRACEBACK[],
    QUIZ_PAIRS[], QUIZ_TWO_PLY[], QUIZ_PARITY[], QUIZ_ROLLING[], QUIZ_LINEAR[], QUIZ_III[],
    QUIZ_II[], QUIZ_VII[], QUIZ_CELLS[];
