// A UiContext on a small canvas in memory, whose text layout is checked. Virtual pads can be plugged into it.
#pragma once

#include "content/content.h"
#include "draw/layout_check.h"
#include "screens/ui/ui_context.h"

enum { TEST_UI_SHRINK = 5 };

typedef struct {
    Content *content;
    Input input;
    SettingsFile settings_file;
    LayoutCheck layout;
    UiContext ui;
} TestUi;

// Once for a group of tests, since it loads all the art. It must not be moved afterwards.
void test_ui_open(TestUi *test);
void test_ui_close(TestUi *test);
// After each test: no gamepad, and the default settings.
void test_ui_reset(TestUi *test);
// The first line of the last frame that contains `text`, or NULL.
const LayoutLine *test_ui_find_text(const TestUi *test, const char *text);
