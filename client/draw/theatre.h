// The whole toy theatre: scenery, ground, machinery, the cast, the light, the frame and the house.
// Every `seconds` is the same steady clock, which need not stop in a pause.
#pragma once

#include "draw/aids.h"
#include "draw/canvas.h"
#include "play/frame.h"

typedef struct Theatre Theatre;

typedef enum { HOUSE_CLAPS, HOUSE_BOOS, HOUSE_LEANS_IN, HOUSE_MOOD_COUNT } HouseMood;

// It borrows the canvas. Errors name the file that is missing or broken.
Theatre *theatre_create(Canvas *canvas, Error *error);
void theatre_destroy(Theatre *theatre);

// Its own, to be read or changed at any time.
Aids *theatre_aids(Theatre *theatre);
// Another run's Tansy, to be drawn see-through by the next theatre_draw. Call it for each frame that has one.
void theatre_set_ghost(Theatre *theatre, const Frame *ghost);

// Loads a stage's sets and dressing. theatre_draw does so itself on meeting a new stage;
// call it after canvas_forget_pixels too, and the next frame makes what play will need.
bool theatre_prepare(Theatre *theatre, const Level *level, Error *error);
// Covers the canvas with one moment of play, all but the HUD. It fails only as theatre_prepare does.
bool theatre_draw(Theatre *theatre, const Frame *frame, double seconds, Error *error);
// The same with no frame, darkness or parallax, so that neighbouring views join into one picture.
bool theatre_draw_plan(Theatre *theatre, const Frame *frame, Error *error);
// The sim's hit boxes, over a frame just drawn.
void theatre_draw_boxes(Theatre *theatre, const Frame *frame);

// For a scripted scene: an empty set with its floor at y=560; then, over whatever stands on it,
// the footlights, the curtains and the house.
bool theatre_draw_set(Theatre *theatre, const char *set, double seconds, Error *error);
void theatre_draw_front(Theatre *theatre, double seconds);
// The drop curtain, from 0 (flown out) to 1 (it covers the canvas), with the valance and the house before it.
void theatre_draw_curtain(Theatre *theatre, float lowered, double seconds);
// The house answers a Frame's events by itself. This stirs it at other times; `strength` is up to 1.
void theatre_stir_house(Theatre *theatre, HouseMood mood, float strength);
