// Runs a real session and its PlayView on a simulated clock, driven by key events.
#pragma once

#include "drivers/test_ui.h"
#include "home/home.h"
#include "screens/play/play_view.h"
#include "screens/session/game_session.h"

enum { FRAME_RATE = 30 };

typedef struct {
    TestUi test;
    Micros now;
    int frame_rate;
    GameSession *session;
    HudState state;
    PlayView view;
} PlayDriver;

// cmocka's fixtures: the first two for a group, and the third after each test.
int play_driver_create(void **state);
int play_driver_destroy(void **state);
int play_driver_clear(void **state);
#define PLAY_TEST(test) cmocka_unit_test_setup_teardown(test, home_create, play_driver_clear)

// At that act, or with NULL at the opening scene. It saves in the first slot.
PlayDriver *play_driver_begin(void **state, LaunchOptions launch, const char *stage);
// Returns false until the room is joined.
bool play_driver_next_frame(PlayDriver *driver);
void play_driver_wait_seconds(PlayDriver *driver, int seconds);
void play_driver_wait_for(PlayDriver *driver, Phase phase);
const Tableau *play_driver_tableau(const PlayDriver *driver);
// Draws a frame, and looks for that text in it.
bool play_driver_shows(PlayDriver *driver, const char *text);

PlayCommand play_driver_press(PlayDriver *driver, SDL_Scancode key);
// Moves the mouse to that place on the canvas, or clicks there.
PlayCommand play_driver_point(PlayDriver *driver, Vec at, bool clicked);
void play_driver_take_pad_events(PlayDriver *driver);
// Closes the session, so that everything is written. NULL if nothing was saved.
const Level *play_driver_saved_stage(PlayDriver *driver);
