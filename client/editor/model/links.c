#include "editor/model/links.h"

#include "editor/model/properties.h"

enum { LEVER_REACH_PIXELS = 1280 };

void link_set(Draft *draft, MapObject from, PropertyId link, MapObject to)
{
    if (!to.json) {
        property_clear(draft, from.json, link);
        if (link == PROPERTY_CRANK && property_is(from.json, PROPERTY_TEMPERAMENT, "boarder"))
            property_clear(draft, from.json, PROPERTY_TEMPERAMENT);
        return;
    }
    property_set_number(draft, from.json, link, to.id);
    if (link == PROPERTY_TO && !piece_linked(draft, to.json, link).json)
        property_set_number(draft, to.json, link, from.id);
    if (link == PROPERTY_CRANK)
        property_set_text(draft, from.json, PROPERTY_TEMPERAMENT, "boarder");
    if (link == PROPERTY_RIDES && piece_is(from, THING_CRANK))
        property_set_text(draft, to.json, PROPERTY_DRIVE, "ferry");
}

void link_to_nearest(Draft *draft, json_t *object, PropertyId link)
{
    MapObject from = piece_of(draft, object);
    MapObjects pieces = draft_pieces(draft);
    MapObject nearest = {0};
    int32_t least = link == PROPERTY_TO ? INT32_MAX : LEVER_REACH_PIXELS;
    for (const MapObject *piece = pieces.each; piece < pieces.each + pieces.count; piece++) {
        Coord way = place_minus(area_centre(piece->box), area_centre(from.box));
        int32_t distance = abs_i32(way.x) + abs_i32(way.y);
        if (piece_may_link(from, link, *piece) && distance < least && !property_number(piece->json, link)) {
            nearest = *piece;
            least = distance;
        }
    }
    link_set(draft, from, link, nearest);
}

void link_to_deck_under(Draft *draft, json_t *object)
{
    MapObject rider = piece_of(draft, object);
    MapObjects pieces = draft_pieces(draft);
    MapObject deck = {0};
    for (const MapObject *piece = pieces.each; piece < pieces.each + pieces.count; piece++)
        if (piece_is(*piece, THING_DECK) && area_holds(piece->box, area_feet(rider.box)))
            deck = *piece;
    if (rider.type && object_type_has(rider.type, PROPERTY_RIDES))
        link_set(draft, rider, PROPERTY_RIDES, deck);
}
