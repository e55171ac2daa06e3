#include "draw/canvas.h"

#include "base/numbers.h"
#include "base/translation.h"
#include "draw/renderer/canvas_private.h"
#include "draw/renderer/window.h"

#include <SDL_image.h>
#include <stdlib.h>

// Until the size has been steady for this long, the old pixels are stretched.
enum { RESIZE_SETTLE_MS = 250 };

static SDL_Surface *surface_create(SDL_Point size)
{
    return SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888);
}

Canvas *canvas_create(CanvasOptions options, Error *error)
{
    if (!options.title && (options.width <= 0 || options.height <= 0)) {
        options.width = CANVAS_WIDTH;
        options.height = CANVAS_HEIGHT;
    }
    Canvas *canvas = calloc(1, sizeof *canvas);
    if (canvas) {
        canvas->commands = malloc(DRAW_COMMANDS_MAX * sizeof *canvas->commands);
        canvas->rasteriser = rasteriser_create();
    }
    if (canvas && !options.title)
        canvas->offscreen = surface_create((SDL_Point){options.width, options.height});
    bool ready = canvas && canvas->commands && canvas->rasteriser && (options.title || canvas->offscreen);
    if (!ready)
        error_set(error, "no memory for the canvas");
    else
        canvas->glyphs = glyph_cache_create(error);
    if (ready && canvas->glyphs && options.title)
        canvas->window = window_open(options, &canvas->gpu, error);
    if (!ready || !canvas->glyphs || (options.title && !canvas->window)) {
        canvas_destroy(canvas);
        return NULL;
    }
    canvas_begin(canvas);
    return canvas;
}

void canvas_destroy(Canvas *canvas)
{
    if (!canvas)
        return;
    sprite_cache_free(&canvas->sprites);
    glyph_cache_destroy(canvas->glyphs);
    image_free(&canvas->white);
    rasteriser_destroy(canvas->rasteriser);
    SDL_FreeSurface(canvas->offscreen);
    window_close(canvas->window, canvas->gpu);
    free(canvas->commands);
    free(canvas);
}

SDL_Window *canvas_window(const Canvas *canvas)
{
    return canvas->window;
}

void canvas_set_fullscreen(Canvas *canvas, bool fullscreen)
{
    if (canvas->window)
        SDL_SetWindowFullscreen(canvas->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void canvas_set_vsync(Canvas *canvas, bool vsync)
{
    if (canvas->gpu)
        SDL_RenderSetVSync(gpu_renderer(canvas->gpu), vsync);
}

static SDL_Surface *target_surface(const Canvas *canvas)
{
    return canvas->window ? SDL_GetWindowSurface(canvas->window) : canvas->offscreen;
}

static SDL_Point device_size(const Canvas *canvas)
{
    SDL_Point size = {CANVAS_WIDTH, CANVAS_HEIGHT};
    const SDL_Surface *surface = canvas->gpu ? NULL : target_surface(canvas);
    if (canvas->gpu)
        SDL_GetRendererOutputSize(gpu_renderer(canvas->gpu), &size.x, &size.y);
    else if (surface)
        size = (SDL_Point){surface->w, surface->h};
    return (SDL_Point){max_i32(size.x, 2), max_i32(size.y, 2)};
}

Vec canvas_from_window(const Canvas *canvas, int x, int y)
{
    int device_width = device_size(canvas).x;
    int window_width = device_width;
    if (canvas->window)
        SDL_GetWindowSize(canvas->window, &window_width, NULL);
    Vec device = vec_scaled((Vec){(float)x, (float)y}, (float)device_width / (float)window_width);
    return vec_scaled(vec_sub(device, (Vec){(float)canvas->viewport.x, (float)canvas->viewport.y}),
                      1 / canvas->scale);
}

SDL_Point canvas_to_window(const Canvas *canvas, Vec at)
{
    Vec origin = canvas_from_window(canvas, 0, 0);
    float per_pixel = canvas_from_window(canvas, 1, 0).x - origin.x;
    return (SDL_Point){(int)roundf((at.x - origin.x) / per_pixel),
                       (int)roundf((at.y - origin.y) / per_pixel)};
}

float canvas_scale(const Canvas *canvas)
{
    return canvas->scale;
}

// Large enough that a stage seldom needs a second page.
static int atlas_side(const Canvas *canvas)
{
    int side = canvas->scale > 1.6F ? 8192 : 4096;
    return canvas->gpu ? min_i32(side, gpu_max_texture_side(canvas->gpu)) : side;
}

void canvas_clear_cache(Canvas *canvas)
{
    sprite_cache_free_pixels(&canvas->sprites);
    glyph_cache_clear(canvas->glyphs);
    if (canvas->gpu)
        gpu_free_pages(canvas->gpu);
    canvas->stats = (CanvasStats){.on_gpu = canvas->gpu != NULL};
    canvas->cache_full = false;
    canvas->generation++;
    canvas->raster_scale = canvas->scale;
    canvas->atlas.side = atlas_side(canvas);
    canvas->atlas.page_count = canvas->atlas.shelf_count = 0;

    SDL_Surface *white = surface_create((SDL_Point){4, 4});
    SDL_FillRect(white, NULL, 0xFFFFFF);
    image_free(&canvas->white);
    canvas->white = image_from_surface(white);
    atlas_place(&canvas->atlas, &canvas->white);
}

static void update_viewport(Canvas *canvas)
{
    SDL_Point size = device_size(canvas);
    float scale = fminf((float)size.x / CANVAS_WIDTH, (float)size.y / CANVAS_HEIGHT);
    if (scale != canvas->scale)
        canvas->resized_ms = SDL_GetTicks64();
    canvas->scale = scale;
    int width = (int)lroundf(CANVAS_WIDTH * scale);
    int height = (int)lroundf(CANVAS_HEIGHT * scale);
    canvas->viewport = (SDL_Rect){(size.x - width) / 2, (size.y - height) / 2, width, height};
    bool settled = canvas->raster_scale == 0 || SDL_GetTicks64() - canvas->resized_ms >= RESIZE_SETTLE_MS;
    if (canvas->cache_full || (canvas->raster_scale != scale && settled))
        canvas_clear_cache(canvas);
}

void canvas_begin(Canvas *canvas)
{
    update_viewport(canvas);
    canvas->stats = (CanvasStats){.on_gpu = canvas->gpu != NULL};
    canvas->shift = (Vec){0, 0};
    canvas->opacity = canvas->zoom = 1;
    layout_check_attach(canvas, canvas->layout_check);
    canvas->blend = BLEND_OVER;
    canvas_clip(canvas, CANVAS_WHOLE);
}

SDL_Surface *canvas_capture(Canvas *canvas)
{
    SDL_Rect stage = canvas->viewport;
    SDL_Point size = device_size(canvas);
    SDL_Surface *picture =
        surface_create((SDL_Point){max_i32(size.x, stage.x + stage.w), max_i32(size.y, stage.y + stage.h)});
    if (picture && canvas->gpu) {
        gpu_draw(canvas->gpu, &canvas->atlas, &canvas->white, canvas->commands, canvas->stats.commands);
        SDL_RenderReadPixels(gpu_renderer(canvas->gpu), NULL, picture->format->format, picture->pixels,
                             picture->pitch);
    } else if (picture) {
        rasteriser_draw(canvas->rasteriser, picture, canvas->commands, canvas->stats.commands);
    }
    return picture;
}

void canvas_present(Canvas *canvas)
{
    if (canvas->gpu) {
        gpu_draw(canvas->gpu, &canvas->atlas, &canvas->white, canvas->commands, canvas->stats.commands);
        SDL_RenderPresent(gpu_renderer(canvas->gpu));
        return;
    }
    SDL_Surface *surface = target_surface(canvas);
    if (!surface)
        return;
    bool can_draw_directly = surface->format->Rmask == 0xFF0000 && surface->format->BytesPerPixel == 4 &&
                             surface->w >= canvas->viewport.x + canvas->viewport.w &&
                             surface->h >= canvas->viewport.y + canvas->viewport.h;
    if (can_draw_directly) {
        rasteriser_draw(canvas->rasteriser, surface, canvas->commands, canvas->stats.commands);
    } else { // a display of unusual depth, or one that shrank during the frame
        SDL_Surface *picture = canvas_capture(canvas);
        SDL_BlitSurface(picture, NULL, surface, NULL);
        SDL_FreeSurface(picture);
    }
    if (canvas->window)
        SDL_UpdateWindowSurface(canvas->window);
}

bool canvas_screenshot(Canvas *canvas, const char *png_path, Error *error)
{
    SDL_Surface *picture = canvas_capture(canvas);
    bool saved = picture && IMG_SavePNG(picture, png_path) == 0;
    SDL_FreeSurface(picture);
    return saved || error_set(error, TR("%s: cannot write the picture: %s"), png_path, SDL_GetError());
}

Vec canvas_shift(Canvas *canvas, Vec by)
{
    Vec before = canvas->shift;
    canvas->shift = by;
    return before;
}

static int device_edge(const Canvas *canvas, float edge, int limit)
{
    return (int)lroundf(clamp_float(edge * canvas->scale, 0, (float)limit));
}

Rect canvas_clip(Canvas *canvas, Rect keep)
{
    Rect before = canvas->clip;
    SDL_Rect stage = canvas->viewport;
    int left = device_edge(canvas, keep.x, stage.w);
    int top = device_edge(canvas, keep.y, stage.h);
    int right = max_i32(left, device_edge(canvas, keep.x + keep.width, stage.w));
    int bottom = max_i32(top, device_edge(canvas, keep.y + keep.height, stage.h));
    canvas->clip = keep;
    canvas->device_clip = (SDL_Rect){stage.x + left, stage.y + top, right - left, bottom - top};
    return before;
}

float canvas_opacity(Canvas *canvas, float opacity)
{
    float before = canvas->opacity;
    canvas->opacity = opacity;
    return before;
}

Blend canvas_blend(Canvas *canvas, Blend blend)
{
    Blend before = canvas->blend;
    canvas->blend = blend;
    return before;
}

void canvas_zoom(Canvas *canvas, Vec about, float zoom)
{
    if (canvas->zoom == 1)
        canvas->unzoomed_scale = canvas->scale;
    canvas->scale = canvas->unzoomed_scale * zoom;
    canvas->zoom = zoom;
    canvas->shift = vec_scaled(about, 1 / zoom - 1);
}

CanvasStats canvas_stats(const Canvas *canvas)
{
    return canvas->stats;
}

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
static float visible_area(const Canvas *canvas, const Vec *corners, int count)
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

bool canvas_is_visible(const Canvas *canvas, const Vec *device_corners, int count)
{
    return visible_area(canvas, device_corners, count) > 0;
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
    float visible = visible_area(canvas, around, command->image ? 4 : 3);
    bool has_colour = (command->colours[0] | command->colours[1] | command->colours[2]) != 0;
    if (!(area > 0.001F && isfinite(area) && visible > 0 && has_colour) ||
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
    canvas->stats.overdraw += fminf(area, visible) / (float)(canvas->viewport.w * canvas->viewport.h);
}

static bool keeps_size(Affine affine)
{
    const float slack = 0.0002F;
    return affine.across.y == 0 && affine.down.x == 0 && fabsf(fabsf(affine.across.x) - 1) < slack &&
           fabsf(affine.down.y - 1) < slack;
}

void canvas_add_image(Canvas *canvas, Image *image, Affine to_device, uint32_t tint, bool may_snap)
{
    if (!image->pixels)
        return;
    // A smoothed image fades into the first half of its border.
    float inset = 0.5F;
    if (may_snap && keeps_size(to_device)) {
        to_device = (Affine){{to_device.across.x < 0 ? -1 : 1, 0}, {0, 1}, vec_rounded(to_device.origin)};
        inset = 1;
    }
    Rect source = {inset, inset, (float)image->width - 2 * inset, (float)image->height - 2 * inset};
    Vec first = affine_point(to_device, (Vec){(float)image->left + inset, (float)image->top + inset});
    DrawCommand command = {.image = image,
                           .source = source,
                           .corners = {first, vec_add(first, vec_scaled(to_device.across, source.width)),
                                       vec_add(first, vec_scaled(to_device.down, source.height))},
                           .colours = {tint}};
    canvas_add_command(canvas, &command);
}
