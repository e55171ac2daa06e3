#include "screens/scene/speakers.h"

#include "base/numbers.h"
#include "base/translation.h"

#include <string.h>

Speaker speaker_of(const char *rig)
{
    static const Speaker SPEAKERS[] = {
        {"tansy", TR_LATER("Tansy"), SOUND_VOICE_TANSY, RGB_INIT(0x2F7F79)},
        {"understudy", TR_LATER("The Understudy"), SOUND_VOICE_UNDERSTUDY, RGB_INIT(0x6B2747)},
        {"metronome", TR_LATER("The Metronome"), SOUND_VOICE_METRONOME, RGB_INIT(0x7A4526)},
        {"clacker", TR_LATER("A Clacker"), SOUND_VOICE_OTHER, RGB_INIT(0xB8402F)},
    };
    for (int i = 0; i < COUNT_OF(SPEAKERS); i++)
        if (strcmp(SPEAKERS[i].rig, rig) == 0)
            return SPEAKERS[i];
    return (Speaker){rig, rig, SOUND_VOICE_OTHER, COLOUR_INK};
}

// Larger than in play, so that faces can be read; the Metronome must still fit under the valance.
float speaker_scale(const char *rig)
{
    return strcmp(rig, "metronome") == 0 ? 1.55F : 2;
}
