#include "draw/renderer/software_rasteriser.h"

#include "base/numbers.h"
#include "base/threads.h"

#include <stdlib.h>
#include <string.h>

// ---- Spans: runs of premultiplied ARGB pixels in one row, processed four at a time ----

enum { SUBPIXELS = 1 << 16 };
#define UNTINTED UINT32_C(0xFFFFFFFF)

// Four pixels, and the same bytes as eight 16-bit lanes: every other channel, with room to multiply.
typedef uint32_t Four __attribute__((vector_size(16)));
typedef uint16_t Lanes __attribute__((vector_size(16)));
typedef uint64_t Halves __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(16)));

static inline Four four_of(uint32_t pixel)
{
    return (Four){pixel, pixel, pixel, pixel};
}

static inline Four four_times(Four a, Four b)
{
    Lanes low = ((Lanes)a & 255) * (((Lanes)b & 255) + 1) >> 8;
    Lanes high = ((Lanes)a >> 8) * (((Lanes)b >> 8) + 1) & 0xFF00;
    return (Four)(low | high);
}

// `share` is from 0 to 256, one for each pixel.
static inline Four four_mix(Four from, Four to, Four share)
{
    Lanes of_to = (Lanes)(share | share << 16);
    Lanes of_from = 256 - of_to;
    Lanes low = (((Lanes)from & 255) * of_from + ((Lanes)to & 255) * of_to) >> 8;
    Lanes high = (((Lanes)from >> 8) * of_from + ((Lanes)to >> 8) * of_to) & 0xFF00;
    return (Four)(low | high);
}

static inline Four four_over(Four paint, Four under)
{
    Four clear = 256 - (paint >> 24);
    Lanes keep = (Lanes)(clear | clear << 16);
    Lanes low = (((Lanes)under & 255) * keep >> 8) + ((Lanes)paint & 255);
    Lanes high = (((Lanes)under >> 8) * keep >> 8) + ((Lanes)paint >> 8);
    // Added light can carry into the ninth bit; that turns the channel full on.
    return (Four)(((low | -(low >> 8)) & 255) | (high | -(high >> 8)) << 8);
}

// `count` is a multiple of four.
__attribute__((always_inline)) static inline void blend_fours(uint32_t *out, const uint32_t *in, int count,
                                                              uint32_t tint)
{
    for (int x = 0; x < count; x += 4) {
        Four paint;
        memcpy(&paint, in + x, sizeof paint);
        uint64_t halves[2];
        memcpy(halves, in + x, sizeof halves);
        if ((halves[0] | halves[1]) == 0)
            continue;
        const uint64_t solid = UINT64_C(0xFF000000FF000000);
        if (tint != UNTINTED || (halves[0] & halves[1] & solid) != solid) {
            Four under;
            memcpy(&under, out + x, sizeof under);
            if (tint != UNTINTED)
                paint = four_times(paint, four_of(tint));
            paint = four_over(paint, under);
        }
        memcpy(out + x, &paint, sizeof paint);
    }
}

// Blends `in`, multiplied by `tint`, over `out`.
static void span_blend(uint32_t *out, const uint32_t *in, int count, uint32_t tint)
{
    int whole = count & ~3;
    // Spelt out, so that the common case is compiled without the tinting.
    if (tint == UNTINTED)
        blend_fours(out, in, whole, UNTINTED);
    else
        blend_fours(out, in, whole, tint);
    for (int x = whole; x < count; x++) {
        if (in[x] == 0)
            continue;
        Four paint = four_times(four_of(in[x]), four_of(tint));
        out[x] = four_over(paint, four_of(out[x]))[0];
    }
}

// A linear gradient. It writes whole fours, so `span` needs room for `count` rounded up.
static void span_shade(uint32_t *span, int count, uint32_t first, uint32_t last)
{
    uint32_t step = count > 1 ? 256 * SUBPIXELS / (uint32_t)(count - 1) : 0;
    Four share = (Four){0, 1, 2, 3} * step;
    for (int x = 0; x < count; x += 4, share += 4 * step) {
        Four shade = four_mix(four_of(first), four_of(last), share >> 16);
        memcpy(span + x, &shade, sizeof shade);
    }
}

static inline Ints ints_clamped(Ints values, int32_t last)
{
    values &= values > 0;
    Ints beyond = values > last;
    return (values & ~beyond) | (last & beyond);
}

// Mixes the pixel at each of four values with the one to its right.
static inline Four four_between(const uint32_t *pixels, Ints index, Four share)
{
    uint64_t pairs[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        memcpy(&pairs[i], pixels + index[i], sizeof pairs[i]);
    Four a = (Four)(Halves){pairs[0], pairs[1]};
    Four b = (Four)(Halves){pairs[2], pairs[3]};
    return four_mix((Four){a[0], a[2], b[0], b[2]}, (Four){a[1], a[3], b[1], b[3]}, share);
}

// Bilinear samples along a line, in whole fours. `at` and `step` are in SUBPIXELS, from the middle of the
// image's first pixel.
static void span_sample(uint32_t *span, int count, const Image *image, Point at, Point step)
{
    const uint32_t *pixels = image->pixels;
    int32_t width = image->width;
    Point last = {(width - 1) * SUBPIXELS - 1, (image->height - 1) * SUBPIXELS - 1};
    Ints xs = at.x + (Ints){0, 1, 2, 3} * step.x;
    Ints ys = at.y + (Ints){0, 1, 2, 3} * step.y;
    for (int x = 0; x < count; x += 4, xs += 4 * step.x, ys += 4 * step.y) {
        Ints u = ints_clamped(xs, last.x);
        Ints v = ints_clamped(ys, last.y);
        Ints index = (v >> 16) * width + (u >> 16);
        Four across = (Four)u >> 8 & 255;
        Four sample = four_mix(four_between(pixels, index, across),
                               four_between(pixels + width, index, across), (Four)v >> 8 & 255);
        memcpy(span + x, &sample, sizeof sample);
    }
}

// ---- Triangles and images ----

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

// Clears the band to the background colour, and draws the part of each command that falls in it.
static void fill_band(SDL_Surface *surface, SDL_Rect band, const DrawCommand *commands, int count)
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

// ---- Sharing a frame among threads ----

// A band of this many rows stays in a processor's cache while every command is drawn on it.
enum { BAND_ROWS = 48, WORKERS_MAX = 5 };

typedef struct {
    SDL_Surface *surface;
    const DrawCommand *commands;
    int count;
} FrameJob;

struct Rasteriser {
    Thread *workers[WORKERS_MAX];
    int worker_count;

    Monitor *monitor; // guards the members below
    FrameJob job;
    int bands_unclaimed, bands_unfinished;
    bool stopping;
};

// Call it inside the monitor, which it leaves while it draws.
static void fill_unclaimed_bands(Rasteriser *rasteriser)
{
    while (rasteriser->bands_unclaimed > 0) {
        FrameJob job = rasteriser->job;
        int top = --rasteriser->bands_unclaimed * BAND_ROWS;
        SDL_Rect band = {0, top, job.surface->w, min_i32(BAND_ROWS, job.surface->h - top)};
        monitor_leave(rasteriser->monitor);
        fill_band(job.surface, band, job.commands, job.count);
        monitor_enter(rasteriser->monitor);
        if (--rasteriser->bands_unfinished == 0)
            monitor_wake_all(rasteriser->monitor);
    }
}

static void run_worker(void *argument)
{
    Rasteriser *rasteriser = argument;
    monitor_enter(rasteriser->monitor);
    while (!rasteriser->stopping) {
        if (rasteriser->bands_unclaimed > 0)
            fill_unclaimed_bands(rasteriser);
        else
            monitor_wait(rasteriser->monitor);
    }
    monitor_leave(rasteriser->monitor);
}

Rasteriser *rasteriser_create(void)
{
    Rasteriser *rasteriser = calloc(1, sizeof *rasteriser);
    if (!rasteriser || !(rasteriser->monitor = monitor_create())) {
        free(rasteriser);
        return NULL;
    }
    // The calling thread fills bands too, so any number of workers will do, including none.
    for (int wanted = min_i32(SDL_GetCPUCount() - 1, WORKERS_MAX); wanted > 0; wanted--) {
        Thread *worker = thread_start(run_worker, rasteriser);
        if (worker)
            rasteriser->workers[rasteriser->worker_count++] = worker;
    }
    return rasteriser;
}

void rasteriser_destroy(Rasteriser *rasteriser)
{
    if (!rasteriser)
        return;
    monitor_enter(rasteriser->monitor);
    rasteriser->stopping = true;
    monitor_wake_all(rasteriser->monitor);
    monitor_leave(rasteriser->monitor);
    for (int worker = 0; worker < rasteriser->worker_count; worker++)
        thread_join(rasteriser->workers[worker]);
    monitor_destroy(rasteriser->monitor);
    free(rasteriser);
}

void rasteriser_draw(Rasteriser *rasteriser, SDL_Surface *surface, const DrawCommand *commands, int count)
{
    monitor_enter(rasteriser->monitor);
    rasteriser->job = (FrameJob){surface, commands, count};
    rasteriser->bands_unclaimed = rasteriser->bands_unfinished = (surface->h + BAND_ROWS - 1) / BAND_ROWS;
    monitor_wake_all(rasteriser->monitor);
    fill_unclaimed_bands(rasteriser);
    while (rasteriser->bands_unfinished > 0)
        monitor_wait(rasteriser->monitor);
    monitor_leave(rasteriser->monitor);
}
