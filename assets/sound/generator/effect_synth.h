// Synthesises the sound effects from the recipes in effects.json.
#pragma once

#include "base/error.h"

// Writes FOLDER/NAME-N.wav for each variant of each recipe in the file.
bool effect_recipes_render(const char *recipes_path, const char *folder, Error *error);
