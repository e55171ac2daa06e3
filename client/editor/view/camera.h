// Which part of the map shows in the bench's window, and how large.
#pragma once

#include "draw/geometry.h"
#include "editor/model/area.h"

#define CAMERA_WINDOW ((Rect){222, 60, 814, 540})

enum { ZOOM_COUNT = 6, USUAL_ZOOM = 3 };

typedef struct {
    Vec corner;   // on the map
    int32_t zoom; // from 0, the furthest off
} Camera;

// Canvas pixels to one of the map's.
float camera_scale(Camera camera);
// What it shows, in the map's pixels.
Rect camera_view(Camera camera);
// Those of `cells` that show, wholly or in part. Its width or height is 0 if none does.
Area camera_cells(Camera camera, Area cells);
Vec camera_to_canvas(Camera camera, Coord place);
Rect camera_area_to_canvas(Camera camera, Area area);
Coord camera_to_map(Camera camera, Vec point);

void camera_centre_on(Camera *camera, Coord place);
// Moves no more than it must to show that place.
void camera_follow(Camera *camera, Coord place);
// What is at `point` of the canvas stays there.
void camera_zoom(Camera *camera, int32_t by, Vec point);
// `size` is the map's, in pixels.
void camera_keep_on_map(Camera *camera, Coord size);
