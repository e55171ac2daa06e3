// The pit band and the effects. Call all of it from one thread.
#pragma once

#include "audio/sounds.h"
#include "client/net/frame.h"

typedef struct Audio Audio;

// Starts SDL's audio by itself. With no sound device it says so once on stderr, and returns an Audio that
// accepts every call and stays silent. NULL comes with an error naming a missing or broken sound file.
Audio *audio_open(Error *error);
void audio_close(Audio *audio);

// Each from 0 to 100; both start at 100.
void audio_set_volumes(Audio *audio, int music, int effects);

// How fast the stage runs, per cent, so that the finale keeps time with a slowed show. It starts at 100.
void audio_set_speed(Audio *audio, int percent);

// Call once for every frame drawn, with NULL when no show is on. It sounds the frame's events, keeps the
// finale on the beat, plays softly in a pause, and changes to the piece that the moment calls for: the
// playbill's, the interval's, the level's or an ending's.
void audio_update(Audio *audio, const Frame *frame);

// Changes to another piece until the show next calls for a different one: "playbill", "interval", "orchard",
// "sea", "loft", "pit", a sting ("won", "out-of-takes", "curtain"), or "" for none. False for any other name.
bool audio_play_music(Audio *audio, const char *piece);

// For menus, scenes and the curtain. A voice may be asked for at every letter; it keeps its own pace.
void audio_play_sound(Audio *audio, Sound sound);
