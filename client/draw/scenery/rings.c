#include "draw/scenery/rings.h"

#include "sim/behaviour.h"
#include "sim/double.h"
#include "sim/hook.h"

#define CATCH_TICKS 4.0F
#define SETTLE_TICKS 110.0F

enum { CUE_RANGE = PX(190), KNOT_PIXELS = 22 };

// How far the cord has swung to the right, in degrees, as it settles after she let go.
static float settling_degrees(const ObjectView *ring, Vec pivot, float cord)
{
    const Frame *frame = ring->view->frame;
    const Events *events = &frame->tableau.events;
    for (int32_t number = events->count - 1; number >= max_i32(events->count - EVENT_CAP, 0); number--) {
        const Event *event = &events->ring[number % EVENT_CAP];
        if (event->kind != EVENT_UNHOOKED || event->subject != ring->index)
            continue;
        float ticks = fmaxf((float)(frame->tableau.tick - event->tick) - 1 + frame->fraction, 0);
        float left = fmaxf(1 - ticks / SETTLE_TICKS, 0);
        Vec middle = {(float)event->x,
                      (float)event->y - fixed_to_float(frame->rules.tuning->tansy.height) / 2};
        float radians_per_tick = sqrtf(fixed_to_float(frame->rules.tuning->stage.gravity) / cord);
        return (90 - vec_degrees(vec_sub(middle, pivot))) * left * left * cosf(ticks * radians_per_tick);
    }
    return 0;
}

// Where the ring is while someone whose feet are there hangs from it.
static Vec held_place(const Frame *frame, Point feet, Vec pivot)
{
    Vec arm = vec_sub(vec_of_point(feet), pivot);
    arm.y -= fixed_to_float(frame->rules.tuning->tansy.height) / 2;
    float along = fmaxf(vec_length(arm) - fixed_to_float(HOOK_HANG), KNOT_PIXELS);
    return vec_add(pivot, vec_scaled(vec_heading(vec_degrees(arm)), along));
}

static Vec ring_place(const ObjectView *ring, Vec pivot, float cord)
{
    const Frame *frame = ring->view->frame;
    const Tansy *tansy = &frame->tableau.tansy;
    float sway = 1.5F * stage_view_wave(ring->view, 2.6F, scatter(ring->index)) +
                 12 * stage_view_nudge(ring->view, rect_centre(ring->box));
    Vec loose =
        vec_add(pivot, vec_scaled(vec_heading(90 - sway - settling_degrees(ring, pivot, cord)), cord));
    const Actor *rival = actors_find_double(&frame->rules, &frame->tableau);
    if (tansy->hook.ring != ring->index)
        return rival && double_ring(frame->rules.level, rival) == ring->index
                   ? held_place(frame, rival->body.at, pivot)
                   : loose;
    return vec_mix(loose, held_place(frame, tansy->body.at, pivot),
                   ease(((float)(frame->tableau.tick - tansy->hook.since) + frame->fraction) / CATCH_TICKS));
}

// It hangs from the deck that carries it, if that is overhead.
static float rope_top(const ObjectView *ring, Vec pivot)
{
    int32_t carrier = ring->thing->carrier;
    float deck =
        carrier == NO_THING ? INFINITY : fixed_to_float(frame_thing_box(ring->view->frame, carrier).top);
    return deck <= pivot.y ? deck : stage_view_ceiling_y(ring->view, pivot);
}

static void draw_cue(const StageView *view, Vec at)
{
    float closing = stage_view_cycle(view, 0.6F, 0);
    float radius = 52 - 24 * closing;
    stage_view_draw_glow(view, at, 80, colour_faded(COLOUR_GILT, 0.55F));
    shape_ring(view->canvas, at, radius, 7, colour_faded(COLOUR_CREAM, 2 * closing));
    shape_ring(view->canvas, at, radius, 3, colour_faded(COLOUR_TEAL, 2 * closing));
}

void ring_draw(const ObjectView *ring)
{
    const StageView *view = ring->view;
    const Frame *frame = view->frame;
    float cord = fixed_to_float(ring_cord(ring->thing));
    Vec pivot = vec_sub(rect_centre(ring->box), (Vec){0, cord});
    Vec at = ring_place(ring, pivot, cord);
    float degrees = vec_degrees(vec_sub(at, pivot));
    Vec knot = vec_sub(at, vec_scaled(vec_heading(degrees), KNOT_PIXELS));
    const Vec shadow = {5, 3};
    stage_view_draw_rope(view, pivot.x, rope_top(ring, pivot), pivot.y, 1);
    shape_line(view->canvas, vec_add(pivot, shadow), vec_add(knot, shadow), 4,
               colour_faded(COLOUR_SHADOW, 0.15F));
    shape_line(view->canvas, pivot, knot, 7, COLOUR_CREAM);
    shape_line(view->canvas, pivot, knot, 3.5F, COLOUR_TEAL);
    prop_draw_shadowed(view, PROP_SPRITE_SHEAVE, (Placement){.at = pivot, .turn = degrees, .scale = 0.7F});
    bool cued =
        !view->is_overview && hook_ring_in_reach(&frame->rules, &frame->tableau, CUE_RANGE) == ring->index;
    if (cued)
        draw_cue(view, at);
    prop_draw_shadowed(view, PROP_SPRITE_RING, (Placement){.at = at, .turn = degrees - 90});
}
