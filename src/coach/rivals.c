#include "coach/rivals.h"

#include <stdlib.h>
#include <strings.h>

#include "base/array.h"

static bool has_names(const Rivalry *rivalry, const Name *first, const Name *second) {
    return strcasecmp(rivalry->names[0].s, first->s) == 0 &&
           strcasecmp(rivalry->names[1].s, second->s) == 0;
}

/* Sets `swapped` if the game has the names the other way round. NULL when memory runs out. */
static Rivalry *find_or_add(Rivals *rivals, const Name names[2], bool *swapped) {
    for (int k = 0; k < rivals->count; k++) {
        *swapped = !has_names(&rivals->items[k], &names[0], &names[1]);
        if (!*swapped || has_names(&rivals->items[k], &names[1], &names[0]))
            return &rivals->items[k];
    }

    Rivalry *items = array_grow(rivals->items, &rivals->capacity, rivals->count + 1, sizeof *items);
    if (!items)
        return NULL;
    *swapped = false;
    rivals->items = items;
    items[rivals->count] = (Rivalry){.names = {names[0], names[1]}};
    return &items[rivals->count++];
}

int rivals_count(Rivals *rivals, const Game *game) {
    /* A first leg and a running score have records of their own. */
    Score score = series_score(&game->series);
    if (match_is_over(&game->match))
        score_add(&score, match_winner(&game->match), game->seat);
    if (score_rows(score) == 0)
        return 0;

    bool swapped = false;
    Rivalry *rivalry = find_or_add(rivals, game->names, &swapped);
    if (!rivalry)
        return -1;
    rivalry->score.wins[swapped] += score.wins[0];
    rivalry->score.wins[!swapped] += score.wins[1];
    rivalry->score.draws += score.draws;
    return score_rows(score);
}

const char *rivals_name(const Rivalry *rivalry, int side) {
    const char *given = rivalry->names[side].s;
    return given[0] ? given : game_default_name(MODE_HOTSEAT, side);
}

void rivals_free(Rivals *rivals) {
    free(rivals->items);
    *rivals = (Rivals){0};
}
