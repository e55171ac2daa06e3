#include "editor/model/store.h"

#include "editor/model/pieces.h"

#include <stdio.h>
#include <string.h>

enum { PICK_MARGIN = 6 };

static void add(Store *store, const char *name, Stuff stuff)
{
    if (store->count < STUFF_CAP && snprintf(stuff.name, sizeof stuff.name, "%s", name) < NAME_SIZE)
        store->stuffs[store->count++] = stuff;
}

bool type_flies(const Draft *draft, const ObjectType *type)
{
    int32_t behaviour = type->kind == THING_PUPPET ? draft->cast->parts[type->part].behaviour : -1;
    return behaviour == BEHAVIOUR_MOTH || behaviour == BEHAVIOUR_MOON;
}

void store_fill(Store *store, const Draft *draft)
{
    const Catalogue *catalogue = &draft->catalogue;
    static const Drawer DRAWERS[FAMILY_COUNT] = {[FAMILY_MARK] = DRAWER_MARKS,
                                                 [FAMILY_PUPPET] = DRAWER_PUPPETS,
                                                 [FAMILY_PICKUP] = DRAWER_PICKUPS,
                                                 [FAMILY_MACHINE] = DRAWER_MACHINES,
                                                 [FAMILY_SCENERY] = DRAWER_MARKS};
    store->count = 0;
    for (Tile tile = TILE_SOLID; tile < TILE_KIND_COUNT; tile++)
        add(store, TILE_TYPES[tile].name, (Stuff){.drawer = DRAWER_GROUND, .tile = tile});
    for (Drawer drawer = DRAWER_MARKS; drawer < DRAWER_SCENERY; drawer++)
        for (const ObjectType *type = catalogue->types; type < catalogue->types + catalogue->count; type++)
            if (DRAWERS[type->family] == drawer && type->kind != OBJECT_DRESSING)
                add(store, type->name,
                    (Stuff){.drawer = drawer, .type = type, .flies = type_flies(draft, type)});
    json_t *names = catalogue_assets(ASSET_DRESSING);
    for (size_t at = 0; at < json_array_size(names); at++)
        add(store, json_string_value(json_array_get(names, at)),
            (Stuff){.drawer = DRAWER_SCENERY, .type = catalogue_find(catalogue, "dressing")});
    json_decref(names);
}

const Stuff *store_named(const Store *store, const char *name)
{
    for (const Stuff *stuff = store->stuffs; stuff < store->stuffs + store->count; stuff++)
        if (strcmp(stuff->name, name) == 0)
            return stuff;
    return NULL;
}

const Stuff *store_stuff_of(const Store *store, Piece piece)
{
    const char *name = piece_is(piece, OBJECT_DRESSING) ? piece_name(piece) : NULL;
    for (const Stuff *stuff = store->stuffs; piece.type && stuff < store->stuffs + store->count; stuff++)
        if (stuff->type == piece.type && (!name || strcmp(stuff->name, name) == 0))
            return stuff;
    return NULL;
}

Area store_extent(const Store *store, Piece piece)
{
    const Stuff *stuff = store_stuff_of(store, piece);
    if (!stuff || stuff->look.width == 0)
        return piece.box;
    return area_moved(stuff->look, area_feet(piece.box));
}

static bool is_at(const Store *store, Piece piece, Place at)
{
    // A room is taken by its rim, or nothing else could be.
    if (piece_is(piece, OBJECT_ROOM))
        return area_holds(piece.box, at) && !area_holds(area_grown(piece.box, -TILE_PIXELS * 3 / 4), at);
    return area_holds(area_grown(piece.box, PICK_MARGIN), at) || area_holds(store_extent(store, piece), at);
}

Piece store_pick(const Store *store, Draft *draft, Place at, Piece from, PropertyId link)
{
    Pieces pieces = draft_pieces(draft);
    Piece best = {0};
    double least = 0;
    for (const Piece *piece = pieces.each; piece < pieces.each + pieces.count; piece++) {
        if ((from.json && !piece_may_link(from, link, *piece)) || !is_at(store, *piece, at))
            continue;
        Area extent = store_extent(store, *piece);
        // Whatever plays a part comes before the scenery behind it.
        double size = (double)extent.width * extent.height * (piece_is(*piece, OBJECT_DRESSING) ? 16 : 1);
        if (!best.json || size <= least) {
            best = *piece;
            least = size;
        }
    }
    return best;
}
