// A short mono sound, held in memory.
#pragma once

#include "base/error.h"

#include <stdint.h>

typedef struct {
    int16_t *samples;
    int frames;
} Sample;

// `name` is a shipped WAV file, such as "sound/pit/box-69.wav". Call sample_free whatever the result.
bool sample_load(Sample *recording, const char *name, Error *error);
void sample_free(Sample *recording);
