/* Reads a line, finds it among the live words, and lists those words when it is none of them. */
#include "plain/prompt.h"

#include <unistd.h>

#include "coach/commentary.h"
#include "plain/print.h"

enum { LONGEST_LINE = 4096, HELP_INDENT = 16, ROW_WIDTH = 400 };

static const Word COMMON_WORDS[] = {
    {"menu", NULL, N_("Go to the menu; a game is kept"), LEAVING_MENU, NULL},
    {"help", "?", N_("Show this help"), LEAVING_DONE, NULL},
    {"quit", "q", N_("Quit"), LEAVING_QUIT, NULL},
    {0}};
static const Commands ALWAYS = {.words = COMMON_WORDS};

bool prompt_is_conversation(void) {
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

/* NULL at the end of input. A line that is too long ends in a mark, so that it is refused rather
 * than cut. */
static const char *read_line(char *line) {
    if (prompt_is_conversation())
        fputs("> ", stdout);
    if (fflush(stdout) != 0)
        return NULL;

    size_t size = 0;
    int next = 0;
    while ((next = getchar()) != EOF && next != '\n')
        if (size + 1 < LONGEST_LINE)
            line[size++] = (char)(next ? next : '?');
        else
            line[size - 1] = '\001';
    if (next == EOF && size == 0)
        return NULL;

    while (size > 0 && strchr(" \t\r", line[size - 1]))
        size--;
    line[size] = '\0';
    return line + strspn(line, " \t");
}

/* `typed` starts with the name, and has more only if the word takes an operand. */
static bool has_name(const Word *word, const char *name, const char *typed) {
    const size_t size = word->operand ? strcspn(typed, " \t") : strlen(typed);
    return name && strlen(name) == size && strncasecmp(name, typed, size) == 0;
}

static bool is_numbers(const Word *word) {
    return strcmp(word->name, PROMPT_NUMBERS) == 0;
}

static bool is_typed(const Word *word, const char *typed) {
    if (is_numbers(word))
        return isdigit((unsigned char)typed[strspn(typed, "+-")]);
    return has_name(word, word->name, typed) || has_name(word, _(word->name), typed) ||
           has_name(word, word->alias, typed);
}

static bool is_live(Commands commands, const Word *word) {
    return !commands.is_live || commands.is_live(commands.context, word->meaning);
}

static const Word *find(Commands commands, const char *typed) {
    for (const Word *word = commands.words; word->name; word++)
        if (is_typed(word, typed) && is_live(commands, word))
            return word;
    return NULL;
}

static void list(Commands commands) {
    for (const Word *word = commands.words; word->name; word++) {
        if (!word->help || !is_live(commands, word))
            continue;
        Text names = text_format("  %s", word->name);
        if (word->operand)
            text_append(&names, " %s", word->operand);
        if (word->alias)
            text_append(&names, ", %s", word->alias[0] ? word->alias : "Enter");
        print_item(names.s, HELP_INDENT, _(word->help));
    }
}

static void list_after(const char *typed, Commands commands) {
    const Word *dormant = find((Commands){.words = commands.words}, typed);
    if (dormant && is_numbers(dormant))
        print_line(_("A number is no answer here."));
    else if (dormant)
        print_line(_("\"%s\" does not apply just now."), dormant->name);
    else if (!find(ALWAYS, typed))
        print_line(_("There is no command \"%s\"."), text_excerpt(typed).s);

    print_line(_("Commands:"));
    list(commands);
    list(ALWAYS);
}

Answer prompt_read(Commands commands) {
    static char line[LONGEST_LINE];
    for (const char *typed = NULL; (typed = read_line(line));) {
        const Word *word = find(commands, typed);
        const char *rest = word && is_numbers(word) ? typed : typed + strcspn(typed, " \t");
        if (word)
            return (Answer){.meaning = word->meaning, .operand = rest + strspn(rest, " \t")};

        word = find(ALWAYS, typed);
        if (word && word->meaning != LEAVING_DONE)
            return (Answer){.leaving = (Leaving)word->meaning};
        if (typed[0])
            list_after(typed, commands);
    }
    return (Answer){.leaving = LEAVING_QUIT};
}

void prompt_mention(Commands commands) {
    Text names = {""};
    for (const Word *word = commands.words; word->name; word++)
        if (word->help && is_live(commands, word))
            text_append(&names, "%s, ", word->name);
    print_line(_("The commands are: %s."), text_format("%smenu, help, quit", names.s).s);
}

void prompt_position(const Game *game, int made) {
    const Round *round = &game->round;
    const Position position = round_position_at(round, made);
    if (made > 0)
        print_line(_("Score: %s."),
                   commentary_pair(game_name(game, SEAT_FIRST), position.scores[SEAT_FIRST],
                                   game_name(game, SEAT_SECOND), position.scores[SEAT_SECOND])
                       .s);
    if (span_length(position.state.span) > 0)
        print_line(_("Piles: %s"), row_text(&round->row, position.state.span, ROW_WIDTH).s);
}

bool aid_words_point(Aids *aids, const Answer *answer) {
    if (answer->meaning != REQUEST_FUSE_NAMED)
        return true;

    int64_t value = 0;
    const bool found = text_to_integer(answer->operand, INT64_MIN, INT64_MAX, &value) &&
                       aids_point_at_value(aids, value);
    if (!found)
        print_line(_("No block has the size \"%s\". Name a peak by its size, as in: fuse 17."),
                   text_excerpt(answer->operand).s);
    return found;
}

void aid_words_tell(const Aids *aids, bool choosing_seat) {
    Notes notes = {0};
    aids_notes(aids, (AidsAudience){choosing_seat, true}, &notes);
    if (notes.count == 0)
        print_line(_("The colours and fusing are off."));
    print_notes(&notes);
}
