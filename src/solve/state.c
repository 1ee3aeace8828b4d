/* Reading and writing lines of moves. The rest of state.h is inline. */
#include "solve/state.h"

enum { SAME_MOVE = '+' };

Move line_move(const char *letters) {
    Move move = {(End)letters[0], letters[0] != '\0'};
    while (move.count > 0 && letters[move.count] == SAME_MOVE)
        move.count++;
    return move;
}

void line_put(char *letters, Move move) {
    letters[0] = (char)move.end;
    for (int k = 1; k < move.count; k++)
        letters[k] = SAME_MOVE;
}

int line_count_moves(const char *line) {
    int count = 0;
    for (; *line; line++)
        count += *line != SAME_MOVE;
    return count;
}

int line_count_piles(const char *line, int moves) {
    int piles = 0;
    for (; moves > 0; moves--)
        piles += line_move(line + piles).count;
    return piles;
}

bool line_agrees(const char *line, const char *other, int moves) {
    const int piles = line_count_piles(line, moves);
    return piles == line_count_piles(other, moves) && strncmp(line, other, (size_t)piles) == 0;
}

void line_print(FILE *file, const Variant *variant, const char *line, int piles, char separator) {
    if (variant_takes_ends(variant)) {
        fwrite(line, 1, (size_t)piles, file);
        return;
    }

    for (int gone = 0; gone < piles; gone += line_move(line + gone).count) {
        if (gone > 0)
            putc(separator, file);
        fputs(NUM(line_move(line + gone).count), file);
    }
}

bool line_scan(const char **text, const Variant *variant, Move *move) {
    if (variant_takes_ends(variant)) {
        if (**text != END_LEFT && **text != END_RIGHT)
            return false;
        *move = move_of_end((End)(*text)[0]);
        (*text)++;
        return true;
    }

    if (!isdigit((unsigned char)**text))
        return false;
    char *end = NULL;
    *move = move_of_count((int)min_i64(strtoll(*text, &end, 10), ROW_LIMIT));
    *text = end + strspn(end, ", ");
    return true;
}
