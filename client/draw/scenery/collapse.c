#include "draw/scenery/collapse.h"

#include "draw/scenery/curtains.h"
#include "draw/scenery/parallax.h"

// In ticks. The effect "collapse" has its crashes at the same times.
#define LAYERS_FALL_AT 50.0F
#define LAYERS_FALL_OVER 60.0F
#define TOPPLE_TICKS 45.0F
#define CURTAINS_FALL_AT 205.0F
#define VALANCE_FALLS_AT 225.0F
#define DUST_TICKS 50.0F
#define GRAVITY 0.55F
#define EYE_DISTANCE 900.0F
#define SLICE_HEIGHT 8.0F

// The backdrop is cut into these, from left to right. The middle one goes first, to let in the light.
static const float PANEL_FALLS_AT[] = {180, 150, 105, 135, 165};

float collapse_ticks(const StageView *view)
{
    if (!view->frame || !view->set->behind[0] || view->frame->tableau.tansy.state != TANSY_ON_STAGE)
        return COLLAPSE_TICKS;
    return fmaxf(frame_ticks(view->frame) - (float)view->frame->tableau.tansy.state_since, 0);
}

float collapse_front_left(float ticks)
{
    return 1 - ease((ticks - CURTAINS_FALL_AT) / TOPPLE_TICKS);
}

static float fallen(float ticks)
{
    return ticks > 0 ? GRAVITY * ticks * ticks / 2 : 0;
}

// Each piece shakes for a moment before it goes.
static float tremble(const StageView *view, float ticks_until)
{
    bool shakes = ticks_until > 0 && !view->options->no_shake;
    return shakes ? 3 * sinf(ticks_until * 1.3F) * (1 - ease(ticks_until / TICKS_PER_SECOND)) : 0;
}

static void draw_dust(const StageView *view, Rect panel, float ticks, int32_t seed)
{
    float age = ticks / DUST_TICKS;
    for (int32_t puff = 0; puff < 7 && age > 0 && age < 1; puff++) {
        float own = scatter(seed * 7 + puff);
        Vec at = {panel.x + panel.width * (0.5F + ((float)puff / 6 - 0.5F) * (0.8F + 0.6F * age)),
                  view->floor_y - 20 - (30 + 90 * own) * sqrtf(age)};
        for (int ring = 2; ring < 5; ring++)
            shape_disc(view->canvas, at, (7 + 12 * age) * (float)ring,
                       colour_faded(COLOUR_CREAM, 0.16F * (1 - age)));
    }
}

// It falls backward on its foot, in perspective, so it is drawn in slices.
static void draw_panel(const StageView *view, Rect from, float ticks)
{
    float share = clamp_float(ticks / TOPPLE_TICKS, 0, 1);
    float angle = share * share * PI_F / 2;
    float middle = view->camera.x + CANVAS_WIDTH / 2.0F;
    uint8_t light = (uint8_t)(255 - 130 * sinf(angle));
    float step = share > 0 ? SLICE_HEIGHT : from.height;
    for (int slice = 0; (float)slice * step < from.height && share < 1; slice++) {
        float low = (float)slice * step;
        float high = fminf(low + step, from.height);
        float near = EYE_DISTANCE / (EYE_DISTANCE + low * sinf(angle));
        float far = EYE_DISTANCE / (EYE_DISTANCE + high * sinf(angle));
        float top = view->floor_y - high * cosf(angle) * far;
        Rect to = {middle + (from.x - CANVAS_WIDTH / 2.0F) * far + tremble(view, -ticks), top,
                   from.width * far, view->floor_y - low * cosf(angle) * near - top + 1};
        sprite_draw_region(view->canvas, view->set->backdrop,
                           (Rect){from.x, from.height - high, from.width, high - low}, to,
                           (Colour){light, light, light, 255});
    }
}

void collapse_draw_scenery(const StageView *view, float ticks)
{
    // It was built round the view, so it stays with it.
    StageView fixed = *view;
    fixed.home.x = view->camera.x;
    float width = CANVAS_WIDTH / (float)COUNT_OF(PANEL_FALLS_AT);
    for (int panel = 0; panel < COUNT_OF(PANEL_FALLS_AT); panel++) {
        Rect from = {(float)panel * width, 0, width, CANVAS_HEIGHT - FLOOR_DEPTH};
        draw_panel(view, from, ticks - PANEL_FALLS_AT[panel]);
        from.x += view->camera.x;
        draw_dust(view, from, ticks - PANEL_FALLS_AT[panel] - TOPPLE_TICKS, panel);
    }
    for (int layer = 0; layer < view->set->layer_count; layer++) {
        float since =
            ticks - LAYERS_FALL_AT - LAYERS_FALL_OVER * (float)layer / (float)view->set->layer_count;
        if (fallen(since) < CANVAS_HEIGHT)
            parallax_draw_falling_layer(&fixed, layer, (Vec){tremble(view, -since), fallen(since)});
    }
}

void collapse_draw_curtains(const StageView *view, float ticks)
{
    Rect camera = view->camera;
    float since = ticks - CURTAINS_FALL_AT;
    for (int side = 0; side < 2 && since > 0; side++) {
        float way = side ? 1 : -1;
        Vec at = {camera.x + (side ? camera.width : 0) + way * (10 + since), camera.y + fallen(since)};
        prop_draw(view, PROP_SPRITE_CURTAIN,
                  (Placement){.at = at, .flip = side, .turn = -way * since * 0.5F});
    }
    if (since <= 0)
        curtains_draw_sides(view, tremble(view, -since) / 40);
    // Nothing holds it down any more, so it flies out.
    StageView lifted = *view;
    lifted.camera.y += tremble(view, VALANCE_FALLS_AT - ticks) - fallen(ticks - VALANCE_FALLS_AT) / 3;
    curtains_draw_valance(&lifted, 0);
}
