#include "draw/actors/particles.h"

#include "base/translation.h"
#include "draw/actors/animator.h"
#include "draw/text.h"
#include "sim/glove.h"

#include <stdio.h>

#define DRAG_PER_TICK 0.09F
#define FIGURE_TICKS 64.0F
#define FIGURE_LINE_PIXELS 32.0F
#define FIGURE_WIDTH_PIXELS 170.0F
#define SHAKE_TICKS 14.0F

// A handful of one cutout, thrown within `spread` degrees of straight up.
typedef struct {
    EffectSprite cutout;
    float speed, spread, sink, life_ticks, scale, spin; // speeds are for one tick
    bool coloured;
} Throw;

typedef enum {
    THROW_NONE,
    SCRAPS,
    CONFETTI,
    DUST,
    SMOKE,
    SPARKS,
    NOTES,
    BUTTONS,
    BURST,
    POP,
    THROW_COUNT
} ThrowKind;

static const Throw THROWS[THROW_COUNT] = {
    [SCRAPS] = {EFFECT_SPRITE_SCRAP_1, 9, 110, 1.8F, 48, 1, 14, true},
    [CONFETTI] = {EFFECT_SPRITE_SCRAP_1, 17, 60, 1.5F, 90, 1, 10, true},
    [DUST] = {EFFECT_SPRITE_PUFF, 3.4F, 90, -0.3F, 20, 0.9F, 2, false},
    [SMOKE] = {EFFECT_SPRITE_PUFF, 4, 180, -0.6F, 28, 1.3F, 3, false},
    [SPARKS] = {EFFECT_SPRITE_SPARK, 5.5F, 180, -0.3F, 26, 1.1F, 6, false},
    [NOTES] = {EFFECT_SPRITE_NOTE, 7, 70, -0.6F, 44, 1.1F, 1, false},
    [BUTTONS] = {EFFECT_SPRITE_BUTTON, 12, 45, 5, 44, 0.85F, 16, false},
    [BURST] = {EFFECT_SPRITE_BURST, 0, 0, 0, 9, 1.4F, 3, false},
    [POP] = {EFFECT_SPRITE_BURST, 0, 0, 0, 7, 0.7F, 3, false},
};

typedef struct {
    struct {
        ThrowKind kind;
        int count;
    } throws[2];
    float shake_pixels;
    Saying saying;
    int32_t lift; // for what the sim places at someone's feet
} Answer;

static const Answer ANSWERS[EVENT_KIND_COUNT] = {
    [EVENT_JUMP] = {.throws = {{DUST, 2}}},
    [EVENT_LAND] = {.throws = {{DUST, 4}}},
    [EVENT_SLING_EMPTY] = {.throws = {{DUST, 1}}, .lift = 56},
    [EVENT_BUTTON_STOPPED] = {.throws = {{POP, 1}}},
    [EVENT_RICOCHET] = {.throws = {{POP, 1}, {SPARKS, 3}}},
    [EVENT_HURT] = {.throws = {{BURST, 1}, {SCRAPS, 9}}, .shake_pixels = 8},
    [EVENT_BUTTONS_LOST] = {.throws = {{BUTTONS, 3}}, .saying = SAYS_LOSS},
    [EVENT_HEALED] = {.throws = {{SPARKS, 3}}, .lift = 50},
    [EVENT_FELL] = {.throws = {{SMOKE, 5}}, .shake_pixels = 5},
    [EVENT_KNOCKED_OUT] = {.throws = {{SCRAPS, 18}}, .shake_pixels = 10},
    [EVENT_NEW_TAKE] = {.throws = {{SMOKE, 7}}, .lift = 30},
    [EVENT_PICKUP] = {.throws = {{SPARKS, 4}}},
    [EVENT_CHALK_MARK] = {.throws = {{SMOKE, 5}, {SPARKS, 7}}},
    [EVENT_SECRET] = {.throws = {{CONFETTI, 20}, {SPARKS, 8}}, .saying = SAYS_APPLAUSE, .lift = 70},
    [EVENT_UNLOCKED] = {.throws = {{SPARKS, 8}}},
    [EVENT_ACT_CLEARED] = {.throws = {{CONFETTI, 60}}, .lift = 110},
    [EVENT_STRUCK] = {.throws = {{BURST, 1}, {SCRAPS, 6}}, .shake_pixels = 3},
    [EVENT_PARRIED] = {.throws = {{POP, 1}, {NOTES, 2}}, .shake_pixels = 2},
    [EVENT_FOLDED] = {.throws = {{SCRAPS, 12}}, .shake_pixels = 4, .saying = SAYS_APPLAUSE},
    [EVENT_ACTOR_FELL] = {.throws = {{SMOKE, 4}}, .saying = SAYS_APPLAUSE},
    [EVENT_HOP] = {.throws = {{DUST, 2}}},
    [EVENT_SKID] = {.throws = {{DUST, 5}}},
    [EVENT_MISSILE_STOPPED] = {.throws = {{POP, 1}, {SCRAPS, 2}}},
    [EVENT_KEY_DROPPED] = {.throws = {{SPARKS, 6}}},
    [EVENT_RUN_DOWN] = {.throws = {{SMOKE, 8}, {NOTES, 4}}, .shake_pixels = 6, .lift = 110},
    [EVENT_BOUNCE] = {.throws = {{SPARKS, 5}}, .saying = SAYS_APPLAUSE},
    [EVENT_CORK_DUCKED] = {.throws = {{SPARKS, 3}}, .saying = SAYS_APPLAUSE},
    [EVENT_CORK_JUMPED] = {.throws = {{SPARKS, 3}}, .saying = SAYS_APPLAUSE},
    [EVENT_OVATION] = {.throws = {{CONFETTI, 24}}, .lift = 90},
    [EVENT_JEER] = {.saying = SAYS_JEERS},
    [EVENT_BOUQUET_CAUGHT] = {.throws = {{CONFETTI, 12}}, .saying = SAYS_APPLAUSE},
    [EVENT_SANDBAG_LANDED] = {.throws = {{DUST, 9}}, .shake_pixels = 6},
    [EVENT_STEPPED_IN] = {.throws = {{SPARKS, 6}}},
    [EVENT_CUE_SPENT] = {.throws = {{SPARKS, 5}}},
    [EVENT_CUE_REFUSED] = {.saying = SAYS_REFUSAL},
    [EVENT_CUE_GAINED] = {.throws = {{SPARKS, 3}}},
    [EVENT_NUDGE] = {.throws = {{DUST, 2}}},
    [EVENT_NOTICE] = {.saying = SAYS_NOTICES, .lift = 70},
};

bool particles_load(Particles *effects, Canvas *canvas, Error *error)
{
    static const char *const groups[EFFECT_SPRITE_COUNT] = {
        "scrap-1", "scrap-2", "scrap-3", "spark",   "puff",  "note",   "button",
        "burst",   "hook",    "alarm",   "pointer", "crook", "swoosh", "placard"};
    for (int cutout = 0; cutout < EFFECT_SPRITE_COUNT; cutout++)
        effects->cutouts[cutout] = sprite_load_group(canvas, "cast/effects.svg", groups[cutout], 1.8F, error);
    particles_clear(effects);
    return !error->text[0];
}

void particles_clear(Particles *effects)
{
    for (int i = 0; i < PARTICLES_MAX; i++)
        effects->particles[i].born = LONG_AGO;
    for (int i = 0; i < FIGURES_MAX; i++)
        effects->figures[i].born = LONG_AGO;
    effects->shaken_at = LONG_AGO;
}

static float random_share(Random *random)
{
    return (float)random_below(random, 1024) / 1023;
}

static void throw_handful(Particles *effects, ThrowKind kind, int count, Vec at, float now, Random *random)
{
    const Colour papers[] = {COLOUR_PAPER, COLOUR_MARIGOLD, COLOUR_CORAL, COLOUR_CREAM, RGB(0x4DA398)};
    const Throw *throw = &THROWS[kind];
    if (effects->no_flashes && throw->cutout == EFFECT_SPRITE_BURST)
        return;
    for (int i = 0; i < count; i++) {
        float fan = count > 1 ? ((float)i + random_share(random)) / (float)count * 2 - 1 : 0;
        Particle *particle = &effects->particles[effects->next_particle];
        effects->next_particle = (effects->next_particle + 1) % PARTICLES_MAX;
        *particle = (Particle){.cutout = throw->cutout, .born = now, .at = at, .sink = throw->sink};
        particle->life = throw->life_ticks * mix_float(0.75F, 1.15F, random_share(random));
        particle->speed = vec_scaled(vec_heading(fan * throw->spread - 90),
                                     throw->speed * mix_float(0.5F, 1.1F, random_share(random)));
        particle->spin = throw->spin * mix_float(-1, 1, random_share(random));
        particle->turn = particle->spin * 15;
        particle->scale = throw->scale * mix_float(0.75F, 1.15F, random_share(random));
        particle->tint = kind == SPARKS ? COLOUR_MARIGOLD : COLOUR_WHITE;
        if (kind == DUST)
            particle->speed.y *= 0.3F;
        if (throw->coloured) {
            particle->cutout =
                (EffectSprite)random_between(random, EFFECT_SPRITE_SCRAP_1, EFFECT_SPRITE_SCRAP_3);
            particle->tint = papers[random_below(random, COUNT_OF(papers))];
        }
    }
}

void particles_add_dust(Particles *effects, Vec at, float now, uint32_t seed)
{
    throw_handful(effects, DUST, 1, at, now, &(Random){seed});
}

static const char *refusal_words(int32_t refusal)
{
    switch (refusal) {
    case REFUSAL_NO_CUES:
        return TR("Not enough cues");
    case REFUSAL_CHALK_MARK:
        return TR("Not at a chalk mark");
    case REFUSAL_BUSY:
        return TR("Not ready");
    default:
        return TR("Nothing in reach");
    }
}

static float figure_y(const FloatingText *figure, float age)
{
    return figure->at.y - 50 * (1 - expf(-age / 20));
}

// Starts it a line above one that it would run into. Being younger it rises faster, so they never meet.
static bool step_over_another(const Particles *effects, FloatingText *figure)
{
    for (const FloatingText *other = effects->figures; other < effects->figures + FIGURES_MAX; other++) {
        float age = fmaxf(figure->born - other->born, 0);
        float clear_y = figure_y(other, age) - FIGURE_LINE_PIXELS;
        if (age < FIGURE_TICKS && fabsf(other->at.x - figure->at.x) < FIGURE_WIDTH_PIXELS &&
            figure->at.y > clear_y + 1 && figure->at.y < other->at.y + FIGURE_LINE_PIXELS) {
            figure->at.y = clear_y;
            return true;
        }
    }
    return false;
}

// A refusal takes the place of the last, since the key may well be hammered.
static void say(Particles *effects, Saying saying, const Event *event, Vec at, float now)
{
    if (saying == SAYS_NOTHING || (saying != SAYS_REFUSAL && event->value <= 0))
        return;
    FloatingText figure = {.saying = saying, .born = now, .at = {at.x, at.y - 56}};
    if (saying == SAYS_APPLAUSE)
        snprintf(figure.text, sizeof figure.text, "+%d", event->value);
    else if (saying == SAYS_LOSS)
        snprintf(figure.text, sizeof figure.text, TR("Buttons −%d"), event->value);
    else if (saying == SAYS_JEERS)
        snprintf(figure.text, sizeof figure.text, TR("Jeers +%d"), event->value);
    else if (saying == SAYS_NOTICES)
        snprintf(figure.text, sizeof figure.text, TR("Notices +%d"), event->value);
    else
        snprintf(figure.text, sizeof figure.text, "%s", refusal_words(event->subject));
    for (FloatingText *other = effects->figures;
         saying == SAYS_REFUSAL && other < effects->figures + FIGURES_MAX; other++)
        if (other->saying == SAYS_REFUSAL)
            other->born = LONG_AGO;
    while (step_over_another(effects, &figure))
        continue;
    effects->figures[effects->next_figure] = figure;
    effects->next_figure = (effects->next_figure + 1) % FIGURES_MAX;
}

static float shake_left(const Particles *effects, float now)
{
    float left = 1 - clamp_float((now - effects->shaken_at) / SHAKE_TICKS, 0, 1);
    return effects->shake_pixels * left * left;
}

void particles_add_event(Particles *effects, const Event *event, float now)
{
    const Answer *answer = &ANSWERS[event->kind];
    Vec at = {(float)event->x, (float)(event->y - answer->lift)};
    Random random = {(uint32_t)event->tick * 131 + (uint32_t)event->kind * 7919 + (uint32_t)event->x};
    for (int i = 0; i < COUNT_OF(answer->throws); i++) {
        int count = answer->throws[i].count;
        if (answer->throws[i].kind == BUTTONS)
            count = min_i32(count, event->value);
        throw_handful(effects, answer->throws[i].kind, count, at, now, &random);
    }
    say(effects, answer->saying, event, at, now);
    if (answer->shake_pixels > shake_left(effects, now)) {
        effects->shake_pixels = answer->shake_pixels;
        effects->shaken_at = now;
    }
}

Vec particles_camera_shake(const Particles *effects, float now)
{
    float age = now - effects->shaken_at;
    return vec_scaled((Vec){sinf(age * 1.2F), cosf(age * 0.9F) * 0.7F}, shake_left(effects, now));
}

static void particle_draw(const Particles *effects, Canvas *canvas, const Particle *particle, float age)
{
    float glide = (1 - expf(-DRAG_PER_TICK * age)) / DRAG_PER_TICK;
    Vec at = vec_add(particle->at, vec_scaled(particle->speed, glide));
    at.y += particle->sink * (age - glide);
    float share = age / particle->life;
    // Paper does not fade: it turns edge-on and dwindles.
    Placement placement = {.at = at,
                           .turn = particle->turn + particle->spin * age,
                           .scale = particle->scale * fminf(0.6F + age / 5, 1) *
                                    (1.01F - ease((share - 0.55F) / 0.45F)),
                           .tint = particle->tint};
    if (particle->cutout <= EFFECT_SPRITE_SCRAP_3)
        placement.stretch = (Vec){1, 0.6F + 0.4F * cosf(age * 0.3F + particle->turn)};
    sprite_draw(canvas, effects->cutouts[particle->cutout], placement);
}

static void figure_draw(Canvas *canvas, const FloatingText *figure, float age, float view_x)
{
    enum { DRAPE_PIXELS = 84 };
    float share = age / FIGURE_TICKS;
    float pop = age < 10 ? 0.5F + age / 20 + 0.45F * sinf(age / 10 * PI_F) : 1;
    bool is_applause = figure->saying == SAYS_APPLAUSE;
    TextStyle style = {.face = FACE_FIGURES,
                       .size = is_applause ? 28 : 22,
                       .colour = is_applause ? COLOUR_PLUM : COLOUR_PAPER,
                       .edge = is_applause ? COLOUR_PAPER : COLOUR_PLUM,
                       .align = ALIGN_CENTRE,
                       .turn = -4,
                       .scale = pop * (1.01F - ease((share - 0.85F) / 0.15F))};
    float margin = DRAPE_PIXELS +
                   text_width(canvas, figure->text, (TextStyle){.face = style.face, .size = style.size}) / 2;
    float x = clamp_float(figure->at.x, view_x + margin, view_x + CANVAS_WIDTH - margin);
    text_draw(canvas, figure->text, (Vec){x, figure_y(figure, age)}, style);
}

void particles_draw(const Particles *effects, Canvas *canvas, float now, float view_x)
{
    for (const Particle *particle = effects->particles; particle < effects->particles + PARTICLES_MAX;
         particle++)
        if (now - particle->born < particle->life)
            particle_draw(effects, canvas, particle, fmaxf(now - particle->born, 0));
    for (const FloatingText *figure = effects->figures; figure < effects->figures + FIGURES_MAX; figure++)
        if (now - figure->born < FIGURE_TICKS)
            figure_draw(canvas, figure, fmaxf(now - figure->born, 0), view_x);
}
