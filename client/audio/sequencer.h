// Plays the finale note by note on the sim's beat. Its own clock runs with the samples, so that notes fall
// evenly whatever the frame rate, and is steered toward the sim's. The caller keeps threads apart.
#pragma once

#include "audio/mixer.h"
#include "audio/parts.h"

enum { SEQUENCER_VOICES = 48 };

typedef struct {
    const Tone *tone; // NULL when free
    int at;           // in the tone; below 0 while it waits to begin
    int held_frames;
    Stereo gain;
} Voice;

typedef struct {
    Parts parts;
    Voice voices[SEQUENCER_VOICES];
    // Places are in beats, counted as Beat.count is.
    double now, played_until;
    double sure_until; // it waits there for the sim, since another movement may begin
    double beats_a_frame;
    double slowed;      // the share of its speed that the stage has lost
    int frames_allowed; // how much further it may run without hearing from the sim
    BeatSection movement;
    int32_t movement_beat;
    double origin;                // where the movement's first bar falls
    int resume_at[SECTION_COUNT]; // beats into each movement
} Sequencer;

// Call it first. It forgets how far each movement had got.
void sequencer_rewind(Sequencer *sequencer);
// `ticks` is the stage's time. Call it every frame of play: the band stops soon after the calls do.
void sequencer_sync(Sequencer *sequencer, const Beat *beat, double ticks);
// Adds to `out`, on the scale of 16-bit samples.
void sequencer_mix(Sequencer *sequencer, float volume, Stereo *out, int frames);
