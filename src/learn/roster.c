#include "learn/roster.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/decode.h"
#include "base/lang.h"
#include "base/utf8.h"

enum { MOST_CELLS = 32, NO_COLUMN = -1 };

/* One line's cells, trimmed and without their quotes. */
typedef struct {
    int count;
    Text items[MOST_CELLS];
} Cells;

/* Where a heading has put the name: whole, or in two parts. */
typedef struct {
    int whole, given, family;
} NameColumns;

static Text trimmed(const char *text) {
    Text trim = text_of(text + strspn(text, " \t"));
    for (size_t size = strlen(trim.s); size > 0 && strchr(" \t", trim.s[size - 1]);)
        trim.s[--size] = '\0';
    return trim;
}

/* Quotes count only around a whole cell, as a nickname may have them too. */
static const char *closing_quote(const char *at, char separator) {
    if (*at != '"')
        return NULL;
    for (at++; *at && (at[0] != '"' || at[1] == '"');)
        at += 1 + (*at == '"');

    const char *after = *at ? at + 1 + strspn(at + 1, " ") : NULL;
    return after && (!*after || *after == '\n' || *after == separator) ? at : NULL;
}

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

/* By the first line, outside its quotes. Excel may name it on a line of its own. */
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

static int find_column(const Cells *cells, const char *const *headings) {
    for (; *headings; headings++) {
        for (int k = 0; k < cells->count; k++) {
            Text folded = {""};
            for (const char *at = cells->items[k].s; *at; at++)
                if (!strchr(" _-:", *at))
                    text_append(&folded, "%c",
                                (unsigned char)*at < UTF8_ASCII_END ? tolower(*at) : *at);
            if (strcmp(folded.s, *headings) == 0)
                return k;
        }
    }
    return NO_COLUMN;
}

/* False if the line is no heading. */
static bool read_heading(const Cells *cells, NameColumns *columns) {
    static const char *const whole[] = {"name",    "names",    "fullname", "studentname",
                                        "student", "students", "姓名",     "学生姓名",
                                        "名字",    "学生",     "氏名",     NULL};
    static const char *const given[] = {"firstname", "givenname", "forename", "first", NULL};
    static const char *const family[] = {"lastname", "familyname", "surname", "last", NULL};
    *columns = (NameColumns){find_column(cells, whole), find_column(cells, given),
                             find_column(cells, family)};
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
        for (int k = 0; k < cells->count; k++)
            if (cells->items[k].s[0])
                text_append(&name, "%s%s",
                            name.s[0] ? (char[]){separator, ' ', '\0'} + (separator == '\t') : "",
                            cells->items[k].s);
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

    Text *names = array_grow(roster->names, &roster->capacity, roster->count + 1, sizeof *names);
    if (!names)
        return text_fail_memory(error);
    roster->names = names;
    names[roster->count++] = text_clean(name);
    return true;
}

static bool read_names(Roster *roster, const char *text, Text *error) {
    const char separator = find_separator(&text);
    NameColumns columns;
    bool has_heading = false;

    for (Cells cells; *text;) {
        next_line(&text, separator, &cells);
        if (roster->count == 0 && !has_heading && (has_heading = read_heading(&cells, &columns)))
            continue;
        const Text name = name_of(&cells, has_heading ? &columns : NULL, separator);
        if (name.s[0] && !add_name(roster, name.s, error))
            return false;
    }
    return roster->count > 0 || text_fail(error, "%s", _("There is no name in it."));
}

bool roster_read(Roster *roster, const char *bytes, size_t size, Text *error) {
    *roster = (Roster){0};
    bool is_sound = false;
    char *text = decode_text(bytes, size, &is_sound);
    if (!text)
        return text_fail_memory(error);

    const bool is_read =
        is_sound
            ? read_names(roster, text, error)
            : text_fail(error, "%s",
                        _("It is not text in UTF-8. From a spreadsheet, save it as CSV UTF-8."));
    free(text);
    if (!is_read)
        roster_free(roster);
    return is_read;
}

void roster_free(Roster *roster) {
    free(roster->names);
    *roster = (Roster){0};
}
