#include "draw/shapes.h"

#include "base/numbers.h"
#include "draw/renderer/canvas_private.h"

#include <assert.h>

static void add_triangle(Canvas *canvas, Vec a, Vec b, Vec c, uint32_t paint_a, uint32_t paint_b,
                         uint32_t paint_c)
{
    DrawCommand command = {.corners = {a, b, c}, .colours = {paint_a, paint_b, paint_c}};
    canvas_add_command(canvas, &command);
}

// The band between two facing edges, shaded from one to the other.
static void add_band(Canvas *canvas, Vec a1, Vec a2, uint32_t paint_a, Vec b1, Vec b2, uint32_t paint_b)
{
    add_triangle(canvas, a1, a2, b1, paint_a, paint_a, paint_b);
    add_triangle(canvas, a2, b2, b1, paint_a, paint_b, paint_b);
}

void shape_triangle(Canvas *canvas, const Vec corners[3], const Colour colours[3])
{
    DrawCommand command = {0};
    for (int i = 0; i < 3; i++) {
        command.corners[i] = canvas_device_point(canvas, corners[i]);
        command.colours[i] = canvas_device_colour(canvas, colours[i]);
    }
    canvas_add_command(canvas, &command);
}

static Vec top_left_pixel(const Canvas *canvas, Rect rect)
{
    return vec_rounded(canvas_device_point(canvas, (Vec){rect.x, rect.y}));
}

static Vec bottom_right_pixel(const Canvas *canvas, Rect rect)
{
    return vec_rounded(canvas_device_point(canvas, (Vec){rect.x + rect.width, rect.y + rect.height}));
}

static void add_box(Canvas *canvas, Vec low, Vec high, uint32_t top, uint32_t bottom)
{
    add_band(canvas, low, (Vec){high.x, low.y}, top, (Vec){low.x, high.y}, high, bottom);
}

void shape_gradient(Canvas *canvas, Rect rect, Colour top, Colour bottom)
{
    if (rect.width <= 0 || rect.height <= 0)
        return;
    Vec low = top_left_pixel(canvas, rect);
    Vec high = bottom_right_pixel(canvas, rect);
    add_box(canvas, low, (Vec){fmaxf(high.x, low.x + 1), fmaxf(high.y, low.y + 1)},
            canvas_device_colour(canvas, top), canvas_device_colour(canvas, bottom));
}

void shape_rect(Canvas *canvas, Rect rect, Colour colour)
{
    shape_gradient(canvas, rect, colour, colour);
}

// The width is rounded once, so that the four sides match at any scale.
void shape_frame(Canvas *canvas, Rect rect, float width, Colour colour)
{
    if (rect.width <= 0 || rect.height <= 0 || width <= 0)
        return;
    Vec low = top_left_pixel(canvas, rect);
    Vec high = bottom_right_pixel(canvas, rect);
    float line = fmaxf(1, roundf(canvas_device_point(canvas, (Vec){width, 0}).x -
                                 canvas_device_point(canvas, (Vec){0, 0}).x));
    uint32_t paint = canvas_device_colour(canvas, colour);
    add_box(canvas, low, (Vec){high.x, low.y + line}, paint, paint);
    add_box(canvas, (Vec){low.x, high.y - line}, high, paint, paint);
    add_box(canvas, (Vec){low.x, low.y + line}, (Vec){low.x + line, high.y - line}, paint, paint);
    add_box(canvas, (Vec){high.x - line, low.y + line}, (Vec){high.x, high.y - line}, paint, paint);
}

static Vec normal_between(Vec from, Vec to)
{
    Vec along = vec_sub(to, from);
    float length = vec_length(along);
    return length > 0 ? (Vec){along.y / length, -along.x / length} : (Vec){0, 0};
}

// How far a corner moves when both of its edges move one pixel to their left.
static Vec mitre_at(const Vec *points, int count, int i, bool closed)
{
    Vec before = normal_between(points[(i + count - 1) % count], points[i]);
    Vec after = normal_between(points[i], points[(i + 1) % count]);
    if (!closed && (i == 0 || i == count - 1))
        return i == 0 ? after : before;
    Vec mean = vec_mix(before, after, 0.5F);
    return vec_scaled(mean, 1 / fmaxf(mean.x * mean.x + mean.y * mean.y, 0.2F));
}

// False if the shape is out of view. `device` needs room for one more point, which widens it by `margin`.
static bool to_device(const Canvas *canvas, const Vec *points, int count, Vec *device, float margin)
{
    assert(count <= SHAPE_CORNERS_MAX);
    bool seen = false;
    for (int i = 0; i < count; i++)
        device[i] = canvas_device_point(canvas, points[i]);
    for (int side = -1; side <= 1 && count > 1 && !seen; side += 2) {
        device[count] = vec_add(device[0], (Vec){margin * (float)side, margin * (float)side});
        seen = canvas_is_visible(canvas, device, count + 1);
    }
    return seen;
}

static void stroke(Canvas *canvas, const Vec *points, int count, bool closed, float width, Colour colour)
{
    float device_width = width * canvas->scale;
    Vec device[SHAPE_CORNERS_MAX + 1];
    if (!to_device(canvas, points, count, device, device_width + 1))
        return;
    uint32_t paint = canvas_device_colour(canvas, colour_faded(colour, device_width));
    float core = fmaxf(device_width - 1, 0) / 2;
    const float offsets[] = {-core - 1, -core, core, core + 1};
    const uint32_t paints[] = {0, paint, paint, 0};
    Vec last[4];
    for (int i = 0; i < count + closed; i++) {
        Vec mitre = mitre_at(device, count, i % count, closed);
        Vec next[4];
        for (int rail = 0; rail < 4; rail++)
            next[rail] = vec_add(device[i % count], vec_scaled(mitre, offsets[rail]));
        for (int rail = 0; i > 0 && rail < 3; rail++)
            add_band(canvas, last[rail], next[rail], paints[rail], last[rail + 1], next[rail + 1],
                     paints[rail + 1]);
        SDL_memcpy(last, next, sizeof last);
    }
}

void shape_polyline(Canvas *canvas, const Vec *points, int count, float width, Colour colour)
{
    stroke(canvas, points, count, false, width, colour);
}

void shape_line(Canvas *canvas, Vec from, Vec to, float width, Colour colour)
{
    stroke(canvas, (Vec[]){from, to}, 2, false, width, colour);
}

static bool is_ear(const Vec *corners, int count, int tip, float winding)
{
    Vec a = corners[(tip + count - 1) % count];
    Vec b = corners[tip];
    Vec c = corners[(tip + 1) % count];
    if (vec_cross(vec_sub(b, a), vec_sub(c, b)) * winding < 0)
        return false;
    for (int i = 2; i < count - 1; i++) {
        Vec other = corners[(tip + i) % count];
        if (vec_cross(vec_sub(b, a), vec_sub(other, a)) * winding > 0 &&
            vec_cross(vec_sub(c, b), vec_sub(other, b)) * winding > 0 &&
            vec_cross(vec_sub(a, c), vec_sub(other, c)) * winding >= 0)
            return false;
    }
    return true;
}

// Uses up `corners`.
static void fill_by_ears(Canvas *canvas, Vec *corners, int count, float winding, bool convex, uint32_t paint)
{
    for (; count >= 3; count--) {
        int tip = count - 1;
        while (!convex && tip > 0 && !is_ear(corners, count, tip, winding))
            tip--;
        add_triangle(canvas, corners[(tip + count - 1) % count], corners[tip], corners[(tip + 1) % count],
                     paint, paint, paint);
        SDL_memmove(corners + tip, corners + tip + 1, (size_t)(count - tip - 1) * sizeof *corners);
    }
}

static void fill(Canvas *canvas, const Vec *corners, int count, bool convex, Colour colour)
{
    Vec device[SHAPE_CORNERS_MAX + 1];
    if (count < 3 || !to_device(canvas, corners, count, device, 1))
        return;
    float area = 0;
    for (int i = 2; i < count; i++)
        area += vec_cross(vec_sub(device[i - 1], device[0]), vec_sub(device[i], device[0]));
    float winding = area < 0 ? -1 : 1;
    Vec inner[SHAPE_CORNERS_MAX];
    Vec outer[SHAPE_CORNERS_MAX];
    for (int i = 0; i < count; i++) {
        Vec outward = vec_scaled(mitre_at(device, count, i, true), winding / 2);
        inner[i] = vec_sub(device[i], outward);
        outer[i] = vec_add(device[i], outward);
    }
    uint32_t paint = canvas_device_colour(canvas, colour);
    for (int i = 0; i < count; i++)
        add_band(canvas, inner[i], inner[(i + 1) % count], paint, outer[i], outer[(i + 1) % count], 0);
    fill_by_ears(canvas, inner, count, winding, convex, paint);
}

void shape_polygon(Canvas *canvas, const Vec *corners, int count, Colour colour)
{
    fill(canvas, corners, count, false, colour);
}

// Enough corners that no side strays a third of a device pixel from the curve.
static int ellipse_corners(const Canvas *canvas, Vec centre, Vec radii, Vec *corners)
{
    float radius = fmaxf(radii.x, radii.y) * canvas->scale;
    int count = (int)clamp_float(4 * sqrtf(radius) + 2, 6, SHAPE_CORNERS_MAX);
    Affine step = affine_of((Vec){0, 0}, 360 / (float)count, (Vec){1, 1});
    Vec heading = {1, 0};
    for (int i = 0; i < count; i++, heading = affine_direction(step, heading))
        corners[i] = (Vec){centre.x + heading.x * radii.x, centre.y + heading.y * radii.y};
    return count;
}

void shape_ellipse(Canvas *canvas, Vec centre, Vec radii, Colour colour)
{
    Vec corners[SHAPE_CORNERS_MAX];
    if (radii.x > 0 && radii.y > 0)
        fill(canvas, corners, ellipse_corners(canvas, centre, radii, corners), true, colour);
}

void shape_disc(Canvas *canvas, Vec centre, float radius, Colour colour)
{
    shape_ellipse(canvas, centre, (Vec){radius, radius}, colour);
}

void shape_ring(Canvas *canvas, Vec centre, float radius, float width, Colour colour)
{
    Vec corners[SHAPE_CORNERS_MAX];
    if (radius > 0)
        stroke(canvas, corners, ellipse_corners(canvas, centre, (Vec){radius, radius}, corners), true, width,
               colour);
}

void shape_arc(Canvas *canvas, Vec centre, float radius, float from, float to, float width, Colour colour)
{
    enum { DEGREES_PER_SIDE = 8 };
    if (to <= from)
        return;
    Vec corners[SHAPE_CORNERS_MAX];
    int sides = (int)ceilf(fminf(to - from, 360) / DEGREES_PER_SIDE);
    for (int i = 0; i <= sides; i++)
        corners[i] =
            vec_add(centre, vec_scaled(vec_heading(mix_float(from, to, (float)i / (float)sides)), radius));
    stroke(canvas, corners, sides + 1, false, width, colour);
}
