/* Writes the files that a compiler is given: the listing as a judge would have it, and a harness.
 */
#pragma once

#include "check/entry_point.h"
#include "check/process.h"
#include "check/source.h"

/* Changes to a listing, by the patterns of its language. Lines keep their numbers. */

enum { MOST_GROUPS = 6 };

/* Of one pattern. Each costs a pass over the listing, and no real solution has more. */
enum { MOST_SIGHTINGS = 100 };

/* Where a pattern was found in the code. Group 1 is to be replaced; the rest is context. */
typedef struct {
    Extent groups[MOST_GROUPS];
} Sighting;

/* The first at or after `from`. */
bool rewrite_find(const Listing *listing, const regex_t *pattern, int from, Sighting *sighting);

/* Up to MOST_SIGHTINGS, by the `index`-th pattern of a key. Returns how many. */
int rewrite_find_all(const Listing *listing, const char *key, int index, Sighting *sightings);

/* Puts `template` in the place of group 1, with the later groups for {2} to {5}. Returns the end
 * of what was put in, or -1 when memory runs out. */
int rewrite_match(Listing *listing, const Sighting *sighting, const char *template);

/* The same for each that is found from `from` on. False when memory runs out. */
bool rewrite_each(Listing *listing, const regex_t *pattern, int from, const char *template);

/* The same for each pattern under `key`, with the template of its place under "`key`-to". */
bool rewrite_all(Listing *listing, const char *key);

/* Strings that name the author's input and output files come to name the standard streams. */
bool rewrite_file_names(Listing *listing);

/* The row that an article's program has written into it. With the row of each trial in its place,
 * the author's own driver sets up the tables and globals, and prints the answer. */

enum { LONGEST_FIXED = 16 };

bool example_exists(const Listing *listing);

/* The example's count, if it is also in a constant or a table's size, which cannot follow the
 * row; otherwise 0. */
int example_fixed_count(const Listing *listing);

/* Makes the last example read the trial's row; earlier ones run as they did. False when
 * memory runs out. */
bool example_replace(Listing *listing, bool is_fixed);

/* Writes the files that a compiler is given: the listing as a judge would have it, and a harness.
 */

/* Changes its own copy of the listing only. False with the cause. */
bool assembly_write(const Workshop *workshop, const Listing *listing, const Target *target,
                    Text *error);
