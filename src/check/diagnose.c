/* The table of known mistakes. Most are recognised by running a deliberately wrong solver on the
 * same row. The others have a predicate, which says whether an answer is consistent with the
 * mistake. */
#include "check/diagnose.h"

static bool is_right(const Observation *seen) {
    return answer_is_right(seen->spec, seen->totals, seen->got);
}

static bool never_says_false(const Observation *seen) {
    return seen->spec.meaning == MEANING_WINS && strcmp(seen->got, "true") == 0;
}

static bool loses_ties(const Observation *seen) {
    const AnswerSpec strict = {.meaning = seen->spec.meaning};
    return answer_is_right(strict, seen->totals, seen->got);
}

static bool fails_only_odd_counts(const Observation *seen) {
    return is_right(seen) || seen->row->count % 2;
}

/* Sums can wrap in too many ways to imitate, so it is enough to be right wherever none can. */
static bool fails_only_large_sums(const Observation *seen) {
    int64_t size = 0;
    for (int k = 0; k < seen->row->count; k++)
        size += abs_i64(seen->row->piles[k]);
    return is_right(seen) || 2 * size > INT32_MAX;
}

static bool fails_only_ties(const Observation *seen) {
    return is_right(seen) || totals_margin(seen->totals) == 0;
}

static bool gives_margin(const Observation *seen) {
    return strcmp(seen->got, NUM(totals_margin(seen->totals))) == 0;
}

static bool gives_total(const Observation *seen) {
    return strcmp(seen->got, NUM(seen->totals.first)) == 0;
}

typedef struct {
    LikelyMistake mistake;
    /* If several mistakes are left, the first in the table is named, unless another has the same
     * rank. Those of a higher rank say less, or may fit only by chance. */
    int rank;
    Rules rules; /* the game in which it is made */

    /* One of these recognises it. */
    bool (*predicate)(const Observation *seen);
    ClassicMistake classic;
    SiblingMistakes sibling;
    Rules other_game; /* which it solves correctly instead */
} KnownMistake;

static const char GREEDY[] =
    N_("It answers as if both players took the most points now. That can give away more.");
static const char FROM_TOP[] =
    N_("It answers as if the table were filled from the top row down, so that D[i+1][j] is read "
       "before it is written.");
static const char ADDS[] =
    N_("It answers as if the first player made every move. Subtract the lead on the rest.");

// clang-format off
static const KnownMistake KNOWN_MISTAKES[] = {
    {{"always-true", "parity",
      N_("It never answers false. The first player is sure to win only with an even count and an "
         "odd total.")},
     0, .predicate = never_says_false},
    {{"greedy", "greedy",
      N_("It answers as if both players took the larger end. That can open the way to a still larger pile.")},
     1, .classic = WRONG_GREEDY},
    {{"sorting", "greedy",
      N_("It answers as if the piles were sorted. Only the two ends can be taken.")},
     1, .classic = WRONG_SORTING},
    {{"colours", "parity",
      N_("It answers with the sum of every second pile. On an even count that is what the first "
         "player can be sure of, but best play may get more.")},
     1, .classic = WRONG_COLOURS},
    {{"helpful-opponent", "two-ply",
      N_("It answers as if the opponent helped: their reply is a min, not a max.")},
     1, .classic = WRONG_MAX_MAX},
    {{"loop-order", "table", FROM_TOP},
     1, .classic = WRONG_LOOP_ORDER},
    {{"base-case", "recursion",
      N_("It answers as if a single pile were worth 0. The base case is D[i][i] = p[i].")},
     1, .classic = WRONG_BASE_CASE},
    {{"dropped-pile", "table",
      N_("It answers as if the last pile were not there. The answer is in D[0][n-1].")},
     1, .classic = WRONG_DROPPED_PILE},
    {{"same-pile", "table",
      N_("It answers as if p[i] stood in both branches. Taking the right end gains p[j].")},
     1, .classic = WRONG_SAME_PILE},
    {{"wrong-half", "pairs",
      N_("It answers as if the first player made every move. After a move, the roles swap.")},
     1, .classic = WRONG_HALF},
    {{"strict-tie", "table",
      N_("It is wrong only on ties, which this judge gives to the first player: compare with >=, "
         "not >.")},
     1, .predicate = loses_ties},
    {{"overflow", NULL,
      N_("It is wrong only where sums can pass 2^31 - 1: they overflow 32 bits. Use 64-bit "
         "integers throughout.")},
     2, .predicate = fails_only_large_sums},
    {{"even-only", "parity",
      N_("It is right on every even count, and wrong on odd ones, which are allowed here.")},
     3, .predicate = fails_only_odd_counts},
    {{"other-game", NULL, N_("It answers as Stone Game II would. For that, add --judge 1140.")},
     2, .other_game = RULES_II},
    {{"other-game", NULL, N_("It answers as Stone Game III would. For that, add --judge 1406.")},
     2, .other_game = RULES_III},
    {{"other-game", NULL, N_("It answers as Stone Game VII would. For that, add --judge 1690.")},
     2, .other_game = RULES_VII},

    {{"greedy", "iii", GREEDY}, 1, RULES_III, .sibling.greedy = true},
    {{"wrong-half", "iii", ADDS}, 1, RULES_III, .sibling.adds = true},
    {{"zero-best", "iii",
      N_("It answers as if the best value started at 0. Every move can be worse than that: "
         "start at minus infinity.")},
     1, RULES_III, .sibling.floor_zero = true},
    {{"one-short", "iii",
      N_("It answers as if at most 2 piles could be taken. x runs from 1 to 3, with 3 included.")},
     1, RULES_III, .sibling.one_short = true},
    {{"no-tie", "iii", N_("It is wrong only on ties, where the judge wants \"Tie\".")},
     2, RULES_III, .predicate = fails_only_ties},

    {{"greedy", "ii", GREEDY}, 1, RULES_II, .sibling.greedy = true},
    {{"wrong-half", "ii", ADDS}, 1, RULES_II, .sibling.adds = true},
    {{"missing-state", "ii",
      N_("It answers as if the memo's key were i alone, or M stayed 1. The state is i and M, and M "
         "becomes max(M, x).")},
     1, RULES_II, .sibling.keeps_reach = true},
    {{"shrinking-m", "ii", N_("It answers as if M became x. It becomes max(M, x).")},
     1, RULES_II, .sibling.forgets_reach = true},
    {{"one-short", "ii",
      N_("It answers as if x stopped short of 2M. x runs from 1 to 2M, with 2M included.")},
     1, RULES_II, .sibling.one_short = true},
    {{"margin-for-total", "ii",
      N_("It answers with the lead. The judge wants the total: (sum + lead) / 2.")},
     1, RULES_II, .predicate = gives_margin},

    {{"greedy", "vii", GREEDY}, 1, RULES_VII, .sibling.greedy = true},
    {{"wrong-half", "vii", ADDS}, 1, RULES_VII, .sibling.adds = true},
    {{"classic-score", "vii",
      N_("It answers as if a move scored the pile that it removes. It scores those that stay.")},
     1, RULES_VII, .sibling.scores_taken = true},
    {{"whole-sum", "vii",
      N_("It answers as if the removed pile were scored too. Removing pile i scores "
         "S[j+1] - S[i+1].")},
     1, RULES_VII, .sibling.scores_all = true},
    {{"base-case", "vii",
      N_("It answers as if the last pile were scored. The base case is D[i][i] = 0.")},
     1, RULES_VII, .sibling.base_is_pile = true},
    {{"loop-order", "vii", FROM_TOP}, 1, RULES_VII, .sibling.from_top = true},
    {{"total-for-margin", "vii",
      N_("It answers with the first player's score. The judge wants the difference.")},
     1, RULES_VII, .predicate = gives_total},
};
// clang-format on
_Static_assert(COUNT_OF(KNOWN_MISTAKES) <= MOST_KNOWN_MISTAKES, "a Diagnosis has room for each");

const LikelyMistake MISTAKE_STALE_CASE = {
    "stale-state", "memo",
    N_("It is right on this row as the only case, but wrong as the second. Clear the memo and the "
       "sums for each case, and end each answer's line.")};

const LikelyMistake MISTAKE_STALE_STATE = {
    "stale-state", "memo",
    N_("By itself it is right on this row, but not after other rows. A global, static or default "
       "memo outlives the call, and the judge also makes many calls in one run.")};

static bool is_consistent(const KnownMistake *known, SolverForm form, const Observation *seen) {
    if (known->rules != seen->spec.rules)
        return false;
    if (known->predicate)
        return known->predicate(seen);
    if (seen->row->count > WRONG_SOLVER_PILES)
        return false;

    const Variant *variant = rules_variant(known->other_game ? known->other_game : known->rules);
    const Totals totals = known->classic
                              ? wrong_classic_totals(seen->row, known->classic, form)
                              : wrong_sibling_totals(variant, seen->row, known->sibling, form);

    /* What a tie means was detected on a row that is tied only in the classic game. For another
     * game it may be wrong, so one form goes without it. */
    AnswerSpec spec = seen->spec;
    spec.tie_wins &= !known->other_game || form != FORM_TOTAL;
    return answer_is_right(spec, totals, seen->got);
}

void diagnosis_add(Diagnosis *diagnosis, const Observation *seen) {
    for (int k = 0; k < COUNT_OF(KNOWN_MISTAKES); k++)
        for (SolverForm form = 0; form < FORM_COUNT; form++)
            if (!diagnosis->is_ruled_out[k][form])
                diagnosis->is_ruled_out[k][form] = !is_consistent(&KNOWN_MISTAKES[k], form, seen);
}

static bool is_left(const Diagnosis *diagnosis, int index) {
    return memchr(diagnosis->is_ruled_out[index], false, sizeof diagnosis->is_ruled_out[index]) !=
           NULL;
}

bool diagnosis_fits_wrong_solver(const Diagnosis *diagnosis) {
    for (int k = 0; k < COUNT_OF(KNOWN_MISTAKES); k++)
        if (!KNOWN_MISTAKES[k].predicate && is_left(diagnosis, k))
            return true;
    return false;
}

const LikelyMistake *diagnosis_likely_mistake(const Diagnosis *diagnosis) {
    int named = -1;
    for (int k = 0; k < COUNT_OF(KNOWN_MISTAKES); k++) {
        if (!is_left(diagnosis, k))
            continue;
        if (named < 0)
            named = k;
        else if (KNOWN_MISTAKES[k].rank == KNOWN_MISTAKES[named].rank)
            return NULL;
    }
    return named < 0 ? NULL : &KNOWN_MISTAKES[named].mistake;
}

/* The mistake, if its wrong solver fits the answers so far and gives the wrong cell; or NULL. */
static const LikelyMistake *mistake_giving_cell(const Diagnosis *diagnosis, ClassicMistake classic,
                                                const OwnTable *table, const Row *row) {
    int index = 0;
    while (KNOWN_MISTAKES[index].classic != classic)
        index++;

    const Row part = row_part(row, table->cell);
    const Cell got = table->cells[table->cell.i][table->cell.j];
    for (SolverForm form = 0; form < FORM_COUNT; form++) {
        const Totals totals = wrong_classic_totals(&part, classic, form);
        if (!diagnosis->is_ruled_out[index][form] &&
            got.value == (table->holds == VIEW_MARGIN ? totals_margin(totals) : totals.first))
            return &KNOWN_MISTAKES[index].mistake;
    }
    return NULL;
}

const LikelyMistake *diagnosis_of_cell(const Diagnosis *diagnosis, const OwnTable *table,
                                       const Row *row) {
    static const LikelyMistake bounds = {"loop-bounds", "table",
                                         N_("A loop stops short, or starts late. Every interval "
                                            "needs its cell, up to the whole row.")};
    static const LikelyMistake order = {
        "loop-order", "table",
        N_("The loops are in the wrong order. Fill shorter intervals first.")};
    static const LikelyMistake base = {
        "base-case", "recursion",
        N_("The base case is wrong or missing. With one pile left, the mover takes it.")};
    static const LikelyMistake recurrences[] = {
        [VIEW_MARGIN] = {"recurrence", "table",
                         N_("The recurrence should be max(p[i] - D[i+1][j], p[j] - D[i][j-1]).")},
        [VIEW_PAIRS] =
            {"recurrence", "pairs",
             N_("After a move the roles swap: add the pile to the second number of what is left.")},
        [VIEW_TWO_PLY] =
            {"recurrence", "two-ply",
             N_("The mover gets the pile taken, plus the smaller total that the other player can "
                "leave. That is also the sum of piles i to j, less the other player's total.")},
    };
    static const ClassicMistake usual[][2] = {[VIEW_MARGIN] = {WRONG_SAME_PILE, WRONG_HALF},
                                              [VIEW_PAIRS] = {WRONG_HALF, WRONG_SAME_PILE},
                                              [VIEW_TWO_PLY] = {WRONG_MAX_MAX, WRONG_SAME_PILE}};

    if (span_length(table->cell) == 1)
        return &base;
    if (table->cause != CAUSE_VALUE)
        return table->cause == CAUSE_TOO_EARLY ? &order : &bounds;
    for (int k = 0; k < 2; k++) {
        const LikelyMistake *mistake =
            mistake_giving_cell(diagnosis, usual[table->holds][k], table, row);
        if (mistake)
            return mistake;
    }
    return &recurrences[table->holds];
}
