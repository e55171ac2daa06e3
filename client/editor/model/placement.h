// Putting pieces down and moving them, so that each works at once: it is stood on the floor, tied to its
// neighbours, and given the hole that it needs.
#pragma once

#include "editor/model/palette.h"

typedef enum { STRETCH_NONE, STRETCH_ACROSS, STRETCH_BOTH_WAYS } Stretch;

// How its rectangle has a meaning that is worth dragging out.
Stretch placement_stretch(const Draft *draft, const ObjectType *type);
// Where feet come to rest from that pixel: out of any ground, and down to a floor or deck if one is near.
Coord placement_footing(Draft *draft, Coord at);
// The box that a new piece would have, from a press at one pixel and a release at another.
Area placement_box(Draft *draft, const Brush *brush, Coord from, Coord to);
// Adds it; but there is only one start, which is moved.
json_t *placement_add(Draft *draft, const Brush *brush, Area box);

// One piece, dragged. It keeps to a floor that is close.
void placement_move(Draft *draft, const Palette *palette, MapObject piece, Coord by);
// Stands on top of new ground whatever it has buried within those cells, unless it is as high as a wall.
void placement_unbury(Draft *draft, const Palette *palette, Area cells);
// These cut and mend the hole under a trapdoor too.
void placement_reshape(Draft *draft, MapObject piece, Area box);
void placement_remove(Draft *draft, MapObject piece);
