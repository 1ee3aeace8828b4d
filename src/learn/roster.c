/* Reading a roster. Teachers export these from many programs, so the reader guesses the separator
 * and looks for a heading that says which columns hold the name. With no heading, each whole line
 * is a name. Students with the same name are told apart by the id column, if there is one. */
#include "learn/roster.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/decoder.h"
#include "base/lang.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "base/util.h"

enum { MOST_CELLS = 32, NO_COLUMN = -1, MOST_TITLE_LINES = 5 };

/* One line's cells, trimmed and without their quotes. */
typedef struct {
    int count;
    Text items[MOST_CELLS];
} Cells;

/* Where a heading has put the name: whole, or in two parts; and what tells namesakes apart. */
typedef struct {
    int whole, given, family, id;
} NameColumns;

/* ---- Splitting lines into cells ---- */

static Text trimmed(const char *text) {
    Text trim = text_of(text + strspn(text, " \t"));
    for (size_t size = strlen(trim.s); size > 0 && strchr(" \t", trim.s[size - 1]);)
        trim.s[--size] = '\0';
    return trim;
}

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

/* Reads a cell, and leaves `at` on what ends it. Within quotes, "" is one quote. */
static Text next_cell(const char **at, char separator) {
    const char *start = *at + strspn(*at, " ");
    const char *quote = closing_quote(start, separator);
    const char ends[] = {separator, '\n', '\0'};
    const char *end = quote ? quote : start + strcspn(start, ends);
    *at = end + strcspn(end, ends);

    Text cell = {""};
    size_t used = 0;
    for (start += quote != NULL; start < end && used + 1 < TEXT_SIZE; start++) {
        start += quote && *start == '"';
        cell.s[used++] = (char)(*start == '\n' ? ' ' : *start);
    }
    return trimmed(cell.s);
}

static void next_line(const char **at, char separator, Cells *cells) {
    cells->count = 0;
    do {
        *at += **at == separator && cells->count > 0;
        const Text cell = next_cell(at, separator);
        cells->items[min_int(cells->count, MOST_CELLS - 1)] = cell;
        cells->count = min_int(cells->count + 1, MOST_CELLS);
    } while (**at == separator);
    *at += **at == '\n';
}

/* A tab or a semicolon in the first line, outside quotes, and otherwise a comma. Excel may name the
 * separator on a line of its own, which is then skipped. */
static char find_separator(const char **text) {
    if (strncmp(*text, "sep=", 4) == 0 && (*text)[4] && (*text)[5] == '\n') {
        *text += strlen("sep=,\n");
        return (*text)[-2];
    }

    char found = ',';
    bool is_quoted = false;
    for (const char *at = *text + strspn(*text, "\n"); *at && *at != '\n' && found != '\t'; at++) {
        is_quoted ^= *at == '"';
        if (!is_quoted && strchr("\t;", *at))
            found = *at;
    }
    return found;
}

/* ---- Finding the names ---- */

/* In lower case and without spaces or punctuation, for comparing headings. */
static Text folded(const char *cell) {
    Text text = {""};
    for (; *cell; cell++)
        if (!strchr(" _-:?*", *cell))
            text_append(&text, "%c",
                        (unsigned char)*cell < UTF8_ASCII_END ? tolower(*cell) : *cell);
    return text;
}

/* A heading that starts with * may come anywhere in its cell. */
static int find_column(const Cells *cells, const char *const *headings) {
    for (; *headings; headings++) {
        for (int k = 0; k < cells->count; k++) {
            const Text cell = folded(cells->items[k].s);
            if (**headings == '*' ? strstr(cell.s, *headings + 1) != NULL
                                  : strcmp(cell.s, *headings) == 0)
                return k;
        }
    }
    return NO_COLUMN;
}

/* False if the line is no heading. */
static bool read_heading(const Cells *cells, NameColumns *columns) {
    static const char *const whole[] = {
        "name", "names", "fullname", "studentname", "student",       "students", "姓名", "学生姓名",
        "名字", "学生",  "氏名",     "*yourname",   "*yourfullname", "*姓名",    NULL};
    static const char *const given[] = {"firstname", "givenname", "forename", "first", NULL};
    static const char *const family[] = {"lastname", "familyname", "surname", "last", NULL};
    static const char *const id[] = {"id",   "studentid", "idnumber", "studentnumber",
                                     "学号", "*email",    NULL};
    *columns = (NameColumns){find_column(cells, whole), find_column(cells, given),
                             find_column(cells, family), find_column(cells, id)};
    if (columns->given == NO_COLUMN && columns->family != NO_COLUMN)
        columns->given = columns->whole;
    if (columns->given != NO_COLUMN)
        columns->whole = NO_COLUMN;
    return columns->whole != NO_COLUMN || columns->given != NO_COLUMN ||
           columns->family != NO_COLUMN;
}

/* With no heading, all of the line is the name, as in Smith, Ann. */
static Text name_of(const Cells *cells, const NameColumns *columns, char separator) {
    Text name = {""};
    if (!columns) {
        const Text joint = separator == '\t' ? text_of(" ") : text_format("%c ", separator);
        for (int k = 0; k < cells->count; k++)
            if (cells->items[k].s[0])
                text_append(&name, "%s%s", name.s[0] ? joint.s : "", cells->items[k].s);
        return name;
    }

    const int parts[] = {columns->whole, columns->given, columns->family};
    for (int k = 0; k < COUNT_OF(parts); k++)
        if (parts[k] != NO_COLUMN && parts[k] < cells->count)
            text_append(&name, " %s", cells->items[parts[k]].s);
    return trimmed(name.s);
}

static bool add_name(Roster *roster, const char *name, Text *error) {
    if (utf8_width(name) > ROSTER_NAME_LIMIT)
        return text_fail(error,
                         _("\"%s\" is too long for a name. In a table of several columns, head one "
                           "of them Name."),
                         text_excerpt(name).s);
    if (roster->count == ROSTER_LIMIT)
        return text_fail(error, "%s", _("A roster has at most 1,000 names."));

    roster->students =
        array_grow(roster->students, &roster->capacity, roster->count + 1, sizeof(Student));
    roster->students[roster->count++] = (Student){text_clean(name), text_clean(name)};
    return true;
}

/* Moves `text` past the heading, if there is one. A table's may come under a title. */
static bool find_heading(const char **text, char separator, NameColumns *columns) {
    const char *at = *text + strspn(*text, "\n");
    for (int line = 0; line <= MOST_TITLE_LINES && *at; line++) {
        Cells cells;
        next_line(&at, separator, &cells);
        if ((line == 0 || cells.count > 1) && read_heading(&cells, columns)) {
            *text = at;
            return true;
        }
    }
    return false;
}

static int count_named(const Roster *roster, const char *name) {
    int count = 0;
    for (int k = 0; k < roster->count; k++)
        count += strcmp(roster->students[k].name.s, name) == 0;
    return count;
}

/* Those who share a name in `namesakes` get their ids too. */
static bool read_names(Roster *roster, const char *text, const Roster *namesakes, Text *error) {
    const char separator = find_separator(&text);
    NameColumns columns = {0};
    const bool has_heading = find_heading(&text, separator, &columns);

    for (Cells cells; *text;) {
        next_line(&text, separator, &cells);
        const Text name = name_of(&cells, has_heading ? &columns : NULL, separator);
        const bool is_gradebook_line = strcmp(name.s, "Points Possible") == 0;
        if (!name.s[0] || is_gradebook_line)
            continue;
        if (!add_name(roster, name.s, error))
            return false;

        Text *added = &roster->students[roster->count - 1].label;
        const bool has_id = has_heading && columns.id != NO_COLUMN && columns.id < cells.count &&
                            cells.items[columns.id].s[0];
        if (has_id && count_named(namesakes, added->s) > 1)
            text_append(added, " (%s)", text_excerpt(cells.items[columns.id].s).s);
    }
    return roster->count > 0 || text_fail(error, "%s", _("There is no name in it."));
}

bool roster_read(Roster *roster, const char *bytes, size_t size, Text *error) {
    *roster = (Roster){0};
    bool is_sound = false;
    char *text = decode_text(bytes, size, &is_sound);

    /* The first pass finds out who shares a name, and the second adds their ids. */
    Roster bare = {0};
    bool is_read = false;
    if (is_sound)
        is_read =
            read_names(&bare, text, &(Roster){0}, error) && read_names(roster, text, &bare, error);
    else
        *error = text_of(_("It is not text in UTF-8. From a spreadsheet, save it as CSV UTF-8."));

    roster_free(&bare);
    free(text);
    if (!is_read)
        roster_free(roster);
    return is_read;
}

void roster_free(Roster *roster) {
    free(roster->students);
    *roster = (Roster){0};
}
