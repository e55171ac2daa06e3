// A short mono sound, held in memory.
#pragma once

#include "base/error.h"

#include <stdint.h>

typedef struct {
    int16_t *samples;
    int frames;
} Recording;

// `name` is a shipped WAV file, such as "sound/pit/box-69.wav". Call recording_free whatever the result.
bool recording_load(Recording *recording, const char *name, Error *error);
void recording_free(Recording *recording);
