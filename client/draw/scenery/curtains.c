#include "draw/scenery/curtains.h"

void curtains_draw_sides(const StageView *view, float opened)
{
    Rect camera = view->camera;
    float aside = 10 + 34 * opened;
    for (int side = 0; side < 2; side++) {
        Placement curtain = {.at = {side ? camera.x + camera.width + aside : camera.x - aside, camera.y},
                             .flip = side};
        sprite_draw_shadow(view->canvas, view->props->sprites[PROP_SPRITE_CURTAIN], curtain,
                           (Vec){side ? -9 : 9, 0}, 90);
        prop_draw(view, PROP_SPRITE_CURTAIN, curtain);
    }
}

void curtains_draw_valance(const StageView *view, float opened)
{
    Rect camera = view->camera;
    Sprite *valance = view->props->sprites[PROP_SPRITE_VALANCE];
    Vec swag = sprite_size(valance);
    float top = camera.y - VALANCE_LIFT * opened;
    Rect band = {camera.x, top, camera.width, swag.y};
    sprite_draw_tiled(view->canvas, valance, (Rect){band.x, top + 8, band.width, band.height},
                      (Vec){camera.x, top + 8}, colour_faded(COLOUR_SHADOW, 0.3F));
    sprite_draw_tiled(view->canvas, valance, band, (Vec){camera.x, top}, COLOUR_WHITE);
    for (int join = 0; (float)join * swag.x <= camera.width; join++) {
        Vec at = {camera.x + (float)join * swag.x, top};
        prop_draw(view, PROP_SPRITE_TASSEL, (Placement){.at = at, .turn = -14 * stage_view_nudge(view, at)});
    }
}

void curtains_draw_drop(const StageView *view, float lowered, float hem_y)
{
    Sprite *cloth = view->props->sprites[PROP_SPRITE_DROP_CURTAIN];
    Vec size = sprite_size(cloth);
    Rect camera = view->camera;
    float top = camera.y + hem_y * lowered - size.y;
    Colour shade = colour_faded(COLOUR_INK, 0.6F * fminf(1, lowered * 8));
    shape_gradient(view->canvas, (Rect){camera.x, top + size.y - 24, camera.width, 90}, shade,
                   colour_faded(shade, 0));
    for (int fold = 0; (float)fold * size.x < camera.width; fold++)
        sprite_draw_region(view->canvas, cloth, (Rect){0, 1, size.x, 4},
                           (Rect){camera.x + (float)fold * size.x, camera.y, size.x, top + 1 - camera.y},
                           COLOUR_WHITE);
    sprite_draw_tiled(view->canvas, cloth, (Rect){camera.x, top, camera.width, size.y}, (Vec){camera.x, top},
                      COLOUR_WHITE);
    shape_gradient(view->canvas, (Rect){camera.x, camera.y, camera.width, fminf(220, hem_y * lowered)},
                   colour_faded(COLOUR_INK, 0.6F), colour_faded(COLOUR_INK, 0));
}
