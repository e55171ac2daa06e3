#include "draw/scenery/coils.h"

#include "draw/knitting.h"
#include "sim/machinery.h"

#define THICKNESS 50.0F
#define SLACK_TICKS 8.0F
#define UNDOING_TICKS 90.0F
#define LEG_DEPTH 30.0F // below the floor, which hides its ends

// The floor under its highest place.
static float water_y(const ObjectView *coil)
{
    Point top = {box_centre(coil->thing->sweep).x, coil->thing->sweep.top};
    return fixed_to_float(top.y + level_drop_below(coil->view->level, top));
}

// From 0 to 1: how far it has sagged. It is taut exactly while it bears weight.
static float slackness(const ObjectView *coil, MachineState state)
{
    const Frame *frame = coil->view->frame;
    float left = (float)machine_ticks_left(&frame->rules, &frame->tableau, coil->index);
    return state.phase == MACHINE_WORKING ? ease(fminf((float)state.ticks + 1, left) / SLACK_TICKS) : 0;
}

void coil_draw(const ObjectView *coil)
{
    const StageView *view = coil->view;
    const Frame *frame = view->frame;
    MachineState state = machine_state(&frame->rules, &frame->tableau, coil->index);
    float slack = slackness(coil, state);
    float water = water_y(coil);
    Rect box = coil->box;
    const Tansy *tansy = &frame->tableau.tansy;
    float undone_ticks = tansy->state == TANSY_BOWING ? (float)(frame->tableau.tick - tansy->state_since) : 0;
    box.y = mix_float(box.y, fmaxf(water - THICKNESS, box.y), ease(undone_ticks / UNDOING_TICKS));
    float height = fmaxf(water - box.y, 0);
    float middle =
        rect_centre(box).x + (state.phase == MACHINE_WARNING ? 3 * stage_view_wave(view, 0.13F, 0) : 0);
    float back = box.y + THICKNESS / 2 + slack * height / 2;
    float foot = fmaxf(water + LEG_DEPTH, back + THICKNESS);
    // Its legs trail behind it as it travels.
    float trail = -height / 40 * fixed_to_float(thing_motion(&frame->rules, &frame->tableau, coil->index).x);
    Curve halves[2];
    for (int half = 0; half < 2; half++) {
        float side = half ? 1 : -1;
        float shoulder = middle + side * (box.width / 2 + 22);
        float heel = middle + side * (box.width / 2 + 6) + trail;
        halves[half] = (Curve){{middle, back},
                               {shoulder + side * 10, back - 4 - slack * 40},
                               {heel - side * 22, back + 4},
                               {heel, foot}};
        for (int strand = 0; strand < 3 && undone_ticks > 0; strand++) {
            Curve loose = halves[half];
            float aside = (float)(strand - 1) * (16 + undone_ticks / 2);
            loose.from.y -= (float)(strand - 1) * 16;
            loose.first_pull.y -= aside;
            loose.to.x += side * aside;
            knitting_draw_yarn(view->canvas, loose, undone_ticks / 2, strand);
        }
        // From the crown outward, so that the stripes stay with the part that she stands on.
        knitting_draw_tube(view->canvas, view->props->sprites[PROP_SPRITE_STITCHES], &halves[half], 1,
                           THICKNESS, 2, (1 - 0.45F * slack) * (1 - ease(3 * undone_ticks / UNDOING_TICKS)));
    }
    for (int half = 0; half < 2 && height > 0; half++)
        prop_draw(view, PROP_SPRITE_SPLASH,
                  (Placement){.at = {halves[half].to.x,
                                     water - 8 + 3 * stage_view_wave(view, 0.9F, 0.4F * (float)half)},
                              .scale = 0.05F + 0.8F * ease(height / 60),
                              .flip = half == 0});
}
