/* Reading a roster. The text is split into cells. Then --column, or else a known heading, says
 * which columns hold the name; with neither, each whole line is a name, and a wider table is
 * refused. Nothing is decided in silence: the remarks say what was read and what was left out. */
#include "learn/roster.h"

#include "base/decoder.h"
#include "base/utf8.h"

enum {
    NO_COLUMN = -1,
    MOST_NAME_PARTS = 8,
    MOST_TITLE_LINES = 20,
    MOST_LISTED = 12, /* columns or line numbers in one message */
};

/* A line with something in it. Its cells are trimmed, and without their quotes. */
typedef struct {
    char **cells;
    int count, capacity;
    int filled;    /* cells that are not empty */
    int number;    /* in the file */
    bool is_prose; /* a space follows its comma, as in Holt, Mira */
} SheetLine;

/* For free_sheet. */
typedef struct {
    SheetLine *lines;
    int count, capacity;
    char separator;
} Spreadsheet;

/* Where the names are. With no parts, all of a line is the name. */
typedef struct {
    SheetLine heading; /* shares its cells with the sheet; all zeros is none */
    int parts[MOST_NAME_PARTS], part_count;
} NameColumns;

/* Columns or lines of the file, for a message: "1, 2, 3, ...". */
typedef struct {
    Text text;
    int count;
} ShortList;

static void list_add(ShortList *list, const char *item) {
    if (list->count <= MOST_LISTED)
        text_append(&list->text, "%s%s", list->count ? ", " : "",
                    list->count < MOST_LISTED ? item : "...");
    list->count++;
}

/* ---- Splitting the text into cells ---- */

/* The quote that closes the cell at `at`, or NULL if it is not quoted. Quotes count only around a
 * whole cell, as a nickname may have them too. */
static const char *closing_quote(const char *at, char separator) {
    if (*at != '"')
        return NULL;
    for (at++; *at && (at[0] != '"' || at[1] == '"');)
        at += 1 + (*at == '"');

    const char *after = *at ? at + 1 + strspn(at + 1, " ") : NULL;
    return after && (!*after || *after == '\n' || *after == separator) ? at : NULL;
}

/* Reads a cell, to be freed, and leaves `at` on what ends it. Within quotes, "" is one quote. */
static char *next_cell(const char **at, char separator) {
    const char *start = *at + strspn(*at, " ");
    const char *quote = closing_quote(start, separator);
    const char ends[] = {separator, '\n', '\0'};
    const char *end = quote ? quote : start + strcspn(start, ends);
    *at = end + strcspn(end, ends);

    char *cell = xcalloc((size_t)(end - start) + 1, 1);
    size_t used = 0;
    for (start += quote != NULL; start < end; start++) {
        start += quote && *start == '"';
        const bool is_space = strchr(" \t\n", *start) != NULL;
        if (used > 0 || !is_space)
            cell[used++] = (char)(is_space ? ' ' : *start);
    }
    while (used > 0 && cell[used - 1] == ' ')
        cell[--used] = '\0';
    return cell;
}

static SheetLine next_line(const char **at, char separator) {
    SheetLine line = {0};
    do {
        *at += line.count > 0;
        line.is_prose |= line.count > 0 && separator == ',' && **at == ' ';
        line.cells = array_grow(line.cells, &line.capacity, line.count + 1, sizeof(char *));
        line.cells[line.count] = next_cell(at, separator);
        line.filled += line.cells[line.count++][0] != '\0';
    } while (**at == separator);
    *at += **at == '\n';
    return line;
}

static void free_line(SheetLine *line) {
    for (int k = 0; k < line->count; k++)
        free(line->cells[k]);
    free(line->cells);
}

static void free_sheet(Spreadsheet *sheet) {
    for (int k = 0; k < sheet->count; k++)
        free_line(&sheet->lines[k]);
    free(sheet->lines);
}

static const char *cell_of(const SheetLine *line, int column) {
    return column >= 0 && column < line->count ? line->cells[column] : "";
}

/* Excel may name the separator on a line of its own. */
static bool names_separator(const char *text) {
    return starts_with(text, "sep=") && text[4] && text[4] != '\n' && text[5] == '\n';
}

/* Leaves out empty lines and code fences. */
static Spreadsheet split(const char *text, char separator) {
    Spreadsheet sheet = {.separator = separator};
    for (int number = 1; *text;) {
        const char *start = text;
        SheetLine line = next_line(&text, separator);
        line.number = number;
        const bool is_markup = starts_with(line.cells[0], "```") ||
                               starts_with(line.cells[0], "~~~") || names_separator(start);
        for (; start < text; start++)
            number += *start == '\n';

        if (line.filled == 0 || is_markup) {
            free_line(&line);
            continue;
        }
        sheet.lines = array_grow(sheet.lines, &sheet.capacity, sheet.count + 1, sizeof line);
        sheet.lines[sheet.count++] = line;
    }
    return sheet;
}

/* ---- Finding the columns ---- */

/* In lower case and without spaces or punctuation, for comparing headings. */
static Text folded(const char *cell) {
    Text text = {""};
    for (size_t used = 0; *cell && used + UTF8_LONGEST < TEXT_SIZE;) {
        const bool is_kept = !strchr(" _-:?*", *cell);
        const uint32_t character = utf8_next(&cell);
        if (is_kept)
            used += utf8_encode(utf8_lower(character), text.s + used);
    }
    return text;
}

/* The headings are folded. One that starts with * may come anywhere in its cell. */
static int find_column(const SheetLine *line, const char *const *headings) {
    for (; *headings; headings++) {
        for (int k = 0; k < line->count; k++) {
            if (!line->cells[k][0])
                continue;
            const Text cell = folded(line->cells[k]);
            if (**headings == '*' ? strstr(cell.s, *headings + 1) != NULL
                                  : strcmp(cell.s, *headings) == 0)
                return k;
        }
    }
    return NO_COLUMN;
}

/* The columns if `line` is a known heading; otherwise they have no parts. */
static NameColumns read_heading(const SheetLine *line) {
    static const char *const whole[] = {
        "name", "names", "fullname", "studentname", "student",       "students", "姓名", "学生姓名",
        "名字", "学生",  "氏名",     "*yourname",   "*yourfullname", "*姓名",    NULL};
    static const char *const given[] = {"firstname", "givenname", "forename", "first", NULL};
    static const char *const family[] = {"lastname", "familyname", "surname", "last", NULL};
    const int given_name = find_column(line, given);
    const int parts[] = {given_name == NO_COLUMN ? find_column(line, whole) : given_name,
                         find_column(line, family)};

    NameColumns columns = {.heading = *line};
    for (int k = 0; k < COUNT_OF(parts); k++)
        if (parts[k] != NO_COLUMN)
            columns.parts[columns.part_count++] = parts[k];
    return columns;
}

/* A heading of one cell, such as Students, may be only the title above the real one. */
static NameColumns find_known_heading(const Spreadsheet *sheet) {
    NameColumns found = {0};
    for (int k = 0; k < min_int(sheet->count, MOST_TITLE_LINES + 1); k++) {
        const NameColumns columns = read_heading(&sheet->lines[k]);
        if (columns.part_count > 0 && columns.heading.filled > 1)
            return columns;
        if (columns.part_count > 0 && found.part_count == 0)
            found = columns;
    }

    if (found.heading.count == 1)
        found.part_count = 0; /* Name above Holt, Mira */
    return found;
}

/* The separator is the one that splits the most lines, or of those the one that gives a heading. */
static Spreadsheet split_by_shared_separator(const char *text) {
    if (names_separator(text))
        return split(text, text[4]);

    char best = ',';
    int best_score = 0;
    for (const char *separator = "\t;,"; *separator; separator++) {
        Spreadsheet sheet = split(text, *separator);
        int score = find_known_heading(&sheet).part_count > 0;
        for (int k = 0; k < sheet.count; k++)
            score += sheet.lines[k].count > 1 ? 2 : 0;
        free_sheet(&sheet);

        if (score > best_score) {
            best = *separator;
            best_score = score;
        }
    }
    return split(text, best);
}

/* The first of the lines with the most in them, which shows the columns best. */
static const SheetLine *fullest_line(const Spreadsheet *sheet) {
    const SheetLine *fullest = sheet->lines;
    for (int k = 1; k < sheet->count; k++)
        if (sheet->lines[k].filled > fullest->filled)
            fullest = &sheet->lines[k];
    return fullest;
}

/* Adds the columns to the cause in `error`, and returns false. */
static bool fail_with_columns(const Spreadsheet *sheet, Text *error) {
    const SheetLine *line = fullest_line(sheet);
    ShortList list = {0};
    for (int k = 0; k < line->count; k++)
        list_add(&list, text_format("%d \"%s\"", k + 1, text_excerpt(line->cells[k]).s).s);

    text_sentence(error,
                  _("Choose with --column A,B: by heading or, if there is no heading, by number."));
    text_sentence(error, _("The columns are %s."), list.text.s);
    return false;
}

/* Adds the parts of "A,B,..." in `line`, which becomes the heading unless all are numbers. */
static bool find_parts(const SheetLine *line, const char *chosen, NameColumns *columns) {
    const int whole = find_column(line, (const char *[]){folded(chosen).s, NULL});
    if (whole != NO_COLUMN && chosen[strspn(chosen, "0123456789, ")]) {
        *columns = (NameColumns){*line, .parts = {whole}, .part_count = 1};
        return true; /* one heading, even if it has a comma */
    }

    for (; columns->part_count < MOST_NAME_PARTS; chosen++) {
        const int size = (int)strcspn(chosen, ",");
        const Text part = folded(text_format("%.*s", size, chosen).s);
        int64_t number = 0;
        const bool is_number = text_to_integer(part.s, 1, INT32_MAX, &number);
        const int column =
            is_number ? (int)number - 1 : find_column(line, (const char *[]){part.s, NULL});
        if (column == NO_COLUMN || column >= line->count)
            return false;

        if (!is_number)
            columns->heading = *line;
        columns->parts[columns->part_count++] = column;
        chosen += size;
        if (!*chosen)
            return true;
    }
    return false;
}

/* With headings, the table starts at the line that has them. With numbers, a known one stands. */
static bool choose_columns(const Spreadsheet *sheet, const char *chosen, NameColumns *columns,
                           Text *error) {
    for (int k = 0; k < sheet->count; k++) {
        NameColumns found = {.heading = columns->heading};
        if (find_parts(&sheet->lines[k], chosen, &found)) {
            *columns = found;
            return true;
        }
    }
    *error = text_format(_("There is no column \"%s\"."), text_excerpt(chosen).s);
    return fail_with_columns(sheet, error);
}

/* Whether most lines have at least `width` cells, as opposed to a few names with commas. */
static bool is_table(const Spreadsheet *sheet, int width) {
    int wide = 0;
    int prose = 0;
    for (int k = 0; k < sheet->count; k++) {
        wide += sheet->lines[k].count >= width;
        prose += sheet->lines[k].count >= width && sheet->lines[k].is_prose;
    }

    const bool is_list = prose == wide && (width == 2 || wide == 1 || wide < sheet->count - 1);
    return 2 * wide > sheet->count && fullest_line(sheet)->filled >= width && !is_list;
}

/* ---- Taking the names ---- */

/* Of a column that tells namesakes apart. */
static const char *const ID_HEADINGS[] = {"id",   "studentid", "idnumber", "studentnumber",
                                          "学号", "*email",    NULL};

static Text name_of(const Spreadsheet *sheet, const SheetLine *line, const NameColumns *columns) {
    const bool is_whole = columns->part_count == 0;
    const Text joint =
        is_whole && sheet->separator != '\t' ? text_format("%c ", sheet->separator) : text_of(" ");
    Text name = {""};
    for (int k = 0; k < (is_whole ? line->count : columns->part_count); k++) {
        const char *cell = cell_of(line, is_whole ? k : columns->parts[k]);
        if (cell[0])
            text_append(&name, "%s%s", name.s[0] ? joint.s : "", cell);
    }
    return text_clean(name.s);
}

/* Gradebooks put these under the heading. */
static bool is_gradebook_line(const SheetLine *line) {
    static const char *const labels[] = {"date", "points", "pointspossible", NULL};
    int first = 0;
    while (!line->cells[first][0])
        first++;
    return text_find(labels, folded(line->cells[first]).s) >= 0;
}

/* The label holds only the id, until label_students has found the namesakes. */
static bool add_student(Roster *roster, const Text *name, const char *id, Text *error) {
    if (utf8_width(name->s) > ROSTER_NAME_LIMIT)
        return text_fail(error,
                         _("\"%s\" is too long for a name. In a table, choose with --column."),
                         text_excerpt(name->s).s);
    if (roster->count == ROSTER_LIMIT)
        return text_fail(error, _("A roster has at most 1,000 names."));

    roster->students =
        array_grow(roster->students, &roster->capacity, roster->count + 1, sizeof(Student));
    roster->students[roster->count++] = (Student){*name, text_excerpt(id)};
    return true;
}

static void label_students(Roster *roster) {
    const char *repeated = NULL;
    for (int k = 0; k < roster->count; k++) {
        Student *student = &roster->students[k];
        bool has_namesake = false;
        for (int other = 0; other < roster->count; other++)
            has_namesake |=
                other != k && strcmp(roster->students[other].name.s, student->name.s) == 0;

        student->label = has_namesake && student->label.s[0]
                             ? text_format("%s (%s)", student->name.s, student->label.s)
                             : student->name;
        for (int other = 0; has_namesake && other < k; other++)
            if (strcmp(roster->students[other].label.s, student->label.s) == 0)
                repeated = student->name.s;
    }
    if (repeated)
        notes_add(&roster->remarks, NULL, TONE_PLAIN,
                  _("More than one student is called \"%s\". If another column "
                    "tells them apart, add it with --column."),
                  repeated);
}

static Text summary_of(const Roster *roster, const NameColumns *columns) {
    Text source = {""};
    for (int k = 0; k < columns->part_count; k++) {
        const int column = columns->parts[k];
        text_append(&source, "%s%d", k ? ", " : "", column + 1);
        if (columns->heading.count > 0)
            text_append(&source, " \"%s\"", text_excerpt(cell_of(&columns->heading, column)).s);
    }

    Text summary = columns->part_count > 0
                       ? text_format(_("Names read: %d, from column %s."), roster->count, source.s)
                       : text_format(_("Names read: %d, one on each line."), roster->count);
    text_sentence(&summary, _("The first is \"%s\", and the last \"%s\"."),
                  roster->students[0].name.s, roster->students[roster->count - 1].name.s);
    return summary;
}

static bool take_names(Roster *roster, const Spreadsheet *sheet, const NameColumns *columns,
                       Text *error) {
    const SheetLine *heading = &columns->heading;
    const Text heading_name = name_of(sheet, heading, columns);
    const int id = find_column(heading, ID_HEADINGS);
    ShortList titles = {0};
    ShortList nameless = {0};
    for (int k = 0; k < sheet->count; k++) {
        const SheetLine *line = &sheet->lines[k];
        if (line->number == heading->number)
            continue;

        const Text name = name_of(sheet, line, columns);
        const bool is_title = line->number < heading->number ||
                              strcmp(name.s, heading_name.s) == 0 ||
                              (roster->count == 0 && is_gradebook_line(line));
        if (heading->count > 0 && is_title)
            list_add(&titles, NUM(line->number));
        else if (!name.s[0])
            list_add(&nameless, NUM(line->number));
        else if (!add_student(roster, &name, cell_of(line, id), error))
            return false;
    }
    if (roster->count == 0) {
        *error = text_of(_("There is no name in it."));
        return nameless.count > 0 && fail_with_columns(sheet, error);
    }

    notes_say(&roster->remarks, TONE_PLAIN, summary_of(roster, columns).s);
    if (titles.count > 0)
        notes_add(&roster->remarks, NULL, TONE_PLAIN,
                  _("Lines left out as part of the heading: %s."), titles.text.s);
    if (nameless.count > 0)
        notes_add(&roster->remarks, NULL, TONE_PLAIN,
                  _("Lines left out for having no name (%d): %s. If the names are "
                    "in another column, choose it with --column."),
                  nameless.count, nameless.text.s);
    label_students(roster);
    return true;
}

/* A class may be printed in two blocks side by side. */
static void remark_on_second_block(Roster *roster, const SheetLine *heading, int column) {
    for (int k = column + 1; k < heading->count; k++) {
        if (strcmp(heading->cells[k], heading->cells[column]) == 0) {
            notes_add(&roster->remarks, NULL, TONE_PLAIN,
                      _("Column %d has the same heading, and was not read. To "
                        "read it, run again with --column %d."),
                      k + 1, k + 1);
            return;
        }
    }
}

static bool read_sheet(Roster *roster, const Spreadsheet *sheet, const char *chosen, Text *error) {
    if (sheet->count == 0)
        return text_fail(error, _("There is no name in it."));

    NameColumns columns = find_known_heading(sheet);
    if (chosen && !choose_columns(sheet, chosen, &columns, error))
        return false;

    /* Students;; above a table is its title, and says nothing of the columns. */
    const bool is_known = chosen || columns.heading.filled > 1;
    if (!is_known && is_table(sheet, 3)) {
        *error =
            text_of(_("It is a table, and no heading that is known says where the names are."));
        return fail_with_columns(sheet, error);
    }
    if (!take_names(roster, sheet, &columns, error))
        return false;

    remark_on_second_block(roster, &columns.heading, columns.parts[0]);
    if (!is_known && is_table(sheet, 2))
        notes_say(&roster->remarks, TONE_PLAIN,
                  _("There are two columns with no known heading. If the first name "
                    "above is a heading, or wrong, choose with --column."));
    return true;
}

bool roster_read(Roster *roster, const char *bytes, size_t size, RosterOptions options,
                 Text *error) {
    *roster = (Roster){0};
    const char *encoding = options.encoding;
    bool is_valid = false;
    char *text = encoding ? decode_text_from(encoding, bytes, size, &is_valid)
                          : decode_text(bytes, size, &is_valid);
    if (!text)
        return text_fail(error, _("\"%s\" is not a known encoding. `iconv -l` lists them."),
                         text_excerpt(encoding).s);
    if (!is_valid) {
        free(text);
        return text_fail(
            error,
            _("It is not text in %s. Save it as CSV UTF-8, or name its encoding, as in "
              "--encoding gbk or --encoding windows-1252."),
            encoding ? text_excerpt(encoding).s : "UTF-8");
    }

    Spreadsheet sheet = split_by_shared_separator(text);
    const bool is_read = read_sheet(roster, &sheet, options.columns, error);
    free_sheet(&sheet);
    free(text);
    if (!is_read)
        roster_free(roster);
    return is_read;
}

void roster_free(Roster *roster) {
    free(roster->students);
    *roster = (Roster){0};
}
