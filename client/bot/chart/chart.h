// What a bot makes of a map: a graph whose nodes (spots) are everywhere Tansy can stand, and whose edges
// (ways) are the moves between them.
#pragma once

#include "sim/tableau.h"

enum { NO_SPOT = -1, NO_PLATFORM = -1 };

// A level run of standing places, a tile apart: floor, a deck, or the crest of an updraught.
typedef struct {
    int32_t thing; // its deck or wind, or NO_THING
    int32_t mover; // the deck whose travel moves it, or NO_THING
    Point first;   // her feet at its first place, before anything has moved
    Box sweep;     // everywhere it can be
    int32_t room;
    int32_t places;
    int32_t stops; // the mover's travel is cut into this many
    int32_t first_spot;
    bool crest; // she can only hover here, gliding
} Platform;

typedef enum {
    GAIT_WAIT,
    GAIT_DUCK,
    GAIT_WALK,  // and fall, if the floor ends
    GAIT_DRIFT, // walk off, and glide
    GAIT_DROP,  // through a board
    GAIT_HOP,
    GAIT_JUMP,
    GAIT_GLIDE,
    GAIT_VAULT, // straight up, and only then across
    GAIT_DOOR,
    GAIT_COUNT
} Gait;

// A way of going, and the place to steer for.
typedef struct {
    Gait gait;
    int32_t platform, place;
} Move;

typedef struct {
    int32_t from, to; // spots
    int32_t cost;     // ticks, with something added for risk
    int32_t door;     // the thing that it goes through, or NO_THING
    Move move;
} Way;

// One place of a platform, at one stop of its travel.
typedef struct {
    int32_t platform, place, stop;
    Point at;
    int32_t trapdoor; // the trapdoor under it, or NO_THING
    bool low;         // she must duck here
    bool walled;      // its deck is passing through something solid
    int32_t first_way, way_count;
    int32_t first_arrival, arrival_count;
} Spot;

typedef struct {
    int32_t width, height;
    int32_t platform_count, spot_count, way_count;
    Platform *platforms;
    Spot *spots;
    Way *ways;               // by the spot they leave
    int32_t *arrivals;       // the same ways, by the spot they reach
    int32_t *tile_spots;     // the spot on top of each tile
    int32_t *thing_platform; // for each thing
} Chart;

// Finds the platforms and spots; survey_stage adds the rest. NULL if memory ran out.
Chart *chart_create(const Rules *rules, const Tableau *tableau);
void chart_destroy(Chart *chart);

// Where a place is, and which spot it is, with the machinery as it stands.
Point chart_point(const Chart *chart, const Rules *rules, const Tableau *tableau, int32_t platform,
                  int32_t place);
int32_t chart_spot(const Chart *chart, const Rules *rules, const Tableau *tableau, int32_t platform,
                   int32_t place);
// The place of a platform that is nearest to `x`.
int32_t chart_place_at(const Chart *chart, const Rules *rules, const Tableau *tableau, int32_t platform,
                       Fixed x);
// The spot that a body stands on, or NO_SPOT in the air.
int32_t chart_footing(const Chart *chart, const Rules *rules, const Tableau *tableau, const Body *body);
// The first spot under a point, or NO_SPOT.
int32_t chart_spot_under(const Chart *chart, const Rules *rules, const Tableau *tableau, Point point);
// Sets the machinery so that the platform is at that stop.
void chart_set_machinery(const Rules *rules, Tableau *tableau, const Platform *platform, int32_t stop);
