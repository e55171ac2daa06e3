// Particles, floating text and camera shake, started by events.
// Each is a function of its age, so nothing is stepped and the frame rate does not matter.
#pragma once

#include "base/random.h"
#include "client/net/frame.h"
#include "draw/shapes.h"
#include "draw/sprite.h"

// The groups of art/cast/effects.svg.
typedef enum {
    EFFECT_SPRITE_SCRAP_1,
    EFFECT_SPRITE_SCRAP_2,
    EFFECT_SPRITE_SCRAP_3,
    EFFECT_SPRITE_SPARK,
    EFFECT_SPRITE_PUFF,
    EFFECT_SPRITE_NOTE,
    EFFECT_SPRITE_BUTTON,
    EFFECT_SPRITE_BURST,
    EFFECT_SPRITE_HOOK,
    EFFECT_SPRITE_ALARM,
    EFFECT_SPRITE_POINTER,
    EFFECT_SPRITE_CROOK,
    EFFECT_SPRITE_SWOOSH,
    EFFECT_SPRITE_PLACARD,
    EFFECT_SPRITE_DOT,
    EFFECT_SPRITE_STUD,
    EFFECT_SPRITE_PIN,
    EFFECT_SPRITE_HOLD,
    EFFECT_SPRITE_JEER,

    EFFECT_SPRITE_COUNT
} EffectSprite;

enum { PARTICLES_MAX = 192, FLOATING_TEXTS_MAX = 12 };

typedef struct {
    EffectSprite sprite;
    float born, life; // in ticks
    Vec at, speed;
    float sink; // the speed that it settles to falling at
    float turn, spin, scale;
    Colour tint;
} Particle;

typedef enum {
    FLOATING_NONE,
    FLOATING_APPLAUSE,
    FLOATING_JEERS,
    FLOATING_LOSS,
    FLOATING_NOTICES,
    FLOATING_REFUSAL,
    FLOATING_WORDS
} FloatingTextKind;

typedef struct {
    char text[64];
    FloatingTextKind text_kind;
    float born;
    Vec at;
} FloatingText;

typedef struct {
    Sprite *sprites[EFFECT_SPRITE_COUNT];
    Particle items[PARTICLES_MAX];
    FloatingText texts[FLOATING_TEXTS_MAX];
    int next_particle, next_text;
    float shaken_at, shake_pixels;
    bool no_flashes;
    bool no_applause; // it wins nothing in a duel, so its figures would mislead
} Particles;

bool particles_load(Particles *particles, Canvas *canvas, Error *error);
void particles_clear(Particles *particles);
void particles_add_event(Particles *particles, const Event *event, float now);
// For a blow that hurt Tansy instead.
void particles_add_prick(Particles *particles, const Event *event, float now);
// One puff, as from a skidding wheel. `seed` varies it.
void particles_add_dust(Particles *particles, Vec at, float now, uint32_t seed);
Vec particles_camera_shake(const Particles *particles, float now);
// Text is kept clear of the curtains at the sides of the view, which begins at `view_x`.
void particles_draw(const Particles *particles, Canvas *canvas, float now, float view_x);

// What the other files of this folder draw with. `now` is in ticks.
typedef struct {
    Canvas *canvas;
    Sprite *const *sprites; // by EffectSprite
    float now;
} EffectContext;

static inline void effect_draw(const EffectContext *effects, EffectSprite sprite, Placement placement)
{
    sprite_draw(effects->canvas, effects->sprites[sprite], placement);
}

static inline void effect_draw_rope(const EffectContext *effects, Vec from, Vec to)
{
    shape_line(effects->canvas, from, to, 7, COLOUR_INK);
    shape_line(effects->canvas, from, to, 4.5F, RGB(0xD9B877));
}

// A ring that spreads from `radius` and fades, twice a second, to draw the eye.
static inline void effect_draw_pulse(const EffectContext *effects, Vec at, float radius)
{
    float pulse = fmodf(effects->now / 30, 1);
    shape_ring(effects->canvas, at, radius + 21 * pulse, 9, colour_faded(COLOUR_PAPER, 2 - 2 * pulse));
    shape_ring(effects->canvas, at, radius + 21 * pulse, 4, colour_faded(COLOUR_PLUM, 2 - 2 * pulse));
}
