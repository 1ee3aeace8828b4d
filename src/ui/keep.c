#include "ui/keep.h"

#include "store/memory.h"

static void warn_once(App *app, const Text *error) {
    if (!app->warned_unsaved)
        text_sentence(&app->notice, "%s", error->s);
    app->warned_unsaved = true;
}

void keep_game(App *app, Saved *saved) {
    Text error;
    if (!saved_save(saved, &error))
        warn_once(app, &error);
    if (saved->remark.s[0])
        text_sentence(&app->notice, "%s", saved->remark.s);
    saved->remark.s[0] = '\0';
}

void keep_setting(App *app, Setting setting) {
    Text error;
    if (!memory_store(&app->settings, setting, &error))
        warn_once(app, &error);
}

static void hear(void *context, const Text *fault) {
    App *app = context;
    if (!app->notice.s[0])
        app->notice = *fault;
}

Listener keep_listener(App *app) {
    return (Listener){hear, app};
}
