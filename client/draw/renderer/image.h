// Pixels, and where they lie in the atlas.
#pragma once

#include <SDL.h>
#include <stdbool.h>

// Premultiplied ARGB, trimmed to what can be seen, inside a clear border one pixel wide.
typedef struct {
    uint32_t *pixels; // NULL if there is nothing to see
    int width, height;
    int left, top;         // of the border's corner, in the picture that it was trimmed from
    bool rasterised;       // even if it came out empty
    bool placed, uploaded; // in the atlas, and on the GPU
    int page, page_x, page_y;
} Image;

// These leave an empty image if memory runs out. The surface is freed, and may be NULL.
Image image_from_surface(SDL_Surface *surface);
// White where `image` is solid, blurred over `blur` pixels each way.
Image image_silhouette(const Image *image, int blur);
void image_free(Image *image);
