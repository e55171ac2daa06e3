// The sound plot: what is heard for each event of the show, and from where.
#pragma once

#include "audio/sounds.h"
#include "client/net/frame.h"

typedef struct {
    Sound stage; // at the event's place
    Sound chime; // with it, for a flourish
    Sound house; // the audience's answer
    float gain;  // of the first two: 0 for what is far out of view
    float pan;   // from -1, left, to 1
} EventSounds;

// Takes any numbers at all in `event`, as it came over the network.
EventSounds event_sounds_choose(const Frame *frame, const Event *event);
// The name of the piece that goes with this moment.
const char *music_track_for_frame(const Frame *frame);
bool music_is_ducked(const Frame *frame);
