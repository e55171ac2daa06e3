// The parts of the HUD, which hud.c updates and draws, and the layout helpers that they share.
#pragma once

#include "screens/hud/hud.h"

// The audience always hides the stage below this.
enum { AUDIENCE_TOP = 668 };

// Messages share the space over the minimap, a line each from the bottom up. While a floor shows there, they
// begin a line lower, in the minimap's place.
typedef struct {
    Layout layout;
    int lines_used;
} MessageStack;

// status_panels.c
void status_panels_update(StatusPanels *status, const UiContext *ui, const Frame *frame,
                          float elapsed_seconds);
void cue_icon_draw(const UiContext *ui, Rect icon);
void status_panels_draw_takes_left(const StatusPanels *status, const UiContext *ui, const Frame *frame);

// movement_title.c
void movement_title_draw(const UiContext *ui, const Frame *frame);
// boss_gauge.c. Returns false, and draws nothing, if no boss is in view.
bool boss_gauge_draw(const UiContext *ui, const Frame *frame);

// set_piece_gauge.c
// Returns false, and draws nothing, if no fight is on.
bool set_piece_gauge_draw(const UiContext *ui, const Frame *frame);
// Its own, or else a general one.
const char *set_piece_title(const Level *level, int32_t piece);
int32_t set_piece_last_wave(const Level *level, int32_t piece);
// In a fight: how many waves there are up to that one. A wave that was left empty is not counted.
int32_t set_piece_waves_up_to(const Frame *frame, int32_t last);

// casting_card.c
// Whether it takes the place of the key lists at this screen.
bool casting_card_is_shown(const HudState *state);
void casting_card_draw(const Hud *hud, const UiContext *ui, const HudState *state, MessageStack *stack);
// What a slot would add to the cast's cost if it held `choice`, which is as in Casting.slots.
int32_t casting_price(const Frame *frame, int32_t slot, int32_t choice);
// Whether what is left of the purse would buy anything.
bool casting_can_spend(const Frame *frame);
void coin_draw(const UiContext *ui, Vec centre, float radius, int32_t figure, Colour colour);

// casting_plan.c
// The cast on the real stage, and listed by wave above it.
void casting_plan_draw_on_stage(const UiContext *ui, const HudState *state);
// Whether a duel's fight is being counted in, and not merely resumed.
bool casting_plan_shows_first_wave(const Frame *frame);
// The type of the puppet that the slot sends on first, or NO_ACTOR_TYPE. Any slot under CAST_SLOT_CAP will
// do.
int32_t casting_plan_first_wave_puppet(const Frame *frame, int32_t slot);
// Those puppets, where they will come on.
void casting_plan_draw_first_wave(const UiContext *ui, const Frame *frame);
// The cast in miniature, on a panel.
void casting_plan_draw_small(const UiContext *ui, const Frame *frame, Rect panel);
// Only the cursor's wave, in a row, for a panel as low as the key lists.
void casting_plan_draw_row(const UiContext *ui, const Frame *frame, Rect panel);
// A puppet, shrunk to stand in the box.
void puppet_icon_draw(const UiContext *ui, int32_t type, Rect box, float fade);
// The same for what a slot might hold: a puppet, a machine or nothing.
void casting_icon_draw(const UiContext *ui, const Frame *frame, int32_t slot, int32_t choice, Rect box);

// minimap.c
void minimap_draw(const UiContext *ui, const Frame *frame);

// key_hints.c
void key_hints_update_signs(const UiContext *ui, const HudState *state);
void key_hints_draw_for_hero(const UiContext *ui, const HudState *state);
void key_hints_draw_for_duelling_hero(const UiContext *ui, const HudState *state);
void key_hints_draw_for_spectator(const UiContext *ui, const HudState *state, MessageStack *stack);
void key_hints_draw_for_developer(const UiContext *ui, const Tableau *tableau, MessageStack *stack);
// Fills `area` row by row, with one or two in each. A row that is too wide is set smaller.
void key_hints_draw_grid(const UiContext *ui, const KeyHint *hints, int count, int columns, Rect area);
// The player's keys for up to two Buttons, and that text as it is.
KeyHint key_hint_for_buttons(const UiContext *ui, int player, uint16_t buttons, const char *text);

// understudy_keys.c
void understudy_keys_update(UnderstudyKeys *keys, const UiContext *ui, const HudState *state, Layout layout,
                            float elapsed_seconds);
void understudy_keys_draw(const UnderstudyKeys *keys, const UiContext *ui, const HudState *state,
                          MessageStack *stack);
// Where a list of four keys goes, in the bottom left (-1) or right (1) corner, and how many are in a row.
Rect key_list_rect(int columns, int side);
float key_tabs_top(int columns);
int key_list_columns(const UiContext *ui, Layout layout);
// NULL for the bare glove.
const Actor *played_actor(const Frame *frame);

// foe_hints.c
void foe_hints_update(FoeHints *hints, const HudState *state, float elapsed_seconds);
void foe_hints_draw(const FoeHints *hints, const UiContext *ui, const Frame *frame, MessageStack *stack);
// Before a duel's first fights: a line for each kind of foe in the first wave.
void foe_hints_draw_briefing(const UiContext *ui, const HudState *state);

// rehearsal_checklist.c
void rehearsal_checklist_update(RehearsalChecklist *checklist, const UiContext *ui, const Frame *frame);
void rehearsal_checklist_draw(const RehearsalChecklist *checklist, const UiContext *ui, const HudState *state,
                              MessageStack *stack);

// captions.c
void captions_update(Caption captions[CAPTION_CAP], const UiContext *ui, const Frame *frame);
void captions_draw(const Caption captions[CAPTION_CAP], const UiContext *ui, const Frame *frame,
                   MessageStack *stack);

// notifications.c
void notifications_update(Hud *hud, const HudState *state, float elapsed_seconds);
void notifications_draw_act_title(const UiContext *ui, const Frame *frame);

// net_graph.c
void net_graph_draw(const UiContext *ui, const NetStats *stats);

// layout.c

void layout_update(Layout *layout, const UiContext *ui, const Frame *frame);
// Whether a panel from `top` down would hide a floor, or the feet of whatever stands on it.
bool layout_has_floor_under(Layout layout, float top);
// Where a point of the map is on the canvas.
Vec hud_map_to_canvas(const Frame *frame, Point point);
// The opacity for a panel at `area`: it fades while Tansy, the viewer's own glove or, in a fight, a flying
// foe is behind it.
float hud_opacity_over(const Frame *frame, Rect area);
// A title hangs on strings, `lowered` from 0 to 1. It is too large to fade, so it is hoisted as Tansy nears.
Rect hud_title_card_place(const Frame *frame, float lowered);
void hud_draw_title_card(const UiContext *ui, const Frame *frame, const char *heading, const char *title,
                         float lowered);
// The opacity for a panel under the stage, at `area`: it fades while a lower floor is behind it.
float hud_opacity_over_floors(const Frame *frame, Rect area);
// The ledges whose tops are in `box`, one after another from NO_LEDGE, and then NO_LEDGE again.
int32_t hud_next_ledge(const Level *level, Box box, int32_t after);
// Gives the room for a message of so many lines, or false if it would reach the floor.
bool message_stack_take(MessageStack *stack, int lines, Rect *room);
// With the larger-text setting, what is drawn next is magnified about `anchor`, a point on the canvas's edge.
// It is a panel over the stage, at `area`, and fades as hud_opacity_over says.
void hud_begin_fading_panel(const UiContext *ui, const Frame *frame, Vec anchor, Rect area);
// Needed only after the last of several panels.
void hud_end_panel(const UiContext *ui);
