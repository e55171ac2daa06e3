// The audience along the bottom of the screen, and its reactions to events.
#pragma once

#include "draw/scenery/stage_view.h"
#include "draw/stage_renderer.h"

enum { AUDIENCE_Y = 632 };

typedef enum {
    HEAD_BOWLER,
    HEAD_BUN,
    HEAD_CURLS,
    HEAD_PLAITS,
    HEAD_PLUME,
    HEAD_TOP_HAT,
    ARM_FIST,
    ARM_HANKY,
    ARM_OPEN,
    AUDIENCE_PIECE_COUNT
} AudiencePiece;

typedef struct {
    Sprite *near[AUDIENCE_PIECE_COUNT], *far[AUDIENCE_PIECE_COUNT];
    float excitement[AUDIENCE_MOOD_COUNT]; // decays over time
    float shown[AUDIENCE_MOOD_COUNT];      // follows it smoothly
} Audience;

bool audience_load(Audience *audience, Canvas *canvas, Error *error);
void audience_excite(Audience *audience, AudienceMood mood, float strength);
void audience_react(Audience *audience, const Frame *frame);
void audience_advance(Audience *audience, float seconds);
// `sunk` is how far below their usual place they sit, in pixels.
void audience_draw(const Audience *audience, const StageView *view, float sunk);
