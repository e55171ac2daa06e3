// The parts of the HUD, which hud.c updates and draws, and the layout helpers that they share.
#pragma once

#include "screens/hud/hud.h"

// status_panels.c
void status_panels_update(StatusPanels *status, const UiContext *ui, const Frame *frame,
                          float elapsed_seconds);
void status_panels_draw_takes_left(const StatusPanels *status, const UiContext *ui, const Frame *frame);

// boss_gauge.c. Returns false, and draws nothing, if no boss is in view.
bool boss_gauge_draw(const UiContext *ui, const Frame *frame);

// minimap.c
void minimap_draw(const UiContext *ui, const Frame *frame);

// key_hints.c
void key_hints_update(KeyHints *hints, const UiContext *ui, const HudState *state, float elapsed_seconds);
void key_hints_draw_for_hero(const UiContext *ui, const HudState *state);
void key_hints_draw_for_understudy(const KeyHints *hints, const UiContext *ui, const HudState *state);
void key_hints_draw_for_spectator(const UiContext *ui, const HudState *state);
void key_hints_draw_for_developer(const UiContext *ui, const Tableau *tableau);
void key_hints_draw_rehearsal(const KeyHints *hints, const UiContext *ui, const HudState *state);

// captions.c
void captions_update(Caption captions[CAPTION_CAP], const UiContext *ui, const Frame *frame);
void captions_draw(const Caption captions[CAPTION_CAP], const UiContext *ui, const Frame *frame);

// notifications.c
void notifications_update(Hud *hud, const HudState *state, float elapsed_seconds);
void notifications_draw_act_title(const UiContext *ui, const Frame *frame);

// net_graph.c
void net_graph_draw(const UiContext *ui, const NetStats *stats);

// layout.c

// Where a point of the map is on the canvas.
Vec hud_map_to_canvas(const Frame *frame, Point point);
// The opacity for a panel at `area`: it fades while Tansy, or the viewer's own glove, is behind it.
float hud_opacity_over(const Frame *frame, Rect area);
// With the larger-text setting, what is drawn next is magnified about `anchor`, a point on the canvas's edge.
void hud_begin_panel(const UiContext *ui, Vec anchor);
// The same for a panel over the stage, at `area`, which also fades as hud_opacity_over says.
void hud_begin_fading_panel(const UiContext *ui, const Frame *frame, Vec anchor, Rect area);
// Needed only after the last of several panels.
void hud_end_panel(const UiContext *ui);
