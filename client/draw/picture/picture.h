// Still pictures of a stage, with every puppet on its mark.
#pragma once

#include "draw/theatre.h"

typedef struct {
    const Vec *places; // on the map, in pixels
    int count;
} PictureMarks;

// Sets `frame` to the stage at a tick, with Tansy's feet at `feet` and the view that she would have there.
// False if that is in no room.
bool picture_pose(const Rules *rules, int32_t tick, Point feet, Frame *frame, Error *error);
// Rings the marks on a canvas that shows `frame`. Those that fall together are counted.
void picture_draw_marks(Canvas *canvas, const Frame *frame, PictureMarks marks);
// Every room, at the canvas's scale, wrapped in rows. The caller frees it.
SDL_Surface *picture_whole(Canvas *canvas, Theatre *theatre, const Rules *rules, PictureMarks marks,
                           Error *error);
