// Draws what moves in a Frame: Tansy, the actors, the glove, and the particles and floating text of events.
// It is timed by frame_ticks, so it moves alike at any frame rate and stands still in a pause.
#pragma once

#include "client/net/frame.h"
#include "draw/canvas.h"
#include "draw/rig.h"
#include "draw/visual_options.h"

typedef struct ActorRenderer ActorRenderer;

ActorRenderer *actor_renderer_create(Canvas *canvas, Error *error);
void actor_renderer_destroy(ActorRenderer *renderer);
// Loads a rig for each actor type, and rasterises those that the stage can spawn. Call it whenever a stage
// begins, after any canvas_clear_cache.
bool actor_renderer_preload(ActorRenderer *renderer, const Rules *rules, Error *error);
// As stage_renderer_type_rig.
const Rig *actor_renderer_type_rig(const ActorRenderer *renderer, int32_t type, bool small);

void actor_renderer_set_options(ActorRenderer *renderer, const VisualOptions *options);
// For the next actor_renderer_advance alone. It copies the frame.
void actor_renderer_set_ghost(ActorRenderer *renderer, const Frame *ghost);

// Once for each frame, before anything below.
void actor_renderer_advance(ActorRenderer *renderer, const Frame *frame);
// To be added to the camera: it shakes after a blow.
Vec actor_renderer_shake(const ActorRenderer *renderer);

// These draw in the map's pixels, so shift the canvas by the camera first.
// Tansy, her button and the actors, with their shadows. What the dark hides from this player is left out.
void actor_renderer_draw_bodies(ActorRenderer *renderer, const Frame *frame);
// The paths of attacks, and the guard. Call it over the darkness of a dark room; in a lit one, the bodies are
// drawn with these behind them.
void actor_renderer_draw_marks(ActorRenderer *renderer, const Frame *frame);
// What is in front of the darkness and the audience: darts, the glove, warnings, particles and floating text.
void actor_renderer_draw_foreground(ActorRenderer *renderer, const Frame *frame);
