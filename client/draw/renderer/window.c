#include "draw/renderer/window.h"

#include "base/numbers.h"
#include "base/translation.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MIN_WIDTH = CANVAS_WIDTH / 4, MIN_HEIGHT = CANVAS_HEIGHT / 4 };

static bool video_start(Error *error)
{
    // By default SDL asks an X11 compositor to switch off, for the whole desktop, even for a small window.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // sdl2-compat would otherwise take window sizes as pixels, and halve the window on a display at scale 2.
    // It sets this hint itself on starting, so ours needs a higher priority.
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return error_set(error, TR("cannot open a display: %s"), SDL_GetError());
    // With no display, SDL quietly picks a driver that shows nothing.
    const char *driver = SDL_GetCurrentVideoDriver();
    if (!SDL_getenv("SDL_VIDEODRIVER") && (!strcmp(driver, "offscreen") || !strcmp(driver, "dummy"))) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return error_set(error,
                         TR("cannot open a display: neither DISPLAY nor WAYLAND_DISPLAY leads to one"));
    }
    return true;
}

// Shrinks `size`, keeping its shape, until it fits on that display with `frame` added.
static SDL_Point fit_to_display(SDL_Point size, int display, SDL_Point frame)
{
    SDL_Rect usable;
    if (SDL_GetDisplayUsableBounds(display, &usable) != 0 || usable.w <= frame.x || usable.h <= frame.y)
        return size;
    float scale = fminf(
        1, fminf((float)(usable.w - frame.x) / (float)size.x, (float)(usable.h - frame.y) / (float)size.y));
    return (SDL_Point){(int)lroundf((float)size.x * scale), (int)lroundf((float)size.y * scale)};
}

// The title bar's height is known only once the window manager has framed the window.
static void make_room_for_frame(SDL_Window *window)
{
    int top = 0, left = 0, bottom = 0, right = 0;
    SDL_Point size;
    SDL_Rect usable;
    SDL_PumpEvents();
    SDL_GetWindowBordersSize(window, &top, &left, &bottom, &right);
    SDL_GetWindowSize(window, &size.x, &size.y);
    int display = SDL_GetWindowDisplayIndex(window);
    SDL_Point fitted = fit_to_display(size, display, (SDL_Point){left + right, top + bottom});
    if ((fitted.x == size.x && fitted.y == size.y) || SDL_GetDisplayUsableBounds(display, &usable) != 0)
        return;
    SDL_SetWindowSize(window, fitted.x, fitted.y);
    SDL_SetWindowPosition(window, usable.x + (usable.w - fitted.x + left - right) / 2,
                          usable.y + (usable.h - fitted.y + top - bottom) / 2);
}

// Two thirds of a large display. Windows and X11 measure a window in pixels however the display is scaled,
// so a fixed size would be tiny at 4K. SDL_HINT_WINDOWS_DPI_SCALING would leave the window's surface
// unscaled.
static SDL_Point default_size(void)
{
    SDL_Rect display = {0};
    SDL_GetDisplayBounds(0, &display);
    int largest = min_i32(display.h, scale_i32(display.w, CANVAS_HEIGHT, CANVAS_WIDTH));
    int height = max_i32(CANVAS_HEIGHT, scale_i32(largest, 2, 3));
    return (SDL_Point){scale_i32(height, CANVAS_WIDTH, CANVAS_HEIGHT), height};
}

static SDL_Window *window_create(CanvasOptions options)
{
    uint32_t flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                     (options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_Point size = {max_i32(options.width, MIN_WIDTH), max_i32(options.height, MIN_HEIGHT)};
    if (options.width <= 0 || options.height <= 0)
        size = default_size();
    size = fit_to_display(size, 0, (SDL_Point){0, 0});
    return SDL_CreateWindow(options.title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                            flags);
}

SDL_Window *window_open(CanvasOptions options, GpuRenderer **gpu, Error *error)
{
    *gpu = NULL;
    if (!video_start(error))
        return NULL;
    SDL_Window *window = NULL;
    const char *setting = getenv("PAPER_MATINEE_GPU");
    bool forced = setting && !strcmp(setting, "1");
    bool forbidden = setting && !strcmp(setting, "0");
    if (forced || (!forbidden && gpu_may_exist())) {
        window = window_create(options);
        *gpu = window ? gpu_create(window, options.vsync, forced) : NULL;
        if (window && !*gpu)
            SDL_DestroyWindow(window);
    }
    if (!*gpu) {
        // Otherwise SDL would present the window's surface through the emulated GPU that was just refused.
        if (!strcmp(SDL_GetCurrentVideoDriver(), "x11"))
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        window = window_create(options);
    }
    if (!window) {
        error_set(error, TR("cannot open a window: %s"), SDL_GetError());
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return NULL;
    }
    SDL_SetWindowMinimumSize(window, MIN_WIDTH, MIN_HEIGHT);
    if (!options.fullscreen)
        make_room_for_frame(window);
    return window;
}

void window_close(SDL_Window *window, GpuRenderer *gpu)
{
    if (!window)
        return;
    gpu_destroy(gpu);
    SDL_DestroyWindow(window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}
