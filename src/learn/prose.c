#include "learn/prose.h"

#include <assert.h>
#include <string.h>

#include "base/text.h"

const Prose *prose_find(const char *lesson, const char *name) {
    const Text key = text_format("%s.%s", lesson, name);

    for (const Prose *prose = PROSE; prose->key; prose++)
        if (strcmp(prose->key, key.s) == 0)
            return prose;

    assert(strcmp(lesson, "common") != 0);
    return prose_find("common", name);
}
