// Still pictures of a stage, with every puppet at its spawn point.
#pragma once

#include "draw/stage_renderer.h"

typedef struct {
    const Vec *places; // on the map, in pixels
    int count;
} PictureMarkers;

// Sets `frame` to the stage at a tick, with Tansy's feet at `feet` and the view that she would have there.
// False if that is in no room.
bool stage_picture_make_frame(const Rules *rules, int32_t tick, Point feet, Frame *frame, Error *error);
// Circles the markers on a canvas that shows `frame`. Those that are close together share one circle, with
// their count.
void stage_picture_draw_markers(Canvas *canvas, const Frame *frame, PictureMarkers markers);
// Every room, at the canvas's scale, wrapped in rows. The caller frees it.
SDL_Surface *stage_picture_draw_all(Canvas *canvas, StageRenderer *renderer, const Rules *rules,
                                    PictureMarkers markers, Error *error);
