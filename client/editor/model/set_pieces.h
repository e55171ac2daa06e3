// What keeps a draft's set pieces working as they are edited: their sizes and their casts.
#pragma once

#include "editor/model/palette.h"
#include "editor/model/selection.h"

// The set piece that holds a puppet or a machine, as the loader judges it; or "no object".
MapObject set_piece_round(Draft *draft, MapObject object);
// The nearest legal size, within the map and with its bottom on a floor.
Area set_piece_fit(Draft *draft, Area box);
// Whether the air over it is open, and a floor nearby is high enough for Tansy to glide across from.
bool set_piece_is_too_low(Draft *draft, MapObject piece);
// Moves it, and its puppets with it.
void set_piece_move(Draft *draft, MapObject piece, Coord by);
// Gives a new set piece two puppets, unless it has closed round some.
void set_piece_add_first_cast(Draft *draft, const json_t *json);

typedef struct {
    int32_t waves, puppets, spares;
} SetPieceSummary;

SetPieceSummary set_piece_summary(Draft *draft, MapObject piece);

// Call it before an edit: `enclosed` becomes the objects that are inside set pieces.
void set_pieces_note_enclosed(Draft *draft, Selection *enclosed);
// And this after it. A puppet that has come inside joins the first wave, and whatever has left, or is
// `placed` outside, is in no cast.
void set_pieces_recast(Draft *draft, const Selection *enclosed, const Selection *placed);

// Makes this a stage for duels: the start is put inside a set piece that ends the stage, and the exits go.
// Returns the set piece, or NULL if there is no start.
json_t *set_pieces_make_duel_stage(Draft *draft, const Palette *palette);
