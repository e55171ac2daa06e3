#include "draw/knitting.h"

#include "draw/shapes.h"

#define ROW_PITCH 12.5F
#define DRAWN_WIDTH 56.0F

enum { ROW_CAP = SHAPE_CORNERS_MAX, STEPS_PER_CURVE = 48 };

#define CORAL RGB_INIT(0xF07860)
#define OATMEAL RGB_INIT(0xFFF4D6)
#define MOSS RGB_INIT(0x8FB05A)
#define MARIGOLD RGB_INIT(0xFFB648)

static const Colour STRIPES[] = {CORAL, CORAL, CORAL, CORAL, OATMEAL, MOSS,     MOSS,     OATMEAL,
                                 CORAL, CORAL, CORAL, CORAL, OATMEAL, MARIGOLD, MARIGOLD, OATMEAL};

static Vec point_on(Curve curve, float share)
{
    Vec middle = vec_mix(curve.first_pull, curve.second_pull, share);
    return vec_mix(vec_mix(vec_mix(curve.from, curve.first_pull, share), middle, share),
                   vec_mix(middle, vec_mix(curve.second_pull, curve.to, share), share), share);
}

// Points `pitch` apart along the curves. Returns how many.
static int space_evenly(const Curve *curves, int count, float pitch, Vec points[ROW_CAP])
{
    int found = 0;
    points[found++] = curves[0].from;
    for (int step = 0; step < count * STEPS_PER_CURVE; step++) {
        Vec next =
            point_on(curves[step / STEPS_PER_CURVE], (float)(step % STEPS_PER_CURVE + 1) / STEPS_PER_CURVE);
        while (found < ROW_CAP && vec_length(vec_sub(next, points[found - 1])) >= pitch) {
            Vec last = points[found - 1];
            points[found++] = vec_mix(last, next, pitch / vec_length(vec_sub(next, last)));
        }
    }
    return found;
}

static float heading_at(const Vec *points, int count, int index)
{
    return vec_degrees(vec_sub(points[min_i32(index + 1, count - 1)], points[max_i32(index - 1, 0)]));
}

void knitting_draw_tube(Canvas *canvas, Sprite *stitches, const Curve *curves, int count, float width,
                        int first_row, float opacity)
{
    Vec rows[ROW_CAP];
    int row_count = space_evenly(curves, count, ROW_PITCH, rows);
    if (row_count < 2)
        return;
    Vec sides[2][ROW_CAP];
    float before = canvas_opacity(canvas, opacity);
    for (int row = 0; row < row_count; row++) {
        float heading = heading_at(rows, row_count, row);
        Vec across = vec_scaled(vec_heading(heading + 90), width / 2);
        sides[0][row] = vec_add(rows[row], across);
        sides[1][row] = vec_sub(rows[row], across);
    }
    for (int side = 0; side < 2; side++)
        shape_polyline(canvas, sides[side], row_count, 7, COLOUR_CREAM);
    // Rows overlap, or they would part on the outside of a bend.
    for (int row = 0; row < row_count; row++)
        sprite_draw(canvas, stitches,
                    (Placement){.at = rows[row],
                                .turn = heading_at(rows, row_count, row),
                                .stretch = {1.3F, width / DRAWN_WIDTH},
                                .tint = STRIPES[(first_row + row) % COUNT_OF(STRIPES)]});
    for (int side = 0; side < 2; side++)
        shape_polyline(canvas, sides[side], row_count, 1.8F, COLOUR_INK);
    canvas_opacity(canvas, before);
}

void knitting_draw_yarn(Canvas *canvas, Curve curve, float travelled, int strand)
{
    static const Colour STRANDS[] = {MARIGOLD, CORAL, MOSS};
    Vec spine[ROW_CAP];
    float reach = vec_length(vec_sub(curve.first_pull, curve.from)) +
                  vec_length(vec_sub(curve.second_pull, curve.first_pull)) +
                  vec_length(vec_sub(curve.to, curve.second_pull));
    int count = space_evenly(&curve, 1, fmaxf(reach / (ROW_CAP - 2), 7), spine);
    Vec points[ROW_CAP];
    for (int i = 0; i < count; i++)
        points[i] = vec_add(spine[i], vec_scaled(vec_heading(heading_at(spine, count, i) + 90),
                                                 3.5F * sinf((float)i - travelled)));
    if (count < 2)
        return;
    points[count - 1] = curve.to;
    shape_polyline(canvas, points, count, 10, COLOUR_CREAM);
    shape_polyline(canvas, points, count, 6.4F, COLOUR_INK);
    shape_polyline(canvas, points, count, 4, STRANDS[strand % COUNT_OF(STRANDS)]);
}
