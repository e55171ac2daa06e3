// Draws the stage being edited: its scenery and objects, and the overlays on them.
#pragma once

#include "editor/brush_sprites.h"
#include "editor/scenery_view.h"

// It starts as its two pointers and zeros.
typedef struct {
    Workspace *workspace;
    const Viewport *viewport;
    // Art is rasterised for each zoom, when that is first used.
    SceneryView *scenery[ZOOM_COUNT];
    BrushSprites *sprites[ZOOM_COUNT];
    bool hides_jump; // the arcs of a jump and a glide from the cursor
    Trail jump;
} StageDisplay;

// Call it between frames.
void stage_display_close(StageDisplay *display);
// If it is `focused`, it also shows what a press would do.
void stage_display_draw(StageDisplay *display, bool focused);
