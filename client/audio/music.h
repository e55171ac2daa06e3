// Plays the recorded music, and fades between tracks.
#pragma once

#include "base/error.h"

#include <SDL_mixer.h>

typedef enum {
    MUSIC_NONE,
    MUSIC_PIT, // played by the sequencer
    MUSIC_PLAYBILL,
    MUSIC_INTERVAL,
    MUSIC_ORCHARD,
    MUSIC_SEA,
    MUSIC_LOFT,
    MUSIC_TRANSFORMATION,
    MUSIC_FLAT_IRON,
    MUSIC_SHADOW_PLAY,
    MUSIC_DRAUGHT_EXCLUDER,
    MUSIC_BEHIND_THE_SCENES,
    MUSIC_UNDERSTUDY,
    MUSIC_WON, // the stings, from here, play once
    MUSIC_OUT_OF_TAKES,
    MUSIC_CURTAIN,
    MUSIC_COUNT
} MusicTrack;

typedef struct {
    Mix_Music *recordings[MUSIC_COUNT];
    MusicTrack playing;
    double origin; // the time at which it was, or would have been, at its start
    int strayed;   // calls in a row that have found it out of step
} MusicPlayer;

// MUSIC_COUNT if there is none of that name.
MusicTrack music_track_named(const char *name);

// Loads a recording, if it is not loaded yet and its file is ready. The mixer must be open.
bool music_load(MusicPlayer *player, MusicTrack track, Error *error);
void music_destroy(MusicPlayer *player);
// Call it often: one track fades out before the next begins. It never waits, and a track that
// is not loaded begins once it is.
void music_update(MusicPlayer *player, MusicTrack wanted, double now);
// Moves a track that is written to the stage's clock, if it has drifted from that. Any other plays on.
// Both times are in seconds, and `now` is by the mixer's clock.
void music_keep_step(MusicPlayer *player, double stage_time, double now);
// What to play for `track` when the game is not at full speed. A recording cannot be slowed, so one that is
// written to the stage's clock would count in the wrong moments.
MusicTrack music_track_off_speed(MusicTrack track);
