#include "draw/scenery/parallax.h"

#define NUDGE_DEGREES 16.0F
#define TUMBLE_PER_PIXEL 0.12F
// A pair of strings goes on this far behind what they hold, whose top may not be level.
#define STRING_TUCK 34.0F
// In a layer that repeats downward, strings fade out over this length.
#define STRING_LENGTH 420.0F
#define STRING_COLOUR ((Colour){0x4A, 0x3C, 0x54, 150})

// From 0 on each beat of the music to 1 between beats.
static float off_beat(const Frame *frame)
{
    const Beat *beat = frame ? &frame->tableau.beat : NULL;
    if (!beat || beat->section == SECTION_SILENT || beat->length_ticks <= 0)
        return 0;
    return fabsf(sinf((frame_ticks(frame) - (float)beat->since) / (float)beat->length_ticks * PI_F));
}

// Where the layer's first copy has its anchor, on the map.
static Vec layer_place(const StageView *view, const Layer *layer)
{
    Vec moved = vec_sub((Vec){view->camera.x, view->camera.y}, view->home);
    Vec lag = view->is_overview ? (Vec){0, 0}
                                : (Vec){moved.x * (1 - layer->depth.x), moved.y * (1 - layer->depth.y)};
    Vec at = vec_add(vec_add(view->home, layer->at), lag);
    at.x += layer->crank.x * stage_view_wave(view, layer->period, layer->phase + 0.25F);
    at.y += layer->crank.y * stage_view_wave(view, layer->period, layer->phase);
    at.y -= layer->beat * off_beat(view->frame);
    if (layer->every.x > 0)
        at.x += (float)fmod(view->seconds * layer->drift, layer->every.x);
    return at;
}

// Nothing behind the layers from `first` on shows below this.
static float hidden_from(const StageView *view, int first)
{
    float y = fminf(view->floor_y + TILE_PIXELS / 2.0F, view->camera.y + view->camera.height);
    for (const Layer *layer = view->set->layers + first; layer < view->set->layers + view->set->layer_count;
         layer++)
        if (layer->solid > 0)
            y = fminf(y, layer_place(view, layer).y - sprite_anchor(layer->sprite).y + layer->solid);
    return y;
}

static void draw_row(const StageView *view, const Layer *layer, Vec at, float hidden_y)
{
    Vec size = sprite_size(layer->sprite);
    Vec corner = vec_sub(at, sprite_anchor(layer->sprite));
    Rect band = {view->camera.x - 1, corner.y, view->camera.width + 2, fminf(size.y, hidden_y - corner.y)};
    sprite_draw_tiled(view->canvas, layer->sprite, band, corner, COLOUR_WHITE);
    // Rows separate as the view rises, so a solid one stretches its last pixels down to close the gap.
    float foot = corner.y + size.y - 1;
    if (layer->solid > 0 && foot < hidden_y)
        sprite_draw_region(view->canvas, layer->sprite, (Rect){2, size.y - 4, 2, 2},
                           (Rect){band.x, foot, band.width, hidden_y - foot}, COLOUR_WHITE);
}

static void draw_piece(const StageView *view, const Layer *layer, Vec at, float phase, float fallen)
{
    Placement placement = {.at = at, .scale = layer->scale};
    float nudge = stage_view_nudge(view, at);
    placement.turn = layer->sway * stage_view_wave(view, layer->period, phase);
    placement.turn += TUMBLE_PER_PIXEL * (at.x < rect_centre(view->camera).x ? -fallen : fallen);
    if (layer->spin != 0)
        placement.turn += (float)fmod(view->seconds * layer->spin, 360) + 2 * NUDGE_DEGREES * nudge;
    else if (layer->sway != 0 || layer->string_count > 0)
        placement.turn += nudge * NUDGE_DEGREES * fminf(1, 150 / sprite_size(layer->sprite).x);
    if (layer->turns)
        placement.stretch.x = 0.02F + fabsf(stage_view_wave(view, layer->period, phase));
    for (int i = 0; i < layer->string_count && fallen == 0; i++) {
        float across = layer->strings[i] * layer->scale;
        float lean = layer->spin == 0 ? across * sinf(placement.turn * PI_F / 180) : 0;
        float tuck = layer->string_count > 1 ? STRING_TUCK * layer->scale : 0;
        float top = layer->every.y > 0 ? at.y - STRING_LENGTH : view->camera.y;
        shape_gradient(view->canvas, (Rect){at.x + across - 0.6F, top, 1.2F, at.y + lean + tuck - top},
                       colour_faded(STRING_COLOUR, layer->every.y > 0 ? 0 : 1), STRING_COLOUR);
    }
    if (layer->shadow > 0)
        sprite_draw_shadow(view->canvas, layer->sprite, placement, (Vec){8, 5},
                           (uint8_t)(255 * layer->shadow));
    sprite_draw(view->canvas, layer->sprite, placement);
}

typedef struct {
    int32_t first, last;
} Copies;

// Those of a repeated drawing whose anchors lie from `low` to `high`.
static Copies copies_within(float at, float every, float low, float high)
{
    if (every == 0)
        return (Copies){0, 0};
    return (Copies){(int32_t)ceilf((low - at) / every), (int32_t)floorf((high - at) / every)};
}

void parallax_draw_falling_layer(const StageView *view, int index, Vec moved)
{
    const Layer *layer = &view->set->layers[index];
    Vec at = vec_add(layer_place(view, layer), moved);
    Vec size = vec_scaled(sprite_size(layer->sprite), layer->scale);
    Rect reach = rect_grown(view->camera, size.x, size.y);
    float strung = layer->string_count > 0 ? STRING_LENGTH : 0;
    Copies across = copies_within(at.x, layer->every.x, reach.x, reach.x + reach.width);
    Copies down = copies_within(at.y, layer->every.y, reach.y, reach.y + reach.height + strung);
    for (int32_t row = down.first; row <= down.last; row++) {
        float y = at.y + (float)row * layer->every.y;
        if (layer->is_row)
            draw_row(view, layer, (Vec){at.x, y}, hidden_from(view, index + 1) + 1);
        for (int32_t copy = across.first; !layer->is_row && copy <= across.last; copy++)
            draw_piece(view, layer, (Vec){at.x + (float)copy * layer->every.x, y},
                       layer->phase + 0.37F * (float)((copy + row) % 100), moved.y);
    }
}

// An overview would repeat the backdrop's dark edges in every view, so it stretches one plain strip instead.
static void draw_plain_backdrop(const StageView *view, Rect backdrop)
{
    const Vec clear = {300, 170};
    Sprite *sprite = view->set->backdrop;
    sprite_draw_region(view->canvas, sprite, (Rect){clear.x, clear.y, 2, 2}, backdrop, COLOUR_WHITE);
    Rect strip = {clear.x, clear.y, 2, CANVAS_HEIGHT - clear.y};
    sprite_draw_region(view->canvas, sprite, strip,
                       (Rect){backdrop.x, view->home.y + strip.y, backdrop.width, strip.height},
                       COLOUR_WHITE);
}

void parallax_draw(const StageView *view)
{
    Rect backdrop = view->camera;
    backdrop.height = fminf(hidden_from(view, 0) + 2 - backdrop.y, backdrop.height);
    if (view->is_overview)
        draw_plain_backdrop(view, backdrop);
    else
        sprite_draw_region(view->canvas, view->set->backdrop, (Rect){0, 0, backdrop.width, backdrop.height},
                           backdrop, COLOUR_WHITE);
    for (int index = 0; index < view->set->layer_count; index++)
        parallax_draw_falling_layer(view, index, (Vec){0, 0});
}
