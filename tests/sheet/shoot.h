// A preview on a canvas, with its HUD, as the hero's player would see it.
#pragma once

#include "content/content.h"
#include "screens/hud/hud.h"
#include "sheet/preview.h"

typedef struct {
    NavCache *nav_cache;
    Preview preview;
    Input input;
    UiContext kit;
    Hud hud;
    bool boxes; // show the hit boxes too
} Shoot;

// Finds the `count` busiest moments, and then starts the stage again. Close it even if it fails.
bool shoot_open(Shoot *shoot, Canvas *canvas, const Content *content, const Level *stage, int32_t *ticks,
                int count, Error *error);
void shoot_close(Shoot *shoot);
// Plays on to `tick`, drawing the last few seconds too, so that scraps are in the air.
bool shoot_run_up(Shoot *shoot, int32_t tick, Error *error);
// Begins a frame, and draws the tick that the preview has reached.
bool shoot_draw(Shoot *shoot, Error *error);
