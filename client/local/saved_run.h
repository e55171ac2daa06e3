// A bookmark as JSON. Things are named by the map's ids and tricks by their names, so that a save outlives
// edits to its stage. Private to this folder.
#pragma once

#include "base/document.h"
#include "local/saves.h"

json_t *saved_run_to_json(const Level *stage, const Bookmark *bookmark);
void saved_run_from_json(const Fields *file, const Content *content, SavedRun *saved);
