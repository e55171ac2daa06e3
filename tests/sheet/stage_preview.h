// A stage played by two bots and drawn with its HUD, as Tansy's player would see it. It goes the same way
// every time.
#pragma once

#include "bot/modes/offline_match.h"
#include "screens/hud/hud.h"

typedef struct {
    NavCache *nav_cache; // shared by both runs, so that the bots survey the stage once
    OfflineMatch match;
    Frame frame;
    int32_t ticks; // played so far
    Input input;
    UiContext ui;
    Hud hud;
    bool boxes; // draw the hit boxes too
} StagePreview;

// Plays the stage once to find the busiest tick in each of `count` equal parts, and then starts it again.
// Close it even if this fails.
bool stage_preview_open(StagePreview *preview, Canvas *canvas, const Content *content, const Level *stage,
                        int32_t *busiest_ticks, int count, Error *error);
void stage_preview_close(StagePreview *preview);
// Plays until `ticks` have been played in all. Returns false if the stage ends first.
bool stage_preview_play_to(StagePreview *preview, int32_t ticks);
// The same, but it also draws the last few seconds, so that particles are in the air.
bool stage_preview_draw_up_to(StagePreview *preview, int32_t tick, Error *error);
// Begins a frame, and draws the current tick.
bool stage_preview_draw(StagePreview *preview, Error *error);
