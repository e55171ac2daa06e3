// Plays the boss music note by note, on the sim's beat. Its clock advances with the samples, so that notes
// are even at any frame rate, and is steered toward the sim's. It is not thread-safe.
#pragma once

#include "audio/pcm.h"
#include "sim/tableau.h"

#define SCORE_FILE "sound/pit/parts.json"

enum { TONE_CAP = 256, SECTION_NOTE_CAP = 2048 };

typedef struct {
    Sample sound;
    float pan;
    bool rings; // plucked or struck, so that it outlasts its note
} Tone;

typedef struct {
    float start, length; // in beats
    int tone;
    float gain;
} ScoreNote;

typedef struct {
    ScoreNote notes[SECTION_NOTE_CAP]; // in order of starting
    int count;
    int beats;
} ScoreSection;

// The score has a part for each BeatSection, and then these, which later movements play in place of some.
enum { PART_SCHERZO = SECTION_COUNT, PART_SCHERZO_PRESTO, PART_FINALE, PART_FINALE_FERMATA, PART_COUNT };

typedef struct {
    Tone tones[TONE_CAP];
    int tone_count;
    ScoreSection sections[PART_COUNT]; // none for SECTION_SILENT
} Score;

// Call score_destroy whatever the result.
bool score_load(Score *score, Error *error);
void score_destroy(Score *score);

enum { SEQUENCER_VOICES = 48 };

typedef struct {
    const Tone *tone; // NULL when free
    int at;           // in the tone; below 0 while it waits to begin
    int held_frames;
    Stereo gain;
} Voice;

typedef struct {
    Score score;
    Voice voices[SEQUENCER_VOICES];
    // Positions are in beats, counted as Beat.count is.
    double now, played_until;
    double confirmed_until; // it waits there for the sim, since another section may begin
    double beats_per_frame;
    double slowdown;    // the share of its speed that the stage has lost
    int frames_allowed; // how much further it may run without hearing from the sim
    int section;        // the part that is playing
    int32_t section_beat;
    double origin;             // where the section's first bar falls
    int resume_at[PART_COUNT]; // beats into each section
} Sequencer;

// Call it first. It forgets how far each section had got.
void sequencer_rewind(Sequencer *sequencer);
// `ticks` is the stage's time. Call it every frame of play: the music stops soon after the calls do.
void sequencer_sync(Sequencer *sequencer, const Beat *beat, double ticks);
// Adds to `out`, on the scale of 16-bit samples.
void sequencer_mix(Sequencer *sequencer, float volume, Stereo *out, int frames);
