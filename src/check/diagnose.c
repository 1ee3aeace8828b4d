#include "check/diagnose.h"

#include <string.h>

#include "base/lang.h"
#include "learn/wrong_solvers.h"

static bool never_says_false(const Testimony *testimony) {
    return testimony->demand.meaning == MEANING_WINS && strcmp(testimony->got, "true") == 0;
}

static bool loses_ties(const Testimony *testimony) {
    const Demand strict = {.meaning = testimony->demand.meaning};
    return strcmp(testimony->got, answer_of(strict, testimony->totals).s) == 0;
}

static bool minds_only_even_counts(const Testimony *testimony) {
    return testimony->is_right || testimony->row->count % 2;
}

/* Sums wrap in too many ways to imitate, so it is enough to be right wherever none can. */
static bool minds_only_small_sums(const Testimony *testimony) {
    int64_t size = 0;
    for (int k = 0; k < testimony->row->count; k++)
        size += abs_i64(testimony->row->piles[k]);
    return testimony->is_right || 2 * size > INT32_MAX;
}

static bool minds_only_untied_rows(const Testimony *testimony) {
    return testimony->is_right || totals_margin(testimony->totals) == 0;
}

static bool gives_margin(const Testimony *testimony) {
    return strcmp(testimony->got, NUM(totals_margin(testimony->totals))) == 0;
}

static bool gives_total(const Testimony *testimony) {
    return strcmp(testimony->got, NUM(testimony->totals.first)) == 0;
}

/* It agrees with an answer by `explains`, or else by `solve`, or else by its `mistakes`. One of a
 * lower rank is named before those of a higher, which say less or may only look alike. */
typedef struct {
    Slip slip;
    int rank;
    Rules rules;
    bool (*explains)(const Testimony *testimony);
    Impostor *solve;
    SiblingMistakes mistakes;
    Rules plays; /* the game that it solves, if that is not the one asked of it */
} Suspect;

static const char GREEDY[] =
    N_("It answers as if both players took the most points now. That can give away more.");
static const char FROM_TOP[] =
    N_("It answers as if the table were filled from the top row down, so that D[i+1][j] is read "
       "before it is written.");
static const char ADDS[] =
    N_("It answers as if the first player made every move. Subtract the lead on the rest.");

// clang-format off
static const Suspect SUSPECTS[] = {
    {{"always-true", "parity",
      N_("It never answers false. The first player is sure to win only with an even count and an "
         "odd total.")},
     0, .explains = never_says_false},
    {{"greedy", "greedy",
      N_("It answers as if both players took the larger end. That can uncover a still larger "
         "pile.")},
     1, .solve = impostor_greedy},
    {{"sorting", "greedy",
      N_("It answers as if the piles were sorted. Only the two ends can be taken.")},
     1, .solve = impostor_sorting},
    {{"colours", "parity",
      N_("It answers with the sum of every second pile. On an even count that is what the first "
         "player can be sure of, but best play may get more.")},
     1, .solve = impostor_colours},
    {{"helpful-opponent", "two-ply",
      N_("It answers as if the opponent helped: their reply is a min, not a max.")},
     1, .solve = impostor_helpful},
    {{"loop-order", "table", FROM_TOP},
     1, .solve = impostor_loop_order},
    {{"base-case", "recursion",
      N_("It answers as if a single pile were worth 0. The base case is D[i][i] = p[i].")},
     1, .solve = impostor_base_case},
    {{"dropped-pile", "table",
      N_("It answers as if the last pile were not there. The answer is in D[0][n-1].")},
     1, .solve = impostor_dropped_pile},
    {{"same-pile", "table",
      N_("It answers as if p[i] stood in both branches. Taking the right end gains p[j].")},
     1, .solve = impostor_same_pile},
    {{"wrong-half", "pairs",
      N_("It answers as if the first player made every move. After a move, the roles swap.")},
     1, .solve = impostor_wrong_half},
    {{"strict-tie", "table",
      N_("It is wrong only on ties, which this judge gives to the first player: compare with >=, "
         "not >.")},
     1, .explains = loses_ties},
    {{"overflow", NULL,
      N_("It is wrong only where sums can pass 2^31 - 1: they overflow 32 bits. Use 64-bit "
         "integers throughout.")},
     2, .explains = minds_only_small_sums},
    {{"even-only", "parity",
      N_("It is right on every even count, and wrong on odd ones, which are allowed here.")},
     3, .explains = minds_only_even_counts},
    {{"other-game", NULL, N_("It answers as Stone Game II would. For that, add --judge 1140.")},
     2, .plays = RULES_II},
    {{"other-game", NULL, N_("It answers as Stone Game III would. For that, add --judge 1406.")},
     2, .plays = RULES_III},
    {{"other-game", NULL, N_("It answers as Stone Game VII would. For that, add --judge 1690.")},
     2, .plays = RULES_VII},

    {{"greedy", "iii", GREEDY}, 1, RULES_III, .mistakes.greedy = true},
    {{"wrong-half", "iii", ADDS}, 1, RULES_III, .mistakes.adds = true},
    {{"zero-best", "iii",
      N_("It answers as if the best value started at 0. Every move can be worse than that: "
         "start at minus infinity.")},
     1, RULES_III, .mistakes.floor_zero = true},
    {{"one-short", "iii",
      N_("It answers as if at most 2 piles could be taken. x runs from 1 to 3, with 3 included.")},
     1, RULES_III, .mistakes.one_short = true},
    {{"no-tie", "iii", N_("It is wrong only on ties, where the judge wants \"Tie\".")},
     2, RULES_III, .explains = minds_only_untied_rows},

    {{"greedy", "ii", GREEDY}, 1, RULES_II, .mistakes.greedy = true},
    {{"wrong-half", "ii", ADDS}, 1, RULES_II, .mistakes.adds = true},
    {{"missing-state", "ii",
      N_("It answers as if the memo's key were i alone, or M stayed 1. The state is i and M, and M "
         "becomes max(M, x).")},
     1, RULES_II, .mistakes.keeps_reach = true},
    {{"shrinking-m", "ii", N_("It answers as if M became x. It becomes max(M, x).")},
     1, RULES_II, .mistakes.forgets_reach = true},
    {{"one-short", "ii",
      N_("It answers as if x stopped short of 2M. x runs from 1 to 2M, with 2M included.")},
     1, RULES_II, .mistakes.one_short = true},
    {{"margin-for-total", "ii",
      N_("It answers with the lead. The judge wants the total: (sum + lead) / 2.")},
     1, RULES_II, .explains = gives_margin},

    {{"greedy", "vii", GREEDY}, 1, RULES_VII, .mistakes.greedy = true},
    {{"wrong-half", "vii", ADDS}, 1, RULES_VII, .mistakes.adds = true},
    {{"classic-score", "vii",
      N_("It answers as if a move scored the pile that it removes. It scores those that stay.")},
     1, RULES_VII, .mistakes.scores_taken = true},
    {{"whole-sum", "vii",
      N_("It answers as if the removed pile were scored too. Removing pile i scores "
         "S[j+1] - S[i+1].")},
     1, RULES_VII, .mistakes.scores_all = true},
    {{"base-case", "vii",
      N_("It answers as if the last pile were scored. The base case is D[i][i] = 0.")},
     1, RULES_VII, .mistakes.base_is_pile = true},
    {{"loop-order", "vii", FROM_TOP}, 1, RULES_VII, .mistakes.from_top = true},
    {{"total-for-margin", "vii",
      N_("It answers with the first player's score. The judge wants the difference.")},
     1, RULES_VII, .explains = gives_total},
};
// clang-format on
_Static_assert(COUNT_OF(SUSPECTS) <= MOST_SUSPECTS, "there is a place for each");

const Slip SLIP_STALE_CASE = {
    "stale-state", "memo",
    N_("It is right on this row as the only case, but wrong as the second. Clear the memo and the "
       "sums for each case, and end each answer's line.")};

const Slip SLIP_STALE_STATE = {
    "stale-state", "memo",
    N_("By itself it is right on this row, but not after other rows. A global, static or default "
       "memo outlives the call, and the judge also makes many calls in one run.")};

/* The later forms are other usual ways to write the same slip. */
static Totals with_mishaps(const Suspect *suspect, const Row *row, Form form) {
    const Variant *variant = rules_variant(suspect->plays ? suspect->plays : suspect->rules);
    SiblingMistakes mistakes = suspect->mistakes;
    mistakes.as_total = form == FORM_TOTAL && mistakes.floor_zero;
    mistakes.base_is_pile |= form == FORM_TOTAL && mistakes.scores_all;
    mistakes.takes_rest = form != FORM_MARGIN && mistakes.keeps_reach;
    mistakes.one_line = form == FORM_TOTAL && mistakes.keeps_reach;
    mistakes.keeps_reach &= !mistakes.one_line;

    const int64_t margin = wrong_solve_sibling(variant, row, mistakes, NULL);
    return variant_scores_taken_piles(variant) ? totals_of_margin(row_sum(row), margin)
                                               : (Totals){margin, 0};
}

static bool agrees(int index, Form form, const Testimony *testimony) {
    const Suspect *suspect = &SUSPECTS[index];
    const Row *row = testimony->row;
    if (suspect->rules != testimony->demand.rules)
        return false;
    if (suspect->explains)
        return suspect->explains(testimony);
    if (row->count > min_int(IMPOSTOR_PILES, WRONG_SOLVER_PILES))
        return false;

    const Totals totals =
        suspect->solve ? suspect->solve(row, form) : with_mishaps(suspect, row, form);

    /* What a tie means was found from a row that is tied only in the classic game. */
    Demand demand = testimony->demand;
    demand.tie_wins &= !suspect->plays || form != FORM_TOTAL;
    return strcmp(testimony->got, answer_of(demand, totals).s) == 0;
}

void suspects_hear(Suspects *suspects, const Testimony *testimony) {
    for (int k = 0; k < COUNT_OF(SUSPECTS); k++)
        for (Form form = 0; form < FORM_COUNT; form++)
            suspects->cleared[k][form] = suspects->cleared[k][form] || !agrees(k, form, testimony);
}

static bool is_left(const Suspects *suspects, int index) {
    return memchr(suspects->cleared[index], false, sizeof suspects->cleared[index]) != NULL;
}

bool suspects_has_impostor(const Suspects *suspects) {
    for (int k = 0; k < COUNT_OF(SUSPECTS); k++)
        if (!SUSPECTS[k].explains && is_left(suspects, k))
            return true;
    return false;
}

const Slip *suspects_name(const Suspects *suspects) {
    int named = -1;
    for (int k = 0; k < COUNT_OF(SUSPECTS); k++) {
        if (!is_left(suspects, k))
            continue;
        if (named < 0)
            named = k;
        else if (SUSPECTS[k].rank == SUSPECTS[named].rank)
            return NULL;
    }
    return named < 0 ? NULL : &SUSPECTS[named].slip;
}
