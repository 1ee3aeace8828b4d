/* What a program that has failed had to say, cut down to the lines that matter and cleaned. */
#pragma once

#include "check/process.h"

/* A few lines with \n between: from the first that tells of an error, or else the last. */
Text complaint_lines(const Capture *errors, bool prefers_last);

/* How it ended: by a signal or with a code. */
Text complaint_ending(int status);
