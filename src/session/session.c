/* New setups, and saving in a way that warns of each failure once and never stops play. */
#include "session/session.h"

uint64_t session_next_seed(Session *session) {
    return session->settings.setup.seed++;
}

Setup session_new_setup_from(Session *session, const Settings *settings, Mode mode) {
    Setup setup = settings_setup(settings);
    setup.mode = mode;
    setup.seed = session_next_seed(session);
    if (mode != MODE_HOTSEAT) /* the names are hot-seat's: a demo keeps Alex and Lee */
        memset(setup.names, 0, sizeof setup.names);
    return setup;
}

Setup session_new_setup_on(Session *session, Mode mode, const Table *table) {
    Settings settings = session->settings;
    settings.game = rules_game(rules_of_variant(table->variant));
    settings.setup.rules = RULES_STANDARD; /* an edited row, or a part, need not keep 877's */
    return session_new_setup_from(session, &settings, mode);
}

void session_tell(Session *session, const char *message) {
    if (session->notice.print)
        session->notice.print(message);
    text_sentence(&session->notice.text, "%s", message);
}

/* Warns of a failure once. After a save that worked, a new failure is news again. */
static void note_save(Session *session, Stored stored, SaveStatus status, const Text *error) {
    Text *last = &session->failures[stored];
    if (status == SAVE_FAILED && !last->s[0]) {
        Text warning = *error;
        text_sentence(&warning, _("Play goes on."));
        session_tell(session, warning.s);
    }
    if (status != SAVE_NEEDLESS)
        *last = status == SAVE_FAILED ? *error : text_of("");
}

void session_store_setting(Session *session, const Setting *setting) {
    Text error;
    if (!settings_file_store(&session->settings, setting, &error))
        note_save(session, STORED_SETTINGS, SAVE_FAILED, &error);
}

void session_save(Session *session, Saved *saved) {
    Text error;
    const SaveStatus archived = saved_save_archived(saved, &error);
    note_save(session, STORED_ARCHIVE, archived, &error);
    if (archived == SAVE_OVERTAKEN)
        session_tell(session, _("This game went on in another window, which is where it counts. "
                                "From here it is practice, kept separately."));

    const SaveStatus named = saved_save_named(saved, &error);
    note_save(session, STORED_NAMED_FILE, named, &error);
    if (named == SAVE_OVERTAKEN)
        session_tell(session,
                     _("The file that you named was changed from elsewhere, so this game is "
                       "now only among the past games."));
}

void session_leave_named_file(Session *session, Saved *saved) {
    if (saved->named.asked && saved->named.seen)
        session_tell(
            session,
            _("The file that you named keeps the last game. This one goes among the past games."));

    saved->named = (RecordFile){0};
    free(saved->record.commented);
    saved->record.commented = NULL;
}
