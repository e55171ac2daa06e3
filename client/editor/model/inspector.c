#include "editor/model/inspector.h"

#include "editor/model/decks.h"
#include "editor/model/links.h"
#include "editor/model/properties.h"

#include <string.h>

enum { FIRST_PERIOD_TICKS = 240 };

static json_t *owner_of(Draft *draft, MapObject piece)
{
    return piece.json ? piece.json : draft_document(draft);
}

bool inspector_shows(Draft *draft, MapObject piece, PropertyId id)
{
    const json_t *owner = owner_of(draft, piece);
    if (property_value(owner, id))
        return true;
    switch (id) {
    case PROPERTY_CRANK:
        return piece_first(draft, THING_CRANK).json;
    case PROPERTY_RIDES:
        return piece_is(piece, THING_CRANK) || piece_first(draft, THING_DECK).json;
    case PROPERTY_PARTNER:
        return property_is(owner, PROPERTY_DRIVE, "weight");
    case PROPERTY_ON:
    case PROPERTY_PHASE:
        return property_number(owner, PROPERTY_PERIOD) > 0;
    case PROPERTY_FACING:
        return !piece_is(piece, THING_PICKUP) && !piece_is(piece, THING_DECK) &&
               !piece_is(piece, THING_TRAPDOOR) && !piece_is(piece, THING_SANDBAG) &&
               !piece_is(piece, THING_SECRET);
    default:
        return true;
    }
}

int32_t inspector_number(Draft *draft, MapObject piece, PropertyId id)
{
    const json_t *owner = owner_of(draft, piece);
    if (property_value(owner, id))
        return property_number(owner, id);
    if (id == PROPERTY_ON)
        return property_number(owner, PROPERTY_PERIOD) / 3;
    if (id >= PROPERTY_FIRST_OF_TUNING)
        return catalogue_tuned(property_string(owner, PROPERTY_TUNING), id);
    return id == PROPERTY_ROOM_DARK ? property_number(draft_document(draft), PROPERTY_DARK)
                                    : property_info(id)->default_number;
}

const char *inspector_text(Draft *draft, MapObject piece, PropertyId id)
{
    const json_t *owner = owner_of(draft, piece);
    if (id == PROPERTY_FACING)
        return piece_faces_left(piece) ? "left" : "right";
    if (id == PROPERTY_ROOM_SET && !*property_string(owner, id))
        return property_string(draft_document(draft), PROPERTY_SET);
    return property_string(owner, id);
}

// The caller releases it.
static json_t *names_for(Draft *draft, PropertyId id)
{
    const Property *property = property_info(id);
    if (property->kind == VALUE_ASSET)
        return catalogue_assets(property->asset);
    json_t *names = json_array();
    for (int32_t at = 0; at < property->choice_count; at++)
        if (id != PROPERTY_TEMPERAMENT || at != TEMPERAMENT_BOARDER || piece_first(draft, THING_CRANK).json)
            json_array_append_new(names, json_string(property->choices[at]));
    const Cast *cast = draft->cast;
    for (int32_t part = 0; property->kind == VALUE_PUPPETS && part < cast->count; part++)
        if (cast->types[part].card > 0 && !cast->types[part].boss)
            json_array_append_new(names, json_string(cast->names[part]));
    return names;
}

// Rooms that name the stage's own scenery, as those of the shipped acts do, go along with it.
static void change_rooms(Draft *draft, const char *old, const char *name)
{
    MapObjects pieces = draft_pieces(draft);
    for (const MapObject *piece = pieces.each; piece < pieces.each + pieces.count; piece++)
        if (piece_is(*piece, OBJECT_ROOM) && property_is(piece->json, PROPERTY_ROOM_SET, old))
            property_set_text(draft, piece->json, PROPERTY_ROOM_SET, name);
}

static void choose(Draft *draft, MapObject piece, PropertyId id, const char *name)
{
    json_t *owner = owner_of(draft, piece);
    if (id == PROPERTY_SET)
        change_rooms(draft, property_string(owner, id), name);
    if (id == PROPERTY_DRIVE && property_number(owner, PROPERTY_PERIOD) < 2)
        deck_set_travel(draft, owner, (Coord){4 * TILE_PIXELS, 0});
    if (id == PROPERTY_DRIVE && strcmp(name, "weight") != 0)
        property_clear(draft, owner, PROPERTY_PARTNER);
    if (id == PROPERTY_TEMPERAMENT)
        link_set(draft, piece, PROPERTY_CRANK,
                 strcmp(name, "boarder") == 0 ? piece_first(draft, THING_CRANK) : (MapObject){0});
    property_set_text(draft, owner, id, name);
}

static void step_name(Draft *draft, MapObject piece, PropertyId id, int32_t way)
{
    json_t *names = names_for(draft, id);
    int32_t count = (int32_t)json_array_size(names);
    int32_t next = 0;
    for (int32_t at = 0; at < count; at++)
        if (strcmp(json_string_value(json_array_get(names, (size_t)at)), inspector_text(draft, piece, id)) ==
            0)
            next = (at + way + count) % count;
    if (count > 0)
        choose(draft, piece, id, json_string_value(json_array_get(names, (size_t)next)));
    json_decref(names);
}

// Through the pieces that it may lead to, and then to none.
static void step_link(Draft *draft, MapObject piece, PropertyId id, int32_t way)
{
    MapObjects pieces = draft_pieces(draft);
    int32_t linked = property_number(piece.json, id);
    int32_t at = way > 0 ? -1 : pieces.count;
    for (int32_t each = 0; linked != 0 && each < pieces.count; each++)
        if (pieces.each[each].id == linked)
            at = each;
    do
        at += way;
    while (at >= 0 && at < pieces.count && !piece_may_link(piece, id, pieces.each[at]));
    link_set(draft, piece, id, at >= 0 && at < pieces.count ? pieces.each[at] : (MapObject){0});
}

void inspector_set_text(Draft *draft, MapObject piece, PropertyId id, const char *text)
{
    property_set_text(draft, owner_of(draft, piece), id, text);
}

void inspector_set_number(Draft *draft, MapObject piece, PropertyId id, int32_t number)
{
    // What always works would pay no heed to a period.
    if (id == PROPERTY_PERIOD && number > 0)
        property_clear(draft, piece.json, PROPERTY_ALWAYS);
    property_set_number(draft, owner_of(draft, piece), id, number);
}

void inspector_reset(Draft *draft, MapObject piece, PropertyId id)
{
    // A boarder and its crank come and go together.
    if (piece.json && (id == PROPERTY_CRANK || id == PROPERTY_TEMPERAMENT))
        link_set(draft, piece, PROPERTY_CRANK, (MapObject){0});
    property_clear(draft, owner_of(draft, piece), id);
}

static void step_number(Draft *draft, MapObject piece, PropertyId id, int32_t way)
{
    const Property *property = property_info(id);
    int32_t number = clamp_i32(inspector_number(draft, piece, id), property->low, property->high);
    bool first_period = id == PROPERTY_PERIOD && number == 0 && way > 0;
    inspector_set_number(draft, piece, id, first_period ? FIRST_PERIOD_TICKS : number + way * property->step);
}

void inspector_step(Draft *draft, MapObject piece, PropertyId id, int32_t way)
{
    switch (property_info(id)->kind) {
    case VALUE_FLAG:
        property_set_number(draft, owner_of(draft, piece), id, !inspector_number(draft, piece, id));
        break;
    case VALUE_WHOLE:
    case VALUE_NUMBER:
        step_number(draft, piece, id, way);
        break;
    case VALUE_LINK:
        step_link(draft, piece, id, way);
        break;
    case VALUE_TEXT:
        break;
    default:
        step_name(draft, piece, id, way);
        break;
    }
}
