// What the files of this folder share.
#pragma once

#include "screens/hud/hud.h"

bool hud_shows_act_title(const Frame *frame);
void hud_draw_act_title(const UiContext *ui, const Frame *frame);
void hud_draw_minimap(const UiContext *ui, const Frame *frame);
// NULL if there is none.
const Actor *hud_boss_in_view(const Frame *frame);
void hud_draw_boss_gauge(const UiContext *ui, const Frame *frame, const Actor *boss);
void hud_draw_context_prompt(const UiContext *ui, const HudState *state);
void hud_draw_key_hints(const Hud *hud, const UiContext *ui, const HudState *state);
void hud_draw_rehearsal(const Hud *hud, const UiContext *ui, const HudState *state);
void hud_draw_net_graph(const UiContext *ui, const NetStats *line);
void hud_follow_news(Hud *hud, const HudState *state, float passed);
void hud_caption(Hud *hud, const UiContext *ui, const Frame *frame, const Event *event);
void hud_draw_captions(const Hud *hud, const UiContext *ui, const Frame *frame);

// For what is drawn over this part of the canvas.
float hud_opacity_over(const Frame *frame, Rect area);
// What is drawn until the next of these two lies within `area`, grows from `anchor`, and fades over a player.
void hud_begin_piece(const UiContext *ui, const Frame *frame, Vec anchor, Rect area);
void hud_end_piece(const UiContext *ui);

// With larger text, for what stands on the edge at `y`. What is at the foot must stay clear of the floor.
static inline float hud_growth(const UiContext *ui, float y)
{
    if (!text_is_large(ui->canvas))
        return 1;
    return y > 0 ? 1.2F : 1.3F;
}

// What is drawn next grows out of this point of the canvas's edge.
static inline void hud_grow_from(const UiContext *ui, float x, float y)
{
    canvas_zoom(ui->canvas, (Vec){x, y}, hud_growth(ui, y));
}

static inline void hud_stop_growing(const UiContext *ui)
{
    canvas_zoom(ui->canvas, (Vec){0, 0}, 1);
}

// Where a point of the map is on the canvas.
static inline Vec hud_map_to_canvas(const Frame *frame, Point point)
{
    Point view = frame->tableau.view;
    return (Vec){fixed_to_float(point.x - view.x), fixed_to_float(point.y - view.y)};
}
