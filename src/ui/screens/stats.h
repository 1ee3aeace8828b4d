/* Results, accuracy and progress. */
#pragma once

#include "ui/app.h"

void stats_open(App *app);
