/* Skips what programs print around their numbers.
 *
 * Each thing to skip is a line in FORMS, written in a tiny pattern language and matched against the
 * start of the rest of the line. The first pattern that matches wins. To support a new kind of
 * printout, add a line there. */
#include "reader/printout.h"

/* A pattern is lower-case text with these signs, of which only # and $ may start it:
 *   space  any spaces          #  a number       %  a name, or nothing
 *   *      all up to the pattern's next character, or to the line's end
 *   @      the rest of a line that has no digit
 *   |      what follows must be there, but is not skipped
 *   $      the name of a source file
 *   ^      the start of a number, or of R's NA */
static const struct {
    const char *pattern;
    PrintedKind kind;
    Place place;
} FORMS[] = {
    /* Markdown, and the button on a page's code. */
    {"````% |\n", PRINTED_NOISE, PLACE_LINE_START},
    {"``` % |\n", PRINTED_NOISE, PLACE_LINE_START},
    {"~~~ % |\n", PRINTED_NOISE, PLACE_LINE_START},
    {"copy |\n", PRINTED_NOISE, PLACE_LINE_START},
    {"复制 |\n", PRINTED_NOISE, PLACE_LINE_START},

    /* The size that a prompt asked for. */
    {"# |\n", PRINTED_NOISE, PLACE_BELOW_QUESTION},
    {"(#,*) |\n", PRINTED_NOISE, PLACE_BELOW_QUESTION},
    {"[1] # |\n", PRINTED_NOISE, PLACE_BELOW_QUESTION},
    {"[1] # # |\n", PRINTED_NOISE, PLACE_BELOW_QUESTION},
    {"out [#]: # |\n", PRINTED_NOISE, PLACE_BELOW_QUESTION},
    {"out [#]: (#,*) |\n", PRINTED_NOISE, PLACE_BELOW_QUESTION},

    /* Prompts. */
    {"out [#]:", PRINTED_NOISE, PLACE_LINE_START},
    {"in [#]:@", PRINTED_NOISE, PLACE_LINE_START},
    {"in [#]:", PRINTED_NOISE, PLACE_LINE_START},
    {">@", PRINTED_NOISE, PLACE_LINE_START},

    /* Where in the source a console's line was logged. */
    {"$:#:#", PRINTED_NOISE, PLACE_LINE_START},
    {"$:#", PRINTED_NOISE, PLACE_LINE_START},
    {"vm#:#:#", PRINTED_NOISE, PLACE_LINE_START},
    {"vm#:#", PRINTED_NOISE, PLACE_LINE_START},
    {"vm# $:#:#", PRINTED_NOISE, PLACE_LINE_START},
    {"vm# $:#", PRINTED_NOISE, PLACE_LINE_START},
    {"(index):#:#", PRINTED_NOISE, PLACE_LINE_START},
    {"(index):#", PRINTED_NOISE, PLACE_LINE_START},

    /* JavaScript. */
    {"(#) |[", PRINTED_LENGTH, PLACE_IN_LINE},
    {"array |[ ^ ]", PRINTED_LENGTH, PLACE_LINE_START},
    {"buffer: arraybuffer(*|]", PRINTED_NOISE, PLACE_IN_LINE},
    {"length: # |\n", PRINTED_COUNT, PLACE_BELOW_KEYS},
    {"[[prototype]]*", PRINTED_NOISE, PLACE_LINE_START},
    {"<prototype>*", PRINTED_NOISE, PLACE_LINE_START},

    /* R. */
    {"[#] |^", PRINTED_VECTOR_INDEX, PLACE_LINE_START},
    {"int [#:#] |^", PRINTED_VECTOR_INDEX, PLACE_IN_LINE},
    {"num [#:#] |^", PRINTED_VECTOR_INDEX, PLACE_IN_LINE},
    {"levels:*|\n", PRINTED_NOISE, PLACE_BELOW_VECTOR},
    {"[,#]*", PRINTED_MATRIX, PLACE_LINE_START},
    {"[#,] |^", PRINTED_MATRIX_ROW, PLACE_LINE_START},
    {"[ reached *", PRINTED_CUT, PLACE_LINE_START},

    /* numpy and its kin. */
    {"np.int#(", PRINTED_WRAPPER, PLACE_IN_LINE},
    {"np.uint#(", PRINTED_WRAPPER, PLACE_IN_LINE},
    {"np.float#(", PRINTED_WRAPPER, PLACE_IN_LINE},
    {"tensor(|^", PRINTED_WRAPPER, PLACE_IN_LINE},
    {"torch.size(*)", PRINTED_NOISE, PLACE_IN_LINE},
    {"shape = (*)", PRINTED_NOISE, PLACE_IN_LINE},
    {"shape: (*)", PRINTED_NOISE, PLACE_IN_LINE},

    /* pandas. */
    {"dtype: % |\n", PRINTED_TYPE, PLACE_LINE_START},
    {"name: *, dtype: % |\n", PRINTED_TYPE, PLACE_LINE_START},
    {"name: *, length: #, dtype: % |\n", PRINTED_TYPE, PLACE_LINE_START},
    {"length: #, dtype: % |\n", PRINTED_TYPE, PLACE_LINE_START},
    {"[# rows x # columns]", PRINTED_COUNT, PLACE_LINE_START},
};

/* A question is any of these prompts, and then nothing but one of the sizes. */
static const char *const PROMPTS[] = {">>> ", "> ", "in [#]: "};
static const char *const SIZES[] = {
    "%.shape",  "%.%.shape", "print(%.shape)", "np.shape(%)", "%.size()", "%.size",  "%.ndim",
    "%.length", "len(%)",    "print(len(%))",  "length(%)",   "dim(%)",   "nrow(%)", "ncol(%)",
};

/* Only those of code: after a data file's name, as grep prints it, the number is a pile. */
static const char *const SOURCE_TYPES[] = {
    "js",  "mjs", "cjs", "jsx", "ts", "tsx", "vue", "svelte", "html", "htm",
    "php", "py",  "rb",  "go",  "rs", "c",   "cc",  "cpp",    "java", NULL,
};

static const char DIGITS[] = "0123456789";

/* Matching a pattern */

/* Each skip_ function returns the end of what it skips, or NULL if that is not there. This one also
 * stores the number in `first`, unless that holds one already. */
static const char *skip_number(const char *at, int *first) {
    if (!isdigit((unsigned char)*at))
        return NULL;

    if (*first < 0)
        *first = (int)min_i64(strtoll(at, NULL, 10), INT_MAX);
    return at + strspn(at, DIGITS);
}

static const char *skip_name(const char *at) {
    if (!isalpha((unsigned char)*at))
        return at;

    while (isalnum((unsigned char)*at) || (*at && strchr("+#-_", *at)))
        at++;
    return at;
}

static const char *skip_pile(const char *at) {
    if (starts_with(at, "NA"))
        return at + 2;

    at += strspn(at, "\"-");
    return isdigit((unsigned char)*at) ? at + strspn(at, DIGITS) : NULL;
}

/* A bundler may add a query to the name, as in app.js?t=17. */
static const char *skip_source_name(const char *at) {
    const char *end = at + strcspn(at, ": \t\n");
    const char *query = memchr(at, '?', (size_t)(end - at));
    const char *name_end = query ? query : end;
    const char *type = name_end;
    while (type > at && type[-1] != '.')
        type--;

    return type > at && text_is_among(SOURCE_TYPES, type, (size_t)(name_end - type)) ? end : NULL;
}

/* Where the text goes on after the first sign of `pattern`; NULL if it does not match. */
static const char *match_sign(const char *pattern, const char *at, int *number) {
    switch (*pattern) {
    case ' ':
        return at + strspn(at, " \t");
    case '#':
        return skip_number(at, number);
    case '%':
        return skip_name(at);
    case '^':
        return skip_pile(at);
    case '$':
        return skip_source_name(at);
    case '*':
        return at + strcspn(at, (char[]){'\n', pattern[1 + (pattern[1] == '|')], '\0'});
    case '@':
        return strpbrk(at, DIGITS) ? NULL : strchr(at, '\n');
    default:
        return tolower((unsigned char)*at) == (unsigned char)*pattern ? at + 1 : NULL;
    }
}

/* The end of what `pattern` skips, or NULL. */
static const char *match(const char *pattern, const char *at, int *number) {
    const char *end = NULL;

    for (; *pattern && at; pattern++) {
        if (*pattern == '|')
            end = at;
        else
            at = match_sign(pattern, at, number);
    }
    return at && end ? end : at;
}

static bool asks_for_size(const char *line) {
    int number = -1;

    for (int k = 0; k < COUNT_OF(PROMPTS); k++) {
        const char *code = match(PROMPTS[k], line, &number);
        for (int size = 0; code && size < COUNT_OF(SIZES); size++) {
            const char *end = match(SIZES[size], code, &number);
            if (end && end[strspn(end, " \t")] == '\n')
                return true;
        }
    }
    return false;
}

/* What a printout tells of its numbers */

/* R's index of the next number starts a vector, or goes on with the last. */
static void take_vector_index(Lines *lines, int index, const Token *place) {
    const Rows *rows = &lines->rows;
    const bool has_vector = lines->printed && rows->count > 0;
    const int above = has_vector ? rows->runs[rows->run_count - 1].length : 0;

    lines->printed = true;
    lines->line.continues = has_vector && index == above + 1;
    if (index != 1 && !lines->line.continues && !lines->error.s[0])
        lines->error = token_error(place,
                                   _("the index [%d] should be [%d], so piles are missing, or it "
                                     "numbers the line. Print all of them, or remove it."),
                                   index, above + 1);
}

/* A line of an R matrix starts with an index: of a column in its heading, or of a row. */
static void take_matrix_index(Lines *lines, int index, bool is_heading, const Token *place) {
    lines->has_matrix = true;
    lines->line.in_matrix = !is_heading;
    lines->matrix_rows = is_heading ? 0 : lines->matrix_rows + 1;

    if (index != (is_heading ? 1 : lines->matrix_rows))
        token_note(&lines->error, place,
                   N_("the matrix is wrapped or cut here. Print one row of it at a time."));
}

/* `number` is the first in what was skipped; -1 with none. */
static void take_printed(Passage *passage, PrintedKind kind, int number, const Token *place) {
    Lines *lines = &passage->lines;

    if (kind == PRINTED_LENGTH) { /* the list is no subscript of the type's name */
        passage->before = TOKEN_COLON;
        passage->lists.next_length = number;
    } else if (kind == PRINTED_VECTOR_INDEX) {
        take_vector_index(lines, number, place);
    } else if (kind == PRINTED_MATRIX || kind == PRINTED_MATRIX_ROW) {
        take_matrix_index(lines, number, kind == PRINTED_MATRIX, place);
    } else if (kind == PRINTED_TYPE || kind == PRINTED_COUNT) {
        if (number > 0)
            lines->footer_count = number;
        if (kind == PRINTED_TYPE && lines->lines_above_type == 0)
            lines->lines_above_type = lines->rows.count;
    } else if (kind == PRINTED_CUT) {
        token_note(&passage->error, place, FLAW_CUT);
    }
}

PrintedKind printout_take(Passage *passage, Input *input, const Preview *preview, unsigned places) {
    const char *start = preview->s + strspn(preview->s, " \t");
    const char initial = (char)tolower((unsigned char)*start);

    if ((places & PLACE_LINE_START) && asks_for_size(start)) {
        input_skip(input, preview, strchr(start, '\n'));
        return PRINTED_QUESTION;
    }

    for (int k = 0; k < COUNT_OF(FORMS); k++) {
        const char first = FORMS[k].pattern[0];
        const bool may_start = first == initial || first == '#' || first == '$';
        if (!may_start || (FORMS[k].place & ~places))
            continue;

        int number = -1;
        const char *end = match(FORMS[k].pattern, start, &number);
        if (end) {
            const Token place = {.line = input->line, .column = input->column};
            if (!passage->error.s[0])
                take_printed(passage, FORMS[k].kind, number, &place);
            input_skip(input, preview, end);
            return FORMS[k].kind;
        }
    }
    return PRINTED_NOTHING;
}
