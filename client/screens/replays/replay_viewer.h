// A replay, shown as the show was, with its sound.
#pragma once

#include "content/content.h"
#include "screens/hud/hud.h"
#include "screens/replays/transport.h"

typedef struct {
    ReplayPlayer *watch; // NULL while closed
    Transport transport;
    Hud hud;
    double seconds; // the kit's, at the last frame
    bool hurries;
} Viewer;

// It starts where the curtain rises on `epoch`, or at the beginning if there is no such act.
bool viewer_open(Viewer *viewer, const char *path, const Content *shipped, int32_t epoch, Error *error);
void viewer_close(Viewer *viewer);
// It covers the canvas. It fails if the stage's scenery cannot be loaded.
bool viewer_frame(Viewer *viewer, const UiContext *ui, Error *error);
