// Whole-number and fixed-point arithmetic, the same on every machine.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { TICKS_PER_SECOND = 60 };

// A length in 256ths of a stage pixel, or a speed in those each tick.
typedef int32_t Fixed;
enum { FIXED_ONE = 256 };
#define PX(pixels) ((Fixed)((pixels)*FIXED_ONE))

typedef struct {
    Fixed x, y;
} Point;

// y grows downward. The right and bottom edges are outside the box.
typedef struct {
    Fixed left, top, right, bottom;
} Box;

static inline int32_t min_i32(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max_i32(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t clamp_i32(int32_t value, int32_t low, int32_t high)
{
    return max_i32(low, min_i32(value, high));
}

static inline int32_t abs_i32(int32_t value)
{
    return value < 0 ? -value : value;
}

static inline int32_t sign_i32(int32_t value)
{
    return (value > 0) - (value < 0);
}

// Moves `value` toward `goal` by at most `step`.
static inline int32_t approach_i32(int32_t value, int32_t goal, int32_t step)
{
    return clamp_i32(goal, value - step, value + step);
}

// Rounds toward minus infinity; `divisor` is positive.
static inline int32_t floor_div(int32_t value, int32_t divisor)
{
    return value >= 0 ? value / divisor : -((divisor - 1 - value) / divisor);
}

// value * part / whole, without overflow on the way.
static inline int32_t scale_i32(int32_t value, int32_t part, int32_t whole)
{
    return (int32_t)((int64_t)value * part / whole);
}

static inline int32_t fixed_to_pixels(Fixed value)
{
    return floor_div(value, FIXED_ONE);
}

// For drawing and sound only.
static inline float fixed_to_float(Fixed value)
{
    return (float)value / FIXED_ONE;
}

static inline Point point_plus(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_minus(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Box box_around(Point centre, Fixed width, Fixed height)
{
    return (Box){centre.x - width / 2, centre.y - height / 2, centre.x + width / 2, centre.y + height / 2};
}

static inline bool box_overlaps(Box a, Box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline bool box_contains(Box box, Point point)
{
    return point.x >= box.left && point.x < box.right && point.y >= box.top && point.y < box.bottom;
}

static inline Box box_moved(Box box, Point by)
{
    return (Box){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

static inline Box box_grown(Box box, Fixed x, Fixed y)
{
    return (Box){box.left - x, box.top - y, box.right + x, box.bottom + y};
}

static inline Box box_standing(Point feet, Fixed width, Fixed height)
{
    return (Box){feet.x - width / 2, feet.y - height, feet.x + width / 2, feet.y};
}

static inline Point box_centre(Box box)
{
    return (Point){box.left + (box.right - box.left) / 2, box.top + (box.bottom - box.top) / 2};
}

static inline Point box_feet(Box box)
{
    return (Point){box_centre(box).x, box.bottom};
}

// Within 12% of the true distance, with no square root.
static inline Fixed point_distance(Point a, Point b)
{
    Fixed across = abs_i32(a.x - b.x);
    Fixed down = abs_i32(a.y - b.y);
    return max_i32(across, down) + min_i32(across, down) / 2;
}

// A sine-like wave from -amplitude to amplitude, made of parabolas; 0 and rising at time 0.
static inline Fixed wave_at(int32_t time, int32_t period, Fixed amplitude)
{
    int64_t doubled = 2 * (int64_t)(time - floor_div(time, period) * period);
    int64_t into_half = doubled % period;
    int64_t height = (int64_t)amplitude * 4 * into_half / period * (period - into_half) / period;
    return (Fixed)(doubled < period ? height : -height);
}
