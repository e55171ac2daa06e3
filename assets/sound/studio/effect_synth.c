#include "studio/effect_synth.h"

#include "base/numbers.h"

#include <math.h>

const char *const MATERIAL_NAMES[MATERIAL_COUNT] = {
    "wood", "glass", "tin", "chime", "snap", "paper", "air", "string", "whistle", "reed", "claps", "oo", "ah",
};

// One way that a struck thing rings: its pitch and decay against the lowest's, and its strength.
typedef struct {
    double ratio, strength, decay;
} Mode;

enum { MODE_LIMIT = 7 };
static const Mode MODES[MATERIAL_COUNT][MODE_LIMIT] = {
    [MATERIAL_WOOD] =
        {{1, 1, 1}, {1.58, 0.35, 1.9}, {2.57, 0.5, 2}, {4.2, 0.3, 3.2}, {6.3, 0.2, 5}, {9.7, 0.12, 8}},
    [MATERIAL_GLASS] = {{1, 1, 1}, {1.004, 0.4, 1}, {2.32, 0.55, 1.5}, {4.25, 0.3, 2.4}, {6.63, 0.15, 4}},
    [MATERIAL_TIN] = {{1, 0.8, 1.3},
                      {1.47, 0.8, 1},
                      {2.09, 0.7, 1.1},
                      {2.56, 0.6, 1.4},
                      {3.39, 0.55, 1.5},
                      {4.61, 0.45, 2},
                      {6.2, 0.35, 2.6}},
    [MATERIAL_CHIME] = {{1, 1, 1}, {2, 0.12, 1.6}, {6.27, 0.22, 5}},
    [MATERIAL_STRING] =
        {{1, 1, 1}, {2, 0.7, 1.3}, {3, 0.5, 1.7}, {4, 0.3, 2.2}, {5, 0.2, 2.8}, {6, 0.15, 3.5}, {8, 0.1, 5}},
};

// From -1 to 1.
static double noise(Random *random)
{
    return random_next(random) / 2147483648.0 - 1;
}

static double pitch_at(const UiEvent *event, double progress)
{
    return event->hertz + (event->end_hertz - event->hertz) * progress;
}

// Rises until `peak`, then falls to nothing.
static double swell(double progress, double peak)
{
    double height = progress < peak ? progress / peak : (1 - progress) / (1 - peak);
    return height * height * (3 - 2 * height);
}

// A band-pass filter whose pitch may move (trapezoidal state-variable form).
typedef struct {
    double band, low;
} Resonator;

static double resonate(Resonator *state, double in, double hertz, double sharpness)
{
    double angle = TAU / 2 * hertz / SAMPLE_RATE;
    double g = angle + angle * angle * angle / 3; // near enough its tangent
    double band = (state->band + g * (in - state->low)) / (1 + g * (g + 1 / sharpness));
    state->low += 2 * g * band;
    state->band = 2 * band - state->band;
    return band / sharpness;
}

static void strike(const UiEvent *event, Random *random, AudioBuffer *buffer)
{
    for (int m = 0; m < MODE_LIMIT; m++) {
        Mode mode = MODES[event->material][m];
        if (mode.ratio == 0 || mode.ratio * fmax(event->hertz, event->end_hertz) > 15000)
            return;
        // No two blows land on the same spot.
        double strength = mode.strength * (1 + 0.3 * noise(random));
        double decay = exp(-5 * mode.decay / buffer->frames);
        double phase = 0;
        for (int i = 0; i < buffer->frames && strength > 1e-4; i++) {
            double progress = (double)i / buffer->frames;
            strength *= decay;
            phase += TAU * mode.ratio * pitch_at(event, progress) / SAMPLE_RATE;
            double fall = (1 - progress) * fmin(1, i / 16.0);
            buffer->samples[i] += (float)(strength * fall * sin(phase));
        }
    }
}

static void rub(const UiEvent *event, Random *random, AudioBuffer *buffer)
{
    Resonator body = {0};
    Resonator skin = {0};
    double crease = 1;
    for (int i = 0; i < buffer->frames; i++) {
        double progress = (double)i / buffer->frames;
        double force = 0;
        if (event->material == MATERIAL_SNAP) {
            force = exp(-5 * progress) * (1 - progress);
        } else if (event->material == MATERIAL_AIR) {
            force = swell(progress, 0.4);
        } else {
            // Paper gives way in many small snaps, and a few big ones.
            crease = random_below(random, 130) == 0 ? fmax(crease, pow(noise(random), 4)) : crease * 0.985;
            force = (0.04 + crease) * swell(progress, 0.08);
        }
        double hertz = pitch_at(event, progress);
        double sharpness = event->material == MATERIAL_AIR ? 2.2 : 0.9;
        double once = resonate(&body, force * noise(random), hertz, sharpness);
        buffer->samples[i] = (float)resonate(&skin, once, hertz, 0.5);
    }
}

// A sawtooth with its corner rounded, so that it does not alias.
static double buzz(double *phase, double hertz)
{
    double step = hertz / SAMPLE_RATE;
    *phase = fmod(*phase + step, 1);
    double corner = 0;
    if (*phase < step)
        corner = pow(1 - *phase / step, 2);
    else if (*phase > 1 - step)
        corner = -pow(1 - (1 - *phase) / step, 2);
    return 2 * *phase - 1 + corner;
}

static void blow(const UiEvent *event, Random *random, AudioBuffer *buffer)
{
    Resonator mouth = {0};
    Resonator nose = {0};
    double phase = 0;
    for (int i = 0; i < buffer->frames; i++) {
        double progress = (double)i / buffer->frames;
        double hertz = pitch_at(event, progress) * (1 + 0.008 * sin(TAU * 6.5 * i / SAMPLE_RATE));
        double saw = buzz(&phase, hertz);
        double tone = event->material == MATERIAL_REED
                          ? resonate(&mouth, saw, 650, 3) + 0.6 * resonate(&nose, saw, 1500, 5)
                          : sin(TAU * phase) + 0.1 * sin(2 * TAU * phase) +
                                2 * resonate(&mouth, noise(random), hertz, 6);
        buffer->samples[i] = (float)(tone * fmin(1, 2.5 * swell(progress, 0.15)));
    }
}

static void clap(const UiEvent *event, Random *random, AudioBuffer *buffer)
{
    enum { PEOPLE = 26, CLAP_FRAMES = 1100 };
    for (int person = 0; person < PEOPLE; person++) {
        double hertz = event->hertz * pow(2, 0.7 * noise(random));
        double nearness = 0.6 + 0.4 * noise(random);
        double every = 0.23 + 0.05 * noise(random);
        int at = frames_in(0.13 + 0.12 * noise(random));
        int tires = (int)(buffer->frames * (0.75 + 0.25 * noise(random)));
        for (; at + CLAP_FRAMES < tires; at += frames_in(every + 0.015 * noise(random))) {
            Resonator palms = {0};
            double force = nearness * sqrt(1 - (double)at / tires);
            for (int i = 0; i < CLAP_FRAMES; i++)
                buffer->samples[at + i] +=
                    (float)resonate(&palms, force * exp(-i / 190.0) * noise(random), hertz, 2.5);
        }
    }
}

static void chorus(const UiEvent *event, Random *random, AudioBuffer *buffer)
{
    enum { PEOPLE = 14 };
    bool open = event->material == MATERIAL_AH;
    for (int person = 0; person < PEOPLE; person++) {
        double voice = pow(2, 0.3 * noise(random)) * (person % 3 == 0 ? 1.8 : 1);
        double throat = 1 + 0.12 * noise(random);
        int first = random_below(random, buffer->frames / 6 + 1);
        int frames = buffer->frames - first - random_below(random, buffer->frames / 4 + 1);
        Resonator formants[2] = {0};
        double phase = 0;
        double waver = 0;
        for (int i = 0; i < frames; i++) {
            double progress = (double)i / frames;
            waver = waver * 0.9995 + 0.0016 * noise(random);
            double breath =
                buzz(&phase, voice * pitch_at(event, progress) * (1 + waver)) + 0.4 * noise(random);
            double vowel = resonate(&formants[0], breath, throat * (open ? 750 : 360), 5) +
                           0.5 * resonate(&formants[1], breath, throat * (open ? 1200 : 780), 7);
            buffer->samples[first + i] += (float)(vowel * swell(progress, 0.22));
        }
    }
}

void effect_synth_render(const UiEvent *event, Random *random, AudioBuffer *buffer)
{
    static void (*const MAKERS[MATERIAL_COUNT])(const UiEvent *, Random *, AudioBuffer *) = {
        [MATERIAL_WOOD] = strike,  [MATERIAL_GLASS] = strike,  [MATERIAL_TIN] = strike,
        [MATERIAL_CHIME] = strike, [MATERIAL_SNAP] = rub,      [MATERIAL_PAPER] = rub,
        [MATERIAL_AIR] = rub,      [MATERIAL_STRING] = strike, [MATERIAL_WHISTLE] = blow,
        [MATERIAL_REED] = blow,    [MATERIAL_CLAPS] = clap,    [MATERIAL_OO] = chorus,
        [MATERIAL_AH] = chorus,
    };
    MAKERS[event->material](event, random, buffer);
}
