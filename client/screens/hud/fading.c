// A piece of the HUD fades while a player is behind it.
#include "screens/hud/pieces.h"

#include "sim/glove.h"
#include "sim/tansy.h"

#define FAINTEST 0.4F

enum { FADE_PIXELS = 30, FAINTEST_OVERLAP_PIXELS = 10, GLOVE_WIDTH = 60, GLOVE_HEIGHT = 90 };

// Below 0 if they overlap.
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
    // Tansy's player must not lose her tickets whenever the glove parks behind them.
    if (tableau->glove.present && frame_shows_role(frame, ROLE_UNDERSTUDY)) {
        Rect glove =
            rect_around(hud_map_to_canvas(frame, glove_position(tableau)), GLOVE_WIDTH, GLOVE_HEIGHT);
        gap = fminf(gap, gap_between(area, glove));
    }
    return mix_float(FAINTEST, 1, ease((gap + FAINTEST_OVERLAP_PIXELS) / FADE_PIXELS));
}

void hud_begin_piece(const UiContext *ui, const Frame *frame, Vec anchor, Rect area)
{
    float growth = hud_growth(ui, anchor.y);
    Rect grown = {anchor.x + (area.x - anchor.x) * growth, anchor.y + (area.y - anchor.y) * growth,
                  area.width * growth, area.height * growth};
    canvas_opacity(ui->canvas, hud_opacity_over(frame, grown));
    hud_grow_from(ui, anchor.x, anchor.y);
}

void hud_end_piece(const UiContext *ui)
{
    hud_stop_growing(ui);
    canvas_opacity(ui->canvas, 1);
}
