// All that is printed over the stage while it runs.
#pragma once

#include "screens/hud_state.h"
#include "screens/ui/widgets.h"

enum { CAPTION_CAP = 3, NOTIFICATION_CAP = 7 };

typedef struct {
    const char *words, *arrow;
    double until;
} Caption;

// Told one piece at a time, from the first.
typedef struct {
    UiText pieces[NOTIFICATION_CAP];
    int count;
    float shown_seconds; // of the first
} NotificationQueue;

// All zeros is ready for a new performance.
typedef struct {
    double seconds;
    float applause; // rolls up to the real figure
    float card;     // sinks to the real figure, so that a loss can be seen
    double chained_at, jeered_at, refused_at, stepped_in_at, noticed_at, new_take_at;
    UiText banner;
    double banner_until;
    NotificationQueue notifications;
    float understudied_seconds; // at this screen; for the first few, the part is explained
    Caption captions[CAPTION_CAP];
    uint32_t behaviours_tried; // one bit each, in rehearsal
    bool has_roster;
    Roster roster; // as at the last frame, to tell who comes and goes
    UiText titles[SEAT_COUNT];
    bool shows_net_graph, shows_hitboxes;
} Hud;

// Once a frame in every phase, before drawing.
void hud_update(Hud *hud, const UiContext *ui, const HudState *state);
void hud_draw(const Hud *hud, const UiContext *ui, const HudState *state);
// Only the figures and the strip map, with nothing that is addressed to a player.
void hud_draw_status_panels(const Hud *hud, const UiContext *ui, const HudState *state);
// Whether the Understudy's keys are printed in the bottom corners.
bool hud_shows_key_hints(const HudState *state);
// The news, and the state of the line. These go over everything, and keep clear of a card's heading.
void hud_draw_notifications(const Hud *hud, const UiContext *ui, const HudState *state, bool over_card);
// It waits its turn behind other news, and behind the act's title. An empty one is dropped.
void hud_notify(Hud *hud, const char *news);
void hud_clear_notifications(Hud *hud);
