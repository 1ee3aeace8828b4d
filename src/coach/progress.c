#include "coach/progress.h"

#include <stdlib.h>

#include "base/lang.h"

/* The rows that have been met, as an open hash table that is never more than half full. */
typedef struct {
    uint64_t *hashes;
    size_t size;
} SeenRows;

/* Notes the row. False if it had been seen. */
static bool is_new_row(SeenRows *seen, const Row *row) {
    const uint64_t hash = row_hash(row); /* 0 is an empty slot */
    size_t slot = (size_t)(hash >> 1) % seen->size;
    while (seen->hashes[slot] && seen->hashes[slot] != hash)
        slot = (slot + 1) % seen->size;
    const bool is_new = !seen->hashes[slot];
    seen->hashes[slot] = hash;
    return is_new;
}

static void count_game(Progress *progress, SeenRows *seen, const Saved *saved) {
    const Game *game = &saved->record.game;
    const bool first_sight = is_new_row(seen, &game->match.row);
    if (!path_is_step(game))
        return;

    const Level step = game->deal.level;
    progress->visited[step] |= game->path == PATH_STEP || game->path == PATH_PRIMER;

    const bool won = match_is_over(&game->match) && match_winner(&game->match) == game->seat;
    const bool earns_star = won && first_sight && game->standing == STANDING_UNAIDED;
    if (earns_star && progress->stars[step] < PATH_STARS)
        progress->winners[step][progress->stars[step]++] = saved->archived.seen;
}

bool progress_read(Progress *progress, Listener listener, Text *error) {
    *progress = (Progress){0};
    Archive archive;
    if (!archive_open(&archive, FOLDER_GAMES, ORDER_STARTED, error))
        return false;

    SeenRows seen = {.size = 2 * (size_t)archive.count + 1};
    seen.hashes = calloc(seen.size, sizeof *seen.hashes);
    const bool sound = seen.hashes || text_fail_memory(error);
    for (int k = archive.count - 1; k >= 0 && sound; k--) {
        Saved saved;
        if (!archive_load(&archive, k, &saved, listener))
            continue;
        count_game(progress, &seen, &saved);
        saved_free(&saved);
    }

    free(seen.hashes);
    archive_free(&archive);
    return sound;
}

Level progress_step(const Progress *progress) {
    Level step = LEVEL_MASTER;
    while (step > LEVEL_EASY && progress->stars[step] == 0)
        step--;
    return step + (step < LEVEL_MASTER && progress->stars[step] == PATH_STARS);
}

bool progress_has_star_for(const Progress *progress, const Saved *saved) {
    const Level step = saved->record.game.deal.level;
    for (int k = 0; k < progress->stars[step]; k++)
        if (progress->winners[step][k] == saved->archived.seen)
            return true;
    return false;
}

Text progress_text(const Progress *progress) {
    Text stars = {""};
    for (int step = 0; step < PATH_STEPS; step++)
        text_append(&stars, "%s%s %d", step ? ", " : "", _(LEVEL_NAMES[step]),
                    progress->stars[step]);
    return text_format(_("Stars: %s."), stars.s);
}

Text progress_stars(int stars) {
    Text text = {""};
    for (int k = 0; k < PATH_STARS; k++)
        text_append(&text, "%s", k < stars ? "★" : "☆");
    return text;
}
