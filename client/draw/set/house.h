// The heads along the bottom, and what they make of the show.
#pragma once

#include "draw/set/sight.h"
#include "draw/theatre.h"

enum { STALLS_Y = 632 };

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
    HOUSE_PIECE_COUNT
} HousePiece;

typedef struct {
    Art *near[HOUSE_PIECE_COUNT], *far[HOUSE_PIECE_COUNT];
    float stirred[HOUSE_MOOD_COUNT]; // dies away
    float shown[HOUSE_MOOD_COUNT];   // follows it smoothly
} House;

bool house_load(House *house, Canvas *canvas, Error *error);
void house_stir(House *house, HouseMood mood, float strength);
void house_watch(House *house, const Frame *frame);
void house_advance(House *house, float seconds);
// `sunk` is how far below their usual place they sit, in pixels.
void house_draw(const House *house, const Sight *sight, float sunk);
