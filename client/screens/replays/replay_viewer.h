// Plays a replay with its HUD and sound.
#pragma once

#include "content/content.h"
#include "screens/hud/hud.h"
#include "screens/replays/playback_controls.h"

typedef struct {
    ReplayPlayer *player; // NULL while closed
    PlaybackControls controls;
    Hud hud;
    double seconds;     // UiContext.seconds at the last frame
    bool fast_forwards; // through a recorded pause or interval
} ReplayViewer;

// It starts at the act that has that `epoch`, or at the beginning if there is none.
bool replay_viewer_open(ReplayViewer *viewer, const char *path, const Content *shipped, int32_t epoch,
                        Error *error);
void replay_viewer_close(ReplayViewer *viewer);
// It covers the canvas. It fails if the stage's scenery cannot be loaded.
bool replay_viewer_frame(ReplayViewer *viewer, const UiContext *ui, Error *error);
