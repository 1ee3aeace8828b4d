/* libFuzzer target for the record and settings readers. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/record.h"
#include "store/settings.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static char *copy_of(const void *data, size_t size) {
    return memcpy(xcalloc(size + 1, 1), data, size);
}

static void check_message(const Text *error) {
    assert(strcmp(text_clean(error->s).s, error->s) == 0);
}

/* What opens must be written in a form that opens as the same game. */
static void check_round_trip(const Record *record) {
    char *written = record_write(record);
    assert(written);
    const size_t size = strlen(written);
    char *bytes = copy_of(written, size);
    Record again;
    Text error;
    const bool opened = record_read(bytes, size, &again, &error);
    assert(opened);
    char *rewritten = record_write(&again);
    assert(rewritten && strcmp(written, rewritten) == 0);
    record_free(&again);
    free(rewritten);
    free(bytes);
    free(written);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *bytes = copy_of(data, size);
    Record record;
    Text error;
    if (record_read(bytes, size, &record, &error)) {
        check_round_trip(&record);
        record_free(&record);
    } else {
        check_message(&error);
    }
    memcpy(bytes, data, size);
    Settings settings = settings_default();
    if (!settings_file_read(bytes, size, &settings, &error))
        check_message(&error);
    for (const Setting *setting = SETTINGS; setting->key; setting++) {
        const bool read =
            settings_read(&settings, setting, settings_text(&settings, setting).s, &error);
        assert(read);
    }
    free(bytes);
    return 0;
}
