// What things sound like when they are struck, rubbed, plucked or blown.
#pragma once

#include "base/random.h"
#include "studio/audio_buffer.h"

typedef enum {
    MATERIAL_WOOD,
    MATERIAL_GLASS,
    MATERIAL_TIN,
    MATERIAL_CHIME,   // a tooth of a music box's comb
    MATERIAL_SNAP,    // a burst of noise: card slapped, a cork leaving
    MATERIAL_PAPER,   // crackling
    MATERIAL_AIR,     // noise that swells and dies away
    MATERIAL_STRING,  // plucked
    MATERIAL_WHISTLE, // a slide whistle, or a bottle blown
    MATERIAL_REED,    // comb and paper; a creak when very low
    MATERIAL_CLAPS,   // many hands
    MATERIAL_OO,      // many voices
    MATERIAL_AH,
    MATERIAL_COUNT
} Material;

extern const char *const MATERIAL_NAMES[MATERIAL_COUNT];

typedef struct {
    Material material;
    double hertz, end_hertz; // the pitch slides from one to the other
} UiEvent;

// Fills a silent mono tape, at no particular level.
void effect_synth_render(const UiEvent *event, Random *random, AudioBuffer *buffer);
