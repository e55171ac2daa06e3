// The stage as the game itself draws it, at one zoom, fully lit and without the actors.
#pragma once

#include "editor/viewport.h"

typedef struct SceneryView SceneryView;

// `scale` is that of the cameras that it will be drawn with.
SceneryView *scenery_view_create(Canvas *canvas, float scale, Error *error);
// Call it between frames. It takes NULL.
void scenery_view_destroy(SceneryView *scenery);
// It changes the frame's room. `serial` must differ whenever the frame's level does, and is never 0.
bool scenery_view_draw(SceneryView *scenery, Frame *frame, uint64_t serial, Camera camera, double seconds,
                       Error *error);
