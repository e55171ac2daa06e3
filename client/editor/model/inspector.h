// Turning a property to its next value, and whatever else has to change with it.
#pragma once

#include "editor/model/pieces.h"

// In each of these, no piece means the map itself.
json_t *inspector_owner(Draft *draft, Piece piece);
// Whether it makes any difference, as the piece's other properties stand.
bool inspector_shows(Draft *draft, Piece piece, PropertyId id);
// What is in force, be it given or not.
int32_t inspector_number(Draft *draft, Piece piece, PropertyId id);
const char *inspector_text(Draft *draft, Piece piece, PropertyId id);
void inspector_set_number(Draft *draft, Piece piece, PropertyId id, int32_t number);
// `way` is -1 or 1. Text is left as it is.
void inspector_step(Draft *draft, Piece piece, PropertyId id, int32_t way);
