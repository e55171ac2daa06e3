// The sound plot: what is heard for each event of the show, and from where.
#pragma once

#include "audio/sounds.h"
#include "play/frame.h"

typedef struct {
    Sound stage; // at the event's place
    Sound chime; // with it, for a flourish
    Sound house; // the audience's answer
    float gain;  // of the first two: 0 for what is far out of view
    float pan;   // from -1, left, to 1
} Plotted;

// Takes any numbers at all in `event`, as it came over the network.
Plotted plot_event(const Frame *frame, const Event *event);
// The name of the piece that goes with this moment.
const char *plot_piece(const Frame *frame);
bool plot_hushed(const Frame *frame);
