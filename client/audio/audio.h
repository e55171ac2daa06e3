// Plays the music and the sound effects. Call all of it from one thread.
#pragma once

#include "audio/sounds.h"
#include "client/net/frame.h"

typedef struct Audio Audio;

// Starts SDL's audio by itself. With no sound device it says so once on stderr, and returns an Audio that
// accepts every call and stays silent. NULL comes with an error naming a missing or broken sound file.
// It takes the volumes, so that nothing can play before they are known.
Audio *audio_open(int music_volume, int effects_volume, Error *error);
void audio_close(Audio *audio);

// Each from 0 to 100. They take effect at once.
void audio_set_volumes(Audio *audio, int music, int effects);

// The game's speed, per cent, so that sequenced music keeps time with a slowed game. It starts at 100.
void audio_set_speed(Audio *audio, int percent);

// Call once for every frame drawn, with NULL outside a match. It plays the frame's events, keeps sequenced
// music on the beat, lowers the music in a pause, and picks the track: the menu's, the interval's, the
// stage's or an ending's.
void audio_update(Audio *audio, const Frame *frame);

// Plays another track until audio_update next picks a different one: any that docs/sound.md lists, or "" for
// none. False for any other name.
bool audio_play_music(Audio *audio, const char *track);

// For menus and scenes. A voice may be requested for every letter, since repeats are rate-limited.
void audio_play_sound(Audio *audio, Sound sound);
