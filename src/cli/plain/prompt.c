#include "cli/plain/prompt.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/lang.h"
#include "cli/output.h"

enum { LONGEST_LINE = 200, HELP_INDENT = 14, ROW_WIDTH = 400 };

static const Word ALWAYS[] = {{"help", "?", N_("Show this help")}, {"quit", "q", N_("Quit")}, {0}};

/* NULL at the end of input. What is too long to be a command is dropped. */
static const char *read_line(char *line) {
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
        fputs("> ", stdout);
    if (fflush(stdout) != 0)
        return NULL;
    size_t size = 0;
    int next = 0;
    while ((next = getchar()) != EOF && next != '\n')
        if (size + 1 < LONGEST_LINE)
            line[size++] = (char)(next ? next : '?');
    if (next == EOF && size == 0)
        return NULL;
    while (size > 0 && strchr(" \t\r", line[size - 1]))
        size--;
    line[size] = '\0';
    return line + strspn(line, " \t");
}

static int find(const Word *words, const char *typed) {
    for (int k = 0; words[k].name; k++)
        if (strcasecmp(words[k].name, typed) == 0 || strcmp(_(words[k].name), typed) == 0 ||
            (words[k].alias && strcasecmp(words[k].alias, typed) == 0))
            return k;
    return -1;
}

static void list(const Word *words, unsigned live) {
    for (; words->name; words++, live >>= 1) {
        if (!(live & 1))
            continue;
        const char *alias = !words->alias ? "" : words->alias[0] ? words->alias : "Enter";
        output_item(text_format("  %s%s%s", words->name, alias[0] ? ", " : "", alias).s,
                    HELP_INDENT + 2, _(words->help));
    }
}

int prompt_read(const Word *words, unsigned live) {
    char line[LONGEST_LINE];
    for (const char *typed = NULL; (typed = read_line(line)) && find(ALWAYS, typed) != 1;) {
        const int found = find(words, typed);
        if (found >= 0 && live >> found & 1)
            return found;
        if (!typed[0])
            continue;
        if (found >= 0)
            output_line(_("\"%s\" does not apply just now."), words[found].name);
        else if (find(ALWAYS, typed) < 0)
            output_line(_("There is no command \"%s\"."), text_clean(typed).s);
        output_line("%s", _("Commands:"));
        list(words, live);
        list(ALWAYS, ALL_WORDS);
    }
    return WORD_QUIT;
}

void prompt_mention(const Word *words, unsigned live) {
    Text names = {""};
    for (; words->name; words++, live >>= 1)
        if (live & 1)
            text_append(&names, "%s, ", words->name);
    output_line(_("The commands are: %s."), text_format("%shelp, quit", names.s).s);
}

void prompt_position(const Game *game, int made) {
    const Match *match = &game->match;
    const Position position = position_after(&match->row, match->moves, made);
    if (made > 0)
        output_line(_("Score: %s %s, %s %s."), game_name(game, SEAT_FIRST),
                    NUM(position.scores[SEAT_FIRST]), game_name(game, SEAT_SECOND),
                    NUM(position.scores[SEAT_SECOND]));
    if (span_length(position.span) > 0)
        output_line(_("Piles: %s"), row_text(&match->row, position.span, ROW_WIDTH).s);
}

void prompt_save(Saved *saved, bool *warned) {
    Text error;
    fflush(stdout);
    if (!saved_save(saved, &error) && !*warned) {
        output_remark(error.s);
        *warned = true;
    }
    if (saved->remark.s[0])
        output_remark(saved->remark.s);
    saved->remark.s[0] = '\0';
}
