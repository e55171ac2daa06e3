// Makes the effects from their recipes.
#pragma once

#include "base/error.h"

// Writes FOLDER/NAME-TAKE.wav for each take of each recipe in the file.
bool effect_recipes_render(const char *recipes_path, const char *folder, Error *error);
