// A frame is a list of marks, in real pixels. gpu.c fills them in where there is a GPU, and fill.c where not.
#pragma once

#include "draw/palette.h"
#include "draw/renderer/image.h"

// With an image, a parallelogram: the corners are where `piece` has its top left, top right and bottom left,
// and the first colour tints it. Without, a shaded triangle.
typedef struct {
    Image *image;
    Rect source;
    Vec corners[3];
    uint32_t colours[3]; // premultiplied ARGB, so that light to be added simply has no alpha
    bool opens_batch;    // its atlas page or its clip differs from the last mark's
    SDL_Rect clip;
} DrawCommand;
