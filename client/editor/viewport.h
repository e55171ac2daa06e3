// Which part of the map is shown and how large, and how the mouse and the arrow keys move the cursor in it.
#pragma once

#include "editor/workspace.h"

#define VIEWPORT_RECT ((Rect){222, 60, 814, 540})
#define MINIMAP_RECT ((Rect){222, 607, 814, 28})

enum { ZOOM_COUNT = 6 };

typedef struct {
    Vec corner;   // on the map
    int32_t zoom; // 0 is the furthest out
} Camera;

// Canvas pixels to one of the map's.
float camera_scale(Camera camera);
// What it shows, in the map's pixels.
Rect camera_view(Camera camera);
// Those of `cells` that show, wholly or in part. Its width or height is 0 if none does.
Area camera_cells(Camera camera, Area cells);
Vec camera_to_canvas(Camera camera, Coord at);
Rect camera_area_to_canvas(Camera camera, Area area);
// Its width or height is not above 0 if the two do not meet.
Rect rect_overlap(Rect a, Rect b);

// How the mouse is dragging the view.
typedef enum { PAN_NONE, PAN_BY_STAGE, PAN_BY_MINIMAP } Pan;

typedef struct {
    Workspace *workspace;
    Camera camera;
    Vec pointer;  // the mouse, on the canvas
    bool by_keys; // the cursor follows the keys, and not the mouse
    Pan pan;
    int32_t direction; // -1 or 1: the way that the cursor last moved
} Viewport;

// It begins near the stage's start.
Viewport viewport_open(Workspace *workspace);
// Call it after the map's size may have changed.
void viewport_keep_on_map(Viewport *viewport);
// Puts the cursor in that pixel's cell, and centres the view on it.
void viewport_go_to(Viewport *viewport, Coord at);
// Moves the cursor by whole cells, and scrolls to keep it in view.
void viewport_step_cursor(Viewport *viewport, Coord cells);
// About the cursor if that shows, or else about the centre.
void viewport_zoom(Viewport *viewport, int32_t steps);
// `by` is in canvas pixels.
void viewport_scroll(Viewport *viewport, Vec by);

// The mouse has moved. It pans the view if it is dragging that.
void viewport_move_pointer(Viewport *viewport, Vec pointer);
void viewport_move_cursor_to_pointer(Viewport *viewport);
// Call it once a frame: a drag at the viewport's edge scrolls the view.
void viewport_scroll_at_edge(Viewport *viewport, float seconds);

// False while the mouse is away from the stage.
bool viewport_shows_cursor(const Viewport *viewport);
// For a Press: how near a handle the cursor must be.
int32_t viewport_handle_reach(const Viewport *viewport);
