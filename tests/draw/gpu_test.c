#include "canvas_fixture.h"

#include "draw/rig.h"
#include "draw/shapes.h"
#include "draw/sprite.h"
#include "draw/text.h"

static SDL_Surface *picture_of_everything(Canvas *canvas)
{
    Error error = {0};
    Rig *rig = rig_load(canvas, "corker", 3, &error);
    Sprite *moth = sprite_load(canvas, "cast/moth.svg", &error);
    assert_string_equal(error.text, "");
    shape_gradient(canvas, CANVAS_WHOLE, COLOUR_TEAL, COLOUR_CREAM);
    sprite_draw_tiled(canvas, moth, (Rect){0, 0, 640, 200}, (Vec){3, 3}, COLOUR_MARIGOLD);
    rig_draw(canvas, rig, "warn-high", 30,
             (RigPlacement){.at = {900, 600}, .scale = 3, .flip = true, .creases = 2});
    text_draw(canvas, "Applause", (Vec){99, 500},
              (TextStyle){.size = 70, .colour = COLOUR_PLUM, .edge = COLOUR_PAPER});
    canvas_blend(canvas, BLEND_ADD);
    shape_disc(canvas, (Vec){300, 250}, 150, colour_faded(COLOUR_CORAL, 0.7F));
    canvas_blend(canvas, BLEND_OVER);
    canvas_clip(canvas, (Rect){600, 100, 300, 400});
    sprite_draw(canvas, moth, (Placement){.at = {700, 300}, .turn = 20, .scale = 9});
    SDL_Surface *picture = canvas_capture(canvas);
    rig_destroy(rig);
    canvas_destroy(canvas);
    return picture;
}

static void the_picture_is_the_same_with_a_gpu_and_without(void **unused)
{
    (void)unused;
    Canvas *canvas = test_window_create("offscreen", "1");
    if (!canvas_stats(canvas).on_gpu) {
        canvas_destroy(canvas);
        skip(); // not even Mesa's imitation is installed
    }
    SDL_Surface *on_gpu = picture_of_everything(canvas);
    assert_in_range(pictures_differ(on_gpu, picture_of_everything(test_canvas_create(640, 360))), 0, 20);
}

// Mesa is unloaded before the leak checker can see what it keeps.
const char *__asan_default_options(void); // NOLINT(bugprone-reserved-identifier)
const char *__asan_default_options(void)  // NOLINT(bugprone-reserved-identifier)
{
    return "detect_leaks=0";
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_picture_is_the_same_with_a_gpu_and_without)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
