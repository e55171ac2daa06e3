// Sets the predicted present and the interpolated past on one stage.
#pragma once

#include "net/schema.h"
#include "play/foresight.h"
#include "play/frame.h"

// Makes all of a frame but its events. The times are in ticks of the room's clock.
void staging_compose(const Schema *schema, const Foresight *foresight, double own_time, double shown_time,
                     Frame *frame);

// What a body was placed by in the last frame. When that changes its place jumps, and the jump is eased.
typedef struct {
    int32_t id, deck;
    bool predicted;
    Point drawn, offset;
} Glide;

typedef struct {
    int32_t epoch, cut;
    double time;
    Glide tansy, actors[ACTOR_CAP];
    Point view_offset, glove_offset;
} Easing;

// Keeps the own body where it was drawn, to slide to its corrected place over the next few frames.
void easing_absorb(Easing *easing, const Foresight *foresight, Correction correction);
void easing_apply(Easing *easing, double own_time, Frame *frame);
