// Which animations the sim's state calls for.
#pragma once

#include "client/net/frame.h"
#include "draw/actors/animator.h"

// A defeated puppet folds, a crook reaches in, and it is pulled off. In ticks of its pose.
enum { CROOK_COMES_TICK = 22, CROOK_PULLS_TICK = 42 };

// What last happened to an actor that its pose does not record.
typedef struct {
    const char *animation; // "parry" or "bounce"; NULL for nothing
    int32_t actor_id;
    float at; // in ticks
} Reaction;

// "warn-low" if the rig has that, or else "warn", or else "warn-high", or else NULL.
const Animation *animation_find_aimed(const Rig *rig, const char *name, int32_t aim);
// The animation for any pose but POSE_STAND and POSE_GONE.
const char *animation_name_for_pose(int32_t pose);

// `struck_at` is when her parasol last hit something.
AnimationInput animation_choose_for_tansy(const Rig *rig, const Frame *frame, float struck_at);
// An event about a blow names no actor, so this is the slot of the nearest puppet of its type, or NO_ACTOR.
int puppet_of_event(const Frame *frame, const Event *event);
// Notes the frame's events. `reactions` has one for each slot of Tableau.actors.
void reactions_update(Reaction *reactions, const Frame *frame);
AnimationInput animation_choose_for_actor(const Rig *rig, const Frame *frame, const Actor *actor,
                                          Reaction reaction);

// How long a timer has run at the moment shown.
static inline float frame_since(const Frame *frame, int32_t tick)
{
    return fmaxf((float)(frame->tableau.tick - tick) - 1 + frame->fraction, 0);
}
