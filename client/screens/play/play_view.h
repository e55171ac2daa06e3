// Draws a session from a HudState alone: the stage, a story scene or the curtain, then the HUD and the
// phase's overlay. It turns menu input into orders, which it queues in ui->input, and PlayCommands for its
// owner.
#pragma once

#include "screens/hud/hud.h"
#include "screens/overlays/overlays.h"
#include "screens/play/stage_report.h"
#include "screens/scene/scene.h"

typedef enum { BACKDROP_CURTAIN, BACKDROP_STAGE, BACKDROP_SCENE } Backdrop;

// Zero-initialise it for each session; the curtain starts down. Times are on the UiContext's clock.
typedef struct {
    // Set by the owner.
    bool autoplay; // no person is playing, so scenes advance by themselves
    bool covered;  // the owner draws a dialog of its own, so the pause menu is not drawn

    double updated_at;
    Backdrop backdrop;
    float curtain_raised; // from 0 to 1
    Frame stage_frame;    // the last one shown, which stays in view while the curtain falls
    Hud hud;

    MatchKind explained; // the last that the player was told about

    Scene scene;
    int32_t scene_epoch, scene_phase; // identify the last scene started
    bool loss_scenes_seen[OUTCOME_COUNT];
    bool extra_scene; // this ending has gone on to the scene that all the pages add
    StageReport report;

    int32_t phase; // as of the last update
    bool waiting;  // the same
    double overlay_since;
    double ignored_at; // the last press that came too early for the overlay
    OverlayCursor cursor;
    int trick_cursors[SEAT_COUNT];
    bool shows_controls;

    double ordered_at;               // when a pause or the end of a scene was last ordered, or 0
    bool unpaused_menu;              // the pause menu is open, but the game is running
    bool wants_pause;                // a local player paused with no time limit, and has not resumed
    bool pauses_pending[PLAYER_CAP]; // their gamepad was unplugged in a phase that cannot be paused
} PlayView;

void play_view_close(PlayView *view);

// Call once a frame, before drawing. A scene whose script fails is reported, on screen and stderr, and
// skipped.
void play_view_update(PlayView *view, const UiContext *ui, const HudState *state);
PlayCommand play_view_handle_event(PlayView *view, const UiContext *ui, const HudState *state,
                                   const UiEvent *event);
// Fails if the stage's scenery cannot be loaded.
bool play_view_draw(PlayView *view, const UiContext *ui, const HudState *state, Error *error);
// The review or the page that is in view, if either is.
ReportSheet play_view_sheet(const PlayView *view, const HudState *state);
// Whether the players' keys operate a menu instead of the game.
bool play_view_shows_menu(const PlayView *view);
