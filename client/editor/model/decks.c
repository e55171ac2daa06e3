#include "editor/model/decks.h"

#include "editor/model/pieces.h"
#include "editor/model/properties.h"

enum { USUAL_PERIOD_TICKS = 300, SHORTEST_PERIOD_TICKS = 30, PERIOD_STEP_TICKS = 10 };

static bool is_still(const json_t *deck)
{
    return !property_value(deck, PROPERTY_DRIVE) || property_is(deck, PROPERTY_DRIVE, "still");
}

static Coord given_travel(const json_t *deck)
{
    return (Coord){property_in_range(deck, PROPERTY_TRAVEL_X), property_in_range(deck, PROPERTY_TRAVEL_Y)};
}

static int32_t longer_side(Coord travel)
{
    return max_i32(abs_i32(travel.x), abs_i32(travel.y));
}

Coord deck_travel(const json_t *deck)
{
    return is_still(deck) ? (Coord){0, 0} : given_travel(deck);
}

void deck_set_travel(Draft *draft, json_t *deck, Coord travel)
{
    int32_t length = longer_side(given_travel(deck));
    int32_t period = property_in_range(deck, PROPERTY_PERIOD);
    if (length < TILE_PIXELS || period < SHORTEST_PERIOD_TICKS) {
        length = USUAL_TRAVEL_PIXELS;
        period = USUAL_PERIOD_TICKS;
    }
    if (is_still(deck))
        property_set_text(draft, deck, PROPERTY_DRIVE, "clock");
    property_set_number(draft, deck, PROPERTY_TRAVEL_X, travel.x);
    property_set_number(draft, deck, PROPERTY_TRAVEL_Y, travel.y);
    period = snapped(scale_i32(period, longer_side(given_travel(deck)), length), PERIOD_STEP_TICKS);
    property_set_number(draft, deck, PROPERTY_PERIOD, max_i32(SHORTEST_PERIOD_TICKS, period));
}

void deck_move_riders(Draft *draft, MapObject deck, Coord by)
{
    MapObjects pieces = draft_pieces(draft);
    for (const MapObject *piece = pieces.each; piece < pieces.each + pieces.count; piece++)
        if (piece->json != deck.json && deck.id != 0 &&
            property_number(piece->json, PROPERTY_RIDES) == deck.id)
            piece_set_box(draft, *piece, area_moved(piece->box, by));
}
