// The editor's screen, drawn in memory and worked by made-up events.
#pragma once

#include "base/files.h"
#include "content/content.h"
#include "editor/bench.h"
#include "support/scratch.h"
#include "support/testing.h"

typedef struct {
    Path folder, path;
    Content *content;
    Input input;
    SettingsFile preferences;
    UiContext kit;
    Screen screen;
    Editor *editor;
    ScreenOutput wishes;
} ScreenFixture;

#define BENCH_TEST(test) cmocka_unit_test_setup_teardown(test, open_new_stage, close_stage)

// For the group.
int screen_fixture_open(void **state);
int screen_fixture_close(void **state);
// For each test.
int open_new_stage(void **state);
int close_stage(void **state);

void edit(ScreenFixture *fixture, const char *path);
// Half a second passes on the kit's clock.
ScreenResult frame(ScreenFixture *fixture);

void key_event(ScreenFixture *fixture, uint32_t type, SDL_Keycode key, SDL_Keymod modifier);
void chord(ScreenFixture *fixture, SDL_Keymod modifier, SDL_Keycode key);
void press(ScreenFixture *fixture, SDL_Keycode key, int times);
void type(ScreenFixture *fixture, const char *text);
// `at` is on the canvas.
void mouse(ScreenFixture *fixture, uint32_t type, uint8_t button, Vec at);
void click_on(ScreenFixture *fixture, Pane pane, CommandKind kind, int32_t which);
// These two count in cells.
void walk_to(ScreenFixture *fixture, int32_t x, int32_t y);
void drag_by_keys(ScreenFixture *fixture, int32_t x, int32_t y, int32_t to_x, int32_t to_y);
