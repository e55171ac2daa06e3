// Still pictures of a stage, with every puppet on its mark.
#pragma once

#include "draw/stage_renderer.h"

typedef struct {
    const Vec *places; // on the map, in pixels
    int count;
} PictureMarkers;

// Sets `frame` to the stage at a tick, with Tansy's feet at `feet` and the view that she would have there.
// False if that is in no room.
bool stage_picture_make_frame(const Rules *rules, int32_t tick, Point feet, Frame *frame, Error *error);
// Rings the marks on a canvas that shows `frame`. Those that fall together are counted.
void stage_picture_draw_markers(Canvas *canvas, const Frame *frame, PictureMarkers marks);
// Every room, at the canvas's scale, wrapped in rows. The caller frees it.
SDL_Surface *stage_picture_draw_all(Canvas *canvas, StageRenderer *renderer, const Rules *rules,
                                    PictureMarkers marks, Error *error);
