/* Makes a failure smaller, for as long as it fails in the same way and there is time. */
#pragma once

#include "check/trial.h"

/* `piles` is room for a row as long as the failure's. False if it stays as it was. */
bool shrink(Trial *trial, int64_t *piles);
