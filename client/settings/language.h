// Which language the settings ask for.
#pragma once

#include "settings/settings.h"

// Speaks the language of that code, or the system's if it is "" or not offered. It is cheap when nothing
// changes. A catalogue that cannot be read is named on stderr, once.
void settings_apply_language(const char *code);
// Speaks the language that a settings file names, quietly, so that whatever is wrong with the rest of the
// file or with the flags can be said in it.
void settings_apply_language_of_file(const char *path);
