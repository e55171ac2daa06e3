#include "draw/scenery/curtains.h"

#define LAMP_SPACING 180.0F
#define LAMP_BELOW_FLOOR 73.0F

typedef void DrawLamp(const StageView *sight, Vec at, float flicker);

// There are none over a gap in the floor, which they would hide.
static void each_lamp(const StageView *sight, DrawLamp *draw)
{
    float first = sight->home.x + 100;
    int32_t lamp = (int32_t)floorf((sight->camera.x - first) / LAMP_SPACING);
    for (int32_t last = lamp + (int32_t)(sight->camera.width / LAMP_SPACING) + 2; lamp <= last; lamp++) {
        Vec at = {first + (float)lamp * LAMP_SPACING, sight->floor_y + LAMP_BELOW_FLOOR};
        bool footed = true;
        for (int side = -1; side <= 1 && sight->level; side++)
            footed &= level_tile(sight->level, tile_at(at.x + 30 * (float)side), tile_at(at.y)) == TILE_SOLID;
        float phase = scatter(lamp);
        if (footed)
            draw(sight, at,
                 0.9F + 0.06F * stage_view_wave(sight, 0.9F, phase) +
                     0.04F * stage_view_wave(sight, 0.23F, phase));
    }
}

static void draw_beam(const StageView *sight, Vec at, float flicker)
{
    Colour light = colour_faded(sight->set->footlights, 0.2F * flicker);
    prop_draw(sight, PROP_SPRITE_BEAM, (Placement){.at = {at.x, at.y - 30}, .tint = light});
}

static void draw_halo(const StageView *sight, Vec at, float flicker)
{
    Colour light = colour_faded(sight->set->footlights, 0.7F * flicker);
    prop_draw(sight, PROP_SPRITE_HALO, (Placement){.at = {at.x, at.y - 30}, .tint = light});
}

static void draw_shell(const StageView *sight, Vec at, float flicker)
{
    (void)flicker;
    prop_draw(sight, PROP_SPRITE_FOOTLIGHT, (Placement){.at = at});
}

void lighting_draw_on_backdrop(const StageView *sight)
{
    Rect view = sight->camera;
    Colour shade = colour_faded(sight->set->shade, 0.3F);
    float bottom = fminf(sight->floor_y, view.y + view.height);
    stage_view_draw_side_shade(sight, view.x, 170, view.y, bottom, shade);
    stage_view_draw_side_shade(sight, view.x + view.width, -170, view.y, bottom, shade);
    Blend before = canvas_blend(sight->canvas, BLEND_ADD);
    each_lamp(sight, draw_beam);
    canvas_blend(sight->canvas, before);
}

void lighting_draw_footlights(const StageView *sight)
{
    Blend before = canvas_blend(sight->canvas, BLEND_ADD);
    each_lamp(sight, draw_halo);
    canvas_blend(sight->canvas, before);
    each_lamp(sight, draw_shell);
}

void curtains_draw_sides(const StageView *sight, float drawn_back)
{
    Rect view = sight->camera;
    float aside = 10 + 34 * drawn_back;
    for (int side = 0; side < 2; side++) {
        Placement curtain = {.at = {side ? view.x + view.width + aside : view.x - aside, view.y},
                             .flip = side};
        sprite_draw_shadow(sight->canvas, sight->props->sprites[PROP_SPRITE_CURTAIN], curtain,
                           (Vec){side ? -9 : 9, 0}, 90);
        prop_draw(sight, PROP_SPRITE_CURTAIN, curtain);
    }
}

void curtains_draw_valance(const StageView *sight, float drawn_back)
{
    Rect view = sight->camera;
    Sprite *valance = sight->props->sprites[PROP_SPRITE_VALANCE];
    Vec swag = sprite_size(valance);
    float top = view.y - VALANCE_LIFT * drawn_back;
    Rect band = {view.x, top, view.width, swag.y};
    sprite_draw_tiled(sight->canvas, valance, (Rect){band.x, top + 8, band.width, band.height},
                      (Vec){view.x, top + 8}, colour_faded(COLOUR_SHADOW, 0.3F));
    sprite_draw_tiled(sight->canvas, valance, band, (Vec){view.x, top}, COLOUR_WHITE);
    for (int join = 0; (float)join * swag.x <= view.width; join++) {
        Vec at = {view.x + (float)join * swag.x, top};
        prop_draw(sight, PROP_SPRITE_TASSEL,
                  (Placement){.at = at, .turn = -14 * stage_view_nudge(sight, at)});
    }
}

void curtains_draw_drop(const StageView *sight, float lowered, float hem_y)
{
    Sprite *cloth = sight->props->sprites[PROP_SPRITE_DROP_CURTAIN];
    Vec size = sprite_size(cloth);
    Rect view = sight->camera;
    float top = view.y + hem_y * lowered - size.y;
    Colour shade = colour_faded(COLOUR_INK, 0.6F * fminf(1, lowered * 8));
    shape_gradient(sight->canvas, (Rect){view.x, top + size.y - 24, view.width, 90}, shade,
                   colour_faded(shade, 0));
    for (int fold = 0; (float)fold * size.x < view.width; fold++)
        sprite_draw_region(sight->canvas, cloth, (Rect){0, 1, size.x, 4},
                           (Rect){view.x + (float)fold * size.x, view.y, size.x, top + 1 - view.y},
                           COLOUR_WHITE);
    sprite_draw_tiled(sight->canvas, cloth, (Rect){view.x, top, view.width, size.y}, (Vec){view.x, top},
                      COLOUR_WHITE);
    shape_gradient(sight->canvas, (Rect){view.x, view.y, view.width, fminf(220, hem_y * lowered)},
                   colour_faded(COLOUR_INK, 0.6F), colour_faded(COLOUR_INK, 0));
}
