// The effects, on SDL_mixer's channels.
#pragma once

#include "audio/sample.h"
#include "audio/sounds.h"
#include "base/random.h"

#include <SDL_mixer.h>

enum { EFFECT_VARIANTS = 3, EFFECT_CHANNEL_CAP = 32 };

typedef struct {
    // SDL_mixer would hold every take in stereo. Spreading one as it starts needs half the memory.
    Sample takes[SOUND_COUNT][EFFECT_VARIANTS];
    Mix_Chunk playing[EFFECT_CHANNEL_CAP];
    int last_take[SOUND_COUNT];
    uint32_t rests_until[SOUND_COUNT]; // in frames of the mix
    float volume;
    Random random;
} SoundEffects;

// The mixer must be open. Call sound_effects_destroy whatever the result.
bool sound_effects_create(SoundEffects *effects, Error *error);
void sound_effects_destroy(SoundEffects *effects);

// `now` counts the frames mixed so far.
void sound_effects_play(SoundEffects *effects, Sound sound, float gain, float pan, uint32_t now);
// True while any sound plays on the warning bus.
bool sound_effects_warning_is_playing(void);
