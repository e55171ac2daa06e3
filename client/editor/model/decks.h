// A deck's path, and the pieces that ride it.
#pragma once

#include "editor/model/draft.h"

// A new deck goes this far across.
enum { USUAL_TRAVEL_PIXELS = 240 };

// How far it goes, in pixels; nowhere if it has no drive.
Coord deck_travel(const json_t *deck);
// Sets where it goes, and keeps its pace. One that was still is given clockwork.
void deck_set_travel(Draft *draft, json_t *deck, Coord travel);
void deck_move_riders(Draft *draft, MapObject deck, Coord by);
