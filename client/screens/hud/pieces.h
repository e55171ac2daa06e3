// What the files of this folder share.
#pragma once

#include "screens/hud/hud.h"

bool hud_shows_act_title(const Frame *frame);
void hud_draw_act_title(const Kit *kit, const Frame *frame);
void hud_draw_strip(const Kit *kit, const Frame *frame);
// NULL if there is none.
const Actor *hud_boss_in_view(const Frame *frame);
void hud_draw_boss_gauge(const Kit *kit, const Frame *frame, const Actor *boss);
void hud_draw_context(const Kit *kit, const Moment *moment);
void hud_draw_crib(const Hud *hud, const Kit *kit, const Moment *moment);
void hud_draw_rehearsal(const Hud *hud, const Kit *kit, const Moment *moment);
void hud_draw_line_graph(const Kit *kit, const LineFigures *line);
void hud_follow_news(Hud *hud, const Moment *moment, float passed);
void hud_caption(Hud *hud, const Kit *kit, const Frame *frame, const Event *event);
void hud_draw_captions(const Hud *hud, const Kit *kit, const Frame *frame);

// For what is drawn over this part of the canvas.
float hud_opacity_over(const Frame *frame, Rect area);
// What is drawn until the next of these two lies within `area`, grows from `anchor`, and fades over a player.
void hud_begin_piece(const Kit *kit, const Frame *frame, Vec anchor, Rect area);
void hud_end_piece(const Kit *kit);

// With larger text, for what stands on the edge at `y`. What is at the foot must stay clear of the floor.
static inline float hud_growth(const Kit *kit, float y)
{
    if (!text_is_large(kit->canvas))
        return 1;
    return y > 0 ? 1.2F : 1.3F;
}

// What is drawn next grows out of this point of the canvas's edge.
static inline void hud_grow_from(const Kit *kit, float x, float y)
{
    canvas_zoom(kit->canvas, (Vec){x, y}, hud_growth(kit, y));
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
