#include "canvas_fixture.h"

#include "base/threads.h"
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
        skip(); // not even Mesa's llvmpipe is installed
    }
    SDL_Surface *on_gpu = picture_of_everything(canvas);
    assert_in_range(pictures_differ(on_gpu, picture_of_everything(test_canvas_create(640, 360))), 0, 20);
}

static void assert_drawn_without_a_gpu(Canvas *canvas)
{
    assert_false(canvas_stats(canvas).on_gpu);
    canvas_present(canvas);
    SDL_Surface *in_window = picture_of_everything(canvas);
    assert_int_equal(pictures_differ(in_window, picture_of_everything(test_canvas_create(640, 360))), 0);
}

static void sdls_software_renderer_is_not_taken_for_a_gpu(void **unused)
{
    (void)unused;
    setenv("SDL_RENDER_DRIVER", "software", 1);
    Canvas *canvas = test_window_create("dummy", "1");
    unsetenv("SDL_RENDER_DRIVER");
    assert_drawn_without_a_gpu(canvas);
}

// A mock, since no such renderer is at hand. It refuses as SDL_render.c does when a driver lacks a blend
// mode.
static bool refuses_blend_modes;
static int refusals;
// NOLINTBEGIN(bugprone-reserved-identifier)
int __real_SDL_SetTextureBlendMode(SDL_Texture *texture, SDL_BlendMode mode);
int __wrap_SDL_SetTextureBlendMode(SDL_Texture *texture, SDL_BlendMode mode);
int __wrap_SDL_SetTextureBlendMode(SDL_Texture *texture, SDL_BlendMode mode)
{
    refusals += refuses_blend_modes;
    return refuses_blend_modes ? SDL_Unsupported() : __real_SDL_SetTextureBlendMode(texture, mode);
}
// NOLINTEND(bugprone-reserved-identifier)

static void a_renderer_that_refuses_our_blend_mode_is_not_taken_for_a_gpu(void **unused)
{
    (void)unused;
    refuses_blend_modes = true;
    Canvas *canvas = test_window_create("offscreen", "1");
    refuses_blend_modes = false;
    assert_drawn_without_a_gpu(canvas);
    if (refusals == 0)
        skip(); // there is no OpenGL to mock
}

static void the_picture_is_the_same_with_no_threads(void **unused)
{
    (void)unused;
    setenv("PAPER_MATINEE_THREADS", "0", 1);
    assert_false(threads_available());
    SDL_Surface *alone = picture_of_everything(test_canvas_create(640, 360));
    unsetenv("PAPER_MATINEE_THREADS");
    SDL_Surface *shared = picture_of_everything(test_canvas_create(640, 360));
    assert_memory_equal(alone->pixels, shared->pixels, (size_t)(alone->h * alone->pitch));
    SDL_FreeSurface(alone);
    SDL_FreeSurface(shared);
}

// Mesa is unloaded before the leak checker can see what it keeps.
const char *__asan_default_options(void); // NOLINT(bugprone-reserved-identifier)
const char *__asan_default_options(void)  // NOLINT(bugprone-reserved-identifier)
{
    return "detect_leaks=0";
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_is_the_same_with_a_gpu_and_without),
        cmocka_unit_test(sdls_software_renderer_is_not_taken_for_a_gpu),
        cmocka_unit_test(a_renderer_that_refuses_our_blend_mode_is_not_taken_for_a_gpu),
        cmocka_unit_test(the_picture_is_the_same_with_no_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
