// Looking at what a canvas holds, and giving it files of a test's own.
#pragma once

#include "base/files.h"
#include "base/paths.h"
#include "draw/canvas.h"
#include "support/testing.h"

#include <stdlib.h>

static inline Canvas *test_canvas_create(int width, int height)
{
    Error error = {0};
    Canvas *canvas = canvas_create((CanvasOptions){.width = width, .height = height}, &error);
    assert_string_equal(error.text, "");
    return canvas;
}

static inline Canvas *test_window_create(const char *driver, const char *use_gpu)
{
    setenv("SDL_VIDEODRIVER", driver, 1);
    setenv("PAPER_MATINEE_GPU", use_gpu, 1);
    Error error = {0};
    Canvas *canvas = canvas_create((CanvasOptions){.title = "test", .width = 640, .height = 360}, &error);
    assert_string_equal(error.text, "");
    return canvas;
}

static inline uint32_t picture_at(const SDL_Surface *picture, int x, int y)
{
    return ((const uint32_t *)picture->pixels)[y * picture->pitch / 4 + x] & 0xFFFFFF;
}

static inline uint32_t canvas_at(Canvas *canvas, int x, int y)
{
    SDL_Surface *picture = canvas_capture(canvas);
    uint32_t pixel = picture_at(picture, x, y);
    SDL_FreeSurface(picture);
    return pixel;
}

// The largest difference in any channel.
static inline int colour_distance(uint32_t a, uint32_t b)
{
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8)
        most = SDL_max(most, abs((int)(a >> shift & 255) - (int)(b >> shift & 255)));
    return most;
}

enum { BARE = 0x2B2233 };

// The smallest rectangle of real pixels that holds all that is clearly brighter than the bare canvas.
static inline SDL_Rect canvas_painted(Canvas *canvas)
{
    SDL_Surface *picture = canvas_capture(canvas);
    SDL_Rect painted = {0};
    for (int y = 0; y < picture->h; y++)
        for (int x = 0; x < picture->w; x++)
            if (colour_distance(picture_at(picture, x, y), BARE) > 80)
                SDL_UnionRect(&painted, &(SDL_Rect){x, y, 1, 1}, &painted);
    SDL_FreeSurface(picture);
    return painted;
}

// How many pixels differ clearly. Frees both pictures.
static inline int pictures_differ(SDL_Surface *a, SDL_Surface *b)
{
    int count = 0;
    for (int y = 0; y < a->h; y++)
        for (int x = 0; x < a->w; x++)
            count += colour_distance(picture_at(a, x, y), picture_at(b, x, y)) > 40;
    SDL_FreeSurface(a);
    SDL_FreeSurface(b);
    return count;
}

// Writes art/NAME in a folder that stands in for the shipped one, until test_art_restore.
static inline void test_art_write(const char *program, const char *name, const char *text)
{
    Path share = path_format(BIN_DIR "/../test-share/%s", program);
    Error error = {0};
    assert_true(folder_make(path_format("%s/art/rigs", share.text).text, &error));
    assert_true(file_write(path_format("%s/art/%s", share.text, name).text, text, strlen(text), &error));
    setenv("PAPER_MATINEE_SHARE", share.text, 1);
}

static inline int test_art_restore(void **unused)
{
    (void)unused;
    return unsetenv("PAPER_MATINEE_SHARE");
}

// And clears it for the next fault.
static inline void assert_fault(Error *error, const char *words)
{
    assert_says(error->text, words);
    *error = (Error){0};
}
