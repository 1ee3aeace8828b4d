/* Follows the sections of a pasted problem statement.
 *
 * A heading is a run of known words, in English, Chinese or Japanese, with any decoration around
 * it. What the words say together gives its kind, and each kind leads to a section. A bare "Input"
 * is the hard case, as it may head a sample or only describe the format: the lines below it decide.
 * To support a new heading word, add it to VOCABULARY. */
#include "reader/statement.h"

/* What a word adds to a heading. These are bits, as the order of the words does not matter. */
enum {
    SAYS_INPUT = 1,
    SAYS_OUTPUT = 2,
    SAYS_EXPLANATION = 4,
    SAYS_EXAMPLE = 8,
    SAYS_OTHER = 16,
    SAYS_NUMBER = 32,
    SAYS_NOTHING = 64,
    SAYS_COPY = 128, /* the label of a button */
    SAYS_LINK = 256, /* such as "of", which cannot start a heading */
};

enum {
    SENTENCE_WORDS = 4,  /* the fewest in a sentence */
    HINT_WORDS = 5,      /* the most in what may be an unknown heading */
    WIDE_WORD = 2,       /* characters of Chinese or Japanese that count as a word */
    FIRST_WIDE = 0x3040, /* the start of kana, with Chinese characters above it */
};

/* The words of each meaning, each ended by a comma. */
static const struct {
    unsigned says;
    const char *words;
} VOCABULARY[] = {
    {SAYS_INPUT, "input,inputs,stdin,输入,輸入,入力,"},
    {SAYS_OUTPUT, "output,outputs,ouput,outut,outpt,outptu,stdout,returns,return value,"
                  "输出,輸出,返回值,回傳值,出力,戻り値,"},
    {SAYS_EXPLANATION, "explanation,explanations,解释,解釋,解析,解説,説明,"},
    {SAYS_EXAMPLE, "example,examples,sample,samples,样例,樣例,示例,範例,范例,例子,例,サンプル,"},
    {SAYS_OTHER, "format,specification,description,constraint,constraints,limits,note,notes,hint,"
                 "hints,follow up,follow-up,challenge,task,scoring,expected,answer,result,solution,"
                 "return,returned,返回,"
                 "格式,描述,说明,說明,提示,注意,备注,进阶,挑战,范围,限制,约定,规模,答案,结果,预期,"
                 "题解,制約,形式,注記,ヒント,"},
    {SAYS_NUMBER, "first,second,third,一,二,三,四,五,六,七,八,九,十,①,②,③,④,⑤,"},
    {SAYS_NOTHING, "standard,data,test,case,custom,your,my,correct,wrong,actual,正确,实际,你的,"
                   "数据,标准,测试,標準,"},
    {SAYS_LINK, "for,of,and,to,the,用,与,和,"},
    {SAYS_COPY, "copy,copy code,copy to clipboard,复制,複製,コピー,"},
};

/* What a heading announces. */
typedef enum {
    HEADING_NONE,
    HEADING_INPUT,  /* a bare "Input", which may head a sample or a description of the format */
    HEADING_SAMPLE, /* "Sample Input", "Input 2" */
    HEADING_OUTPUT,
    HEADING_EXPLANATION, /* or a format */
    HEADING_EXAMPLE,     /* this and the next are also ordinary titles */
    HEADING_OTHER,       /* "Constraints", "Note" */
    HEADING_COLUMNS,     /* input and output, side by side */
} HeadingKind;

/* A heading within a preview. */
typedef struct {
    HeadingKind kind;
    const char *name, *name_end; /* without its decoration */
    const char *end;
} Heading;

/* Recognising a heading */

/* How many numbers stand together at the end of the line. */
static int trailing_numbers(const char *line) {
    int numbers = 0;

    for (bool in_number = false; *line; line++) {
        const bool is_digit = isdigit((unsigned char)*line);
        if (is_digit)
            numbers += !in_number;
        else if (!strchr(" \t\n,;-\"`]})", *line))
            numbers = 0;
        in_number = is_digit;
    }
    return numbers;
}

/* Skips the longest known word, and returns what it says; 0 if there is none. */
static unsigned take_word(const char **at) {
    const int initial = tolower((unsigned char)**at);
    unsigned says = 0;
    size_t longest = 0;
    if (initial < UTF8_ASCII_END && !isalpha(initial))
        return 0;

    for (int k = 0; k < COUNT_OF(VOCABULARY); k++) {
        const char *words = VOCABULARY[k].words;
        for (const char *word = strchr(words, initial); word; word = strchr(word + 1, initial)) {
            const size_t size = word == words || word[-1] == ',' ? strcspn(word, ",") : 0;
            if (size > longest && strncasecmp(*at, word, size) == 0) {
                longest = size;
                says = VOCABULARY[k].says;
            }
        }
    }

    *at += longest;
    return says;
}

/* Skips marks, bullets and emoji. */
static const char *skip_decoration(const char *at) {
    /* The symbols are dashes, arrows, shapes and CJK marks; the emoji selector; and emoji. */
    for (const char *next = at; *at; at = next) {
        const uint32_t character = utf8_next(&next);
        const bool is_mark = character < UTF8_ASCII_END && strchr(" \t#*_`>-=[(<", (int)character);
        const bool is_symbol = (character >= 0x2014 && character < FIRST_WIDE) ||
                               character == 0xFE0F || character >= 0x1F000;
        if (!is_mark && !is_symbol)
            break;
    }
    return at;
}

/* Skips the "2. " of a numbered heading. */
static const char *skip_ordinal(const char *at) {
    const char *point = at + strspn(at, "0123456789");
    return point > at && starts_with(point, ". ") ? skip_decoration(point + 1) : at;
}

static HeadingKind kind_of(unsigned says, bool has_tab) {
    const bool both_ways = (says & SAYS_INPUT) && (says & SAYS_OUTPUT);
    const bool either_way = says & (SAYS_INPUT | SAYS_OUTPUT);

    if ((says & SAYS_EXPLANATION) || (either_way && (says & SAYS_OTHER)))
        return HEADING_EXPLANATION;
    if (both_ways)
        return has_tab ? HEADING_COLUMNS : HEADING_EXAMPLE;
    if (says & SAYS_INPUT)
        return says & (SAYS_EXAMPLE | SAYS_NUMBER) ? HEADING_SAMPLE : HEADING_INPUT;
    if (says & SAYS_OUTPUT)
        return HEADING_OUTPUT;
    if (says & SAYS_OTHER)
        return HEADING_OTHER;
    return says & SAYS_EXAMPLE ? HEADING_EXAMPLE : HEADING_NONE;
}

/* Skips one part of a heading: a word, its one number, or a remark such as (file game.in). */
static unsigned take_part(const char **at, unsigned said) {
    const size_t digits = strspn(*at, "0123456789");
    if (digits > 0) {
        const bool may_number = said && !(said & SAYS_NUMBER);
        *at += may_number ? digits : 0;
        return may_number ? SAYS_NUMBER : 0;
    }

    const char *inner = *at + 1;
    const size_t remark = **at == '(' ? strcspn(inner, "),[") : 0;
    if (remark > 0 && inner[remark] == ')' && (remark == 1 || !isdigit((unsigned char)*inner))) {
        *at = inner + remark + 1;
        return SAYS_NOTHING;
    }
    const unsigned says = take_word(at);
    return says == SAYS_LINK && !said ? 0 : says;
}

/* Skips what may follow a heading's colon without being its content. */
static const char *skip_after_colon(const char *at) {
    at += strspn(at, "*_]");
    at += strspn(at, " \t");

    const char *next = at;
    return take_word(&next) == SAYS_COPY ? next : at;
}

/* The heading that `text`, a preview, starts with. Within a line, one needs a colon. */
static Heading find_heading(const char *text, bool starts_line) {
    Heading heading = {.name = skip_ordinal(skip_decoration(text))};
    Heading closed = {0}; /* the heading so far, if a mark closes it, as in "**Input** 5 3" */
    const char *at = heading.name;
    unsigned says = 0;
    bool has_tab = false;

    for (unsigned part = take_part(&at, says); part; part = take_part(&at, says)) {
        says |= part;
        heading.kind = kind_of(says, has_tab);
        heading.name_end = at;

        const size_t closers = strspn(at, "*]");
        const bool list_follows =
            at[0] == ' ' && (at[1] == '[' || at[1] == '{') && trailing_numbers(at) > 0;
        if ((closers > 0 || list_follows) && !closed.kind)
            closed = (Heading){heading.kind, heading.name, at, at + closers};

        const size_t marks = strspn(at, " \t#*_`]>-/&.");
        has_tab |= memchr(at, '\t', marks) != NULL;
        at += marks;
    }

    heading.end = *at == ':' ? skip_after_colon(at + 1) : skip_decoration(at);
    const bool has_content = *heading.end != '\n';
    const bool is_comment = text[0] == '#' && text[1] != '#' && has_content;
    if (is_comment)
        return (Heading){0};
    if (*at == ':' || (starts_line && !has_content))
        return heading;
    return starts_line ? closed : (Heading){0};
}

/* Telling sentences from rows */

/* Whether a list of numbers, or two numbers together, start at `at`. */
static bool starts_row(const char *at) {
    const size_t first = *at == '[' || *at == '{' ? 1 : strspn(at, "0123456789");
    const size_t gap = strspn(at + first, " \t,-");
    const bool is_apart = gap > 0 || *at == '[' || *at == '{';

    return first > 0 && is_apart && isdigit((unsigned char)at[first + gap]);
}

/* The words before any row. One letter is no word, so that a formula has none. */
static int count_words(const char *line) {
    int words = 0;
    int wide = 0;

    for (int letters = 0; *line && !starts_row(line);) {
        const uint32_t character = utf8_next(&line);
        letters = character < UTF8_ASCII_END && isalpha((int)character) ? letters + 1 : 0;
        words += letters == 2;
        wide += character >= FIRST_WIDE;
    }
    return words + wide / WIDE_WORD;
}

/* Whether the line is short and speaks of input, as a heading in unknown words would. */
static bool hints_at_input(const char *line) {
    if (count_words(line) > HINT_WORDS)
        return false;

    for (const char *start = line; *start; start++) {
        const char *at = start;
        if (take_word(&at) == SAYS_INPUT)
            return *at != '(' && *at != '.'; /* as code has it */
    }
    return false;
}

/* The size of the label that the line starts with, up to its colon or equals sign; 0 if none. */
static size_t label_size(const char *line) {
    const size_t size = strcspn(line, ":=[{\n");
    const bool is_closed = line[size] == ':' || line[size] == '=';
    const bool is_comment = *line == '#' || *line == '/';

    return is_closed && !is_comment && !isdigit((unsigned char)*line) ? size : 0;
}

/* Whether the line has a numbered label and then words, as in "Line 1: an integer". */
static bool describes_line(const char *line) {
    static const char digits[] = "0123456789";
    const size_t label = label_size(line);
    if (strcspn(line, digits) >= label)
        return false;

    const char *rest = line + label;
    bool has_letter = false;
    for (const char *at = rest; *at; at++) {
        if (starts_row(at))
            return false;
        has_letter |= isalpha((unsigned char)*at) || (unsigned char)*at >= UTF8_ASCII_END;
    }

    if (!strpbrk(rest, digits))
        return has_letter;
    return count_words(rest) > 0 && trailing_numbers(rest) == 0;
}

/* Following the sections */

/* A stand-in token, to quote `size` bytes of a preview in a message. */
static Token quoting_token(const Preview *preview, const char *text, size_t size) {
    Token token = {.line = preview->line, .column = preview->column};
    size_t used = 0;

    for (const char *at = text; at < text + size && used + UTF8_LONGEST < TOKEN_TEXT;) {
        const uint32_t character = utf8_next(&at);
        used += utf8_encode(character == '\t' ? ' ' : character, token.text + used);
    }
    return token;
}

/* Whether the heading opens a section, rather than being a title or part of a sentence. */
static bool opens_section(const Statement *statement, const Heading *heading, bool starts_line) {
    if (heading->kind == HEADING_NONE)
        return false;

    const bool in_lower_case = islower((unsigned char)*heading->name);
    const bool like_the_last = islower((unsigned char)statement->heading.text[0]);
    if (!starts_line && in_lower_case && !like_the_last)
        return false;

    const bool is_title = heading->kind == HEADING_EXAMPLE || heading->kind == HEADING_OTHER;
    return !is_title || statement->section != SECTION_OPENING;
}

static void enter_section(Statement *statement, HeadingKind kind, const Token *heading) {
    statement->heading = *heading;
    statement->hint.line = 0;

    if (kind == HEADING_INPUT || kind == HEADING_SAMPLE) {
        const bool is_sample = kind == HEADING_SAMPLE || statement->under_example;
        statement->section = is_sample ? SECTION_SAMPLE : SECTION_INPUT;
        if (!statement_has_input(statement))
            statement->error.s[0] = '\0';
        statement->last_input = *heading;
    } else {
        /* With no input headings, the rows stand right under the examples' own. */
        const bool resumes = kind == HEADING_EXAMPLE && !statement_has_input(statement);
        statement->section = resumes ? SECTION_OPENING : SECTION_UNREAD;
    }

    if (kind == HEADING_COLUMNS)
        token_note(&statement->error, heading,
                   N_("input and output stand side by side. Keep only the input."));
    if (kind == HEADING_OUTPUT && statement->answered && !statement_has_input(statement))
        token_note(&statement->error, heading,
                   N_("this is a second output, and no heading says where its input starts. Put "
                      "\"Input:\" before each row."));
    if (kind == HEADING_OUTPUT || kind == HEADING_EXAMPLE)
        statement->answered = kind == HEADING_OUTPUT;
}

bool statement_take_heading(Statement *statement, Input *input, const Preview *preview,
                            bool starts_line) {
    if (!starts_line && !strchr(preview->s, ':'))
        return false;

    const Heading heading = find_heading(preview->s, starts_line);
    const bool opens = opens_section(statement, &heading, starts_line);
    if (opens) {
        const Token name =
            quoting_token(preview, heading.name, (size_t)(heading.name_end - heading.name));
        enter_section(statement, heading.kind, &name);
        input_skip(input, preview, heading.end);
    }

    if (opens || (starts_line && heading.kind != HEADING_NONE))
        statement->under_example = heading.kind == HEADING_EXAMPLE;
    return opens;
}

/* The first of the NULL-ended `words` that `text` starts with, in either case; or NULL. */
static const char *find_start(const char *const *words, const char *text) {
    while (*words && strncasecmp(text, *words, strlen(*words)) != 0)
        words++;
    return *words;
}

void statement_take_title(Statement *statement, const char *line) {
    static const char *const names[] = {"stone game", "stone-game", "石子游戏", NULL};
    static const char *const numerals[] = {"iii", "ii", "vii", NULL};
    while (*line && !find_start(names, line))
        line++;
    if (!*line || statement->has_title)
        return;

    line += strlen(find_start(names, line));
    line += strspn(line, " -");
    const char *numeral = find_start(numerals, line);
    statement->has_title = true;
    if (numeral && !isalpha((unsigned char)line[strlen(numeral)]))
        statement->titled_game = numeral;
}

/* A sample under a heading in unknown words must not vanish with the section above it. */
static void check_unread_line(Statement *statement, const Preview *preview, const char *line) {
    const bool hints = hints_at_input(line);
    const int numbers = trailing_numbers(line);
    const bool is_count = numbers == 1 && line[strspn(line, "0123456789[] ")] == '\n';
    const bool is_row = numbers > 1 && count_words(line) < SENTENCE_WORDS;
    const bool row_below = statement->hint.line > 0 && (is_count || is_row);
    if (hints && !row_below)
        statement->hint = quoting_token(preview, line, strcspn(line, "\n"));

    const bool row_beside = hints && numbers > 1 && strchr(line, ':');
    if (row_below || row_beside)
        token_note(
            &statement->error, &statement->hint,
            N_("\"%s\" may head an input section. Write \"Input:\" there, or remove the line."));

    const bool is_fence = *line == '`' || *line == '~';
    if (!hints && !is_fence)
        statement->hint.line = 0;
}

/* Whether some digit starts a word, unlike those of "a1 a_2". */
static bool has_number(const char *line) {
    for (char before = ' '; *line; before = *line++)
        if (isdigit((unsigned char)*line) && !isalnum((unsigned char)before) && before != '_')
            return true;
    return false;
}

bool statement_reads_line(Statement *statement, const Preview *preview) {
    const char *line = preview->s + strspn(preview->s, " \t>");
    const bool is_rule = line[strspn(line, "-=*_ ")] == '\n' && strcspn(line, "\n") > 2;
    if (is_rule && statement_has_input(statement))
        return false;
    if (!statement_checks_every_line(statement) || *line == '\n')
        return statement->section != SECTION_UNREAD;

    if (statement->section == SECTION_UNREAD) {
        check_unread_line(statement, preview, line);
        return false;
    }

    const bool beside_heading = preview->line == statement->heading.line;
    const int numbers = trailing_numbers(line);
    const bool row_beside = beside_heading && (numbers > 1 || isdigit((unsigned char)*line));
    const bool has_row = row_beside || numbers >= ROW_LIKE;
    const bool is_sentence =
        (count_words(line) >= SENTENCE_WORDS || describes_line(line)) && !has_row;

    if (is_sentence)
        statement->section = SECTION_DESCRIPTION;
    else if (has_row || (statement->section == SECTION_INPUT && has_number(line)))
        statement->section = SECTION_SAMPLE;
    return !is_sentence;
}

Token statement_label(const Statement *statement, const Preview *preview) {
    const char *line = preview->s + strspn(preview->s, " \t");
    const size_t size = statement->section == SECTION_SAMPLE ? label_size(line) : 0;
    return size > 0 ? quoting_token(preview, line, size - (line[size - 1] == ' ')) : (Token){0};
}
