// Draws a medal on its ribbon, or the silhouette of one that is not yet earned.
#pragma once

#include "profile/medals.h"
#include "screens/ui/widgets.h"

// Tansy's come before it.
#define FIRST_UNDERSTUDY_MEDAL MEDAL_WALK_ON

typedef struct {
    Sprite *mount, *empty_mount, *emblem;
} MedalArt;

// Sets `error` unless it is set already, as sprite_load does.
MedalArt medal_art_load(const UiContext *ui, Medal medal, Error *error);
// The anchor is the middle of its face.
void medal_draw(const UiContext *ui, const MedalArt *art, bool earned, Placement placement);
