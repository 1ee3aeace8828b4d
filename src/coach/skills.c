#include "coach/skills.h"

static void count_decision(Skills *skills, const Proof *proof, bool right) {
    skills->of[proof->skill].choices++;
    skills->of[proof->skill].best += right;
}

void skills_count(Skills *skills, const Game *game) {
    const Match *match = &game->match;
    if (!rules_are_classic(match->rules))
        return;

    Proof proof;
    if (review_seat_mattered(game)) {
        proof_of_seat(&proof, &match->table);
        count_decision(skills, &proof, !review_wrong_seat(game));
    }

    for (Judgement judgement = REVIEW_START; review_next(match, &judgement);) {
        if (judgement.before.turn != game->seat || !judgement.had_choice)
            continue;
        proof_of_move(&proof, &match->table, judgement.before.state.span);
        count_decision(skills, &proof, judgement.loss == 0);
    }
}

static bool is_weaker(Accuracy accuracy, Accuracy other) {
    if (accuracy.choices == 0 || other.choices == 0)
        return accuracy.choices > 0;
    return (int64_t)accuracy.best * other.choices < (int64_t)other.best * accuracy.choices;
}

Skill skills_weakest(const Skills *skills) {
    Skill weakest = SKILL_UNCOVER;
    for (Skill skill = SKILL_COLOURS; skill < SKILL_KINDS; skill++)
        if (is_weaker(skills->of[skill], skills->of[weakest]))
            weakest = skill;
    return weakest;
}
