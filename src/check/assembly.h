/* Writes the files that a compiler is given: the listing as a judge would have it, and a harness.
 */
#pragma once

#include "check/target.h"
#include "check/workshop.h"

/* Changes its own copy of the listing only. False with the cause. */
bool assembly_write(const Workshop *workshop, const Listing *listing, const Target *target,
                    Text *error);
