// Chooses the sounds for each event, with their gain and pan, and the music for a frame.
#pragma once

#include "audio/sounds.h"
#include "client/net/frame.h"

typedef struct {
    Sound effect;   // at the event's place
    Sound chime;    // with it, for a flourish or a prick
    Sound audience; // the audience's reaction
    float gain;     // of the first two: 0 for what is far out of view
    float pan;      // from -1, left, to 1
} EventSounds;

// `event` may hold any numbers, since it came over the network.
EventSounds event_sounds_choose(const Frame *frame, const Event *event);
// The beat of the count-in of whichever flat in view is next to slide by itself, from 1; or 0.
int32_t flat_count_in_view(const Frame *frame);
// The name of the track for this frame.
const char *music_track_for_frame(const Frame *frame);
bool music_is_ducked(const Frame *frame);
