// Makes the effects from their recipes.
#pragma once

#include "base/error.h"

// Writes FOLDER/NAME-TAKE.wav for each take of each recipe in the file.
bool foley_record(const char *recipes_path, const char *folder, Error *error);
