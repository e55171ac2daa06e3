#include "draw/sprite.h"

#include "draw/renderer/canvas_private.h"

Sprite *sprite_load_group(Canvas *canvas, const char *name, const char *group, float detail, Error *error)
{
    return sprite_cache_load(&canvas->sprites, name, group, detail, error);
}

Sprite *sprite_load(Canvas *canvas, const char *name, Error *error)
{
    return sprite_load_group(canvas, name, NULL, 1, error);
}

void sprite_set_filter(Sprite *sprite, SpriteFilter *filter)
{
    sprite->filter = filter;
}

Vec sprite_size(const Sprite *sprite)
{
    return sprite->size;
}

Vec sprite_anchor(const Sprite *sprite)
{
    return sprite->anchor;
}

void sprite_preload(Canvas *canvas, Sprite *sprite, SpriteForm form)
{
    sprite_cache_image(sprite, canvas->raster_scale, form);
}

void sprite_draw_affine(Canvas *canvas, Sprite *sprite, Affine to_stage, Colour tint, SpriteForm form)
{
    Vec raster = sprite_raster_size(sprite, canvas->raster_scale);
    Vec per_pixel = {sprite->size.x * canvas->scale / raster.x, sprite->size.y * canvas->scale / raster.y};
    // Ignore the rounding of the raster's size, since resampling would blur it.
    if (sprite->oversample == 1 && canvas->scale == canvas->raster_scale &&
        fmaxf(raster.x, raster.y) < RASTER_SIDE_MAX)
        per_pixel = (Vec){1, 1};
    Affine to_device = {vec_scaled(to_stage.across, per_pixel.x), vec_scaled(to_stage.down, per_pixel.y),
                        canvas_device_point(canvas, to_stage.origin)};
    if (!sprite->forms[form].rasterised) {
        Vec box[] = {to_device.origin, affine_point(to_device, (Vec){raster.x, 0}),
                     affine_point(to_device, (Vec){0, raster.y}), affine_point(to_device, raster)};
        if (!canvas_is_visible(canvas, box, 4))
            return;
    }
    canvas_add_image(canvas, sprite_cache_image(sprite, canvas->raster_scale, form), to_device,
                     canvas_device_colour(canvas, tint), sprite->oversample == 1);
}

static float one_if_unset(float value)
{
    return value == 0 ? 1 : value;
}

Affine placement_to_affine(Placement placement, Vec anchor)
{
    Vec stretch = {one_if_unset(placement.stretch.x) * (placement.flip ? -1.0F : 1),
                   one_if_unset(placement.stretch.y)};
    Affine to_stage =
        affine_of(placement.at, placement.turn, vec_scaled(stretch, one_if_unset(placement.scale)));
    to_stage.origin = affine_point(to_stage, vec_scaled(anchor, -1));
    return to_stage;
}

void sprite_draw(Canvas *canvas, Sprite *sprite, Placement placement)
{
    Affine to_stage = placement_to_affine(placement, sprite->anchor);
    Colour tint = placement.tint;
    if ((tint.red | tint.green | tint.blue | tint.alpha) == 0)
        tint = COLOUR_WHITE;
    sprite_draw_affine(canvas, sprite, to_stage, colour_faded(tint, 1 - placement.fade), placement.form);
}

void sprite_draw_shadow(Canvas *canvas, Sprite *sprite, Placement placement, Vec offset, uint8_t alpha)
{
    placement.at = vec_add(placement.at, offset);
    placement.form = FORM_SHADOW;
    placement.tint = COLOUR_SHADOW;
    placement.tint.alpha = alpha;
    sprite_draw(canvas, sprite, placement);
}

// One axis of a piece: where it starts and ends in the image, and in device pixels.
typedef struct {
    float from[2], to[2];
} Extent;

// Keeps to the pixels that the image has; a stretched piece stays half a pixel inside, clear of the border.
static bool extent_trim(Extent *extent, int image_size)
{
    float length = extent->from[1] - extent->from[0];
    float zoom = (extent->to[1] - extent->to[0]) / length;
    if (!(length > 0 && zoom > 0))
        return false;
    bool copied = fabsf(extent->to[1] - extent->to[0] - length) < 1.01F;
    if (copied) {
        zoom = 1;
        extent->from[0] = floorf(extent->from[0] + 0.5F);
        extent->from[1] = extent->from[0] + extent->to[1] - extent->to[0];
    }
    for (int end = 0; end < 2; end++) {
        float kept = clamp_float(extent->from[end], 1, (float)image_size - 1);
        extent->to[end] += (kept - extent->from[end]) * zoom;
        extent->from[end] = copied ? kept : clamp_float(kept, 1.5F, (float)image_size - 1.5F);
    }
    return extent->to[1] > extent->to[0];
}

void sprite_draw_region(Canvas *canvas, Sprite *sprite, Rect from, Rect to, Colour tint)
{
    Vec box[] = {vec_rounded(canvas_device_point(canvas, (Vec){to.x, to.y})),
                 vec_rounded(canvas_device_point(canvas, (Vec){to.x + to.width, to.y + to.height}))};
    Image *image = canvas_is_visible(canvas, box, 2)
                       ? sprite_cache_image(sprite, canvas->raster_scale, FORM_PLAIN)
                       : NULL;
    if (!image || !image->pixels)
        return;
    Vec raster = sprite_raster_size(sprite, canvas->raster_scale);
    Vec per_unit = {raster.x / sprite->size.x, raster.y / sprite->size.y};
    Vec start = {from.x * per_unit.x - (float)image->left, from.y * per_unit.y - (float)image->top};
    Extent x = {{start.x, start.x + from.width * per_unit.x}, {box[0].x, box[1].x}};
    Extent y = {{start.y, start.y + from.height * per_unit.y}, {box[0].y, box[1].y}};
    if (!extent_trim(&x, image->width) || !extent_trim(&y, image->height))
        return;
    DrawCommand command = {.image = image,
                           .source = {x.from[0], y.from[0], x.from[1] - x.from[0], y.from[1] - y.from[0]},
                           .corners = {{x.to[0], y.to[0]}, {x.to[1], y.to[0]}, {x.to[0], y.to[1]}},
                           .colours = {canvas_device_colour(canvas, tint)}};
    canvas_add_command(canvas, &command);
}

void sprite_draw_tiled(Canvas *canvas, Sprite *sprite, Rect area, Vec corner, Colour tint)
{
    Vec size = sprite->size;
    Vec low = {fmaxf(area.x, -canvas->shift.x - 1), fmaxf(area.y, -canvas->shift.y - 1)};
    Vec high = {fminf(area.x + area.width, CANVAS_WIDTH - canvas->shift.x + 1),
                fminf(area.y + area.height, CANVAS_HEIGHT - canvas->shift.y + 1)};
    for (int row = (int)floorf((low.y - corner.y) / size.y); corner.y + (float)row * size.y < high.y; row++) {
        for (int column = (int)floorf((low.x - corner.x) / size.x);
             corner.x + (float)column * size.x < high.x; column++) {
            Vec tile = {corner.x + (float)column * size.x, corner.y + (float)row * size.y};
            Rect to = {fmaxf(tile.x, low.x), fmaxf(tile.y, low.y), 0, 0};
            to.width = fminf(corner.x + (float)(column + 1) * size.x, high.x) - to.x;
            to.height = fminf(corner.y + (float)(row + 1) * size.y, high.y) - to.y;
            sprite_draw_region(canvas, sprite, (Rect){to.x - tile.x, to.y - tile.y, to.width, to.height}, to,
                               tint);
        }
    }
}
