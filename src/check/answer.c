/* Reads answers leniently. A student's program may print "Alice wins!", "True" or "Total: 22.0", so
 * the answer is taken to be the last number, or the last word that names a winner, on the last
 * line of the output. */
#include "check/answer.h"

#include "check/pattern.h"

const char *const MEANING_NAMES[] = {[MEANING_MARGIN] = "margin", [MEANING_FIRST] = "first",
                                     [MEANING_SECOND] = "second", [MEANING_TOTALS] = "totals",
                                     [MEANING_WINNER] = "winner", [MEANING_WINS] = "wins",
                                     [MEANING_HIGHER] = "higher", NULL};

bool answer_is_outcome(AnswerSpec spec) {
    return spec.meaning == MEANING_WINNER || spec.meaning == MEANING_WINS;
}

bool answer_is_number(AnswerSpec spec) {
    return !answer_is_outcome(spec) && spec.meaning != MEANING_TOTALS;
}

static Text winner_text(AnswerSpec spec, Seat winner) {
    static const char *const words[] = {
        [SEAT_FIRST] = "first", [SEAT_SECOND] = "second", [SEAT_NEITHER] = "draw"};
    if (winner == SEAT_NEITHER && spec.tie_wins)
        winner = SEAT_FIRST;
    if (spec.meaning == MEANING_WINS)
        return text_of(winner == SEAT_FIRST ? "true" : "false");
    return text_of((spec.winners ? spec.winners : words)[winner]);
}

Text answer_expected(AnswerSpec spec, Totals totals) {
    switch (spec.meaning) {
    case MEANING_MARGIN:
        return text_of(NUM(totals_margin(totals)));
    case MEANING_FIRST:
        return text_of(NUM(totals.first));
    case MEANING_SECOND:
        return text_of(NUM(totals.second));
    case MEANING_HIGHER:
        return text_of(NUM(max_i64(totals.first, totals.second)));
    case MEANING_TOTALS:
        return text_format("%s %s", NUM(totals.first), NUM(totals.second));
    default:
        return winner_text(spec, rules_winner(RULES_STANDARD, totals_margin(totals)));
    }
}

bool answer_is_right(AnswerSpec spec, Totals totals, const char *answer) {
    return strcmp(answer, answer_expected(spec, totals).s) == 0;
}

/* The start of the last line that is not blank. */
static const char *last_line_start(const char *output) {
    const char *line = output + strlen(output);
    while (line > output && isspace((unsigned char)line[-1]))
        line--;
    return start_of_line(output, line);
}

static Text last_line(const char *output) {
    const char *line = last_line_start(output);
    return text_format("%.*s", (int)strcspn(line, "\r\n"), line);
}

Text answer_last_line(const char *output) {
    return text_excerpt(last_line(output).s);
}

bool answer_is_nothing(const char *answer) {
    return text_find((const char *const[]){"None", "undefined", "null", "()", NULL}, answer) >= 0;
}

bool answer_ends_with_number(const char *output) {
    const char *line = last_line_start(output);
    const int size = (int)strcspn(line, " \r\n");
    int64_t number = 0;
    return !line[(size_t)size + strspn(line + size, " \r\n")] &&
           text_to_integer(text_format("%.*s", size, line).s, INT64_MIN, INT64_MAX, &number);
}

/* Whether a digit is the 1 of "Player 1" or "P1", and so not an amount. */
static bool names_player(const char *text, const char *digit) {
    const char *end = digit - (digit > text && strchr(" _-", digit[-1]));
    const size_t size = strlen("player");
    const bool is_seat = (*digit == '1' || *digit == '2') && !isdigit((unsigned char)digit[1]);
    return is_seat && ((end - text >= (long)size && strncasecmp(end - size, "player", size) == 0) ||
                       (digit > text && tolower((unsigned char)digit[-1]) == 'p'));
}

/* The next amount in `text` from `at` on, or the end of the text. */
static const char *next_number(const char *text, const char *at) {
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
    for (const char *at = text; *(at = next_number(text, at));) {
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

/* Finds the last word on the line that names a winner. "Loses" is said of the last player named, or
 * else of the first player. */
static bool find_winner(const char *line, Seat *winner) {
    static const char *const words[] = {
        [SEAT_FIRST] = "true yes first alice alex taro player1",
        [SEAT_SECOND] = "false no second bob lee jiro player2",
        [SEAT_NEITHER] = "draw tie",
    };
    Text folded = text_of(line);
    for (char *at = folded.s; *at; at++)
        *at = isalnum((unsigned char)*at) ? (char)tolower((unsigned char)*at) : ' ';

    bool found = false;
    Seat named = SEAT_FIRST;
    char *rest = NULL;
    for (const char *word = strtok_r(folded.s, " ", &rest); word;
         word = strtok_r(NULL, " ", &rest)) {
        const char *number = strcmp(word, "player") == 0 ? strtok_r(NULL, " ", &rest) : NULL;
        for (int seat = 0; seat < COUNT_OF(words); seat++) {
            if (text_has_word(words[seat], text_format("%s%s", word, number ? number : "").s)) {
                *winner = (Seat)seat;
                found = true;
                if (seat != SEAT_NEITHER && !text_has_word("true yes false no", word))
                    named = (Seat)seat;
            }
        }
        if (strcmp(word, "lose") == 0 || strcmp(word, "loses") == 0) {
            *winner = seat_other(named);
            found = true;
        }
    }
    return found;
}

Text answer_read(AnswerSpec spec, const char *output) {
    const Text line = last_line(output);
    int64_t numbers[2] = {0, 0};
    const int on_line = find_numbers(line.s, numbers);

    Seat winner = SEAT_NEITHER;
    spec.tie_wins = false; /* an answer of "draw" must not be read as a win */
    if (answer_is_outcome(spec) && find_winner(line.s, &winner)) {
        const Text word = winner_text(spec, winner);
        if (!spec.winners || strstr(line.s, word.s))
            return word;
    }
    if (spec.meaning == MEANING_WINS && on_line > 0 && (numbers[1] == 0 || numbers[1] == 1))
        return text_of(numbers[1] ? "true" : "false");
    if (spec.meaning == MEANING_TOTALS && on_line > 0 && find_numbers(output, numbers) >= 2)
        return text_format("%s %s", NUM(numbers[0]), NUM(numbers[1]));
    if (answer_is_number(spec) && on_line > 0)
        return text_of(NUM(numbers[1]));
    return answer_last_line(output);
}

/* Labels. */

static const char RESULT_WORDS[] = "[Aa]ns|[Rr]esult|[Mm]ax|[Bb]est|[Oo]ptimal|[Tt]otal|"
                                   "[Ss]core|[Ll]ead|[Dd]iff|[Pp]rofit|[Cc]ollect";

static int size_of_number(const char *number) {
    return 1 + (int)strspn(number + 1, "0123456789.");
}

/* A debugging print may be right although the conclusion after it is wrong, so a number is not
 * the answer if a likelier one follows. */
static bool has_later_conclusion(const AnswerLabel *label, const char *number) {
    return pattern_find("\n.*[Ww]in", number) ||
           (pattern_find(RESULT_WORDS, number) && !pattern_find(RESULT_WORDS, label->words));
}

bool answer_next_label(const char *output, const char **at, AnswerLabel *label) {
    for (const char *number; *(number = next_number(output, *at));) {
        const char *start = number;
        while (start > *at && start[-1] != '\n' && number - start < LABEL_SIZE - 1)
            start--;
        const bool is_first = number == output + strspn(output, " \n");
        *at = number + size_of_number(number);

        *label = (AnswerLabel){.is_set = true};
        snprintf(label->words, sizeof label->words, "%.*s", is_first ? 0 : (int)(number - start),
                 start);
        const bool has_words = label->words[strspn(label->words, " \t,[]()")] != '\0';
        if ((is_first || has_words) && !has_later_conclusion(label, number))
            return true;
    }
    return false;
}

Text answer_after_label(const AnswerLabel *label, const char *output) {
    const char *last = label->words[0] ? NULL : output;
    for (const char *at = output; label->words[0] && (at = strstr(at, label->words));)
        last = at += strlen(label->words);

    const char *number = last ? next_number(output, last) : "";
    return text_format("%.*s", *number ? size_of_number(number) : 0, number);
}
