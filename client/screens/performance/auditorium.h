// What the player sees of a performance: the stage, a scene or the curtain, and the card that the phase
// calls for. It turns their touches into orders for the stage, and Wants for the program.
#pragma once

#include "screens/cards/cards.h"
#include "screens/hud/hud.h"
#include "screens/scene/scene.h"

typedef enum { BACKDROP_CURTAIN, BACKDROP_STAGE, BACKDROP_SCENE } Backdrop;

// All zeros is ready for a new performance, with the curtain down.
typedef struct {
    double seconds;
    Backdrop backdrop;
    float curtain_raised; // from 0 to 1
    Frame stage;          // as last shown, to stay on view while the curtain falls
    Hud hud;

    Scene scene;
    int32_t scene_epoch, scene_phase; // the last one begun
    bool unattended;                  // nobody is there to turn the cards

    int32_t phase;
    double card_since;
    double ignored_at; // when a press last came too soon for the card
    double asked_at;   // when a pause, or the end of a scene, was last asked for
    bool foyer;        // the menu is up, though the show is not paused
    bool shows_keys;
    bool covered;                 // by a card of its owner's, which takes the place of the menu
    bool holds_pause;             // one with no limit, called here and not yet ended here
    bool pauses_owed[PLAYER_CAP]; // for a pad that was pulled out when there was nothing to pause
    CardCursor cursor;
    int trick_cursors[SEAT_COUNT];
} Auditorium;

void auditorium_close(Auditorium *auditorium);

// Once a frame, before drawing. A script that fails is reported on the screen and on stderr, and passed.
void auditorium_follow(Auditorium *auditorium, const Kit *kit, const Moment *moment);
// Fails if the stage's scenery cannot be loaded.
bool auditorium_draw(Auditorium *auditorium, const Kit *kit, const Moment *moment, Error *error);
Want auditorium_touch(Auditorium *auditorium, const Kit *kit, const Moment *moment, const Touch *touch);
// For auditorium_follow: calls a pause that is owed, once there is something to pause.
void auditorium_mind_pauses(Auditorium *auditorium, const Kit *kit, const Moment *moment);
// From every person at this screen.
void auditorium_order_all(const Kit *kit, const Moment *moment, Order order);
// Whether the players' keys are working a menu instead of the stage.
bool auditorium_shows_menu(const Auditorium *auditorium);
