// What a carpenter does without being asked, so that a piece works as soon as it is put down: it is stood on
// the floor, tied to its neighbours, and given the hole that it needs.
#pragma once

#include "editor/model/store.h"

typedef enum { STRETCH_NONE, STRETCH_ACROSS, STRETCH_BOTH_WAYS } Stretch;

// How its rectangle has a meaning that is worth dragging out.
Stretch carpentry_stretch(const Draft *draft, const ObjectType *type);
// Where feet come to rest from that pixel: out of any ground, and down to a floor or deck if one is near.
Place carpentry_footing(Draft *draft, Place at);
// The box that a new piece would have, from a press at one pixel and a release at another.
Area carpentry_plan(Draft *draft, const Stuff *stuff, Place from, Place to);
// Adds it; but there is only one start, which is moved.
json_t *carpentry_put(Draft *draft, const Stuff *stuff, Area box);

// One piece, dragged. It keeps to a floor that is close.
void carpentry_move(Draft *draft, const Store *store, Piece piece, Place by);
// Stands on top of new ground whatever it has buried within those cells, unless it is as high as a wall.
void carpentry_dig_out(Draft *draft, const Store *store, Area cells);
// These cut and mend the hole under a trapdoor too.
void carpentry_reshape(Draft *draft, Piece piece, Area box);
void carpentry_remove(Draft *draft, Piece piece);
// No piece as `to` undoes the link. A door that led nowhere then leads back.
void carpentry_link(Draft *draft, Piece from, PropertyId link, Piece to);
// Sets where a deck goes, and keeps its pace.
void carpentry_send_deck(Draft *draft, json_t *deck, Place travel);
