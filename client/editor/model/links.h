// Tying one piece to another, along with whatever else the tie needs in order to work.
#pragma once

#include "editor/model/pieces.h"

// No piece as `to` undoes the link. A door that led nowhere then leads back.
void link_set(Draft *draft, MapObject from, PropertyId link, MapObject to);
// A lever takes a machine that is near, and a door the nearest that leads nowhere yet.
void link_to_nearest(Draft *draft, json_t *object, PropertyId link);
// It rides the deck that it stands on, or else none.
void link_to_deck_under(Draft *draft, json_t *object);
