#include "row/grouping.h"

#include <string.h>

#include "base/lang.h"

#define BIT(gap) (1U << (gap))

enum { SETTLED_AFTER = 8 };

static bool could_be_one_number(const Chain *chain) {
    return chain->length > 1 &&
           (chain->thousands || (chain->joint == GAP_BARE_COMMA && chain->length == 2));
}

static void close_chain(Grouping *grouping) {
    /* A comma outranks a space: in "5 100 1,5" the spaces are the separators. */
    const Chain *held = &grouping->suspect;
    const bool better =
        !held->length || (grouping->chain.joint > held->joint && !grouping->certain);
    if (better && could_be_one_number(&grouping->chain))
        grouping->suspect = grouping->chain;
}

static bool joins(const Chain *chain, const Token *number) {
    if (chain->length == 0 || number->has_sign ||
        (chain->length > 1 && number->gap != chain->joint))
        return false;
    return number->gap == GAP_BARE_COMMA ||
           ((number->gap == GAP_SPACE || number->gap == GAP_NO_BREAK_SPACE) &&
            number->digits == 3 && chain->thousands);
}

static void extend(Chain *chain, const Token *number) {
    const size_t used = strlen(chain->start.text);
    const size_t added = strlen(number->text);
    if (used + added + 2 <= TOKEN_TEXT) {
        chain->start.text[used] = number->gap == GAP_BARE_COMMA ? ',' : ' ';
        memcpy(chain->start.text + used + 1, number->text, added + 1);
    }
    chain->length += chain->length < TOKEN_TEXT;
    chain->joint = number->gap;
    chain->thousands &= number->digits == 3;
    chain->zero_tail = number->value == 0;
}

static void convict(Grouping *grouping, Chain chain, bool thousands) {
    if (grouping->certain)
        return;
    grouping->certain = true;
    grouping->suspect = chain;
    grouping->suspect.thousands = thousands;
}

bool grouping_is_settled(const Grouping *grouping) {
    return grouping->like_gaps == SETTLED_AFTER;
}

void grouping_add(Grouping *grouping, const Token *number) {
    Chain *chain = &grouping->chain;
    const bool follows = chain->length > 0;
    if (follows)
        grouping->gaps |= BIT(number->gap);
    else
        grouping->padded = number->leading_zero;
    grouping->like_gaps =
        number->gap == grouping->last_gap ? min_int(grouping->like_gaps + 1, SETTLED_AFTER) : 0;
    grouping->last_gap = number->gap;
    const bool settled = grouping_is_settled(grouping);
    if (follows && number->leading_zero && !number->has_sign && !grouping->padded &&
        (number->digits == 3 ? number->gap != GAP_TAB && number->gap != GAP_SEMICOLON
                             : number->gap == GAP_BARE_COMMA && chain->length == 1 && !settled)) {
        Chain joined = settled ? (Chain){.start = *number} : *chain;
        if (!settled)
            extend(&joined, number);
        convict(grouping, joined, number->digits == 3);
    }
    if (!settled && joins(chain, number)) {
        extend(chain, number);
    } else {
        close_chain(grouping);
        *chain = (Chain){.start = *number, .length = 1, .thousands = number->digits <= 3};
        chain->thousands &= number->value != 0 && !number->leading_zero;
        grouping->chains += grouping->chains < 2;
    }
    if (number->decimals == 3 && number->digits <= 3 && number->value != 0)
        convict(grouping, (Chain){.start = *number, .length = 1}, true);
}

bool grouping_check(Grouping *grouping, bool in_list, Text *error) {
    close_chain(grouping);
    const Chain *suspect = &grouping->suspect;
    unsigned others = grouping->gaps & ~BIT(suspect->joint);
    if (in_list)
        others &= grouping->certain ? ~0U : BIT(GAP_QUOTED_COMMA);
    else if (suspect->joint == GAP_SPACE)
        others &= ~BIT(GAP_SPACES); /* numbers lined up in columns */
    else if (!suspect->thousands)
        others &= ~BIT(GAP_COMMA); /* uneven typing, as in "5,3, 4,5" */
    if ((grouping->certain && !in_list) || (suspect->length > 1 && others))
        return grouping_fail(suspect, error);
    return true;
}

bool grouping_is_one_number(const Grouping *grouping) {
    return grouping->chains == 1 && grouping->chain.joint != GAP_SPACE &&
           could_be_one_number(&grouping->chain);
}

bool grouping_fail(const Chain *chain, Text *error) {
    const Text why =
        chain->thousands
            ? text_format(_("\"%s\" may be one number with its digits grouped. Write it without "
                            "grouping, or put the row in [ ] to read it as it stands."),
                          chain->start.text)
            : text_format(_("\"%s\" may have a decimal comma, and piles are whole. For two piles, "
                            "use one kind of separator or put the row in [ ]."),
                          chain->start.text);
    return token_fail(&chain->start, error, why.s);
}
