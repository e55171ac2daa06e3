// Several players in one hosted room on loopback, each with a PlayScreen that is driven by keys and clicks.
// They share one canvas and one data folder, in which only the host saves.
#pragma once

#include "drivers/test_ui.h"
#include "home/home.h"
#include "screens/play/play_screen.h"
#include "screens/screen.h"

enum { ROOM_DRIVER_CAP = 3 };

typedef struct {
    struct RoomDriver *driver;
    Input input;
    SettingsFile settings;
    UiContext ui;
    GameSession *session;
    PlayScreen play;
    Screen screen; // the settings, while they are open
} RoomMember;

typedef struct RoomDriver {
    TestUi test;
    Micros began_at;
    int count;
    RoomMember members[ROOM_DRIVER_CAP];
} RoomDriver;

// cmocka's fixtures: the first two for a group, and the third after each test.
int room_driver_create(void **state);
int room_driver_destroy(void **state);
int room_driver_clear(void **state);
#define ROOM_TEST(test) cmocka_unit_test_setup_teardown(test, home_create, room_driver_clear)

// The first to enter is the host, and begins in the lobby. It returns once the screen takes input.
RoomMember *room_enter(RoomDriver *driver, const char *name, SeatChoice seat);
// A frame for everyone. It fails the test if the test has taken far too long.
void room_next_frame(RoomDriver *driver);
#define ROOM_WAIT_UNTIL(driver, condition)                                                                   \
    while (!(condition))                                                                                     \
    room_next_frame(driver)
// For the screens that ignore keys at first.
void room_skip_seconds(RoomDriver *driver, int seconds);

// Draws a frame as the app does, and looks for that text in it.
const LayoutLine *room_member_sees(RoomMember *member, const char *text);
void room_member_wait_for(RoomMember *member, const char *text);
// Waits for that text, and clicks on it.
void room_member_choose(RoomMember *member, const char *text);
void room_member_send(RoomMember *member, SDL_Event event);
void room_member_press(RoomMember *member, SDL_Scancode key);
void room_member_type(RoomMember *member, const char *text);
