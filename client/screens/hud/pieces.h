// What the files of this folder share.
#pragma once

#include "screens/hud/hud.h"

bool hud_shows_act_title(const Frame *frame);
void hud_draw_act_title(const Kit *kit, const Frame *frame);
void hud_draw_strip(const Kit *kit, const Frame *frame);
void hud_draw_context(const Kit *kit, const Moment *moment);
void hud_draw_crib(const Hud *hud, const Kit *kit, const Moment *moment);
void hud_draw_rehearsal(const Hud *hud, const Kit *kit, const Moment *moment);
void hud_draw_line_graph(const Kit *kit, const LineFigures *line);
void hud_follow_news(Hud *hud, const Moment *moment, float passed);
void hud_caption(Hud *hud, const Kit *kit, const Frame *frame, const Event *event);
void hud_draw_captions(const Hud *hud, const Kit *kit, const Frame *frame);

// With larger text, what is drawn next grows out of this point of the canvas's edge.
static inline void hud_grow_from(const Kit *kit, float x, float y)
{
    // What stands at the foot must stay clear of the floor.
    canvas_zoom(kit->canvas, (Vec){x, y}, !text_is_large(kit->canvas) ? 1 : y > 0 ? 1.2F : 1.3F);
}

static inline void hud_stop_growing(const Kit *kit)
{
    canvas_zoom(kit->canvas, (Vec){0, 0}, 1);
}

// Where a point of the map is on the canvas.
static inline Vec hud_place(const Frame *frame, Point point)
{
    Point view = frame->tableau.view;
    return (Vec){fixed_to_float(point.x - view.x), fixed_to_float(point.y - view.y)};
}
