#include "coach/proof.h"

#include "base/lang.h"

const char *const SKILL_NAMES[SKILL_KINDS] = {N_("uncover"), N_("colours"), N_("peaks"),
                                              N_("count")};

Colours proof_colours(const Row *row, Span span) {
    Colours colours = {{0, 0}};
    for (int k = span.i; k <= span.j; k++)
        colours.sums[k % 2] += row->piles[k];
    return colours;
}

static void begin(Proof *proof, Skill skill, const Row *row, Span span) {
    proof->skill = skill;
    proof->span = span;
    proof->better = 0;
    proof->fusion_count = 0;
    blocks_init(&proof->blocks, row, span);
}

static End larger_end(const Blocks *blocks) {
    return blocks->items[0].worth >= blocks->items[blocks->count - 1].worth ? END_LEFT : END_RIGHT;
}

static void fuse_if_peak(Proof *proof, int place) {
    if (blocks_is_peak(&proof->blocks, place))
        proof->fusions[proof->fusion_count++] = blocks_fuse(&proof->blocks, place);
}

static bool uncover_proves(Proof *proof, const Row *row, Span span) {
    begin(proof, SKILL_UNCOVER, row, span);
    fuse_if_peak(proof, 1);
    fuse_if_peak(proof, proof->blocks.count - 2);

    proof->better = larger_end(&proof->blocks);
    return blocks_count_peaks(&proof->blocks) == 0;
}

/* On an even count the mover has the colours, and what the better end makes sure of must beat
 * the worse. On an odd count the worse end hands them over, and that must fall short of the best.
 */
static bool colours_prove(Proof *proof, const Table *table, Span span) {
    const End better = table_best(table, span);
    const End worse = end_other(better);
    const bool mover_has_them = span_length(span) % 2 == 0;
    proof->skill = SKILL_COLOURS;
    proof->better = better;
    proof->coloured = mover_has_them ? span : span_after(span, worse);

    const Colours colours = proof_colours(&table->row, proof->coloured);
    const int colour = span_end(span, better) % 2;
    const int64_t difference = colours.sums[colour] - colours.sums[!colour];
    if (table_loss(table, span, worse) == 0)
        return false;
    if (mover_has_them)
        return difference > table_value(table, span, worse);
    return row_end(&table->row, span, worse) - abs_i64(difference) < table_margin(table, span);
}

static void fuse_all(Proof *proof, Skill skill, const Row *row, Span span) {
    begin(proof, skill, row, span);
    proof->fusion_count = blocks_fuse_all(&proof->blocks, proof->fusions, PROOF_FUSIONS);
}

void proof_of_move(Proof *proof, const Table *table, Span span) {
    if (uncover_proves(proof, &table->row, span) || colours_prove(proof, table, span))
        return;

    fuse_all(proof, SKILL_PEAKS, &table->row, span);
    proof->better = larger_end(&proof->blocks);
}

void proof_of_price(Proof *proof, const Table *table) {
    fuse_all(proof, SKILL_COUNT, &table->row, row_span(&table->row));
}

void proof_of_seat(Proof *proof, const Table *table) {
    const Span all = row_span(&table->row);
    proof_of_price(proof, table);

    const Colours colours = proof_colours(&table->row, all);
    if (table->row.count % 2 == 0 && colours.sums[0] != colours.sums[1]) {
        proof->skill = SKILL_COLOURS;
        proof->coloured = all;
    }
}

bool proof_is_nested(const Proof *proof) {
    for (int k = 0; k < proof->blocks.count; k++)
        if (span_length(proof->blocks.items[k].piles) > 3)
            return true;
    return false;
}
