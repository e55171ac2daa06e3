#include "draw/scenery/stage_view.h"

#include "base/random.h"

#define NUDGE_REACH 340.0F
#define NUDGE_SECONDS 3.0F

float stage_view_cycle(const StageView *sight, float period, float phase)
{
    double turns = sight->seconds / period + phase;
    return (float)(turns - floor(turns));
}

float stage_view_wave(const StageView *sight, float period, float phase)
{
    return sinf(2 * PI_F * stage_view_cycle(sight, period, phase));
}

float scatter(int32_t seed)
{
    Random random = {(uint32_t)seed * 0x9E3779B1U};
    return (float)random_below(&random, 1000) / 1000;
}

float stage_view_nudge(const StageView *sight, Vec at)
{
    float swing = 0;
    for (const Nudge *nudge = sight->nudges; nudge < sight->nudges + NUDGE_CAP; nudge++) {
        float age = (float)(sight->seconds - nudge->when);
        if (nudge->when == 0 || age < 0 || age >= NUDGE_SECONDS)
            continue;
        float nearness = ease(1.3F - vec_length(vec_sub(at, nudge->at)) / NUDGE_REACH);
        float left = 1 - age / NUDGE_SECONDS;
        swing += copysignf(nearness, at.x - nudge->at.x) * left * left * sinf(age * 8);
    }
    return clamp_float(swing, -1, 1);
}

bool stage_view_overlaps(const StageView *sight, Rect rect)
{
    Rect view = sight->camera;
    return rect.x < view.x + view.width && view.x < rect.x + rect.width && rect.y < view.y + view.height &&
           view.y < rect.y + rect.height;
}

float stage_view_ceiling_y(const StageView *sight, Vec from)
{
    float out_of_view = fminf(sight->camera.y - TILE_PIXELS, from.y);
    for (int32_t row = tile_at(from.y) - 1; row >= tile_at(out_of_view); row--) {
        Tile tile = level_tile(sight->level, tile_at(from.x), row);
        if (tile_supports(tile) || tile == TILE_VEIL)
            return tile_edge(row) + (tile == TILE_BOARD ? 12 : TILE_PIXELS);
    }
    return out_of_view;
}

void prop_draw(const StageView *sight, Prop piece, Placement placement)
{
    sprite_draw(sight->canvas, sight->props->sprites[piece], placement);
}

void prop_draw_shadowed(const StageView *sight, Prop piece, Placement placement)
{
    sprite_draw_shadow(sight->canvas, sight->props->sprites[piece], placement, (Vec){6, 3}, 80);
    prop_draw(sight, piece, placement);
}

void stage_view_draw_glow(const StageView *sight, Vec at, float radius, Colour colour)
{
    float scale = 2 * radius / sprite_size(sight->props->sprites[PROP_SPRITE_GLOW]).x;
    Blend before = canvas_blend(sight->canvas, BLEND_ADD);
    if (colour.alpha > 0)
        prop_draw(sight, PROP_SPRITE_GLOW, (Placement){.at = at, .scale = scale, .tint = colour});
    canvas_blend(sight->canvas, before);
}

void stage_view_draw_rope(const StageView *sight, float x, float top, float bottom, float opacity)
{
    Sprite *rope = sight->props->sprites[PROP_SPRITE_ROPE];
    Rect area = {roundf(x) - sprite_anchor(rope).x, top, sprite_size(rope).x, bottom - top};
    shape_rect(sight->canvas, (Rect){x + 5, top, 3, area.height},
               colour_faded(COLOUR_SHADOW, 0.1F * opacity));
    sprite_draw_tiled(sight->canvas, rope, area, (Vec){area.x, bottom}, colour_faded(COLOUR_WHITE, opacity));
}

typedef struct {
    float from, length;
} Slice;

// The part of a drawing `size` long that goes `done` of the way along `whole`.
static Slice slice_at(float done, float whole, float size, float end)
{
    end = fminf(end, whole / 2);
    if (done < end)
        return (Slice){0, end};
    if (done >= whole - end - 0.01F)
        return (Slice){size - end, end};
    return (Slice){end, fminf(size - 2 * end, whole - end - done)};
}

void stage_view_draw_nine_slice(const StageView *sight, Sprite *sprite, Rect to, Vec ends, Colour tint)
{
    Vec size = sprite_size(sprite);
    if (ends.y == 0)
        to.height = size.y;
    for (float y = 0; y < to.height - 0.01F;) {
        Slice down = slice_at(y, to.height, size.y, ends.y);
        for (float x = 0; x < to.width - 0.01F;) {
            Slice across = slice_at(x, to.width, size.x, ends.x);
            sprite_draw_region(sight->canvas, sprite,
                               (Rect){across.from, down.from, across.length, down.length},
                               (Rect){to.x + x, to.y + y, across.length, down.length}, tint);
            x += across.length;
        }
        y += down.length;
    }
}

void stage_view_draw_side_shade(const StageView *sight, float x, float reach, float top, float bottom,
                                Colour colour)
{
    Colour clear = colour_faded(colour, 0);
    shape_triangle(sight->canvas, (Vec[]){{x, top}, {x, bottom}, {x + reach, top}},
                   (Colour[]){colour, colour, clear});
    shape_triangle(sight->canvas, (Vec[]){{x + reach, bottom}, {x, bottom}, {x + reach, top}},
                   (Colour[]){clear, colour, clear});
}
