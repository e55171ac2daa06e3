// Building a frame's list of marks: from stage pixels to real ones, less whatever is out of view.
#include "draw/renderer/canvas_private.h"

Vec canvas_device_point(const Canvas *canvas, Vec point)
{
    // The shift moves everything by the same whole pixels, so that neighbours never shimmer apart.
    Vec shift = vec_rounded(vec_scaled(canvas->shift, canvas->scale));
    return (Vec){(float)canvas->viewport.x + shift.x + point.x * canvas->scale,
                 (float)canvas->viewport.y + shift.y + point.y * canvas->scale};
}

uint32_t canvas_device_colour(const Canvas *canvas, Colour colour)
{
    uint32_t alpha = colour_faded(colour, canvas->opacity).alpha;
    uint32_t light =
        (colour.red * alpha / 255) << 16 | (colour.green * alpha / 255) << 8 | colour.blue * alpha / 255;
    return canvas->blend == BLEND_ADD ? light : alpha << 24 | light;
}

// The area of the corners' bounding box that is inside the clip.
static float seen_area(const Canvas *canvas, const Vec *corners, int count)
{
    Vec low = corners[0];
    Vec high = corners[0];
    for (const Vec *corner = corners + 1; corner < corners + count; corner++) {
        low = (Vec){corner->x < low.x ? corner->x : low.x, corner->y < low.y ? corner->y : low.y};
        high = (Vec){corner->x > high.x ? corner->x : high.x, corner->y > high.y ? corner->y : high.y};
    }
    SDL_Rect clip = canvas->device_clip;
    Vec first = {(float)clip.x, (float)clip.y};
    Vec last = {(float)(clip.x + clip.w), (float)(clip.y + clip.h)};
    return (clamp_float(high.x, first.x, last.x) - clamp_float(low.x, first.x, last.x)) *
           (clamp_float(high.y, first.y, last.y) - clamp_float(low.y, first.y, last.y));
}

bool canvas_is_visible(const Canvas *canvas, const Vec *real_corners, int count)
{
    return seen_area(canvas, real_corners, count) > 0;
}

static int page_of(const Canvas *canvas, const DrawCommand *command)
{
    return (command->image ? command->image : &canvas->white)->page;
}

static bool share_a_batch(const Canvas *canvas, const DrawCommand *a, const DrawCommand *b)
{
    return page_of(canvas, a) == page_of(canvas, b) && SDL_RectEquals(&a->clip, &b->clip);
}

void canvas_add_command(Canvas *canvas, DrawCommand *command)
{
    const Vec *corners = command->corners;
    Vec down = vec_sub(corners[2], corners[0]);
    Vec around[] = {corners[0], corners[1], corners[2], vec_add(corners[1], down)};
    float area = fabsf(vec_cross(vec_sub(corners[1], corners[0]), down)) * (command->image ? 1 : 0.5F);
    float seen = seen_area(canvas, around, command->image ? 4 : 3);
    bool has_colour = (command->colours[0] | command->colours[1] | command->colours[2]) != 0;
    if (!(area > 0.001F && isfinite(area) && seen > 0 && has_colour) ||
        canvas->stats.commands == DRAW_COMMANDS_MAX)
        return;
    if (command->image && !command->image->placed && !atlas_place(&canvas->atlas, command->image)) {
        canvas->cache_full = true;
        return;
    }
    command->clip = canvas->device_clip;
    int count = canvas->stats.commands;
    command->opens_batch = count == 0 || !share_a_batch(canvas, &canvas->commands[count - 1], command);
    canvas->commands[canvas->stats.commands++] = *command;
    canvas->stats.draw_calls += command->opens_batch;
    canvas->stats.overdraw += fminf(area, seen) / (float)(canvas->viewport.w * canvas->viewport.h);
}

static bool keeps_size(Affine affine)
{
    const float slack = 0.0002F;
    return affine.across.y == 0 && affine.down.x == 0 && fabsf(fabsf(affine.across.x) - 1) < slack &&
           fabsf(affine.down.y - 1) < slack;
}

void canvas_add_image(Canvas *canvas, Image *image, Affine to_real, uint32_t tint, bool may_snap)
{
    if (!image->pixels)
        return;
    // A smoothed image fades into the first half of its border.
    float inset = 0.5F;
    if (may_snap && keeps_size(to_real)) {
        to_real = (Affine){{to_real.across.x < 0 ? -1 : 1, 0}, {0, 1}, vec_rounded(to_real.origin)};
        inset = 1;
    }
    Rect piece = {inset, inset, (float)image->width - 2 * inset, (float)image->height - 2 * inset};
    Vec first = affine_point(to_real, (Vec){(float)image->left + inset, (float)image->top + inset});
    DrawCommand command = {.image = image,
                           .source = piece,
                           .corners = {first, vec_add(first, vec_scaled(to_real.across, piece.width)),
                                       vec_add(first, vec_scaled(to_real.down, piece.height))},
                           .colours = {tint}};
    canvas_add_command(canvas, &command);
}
