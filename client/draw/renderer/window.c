#include "draw/renderer/window.h"

#include "base/translation.h"

#include <stdlib.h>
#include <string.h>

static bool video_start(Error *error)
{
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

static SDL_Window *window_create(CanvasOptions options)
{
    uint32_t flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                     (options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    return SDL_CreateWindow(options.title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, options.width,
                            options.height, flags);
}

SDL_Window *window_open(CanvasOptions options, GpuRenderer **gpu, Error *error)
{
    *gpu = NULL;
    if (!video_start(error))
        return NULL;
    SDL_Window *window = NULL;
    const char *wish = getenv("PAPER_MATINEE_GPU");
    bool insisted = wish && !strcmp(wish, "1");
    bool forbidden = wish && !strcmp(wish, "0");
    if (insisted || (!forbidden && gpu_may_exist())) {
        window = window_create(options);
        *gpu = window ? gpu_create(window, options.vsync, insisted) : NULL;
        if (window && !*gpu)
            SDL_DestroyWindow(window);
    }
    if (!*gpu) {
        // Otherwise SDL would show the window's surface through the imitation GPU that was just refused.
        if (!strcmp(SDL_GetCurrentVideoDriver(), "x11"))
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        window = window_create(options);
    }
    if (!window) {
        error_set(error, TR("cannot open a window: %s"), SDL_GetError());
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return NULL;
    }
    SDL_SetWindowMinimumSize(window, CANVAS_WIDTH / 4, CANVAS_HEIGHT / 4);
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
