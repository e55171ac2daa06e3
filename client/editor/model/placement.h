// Placing, moving and linking objects so that each works at once: it is put on the floor, linked to its
// neighbours and given its first properties. All of it follows from the object's ObjectType.
#pragma once

#include "editor/model/palette.h"

// Where feet come to rest from that pixel: up out of any ground, or down to a nearby floor or platform.
Coord placement_floor_at(Draft *draft, Coord at);
// The box of a new object that is dragged out from one pixel to another.
Area placement_box(Draft *draft, const Brush *brush, Coord from, Coord to);
// Adds the object; a stage has only one start, which is moved instead. NULL if memory ran out.
json_t *placement_add(Draft *draft, const Brush *brush, Area box);
// Moves one object and its riders. A standing object snaps to a nearby floor.
void placement_move(Draft *draft, const Palette *palette, MapObject object, Coord by);
// Lifts the objects that new ground has buried within those cells, unless the ground is as high as a wall.
void placement_lift_buried(Draft *draft, const Palette *palette, Area cells);
// The grid, in pixels, to which the object's moves and edges snap.
int32_t placement_grid_step(MapObject object);

// An object that is set in the floor has a hole under it, which these two move or fill.
void placement_set_box(Draft *draft, MapObject object, Area box);
void placement_remove(Draft *draft, MapObject object);
void placement_fill_hole(Draft *draft, MapObject object);

// Sets a link and the properties that depend on it. "No object" as `to` clears the link.
void placement_link(Draft *draft, MapObject from, PropertyId link, MapObject to);

// How far the object travels along its path, in pixels; (0, 0) if it has no path or nothing drives it.
Coord placement_travel(MapObject object);
// Sets the path and scales the period, so that the speed stays the same. A still object gets the clock drive.
void placement_set_travel(Draft *draft, MapObject object, Coord travel);
