#include "draw/scenery/shadows.h"

#include "sim/machinery.h"
#include "sim/shadows.h"

#define LIGHT RGB(0xFFB890)
#define CORE RGB(0xFFB0E0) // added to amber, it makes a warm white
#define CHAIN RGB(0xB9743F)
#define LIT_EDGE RGB(0xFFE9A8)
#define PLAIN_SHADOW RGB(0x8C7FB0) // in high contrast, whose backdrop is dark
#define DRAWN_WIDTH 240.0F
#define GLOW_RADIUS 380.0F
#define HANDLE_HEIGHT 68.0F

// From 0 when it is out to 1. It sinks and wavers as a warning, unless the trigger will only move it.
static float lamp_brightness(const StageView *view, int32_t lamp)
{
    const Frame *frame = view->frame;
    if (lamp == NO_THING)
        return 1;
    if (!lamp_is_lit(&frame->rules, &frame->tableau, lamp))
        return 0;
    MachineState state = machine_state(&frame->rules, &frame->tableau, lamp);
    if (state.phase != MACHINE_WARNING || lamp_travels_when_triggered(&view->level->things[lamp]))
        return 1;
    float waver = view->options->no_flashes ? 0 : 0.15F * stage_view_wave(view, 0.34F, 0);
    return 0.8F -
           0.4F * ease((float)state.ticks / (float)max_i32(frame->rules.tuning->machinery.warn_ticks, 1)) +
           waver;
}

// From 0 at rest to 1 at the far end of its travel.
static float lamp_progress(const ObjectView *lamp)
{
    const Thing *thing = lamp->thing;
    const Tableau *tableau = &lamp->view->frame->tableau;
    if (deck_is_driven(thing))
        return (float)tableau->decks[thing->slot].progress / (float)deck_full_progress(thing);
    if (thing->drive != DRIVE_CLOCK)
        return 0;
    float cycle =
        (float)((tableau->tick + thing->phase_ticks) % thing->period_ticks) / (float)thing->period_ticks;
    return ease(1 - fabsf(2 * cycle - 1));
}

static float lamp_scale(const ObjectView *lamp)
{
    return 1 + 0.025F * (float)lamp_approach_percent(lamp->thing) * lamp_progress(lamp);
}

// From -1 to 1: the slow unsteadiness of its flame.
static float lamp_breath(const ObjectView *lamp)
{
    return lamp->view->options->no_flashes ? 0 : stage_view_wave(lamp->view, 1.3F, scatter(lamp->index));
}

void lamp_draw_glow(const ObjectView *lamp)
{
    const StageView *view = lamp->view;
    if (view->options->high_contrast)
        return;
    Vec at = rect_centre(lamp->box);
    float bright = lamp_brightness(view, lamp->index);
    stage_view_draw_glow(view, at, GLOW_RADIUS,
                         colour_faded(LIGHT, (0.46F + 0.02F * lamp_breath(lamp)) * bright));
    stage_view_draw_glow(view, at, 110 * lamp_scale(lamp), colour_faded(CORE, 0.4F * bright));
}

void lamp_draw(const ObjectView *lamp)
{
    const StageView *view = lamp->view;
    Vec at = rect_centre(lamp->box);
    float bright = lamp_brightness(view, lamp->index);
    float scale = lamp_scale(lamp);
    float breath = lamp_breath(lamp);
    float top = fminf(view->camera.y, at.y - HANDLE_HEIGHT * scale);
    shape_line(view->canvas, (Vec){at.x, top}, (Vec){at.x, at.y - HANDLE_HEIGHT * scale}, 2 * scale,
               colour_faded(CHAIN, 0.7F));
    prop_draw(view, PROP_SPRITE_LAMP, (Placement){.at = at, .scale = scale});
    float lean = -4 * fixed_to_float(thing_motion(&view->frame->rules, &view->frame->tableau, lamp->index).x);
    if (bright > 0)
        prop_draw(view, PROP_SPRITE_FLAME,
                  (Placement){.at = {at.x, at.y + 14 * scale},
                              .scale = scale * bright,
                              .turn = lean + 3 * breath,
                              .stretch = {1, 1 + 0.06F * breath}});
}

void shadow_draw_rays(const ObjectView *shadow)
{
    const StageView *view = shadow->view;
    int32_t lamp = shadow_lamp(shadow->thing);
    float bright = lamp_brightness(view, lamp);
    if (lamp == NO_THING || bright == 0)
        return;
    Vec flame = rect_centre(rect_of_box(frame_thing_box(view->frame, lamp)));
    Vec left = {shadow->box.x, shadow->box.y};
    Vec right = {shadow->box.x + shadow->box.width, shadow->box.y};
    Colour near = colour_faded(COLOUR_PAPER, (view->options->high_contrast ? 0.12F : 0.5F) * bright);
    Colour far = colour_faded(near, 0.2F);
    shape_triangle(view->canvas, (Vec[]){flame, left, right}, (Colour[]){near, far, far});
    shape_line(view->canvas, flame, left, 1.2F, colour_faded(near, 0.7F));
    shape_line(view->canvas, flame, right, 1.2F, colour_faded(near, 0.7F));
}

// It is dark, with a lit edge, exactly while it bears weight.
void shadow_draw(const ObjectView *shadow)
{
    const StageView *view = shadow->view;
    int32_t lamp = shadow_lamp(shadow->thing);
    float bright = lamp_brightness(view, lamp);
    Rect box = shadow->box;
    Prop prop = (Prop)(PROP_SPRITE_COMB_SHADOW + (int)shadow_silhouette(shadow->thing));
    Placement placement = {.at = {rect_centre(box).x, box.y},
                           .scale = fmaxf(box.width, 1) / DRAWN_WIDTH,
                           .flip = shadow->thing->facing < 0};
    if (view->options->high_contrast) {
        placement.form = FORM_SILHOUETTE;
        placement.tint = PLAIN_SHADOW;
    }
    placement.fade = bright == 0 ? 0.88F : 0.6F * (1 - bright);
    prop_draw(view, prop, placement);
    if (bright == 0)
        return;
    shape_line(view->canvas, (Vec){box.x, box.y}, (Vec){box.x + box.width, box.y}, 6.5F, RGB(0x2E1930));
    shape_line(view->canvas, (Vec){box.x + 1.5F, box.y}, (Vec){box.x + box.width - 1.5F, box.y}, 3.2F,
               LIT_EDGE);
}
