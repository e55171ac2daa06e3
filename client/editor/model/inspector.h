// Properties as the panel shows and changes them, with whatever else has to change along with one.
#pragma once

#include "editor/model/pieces.h"

// In each of these, no piece means the map itself.

// Whether it makes any difference, as the piece's other properties stand.
bool inspector_shows(Draft *draft, MapObject piece, PropertyId id);
// What is in force, be it given or not.
int32_t inspector_number(Draft *draft, MapObject piece, PropertyId id);
const char *inspector_text(Draft *draft, MapObject piece, PropertyId id);
void inspector_set_number(Draft *draft, MapObject piece, PropertyId id, int32_t number);
void inspector_set_text(Draft *draft, MapObject piece, PropertyId id, const char *text);
// Back to its default.
void inspector_reset(Draft *draft, MapObject piece, PropertyId id);
// To its next value, or with a `way` of -1 its last. Text is left as it is.
void inspector_step(Draft *draft, MapObject piece, PropertyId id, int32_t way);
