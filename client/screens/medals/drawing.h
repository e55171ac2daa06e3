// A medal on its ribbon, or the empty place for one.
#pragma once

#include "keeps/medals.h"
#include "screens/kit/print.h"

// Tansy's come before it.
#define FIRST_UNDERSTUDY_MEDAL MEDAL_WALK_ON

typedef struct {
    Art *mount, *empty_mount, *emblem;
} MedalArt;

// A fault sticks, as in art_load.
MedalArt medal_art_load(const Kit *kit, Medal medal, Error *error);
// The anchor is the middle of its face.
void medal_draw(const Kit *kit, const MedalArt *art, bool earned, Placing placing);
