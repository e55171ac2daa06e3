#include "studio/effect_recipes.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/json_document.h"
#include "base/numbers.h"
#include "base/paths.h"
#include "studio/effect_synth.h"

#include <math.h>

enum { LONGEST_SECONDS = 6 };

// What sets one take apart from the others.
typedef struct {
    Random random;
    double pitch;
} Take;

static void add_touch(const UiEvent *event, double at, double seconds, double gain, Take *take,
                      AudioBuffer *buffer, Error *error)
{
    AudioBuffer alone;
    if (!audio_buffer_create(&alone, frames_in(seconds), 1, error))
        return;
    effect_synth_render(event, &take->random, &alone);
    audio_buffer_amplify(&alone, gain / fmax(1e-9, audio_buffer_peak(&alone)));
    for (int i = 0, first = frames_in(at); i < alone.frames; i++)
        buffer->samples[first + i] += alone.samples[i];
    audio_buffer_destroy(&alone);
}

static void add_layer(const Fields *layer, Take *take, AudioBuffer *buffer)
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
        UiEvent event = {material, hertz * pitch, end_hertz * pitch};
        add_touch(&event, at + (i + unevenness) * every, seconds, gain_of(level + i * growing), take, buffer,
                  layer->error);
    }
}

// The inside of a cardboard theatre: many faint, dull echoes within a fifth of a second.
static void add_room(AudioBuffer *buffer, Random *random)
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
    AudioBuffer buffer;
    if (!fields_ok(recipe) || !audio_buffer_create(&buffer, frames_in(LONGEST_SECONDS), 1, recipe->error))
        return;
    for (size_t i = 0; i < json_array_size(layers); i++) {
        Fields layer =
            fields_of(json_array_get(layers, i), recipe->error, "%s.layers[%zu]", recipe->place, i);
        add_layer(&layer, &take, &buffer);
    }
    if (fields_ok(recipe)) {
        while (buffer.frames > 1 && buffer.samples[buffer.frames - 1] == 0)
            buffer.frames--;
        buffer.frames += frames_in(0.2);
        add_room(&buffer, &take.random);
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
