#include "drivers/test_kit.h"

#include "draw/text.h"
#include "pads.h"
#include "support/testing.h"

void test_kit_open(TestKit *test)
{
    Error error = {0};
    CanvasOptions size = {.width = CANVAS_WIDTH / TEST_KIT_SHRINK, .height = CANVAS_HEIGHT / TEST_KIT_SHRINK};
    *test = (TestKit){.content = content_load(&error),
                      .kit = {.canvas = canvas_create(size, &error),
                              .input = &test->input,
                              .preferences = &test->preferences,
                              .seconds = 1}};
    assert_string_equal(error.text, "");
    test->kit.theatre = theatre_create(test->kit.canvas, &error);
    assert_true(test->kit.theatre && kit_unpack(&test->kit, &error) && pads_start());
    proof_attach(test->kit.canvas, &test->proof);
    test_kit_reset(test);
}

void test_kit_close(TestKit *test)
{
    input_close(&test->input);
    kit_pack_away(&test->kit);
    theatre_destroy(test->kit.theatre);
    canvas_destroy(test->kit.canvas);
    content_destroy(test->content);
    SDL_Quit();
}

void test_kit_reset(TestKit *test)
{
    input_close(&test->input);
    input_open(&test->input);
    test->preferences = (Preferences){.now = settings_default()};
    preferences_skip_changes(&test->preferences);
    text_set_large(test->kit.canvas, false);
}

const ProofLine *test_kit_shown(const TestKit *test, const char *words)
{
    for (int line = 0; line < test->proof.line_count; line++)
        if (strstr(test->proof.lines[line].text, words))
            return &test->proof.lines[line];
    return NULL;
}
