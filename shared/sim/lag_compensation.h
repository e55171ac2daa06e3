// The actors as Tansy saw them. All her contacts are judged against one of these.
#pragma once

#include "sim/tableau.h"

typedef struct {
    int32_t id;
    Point at; // less its deck's offset at that moment, so that it rides along to hers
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
