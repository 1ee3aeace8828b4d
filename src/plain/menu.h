/* The menu in lines. */
#pragma once

#include "referee/visit.h"

/* Reads commands until quit or the end of input. */
void plain_menu(Visit *visit);
