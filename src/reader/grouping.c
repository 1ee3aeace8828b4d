/* Spots neighbours that may be one number, as in 1,000.
 *
 * Neighbours that could be parts of one number are gathered into a chain, and the first such chain
 * is kept as the suspect. Being suspect is not enough: "100,200,300" is three piles. The line is
 * refused only if another kind of gap does the separating, as in "1,200 3,400", or if a leading
 * zero or a point leaves no doubt, as in "1 000". */
#include "reader/grouping.h"

#define BIT(gap) (1U << (gap))

enum { SETTLED_AFTER = 8 }; /* equal gaps in a row; no pile has that many groups */

static bool could_be_one_number(const Chain *chain) {
    const bool decimal_comma = chain->inner_gap == GAP_BARE_COMMA && chain->length == 2;
    return chain->length > 1 && (chain->thousands || decimal_comma);
}

static void close_chain(Grouping *grouping) {
    /* A comma outranks a space: in "5 100 1,5" the spaces are the separators. */
    const Chain *held = &grouping->suspect;
    const bool better =
        !held->length || (grouping->chain.inner_gap > held->inner_gap && !grouping->certain);

    if (better && could_be_one_number(&grouping->chain))
        grouping->suspect = grouping->chain;
}

/* Whether `number` could be the next part of what `chain` spells. */
static bool joins(const Chain *chain, const Token *number) {
    const bool changes_gap = chain->length > 1 && number->gap != chain->inner_gap;
    if (chain->length == 0 || number->has_sign || changes_gap)
        return false;
    if (number->gap == GAP_BARE_COMMA)
        return true;

    const bool one_space = number->gap == GAP_SPACE || number->gap == GAP_NO_BREAK_SPACE;
    return one_space && number->digits == GROUP_DIGITS && chain->thousands;
}

static void extend(Chain *chain, const Token *number) {
    const size_t used = strlen(chain->start.text);
    const size_t added = strlen(number->text);
    if (used + added + 2 <= TOKEN_TEXT) {
        chain->start.text[used] = number->gap == GAP_BARE_COMMA ? ',' : ' ';
        memcpy(chain->start.text + used + 1, number->text, added + 1);
    }

    chain->length++;
    chain->inner_gap = number->gap;
    chain->thousands &= number->digits == GROUP_DIGITS;
}

/* Keeps the first chain that is surely one number. */
static void mark_certain(Grouping *grouping, Chain chain, bool thousands) {
    if (grouping->certain)
        return;

    grouping->certain = true;
    grouping->suspect = chain;
    grouping->suspect.thousands = thousands;
}

bool grouping_is_settled(const Grouping *grouping) {
    return grouping->equal_gaps >= SETTLED_AFTER;
}

/* Whether a leading zero shows `number` to be the tail of another, as in 1 000 or 1,05. */
static bool is_tail(const Grouping *grouping, const Token *number) {
    const Chain *chain = &grouping->chain;
    const bool stray_zero = number->leading_zero && !number->has_sign && !grouping->padded;
    if (chain->length == 0 || !stray_zero)
        return false;

    if (number->digits == GROUP_DIGITS)
        return number->gap != GAP_TAB && number->gap != GAP_SEMICOLON;
    return number->gap == GAP_BARE_COMMA && chain->length == 1 && !grouping_is_settled(grouping);
}

void grouping_add(Grouping *grouping, const Token *number) {
    Chain *chain = &grouping->chain;

    if (chain->length > 0)
        grouping->gaps |= BIT(number->gap);
    else
        grouping->padded = number->leading_zero;

    grouping->equal_gaps = number->gap == grouping->last_gap ? grouping->equal_gaps + 1 : 0;
    grouping->last_gap = number->gap;
    const bool settled = grouping_is_settled(grouping);

    if (is_tail(grouping, number)) {
        Chain joined = {.start = *number};
        if (!settled) {
            joined = *chain;
            extend(&joined, number);
        }
        mark_certain(grouping, joined, number->digits == GROUP_DIGITS);
    }

    const bool could_lead = number->digits <= GROUP_DIGITS && number->value != 0;
    if (!settled && joins(chain, number)) {
        extend(chain, number);
    } else {
        close_chain(grouping);
        *chain = (Chain){
            .start = *number, .length = 1, .thousands = could_lead && !number->leading_zero};
    }

    /* Much of Europe writes a thousand as 1.000. */
    if (could_lead && number->decimals == GROUP_DIGITS)
        mark_certain(grouping, (Chain){.start = *number, .length = 1}, true);
}

bool grouping_check(Grouping *grouping, bool in_list, Text *error) {
    close_chain(grouping);

    /* An inner gap is in doubt only if some other kind of gap does the separating. */
    const Chain *suspect = &grouping->suspect;
    unsigned others = grouping->gaps & ~BIT(suspect->inner_gap);
    if (in_list)
        others &= grouping->certain ? ~0U : BIT(GAP_QUOTED_COMMA);
    else if (suspect->inner_gap == GAP_SPACE)
        others &= ~BIT(GAP_SPACES); /* numbers lined up in columns */
    else if (!suspect->thousands)
        others &= ~BIT(GAP_COMMA); /* uneven typing, as in "5,3, 4,5" */

    const bool mixed_gaps = suspect->length > 1 && others;
    if (mixed_gaps || (grouping->certain && !in_list))
        return text_fail_with(error, grouping_error(suspect));
    return true;
}

bool grouping_is_one_number(const Grouping *grouping, int numbers) {
    const Chain *chain = &grouping->chain;
    return chain->length == numbers && chain->inner_gap != GAP_SPACE && could_be_one_number(chain);
}

Text grouping_error(const Chain *chain) {
    const char *grouped = _("\"%s\" may be one number with its digits grouped. Write it without "
                            "grouping, or put the row in [ ] to read it as it stands.");
    const char *decimal = _("\"%s\" may have a decimal comma, and piles are whole. For two piles, "
                            "use one kind of separator or put the row in [ ].");
    return token_error(&chain->start, chain->thousands ? grouped : decimal, chain->start.text);
}
