#include "plain/aid_words.h"

#include "plain/print.h"

bool aid_words_point(Aids *aids, const Answer *answer, const Row *row, Span live) {
    if (answer->meaning != REQUEST_FUSE_NAMED)
        return true;

    int64_t worth = 0;
    const bool found = text_to_integer(answer->operand, INT64_MIN, INT64_MAX, &worth) &&
                       aids_point_at_worth(aids, row, live, worth);
    if (!found)
        print_line(_("No block has the size \"%s\". Name a peak by its size, as in: fuse 17."),
                   text_excerpt(answer->operand).s);
    return found;
}

void aid_words_tell(const Aids *aids, const Row *row, Span live, bool choosing_seat) {
    Notes notes = {0};
    aids_notes(aids, row, live, (AidsAudience){choosing_seat, true}, &notes);
    if (notes.count == 0)
        print_line("%s", _("The colours and the blocks are put away."));
    print_notes(&notes, false);
}
