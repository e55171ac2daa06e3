// Points, rectangles and affine transforms, in stage pixels. y grows downward; turns are clockwise degrees.
#pragma once

#include "base/numbers.h"

#include <math.h>

#define PI_F 3.14159265F // in radians

typedef struct {
    float x, y;
} Vec;

typedef struct {
    float x, y, width, height;
} Rect;

// Takes (x, y) to origin + x * across + y * down.
typedef struct {
    Vec across, down, origin;
} Affine;

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scaled(Vec vec, float by)
{
    return (Vec){vec.x * by, vec.y * by};
}

static inline float vec_cross(Vec a, Vec b)
{
    return a.x * b.y - a.y * b.x;
}

static inline float vec_length(Vec vec)
{
    return sqrtf(vec.x * vec.x + vec.y * vec.y);
}

static inline Vec vec_heading(float degrees)
{
    return (Vec){cosf(degrees * PI_F / 180), sinf(degrees * PI_F / 180)};
}

// The inverse of vec_heading, for a vector of any length.
static inline float vec_degrees(Vec vec)
{
    return atan2f(vec.y, vec.x) * 180 / PI_F;
}

static inline Vec vec_rounded(Vec vec)
{
    return (Vec){floorf(vec.x + 0.5F), floorf(vec.y + 0.5F)};
}

static inline float clamp_float(float value, float low, float high)
{
    return value > low ? (value < high ? value : high) : low;
}

static inline float mix_float(float from, float to, float share)
{
    return from + (to - from) * share;
}

static inline Vec vec_mix(Vec from, Vec to, float share)
{
    return (Vec){mix_float(from.x, to.x, share), mix_float(from.y, to.y, share)};
}

// From 0 to 1 as `share` goes from 0 to 1, starting and ending gently.
static inline float ease(float share)
{
    share = clamp_float(share, 0, 1);
    return share * share * (3 - 2 * share);
}

// Scales, then turns, then moves.
static inline Affine affine_of(Vec at, float turn, Vec scale)
{
    Vec heading = turn == 0 ? (Vec){1, 0} : vec_heading(turn);
    return (Affine){vec_scaled(heading, scale.x), vec_scaled((Vec){-heading.y, heading.x}, scale.y), at};
}

static inline Vec affine_direction(Affine affine, Vec vec)
{
    return vec_add(vec_scaled(affine.across, vec.x), vec_scaled(affine.down, vec.y));
}

static inline Vec affine_point(Affine affine, Vec point)
{
    return vec_add(affine.origin, affine_direction(affine, point));
}

// `inner` first, then `outer`.
static inline Affine affine_within(Affine outer, Affine inner)
{
    return (Affine){affine_direction(outer, inner.across), affine_direction(outer, inner.down),
                    affine_point(outer, inner.origin)};
}

static inline Vec vec_of_point(Point point)
{
    return (Vec){fixed_to_float(point.x), fixed_to_float(point.y)};
}

static inline bool rect_contains(Rect rect, Vec point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}
static inline Vec rect_centre(Rect rect)
{
    return (Vec){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline Rect rect_of_box(Box box)
{
    return (Rect){fixed_to_float(box.left), fixed_to_float(box.top), fixed_to_float(box.right - box.left),
                  fixed_to_float(box.bottom - box.top)};
}

static inline Vec rect_foot(Rect rect)
{
    return (Vec){rect.x + rect.width / 2, rect.y + rect.height};
}

static inline Rect rect_grown(Rect rect, float x, float y)
{
    return (Rect){rect.x - x, rect.y - y, rect.width + 2 * x, rect.height + 2 * y};
}
