#include "drivers/test_ui.h"

#include "draw/text.h"
#include "pads.h"
#include "support/testing.h"

void test_ui_open(TestUi *test)
{
    Error error = {0};
    CanvasOptions size = {.width = CANVAS_WIDTH / TEST_UI_SHRINK, .height = CANVAS_HEIGHT / TEST_UI_SHRINK};
    *test = (TestUi){.content = content_load(&error),
                     .ui = {.canvas = canvas_create(size, &error),
                            .input = &test->input,
                            .settings_file = &test->settings_file,
                            .seconds = 1}};
    assert_string_equal(error.text, "");
    test->ui.stage_renderer = stage_renderer_create(test->ui.canvas, &error);
    assert_true(test->ui.stage_renderer && ui_load_art(&test->ui, &error) && pads_start());
    layout_check_attach(test->ui.canvas, &test->layout);
    test_ui_reset(test);
}

void test_ui_close(TestUi *test)
{
    input_close(&test->input);
    ui_unload_art(&test->ui);
    stage_renderer_destroy(test->ui.stage_renderer);
    canvas_destroy(test->ui.canvas);
    content_destroy(test->content);
    SDL_Quit();
}

void test_ui_reset(TestUi *test)
{
    input_close(&test->input);
    input_open(&test->input);
    test->settings_file = (SettingsFile){.current = settings_default()};
    settings_file_skip_changes(&test->settings_file);
    text_set_large(test->ui.canvas, false);
}

const LayoutLine *test_ui_find_text(const TestUi *test, const char *text)
{
    for (int line = 0; line < test->layout.line_count; line++)
        if (strstr(test->layout.lines[line].text, text))
            return &test->layout.lines[line];
    return NULL;
}
