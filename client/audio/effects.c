#include "audio/effects.h"

#include "audio/mix.h"
#include "base/paths.h"

#include <math.h>

static const struct {
    int channels;
    int rest_ms; // before the same sound may start again; two at once would only be louder
} DESKS[DESK_COUNT] = {
    [DESK_MENU] = {3, 30},   [DESK_VOICE] = {2, 70},  [DESK_ACTION] = {14, 30},
    [DESK_HOUSE] = {4, 400}, [DESK_WARNING] = {8, 0},
};

// Full volume is kept back for a sound on one side.
static const float PAN_WIDTH = 0.8F;
static const float PAN_MIDDLE = 190;
static const float UNDER_WARNING = 0.6F;
static const float COMFORTABLE_CROWD = 7;

bool effects_load(Effects *effects, Error *error)
{
    *effects = (Effects){.volume = 1};
    for (int desk = 0, first = 0; desk < DESK_COUNT; first += DESKS[desk++].channels) {
        Mix_AllocateChannels(first + DESKS[desk].channels);
        Mix_GroupChannels(first, first + DESKS[desk].channels - 1, desk);
    }
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        for (int take = 0; take < EFFECT_TAKES; take++) {
            Path path =
                path_shipped(path_format("sound/effects/%s-%d.wav", sound_name(sound), take + 1).text);
            effects->takes[sound][take] = Mix_LoadWAV(path.text);
            if (!effects->takes[sound][take])
                return error_set(error, "%s: %s", path.text, Mix_GetError());
        }
    }
    return true;
}

void effects_destroy(Effects *effects)
{
    for (int sound = 0; sound < SOUND_COUNT; sound++)
        for (int take = 0; take < EFFECT_TAKES; take++)
            Mix_FreeChunk(effects->takes[sound][take]);
}

bool effects_warning(void)
{
    return Mix_GroupOldest(DESK_WARNING) >= 0;
}

// Turns down whatever is already playing.
static void make_way(void)
{
    for (int channel = Mix_AllocateChannels(-1) - 1; channel >= 0; channel--)
        Mix_Volume(channel, (int)((float)Mix_Volume(channel, -1) * UNDER_WARNING));
}

// A sound is quieter under a warning, and in a crowd, so that many together are not much louder than a few.
static float share_of_the_room(void)
{
    float crowding = fmaxf(1, (float)Mix_Playing(-1) / COMFORTABLE_CROWD);
    return (effects_warning() ? UNDER_WARNING : 1) / crowding;
}

void effects_play(Effects *effects, Sound sound, float gain, float pan, uint32_t now)
{
    if (sound == SOUND_NONE || gain <= 0)
        return;
    Desk desk = sound_desk(sound);
    uint32_t rest = (uint32_t)DESKS[desk].rest_ms * MIX_RATE / 1000;
    // Unsigned, so that a time gone by is far more than `rest` ahead.
    if (effects->rests_until[sound] - now - 1 < rest)
        return;
    effects->rests_until[sound] = now + rest;

    if (desk != DESK_WARNING)
        gain *= share_of_the_room() * (float)random_between(&effects->random, 85, 100) / 100;
    else if (!effects_warning())
        make_way();
    int take =
        (effects->last_take[sound] + random_between(&effects->random, 1, EFFECT_TAKES - 1)) % EFFECT_TAKES;
    effects->last_take[sound] = take;

    int channel = Mix_GroupAvailable((int)desk);
    if (channel < 0)
        channel = Mix_GroupOldest((int)desk);
    if (channel < 0)
        return;
    // Halting clears a channel's panning, so it comes first.
    Mix_HaltChannel(channel);
    Stereo sides = mix_pan(pan * PAN_WIDTH);
    Mix_SetPanning(channel, (Uint8)(sides.left * PAN_MIDDLE), (Uint8)(sides.right * PAN_MIDDLE));
    Mix_Volume(channel, (int)ceilf(MIX_MAX_VOLUME * gain * effects->volume));
    Mix_PlayChannel(channel, effects->takes[sound][take], 0);
}
