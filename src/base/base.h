/* What every part of the program can count on: the C library (by way of util.h), short strings,
 * translation and allocation. Each header outside this folder includes it, directly or through
 * another, so a file lists only the parts of the game and of POSIX that it uses. */
#pragma once

#include "base/lang.h"
#include "base/memory.h"
#include "base/text.h"
