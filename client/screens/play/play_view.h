// What the player sees of a performance: the stage, a scene or the curtain, and the card that the phase
// calls for. It turns their touches into orders for the stage, and Wants for the program.
#pragma once

#include "screens/hud/hud.h"
#include "screens/overlays/overlays.h"
#include "screens/scene/scene.h"

typedef enum { BACKDROP_CURTAIN, BACKDROP_STAGE, BACKDROP_SCENE } Backdrop;

// All zeros is ready for a new performance, with the curtain down.
typedef struct {
    double seconds;
    Backdrop backdrop;
    float curtain_raised; // from 0 to 1
    Frame stage_frame;    // as last shown, to stay on view while the curtain falls
    Hud hud;

    Scene scene;
    int32_t scene_epoch, scene_phase; // the last one begun
    bool autoplay;                    // nobody is there to turn the cards

    int32_t phase;
    double card_since;
    double ignored_at;  // when a press last came too soon for the card
    double asked_at;    // when a pause, or the end of a scene, was last asked for
    bool unpaused_menu; // the menu is up, though the show is not paused
    bool shows_keys;
    bool covered;                    // by a card of its owner's, which takes the place of the menu
    bool holds_pause;                // one with no limit, called here and not yet ended here
    bool pauses_pending[PLAYER_CAP]; // for a pad that was pulled out when there was nothing to pause
    CardCursor cursor;
    int trick_cursors[SEAT_COUNT];
} PlayView;

void play_view_close(PlayView *view);

// Once a frame, before drawing. A script that fails is reported on the screen and on stderr, and passed.
void play_view_update(PlayView *view, const UiContext *ui, const HudState *state);
// Fails if the stage's scenery cannot be loaded.
bool play_view_draw(PlayView *view, const UiContext *ui, const HudState *state, Error *error);
PlayCommand play_view_handle_event(PlayView *view, const UiContext *ui, const HudState *state,
                                   const UiEvent *event);
// For play_view_update: calls a pause that is owed, once there is something to pause.
void play_view_mind_pauses(PlayView *view, const UiContext *ui, const HudState *state);
// From every person at this screen.
void play_view_order_all(const UiContext *ui, const HudState *state, Order order);
// Whether the players' keys are working a menu instead of the stage.
bool play_view_shows_menu(const PlayView *view);
