// Whole visits to a real room, seen from the Auditorium and worked by key events, on the test's own clock.
#pragma once

#include "drivers/test_kit.h"
#include "home/home.h"
#include "screens/performance/auditorium.h"
#include "screens/visit/visit.h"

enum { FRAME_RATE = 30 };

typedef struct {
    TestKit test;
    Micros now;
    int frame_rate;
    Visit *visit;
    Moment moment;
    Auditorium auditorium;
} VisitDriver;

// cmocka's fixtures: the first two for a group, and the third after each test.
int visit_driver_create(void **state);
int visit_driver_destroy(void **state);
int visit_driver_clear(void **state);
#define ON_A_VISIT(test) cmocka_unit_test_setup_teardown(test, home_create, visit_driver_clear)

// At that act, or with NULL at the opening scene. It saves in the first slot.
VisitDriver *visit_begin(void **state, Booking booking, const char *stage);
// False until the room has let us in.
bool visit_next_frame(VisitDriver *driver);
void visit_wait_seconds(VisitDriver *driver, int seconds);
void visit_wait_for(VisitDriver *driver, Phase phase);
const Tableau *visit_tableau(const VisitDriver *driver);
// Draws a frame, and looks for those words in it.
bool visit_shows(VisitDriver *driver, const char *words);

Want visit_press(VisitDriver *driver, SDL_Scancode key);
void visit_take_pad_events(VisitDriver *driver);
// It ends the visit, so that all is written. NULL if nothing was saved.
const Level *visit_saved_stage(VisitDriver *driver);
