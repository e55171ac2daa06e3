#include "draw/renderer/fill.h"

#include "draw/renderer/span.h"

// Pixels are made and blended in runs of at most this many, on the stack.
enum { SPAN_MAX = 512 };

// A value that changes evenly over the surface, taken at the middle of each pixel.
typedef struct {
    float at_origin, per_x, per_y;
} Slope;

static Slope slope_through(const Vec corners[3], float first, float second, float third)
{
    Vec a = vec_sub(corners[1], corners[0]);
    Vec b = vec_sub(corners[2], corners[0]);
    float area = vec_cross(a, b);
    float per_x = ((second - first) * b.y - (third - first) * a.y) / area;
    float per_y = ((third - first) * a.x - (second - first) * b.x) / area;
    return (Slope){first + per_x * (0.5F - corners[0].x) + per_y * (0.5F - corners[0].y), per_x, per_y};
}

static float slope_at(Slope slope, int x, int y)
{
    return slope.at_origin + slope.per_x * (float)x + slope.per_y * (float)y;
}

// The first pixel whose middle is at or past `edge`, kept within the clip.
static int pixel_from(float edge, int low, int size)
{
    float kept = clamp_float(edge - 0.5F, (float)low, (float)(low + size));
    int whole = (int)kept;
    return whole + ((float)whole < kept);
}

// The edges of a convex shape. Neighbours work out a shared edge alike, so they neither gap nor overlap.
typedef struct {
    struct {
        Vec top;
        float bottom, lean;
    } edges[4];
    int count, top, bottom;
} Outline;

static Outline outline_of(const Vec *corners, int count, SDL_Rect clip)
{
    Outline outline = {.top = clip.y + clip.h, .bottom = clip.y};
    for (int i = 0; i < count; i++) {
        Vec a = corners[i];
        Vec b = corners[(i + 1) % count];
        if (a.y == b.y)
            continue;
        Vec top = a.y < b.y ? a : b;
        Vec bottom = a.y < b.y ? b : a;
        outline.edges[outline.count].top = top;
        outline.edges[outline.count].bottom = bottom.y;
        outline.edges[outline.count++].lean = (bottom.x - top.x) / (bottom.y - top.y);
        outline.top = min_i32(outline.top, pixel_from(top.y, clip.y, clip.h));
        outline.bottom = max_i32(outline.bottom, pixel_from(bottom.y, clip.y, clip.h));
    }
    return outline;
}

static void outline_span(const Outline *outline, int y, SDL_Rect clip, int *left, int *right)
{
    float middle = (float)y + 0.5F;
    float low = INFINITY;
    float high = -INFINITY;
    for (int i = 0; i < outline->count; i++) {
        if (middle < outline->edges[i].top.y || middle >= outline->edges[i].bottom)
            continue;
        float x = outline->edges[i].top.x + (middle - outline->edges[i].top.y) * outline->edges[i].lean;
        low = x < low ? x : low;
        high = x > high ? x : high;
    }
    *left = pixel_from(low, clip.x, clip.w);
    *right = pixel_from(high, clip.x, clip.w);
}

static uint32_t *pixel_at(SDL_Surface *surface, int x, int y)
{
    return (uint32_t *)surface->pixels + y * (surface->pitch / 4) + x;
}

static uint32_t shade_at(const Slope channels[4], int x, int y)
{
    uint32_t pixel = 0;
    for (int channel = 0; channel < 4; channel++)
        pixel |= (uint32_t)clamp_float(slope_at(channels[channel], x, y) + 0.5F, 0, 255) << (8 * channel);
    return pixel;
}

static void fill_triangle(SDL_Surface *surface, const DrawCommand *command)
{
    const uint32_t *colours = command->colours;
    bool flat = colours[0] == colours[1] && colours[0] == colours[2];
    Slope channels[4];
    for (int channel = 0, shift = 0; channel < 4; channel++, shift += 8)
        channels[channel] =
            slope_through(command->corners, (float)(colours[0] >> shift & 255),
                          (float)(colours[1] >> shift & 255), (float)(colours[2] >> shift & 255));
    Outline outline = outline_of(command->corners, 3, command->clip);
    uint32_t span[SPAN_MAX];
    int ready = 0;
    for (int y = outline.top; y < outline.bottom; y++) {
        int left, right;
        outline_span(&outline, y, command->clip, &left, &right);
        for (int x = left; x < right; x += SPAN_MAX) {
            int count = min_i32(right - x, SPAN_MAX);
            if (!flat)
                span_shade(span, count, shade_at(channels, x, y), shade_at(channels, x + count - 1, y));
            while (flat && ready < count)
                span[ready++] = colours[0];
            span_blend(pixel_at(surface, x, y), span, count, UNTINTED);
        }
    }
}

static int32_t subpixels_of(float pixels, float limit)
{
    return (int32_t)(clamp_float(pixels, -limit, limit) * SUBPIXELS);
}

static bool lands_on_pixels(const DrawCommand *command)
{
    const Vec *corners = command->corners;
    return corners[1].y == corners[0].y && corners[2].x == corners[0].x &&
           fabsf(corners[1].x - corners[0].x) == command->source.width &&
           corners[2].y - corners[0].y == command->source.height && corners[0].x == floorf(corners[0].x) &&
           corners[0].y == floorf(corners[0].y) && command->source.x == floorf(command->source.x) &&
           command->source.y == floorf(command->source.y);
}

static void copy_image(SDL_Surface *surface, const DrawCommand *command)
{
    bool mirrored = command->corners[1].x < command->corners[0].x;
    SDL_Rect whole = {(int)command->corners[mirrored].x, (int)command->corners[0].y,
                      (int)command->source.width, (int)command->source.height};
    SDL_Rect seen;
    if (!SDL_IntersectRect(&whole, &command->clip, &seen))
        return;
    uint32_t span[SPAN_MAX];
    for (int y = seen.y; y < seen.y + seen.h; y++) {
        const uint32_t *row = command->image->pixels +
                              ((int)command->source.y + y - whole.y) * command->image->width +
                              (int)command->source.x;
        for (int x = seen.x; x < seen.x + seen.w; x += SPAN_MAX) {
            int count = min_i32(seen.x + seen.w - x, SPAN_MAX);
            for (int i = 0; mirrored && i < count; i++)
                span[i] = row[whole.x + whole.w - 1 - x - i];
            span_blend(pixel_at(surface, x, y), mirrored ? span : row + x - whole.x, count,
                       command->colours[0]);
        }
    }
}

static void sample_image(SDL_Surface *surface, const DrawCommand *command)
{
    const Vec *corners = command->corners;
    Vec start = {command->source.x - 0.5F, command->source.y - 0.5F};
    Slope u = slope_through(corners, start.x, start.x + command->source.width, start.x);
    Slope v = slope_through(corners, start.y, start.y, start.y + command->source.height);
    // The limits keep a sliver, seen edge-on, from overflowing the sums.
    const float step_limit = 2048;
    const float place_limit = 16384;
    Point step = {subpixels_of(u.per_x, step_limit), subpixels_of(v.per_x, step_limit)};
    Vec around[] = {corners[0], corners[1], vec_add(corners[1], vec_sub(corners[2], corners[0])), corners[2]};
    Outline outline = outline_of(around, 4, command->clip);
    uint32_t span[SPAN_MAX];
    for (int y = outline.top; y < outline.bottom; y++) {
        int left, right;
        outline_span(&outline, y, command->clip, &left, &right);
        for (int x = left; x < right; x += SPAN_MAX) {
            int count = min_i32(right - x, SPAN_MAX);
            Point at = {subpixels_of(slope_at(u, x, y), place_limit),
                        subpixels_of(slope_at(v, x, y), place_limit)};
            span_sample(span, count, command->image, at, step);
            span_blend(pixel_at(surface, x, y), span, count, command->colours[0]);
        }
    }
}

static bool reaches_band(const DrawCommand *command, SDL_Rect band)
{
    const Vec *corners = command->corners;
    const float heights[] = {corners[0].y, corners[1].y, corners[2].y,
                             command->image ? corners[1].y + corners[2].y - corners[0].y : corners[0].y};
    int above = 0;
    int below = 0;
    for (int i = 0; i < 4; i++) {
        above += heights[i] < (float)band.y;
        below += heights[i] > (float)(band.y + band.h);
    }
    return above < 4 && below < 4;
}

void fill_band(SDL_Surface *surface, SDL_Rect band, const DrawCommand *commands, int count)
{
    Colour ink = COLOUR_INK;
    uint32_t bare = (uint32_t)(ink.red << 16 | ink.green << 8 | ink.blue);
    for (int y = band.y; y < band.y + band.h; y++)
        SDL_memset4(pixel_at(surface, band.x, y), bare, (size_t)band.w);
    for (int i = 0; i < count; i++) {
        if (!reaches_band(&commands[i], band))
            continue;
        DrawCommand command = commands[i];
        if (!SDL_IntersectRect(&commands[i].clip, &band, &command.clip))
            continue;
        if (!command.image)
            fill_triangle(surface, &command);
        else if (lands_on_pixels(&command))
            copy_image(surface, &command);
        else
            sample_image(surface, &command);
    }
}
