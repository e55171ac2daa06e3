// One moment as this player should see and hear it: all that drawing, sound and bots are given.
#pragma once

#include "sim/machinery.h"

enum { FRAME_EVENT_CAP = 64 };

typedef struct {
    Rules rules;
    Role role;
    bool shared_screen; // two people are at this screen
    // The player's own body and the machinery are predicted; the rest is interpolated, and set on the decks
    // where those are drawn. Bodies and the view are already placed between ticks, with corrections smoothed.
    // Every timer is shifted to `tableau.tick`, so `tick - pose_since` is as long as the pose has been seen.
    // The hero's knock-backs are predicted too, and the Understudy sees Tansy's run brought forward.
    // The beat is predicted only for a player who controls the boss that keeps it.
    Tableau tableau;
    // The moment shown is this far (0 to 1) from the tick before `tableau.tick` to that tick.
    float fraction;
    // New since the last frame. Each comes once, predicted or not; ignore `tableau.events`.
    Event events[FRAME_EVENT_CAP];
    int32_t event_count;
} Frame;

static inline bool frame_shows_role(const Frame *frame, Role role)
{
    return frame->shared_screen || frame->role == role;
}

// False in a replay from before played bodies had a guard and a next-body key.
static inline bool frame_has_guards(const Frame *frame)
{
    return !frame->rules.replay_motion || !frame->rules.replay_motion->plain_bodies;
}

// The stage's time in ticks, for animation. It stands still in a pause.
static inline float frame_ticks(const Frame *frame)
{
    return (float)(frame->tableau.tick - 1) + frame->fraction;
}

// Where to draw a thing, between ticks like the bodies that ride it.
static inline Box frame_thing_box(const Frame *frame, int32_t thing)
{
    Box now = thing_box(&frame->rules, &frame->tableau, thing);
    Box before = thing_box_ago(&frame->rules, &frame->tableau, thing, 1);
    float behind = frame->fraction - 1.0F;
    Fixed down = (Fixed)((float)(now.top - before.top) * behind);
    return (Box){now.left + (Fixed)((float)(now.left - before.left) * behind), now.top + down,
                 now.right + (Fixed)((float)(now.right - before.right) * behind), now.bottom + down};
}
