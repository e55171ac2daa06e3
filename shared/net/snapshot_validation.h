// Whether what came from a server or a file is safe to predict from, to draw and to sound.
#pragma once

#include "net/snapshot_schema.h"

bool tableau_is_valid(const Schema *schema, const Playlist *playlist, const Tableau *tableau);
// For the events of a valid tableau, whose ring may still hold some of an earlier stage.
bool event_is_valid(const Rules *rules, const Event *event);
