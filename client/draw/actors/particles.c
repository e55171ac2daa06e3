#include "draw/actors/particles.h"

#include "base/translation.h"
#include "draw/actors/animator.h"
#include "draw/text.h"
#include "sim/glove.h"

#include <stdio.h>

#define DRAG_PER_TICK 0.09F
#define TEXT_TICKS 64.0F
#define TEXT_LINE_PIXELS 32.0F
#define TEXT_WIDTH_PIXELS 170.0F
#define SHAKE_TICKS 14.0F

// Particles of one sprite, launched within `spread` degrees of straight up.
typedef struct {
    EffectSprite sprite;
    float speed, spread, sink, life_ticks, scale, spin; // speeds are for one tick
    bool coloured;
} Emitter;

typedef enum {
    EMITTER_NONE,
    SCRAPS,
    CONFETTI,
    DUST,
    SMOKE,
    SPARKS,
    NOTES,
    BUTTONS,
    BURST,
    POP,
    CRASH,
    STUDS,
    PINS,
    BILLOWS,
    SPARE_BUTTON,
    EMITTER_COUNT
} EmitterKind;

static const Emitter EMITTERS[EMITTER_COUNT] = {
    [SCRAPS] = {EFFECT_SPRITE_SCRAP_1, 9, 110, 1.8F, 48, 1, 14, true},
    [CONFETTI] = {EFFECT_SPRITE_SCRAP_1, 17, 60, 1.5F, 90, 1, 10, true},
    [DUST] = {EFFECT_SPRITE_PUFF, 3.4F, 90, -0.3F, 20, 0.9F, 2, false},
    [SMOKE] = {EFFECT_SPRITE_PUFF, 4, 180, -0.6F, 28, 1.3F, 3, false},
    [SPARKS] = {EFFECT_SPRITE_SPARK, 5.5F, 180, -0.3F, 26, 1.1F, 6, false},
    [NOTES] = {EFFECT_SPRITE_NOTE, 7, 70, -0.6F, 44, 1.1F, 1, false},
    [BUTTONS] = {EFFECT_SPRITE_BUTTON, 12, 45, 5, 44, 0.85F, 16, false},
    [BURST] = {EFFECT_SPRITE_BURST, 0, 0, 0, 9, 1.4F, 3, false},
    [POP] = {EFFECT_SPRITE_BURST, 0, 0, 0, 7, 0.7F, 3, false},
    [CRASH] = {EFFECT_SPRITE_BURST, 0, 0, 0, 13, 2.2F, 3, false},
    [STUDS] = {EFFECT_SPRITE_STUD, 15, 180, 2.2F, 36, 1.2F, 18, false},
    [PINS] = {EFFECT_SPRITE_PIN, 11, 100, 2.5F, 32, 1, 16, false},
    [SPARE_BUTTON] = {EFFECT_SPRITE_BUTTON, 4, 0, 0, 28, 0.8F, 8, false},
    [BILLOWS] = {EFFECT_SPRITE_PUFF, 11, 100, -0.3F, 26, 1.4F, 3, false},
};

typedef struct {
    struct {
        EmitterKind kind;
        int count;
    } bursts[2];
    float shake_pixels;
    FloatingTextKind text_kind;
    int32_t lift;      // raises an event that the sim places at an actor's feet
    const char *words; // for FLOATING_WORDS
} EventEffect;

static const EventEffect EVENT_EFFECTS[EVENT_KIND_COUNT] = {
    [EVENT_JUMP] = {.bursts = {{DUST, 2}}},
    [EVENT_LAND] = {.bursts = {{DUST, 4}}},
    [EVENT_HOOKED] = {.bursts = {{SPARKS, 5}}},
    [EVENT_SLING_EMPTY] = {.bursts = {{DUST, 1}}, .lift = 56},
    [EVENT_BUTTON_STOPPED] = {.bursts = {{POP, 1}}},
    [EVENT_RICOCHET] = {.bursts = {{POP, 1}, {SPARKS, 3}}},
    [EVENT_HURT] = {.bursts = {{BURST, 1}, {SCRAPS, 9}}, .shake_pixels = 8},
    [EVENT_BUTTONS_LOST] = {.bursts = {{BUTTONS, 3}}, .text_kind = FLOATING_LOSS},
    [EVENT_HEALED] = {.bursts = {{SPARKS, 3}}, .lift = 50},
    [EVENT_FELL] = {.bursts = {{SMOKE, 5}}, .shake_pixels = 5},
    [EVENT_KNOCKED_OUT] = {.bursts = {{SCRAPS, 18}}, .shake_pixels = 10},
    [EVENT_NEW_TAKE] = {.bursts = {{SMOKE, 7}}, .lift = 30},
    [EVENT_PICKUP] = {.bursts = {{SPARKS, 4}}},
    [EVENT_CHALK_MARK] = {.bursts = {{SMOKE, 5}, {SPARKS, 7}}},
    [EVENT_SECRET] = {.bursts = {{CONFETTI, 20}, {SPARKS, 8}}, .text_kind = FLOATING_APPLAUSE, .lift = 70},
    [EVENT_UNLOCKED] = {.bursts = {{SPARKS, 8}}},
    [EVENT_ACT_CLEARED] = {.bursts = {{CONFETTI, 60}}, .lift = 110},
    [EVENT_STRUCK] = {.bursts = {{BURST, 1}, {SCRAPS, 6}}, .shake_pixels = 3},
    [EVENT_PARRIED] = {.bursts = {{POP, 1}, {NOTES, 2}}, .shake_pixels = 2},
    [EVENT_FOLDED] = {.bursts = {{SCRAPS, 12}}, .shake_pixels = 4, .text_kind = FLOATING_APPLAUSE},
    [EVENT_ACTOR_FELL] = {.bursts = {{SMOKE, 4}}, .text_kind = FLOATING_APPLAUSE},
    [EVENT_HOP] = {.bursts = {{DUST, 2}}},
    [EVENT_SKID] = {.bursts = {{DUST, 5}}},
    [EVENT_MISSILE_STOPPED] = {.bursts = {{POP, 1}, {SCRAPS, 2}}},
    [EVENT_KEY_DROPPED] = {.bursts = {{SPARKS, 6}}},
    [EVENT_RUN_DOWN] = {.bursts = {{SMOKE, 8}, {NOTES, 4}}, .shake_pixels = 6, .lift = 110},
    [EVENT_BOUNCE] = {.bursts = {{SPARKS, 5}}, .text_kind = FLOATING_APPLAUSE},
    [EVENT_CORK_DUCKED] = {.bursts = {{SPARKS, 3}}, .text_kind = FLOATING_APPLAUSE},
    [EVENT_CORK_JUMPED] = {.bursts = {{SPARKS, 3}}, .text_kind = FLOATING_APPLAUSE},
    [EVENT_OVATION] = {.bursts = {{CONFETTI, 24}}, .lift = 90},
    [EVENT_JEER] = {.text_kind = FLOATING_JEERS},
    [EVENT_BOUQUET_CAUGHT] = {.bursts = {{CONFETTI, 12}}, .text_kind = FLOATING_APPLAUSE},
    [EVENT_SANDBAG_LANDED] = {.bursts = {{DUST, 9}}, .shake_pixels = 6},
    [EVENT_STEPPED_IN] = {.bursts = {{SPARKS, 6}}},
    [EVENT_CUE_SPENT] = {.bursts = {{SPARKS, 5}}},
    [EVENT_CUE_REFUSED] = {.text_kind = FLOATING_REFUSAL},
    [EVENT_CUE_GAINED] = {.bursts = {{SPARKS, 3}}},
    [EVENT_NUDGE] = {.bursts = {{DUST, 2}}},
    [EVENT_NOTICE] = {.text_kind = FLOATING_NOTICES, .lift = 70},
    [EVENT_ENTERED] = {.bursts = {{DUST, 4}}},
    [EVENT_FEINT] = {.bursts = {{SMOKE, 3}}, .text_kind = FLOATING_WORDS, .words = TR_LATER("A feint!")},
    [EVENT_GUARDED] = {.bursts = {{STUDS, 8}, {SPARKS, 6}},
                       .shake_pixels = 4,
                       .text_kind = FLOATING_WORDS,
                       .words = TR_LATER("Guard broken")},
    [EVENT_COLLISION] = {.bursts = {{CRASH, 1}, {SPARKS, 8}},
                         .shake_pixels = 7,
                         .text_kind = FLOATING_APPLAUSE},
    [EVENT_BOOED] = {.bursts = {{SMOKE, 5}, {SCRAPS, 8}},
                     .text_kind = FLOATING_WORDS,
                     .words = TR_LATER("Booed off!")},
    [EVENT_TANGLED] = {.bursts = {{SCRAPS, 5}},
                       .text_kind = FLOATING_WORDS,
                       .lift = 40,
                       .words = TR_LATER("Tangled!")},
    [EVENT_PUSHED] = {.bursts = {{SMOKE, 6}}, .shake_pixels = 3},
    [EVENT_NOTE_BOUNCED] = {.bursts = {{NOTES, 3}}},
    [EVENT_SPRUNG] = {.bursts = {{NOTES, 2}, {DUST, 3}}},
    [EVENT_TORN] = {.bursts = {{SCRAPS, 22}, {POP, 1}}, .shake_pixels = 3},
    [EVENT_SLAM] = {.bursts = {{BILLOWS, 10}}, .shake_pixels = 7},
    [EVENT_FIGHT_WON] = {.bursts = {{CONFETTI, 44}, {SPARKS, 8}}, .text_kind = FLOATING_APPLAUSE},
    [EVENT_BUTTON_REGAINED] = {.bursts = {{SPARE_BUTTON, 1}, {SPARKS, 2}}, .lift = 96},
};

bool particles_load(Particles *particles, Canvas *canvas, Error *error)
{
    static const char *const groups[EFFECT_SPRITE_COUNT] = {
        "scrap-1", "scrap-2", "scrap-3", "spark",   "puff", "note", "button", "burst", "hook", "alarm",
        "pointer", "crook",   "swoosh",  "placard", "dot",  "stud", "pin",    "hold",  "jeer"};
    for (int sprite = 0; sprite < EFFECT_SPRITE_COUNT; sprite++)
        particles->sprites[sprite] =
            sprite_load_group(canvas, "cast/effects.svg", groups[sprite], 1.8F, error);
    particles_clear(particles);
    return !error->text[0];
}

void particles_clear(Particles *particles)
{
    for (int i = 0; i < PARTICLES_MAX; i++)
        particles->items[i].born = LONG_AGO;
    for (int i = 0; i < FLOATING_TEXTS_MAX; i++)
        particles->texts[i].born = LONG_AGO;
    particles->shaken_at = LONG_AGO;
}

static float random_share(Random *random)
{
    return (float)random_below(random, 1024) / 1023;
}

static void emit(Particles *particles, EmitterKind kind, int count, Vec at, float now, Random *random)
{
    const Colour papers[] = {COLOUR_PAPER, COLOUR_MARIGOLD, COLOUR_CORAL, COLOUR_CREAM, RGB(0x4DA398)};
    const Emitter *emitter = &EMITTERS[kind];
    if (particles->no_flashes && emitter->sprite == EFFECT_SPRITE_BURST)
        return;
    for (int i = 0; i < count; i++) {
        float fan = count > 1 ? ((float)i + random_share(random)) / (float)count * 2 - 1 : 0;
        Particle *particle = &particles->items[particles->next_particle];
        particles->next_particle = (particles->next_particle + 1) % PARTICLES_MAX;
        *particle = (Particle){.sprite = emitter->sprite, .born = now, .at = at, .sink = emitter->sink};
        particle->life = emitter->life_ticks * mix_float(0.75F, 1.15F, random_share(random));
        particle->speed = vec_scaled(vec_heading(fan * emitter->spread - 90),
                                     emitter->speed * mix_float(0.5F, 1.1F, random_share(random)));
        particle->spin = emitter->spin * mix_float(-1, 1, random_share(random));
        particle->turn = particle->spin * 15;
        particle->scale = emitter->scale * mix_float(0.75F, 1.15F, random_share(random));
        particle->tint = kind == SPARKS ? COLOUR_MARIGOLD : COLOUR_WHITE;
        if (kind == DUST || kind == BILLOWS)
            particle->speed.y *= 0.3F;
        if (emitter->coloured) {
            particle->sprite =
                (EffectSprite)random_between(random, EFFECT_SPRITE_SCRAP_1, EFFECT_SPRITE_SCRAP_3);
            particle->tint = papers[random_below(random, COUNT_OF(papers))];
        }
    }
}

void particles_add_dust(Particles *particles, Vec at, float now, uint32_t seed)
{
    emit(particles, DUST, 1, at, now, &(Random){seed});
}

static const char *refusal_text(int32_t refusal)
{
    switch (refusal) {
    case REFUSAL_NO_CUES:
        return TR("Not enough cues");
    case REFUSAL_CHALK_MARK:
        return TR("Not at a chalk mark");
    case REFUSAL_BUSY:
        return TR("Not ready");
    case REFUSAL_PURSE:
        return TR("Not enough in the purse");
    default:
        return TR("Nothing in reach");
    }
}

static float floating_text_y(const FloatingText *floating, float age)
{
    return floating->at.y - 50 * (1 - expf(-age / 20));
}

// Starts it a line above one that it would run into. Being younger it rises faster, so they never meet.
static bool move_above_overlap(const Particles *particles, FloatingText *floating)
{
    for (const FloatingText *other = particles->texts; other < particles->texts + FLOATING_TEXTS_MAX;
         other++) {
        float age = fmaxf(floating->born - other->born, 0);
        float clear_y = floating_text_y(other, age) - TEXT_LINE_PIXELS;
        if (age < TEXT_TICKS && fabsf(other->at.x - floating->at.x) < TEXT_WIDTH_PIXELS &&
            floating->at.y > clear_y + 1 && floating->at.y < other->at.y + TEXT_LINE_PIXELS) {
            floating->at.y = clear_y;
            return true;
        }
    }
    return false;
}

// A refusal replaces the previous one, since the key may be pressed repeatedly.
static void add_floating_text(Particles *particles, const EventEffect *effect, const Event *event, Vec at,
                              float now)
{
    FloatingTextKind text_kind = effect->text_kind;
    bool counts = text_kind != FLOATING_REFUSAL && text_kind != FLOATING_WORDS;
    if (text_kind == FLOATING_NONE || (counts && event->value <= 0) ||
        (text_kind == FLOATING_APPLAUSE && particles->no_applause))
        return;
    FloatingText floating = {.text_kind = text_kind, .born = now, .at = {at.x, at.y - 56}};
    if (text_kind == FLOATING_APPLAUSE)
        snprintf(floating.text, sizeof floating.text, "+%d", event->value);
    else if (text_kind == FLOATING_LOSS)
        snprintf(floating.text, sizeof floating.text, TR("Buttons −%d"), event->value);
    else if (text_kind == FLOATING_JEERS)
        snprintf(floating.text, sizeof floating.text, TR("Jeers +%d"), event->value);
    else if (text_kind == FLOATING_NOTICES)
        snprintf(floating.text, sizeof floating.text, TR("Notices +%d"), event->value);
    else
        snprintf(floating.text, sizeof floating.text, "%s",
                 effect->words ? TR(effect->words) : refusal_text(event->subject));
    for (FloatingText *other = particles->texts;
         text_kind == FLOATING_REFUSAL && other < particles->texts + FLOATING_TEXTS_MAX; other++)
        if (other->text_kind == FLOATING_REFUSAL)
            other->born = LONG_AGO;
    while (move_above_overlap(particles, &floating))
        continue;
    particles->texts[particles->next_text] = floating;
    particles->next_text = (particles->next_text + 1) % FLOATING_TEXTS_MAX;
}

static float shake_left(const Particles *particles, float now)
{
    float left = 1 - clamp_float((now - particles->shaken_at) / SHAKE_TICKS, 0, 1);
    return particles->shake_pixels * left * left;
}

static void add_effect(Particles *particles, const EventEffect *effect, const Event *event, float now)
{
    Vec at = {(float)event->x, (float)(event->y - effect->lift)};
    Random random = {(uint32_t)event->tick * 131 + (uint32_t)event->kind * 7919 + (uint32_t)event->x};
    for (int i = 0; i < COUNT_OF(effect->bursts); i++) {
        int count = effect->bursts[i].count;
        if (effect->bursts[i].kind == BUTTONS)
            count = min_i32(count, event->value);
        emit(particles, effect->bursts[i].kind, count, at, now, &random);
    }
    add_floating_text(particles, effect, event, at, now);
    if (effect->shake_pixels > shake_left(particles, now)) {
        particles->shake_pixels = effect->shake_pixels;
        particles->shaken_at = now;
    }
}

void particles_add_event(Particles *particles, const Event *event, float now)
{
    add_effect(particles, &EVENT_EFFECTS[event->kind], event, now);
}

void particles_add_prick(Particles *particles, const Event *event, float now)
{
    static const EventEffect PRICK = {
        .bursts = {{PINS, 7}}, .text_kind = FLOATING_WORDS, .words = TR_LATER("Pricked!")};
    add_effect(particles, &PRICK, event, now);
}

Vec particles_camera_shake(const Particles *particles, float now)
{
    float age = now - particles->shaken_at;
    return vec_scaled((Vec){sinf(age * 1.2F), cosf(age * 0.9F) * 0.7F}, shake_left(particles, now));
}

static void particle_draw(const Particles *particles, Canvas *canvas, const Particle *particle, float age)
{
    float glide = (1 - expf(-DRAG_PER_TICK * age)) / DRAG_PER_TICK;
    Vec at = vec_add(particle->at, vec_scaled(particle->speed, glide));
    at.y += particle->sink * (age - glide);
    float share = age / particle->life;
    // Particles shrink and do not fade, to look like paper.
    Placement placement = {.at = at,
                           .turn = particle->turn + particle->spin * age,
                           .scale = particle->scale * fminf(0.6F + age / 5, 1) *
                                    (1.01F - ease((share - 0.55F) / 0.45F)),
                           .tint = particle->tint};
    if (particle->sprite <= EFFECT_SPRITE_SCRAP_3)
        placement.stretch = (Vec){1, 0.6F + 0.4F * cosf(age * 0.3F + particle->turn)};
    sprite_draw(canvas, particles->sprites[particle->sprite], placement);
}

static void floating_text_draw(Canvas *canvas, const FloatingText *floating, float age, float view_x)
{
    enum { CURTAIN_PIXELS = 84 };
    float share = age / TEXT_TICKS;
    float pop = age < 10 ? 0.5F + age / 20 + 0.45F * sinf(age / 10 * PI_F) : 1;
    bool is_applause = floating->text_kind == FLOATING_APPLAUSE;
    TextStyle style = {.face = FACE_FIGURES,
                       .size = is_applause ? 28 : 22,
                       .colour = is_applause ? COLOUR_PLUM : COLOUR_PAPER,
                       .edge = is_applause ? COLOUR_PAPER : COLOUR_PLUM,
                       .align = ALIGN_CENTRE,
                       .turn = -4,
                       .scale = pop * (1.01F - ease((share - 0.85F) / 0.15F))};
    float margin =
        CURTAIN_PIXELS +
        text_width(canvas, floating->text, (TextStyle){.face = style.face, .size = style.size}) / 2;
    float x = clamp_float(floating->at.x, view_x + margin, view_x + CANVAS_WIDTH - margin);
    text_draw(canvas, floating->text, (Vec){x, floating_text_y(floating, age)}, style);
}

void particles_draw(const Particles *particles, Canvas *canvas, float now, float view_x)
{
    for (const Particle *particle = particles->items; particle < particles->items + PARTICLES_MAX; particle++)
        if (now - particle->born < particle->life)
            particle_draw(particles, canvas, particle, fmaxf(now - particle->born, 0));
    for (const FloatingText *floating = particles->texts; floating < particles->texts + FLOATING_TEXTS_MAX;
         floating++)
        if (now - floating->born < TEXT_TICKS)
            floating_text_draw(canvas, floating, fmaxf(now - floating->born, 0), view_x);
}
