#include "check/answer.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/lang.h"
#include "check/language.h"

const char *const MEANING_NAMES[] = {"margin", "first", "second", "totals", "winner", "wins", NULL};

static Text winner_text(Demand demand, Seat winner) {
    static const char *const words[] = {"first", "second", "draw"};
    if (winner == SEAT_NEITHER && demand.tie_wins)
        winner = SEAT_FIRST;
    if (demand.meaning == MEANING_WINS)
        return text_of(winner == SEAT_FIRST ? "true" : "false");
    return text_of((demand.winners ? demand.winners : words)[winner]);
}

Text answer_of(Demand demand, Totals totals) {
    switch (demand.meaning) {
    case MEANING_MARGIN:
        return text_of(NUM(totals.first - totals.second));
    case MEANING_FIRST:
        return text_of(NUM(totals.first));
    case MEANING_SECOND:
        return text_of(NUM(totals.second));
    case MEANING_TOTALS:
        return text_format("%s %s", NUM(totals.first), NUM(totals.second));
    default:
        return winner_text(demand, rules_winner(RULES_STANDARD, totals.first - totals.second));
    }
}

static const char *last_line(const char *output) {
    const char *end = output + strlen(output);
    while (end > output && isspace((unsigned char)end[-1]))
        end--;
    while (end > output && end[-1] != '\n')
        end--;
    return end;
}

Text answer_last_line(const char *output) {
    const char *line = last_line(output);
    return text_excerpt(text_format("%.*s", (int)strcspn(line, "\r\n"), line).s);
}

bool answer_is_bare(const char *output) {
    int64_t number = 0;
    const char *line = last_line(output);
    const int size = (int)strcspn(line, " \r\n");
    return !line[(size_t)size + strspn(line + size, " \r\n")] &&
           text_to_integer(text_format("%.*s", size, line).s, INT64_MIN, INT64_MAX, &number);
}

/* The 1 of "Player 1" and of "P1" is no amount. */
static bool names_player(const char *text, const char *digit) {
    const char *end = digit - (digit > text && strchr(" _-", digit[-1]));
    const size_t size = strlen("player");
    const bool is_seat = (*digit == '1' || *digit == '2') && !isdigit((unsigned char)digit[1]);
    return is_seat && ((end - text >= (long)size && strncasecmp(end - size, "player", size) == 0) ||
                       (digit > text && tolower((unsigned char)digit[-1]) == 'p'));
}

const char *answer_next_number(const char *text, const char *at) {
    for (; *at; at++) {
        const char *digit = at + (*at == '-');
        if (isdigit((unsigned char)*digit) && !names_player(text, digit))
            break;
    }
    return at;
}

/* Keeps the last two whole numbers, and returns how many there were. 5.0 is 5; after 2.5 or a
 * number that is too long, the count starts again. */
static int find_numbers(const char *text, int64_t last[2]) {
    int count = 0;
    for (const char *at = text; *(at = answer_next_number(text, at));) {
        char *end = NULL;
        errno = 0;
        last[0] = last[1];
        last[1] = strtoll(at, &end, 10);
        const size_t decimals = *end == '.' ? strspn(end + 1, "0123456789") : 0;
        const bool is_whole = !errno && (decimals == 0 || strspn(end + 1, "0") == decimals);
        count = is_whole ? count + 1 : 0;
        at = end + decimals + (decimals > 0);
    }
    return count;
}

static bool find_winner(const char *line, Seat *winner) {
    static const char *const words[] = {
        [SEAT_FIRST] = " true yes first alice alex taro player1 ",
        [SEAT_SECOND] = " false no second bob lee jiro player2 lose loses ",
        [SEAT_NEITHER] = " draw tie ",
    };
    Text folded = text_format("%s", line);
    for (char *at = folded.s; *at; at++)
        *at = isalnum((unsigned char)*at) ? (char)tolower((unsigned char)*at) : ' ';

    bool found = false;
    char *rest = NULL;
    for (const char *word = strtok_r(folded.s, " ", &rest); word;
         word = strtok_r(NULL, " ", &rest)) {
        const char *number = strcmp(word, "player") == 0 ? strtok_r(NULL, " ", &rest) : NULL;
        for (Seat seat = SEAT_FIRST; seat <= SEAT_NEITHER; seat++) {
            if (strstr(words[seat], text_format(" %s%s ", word, number ? number : "").s)) {
                *winner = seat;
                found = true;
            }
        }
    }
    return found;
}

Text answer_read(Demand demand, const char *output) {
    const char *start = last_line(output);
    const Text line = text_format("%.*s", (int)strcspn(start, "\r\n"), start);
    int64_t numbers[2] = {0, 0};
    const int on_line = find_numbers(line.s, numbers);

    Seat winner = SEAT_NEITHER;
    demand.tie_wins = false;
    if (demand.meaning >= MEANING_WINNER && find_winner(line.s, &winner)) {
        const Text word = winner_text(demand, winner);
        if (!demand.winners || strstr(line.s, word.s))
            return word;
    }
    if (demand.meaning == MEANING_WINS && on_line > 0 && (numbers[1] == 0 || numbers[1] == 1))
        return text_of(numbers[1] ? "true" : "false");
    if (demand.meaning == MEANING_TOTALS && on_line > 0 && find_numbers(output, numbers) >= 2)
        return text_format("%s %s", NUM(numbers[0]), NUM(numbers[1]));
    if (demand.meaning < MEANING_TOTALS && on_line > 0)
        return text_of(NUM(numbers[1]));
    return answer_last_line(output);
}

const char *answer_describe(Demand demand) {
    static const char *const meanings[] = {
        N_("the first player's lead"),
        N_("the first player's total"),
        N_("the second player's total"),
        N_("both totals"),
        N_("the winner"),
        N_("whether the first player wins"),
    };
    if (demand.meaning == MEANING_WINS && demand.tie_wins)
        return _("whether the first player wins or ties");
    return _(meanings[demand.meaning]);
}

static const char RESULT_WORDS[] = "[Aa]ns|[Rr]esult|[Mm]ax|[Bb]est|[Oo]ptimal|[Tt]otal|"
                                   "[Ss]core|[Ll]ead|[Dd]iff|[Pp]rofit|[Cc]ollect";

static int size_of_number(const char *number) {
    return 1 + (int)strspn(number + 1, "0123456789.");
}

/* A debugging print or a table may be right where the conclusion after it is not. */
static bool is_overruled(const Label *label, const char *number) {
    return toolchain_matches("\n.*[Ww]in", number) ||
           (toolchain_matches(RESULT_WORDS, number) &&
            !toolchain_matches(RESULT_WORDS, label->words));
}

bool label_next(const char *output, const char **at, Label *label) {
    for (const char *number; *(number = answer_next_number(output, *at));) {
        const char *start = number;
        while (start > *at && start[-1] != '\n' && number - start < LABEL_SIZE - 1)
            start--;
        const bool is_first = number == output + strspn(output, " \n");
        *at = number + size_of_number(number);

        *label = (Label){.is_set = true};
        snprintf(label->words, sizeof label->words, "%.*s", is_first ? 0 : (int)(number - start),
                 start);
        const bool has_words = label->words[strspn(label->words, " \t,[]()")] != '\0';
        if ((is_first || has_words) && !is_overruled(label, number))
            return true;
    }
    return false;
}

Text label_read(const Label *label, const char *output) {
    const char *last = label->words[0] ? NULL : output;
    for (const char *at = output; label->words[0] && (at = strstr(at, label->words));)
        last = at += strlen(label->words);

    const char *number = last ? answer_next_number(output, last) : "";
    return text_format("%.*s", *number ? size_of_number(number) : 0, number);
}
