#include "draw/scenery/set.h"

#include "base/json_document.h"
#include "base/numbers.h"
#include "base/paths.h"

#include <stdlib.h>
#include <string.h>

#define FARTHEST 100000.0
// Closer copies than this would be drawn by the thousand.
#define CLOSEST_COPIES 40.0

// ---- Paper grain and shadows, baked into sprites so that no frame pays for them ----

enum { SHADOW_TAPS = 4, SHADOW_ALPHA = 52 };

static uint32_t *row_of(SDL_Surface *pixels, int y)
{
    return (uint32_t *)pixels->pixels + y * (pixels->pitch / 4);
}

// From 0 to 7.
static uint32_t speck_at(uint32_t x, uint32_t y)
{
    uint32_t mixed = x * 0x9E3779B1U + y * 0x85EBCA77U;
    return ((mixed ^ mixed >> 15) * 0x2C1B3C6DU) >> 29;
}

static void add_grain(SDL_Surface *pixels, float scale)
{
    uint32_t step = (uint32_t)(65536 / fmaxf(scale, 1));
    for (int y = 0; y < pixels->h; y++) {
        uint32_t *row = row_of(pixels, y);
        uint32_t down = (uint32_t)y * step >> 16;
        for (int x = 0; x < pixels->w; x++) {
            uint32_t across = (uint32_t)x * step >> 16;
            uint32_t fibre = speck_at((across + down * 3) / 5, down / 2);
            uint32_t kept = 256 - speck_at(across, down) - fibre;
            uint32_t pixel = row[x];
            row[x] = (pixel & 0xFF000000) | ((pixel & 0xFF00FF) * kept >> 8 & 0xFF00FF) |
                     ((pixel & 0xFF00) * kept >> 8 & 0xFF00);
        }
    }
}

static uint32_t over_shadow(uint32_t pixel, uint32_t shadow_alpha)
{
    uint32_t alpha = pixel >> 24;
    uint32_t behind = shadow_alpha * (255 - alpha) / 255;
    if (behind == 0)
        return pixel;
    Colour own = {(uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel, 255};
    Colour mixed = colour_mix(own, COLOUR_SHADOW, (float)behind / (float)(alpha + behind));
    return (alpha + behind) << 24 | (uint32_t)mixed.red << 16 | (uint32_t)mixed.green << 8 | mixed.blue;
}

// The shadow falls upward, so working from the top reads only rows that are not yet shaded.
static void add_grain_and_shadow(SDL_Surface *pixels, float scale)
{
    static const float REACHES[SHADOW_TAPS] = {0.45F, 0.75F, 1, 1.3F};
    add_grain(pixels, scale);
    for (int y = 0; y < pixels->h; y++) {
        const uint32_t *casters[SHADOW_TAPS];
        int lefts[SHADOW_TAPS];
        for (int tap = 0; tap < SHADOW_TAPS; tap++) {
            casters[tap] = row_of(pixels, min_i32(y + 1 + (int)(3 * REACHES[tap] * scale), pixels->h - 1));
            lefts[tap] = (int)(6 * REACHES[tap] * scale) % pixels->w;
        }
        uint32_t *row = row_of(pixels, y);
        for (int x = pixels->w - 1; x >= 0; x--) {
            if (row[x] >> 24 == 255)
                continue;
            uint32_t cover = 0;
            for (int tap = 0; tap < SHADOW_TAPS; tap++)
                cover += casters[tap][x - lefts[tap] + (x < lefts[tap] ? pixels->w : 0)] >> 24;
            row[x] = over_shadow(row[x], cover * SHADOW_ALPHA / (255 * SHADOW_TAPS));
        }
    }
}

Sprite *scenery_sprite_load(Canvas *canvas, const char *name, Error *error)
{
    Sprite *sprite = sprite_load(canvas, path_format("%s.svg", name).text, error);
    if (sprite)
        sprite_set_filter(sprite, add_grain);
    return sprite;
}

// ---- Reading a set's file ----

static Sprite *read_art(Canvas *canvas, const Fields *fields, const char *key)
{
    const char *name = fields_text(fields, key);
    if (!fields_ok(fields))
        return NULL;
    if (strchr(name, '.')) {
        fields_refuse(fields, key, "must name a drawing under art/, with no dots and no ending");
        return NULL;
    }
    Error cause = {0};
    Sprite *sprite = scenery_sprite_load(canvas, name, &cause);
    if (!sprite)
        fields_refuse(fields, key, "cannot be drawn: %s", cause.text);
    return sprite;
}

static Colour read_colour(const Fields *fields, const char *key)
{
    const char *text = fields_text(fields, key);
    if (fields_ok(fields) && (text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != 6 || text[7]))
        fields_refuse(fields, key, "must be a colour such as \"#E9A23B\"");
    unsigned long hex = fields_ok(fields) ? strtoul(text + 1, NULL, 16) : 0;
    return (Colour){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, 255};
}

static float read_amount(const Fields *fields, const char *key, double most)
{
    return (float)fields_number_or(fields, key, -most, most, 0);
}

static void read_strings(const Fields *fields, Layer *layer)
{
    size_t index;
    json_t *string;
    json_t *strings = fields_has(fields, "strings") ? fields_array(fields, "strings") : NULL;
    json_array_foreach (strings, index, string) {
        if (index >= STRING_CAP || !json_is_number(string) || fabs(json_number_value(string)) > CANVAS_WIDTH)
            fields_refuse(fields, "strings", "must be one or two distances from the anchor");
        else
            layer->strings[layer->string_count++] = (float)json_number_value(string);
    }
}

static void read_motion(const Fields *fields, Layer *layer)
{
    layer->period = (float)fields_number_or(fields, "period", 0.1, 600, 4);
    layer->phase = read_amount(fields, "phase", 1);
    layer->sway = read_amount(fields, "sway", 90);
    layer->spin = read_amount(fields, "spin", 720);
    layer->drift = read_amount(fields, "drift", 600);
    layer->crank = (Vec){read_amount(fields, "crank_x", 200), read_amount(fields, "crank_y", 200)};
    layer->beat = read_amount(fields, "beat", 200);
    layer->turns = fields_flag_or(fields, "turn", false);
}

static void read_layer(Canvas *canvas, const Fields *fields, Layer *layer)
{
    layer->sprite = read_art(canvas, fields, "art");
    layer->at.x = (float)fields_number(fields, "x", -FARTHEST, FARTHEST);
    layer->at.y = (float)fields_number(fields, "y", -FARTHEST, FARTHEST);
    layer->every.x = (float)fields_number_or(fields, "across", CLOSEST_COPIES, FARTHEST, 0);
    layer->every.y = (float)fields_number_or(fields, "down", CLOSEST_COPIES, FARTHEST, 0);
    layer->scale = (float)fields_number_or(fields, "scale", 0.1, 2, 1);
    layer->shadow = (float)fields_number_or(fields, "shadow", 0, 1, 0);
    layer->depth.x = (float)fields_number(fields, "depth", 0, 1);
    read_strings(fields, layer);
    read_motion(fields, layer);
    // By default a standing layer sinks almost with the ground, and a hanging one stays in view.
    bool hangs = layer->string_count > 0 || layer->every.y > 0;
    layer->depth.y =
        (float)fields_number_or(fields, "climb", 0, 1, hangs ? layer->depth.x : (1 + 3 * layer->depth.x) / 4);
    if (!fields_ok(fields))
        return;
    layer->is_row = layer->every.x == sprite_size(layer->sprite).x && layer->scale == 1;
    layer->solid = (float)fields_number_or(fields, "solid", 1, sprite_size(layer->sprite).y, 0);
    if (layer->solid > 0 && !layer->is_row)
        fields_refuse(fields, "solid", "is only for a row, whose \"across\" is its drawing's width");
    if (layer->is_row && layer->shadow > 0)
        sprite_set_filter(layer->sprite, add_grain_and_shadow);
}

static void read_layers(Canvas *canvas, const Fields *root, Set *set)
{
    size_t index;
    json_t *object;
    json_t *layers = fields_array(root, "layers");
    json_array_foreach (layers, index, object) {
        if (index == LAYER_CAP) {
            fields_refuse(root, "layers", "may hold at most %d", LAYER_CAP);
            return;
        }
        Fields fields = fields_of(object, root->error, "%s: layer %zu", root->place, index + 1);
        read_layer(canvas, &fields, &set->layers[set->layer_count++]);
    }
}

static Sprite *read_sliced_art(Canvas *canvas, const Fields *fields, const char *key, Vec least)
{
    Sprite *sprite = read_art(canvas, fields, key);
    if (sprite && (sprite_size(sprite).x < least.x || sprite_size(sprite).y < least.y))
        fields_refuse(fields, key, "must be a drawing of at least %.0f by %.0f", least.x, least.y);
    return sprite;
}

static void read_ground(Canvas *canvas, const Fields *fields, GroundSprites *ground)
{
    const Vec strip = {64, 20};
    const Vec block = {64, 64};
    ground->floor = read_sliced_art(canvas, fields, "floor", block);
    ground->under = read_sliced_art(canvas, fields, "under", block);
    ground->top = read_sliced_art(canvas, fields, "top", strip);
    ground->fill = read_sliced_art(canvas, fields, "fill", block);
    ground->board = read_sliced_art(canvas, fields, "board", strip);
    ground->crate = read_sliced_art(canvas, fields, "crate", block);
    ground->clasp = read_art(canvas, fields, "clasp");
    ground->surf = fields_has(fields, "surf") ? read_sliced_art(canvas, fields, "surf", block) : NULL;
}

bool set_load(Canvas *canvas, const char *path, Set *set, Error *error)
{
    static const char *const FRAMES[] = {"full", "thin", "none"};
    json_t *document = document_load(path, error);
    if (!document)
        return false;
    *set = (Set){0};
    error->text[0] = '\0';
    Fields root = fields_of(document, error, "%s", path);
    fields_version(&root, SET_VERSION);
    set->backdrop = read_art(canvas, &root, "backcloth");
    const char *other = fields_has(&root, "transforms_into") ? fields_text(&root, "transforms_into") : "";
    if (fields_ok(&root) && SDL_strlcpy(set->transforms_into, other, NAME_SIZE) >= NAME_SIZE)
        fields_refuse(&root, "transforms_into", "is too long to be the name of a set");
    int32_t frame = fields_choice(&root, "frame", FRAMES, COUNT_OF(FRAMES));
    set->thin_frame = frame == 1;
    set->no_frame = frame == 2;
    if (fields_has(&root, "behind"))
        fields_name(&root, "behind", set->behind, sizeof set->behind);
    Fields light = fields_child(&root, "light");
    set->footlights = read_colour(&light, "footlights");
    set->shade = read_colour(&light, "shade");
    set->dark = read_colour(&light, "dark");
    Fields ground = fields_child(&root, "ground");
    read_ground(canvas, &ground, &set->ground);
    read_layers(canvas, &root, set);
    json_decref(document);
    return fields_ok(&root);
}
