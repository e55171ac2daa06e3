#include "draw/scenery/safety_curtain.h"

#include "sim/machinery.h"
#include "sim/safety_curtain.h"

// Below the view's top: where the hem of a raised section hangs, and how far it creeps down in a warning.
#define RAISED_HEM 104.0F
#define CREEP 70.0F
#define HEM_HEIGHT 150.0F
#define DUST_TICKS 22.0F
#define STRIPE_PITCH 32.0F

static CurtainState state_of(const ObjectView *section)
{
    const Frame *frame = section->view->frame;
    return curtain_state(&frame->rules, &frame->tableau, section->index);
}

// From 0 to 1.
static float warning_share(const ObjectView *section, CurtainState state)
{
    return clamp_float(((float)state.ticks + section->view->frame->fraction) /
                           (float)max_i32(state.ticks + state.ticks_left, 1),
                       0, 1);
}

static float hem_y(const ObjectView *section, CurtainState state)
{
    const StageView *view = section->view;
    Rect box = section->box;
    float raised = view->is_overview ? box.y + RAISED_HEM : fmaxf(box.y, view->camera.y + RAISED_HEM);
    float down = box.y + box.height;
    float fraction = view->frame->fraction;
    float share = state.phase == CURTAIN_DOWN;
    if (state.phase == CURTAIN_WARNING) {
        raised += CREEP * ease(3 * warning_share(section, state));
        share = fmaxf(1 - ((float)state.ticks_left - fraction) / CURTAIN_DROP_TICKS, 0);
        share *= share;
    } else if (state.phase == CURTAIN_RISING) {
        share = 1 - ease(((float)state.ticks + fraction - 4) / (CURTAIN_RISE_TICKS - 4));
    }
    return mix_float(fminf(raised, down), down, share);
}

// It deepens as the time runs out, and its edges say exactly where the iron will land.
void safety_curtain_draw_shadow(const ObjectView *section)
{
    CurtainState state = state_of(section);
    if (state.phase != CURTAIN_WARNING)
        return;
    const StageView *view = section->view;
    Rect box = section->box;
    float share = warning_share(section, state);
    Colour shade = view->options->high_contrast ? COLOUR_WIRE : COLOUR_SHADOW;
    shape_rect(view->canvas, box, colour_faded(shade, 0.16F + 0.34F * share));
    Marks stripes = stage_view_marks_down(view, box, STRIPE_PITCH);
    for (int32_t stripe = stripes.first; stripe < stripes.end; stripe++)
        for (int side = 0; side < 2; side++) {
            Rect dash = {box.x + (float)side * (box.width - 5), box.y + (float)stripe * STRIPE_PITCH, 5,
                         STRIPE_PITCH / 2};
            shape_rect(view->canvas, rect_grown(dash, 1, 1), colour_faded(COLOUR_CREAM, 0.8F));
            shape_rect(view->canvas, dash, COLOUR_WIRE);
        }
}

static void draw_dust(const ObjectView *section, float ticks)
{
    const StageView *view = section->view;
    float age = ticks / DUST_TICKS;
    Rect box = section->box;
    for (int puff = 0; puff < 7 && age < 1; puff++) {
        float spread = scatter(section->index * 7 + puff);
        Vec at = {box.x + box.width + (20 + 50 * spread) * sqrtf(age),
                  box.y + box.height - 10 - 9 * (float)(puff * puff) * spread - 30 * age};
        prop_draw(view, PROP_SPRITE_PUFF, (Placement){.at = at, .scale = 0.5F + spread * age, .fade = age});
    }
}

static void draw_iron(const ObjectView *section, Rect iron)
{
    const StageView *view = section->view;
    Canvas *canvas = view->canvas;
    float bottom = iron.y + iron.height;
    // Lettered plates take turns, so that sections which are down together read as one curtain.
    bool is_odd = (int)floorf(section->box.x / fmaxf(iron.width, 1)) % 2 != 0;
    Sprite *hem =
        view->props->sprites[is_odd ? PROP_SPRITE_SAFETY_CURTAIN_HEM_2 : PROP_SPRITE_SAFETY_CURTAIN_HEM];
    Sprite *plate = view->props->sprites[PROP_SPRITE_SAFETY_CURTAIN];
    stage_view_draw_side_shade(view, iron.x + iron.width, 26, iron.y, bottom,
                               colour_faded(COLOUR_SHADOW, 0.4F));
    Rect upper = {iron.x, iron.y, iron.width, iron.height - HEM_HEIGHT};
    if (upper.height > 0)
        sprite_draw_tiled(canvas, plate, upper, (Vec){iron.x, bottom - HEM_HEIGHT}, COLOUR_WHITE);
    float shown = fminf(iron.height, HEM_HEIGHT);
    sprite_draw_tiled(canvas, hem, (Rect){iron.x, bottom - shown, iron.width, shown},
                      (Vec){iron.x, bottom - HEM_HEIGHT}, COLOUR_WHITE);
    shape_frame(canvas, rect_grown(iron, 1, 1), 2, COLOUR_INK);
}

void safety_curtain_draw(const ObjectView *section)
{
    const StageView *view = section->view;
    CurtainState state = state_of(section);
    Rect iron = section->box;
    float hem = hem_y(section, state);
    iron.y = view->is_overview ? iron.y : fminf(view->camera.y, hem - 1);
    iron.height = hem - iron.y;
    if (state.phase == CURTAIN_WARNING && !view->options->no_shake)
        iron.x += 2 * stage_view_wave(view, 0.11F, scatter(section->index));
    draw_iron(section, iron);
    float ticks = (float)state.ticks + view->frame->fraction;
    if (state.phase == CURTAIN_DOWN || state.phase == CURTAIN_RISING)
        draw_dust(section, ticks);
    // Those that she has left behind are no danger.
    bool threatens = section->box.x + iron.width > fixed_to_float(view->frame->tableau.tansy.body.at.x) - 17;
    if (state.phase == CURTAIN_WARNING && threatens && state.ticks_left > CURTAIN_DROP_TICKS)
        prop_draw_shadowed(view, PROP_SPRITE_ALARM,
                           (Placement){.at = {rect_centre(section->box).x, hem + 66},
                                       .scale = 0.3F + 0.7F * ease(ticks / 6)});
}
