// The inside of the troupe.
#pragma once

#include "draw/actors/actor_renderer.h"
#include "draw/actors/animation_choice.h"
#include "draw/actors/particles.h"

// Far enough to leave the view from anywhere in it.
enum { CROOK_TRAVEL = 1000 };

struct ActorRenderer {
    Canvas *canvas;
    Rig *tansy_rig, *glove_rig, *cue_card_rig;
    Rig *part_rigs[ACTOR_TYPE_CAP];
    Rig *item_rigs[ITEM_COUNT];
    char part_names[ACTOR_TYPE_CAP][NAME_SIZE];

    float now;          // in ticks, as is every "_at" below
    int32_t epoch, cut; // a change in either is a cut, across which nothing is eased
    Animator tansy, actors[ACTOR_CAP];
    float tansy_struck_at, parried_at;
    float crook_degrees[ACTOR_CAP]; // which way each is hooked off
    Particles particles;
    VisualOptions options;

    Animator ghost;
    Frame ghost_frame;
    bool ghost_due;

    Animator glove;
    int32_t played_id;
    Vec glove_lag; // from where the glove belongs to where it was, when it stepped in or out
    float stepped_at;
    const Animation *gesture;
    float gestured_at;
};

static inline bool is_hooked_off(const Actor *actor, const Animator *animator)
{
    return actor->pose == POSE_FOLDED && rig_has_animation(animator->rig, "hook-off");
}

// bodies.c
// The centre of the arc that a hanging puppet swings through, across its mark.
Vec actor_renderer_rope_top(const Frame *frame, const Actor *actor);
void actor_renderer_cutout(const ActorRenderer *renderer, EffectSprite cutout, Placement placement);
// False for what the dark hides from this player.
bool actor_renderer_shows(const Frame *frame, const Actor *actor);

// understudy.c
void understudy_follow(ActorRenderer *renderer, const Frame *frame);
void understudy_draw(const ActorRenderer *renderer, const Frame *frame);

// signals.c: what tells a player of danger, and of a chance.
void signals_draw_lane(const ActorRenderer *renderer, const Frame *frame, const Actor *actor);
void signals_draw_over(const ActorRenderer *renderer, const Frame *frame, const Actor *actor,
                       const Animator *animator);
void signals_draw_swoosh(const ActorRenderer *renderer, const Frame *frame);
