// A sketch of a stage (data/stage_check.h), painted by the theatre's own painters at one zoom: its scenery,
// ground and machinery, lit throughout and without the cast.
#pragma once

#include "client/net/frame.h"
#include "draw/canvas.h"
#include "editor/view/camera.h"

typedef struct SceneryView SceneryView;

// It borrows the canvas. NULL comes with an error that names the missing drawing.
SceneryView *scenery_view_create(Canvas *canvas, float scale, Error *error);
// Between frames. NULL is fine.
void scenery_view_destroy(SceneryView *scenery);
// Takes out of a sketch the scenery and dressing that this copy of the game lacks.
void scenery_drop_missing(Level *sketch);
// `edition` differs whenever the frame's level does.
bool scenery_view_draw(SceneryView *scenery, Frame *frame, uint64_t edition, Camera camera, double seconds,
                       Error *error);
