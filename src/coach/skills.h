/* How well each method is known, judged by the decisions that needed it. */
#pragma once

#include "coach/proof.h"
#include "coach/review.h"

/* Decisions by the simplest method that proves them. */
typedef struct {
    Accuracy of[SKILL_KINDS];
} Skills;

/* Adds the human's decisions in a solved game against the computer. */
void skills_count(Skills *skills, const Game *game);

/* The one with the lowest share right; the simplest of those, or of all if none was needed yet. */
Skill skills_weakest(const Skills *skills);
