// Lag compensation: the server keeps recent positions of the actors, and checks the hero's hits against those
// that her client was showing.
#pragma once

#include "sim/tableau.h"

typedef struct {
    int32_t id;
    Point at; // relative to its deck, so that it is compared with her on the deck as it is now
    uint16_t deck;
    uint8_t pose;
    int8_t facing;
} RewindActor;

// Slot for slot with Tableau.actors.
typedef struct {
    RewindActor actors[ACTOR_CAP];
} RewindFrame;

// `tableau` holds the actors and the machinery of one and the same moment.
void rewind_frame_capture(const Rules *rules, const Tableau *tableau, RewindFrame *rewind_frame);
// Where it stands with the decks as they are in `now`.
Point rewind_actor_position(const Rules *rules, const Tableau *now, const RewindActor *rewound);
