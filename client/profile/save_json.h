// A saved run as JSON. Things are named by the map's ids and tricks by their names, so that a save outlives
// edits to its stage. Private to this folder.
#pragma once

#include "base/json_document.h"
#include "content/content.h"
#include "profile/save_file.h"

enum { SAVE_VERSION = 1 };

json_t *saved_run_to_json(const SavedRun *saved);
void saved_run_from_json(const Fields *file, const Content *content, SavedRun *saved);
