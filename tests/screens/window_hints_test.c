// The tests have no Wayland compositor, so this does what sdl2-compat does on starting, and checks the
// result.
#include "draw/canvas.h"
#include "support/testing.h"

#define SCALE_HINT "SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY"

static void sdl2_compat_cannot_halve_the_window_on_a_scaled_display(void **unused)
{
    (void)unused;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    Canvas *canvas = canvas_create((CanvasOptions){.title = "test"}, &(Error){0});
    assert_non_null(canvas);
    SDL_SetHint(SCALE_HINT, "1");
    assert_string_equal(SDL_GetHint(SCALE_HINT), "0");
    canvas_destroy(canvas);
    SDL_Quit();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sdl2_compat_cannot_halve_the_window_on_a_scaled_display)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
