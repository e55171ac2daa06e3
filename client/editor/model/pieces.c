#include "editor/model/pieces.h"

#include "editor/model/properties.h"

#include <math.h>

MapObject piece_of(Draft *draft, const json_t *object)
{
    MapObjects pieces = draft_pieces(draft);
    for (int32_t at = 0; object && at < pieces.count; at++)
        if (pieces.each[at].json == object)
            return pieces.each[at];
    return (MapObject){0};
}

MapObject piece_with_id(Draft *draft, int32_t id)
{
    MapObjects pieces = draft_pieces(draft);
    for (int32_t at = 0; id != 0 && at < pieces.count; at++)
        if (pieces.each[at].id == id)
            return pieces.each[at];
    return (MapObject){0};
}

MapObject piece_first(Draft *draft, int32_t kind)
{
    MapObjects pieces = draft_pieces(draft);
    for (int32_t at = 0; at < pieces.count; at++)
        if (piece_is(pieces.each[at], kind))
            return pieces.each[at];
    return (MapObject){0};
}

MapObject piece_linked(Draft *draft, const json_t *object, PropertyId link)
{
    return piece_with_id(draft, property_number(object, link));
}

bool piece_may_link(MapObject from, PropertyId link, MapObject to)
{
    return to.type && to.json != from.json && property_info(link)->links_to(to.type->kind);
}

bool piece_faces_left(MapObject piece)
{
    if (property_value(piece.json, PROPERTY_FACING))
        return property_is(piece.json, PROPERTY_FACING, "left");
    if (piece_is(piece, THING_WIND))
        return property_number(piece.json, PROPERTY_SPEED_X) <= 0;
    return piece_is(piece, THING_PUPPET) || piece_is(piece, THING_WING_DOOR);
}

const char *piece_name(MapObject piece)
{
    const char *name = json_string_value(json_object_get(piece.json, "name"));
    return name ? name : "";
}

static int32_t take_id(Draft *draft)
{
    json_t *document = draft_document(draft);
    MapObjects pieces = draft_pieces(draft);
    int32_t last = max_i32(whole_member(document, "nextobjectid"), 1) - 1;
    for (int32_t at = 0; at < pieces.count; at++)
        last = max_i32(last, pieces.each[at].id);
    last = min_i32(last, INT32_MAX - 2);
    history_set(&draft->history, document, "nextobjectid", json_integer(last + 2));
    return last + 1;
}

static int32_t layer_for(Draft *draft, const ObjectType *type)
{
    if (draft->object_layers.count == 0)
        draft_add_layer(draft, json_pack("{ssssssso}", "name", "objects", "type", "objectgroup", "draworder",
                                         "topdown", "objects", json_array()));
    MapObjects pieces = draft_pieces(draft);
    int32_t layer = draft->object_layers.count - 1;
    for (const MapObject *piece = pieces.each; type && piece < pieces.each + pieces.count; piece++) {
        if (piece->type == type)
            return piece->layer;
        if (piece->type && piece->type->group == type->group)
            layer = piece->layer;
    }
    return layer;
}

json_t *piece_adopt(Draft *draft, json_t *object, Area box)
{
    const ObjectType *type = draft_type_of(draft, object);
    int32_t layer = layer_for(draft, type);
    if (layer < 0 || json_object_set_new(object, "id", json_integer(take_id(draft))) != 0) {
        json_decref(object);
        return NULL;
    }
    // Where rooms overlap the first one counts, and the newest is the one that is meant.
    json_t *list = draft->object_layers.each[layer].list;
    size_t index = type && type->kind == OBJECT_ROOM ? 0 : json_array_size(list);
    history_insert(&draft->history, list, index, object);
    if (draft->history.out_of_memory)
        return NULL;
    MapObject piece = piece_of(draft, json_array_get(list, index));
    piece_set_box(draft, piece, box);
    return piece.json;
}

json_t *piece_add(Draft *draft, const ObjectType *type, const char *name, Area box)
{
    return piece_adopt(draft,
                       json_pack("{sisssssisisisisisb}", "id", 0, "type", type->name, "name", name, "x", 0,
                                 "y", 0, "width", box.width, "height", box.height, "rotation", 0, "visible",
                                 true),
                       box);
}

// Any fraction that Tiled gave it is kept.
static void add_to(Draft *draft, json_t *object, const char *key, int32_t more)
{
    double sum = json_number_value(json_object_get(object, key)) + more;
    bool whole = sum == floor(sum) && fabs(sum) < INT32_MAX;
    if (more != 0)
        history_set(&draft->history, object, key, whole ? json_integer((json_int_t)sum) : json_real(sum));
}

void piece_set_box(Draft *draft, MapObject piece, Area box)
{
    if (!piece.json)
        return;
    if (box.width != piece.box.width || box.height != piece.box.height) {
        add_to(draft, piece.json, "width", box.width - piece.box.width);
        add_to(draft, piece.json, "height", box.height - piece.box.height);
        piece = piece_of(draft, piece.json); // a tile object's corner moves with its size
    }
    add_to(draft, piece.json, "x", box.x - piece.box.x);
    add_to(draft, piece.json, "y", box.y - piece.box.y);
}

void piece_remove(Draft *draft, MapObject piece)
{
    if (!piece.json)
        return;
    MapObjects pieces = draft_pieces(draft);
    for (const MapObject *other = pieces.each; piece.id != 0 && other < pieces.each + pieces.count; other++)
        for (int32_t at = 0; other->type && at < other->type->property_count; at++) {
            PropertyId id = other->type->properties[at];
            if (property_info(id)->kind == VALUE_LINK && property_number(other->json, id) == piece.id)
                property_clear(draft, other->json, id);
        }
    json_t *list = draft->object_layers.each[piece.layer].list;
    for (size_t index = json_array_size(list); index-- > 0;)
        if (json_array_get(list, index) == piece.json)
            history_remove(&draft->history, list, index);
}
