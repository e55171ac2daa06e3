// The heads-up display: everything that is drawn over the stage while it runs.
#pragma once

#include "screens/hud_state.h"
#include "screens/ui/widgets.h"

enum { CAPTION_CAP = 3, NOTIFICATION_CAP = 7 };

// Each of the next seven is changed only by the file of its name. Times are on the UiContext's clock; an
// `_at` of 0 means never.

// The lowest floor that has lately shown under the boards, as the view rose. Panels keep below it.
typedef struct {
    float floor_y; // on the canvas; 0 if there is none
    double until;
} Layout;

typedef struct {
    float applause; // counts up to the real figure
    float card;     // sinks to the real figure, so that a loss can be seen
    double chained_at, jeered_at, cue_refused_at, notice_earned_at, new_take_at;
    UiText banner;
    double banner_until;
} StatusPanels;

typedef struct {
    double stepped_in_at;
    float briefed_seconds[SEAT_COUNT]; // the role is explained to each player for their first few
    float tabs_sunk;                   // behind the lists, from 0 to 1
} UnderstudyKeys;

typedef struct {
    bool given[BEHAVIOUR_COUNT], guard_given;
    int32_t type;     // of the foe that the one on show is about
    bool about_guard; // rather than about its answer
    float seconds_left;
    const char *answer, *boss_answer; // in English: the one shown, and the last that a boss's phase gave
} FoeHints;

typedef struct {
    uint32_t tasks_done;                 // a bit for each
    uint8_t moves_made[BEHAVIOUR_COUNT]; // a bit for each Aim
    int32_t body_id;                     // as of the last frame
    Casting casting;                     // the same
} RehearsalChecklist;

typedef struct {
    const char *text, *arrow;
    double until;
} Caption;

typedef struct {
    UiText queue[NOTIFICATION_CAP]; // shown one at a time, from the first
    int count;
    float shown_seconds; // of the first
    bool has_roster;
    Roster roster;            // as of the last frame, to notice who joins and leaves
    UiText names[SEAT_COUNT]; // kept, because the roster drops the name of a player who leaves
} Notifications;

// Zero-initialise it for each session.
typedef struct {
    double updated_at;
    Layout layout;
    StatusPanels status;
    UnderstudyKeys understudy_keys;
    FoeHints foe_hints;
    RehearsalChecklist checklist;
    Caption captions[CAPTION_CAP];
    Notifications notifications;
    bool shows_net_graph, shows_hitboxes;
} Hud;

// Call once a frame in every phase, before drawing.
void hud_update(Hud *hud, const UiContext *ui, const HudState *state);
void hud_draw(const Hud *hud, const UiContext *ui, const HudState *state);
// Only the scores, the gauges and the minimap, with nothing that is addressed to a player.
void hud_draw_status_panels(const Hud *hud, const UiContext *ui, const HudState *state);
// Only the puppets and machines that a duel's Understudy is casting, in their places.
void hud_draw_cast(const UiContext *ui, const HudState *state);
// Whether the Understudy's keys are listed in the bottom corners.
bool hud_shows_key_hints(const HudState *state);

// The space in the corners at the foot of the screen in which no floor shows. It is above the Understudy's
// keys if there is room there, and never over the minimap or a gauge, which are in the middle.
typedef struct {
    float top, bottom;
} FreeSpace;

FreeSpace hud_free_space(const Hud *hud, const UiContext *ui, const HudState *state);

// In the lobby, where there is no Frame: ages the notifications, and draws the current one.
void hud_update_notifications(Hud *hud, const UiContext *ui);
void hud_draw_notification(const Hud *hud, const UiContext *ui);
// Draws the current notification and the connection's state. Call it last. With `over_dialog` the
// notification moves up, clear of the dialog's heading.
void hud_draw_notifications(const Hud *hud, const UiContext *ui, const HudState *state, bool over_dialog);
// Queues a notification. An empty or repeated one is dropped.
void hud_notify(Hud *hud, const char *text);
// Takes that notification down, or out of the queue.
void hud_withdraw_notification(Hud *hud, const char *text);
void hud_clear_notifications(Hud *hud);
