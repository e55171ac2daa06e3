// Scraps, dust, sparks, rising figures and the camera's shake, made from events.
// Each is a function of its age, so nothing is stepped and the frame rate does not matter.
#pragma once

#include "base/random.h"
#include "draw/art.h"
#include "play/frame.h"

// The groups of art/cast/effects.svg.
typedef enum {
    CUTOUT_SCRAP_1,
    CUTOUT_SCRAP_2,
    CUTOUT_SCRAP_3,
    CUTOUT_SPARK,
    CUTOUT_PUFF,
    CUTOUT_NOTE,
    CUTOUT_BUTTON,
    CUTOUT_BURST,
    CUTOUT_HOOK,
    CUTOUT_ALARM,
    CUTOUT_POINTER,
    CUTOUT_CROOK,
    CUTOUT_SWOOSH,
    CUTOUT_PLACARD,
    CUTOUT_COUNT
} Cutout;

enum { PARTICLES_MAX = 192, FIGURES_MAX = 12 };

typedef struct {
    Cutout cutout;
    float born, life; // in ticks
    Vec at, speed;
    float sink; // the speed that it settles to falling at
    float turn, spin, scale;
    Colour tint;
} Particle;

typedef enum { SAYS_NOTHING, SAYS_APPLAUSE, SAYS_JEERS, SAYS_LOSS, SAYS_NOTICES, SAYS_REFUSAL } Saying;

typedef struct {
    char text[64];
    Saying saying;
    float born;
    Vec at;
} RisingWords;

typedef struct {
    Art *cutouts[CUTOUT_COUNT];
    Particle particles[PARTICLES_MAX];
    RisingWords figures[FIGURES_MAX];
    int next_particle, next_figure;
    float shaken_at, shake_pixels;
    bool no_flashes;
} Effects;

bool effects_load(Effects *effects, Canvas *canvas, Error *error);
void effects_clear(Effects *effects);
void effects_answer(Effects *effects, const Event *event, float now);
// One puff, as from a skidding wheel. `seed` varies it.
void effects_dust(Effects *effects, Vec at, float now, uint32_t seed);
Vec effects_shake(const Effects *effects, float now);
// Words are kept clear of the drapes at the sides of the view, which begins at `view_x`.
void effects_draw(const Effects *effects, Canvas *canvas, float now, float view_x);
