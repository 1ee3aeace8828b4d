/* The colours and fusing by hand.
 *
 * Only the fused ranges of piles are stored. The blocks are worked out from them for the piles in
 * play, so a move or an undo needs no bookkeeping here. */
#include "session/aids.h"

#include "coach/explain.h"
#include "coach/proof.h"

void aids_start(Aids *aids, const Round *round) {
    *aids = (Aids){.round = round};
}

int aids_blocks(const Aids *aids, Blocks *blocks) {
    const Span live = round_remaining(aids->round);
    const int64_t *piles = aids->round->row.piles;

    /* A later fusion that starts at the same pile holds the earlier. */
    int ends[TABLE_LIMIT];
    for (int k = live.i; k <= live.j; k++)
        ends[k] = k;
    for (int k = 0; k < aids->fused_count; k++)
        if (span_is_within(aids->fused[k], live))
            ends[aids->fused[k].i] = aids->fused[k].j;

    blocks->count = 0;
    for (int first = live.i; first <= live.j; first = ends[first] + 1) {
        Block block = {{first, ends[first]}, 0};
        for (int k = first; k <= ends[first]; k++)
            block.value += (k - first) % 2 ? -piles[k] : piles[k];
        blocks->items[blocks->count++] = block;
    }

    if (blocks->count < 3)
        return -1;
    return clamp_int(blocks_place_of(blocks, aids->pointed), 1, blocks->count - 2);
}

bool aids_allows(const Aids *aids, Request request) {
    const Span live = round_remaining(aids->round);
    if (!rules_are_classic(aids->round->rules))
        return request == REQUEST_NO_AIDS && span_length(live) > 0;
    if (!request_is_aid(request) || request == REQUEST_NO_AIDS || span_length(live) == 0)
        return false;
    if (request == REQUEST_COLOURS || request == REQUEST_BLOCKS)
        return true;
    if (!aids->blocks)
        return false;

    Blocks blocks;
    aids_blocks(aids, &blocks);
    if (request == REQUEST_UNFUSE)
        return blocks.count < span_length(live);
    return request == REQUEST_FUSE_NAMED || blocks_count_peaks(&blocks) > 0;
}

/* Fusions that a move has broken could overlap new ones, once that move is undone. */
static void forget_broken(Aids *aids, Span live) {
    int kept = 0;
    for (int k = 0; k < aids->fused_count; k++)
        if (span_is_within(aids->fused[k], live))
            aids->fused[kept++] = aids->fused[k];
    aids->fused_count = kept;
}

static Text why_no_peak(const Blocks *blocks, int place) {
    if (place <= 0 || place == blocks->count - 1)
        return text_of(_("An end is no peak: a peak needs a neighbour on each side."));

    const Block *block = &blocks->items[place];
    const End side = block[-1].value > block->value ? END_LEFT : END_RIGHT;
    return text_format(_("%s is no peak: the %s on its %s is larger."), NUM(block->value),
                       NUM(block[side == END_LEFT ? -1 : 1].value), explain_end(side));
}

static void fuse(Aids *aids, Blocks *blocks, int place, Span live) {
    aids->refused = !blocks_is_peak(blocks, place);
    if (aids->refused) {
        aids->remark = why_no_peak(blocks, place);
        return;
    }

    const Fusion fusion = blocks_fuse(blocks, place);
    forget_broken(aids, live);
    aids->fused[aids->fused_count++] = fusion.piles;
    aids->remark = text_format(_("Fused: %s."), proof_fusion_text(fusion).s);
}

void aids_perform(Aids *aids, Request request) {
    const Span live = round_remaining(aids->round);
    Blocks blocks;
    const int place = aids_blocks(aids, &blocks);

    if (request == REQUEST_NO_AIDS) {
        aids->refused = true;
    } else if (request == REQUEST_COLOURS) {
        aids->colours = !aids->colours;
    } else if (request == REQUEST_BLOCKS) {
        aids->blocks = !aids->blocks;
    } else if (request == REQUEST_FUSE) {
        fuse(aids, &blocks, place, live);
    } else if (request == REQUEST_FUSE_NAMED) {
        fuse(aids, &blocks, blocks_place_of(&blocks, aids->pointed), live);
    } else if (request == REQUEST_UNFUSE) {
        forget_broken(aids, live);
        aids->fused_count--;
    } else if (place >= 0) {
        const int step = request == REQUEST_POINT_LEFT ? -1 : 1;
        aids->pointed = blocks.items[clamp_int(place + step, 1, blocks.count - 2)].piles.i;
    }
}

bool aids_point_at_value(Aids *aids, int64_t value) {
    Blocks blocks;
    aids_blocks(aids, &blocks);

    int found = -1;
    for (int place = 0; place < blocks.count && !blocks_is_peak(&blocks, found); place++)
        if (blocks.items[place].value == value && (found <= 0 || blocks_is_peak(&blocks, place)))
            found = place;
    if (found >= 0)
        aids->pointed = blocks.items[found].piles.i;
    return found >= 0;
}

static void add_colours(const Row *row, Span live, Notes *notes) {
    Note *note =
        notes_add(notes, _("Colours"), TONE_PLAIN, _("%s."), proof_colours_text(row, live).s);
    note->has_symbols = true;
    note->brief = proof_colours_brief(row, live);

    if (span_length(live) % 2)
        text_sentence(&note->text,
                      _("The count is odd, so the choice of colour goes to the other player."));
    else
        text_sentence(&note->text, live.i % 2 ? _("The left end is ○.") : _("The left end is ●."));
}

static Text conclusion_of(const Blocks *blocks, bool choosing_seat) {
    assert(blocks->count > 0);
    const int64_t left = blocks->items[0].value;
    const int64_t right = blocks->items[blocks->count - 1].value;

    if (choosing_seat)
        return text_format(_("No peak is left. Largest first: %s. If that is above 0, move first; "
                             "if below, second."),
                           proof_count_text(blocks).s);
    if (left == right)
        return text_of(_("No peak is left, and either end will do."));
    return text_format(_("No peak is left. The ends are %s and %s: take the larger."), NUM(left),
                       NUM(right));
}

static void add_blocks(const Aids *aids, AidsAudience audience, Notes *notes) {
    Blocks blocks;
    const int place = aids_blocks(aids, &blocks);
    Note *note =
        notes_add(notes, _("Fusing"), aids->refused ? TONE_BAD : TONE_PLAIN, "%s", aids->remark.s);
    if (audience.in_words)
        text_sentence(&note->text, _("%s."), proof_blocks_text(&blocks).s);
    if (aids->refused)
        note->brief = text_of(_("That is no peak."));

    if (blocks_count_peaks(&blocks) == 0) {
        text_sentence(&note->text, "%s", conclusion_of(&blocks, audience.choosing_seat).s);
    } else if (audience.in_words) {
        text_sentence(&note->text, _("Type fuse and the size of a peak."));
    } else if (!aids->refused && place > 0) {
        const Block *block = &blocks.items[place];
        note->brief = text_of(_("Pick a peak."));
        text_sentence(&note->text, _("Pick a peak. Now on %s, between %s and %s."),
                      NUM(block->value), NUM(block[-1].value), NUM(block[1].value));
    }
}

void aids_notes(const Aids *aids, AidsAudience audience, Notes *notes) {
    const Span live = round_remaining(aids->round);
    if (span_length(live) == 0)
        return;
    if (!rules_are_classic(aids->round->rules) && aids->refused)
        notes_say(notes, TONE_BAD, _(AIDS_ARE_LACKING));
    if (aids->colours)
        add_colours(&aids->round->row, live, notes);
    if (aids->blocks)
        add_blocks(aids, audience, notes);
}
