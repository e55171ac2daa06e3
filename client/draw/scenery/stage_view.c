#include "draw/scenery/stage_view.h"

#include "sim/hook.h"

#include "base/random.h"

#define NUDGE_REACH 340.0F
#define NUDGE_SECONDS 3.0F
// No object's drawing reaches further sideways from its box than this.
#define WIDEST_OVERHANG 240.0F
#define LIGHT_REACH 400.0F
// In canvases.
#define LAYER_OVERDRAW_LIMIT 4.0F

enum { LAYER_COMMAND_LIMIT = 6000 };

void stage_view_set_room(StageView *view, Rect room)
{
    view->home = (Vec){room.x, room.y + room.height - CANVAS_HEIGHT};
    view->floor_y = tile_edge(tile_at(room.y + room.height - FLOOR_DEPTH));
}

float stage_view_cycle(const StageView *view, float period, float phase)
{
    double turns = view->seconds / period + phase;
    return (float)(turns - floor(turns));
}

float stage_view_wave(const StageView *view, float period, float phase)
{
    return sinf(2 * PI_F * stage_view_cycle(view, period, phase));
}

float scatter(int32_t seed)
{
    Random random = {(uint32_t)seed * 0x9E3779B1U};
    return (float)random_below(&random, 1000) / 1000;
}

float stage_view_nudge(const StageView *view, Vec at)
{
    float swing = 0;
    for (const Nudge *nudge = view->nudges; nudge < view->nudges + NUDGE_CAP; nudge++) {
        float age = (float)(view->seconds - nudge->when);
        if (nudge->when == 0 || age < 0 || age >= NUDGE_SECONDS)
            continue;
        float nearness = ease(1.3F - vec_length(vec_sub(at, nudge->at)) / NUDGE_REACH);
        float left = 1 - age / NUDGE_SECONDS;
        swing += copysignf(nearness, at.x - nudge->at.x) * left * left * sinf(age * 8);
    }
    return clamp_float(swing, -1, 1);
}

bool stage_view_overlaps(const StageView *view, Rect rect)
{
    Rect camera = view->camera;
    return rect.x < camera.x + camera.width && camera.x < rect.x + rect.width &&
           rect.y < camera.y + camera.height && camera.y < rect.y + rect.height;
}

// `shown_from` is measured from the start of the line.
static Marks marks_near(float length, float pitch, float shown_from, float shown_length)
{
    float end = fminf(length, shown_from + shown_length + WIDEST_OVERHANG);
    return (Marks){(int32_t)(fmaxf(shown_from - WIDEST_OVERHANG, 0) / pitch), (int32_t)ceilf(end / pitch)};
}

Marks stage_view_marks_across(const StageView *view, Rect box, float pitch)
{
    return marks_near(box.width, pitch, view->camera.x - box.x, view->camera.width);
}

Marks stage_view_marks_down(const StageView *view, Rect box, float pitch)
{
    return marks_near(box.height, pitch, view->camera.y - box.y, view->camera.height);
}

bool stage_view_layer_is_full(const StageView *view, CanvasStats before)
{
    CanvasStats now = canvas_stats(view->canvas);
    return now.overdraw - before.overdraw > LAYER_OVERDRAW_LIMIT ||
           now.commands - before.commands > LAYER_COMMAND_LIMIT;
}

ThingList stage_view_things_near(const StageView *view)
{
    Vec middle = rect_centre(view->camera);
    return level_things_around(view->level, (Point){PX(middle.x), PX(middle.y)});
}

// Ropes reach up from objects that are below the view.
static bool may_show(const StageView *view, Rect box)
{
    return stage_view_overlaps(view, rect_grown(box, WIDEST_OVERHANG, view->camera.height));
}

// How much further than usual its drawing goes: a ring's cord swings out, and light spreads.
static float extra_reach(const Thing *thing)
{
    if (thing->kind == THING_RING)
        return fixed_to_float(ring_cord(thing));
    return thing->kind == THING_LAMP || thing->kind == THING_SHADOW ? LIGHT_REACH : 0;
}

bool stage_view_find_object(const StageView *view, int32_t index, ObjectView *object)
{
    const Frame *frame = view->frame;
    const Thing *thing = &view->level->things[index];
    // The sweep is tested first, because finding the box means working out where its decks have moved it.
    float reach = extra_reach(thing);
    if (thing->room != frame->tableau.room ||
        !may_show(view, rect_grown(rect_of_box(thing->sweep), reach, 0)))
        return false;
    bool enabled = thing_enabled(&frame->rules, &frame->tableau, index);
    if (!enabled && machine_of(thing->kind)->floor != FLOOR_HATCH)
        return false;
    *object = (ObjectView){view, thing, index, rect_of_box(frame_thing_box(frame, index)), enabled};
    return may_show(view, rect_grown(object->box, reach, reach));
}

float stage_view_ceiling_y(const StageView *view, Vec from)
{
    float out_of_view = fminf(view->camera.y - TILE_PIXELS, from.y);
    for (int32_t row = tile_at(from.y) - 1; row >= tile_at(out_of_view); row--) {
        Tile tile = level_tile(view->level, tile_at(from.x), row);
        if (tile_supports(tile) || tile == TILE_VEIL)
            return tile_edge(row) + (tile == TILE_BOARD ? 12 : TILE_PIXELS);
    }
    return out_of_view;
}

void prop_draw(const StageView *view, Prop prop, Placement placement)
{
    sprite_draw(view->canvas, view->props->sprites[prop], placement);
}

void prop_draw_shadowed(const StageView *view, Prop prop, Placement placement)
{
    sprite_draw_shadow(view->canvas, view->props->sprites[prop], placement, (Vec){6, 3}, 80);
    prop_draw(view, prop, placement);
}

void stage_view_draw_glow(const StageView *view, Vec at, float radius, Colour colour)
{
    float scale = 2 * radius / sprite_size(view->props->sprites[PROP_SPRITE_GLOW]).x;
    Blend before = canvas_blend(view->canvas, BLEND_ADD);
    if (colour.alpha > 0)
        prop_draw(view, PROP_SPRITE_GLOW, (Placement){.at = at, .scale = scale, .tint = colour});
    canvas_blend(view->canvas, before);
}

void stage_view_draw_rope(const StageView *view, float x, float top, float bottom, float opacity)
{
    Sprite *rope = view->props->sprites[PROP_SPRITE_ROPE];
    Rect area = {roundf(x) - sprite_anchor(rope).x, top, sprite_size(rope).x, bottom - top};
    shape_rect(view->canvas, (Rect){x + 5, top, 3, area.height}, colour_faded(COLOUR_SHADOW, 0.1F * opacity));
    sprite_draw_tiled(view->canvas, rope, area, (Vec){area.x, bottom}, colour_faded(COLOUR_WHITE, opacity));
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

// Where the last slice that starts before `shown_from` does.
static float first_slice(float shown_from, float whole, float size, float end)
{
    float middle = size - 2 * end;
    float hidden = fminf(shown_from, whole - end) - end;
    return hidden > 0 ? end + floorf(hidden / middle) * middle : 0;
}

void stage_view_draw_nine_slice(const StageView *view, Sprite *sprite, Rect to, Vec ends, Colour tint)
{
    Vec size = sprite_size(sprite);
    if (ends.y == 0)
        to.height = size.y;
    Rect shown = rect_grown(view->camera, 1, 1);
    Vec first = {first_slice(shown.x - to.x, to.width, size.x, ends.x),
                 first_slice(shown.y - to.y, to.height, size.y, ends.y)};
    Vec last = {fminf(to.width - 0.01F, shown.x + shown.width - to.x),
                fminf(to.height - 0.01F, shown.y + shown.height - to.y)};
    for (float y = first.y; y < last.y;) {
        Slice down = slice_at(y, to.height, size.y, ends.y);
        for (float x = first.x; x < last.x;) {
            Slice across = slice_at(x, to.width, size.x, ends.x);
            sprite_draw_region(view->canvas, sprite,
                               (Rect){across.from, down.from, across.length, down.length},
                               (Rect){to.x + x, to.y + y, across.length, down.length}, tint);
            x += across.length;
        }
        y += down.length;
    }
}

void stage_view_draw_side_shade(const StageView *view, float x, float reach, float top, float bottom,
                                Colour colour)
{
    Colour clear = colour_faded(colour, 0);
    shape_triangle(view->canvas, (Vec[]){{x, top}, {x, bottom}, {x + reach, top}},
                   (Colour[]){colour, colour, clear});
    shape_triangle(view->canvas, (Vec[]){{x + reach, bottom}, {x, bottom}, {x + reach, top}},
                   (Colour[]){clear, colour, clear});
}
