/* Blanks the prose that was copied along with some code. */
#pragma once

#include "check/toolchain.h"

/* `skeleton` has room for the text, and is left as that of what remains. */
void surround_drop(Toolchain toolchain, char *text, char *skeleton);
