#include "studio/foley.h"

#include "base/document.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "base/paths.h"
#include "studio/material.h"

#include <math.h>

enum { LONGEST_SECONDS = 6 };

// What sets one take apart from the others.
typedef struct {
    Random random;
    double pitch;
} Take;

static void add_touch(const Touch *touch, double at, double seconds, double gain, Take *take, Tape *tape,
                      Error *error)
{
    Tape alone;
    if (!tape_create(&alone, frames_in(seconds), 1, error))
        return;
    material_sound(touch, &take->random, &alone);
    tape_amplify(&alone, gain / fmax(1e-9, tape_peak(&alone)));
    for (int i = 0, first = frames_in(at); i < alone.frames; i++)
        tape->samples[first + i] += alone.samples[i];
    tape_destroy(&alone);
}

static void add_layer(const Fields *layer, Take *take, Tape *tape)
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
        double pitch = take->pitch * pow(2, i * semitones / 12);
        double unevenness = i == 0 ? 0 : random_between(&take->random, -8, 8) / 100.0;
        Touch touch = {material, hertz * pitch, end_hertz * pitch};
        add_touch(&touch, at + (i + unevenness) * every, seconds, gain_of(level + i * growing), take, tape,
                  layer->error);
    }
}

// The inside of a cardboard theatre: many faint, dull echoes within a fifth of a second.
static void add_room(Tape *tape, Random *random)
{
    enum { ECHOES = 32 };
    int delays[ECHOES];
    float gains[ECHOES];
    for (int e = 0; e < ECHOES; e++) {
        delays[e] = 400 + e * 230 + random_below(random, 230);
        gains[e] = (random_chance(random, 500) ? 0.085F : -0.085F) * expf((float)-e / 12);
    }
    float dull = 0;
    for (int i = tape->frames - 1; i >= 0; i--) {
        float echo = 0;
        for (int e = 0; e < ECHOES && delays[e] <= i; e++)
            echo += gains[e] * tape->samples[i - delays[e]];
        dull += 0.4F * (echo - dull);
        tape->samples[i] += dull;
    }
}

static void record_take(const Fields *recipe, const char *name, int number, double loudness,
                        const char *folder)
{
    // Take 1 is as written; the others go flat and sharp by turns.
    double semitones = fields_number_or(recipe, "vary", 0, 6, 1) * (number == 1 ? 0 : number % 2 ? 1 : -1);
    Take take = {{(uint32_t)hash_number(hash_text(HASH_START, name), number)}, pow(2, semitones / 12)};
    loudness += fields_number(recipe, "db", -30, 12);
    json_t *layers = fields_array(recipe, "layers");
    if (json_array_size(layers) == 0)
        fields_refuse(recipe, "layers", "is empty");
    Tape tape;
    if (!fields_ok(recipe) || !tape_create(&tape, frames_in(LONGEST_SECONDS), 1, recipe->error))
        return;
    for (size_t i = 0; i < json_array_size(layers); i++) {
        Fields layer =
            fields_of(json_array_get(layers, i), recipe->error, "%s.layers[%zu]", recipe->place, i);
        add_layer(&layer, &take, &tape);
    }
    if (fields_ok(recipe)) {
        while (tape.frames > 1 && tape.samples[tape.frames - 1] == 0)
            tape.frames--;
        tape.frames += frames_in(0.2);
        add_room(&tape, &take.random);
        tape_trim(&tape, 42);
        tape_amplify(&tape, gain_of(loudness - tape_punch(&tape)));
        tape_save(&tape, path_format("%s/%s-%d.wav", folder, name, number).text, recipe->error);
    }
    tape_destroy(&tape);
}

bool foley_record(const char *recipes_path, const char *folder, Error *error)
{
    json_t *root = folder_make(folder, error) ? document_load(recipes_path, error) : NULL;
    if (!root)
        return false;
    Fields top = fields_of(root, error, "%s", recipes_path);
    fields_version(&top, 1);
    double loudness = fields_number(&top, "loudness", -60, -10);
    int takes = fields_int(&top, "takes", 1, 9);
    Fields recipes = fields_child(&top, "effects");
    for (void *at = json_object_iter(recipes.object); at; at = json_object_iter_next(recipes.object, at)) {
        const char *name = json_object_iter_key(at);
        if (!name_is_plain(name))
            fields_refuse(&recipes, name, "is not a plain name");
        Fields recipe = fields_child(&recipes, name);
        for (int number = 1; number <= takes && fields_ok(&top); number++)
            record_take(&recipe, name, number, loudness, folder);
    }
    json_decref(root);
    return fields_ok(&top);
}
