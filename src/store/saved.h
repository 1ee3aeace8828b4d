/* A record together with the files that keep it. Every game goes to the archive, where it is
 * counted. A file that the user names, with --record or `resume FILE`, is a second copy. */
#pragma once

#include "base/rng.h"
#include "store/files.h"
#include "store/record.h"

/* One file of a record. */
typedef struct {
    Path path;     /* empty if there is none */
    uint64_t seen; /* a hash of the file as it was last read or written; 0 if it was not there */
    bool asked;    /* named by --record, rather than only opened */
    bool holds_another; /* it has yet to be given this record */
    bool stale_removed; /* its folder has been cleared of saves that were cut short */
} RecordFile;

typedef struct {
    Record record;
    RecordFile archived, named;
    char *archived_commented; /* the archive's text, if it has comments a named file may lack */
    uint64_t loaded; /* a hash of the record while it is as it was read, so looking saves nothing */
    bool must_keep;  /* even before anyone has moved */
} Saved;

/* A hash of a record's text. */
uint64_t saved_hash_record(const Record *record);

/* The system can fail to read or write, or a file can be refused, as a damaged record is. */
typedef enum { FILE_OK, FILE_FAILED, FILE_REFUSED } FileStatus;

/* Opens a record in the archive, for saved_free. The error names the file, and the line. */
FileStatus saved_load(Saved *saved, const char *path, Text *error);
void saved_free(Saved *saved);

/* Builds a loaded game's table. If memory runs out, it frees `saved` and returns false. */
bool saved_solve(Saved *saved, Text *error);

/* Notes the record as it is now, so that nothing is saved until it changes. */
void saved_mark_loaded(Saved *saved);

/* The folder of the archive in which it belongs. */
Folder saved_folder(const Saved *saved);

/* What became of one file in a save. */
typedef enum {
    SAVE_NEEDLESS,
    SAVE_DONE,
    SAVE_FAILED,
    SAVE_OVERTAKEN, /* another copy of the program wrote it first, and it was left to that one */
} SaveStatus;

/* Each saves if anything has changed; with SAVE_FAILED, `error` is the cause. A game that is
 * overtaken goes on in a new file of the archive, as practice, and without its named file. */
SaveStatus saved_save_archived(Saved *saved, Text *error);
SaveStatus saved_save_named(Saved *saved, Text *error);

/* Whether the archive's file is as it was last seen. */
bool saved_is_current(const Saved *saved);

/* Whether the archive has it as it is now. */
bool saved_is_archived(const Saved *saved);

/* Leaves the archive's file as it is: from now on this is another game. */
void saved_detach(Saved *saved);
