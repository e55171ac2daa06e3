// Lag compensation: the server keeps recent positions of the actors, and checks the hero's hits against those
// that her client was showing.
#pragma once

#include "sim/tableau.h"

typedef struct {
    int32_t id;
    Point at; // relative to its deck, so that it is compared with her on the deck as it is now
    uint16_t deck;
    uint8_t pose : 4;
    bool cued : 1, braced : 1; // its ActorFlags
    bool played : 1;
    bool second_move : 1; // its aim
    int8_t facing;
} RewindActor;
_Static_assert(POSE_COUNT <= 16, "a RewindActor has four bits for it");

// Slot for slot with Tableau.actors.
typedef struct {
    RewindActor actors[ACTOR_CAP];
} RewindFrame;

// With its position as it is.
RewindActor rewind_actor_of(const Tableau *tableau, const Actor *actor);
// `tableau` holds the actors and the machinery of one and the same moment.
void rewind_frame_capture(const Rules *rules, const Tableau *tableau, RewindFrame *rewind_frame);
// What the hero was seeing on the tick now being run, `lag_ticks` behind it. `history` has a frame for each
// tick, at the tick modulo HISTORY_TICKS. Her client predicts a knock-back, so a foe that has reeled since
// then is where it last did so.
void rewind_frame_as_seen(const Rules *rules, const Tableau *now, const RewindFrame history[HISTORY_TICKS],
                          int32_t lag_ticks, RewindFrame *seen);
// Whether an actor in this pose is being knocked back. Neither its AI nor the Understudy can steer it.
static inline bool pose_reels(const ActorType *type, int32_t pose)
{
    return pose == POSE_HURT && !type->boss;
}

// Where it stands with the decks as they are in `now`.
Point rewind_actor_position(const Rules *rules, const Tableau *now, const RewindActor *rewound);
