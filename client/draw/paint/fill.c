// Filling marks without a GPU. SDL's own software renderer neither smooths a turned texture nor survives a
// large one, and Mesa's is several times too slow (see docs/art.md).
#include "base/numbers.h"
#include "draw/paint/mark.h"

#include <string.h>

// Four pixels, and the same bytes as eight 16-bit lanes: every other channel, with room to multiply.
typedef uint32_t Four __attribute__((vector_size(16)));
typedef uint16_t Lanes __attribute__((vector_size(16)));
typedef uint64_t Halves __attribute__((vector_size(16)));
typedef int32_t Places __attribute__((vector_size(16)));

enum { SPAN_MAX = 512, ONE = 1 << 16 };
#define UNTINTED UINT32_C(0xFFFFFFFF)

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

static inline Four four_multiplied(Four paint, Four under)
{
    Four clear = 255 - (paint >> 24);
    clear |= clear << 8;
    return four_times(under, paint + (clear | clear << 16));
}

// `count` is a multiple of four.
__attribute__((always_inline)) static inline void blend_fours(uint32_t *out, const uint32_t *in, int count,
                                                              uint32_t tint, bool multiplies)
{
    for (int x = 0; x < count; x += 4) {
        Four paint;
        memcpy(&paint, in + x, sizeof paint);
        uint64_t halves[2];
        memcpy(halves, in + x, sizeof halves);
        if ((halves[0] | halves[1]) == 0)
            continue;
        const uint64_t solid = UINT64_C(0xFF000000FF000000);
        if (tint != UNTINTED || multiplies || (halves[0] & halves[1] & solid) != solid) {
            Four under;
            memcpy(&under, out + x, sizeof under);
            if (tint != UNTINTED)
                paint = four_times(paint, four_of(tint));
            paint = multiplies ? four_multiplied(paint, under) : four_over(paint, under);
        }
        memcpy(out + x, &paint, sizeof paint);
    }
}

static void blend_span(uint32_t *out, const uint32_t *in, int count, uint32_t tint, bool multiplies)
{
    int whole = count & ~3;
    // Spelt out, so that each common case is compiled without the tests for the others.
    if (multiplies)
        blend_fours(out, in, whole, tint, true);
    else if (tint == UNTINTED)
        blend_fours(out, in, whole, UNTINTED, false);
    else
        blend_fours(out, in, whole, tint, false);
    for (int x = whole; x < count; x++) {
        if (in[x] == 0)
            continue;
        Four paint = four_times(four_of(in[x]), four_of(tint));
        out[x] =
            (multiplies ? four_multiplied(paint, four_of(out[x])) : four_over(paint, four_of(out[x])))[0];
    }
}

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

static void shade_span(uint32_t *span, int count, uint32_t first, uint32_t last)
{
    uint32_t step = count > 1 ? 256 * ONE / (uint32_t)(count - 1) : 0;
    Four share = (Four){0, 1, 2, 3} * step;
    for (int x = 0; x < count; x += 4, share += 4 * step) {
        Four shade = four_mix(four_of(first), four_of(last), share >> 16);
        memcpy(span + x, &shade, sizeof shade);
    }
}

static void fill_triangle(SDL_Surface *surface, const Mark *mark)
{
    const uint32_t *colours = mark->colours;
    bool flat = colours[0] == colours[1] && colours[0] == colours[2];
    Slope channels[4];
    for (int channel = 0, shift = 0; channel < 4; channel++, shift += 8)
        channels[channel] =
            slope_through(mark->corners, (float)(colours[0] >> shift & 255),
                          (float)(colours[1] >> shift & 255), (float)(colours[2] >> shift & 255));
    Outline outline = outline_of(mark->corners, 3, mark->clip);
    uint32_t span[SPAN_MAX];
    int ready = 0;
    for (int y = outline.top; y < outline.bottom; y++) {
        int left, right;
        outline_span(&outline, y, mark->clip, &left, &right);
        for (int x = left; x < right; x += SPAN_MAX) {
            int count = min_i32(right - x, SPAN_MAX);
            if (!flat)
                shade_span(span, count, shade_at(channels, x, y), shade_at(channels, x + count - 1, y));
            while (flat && ready < count)
                span[ready++] = colours[0];
            blend_span(pixel_at(surface, x, y), span, count, UNTINTED, mark->multiplies);
        }
    }
}

static inline Places places_kept(Places places, int32_t last)
{
    places &= places > 0;
    Places beyond = places > last;
    return (places & ~beyond) | (last & beyond);
}

// Mixes the pixel at each of four places with the one to its right.
static inline Four four_between(const uint32_t *pixels, Places index, Four share)
{
    uint64_t pairs[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        memcpy(&pairs[i], pixels + index[i], sizeof pairs[i]);
    Four a = (Four)(Halves){pairs[0], pairs[1]};
    Four b = (Four)(Halves){pairs[2], pairs[3]};
    return four_mix((Four){a[0], a[2], b[0], b[2]}, (Four){a[1], a[3], b[1], b[3]}, share);
}

// Positions and steps are in 65536ths of a pixel, from the middle of the image's first.
static void sample_span(uint32_t *span, int count, const Image *image, Point at, Point step)
{
    const uint32_t *pixels = image->pixels;
    int32_t width = image->width;
    Point last = {(width - 1) * ONE - 1, (image->height - 1) * ONE - 1};
    Places xs = at.x + (Places){0, 1, 2, 3} * step.x;
    Places ys = at.y + (Places){0, 1, 2, 3} * step.y;
    for (int x = 0; x < count; x += 4, xs += 4 * step.x, ys += 4 * step.y) {
        Places u = places_kept(xs, last.x);
        Places v = places_kept(ys, last.y);
        Places index = (v >> 16) * width + (u >> 16);
        Four across = (Four)u >> 8 & 255;
        Four sample = four_mix(four_between(pixels, index, across),
                               four_between(pixels + width, index, across), (Four)v >> 8 & 255);
        memcpy(span + x, &sample, sizeof sample);
    }
}

static int32_t fixed_of(float pixels, float limit)
{
    return (int32_t)(clamp_float(pixels, -limit, limit) * ONE);
}

static bool lands_on_pixels(const Mark *mark)
{
    const Vec *corners = mark->corners;
    return corners[1].y == corners[0].y && corners[2].x == corners[0].x &&
           fabsf(corners[1].x - corners[0].x) == mark->piece.width &&
           corners[2].y - corners[0].y == mark->piece.height && corners[0].x == floorf(corners[0].x) &&
           corners[0].y == floorf(corners[0].y) && mark->piece.x == floorf(mark->piece.x) &&
           mark->piece.y == floorf(mark->piece.y);
}

static void copy_image(SDL_Surface *surface, const Mark *mark)
{
    bool mirrored = mark->corners[1].x < mark->corners[0].x;
    SDL_Rect whole = {(int)mark->corners[mirrored].x, (int)mark->corners[0].y, (int)mark->piece.width,
                      (int)mark->piece.height};
    SDL_Rect seen;
    if (!SDL_IntersectRect(&whole, &mark->clip, &seen))
        return;
    uint32_t span[SPAN_MAX];
    for (int y = seen.y; y < seen.y + seen.h; y++) {
        const uint32_t *row = mark->image->pixels + ((int)mark->piece.y + y - whole.y) * mark->image->width +
                              (int)mark->piece.x;
        for (int x = seen.x; x < seen.x + seen.w; x += SPAN_MAX) {
            int count = min_i32(seen.x + seen.w - x, SPAN_MAX);
            for (int i = 0; mirrored && i < count; i++)
                span[i] = row[whole.x + whole.w - 1 - x - i];
            blend_span(pixel_at(surface, x, y), mirrored ? span : row + x - whole.x, count, mark->colours[0],
                       mark->multiplies);
        }
    }
}

static void sample_image(SDL_Surface *surface, const Mark *mark)
{
    const Vec *corners = mark->corners;
    Vec start = {mark->piece.x - 0.5F, mark->piece.y - 0.5F};
    Slope u = slope_through(corners, start.x, start.x + mark->piece.width, start.x);
    Slope v = slope_through(corners, start.y, start.y, start.y + mark->piece.height);
    // The limits keep a sliver, seen edge-on, from overflowing the sums.
    const float step_limit = 2048;
    const float place_limit = 16384;
    Point step = {fixed_of(u.per_x, step_limit), fixed_of(v.per_x, step_limit)};
    Vec around[] = {corners[0], corners[1], vec_add(corners[1], vec_sub(corners[2], corners[0])), corners[2]};
    Outline outline = outline_of(around, 4, mark->clip);
    uint32_t span[SPAN_MAX];
    for (int y = outline.top; y < outline.bottom; y++) {
        int left, right;
        outline_span(&outline, y, mark->clip, &left, &right);
        for (int x = left; x < right; x += SPAN_MAX) {
            int count = min_i32(right - x, SPAN_MAX);
            Point at = {fixed_of(slope_at(u, x, y), place_limit), fixed_of(slope_at(v, x, y), place_limit)};
            sample_span(span, count, mark->image, at, step);
            blend_span(pixel_at(surface, x, y), span, count, mark->colours[0], mark->multiplies);
        }
    }
}

static bool reaches_band(const Mark *mark, SDL_Rect band)
{
    const Vec *corners = mark->corners;
    const float heights[] = {corners[0].y, corners[1].y, corners[2].y,
                             mark->image ? corners[1].y + corners[2].y - corners[0].y : corners[0].y};
    int above = 0;
    int below = 0;
    for (int i = 0; i < 4; i++) {
        above += heights[i] < (float)band.y;
        below += heights[i] > (float)(band.y + band.h);
    }
    return above < 4 && below < 4;
}

void fill_band(SDL_Surface *surface, SDL_Rect band, const Mark *marks, int count)
{
    Colour ink = COLOUR_INK;
    uint32_t bare = (uint32_t)(ink.red << 16 | ink.green << 8 | ink.blue);
    for (int y = band.y; y < band.y + band.h; y++)
        SDL_memset4(pixel_at(surface, band.x, y), bare, (size_t)band.w);
    for (int i = 0; i < count; i++) {
        if (!reaches_band(&marks[i], band))
            continue;
        Mark mark = marks[i];
        if (!SDL_IntersectRect(&marks[i].clip, &band, &mark.clip))
            continue;
        if (!mark.image)
            fill_triangle(surface, &mark);
        else if (lands_on_pixels(&mark))
            copy_image(surface, &mark);
        else
            sample_image(surface, &mark);
    }
}
