// The actors as Tansy saw them. All her contacts are judged against one of these.
#pragma once

#include "sim/tableau.h"

typedef struct {
    int32_t id;
    Point at; // less its deck's offset at that moment, so that it rides along to hers
    uint16_t deck;
    uint8_t pose;
    int8_t facing;
} Sighting;

// Slot for slot with Tableau.actors.
typedef struct {
    Sighting sightings[ACTOR_CAP];
} Glimpse;

// `tableau` holds the actors and the machinery of one and the same moment.
void glimpse_take(const Rules *rules, const Tableau *tableau, Glimpse *glimpse);
// Where it stands with the decks as they are in `now`.
Point sighting_place(const Rules *rules, const Tableau *now, const Sighting *sighting);
