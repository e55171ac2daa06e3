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
// The name of the track for this frame.
const char *music_track_for_frame(const Frame *frame);
bool music_is_ducked(const Frame *frame);
