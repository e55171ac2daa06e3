// Where the HUD's panels go, how large they are, and how they fade while a player is behind them.
#include "screens/hud/hud_private.h"

#include "sim/glove.h"
#include "sim/tansy.h"

#define MIN_OPACITY 0.4F

enum { FADE_PIXELS = 30, MIN_OPACITY_OVERLAP_PIXELS = 10, GLOVE_WIDTH = 60, GLOVE_HEIGHT = 90 };

Vec hud_map_to_canvas(const Frame *frame, Point point)
{
    Point view = frame->tableau.view;
    return (Vec){fixed_to_float(point.x - view.x), fixed_to_float(point.y - view.y)};
}

// Negative if they overlap.
static float gap_between(Rect one, Rect other)
{
    Vec from = rect_centre(one);
    Vec to = rect_centre(other);
    return fmaxf(fabsf(to.x - from.x) - (one.width + other.width) / 2,
                 fabsf(to.y - from.y) - (one.height + other.height) / 2);
}

float hud_opacity_over(const Frame *frame, Rect area)
{
    const Tableau *tableau = &frame->tableau;
    float gap = FADE_PIXELS;
    if (tableau->match.act != ACT_REHEARSAL) {
        Box tansy = tansy_box(&frame->rules, &tableau->tansy);
        gap = gap_between(area, rect_around(hud_map_to_canvas(frame, box_centre(tansy)),
                                            fixed_to_float(tansy.right - tansy.left),
                                            fixed_to_float(tansy.bottom - tansy.top)));
    }
    // Otherwise the Understudy could hide Tansy's panels by parking the glove behind them.
    if (tableau->glove.present && frame_shows_role(frame, ROLE_UNDERSTUDY)) {
        Rect glove =
            rect_around(hud_map_to_canvas(frame, glove_position(tableau)), GLOVE_WIDTH, GLOVE_HEIGHT);
        gap = fminf(gap, gap_between(area, glove));
    }
    return mix_float(MIN_OPACITY, 1, ease((gap + MIN_OPACITY_OVERLAP_PIXELS) / FADE_PIXELS));
}

// Panels at the bottom grow less, to stay clear of the floor.
static float zoom_at(const UiContext *ui, Vec anchor)
{
    if (!text_is_large(ui->canvas))
        return 1;
    return anchor.y > 0 ? 1.2F : 1.3F;
}

void hud_begin_panel(const UiContext *ui, Vec anchor)
{
    canvas_opacity(ui->canvas, 1);
    canvas_zoom(ui->canvas, anchor, zoom_at(ui, anchor));
}

void hud_begin_fading_panel(const UiContext *ui, const Frame *frame, Vec anchor, Rect area)
{
    float zoom = zoom_at(ui, anchor);
    Rect zoomed = {anchor.x + (area.x - anchor.x) * zoom, anchor.y + (area.y - anchor.y) * zoom,
                   area.width * zoom, area.height * zoom};
    hud_begin_panel(ui, anchor);
    canvas_opacity(ui->canvas, hud_opacity_over(frame, zoomed));
}

void hud_end_panel(const UiContext *ui)
{
    canvas_zoom(ui->canvas, (Vec){0, 0}, 1);
    canvas_opacity(ui->canvas, 1);
}
