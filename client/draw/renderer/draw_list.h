// A frame is a list of draw commands, in device pixels. gpu_renderer.c or software_rasteriser.c draws it.
#pragma once

#include "draw/palette.h"
#include "draw/renderer/image.h"

// With an image, a parallelogram: the corners are where `source` has its top left, top right and bottom left,
// and the first colour tints it. Without, a shaded triangle.
typedef struct {
    Image *image;
    Rect source;
    Vec corners[3];
    uint32_t colours[3]; // premultiplied ARGB, so an additive colour has an alpha of 0
    bool opens_batch;    // its atlas page or its clip differs from the previous command's
    SDL_Rect clip;
} DrawCommand;
