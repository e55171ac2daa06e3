// Plays the sound effects on SDL_mixer's channels.
#pragma once

#include "audio/pcm.h"
#include "audio/sounds.h"
#include "base/random.h"

#include <SDL_mixer.h>

enum { EFFECT_VARIANTS = 3, EFFECT_CHANNEL_CAP = 32 };

enum { EFFECT_SAMPLE_COUNT = (SOUND_COUNT - 1) * EFFECT_VARIANTS };

typedef struct {
    int loaded; // samples; nothing plays until it is all of them
    // SDL_mixer would hold every variant in stereo. Panning one as it starts needs half the memory.
    Sample variants[SOUND_COUNT][EFFECT_VARIANTS];
    Mix_Chunk playing[EFFECT_CHANNEL_CAP];
    int last_variant[SOUND_COUNT];
    uint32_t blocked_until[SOUND_COUNT]; // in frames of the mix
    float volume;
    Random random;
} SoundEffects;

// The mixer must be open.
void sound_effects_create(SoundEffects *effects);
// Loads up to `count` more samples, if their files are ready.
bool sound_effects_load(SoundEffects *effects, int count, Error *error);
void sound_effects_destroy(SoundEffects *effects);

// From 0 to 1. It applies to the sounds that are already playing too.
void sound_effects_set_volume(SoundEffects *effects, float volume);
// `now` counts the frames mixed so far.
void sound_effects_play(SoundEffects *effects, Sound sound, float gain, float pan, uint32_t now);
// True while any sound plays on the warning bus.
bool sound_effects_warning_is_playing(void);
