// The inside of the troupe.
#pragma once

#include "draw/troupe.h"
#include "draw/troupe/direction.h"
#include "draw/troupe/effects.h"

// Far enough to leave the view from anywhere in it.
enum { CROOK_TRAVEL = 1000 };

struct Troupe {
    Canvas *canvas;
    Rig *tansy_rig, *glove_rig, *cue_card_rig;
    Rig *part_rigs[PART_CAP];
    Rig *item_rigs[ITEM_COUNT];
    char part_names[PART_CAP][NAME_SIZE];

    float now;          // in ticks, as is every "_at" below
    int32_t epoch, cut; // a change in either is a cut, across which nothing is eased
    Performer tansy, actors[ACTOR_CAP];
    float tansy_struck_at, parried_at;
    float crook_degrees[ACTOR_CAP]; // which way each is hooked off
    Effects effects;
    Aids aids;

    Performer ghost;
    Frame ghost_frame;
    bool ghost_due;

    Performer glove;
    int32_t played_id;
    Vec glove_lag; // from where the glove belongs to where it was, when it stepped in or out
    float stepped_at;
    const Animation *gesture;
    float gestured_at;
};

static inline bool is_hooked_off(const Actor *actor, const Performer *performer)
{
    return actor->pose == POSE_FOLDED && rig_has(performer->rig, "hook-off");
}

// bodies.c
// The centre of the arc that a hanging puppet swings through, across its mark.
Vec troupe_rope_top(const Frame *frame, const Actor *actor);
void troupe_cutout(const Troupe *troupe, Cutout cutout, Placing placing);
// False for what the dark hides from this player.
bool troupe_shows(const Frame *frame, const Actor *actor);

// understudy.c
void understudy_follow(Troupe *troupe, const Frame *frame);
void understudy_draw(const Troupe *troupe, const Frame *frame);

// signals.c: what tells a player of danger, and of a chance.
void signals_draw_lane(const Troupe *troupe, const Frame *frame, const Actor *actor);
void signals_draw_over(const Troupe *troupe, const Frame *frame, const Actor *actor,
                       const Performer *performer);
void signals_draw_swoosh(const Troupe *troupe, const Frame *frame);
