// The living things of a Frame: Tansy, the actors and the glove, and the scraps and figures that events throw
// up. It keeps time by frame_ticks, so it moves alike at any frame rate and stands still in a pause.
#pragma once

#include "draw/aids.h"
#include "draw/canvas.h"
#include "play/frame.h"

typedef struct Troupe Troupe;

Troupe *troupe_create(Canvas *canvas, Error *error);
void troupe_destroy(Troupe *troupe);
// Loads a rig for each part, and makes the pixels of those that the stage can send on. Call it whenever a
// stage begins, after any canvas_forget_pixels.
bool troupe_prepare(Troupe *troupe, const Rules *rules, Error *error);

void troupe_set_aids(Troupe *troupe, const Aids *aids);
// For the next troupe_advance alone. It copies the frame.
void troupe_set_ghost(Troupe *troupe, const Frame *ghost);

// Once for each frame, before anything below.
void troupe_advance(Troupe *troupe, const Frame *frame);
// To be added to the camera: it shakes after a blow.
Vec troupe_shake(const Troupe *troupe);

// These draw in the map's pixels, so shift the canvas by the camera first.
// Tansy, her button and the actors, with their shadows. What the dark hides from this player is left out.
void troupe_draw_bodies(Troupe *troupe, const Frame *frame);
// What flies in front of the darkness and the house: darts, the glove, warnings, scraps and figures.
void troupe_draw_air(Troupe *troupe, const Frame *frame);
// The sim's hit boxes, for --dev.
void troupe_draw_boxes(Troupe *troupe, const Frame *frame);

// What the glove's placard says, translated. `placard` is below PLACARD_COUNT.
const char *troupe_placard_words(int32_t placard);
