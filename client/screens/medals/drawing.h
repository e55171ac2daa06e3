// A medal on its ribbon, or the empty place for one.
#pragma once

#include "profile/medals.h"
#include "screens/ui/widgets.h"

// Tansy's come before it.
#define FIRST_UNDERSTUDY_MEDAL MEDAL_WALK_ON

typedef struct {
    Sprite *mount, *empty_mount, *emblem;
} MedalArt;

// A fault sticks, as in sprite_load.
MedalArt medal_art_load(const UiContext *ui, Medal medal, Error *error);
// The anchor is the middle of its face.
void medal_draw(const UiContext *ui, const MedalArt *art, bool earned, Placement placement);
