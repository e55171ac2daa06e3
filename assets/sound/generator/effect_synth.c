#include "sound_generator/effect_synth.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/json_document.h"
#include "base/numbers.h"
#include "base/paths.h"
#include "base/random.h"
#include "sound_generator/audio_buffer.h"

#include <math.h>

// ---- Synthesis: things that are struck, rubbed, plucked or blown ----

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

typedef struct {
    Material material;
    double hertz, end_hertz; // the pitch slides from one to the other
} Tone;

static const char *const MATERIAL_NAMES[MATERIAL_COUNT] = {
    "wood", "glass", "tin", "chime", "snap", "paper", "air", "string", "whistle", "reed", "claps", "oo", "ah",
};

// One mode of vibration: its pitch and decay relative to the lowest mode's, and its strength.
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

static double pitch_at(const Tone *tone, double progress)
{
    return tone->hertz + (tone->end_hertz - tone->hertz) * progress;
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

static void strike(const Tone *tone, Random *random, AudioBuffer *buffer)
{
    for (int m = 0; m < MODE_LIMIT; m++) {
        Mode mode = MODES[tone->material][m];
        if (mode.ratio == 0 || mode.ratio * fmax(tone->hertz, tone->end_hertz) > 15000)
            return;
        // The modes' strengths vary, as they do with where an object is hit.
        double strength = mode.strength * (1 + 0.3 * noise(random));
        double decay = exp(-5 * mode.decay / buffer->frames);
        double phase = 0;
        for (int i = 0; i < buffer->frames && strength > 1e-4; i++) {
            double progress = (double)i / buffer->frames;
            strength *= decay;
            phase += TAU * mode.ratio * pitch_at(tone, progress) / SAMPLE_RATE;
            double fall = (1 - progress) * fmin(1, i / 16.0);
            buffer->samples[i] += (float)(strength * fall * sin(phase));
        }
    }
}

static void rub(const Tone *tone, Random *random, AudioBuffer *buffer)
{
    Resonator body = {0};
    Resonator skin = {0};
    double crease = 1;
    for (int i = 0; i < buffer->frames; i++) {
        double progress = (double)i / buffer->frames;
        double force = 0;
        if (tone->material == MATERIAL_SNAP) {
            force = exp(-5 * progress) * (1 - progress);
        } else if (tone->material == MATERIAL_AIR) {
            force = swell(progress, 0.4);
        } else {
            // Paper gives way in many small snaps, and a few big ones.
            crease = random_below(random, 130) == 0 ? fmax(crease, pow(noise(random), 4)) : crease * 0.985;
            force = (0.04 + crease) * swell(progress, 0.08);
        }
        double hertz = pitch_at(tone, progress);
        double sharpness = tone->material == MATERIAL_AIR ? 2.2 : 0.9;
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

static void blow(const Tone *tone, Random *random, AudioBuffer *buffer)
{
    Resonator mouth = {0};
    Resonator nose = {0};
    double phase = 0;
    for (int i = 0; i < buffer->frames; i++) {
        double progress = (double)i / buffer->frames;
        double hertz = pitch_at(tone, progress) * (1 + 0.008 * sin(TAU * 6.5 * i / SAMPLE_RATE));
        double saw = buzz(&phase, hertz);
        double value = tone->material == MATERIAL_REED
                           ? resonate(&mouth, saw, 650, 3) + 0.6 * resonate(&nose, saw, 1500, 5)
                           : sin(TAU * phase) + 0.1 * sin(2 * TAU * phase) +
                                 2 * resonate(&mouth, noise(random), hertz, 6);
        buffer->samples[i] = (float)(value * fmin(1, 2.5 * swell(progress, 0.15)));
    }
}

static void clap(const Tone *tone, Random *random, AudioBuffer *buffer)
{
    enum { PEOPLE = 26, CLAP_FRAMES = 1100 };
    for (int person = 0; person < PEOPLE; person++) {
        double hertz = tone->hertz * pow(2, 0.7 * noise(random));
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

static void chorus(const Tone *tone, Random *random, AudioBuffer *buffer)
{
    enum { PEOPLE = 14 };
    bool open = tone->material == MATERIAL_AH;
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
                buzz(&phase, voice * pitch_at(tone, progress) * (1 + waver)) + 0.4 * noise(random);
            double vowel = resonate(&formants[0], breath, throat * (open ? 750 : 360), 5) +
                           0.5 * resonate(&formants[1], breath, throat * (open ? 1200 : 780), 7);
            buffer->samples[first + i] += (float)(vowel * swell(progress, 0.22));
        }
    }
}

// Fills a silent mono buffer, at no particular level.
static void synthesise(const Tone *tone, Random *random, AudioBuffer *buffer)
{
    static void (*const SYNTHESISERS[MATERIAL_COUNT])(const Tone *, Random *, AudioBuffer *) = {
        [MATERIAL_WOOD] = strike,  [MATERIAL_GLASS] = strike,  [MATERIAL_TIN] = strike,
        [MATERIAL_CHIME] = strike, [MATERIAL_SNAP] = rub,      [MATERIAL_PAPER] = rub,
        [MATERIAL_AIR] = rub,      [MATERIAL_STRING] = strike, [MATERIAL_WHISTLE] = blow,
        [MATERIAL_REED] = blow,    [MATERIAL_CLAPS] = clap,    [MATERIAL_OO] = chorus,
        [MATERIAL_AH] = chorus,
    };
    SYNTHESISERS[tone->material](tone, random, buffer);
}

// ---- Recipes: layers of those tones ----

enum { LONGEST_SECONDS = 6 };

// What makes one variant of an effect differ from the others.
typedef struct {
    Random random;
    double pitch;
} Variant;

static void add_tone(const Tone *tone, double at, double seconds, double gain, Variant *variant,
                     AudioBuffer *buffer, Error *error)
{
    AudioBuffer alone;
    if (!audio_buffer_create(&alone, frames_in(seconds), 1, error))
        return;
    synthesise(tone, &variant->random, &alone);
    audio_buffer_amplify(&alone, gain / fmax(1e-9, audio_buffer_peak(&alone)));
    for (int i = 0, first = frames_in(at); i < alone.frames; i++)
        buffer->samples[first + i] += alone.samples[i];
    audio_buffer_destroy(&alone);
}

static void add_layer(const Fields *layer, Variant *variant, AudioBuffer *buffer)
{
    Material material = (Material)fields_choice(layer, "of", MATERIAL_NAMES, MATERIAL_COUNT);
    double hertz = fields_number(layer, "hz", 10, 12000);
    double end_hertz = fields_number_or(layer, "to", 10, 12000, hertz);
    double seconds = fields_number(layer, "for", 0.005, LONGEST_SECONDS);
    double at = fields_number_or(layer, "at", 0, LONGEST_SECONDS, 0);
    double level = fields_number_or(layer, "db", -40, 20, 0);
    int times = fields_int_or(layer, "times", 1, 64, 1);
    double every = fields_number_or(layer, "every", 0.005, 2, 0.1);
    double semitones = fields_number_or(layer, "rising", -24, 24, 0);
    double growing = fields_number_or(layer, "growing", -20, 20, 0);
    if (at + times * every + seconds > LONGEST_SECONDS - 1)
        fields_refuse(layer, "for", "makes the sound last over %d seconds", LONGEST_SECONDS - 1);
    for (int i = 0; i < times && fields_ok(layer); i++) {
        double pitch = variant->pitch * pow(2, i * semitones / 12);
        double unevenness = i == 0 ? 0 : random_between(&variant->random, -8, 8) / 100.0;
        Tone tone = {material, hertz * pitch, end_hertz * pitch};
        add_tone(&tone, at + (i + unevenness) * every, seconds, gain_of(level + i * growing), variant, buffer,
                 layer->error);
    }
}

// A small room: many faint, low-passed echoes within a fifth of a second.
static void add_reverb(AudioBuffer *buffer, Random *random)
{
    enum { ECHOES = 32 };
    int delays[ECHOES];
    float gains[ECHOES];
    for (int e = 0; e < ECHOES; e++) {
        delays[e] = 400 + e * 230 + random_below(random, 230);
        gains[e] = (random_chance(random, 500) ? 0.085F : -0.085F) * expf((float)-e / 12);
    }
    float dull = 0;
    for (int i = buffer->frames - 1; i >= 0; i--) {
        float echo = 0;
        for (int e = 0; e < ECHOES && delays[e] <= i; e++)
            echo += gains[e] * buffer->samples[i - delays[e]];
        dull += 0.4F * (echo - dull);
        buffer->samples[i] += dull;
    }
}

static void render_variant(const Fields *recipe, const char *name, int number, double loudness,
                           const char *folder)
{
    // Variant 1 is as written; the others are alternately flat and sharp.
    double semitones = fields_number_or(recipe, "vary", 0, 6, 1) * (number == 1 ? 0 : number % 2 ? 1 : -1);
    Variant variant = {{(uint32_t)hash_number(hash_text(HASH_START, name), number)}, pow(2, semitones / 12)};
    loudness += fields_number(recipe, "db", -30, 12);
    json_t *layers = fields_array(recipe, "layers");
    if (json_array_size(layers) == 0)
        fields_refuse(recipe, "layers", "is empty");
    AudioBuffer buffer;
    if (!fields_ok(recipe) || !audio_buffer_create(&buffer, frames_in(LONGEST_SECONDS), 1, recipe->error))
        return;
    for (size_t i = 0; i < json_array_size(layers); i++) {
        Fields layer =
            fields_of(json_array_get(layers, i), recipe->error, "%s.layers[%zu]", recipe->place, i);
        add_layer(&layer, &variant, &buffer);
    }
    if (fields_ok(recipe)) {
        while (buffer.frames > 1 && buffer.samples[buffer.frames - 1] == 0)
            buffer.frames--;
        buffer.frames += frames_in(0.2);
        add_reverb(&buffer, &variant.random);
        audio_buffer_trim(&buffer, 42);
        audio_buffer_amplify(&buffer, gain_of(loudness - audio_buffer_short_term_loudness(&buffer)));
        audio_buffer_save(&buffer, path_format("%s/%s-%d.wav", folder, name, number).text, recipe->error);
    }
    audio_buffer_destroy(&buffer);
}

bool effect_recipes_render(const char *recipes_path, const char *folder, Error *error)
{
    json_t *root = folder_make(folder, error) ? document_load(recipes_path, error) : NULL;
    if (!root)
        return false;
    Fields top = fields_of(root, error, "%s", recipes_path);
    fields_version(&top, 1);
    double loudness = fields_number(&top, "loudness", -60, -10);
    int variants = fields_int(&top, "takes", 1, 9);
    Fields recipes = fields_child(&top, "effects");
    for (void *at = json_object_iter(recipes.object); at; at = json_object_iter_next(recipes.object, at)) {
        const char *name = json_object_iter_key(at);
        if (!name_is_plain(name))
            fields_refuse(&recipes, name, "is not a plain name");
        Fields recipe = fields_child(&recipes, name);
        for (int number = 1; number <= variants && fields_ok(&top); number++)
            render_variant(&recipe, name, number, loudness, folder);
    }
    json_decref(root);
    return fields_ok(&top);
}
