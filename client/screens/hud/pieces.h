// The HUD's pieces, one or two to a file.
#pragma once

#include "screens/hud/hud.h"

void hud_draw_tansy(const Hud *hud, const Kit *kit, const Moment *moment);
void hud_draw_house(const Hud *hud, const Kit *kit, const Moment *moment);
void hud_draw_cues(const Hud *hud, const Kit *kit, const Moment *moment);
void hud_draw_strip(const Kit *kit, const Frame *frame);
void hud_draw_context(const Kit *kit, const Moment *moment);
void hud_draw_crib(const Hud *hud, const Kit *kit, const Moment *moment);
void hud_draw_rehearsal(const Hud *hud, const Kit *kit, const Moment *moment);
void hud_draw_line_graph(const Kit *kit, const LineFigures *line);

// Where a point of the map is on the canvas.
static inline Vec hud_place(const Frame *frame, Point point)
{
    Point view = frame->tableau.view;
    return (Vec){fixed_to_float(point.x - view.x), fixed_to_float(point.y - view.y)};
}

// 1 at the moment `at`, and 0 from a little later.
static inline float hud_pulse(const Kit *kit, double at)
{
    return at > 0 ? 1 - ease(kit_since(kit, at) / 0.35F) : 0;
}
