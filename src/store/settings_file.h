/* The file of settings that are remembered from run to run. */
#pragma once

#include "store/settings.h"

/* Lays the text of a settings file over `settings`; see fields_begin for `bytes`. Good lines count
 * even when it returns false with the first bad one. */
bool settings_file_read(char *bytes, size_t size, Settings *settings, Text *error);

/* The same for the user's file, if there is one. */
bool settings_file_load(Settings *settings, Text *error);

/* Stores this one setting, if it is of those that are remembered. The rest of `settings` may come
 * from options, and is not stored. A damaged file is left untouched. False with the cause. */
bool settings_file_store(const Settings *settings, Setting setting, Text *error);
