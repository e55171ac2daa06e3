// Draws a frame of play: scenery, tiles, objects, actors, lighting, curtains and audience.
#pragma once

#include "client/net/frame.h"
#include "draw/canvas.h"
#include "draw/rig.h"
#include "draw/visual_options.h"

typedef struct StageRenderer StageRenderer;

typedef enum { AUDIENCE_CLAPS, AUDIENCE_BOOS, AUDIENCE_LEANS_IN, AUDIENCE_MOOD_COUNT } AudienceMood;

// It borrows the canvas. Errors name the file that is missing or broken.
StageRenderer *stage_renderer_create(Canvas *canvas, Error *error);
void stage_renderer_destroy(StageRenderer *renderer);

// Its own, to be read or changed at any time.
VisualOptions *stage_renderer_options(StageRenderer *renderer);
// Another run's Tansy, to be drawn see-through by the next stage_renderer_draw. Call it for each frame that
// has one.
void stage_renderer_set_ghost(StageRenderer *renderer, const Frame *ghost);

// Loads a stage's sets and dressing. stage_renderer_draw does so itself for a new stage.
// Call it after canvas_clear_cache too, so that the next frame rasterises everything in advance.
bool stage_renderer_load_level(StageRenderer *renderer, const Level *level, Error *error);
// Draws everything but the HUD. It fails only as stage_renderer_load_level does.
bool stage_renderer_draw(StageRenderer *renderer, const Frame *frame, double seconds, Error *error);
// The same with no curtains, darkness or parallax, so that neighbouring views join into one picture.
bool stage_renderer_draw_overview(StageRenderer *renderer, const Frame *frame, Error *error);
// The rig of an actor type, as of the last frame drawn; NULL before the first. A `small` one is smooth at a
// third of its size, and only a type that can be played or has a hint has one.
const Rig *stage_renderer_type_rig(const StageRenderer *renderer, int32_t type, bool small);
// The sim's hit boxes, over a frame just drawn.
void stage_renderer_draw_hit_boxes(StageRenderer *renderer, const Frame *frame);

// For a scripted scene: an empty set with its floor at y=560; then, over whatever stands on it, the
// footlights, the curtains and the audience.
bool stage_renderer_draw_set(StageRenderer *renderer, const char *set, double seconds, Error *error);
void stage_renderer_draw_foreground(StageRenderer *renderer, double seconds);
// The drop curtain, from 0 (raised) to 1 (it covers the canvas), behind the valance and the audience.
void stage_renderer_draw_curtain(StageRenderer *renderer, float lowered, double seconds);
// The audience reacts to a Frame's events by itself. This is for other times; `strength` is up to 1.
void stage_renderer_excite_audience(StageRenderer *renderer, AudienceMood mood, float strength);
