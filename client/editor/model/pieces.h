// Finding, adding, moving and removing the objects of a draft.
#pragma once

#include "editor/model/draft.h"

// Each gives no piece if there is none.
MapObject piece_of(Draft *draft, const json_t *object);
MapObject piece_with_id(Draft *draft, int32_t id);
MapObject piece_first(Draft *draft, int32_t kind);
// What the link leads to.
MapObject piece_linked(Draft *draft, const json_t *object, PropertyId link);

static inline bool piece_is(MapObject piece, int32_t kind)
{
    return piece.type && piece.type->kind == kind;
}

bool piece_may_link(MapObject from, PropertyId link, MapObject to);
bool piece_faces_left(MapObject piece);
// Its "name", or "".
const char *piece_name(MapObject piece);

// These two give it a new id, and put it on the layer that holds its like. NULL if memory ran out.
json_t *piece_add(Draft *draft, const ObjectType *type, const char *name, Area box);
// Takes over `object`.
json_t *piece_adopt(Draft *draft, json_t *object, Area box);
void piece_set_box(Draft *draft, MapObject piece, Area box);
// Links to it go too.
void piece_remove(Draft *draft, MapObject piece);
