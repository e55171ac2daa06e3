// Turning a property to its next value, and whatever else has to change with it.
#pragma once

#include "editor/model/pieces.h"

// In each of these, no piece means the map itself.
json_t *dial_owner(Draft *draft, Piece piece);
// Whether it makes any difference, as the piece's other properties stand.
bool dial_matters(Draft *draft, Piece piece, PropertyId id);
// What is in force, be it given or not.
int32_t dial_number(Draft *draft, Piece piece, PropertyId id);
const char *dial_text(Draft *draft, Piece piece, PropertyId id);
void dial_set_number(Draft *draft, Piece piece, PropertyId id, int32_t number);
// `way` is -1 or 1. Text is left as it is.
void dial_turn(Draft *draft, Piece piece, PropertyId id, int32_t way);
