#include "editor/model/palette.h"

#include <stdio.h>
#include <string.h>

enum { PICK_MARGIN_PIXELS = 6, ROOM_BORDER_PIXELS = TILE_PIXELS * 3 / 4, SCENERY_PICK_PENALTY = 16 };

static void add_brush(Palette *palette, const char *name, Brush brush)
{
    if (palette->count < BRUSH_CAP && snprintf(brush.name, sizeof brush.name, "%s", name) < NAME_SIZE)
        palette->brushes[palette->count++] = brush;
}

void palette_fill(Palette *palette, const Catalogue *catalogue)
{
    // The scenery tab holds the dressing; the group's other type, the room, goes with the markers.
    static const PaletteTab TABS[GROUP_COUNT] = {[GROUP_MARKER] = TAB_MARKERS,
                                                 [GROUP_PUPPET] = TAB_PUPPETS,
                                                 [GROUP_PICKUP] = TAB_PICKUPS,
                                                 [GROUP_MACHINE] = TAB_MACHINES,
                                                 [GROUP_SCENERY] = TAB_MARKERS};
    palette->count = 0;
    for (Tile tile = TILE_SOLID; tile < TILE_KIND_COUNT; tile++)
        add_brush(palette, TILE_TYPES[tile].name, (Brush){.tab = TAB_TILES, .tile = tile});
    for (PaletteTab tab = 0; tab < TAB_COUNT; tab++)
        for (const ObjectType *type = catalogue->types; type < catalogue->types + catalogue->count; type++)
            if (TABS[type->group] == tab && type->kind != OBJECT_DRESSING)
                add_brush(palette, type->name, (Brush){.tab = tab, .type = type});
    json_t *names = catalogue_assets(ASSET_DRESSING);
    for (size_t at = 0; at < json_array_size(names); at++)
        add_brush(palette, json_string_value(json_array_get(names, at)),
                  (Brush){.tab = TAB_SCENERY, .type = catalogue_find(catalogue, "dressing")});
    json_decref(names);
}

const Brush *palette_find(const Palette *palette, const char *name)
{
    for (const Brush *brush = palette->brushes; brush < palette->brushes + palette->count; brush++)
        if (strcmp(brush->name, name) == 0)
            return brush;
    return NULL;
}

const Brush *palette_brush_of(const Palette *palette, MapObject object)
{
    const char *name = object_is(object, OBJECT_DRESSING) ? object_name(object) : NULL;
    for (const Brush *brush = palette->brushes; object.type && brush < palette->brushes + palette->count;
         brush++)
        if (brush->type == object.type && (!name || strcmp(brush->name, name) == 0))
            return brush;
    return NULL;
}

Area palette_extent(const Palette *palette, MapObject object)
{
    const Brush *brush = palette_brush_of(palette, object);
    if (!brush || brush->sprite_bounds.width == 0)
        return object.box;
    return area_moved(brush->sprite_bounds, area_feet(object.box));
}

static bool is_hit(const Palette *palette, MapObject object, Coord at)
{
    // A room is picked by its border, or it would hide everything inside it.
    if (object_is(object, OBJECT_ROOM))
        return area_contains(object.box, at) &&
               !area_contains(area_grown(object.box, -ROOM_BORDER_PIXELS), at);
    // And a set piece by its curtains and their rail.
    if (object_is(object, THING_SET_PIECE))
        return area_contains(object.box, at) &&
               !area_contains(area_grown(object.box, -TILE_PIXELS),
                              (Coord){at.x, min_i32(at.y, area_centre(object.box).y)});
    // No sprite is wider than the view, so distant objects need no search for their brush.
    if (!area_contains(area_grown(object.box, fixed_to_pixels(VIEW_WIDTH)), at))
        return false;
    return area_contains(area_grown(object.box, PICK_MARGIN_PIXELS), at) ||
           area_contains(palette_extent(palette, object), at);
}

MapObject palette_link_target_at(const Palette *palette, Draft *draft, Coord at, MapObject from,
                                 PropertyId link)
{
    MapObjects objects = draft_objects(draft);
    MapObject best = {0};
    double best_size = 0;
    for (const MapObject *object = objects.items; object < objects.items + objects.count; object++) {
        if ((from.json && !object_may_link(from, link, *object)) || !is_hit(palette, *object, at))
            continue;
        Area extent = palette_extent(palette, *object);
        // An object that affects play is picked before the scenery behind it.
        double size = (double)extent.width * extent.height *
                      (object_is(*object, OBJECT_DRESSING) ? SCENERY_PICK_PENALTY : 1);
        if (!best.json || size <= best_size) {
            best = *object;
            best_size = size;
        }
    }
    return best;
}

MapObject palette_object_at(const Palette *palette, Draft *draft, Coord at)
{
    return palette_link_target_at(palette, draft, at, (MapObject){0}, PROPERTY_COUNT);
}
