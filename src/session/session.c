#include "session/session.h"

#include <stdlib.h>
#include <string.h>

#include "store/settings.h"

uint64_t visit_next_seed(Visit *visit) {
    return visit->settings.setup.seed++;
}

static Setup order(Visit *visit, const Settings *settings, Mode mode) {
    Setup setup = settings_setup(settings);
    setup.mode = mode;
    setup.seed = visit_next_seed(visit);
    if (mode != MODE_HOTSEAT) /* the names are hot-seat's: a demo keeps Alex and Lee */
        memset(setup.names, 0, sizeof setup.names);
    return setup;
}

Setup visit_order(Visit *visit, Mode mode) {
    return order(visit, &visit->settings, mode);
}

Setup visit_order_on(Visit *visit, Mode mode, const Table *table) {
    Settings settings = visit->settings;
    settings.game = rules_game(rules_of_variant(table->variant));
    settings.setup.rules = RULES_STANDARD; /* an edited row, or a part, need not keep 877's */
    return order(visit, &settings, mode);
}

void visit_tell(const Visit *visit, const char *message) {
    const Text text = text_of(message);
    listener_tell(visit->news, &text);
}

/* `failure` is NULL for a save that worked, after which a new failure is news again. */
static void note_save(Visit *visit, Stored stored, const Text *failure) {
    Text *last = &visit->failures[stored];
    if (failure && !last->s[0]) {
        Text warning = *failure;
        text_sentence(&warning, "%s", _("Play goes on."));
        listener_tell(visit->news, &warning);
    }
    *last = failure ? *failure : text_of("");
}

void visit_store_setting(Visit *visit, Setting setting) {
    Text error;
    if (!settings_file_store(&visit->settings, setting, &error))
        note_save(visit, STORED_SETTINGS, &error);
}

static void note_status(Visit *visit, Stored stored, SaveStatus status, const Text *error) {
    if (status != SAVE_NEEDLESS)
        note_save(visit, stored, status == SAVE_FAILED ? error : NULL);
}

void visit_save(Visit *visit, Saved *saved) {
    Text error;
    const SaveStatus archived = saved_save_archived(saved, &error);
    note_status(visit, STORED_ARCHIVE, archived, &error);
    if (archived == SAVE_OVERTAKEN)
        visit_tell(visit, _("This game went on in another window, which is where it counts. "
                            "From here it is practice, kept separately."));

    const SaveStatus named = saved_save_named(saved, &error);
    note_status(visit, STORED_NAMED_FILE, named, &error);
    if (named == SAVE_OVERTAKEN)
        visit_tell(visit, _("The file that you named was changed from elsewhere, so this game is "
                            "now only among the past games."));
}

void visit_leave_named_file(const Visit *visit, Saved *saved) {
    if (saved->named.asked && saved->named.seen)
        visit_tell(
            visit,
            _("The file that you named keeps the last game. This one goes among the past games."));

    saved->named = (RecordFile){0};
    free(saved->record.source);
    saved->record.source = NULL;
}
