/* Clears a listing of what its function does not need, and a compiler might refuse: test code,
 * old versions, and whatever nothing calls. */
#pragma once

#include "check/target.h"

/* Returns the statements of a main that must run before each call. A language with no pattern for
 * tests is left as it is: its harness copes. */
Text clearing_run(Listing *listing, const Target *target);
