// No text overflows its placard, in any language, at either size.
#include "base/translation.h"
#include "draw/layout_check.h"
#include "draw/text.h"
#include "gallery.h"
#include "sheet/words.h"
#include "support/testing.h"

#include <string.h>

typedef struct {
    Content *content;
    Canvas *canvas;
    StageRenderer *theatre;
    LayoutCheck proof;
    char last_faults[sizeof((LayoutCheck *)0)->faults];
    int fault_count;
} Desk;

static bool proofread(void *reader, const char *name, Error *error)
{
    (void)error;
    Desk *desk = reader;
    if (desk->proof.fault_count > 0 && strcmp(desk->last_faults, desk->proof.faults) != 0)
        print_error("%s, %s%s:\n%s", language_current()->code, name,
                    text_is_large(desk->canvas) ? ", larger" : "", desk->proof.faults);
    memcpy(desk->last_faults, desk->proof.faults, sizeof desk->last_faults);
    desk->fault_count += desk->proof.fault_count;
    if (desk->proof.line_count == 0)
        fail_msg("%s has no words on it", name);
    return true;
}

static void proofread_everything(Desk *desk)
{
    Error error = {0};
    // The screens' own tests read the gallery in English.
    for (int index = 0; language_current() != LANGUAGES && index < gallery_count(); index++) {
        if (!gallery_draw(desk->canvas, desk->theatre, desk->content, index, &error))
            fail_msg("%s: %s", gallery_name(index), error.text);
        proofread(desk, gallery_name(index), &error);
    }
    if (!words_set_all(desk->canvas, desk->theatre, desk->content, proofread, desk, &error))
        fail_msg("%s", error.text);
}

static void every_word_fits_in_every_language_at_either_size(void **unused)
{
    (void)unused;
    Error error = {0};
    Desk desk = {.content = content_load(&error),
                 .canvas = canvas_create((CanvasOptions){.width = 128, .height = 72}, &error)};
    desk.theatre = stage_renderer_create(desk.canvas, &error);
    layout_check_attach(desk.canvas, &desk.proof);
    for (int pass = 0; pass < 2 * LANGUAGE_COUNT; pass++) {
        language_select(&LANGUAGES[pass / 2], &error);
        assert_string_equal(error.text, "");
        text_set_large(desk.canvas, pass % 2);
        proofread_everything(&desk);
    }
    stage_renderer_destroy(desk.theatre);
    canvas_destroy(desk.canvas);
    content_destroy(desk.content);
    SDL_Quit();
    assert_int_equal(desk.fault_count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_word_fits_in_every_language_at_either_size)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
