#include "editor/model/palette.h"

#include "editor/model/pieces.h"

#include <stdio.h>
#include <string.h>

enum { PICK_MARGIN = 6, SCENERY_HANDICAP = 16 };

static void add(Palette *palette, const char *name, Brush brush)
{
    if (palette->count < BRUSH_CAP && snprintf(brush.name, sizeof brush.name, "%s", name) < NAME_SIZE)
        palette->brushes[palette->count++] = brush;
}

bool type_flies(const Draft *draft, const ObjectType *type)
{
    int32_t behaviour = type->kind == THING_PUPPET ? draft->cast->types[type->actor_type].behaviour : -1;
    return behaviour == BEHAVIOUR_MOTH || behaviour == BEHAVIOUR_MOON;
}

void palette_fill(Palette *palette, const Draft *draft)
{
    const Catalogue *catalogue = &draft->catalogue;
    static const Drawer DRAWERS[GROUP_COUNT] = {[GROUP_MARKER] = DRAWER_MARKS,
                                                [GROUP_PUPPET] = DRAWER_PUPPETS,
                                                [GROUP_PICKUP] = DRAWER_PICKUPS,
                                                [GROUP_MACHINE] = DRAWER_MACHINES,
                                                [GROUP_SCENERY] = DRAWER_MARKS};
    palette->count = 0;
    for (Tile tile = TILE_SOLID; tile < TILE_KIND_COUNT; tile++)
        add(palette, TILE_TYPES[tile].name, (Brush){.drawer = DRAWER_GROUND, .tile = tile});
    for (Drawer drawer = DRAWER_MARKS; drawer < DRAWER_SCENERY; drawer++)
        for (const ObjectType *type = catalogue->types; type < catalogue->types + catalogue->count; type++)
            if (DRAWERS[type->group] == drawer && type->kind != OBJECT_DRESSING)
                add(palette, type->name,
                    (Brush){.drawer = drawer, .type = type, .flies = type_flies(draft, type)});
    json_t *names = catalogue_assets(ASSET_DRESSING);
    for (size_t at = 0; at < json_array_size(names); at++)
        add(palette, json_string_value(json_array_get(names, at)),
            (Brush){.drawer = DRAWER_SCENERY, .type = catalogue_find(catalogue, "dressing")});
    json_decref(names);
}

const Brush *palette_named(const Palette *palette, const char *name)
{
    for (const Brush *brush = palette->brushes; brush < palette->brushes + palette->count; brush++)
        if (strcmp(brush->name, name) == 0)
            return brush;
    return NULL;
}

const Brush *palette_brush_of(const Palette *palette, MapObject piece)
{
    const char *name = piece_is(piece, OBJECT_DRESSING) ? piece_name(piece) : NULL;
    for (const Brush *brush = palette->brushes; piece.type && brush < palette->brushes + palette->count;
         brush++)
        if (brush->type == piece.type && (!name || strcmp(brush->name, name) == 0))
            return brush;
    return NULL;
}

Area palette_extent(const Palette *palette, MapObject piece)
{
    const Brush *brush = palette_brush_of(palette, piece);
    if (!brush || brush->look.width == 0)
        return piece.box;
    return area_moved(brush->look, area_feet(piece.box));
}

static bool is_at(const Palette *palette, MapObject piece, Coord at)
{
    // A room is taken by its rim, or nothing else could be.
    if (piece_is(piece, OBJECT_ROOM))
        return area_holds(piece.box, at) && !area_holds(area_grown(piece.box, -TILE_PIXELS * 3 / 4), at);
    return area_holds(area_grown(piece.box, PICK_MARGIN), at) ||
           area_holds(palette_extent(palette, piece), at);
}

// With no piece as `from`, any will do.
static MapObject pick(const Palette *palette, Draft *draft, Coord at, MapObject from, PropertyId link)
{
    MapObjects pieces = draft_pieces(draft);
    MapObject best = {0};
    double least = 0;
    for (const MapObject *piece = pieces.each; piece < pieces.each + pieces.count; piece++) {
        if ((from.json && !piece_may_link(from, link, *piece)) || !is_at(palette, *piece, at))
            continue;
        Area extent = palette_extent(palette, *piece);
        // Whatever plays a part comes before the scenery behind it.
        double size =
            (double)extent.width * extent.height * (piece_is(*piece, OBJECT_DRESSING) ? SCENERY_HANDICAP : 1);
        if (!best.json || size <= least) {
            best = *piece;
            least = size;
        }
    }
    return best;
}

MapObject palette_piece_at(const Palette *palette, Draft *draft, Coord at)
{
    return pick(palette, draft, at, (MapObject){0}, PROPERTY_COUNT);
}

MapObject palette_link_target_at(const Palette *palette, Draft *draft, Coord at, MapObject from,
                                 PropertyId link)
{
    return pick(palette, draft, at, from, link);
}
