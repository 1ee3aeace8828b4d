/* The lessons' sentences, compiled in from assets/lessons. */
#pragma once

/* One entry, in English and with its {names} not yet filled in. */
typedef struct {
    const char *key; /* "table.intro" */
    const char *text;
} Prose;

/* Ends with a NULL key. */
extern const Prose PROSE[];

/* The entry "LESSON.NAME", or else "common.NAME". One of them must exist. */
const Prose *prose_find(const char *lesson, const char *name);
