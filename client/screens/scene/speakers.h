// How each puppet appears in a scene: its title, its voice and its size.
#pragma once

#include "audio/audio.h"
#include "draw/canvas.h"

typedef struct {
    const char *rig, *title;
    Sound voice;
    Colour colour;
} Speaker;

// One that is not known is titled by its rig's name.
Speaker speaker_of(const char *rig);
float speaker_scale(const char *rig);
