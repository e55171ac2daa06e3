// No text overflows its panel, in any language, at either size.
#include "base/translation.h"
#include "draw/layout_check.h"
#include "draw/text.h"
#include "gallery.h"
#include "sheet/text_pages.h"
#include "support/testing.h"

#include <string.h>

typedef struct {
    Content *content;
    Canvas *canvas;
    StageRenderer *stage_renderer;
    LayoutCheck layout;
    char last_faults[sizeof((LayoutCheck *)0)->faults];
    int fault_count;
} Fixture;

static bool check_picture(void *context, const char *name, Error *error)
{
    (void)error;
    Fixture *fixture = context;
    if (fixture->layout.fault_count > 0 && strcmp(fixture->last_faults, fixture->layout.faults) != 0)
        print_error("%s, %s%s:\n%s", language_current()->code, name,
                    text_is_large(fixture->canvas) ? ", larger" : "", fixture->layout.faults);
    memcpy(fixture->last_faults, fixture->layout.faults, sizeof fixture->last_faults);
    fixture->fault_count += fixture->layout.fault_count;
    if (fixture->layout.line_count == 0)
        fail_msg("%s has no text on it", name);
    return true;
}

static void check_every_picture(Fixture *fixture)
{
    Error error = {0};
    // The screens' own tests read the gallery in English.
    for (int index = 0; language_current() != LANGUAGES && index < gallery_count(); index++) {
        if (!gallery_draw(fixture->canvas, fixture->stage_renderer, fixture->content, index, &error))
            fail_msg("%s: %s", gallery_name(index), error.text);
        check_picture(fixture, gallery_name(index), &error);
    }
    if (!text_pages_draw_all(fixture->canvas, fixture->stage_renderer, fixture->content, check_picture,
                             fixture, &error))
        fail_msg("%s", error.text);
}

static void every_word_fits_in_every_language_at_either_size(void **unused)
{
    (void)unused;
    Error error = {0};
    Fixture fixture = {.content = content_load(&error),
                       .canvas = canvas_create((CanvasOptions){.width = 128, .height = 72}, &error)};
    fixture.stage_renderer = stage_renderer_create(fixture.canvas, &error);
    layout_check_attach(fixture.canvas, &fixture.layout);
    for (int pass = 0; pass < 2 * LANGUAGE_COUNT; pass++) {
        language_select(&LANGUAGES[pass / 2], &error);
        assert_string_equal(error.text, "");
        text_set_large(fixture.canvas, pass % 2);
        check_every_picture(&fixture);
    }
    stage_renderer_destroy(fixture.stage_renderer);
    canvas_destroy(fixture.canvas);
    content_destroy(fixture.content);
    SDL_Quit();
    assert_int_equal(fixture.fault_count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_word_fits_in_every_language_at_either_size)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
