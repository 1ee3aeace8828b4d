/* Finds the simplest proof of a decision, and puts it into words.
 *
 * To prove a move, the methods are tried from the simplest up. Looking ahead is a proof if no peak
 * is left once those beside the ends are fused. The colours are a proof if the bound that they give
 * separates the two ends. Fusing everything always works. */
#include "coach/proof.h"

#include "coach/explain.h"

enum {
    MOST_TERMS = 8,   /* in a colour's sum that is written out */
    MOST_LISTED = 24, /* blocks */
};

const char *const SKILL_NAMES[SKILL_COUNT] = {
    [SKILL_LOOK_AHEAD] = "uncover",
    [SKILL_COLOURS] = "colours",
    [SKILL_FUSING] = "peaks",
    [SKILL_COUNTING] = "count",
};

const char *const SKILL_TITLES[SKILL_COUNT] = {
    [SKILL_LOOK_AHEAD] = N_("Look ahead"),
    [SKILL_COLOURS] = N_("Colours"),
    [SKILL_FUSING] = N_("Fusing"),
    [SKILL_COUNTING] = N_("Counting"),
};

/* Finding a proof. */

Colours proof_colours(const Row *row, Span span) {
    Colours colours = {{0, 0}};
    for (int k = span.i; k <= span.j; k++)
        colours.sums[k % 2] += row->piles[k];
    return colours;
}

static void start_proof(Proof *proof, Skill skill, const Row *row, Span span) {
    proof->skill = skill;
    proof->span = span;
    proof->better = 0;
    proof->is_price = false;
    proof->fusion_count = 0;
    blocks_init(&proof->blocks, row, span);
}

static End larger_end(const Blocks *blocks) {
    return blocks->items[0].value >= blocks->items[blocks->count - 1].value ? END_LEFT : END_RIGHT;
}

static void fuse_if_peak(Proof *proof, int place) {
    if (blocks_is_peak(&proof->blocks, place))
        proof->fusions[proof->fusion_count++] = blocks_fuse(&proof->blocks, place);
}

static bool look_ahead_proves(Proof *proof, const Row *row, Span span) {
    start_proof(proof, SKILL_LOOK_AHEAD, row, span);
    fuse_if_peak(proof, 1);
    fuse_if_peak(proof, proof->blocks.count - 2);

    proof->better = larger_end(&proof->blocks);
    return blocks_count_peaks(&proof->blocks) == 0;
}

/* Whoever moves on an even count can take every pile of either colour. So on an even count, the
 * colours prove the better end if its colour guarantees more than the other end can get. On an odd
 * count the opponent picks the colour next, and they prove it if that alone makes the worse end
 * fall short. */
static bool colours_prove(Proof *proof, const Table *table, Span span) {
    const End better = table_best(table, span);
    const End worse = end_other(better);
    const bool mover_picks = span_length(span) % 2 == 0;
    proof->skill = SKILL_COLOURS;
    proof->better = better;
    proof->coloured = mover_picks ? span : span_after(span, worse);

    const Colours colours = proof_colours(&table->row, proof->coloured);
    const int colour = span_end(span, better) % 2;
    const int64_t difference = colours.sums[colour] - colours.sums[!colour];
    if (table_loss(table, span, worse) == 0)
        return false;
    if (mover_picks)
        return difference > table_value(table, span, worse);
    return row_end(&table->row, span, worse) - abs_i64(difference) < table_margin(table, span);
}

static void fuse_all(Proof *proof, Skill skill, const Row *row, Span span) {
    start_proof(proof, skill, row, span);
    proof->fusion_count = blocks_fuse_all(&proof->blocks, proof->fusions, PROOF_FUSIONS);
}

void proof_of_move(Proof *proof, const Table *table, Span span) {
    if (look_ahead_proves(proof, &table->row, span) || colours_prove(proof, table, span))
        return;

    fuse_all(proof, SKILL_FUSING, &table->row, span);
    proof->better = larger_end(&proof->blocks);
}

void proof_of_price(Proof *proof, const Table *table) {
    fuse_all(proof, SKILL_COUNTING, &table->row, row_span(&table->row));
    proof->is_price = true;
}

void proof_of_seat(Proof *proof, const Table *table) {
    const Span all = row_span(&table->row);
    fuse_all(proof, SKILL_COUNTING, &table->row, all);

    const Colours colours = proof_colours(&table->row, all);
    if (table->row.count % 2 == 0 && colours.sums[0] != colours.sums[1]) {
        proof->skill = SKILL_COLOURS;
        proof->coloured = all;
    }
}

/* Proofs in words. */

Text proof_fusion_text(Fusion fusion) {
    return text_format("%s - %s + %s = %s", NUM(fusion.a), OPERAND(fusion.b), OPERAND(fusion.c),
                       NUM(fusion.a - fusion.b + fusion.c));
}

const char *proof_colour_sign(int pile) {
    return pile % 2 ? "○" : "●";
}

static Text colour_sum(const Row *row, Span span, int colour) {
    const int first = span.i + (span.i % 2 != colour);
    const int terms = (span.j - first + 2) / 2;
    Text sum = text_format("%s ", proof_colour_sign(colour));

    if (terms > 1 && terms <= MOST_TERMS) {
        text_append(&sum, "%s", NUM(row->piles[first]));
        for (int k = first + 2; k <= span.j; k += 2)
            text_append(&sum, " + %s", OPERAND(row->piles[k]));
        text_append(&sum, " = ");
    }
    text_append(&sum, "%s", NUM(proof_colours(row, span).sums[colour]));
    return sum;
}

Text proof_colours_text(const Row *row, Span span) {
    return text_format("%s, %s", colour_sum(row, span, 0).s, colour_sum(row, span, 1).s);
}

Text proof_colours_brief(const Row *row, Span span) {
    const Colours colours = proof_colours(row, span);
    return text_format(_("● has %s, and ○ %s."), NUM(colours.sums[0]), NUM(colours.sums[1]));
}

Text proof_blocks_text(const Blocks *blocks) {
    Text list = {""};
    for (int k = 0; k < blocks->count; k++) {
        const bool is_listed = k < MOST_LISTED / 2 || k >= blocks->count - MOST_LISTED / 2;
        if (is_listed)
            text_append(&list, "%s%s", k ? " " : "", NUM(blocks->items[k].value));
        else if (k == MOST_LISTED / 2)
            text_append(&list, " ...");
    }
    return list;
}

Text proof_count_text(const Blocks *blocks) {
    int64_t sorted[TABLE_LIMIT];
    for (int k = 0; k < blocks->count; k++)
        sorted[k] = blocks->items[k].value;
    piles_sort(sorted, blocks->count);

    Text sum = text_of(NUM(sorted[0]));
    for (int k = 1; k < min_int(blocks->count, MOST_LISTED); k++)
        text_append(&sum, " %c %s", k % 2 ? '-' : '+', OPERAND(sorted[k]));
    if (blocks->count > MOST_LISTED)
        text_append(&sum, " ...");
    return sum;
}

static Text look_ahead_end_text(const Proof *proof, const Row *row, End end) {
    const int pile = span_end(proof->span, end);
    for (int k = 0; k < proof->fusion_count; k++) {
        Fusion fusion = proof->fusions[k];
        if (span_end(fusion.piles, end) != pile || span_length(fusion.piles) > 3)
            continue;

        if (end == END_RIGHT)
            fusion = (Fusion){fusion.c, fusion.b, fusion.a, fusion.piles};
        return text_format(
            _("The %s on the %s opens the way to the %s, and then you get the %s: %s."),
            NUM(fusion.a), explain_end(end), NUM(fusion.b), NUM(fusion.c),
            proof_fusion_text(fusion).s);
    }
    return text_format(_("The %s on the %s counts in full."), NUM(row->piles[pile]),
                       explain_end(end));
}

static Text fusions_text(const Proof *proof) {
    Text text = {""};
    if (proof->fusion_count == 0)
        return text_format(_("There is no peak in %s."), proof_blocks_text(&proof->blocks).s);
    if (proof->fusion_count > PROOF_FUSIONS)
        return text_format(_("Fusing %d peaks leaves %s."), proof->fusion_count,
                           proof_blocks_text(&proof->blocks).s);

    for (int k = 0; k < proof->fusion_count; k++)
        text_append(&text, "%s%s", k ? ", " : "", proof_fusion_text(proof->fusions[k]).s);
    return text_format(_("Fusing %s leaves %s."), text.s, proof_blocks_text(&proof->blocks).s);
}

static Text look_ahead_text(const Proof *proof, const Row *row) {
    if (proof->fusion_count == 0)
        return text_format(_("No pile in %s is a trap, so the larger end is safe."),
                           proof_blocks_text(&proof->blocks).s);
    const bool ends_share_a_block = proof->blocks.count == 1;
    if (ends_share_a_block)
        return fusions_text(proof);

    Text text = look_ahead_end_text(proof, row, END_LEFT);
    text_sentence(&text, "%s", look_ahead_end_text(proof, row, END_RIGHT).s);
    return text;
}

/* For looking ahead and for fusing, which both end by comparing the two end blocks. */
static void explain_ends(const Proof *proof, const Table *table, Note *note) {
    const int64_t left = proof->blocks.items[0].value;
    const int64_t right = proof->blocks.items[proof->blocks.count - 1].value;
    note->brief = text_format(_("The ends are worth %s and %s."), NUM(left), NUM(right));
    note->text = proof->skill == SKILL_LOOK_AHEAD ? look_ahead_text(proof, &table->row)
                                                  : fusions_text(proof);

    const bool tied = table_loss(table, proof->span, end_other(proof->better)) == 0;
    if (left == right)
        text_sentence(&note->text, _("Both ends are worth the same."));
    else if (tied)
        text_sentence(&note->text, _("So the %s end is safe; here the other does as well."),
                      explain_end(proof->better));
    else
        text_sentence(&note->text, _("So the %s end is better."), explain_end(proof->better));
}

/* What a final lead of at least, or at most, `finish` comes to. */
static Text bound_text(int64_t finish, bool at_least) {
    const Digits by = text_digits(abs_i64(finish), DIGITS_PLAIN);
    if (finish == 0)
        return text_of(at_least ? _("at worst ties") : _("at best ties"));
    if (finish > 0)
        return text_format(at_least ? _("wins by at least %s") : _("wins by at most %s"), by.s);
    return text_format(at_least ? _("loses by at most %s") : _("loses by at least %s"), by.s);
}

static Text colours_text(const Proof *proof, const Row *row, const Position *position) {
    const Colours colours = proof_colours(row, proof->coloured);
    const Text sums = proof_colours_text(row, proof->coloured);
    const int64_t lead = position_lead(position, position->turn);
    const int64_t gap = abs_i64(colours.sums[0] - colours.sums[1]);

    if (!proof->better)
        return text_format(_("%s. The first seat can have either colour, so it %s."), sums.s,
                           bound_text(gap, true).s);

    const End worse = end_other(proof->better);
    const int64_t pile = row_end(row, proof->span, worse);
    const bool mover_picks = span_equal(proof->coloured, proof->span);
    Text text = text_format(_("%s."), sums.s);
    if (!mover_picks)
        text = text_format(_("Taking the %s on the %s lets the other player pick from %s."),
                           NUM(pile), explain_end(worse), sums.s);
    if (lead != 0)
        text_sentence(&text, _("The lead so far is %s."), SIGNED(lead));

    const int colour = span_end(proof->span, proof->better) % 2;
    if (mover_picks)
        text_sentence(&text, _("Taking %s every turn, starting on the %s, %s."),
                      proof_colour_sign(colour), explain_end(proof->better),
                      bound_text(lead + colours.sums[colour] - colours.sums[!colour], true).s);
    else
        text_sentence(&text, _("So that move %s."), bound_text(lead + pile - gap, false).s);
    return text;
}

/* For counting, whose sum reads "7 - 4 + (-1) = 2". */
static void explain_count(const Proof *proof, const Table *table, Note *note) {
    const int64_t margin = table_margin(table, proof->span);
    Text sum = proof_count_text(&proof->blocks);
    if (proof->blocks.count > 1)
        text_append(&sum, " = %s", NUM(margin));
    note->brief = sum;
    note->text = fusions_text(proof);

    if (proof->is_price)
        text_sentence(&note->text, _("Add and subtract those in turn, largest first: %s."), sum.s);
    else
        text_sentence(&note->text,
                      margin > 0 ? _("Largest first, that counts as %s: the first seat wins.")
                                 : _("Largest first, that counts as %s: the second seat wins."),
                      sum.s);
}

void proof_explain(const Proof *proof, const Table *table, const Position *position, Note *note) {
    note->label = _(SKILL_TITLES[proof->skill]);
    note->has_symbols = true;

    /* The brief text has only the figures, since the board shows where they come from. */
    if (proof->skill == SKILL_COLOURS) {
        note->brief = proof_colours_brief(&table->row, proof->coloured);
        note->text = colours_text(proof, &table->row, position);
    } else if (proof->skill == SKILL_COUNTING) {
        explain_count(proof, table, note);
    } else {
        explain_ends(proof, table, note);
    }
}
